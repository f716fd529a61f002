// Effects that work on doors, traps and shapes, or that ask the hero where to look.
#include "engine/play/hero/wizardry.h"

#include "engine/play/effects/conditions.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/doors.h"
#include "engine/play/monsters/habits.h"
#include "engine/play/trade/shops.h"

namespace yendor {
namespace {

/// The first cell in the direction aimed that stops a walk, or else that is an open door if those count.
Point firstStop(const Impact& on, bool openDoorsToo) {
    Scene& scene = on.scene;
    const auto stops = [&](const Terrain& terrain) {
        return !terrain.walkable || (openDoorsToo && terrain.closes);
    };
    const Point step = stepOf(aimed(scene, on.target, on.cause.heading));
    Point cell = on.target.at + step;
    for (int left = scene.rules.castRange; left > 1 && !stops(scene.terrain(cell)); --left)
        cell = cell + step;
    return cell;
}

bool canHoldTrap(Scene& scene, Point cell) {
    const Terrain& ground = scene.terrain(cell);
    const Level& level = scene.level();
    return ground.walkable && !ground.stairs && !isWatery(ground) && ground.space != Space::Doorway &&
           level.trapAt(cell) == nullptr && thingAt(level.gates, cell) == nullptr && !isInShop(level, cell);
}

TrapKindId trapToSet(const Impact& on) {
    if (!on.effect.subjects.empty())
        return on.subject<TrapKindId>();
    const auto weight = [](const TrapKind& kind) { return kind.standIn ? 0 : kind.chance; };
    const TrapKind* const kind = on.scene.roll.pickWeighted(on.scene.pack.traps, weight, "trap kind");
    return kind != nullptr ? kind->id : TrapKindId{};
}

} // namespace

template <>
bool takeEffect<EffectWord::Scry>(const Impact& on) {
    on.scene.state.question = {.kind = QuestionKind::Scry, .more = std::max(on.amount(), 1)};
    return true;
}

template <>
bool takeEffect<EffectWord::Locate>(const Impact& on) {
    on.scene.state.question = {QuestionKind::Locate};
    return true;
}

template <>
bool takeEffect<EffectWord::Revert>(const Impact& on) {
    Scene& scene = on.scene;
    Creature& target = on.target;
    if (target.isHero() ? !target.kind : !target.trueKind || target.trueKind == target.kind)
        return false;
    const Who before = scene.who(target);
    if (target.isHero()) {
        target.kind = {};
        target.armor = scene.pack.heroes[target.role].armor;
        refresh(scene.pack, target);
    } else {
        reshape(scene, target, target.trueKind);
    }
    scene.tell({.kind = EventKind::Reverted, .actor = before, .target = scene.who(target)});
    return true;
}

template <>
bool takeEffect<EffectWord::Lock>(const Impact& on) {
    Scene& scene = on.scene;
    if (on.cause.down)
        return false;
    const Point cell = firstStop(on, true);
    const Terrain& door = scene.terrain(cell);
    const TerrainId locked = scene.rules.wizardLockTerrain;
    const Level& level = scene.level();
    const bool isDoor = door.closes || (isShutDoor(scene.pack, door) && !door.hides);
    const bool isBlocked =
        scene.creatureAt(cell) != nullptr || level.itemAt(cell) != nullptr || level.trapAt(cell) != nullptr;
    if (!locked || !isDoor || isBlocked || door.id == locked)
        return false;
    alterTerrain(scene, cell, locked);
    scene.tell(EventKind::SpellLocked, on.target);
    return true;
}

template <>
bool takeEffect<EffectWord::Knock>(const Impact& on) {
    Scene& scene = on.scene;
    if (on.cause.down)
        return false;
    const Point cell = firstStop(on, false);
    const bool wasSecret = uncoverWay(scene, cell);
    const Terrain& door = scene.terrain(cell);
    const bool isShut = isShutDoor(scene.pack, door);
    if (isShut)
        alterTerrain(scene, cell, door.opens);
    if (isShut || wasSecret)
        scene.tell(EventKind::Knocked, on.target);
    return isShut || wasSecret;
}

template <>
bool takeEffect<EffectWord::Disarm>(const Impact& on) {
    const int range = on.amount();
    // One that works once is the way into a strongroom, and a pit has no works to take apart.
    const auto isDisarmed = [&](const Trap& trap) {
        return !trap.once && trap.kind != on.scene.rules.pitTrap &&
               stepsBetween(trap.at, on.target.at) <= range;
    };
    std::vector<Trap>& traps = on.scene.level().traps;
    for (const Trap& trap : traps) {
        if (isDisarmed(trap))
            on.scene.tell(EventKind::Disarmed, on.target, trap.kind.value);
    }
    return std::erase_if(traps, isDisarmed) > 0;
}

template <>
bool takeEffect<EffectWord::SetTrap>(const Impact& on) {
    Scene& scene = on.scene;
    const TrapKindId kind = canHoldTrap(scene, on.target.at) ? trapToSet(on) : TrapKindId{};
    if (!scene.pack.traps.contains(kind))
        return false;
    scene.level().traps.push_back({kind, on.target.at, scene.perceived(on.target)});
    scene.tell(EventKind::TrapSet, on.target, kind.value);
    return true;
}

} // namespace yendor
