#pragma once

#include "engine/play/hero_view.h"

/// The dangers of the ground and of gates, as far as the hero knows them.
namespace yendor {

/// Whether a terrain drowns or harms whoever enters it, and the hero is not known to be spared.
bool isPerilous(const Terrain& terrain, const HeroView& view);

/// What to ask before a step into such terrain.
std::string warningOf(const Terrain& terrain);

/// What to ask before going through the gate underfoot; empty if there is none, or nothing to fear.
std::string gateWarning(const HeroView& view);

/// What to ask before a step that would cheat a bridge's keeper of a toll that the hero could pay; empty for
/// any other.
std::string tollWarning(Direction direction, const HeroView& view);

} // namespace yendor
