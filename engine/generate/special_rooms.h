#pragma once

#include "engine/generate/settler.h"
#include "engine/generate/site.h"

/// Shops, zoos, swamps and the like.
namespace yendor {

/// The special rooms that a level is to have, in the table's order, where these items are `placed` on its
/// depth.
std::vector<const SpecialRoom*> chooseSpecialRooms(const Pack& pack, int depth,
                                                   std::span<const ItemKindId> placed, Roller& roll);

/// Whether a room with this floor and light could be put to a use.
bool suitsUse(const SpecialRoom& use, Rect floor, bool lit);

/// Puts rooms without stairs to a use, if any will do: marks, darkens, furnishes and floods them. It leaves
/// the floors that are `promised` to other uses.
void buildSpecialRooms(const Pack& pack, Site& site, const SpecialRoom& use, std::span<const Rect> promised,
                       Roller roll);
/// Fills the rooms that are so marked. On a level that is `plundered`, they get only their monsters.
void stockSpecialRooms(Settler& settler, bool plundered);

} // namespace yendor
