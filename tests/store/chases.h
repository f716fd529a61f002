#pragma once

#include "engine/play/game.h"

/// The Crown of Yendor's chase, at its height. Each throws Error.
namespace yendor::test {

/// A game in which the hero has been to every level and harmed nothing, has fetched the crown, and has come
/// back to a depth of the dungeon with everything alive behind it. Nothing there can hurt or move the hero.
Game fullChase(std::uint64_t seed, int depth);

/// A step at random, or whatever else the hero has to do first.
Command anyStep(const Game& game, Random& random);

} // namespace yendor::test
