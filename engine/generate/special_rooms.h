#pragma once

#include "engine/generate/settler.h"
#include "engine/generate/site.h"

/// Shops, zoos, swamps and the like.
namespace yendor {

/// The chance that a special room comes up at a depth, if none before it in the table has.
Ratio specialChanceAt(const SpecialRoom& use, int depth);
/// Null if a level is to have none.
const SpecialRoom* chooseSpecialRoom(const Pack& pack, int depth, Roller& roll);

/// Whether a room with this floor and light could be put to a use.
bool suitsUse(const SpecialRoom& use, Rect floor, bool lit);

/// Puts rooms without stairs to a use, if any will do: marks them, and darkens and floods them.
void buildSpecialRooms(const Pack& pack, Site& site, const SpecialRoom& use, Roller roll);
/// Fills the rooms that are so marked. On a level that is `plundered`, they get only their monsters.
void stockSpecialRooms(Settler& settler, bool plundered);

} // namespace yendor
