// What the readers of every format share: the tables of formats, what each format's own manual allows, and
// the limits that keep a small file from costing much.
#include "engine/formats/decoding.h"
#include "tests/formats/bestiaries.h"
#include "tests/maps/mapping.h"

using namespace yendor;
using namespace yendor::test;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    for (; times > 0; --times)
        whole += text;
    return whole;
}

/// With each number from 0 in turn for `N`.
std::string numbered(std::string_view text, int times) {
    std::string whole;
    for (int number = 0; number < times; ++number)
        whole += replaced(text, "N", std::to_string(number));
    return whole;
}

std::string sheetFault(const std::string& bytes) {
    return errorOf([&] { readSheet(bytes, schemaOf(TableId::Monsters)); });
}

std::string angbandFault(const std::string& monsters, const std::string& bases = {}) {
    const BestiarySource source{monsters, [&](const std::string&) { return bases; }};
    return remarksOf(importBestiary(imoria(), source, BestiaryFormat::Angband, Unmatched::Keep));
}

std::string oneTile(std::string_view tilesets, std::string_view layerAttributes = {}) {
    return fmt::format(
        "<map width='1' height='1'>{}<layer width='1' height='1' {}><data>1</data></layer></map>", tilesets,
        layerAttributes);
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesAndPatternsComeFromTheTables() {
        QCOMPARE(mapFilePatterns(), "*.txt *.des *.tmx *.tmj *.xp *.json");
        QCOMPARE(tableFilePatterns(), "*.tab *.csv *.tsv *.json *.md *.dat *.txt");
        QVERIFY(mapFormatNamed("TMJ") == MapFormat::Tiled);
        QVERIFY(mapFormatNamed("crawl") == MapFormat::Dcss);
        QVERIFY(!mapFormatNamed(""));
    }

    void anOpeningEndsBetweenCharacters() {
        const std::string walls = repeated("─", 400'000);
        QVERIFY(openingOf(walls).size() < walls.size());
        QVERIFY(decodeText(openingOf(walls)).encoding == "UTF-8");
        const std::string dragons = "\xFF\xFE" + repeated("\x3D\xD8\x09\xDC", 300'000);
        QVERIFY(decodeText(openingOf(dragons)).text.ends_with("\U0001F409"));
    }

    void quotedCellsAreAsRfc4180HasThem() {
        const Sheet sheet =
            readSheet("name,level\r\n\"a \"\"b\"\", c\r\nd\",\"\"\r\ne,2", schemaOf(TableId::Monsters));
        QCOMPARE(sheet.rows.size(), 2U);
        QCOMPARE(sheet.rows[0].cells[0].text, "a \"b\", c\r\nd");
        QCOMPARE(sheet.rows[1].line, 4);
    }

    void aCrawlMonsterAfterACommaOnlyStandsIn() {
        const auto placed = [](std::string_view monsters) {
            return Imported(fmt::format("NAME: a\nKMONS: n = {}\nMAP\n..n\nENDMAP\n", monsters))
                .cell("things");
        };
        QCOMPARE(placed("troll, bat"), placed("troll"));
        QCOMPARE(placed("Terence, bat"), placed("bat"));
        QVERIFY(placed("bat") != placed("troll"));
    }

    void olderNetHackGivesClassAndNameApart() {
        const auto placed = [](std::string_view statement) {
            return Imported(fmt::format("MAZE: \"a\"\nMAP\n.....\nENDMAP\n{}\n", statement)).cell("things");
        };
        VERIFY_SAYS(placed("MONSTER: 'T', \"troll\", (3,0)"), "3,0 monster troll");
        QCOMPARE(placed("OBJECT: '!', random, (1,0)"), placed("OBJECT: '!', (1,0)"));
    }

    void aSheetsCellsAreLimited() {
        const std::string wideRow = 'x' + std::string(16'000, ',') + "x\n";
        VERIFY_SAYS(sheetFault("name,level\nbat,1\n" + repeated(wideRow, 500)), "limit of 256 MiB unpacked");
        VERIFY_SAYS(
            sheetFault("[{" + numbered("\"N\":1,", 250) + "\"z\":1}" + repeated(",{\"z\":1}", 30'000) + ']'),
            "limit of 256 MiB unpacked");
        VERIFY_SAYS(sheetFault("name,level\n" + repeated("\"a\"b,1\n", mostRows + 1)),
                    "limit of 100000 rows");
        VERIFY_SAYS(sheetFault("|name|level|\n|bat|1|\n" + repeated("|x", 1U << 20U)),
                    "line 3 is beyond the limit of 1 MiB");
        VERIFY_SAYS(sheetFault('[' + repeated('[' + repeated("0,", 99'999) + "0],", 41)),
                    "limit of 4000000 values");
    }

    void errorsAreListedUpToALimit() {
        const Import import =
            imported(rogue(), TableId::Monsters, "name,level\n" + repeated("wug,high\n", 1500));
        QCOMPARE(import.remarks.size(), mostErrors + 1);
        QCOMPARE(import.remarks.front().text, "it has more errors than the 1000 that are listed");
    }

    void angbandsTermsAreLimited() {
        VERIFY_SAYS(angbandFault("name:wug\nglyph:w\n" + numbered("flags:FN\n", 300)), "limit of 256 flags");
        VERIFY_SAYS(angbandFault(repeated("name:wug\nbase:b\n", 5000),
                                 "name:b\nglyph:b\n" + numbered("flags:FN\n", 250)),
                    "limit of 1000000 flags");
        VERIFY_SAYS(angbandFault("name:" + std::string(200, 'w')), "limit of 128 characters");
    }

    void aTallMapIsToldItsRows() {
        VERIFY_SAYS(faultIn(repeated("###\n", 600)),
                    "line 1: a map of 600 rows is beyond the limit of 512 x 512");
        VERIFY_SAYS(faultIn("NAME: a\nMAP\n" + repeated("xxx\n", 600) + "ENDMAP\n"),
                    "line 3: a map of 600 rows");
        VERIFY_SAYS(faultIn("name:a\nrows:600\nD:#\n"), "line 2: a map of 600 rows");
    }

    void crawlsSubstitutionsAreLimited() {
        const std::string rows = repeated(std::string(512, 'x') + '\n', 512);
        VERIFY_SAYS(faultIn("NAME: a\nSUBST: " + repeated("x=x,", 2000) + "\nMAP\n" + rows + "ENDMAP\n"),
                    "line 2: its substitutions are beyond the limit");
    }

    void tiledsAttributesAreLimited() {
        VERIFY_SAYS(faultIn(oneTile("", numbered("aN='' ", 200))), "limit of 128 attributes");
        VERIFY_SAYS(faultIn(oneTile("", "name='" + std::string(5000, 'n') + "'")),
                    "limit of 4096 characters");
    }

    void aFileThatAMapNamesIsReadOnlyAsATileset() {
        int reads = 0;
        const auto remarksWith = [&](const std::string& named, std::size_t times) {
            const MapSource source{oneTile(repeated("<tileset firstgid='1' source='a.json'/>", times)), "map",
                                   [&](const std::string&) { return ++reads, named; }};
            return Imported(mapsIn(source)).remarks();
        };
        const std::string remarks = remarksWith(replaced("{'columns': 'private'}", "'", "\""), 1);
        VERIFY_SAYS(remarks, "it is not a tileset");
        QVERIFY(!containsText(remarks, "private"));
        reads = 0;
        VERIFY_SAYS(remarksWith("<tileset/>" + std::string(3U << 20U, ' '), 50), "limit of 8 MiB");
        QCOMPARE(reads, 3);
    }

    void aMapBringsInNoTextThatAnExportCouldNotHold() {
        const Imported import(replaced(
            "{'width':1,'height':1,'layers':[],'properties':{'name':'a\\u0000b','briefing':'\\u0000'}}", "'",
            "\""));
        QCOMPARE(import.level().name, "a b");
        VERIFY_SAYS(import.remarks(), "\"briefing\" is left out: a text cannot hold a null character");
    }

    void layersCannotPileUpThingsWithoutEnd() {
        const std::string crowd = repeated("monster bat; ", 31) + "floor";
        const std::string layer =
            "<layer width='200' height='200'><data>1" + repeated(",1", 39'999) + "</data></layer>";
        const Imported import("<map width='200' height='200'><tileset firstgid='1'><tile id='0'><properties>"
                              "<property name='yendor' value='" +
                              crowd + "'/></properties></tile></tileset>" + layer + "</map>");
        VERIFY_SAYS(import.remarks(), "a thing beyond the limit");
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
