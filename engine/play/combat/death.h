#pragma once

#include "engine/play/turn/scene.h"

/// Wounds, deaths, and what the survivors gain by them.
namespace yendor {

/// Takes hit points, and kills at 0 or below it, as the rules say. `how` is as for `kill`.
void wound(Scene& scene, Creature& victim, int damage, const Cause& cause, std::string_view how = {});
/// What a dead monster leaves.
enum class Leavings : std::uint8_t { Body, Statue, Nothing };

/// `how` overrides the cause as the hero's killer. A monster that re-forms only vanishes.
void kill(Scene& scene, Creature& victim, const Cause& cause, std::string_view how = {},
          Leavings leavings = Leavings::Body);
/// Takes a monster off the level, with no reward and nothing left behind.
void banish(Scene& scene, Creature& monster);
/// Breaks any grip that a creature has or is in. False if there was none.
bool breakGrips(Scene& scene, Creature& creature);
/// A kind's grip starts again from nothing.
void loosenGrip(Scene& scene, MonsterId kind);

void gainExperience(Scene& scene, Creature& creature, int points);
/// The next level and its hit points, unannounced. One that is `earned` may roll those twice.
void growLevel(Scene& scene, Creature& creature, bool earned = false);
void gainLevel(Scene& scene, Creature& creature, bool earned = false);

} // namespace yendor
