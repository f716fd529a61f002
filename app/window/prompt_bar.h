#pragma once

#include "engine/input/prompt.h"

#include <QWidget>

namespace yendor {

/// The line under the map where the game asks things. It is always there, so the map never jumps.
class PromptBar : public QWidget {
    Q_OBJECT

public:
    PromptBar();

    /// Whether a prompt's choices are few and short enough for the bar; otherwise they need a list.
    static bool holds(const std::vector<Choice>& choices);
    static bool holds(const Prompt& prompt);

    /// `remark` is shown while nothing is asked.
    void present(const Prompt& prompt, const QString& remark);
    const QString& text() const { return shown_.text; }
    /// The button that stands for a key; empty if there is none.
    QRect rectOf(char32_t key) const;

Q_SIGNALS:
    void answered(char32_t key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Button {
        char32_t key = 0;
        QString keyName;
        QString label;

        bool operator==(const Button&) const = default;
    };
    struct Shown {
        PromptKind kind = PromptKind::None;
        QString text;
        QString typed;
        QString hint;
        std::vector<Button> buttons = {};

        bool operator==(const Shown&) const = default;
    };

    Shown shown_;
};

} // namespace yendor
