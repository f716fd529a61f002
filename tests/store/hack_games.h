#pragma once

#include "engine/play/game.h"

#include <functional>

/// Games of Hack, set up at the moments that saves and the inspector must cope with. Each throws Error.
namespace yendor::test {

/// Hack with a hero who outlasts anything but hunger, and bones wherever there can be any.
std::shared_ptr<const Pack> hauntedPack(const std::string& changes = {});

/// A game changed from outside, which must still be sound.
Game altered(const Game& game, const std::function<void(GameState&)>& change);
/// With the hero on the stairs down, and any pets beside them.
Game onStairsDown(const Game& game);
/// So many levels farther down, by the stairs.
Game descended(Game game, int levels = 1);
/// The first game, from a seed on, that starts on a level with a shop.
Game gameWithShop(const std::shared_ptr<const Pack>& pack, int depth, std::uint64_t seed = 1);
/// With the hero inside the shop, having picked up all that lay in one cell.
Game inDebt(const Game& game);
/// One turn from starving.
Game starving(const Game& game);
Game dead(const Game& game);

/// A new item of a named kind.
Item newItem(const Pack& pack, GameState& state, std::string_view kind);
/// Puts one in the hero's pack.
Item& give(const Pack& pack, GameState& state, std::string_view kind);
/// Puts a new one inside a container that the hero carries.
ItemId stash(const Pack& pack, GameState& state, std::string_view kind, ItemId container);
/// Chains the hero to a new ball.
void shackle(const Pack& pack, GameState& state);
/// A monster of a named kind, as near as can be to the hero.
Creature& summon(const Pack& pack, GameState& state, std::string_view kind);
/// A long worm with two segments. Gives its head.
CreatureId summonWorm(const Pack& pack, GameState& state);

} // namespace yendor::test
