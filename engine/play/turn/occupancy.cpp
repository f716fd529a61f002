#include "engine/play/turn/occupancy.h"

namespace yendor {
namespace {

/// With fewer monsters, looking through them is quicker than making an index.
constexpr std::size_t smallestCrowd = 80;

std::uint32_t placeOf(const Level& level, const Creature& monster) {
    return static_cast<std::uint32_t>(&monster - level.monsters.data() + 1);
}

} // namespace

void Occupancy::survey(const Level& level) {
    if (std::exchange(surveyed_, true))
        marks_ = {};
    for (const Creature& monster : level.monsters)
        marks_[entryOf(monster.at)].monster = true;
    for (const Item& item : level.items)
        noteItem(item.at);

    if (level.monsters.size() < smallestCrowd || crowd_.width() > 0)
        return;
    crowd_ = Grid<std::uint32_t>(level.map->terrain.width(), level.map->terrain.height());
    for (const Creature& monster : level.monsters) {
        if (!monster.gone)
            crowd_[monster.at] = placeOf(level, monster);
    }
}

void Occupancy::forget() {
    surveyed_ = false;
    if (crowd_.width() > 0)
        crowd_ = {};
}

void Occupancy::noteNewcomer(const Level& level, const Creature& monster) {
    marks_[entryOf(monster.at)].monster = true;
    // Anywhere but at the end of the list, it has moved others along.
    if (crowd_.width() > 0 && &monster == &level.monsters.back())
        crowd_[monster.at] = placeOf(level, monster);
    else
        crowd_ = {};
}

Creature* Occupancy::monsterInCrowd(Level& level, Point cell) const {
    const std::uint32_t place = crowd_.at(cell);
    return place != 0 && !level.monsters[place - 1].gone ? &level.monsters[place - 1] : nullptr;
}

void Occupancy::moveInCrowd(const Level& level, const Creature& monster, Point to) {
    const std::uint32_t place = placeOf(level, monster);
    if (crowd_[monster.at] == place)
        crowd_[monster.at] = 0;
    crowd_[to] = place;
}

} // namespace yendor
