#pragma once

#include "engine/play/turn/scene.h"

/// Arms for a hero who is set down deep in the dungeon, without having earned any on the way.
namespace yendor {

struct OutfitPiece {
    SlotId slot;
    ItemSpec item;
};
using Outfit = std::vector<OutfitPiece>;

/// For each slot of armour, and for the weapon if the role starts with one: the best kind with no traits that
/// is found at random by a depth, with a plus for each ten depths. Nothing for depth 0.
Outfit outfitFor(const Pack& pack, const Hero& role, int depth);

/// Puts each piece on the scene's hero. Whatever was in its slot is gone.
void dress(Scene& scene, const Outfit& outfit);

} // namespace yendor
