#pragma once

#include "engine/world/state.h"

#include <functional>
#include <string>

/// A game's state as self-describing bytes (CBOR, with named fields, leaving out those at their default).
///
/// A state is a tree of *parts*: the root, the level, its map, its memory, the lore. A part names its
/// children by digest, and its own digest is the XXH3 of its bytes. So a store keyed by digest writes only
/// what changed, and checkpoints share what did not.
namespace yendor {

using Digest = std::uint64_t;

/// Sixteen hex digits.
std::string digestText(Digest digest);

/// The digest of the root part. Costs only what changed since the last call on this state or a copy.
Digest digestOf(const GameState& state);

/// Gives a part's bytes; only valid during the visit.
using PartEncoder = std::function<std::string()>;

/// Visits every part, children first, and returns the root's digest. Call the encoder only for parts you
/// lack.
Digest forEachPart(const GameState& state, const std::function<void(Digest, const PartEncoder&)>& visit);

/// The same in two halves, for a store that sets the kept levels apart because they seldom change.
Digest forEachPartInPlay(const GameState& state,
                         const std::function<void(Digest, const PartEncoder&)>& visit);
void forEachKeptPart(const GameState& state, const std::function<void(Digest, const PartEncoder&)>& visit);
/// Stands for all the kept levels; 0 if there are none.
Digest keptDigestOf(const GameState& state);

/// Rebuilds a state from its root. `fetch` gives a part's bytes, or throws Error.
/// Throws Error if a part does not match its digest or the state is not sound.
GameState readState(const Pack& pack, Digest root, const std::function<std::string(Digest)>& fetch);

} // namespace yendor
