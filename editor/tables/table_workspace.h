#pragma once

#include "editor/frame/pack_editor.h"
#include "editor/odds/odds.h"

#include <map>

class QLabel;
class QLineEdit;
class QSplitter;
class QStackedWidget;

namespace yendor {

class DungeonInsight;
class ItemInsight;
class MonsterInsight;
class ProblemsPanel;
class RowForm;
class SheetView;
class TableCommands;
class TableList;
class TableStatus;
struct TableChoice;

/// The tab that lists a table. Between them, three tabs hold every table of a pack.
EditorTab tabOf(TableId table);

/// One of those tabs: a table, its side form and the pack's problems. Its Edit menu has Undo and Redo.
class TableWorkspace : public PackEditor {
    Q_OBJECT

public:
    TableWorkspace(EditorTab tab, PackDocument& document, Odds& odds);
    ~TableWorkspace() override;

    QString name() const override;
    QList<QMenu*> menus() const override;

    bool holds(TableId table) const;
    /// The table in front.
    SheetView& view() const { return *view_; }
    /// The current cell.
    Place place() const override;
    bool isEditing(const Place& place) const override;
    /// Makes a cell current and gives it the keyboard, showing its column and clearing a filter if need be.
    void goTo(const Place& place) override;
    void import(const std::filesystem::path& path) override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildToolbar();
    void buildLayout();
    void buildInsights();
    void extendViewMenu();
    void fitForm();

    SheetView& viewOf(TableId table);
    void showTable(TableChoice choice);
    void followSheet();
    void followPlace();
    void watchOdds();
    void focusForm();

    EditorTab tab_;
    PackDocument* document_;
    Odds* odds_;
    QLineEdit* filter_;
    QLabel* filterFault_;
    TableList* list_;
    QStackedWidget* tables_;
    ProblemsPanel* problems_;
    RowForm* form_;
    TableStatus* status_;
    TableCommands* commands_;
    QSplitter* formSplitter_ = nullptr;
    MonsterInsight* monsterInsight_ = nullptr;
    ItemInsight* itemInsight_ = nullptr;
    DungeonInsight* dungeonInsight_ = nullptr;
    std::map<TableId, SheetView*> views_; ///< Each is made when it is first shown.
    SheetView* view_ = nullptr;
    std::optional<std::pair<TableId, std::vector<int>>> inForm_; ///< The keys of the lines that it shows.
};

} // namespace yendor
