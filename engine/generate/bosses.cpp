#include "engine/generate/bosses.h"

#include "engine/generate/settler.h"

namespace yendor {
namespace {

/// The cells that suit a kind best: far from the start before all else, then in a room.
std::vector<Point> lairsFor(const Settler& settler, const Monster& kind, Point start) {
    const Map& map = *settler.level.map;
    std::vector<Point> lairs;
    int best = 0;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& ground = terrainAt(settler.pack, map, cell);
        if (!ground.walkable || ground.water || !canLiveOn(kind, ground))
            return;
        const int merit = (roughDistance(cell, start) > settler.pack.rules.bossDistance ? 2 : 0) +
                          (ground.space == Space::Room ? 1 : 0);
        if (merit < best || !settler.vacant(cell))
            return;
        if (std::exchange(best, merit) < merit)
            lairs.clear();
        lairs.push_back(cell);
    });
    return lairs;
}

} // namespace

void addBoss(const Pack& pack, GameState& state, Arrival& arrival, Roller roll) {
    const Rules& rules = pack.rules;
    Level& level = arrival.level;
    if (rules.bossDepth == 0 || level.depth < rules.bossDepth || state.champion)
        return;
    const auto weight = [&](const Monster& kind) {
        return contains(kind.traits, TraitWord::Boss) && !state.lore->of(kind.id).extinct ? 1 : 0;
    };
    const Monster* const kind = roll.pickWeighted(pack.monsters, weight, "boss");
    if (kind == nullptr)
        return;
    // On a full level it takes the place of the newest monster.
    if (std::ssize(level.monsters) >= rules.mostMonsters && level.monsters.back().id != level.shop.keeper &&
        level.monsters.back().kind != rules.victoryMonster)
        level.monsters.pop_back();
    Settler settler(pack, state, level, roll, arrival.start);
    const std::vector<Point> lairs = lairsFor(settler, *kind, arrival.start);
    if (Creature* const boss =
            lairs.empty() ? nullptr : settler.addMonster(kind->id, level.depth, roll.pick(lairs, "lair"))) {
        boss->active = true;
        boss->slumber = 0;
    }
}

} // namespace yendor
