#include "engine/play/summary.h"

#include "engine/play/aims.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

std::string fateOf(const Pack& pack, const GameState& state) {
    const int depth = state.level->depth;
    switch (state.status) {
    case Status::Dead: return fmt::format("Killed by {} {}", state.killer, inPlace(pack, state.seed, depth));
    case Status::Won: return featText(pack, state);
    case Status::Quit:
        return state.deeds.escaped ? fmt::format("Escaped from the dungeon, having reached {}",
                                                 placeName(pack, state.seed, state.deepest))
                                   : "Gave up " + inPlace(pack, state.seed, depth);
    case Status::Playing: break;
    }
    return "Exploring " + placeName(pack, state.seed, depth);
}

/// The score before anything that is carried out of the dungeon.
std::int64_t pointsOf(const Rules& rules, const GameState& state) {
    const int gold = std::max(state.hero.gold - state.deeds.firstGold, 0);
    const int deep = std::clamp(state.deepest - rules.deepScoreBeyond, 0, rules.deepScoreDepths);
    return gold - (state.status == Status::Dead ? rules.goldLostOnDeath.of(gold) : 0) +
           std::int64_t{rules.scorePerExperience} * state.deeds.experience +
           std::int64_t{rules.scorePerDiscovery} * state.deeds.discoveries +
           std::int64_t{rules.scorePerDepth} * state.deepest + std::int64_t{rules.deepScore} * deep;
}

std::int64_t worthOfPets(const GameState& state) {
    std::int64_t total = 0;
    for (const Creature& monster : state.level->monsters)
        total += monster.stance == Stance::Tame && adjacent(monster.at, state.hero.at) ? monster.hp : 0;
    return total;
}

} // namespace

int worthOf(const Pack& pack, const Lore& lore, const Item& item) {
    const ItemKind& kind = pack.items[item.kind];
    const ItemClass& rates = pack.classes[kind.itemClass];
    const std::int64_t plus = capped(std::int64_t{item.plus} + item.damagePlus);
    const std::int64_t extra = capped(plus * rates.worthMultiplePerPlus);
    const std::int64_t multiple = capped(item.count + extra * (rates.worthMultipleEach ? item.count : 1));
    const std::int64_t armorPoints =
        pack.rules.armorSign() * (kind.armor - pack.rules.worstArmor) + item.plus;

    std::int64_t worth = kind.worth * multiple + lore.of(item.kind).lookWorth + rates.worthPerPlus * plus +
                         std::int64_t{rates.worthPerCharge} * item.charges +
                         rates.worthPerArmor * armorPoints;
    if (plus < 0 && rates.worthIfNegative > 0)
        worth = rates.worthIfNegative;
    if ((rates.worthHalved == Halving::UnknownKind && !lore.knows(item.kind)) ||
        (rates.worthHalved == Halving::UnknownItem && !item.known))
        worth /= 2;
    return capped(pack.rules.worthCanBeNegative ? worth : std::max<std::int64_t>(worth, 0));
}

Summary summarize(const Game& game) {
    const Pack& pack = game.pack();
    const GameState& state = game.state();
    const Creature& hero = state.hero;
    const bool won = state.status == Status::Won;
    const bool cameOut = won || state.deeds.escaped;
    Summary summary{.status = state.status,
                    .heroName = state.heroName,
                    .fate = fateOf(pack, state),
                    .killer = state.killer,
                    .words = won ? winnersWords(pack, state) : "",
                    .score = capped(pointsOf(pack.rules, state) + (cameOut ? worthOfPets(state) : 0)),
                    .gold = hero.gold,
                    .depth = cameOut ? state.deepest : state.level->depth,
                    .deepest = state.deepest,
                    .level = hero.level,
                    .experience = hero.experience,
                    .turns = state.turn,
                    .escaped = state.deeds.escaped};

    int& reward = pack.rules.worthGivesExperience ? summary.experience : summary.score;
    for (const Item* const listed : listedItems(pack, state)) {
        const Item& item = *listed;
        const ItemClass& itemClass = pack.classOf(item.kind);
        const int worth = worthOf(pack, *state.lore, item);
        summary.possessions.push_back(
            {letterOf(item), itemClass.glyph, itemClass.color, trueItemName(pack, *state.lore, item), worth});
        if (cameOut)
            reward = capped(std::int64_t{reward} + worth);
    }
    if (won)
        summary.score = capped(std::int64_t{summary.score} * pack.rules.winnerMultiple);
    return summary;
}

} // namespace yendor
