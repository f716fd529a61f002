#pragma once

#include "engine/input/prompt.h"

namespace yendor {

/// An action and the answers gathered for it so far. They are asked for in the classic order: direction and
/// item, in the order that the rules give; then whatever else it takes; last of all, consent to a danger.
struct Order {
    Action action = Action::Rest;
    int count = 1;
    Direction direction = Direction::None;
    ItemId item = {};
    std::optional<std::size_t> choice = {};
    std::optional<std::string> text = {};
    bool down = false;
    bool withoutItem = false;    ///< Bare hands, a finger or gold stands in for the item.
    int amount = 0;              ///< How much of the item; 0 for all.
    std::size_t mealsPassed = 0; ///< How many things to eat on the floor have been turned down.
    ItemId other = {};
    std::optional<Point> at = {};
    std::vector<ItemId> picked = {}; ///< An unset one is the gold.
    bool consented = false;
    std::string warning = {}; ///< Of a danger that shows only once the order is complete.

    bool hasItem() const { return item || withoutItem; }
    bool hasDirection() const { return direction != Direction::None || down; }
    void take(PromptKind asked, Answer answer);
};

/// Why the order can go no further, as a sentence; empty if it can. The game makes its own checks: these
/// spare the player a useless prompt, and tell apart the actions that share a command.
std::string obstacleTo(const Order& order, const HeroView& view);

/// What the order still needs; of kind None once it is complete.
Prompt promptFor(const Order& order, const HeroView& view);

/// What a complete order comes to. For a run, a fight or a batch, that is the first step.
Response responseTo(const Order& order, const HeroView& view);

/// A command for each thing that the order has picked.
std::vector<Command> batchFor(const Order& order, const HeroView& view);

} // namespace yendor
