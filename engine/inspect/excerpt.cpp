#include "engine/inspect/excerpt.h"

#include "engine/content/columns.h"
#include "engine/draw/capture.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

bool isCorpse(const Item& item) {
    return static_cast<bool>(item.of);
}

/// Without what a drawing cannot say. The hero's role brings a pet of its own.
Level drawable(const GameState& state) {
    Level level = *state.level;
    std::erase_if(level.monsters,
                  [](const Creature& each) { return each.partOf || each.stance == Stance::Tame; });
    std::erase_if(level.items, [&](const Item& item) {
        return isCorpse(item) || item.id == state.fetters.ball || item.id == state.fetters.chain;
    });
    return level;
}

std::vector<ItemSpec> kitOf(const Pack& pack, const GameState& state) {
    std::vector<Item> items = state.hero.items;
    std::erase_if(items, isCorpse);
    std::ranges::sort(items, {}, &Item::letter);
    std::vector<ItemSpec> kit;
    for (const Item& item : items) {
        const ItemLore& lore = state.lore->of(item.kind);
        ItemSpec& spec = kit.emplace_back(specOf(item));
        spec.charges = pack.items[item.kind].charges.empty() ? -1 : std::max(spec.charges, 0);
        spec.known = item.known || lore.known;
        spec.look = lore.look;
        spec.called = nicknameOf(pack, *state.lore, item);
    }
    if (state.hero.gold > 0 && pack.rules.goldItem)
        kit.push_back(specOf({.kind = pack.rules.goldItem, .count = state.hero.gold}));
    return kit;
}

void giveGoal(const Pack& pack, const GameState& state, LevelPlan& plan) {
    const Level& level = *state.level;
    const auto isStairs = [&](TerrainId id) { return pack.terrain[id].stairs; };
    if (level.goal == Goal::None) {
        plan.goal =
            std::ranges::any_of(level.map->terrain.cells(), isStairs) ? Goal::ReachStairs : Goal::KillAll;
        return;
    }
    const LevelPlan& own = pack.levels[level.plan];
    plan.goal = level.goal;
    plan.goalTurns = std::max(own.goalTurns - (state.turn - level.goalSince), 1);
    plan.goalPlaces = own.goalPlaces;
}

} // namespace

LevelPlan scenarioOf(const Game& game) {
    const Pack& pack = game.pack();
    const GameState& state = game.state();
    const Creature& hero = state.hero;
    LevelPlan plan = planOf(pack, drawable(state), hero.at);
    plan.name = fmt::format("{} at turn {}", state.heroName, state.turn);
    plan.role = LevelRole::Scenario;
    plan.wanderers = pack.levels[state.level->plan].wanderers;
    plan.briefing =
        fmt::format("{}, as it stood at turn {} of {}'s game.",
                    capitalized(placeName(pack, state.seed, state.level->depth)), state.turn, state.heroName);
    giveGoal(pack, state, plan);
    plan.hero = hero.role;
    plan.heroLevel = std::min(hero.level, limit::level);
    plan.heroHitPoints = std::min(hero.maxHp, limit::amount);
    plan.heroExperience = std::min(hero.experience, limit::amount);
    for (const Stat& stat : pack.stats)
        plan.heroStats.push_back({stat.id, Dice::exactly(baseStat(pack, hero, stat.id).value)});
    plan.kit = kitOf(pack, state);
    return plan;
}

} // namespace yendor
