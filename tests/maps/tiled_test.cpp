// Tiled's maps and REXPaint's pictures, and the round trip of every export of a level.

#include "engine/base/random.h"
#include "engine/content/pack_text.h"
#include "engine/maps/level_builder.h"
#include "engine/maps/tiled_tree.h"
#include "engine/maps/tiled_writer.h"
#include "engine/maps/unpacking.h"
#include "engine/store/compression.h"
#include "tests/maps/mapping.h"

#include <QProcess>
#include <QStandardPaths>

#define ZLIB_CONST
#include <zlib.h>

using namespace yendor;
using namespace yendor::test;

namespace {

std::string deflated(std::string_view bytes, bool gzip) {
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (gzip ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string littleEndian(std::initializer_list<std::uint32_t> numbers) {
    std::string bytes;
    for (const std::uint32_t number : numbers) {
        for (const unsigned shift : {0U, 8U, 16U, 24U})
            bytes += static_cast<char>(number >> shift);
    }
    return bytes;
}

std::string base64(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

/// Its attributes are in single quotes.
std::string tmx(std::string_view contents, std::string_view size = "width='3' height='2'") {
    return fmt::format(
        "<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n"
        "<map orientation='orthogonal' {} tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='keep'><tile id='0' type='Wall'/><tile id='2' class='exit'/></tileset>\n"
        "{}\n</map>\n",
        size, contents);
}

std::string layer(std::string_view attributes, std::string_view data) {
    return fmt::format("<layer name='Ground' width='3' height='2'><data {}>\n {}\n</data></layer>",
                       attributes, data);
}

std::string tmj(std::string_view layerMembers) {
    return replaced(
        "{'width':3,'height':2,'tilesets':[{'firstgid':1,'name':'keep','tiles':[{'id':0,'type':'wall'},"
        "{'id':2,'class':'exit'}]}],\n'layers':[{'type':'tilelayer','name':'Ground','width':3,'height':2," +
            std::string(layerMembers) + "}]}",
        "'", "\"");
}

/// The cells of a layer, column by column. A `?` is transparent.
std::string xpLayer(std::uint32_t width, std::uint32_t height, std::string_view glyphs) {
    std::string bytes = littleEndian({width, height});
    for (const char glyph : glyphs)
        bytes += littleEndian({static_cast<std::uint32_t>(glyph)}) + "ink" +
                 std::string(glyph == '?' ? "\xFF\0\xFF" : "\0\0\0", 3);
    return bytes;
}

Point anyPoint(Roller& roll, Point size) {
    return {roll.below(size.x, "x"), roll.below(size.y, "y")};
}

std::string anyText(Roller& roll) {
    constexpr auto parts = std::to_array<std::string_view>(
        {"den", " ", "\"", "<b>", "&amp;", "é", "\\", ";", " | ", "\t", "\x1B", "\U0001F409", "]]>", "007"});
    std::string text;
    for (int count = roll.below(4, "parts"); count > 0; --count)
        text += roll.pick(parts, "part");
    return text;
}

ItemSpec anyItem(const Pack& pack, Roller& roll) {
    const auto flag = [&] { return roll.below(3, "flag") == 0; };
    return {roll.pick(pack.items, "kind").id,
            Dice::between(1, roll.between(1, 3, "count")),
            roll.between(-1, 1, "plus"),
            roll.between(0, 1, "plus"),
            roll.between(-1, 2, "charges"),
            flag(),
            flag(),
            flag(),
            anyText(roll),
            anyText(roll)};
}

Placement anyThing(const Pack& pack, Roller& roll) {
    const int some = roll.below(3, "some");
    switch (roll.below(7, "sort")) {
    case 0: return {.monster = roll.pick(pack.monsters, "monster").id, .hp = some, .awake = some == 1};
    case 1: return {.item = anyItem(pack, roll)};
    case 2: return {.trap = roll.pick(pack.traps, "trap").id, .found = some == 1};
    case 3: return {.awake = some == 1, .random = Chosen::Monster, .deeper = some};
    case 4:
        return {.random = Chosen::Item,
                .ofClass = some == 0 ? ClassId{} : roll.pick(pack.classes, "class").id};
    case 5: return {.random = Chosen::Trap};
    default: return {.random = Chosen::Gold};
    }
}

/// A pack with one level, in which every field is set at random.
Pack withAnyLevel(Pack pack, std::uint64_t seed) {
    Random random = Random::stream(seed, "level");
    Roller roll(random);
    const auto number = [&](int least) { return roll.between(least, 20, "number"); };
    const Point size = anyPoint(roll, {14, 9}) + Point{1, 1};
    LevelPlan level{.id = {number(1)}, .name = 'a' + anyText(roll), .depth = number(1)};
    for (int y = 0; y < size.y; ++y) {
        level.map += y > 0 ? "\n" : ".";
        for (int x = y == 0 ? 1 : roll.below(4, "ragged") == 0 ? number(0) : 0; x < size.x; ++x)
            level.map +=
                toUtf8(roll.below(2, "floor") == 0 ? U'.' : roll.pick(pack.terrain, "terrain").symbol);
    }
    level.start = anyPoint(roll, size);
    for (int count = number(0); count > 0; --count) {
        level.things.push_back(anyThing(pack, roll));
        level.things.back().at = anyPoint(roll, size);
    }
    level.dark = {anyPoint(roll, size)};
    level.goalPlaces = {anyPoint(roll, size), anyPoint(roll, size)};
    level.role = roll.pick(words<LevelRole>, "role").value;
    level.goal = roll.pick(words<Goal>, "goal").value;
    level.wanderers = seed % 2 == 0;
    level.briefing = anyText(roll) + '\n' + anyText(roll);
    level.hero = pack.heroes.row(0).id;
    for (int* field : {&level.goalTurns, &level.heroLevel, &level.heroHitPoints, &level.heroExperience})
        *field = number(1);
    level.heroStats = {{pack.stats.row(0).id, Dice::exactly(number(3))}};
    level.kit = {anyItem(pack, roll), anyItem(pack, roll)};
    level.vaultChance = Ratio::percent(number(1));
    level.vaultDepths = {number(1), 0};
    Omissions omissions;
    makePlayable(pack, level, omissions);
    pack.levels.add(level);
    return pack;
}

std::string exported(const Pack& pack, TiledSyntax syntax) {
    const LevelPlan& level = pack.levels.row(0);
    return tiledText(pack, level, TileSheet(pack, {&level.id, 1}), "tiles.png", syntax);
}

std::string mismatch(const Pack& wanted, const Imported& import) {
    std::string text = import.remarks() + (wanted == import.outcome.pack ? "" : "the packs differ");
    for (const Difference& each : diffPacks(wanted, import.outcome.pack))
        text += fmt::format("; {}: [{}] became [{}]", each.place.column, each.before, each.after);
    return text;
}

/// Has Tiled itself convert a map, with settings of its own that keep it from looking for news or updates.
bool convertWithTiled(const Folder& folder, const QString& format, std::string_view from,
                      std::string_view to) {
    makeFolder(folder / "mapeditor.org");
    writeBytes(folder / "mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    QProcessEnvironment environment;
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(name, QString::fromStdString(folder.path()));
    environment.insert("LANG", "C.UTF-8");
    QProcess tiled;
    tiled.setProcessEnvironment(environment);
    tiled.start(
        QStandardPaths::findExecutable("tiled"),
        {"--export-map", format, QString::fromStdString(folder / from), QString::fromStdString(folder / to)});
    return tiled.waitForFinished() && tiled.exitStatus() == QProcess::NormalExit && tiled.exitCode() == 0;
}

const JsonValue& memberOf(const JsonValue& object, std::string_view key) {
    return *std::ranges::find(object.members, key, &JsonValue::key);
}

/// The version, the count of layers and the unpacked size of a REXPaint sample.
std::string outlineOfPicture(const std::string& sample) {
    const std::string bytes = inflated(bytesOf(samplePath(sample)), 1 << 16);
    return fmt::format("{} {} {}", static_cast<int>(wordAt(bytes, 0)), wordAt(bytes, 4), bytes.size());
}

/// "sum (left,top)-(right,bottom)" of some tiles of a sample, by the numbers that its file gives them.
std::string tally(const MapFile& file, std::size_t from, std::size_t count, Point origin = {}) {
    const std::span<const Stamp> stamps = std::span(file.maps.front().stamps).subspan(from, count);
    constexpr int secondTileset = 85;
    int sum = 0;
    Rect box = Rect::around(stamps.front().at + origin, 0);
    for (const Stamp& stamp : stamps) {
        const Point at = stamp.at + origin;
        const std::string& name = file.tokens()[stamp.token].name;
        sum +=
            std::stoi(name.substr(name.rfind(' '))) + (name.starts_with("tilesheet (2)") ? secondTileset : 1);
        box = {std::min(box.left, at.x), std::min(box.top, at.y), std::max(box.right, at.x),
               std::max(box.bottom, at.y)};
    }
    return fmt::format("{} ({},{})-({},{})", sum, box.left, box.top, box.right, box.bottom);
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEncodingGivesTheSameLevel() {
        const std::string raw = littleEndian({1, 0xE000'0001, 1, 2, 3, 0});
        std::vector<std::string> files{tmx(layer("encoding='csv'", "1,3758096385,1,\n2,3,0")),
                                       tmx(layer("", "<tile gid='1'/><tile gid='3758096385'/><tile "
                                                     "gid='1'/><tile gid='2'/><tile gid='3'/><tile/>")),
                                       tmj("'data':[1,3758096385,1,2,3,0]")};
        for (const auto& [compression, bytes] : {std::pair("", raw),
                                                 {"zlib", deflated(raw, false)},
                                                 {"gzip", deflated(raw, true)},
                                                 {"zstd", Compressor().compress(raw)}}) {
            files.push_back(
                tmx(layer(fmt::format("encoding='base64' compression='{}'", compression), base64(bytes))));
            files.push_back(tmj(fmt::format("'encoding':'base64','compression':'{}','data':'{}'", compression,
                                            base64(bytes))));
        }
        for (const std::string& file : files) {
            for (const std::string& saved : {file, "\uFEFF" + replaced(file, "\n", "\r\n")}) {
                const Imported import(saved);
                COMPARE_TEXT(import.level().map, "---\n.% ");
                VERIFY_SAYS(import.remarks(), "no meaning for \"keep 1\", so it is floor (in test at 0,1)");
            }
        }
    }

    void chunksGroupsObjectsAndOtherTilesets() {
        const std::string map = tmx(
            "<tileset firstgid='10' source='near.tsx'/><tileset firstgid='20' source='gone.tsx'/>"
            "<group offsetx='16'><layer><data encoding='csv'><chunk x='-5' y='-1' width='3' "
            "height='1'>0,10,20</chunk>"
            "<chunk x='-2' y='-1' width='2' height='1'>2,2</chunk></data></layer></group><imagelayer/>"
            "<objectgroup><object type='Player' x='-30' y='-10'/><object name='troll' gid='2' x='-16' y='0'/>"
            "<object name='lever' x='0' y='-16' width='16' height='16'/><object name='bat' "
            "x='900'/></objectgroup>",
            "infinite='1' width='9000' height='9000'");
        const Folder folder;
        writeBytes(folder / "near.tsx",
                   "<tileset><tile id='0'><properties><property name='collides' value='true'/>"
                   "</properties></tile></tileset>");
        const Imported import(mapsIn(mapSourceOf(folder / "hall.tmx", map)));
        COMPARE_TEXT(import.level().name + import.level().map, "hall|...");
        COMPARE_TEXT(import.cell("start") + ' ' + import.cell("things"), "1,0 2,0 monster troll");
        for (const char* phrase : {"\"gone.tsx\" is not read", "\"gone 0\"", "image layer",
                                   "the object lever is left out", "beyond the map's edge"})
            VERIFY_SAYS(import.remarks(), phrase);
        COMPARE_TEXT(import.faults(), "");
    }

    void objectsAreAnchoredTurnedAndFilled() {
        const Imported import(
            tmx("<tileset firstgid='9' name='folk' objectalignment='topleft'><tile id='0' "
                "type='troll'/></tileset>" +
                layer("encoding='csv'", "2,2,2,2,2,2") +
                "<objectgroup name='Collision'><object x='1' y='-1' width='30' height='17'/></objectgroup>"
                "<objectgroup><object gid='9' x='0' y='16'><properties><property name='hp' "
                "value='5'/></properties>"
                "</object><object gid='3' x='48' y='0' rotation='180'/>"
                "<object name='bat' x='0' y='16' width='48' height='16'/></objectgroup>"));
        COMPARE_TEXT(import.level().map + import.cell("things"),
                     "--%\n...0,1 monster troll; 1,1 monster bat");
        for (const char* phrase : {"an object's property \"hp\" is left out", "covers several cells"})
            VERIFY_SAYS(import.remarks(), phrase);
    }

    void damagedAndOversizedMapsAreRefused() {
        const std::string packed = "encoding='base64' compression='zlib'";
        const std::string bomb(std::size_t{1} << 25U, '\0');
        const std::string ground = layer("encoding='csv'", "1,1,1,2,2,2");
        VERIFY_SAYS(faultIn(tmx(layer("encoding='csv'", "1,2"))),
                    "line 5, layer \"Ground\": it has only 2 of the 6 tiles");
        VERIFY_SAYS(faultIn(tmx(layer("encoding='csv'", "1,x"))), "its tile 2, \"x\", is not");
        VERIFY_SAYS(faultIn(tmx(layer(packed, "e*"))), "'*' has no place in base64");
        VERIFY_SAYS(faultIn(tmx(layer(packed, base64(deflated(bomb, false).substr(0, 5))))),
                    "packed data is damaged");
        VERIFY_SAYS(faultIn(tmx(layer(packed, base64(deflated(bomb, false))))), "more than the 6 tiles");
        VERIFY_SAYS(faultIn(tmj("'encoding':'base64','compression':'zstd','data':'" +
                                base64(Compressor().compress(bomb)) + "'")),
                    "more than the 6 tiles");
        VERIFY_SAYS(faultIn(tmx(ground, "width='513' height='2'")),
                    "line 3: a map of 513 x 2 is beyond the limit of 512 x 512");
        VERIFY_SAYS(faultIn(tmx(ground, "width='99999999999' height='2'")), "beyond the limit");
        VERIFY_SAYS(faultIn(tmx("<layer><data encoding='csv'><chunk x='0' width='1' height='1'>1</chunk>"
                                "<chunk x='9999999' width='1' height='1'>1</chunk></data></layer>",
                                "infinite='1'")),
                    "10000000 x 1 is beyond the limit");
        VERIFY_SAYS(faultIn(tmx(replaced(std::string(5000, '('), "(", "<group>") +
                                replaced(std::string(5000, ')'), ")", "</group>"))),
                    "nesting 32 deep");
        VERIFY_SAYS(faultIn(replaced(tmx(ground), "'map.dtd'", "'x' [<!ENTITY a 'b'>]")),
                    "line 2: it declares an XML entity");
        VERIFY_SAYS(faultIn(replaced(tmx(ground), "</layer>", "")), "line 8 is not valid XML");
        VERIFY_SAYS(faultIn(replaced(tmx(ground), "orthogonal", "hexagonal")), "it is hexagonal");
        VERIFY_SAYS(faultIn(tmj("'data':[1,")), "line 2 is not valid JSON");
    }

    void rexPaintRunsDownItsColumns() {
        const std::string layers = xpLayer(3, 2, "#.#.#>") + xpLayer(3, 2, "?@?T??");
        for (const std::string& heading : {littleEndian({0xFFFF'FFFF, 2}), littleEndian({2})}) {
            const Imported import(deflated(heading + layers, true));
            COMPARE_TEXT(import.level().map, "---\n..%");
            COMPARE_TEXT(import.cell("start") + ' ' + import.cell("things"), "0,1 1,1 monster troll");
        }
        const auto faultOf = [](const std::string& bytes) { return faultIn(deflated(bytes, true)); };
        VERIFY_SAYS(faultOf(littleEndian({1, 2'000'000'000, 9})), "beyond the limit of 512 x 512");
        VERIFY_SAYS(faultOf(littleEndian({70, 1, 1})), "byte 0 declares 70 layers");
        VERIFY_SAYS(faultOf(littleEndian({3}) + layers), "fewer than the 208 bytes");
        VERIFY_SAYS(faultOf(littleEndian({2}) + layers + std::string(1 << 24, 'x')),
                    "more than the 140 bytes");
        VERIFY_SAYS(faultOf(littleEndian({2}) + xpLayer(3, 2, "......") + xpLayer(2, 3, "......")),
                    "the layer at byte 72");
        VERIFY_SAYS(faultIn(deflated(littleEndian({2}) + layers, true).substr(0, 40)), "damaged");
    }

    void anyLevelComesBackWhole() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Pack& base = *builtInPack(seed % 2 == 0 ? "rogue-3.6" : "rogue-5.3");
            const Pack pack = withAnyLevel(base, seed);
            for (const TiledSyntax syntax : {TiledSyntax::Xml, TiledSyntax::Json}) {
                const MapFile file = mapsIn(exported(pack, syntax));
                COMPARE_TEXT(mismatch(pack, Imported(file, base)) + mismatch(pack, Imported(file, pack)), "");
            }
            for (const Format format : {Format::Csv, Format::Tsv, Format::Json}) {
                const TableSchema& table = schemaOf(TableId::Levels);
                const Sheet sheet = readSheet(exportedText(pack, &table, format), table);
                QVERIFY(importSheet(base, table, sheet, guessMapping(sheet.headings, table), Unmatched::Keep)
                            .pack == pack);
            }
            const std::vector<PackSource> text{{"pack.txt", packText(pack)}};
            QVERIFY(parsePackText(text, {}) == pack);
        }
    }

    void thePlanAndAMapsBlankEdgesComeBackAsTables() {
        Pack pack = rogue();
        const LevelPlanId first =
            pack.levels.add({.name = "den", .map = "\n   \n .%  \n\n  \n", .start = {}}).id;
        const LevelPlanId second = pack.levels.add({.name = "den", .map = "  ."}).id;
        pack.plan.add({.name = "top", .depths = {1, 3}, .levels = {second, first}});
        for (const Format format : {Format::Csv, Format::Tsv, Format::Json}) {
            Pack back = rogue();
            for (const TableSchema* table : {&schemaOf(TableId::Levels), &schemaOf(TableId::Plan)}) {
                const Sheet sheet = readSheet(exportedText(pack, table, format), *table);
                back = importSheet(back, *table, sheet, guessMapping(sheet.headings, *table), Unmatched::Keep)
                           .pack;
            }
            QVERIFY(back == pack);
        }
        QVERIFY(parsePackText(packTextFiles(pack), {}) == pack);
        COMPARE_TEXT(Imported(exported(pack, TiledSyntax::Xml)).level().map, pack.levels[first].map);
    }

    void anyLevelsTextShowsTheSameAndChangesNothing() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Pack pack = withAnyLevel(rogue(), seed);
            pack.levels.row(0).name = "test";
            const std::string text = levelsText(pack, {&pack.levels.row(0).id, 1});
            const Imported fresh(text);
            COMPARE_TEXT(replaced(levelsText(fresh.outcome.pack, fresh.levels), "=== test ===\n", ""),
                         replaced(text, "=== test ===\n", ""));
            QVERIFY2(Imported(text, pack).outcome.pack == pack, text.c_str());
        }
    }

    void theLargestMapComesBack() {
        Pack pack = rogue();
        pack.levels.add({.name = "plain", .map = mapText(Symbols(longestMapSide, longestMapSide, U'.'))});
        for (const TiledSyntax syntax : {TiledSyntax::Xml, TiledSyntax::Json})
            COMPARE_TEXT(mismatch(pack, Imported(exported(pack, syntax))), "");
    }

    void editsInTiledAreTaken() {
        Pack pack = rogue();
        const MonsterId troll = pack.monsters.row(19).id;
        pack.levels.add(
            {.name = "hall", .map = "....", .things = {{.at = {1, 0}, .monster = troll, .hp = 9}}});
        const TileSheet sheet(pack, {});
        std::string text = replaced(exported(pack, TiledSyntax::Xml), "2,2,2,2", "2,2,2,7");
        text = replaced(replaced(text, "x=\"24\"", "x=\"51.5\""), "\"hall\"", "\"great hall\"");
        text = replaced(text, "</objectgroup>",
                        fmt::format("<object gid='{}' x='24' y='36' width='24' height='36'/></objectgroup>",
                                    sheet.positionOf({.things = {{.random = Chosen::Gold}}}) + 1));
        const Imported import(text, pack);
        QCOMPARE(import.outcome.pack.levels.size(), 1U);
        COMPARE_TEXT(import.level().name + import.level().map, "great hall...%");
        COMPARE_TEXT(import.cell("things"), "2,0 monster troll hp 9; 1,0 random gold");

        // Another pack has a level with that id too, and no such monster.
        Pack other = *changedPack("rogue-5.3", "[monster 20: ettin]");
        other.levels.add({.name = "cave", .map = "."});
        const Imported abroad(text, other);
        QCOMPARE(abroad.outcome.pack.levels.size(), 2U);
        VERIFY_SAYS(abroad.remarks(), "the unknown monster troll hp 9 becomes random monster");
    }

    void tiledItselfReadsAndConvertsAnExport() {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed");
        const Folder folder;
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Pack pack = withAnyLevel(rogue(), seed);
            writeBytes(folder / "ours.tmx", exported(pack, TiledSyntax::Xml));
            writeBytes(folder / "ours.json", exported(pack, TiledSyntax::Json));
            QVERIFY(convertWithTiled(folder, "json", "ours.tmx", "theirs.json"));
            QVERIFY(convertWithTiled(folder, "tmx", "ours.json", "theirs.tmx"));
            for (const char* name : {"theirs.json", "theirs.tmx"})
                COMPARE_TEXT(mismatch(pack, Imported(bytesOf(folder / name))), "");
        }
    }

    void tiledSamples() {
        NEED_SAMPLE(desert, "tiled/desert.tmx");
        NEED_SAMPLE(flipped, "tiled/tiled_flipped.tmx");
        NEED_SAMPLE(zstd, "tiled/tiled_base64_zstandard.tmx");
        NEED_SAMPLE(infinite, "tiled/tiled_base64_zlib_infinite.tmx");
        const auto outline = [](const MapFile& file) {
            return fmt::format("{} {}", headingOf(file.maps.at(0)), file.maps[0].stamps.size());
        };
        COMPARE_TEXT(outline(desert), "desert 40x40 1600");
        QCOMPARE(desert.tokens().size(), 40U);
        COMPARE_TEXT(tally(desert, 0, 1600) + ' ' + tally(desert, 0, 1),
                     "47054 (0,0)-(39,39) 30 (0,0)-(0,0)");
        COMPARE_TEXT(outline(flipped), "tiled_flipped 2x2 4");
        QCOMPARE(cellsOf(flipped, flipped.maps[0], "tilesheet 2").size(), 4U);
        const JsonValue tree = parseTiled(bytesOf(samplePath("tiled/tiled_flipped.tmx")));
        std::string flags; // Horizontal is 4, vertical 2 and diagonal 1.
        for (const std::string_view tile :
             split(memberOf(memberOf(tree, "layers").members.at(0), "data").text, ','))
            flags += std::to_string(parseNumber<std::uint32_t>(trimmed(tile)).value_or(0) >> 29U);
        COMPARE_TEXT(flags, "7241");
        COMPARE_TEXT(outline(zstd) + ' ' + tally(zstd, 0, 161),
                     "tiled_base64_zstandard 100x100 165 5963 (0,0)-(15,16)");
        COMPARE_TEXT(outline(infinite), "tiled_base64_zlib_infinite 48x48 2584");
        COMPARE_TEXT(tally(infinite, 0, 2304, {-16, 0}), "41472 (-16,0)-(31,47)");
        COMPARE_TEXT(tally(infinite, 2304, 273, {-16, 0}), "22510 (2,8)-(24,36)");
        COMPARE_TEXT(tally(infinite, 2577, 3, {-16, 0}), "93 (3,13)-(5,13)");
        for (const MapFile* file : {&zstd, &infinite})
            QCOMPARE(cellsOf(*file, file->maps[0], "unnamed object").size(), 4U);
        for (const MapFile* file : {&desert, &flipped, &zstd, &infinite})
            COMPARE_TEXT(Imported(*file).faults(), "");
    }

    void rexPaintSamples() {
        NEED_SAMPLE(cave, "rexpaint/wfc-populated.xp");
        NEED_SAMPLE(layered, "rexpaint/mltest.xp");
        COMPARE_TEXT(outlineOfPicture("rexpaint/wfc-populated.xp"), "-1 1 34416");
        COMPARE_TEXT(outlineOfPicture("rexpaint/mltest.xp"), "-1 2 664");
        const SourceMap& map = cave.maps.at(0);
        COMPARE_TEXT(headingOf(map), "wfc-populated 80x43");
        for (const auto& [token, count] : {std::pair("#", 1873U),
                                           {"blank", 1514U},
                                           {"g", 16U},
                                           {"^", 12U},
                                           {"o", 10U},
                                           {"!", 7U},
                                           {"%", 6U}})
            QCOMPARE(cellsOf(cave, map, token).size(), count);
        const Imported import(cave);
        COMPARE_TEXT(import.cell("start"), "5,2");
        QCOMPARE(symbolsOf(rogue(), import.level()).at({77, 39}), U'%');
        COMPARE_TEXT(headingOf(layered.maps.at(0)), "mltest 8x4");
        QCOMPARE(cellsOf(layered, layered.maps[0], "A").size(), 32U);
        QCOMPARE(cellsOf(layered, layered.maps[0], "B").size(), 8U);
        QCOMPARE(layered.maps[0].stamps.size(), 64U - 24U);
        COMPARE_TEXT(import.faults() + Imported(layered).faults(), "");
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"
