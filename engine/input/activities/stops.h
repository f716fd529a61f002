#pragma once

#include "engine/play/hero_view.h"

/// Why something that goes on by itself has stopped. A cause is a clause, as in "you are hurt", and is
/// empty if there is none.
namespace yendor {

/// Whether the hero has lost hit points. What poison takes is borne down to half health.
bool isWounded(const HeroView& view, int hpBefore);
/// What has befallen the hero, who had so many hit points before the command.
std::string mishapIn(const Outcome& outcome, const HeroView& view, int hpBefore);
/// Anything else in the log that is more than the small change of a walk.
std::string noteworthyIn(const Outcome& outcome, const HeroView& view, bool beenHere);
/// What a run or a count will not step into.
std::string obstructionToward(Direction direction, const HeroView& view);

} // namespace yendor
