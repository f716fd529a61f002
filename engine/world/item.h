#pragma once

#include "engine/base/grid.h"
#include "engine/content/ids.h"

#include <string>

/// An object in a game, as opposed to its kind in the pack.
namespace yendor {

using ItemId = Id<struct Item>;

inline constexpr int mostLetters = 52;

/// One object, or one stack of them.
struct Item {
    ItemId id;
    ItemKindId kind;
    int count = 1;
    int plus = 0; ///< To hit, to armour, or to a trait's bonus. More is always better.
    int damagePlus = 0;
    int charges = 0;
    ItemId bundle;  ///< Pieces of one bundle of missiles merge; others do not.
    Point at;       ///< While it lies on the floor.
    SlotId slot;    ///< While it is in use.
    int letter = 0; ///< While the hero carries it: 0 is `a`. The items of one line share it.
    bool cursed = false;
    bool curseKnown = false;
    bool known = false; ///< Its own pluses and charges, as opposed to its kind.
    bool rustproof = false;
    bool handled = false; ///< It has been picked up before.
    std::string label;
    MonsterId of = {};   ///< Whose corpse it is.
    int born = 0;        ///< The turn on which that died; inside a container, its age instead.
    int load = 0;        ///< Weight beyond its kind's: a container's contents, or a heavier ball.
    ItemId inside = {};  ///< The container that holds it.
    bool unpaid = false; ///< It is on a shop's bill.
    bool unseen = false; ///< It is invisible.
    int virtue = 0; ///< Of an artifact: which of the rules' traits it gives, from 1. Its label is its name.

    bool operator==(const Item&) const = default;
};

} // namespace yendor
