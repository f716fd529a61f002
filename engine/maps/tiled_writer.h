#pragma once

#include "engine/content/level_map.h"
#include "engine/maps/meaning.h"

/// A level as a Tiled map, whose tiles and properties say all that the level is.
namespace yendor {

/// The tiles to draw a pack's levels with: its terrain, the landmarks, and its things.
class TileSheet {
public:
    static constexpr Point tileSize{24, 36}; ///< In pixels.
    static constexpr int columns = 16;

    /// A pack too large for a tile of everything still has one for each of these levels' things.
    /// It refers to the pack.
    TileSheet(const Pack& pack, std::span<const LevelPlanId> levels);

    /// Each has one terrain, one landmark or one thing.
    const std::vector<MapMeaning>& tiles() const { return tiles_; }
    int rows() const { return (static_cast<int>(tiles_.size()) + columns - 1) / columns; }
    /// The position of a tile that the sheet has.
    std::size_t positionOf(const MapMeaning& tile) const;

private:
    void add(MapMeaning tile);

    const Pack& pack_;
    std::vector<MapMeaning> tiles_;
    std::unordered_map<std::string, std::size_t> positions_; ///< By the text of the meaning.
};

/// How a landmark's or a thing's tile is drawn, and what it is called.
Figure figureOf(const Pack& pack, const MapMeaning& tile);

enum class TiledSyntax : std::uint8_t { Xml, Json };

/// `imageName` is the file of the sheet's picture, beside the map. Throws Error, giving only the cause, for a
/// map that is empty, is beyond the limit, or has a symbol that no terrain has.
std::string tiledText(const Pack& pack, const LevelPlan& level, const TileSheet& sheet,
                      std::string_view imageName, TiledSyntax syntax);

} // namespace yendor
