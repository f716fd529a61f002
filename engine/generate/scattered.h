#pragma once

#include "engine/generate/site.h"

/// The layout 'scattered'.
namespace yendor {

/// Digs rooms wherever they fit, with their corridors, niches and strongroom, but no stairs. For each of the
/// `uses` that wants a room with one door, one is kept so. Their floors are returned in order, empty where
/// none is kept.
std::vector<Rect> scatterRooms(const Pack& pack, Site& site, int depth,
                               std::span<const SpecialRoom* const> uses, std::span<const Vault> vaults,
                               Roller roll);

} // namespace yendor
