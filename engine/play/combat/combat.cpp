#include "engine/play/combat/combat.h"

#include "engine/play/combat/bodies.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/elements.h"
#include "engine/play/combat/lessons.h"
#include "engine/play/combat/rolls.h"
#include "engine/play/combat/weapons.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/segments.h"

namespace yendor {
namespace {

/// One blow, before it is rolled.
struct Swing {
    Dice dice;
    StatBonus bonus = {};
    const Power* blow = nullptr;  ///< Set for one of a creature's own.
    const Item* weapon = nullptr; ///< Held, or thrown.
    Art art = Art::Melee;
    bool unawares = false; ///< The defender was asleep as the round began.
};

Might mightOf(Scene& scene, const Creature& attacker, const Creature& defender, const Swing& how) {
    constexpr int levelsPerBackstab = 7;
    Might might;
    if (!scene.pack.kindreds.empty())
        might.slaying = slayingOf(scene.pack, attacker, how.weapon, defender);
    if (how.unawares && attacker.has(TraitWord::Backstabs))
        might.backstab += attacker.level / levelsPerBackstab;
    if (const auto grade = attacker.isHero() && &attacker != &defender
                               ? rollCritical(scene, how.weapon, how.bonus.hit, how.art)
                               : std::nullopt) {
        might.critical = scene.rules.criticalTimes[*grade];
        scene.tell(EventKind::Critical, attacker, 0, static_cast<int>(*grade));
    }
    return might;
}

/// What a roll comes to for a type of blow.
Exposure harmOf(Scene& scene, const BlowKind& kind, const Creature& defender, int roll) {
    std::int64_t damage = kind.wounds ? roll : 0;
    if (kind.softened) {
        const std::int64_t whole = scene.rules.softeningArmor;
        const std::int64_t armor = std::int64_t{scene.rules.armorSign()} *
                                   (fullArmor(scene.pack, defender) - scene.rules.worstArmor);
        damage -= (2 * damage * std::clamp<std::int64_t>(armor, 0, whole) + whole) / (2 * whole);
    }
    return kind.element ? expose(scene, defender, kind.element, capped(damage))
                        : Exposure{.damage = capped(damage)};
}

/// A blow that is only a theft misses whoever has nothing to take.
bool findsNothing(const BlowKind& kind, const Creature& defender) {
    if (kind.wounds || kind.effects.empty())
        return false;
    const Effect& first = kind.effects.front();
    if (first.word == EffectWord::StealGold)
        return defender.gold == 0;
    return first.word == EffectWord::StealItem && std::ranges::all_of(defender.items, [&](const Item& item) {
               return item.slot && first.options.has(Option::FromPack);
           });
}

/// What a type of blow does beyond its damage. Immunity to its element stops all of that.
void followUp(Scene& scene, const Creature& attacker, Creature& defender, const BlowKind& kind,
              const Exposure& harm, int roll) {
    if (kind.element && hasTrait(scene.pack, defender, TraitWord::Immune, kind.element.value)) {
        scene.tell(EventKind::Unharmed, defender, kind.element.value);
        learnWard(scene, attacker, defender, TraitWord::Immune, kind.element.value);
        return;
    }
    spoilGear(scene, defender, harm);
    Cause cause = Scene::causeOf(attacker);
    cause.roll = roll;
    scene.schedule(cause, kind.effects, defender);
}

bool isSure(const Power* blow, const BlowKind* kind) {
    return blow != nullptr && (blow->options.has(Option::Sure) || (kind != nullptr && kind->sure));
}

bool swing(Scene& scene, const Creature& attacker, Creature& defender, const Swing& how) {
    if (defender.images > 0 && strikesImage(scene, attacker, defender))
        return false;
    const BlowKind* const kind =
        how.blow != nullptr && how.blow->kind ? &scene.pack.blows[how.blow->kind] : nullptr;
    const bool sure = isSure(how.blow, kind);
    const bool hit = (kind == nullptr || !findsNothing(*kind, defender)) &&
                     (sure || hits(scene, attacker, defender, how.bonus.hit, how.art, kind));
    const int roll = hit ? damageOf(scene, attacker, defender, how.dice, how.bonus.damage,
                                    mightOf(scene, attacker, defender, how))
                         : 0;
    // A monster that has lost its powers still has its teeth.
    const bool typed = hit && kind != nullptr && !attacker.cancelled;
    Exposure harm = typed ? harmOf(scene, *kind, defender, roll)
                          : Exposure{.damage = kind == nullptr || kind->wounds ? roll : 0};
    const bool tough = hit && defender.traits.overlaps(toughness);
    if (tough)
        harm.damage = damageTaken(scene, defender, how.weapon, harm.damage);
    Event& told = scene.tell(hit ? EventKind::Hit : EventKind::Missed,
                             &attacker == &defender ? Who{} : scene.who(attacker), scene.who(defender));
    told.row = how.blow != nullptr ? how.blow->verb.value : 0;
    told.amount = harm.damage;
    if (how.art == Art::Missiles && how.weapon != nullptr)
        told.item = *how.weapon;
    if (tough)
        explainToughness(scene, defender, how.weapon);
    wound(scene, defender, harm.damage, Scene::causeOf(attacker));
    if (typed && scene.lives(defender))
        followUp(scene, attacker, defender, *kind, harm, roll);
    return hit;
}

void engage(Scene& scene, Creature& attacker, Creature& defender) {
    if (scene.rules.fightingStopsHealing)
        attacker.quietTurns = defender.quietTurns = 0;
    rouse(scene, defender);
}

void touch(Scene& scene, const Creature& toucher, const Creature& touched) {
    if (!touched.cancelled && !toucher.has(TraitWord::Gloved))
        scene.schedule(Scene::causeOf(touched), scene.pack.monsters[touched.kind].onTouch, toucher);
}

/// How many times in a round an attacker makes one of its blows.
int timesOf(Scene& scene, const Creature& attacker, const Creature& defender, const Power& blow) {
    if (blow.delivery != Delivery::Blow)
        return 0;
    if (!attacker.traits.overlaps({TraitWord::Heads, TraitWord::Learns}))
        return blow.times;
    return hasDropped(scene, attacker, defender, blow) ? 0 : blow.times * headsOf(scene.pack, attacker);
}

bool naturalBlows(Scene& scene, const Creature& attacker, Creature& defender, Swing how) {
    const Powers& attacks = attacksOf(scene.pack, attacker);
    const BlowEffects rule = scene.rules.blowEffects;
    const auto follow = [&](const Power& blow) {
        if (blow.delivery == Delivery::Blow && !attacker.cancelled &&
            !hasDropped(scene, attacker, defender, blow))
            scene.schedule(Scene::causeOf(attacker), blow.effects, defender);
    };
    if (attacker.isHero()) {
        const Hero& role = scene.pack.heroes[attacker.role];
        how.bonus = how.bonus + StatBonus{role.unarmedHit, role.unarmedPerLevel.of(attacker.level)};
    }
    int swung = 0;
    bool firstHit = false;
    bool anyHit = false;
    for (const Power& blow : attacks) {
        how.dice = blow.damage;
        how.blow = &blow;
        for (int left = timesOf(scene, attacker, defender, blow);
             left > 0 && scene.lives(defender) && !scene.exhausted(); --left) {
            const bool hit = getsPast(scene, blow.guard, defender) && swing(scene, attacker, defender, how);
            firstHit = swung++ == 0 ? hit : firstHit;
            anyHit = anyHit || hit;
            if (hit && rule == BlowEffects::EachHit)
                follow(blow);
        }
    }
    if (rule == BlowEffects::FirstBlow ? firstHit : anyHit && rule == BlowEffects::OnceARound)
        std::ranges::for_each(attacks, follow);
    // Only a hero's hands count as bare, but for the brawls that are all skin and teeth.
    if (anyHit && attacker.isHero())
        touch(scene, attacker, defender);
    return anyHit;
}

bool weaponBlow(Scene& scene, Creature& attacker, Creature& defender, const Item& weapon, Swing how) {
    const Stroke stroke = meleeStroke(scene, weapon, defender);
    how.dice = stroke.dice;
    how.bonus = how.bonus + stroke.bonus + weaponPlus(scene.pack, weapon);
    how.weapon = &weapon;
    if (!swing(scene, attacker, defender, how))
        return false;
    if (weapon.of)
        scene.schedule(causeOf(attacker, weapon), scene.pack.monsters[weapon.of].onTouch, defender);
    if (const Ratio breaks = scene.pack.items[weapon.kind].breaksInMelee;
        !breaks.never() && !isIndestructible(scene.pack, weapon) &&
        scene.roll.chance(breaks, "weapon breaks"))
        scene.tell(EventKind::Broke, attacker, takeOut(scene, attacker, weapon.id, false));
    return true;
}

/// A weapon can break in the middle of them.
bool weaponBlows(Scene& scene, Creature& attacker, Creature& defender, const Item* weapon, const Swing& how) {
    bool hit = false;
    for (int left = blowsWith(scene.pack, attacker, scene.pack.items[weapon->kind]); weapon != nullptr;) {
        hit = weaponBlow(scene, attacker, defender, *weapon, how) || hit;
        weapon =
            --left > 0 && scene.lives(defender) ? equipped(scene.pack, attacker, SlotRole::Weapon) : nullptr;
    }
    return hit;
}

bool isRepelled(const Pack& pack, const Creature& attacker, const Creature& defender) {
    return defender.has(TraitWord::Repels) && defender.level >= attacker.level &&
           std::ranges::any_of(pack.kindreds, [&](const Kindred& kindred) {
               return hasTrait(pack, defender, TraitWord::Repels, kindred.id.value) &&
                      belongsTo(pack, attacker, kindred);
           });
}

void constrict(Scene& scene, const Creature& attacker, Creature& defender) {
    const int damage = scene.state.lore->of(attacker.kind).grips;
    if (damage == 0 || !scene.lives(defender))
        return;
    scene.tell(EventKind::Squeezed, defender, 0, damage);
    wound(scene, defender, damage, Scene::causeOf(attacker));
}

/// One monster's first blow at another, and nothing else.
bool simpleBlow(Scene& scene, const Creature& attacker, Creature& defender) {
    const Powers& attacks = attacksOf(scene.pack, attacker);
    const auto blow = std::ranges::find(attacks, Delivery::Blow, &Power::delivery);
    const Power plain{.verb = blow != attacks.end() ? blow->verb : VerbId{}};
    if (blow == attacks.end() || blow->damage.highest(attacker.level) <= 0 ||
        attacker.has(TraitWord::Passive) ||
        !swing(scene, attacker, defender, {.dice = blow->damage, .blow = &plain}))
        return false;
    touch(scene, defender, attacker);
    touch(scene, attacker, defender);
    return true;
}

bool dodges(Scene& scene, Creature& defender) {
    if (!defender.has(TraitWord::Dodges) || !defender.active || defender.isHero() || defender.heldBy ||
        defender.traits.overlaps(
            {TraitWord::Helpless, TraitWord::Confused, TraitWord::Blind, TraitWord::Snared}) ||
        !scene.roll.chance(rateOf(scene.pack, defender, TraitWord::Dodges), "dodge"))
        return false;
    const auto isOpen = [&](Point step) {
        return defender.at + step != scene.hero.at && canEnter(scene, defender, defender.at + step) ? 1 : 0;
    };
    const Point* const step = scene.roll.pickWeighted(allSteps, isOpen, "sidestep");
    if (step == nullptr)
        return false;
    scene.tell(EventKind::Dodged, defender);
    relocate(scene, defender, defender.at + *step);
    return true;
}

bool isUnarmed(const Pack& pack, const Creature& creature) {
    return equipped(pack, creature, SlotRole::Weapon) == nullptr &&
           equipped(pack, creature, SlotRole::Armor) == nullptr;
}

/// Whether the attacker has something else for an unarmed defender, in place of blows.
bool spares(const Pack& pack, const Creature& attacker, const Creature& defender) {
    const auto forUnarmed = [](const Power& power) { return power.options.has(Option::IfUnarmed); };
    return std::ranges::any_of(attacksOf(pack, attacker), forUnarmed) && !attacker.cancelled &&
           isUnarmed(pack, defender);
}

/// A monster picks its own moments for powers that reach further; the hero's all go with a blow.
void sendPowers(Scene& scene, const Creature& attacker, const Creature& defender, bool sparing) {
    for (const Power& power : attacksOf(scene.pack, attacker)) {
        const bool goesWithBlow =
            attacker.isHero() ? power.delivery != Delivery::Blow : power.delivery == Delivery::Touch;
        if (goesWithBlow && !attacker.cancelled && (sparing || !power.options.has(Option::IfUnarmed)) &&
            !hasDropped(scene, attacker, defender, power))
            scene.schedule({.cause = Scene::causeOf(attacker),
                            .power = power,
                            .direction = directionOf(defender.at - attacker.at)});
    }
}

bool dealBlows(Scene& scene, Creature& attacker, Creature& defender) {
    const Pack& pack = scene.pack;
    const int edge = attacker.isHero() ? meleeEdge(scene, defender) : 0;
    const bool unawares = !defender.isHero() && !defender.active && !defender.has(TraitWord::Helpless);
    engage(scene, attacker, defender);
    if (attacker.has(TraitWord::Regenerates) && scene.rules.regenerationTiming == Regeneration::OnAttack &&
        scene.roll.chance(scene.rules.regenerationChance, "regeneration"))
        attacker.hp = capped(attacker.hp + 1);

    const Item* const weapon = equipped(pack, attacker, SlotRole::Weapon);
    const bool armed = weapon != nullptr;
    const bool itemsHelp = armed || scene.rules.plusAddsDamage;
    const StatBonus bonus = statBonusOf(pack, attacker) + StatBonus{edge, 0} +
                            StatBonus{bonusOf(pack, attacker, TraitWord::Accuracy, 0, itemsHelp),
                                      bonusOf(pack, attacker, TraitWord::Might, 0, itemsHelp)};
    const Swing how{.bonus = bonus, .unawares = unawares};
    const int before = defender.hp;
    const bool hit = armed ? weaponBlows(scene, attacker, defender, weapon, how)
                           : naturalBlows(scene, attacker, defender, how);
    if (attacker.has(TraitWord::Constricts) && !attacker.cancelled)
        constrict(scene, attacker, defender);
    if (attacker.has(TraitWord::Vampiric))
        leech(scene, attacker, defender, before - defender.hp);
    return hit;
}

/// What a monster does about a blow that has landed on it.
void reactToBlow(Scene& scene, const Creature& attacker, Creature& defender) {
    if (!defender.cancelled)
        scene.schedule(Scene::causeOf(defender), scene.pack.monsters[defender.kind].onStruck, attacker);
    const Rules& rules = scene.rules;
    if (!defender.isHero() && scene.lives(defender) && defender.hp < defender.maxHp / 2 &&
        rules.fearCondition && scene.roll.chance(rules.fleeChance, "flee"))
        inflict(scene, defender, rules.fearCondition, 0, Scene::causeOf(attacker));
}

/// Whether a charm or a blink stops a round before it begins.
bool isThwarted(Scene& scene, const Creature& attacker, Creature& foe) {
    if (attacker.has(TraitWord::Charmed) && attacker.charmer == foe.id) {
        scene.tell(EventKind::Smitten, foe, attacker);
        return true;
    }
    if (!blinksAway(scene, foe))
        return false;
    if (attacker.isHero())
        provoke(scene, foe);
    return true;
}

void brawl(Scene& scene, Creature& one, Creature& other) {
    const bool simple = scene.rules.brawlsAreSimple;
    const auto round = [&](Creature& striker, Creature& struck) {
        const int before = struck.hp;
        const bool hit = simple ? simpleBlow(scene, striker, struck) : dealBlows(scene, striker, struck);
        if (simple && striker.has(TraitWord::Vampiric))
            leech(scene, striker, struck, before - struck.hp);
        rouse(scene, struck);
        if (hit && !simple)
            reactToBlow(scene, striker, struck);
        return hit;
    };
    if (round(one, other) && scene.lives(one) && scene.lives(other) && !other.has(TraitWord::Helpless) &&
        scene.roll.chance(scene.rules.strikeBackChance, "strike back"))
        round(other, one);
}

} // namespace

void melee(Scene& scene, Creature& attacker, Creature& defender) {
    Creature& foe = scene.whole(defender);
    const bool fooled = (foe.pose && !attacker.has(TraitWord::Blind)) || (foe.hidden && attacker.isHero());
    unmask(scene, attacker);
    if (fooled) {
        ambush(scene, foe, attacker);
        engage(scene, attacker, foe);
        return;
    }
    // A blind attacker is not taken in, but has still walked into whatever the disguise was for.
    if (foe.pose)
        ambush(scene, foe, attacker);
    unmask(scene, foe);
    if (isRepelled(scene.pack, attacker, foe)) {
        scene.tell(EventKind::Repelled, attacker, foe);
        return;
    }
    if ((attacker.has(TraitWord::Charmed) || foe.has(TraitWord::Blinks)) && isThwarted(scene, attacker, foe))
        return;
    if (!attacker.isHero() && !foe.isHero()) {
        brawl(scene, attacker, foe);
        return;
    }
    if (dodges(scene, foe))
        return;
    const bool sparing = spares(scene.pack, attacker, foe);
    if (!sparing && dealBlows(scene, attacker, foe)) {
        landHit(scene, attacker, foe, true);
        reactToBlow(scene, attacker, foe);
        if (&foe != &defender && scene.lives(foe))
            cutAt(scene, attacker, defender);
    }
    if (attacker.isHero())
        provoke(scene, foe);
    sendPowers(scene, attacker, defender, sparing);
}

bool strike(Scene& scene, Creature& attacker, Creature& defender, Dice dice, StatBonus plus,
            const Item& missile) {
    // A blow from a trap or a potion has nobody's strength behind it.
    if (&attacker == &defender)
        return swing(scene, attacker, defender, {dice, plus});
    Creature& foe = scene.whole(defender);
    unmask(scene, foe);
    engage(scene, attacker, foe);
    const bool hit = !blinksAway(scene, foe) && swing(scene, attacker, foe,
                                                      {.dice = dice,
                                                       .bonus = statBonusOf(scene.pack, attacker) + plus,
                                                       .weapon = missile.kind ? &missile : nullptr,
                                                       .art = Art::Missiles});
    if (hit)
        landHit(scene, attacker, foe);
    if (attacker.isHero())
        provoke(scene, foe);
    return hit;
}

void landHit(Scene& scene, Creature& attacker, const Creature& defender, bool inMelee) {
    cureWhere(scene, attacker, [&](const Condition& row, const Affliction&) {
        if (row.endsBy == Ending::HittingInMelee && !inMelee)
            return false;
        scene.schedule(Scene::causeOf(attacker), row.onHit, defender);
        return row.endsBy == Ending::Hitting || row.endsBy == Ending::HittingInMelee;
    });
}

void unmask(Scene& scene, Creature& monster) {
    if (std::exchange(monster.pose, {}))
        scene.tell(EventKind::Unmasked, monster);
    if (std::exchange(monster.hidden, false))
        scene.tell(EventKind::Uncovered, monster);
}

void ambush(Scene& scene, Creature& monster, const Creature& victim) {
    if (monster.has(TraitWord::Lurks) && std::exchange(monster.hidden, false))
        scene.tell(EventKind::Ambushed, monster, victim);
    unmask(scene, monster);
    if (!monster.cancelled)
        scene.schedule(Scene::causeOf(monster), scene.pack.monsters[monster.kind].onAmbush, victim);
}

void provoke(Scene& scene, Creature& monster) {
    if (monster.stance != Stance::Peaceful || monster.gone)
        return;
    monster.stance = Stance::Hostile;
    scene.tell(EventKind::Angered, monster);
}

void touchItem(Scene& scene, const Creature& toucher, const Item& item) {
    if (item.of && !toucher.has(TraitWord::Gloved))
        scene.schedule(causeOf(toucher, item), scene.pack.monsters[item.of].onTouch, toucher);
}

void squeeze(Scene& scene, const Creature& holder, Creature& victim) {
    const Monster& kind = scene.pack.monsters[holder.kind];
    scene.tell(EventKind::Squeezed, holder, victim);
    if (victim.swallowed > 0 && kind.fatalHold > 0 && victim.swallowed >= kind.fatalHold) {
        kill(scene, victim, Scene::causeOf(holder));
        return;
    }
    if (victim.swallowed > 0)
        victim.swallowed = capped(victim.swallowed + 1);
    scene.schedule(Scene::causeOf(holder), kind.whileHolding, victim);
}

} // namespace yendor
