#pragma once

#include "engine/content/level_rows.h"

#include <map>
#include <unordered_map>

/// Maps as their files have them: tokens on a grid, whatever the format. A legend says what each token means.
namespace yendor {

enum class MapFormat : std::uint8_t; // map_reading.h

/// What could not be carried over. Each is told once, with its first place and a count.
class Omissions {
public:
    struct Entry {
        std::string text;
        int line = 0;
        std::optional<Point> at = {};
        std::int64_t count = 1;
    };

    /// Returns the position of its entry.
    std::size_t add(Entry entry);
    /// Counts one more of an entry, without the cost of finding it by its text.
    void repeat(std::size_t position) { ++entries_[position].count; }
    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
    std::unordered_map<std::string, std::size_t> positions_;
};

/// A glyph, a tile, or something that a file names.
struct MapToken {
    std::string name;         ///< As a legend has it: "#", "blank", "desert 29", "monster rat".
    std::string meaning = {}; ///< What the file itself says of it, in a legend's words.
    char32_t glyph = 0;       ///< If it is one.
    std::string image = {};   ///< The file of a tile's picture, from the map's folder.
    Rect imagePart = {};      ///< In pixels; empty for all of it.
};

/// A token in a cell.
struct Stamp {
    Point at;
    std::uint32_t token = 0;
    int line = 0;
};

struct SourceMap {
    std::string name;
    int line = 0;
    Point size = {};
    LevelRole role = LevelRole::Level;
    std::vector<Stamp> stamps = {};                 ///< Bottom first.
    std::vector<Stamp> strays = {};                 ///< Those whose cell the file leaves to chance.
    std::vector<Point> unlit = {};                  ///< A room that is mostly of these is dark.
    std::map<std::string, std::string> fields = {}; ///< The text of other columns of its level.
    Omissions omissions = {};

    // Only Yendor's own exports have these.
    LevelPlanId id = {};
    std::string packId = {};
    std::vector<int> rowLengths = {}; ///< If its rows were not all of one length.

    /// Makes it a fragment for these depths, where 0 is no limit.
    void setDepths(int first, int last);
};

/// Throws Error, giving the line if it is not 0, for a size that no map can have.
void requireMapSize(std::int64_t width, std::int64_t height, int line);
/// The same for a map whose width is not known yet.
void requireRowCount(std::size_t rows, int line);

class MapFile {
public:
    MapFormat format = {};
    std::string legend; ///< The name of the built-in legend that suits it; empty if none does.
    std::vector<SourceMap> maps;
    Omissions omissions; ///< Those outside any map.

    const std::vector<MapToken>& tokens() const { return tokens_; }
    /// The position of the token with this one's name, which is added if there is none.
    std::uint32_t token(MapToken token);
    std::uint32_t token(char32_t glyph);

    /// Counts cells before room is made for them, and throws Error once they pass the limit.
    void charge(std::int64_t cells);
    /// Gives a map these rows of glyphs, filling out the short ones with blanks.
    void draw(SourceMap& map, std::span<const std::u32string> rows, int firstLine);

private:
    std::vector<MapToken> tokens_;
    std::unordered_map<std::string, std::uint32_t> byName_;
    std::unordered_map<char32_t, std::uint32_t> byGlyph_;
    std::int64_t cells_ = 0;
};

/// A glyph as a token's name.
std::string tokenName(char32_t glyph);

} // namespace yendor
