// Files in every format that has been released must go on opening, with nothing lost.

#include "engine/store/pack_file.h"
#include "engine/store/save_list.h"
#include "tests/store/saves.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

class FixturesTest : public QObject {
    Q_OBJECT

    fs::path file(std::string_view name) const { return *folder_ / name; }

    std::unique_ptr<Folder> folder_;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("format");
        QTest::newRow("1") << "format-1";
        QTest::newRow("2") << "format-2";
        QTest::newRow("3") << "format-3";
        QTest::newRow("4") << "format-4";
        QTest::newRow("5") << "format-5";
        QTest::newRow("6") << "format-6";
    }

    void init() {
        QFETCH_GLOBAL(QString, format);
        folder_ = std::make_unique<Folder>();
        copyFixtures(format.toStdString(), folder_->path());
    }

    void everyCellOfThePackIsRead() {
        const Pack pack = readPackFile(file("pack.ypack"));
        QCOMPARE(errorOf([&] { requirePlayable(pack, "It"); }), "");
        QCOMPARE(pack.monsters.size(), 26U);
        QVERIFY(readSave(file("playing.ysave")).game.pack() == pack);

        writePackFile(pack, file("again.ypack"));
        const std::string attach =
            fmt::format("ATTACH '{}' AS again; ", replaced(file("again.ypack"), "'", "''"));
        const std::string tables =
            sql(file("pack.ypack"), "SELECT name FROM sqlite_schema WHERE type = 'table'");
        for (const std::string_view table : split(tables, ' ')) {
            const std::string columns = sql(
                file("pack.ypack"),
                fmt::format("SELECT group_concat('[' || name || ']') FROM pragma_table_info('{}')", table));
            const std::string lost =
                fmt::format("SELECT {0} FROM main.[{1}] EXCEPT SELECT {0} FROM again.[{1}]", columns, table);
            QCOMPARE(sql(file("pack.ypack"), attach + lost), "");
        }
    }

    void theSaveResumesWhereItWas() {
        const std::string before =
            sql(file("playing.ysave"), "SELECT printf('%016x', digest), hero.turn, hp FROM game, hero");
        const std::string log = sql(file("playing.ysave"), "SELECT text FROM messages");
        const auto session = Session::resume(file("playing.ysave"));
        QCOMPARE(fmt::format("{} {} {}", digestText(session->digest()), session->view().turn(),
                             session->view().hp()),
                 before);
        QCOMPARE(session->seed(), ~std::uint64_t{0});
        QCOMPARE(session->view().sheet().name, "Zoë");
        QVERIFY(log.starts_with(session->log().front().text) && log.ends_with(session->log().back().text));

        const int turn = session->view().turn();
        type(*session, "sss");
        QVERIFY(readSave(file("playing.ysave")).game.state().turn > turn);
    }

    /// This fails if a rule changes what an existing pack does. Give the new behaviour a field of its own.
    void theSavesHistoryStillReplays() {
        const std::string ends =
            sql(file("playing.ysave"), "SELECT turn - 1 FROM checkpoints WHERE command > 0 "
                                       "UNION SELECT turn - 1 FROM game");
        QVERIFY(split(ends, ' ').size() > 1);
        for (const std::string_view turn : split(ends, ' '))
            QCOMPARE(errorOf([&] { readSaveAtTurn(file("playing.ysave"), parseNumber<int>(turn).value()); }),
                     "");
    }

    void everySaveVerifiesBeforeAndAfterItIsPlayed() {
        for (const SaveListing& save : listSaves(folder_->path())) {
            QCOMPARE(save.problem, "");
            QCOMPARE(flawIn(save.path), "");
            type(*Session::resume(save.path), "ss");
            QCOMPARE(flawIn(save.path), "");
        }
    }

    void theProfileHoldsTheFinishedGameAndTakesMore() {
        const Profile profile(folder_->path());
        Score score = Session::resume(file("finished.ysave"))->score().value();
        QVERIFY(describeSave(file("finished.ysave")).score == score);
        QVERIFY(profile.topTen(score.packId) == std::vector{score});
        score.gameId = "another";
        QCOMPARE(profile.record(score), "");
        QCOMPARE(profile.topTen(score.packId).size(), 2U);
    }
};

QTEST_APPLESS_MAIN(FixturesTest)
#include "fixtures_test.moc"
