// Effects on where a creature is, what it is, and whether it is there at all.
#include "engine/play/combat.h"
#include "engine/play/conditions.h"
#include "engine/play/course.h"
#include "engine/play/effects.h"
#include "engine/play/minds.h"
#include "engine/play/movement.h"

namespace yendor {
namespace {

bool isVacant(Scene& scene, Point cell) {
    return scene.terrain(cell).walkable && scene.creatureAt(cell) == nullptr;
}

MonsterId anyLivingKind(Scene& scene) {
    const auto living = [&](const Monster& kind) { return scene.state.lore->of(kind.id).extinct ? 0 : 1; };
    const Monster* const kind = scene.roll.pickWeighted(scene.pack.monsters, living, "monster kind");
    return kind != nullptr ? kind->id : MonsterId{};
}

/// The same individual, as a fresh monster of another kind.
void remake(const Impact& on, MonsterId kind) {
    Creature& old = on.target;
    Creature fresh = on.scene.spawn.monster(kind, on.scene.level().depth, old.at);
    fresh.id = old.id;
    fresh.active = fresh.active || old.active;
    fresh.heldBy = old.heldBy;
    if (on.has(Option::KeepsItems)) {
        fresh.items = std::move(old.items);
        fresh.gold = old.gold;
    }
    old = std::move(fresh);
}

} // namespace

void extinguish(Scene& scene, MonsterId kind) {
    scene.state.lore.edit().edit(kind).extinct = true;
    scene.tell(EventKind::Extinguished, scene.hero, kind.value);
    scene.state.accomplished = scene.state.accomplished || isQuarry(scene, kind);
    for (Creature& monster : scene.level().monsters) {
        if (monster.kind == kind && !monster.gone)
            banish(scene, monster);
    }
}

namespace effect {

bool teleport(const Impact& on) {
    return yendor::teleport(on.scene, on.target);
}

bool pull(const Impact& on) {
    const Point beside = on.cause.origin + stepAlong(on.target.at - on.cause.origin);
    if (!isVacant(on.scene, beside))
        return false;
    relocate(on.scene, on.target, beside);
    on.scene.tell(EventKind::Pulled, on.target);
    return true;
}

bool fall(const Impact& on) {
    if (on.target.has(TraitWord::Levitates))
        return false;
    if (!isOpenBelow(on.scene) || (!on.target.isHero() && isQuarry(on.scene, on.target.kind))) {
        on.scene.tell(EventKind::FloorHeld, on.target);
        return false;
    }
    on.scene.tell(EventKind::Fell, on.target);
    if (on.target.isHero())
        goToDepth(on.scene, on.scene.level().depth + 1);
    else
        banish(on.scene, on.target);
    return true;
}

bool vanish(const Impact& on) {
    if (on.user == nullptr)
        return false;
    if (on.user->isHero() || isQuarry(on.scene, on.user->kind))
        return yendor::teleport(on.scene, *on.user);
    on.scene.tell(EventKind::Vanished, *on.user);
    banish(on.scene, *on.user);
    return true;
}

bool grip(const Impact& on) {
    if (!on.onAnother())
        return false;
    if (!std::exchange(on.target.heldBy, on.user->id))
        on.scene.tell(
            {.kind = EventKind::Gripped, .actor = on.scene.who(*on.user), .target = on.scene.who(on.target)});
    int& grips = on.scene.state.lore.edit().edit(on.user->kind).grips;
    grips = capped(grips + 1);
    return true;
}

bool release(const Impact& on) {
    return breakGrips(on.scene, on.target);
}

bool wake(const Impact& on) {
    rouse(on.scene, on.target);
    return true;
}

bool summon(const Impact& on) {
    Scene& scene = on.scene;
    Level& level = scene.level();
    const Point centre = on.target.at;
    const auto open = [&](Point step) {
        return isVacant(scene, centre + step) && !scaresMonsters(scene, centre + step) ? 1 : 0;
    };
    const Point* const step = scene.roll.pickWeighted(allSteps, open, "place");
    const MonsterId kind =
        on.effect.subjects.empty() ? scene.spawn.randomKind(level.depth, false) : on.subject<MonsterId>();
    if (step == nullptr || !kind || scene.state.lore->of(kind).extinct ||
        level.monsters.size() >= mostMonsters)
        return false;
    scene.tell(EventKind::Summoned,
               level.monsters.emplace_back(scene.spawn.monster(kind, level.depth, centre + *step)));
    return true;
}

bool polymorph(const Impact& on) {
    Scene& scene = on.scene;
    Creature& target = on.target;
    const MonsterId kind = on.effect.subjects.empty() ? anyLivingKind(scene) : on.subject<MonsterId>();
    if (!kind || (!target.isHero() && isQuarry(scene, target.kind)))
        return false;
    const Who before = scene.who(target);
    if (target.isHero()) {
        target.kind = kind;
        target.armor = scene.pack.monsters[kind].armor;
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

bool cancel(const Impact& on) {
    Creature& target = on.target;
    target.cancelled = true;
    cureWhere(on.scene, target, [](const Condition& row, const Affliction&) {
        return contains(row.traits, TraitWord::Invisible);
    });
    refresh(on.scene.pack, target);
    unmask(on.scene, target);
    on.scene.tell(EventKind::Cancelled, target);
    return true;
}

bool genocide(const Impact& on) {
    if (on.target.isHero())
        on.scene.state.question = {QuestionKind::Genocide};
    else
        extinguish(on.scene, on.target.kind);
    return true;
}

} // namespace effect
} // namespace yendor
