#pragma once

#include "engine/world/item.h"

#include <optional>
#include <vector>

/// The part of a game's state that belongs to its town.
namespace yendor {

/// What one building has for sale.
struct ShopShelf {
    BuildingId building;
    std::vector<Item> staples; ///< Samples of what never runs out.
    std::vector<Item> wares;

    bool operator==(const ShopShelf&) const = default;
};

/// The price on a kind of monster's head.
struct Bounty {
    MonsterId quarry;
    int reward = 0;
    bool earned = false; ///< One has been slain, and the reward is waiting.

    explicit operator bool() const { return static_cast<bool>(quarry); }
    bool operator==(const Bounty&) const = default;
};

/// What lasts of a town between visits.
struct TownLife {
    int slept = 0; ///< How far nights at an inn have put the clock ahead of the turn.
    int watch = 0; ///< The day or night that the shelves were filled for. Days are odd, and nights even.
    std::vector<ShopShelf> shelves;
    Bounty bounty;
    std::vector<Point> calledAt; ///< The houses that have answered the door in this watch.
    std::optional<Point> beggar; ///< The door at which the hero is being asked for alms.

    bool operator==(const TownLife&) const = default;
};

} // namespace yendor
