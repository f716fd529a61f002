#pragma once

#include "engine/generate/site.h"

/// What is added to a level that has its rooms and stairs. site.cpp runs these in this order.
namespace yendor {

/// With the rules' chance, runs a river from one edge of a level of scattered rooms to the other. It spares
/// vaults, special rooms, doors and stairs, and every way that it cuts gets a bridge.
void cutBridgedRiver(const Pack& pack, Site& site, int depth, std::span<const Vault> vaults, Roller& roll);

/// Where the rules have door_kinds, makes each door of scattered rooms one of them, and shows each secret
/// door that is the only way to more than a dead end.
void fitDoors(const Pack& pack, Site& site, std::span<const Vault> vaults, Roller& roll);

/// Covers patches of ordinary rooms' floor with the growths of a depth.
void sowGrowths(const Pack& pack, Map& map, int depth, Roller& roll);

} // namespace yendor
