// Files in every format that has been released must go on opening, with nothing lost.

#include "engine/store/pack_file.h"
#include "engine/store/save_list.h"
#include "tests/store/saves.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// The highest N for which there is a folder `format-N`.
int lastFixtures() {
    int last = 0;
    while (fs::exists(fmt::format("{}/tests/fixtures/format-{}", YENDOR_SOURCE_DIR, last + 1)))
        ++last;
    return last;
}

} // namespace

class FixturesTest : public QObject {
    Q_OBJECT

    fs::path file(std::string_view name) const { return *folder_ / name; }

    std::unique_ptr<Folder> folder_;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("format");
        for (int format = 1; format <= lastFixtures(); ++format)
            QTest::addRow("%d", format) << QString("format-%1").arg(format);
    }

    /// This fails if a format is raised and no fixtures are made of it.
    void initTestCase() {
        const Folder folder;
        copyFixtures(fmt::format("format-{}", lastFixtures()), folder.path());
        for (const auto& [name, kind] : {std::pair{"pack.ypack", packKind},
                                         {"playing.ysave", saveKind},
                                         {"profile.yprofile", profileKind}})
            QCOMPARE(sql(folder / name, "PRAGMA user_version"), std::to_string(kind.version));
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
            fmt::format("ATTACH '{}' AS again; ", replaced(file("again.ypack").string(), "'", "''"));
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

    /// This fails if a field is added and `packKind.version` is not raised.
    void aFormatNeverGainsAField() {
        if (sql(file("pack.ypack"), "PRAGMA user_version") != std::to_string(packKind.version))
            return;
        writePackFile(readPackFile(file("pack.ypack")), file("again.ypack"));
        const std::string fields =
            "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c "
            "WHERE t.type = 'table' UNION SELECT name FROM rules UNION SELECT name FROM about";
        QCOMPARE(sql(file("again.ypack"), fields), sql(file("pack.ypack"), fields));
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
