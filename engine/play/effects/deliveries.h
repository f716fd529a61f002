#pragma once

#include "engine/play/turn/scene.h"

/// How a power finds its targets.
namespace yendor {

/// In cells.
int rangeOf(const Power& power);

/// Whether using these powers needs a direction; with `down`, whether that can be down.
bool needsDirection(const Powers& powers, bool down = false);

/// Where something sent in a line stops: at a creature, in the wall that it meets, or at the end of its
/// range.
struct Flight {
    Point end;
    Creature* target = nullptr;
    Point last = {}; ///< The last open cell on the way.
};
Flight fly(Scene& scene, Point from, Direction direction, const Power& power);

/// Whether a gaze can reach a target: eye to eye, close by or across a lit room.
bool meetsGaze(const Scene& scene, const Creature& gazer, const Creature& target, const Power& gaze);

/// Calls `visit(Creature&)` for each creature that is against this one.
template <typename Visit>
void forEachEnemy(Scene& scene, const Creature& creature, const Visit& visit) {
    if (!creature.isHero()) {
        visit(scene.hero);
        return;
    }
    for (Creature& monster : scene.level().monsters) {
        if (!monster.gone && !monster.partOf)
            visit(monster);
    }
}

/// Schedules a power's effects on each creature that it reaches. An aimed one with no direction goes
/// anywhere.
void deliver(Scene& scene, const Task& task);

} // namespace yendor
