#include "engine/play/summary.h"

#include "engine/play/aims.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

std::string fateOf(const Pack& pack, const GameState& state) {
    const int depth = state.level->depth;
    switch (state.status) {
    case Status::Dead: return fmt::format("Killed by {} on depth {}", state.killer, depth);
    case Status::Won: return featText(pack, state);
    case Status::Quit: return fmt::format("Gave up on depth {}", depth);
    case Status::Playing: break;
    }
    return fmt::format("Exploring depth {}", depth);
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
    Summary summary{.status = state.status,
                    .heroName = state.heroName,
                    .fate = fateOf(pack, state),
                    .killer = state.killer,
                    .words = won ? winnersWords(pack, state) : "",
                    .score = hero.gold,
                    .gold = hero.gold,
                    .depth = won ? state.deepest : state.level->depth,
                    .deepest = state.deepest,
                    .level = hero.level,
                    .experience = hero.experience,
                    .turns = state.turn};
    if (state.status == Status::Dead)
        summary.score -= pack.rules.goldLostOnDeath.of(hero.gold);
    int& reward = pack.rules.worthGivesExperience ? summary.experience : summary.score;
    for (const Item* const listed : listedItems(pack, state)) {
        const Item& item = *listed;
        const ItemClass& itemClass = pack.classOf(item.kind);
        const int worth = worthOf(pack, *state.lore, item);
        summary.possessions.push_back(
            {letterOf(item), itemClass.glyph, itemClass.color, trueItemName(pack, *state.lore, item), worth});
        if (won)
            reward = capped(std::int64_t{reward} + worth);
    }
    return summary;
}

} // namespace yendor
