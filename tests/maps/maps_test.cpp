// Maps in the text formats: screens, and the files of Angband, DCSS and NetHack.

#include "engine/maps/text_lines.h"
#include "tests/maps/mapping.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::string_view screen = "The bat misses you--More--\n"
                                    " -------        -----\n"
                                    " |.@..!+###B####+...|\n"
                                    " |..*.^|        |.%.|\n"
                                    " -------        -----\n"
                                    "Level: 1  Gold: 0  Hp: 12(12)  Str: 16  Ac: 6  Exp: 1/0\n";

constexpr std::string_view vaults =
    "# Two of one name.\n"
    "name:Cell \ntype:Lesser vault\nrows:3\ncolumns:10\nmin-depth:4\nmax-depth:9\n"
    "D:%%%+%%%%  \n"
    "D:%:9oM`!%  \n"
    "D:%%%%%%%%  \n\n"
    "name:Cell\nrows:1\ncolumns:2\nmin-depth:0\nmax-depth:0\nD:.@\n";

constexpr std::string_view crawl = "default-depth: D:2-5\n"
                                   "{{\nfunction unused()\nMAP\nend\n}}\n"
                                   "NAME: pit's_edge\nORIENT: float\n"
                                   "MONS: bat, rat w:5 / \\\n   hobgoblin, quokka\n"
                                   "KITEM: ? = any potion\nKFEAT: ~ = teleport trap\n"
                                   "SUBST: : = x:30 ., = : +\nNSUBST: } = 1:} / .\n"
                                   ": if crawl.coinflip() then\nSUBST: y = .\n: else\nSUBST: . = l\n: end\n"
                                   "MAP\n"
                                   "xxxxx=xxxx\n"
                                   "x{{123?~y:\n"
                                   "x}}}w\n"
                                   "ENDMAP\n"
                                   "NAME: nothing\nMAP\nENDMAP\n"
                                   "NAME: whole\nORIENT: encompass\nMAP\n.\nENDMAP\n";

constexpr std::string_view netHack = "MAZE: \"bare\", ' '\nNOMAP\nMAZEWALK:(1,1),east\n"
                                     "LEVEL : \"den\"\nGEOMETRY:center,center\n"
                                     "MAP\n"
                                     "1-----------\n"
                                     "2|....{....S#\n"
                                     "3-----------\n"
                                     "ENDMAP\n"
                                     "# A comment.\n"
                                     "REGION:(00,00,10,02),unlit,\"ordinary\"\n"
                                     "STAIR:(01,01),up\nSTAIR:(09,01),down\n"
                                     "$spots = { (02,01),(03,01) }\n"
                                     "MONSTER:('T',\"troll\"),(08,01)\nMONSTER:('d',\"wolf\"),$spots[1]\n"
                                     "OBJECT:('!',\"healing\"),(04,01)\nTRAP:\"bear\",(06,01)\n"
                                     "OBJECT:('`',\"boulder\"),(07,01)\nTRAP:\"pit\",(0,0)\n"
                                     "IF [50%] {\n  TERRAIN:(2,1),'{'\n} ELSE {\n  MONSTER:'D',(2,1)\n}\n";

std::string encoded(const QString& text, QStringConverter::Encoding encoding) {
    return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)).toStdString();
}

/// The same text, as various editors and terminals leave it.
std::vector<std::string> savedVersionsOf(std::string_view original) {
    const std::string plain(original);
    const QString windows = QString::fromStdString(replaced(plain, "\n", "\r\n"));
    return {windows.toStdString(),
            encoded(windows, QStringConverter::Utf8),
            encoded(windows, QStringConverter::Utf16LE),
            encoded(windows, QStringConverter::Utf16BE),
            replaced(plain, "\n", "\r"),
            plain.substr(0, plain.size() - 1),
            plain + "\n\n",
            windows.toStdString() + '\x1A',
            replaced(plain, " ", "\u00A0"),
            replaced(plain, " ", "\xA0"),
            replaced(plain, "-        -", "-\t-"),
            replaced(plain, "\n", "\x1B[0m\n\x1B[1;38;5;214m"),
            QString::fromStdString(plain).remove(QRegularExpression(" +(?=\n)")).toStdString()};
}

std::string headingsOf(const MapFile& file, std::size_t count) {
    std::string text;
    for (const SourceMap& map : std::span(file.maps).first(count))
        appendListed(text, headingOf(map));
    return text + " ... " + headingOf(file.maps.back());
}

int rowsIn(const MapFile& file) {
    int rows = 0;
    for (const SourceMap& map : file.maps)
        rows += map.size.y;
    return rows;
}

int raggedMapsIn(const std::string& sample) {
    const std::vector<TextLine> lines = textLinesOf(bytesOf(samplePath(sample)));
    int ragged = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at].text != "MAP")
            continue;
        const auto [shortest, longest] =
            std::ranges::minmax(takeMapBlock(lines, at), {}, &std::u32string::size);
        ragged += shortest.size() != longest.size() ? 1 : 0;
    }
    return ragged;
}

/// Empty if each map becomes a playable level of its name and size, once only, with a readable list of
/// losses.
std::string faultInImportOf(const MapFile& file) {
    const Imported import(file);
    for (std::size_t index = 0; index < file.maps.size(); ++index) {
        if (import.level(index).name != file.maps[index].name ||
            sizeOf(import.level(index)) != file.maps[index].size)
            return headingOf(file.maps[index]) + " changed";
    }
    if (Imported(file, import.outcome.pack).outcome.pack != import.outcome.pack)
        return "a second import changed the pack";
    return import.outcome.remarks.size() > 100 ? import.remarks() : import.faults();
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScreenLosesItsCaptionsAndKeepsWhatStandsOnIt() {
        const Imported import(screen);
        COMPARE_TEXT(import.level().map, " -------        -----\n"
                                         " |.....+########+...|\n"
                                         " |.....|        |.%.|\n"
                                         " -------        -----");
        COMPARE_TEXT(import.cell("things"),
                     "6,1 random item potion; 11,1 monster bat; 4,2 random gold; 6,2 random trap");
        COMPARE_TEXT(import.cell("start"), "3,1");
        QCOMPARE(import.level().role, LevelRole::Level);
        COMPARE_TEXT(
            import.remarks(),
            "line 1: a message line is left out (in test)\nline 6: a status line is left out (in test)\n");
        COMPARE_TEXT(import.faults(), "");
    }

    void rowsThatOnlyLookLikeCaptionsStay() {
        for (const std::string_view row : {"ABC DEF", "xxxxxxx", "|a bcd|", "#orc g#", "..:..:."})
            QCOMPARE(mapsIn(fmt::format("{0}\n|.....|\n-------\n{0}\n", row)).maps.front().size,
                     (Point{7, 4}));
    }

    void aMessageCanBeAnything() {
        const Pack wanted = Imported(screen).outcome.pack;
        for (const char* message : {"a +1,+1 mace (c)", "OK", "Летучая мышь", "蝙蝠", "31 ℃, № 53", "?"}) {
            const Imported import(replaced(std::string(screen), "The bat misses you--More--", message));
            QVERIFY2(import.outcome.pack == wanted, message);
            VERIFY_SAYS(import.remarks(), "line 1: a message line is left out");
        }
        for (const char* topRow : {"#@#", "  @", "-----"})
            QCOMPARE(mapsIn(fmt::format("{}\n#\nLevel: 1  Gold: 0\n", topRow)).maps.front().size.y, 2);
    }

    void titlesAndStatusLinesPartMaps() {
        const Imported screens(std::string(screen) + std::string(screen) + "$ \n");
        QCOMPARE(screens.levels.size(), 2U);
        COMPARE_TEXT(screens.level(0).map + screens.level(1).map,
                     Imported(screen).level().map + Imported(screen).level().map);

        const Imported titled("Level 1\n####\n#@>#\n####\n\nУровень два\n###\n#>#\n###\n");
        COMPARE_TEXT(titled.level(0).map + '\n' + titled.level(1).map, "----\n|.%|\n----\n---\n|%|\n---");
        QCOMPARE(mapsIn("###\n#.#\n###\n\n###\n#.#\n###\n").maps.size(), 1U);
    }

    void peopleDrawInManyWays() {
        for (const char* drawing : {"+---+\n|@..+\n+---+\n", "xxxxx\nx@..+\nXXXXX\n"}) {
            const Imported import(drawing);
            COMPARE_TEXT(import.level().map + import.cell("start") + import.remarks(),
                         "-----\n|...+\n-----1,1");
        }
        COMPARE_TEXT(Imported("#####\n#1,2#\n#3,.#\n#4;.#\n#####\n").level().map.substr(0, 11),
                     "-----\n|...|");
        for (const char* block : {"MAP\n-----\n|...+\n-----\nENDMAP\n", "MAP\nccccc\nc...+\nccccc\nENDMAP\n"})
            COMPARE_TEXT(Imported(block).level().name + Imported(block).level().map,
                         "test-----\n|...+\n-----");
    }

    void aDarkRoomAndADoorUnderTheHeroAreWorkedOut() {
        const Imported import("------\n|   .|\n|   .@##\n------\n");
        COMPARE_TEXT(import.level().map, "------  \n|....|  \n|....+##\n------  ");
        COMPARE_TEXT(import.cell("dark"), "1,1");
    }

    void theLegendIsGuessed() {
        COMPARE_TEXT(Imported("#####\n#@.>#\n#####\n").level().map, "-----\n|..%|\n-----");
        COMPARE_TEXT(Imported("#####\n#  >#\n#####\n").level().map, "-----\n|..%|\n-----");
        QVERIFY(!Imported("#####\n#..>#\n#####\n").level().start);

        const Imported hack(
            "\n--|---\n|.%$>|\n------\nAgent the Digger  St:14 Dx:11\nDlvl:1  $:0  HP:12(12)\n");
        COMPARE_TEXT(hack.level().map, "--|---\n|...%|\n------");
        COMPARE_TEXT(hack.cell("things"), "2,1 random item food; 3,1 random gold");
        COMPARE_TEXT(Imported("  #\n--|--\n|..>|\n-----\n").level().map, "  #  \n--+--\n|..%|\n-----");

        for (const std::string_view pc :
             {"\xC9\xCD\xCD\xCD\xCD\xBB\r\n\xBA\x01\x09\x0D\xF0\xCE\xB1\r\n\xC8\xCD\xCD\xCD\xCD\xBC\r\n",
              "╔════╗\n║☺○♪≡╬▒\n╚════╝\n"}) {
            const Imported import(pc);
            COMPARE_TEXT(import.level().map, "------ \n|...%+#\n------ ");
            COMPARE_TEXT(import.cell("things"), "2,1 random item ring; 3,1 random item scroll");
        }
    }

    void aLegendComesBeforeTheGuessAndSurvivesItsText() {
        const Legend legend = parseLegend("# Mine.\nbase hash\n# = corridor\n= = door\n\" = stairs\n"
                                          "each of ab = floor; monster troll awake\n\"blank\" = wall\n",
                                          &rogue());
        const Imported import("#=a\"b\n¿ ¿ ¿\n", rogue(), legend);
        COMPARE_TEXT(import.level().map, "#+.%.\n.|.-.");
        COMPARE_TEXT(import.cell("things"), "2,0 monster troll awake; 4,0 monster troll awake");
        COMPARE_TEXT(
            import.remarks(),
            "line 2: the legend has no meaning for \"¿\", so it is floor (in test at 0,1, and 2 more)\n");
        QVERIFY(parseLegend(toText(legend)) == legend);
        VERIFY_SAYS(errorOf([] { parseLegend("\nx = monster quokka", &rogue()); }), "line 2: at 'quokka'");
        VERIFY_SAYS(errorOf([] { parseLegend("x = monster #999", &rogue()); }), "no monster #999");
        VERIFY_SAYS(errorOf([] { parseLegend("x wall"); }), "line 1: this is not of the form");
        for (const BuiltInLegend& builtIn : builtInLegends())
            COMPARE_TEXT(errorOf([&] { parseLegend(builtIn.text, &rogue()); }), "");
    }

    void aQuoteIsATokenOnlyWhenItStandsAlone() {
        const Legend legend =
            parseLegend("\" = glyph \"=\"\n\"=\" = door\n\"=x\" = wall\n\" = \\\"\" = floor");
        const Legend meant{
            .meanings = {{"\"", "glyph \"=\""}, {"=", "door"}, {"=x", "wall"}, {" = \"", "floor"}}};
        QVERIFY(legend == meant);
        QVERIFY(parseLegend(toText(legend)) == meant);
    }

    void terrainAndItemsGoByWhatTheyDo() {
        const auto odd =
            changedPack("rogue-3.6", "[terrain 2: turf]\nsymbol = t\n[terrain 3: hedge]\nsymbol = h\n"
                                     "[class 1: brew]\nglyph = u\n");
        const Imported import("###\n#!#\n#.#\n", *odd);
        COMPARE_TEXT(import.level().map, "hhh\n|t|\n|t|");
        COMPARE_TEXT(import.cell("things"), "1,1 random item brew");
    }

    void angbandVaultsOfBothDialects() {
        const Imported import(vaults);
        COMPARE_TEXT(import.level().map, "---~----  \n|......|  \n--------  ");
        COMPARE_TEXT(import.cell("things"), "2,1 random monster deeper 9; 2,1 random item; 3,1 monster orc; "
                                            "4,1 random monster; 6,1 random item potion");
        COMPARE_TEXT(import.cell("role") + import.cell("vault_depths") + import.cell("vault_depths", 1),
                     "vault4..91..");
        QVERIFY(import.level().vaultChance == Ratio{} && !import.level().start);
        COMPARE_TEXT(import.level().name + import.level(1).name, "CellCell");
        VERIFY_SAYS(import.remarks(), "line 9: the unknown terrain \"lava\" becomes floor (in Cell at 5,1)");
        VERIFY_SAYS(import.remarks(), "the unknown monster M becomes random monster");
        COMPARE_TEXT(faultInImportOf(mapsIn(vaults)), "");

        const Imported old("V:3.5.0\nN:7:Old: one\nX:6:5:3:3\nD:X%X\nD:+@.\nD:X#X\n");
        COMPARE_TEXT(old.level().name + '\n' + old.level().map, "Old: one\n---\n&..\n---");
        COMPARE_TEXT(old.cell("things"), "1,1 random monster deeper 11");
    }

    void crawlVaultsAreRewrittenAndTheirLuaIsListed() {
        const Imported import(crawl);
        QCOMPARE(import.levels.size(), 2U);
        COMPARE_TEXT(import.level().map, "-----+----\n|........|\n|.%..     ");
        COMPARE_TEXT(import.cell("things"), "3,1 monster bat; 4,1 monster hobgoblin; 5,1 random monster; 6,1 "
                                            "random item potion; 7,1 trap teleport trap");
        COMPARE_TEXT(import.cell("start") + import.cell("vault_depths") + import.cell("role", 1),
                     "1,12..5level");
        for (const char* phrase :
             {"line 2: Lua is not run", "monster \"quokka\" becomes random monster", "a second start",
              "SUBST is not rolled", "Lua \"else\"", "line 25: a vault with no drawn map"})
            VERIFY_SAYS(import.remarks(), phrase);
        COMPARE_TEXT(faultInImportOf(mapsIn(crawl)), "");
    }

    void netHackStatementsPlaceThings() {
        const Imported import(netHack);
        COMPARE_TEXT(import.level().name + '\n' + import.level().map,
                     "den\n----------- \n|........%&#\n----------- ");
        COMPARE_TEXT(import.cell("things"),
                     "8,1 monster troll; 3,1 random monster; 4,1 item healing; 6,1 trap bear trap");
        COMPARE_TEXT(import.cell("start") + ' ' + import.cell("dark"), "1,1 1,1");
        for (const char* phrase :
             {"line 1: the level \"bare\" has no drawn map", "line 22: IF blocks are not run",
              "line 20: boulder is left out", "where nothing can stand is left out (in den at 0,0)"})
            VERIFY_SAYS(import.remarks(), phrase);
        COMPARE_TEXT(faultInImportOf(mapsIn(netHack)), "");
    }

    void crawlListsWhatItDoesNotRollOrKeep() {
        const Imported import("NAME: a\nMONS: bat hp:9 / troll w:3\nITEM: potion of healing, scroll of fog\n"
                              "ITEM: a, b, c, d, e, f, g\n"
                              ": if x then -- one\n: else -- other\n: end -- both\nSUBST: y = x\n"
                              "MAP\n1de.y\nENDMAP\n");
        COMPARE_TEXT(import.level().map + import.cell("things"),
                     "....|0,0 monster bat; 1,0 item healing; 2,0 random item scroll");
        for (const char* phrase : {"line 2: a choice with / is not rolled", "line 2: the tag \"hp:\"",
                                   "line 4: each item beyond the last slot", "\"scroll of fog\" becomes"})
            VERIFY_SAYS(import.remarks(), phrase);
        QCOMPARE(import.outcome.remarks.size(), 5U);
    }

    void netHackChancesCommentsAndLongLists() {
        const Imported import("LEVEL:\"a#1\"\nMAP\nENDMAP\nMAP\n.....\nENDMAP\n"
                              "$spots = { (1,0),\n  (2,0) }\nMONSTER:\"troll\",$spots[1] # The guard.\n"
                              "STAIR:(0,0),up # The way in.\nSTAIR:(4,0),down\nTERRAIN:(3,0),'#'\n"
                              "[50%]: TRAP:random,(1,0)\n[10%]: ROOM:\"x\" {\n}\n");
        COMPARE_TEXT(import.level().map + import.cell("start") + ' ' + import.cell("things"),
                     "...#%0,0 2,0 monster troll");
        COMPARE_TEXT(import.remarks(), "line 2: an empty MAP is left out, with what stands on it\n"
                                       "line 13: TRAP lines that have only a chance are left out (in a#1)\n"
                                       "line 14: ROOM blocks are not run (in a#1)\n");
        VERIFY_SAYS(faultIn("-- A level.\ndes.map([[\n---\n]]);\n"),
                    "line 2: this is a script of NetHack 3.7");
    }

    void textReadsTheSameHoweverItWasSaved() {
        for (const std::string_view text : {screen, vaults, crawl, netHack}) {
            const Pack wanted = Imported(text).outcome.pack;
            for (const std::string& version : savedVersionsOf(text))
                QVERIFY2(Imported(version).outcome.pack == wanted, version.c_str());
        }
    }

    void damageIsNamedWithItsLine() {
        const auto with = [](std::string_view text, std::string_view from, std::string_view to) {
            return faultIn(replaced(std::string(text), from, to));
        };
        VERIFY_SAYS(with(vaults, "D:.@", "D:.@."), "line 17: this row has 3 cells, and its vault declares 2");
        VERIFY_SAYS(with(vaults, "rows:3", "rows:4"),
                    "line 2: the vault \"Cell\" has 3 rows, and declares 4");
        VERIFY_SAYS(with(vaults, "rows:3", "rows:three"), "line 4: \"three\" is not a whole number");
        VERIFY_SAYS(with(vaults, "columns:10", "columns:2000000000"),
                    "line 5: a map of 2000000000 x 3 is beyond the limit");
        VERIFY_SAYS(with(crawl, "w\nENDMAP", "w"), "line 20: this MAP has no ENDMAP");
        VERIFY_SAYS(with(crawl, "end\n}}", "end"), "line 2: this Lua block has no closing }}");
        VERIFY_SAYS(with(netHack, "(08,01)", "(08,x)"), "line 16: \"(08,x)\" is not a place");
        VERIFY_SAYS(with(netHack, "(2,1)\n}", "(2,1)"), "line 22: this block has no closing }");
        VERIFY_SAYS(faultIn(std::string(513, '#')),
                    "line 1: a row of 513 cells is beyond the limit of 512 x 512");
        VERIFY_SAYS(faultIn(replaced(std::string(513, '#'), "#", "#\n")), "beyond the limit of 512 x 512");
    }

    void hugeTextIsRefusedAsAMap() {
        VERIFY_SAYS(faultIn("##\n#" + std::string(1 << 20, '\t')),
                    "line 2: a row of 65536 bytes or more is beyond the limit");
        const std::string tabs = '#' + std::string(60'000, '\t') + '\n';
        VERIFY_SAYS(errorOf([&] { textLinesOf(replaced(std::string(200, '.'), ".", tabs)); }),
                    "line 140: with its tabs as spaces, it is beyond the limit of 64 MiB");
    }

    void aNameOutweighsOnlyAGuess() {
        const std::string_view commented = "// A map.\n{\n[\n{\n}\n]\n}\n";
        QCOMPARE(mapFormatOf("a.TMJ", commented), MapFormat::Tiled);
        QCOMPARE(mapFormatOf("a.xp", ""), MapFormat::RexPaint);
        QCOMPARE(mapFormatOf("a.des", netHack), MapFormat::NetHack);
        QCOMPARE(mapFormatOf("a.map", screen), MapFormat::Text);
        QVERIFY(!mapFormatOf("a.des", "name,depth\nden,3\n") && !mapFormatOf("a.txt", "Dear reader,\n"));
    }

    void noCutOfAFileLeavesAnError() {
        for (const std::string_view text : {screen, vaults, crawl, netHack}) {
            for (std::size_t cut = 0; cut < text.size(); cut += 3) {
                const std::string holed = std::string(text).erase(cut, 2);
                for (const std::string_view damaged : {text.substr(0, cut), std::string_view(holed)}) {
                    if (faultIn(damaged).empty())
                        COMPARE_TEXT(Imported(damaged).faults(), "");
                }
            }
        }
    }

    void tablesAndProseAreNotMaps() {
        const Pack pack = Imported(screen).outcome.pack;
        for (const Format format : {Format::Csv, Format::Tsv, Format::Json, Format::Markdown})
            QVERIFY(!detectMapFormat(exportedText(pack, &schemaOf(TableId::Levels), format)));
        QVERIFY(!detectMapFormat(exportedText(pack, nullptr, Format::Text)));
        QVERIFY(!detectMapFormat(exportedText(pack, &schemaOf(TableId::Monsters), Format::Csv)));
        QVERIFY(!detectMapFormat(exportedText(Pack(), &schemaOf(TableId::Levels), Format::Json)));
        QVERIFY(!detectMapFormat("Dear reader,\nthis is a letter.\n"));
    }

    void aSecondImportKeepsWhatTheFileDoesNotSay() {
        Pack pack = Imported(vaults).outcome.pack;
        pack.levels.row(1).vaultChance = Ratio::percent(20);
        const LevelPlanId other = pack.levels.add({.name = "other", .map = "."}).id;
        pack.plan.add({.name = "top", .depths = {1, 1}, .levels = {other}});
        const MapImport import =
            importMaps(pack, mapsIn(replaced(std::string(vaults), "D:.@", "D:@.")), {}, Unmatched::Remove);
        const Table<LevelPlan>& levels = import.outcome.pack.levels;
        QCOMPARE(levels.size(), 2U);
        QVERIFY(levels.row(0) == pack.levels.row(0) && levels.row(1).vaultChance == Ratio::percent(20));
        COMPARE_TEXT(levels.row(1).map, "|.");
        QVERIFY(import.outcome.pack.plan.row(0).levels.empty());
        VERIFY_SAYS(import.outcome.remarks.back().text, "loses its reference");
    }

    void aTextExportIsBareWhenItCanBe() {
        const Imported import(screen);
        COMPARE_TEXT(levelsText(import.outcome.pack, import.levels),
                     std::string(screen.substr(screen.find('\n') + 1, 4 * 22)));
        const Imported both(vaults);
        const Imported back(levelsText(both.outcome.pack, both.levels));
        COMPARE_TEXT(back.level().map + back.level(1).name, both.level().map + "Cell");
    }

    void angbandSample() {
        NEED_SAMPLE(file, "angband/vault.txt");
        QCOMPARE(file.maps.size(), 161U);
        COMPARE_TEXT(headingsOf(file, 5), "Round 20x12, Octagon1 20x16, Octagon2 20x12, Square1 20x12, "
                                          "Square2 20x14 ... Golden Flower 36x22");
        QCOMPARE(rowsIn(file), 2473);
        for (const auto& [type, count] :
             {std::pair("Interesting", 66), {"Lesser", 26}, {"Medium", 29}, {"Greater", 40}}) {
            const auto isOfType = [words = fmt::format("the type \"{}", type)](const SourceMap& map) {
                return map.omissions.entries().front().text.starts_with(words);
            };
            QCOMPARE(std::ranges::count_if(file.maps, isOfType), count);
        }
        for (const char* name : {"Round", "Cross", "Hourglass"})
            QVERIFY(std::ranges::count(file.maps, name, &SourceMap::name) > 1);
        COMPARE_TEXT(faultInImportOf(file), "");
    }

    void crawlSamples() {
        NEED_SAMPLE(simple, "dcss/simple.des");
        NEED_SAMPLE(large, "dcss/large.des");

        COMPARE_TEXT(
            headingsOf(simple, 4),
            "minmay_arrival_doors 13x13, minmay_arrival_three_doors 13x4, minmay_arrival_diagonal_passages "
            "13x13, minmay_arrival_wavy_path 22x12 ... dolorous_arrival_somebody's_watching_me 9x10");
        COMPARE_TEXT(
            fmt::format("{} {} {}", simple.maps.size(), rowsIn(simple), raggedMapsIn("dcss/simple.des")),
            "146 1658 67");
        QCOMPARE(cellsOf(simple, simple.maps[3], "{").size(),
                 1U); // Its four are not Lua, and NSUBST leaves one.
        COMPARE_TEXT(headingsOf(large, 3), "elethiomel_arrival_fortress_basement 35x19, "
                                           "elethiomel_arrival_infinity_welcomes_careful_drivers 46x14, "
                                           "dpeg_arrival_central 33x25 ... orjb1_clovarrival 25x25");
        COMPARE_TEXT(
            fmt::format("{} {} {}", large.maps.size(), rowsIn(large), raggedMapsIn("dcss/large.des")),
            "35 793 23");
        const auto isContinued = [](const TextLine& line) { return line.text.ends_with('\\'); };
        QCOMPARE(std::ranges::count_if(textLinesOf(bytesOf(samplePath("dcss/large.des"))), isContinued), 4);
        // Each of its continued lines would be listed, were it not joined to its header.
        QVERIFY(Imported(large).remarks().find("no vault's header") == std::string::npos);
        COMPARE_TEXT(faultInImportOf(simple) + faultInImportOf(large), "");
    }

    void netHackSamples() {
        NEED_SAMPLE(sokoban, "nethack/sokoban.des");
        NEED_SAMPLE(mines, "nethack/mines.des");
        COMPARE_TEXT(headingsOf(sokoban, 4),
                     "soko4-1 14x13, soko4-2 15x11, soko3-1 29x12, soko3-2 26x14 ... soko1-2 26x17");
        COMPARE_TEXT(fmt::format("{} {}", sokoban.maps.size(), rowsIn(sokoban)), "8 110");
        const SourceMap& first = sokoban.maps.front();
        QCOMPARE(cellsOf(sokoban, first, "boulder").size(), 10U);
        QCOMPARE(cellsOf(sokoban, first, "trap pit").size(), 9U);
        QCOMPARE(cellsOf(sokoban, first, "up stairs"), (std::vector<Point>{{6, 6}}));
        COMPARE_TEXT(headingsOf(mines, 5), "minetn-1 37x19, minetn-5 75x21, minetn-6 40x16, minend-1 75x18, "
                                           "minend-2 75x18 ... minend-3 76x17");
        COMPARE_TEXT(
            fmt::format("{} {} {}", mines.maps.size(), rowsIn(mines), mines.omissions.entries().size()),
            "6 109 5");
        const std::string remarks = Imported(mines).remarks();
        for (const char* name : {"minefill", "minetn-2", "minetn-3", "minetn-4", "minetn-7"})
            VERIFY_SAYS(remarks, fmt::format("\"{}\" has no drawn map", name));
        COMPARE_TEXT(faultInImportOf(sokoban) + faultInImportOf(mines), "");
    }

    void hackKeepsBouldersHolesAndWhatAGlyphHides() {
        const Pack& hack = *builtInPack("hack");
        const Imported des(fmt::format("{}{}", netHack, "TRAP:\"hole\",(05,01)\nTRAP:\"dart\",(02,01)\n"),
                           hack);
        for (const char* thing : {"7,1 item boulder", "5,1 trap trapdoor", "2,1 trap dart trap"})
            VERIFY_SAYS(des.cell("things"), thing);
        const auto pond =
            changedPack("hack", "[level 1: pond]\nstart = 2,1\nmap =\n  | -------\n  | |<.}.>|\n  | -------\n"
                                "things = 3,1 monster giant eel; 4,1 monster ghost");
        const Imported back(levelsText(*pond, std::array{pond->levels.row(0).id}), hack);
        COMPARE_TEXT(back.level().map, pond->levels.row(0).map);
    }

    void aNetHackScreenKeepsWhatThePackHas() {
        const std::string shot = "--------\n|<@`.}>|\n|......|\n--------\n";
        const Legend legend = parseLegend("base nethack");
        const Imported whole(shot, *builtInPack("hack"), legend);
        COMPARE_TEXT(whole.level().map, "--------\n|<...}>|\n|......|\n--------");
        COMPARE_TEXT(whole.cell("things") + whole.faults(), "3,1 item boulder");
        const Imported plain(shot, rogue(), legend);
        COMPARE_TEXT(plain.level().map, "--------\n|%....%|\n|......|\n--------");
        QVERIFY(plain.remarks().find("a boulder becomes floor") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(MapsTest)
#include "maps_test.moc"
