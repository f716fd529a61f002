#include "engine/play/combat.h"

#include "engine/play/belongings.h"
#include "engine/play/conditions.h"
#include "engine/play/course.h"
#include "engine/play/minds.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// " + 9 level"; nothing for 0.
std::string term(std::int64_t amount, std::string_view name) {
    return amount == 0 ? "" : fmt::format(" {} {} {}", amount < 0 ? "−" : "+", std::abs(amount), name);
}

std::string against(bool reached, int target, std::string_view success, std::string_view failure) {
    return fmt::format(" {} {}, {}", reached ? "≥" : "<", target, reached ? success : failure);
}

bool saves(Scene& scene, const Creature& creature, const SavingThrow& save) {
    const std::int64_t level = save.perLevel.of(creature.level);
    const std::int64_t protection = save.protectionHelps ? protectionOf(scene.pack, creature) : 0;
    return scene.roll.judged(
        save.roll, "saving throw", creature.level,
        [&](int roll) { return roll + level + protection >= save.target; },
        [&](int roll, bool saved) {
            return std::to_string(roll) + term(level, "level") + term(protection, "protection") +
                   against(saved, save.target, "saved", "failed");
        });
}

bool hits(Scene& scene, const Creature& attacker, const Creature& defender, std::int64_t plus) {
    const Rules& rules = scene.rules;
    const HitFormula& formula = attacker.isHero()   ? rules.heroHitsMonster
                                : defender.isHero() ? rules.monsterHitsHero
                                                    : rules.monsterHitsMonster;
    const std::int64_t level = std::int64_t{formula.level} * attacker.level;
    const std::int64_t armor = std::int64_t{formula.armor} * fullArmor(scene.pack, defender);
    const std::int64_t bonus = formula.bonus * (plus + (defender.active ? 0 : rules.idleDefenderBonus));
    return scene.roll.judged(
        Dice::of(1, formula.die), "to hit", 1,
        [&](int roll) { return roll + level + armor + bonus >= formula.target; },
        [&](int roll, bool hit) {
            return std::to_string(roll) + term(level, "level") + term(armor, "armour") +
                   term(bonus, "bonus") + against(hit, formula.target, "a hit", "a miss");
        });
}

int damageOf(Scene& scene, const Creature& attacker, Dice dice, std::int64_t bonus) {
    return scene.roll.judged(
        dice, "damage", attacker.level, [&](int roll) { return std::max(capped(roll + bonus), 0); },
        [&](int roll, int total) {
            return bonus == 0 ? "" : fmt::format("{}{} = {}", roll, term(bonus, "bonus"), total);
        });
}

/// `event` says how the blow is named.
bool swing(Scene& scene, const Creature& attacker, Creature& defender, Dice dice, StatBonus bonus,
           Event event) {
    const bool hit = hits(scene, attacker, defender, bonus.hit);
    const int damage = hit ? damageOf(scene, attacker, dice, bonus.damage) : 0;
    event.kind = hit ? EventKind::Hit : EventKind::Missed;
    event.actor = &attacker == &defender ? Who{} : scene.who(attacker);
    event.target = scene.who(defender);
    event.amount = damage;
    scene.tell(std::move(event));
    wound(scene, defender, damage, Scene::causeOf(attacker));
    return hit;
}

Dice meleeDice(const Scene& scene, const Item& weapon) {
    const ItemKind& kind = scene.pack.items[weapon.kind];
    const Dice ofLook = scene.pack.appearances[scene.state.lore->of(weapon.kind).appearance].damage;
    Dice dice = ofLook.empty() ? kind.damage : ofLook;
    for (const Power& attack : scene.pack.monsters[kind.damageFrom].attacks) {
        if (attack.delivery == Delivery::Blow)
            dice = attack.damage;
    }
    return dice;
}

void engage(Scene& scene, Creature& attacker, Creature& defender) {
    attacker.quietTurns = defender.quietTurns = 0;
    rouse(scene, defender);
}

bool naturalBlows(Scene& scene, const Creature& attacker, Creature& defender, StatBonus bonus) {
    const Powers& attacks = attacksOf(scene.pack, attacker);
    const bool eachHit = scene.rules.blowEffects == BlowEffects::EachHit;
    const auto follow = [&](const Power& blow) {
        if (blow.delivery == Delivery::Blow && !attacker.cancelled)
            scene.schedule(Scene::causeOf(attacker), blow.effects, defender);
    };
    bool anyHit = false;
    for (const Power& blow : attacks) {
        for (int i = 0; blow.delivery == Delivery::Blow && i < blow.times && defender.hp > 0; ++i) {
            const bool hit = getsPast(scene, blow.guard, defender) &&
                             swing(scene, attacker, defender, blow.damage, bonus, {.row = blow.verb.value});
            anyHit = anyHit || hit;
            if (hit && eachHit)
                follow(blow);
        }
    }
    if (anyHit && !eachHit)
        std::ranges::for_each(attacks, follow);
    return anyHit;
}

void constrict(Scene& scene, const Creature& attacker, Creature& defender) {
    const int damage = scene.state.lore->of(attacker.kind).grips;
    if (damage == 0 || defender.hp <= 0)
        return;
    scene.tell(EventKind::Squeezed, defender, 0, damage);
    wound(scene, defender, damage, Scene::causeOf(attacker));
}

std::string nameOfKiller(const Scene& scene, const Cause& cause) {
    const Pack& pack = scene.pack;
    if (cause.trap)
        return withArticle(pack.traps[cause.trap].name);
    if (cause.monster && cause.user != scene.hero.id)
        return withArticle(pack.monsters[cause.monster].name, pack.monsters[cause.monster].naming);
    if (cause.itemKind)
        return withArticle(trueKindName(pack, *scene.state.lore, cause.itemKind));
    return "misadventure";
}

} // namespace

bool getsPast(Scene& scene, const Guard& guard, const Creature& target) {
    return !target.traits.overlaps(guard.unless) && scene.roll.chance(guard.chance, "effect") &&
           !(guard.save && saves(scene, target, scene.pack.saves[guard.save]));
}

StatBonus weaponPlus(const Pack& pack, const Item& item) {
    const auto wields = [&](const Slot& slot) {
        return slot.role == SlotRole::Weapon && suits(pack, slot, item.kind);
    };
    return std::ranges::any_of(pack.slots, wields) ? StatBonus{item.plus, item.damagePlus} : StatBonus{};
}

void melee(Scene& scene, Creature& attacker, Creature& defender) {
    const Pack& pack = scene.pack;
    const bool fooled = defender.pose && !attacker.has(TraitWord::Blind);
    unmask(scene, attacker);
    unmask(scene, defender);
    engage(scene, attacker, defender);
    if (fooled)
        return;
    if (attacker.has(TraitWord::Regenerates) && scene.rules.regenerationTiming == Regeneration::OnAttack &&
        scene.roll.chance(scene.rules.regenerationChance, "regeneration"))
        attacker.hp = capped(attacker.hp + 1);

    const Item* const weapon = equipped(pack, attacker, SlotRole::Weapon);
    const bool armed = weapon != nullptr;
    const StatBonus bonus =
        statBonusOf(pack, attacker) + StatBonus{bonusOf(pack, attacker, TraitWord::Accuracy, 0, armed),
                                                bonusOf(pack, attacker, TraitWord::Might, 0, armed)};
    const bool hit = armed ? swing(scene, attacker, defender, meleeDice(scene, *weapon),
                                   bonus + weaponPlus(pack, *weapon), {})
                           : naturalBlows(scene, attacker, defender, bonus);
    if (attacker.has(TraitWord::Constricts) && !attacker.cancelled)
        constrict(scene, attacker, defender);
    if (hit)
        landHit(scene, attacker, defender);

    // A monster picks its own moments for powers that reach further; the hero's all go with a blow.
    for (const Power& power : attacksOf(pack, attacker)) {
        const bool goesWithBlow =
            attacker.isHero() ? power.delivery != Delivery::Blow : power.delivery == Delivery::Touch;
        if (goesWithBlow && !attacker.cancelled)
            scene.schedule({.cause = Scene::causeOf(attacker),
                            .power = power,
                            .direction = directionOf(defender.at - attacker.at)});
    }
}

bool strike(Scene& scene, Creature& attacker, Creature& defender, Dice dice, StatBonus plus,
            const Item& missile) {
    // A blow from a trap or a potion has nobody's strength behind it.
    if (&attacker == &defender)
        return swing(scene, attacker, defender, dice, plus, {});
    unmask(scene, defender);
    engage(scene, attacker, defender);
    const bool hit =
        swing(scene, attacker, defender, dice, statBonusOf(scene.pack, attacker) + plus, {.item = missile});
    if (hit)
        landHit(scene, attacker, defender);
    return hit;
}

void landHit(Scene& scene, Creature& attacker, const Creature& defender) {
    cureWhere(scene, attacker, [&](const Condition& row, const Affliction&) {
        scene.schedule(Scene::causeOf(attacker), row.onHit, defender);
        return row.endsBy == Ending::Hitting;
    });
}

void unmask(Scene& scene, Creature& monster) {
    if (std::exchange(monster.pose, {}))
        scene.tell(EventKind::Unmasked, monster);
}

void wound(Scene& scene, Creature& victim, int damage, const Cause& cause) {
    if (victim.hp <= 0)
        return;
    victim.hp -= std::min(damage, victim.hp);
    if (victim.hp == 0)
        kill(scene, victim, cause);
}

void kill(Scene& scene, Creature& victim, const Cause& cause, std::string_view how) {
    victim.hp = 0;
    if (victim.isHero()) {
        scene.state.status = Status::Dead;
        scene.state.killer = how.empty() ? nameOfKiller(scene, cause) : std::string(how);
        scene.tell({.kind = EventKind::Died, .target = scene.who(victim), .text = scene.state.killer});
        return;
    }
    Creature* const killer = cause.user == victim.id ? nullptr : scene.creature(cause.user);
    scene.tell({.kind = EventKind::Killed,
                .actor = killer != nullptr ? scene.who(*killer) : Who{},
                .target = scene.who(victim)});
    if (const Creature* const holder = scene.creature(scene.hero.heldBy);
        holder != nullptr && holder->kind == victim.kind)
        breakGrips(scene, scene.hero);
    loosenGrip(scene, victim.kind);
    banish(scene, victim);
    spillBelongings(scene, victim);
    scene.state.accomplished = scene.state.accomplished || isQuarry(scene, victim.kind);
    if (killer == nullptr)
        return;
    scene.schedule(Scene::causeOf(victim), scene.pack.monsters[victim.kind].onDeath, *killer);
    if (killer->isHero())
        gainExperience(scene, *killer, victim.experience);
}

void banish(Scene& scene, Creature& monster) {
    breakGrips(scene, monster);
    monster.gone = true;
}

bool breakGrips(Scene& scene, Creature& creature) {
    bool broken = false;
    const auto release = [&](Creature& held) {
        if (!held.heldBy || (held.heldBy != creature.id && &held != &creature))
            return;
        held.heldBy = {};
        broken = true;
        if (held.hp > 0)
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
    creature.experience = std::max(capped(std::int64_t{creature.experience} + points), 0);
    while (creature.isHero() && creature.level < highestLevel &&
           creature.experience >= experienceFor(scene.rules, creature.level + 1).value_or(largestNumber + 1))
        gainLevel(scene, creature);
}

void growLevel(Scene& scene, Creature& creature) {
    creature.level = std::min(creature.level + 1, highestLevel);
    const std::int64_t gain = scene.roll.dice(scene.rules.levelHitPoints, "hit points", creature.level);
    creature.maxHp = capped(creature.maxHp + gain);
    creature.hp = capped(creature.hp + gain);
}

void gainLevel(Scene& scene, Creature& creature) {
    growLevel(scene, creature);
    scene.tell(EventKind::LevelGained, creature, 0, creature.level);
}

} // namespace yendor
