// Effects on hit points, food, conditions, stats and levels.
#include "engine/play/combat/bodies.h"
#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/elements.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/deliveries.h"
#include "engine/play/effects/effects.h"
#include "engine/play/hero/meals.h"
#include "engine/play/monsters/minds.h"

namespace yendor {
namespace {

void hurt(const Impact& on, Creature& victim, int points) {
    unmask(on.scene, victim);
    if (points > 0 && victim.has(TraitWord::Invulnerable)) {
        on.scene.tell(EventKind::Unharmed, victim);
    } else if (points > 0 && !on.has(Option::Untold)) {
        // The harm of a place is no bolt.
        const bool ambient = on.cause.terrain || on.cause.realm;
        on.scene.tell({.kind = EventKind::Hurt,
                       .actor = on.user != nullptr ? on.scene.who(*on.user) : Who{},
                       .target = on.scene.who(victim),
                       .row = ambient ? 0 : on.effect.element.value,
                       .amount = points,
                       .text = ambient ? on.scene.pack.elements[on.effect.element].felt : ""});
    }
    wound(on.scene, victim, points, on.cause);
}

/// Takes from current and maximum hit points. Unless it is `deadly`, it kills only by the maximum.
void wither(const Impact& on, int points, bool deadly = false) {
    Creature& target = on.target;
    points = std::clamp(points, 0, target.maxHp);
    const bool dies = points == target.maxHp || (deadly && points >= target.hp);
    target.maxHp -= points;
    target.hp = std::max(target.hp - points, 1);
    if (dies)
        kill(on.scene, target, on.cause);
}

void shiftStat(const Impact& on, StatId id, int points) {
    StatValue& stat = editStat(on.scene.pack, on.target, id);
    const int before =
        std::exchange(stat.value, shifted(on.scene.pack, id, stat.value, points, &on.scene.roll));
    stat.best = std::max(stat.best, stat.value);
    const Stat& row = on.scene.pack.stats[id];
    if (stat.value != before && !row.hidden)
        on.scene.tell(points < 0 ? EventKind::StatLowered : EventKind::StatRaised, on.target, id.value);
    if (const std::int64_t overdrawn = std::int64_t{row.lowest} - before - points;
        overdrawn > 0 && row.overdraft > 0) {
        on.scene.tell(EventKind::LifeDrained, on.target);
        wither(on, capped(overdrawn * row.overdraft), true);
    }
}

/// How far a stat is raised: by the amount, or by a random part of the way to some mark.
int riseOf(const Impact& on, StatId id) {
    const Stat& row = on.scene.pack.stats[id];
    const int value = baseStat(on.scene.pack, on.target, id).value;
    if (!on.has(value >= on.effect.bonus ? Option::Surging : Option::Leaping))
        return on.amountOr(1);
    const int mark =
        value >= on.effect.bonus || row.percentileAbove == 0 ? row.highest : row.percentileAbove + 1;
    return on.scene.roll.between(1, std::max(mark - value, 1), "amount");
}

/// What a burst has at its centre. One who channels its element is not held back by its wounds.
int forceOf(const Impact& on) {
    const Creature* const user = on.user;
    const int element = on.effect.element.value;
    const bool channelled =
        user != nullptr && std::ranges::count(on.effect.terms, Gauge::HitPoints, &Term::gauge) > 0 &&
        hasTrait(on.scene.pack, *user, TraitWord::Channels, element) && on.scene.perceived(*user);
    return channelled ? bonusOf(on.scene.pack, *user, TraitWord::Channels, element) : on.amount();
}

bool sharesSpace(const Impact& on, const Creature& other) {
    const Scene& scene = on.scene;
    const Point here = on.target.at;
    if (on.has(Option::ShortReach) && scene.map().roomAt(here) == nullptr)
        return adjacent(here, other.at);
    if (!inView(scene.pack, scene.map(), here, other.at))
        return false;
    return touches(scene.pack, scene.map(), other.at, scene.regionAt(here)) ||
           touches(scene.pack, scene.map(), here, scene.regionAt(other.at));
}

} // namespace

template <>
bool takeEffect<EffectWord::Damage>(const Impact& on) {
    const Pack& pack = on.scene.pack;
    std::int64_t points = forceOf(on) / (on.cause.spread + 1);
    if (on.onAnother()) {
        const Item* const weapon = equipped(pack, *on.user, SlotRole::Weapon);
        points += on.has(Option::Strength) ? statBonusOf(pack, *on.user).damage : 0;
        points += on.has(Option::WeaponPlus) && weapon != nullptr ? weapon->damagePlus : 0;
        if (on.scene.rules.fightingStopsHealing)
            on.user->quietTurns = on.target.quietTurns = 0;
    }
    points += on.has(Option::PlusArmor) ? std::max(fullArmor(pack, on.target), 0) : 0;
    points +=
        on.effect.element ? bonusOf(pack, on.target, TraitWord::Vulnerable, on.effect.element.value) : 0;
    const int dealt = std::max(capped(points), 0);
    const Exposure exposure =
        on.effect.element ? expose(on.scene, on.target, on.effect.element, dealt) : Exposure{.damage = dealt};
    if (exposure.element != on.effect.element)
        return false;
    hurt(on, on.target, exposure.damage);
    if (exposure.element && on.scene.lives(on.target))
        spoilGear(on.scene, on.target, exposure);
    // A blow has counted its own hit.
    if (on.onAnother() && on.cause.item)
        landHit(on.scene, *on.user, on.target);
    return true;
}

template <>
bool takeEffect<EffectWord::Strike>(const Impact& on) {
    if (on.user == nullptr)
        return false;
    if (on.target.pose && !on.user->has(TraitWord::Blind))
        unmask(on.scene, on.target);
    else
        strike(on.scene, *on.user, on.target, on.effect.amount, {.hit = on.effect.bonus});
    return true;
}

template <>
bool takeEffect<EffectWord::Aim>(const Impact& on) {
    const Dice die = Dice::of(1, on.scene.rules.monsterHitsHero.die);
    return on.scene.roll.dice(die, "aim") <= on.target.level + on.effect.bonus;
}

template <>
bool takeEffect<EffectWord::Sacrifice>(const Impact& on) {
    std::vector<Creature*> victims;
    forEachEnemy(on.scene, on.target, [&](Creature& enemy) {
        if (sharesSpace(on, enemy))
            victims.push_back(&enemy);
    });
    const int before = on.target.hp;
    if (victims.empty() || before < 2)
        return false;
    on.target.hp /= 2;
    on.scene.tell(EventKind::Sacrificed, on.target);
    const int share = (on.has(Option::FullShare) ? before : on.target.hp) / static_cast<int>(victims.size());
    for (Creature* const victim : victims) {
        rouse(on.scene, *victim);
        hurt(on, *victim, share);
    }
    return true;
}

template <>
bool takeEffect<EffectWord::Heal>(const Impact& on) {
    Creature& target = on.target;
    const int points = std::max(on.amount(), 0);
    const int excess = capped(std::int64_t{target.hp} + points) - target.maxHp;
    mendByMagic(target, points);
    if (excess > 0) {
        const int extra = on.has(Option::Generous) && excess > target.level + 1 ? 1 : 0;
        target.hp = target.maxHp = std::max(capped(target.maxHp + 1 + on.effect.bonus + extra), 1);
    }
    on.scene.tell(EventKind::Healed, target);
    return true;
}

template <>
bool takeEffect<EffectWord::Feed>(const Impact& on) {
    gainFood(on.scene, on.target, on.amount());
    return true;
}

template <>
bool takeEffect<EffectWord::Inflict>(const Impact& on) {
    const int amount = on.amountOr(0);
    if (amount <= 0 && on.hasAmount())
        return false;
    const auto condition = on.subject<ConditionId>();
    const bool topsUp = on.effect.bonus > 0 && suffersFrom(on.target, condition);
    inflict(on.scene, on.target, condition, topsUp ? on.effect.bonus : amount, on.cause);
    return true;
}

template <>
bool takeEffect<EffectWord::Cure>(const Impact& on) {
    bool cured = false;
    for (const int condition : on.effect.subjects)
        cured = cure(on.scene, on.target, {condition}) || cured;
    return cured;
}

template <>
bool takeEffect<EffectWord::Drain>(const Impact& on) {
    const auto stat = on.subject<StatId>();
    if (hasTrait(on.scene.pack, on.target, TraitWord::Sustains, stat.value)) {
        on.scene.tell(EventKind::StatSustained, on.target, stat.value);
        return false;
    }
    shiftStat(on, stat, -on.amountOr(1));
    return true;
}

template <>
bool takeEffect<EffectWord::Raise>(const Impact& on) {
    const auto stat = on.subject<StatId>();
    shiftStat(on, stat, riseOf(on, stat));
    return true;
}

template <>
bool takeEffect<EffectWord::Restore>(const Impact& on) {
    const Pack& pack = on.scene.pack;
    bool restored = false;
    for (const int id : on.effect.subjects) {
        const int boosts = on.has(Option::LosingBoosts) ? bonusOf(pack, on.target, TraitWord::Boosts, id) : 0;
        StatValue& stat = editStat(pack, on.target, {id});
        const int full = std::min(shifted(pack, stat.stat, stat.best, -boosts), stat.best);
        if (stat.value < full) {
            stat.value = full;
            restored = true;
            on.scene.tell(EventKind::StatRestored, on.target, id);
        }
    }
    return restored;
}

template <>
bool takeEffect<EffectWord::DrainLevel>(const Impact& on) {
    Creature& target = on.target;
    const bool keeps = on.has(Option::KeepingExperience);
    if (keeps ? target.level <= 1 : target.experience == 0) {
        kill(on.scene, target, on.cause);
        return true;
    }
    if (target.level <= 1) {
        target.experience = 0;
    } else if (--target.level; target.isHero()) {
        const std::optional<int> threshold =
            experienceFor(on.scene.pack, target, target.level + (keeps ? 1 : 0));
        target.experience =
            threshold ? std::min(*threshold + (keeps ? 0 : 1), target.experience) : target.experience;
    }
    on.scene.tell(EventKind::LevelLost, target, 0, target.level);
    wither(on, on.scene.roll.dice(on.scene.rules.levelHitPoints, "hit points", target.level), keeps);
    return true;
}

template <>
bool takeEffect<EffectWord::RaiseLevel>(const Impact& on) {
    if (on.target.isHero()) {
        const std::optional<int> threshold = experienceFor(on.scene.pack, on.target, on.target.level + 1);
        if (!threshold)
            return false;
        on.target.experience = capped(*threshold + 1);
    }
    gainLevel(on.scene, on.target);
    return true;
}

template <>
bool takeEffect<EffectWord::DrainLife>(const Impact& on) {
    on.scene.tell(EventKind::LifeDrained, on.target);
    wither(on, on.amount());
    return true;
}

template <>
bool takeEffect<EffectWord::GainExperience>(const Impact& on) {
    gainExperience(on.scene, on.target, on.amount());
    return true;
}

template <>
bool takeEffect<EffectWord::Slay>(const Impact& on) {
    kill(on.scene, on.target, on.cause);
    return true;
}

template <>
bool takeEffect<EffectWord::Toughen>(const Impact& on) {
    const std::int64_t points = std::max(on.amount(), 0);
    on.target.maxHp = capped(on.target.maxHp + points);
    on.target.hp = capped(on.target.hp + points);
    return points > 0;
}

template <>
bool takeEffect<EffectWord::Shorten>(const Impact& on) {
    const int most = std::max(on.amount(), 1);
    bool cut = false;
    for (Affliction& affliction : on.target.conditions) {
        if (std::ranges::count(on.effect.subjects, affliction.condition.value) > 0 &&
            (affliction.left == 0 || affliction.left > most)) {
            affliction.left = most;
            cut = true;
        }
    }
    return cut;
}

template <>
bool takeEffect<EffectWord::Retch>(const Impact& on) {
    if (!on.target.isHero())
        return false;
    gainFood(on.scene, on.target, -std::exchange(on.scene.state.meal, 0));
    return true;
}

} // namespace yendor
