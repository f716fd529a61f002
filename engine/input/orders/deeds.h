#pragma once

#include "engine/input/orders/order.h"

/// What can be done with a thing or at a place, for menus. Each list holds only what the pack offers and
/// would not be refused outright, the most natural first.
namespace yendor {

struct Deed {
    std::string label;
    Order order;
    std::string whyNot = {}; ///< It is listed only to say this.
};

std::vector<Deed> deedsWith(ItemId item, const HeroView& view);
/// The same, for the player to choose from. Each has its action's key if that can be typed and is free.
Prompt deedPrompt(ItemId item, const HeroView& view);

std::vector<Deed> deedsAt(Point cell, const HeroView& view);
/// What a plain click on a cell asks for.
Order orderAt(Point cell, const HeroView& view);

/// Gathers such a list.
class DeedList {
public:
    explicit DeedList(const HeroView& view) : view_(&view), keymap_(keymapOf(view)) {}

    /// Does nothing unless the order could begin, and the game would accept `command`.
    void add(std::string label, Order order, const std::optional<Command>& command = std::nullopt);
    void bar(std::string label, Order order, std::string whyNot);
    std::vector<Deed> take() { return std::move(deeds_); }

private:
    const HeroView* view_;
    Keymap keymap_;
    std::vector<Deed> deeds_;
};

} // namespace yendor
