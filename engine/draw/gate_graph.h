#pragma once

#include "engine/content/pack.h"

/// The dungeon plan as a graph: where one game's places are, and how one traveller gets between them.
namespace yendor {

/// Someone for whom gates can lead their own way.
struct Wayfarer {
    enum class Sort : std::uint8_t { Hero, CrownedHero, Monster, Roamer };

    Sort sort = Sort::Hero;
    KindredId kindred = {}; ///< Of a monster; unset for one that no gate singles out.

    bool isHero() const { return sort == Sort::Hero || sort == Sort::CrownedHero; }
    bool operator==(const Wayfarer&) const = default;
};

/// All whom a pack's gates could tell apart, the hero first.
std::vector<Wayfarer> wayfarersOf(const Pack& pack);
/// "the hero", "elementals".
std::string titleOf(const Pack& pack, Wayfarer wayfarer);

/// A run of the dungeon's depths that are alike, or a realm.
struct Stop {
    Depths depths; ///< Empty for a realm that was dealt none.
    RealmId realm = {};
    StretchId stretch = {};
    bool dealt = false;                 ///< It shares its range with other realms.
    std::vector<int> gates = {};        ///< The depths in it that have one.
    std::vector<ItemKindId> items = {}; ///< Those that are placed in it.

    bool operator==(const Stop&) const = default;
};

/// A line between two stops, by their positions. A row for monsters can make several.
struct Span {
    GateId gate; ///< Unset for stairs, and for the ways of one that roams gates.
    std::size_t from = 0;
    std::size_t to = 0;
    bool stairs = false;
    bool forth = false; ///< The traveller can take it.
    bool back = false;

    bool operator==(const Span&) const = default;
};

struct GateGraph {
    std::vector<Stop> stops; ///< The dungeon from the top, and then the realms in order of depth.
    std::vector<Span> spans;

    std::optional<std::size_t> stopAt(int depth) const;
    std::optional<std::size_t> stopOf(RealmId realm) const;
};

/// It takes any pack, playable or not. Where a gate leads is asked of the engine itself.
GateGraph gateGraphOf(const Pack& pack, std::uint64_t seed, Wayfarer wayfarer);

} // namespace yendor
