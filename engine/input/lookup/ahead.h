#pragma once

#include "engine/play/hero_view.h"

/// What the hero can tell of a step before taking it.
namespace yendor {

/// Whether nothing known bars it. A blind hero has to try a cell to learn what it is.
bool mayBeOpen(Direction direction, const HeroView& view);
/// Whether a peaceful monster of a kind changes places with a hero who steps at it, and is not struck.
bool changesPlaces(const Monster& kind);

/// The monster that a step in this direction would attack, as far as the hero can tell.
CreatureId foeToward(Direction direction, const HeroView& view);
/// The tame, peaceful or good monster that a step would attack.
std::optional<Thing> friendToward(Direction direction, const HeroView& view);
/// The known water, fire or the like that a step would put the hero in; null if there is none.
const Terrain* perilToward(Direction direction, const HeroView& view);
/// Either of those as a sentence, for a run or a count that they stop; empty if there is neither.
std::string whatBlocks(Direction direction, const HeroView& view);
/// Whether a step would push something.
bool bulkToward(Direction direction, const HeroView& view);
/// Whether a step would attack a known monster, spring a known trap, enter such a peril or knock at a
/// house, which takes a key of its own.
bool stepIsRash(Direction direction, const HeroView& view);

} // namespace yendor
