#include "engine/bot/common/arithmetic.h"
#include "engine/content/level_map.h"
#include "engine/generate/by_level.h"
#include "engine/generate/levels.h"
#include "engine/generate/site.h"
#include "engine/generate/spawn.h"
#include "engine/lab/frequency.h"
#include "engine/world/geography.h"

#include <map>
#include <numeric>

namespace yendor {
namespace {

constexpr int leastDepthsShown = 10;
constexpr int mostDepthsShown = 60;

double shareOf(const std::vector<double>& weights, std::size_t row) {
    return weights[row] > 0 ? weights[row] / std::accumulate(weights.begin(), weights.end(), 0.0) : 0;
}

std::vector<double> drawnWeights(const Pack& pack, int depth) {
    const std::vector<int> weights = monsterWeights(pack, depth);
    return {weights.begin(), weights.end()};
}

/// Those of the kinds that a new level can have on a terrain.
std::vector<double> nativeWeights(const Pack& pack, int depth, const Terrain& ground) {
    const auto fits = [&](const Monster& kind) { return isNativeTo(kind, ground); };
    const std::vector<int> drawn = pack.rules.monsterDraw == MonsterDraw::ByLevel
                                       ? levelWeights(pack, depth, fits)
                                       : monsterWeights(pack, depth);
    std::vector<double> weights(drawn.begin(), drawn.end());
    for (auto weight = weights.begin(); const Monster& monster : pack.monsters)
        *weight++ *= fits(monster) ? 1 : 0;
    return weights;
}

/// How many of each kind one draw puts on a new level, groups included.
std::vector<double> broughtByOneDraw(const Pack& pack, std::vector<double> counts) {
    const double all = std::max(std::accumulate(counts.begin(), counts.end(), 0.0), 1.0);
    for (auto count = counts.begin(); const Monster& monster : pack.monsters)
        *count++ *= (1 + (monster.group.lowest() + monster.group.highest()) / 2.0) / all;
    return counts;
}

double meanOf(Dice dice) {
    return (dice.lowest() + dice.highest()) / 2.0;
}

bool isRealmDepth(const Pack& pack, int depth) {
    return std::ranges::any_of(pack.realms, [&](const Realm& realm) { return realm.depths.contains(depth); });
}

/// The monsters drawn for a river, for each one in the rooms. Scattered rooms are taken to be two thirds of
/// their most.
double swimmersPerWalker(const Rules& rules) {
    if (rules.layout == RoomLayout::Chained)
        return bot::realOf(rules.swimmerShare);
    const double occupied = bot::realOf(rules.goldChance) * bot::realOf(rules.guardChance) +
                            (1 - bot::realOf(rules.goldChance)) * bot::realOf(rules.monsterChance);
    return meanOf(rules.riverMonsters) / std::max(occupied * rules.mostRooms * 2 / 3, 1.0);
}

/// A level's rooms, and the rivers that some levels have.
std::vector<double> riverMixAt(const Pack& pack, int depth) {
    const Rules& rules = pack.rules;
    std::vector<double> mix =
        broughtByOneDraw(pack, nativeWeights(pack, depth, pack.terrain[rules.floorTerrain]));
    if (rules.riverKinds.empty())
        return mix;

    const std::vector<double> swimmers =
        broughtByOneDraw(pack, nativeWeights(pack, depth, pack.terrain[rules.riverKinds.front()]));
    for (std::size_t row = 0; row < mix.size(); ++row)
        mix[row] += bot::realOf(rules.riverChance) * swimmersPerWalker(rules) * swimmers[row];
    return mix;
}

bool isDrawnAt(const Rules& rules, const Monster& kind, int depth) {
    switch (rules.monsterDraw) {
    case MonsterDraw::ByDepth: return kind.depths.contains(depth);
    case MonsterDraw::ByRank: return kind.rank > 0;
    case MonsterDraw::ByLevel: break;
    }
    return kind.level <= depth + std::ssize(rules.outOfDepthShares);
}

bool hasGroups(const Pack& pack) {
    return std::ranges::any_of(pack.monsters, [](const Monster& monster) { return !monster.group.empty(); });
}

std::vector<double> wandererMixAt(const Pack& pack, int depth) {
    const std::span<const LevelPlanId> drawn = drawnLevelsAt(pack, depth);
    const bool come = drawn.empty() ||
                      std::ranges::any_of(drawn, [&](LevelPlanId id) { return pack.levels[id].wanderers; });
    std::vector<double> weights = drawnWeights(pack, depth);
    for (auto weight = weights.begin(); const Monster& monster : pack.monsters)
        *weight++ *= come && monster.wanders &&
                             (pack.rules.monsterDraw == MonsterDraw::ByLevel || !needsWater(monster))
                         ? 1
                         : 0;
    return weights;
}

} // namespace

std::span<const LevelPlanId> drawnLevelsAt(const Pack& pack, int depth) {
    const Stretch* const stretch = stretchAt(pack, depth);
    return stretch != nullptr ? stretch->levels : std::span<const LevelPlanId>();
}

std::vector<double> monsterMixAt(const Pack& pack, int depth) {
    const std::span<const LevelPlanId> drawn = drawnLevelsAt(pack, depth);
    if (drawn.empty() && (pack.rules.layout == RoomLayout::Chained || hasBridgedRivers(pack.rules)) &&
        !isRealmDepth(pack, depth))
        return riverMixAt(pack, depth);
    if (drawn.empty())
        return hasGroups(pack) ? broughtByOneDraw(pack, drawnWeights(pack, depth))
                               : drawnWeights(pack, depth);
    std::vector<double> mix(pack.monsters.size());
    std::map<int, int> randomByDepth;
    for (const LevelPlanId id : drawn) {
        for (const Placement& thing : pack.levels[id].things) {
            if (const std::optional<std::size_t> row =
                    pack.monsters.indexOf(thing.trap ? pack.traps[thing.trap].standIn : thing.monster))
                ++mix[*row];
            else if (thing.random == Chosen::Monster)
                ++randomByDepth[depth + thing.deeper];
        }
    }
    for (const auto& [from, count] : randomByDepth) {
        const std::vector<double> brought = broughtByOneDraw(pack, drawnWeights(pack, from));
        for (std::size_t row = 0; row < mix.size(); ++row)
            mix[row] += count * brought[row];
    }
    return mix;
}

Depths depthsOfNote(const Pack& pack, int wanted) {
    const int lastDepth = farthestDepth(pack);
    if (wanted > mostDepthsShown && !isBeyondAll(pack, wanted)) {
        const int last = wanted + 2 * leastDepthsShown;
        return {wanted - leastDepthsShown, isBeyondAll(pack, last) ? lastDepth : last};
    }
    if (lastDepth > 0)
        return {1, std::min(lastDepth, mostDepthsShown)};
    int last = std::max(leastDepthsShown, wanted);
    for (const Stretch& stretch : pack.plan)
        last = std::max({last, stretch.depths.first, stretch.depths.last});
    for (const Monster& monster : pack.monsters)
        last = std::max({last, monster.depths.first, monster.depths.last,
                         pack.rules.monsterDraw == MonsterDraw::ByLevel ? monster.level : 0});
    for (const ItemKind& kind : pack.items)
        last = std::max({last, kind.placedFrom, kind.foundFrom});
    for (const SpecialRoom& room : pack.rooms)
        last = std::max(last, room.depths.first);
    const Rules& rules = pack.rules;
    last = std::max({last, rules.mazesFrom, rules.mazesAlwaysFrom,
                     rules.monsterDraw == MonsterDraw::ByRank ? rules.rankDepths : 0});
    return {1, std::min(last, mostDepthsShown)};
}

std::vector<MonsterShare> sharesByDepth(const Pack& pack, MonsterId monster, Depths depths) {
    const std::optional<std::size_t> row = pack.monsters.indexOf(monster);
    std::vector<MonsterShare> shares;
    for (int depth = depths.first; depth <= depths.last; ++depth) {
        const bool mayLive = isDrawnAt(pack.rules, pack.monsters[monster], depth) ||
                             isRealmDepth(pack, depth) || !drawnLevelsAt(pack, depth).empty();
        if (row && mayLive && !isBeyondAll(pack, depth))
            shares.push_back(
                {shareOf(monsterMixAt(pack, depth), *row), shareOf(wandererMixAt(pack, depth), *row)});
        else
            shares.emplace_back();
    }
    return shares;
}

} // namespace yendor
