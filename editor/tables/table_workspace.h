#pragma once

#include "editor/odds/odds.h"
#include "editor/workspace.h"

namespace yendor {

/// The tabs that edit tables. Between them they hold every table of a pack.
enum class TableTab : std::uint8_t { Monsters, Items, Rules };

TableTab tabOf(TableId table);

/// One of those tabs: a table, its side form and the pack's problems. Its Edit menu has Undo and Redo.
class TableWorkspace : public Workspace {
    Q_OBJECT

public:
    TableWorkspace(TableTab tab, PackDocument& document, Odds& odds);

    QString name() const override;
    QList<QMenu*> menus() const override;
    bool mayClose() override { return true; }

    bool holds(TableId table) const;
    /// The current cell.
    Place place() const;
    /// Makes a cell current and gives it the keyboard, showing its column and clearing a filter if need be.
    void goTo(const Place& place);

Q_SIGNALS:
    /// For the current cell, by a button of the side form.
    void playtestAsked();

private:
    TableTab tab_;
    Place place_;
};

} // namespace yendor
