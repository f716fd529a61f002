// Tables as people save them: what is taken, what is refused, and which rows it goes to.

#include "engine/formats/decoding.h"
#include "tests/formats/importing.h"
#include "tests/store/support.h"
#include "tests/support/packs.h"

#include <QStringEncoder>
#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

const Pack& rogue() {
    return *builtInPack("rogue-5.3");
}

Import monsters(std::string_view bytes, Unmatched unmatched = Unmatched::Keep) {
    return imported(rogue(), TableId::Monsters, bytes, unmatched);
}

std::string cellOf(const Pack& pack, std::string_view monster, std::string_view field) {
    const TableSchema& table = schemaOf(TableId::Monsters);
    return table.cell(pack, table.rowNamed(pack, monster), *table.column(field));
}

QByteArray encoded(const QString& text, QStringEncoder::Encoding encoding, bool marked) {
    return QStringEncoder(encoding,
                          marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)(text);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLayoutGivesTheSameRows_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QString plain = "name,level,armor\ntroll,7,-2\nfée,2,5\n";
        const auto with = [&](const char* from, const char* to) {
            return QString(plain).replace(from, to).toUtf8();
        };
        row("commas", plain.toUtf8());
        row("semicolons", with(",", ";"));
        row("tabs", with(",", "\t"));
        row("bars", with(",", "|"));
        row("spaces", with(",", "   "));
        row("padding", with(",", " , "));
        row("sep line", "sep=;\n" + with(",", ";"));
        row("sep line with its own mark", "sep=~\r\n" + with(",", "~"));
        row("CRLF", with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("no last line end", plain.trimmed().toUtf8());
        row("empty rows", "\n,,\n" + with("\n", "\n\n,,\n \n"));
        row("empty columns", with("\n", ",,\n"));
        row("empty first column", ",name,level,armor\n,troll,7,-2\n,fée,2,5\n");
        row("title", "My monsters, by name\nDraft 2,,\n\n" + plain.toUtf8());
        row("UTF-8 with a mark", encoded(plain, QStringEncoder::Utf8, true));
        row("UTF-16LE", encoded(plain, QStringEncoder::Utf16LE, true));
        row("UTF-16BE", encoded(plain, QStringEncoder::Utf16BE, true));
        row("UTF-16 with no mark", encoded(plain, QStringEncoder::Utf16LE, false));
        row("Windows-1252", "name,level,armor\ntroll,7,\x96"
                            "2\nf\xE9"
                            "e,2,5\n");
        row("quotes", "\"name\",\"level\",\"armor\"\n\"troll\",\"7\",\"-2\"\n\"fée\",2,5\n");
        row("letter case", "NAME,Level,ARMOUR\nTROLL,7,-2\nfée,2,5\n");
        row("abbreviations in any order", "AC,Monster,Lvl.\n-2,troll,7\n5,fée,2\n");
        row("repeated headings", "name,level,armor\ntroll,7,-2\nname,level,armor\nfée,2,5\n");
        row("Markdown",
            "# Beasts\n\n| Name | Level | AC |\n|---|--:|--:|\n| troll | 7 | -2 |\n| fée | 2 | 5 |\n");
        const QByteArray troll = "{\"name\": \"troll\", \"Lvl\": 7.0, \"armor\": \"-2\", \"glyph\": null}";
        const QByteArray fairy = "{\"name\": \"f\\u00e9e\", \"lvl\": 2, \"armor\": 5}";
        row("JSON", '[' + troll + ',' + fairy + ']');
        row("JSON in a wrapper", "{\"data\": [" + troll + ',' + fairy + "]}");
        row("JSON after a comment", "// Draft\n[" + troll + ',' + fairy + ']');
        row("code fence", "```csv\n" + plain.toUtf8() + "```\n");
        row("JSON Lines", troll + '\n' + fairy + '\n');
    }

    void everyLayoutGivesTheSameRows() {
        QFETCH(QByteArray, bytes);
        const Import import = monsters(bytes.toStdString());
        QCOMPARE(remarksOf(import), "");
        QCOMPARE(changesOf(import), "troll level=7, troll armor=-2, added fée");
        QCOMPARE(cellOf(import.pack, "fée", "level"), "2");
        QCOMPARE(cellOf(import.pack, "fée", "armor"), "5");
    }

    void valuesAreTakenAsPeopleWriteThem_data() {
        QTest::addColumn<QString>("change");
        const auto row = [](const char* cell, const char* change) { QTest::newRow(cell) << change; };
        row("XP:1,200", "experience=1200");
        row("Exp:1 200", "experience=1200");
        row("XP:1\u202F200", "experience=1200");
        row("XP:1.200.000", "experience=1200000");
        row("XP:1,200.00", "experience=1200");
        row("XP:+12", "experience=12");
        row("AC:\u22123", "armor=-3");
        row("Amr:'-3", "armor=-3");
        row("Symbol:t", "glyph=t");
        row("Symbol: ", "glyph=blank");
        row("Symbol:=", "glyph==");
        row("Symbol:'", "glyph='");
        row("HP:3D8", "hit_points=3d8");
        row("HP:3x8 + 2", "hit_points=3d8+2");
        row("HP:d8", "hit_points=1d8");
        row("Dmg:1d9", "attacks=claw 1d9");
        row("Dmg:1D9", "attacks=claw 1d9");
        row("Dmg:1x9/1x9 / 3x4", "attacks=claw 1d9 x2; bite 3d4");
        row("Dmg:1d9, 1d9; 3d4", "attacks=claw 1d9 x2; bite 3d4");
        row("Attacks:Bite 2X6 x2", "attacks=bite 2d6 x2");
        row("On death:say \u201CUrk\u201D", "on_death=say \"Urk\"");
        row("Depths:3-9", "depths=3..9");
        row("Depths:18+", "depths=18..");
        row("Wanders:FALSCH", "wanders=no");
        row("Colour:RED", "color=red");
        row("Flags:ISMEAN|ISFLY", "traits=mean, fetches 50%, flies");
    }

    void valuesAreTakenAsPeopleWriteThem() {
        QFETCH(QString, change);
        const std::vector<std::string_view> cell = split(QTest::currentDataTag(), ':');
        const Import import = monsters(fmt::format("name,{}\ntroll,\"{}\"\n", cell[0], cell[1]));
        QCOMPARE(remarksOf(import), "");
        QCOMPARE(changesOf(import), "troll " + change.toStdString());
    }

    void aBadValueNamesItsLineColumnAndCause_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cell, const char* cause) { QTest::newRow(cell) << cause; };
        for (const char* date : {"Depths=3-Dec", "Depths=2026-03-12", "Depths=03/12", "Dmg=01.08.26",
                                 "Lvl=1/8/2026", "HP=08. Jan", "XP=1:30"})
            row(date, "a date");
        for (const char* error : {"Symbol=#NAME?", "Attacks=#WERT!", "XP=#N/A", "Traits=Err:510", "XP=#####"})
            row(error, "spreadsheet's error");
        for (const char* fraction : {"Lvl=1.5", "Lvl=1,5", "XP=1.200", "XP=0,200", "HP=2.5"})
            row(fraction, "fraction");
        row("XP=1.2E+07", "power of ten");
        row("XP=99999999999", "a whole number");
        row("Lvl=-1", "a whole number from 0");
        row("Lvl=7 or 8", "expected");
        row("Lvl=high", "a whole number");
        row("Symbol=TT", "one visible character");
        row("Dmg=1d", "dice");
        row("Dmg=1001d6", "1000d1000");
        row("Flags=4200", "flags are words");
        row("Wanders=maybe", "yes or no");
        row("id=0", "an id");
    }

    void aBadValueNamesItsLineColumnAndCause() {
        QFETCH(QString, cause);
        const std::vector<std::string_view> cell = split(QTest::currentDataTag(), '=');
        const Import import = monsters(fmt::format("Title\n\nname,{}\n\ntroll,\"{}\"\n", cell[0], cell[1]));
        QVERIFY2(import.failed(), changesOf(import).c_str());
        VERIFY_SAYS(remarksOf(import),
                    fmt::format("in, line 5, column {}, value \"{}\": ", cell[0], cell[1]));
        VERIFY_SAYS(remarksOf(import), cause.toStdString());
    }

    void aBadTableIsRefused_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* text, const char* says) { QTest::newRow(says) << QByteArray(text); };
        row("level,armor\n1,2\n", "no column is headed name");
        row("name,Lvl,Level\ntroll,1,2\n", "column Lvl gives level too");
        row("name,xp,level\ntroll,1,200,7\n",
            "line 2, column 4, value \"7\": the row has 4 cells for 3 headings");
        row("name,xp,level\ntroll,7\n", "line 2, column level: the row has 2 cells");
        row("name,level\n\"troll,7\nbat,2\n", "line 2, column name");
        row("name,level\n,7\n", "a new monster needs a name");
        row("id,level\n2,7\n2,8\n", "line 2 has this id too");
        row("name,damage,attacks\ntroll,1d2,bite 1d4\n", "make the two agree");
        row("[{\"name\": \"troll\",\n\"level\": 1.5}]", "line 2, column level, value \"1.5\"");
        row("[{\"name\": \"troll\", \"level\": 1, \"level\": 2}]", "this key twice");
        row("[{\"name\": {\"en\": \"troll\"}}]", "a value is a text");
        row("[{\"name\": \"a\\u0000b\"}]", "null character");
    }

    void aBadTableIsRefused() {
        QFETCH(QByteArray, bytes);
        const Import import = monsters(bytes.toStdString());
        VERIFY_SAYS(remarksOf(import), QTest::currentDataTag());
        QVERIFY(import.failed());
    }

    void whatIsNoTableIsRefusedWhole() {
        const auto refusal = [](const std::string& bytes) { return errorOf([&] { monsters(bytes); }); };
        for (const char* workbook :
             {"PK\3\4..xl/workbook.xml", "PK\3\4..application/vnd.oasis.opendocument.spreadsheet",
              "\xD0\xCF\x11\xE0\xA1\xB1", R"(<?xml version="1.0"?><office:document office:version="1.3"/>)",
              R"(<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"/>)"})
            VERIFY_SAYS(refusal(workbook), "Save As, pick the type CSV");
        VERIFY_SAYS(refusal(" \r\n"), "empty");
        VERIFY_SAYS(refusal({"\x89PNG\0\0\0\r", 8}), "not text");
        VERIFY_SAYS(refusal("[{\"name\": \"troll\",\n"), "not valid JSON");
        VERIFY_SAYS(refusal(std::string(40, '[')), "nesting 32 deep");
        VERIFY_SAYS(refusal("name\n" + replaced(std::string(mostRows + 1, 'x'), "x", "x\n")), "100000 rows");
        VERIFY_SAYS(refusal(std::string(largestImport + 1, 'x')), "64 MiB");
    }

    void allErrorsComeTogetherAndNothingChanges() {
        const Import import =
            monsters("name,level,xp,attacks\nbat,9,9,\"bite 1d2;\nbite 1d3\"\ntroll,x,y,\nemu,2,2.5,\n",
                     Unmatched::Remove);
        std::string places;
        for (const Remark& remark : import.remarks)
            appendListed(places, fmt::format("{} {}", remark.line, remark.column));
        QCOMPARE(places, "4 level, 4 xp, 5 xp");
        QVERIFY(import.pack == rogue());
        QVERIFY(import.differences.empty());
    }

    void aMarkWithTwoReadingsIsTakenWithAWarningAmongSemicolons() {
        const Import import = monsters("name;xp\ntroll;1.200\n");
        QCOMPARE(changesOf(import), "troll experience=1200");
        VERIFY_SAYS(remarksOf(import), "taken to part thousands");
    }

    void anEmptyCellClearsOnlyWhatCanBeEmpty() {
        const Import import = monsters("name,level,traits\ntroll,,\n");
        QCOMPARE(changesOf(import), "troll traits=");
        VERIFY_SAYS(remarksOf(import), "column level: the cell is empty");
        VERIFY_SAYS(remarksOf(monsters("id,name\n20,\n")), "left with no name");
        QCOMPARE(changesOf(imported(rogue(), TableId::Rules, "name,value\nwake_chance,\n")), "");
    }

    void aTableIsFoundAmongNotes() {
        const Import import = monsters(bytesOf(YENDOR_SOURCE_DIR "/tests/formats/notes.txt"));
        VERIFY_SAYS(remarksOf(import), "line 15, column Flag, value \"block\": no trait answers");
        QVERIFY(!import.failed());
        QCOMPARE(import.pack.monsters.size(), rogue().monsters.size() + 5);
        const auto fields = [&](std::string_view monster) {
            std::string text;
            for (const char* field : {"carry", "traits", "experience", "level", "armor", "attacks"})
                text += cellOf(import.pack, monster, field) + '|';
            return text;
        };
        QCOMPARE(fields("great grey owl"), "25|mean|4000|11|-3|blow 1d6 x2; blow 2d12|");
        QCOMPARE(fields("slime mould"), "0|mean|60|6|9|blow 0d0|");
        QCOMPARE(fields("gate guard"), "15||9|2|4|blow 1d8|");
        QCOMPARE(fields("troll"), "45|mean, regenerates, fetches 50%|420|7|3|claw 1d8 x2; bite 2d8|");
        QCOMPARE(fields("will o wisp"), "0|invisible|90|5|0|blow 0d0 x2|");
    }

    void rowsMatchByIdAndThenByName() {
        QCOMPARE(changesOf(monsters("id,name,level\n20,ogre,6\n,bat,3\n500,imp,1\n")),
                 "bat level=3, ogre name=ogre, added imp");
        QCOMPARE(changesOf(monsters("id,level\n20,9\n")), "troll level=9");
    }

    void anIdThatDisagreesWithANameIsPointedOut() {
        VERIFY_SAYS(remarksOf(monsters("ID,Name\n1,troll\n")), "this id is that of aquator");
    }

    void typesetMarksDoNotPartANameFromItsRow() {
        const Import first = monsters("name\nogre's will-o-wisp\n");
        const Import again =
            imported(first.pack, TableId::Monsters, "name,level\nogre\u2019s\u00A0will\u2013o-wisp,3\n");
        QCOMPARE(changesOf(again), "ogre's will-o-wisp level=3");
    }

    void aNewRowShowsHowItWasRead() {
        const Import import = monsters("name,xp,dmg\nimp,\"1,200\",1x4\n");
        QCOMPARE(import.differences.at(0).after, "glyph = I; experience = 1200; attacks = blow 1d4");
        VERIFY_SAYS(remarksOf(monsters("name,xp,hp\nimp,5,\n")), "left with no hit_points");
    }

    void aRowOfTotalsIsLeftOut() {
        const Import import = monsters("name,level\ntroll,7\nbat,2\nTotal,9\n");
        QCOMPARE(changesOf(import), "bat level=2, troll level=7");
        VERIFY_SAYS(remarksOf(import), "line 4, column name");
        QCOMPARE(changesOf(monsters("id,name\n99,Total\n")), "added Total");
    }

    void repeatedNamesPairUpInOrder() {
        const Import twins = monsters("name,level\nimp,1\nimp,2\n");
        const Import again = imported(twins.pack, TableId::Monsters, "name,level\nIMP,3\nimp,4\nimp,5\n");
        QCOMPARE(changesOf(again), "imp level=3, imp level=4, added imp");
        VERIFY_SAYS(remarksOf(again), "line 4, column name");
    }

    void itemsMatchByClassAndName() {
        const Import import = imported(rogue(), TableId::Items,
                                       "Type,Name,Price\nRing,teleportation,77\npotion,teleportation,5\n");
        QCOMPARE(changesOf(import), "ring/teleportation worth=77, added potion/teleportation");
    }

    void anItemCanBeNamedWithoutAClassColumn() {
        const auto items = [](std::string_view text) { return imported(rogue(), TableId::Items, text); };
        QCOMPARE(changesOf(items("name,worth\nRing of teleportation,7\n")), "ring/teleportation worth=7");
        VERIFY_SAYS(remarksOf(items("name,worth\nteleportation,7\n")), "taken as scroll/teleportation");
        QCOMPARE(remarksOf(items("name,worth\nhealing,7\n")), "");
    }

    void damageCountsBesideEmptyAttacks() {
        QCOMPARE(changesOf(monsters("name,attacks,damage\nbat,,1d2\nemu,,1d9\nyeti,,\n")),
                 "emu attacks=peck 1d9, yeti attacks=");
    }

    void quotesThatStandAloneAreGlyphs() {
        for (const char* text :
             {"name\tglyph\tlevel\nbat\t\"\t1\nemu\t\"\t1\n", "name,glyph\nbat,\"\nemu,\"\n"})
            QCOMPARE(changesOf(monsters(text)), "bat glyph=\", emu glyph=\"");
    }

    void aTitleIsNotTakenForTheHeadingsOfOneColumn() {
        QCOMPARE(changesOf(monsters("Monster list\n\nname\nimp\n")), "added imp");
    }

    void cellsMayNameRowsThatTheSameImportAddsOrRenames() {
        const Import import =
            monsters("id,name,on_death\n20,troll,summon imp\n2,moth,\n5,emu,summon bat\n,imp,summon moth\n");
        QCOMPARE(import.remarks.size(), 1U);
        VERIFY_SAYS(remarksOf(import), "is renamed");
        QCOMPARE(cellOf(import.pack, "troll", "on_death"), "summon imp");
        QCOMPARE(cellOf(import.pack, "emu", "on_death"), "summon moth");
        QCOMPARE(cellOf(import.pack, "imp", "on_death"), "summon moth");
    }

    void replacingRemovesTheRestAndReferencesToThem() {
        const Import import = monsters("name,on_death\ntroll,summon bat or emu\nemu,\n", Unmatched::Remove);
        QVERIFY(!import.failed());
        QCOMPARE(import.pack.monsters.size(), 2U);
        QCOMPARE(cellOf(import.pack, "troll", "on_death"), "summon emu");
        VERIFY_SAYS(remarksOf(import), "loses a reference");
    }

    void tooFewDiceLoseNoVerbOrEffect() {
        const Import import =
            monsters("Name,Lvl,Dmg\naquator,6,\nleprechaun,4,none\ntroll,6,1d8/2d6\nbat,1,-\n");
        QCOMPARE(cellOf(import.pack, "aquator", "attacks"), "lash 0d0 x2 + rust");
        QVERIFY(cellOf(import.pack, "leprechaun", "attacks").starts_with("jab 0d0 + steal gold"));
        QCOMPARE(cellOf(import.pack, "troll", "attacks"), "claw 1d8; bite 2d6");
        QCOMPARE(cellOf(import.pack, "bat", "attacks"), "");
    }

    void whatMayBeAMistakeIsPointedOut_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("remark");
        QTest::addColumn<QString>("changes");
        QTest::newRow("its own numbering") << "ID,Name\n1,imp\n" << "is renamed" << "imp name=imp";
        QTest::newRow("a date as a number") << "Name,HP\nbat,45300\n"
                                            << "may be a date" << "bat hit_points=45300";
        QTest::newRow("a heading among the rows") << "Name,Lvl,AC\nEarly monsters,,\nbat,2,3\n"
                                                  << "looks like a heading" << "bat level=2";
        QTest::newRow("another table") << "name,class,chance,worth\nhealing,potion,13,130\n"
                                       << "headings of items" << "";
    }

    void whatMayBeAMistakeIsPointedOut() {
        QFETCH(QString, text);
        QFETCH(QString, remark);
        QFETCH(QString, changes);
        const Import import = monsters(text.toStdString());
        VERIFY_SAYS(remarksOf(import), remark.toStdString());
        QCOMPARE(changesOf(import), changes.toStdString());
    }

    void emphasisAndSpacingDoNotPartANameFromItsRow() {
        const Import import = monsters("| Name | Carry | Symbol |\n|---|---|---|\n| **troll** | 25% | * |\n| "
                                       "ice  monster | `5` | \\| |\n");
        QCOMPARE(remarksOf(import), "");
        QCOMPARE(changesOf(import),
                 "ice monster glyph=|, ice monster carry=5, troll glyph=*, troll carry=25");
    }

    void replacingSparesARowThatWasNotRead() {
        const Import import =
            monsters("Name   Lvl  AC\nbat    2    3\n\nDeep monsters:\ntroll  7    4\n", Unmatched::Remove);
        QVERIFY(import.failed());
        VERIFY_SAYS(remarksOf(import), "line 5");
    }

    void rulesAreLinesOfNameAndValue() {
        const auto rules = [](std::string_view text) { return imported(rogue(), TableId::Rules, text); };
        QCOMPARE(changesOf(rules("Rule;Value\nPack limit;9\nwake_chance;0,35\nmaze_chance;12,5 %\n")),
                 "wake_chance=35%, pack_limit=9, maze_chance=1/8");
        QCOMPARE(changesOf(rules("pack_limit,9\n")), "pack_limit=9");
        QCOMPARE(changesOf(rules("{\"pack_limit\": 9}")), "pack_limit=9");
        QCOMPARE(changesOf(rules("name\tvalue\nexperience_levels\t10, 1,200, 2,400\n")),
                 "experience_levels=10, 1200, 2400");
        VERIFY_SAYS(remarksOf(rules("name,value\nluck,9\n")), "line 2, column name, value \"luck\"");
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
