#pragma once

#include "engine/content/effects.h"
#include "engine/content/values.h"

/// The places beyond a dungeon's stairs, and the gates between. What each member means is said in its
/// column's help (columns_realms.cpp).
namespace yendor {

enum class Landscape : std::uint8_t { Skies, Caverns, Flows, Shoals, Catacombs, Court };

template <>
inline constexpr auto words<Landscape> = std::to_array<Word<Landscape>>({
    {Landscape::Skies, "skies", "Islands in an open expanse, with no walls between."},
    {Landscape::Caverns, "caverns", "Hollows and winding cracks, choked here and there."},
    {Landscape::Flows, "flows", "A plain that is cut up by rivers and lakes."},
    {Landscape::Shoals, "shoals", "Reefs and sandbars in a sea."},
    {Landscape::Catacombs, "catacombs", "Galleries that are lined with tombs."},
    {Landscape::Court, "court", "One great room, in a ring of small ones that are joined to each other."},
});

struct Realm {
    RealmId id;
    std::string name;
    Depths depths;
    Color color;
    std::string greeting;
    RealmId joins;
    Landscape landscape = Landscape::Caverns;
    TerrainId ground;
    TerrainId walls;
    TerrainId sideWalls;
    TerrainId corners;
    TerrainId expanse;
    TerrainId fringe;
    TerrainId feature;
    bool lit = true;
    Effects hazard;
    Ratio hazardChance = always;
    ElementId element;
    std::string warning;
    std::string peril;
    std::vector<MonsterId> dwellers;
    std::vector<int> dwellerShares;
    Dice population = Dice::between(8, 12);
    MonsterId ruler;
    Dice items = Dice::between(2, 5);

    bool operator==(const Realm&) const = default;
};

enum class Travellers : std::uint8_t { Everyone, Hero, Monsters };

template <>
inline constexpr auto words<Travellers> = std::to_array<Word<Travellers>>(
    {{Travellers::Everyone, "everyone"}, {Travellers::Hero, "the hero"}, {Travellers::Monsters, "monsters"}});

/// One way between two levels, for some of those who travel.
struct Gate {
    GateId id;
    std::string name;
    Depths from;
    Depths to;
    Travellers travellers = Travellers::Everyone;
    KindredId kindred;
    bool oneWay = false;

    /// Only such a gate is built on a level. The ways that are just for monsters use those.
    bool admitsHero() const { return travellers != Travellers::Monsters; }
    bool operator==(const Gate&) const = default;
};

} // namespace yendor
