#pragma once

#include "editor/odds/odds.h"
#include "editor/workspace.h"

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

/// The tabs that edit tables. Between them they hold every table of a pack.
enum class TableTab : std::uint8_t { Monsters, Items, Rules };

TableTab tabOf(TableId table);

/// One of those tabs: a table, its side form and the pack's problems. Its Edit menu has Undo and Redo.
class TableWorkspace : public Workspace {
    Q_OBJECT

public:
    TableWorkspace(TableTab tab, PackDocument& document, Odds& odds);
    ~TableWorkspace() override;

    QString name() const override;
    QList<QMenu*> menus() const override;
    bool mayClose() override { return true; }

    bool holds(TableId table) const;
    /// The table in front.
    SheetView& view() const { return *view_; }
    /// The current cell.
    Place place() const;
    /// Makes a cell current and gives it the keyboard, showing its column and clearing a filter if need be.
    void goTo(const Place& place);

Q_SIGNALS:
    /// For the current cell, by a button of the side form.
    void playtestAsked();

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

    SheetView& viewOf(TableId table);
    void showTable(TableChoice choice);
    void followSheet();
    void followPlace();
    void watchOdds();
    void focusForm();

    TableTab tab_;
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
