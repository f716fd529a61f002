#pragma once

#include "engine/base/dice.h"
#include "engine/base/grid.h"
#include "engine/content/ids.h"

#include <optional>
#include <string>
#include <vector>

/// The small structured values that cells of a pack hold. Each has one text form, given here by example.
namespace yendor {

/// `red`, or `#ef6a5f`.
struct Color {
    std::uint32_t rgb = 0xDFE3EA;

    bool operator==(const Color&) const = default;
};

inline constexpr int deepestDepth = 100'000;

/// `13..22`, `18..` for a range with no end, or nothing.
struct Depths {
    int first = 0;
    int last = 0; ///< 0 for no end.

    bool endless() const { return first > 0 && last == 0; }
    bool contains(int depth) const { return first > 0 && depth >= first && (last == 0 || depth <= last); }
    /// Its last depth, which for a range with no end is the deepest that there can be.
    int bottom() const { return endless() ? deepestDepth : last; }
    bool overlaps(Depths other) const { return contains(other.first) || other.contains(first); }
    bool operator==(const Depths&) const = default;
};

/// `1d20 + level + armor + bonus >= 21`: the attacker's level and bonuses, and the defender's armour.
/// A term may be weighted (`+ 3 bonus`), subtracted or left out.
struct HitFormula {
    int die = 20;
    int level = 1;
    int armor = 1;
    int bonus = 1;
    int target = 21;

    bool operator==(const HitFormula&) const = default;
};

/// `10% -3..-1 cursed`: a share of new items, and the plus that they get.
struct Quality {
    Ratio chance;
    Dice plus;
    bool cursed = false;

    bool operator==(const Quality&) const = default;
};

/// `agate 25`: something that an unknown item can look like, and what that adds to its worth.
struct Look {
    std::string name;
    int worth = 0;

    bool operator==(const Look&) const = default;
};

/// `strength 16`, or `strength 19..118 1%` to replace an earlier entry now and then.
struct StartingStat {
    StatId stat;
    Dice value;
    Ratio chance = always;

    bool operator==(const StartingStat&) const = default;
};

/// The most that a cell can give as an item's plus or charges.
inline constexpr int largestPlus = 100'000;

/// `mace +1 +1 known equipped`, `arrow x25..39`, `fire charges 4 cursed look "oak" called "hot"`.
/// A kit can also have `any potion x2`, and `can opener 1/25` for what only some heroes get.
struct ItemSpec {
    ItemKindId kind;
    Dice count = Dice::exactly(1);
    int plus = 0;
    int damagePlus = 0;
    int charges = -1; ///< -1 rolls them as for a found item.
    bool cursed = false;
    bool known = false;
    bool equipped = false;
    std::string look = {};   ///< What its kind looks like in this game, in place of a dealt look.
    std::string called = {}; ///< A nickname that the hero has already given it.
    ClassId anyOf = {};      ///< In place of a kind: each of the count is drawn from this class.
    Ratio chance = always;

    bool operator==(const ItemSpec&) const = default;
};

/// What is left to the dice of the depth that a level is met at.
enum class Chosen : std::uint8_t { Nothing, Monster, Item, Trap, Gold };
template <>
inline constexpr auto words<Chosen> = std::to_array<Word<Chosen>>({{Chosen::Nothing, "nothing"},
                                                                   {Chosen::Monster, "monster"},
                                                                   {Chosen::Item, "item"},
                                                                   {Chosen::Trap, "trap"},
                                                                   {Chosen::Gold, "gold"}});

/// A cell holds one thing of each layer, but a monster can carry many items.
enum class Layer : std::uint8_t { Trap, Item, Monster };

/// `3,4 monster troll awake hp 20`, `5,2 item arrow x10`, `6,2 trap bear trap found`,
/// `7,2 random monster deeper 3 awake`, `8,2 random item potion`, `9,2 random trap` or `9,3 random gold`.
/// An item placed on a monster is carried by it.
struct Placement {
    Point at;
    MonsterId monster;
    ItemSpec item;
    TrapKindId trap;
    int hp = 0; ///< 0 rolls them.
    bool awake = false;
    bool found = false;
    Chosen random = Chosen::Nothing; ///< If set, `monster`, `item` and `trap` are not.
    ClassId ofClass = {};            ///< Narrows a random item.
    int deeper = 0;                  ///< A random monster is one from so many depths further down.

    Layer layer() const {
        if (monster || random == Chosen::Monster)
            return Layer::Monster;
        return trap || random == Chosen::Trap ? Layer::Trap : Layer::Item;
    }
    bool operator==(const Placement&) const = default;
};

} // namespace yendor
