#pragma once

#include "engine/input/prompt.h"

namespace yendor {

/// An action and the answers gathered for it so far. They are asked for in the classic order: direction,
/// item, then a choice or a line of text.
struct Order {
    Action action = Action::Rest;
    int count = 1;
    Direction direction = Direction::None;
    ItemId item = {};
    std::optional<std::size_t> choice = {};
    std::optional<std::string> text = {};

    void take(PromptKind asked, Answer answer);
};

/// Why the order can go no further, as a sentence; empty if it can. The game makes its own checks: these
/// spare the player a useless prompt, and tell apart the actions that share a command.
std::string obstacleTo(const Order& order, const HeroView& view);

/// What the order still needs; of kind None once it is complete.
Prompt promptFor(const Order& order, const HeroView& view);

/// What a complete order comes to. For a run or a fight, that is the first step.
Response responseTo(const Order& order, const HeroView& view);

} // namespace yendor
