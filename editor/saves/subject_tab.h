#pragma once

#include "editor/saves/fact_list.h"

class QLabel;

namespace yendor {

class OpenSave;
class TextTable;

/// The things of some topics as a table, over all the facts of the one that is selected. In an edit, those
/// can be changed.
class SubjectTab : public QWidget {
public:
    /// With no columns there is no table, and the facts are those of each topic's one subject.
    /// A column is left out when no row has that fact.
    SubjectTab(OpenSave& save, const QString& name, const QString& title, std::vector<Topic> topics,
               std::vector<std::string> columns, QString advice);

    bool holds(Topic topic) const { return std::ranges::count(topics_, topic) > 0; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void fillTable();
    void showSelection();
    std::vector<FactLine> linesOf(const Subject& subject) const;
    /// False if it is refused.
    bool apply(const FactLine& line, const QString& text);

    OpenSave* save_;
    std::vector<Topic> topics_;
    std::vector<std::string> columns_;
    QString advice_;
    std::vector<Subject> rows_;
    std::vector<std::string> shownColumns_;
    std::optional<std::string> sortedBy_; ///< A fact, or empty for the name.
    bool descending_ = false;
    TextTable* table_ = nullptr;
    FactList* facts_;
    QLabel* refusal_;
};

} // namespace yendor
