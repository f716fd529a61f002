#include "engine/maps/map_file.h"

#include "engine/content/table.h"
#include "engine/formats/decoding.h"

namespace yendor {

std::size_t Omissions::add(Entry entry) {
    const auto [found, isNew] = positions_.try_emplace(entry.text, entries_.size());
    if (isNew)
        entries_.push_back(std::move(entry));
    else
        entries_[found->second].count += entry.count;
    return found->second;
}

void SourceMap::setDepths(int first, int last) {
    fields["vault_depths"] = fmt::format("{}..{}", std::max(first, 1), last > 0 ? std::to_string(last) : "");
    if (first > 0)
        fields["depth"] = std::to_string(first);
}

void requireMapSize(std::int64_t width, std::int64_t height, int line) {
    const std::string place = line != 0 ? fmt::format("line {}: ", line) : "";
    if (width < 1 || height < 1)
        fail("{}a map of {} x {} has no cells", place, width, height);
    if (width > longestMapSide || height > longestMapSide)
        fail("{0}a map of {1} x {2} is beyond the limit of {3} x {3}", place, width, height, longestMapSide);
}

void requireRowCount(std::size_t rows, int line) {
    if (rows > longestMapSide)
        fail("line {0}: a map of {1} rows is beyond the limit of {2} x {2}", line, rows, longestMapSide);
}

std::uint32_t MapFile::token(MapToken token) {
    const auto [found, isNew] = byName_.try_emplace(token.name, static_cast<std::uint32_t>(tokens_.size()));
    if (isNew && tokens_.size() == mostRows)
        fail("it is beyond the limit of {} different tiles", mostRows);
    if (isNew)
        tokens_.push_back(std::move(token));
    return found->second;
}

std::uint32_t MapFile::token(char32_t glyph) {
    if (const auto found = byGlyph_.find(glyph); found != byGlyph_.end())
        return found->second;
    return byGlyph_[glyph] = token({.name = tokenName(glyph), .glyph = glyph});
}

void MapFile::charge(std::int64_t cells) {
    cells_ += cells;
    if (std::cmp_greater(cells_, largestUnpacked / sizeof(Stamp)))
        fail("its maps are beyond the limit of {} MiB unpacked", largestUnpacked >> 20U);
    if (maps.size() > mostRows)
        fail("it is beyond the limit of {} maps", mostRows);
}

void MapFile::draw(SourceMap& map, std::span<const std::u32string> rows, int firstLine) {
    std::int64_t width = 0;
    for (const std::u32string& row : rows)
        width = std::max<std::int64_t>(width, std::ssize(row));
    requireMapSize(width, std::ssize(rows), firstLine);
    charge(width * std::ssize(rows) + std::ssize(map.name)); // Many maps can have one long name.
    map.size = {static_cast<int>(width), static_cast<int>(rows.size())};
    Rect{0, 0, map.size.x - 1, map.size.y - 1}.forEach([&](Point at) {
        const std::u32string& row = rows[static_cast<std::size_t>(at.y)];
        const char32_t glyph = at.x < std::ssize(row) ? row[static_cast<std::size_t>(at.x)] : U' ';
        map.stamps.push_back({at, token(glyph), firstLine + at.y});
    });
}

std::string tokenName(char32_t glyph) {
    return glyph == U' ' ? "blank" : toUtf8(glyph);
}

} // namespace yendor
