// Every format of levels, from its bytes to a game that starts on what it drew.
#include "engine/check/findings.h"
#include "engine/check/level_check.h"
#include "engine/maps/level_text.h"
#include "engine/maps/map_import.h"
#include "engine/maps/map_reading.h"
#include "engine/maps/tiled_writer.h"
#include "engine/maps/unpacking.h"
#include "engine/play/game.h"
#include "tests/fuzz/targets.h"

#include <zlib.h>

namespace yendor::fuzz {
namespace {

/// The length of an input picks the pack, so that each kind of terrain is reached.
const Pack& packFor(std::string_view input) {
    return *packNamed(input.size() % 4 == 0 ? "hack" : "rogue-3.6");
}

std::string tiledTextOf(const Pack& pack, LevelPlanId level, TiledSyntax syntax) {
    return tiledText(pack, pack.levels[level], TileSheet(pack, std::array{level}), "tiles.png", syntax);
}

/// An import promises levels with no errors.
void requirePlayable(const Pack& pack, LevelPlanId level) {
    Findings findings;
    checkLevel(pack, pack.levels[level], findings);
    for (const Problem& problem : findings.take())
        require(problem.severity != Severity::Error, "the level is free of this: " + problem.text);
    if (pack.levels[level].role == LevelRole::Level) {
        requireAccepted("a game on the level", [&] {
            const Game game(std::make_shared<Pack>(pack), NewGame{.seed = 1, .level = level});
        });
    }
}

void requireRoundTrip(const Pack& pack, MapFormat format, const std::string& text) {
    const MapFile file = readMaps({text, "written"}, format);
    requireSamePacks(pack, importMaps(pack, file, {}, Unmatched::Keep).outcome.pack, nameOf(format));
}

void importLevels(const Pack& pack, const MapSource& source, MapFormat format, const Legend& legend = {}) {
    detectMapFormat(source.bytes);
    const MapImport import = importMaps(pack, readMaps(source, format), legend, Unmatched::Keep);
    const Pack& after = import.outcome.pack;
    const LevelPlanId last = import.levels.back();
    requirePlayable(after, last);
    // A sheet of tiles is slow to write, so few inputs go on.
    if (source.bytes.size() % 8 > 1)
        return;
    requireAccepted("the exported level", [&] {
        levelsText(after, import.levels);
        requireRoundTrip(
            after, MapFormat::Tiled,
            tiledTextOf(after, last, source.bytes.size() % 8 == 0 ? TiledSyntax::Xml : TiledSyntax::Json));
    });
}

template <MapFormat Kind>
void readLevels(std::string_view input) {
    const std::string bytes(takeUpTo(nextFile, input));
    importLevels(packFor(bytes), {bytes, "fuzz", [&](const std::string&) { return std::string(input); }},
                 Kind);
}

void readScreen(std::string_view input) {
    const std::string bytes(takeUpTo(nextFile, input));
    const Pack& pack = packFor(bytes);
    const Legend legend = input.empty() ? Legend() : parseLegend(input, &pack);
    requireAccepted("the legend as written",
                    [&] { require(parseLegend(toText(legend), &pack) == legend, "a legend reads back"); });
    importLevels(pack, {bytes, "fuzz"}, MapFormat::Text, legend);
}

Inputs writtenScreens() {
    Inputs inputs;
    for (const BuiltInLegend& legend : builtInLegends())
        inputs.push_back(fmt::format("-----\n|.@!+##\n-----\n{}{}", nextFile, legend.text));
    return inputs;
}

std::string gzipped(std::string bytes) {
    constexpr int gzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    deflateInit2(&stream, Z_NO_COMPRESSION, Z_DEFLATED, gzipWindow, 1, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// A fuzzer cannot keep a checksum right, so what is not packed yet is packed for it.
void readPicture(std::string_view input) {
    const std::string bytes(input);
    importLevels(packFor(input), {isGzip(input) ? bytes : gzipped(bytes), "fuzz"}, MapFormat::RexPaint);
}

Inputs writtenPictures() {
    using namespace std::string_literals;
    const auto word = [](std::size_t small) { return static_cast<char>(small) + "\0\0\0"s; };
    std::string picture = "\xFF\xFF\xFF\xFF" + word(2);
    for (const std::string_view layer : {"###"
                                         "#.#"
                                         "#\xDB#"
                                         "#+#",
                                         "   "
                                         " @ "
                                         " ! "
                                         "   "}) {
        picture += word(4) + word(3);
        for (const char glyph : layer)
            picture += glyph + "\0\0\0\x80\x80\x80"s + (glyph == ' ' ? "\xFF\0\xFF"s : "\0\0\0"s);
    }
    return {picture, gzipped(picture)};
}

} // namespace

std::vector<Target> levelTargets() {
    return {
        {"angband_vaults", "maps/readers/angband_reader.cpp", readLevels<MapFormat::Angband>},
        {"crawl", "maps/readers/dcss_*.cpp", readLevels<MapFormat::Dcss>},
        {"nethack", "maps/readers/nethack_*.cpp", readLevels<MapFormat::NetHack>},
        {"rexpaint", "maps/readers/rexpaint_reader.cpp", readPicture, writtenPictures},
        {"tiled", "maps/tiled_tree.cpp maps/readers/tiled_* maps/meaning.*", readLevels<MapFormat::Tiled>},
        {"screens", "maps/readers/screen_reader* maps/legend* maps/meaning.* maps/text_lines*", readScreen,
         writtenScreens},
    };
}

} // namespace yendor::fuzz
