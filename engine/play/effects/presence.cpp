// Effects on where a creature is, what it is, and whether it is there at all.
#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/digging.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/habits.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/pets.h"
#include "engine/play/monsters/segments.h"
#include "engine/play/monsters/vitality.h"
#include "engine/play/travel/course.h"
#include "engine/play/travel/kept_levels.h"
#include "engine/play/turn/upkeep.h"

namespace yendor {
namespace {

/// The same individual, as a fresh monster of another kind.
void remake(const Impact& on, MonsterId kind) {
    Creature& old = on.target;
    Creature fresh = on.scene.spawn.monster(kind, on.scene.level().depth, old.at);
    fresh.id = old.id;
    fresh.active = fresh.active || old.active;
    fresh.heldBy = old.heldBy;
    fresh.stance = old.stance;
    fresh.food = old.food;
    fresh.name = old.name;
    shedTail(on.scene, old);
    if (on.scene.hero.swallowed > 0)
        breakGrips(on.scene, old);
    if (on.has(Option::KeepsItems)) {
        fresh.items = std::move(old.items);
        fresh.gold = old.gold;
    } else {
        relinquish(on.scene, old);
    }
    old = std::move(fresh);
}

bool summonOne(const Impact& on, Point centre) {
    Scene& scene = on.scene;
    const int depth = scene.level().depth;
    const auto open = [&](Point step) {
        return isLandingPlace(scene, centre + step) && !scaresMonsters(scene, centre + step) ? 1 : 0;
    };
    const Point* const step = scene.roll.pickWeighted(allSteps, open, "place");
    const MonsterId kind =
        on.effect.subjects.empty() ? scene.spawn.randomKind(depth, false) : on.subject<MonsterId>();
    // A crowd spills beyond the first ring.
    const std::optional<Point> cell = step != nullptr   ? centre + *step
                                      : !on.hasAmount() ? std::nullopt
                                                        : landingNear(scene, centre);
    if (!cell || !kind || scene.state.lore->of(kind).extinct || !makeRoom(scene))
        return false;
    Creature& summoned = bringIn(scene, kind, *cell);
    scene.tell(EventKind::Summoned, summoned);
    if (on.has(Option::Friendly) && on.cause.user == scene.hero.id)
        tame(scene, summoned);
    else if (on.effect.subjects.empty())
        bringGroup(scene, kind, *cell);
    return true;
}

/// Whether the target is a monster that cannot be changed, which the hero is shown.
bool abides(const Impact& on) {
    if (!isAbiding(on.scene, on.target))
        return false;
    on.scene.tell(EventKind::Unharmed, on.target);
    return true;
}

Direction headingOf(const Impact& on) {
    return on.cause.heading != Direction::None ? on.cause.heading
                                               : on.scene.roll.pick(allDirections, "direction");
}

} // namespace

void extinguish(Scene& scene, MonsterId kind) {
    if (scene.rules.genocideIsLocal) {
        for (Creature& monster : scene.level().monsters) {
            if (monster.kind == kind && !monster.gone && !isAbiding(scene, monster)) {
                scene.tell(EventKind::Vanished, monster);
                banish(scene, monster);
            }
        }
        return;
    }
    scene.state.lore.edit().edit(kind).extinct = true;
    scene.tell(EventKind::Extinguished, scene.hero, kind.value);
    scene.state.accomplished = scene.state.accomplished || isQuarry(scene, kind);
    for (Creature& monster : scene.level().monsters) {
        if (monster.kind == kind && !monster.gone)
            banish(scene, monster);
    }
}

bool summonKind(Scene& scene, MonsterId kind, Point centre, int count) {
    // Where crowds thin, there is always room for one more.
    count = std::min(count, scene.rules.mostMonsters);
    int summoned = 0;
    for (; summoned < count && !scene.state.lore->of(kind).extinct; ++summoned) {
        const std::optional<Point> cell = landingNear(scene, centre);
        if (!cell || !makeRoom(scene))
            break;
        scene.tell(EventKind::Summoned, bringIn(scene, kind, *cell));
    }
    return summoned > 0;
}

bool sendToDepth(Scene& scene, int depth) {
    depth = std::clamp(depth, scene.rules.topDepth(),
                       scene.rules.lastDepth > 0 ? scene.rules.lastDepth : deepestDepth);
    if (depth == scene.level().depth || scene.level().goal != Goal::None || scene.level().realm)
        return false;
    goToDepth(scene, depth, false);
    return true;
}

template <>
bool takeEffect<EffectWord::Teleport>(const Impact& on) {
    if (on.hasAmount())
        return teleportNear(on.scene, on.target, on.amount());
    if (!on.target.isHero() || !on.target.has(TraitWord::ControlsTeleport) ||
        on.target.has(TraitWord::Helpless))
        return teleport(on.scene, on.target);
    on.scene.state.question = {QuestionKind::Place};
    return true;
}

template <>
bool takeEffect<EffectWord::Pull>(const Impact& on) {
    std::optional<Point> beside = on.cause.origin + stepAlong(on.target.at - on.cause.origin);
    if (!isLandingPlace(on.scene, *beside))
        beside = on.has(Option::AnySide) && *beside != on.target.at ? landingNear(on.scene, on.cause.origin)
                                                                    : std::nullopt;
    if (!beside)
        return false;
    relocate(on.scene, on.target, *beside);
    on.scene.tell(EventKind::Pulled, on.target);
    return true;
}

template <>
bool takeEffect<EffectWord::Fall>(const Impact& on) {
    if (on.target.has(TraitWord::Levitates))
        return false;
    if (!isOpenBelow(on.scene) || (!on.target.isHero() && isAbiding(on.scene, on.target))) {
        on.scene.tell(EventKind::FloorHeld, on.target);
        return false;
    }
    on.scene.tell(EventKind::Fell, on.target);
    if (!on.target.isHero()) {
        dropBelow(on.scene, on.target);
        return true;
    }
    int depth = on.scene.level().depth + 1;
    while (depth < deepestDepth && !isBottom(on.scene.rules, depth) &&
           on.scene.roll.chance(Ratio::percent(on.effect.bonus), "fall farther"))
        ++depth;
    goToDepth(on.scene, depth, false);
    return true;
}

template <>
bool takeEffect<EffectWord::Vanish>(const Impact& on) {
    if (on.user == nullptr)
        return false;
    if (on.user->isHero() || isAbiding(on.scene, *on.user))
        return teleport(on.scene, *on.user);
    on.scene.tell(EventKind::Vanished, *on.user);
    banish(on.scene, *on.user);
    return true;
}

template <>
bool takeEffect<EffectWord::Grip>(const Impact& on) {
    if (!on.onAnother())
        return false;
    const bool single = on.scene.rules.gripsAreSingle;
    if (on.target.swallowed > 0 || (single && (on.target.heldBy || !adjacent(on.user->at, on.target.at))))
        return false;
    if (!std::exchange(on.target.heldBy, on.user->id))
        on.scene.tell(EventKind::Gripped, *on.user, on.target);
    if (single)
        return true;
    int& grips = on.scene.state.lore.edit().edit(on.user->kind).grips;
    grips = capped(grips + 1);
    return true;
}

template <>
bool takeEffect<EffectWord::Release>(const Impact& on) {
    return breakGrips(on.scene, on.target);
}

template <>
bool takeEffect<EffectWord::Wake>(const Impact& on) {
    rouse(on.scene, on.target);
    return true;
}

template <>
bool takeEffect<EffectWord::Summon>(const Impact& on) {
    // Adding a monster can move the others, so the target and the user are not looked at after the first.
    const Point centre = on.target.at;
    int left = on.amountOr(1);
    const int wanted = left;
    while (left > 0 && summonOne(on, centre))
        --left;
    return left < wanted;
}

template <>
bool takeEffect<EffectWord::Polymorph>(const Impact& on) {
    Scene& scene = on.scene;
    Creature& target = on.target;
    const MonsterId kind = on.effect.subjects.empty() ? anyLivingKind(scene) : on.subject<MonsterId>();
    if (!kind || (!target.isHero() && abides(on)))
        return false;
    const Who before = scene.who(target);
    if (target.isHero()) {
        target.kind = kind;
        target.armor = scene.pack.monsters[kind].armor;
    } else if (on.has(Option::KeepsWounds)) {
        target.trueKind =
            contains(scene.pack.monsters[kind].traits, TraitWord::Shapeshifts) ? kind : target.trueKind;
        reshape(scene, target, kind);
    } else {
        remake(on, kind);
    }
    refresh(scene.pack, target);
    if (kind != before.kind)
        scene.tell({.kind = EventKind::Transformed,
                    .actor = before,
                    .target = scene.who(target),
                    .row = kind.value});
    return kind != before.kind;
}

template <>
bool takeEffect<EffectWord::Cancel>(const Impact& on) {
    Creature& target = on.target;
    if (target.has(TraitWord::Reforms)) {
        on.scene.tell(EventKind::Unharmed, target);
        return false;
    }
    target.cancelled = true;
    cureWhere(on.scene, target, [](const Condition& row, const Affliction&) {
        return contains(row.traits, TraitWord::Invisible);
    });
    refresh(on.scene.pack, target);
    unmask(on.scene, target);
    on.scene.tell(EventKind::Cancelled, target);
    return true;
}

template <>
bool takeEffect<EffectWord::Genocide>(const Impact& on) {
    const int instead = on.has(Option::Reversed) ? std::max(on.amountOr(1), 1) : 0;
    if (on.target.isHero()) {
        on.scene.state.question = {
            .kind = QuestionKind::Genocide, .more = instead, .bySymbol = on.has(Option::BySymbol)};
        return true;
    }
    if (on.target.traits.overlaps({TraitWord::Eternal, TraitWord::WinsGame, TraitWord::Reforms}))
        return true;
    if (instead > 0)
        return summonKind(on.scene, on.target.kind, on.target.at, instead);
    extinguish(on.scene, on.target.kind);
    return true;
}

template <>
bool takeEffect<EffectWord::Engulf>(const Impact& on) {
    if (!on.onAnother() || !on.target.isHero() || on.target.swallowed > 0 ||
        !adjacent(on.user->at, on.target.at))
        return false;
    on.scene.tell(EventKind::Engulfed, *on.user, on.target);
    on.target.heldBy = on.user->id;
    on.target.swallowed = 1;
    on.user->active = true;
    on.user->struck = on.scene.rules.oneAttackATurn;
    cureTrait(on.scene, on.target, TraitWord::Snared);
    return true;
}

template <>
bool takeEffect<EffectWord::Aggravate>(const Impact& on) {
    for (Creature& monster : on.scene.level().monsters) {
        if (monster.gone || monster.partOf)
            continue;
        cureTrait(on.scene, monster, TraitWord::Helpless);
        rouse(on.scene, monster);
    }
    return true;
}

template <>
bool takeEffect<EffectWord::ChangeDepth>(const Impact& on) {
    if (!on.target.isHero())
        return teleport(on.scene, on.target);
    const int depth = on.amount();
    if (!on.target.has(TraitWord::ControlsTeleport))
        return sendToDepth(on.scene, depth);
    on.scene.state.question = {.kind = QuestionKind::Depth, .more = std::max(depth, 1)};
    return true;
}

template <>
bool takeEffect<EffectWord::Tame>(const Impact& on) {
    return !(on.target.has(TraitWord::Reforms) && abides(on)) && !on.target.has(TraitWord::Resolute) &&
           tame(on.scene, on.target);
}

template <>
bool takeEffect<EffectWord::Call>(const Impact& on) {
    if (on.target.stance == Stance::Tame)
        callToHeel(on.scene, on.target);
    return on.target.stance == Stance::Tame;
}

template <>
bool takeEffect<EffectWord::Recall>(const Impact& on) {
    if (!on.target.has(TraitWord::Adept) && on.target.level < on.effect.bonus)
        return false;
    bool any = false;
    for (Creature& pet : on.scene.level().monsters) {
        if (pet.gone || pet.stance != Stance::Tame || adjacent(pet.at, on.target.at))
            continue;
        if (const std::optional<Point> cell = landingNear(on.scene, on.target.at)) {
            relocate(on.scene, pet, *cell);
            on.scene.tell(EventKind::Pulled, pet);
            any = true;
        }
    }
    return any;
}

template <>
bool takeEffect<EffectWord::Dig>(const Impact& on) {
    Scene& scene = on.scene;
    if (Creature* const gullet = scene.engulferOf(on.target)) {
        gullet->hp = 1;
        scene.tell(EventKind::Dug, on.target);
        return breakGrips(scene, on.target);
    }
    if (on.cause.down)
        return digHole(scene, on.target);
    const Direction heading = headingOf(on);
    const bool gaveWay = tunnel(scene, on.target.at, heading, on.amount());
    if (gaveWay)
        scene.tell(EventKind::Dug, on.target);
    return gaveWay;
}

template <>
bool takeEffect<EffectWord::Hew>(const Impact& on) {
    Cause aimed = on.cause;
    aimed.heading = aimed.down ? Direction::None : headingOf(on);
    return on.target.isHero() && beginHewing(on.scene, aimed);
}

} // namespace yendor
