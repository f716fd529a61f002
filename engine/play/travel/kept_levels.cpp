#include "engine/play/travel/kept_levels.h"

#include "engine/generate/spots.h"
#include "engine/play/combat/death.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/pets.h"
#include "engine/play/trade/shops.h"
#include "engine/world/sight.h"
#include "engine/world/ways.h"

namespace yendor {

namespace {

int depthOf(const Shared<Level>& level) {
    return level->depth;
}

} // namespace

void keepLevel(Scene& scene) {
    Level level = scene.level();
    const auto isPet = [](const Creature& monster) { return monster.stance == Stance::Tame; };
    if (scene.rules.monsterHealingInterval > 0 || std::ranges::any_of(level.monsters, isPet))
        level.leftOn = scene.state.turn;
    std::erase_if(level.monsters, [](const Creature& monster) { return monster.gone; });
    const Point here = scene.hero.at;
    level.leftAt =
        scene.terrain(here).walkable ? here : nearestVacant(scene.pack, level, here).value_or(here);
    for (Creature& monster : level.monsters) {
        if (monster.heldBy == scene.hero.id)
            monster.heldBy = {};
    }
    forgetGlimpses(level);

    std::vector<Shared<Level>>& levels = editPart(scene.state.kept).levels;
    const int depth = level.depth;
    levels.emplace(std::ranges::lower_bound(levels, depth, {}, depthOf), std::move(level));
    if (levels.size() > mostKeptLevels) {
        const bool topIsFarther = depth - levels.front()->depth > levels.back()->depth - depth;
        levels.erase(topIsFarther ? levels.begin() : levels.end() - 1);
    }
}

const Level* keptLevelAt(const GameState& state, int depth) {
    const std::span<const Shared<Level>> levels = keptLevelsOf(state);
    const auto kept = std::ranges::lower_bound(levels, depth, {}, depthOf);
    return kept != levels.end() && depthOf(*kept) == depth ? &**kept : nullptr;
}

std::optional<Arrival> takeKeptLevel(Scene& scene, int depth) {
    GameState& state = scene.state;
    if (!state.kept || keptLevelAt(state, depth) == nullptr)
        return std::nullopt;
    std::vector<Shared<Level>>& levels = state.kept->edit().levels;
    const auto kept = std::ranges::lower_bound(levels, depth, {}, depthOf);
    Level level = **kept;
    levels.erase(kept);

    const Point left = std::exchange(level.leftAt, {});
    std::erase_if(level.monsters, [&](const Creature& each) {
        return isWipedOut(scene, each.kind) && !bearsIndestructible(scene.pack, each);
    });
    if (scene.rules.upStairsTerrain || level.realm)
        return Arrival{std::move(level), left};
    const Point stairs = ensureStairs(scene.pack, level, left);
    // Whatever has the stairs changes places with the hero.
    if (Creature* const squatter = level.monsterAt(stairs))
        squatter->at = left;
    return Arrival{std::move(level), stairs};
}

void catchUp(Scene& scene) {
    Level& level = scene.level();
    const int away = scene.state.turn - std::exchange(level.leftOn, 0);
    for (Creature& monster : level.monsters) {
        mendFor(scene.rules, monster, away);
        if (monster.stance == Stance::Tame && away > scene.rules.petWildAfter)
            monster.stance = Stance::Hostile;
        if (monster.stance == Stance::Tame)
            feelHunger(scene, monster, away);
    }
    level.scent.clear();
}

void mendFor(const Rules& rules, Creature& monster, int turns) {
    const int interval = rules.monsterHealingInterval;
    if (interval > 0 && monster.hp < monster.maxHp)
        monster.hp += std::min(monster.has(TraitWord::Heals) ? turns : turns / interval,
                               mostMended(monster) - monster.hp);
}

bool isWipedOut(const Scene& scene, MonsterId kind) {
    const MonsterLore& lore = scene.state.lore->of(kind);
    return lore.extinct && (scene.rules.extinctAfter == 0 || lore.killed <= scene.rules.extinctAfter);
}

bool isClearGround(const Pack& pack, const Level& level, Point cell) {
    const Region* const room = level.map->roomAt(cell);
    return level.monsterAt(cell) == nullptr && level.trapAt(cell) == nullptr &&
           (room == nullptr || !room->sealed) && itemWith(pack, level, cell, TraitWord::Bulky) == nullptr;
}

Creature traveller(const Scene& scene, Creature monster) {
    std::erase_if(monster.conditions, [&](const Affliction& each) {
        return contains(scene.pack.conditions[each.condition].traits, TraitWord::Snared);
    });
    refresh(scene.pack, monster);
    monster.goal = {};
    monster.heldBy = {};
    monster.hidden = monster.gone = false;
    monster.trail.clear();
    return monster;
}

void dropBelow(Scene& scene, Creature& monster) {
    const int depth = scene.level().depth + 1;
    const bool landsBelow =
        shopOf(scene.state, monster) == nullptr && keptLevelAt(scene.state, depth) != nullptr;
    banish(scene, monster);
    if (!landsBelow || !scene.state.kept)
        return;
    Level& below = std::ranges::lower_bound(scene.state.kept->edit().levels, depth, {}, depthOf)->edit();
    const std::optional<Point> cell = spotInAnyRoom(scene.pack, *below.map, scene.roll, [&](Point each) {
        return each != below.leftAt && isClearGround(scene.pack, below, each);
    });
    if (!cell || std::ssize(below.monsters) >= scene.rules.mostMonsters)
        return;
    Creature fallen = traveller(scene, monster);
    fallen.at = *cell;
    below.monsters.insert(std::ranges::lower_bound(below.monsters, fallen.id, {}, &Creature::id),
                          std::move(fallen));
}

} // namespace yendor
