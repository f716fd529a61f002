// REXPaint's .xp: a gzip stream of layers, whose cells run down each column.
#include "engine/base/error.h"
#include "engine/maps/legend.h"
#include "engine/maps/map_reading.h"
#include "engine/maps/unpacking.h"

namespace yendor {
namespace {

constexpr std::size_t wordSize = 4;
constexpr std::size_t cellSize = 10; ///< A glyph, then three bytes of ink and three of paper.
constexpr int mostLayers = 9;
constexpr std::string_view transparent{"\xFF\0\xFF", 3};
constexpr char32_t solidBlock = U'█';

int numberAt(std::string_view bytes, std::size_t offset) {
    if (offset + wordSize > bytes.size())
        fail("it ends at byte {} when unpacked, within its heading", bytes.size());
    return static_cast<int>(wordAt(bytes, offset));
}

/// Some pictures are all blocks, and only their colours tell them apart.
MapToken tokenOf(std::string_view cell) {
    const std::uint32_t code = wordAt(cell, 0);
    if (code > 0xFF)
        return {fmt::format("glyph {}", code)};
    const char32_t glyph = pictureOfByte(static_cast<unsigned char>(code));
    if (glyph != solidBlock)
        return {.name = tokenName(glyph), .glyph = glyph};
    const auto ink = [&](std::size_t channel) {
        return static_cast<unsigned char>(cell[wordSize + channel]);
    };
    return {.name = fmt::format("block #{:02x}{:02x}{:02x}", ink(0), ink(1), ink(2)), .glyph = glyph};
}

} // namespace

bool isRexPaint(const MapOpening& opening) {
    return isGzip(opening.bytes);
}

void readRexPaint(MapFile& file, const MapSource& source) {
    if (!isGzip(source.bytes))
        fail("it does not open with the gzip mark, as a REXPaint picture does");
    const std::string head = inflated(source.bytes, 4 * wordSize);
    const std::size_t first = numberAt(head, 0) < 0 ? 2 * wordSize : wordSize; // Old files have no version.
    const int layers = numberAt(head, first - wordSize);
    if (layers < 1 || layers > mostLayers)
        fail("byte {} declares {} layers, and a REXPaint picture has 1 to {}", first - wordSize, layers,
             mostLayers);
    SourceMap map{.name = source.name, .size = {numberAt(head, first), numberAt(head, first + wordSize)}};
    requireMapSize(map.size.x, map.size.y, 0);

    const auto height = static_cast<std::size_t>(map.size.y);
    const std::size_t layerSize = 2 * wordSize + cellSize * static_cast<std::size_t>(map.size.x) * height;
    const std::size_t size = first + static_cast<std::size_t>(layers) * layerSize;
    const std::string bytes = inflated(source.bytes, size + 1);
    if (bytes.size() != size)
        fail("it unpacks to {} the {} bytes that {} of {} x {} must take",
             bytes.size() < size ? "fewer than" : "more than", size, counted(layers, "layer"), map.size.x,
             map.size.y);

    std::vector<std::u32string> seen(height, std::u32string(static_cast<std::size_t>(map.size.x), U' '));
    for (std::size_t layer = first; layer < size; layer += layerSize) {
        if (Point{numberAt(bytes, layer), numberAt(bytes, layer + wordSize)} != map.size)
            fail("the layer at byte {} is not the size of the first", layer);
        Rect{0, 0, map.size.x - 1, map.size.y - 1}.forEach([&](Point at) {
            const auto [x, y] = std::pair(static_cast<std::size_t>(at.x), static_cast<std::size_t>(at.y));
            const std::string_view cell =
                std::string_view(bytes).substr(layer + 2 * wordSize + (x * height + y) * cellSize, cellSize);
            if (cell.ends_with(transparent) && layer != first)
                return;
            map.stamps.push_back(
                {at, cell.ends_with(transparent) ? file.token(U' ') : file.token(tokenOf(cell))});
            seen[y][x] = file.tokens()[map.stamps.back().token].glyph;
        });
    }
    file.legend = guessLegend(seen);
    file.maps.push_back(std::move(map));
}

} // namespace yendor
