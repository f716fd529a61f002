#include "editor/tables/table_workspace.h"

namespace yendor {

TableTab tabOf(TableId table) {
    switch (table) {
    case TableId::Monsters: return TableTab::Monsters;
    case TableId::Items:
    case TableId::Classes:
    case TableId::Appearances:
    case TableId::Slots: return TableTab::Items;
    default: return TableTab::Rules;
    }
}

TableWorkspace::TableWorkspace(TableTab tab, PackDocument& /*document*/, Odds& /*odds*/) : tab_(tab) {}

QString TableWorkspace::name() const {
    return tab_ == TableTab::Monsters ? "Monsters" : tab_ == TableTab::Items ? "Items" : "Rules";
}

QList<QMenu*> TableWorkspace::menus() const {
    return {};
}

bool TableWorkspace::holds(TableId table) const {
    return tabOf(table) == tab_;
}

Place TableWorkspace::place() const {
    return place_;
}

void TableWorkspace::goTo(const Place& place) {
    place_ = place;
}

} // namespace yendor
