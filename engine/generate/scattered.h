#pragma once

#include "engine/generate/site.h"

namespace yendor {

/// Digs rooms wherever they fit, with their corridors, niches and strongroom, but no stairs. If `use` wants a
/// room with one door, one is kept so, and its floor is returned.
Rect scatterRooms(const Pack& pack, Site& site, int depth, const SpecialRoom* use,
                  std::span<const Vault> vaults, Roller roll);

} // namespace yendor
