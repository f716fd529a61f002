// The contract of docs/command-line.md, checked by running the real program with no display.

#include "engine/content/schema.h"
#include "engine/store/pack_file.h"
#include "engine/store/save_list.h"
#include "tests/cli/program.h"
#include "tests/support/packs.h"
#include "tests/support/patience.h"

#include <QStringEncoder>
#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

class CliTest : public QObject, private ProgramRunner {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<Folder>();
        writePackFile(*sturdyPack(), file("sturdy.ypack"));
    }

    void helpAndVersion() {
        QCOMPARE(yendor("--version").out, "yendor " YENDOR_VERSION "\n");
        for (const QString command :
             {"", "play", "run", "gen", "pack", "pack list", "pack show", "pack check", "pack new",
              "pack set", "pack diff", "pack import", "pack export", "save show", "duel"}) {
            const Result help = yendor(command + " --help");
            QCOMPARE(help.status, 0);
            VERIFY_SAYS(help.out, ("Usage: yendor " + command).toStdString());
        }
    }

    void completionFollowsWhatIsTyped_data() {
        QTest::addColumn<QString>("finished");
        QTest::addColumn<QString>("unfinished");
        QTest::addColumn<QString>("offered");
        QTest::newRow("command") << "" << "s" << "files save sim solve";
        QTest::newRow("inner command") << "save" << "" << "words fork recover show story verify";
        QTest::newRow("option") << "gen" << "--" << "words --depth --help --json --pack --seeds";
        QTest::newRow("pack") << "run --json --pack" << "rogue-5" << "files rogue-5.2 rogue-5.3";
        QTest::newRow("joined") << "run" << "--pack=imo" << "files --pack=imoria";
        QTest::newRow("number") << "run --seed" << "" << "words";
        QTest::newRow("table") << "pack show hack" << "mon" << "words monsters";
        QTest::newRow("whole pack") << "pack export hack" << "al" << "words all";
        QTest::newRow("monster") << "duel --pack=rogue-5.3 --monster" << "TRO" << "words troll";
        QTest::newRow("row of a file") << "pack set sturdy.ypack monsters" << "tro" << "words troll";
        QTest::newRow("field") << "pack set sturdy.ypack monsters troll level=3" << "gly" << "words glyph=";
        QTest::newRow("format") << "pack export hack levels out --format" << "tm" << "words tmj tmx";
        QTest::newRow("missing pack") << "duel --pack nothing --monster" << "" << "words";
        QTest::newRow("one too many") << "pack check hack" << "" << "words";
    }

    void completionFollowsWhatIsTyped() {
        QFETCH(QString, finished);
        QFETCH(QString, unfinished);
        QFETCH(QString, offered);
        const Result result = yendor("--complete " + finished, {unfinished});
        QCOMPARE(QString::fromStdString(result.out).simplified(), offered);
        QCOMPARE(result.errors, "");
    }

    void theManualPageHasEveryCommand() {
        const std::string page = yendor("--manual-page").out;
        for (const char* heading :
             {"yendor play\"", "yendor pack set FILE TABLE NAME ASSIGNMENTS\"", "yendor sim\"",
              "yendor sim show FILE\"", "yendor solve \\-\\-pack PACK \\-\\-level NAME\""})
            VERIFY_SAYS(page, heading);
        QVERIFY(page.find("yendor pack\"") == std::string::npos);
    }

    void packListNamesTheBuiltInPacks() {
        for (const QString words : {"pack list --json", "--json pack list"}) {
            const QJsonDocument packs = yendor(words).json();
            for (const char* name : gamePackNames)
                QVERIFY2(named(packs, name).isObject(), name);
        }
        VERIFY_SAYS(yendor("pack list").out, "rogue-magazine");
    }

    void packShowGivesThePromisedKeys() {
        const QJsonValue dragon = named(yendor("pack show rogue-5.3 monsters --json").json(), "dragon");
        QVERIFY(has(dragon, QJsonValue::Double, "id level armor speed experience"));
        QCOMPARE(dragon["glyph"].toString(), "D");
        QCOMPARE(dragon["armor"].toInt(), -1);
        QCOMPARE(dragon["damage"].toString(), "1d8/1d8/3d10");
        QCOMPARE(dragon["wanders"], QJsonValue(false));

        const QJsonValue healing = named(yendor("pack show ROGUE-5.3 Items --json").json(), "healing");
        QVERIFY(has(healing, QJsonValue::Double, "chance worth"));
        QCOMPARE(healing["class"].toString(), "potion");

        const QJsonValue cell = named(yendor("pack show sturdy.ypack levels --json").json(), "cell");
        QCOMPARE(QPoint(cell["width"].toInt(), cell["height"].toInt()), QPoint(6, 4));
        QCOMPARE(named(yendor("pack show sturdy.ypack rules --json").json(), "stomach_size")["value"].toInt(),
                 90'000);
    }

    void aRaceGoesBesideARole() {
        const QJsonDocument game =
            yendor("run --pack imoria --seed 1 --role mage --race Half-Elf --json").json();
        QCOMPARE(game["hero"]["race"].toString(), "half-elf");
        QCOMPARE(game["hero"]["role"].toString(), "mage");
        QVERIFY(has(game["hero"], QJsonValue::Double, "hp mana max_mana reputation fuel"));
        QCOMPARE(game["spells"][0]["name"].toString(), "magic missile");
        QCOMPARE(game["depth"].toInt(-1), 0);
        VERIFY_SAYS(
            yendor("duel --pack imoria --role monk --race dwarf --fights 5 --monster", {"cellar rat"}).out,
            "Level 1 dwarf monk against cellar rat");
        VERIFY_SAYS(yendor("run --pack imoria --seed 1 --race newt").errors, "Its races are: human,");
        VERIFY_SAYS(yendor("run --pack hack --seed 1 --race elf").errors, "which has no races");
        VERIFY_SAYS(yendor("duel --pack imoria --fights 1 --monster", {"cellar  rat "}).out,
                    "against cellar rat");
        VERIFY_SAYS(yendor("gen --pack imoria --seeds 1 --depth 0").out, "Seed 1, the town");
        QCOMPARE(yendor("gen --pack hack --seeds 1 --depth 0").status, 1);
    }

    void packShowTakesEveryTable() {
        for (const TableSchema* table : allTables()) {
            const QString words = "pack show sturdy.ypack " + QString::fromUtf8(table->name());
            const std::size_t rows = table->single() ? table->columns().size() : table->size(*sturdyPack());
            QCOMPARE(static_cast<std::size_t>(yendor(words + " --json").json().array().size()), rows);
            if (rows == 0)
                continue;
            VERIFY_SAYS(yendor(words).out, table->single() ? table->columns().back().name
                                                           : table->nameAt(*sturdyPack(), rows - 1));
        }
    }

    void packCheckFailsOnErrorsWhichBlockOnlyPlay() {
        for (const char* name : gamePackNames)
            QCOMPARE(yendor("pack check", {name}).status, 0);
        sql(file("sturdy.ypack"), "UPDATE items SET launcher = '#4242' WHERE name = 'arrow'");
        const Result checked = yendor("pack check sturdy.ypack --json");
        QCOMPARE(checked.status, 1);
        VERIFY_SAYS(checked.errors, "arrow");
        QCOMPARE(checked.json()[0]["severity"].toString(), "error");
        QCOMPARE(checked.json()[0]["field"].toString(), "launcher");
        QCOMPARE(yendor("pack show sturdy.ypack items").status, 0);
        for (const QString words :
             {"run --seed 1 --pack", "gen --seeds 1 --depth 1 --pack", "play --pack", ""})
            VERIFY_SAYS(yendor(words, {"sturdy.ypack"}).errors, "cannot be played");
    }

    void packCheckListsCellsThatCannotBeRead() {
        fs::copy_file(YENDOR_BUILD_DIR "/packs/rogue-5.3.ypack", file("bad.ypack"));
        sql(file("bad.ypack"), "UPDATE monsters SET level = -5 WHERE id = 2");
        const Result checked = yendor("pack check bad.ypack --json");
        QCOMPARE(checked.status, 1);
        VERIFY_SAYS(checked.errors, "bat");
        QCOMPARE(checked.json()[0]["id"].toInt(), 2);
        QCOMPARE(checked.json()[0]["field"].toString(), "level");
    }

    void runGivesThePromisedKeys() {
        const QJsonObject game = yendor("run --pack rogue-3.6 --seed 5 --keys 3s --json").json().object();
        QCOMPARE(game["turn"].toInt(), 3);
        QCOMPARE(game["depth"].toInt(), 1);
        QCOMPARE(game["status"].toString(), "playing");
        QVERIFY(has(game["hero"], QJsonValue::Double, "hp max_hp level experience gold x y"));
        QCOMPARE(game["map"][game["hero"]["y"].toInt()].toString()[game["hero"]["x"].toInt()], '@');
        QVERIFY(game["messages"][0].isString());

        const auto session = Session::begin(builtInPack("rogue-3.6"), {.seed = 5}, {});
        type(*session, "sss");
        QCOMPARE(game["digest"].toString().toStdString(), digestText(session->digest()));
        QCOMPARE(folder_->names(), "sturdy.ypack");
    }

    void runResumeAndShowAgree() {
        const QString first = QString::fromStdString(randomKeys(1, 100));
        const QString second = QString::fromStdString(randomKeys(2, 100));
        const QString save = "file:Zoë's \"game\"?.ysave";
        const Result whole = yendor("run --pack sturdy.ypack --seed 3 --json --keys", {first + second});
        QCOMPARE(whole.status, 0);
        QCOMPARE(yendor("run --pack sturdy.ypack --seed 3 --keys", {first, "--save", save}).status, 0);
        fs::remove(file("sturdy.ypack"));
        QCOMPARE(yendor("run --json --keys", {second, "--resume", save}).out, whole.out);

        const Contents before = folder_->contents();
        QCOMPARE(before.size(), 1U);
        QCOMPARE(yendor("save show --json", {save}).out, whole.out);
        QVERIFY(folder_->contents() == before);
    }

    void saveShowGoesBackToATurn() {
        yendor("run --pack sturdy.ypack --seed 3 --save a.ysave --keys 20s");
        QCOMPARE(yendor("save show a.ysave --turn 7 --json").out,
                 yendor("run --pack sturdy.ypack --seed 3 --keys 7s --json").out);
        QCOMPARE(yendor("save show a.ysave --turn 0").out, yendor("run --pack sturdy.ypack --seed 3").out);
    }

    void runStartsOnALevelAndStopsWhenTheGameDoes() {
        const QString run = "run --pack sturdy.ypack --seed 1 --level CELL --json --keys";
        QCOMPARE(yendor(run, {"l>"}).json()["depth"].toInt(), 2);
        const QJsonDocument over = yendor(run, {"sQysss"}).json();
        QCOMPARE(over["status"].toString(), "quit");
        QCOMPARE(over["turn"].toInt(), 1);
        QVERIFY(over["score"].isDouble());
    }

    void anyTextIsKeys() {
        QCOMPARE(yendor("run --pack sturdy.ypack --seed 1 --keys= --json").json()["turn"], QJsonValue(0));
        for (const QString keys : {"", "-", "--", "-s", "--json", "[s]", "{}", "%%", "run", "s,s", "é"}) {
            const auto session = sturdyGame({}, 1);
            type(*session, keys.toStdString());
            const Result result = yendor("run --pack sturdy.ypack --seed 1 --json --keys", {keys});
            QVERIFY2(result.json()["digest"].toString().toStdString() == digestText(session->digest()),
                     qPrintable(keys));
        }
    }

    void aKeysFileReadsTheSameHoweverItWasSaved() {
        const QString keys = "ccZoë’s\nsss\n";
        const QString run = "run --pack sturdy.ypack --seed 1 --json";
        const Result typed = yendor(run, {"--keys", keys});
        QCOMPARE(typed.json()["turn"].toInt(), 3);
        QVERIFY(typed.out != yendor(run, {"--keys", "ccZoe's\nsss"}).out);

        QList<QByteArray> files{"ccZo\xEB\x92s\r\nsss\r\n", QString(keys).replace('\n', '\r').toUtf8()};
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom})
                files.append(QStringEncoder(encoding, mark)(QString(keys).replace("\n", "\r\n")));
        }
        for (const QByteArray& bytes : files) {
            writeBytes(file("keys.txt"), bytes.toStdString());
            QVERIFY2(yendor(run + " --keys-file keys.txt").out == typed.out, bytes.toHex().data());
        }
        QCOMPARE(yendor(run + " --keys-file -", {}, keys.toUtf8()).out, typed.out);
    }

    void genShowsTheLevelsOfAGame() {
        const QJsonArray levels =
            yendor("gen --pack rogue-5.3 --seeds 4..6 --depth 26 --json").json().array();
        QCOMPARE(levels.size(), 3);
        int seed = 4;
        for (const QJsonValue level : levels) {
            QCOMPARE(level["seed"].toInt(), seed++);
            QCOMPARE(level["depth"].toInt(), 26);
            QVERIFY(level["rooms"].toInt() >= 6 && level["rooms"].toInt() <= 9);
            QVERIFY(has(level, QJsonValue::Array, "monsters items map"));
            QVERIFY(level["items"].toArray().contains("Amulet of Yendor"));
        }
        const QJsonDocument played = yendor("run --pack rogue-5.3 --seed 4 --json").json();
        const QJsonValue map = yendor("gen --pack rogue-5.3 --seeds 4 --depth 1 --json").json()[0]["map"];
        QCOMPARE(map[played["hero"]["y"].toInt()].toString().indexOf('@'), played["hero"]["x"].toInt());
    }

    void everySeedWorks() {
        for (const QString seed : {"0", "9223372036854775808", "18446744073709551615"}) {
            const std::string key = "\"seed\": " + seed.toStdString() + ',';
            QCOMPARE(yendor(QString("run --pack rogue-5.2 --seed %1 --save %1.ysave").arg(seed)).status, 0);
            VERIFY_SAYS(yendor("save show --json " + seed + ".ysave").out, key);
            VERIFY_SAYS(yendor(QString("gen --pack rogue-5.2 --depth 1 --json --seeds %1..%1").arg(seed)).out,
                        key);
        }
        const QString lastTwo = "18446744073709551614..18446744073709551615";
        QCOMPARE(yendor("gen --pack rogue-5.2 --depth 1 --json --seeds " + lastTwo).json().array().size(), 2);
    }

    void refusals_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* words, int status, const char* says) {
            QTest::newRow(words) << status << says;
        };
        row("run --pack rogue-9 --seed 1 --save new.ysave", 1, "no pack called \"rogue-9\"");
        row("run --pack rogue-5.3 --seed -1 --save new.ysave", 1, "\"-1\" is not a seed");
        row("run --pack rogue-5.3 --seed 18446744073709551616", 1, "is not a seed");
        row("run --pack rogue-5.3 --seed 1.5", 1, "is not a seed");
        row("run --pack rogue-5.3 --seed 1 --save old.ysave", 1, "already exists");
        row("run --pack rogue-5.3 --seed 1 --save new.ysave --level attic", 1, "no level named 'attic'");
        row("run --pack rogue-5.3 --seed 1 --save new.ysave --keys-file lost.txt", 1,
            "\"lost.txt\" does not exist");
        row("run --resume old.ysave --keys-file sturdy.ypack", 1, "is not text");
        row("run --resume old.ysave --keys-file .", 1, "it is a folder");
        row("run --resume empty.ysave", 1, "is empty");
        row("run --resume open.ysave --keys s", 1, "already open");
        row("gen --pack rogue-5.3 --depth 1 --seeds 5..2", 1, "the smaller comes first");
        row("gen --pack rogue-5.3 --depth 1 --seeds -1..2", 1, "not a range of seeds");
        row("gen --pack rogue-5.3 --depth 1 --seeds 1..18446744073709551616", 1, "not a range of seeds");
        row("gen --pack rogue-5.3 --depth 0 --seeds 1..2", 1, "is not a depth");
        row("pack show rogue-5.3 potions", 1, "no table \"potions\"");
        row("pack check old.ysave", 1, "is a Yendor saved game, not a pack");
        row("save show old.ysave --turn 99", 1, "has no turn 99");
        row("save show old.ysave --turn -1", 1, "is not a turn");
        row("save show lost.ysave --json", 1, "does not exist");
        row("empty.ysave", 1, "is empty");
        row("play --seed many", 1, "is not a seed");
        for (const char* windowed :
             {" ", "play", "play --pack rogue-5.3 --seed 1", "old.ysave", "sturdy.ypack"})
            row(windowed, 1, "no display");
        for (const char* wrong :
             {"dance", "--loud", "pack", "pack dance", "pack show rogue-5.3", "save show",
              "old.ysave pack list", "run", "run --pack rogue-5.3", "run --resume old.ysave --seed 1",
              "run --resume old.ysave --keys s --keys-file k", "run --resume old.ysave --keys s --keys s",
              "gen --pack rogue-5.3 --seeds 1..2", "play --level cell", "play --daily --seed 1",
              "run --resume old.ysave --daily"})
            row(wrong, 2, "--help");
    }

    void refusals() {
        QFETCH(int, status);
        QFETCH(QString, says);
        sturdyGame(file("old.ysave"));
        const auto open = sturdyGame(file("open.ysave"));
        writeBytes(file("empty.ysave"), "");
        const Contents before = folder_->contents();
        const Result result = yendor(QTest::currentDataTag());
        VERIFY_SAYS(result.errors, says.toStdString());
        QCOMPARE(result.status, status);
        QCOMPARE(std::ranges::count(result.errors, '\n'), 1);
        QCOMPARE(result.out, "");
        QVERIFY(folder_->contents() == before);
    }

    void playingAPackWithNoLevelNamesItsScenarios() {
        VERIFY_SAYS(yendor("play --pack puzzles").errors,
                    "--level and one of: surrounded, corridor, impossible");
        QVERIFY(yendor("play --pack puzzles --level corridor").errors.find("--level") == std::string::npos);
    }

    void aFullDiskIsAFailureThatKeepsWhatWasPlayed() {
        Result result;
        {
            const FullDisk disk(300'000);
            result = yendor("run --pack sturdy.ypack --seed 1 --level cell --save a.ysave --keys 200s");
        }
        QCOMPARE(result.status, 1);
        VERIFY_SAYS(result.errors, "the disk is full");
        VERIFY_SAYS(result.errors, fmt::format("stopped at turn {}.", describeSave(file("a.ysave")).turn));
    }

    void aRunKilledAtAnyMomentResumes() {
        writeBytes(file("keys.txt"), randomKeys(3, 50'000));
        sturdyGame(file("a.ysave"));
        int turn = 0;
        for (int round = 0; round < 3; ++round) {
            QProcess process;
            start(process, "run --resume a.ysave --keys-file keys.txt");
            const int before = turn;
            VERIFY_SOON((turn = describeSave(file("a.ysave")).turn) > before + 100);
            process.kill();
            QVERIFY(process.waitForFinished());
            const QJsonDocument shown = yendor("save show a.ysave --json").json();
            QVERIFY(shown["turn"].toInt() >= turn);
            turn = shown["turn"].toInt();
            QCOMPARE(yendor("save show a.ysave --turn " + QString::number(turn - 1)).status, 0);
        }
        QCOMPARE(yendor("run --resume a.ysave").status, 0);
        QCOMPARE(folder_->names(), "a.ysave keys.txt sturdy.ypack");
    }

    void textFromFilesCannotDriveTheTerminal() {
        type(*sturdyGame(file("a.ysave")), "s");
        sql(file("a.ysave"), "UPDATE messages SET text = 'Hello' || char(27) || '[2J' || char(155, 8238)");
        for (const Result& result : {yendor("save show a.ysave"), yendor("save show a.ysave --json"),
                                     yendor("save show", {"Hello\x1B[2J"}), yendor("", {"--Hello\x1B[2J"})}) {
            const std::string text = replaced(result.out + result.errors, "\n", "");
            VERIFY_SAYS(text, "Hello");
            QCOMPARE(printable(text), text);
        }
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
