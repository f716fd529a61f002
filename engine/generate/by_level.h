#pragma once

#include "engine/base/random.h"
#include "engine/content/pack.h"

#include <functional>

/// Monsters drawn by their level.
namespace yendor {

using KindTest = std::function<bool(const Monster&)>;

/// Whether a new level can have a kind on a terrain: only what lives in water is put there.
bool isNativeTo(const Monster& kind, const Terrain& ground);

/// One of the kinds that pass a test and are not reserved; unset if there is none for the depth.
MonsterId drawByLevel(const Pack& pack, int depth, const KindTest& fits, Roller& roll);
/// The weight of each monster in that draw, in the table's order.
std::vector<int> levelWeights(const Pack& pack, int depth, const KindTest& fits);

} // namespace yendor
