// The commands that make, change, compare, import and export packs, and `duel`, through the real program.

#include "engine/store/pack_file.h"
#include "engine/store/pack_writer.h"
#include "tests/cli/program.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

class PackCommandsTest : public QObject, private ProgramRunner {
    Q_OBJECT

    QJsonValue row(const QString& table, const QString& name) const {
        return named(yendor("pack show my.ypack --json " + table).json(), name);
    }
    std::string changes() const { return yendor("pack diff rogue-5.3 my.ypack").out; }
    QJsonDocument duel(const QString& more) const {
        return yendor("duel --json --pack my.ypack " + more).json();
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<Folder>();
        QCOMPARE(yendor("pack new my.ypack --from rogue-5.3").status, 0);
    }

    void aLoneCodeIsAWarningUntilItIsAnswered() {
        writeBytes(file("s.txt"),
                   "Monster Symbol Level Move Ac Damage Eat Attack XP\nBig Wug w 1 9 5 1d4 X 3\n");
        const Result guessed = yendor("pack import my.ypack monsters s.txt --dry-run");
        QCOMPARE(guessed.status, 0);
        VERIFY_SAYS(guessed.errors, "is taken as Eat; if that is wrong, give --code \"big wug=attack\"");
        VERIFY_SAYS(yendor("pack import my.ypack monsters s.txt --code zub=eat").errors,
                    "no such monster with a lone code");
        VERIFY_SAYS(yendor("pack import my.ypack monsters s.txt --code zub").errors,
                    "MONSTER=eat or MONSTER=attack");
        const Result answered = yendor("pack import my.ypack monsters s.txt --code", {"big wug=attack"});
        QVERIFY(answered.errors.find("lone code") == std::string::npos);
        QCOMPARE(row("monsters", "big wug")["attacks"].toString(), "blow 1d4 + invoke back claws 11%");
    }

    void rowsAreCopiedFromAnotherPack() {
        const Result dry = yendor("pack copy my.ypack monsters cockatrice --from hack --dry-run --json");
        QCOMPARE(dry.json()["steps"][1]["field"].toString(), "speed");
        QCOMPARE(dry.json()["steps"][1]["after"].toString(), "67");
        VERIFY_SAYS(dry.errors, "nothing leaves a corpse");
        QCOMPARE(changes(), "No differences.\n");
        VERIFY_SAYS(yendor("pack copy my.ypack monsters Cockatrice --from hack").out, "speed: 6 -> 67");
        QCOMPARE(row("monsters", "cockatrice")["speed"].toInt(), 67);
        QCOMPARE(yendor("pack copy my.ypack items --all --from hack").status, 0);
        QCOMPARE(yendor("pack check my.ypack").status, 0);

        const Contents before = folder_->contents();
        VERIFY_SAYS(yendor("pack copy my.ypack monsters bat quokka --from hack").errors, "quokka");
        VERIFY_SAYS(yendor("pack copy my.ypack monsters --from hack").errors, "or give --all");
        VERIFY_SAYS(yendor("pack copy my.ypack traps pit --from hack").errors, "Only monsters and items");
        QVERIFY(folder_->contents() == before);
    }

    void mapsAreImportedWithALegendAndPlayed() {
        writeBytes(file("den.txt"), "#####\r\n#@¿>#\r\n#####\r\n");
        const Result dry = yendor("pack import my.ypack levels den.txt --dry-run --json");
        QCOMPARE(dry.json()["added"].toInt(), 1);
        VERIFY_SAYS(dry.errors, "den.txt, line 2: the legend has no meaning for \"¿\", so it is floor");
        QVERIFY(row("levels", "den").isNull());

        writeBytes(file("my.legend"), "¿ = item mace\n");
        QCOMPARE(yendor("pack import my.ypack levels den.txt --format text --legend my.legend").errors, "");
        QCOMPARE(row("levels", "den")["things"].toString(), "2,1 item mace");
        QCOMPARE(yendor("pack import my.ypack levels den.txt --legend my.legend").out, "No differences.\n");
        QCOMPARE(yendor("run --pack my.ypack --seed 1 --level den --json --keys ll>").json()["depth"].toInt(),
                 2);

        const Contents before = folder_->contents();
        VERIFY_SAYS(yendor("pack import my.ypack levels den.txt --legend nope").errors, "rogue, pc-rogue");
        VERIFY_SAYS(yendor("pack import my.ypack levels -", {}, "1,1,1\n1,0,1\n").errors,
                    "give --format text");
        const Result damaged = yendor("pack import my.ypack levels - --replace", {}, "NAME: a\nMAP\n...\n");
        QCOMPARE(damaged.status, 1);
        VERIFY_SAYS(damaged.errors, "standard input: line 2: this MAP has no ENDMAP");
        QVERIFY(folder_->contents() == before);
    }

    void levelsAreExportedAsTheirFileIsNamed() {
        QCOMPARE(yendor("pack import my.ypack levels -", {}, "=== a/b ===\n.@T%\n=== a/b ===\n..\n").status,
                 0);
        QCOMPARE(yendor("pack export my.ypack levels - --level #1 --format text").out, "=== a/b ===\n.@T%\n");
        QCOMPARE(yendor("pack export my.ypack levels all.txt --json").json()["format"].toString(), "tsv");
        QCOMPARE(yendor("pack import my.ypack levels all.txt --format text").out, "No differences.\n");
        QCOMPARE(yendor("pack export my.ypack levels o.tmj --json").json()["files"].toArray(),
                 QJsonArray({"o-a-b.tmj", "o-a-b-2.tmj"}));
        QCOMPARE(yendor("pack import my.ypack levels o-a-b-2.tmj").out, "No differences.\n");
        QVERIFY(bytesOf(file("o-tiles.png")).starts_with("\x89PNG"));

        const Result picture = yendor("pack export my.ypack levels o.png --level #1");
        QCOMPARE(picture.errors, "");
        QCOMPARE(bytesOf(file("o.png")).substr(16, 8), std::string("\0\0\0\x60\0\0\0\x24", 8)); // 96 x 36

        const Contents before = folder_->contents();
        for (const char* over : {"o.png --format tmx", "all.txt --format text", "my.ypack --format png"})
            QCOMPARE(yendor(QString("pack export my.ypack levels --level #1 ") + over).status, 1);
        QVERIFY(folder_->contents() == before);
    }

    void theFirstChangeToAnOlderPackNamesItsBackup() {
        writeBytes(file("m.csv"), "name,level\ntroll,12\n");
        for (const QString command :
             {"set pack.ypack monsters troll level=12", "import pack.ypack monsters m.csv"}) {
            for (const char* name : {"pack.ypack", "pack.ypack.format-1.bak"})
                std::filesystem::remove(file(name));
            const std::string original = bytesOf(YENDOR_SOURCE_DIR "/tests/fixtures/format-1/pack.ypack");
            writeBytes(file("pack.ypack"), original);
            QCOMPARE(yendor("pack import pack.ypack monsters m.csv --dry-run").errors, "");
            const Result first = yendor("pack " + command + " --json");
            QCOMPARE(first.json()["changed"].toInt(), 1);
            VERIFY_SAYS(first.errors, "pack.ypack.format-1.bak");
            QVERIFY(bytesOf(file("pack.ypack.format-1.bak")) == original);
            QCOMPARE(yendor("pack set pack.ypack monsters troll level=13").errors, "");
        }
    }

    void aNewPackIsACopyWithItsOwnId() {
        QCOMPARE(changes(), "No differences.\n");
        QVERIFY(row("about", "id")["value"] != "rogue-5.3");
        const QJsonDocument made = yendor("pack new second.ypack --from my.ypack --json").json();
        QCOMPARE(made["id"].toString().toStdString(), readPackAbout(file("second.ypack")).id);
        QVERIFY(made["id"] != row("about", "id")["value"]);
        QCOMPARE(yendor("run --seed 1 --pack second.ypack").status, 0);
        QCOMPARE(folder_->names(), "my.ypack second.ypack");
    }

    void setTakesTheNamesThatShowGives() {
        QCOMPARE(yendor("pack set my.ypack Monsters TROLL name=ogre glyph== level=7 armor=-3 speed=150 "
                        "experience=1,200 damage=2d6/1D4")
                     .status,
                 0);
        const QJsonValue ogre = row("monsters", "ogre");
        QCOMPARE(ogre["glyph"], "=");
        QCOMPARE(ogre["level"], 7);
        QCOMPARE(ogre["armor"], -3);
        QCOMPARE(ogre["speed"], 150);
        QCOMPARE(ogre["experience"], 1200);
        QCOMPARE(ogre["damage"], "2d6/1d4");
    }

    void setKeepsWhatABlowDoesBesidesDamage() {
        QCOMPARE(yendor("pack set my.ypack monsters #1 damage=1d4/1d4").out,
                 "changed  monsters, aquator, attacks: lash 0d0 x2 + rust -> lash 1d4 x2 + rust\n1 row "
                 "changed.\n");
    }

    void setReachesRulesAndItems() {
        QCOMPARE(yendor("pack set my.ypack rules pack_limit=9 treasure_room_chance=100%").status, 0);
        QCOMPARE(yendor("pack set my.ypack rules stomach_size value=2500").status, 0);
        QCOMPARE(yendor("pack set my.ypack about", {"title= A=B "}).status, 0);
        QCOMPARE(yendor("pack set my.ypack items weapon/arrow damage=9d9 worth=3").status, 0);
        QCOMPARE(row("rules", "pack_limit")["value"], 9);
        QCOMPARE(row("rules", "treasure_room_chance")["value"], "100%");
        QCOMPARE(row("rules", "stomach_size")["value"], 2500);
        QCOMPARE(row("about", "title")["value"], " A=B ");
        QCOMPARE(row("items", "arrow")["damage"], "9d9");
    }

    void anAmbiguousNameListsIds() {
        QCOMPARE(yendor("pack set my.ypack monsters emu name=Bat").status, 0);
        for (const char* words :
             {"pack set my.ypack monsters BAT level=2", "duel --pack my.ypack --monster BAT"}) {
            const Result result = yendor(words);
            QCOMPARE(result.status, 1);
            VERIFY_SAYS(result.errors, "#2, #5");
        }
        QCOMPARE(duel("--fights 1 --monster #5")["monster"], "Bat");
        QCOMPARE(duel("--fights 1 --monster bat")["monster"], "bat");
    }

    void aChangeThatStopsPlayIsSavedWithAWarning() {
        const Result result = yendor("pack set my.ypack rules floor_terrain=#99");
        QCOMPARE(result.status, 0);
        VERIFY_SAYS(result.errors, "cannot be played");
        QCOMPARE(yendor("pack check my.ypack").status, 1);
        QCOMPARE(yendor("duel --pack my.ypack --monster bat").status, 1);
    }

    void diffGivesEachFieldForPrograms() {
        yendor("pack set my.ypack monsters troll level=9");
        yendor("pack import my.ypack monsters -", {}, "name\nimp\n");
        const QJsonDocument found = yendor("pack diff my.ypack rogue-5.3 --json").json();
        QCOMPARE(found.array().size(), 2);
        QCOMPARE(found[0].toObject(), QJsonObject({{"change", "changed"},
                                                   {"table", "monsters"},
                                                   {"id", 20},
                                                   {"name", "troll"},
                                                   {"field", "level"},
                                                   {"before", "9"},
                                                   {"after", "6"}}));
        QCOMPARE(found[1]["change"], "removed");
        QCOMPARE(found[1]["name"], "imp");
        QCOMPARE(yendor("pack diff my.ypack rogue-5.3").status, 0);
        QCOMPARE(yendor("pack diff my.ypack my.ypack --json").out, "[]\n");
    }

    void importReportsWhatItDid() {
        writeBytes(file("m.dat"), "Monster;Lvl;Notes\r\nTroll;9;big\r\nimp;2;\r\n");
        const std::string before = bytesOf(file("my.ypack"));
        const QJsonDocument tried = yendor("pack import my.ypack monsters m.dat --dry-run --json").json();
        QCOMPARE(tried["applied"], false);
        QVERIFY(bytesOf(file("my.ypack")) == before);

        const Result result = yendor("pack import my.ypack monsters m.dat --format csv --json");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json()["differences"], tried["differences"]);
        QCOMPARE(result.json()["added"], 1);
        QCOMPARE(result.json()["changed"], 1);
        QCOMPARE(result.json()["warnings"][0]["column"], "Notes");
        VERIFY_SAYS(result.errors, "Warning: m.dat, line 1, column Notes");
        QCOMPARE(row("monsters", "troll")["level"], 9);
    }

    void columnsCanBeCorrected() {
        writeBytes(file("m.csv"), "Beast,Toughness,Level\ntroll,-2,first\n");
        QCOMPARE(yendor("pack import --column beast=name --column Toughness=AC --column Level= my.ypack "
                        "monsters m.csv")
                     .status,
                 0);
        QCOMPARE(changes(), "changed  monsters, troll, armor: 4 -> -2\n1 row changed.\n");
    }

    void replacingDropsReferencesWithAWarning() {
        yendor("pack set my.ypack monsters troll", {"on_death=summon bat"});
        const Result result = yendor("pack import my.ypack monsters - --replace", {}, "name\ntroll\n");
        QCOMPARE(result.status, 0);
        VERIFY_SAYS(result.errors, "monsters, troll, on_death loses a reference");
        QCOMPARE(yendor("pack show my.ypack monsters --json").json().array().size(), 1);
    }

    void everyErrorIsReportedAndNothingChanges() {
        writeBytes(file("m.csv"), "name,Lvl,XP\ntroll,1.5,7\nbat,3,3\nemu,2,#NAME?\n");
        const Contents before = folder_->contents();
        const Result imported = yendor("pack import my.ypack monsters m.csv --replace --json");
        QCOMPARE(imported.status, 1);
        QCOMPARE(imported.out, "");
        VERIFY_SAYS(imported.errors, "m.csv, line 2, column Lvl, value \"1.5\"");
        VERIFY_SAYS(imported.errors, "m.csv, line 4, column XP, value \"#NAME?\"");
        const Result set = yendor("pack set my.ypack monsters troll armor=1 level=x wings=2");
        QCOMPARE(set.status, 1);
        VERIFY_SAYS(set.errors, "level, value \"x\"");
        VERIFY_SAYS(set.errors, "wings, value \"2\": there is no such field");
        QVERIFY(folder_->contents() == before);
    }

    void anExportUndoesLaterChanges_data() {
        QTest::addColumn<QString>("format");
        for (const char* words : {"monsters m.csv", "monsters m.TSV", "monsters m.json", "monsters m.md",
                                  "all p.txt", "all p.json", "all folder"})
            QTest::newRow(words) << "";
        QTest::newRow("monsters m.dat") << " --format json";
    }

    void anExportUndoesLaterChanges() {
        QFETCH(QString, format);
        const QString words = QTest::currentDataTag();
        const Pack original = readPackFile(file("my.ypack"));
        QCOMPARE(yendor("pack export my.ypack " + words + format).status, 0);
        QCOMPARE(yendor("pack set my.ypack monsters troll level=9 traits=").status, 0);
        const Result result = yendor("pack import my.ypack " + words);
        QVERIFY2(result.status == 0, result.errors.c_str());
        QVERIFY(readPackFile(file("my.ypack")) == original);
    }

    void exportWritesToStandardOutput() {
        QVERIFY(yendor("pack export rogue-5.3 monsters -").out.starts_with("id,name,glyph,"));
        QVERIFY(yendor("pack export rogue-5.3 monsters - --format md").out.starts_with("# "));
        QCOMPARE(folder_->names(), "my.ypack");
    }

    void packTextStandsForAPack() {
        QCOMPARE(yendor("pack export rogue-5.3 all text").status, 0);
        writeBytes(file("mod.txt"), "[about]\nbase = text\n[monster: troll]\nlevel = 9\n");
        QCOMPARE(yendor("pack diff rogue-5.3 mod.txt").out,
                 "changed  monsters, troll, level: 6 -> 9\n1 row changed.\n");
        QCOMPARE(yendor("pack new mod.ypack --from mod.txt").status, 0);
        QCOMPARE(yendor("pack diff mod.ypack mod.txt").out, "No differences.\n");
    }

    void aFolderExportLeavesOtherFilesAlone() {
        QCOMPARE(yendor("pack export rogue-5.3 all text").status, 0);
        writeBytes(file("text/README.md"), "mine");
        QCOMPARE(yendor("pack export rogue-3.6 all text").status, 0);
        QCOMPARE(bytesOf(file("text/README.md")), "mine");
        writeBytes(file("text/notes.txt"), "mine");
        VERIFY_SAYS(yendor("pack export rogue-5.3 all text").errors, "notes.txt");
        std::filesystem::remove(file("text/notes.txt"));
        QCOMPARE(yendor("pack diff rogue-3.6 text").out, "No differences.\n");
    }

    void duelsFollowTheSeedTheHeroAndThePack() {
        const QString fights = "--monster Hobgoblin --fights 500 --seed ";
        const QJsonDocument first = duel(fights + "3");
        QVERIFY(has(first.object(), QJsonValue::Double,
                    "fights hero_wins draws hero_blows hero_hits monster_blows monster_hits"));
        QCOMPARE(first["fights"], 500);
        QCOMPARE(first["hero_level"], 1);
        QVERIFY(first["hero_wins"].toInt() > 250 && first["hero_wins"].toInt() < 500);
        QCOMPARE(duel(fights + "3"), first);
        QVERIFY(duel(fights + "4")["hero_blows"] != first["hero_blows"]);
        QVERIFY(duel(fights + "3 --hero-level 8")["hero_wins"].toInt() > first["hero_wins"].toInt());
        yendor("pack set my.ypack monsters hobgoblin damage=0d0");
        QCOMPARE(duel(fights + "3")["hero_wins"], 500);
        VERIFY_SAYS(yendor("duel --pack my.ypack " + fights + "3").out,
                    "Hero wins     100.0%  500 of 500 fights");
    }

    void refusals_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto refused = [](const char* words, const char* says) { QTest::newRow(words) << 1 << says; };
        refused("pack new my.ypack --from rogue-3.6", "already exists");
        refused("pack new new.ypack --from rogue-9", "no pack called");
        refused("pack set rogue-5.3 monsters troll level=1", "built-in");
        refused("pack set lost.ypack monsters troll level=1", "does not exist");
        refused("pack set open.ypack monsters troll level=1", "already open");
        refused("pack set m.csv monsters troll level=1", "m.csv");
        refused("pack set my.ypack potions troll level=1", "no table");
        refused("pack set my.ypack monsters imp level=1", "no monster named 'imp'");
        refused("pack set my.ypack monsters troll level", "not FIELD=VALUE");
        refused("pack set my.ypack monsters level=1", "Name the monster");
        refused("pack set my.ypack monsters troll id=99", "no such field");
        refused("pack set my.ypack monsters troll level=-1", "a whole number from 0");
        refused("pack set my.ypack monsters troll damage=1001d6", "1000d1000");
        refused("pack set my.ypack rules troll level=1", "not FIELD=VALUE");
        refused("pack diff my.ypack lost.ypack", "does not exist");
        refused("pack import my.ypack monsters lost.csv", "does not exist");
        refused("pack import my.ypack monsters my.ypack", "not text");
        refused("pack import my.ypack monsters book.xlsx", "Save As");
        refused("pack import my.ypack monsters m.csv --format xml", "not a format");
        refused("pack import my.ypack monsters m.csv --format json", "line 1 is not valid JSON");
        refused("pack import my.ypack monsters m.csv --column Size=level", "not among the headings");
        refused("pack import my.ypack monsters m.csv --column name=wings", "no field of monsters");
        refused("pack import my.ypack all m.csv", "not pack text");
        refused("pack export my.ypack monsters my.ypack --format csv", "choose another name");
        refused("pack export my.ypack monsters new.xlsx --format csv", "workbook");
        refused("pack export my.ypack monsters new.bin", "--format");
        refused("pack export my.ypack all new.csv", "cannot hold a whole pack");
        refused("pack export my.ypack monsters lost/new.csv", "lost");
        refused("duel --pack my.ypack --monster imp", "no monster named 'imp'");
        refused("duel --pack my.ypack --monster bat --fights 0", "number of fights");
        refused("duel --pack my.ypack --monster bat --hero-level 0", "level");
        for (const char* wrong :
             {"pack new new.ypack", "pack set my.ypack monsters troll", "pack diff my.ypack",
              "pack import my.ypack monsters", "pack export my.ypack monsters", "duel --pack my.ypack"})
            QTest::newRow(wrong) << 2 << "--help";
    }

    void refusals() {
        QFETCH(int, status);
        QFETCH(QString, says);
        writeBytes(file("m.csv"), "name,level\ntroll,9\n");
        writeBytes(file("book.xlsx"), "PK\3\4xl/workbook.xml");
        PackWriter editor(file("open.ypack"));
        editor.write(*builtInPack("rogue-5.3"));
        const Contents before = folder_->contents();
        const Result result = yendor(QTest::currentDataTag());
        VERIFY_SAYS(result.errors, says.toStdString());
        QCOMPARE(result.status, status);
        QCOMPARE(result.out, "");
        QVERIFY(folder_->contents() == before);
    }
};

QTEST_GUILESS_MAIN(PackCommandsTest)
#include "pack_commands_test.moc"
