#pragma once

#include "engine/play/command.h"
#include "engine/play/turn/scene.h"

/// Words on the floor.
namespace yendor {

bool hasWardWord(Scene& scene, Point cell);
/// Wears away so many letters of what is written in a cell, if it is in dust.
void wearAway(Scene& scene, Point cell, int letters);
/// The wear of a step or a blow by the hero, and so much more.
void scuff(Scene& scene, int more);
/// The words in the hero's cell; empty if there are none, or it cannot make them out.
std::string legibleWriting(const GameState& state);
void readWriting(Scene& scene);

/// Why an Engrave command cannot be carried out, as a sentence; empty if it can.
std::string whyNoEngraving(const GameState& state, const Command& command);
/// Returns the time that it took.
Ratio engrave(Scene& scene, const Command& command);

} // namespace yendor
