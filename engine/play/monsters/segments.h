#pragma once

#include "engine/play/turn/scene.h"

/// Monsters that trail a tail. Each segment is a creature that belongs to a head, and never acts.
namespace yendor {

/// The head has stepped out of a cell: its tail follows, or grows. That can add a monster to the level.
void dragTail(Scene& scene, Creature& head, Point vacated);
/// A head that cannot move loses the tip of its tail.
void shrinkTail(Scene& scene, Creature& head);
void shedTail(Scene& scene, const Creature& head);
/// A blow has landed on a segment, and may cut there.
void cutAt(Scene& scene, const Creature& attacker, Creature& segment);

} // namespace yendor
