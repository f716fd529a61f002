#pragma once

#include "engine/content/pack.h"

#include <unordered_map>

/// A drawn level's map, between its text and a grid.
namespace yendor {

using Symbols = Grid<char32_t>;

/// The width and height of a plan's map.
Point sizeOf(const LevelPlan& plan);

/// Throws Error, naming the limit, if a map with this text would be too large.
void vetMap(std::string_view text);

/// Short rows are filled out with rock. Throws Error if the map is beyond the limit.
Symbols symbolsOf(const Pack& pack, const LevelPlan& plan);
/// Every row at its full width.
std::string mapText(const Symbols& symbols);

/// Where an edit has given a terrain another symbol, redraws the maps that the edit left alone.
void followSymbols(const Pack& before, Pack& after);

/// Finds a pack's terrain by its symbol. It refers to the pack.
class TerrainKey {
public:
    explicit TerrainKey(const Pack& pack);

    /// The first that has the symbol; null if none has.
    const Terrain* operator[](char32_t symbol) const {
        if (symbol < plain_.size())
            return plain_[symbol];
        const auto found = others_.find(symbol);
        return found != others_.end() ? found->second : nullptr;
    }

private:
    std::array<const Terrain*, 128> plain_{};
    std::unordered_map<char32_t, const Terrain*> others_;
};

/// How a placed thing is shown to its designer.
struct Figure {
    char32_t glyph = U'?';
    Color color;
    std::string name; ///< "troll", "healing", "random potion".
};
Figure figureOf(const Pack& pack, const Placement& thing);

/// The hero of a game that begins on a level.
const Hero& heroOf(const Pack& pack, const LevelPlan& plan);

/// The line of the dungeon plan that decides a depth; null if none covers it.
const Stretch* stretchAt(const Pack& pack, int depth);

} // namespace yendor
