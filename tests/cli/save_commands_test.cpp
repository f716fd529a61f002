// `yendor save verify`, `fork`, `recover` and `story`, checked by running the real program with no display.

#include "engine/store/pack_file.h"
#include "tests/cli/program.h"
#include "tests/store/saves.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

class SaveCommandsTest : public QObject, private ProgramRunner {
    Q_OBJECT

    QJsonValue digestOfTurn(const QString& save, int turn) const {
        return yendor(QString("save show %1 --json --turn %2").arg(save).arg(turn)).json()["digest"];
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<Folder>();
        QCOMPARE(yendor("run --pack rogue-5.3 --seed 1 --save a.ysave --keys 20s").status, 0);
    }

    void verifyPassesASoundGame() {
        const Contents before = folder_->contents();
        const Result result = yendor("save verify a.ysave --json");
        QCOMPARE(result.status, 0);
        QVERIFY(result.json()["ok"] == true && result.json()["turns"] == 20);
        QVERIFY(result.json()["first_difference"].isNull());
        VERIFY_SAYS(yendor("save verify a.ysave").out, "replays as it was played: 20 commands, to turn 20.");
        QVERIFY(folder_->contents() == before);
    }

    void verifyNamesTheFirstTurnThatDiffers() {
        sql(file("a.ysave"), "UPDATE commands SET command = 'pause' WHERE number IN (7, 9)");
        const Result result = yendor("save verify a.ysave --json");
        QCOMPARE(result.status, 1);
        QVERIFY(result.json()["ok"] == false && result.json()["first_difference"] == 7);
        VERIFY_SAYS(result.errors, "first differs from its replay at turn 7");
        VERIFY_SAYS(yendor("save fork a.ysave b.ysave --turn 8").errors,
                    "the checkpoint before that is at turn 0");
        QCOMPARE(yendor("run --resume a.ysave --keys s").status, 0);
    }

    void aForkPlaysOnAsTheGameDid() {
        const std::string bytes = bytesOf(file("a.ysave"));
        QCOMPARE(yendor("save fork a.ysave b.ysave --turn 7 --json").json()["digest"],
                 digestOfTurn("a.ysave", 7));
        QCOMPARE(yendor("run --resume b.ysave --keys 5s --json").json()["digest"],
                 digestOfTurn("a.ysave", 12));
        QCOMPARE(yendor("save verify b.ysave").status, 0);
        QCOMPARE(yendor("save fork a.ysave c.ysave --turn 7 --practice --pack rogue-magazine").status, 0);
        QCOMPARE(toText(readSave(file("c.ysave")).provenance.marks), "practice, forked, pack changed");
        QCOMPARE(yendor("run --resume c.ysave --keys 5s").status, 0);
        QCOMPARE(yendor("save verify c.ysave").status, 0);
        QVERIFY(bytesOf(file("a.ysave")) == bytes);
    }

    void aDamagedGameIsSentToBeRecovered() {
        const Digest digest = digestIn(file("a.ysave"));
        sql(file("a.ysave"), "UPDATE packs SET file = zeroblob(99)");
        for (const char* const words : {"save show a.ysave", "save verify a.ysave", "save story a.ysave",
                                        "save fork a.ysave b.ysave --turn 1", "run --resume a.ysave"}) {
            const Result result = yendor(words);
            QCOMPARE(result.status, 1);
            VERIFY_SAYS(result.errors, "yendor save recover");
        }
        const Result result = yendor("save recover a.ysave b.ysave --json");
        QCOMPARE(result.status, 0);
        QVERIFY(result.json()["turn"] == 20 && result.json()["file"] == "b.ysave");
        VERIFY_SAYS(result.json()["account"].toString().toStdString(), "takes its place");
        QCOMPARE(digestIn(file("b.ysave")), digest);
    }

    void recoveryTakesAPackOfTheUsers() {
        Pack mine = *sturdyPack();
        mine.about.id = "mine";
        writePackFile(mine, file("sturdy.ypack"));
        yendor("run --pack sturdy.ypack --seed 3 --save b.ysave --keys sssssssss");
        sql(file("b.ysave"), "UPDATE packs SET file = zeroblob(99)");
        QCOMPARE(yendor("save recover b.ysave c.ysave").status, 1);
        VERIFY_SAYS(yendor("save recover b.ysave c.ysave --pack sturdy.ypack").out, "recovered to turn 9.");
    }

    void aStoryIsPrinted() { VERIFY_SAYS(yendor("save story a.ysave").out, "On depth 1 after 20 turns."); }

    void refusalsLeaveNoFile() {
        writeBytes(file("notes.txt"), "Dear diary");
        const Contents before = folder_->contents();
        for (const auto& [words, status, says] : std::vector<std::tuple<const char*, int, const char*>>{
                 {"save fork a.ysave b.ysave --turn 21", 1, "has no turn 21"},
                 {"save fork a.ysave a.ysave --turn 1", 1, "already exists"},
                 {"save fork a.ysave gone/b.ysave --turn 1", 1, "its folder does not exist"},
                 {"save fork a.ysave b.ysave --turn 1 --pack nothing", 1, "no pack called"},
                 {"save fork a.ysave b.ysave", 2, "--help"},
                 {"save verify notes.txt", 1, "is not a Yendor saved game"},
                 {"save recover notes.txt b.ysave", 1, "nothing of a saved game"},
                 {"save recover lost.ysave b.ysave", 1, "does not exist"},
                 {"save recover a.ysave notes.txt", 1, "already exists"},
                 {"save recover a.ysave", 2, "--help"}}) {
            const Result result = yendor(words);
            VERIFY_SAYS(result.errors, says);
            QCOMPARE(result.status, status);
            QCOMPARE(result.out, "");
        }
        QVERIFY(folder_->contents() == before);
    }
};

QTEST_APPLESS_MAIN(SaveCommandsTest)
#include "save_commands_test.moc"
