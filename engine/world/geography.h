#pragma once

#include "engine/world/state.h"

/// Where one game's realms, gates and placed items are. It all follows from the pack and the seed.
namespace yendor {

/// Null for a depth of the dungeon proper.
const Realm* realmAt(const Pack& pack, std::uint64_t seed, int depth);

/// 0 for a realm that was dealt no depth.
int depthOfRealm(const Pack& pack, std::uint64_t seed, RealmId realm);

/// The deepest depth that there is, realms included; 0 if the dungeon has no bottom.
int farthestDepth(const Pack& pack);

/// The kinds of which one lies on a depth.
std::vector<ItemKindId> itemsPlacedOn(const Pack& pack, std::uint64_t seed, int depth);

/// The depth at one end of a gate that the hero can use.
int depthOfEnd(std::uint64_t seed, const Gate& gate, bool onward);

/// The gates that are built on a depth, with no places yet. Those that lead back come first.
std::vector<GateEnd> gateEndsOn(const Pack& pack, std::uint64_t seed, int depth);

/// Where a gate takes one traveller.
struct Crossing {
    int depth = 0;
    GateEnd end; ///< The one that it comes out of, with no place.
};

/// Every end of every gate that is built.
std::vector<Crossing> allGateEnds(const Pack& pack, std::uint64_t seed);

/// Everywhere that one end of a gate on a depth can take a traveller; nowhere if it is dead to that one.
std::vector<Crossing> crossingsFrom(const Pack& pack, std::uint64_t seed, const Creature& traveller,
                                    int depth, const GateEnd& end);

/// "depth 5", "the town" or "the Plane of Fire".
std::string placeName(const Pack& pack, std::uint64_t seed, int depth);

/// "on depth 5", "in the town" or "in the Plane of Fire".
std::string inPlace(const Pack& pack, std::uint64_t seed, int depth);

} // namespace yendor
