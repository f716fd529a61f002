#include "engine/play/turn/occupancy.h"

namespace yendor {
namespace {

/// With fewer monsters, looking through them is quicker than making an index.
constexpr std::size_t smallestCrowd = 80;
/// Likewise with fewer monsters and items together, and marking them.
constexpr std::size_t fewestWorthMarking = 24;

std::uint32_t placeOf(const Level& level, const Creature& monster) {
    return static_cast<std::uint32_t>(&monster - level.monsters.data() + 1);
}

} // namespace

void Occupancy::survey(const Level& level) {
    if (level.monsters.size() + level.items.size() < fewestWorthMarking)
        return;
    auto& marks = marks_.emplace();
    for (const Creature& monster : level.monsters)
        marks[entryOf(monster.at)].addMonster();
    for (const Item& item : level.items)
        marks[entryOf(item.at)].item = true;

    if (level.monsters.size() < smallestCrowd || crowd_)
        return;
    Crowd& crowd = crowd_.emplace(level.map->terrain.width(), level.map->terrain.height());
    for (const Creature& monster : level.monsters) {
        if (!monster.gone)
            crowd[monster.at] = placeOf(level, monster);
    }
}

void Occupancy::noteNewcomer(const Level& level, const Creature& monster) {
    if (marks_)
        (*marks_)[entryOf(monster.at)].addMonster();
    // Anywhere but at the end of the list, it has moved others along.
    if (crowd_ && &monster == &level.monsters.back())
        (*crowd_)[monster.at] = placeOf(level, monster);
    else
        crowd_.reset();
}

Creature* Occupancy::findIn(const Crowd& crowd, Level& level, Point cell) {
    const std::uint32_t place = crowd.at(cell);
    return place != 0 && !level.monsters[place - 1].gone ? &level.monsters[place - 1] : nullptr;
}

void Occupancy::moveIn(Crowd& crowd, const Level& level, const Creature& monster, Point to) {
    const std::uint32_t place = placeOf(level, monster);
    if (crowd[monster.at] == place)
        crowd[monster.at] = 0;
    crowd[to] = place;
}

} // namespace yendor
