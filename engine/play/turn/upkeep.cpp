#include "engine/play/turn/upkeep.h"

#include "engine/generate/spots.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/patches.h"
#include "engine/play/ground/waters.h"
#include "engine/play/hero/meals.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/vitality.h"
#include "engine/play/trade/escort.h"
#include "engine/play/trade/town.h"
#include "engine/play/travel/chase.h"
#include "engine/play/travel/gates.h"
#include "engine/play/turn/recovery.h"

namespace yendor {
namespace {

/// The hero, then each monster that a phase `concerns`.
template <typename Test, typename Visit>
void forEachCreature(Scene& scene, const Test& concerns, const Visit& visit) {
    visit(scene.hero);
    for (Creature& monster : scene.level().monsters) {
        if (concerns(monster) && !monster.gone)
            visit(monster);
    }
}

/// This turn's total of a rate trait, from every source.
int rollRates(Scene& scene, const Creature& creature, TraitWord word) {
    int total = 0;
    if (creature.has(word)) {
        forEachTrait(scene.pack, creature, [&](const Trait& trait, const Item*) {
            if (trait.word == word)
                total += scene.roll.rate(trait.amount, nameOf(word));
        });
    }
    return total;
}

int naturalHealing(Scene& scene, Creature& hero) {
    const Rules& rules = scene.rules;
    if (!rules.healingShare.never())
        return recoverHitPoints(scene);
    hero.quietTurns = capped(hero.quietTurns + 1);
    const int levelsBeyond = hero.level - rules.fastHealingLevel;
    const int interval = levelsBeyond < 0 ? rules.healingInterval - rules.healingIntervalPerLevel * hero.level
                                          : rules.fastHealingInterval;
    const bool eachTurn =
        hero.has(TraitWord::Regenerates) && rules.regenerationTiming == Regeneration::AsHealing;
    if (hero.quietTurns < interval && !eachTurn)
        return 0;
    if (levelsBeyond < 0)
        return 1;
    return scene.roll.between(1, capped(1 + std::int64_t{levelsBeyond} * rules.fastHealingPerLevel),
                              "healing");
}

void sendWanderer(Scene& scene) {
    Level& level = scene.level();
    if (!scene.pack.levels[level.plan].wanderers)
        return;
    const bool byGround = scene.rules.monsterDraw == MonsterDraw::ByLevel;
    const MonsterId drawn = byGround ? MonsterId{} : scene.spawn.randomKind(level.depth, true);
    // One that the hero could not get at would put the goal out of reach.
    const auto spoilsGoal = [&](Point each) {
        return level.goal == Goal::KillAll &&
               scene.distancesTo(scene.hero.at).from(each) == Distances::unreachable;
    };
    const std::optional<Point> cell = spotInAnyRoom(scene.pack, scene.map(), scene.roll, [&](Point each) {
        const Region* const room = scene.map().roomAt(each);
        // A maze is one region, in which being out of reach of the hand has to do.
        const bool watched =
            scene.map().maze ? adjacent(scene.hero.at, each) : together(scene, scene.hero.at, each);
        return !watched && roughDistance(each, scene.hero.at) > scene.rules.wandererDistance &&
               isLandingPlace(scene, each) && !spoilsGoal(each) && (room == nullptr || !room->sealed);
    });
    const MonsterId kind =
        byGround && cell ? scene.spawn.randomKindOn(scene.terrain(*cell), level.depth, true) : drawn;
    if (!kind || !cell || !makeRoom(scene))
        return;
    Creature& wanderer = bringIn(scene, kind, *cell);
    if (!scene.rules.monstersStartAwake)
        rouse(scene, wanderer);
    bringGroup(scene, kind, *cell);
}

/// Tells of the most dangerous hostile monster that is near and unseen: when that is news, or now and then.
void warn(Scene& scene) {
    constexpr int grades = 6;
    constexpr int turnsBetween = 5;
    int grade = 0;
    for (const Creature& monster : scene.level().monsters) {
        if (!monster.gone && monster.active && monster.stance == Stance::Hostile &&
            !monster.has(TraitWord::Afraid) &&
            stepsBetween(monster.at, scene.hero.at) <= scene.rules.warningRange && !scene.perceived(monster))
            grade = std::max(grade, std::min(monster.level - scene.hero.level + 1, grades));
    }
    Warning& last = scene.state.warning;
    if (grade > 0 && (grade > last.grade || scene.state.turn > last.turn + turnsBetween)) {
        last = {scene.state.turn, grade};
        scene.tell(EventKind::Warned, scene.hero, 0, grade);
    }
}

} // namespace

Creature& bringIn(Scene& scene, MonsterId kind, Point cell) {
    Creature& monster = scene.admit(scene.spawn.monster(kind, scene.level().depth, cell));
    if (std::exchange(monster.slumber, 0) > 0 ||
        (scene.rules.monstersStartAwake && !rateOf(scene.pack, monster, TraitWord::Drowsy).certain()))
        monster.active = true;
    return monster;
}

void bringGroup(Scene& scene, MonsterId kind, Point near) {
    const Dice group = scene.pack.monsters[kind].group;
    for (int left = group.empty() ? 0 : scene.roll.dice(group, "group"); left > 0; --left) {
        const std::optional<Point> cell = landingNear(scene, near);
        if (cell && makeRoom(scene))
            bringIn(scene, kind, *cell);
    }
}

void tickWanderers(Scene& scene) {
    GameState& state = scene.state;
    if (state.wandererWait > 0) {
        --state.wandererWait;
        return;
    }
    if (++state.wandererTicks < scene.rules.wandererInterval)
        return;
    state.wandererTicks = 0;
    if (scene.roll.chance(scene.rules.wandererChance, "wanderer")) {
        sendWanderer(scene);
        state.wandererWait = scene.roll.dice(scene.rules.wandererWait, "wanderer wait");
    }
}

void heal(Scene& scene) {
    const Regeneration timing = scene.rules.regenerationTiming;
    const int interval = scene.rules.monsterHealingInterval;
    const bool allMend = interval > 0 && scene.state.turn % interval == 0;
    const auto mends = [allMend](const Creature& monster) {
        using enum TraitWord;
        constexpr TraitSet changers{Heals, Regenerates, MendsInWater, Poisoned};
        return allMend || monster.traits.overlaps(changers);
    };
    if (!scene.pack.spells.empty())
        recoverMana(scene);
    forEachCreature(scene, mends, [&](Creature& creature) {
        if (creature.has(TraitWord::Poisoned)) {
            sufferPoison(scene, creature);
            return;
        }
        int gain = rollRates(scene, creature, TraitWord::Heals) + (allMend && !creature.isHero() ? 1 : 0);
        const bool eachTurn =
            timing == Regeneration::EachTurn || (timing == Regeneration::AsHealing && !creature.isHero());
        if (eachTurn && creature.has(TraitWord::Regenerates) && creature.hp < creature.maxHp)
            gain += scene.roll.chance(scene.rules.regenerationChance, "regeneration") ? 1 : 0;
        if (creature.has(TraitWord::MendsInWater) && isWatery(scene.terrain(creature.at)))
            gain += rollRates(scene, creature, TraitWord::MendsInWater);
        if (creature.isHero())
            gain += naturalHealing(scene, creature);
        if (gain == 0)
            return;
        creature.quietTurns = 0;
        creature.hp = std::clamp(capped(std::int64_t{creature.hp} + gain), 1, mostMended(creature));
    });
}

void digest(Scene& scene) {
    spendFood(scene, scene.rules.digestion +
                         (scene.hero.food > 0 ? rollRates(scene, scene.hero, TraitWord::Appetite) : 0));
}

void tickTimers(Scene& scene) {
    const ConditionId searching = scene.rules.searchCondition;
    if (searching && suffersFrom(scene.hero, searching) && !isAtPeace(scene))
        cure(scene, scene.hero, searching);
    const auto isAfflicted = [](const Creature& creature) {
        return !creature.conditions.empty() || creature.images > 0;
    };
    forEachCreature(scene, isAfflicted, [&](Creature& creature) {
        if (isAfflicted(creature))
            passTime(scene, creature);
    });
    checkFooting(scene, scene.hero);
    if (scene.level().hazardous && scene.playing())
        tendGround(scene);
    if (scene.state.turn % scene.rules.currentInterval == 0 && scene.playing())
        flow(scene);
    if (scene.level().realm && scene.playing())
        sufferHazard(scene);
    if (isAnyoneAbroad(scene.state) && scene.playing())
        runChase(scene);
    if (scene.rules.town && scene.playing())
        keepHours(scene);
    if (scene.rules.corpsesLast > 0)
        rotCorpses(scene);
    if (scene.hero.has(TraitWord::Warns))
        warn(scene);
    if (scene.rules.strongroomGuard && scene.playing())
        watchStrongroom(scene);
}

void runEquipment(Scene& scene) {
    const auto isEquipped = [](const Creature& monster) {
        return !monster.items.empty() || monster.has(TraitWord::Teleports);
    };
    forEachCreature(scene, isEquipped, [&](Creature& creature) {
        for (Item& item : creature.items) {
            const ItemKind& kind = scene.pack.items[item.kind];
            if (!kind.eachTurn.empty() && isWorking(scene.pack, item))
                scene.schedule(causeOf(creature, item), kind.eachTurn);
            if (item.slot && kind.fuel > 0 && isWorking(scene.pack, item))
                burnFuel(scene, creature, item);
        }
        if (creature.has(TraitWord::Teleports) && !creature.partOf &&
            scene.roll.chance(rateOf(scene.pack, creature, TraitWord::Teleports), "teleport"))
            scene.schedule(Scene::causeOf(creature), {{.word = EffectWord::Teleport}}, creature);
    });
}

} // namespace yendor
