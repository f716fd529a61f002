#include "engine/play/combat/death.h"

#include "engine/play/combat/bodies.h"
#include "engine/play/combat/combat.h"
#include "engine/play/combat/elements.h"
#include "engine/play/combat/hoards.h"
#include "engine/play/hero/casting.h"
#include "engine/play/hero/reputation.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/pets.h"
#include "engine/play/monsters/segments.h"
#include "engine/play/trade/quests.h"
#include "engine/play/trade/shops.h"
#include "engine/play/travel/chase.h"
#include "engine/play/travel/course.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

std::string nameOfKiller(const Scene& scene, const Cause& cause) {
    const Pack& pack = scene.pack;
    if (cause.trap)
        return withArticle(pack.traps[cause.trap].name);
    if (const Realm& realm = pack.realms[cause.realm]; cause.realm)
        return realm.peril.empty() ? realm.name : realm.peril;
    if (cause.terrain)
        return pack.terrain[cause.terrain].name;
    if (cause.condition)
        return pack.conditions[cause.condition].cause;
    if (cause.monster && cause.user != scene.hero.id)
        return withArticle(withHeroName(pack.monsters[cause.monster].name, scene.state.heroName),
                           pack.monsters[cause.monster].naming);
    if (!cause.itemKind)
        return "misadventure";
    const MonsterId of = cause.itemKind == scene.rules.corpseItem ? cause.monster : MonsterId{};
    return withArticle(of ? trueItemName(pack, *scene.state.lore, {.kind = cause.itemKind, .of = of})
                          : trueKindName(pack, *scene.state.lore, cause.itemKind));
}

void leaveRemains(Scene& scene, const Creature& victim, MonsterId kind, bool byHero) {
    const Monster& row = scene.pack.monsters[kind];
    if (byHero ? row.dropChance.never() || !scene.roll.chance(row.dropChance, "leaves something")
               : row.corpseChance.never())
        return;
    std::optional<Item> left;
    if (scene.roll.chance(row.corpseChance, "leaves a corpse"))
        left = scene.spawn.corpse(kind);
    else if (byHero)
        left = scene.spawn.randomItem();
    if (left)
        letFall(scene, std::move(*left), victim.at);
}

void leaveStatue(Scene& scene, const Creature& victim, MonsterId kind) {
    if (!scene.rules.statueItem)
        return;
    Item statue = scene.spawn.item({.kind = scene.rules.statueItem});
    statue.of = kind;
    letFall(scene, std::move(statue), victim.at);
}

void destroyBelongings(Scene& scene, Creature& victim) {
    victim.gold = 0;
    for (Item& item : victim.items) {
        if (canPerish(scene, item))
            voidContents(scene, item);
    }
    std::erase_if(victim.items, [&](const Item& item) { return canPerish(scene, item); });
}

void bequeath(Scene& scene, Creature& victim, MonsterId kind, Leavings leavings, bool byHero) {
    const Monster& row = scene.pack.monsters[kind];
    if (leavings == Leavings::Nothing) {
        destroyBelongings(scene, victim);
    } else {
        if (!row.gold.empty())
            victim.gold =
                capped(std::int64_t{victim.gold} + scene.roll.dice(row.gold, "gold", scene.level().depth));
        spillHoard(scene, victim, row);
    }
    spillBelongings(scene, victim);
    if (leavings == Leavings::Body)
        leaveRemains(scene, victim, kind, byHero);
    else if (leavings == Leavings::Statue)
        leaveStatue(scene, victim, kind);
}

/// False unless the victim is a monster that re-forms.
bool cheatsDeath(Scene& scene, Creature& victim, int overkill) {
    if (!victim.has(TraitWord::Reforms) || victim.isHero())
        return false;
    victim.hp = victim.maimed = 0;
    if (!victim.gone)
        dissolve(scene, victim, overkill);
    return true;
}

void countKill(Scene& scene, MonsterId kind) {
    if (scene.rules.extinctAfter == 0)
        return;
    MonsterLore& lore = scene.state.lore.edit().edit(kind);
    lore.killed = capped(lore.killed + 1);
    if (lore.killed > scene.rules.extinctAfter &&
        !contains(scene.pack.monsters[kind].traits, TraitWord::Eternal))
        lore.extinct = true;
}

/// Where that goes by levels, fractions are kept for later kills.
int experienceFrom(Scene& scene, const Creature& victim) {
    if (!scene.rules.experienceByLevel)
        return victim.experience;
    Creature& hero = scene.hero;
    const std::int64_t tenths = std::int64_t{std::max(victim.experience, 0)} * (10 * victim.level + 1);
    const std::int64_t divisor = std::int64_t{10} * std::max(hero.level, 1);
    const std::int64_t parts = hero.experiencePart + tenths % divisor * fractionParts / divisor;
    hero.experiencePart = capped(parts % fractionParts);
    return capped(tenths / divisor + parts / fractionParts);
}

void rewardHero(Scene& scene, const Creature& victim, MonsterId kind) {
    if (victim.stance != Stance::Hostile)
        scene.schedule(Scene::causeOf(victim), scene.rules.onMurder, scene.hero);
    countKill(scene, kind);
    noteKill(scene, kind);
    if (victim.has(TraitWord::Good))
        answerFor(scene, victim);
    else
        gainExperience(scene, scene.hero, experienceFrom(scene, victim));
}

} // namespace

void wound(Scene& scene, Creature& victim, int damage, const Cause& cause, std::string_view how) {
    if (!scene.lives(victim))
        return;
    damage = victim.has(TraitWord::Invulnerable) ? 0 : damage;
    if (damage > victim.hp || (damage == victim.hp && !scene.rules.livesAtZero)) {
        if (!cheatsDeath(scene, victim, damage - victim.hp))
            kill(scene, victim, cause, how);
        return;
    }
    if (victim.has(TraitWord::Heads))
        woundHeads(scene, victim, damage);
    else
        victim.hp -= damage;
    if (victim.slumber > 0 && damage > 0)
        rouse(scene, victim);
    if (cause.user == scene.hero.id)
        provoke(scene, victim);
}

void kill(Scene& scene, Creature& victim, const Cause& cause, std::string_view how, Leavings leavings) {
    if (cheatsDeath(scene, victim, 0))
        return;
    victim.hp = 0;
    if (victim.isHero()) {
        scene.state.status = Status::Dead;
        scene.state.killer = how.empty() ? nameOfKiller(scene, cause) : std::string(how);
        scene.tell(EventKind::Died, victim, scene.state.killer);
        return;
    }
    Creature* const killer = cause.user == victim.id ? nullptr : scene.creature(cause.user);
    scene.tell({.kind = EventKind::Killed,
                .actor = killer != nullptr ? scene.who(*killer) : Who{},
                .target = scene.who(victim)});
    if (const Creature* const holder = scene.creature(scene.hero.heldBy);
        holder != nullptr && holder->kind == victim.kind && !scene.rules.gripsAreSingle)
        breakGrips(scene, scene.hero);
    loosenGrip(scene, victim.kind);
    banish(scene, victim);

    const MonsterId kind = trueKindOf(victim);
    bequeath(scene, victim, kind, leavings, killer != nullptr && killer->isHero());
    if (victim.has(TraitWord::Learns))
        std::erase_if(scene.state.lessons, [&](const Lesson& each) { return each.learner == victim.id; });
    scene.state.accomplished = scene.state.accomplished || isQuarry(scene, kind);
    if (killer == nullptr)
        return;
    scene.schedule(Scene::causeOf(victim), scene.pack.monsters[kind].onDeath, *killer);
    if (killer->isHero())
        rewardHero(scene, victim, kind);
    else
        thrive(scene, *killer, victim);
}

void banish(Scene& scene, Creature& monster) {
    relinquish(scene, monster);
    breakGrips(scene, monster);
    shedTail(scene, monster);
    closeShopOf(scene, monster);
    scene.level().births = std::max(scene.level().births - 1, 0);
    monster.gone = true;
}

bool breakGrips(Scene& scene, Creature& creature) {
    bool broken = false;
    const auto release = [&](Creature& held) {
        if (!held.heldBy || (held.heldBy != creature.id && &held != &creature))
            return;
        held.heldBy = {};
        held.swallowed = 0;
        broken = true;
        if (held.hp > 0 || (&held != &creature && scene.lives(held)))
            scene.tell(EventKind::Released, held);
    };
    release(scene.hero);
    std::ranges::for_each(scene.level().monsters, release);
    return broken;
}

void loosenGrip(Scene& scene, MonsterId kind) {
    if (scene.state.lore->of(kind).grips > 0)
        scene.state.lore.edit().edit(kind).grips = 0;
}

void gainExperience(Scene& scene, Creature& creature, int points) {
    if (creature.isHero() && scene.rules.scorePerExperience > 0)
        scene.state.deeds.experience =
            capped(std::int64_t{scene.state.deeds.experience} + std::max(points, 0));
    creature.experience = std::max(capped(std::int64_t{creature.experience} + points), 0);
    const auto nextMark = [&] {
        return experienceFor(scene.pack, creature, creature.level + 1).value_or(largestNumber + 1);
    };
    while (creature.isHero() && creature.level < highestLevel && creature.experience >= nextMark()) {
        gainLevel(scene, creature, true);
        if (scene.rules.surplusIsHalved && creature.experience > nextMark())
            creature.experience -= (creature.experience - nextMark() + 1) / 2;
    }
}

void growLevel(Scene& scene, Creature& creature, bool earned) {
    creature.level = std::min(creature.level + 1, highestLevel);
    const int hitDie = hitDieOf(scene.pack, creature);
    std::int64_t gain = hitDie > 0
                            ? std::max(scene.roll.between(1, hitDie, "hit points") +
                                           statBonusOf(scene.pack, creature, &Bonus::hitPoints),
                                       1)
                            : scene.roll.dice(scene.rules.levelHitPoints, "hit points", creature.level);
    if (earned && gain < scene.rules.levelRerollBelow)
        gain = scene.roll.dice(scene.rules.levelHitPoints, "hit points", creature.level);
    creature.maxHp = capped(creature.maxHp + gain);
    creature.hp = capped(creature.hp + gain);
}

void gainLevel(Scene& scene, Creature& creature, bool earned) {
    growLevel(scene, creature, earned);
    scene.tell(EventKind::LevelGained, creature, 0, creature.level);
    if (creature.isHero())
        noteNewSpells(scene);
}

} // namespace yendor
