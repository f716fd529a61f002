#pragma once

#include "editor/theme/theme.h"
#include "engine/inspect/dossier.h"

#include <QListView>

namespace yendor {

/// A label with a value on its right, or under it if there is no room. All of it is plain text.
struct FactLine {
    enum class Form : std::uint8_t { Pair, Heading, Prose };

    QString label;
    QString value = {};
    theme::Paint color = theme::text; ///< The value's, or the prose's.
    Form form = Form::Pair;
    std::optional<SubjectKey> key = {};
    std::string fact = {}; ///< Set if the value can be edited.

    bool operator==(const FactLine&) const = default;
};

inline FactLine headingLine(const QString& text) {
    return {.label = text, .form = FactLine::Form::Heading};
}

inline FactLine proseLine(const QString& text, theme::Paint color = theme::muted) {
    return {.label = text, .color = color, .form = FactLine::Form::Prose};
}

class FactList : public QListView {
    Q_OBJECT

public:
    FactList(const QString& name, const QString& spokenName);

    /// The scroll position and the current line are kept.
    void setLines(std::vector<FactLine> lines);
    const std::vector<FactLine>& lines() const;
    /// Closes any editor, and gives its line and text in place of `typed`.
    std::optional<std::pair<FactLine, QString>> takeTyping();

Q_SIGNALS:
    void chosen(yendor::SubjectKey key);
    /// Once the editor has closed.
    void typed(const yendor::FactLine& line, const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    Model* model_;
};

} // namespace yendor
