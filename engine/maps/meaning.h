#pragma once

#include "engine/content/cell_value.h"

/// What a token stands for in one pack, and the words for it. docs/level-files.md gives the grammar.
namespace yendor {

/// Terrain by the part that it plays, which any pack can supply.
enum class Ground : std::uint8_t {
    Unsaid,
    Rock,
    Unseen,
    Wall,
    TopWall,
    SideWall,
    Floor,
    Corridor,
    Door,
    SecretDoor,
    HiddenCorridor,
    Stairs,
    UpStairs,
};
template <>
inline constexpr auto words<Ground> = std::to_array<Word<Ground>>({
    {Ground::Unsaid, "nothing"},
    {Ground::Rock, "rock"},
    {Ground::Unseen, "unseen"},
    {Ground::Wall, "wall"},
    {Ground::TopWall, "top wall"},
    {Ground::SideWall, "side wall"},
    {Ground::Floor, "floor"},
    {Ground::Corridor, "corridor"},
    {Ground::Door, "door"},
    {Ground::SecretDoor, "secret door"},
    {Ground::HiddenCorridor, "hidden corridor"},
    {Ground::Stairs, "stairs"},
    {Ground::UpStairs, "up stairs"},
});

/// A cell that a level singles out.
enum class Landmark : std::uint8_t { Start, Goal, Dark };
template <>
inline constexpr auto words<Landmark> = std::to_array<Word<Landmark>>(
    {{Landmark::Start, "start"}, {Landmark::Goal, "goal"}, {Landmark::Dark, "dark"}});

struct MapMeaning {
    Ground ground = Ground::Unsaid;
    TerrainId terrain = {}; ///< If set, `ground` is not.
    std::vector<Landmark> landmarks = {};
    std::vector<Placement> things = {}; ///< Each at 0,0.
    std::string lost = {};              ///< What it was in its own game, if the pack has no like.
};

/// Reads `floor; monster troll awake | random monster`. Throws Error, giving only the cause.
MapMeaning parseMeaning(const Pack& pack, std::string_view text);

/// It reads back as the same, but for what was lost.
std::string toText(const Pack& pack, const MapMeaning& meaning);

/// The terrain that plays a part. `across` is whether a wall there would run from west to east. A pack that
/// hides nothing gives what would be hidden.
TerrainId terrainFor(const Pack& pack, Ground ground, bool across);

/// Throws Error unless the pack has each of these rows.
void requireRows(const Pack& pack, std::span<const Reference> rows);

} // namespace yendor
