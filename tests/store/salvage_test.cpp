// Damaged saves: each is recovered or refused, and no reader crashes or hangs on one.

#include "engine/store/fork.h"
#include "engine/store/query.h"
#include "engine/store/salvage.h"
#include "engine/store/save_care.h"
#include "engine/store/save_list.h"
#include "engine/store/story.h"
#include "tests/store/saves.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t page = 4096;

/// `YENDOR_DAMAGE_TRIALS=3000` tries more.
int trials() {
    return std::max(36, qEnvironmentVariableIntValue("YENDOR_DAMAGE_TRIALS"));
}

std::size_t below(Random& random, std::size_t limit) {
    return static_cast<std::size_t>(random.below(static_cast<int>(limit)));
}

void flip(std::string& bytes, std::size_t at, std::size_t bit = 0) {
    bytes.at(at) = static_cast<char>(bytes.at(at) ^ (1 << bit));
}

/// Anything but Error escapes, and fails the test.
void readEveryWay(const fs::path& save, const Folder& scratch) {
    describeSave(save);
    errorOf([&] { readSaveAtTurn(save, 40); });
    errorOf([&] { copySave(save, scratch / "copy.ysave"); });
    errorOf([&] {
        const History history(save);
        history.verify();
        errorOf([&] { storyOf(history); });
        errorOf([&] { history.replay(history.lastCommand()); });
        errorOf([&] { runQuery(history, "SELECT count(*) FROM commands, hero", Knowledge::Hero); });
        errorOf([&] { forkSave(history, history.commandReaching(30), scratch / "fork.ysave"); });
    });
    errorOf([&] {
        const auto session = Session::resume(save);
        session->takeBack();
        type(*session, "ss");
    });
}

} // namespace

class SalvageTest : public QObject {
    Q_OBJECT

    fs::path original() const { return kept_ / "whole.ysave"; }
    fs::path bad() const { return *folder_ / "bad.ysave"; }
    fs::path out() const { return *folder_ / "out.ysave"; }

    Salvage salvage() const {
        return salvageSave(bad(), out(), std::array{builtInPack("rogue-3.6"), sturdyPack()});
    }

    void wipe(std::size_t number) const {
        writeBytes(bad(), bytesOf(bad()).replace((number - 1) * page, page, page, '\0'));
    }

    std::size_t rootOf(std::string_view table) const {
        return std::stoul(
            sql(original(), fmt::format("SELECT rootpage FROM sqlite_schema WHERE name = '{}'", table)));
    }

    bool isAStateOfTheGame(Digest digest) const {
        return sql(original(),
                   fmt::format("SELECT count(*) FROM (SELECT digest FROM commands UNION SELECT digest "
                               "FROM checkpoints) WHERE printf('%016x', digest) = '{}'",
                               digestText(digest))) == "1";
    }

    Folder kept_;
    std::string whole_;
    int lastTurn_ = 0;
    std::unique_ptr<Folder> folder_;

private Q_SLOTS:
    void initTestCase() {
        lastTurn_ = wanderingGame(original(), 700, {GameMark::Practice})->view().turn();
        whole_ = bytesOf(original());
        QVERIFY(History(original()).checkpoints().size() > 3);
    }

    void init() {
        folder_ = std::make_unique<Folder>();
        writeBytes(bad(), whole_);
    }

    void nothingIsLostThatCanBeWorkedOut_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("change");
        QTest::newRow("sound") << "" << "SELECT 1";
        QTest::newRow("the schema's page") << "sqlite_schema" << "";
        for (const char* table :
             {"commands", "messages", "checkpoints", "parts", "latest_parts", "packs", "hero"})
            QTest::addRow("the root of %s", table) << table << "";
        for (const char* change :
             {"UPDATE commands SET command = 'stap east' WHERE number IN (1, 77, 600)",
              "UPDATE commands SET digest = 1, turn = 9999, hp = 1 WHERE number IN (9, 10, 500)",
              "UPDATE messages SET text = 'x', tone = 'shrill'", "DELETE FROM parts",
              "UPDATE checkpoints SET command = 70000 WHERE command = 500", "UPDATE checkpoints SET pack = 9",
              "UPDATE game SET digest = 1, command = 5"})
            QTest::newRow(change) << "" << change;
    }

    void nothingIsLostThatCanBeWorkedOut() {
        QFETCH(const QString, table);
        QFETCH(const QString, change);
        if (table.isEmpty())
            sql(bad(), change.toStdString());
        else
            wipe(table == "sqlite_schema" ? 1 : rootOf(table.toStdString()));
        const std::string before = bytesOf(bad());
        const Salvage result = salvage();
        QCOMPARE(result.turn, lastTurn_);
        VERIFY_SAYS(result.account, "No turn is lost.");
        QCOMPARE(flawIn(out()), "");
        QVERIFY(recordOf(out()) == recordOf(original()));
        QCOMPARE(readSave(out()).id, readSave(original()).id);
        QCOMPARE(toText(readSave(out()).provenance.marks), "practice");
        QVERIFY(bytesOf(bad()) == before);
        QCOMPARE(folder_->names(), "bad.ysave out.ysave");
    }

    void aHoleLosesOnlyHistory() {
        sql(bad(), "DELETE FROM commands WHERE number BETWEEN 200 AND 220");
        VERIFY_SAYS(flawIn(bad()), "its command 200 is missing");
        const History before(original());
        VERIFY_SAYS(salvage().account, fmt::format("history is lost from turn {} to turn {}",
                                                   before.turnOf(199), before.turnOf(500)));
        QCOMPARE(flawIn(out()), "");
        QCOMPARE(digestIn(out()), digestIn(original()));
        for (const int turn : {before.turnOf(150), before.turnOf(700)})
            QVERIFY(readSaveAtTurn(out(), turn).game.state() ==
                    readSaveAtTurn(original(), turn).game.state());
        QVERIFY(std::ranges::none_of(History(out()).beats(), &Beat::edited));

        const std::string record = recordOf(out());
        fs::rename(out(), bad());
        VERIFY_SAYS(salvage().account, "No turn is lost.");
        QVERIFY(recordOf(out()) == record);
    }

    void aLostEndIsCounted() {
        sql(bad(), "DELETE FROM commands WHERE number > 1010; DELETE FROM latest_parts");
        const int turn = History(original()).turnOf(1010);
        QCOMPARE(salvage().account,
                 fmt::format("The game is recovered to turn {}. It had reached turn {}, so it has "
                             "lost {} turns.",
                             turn, lastTurn_, lastTurn_ - turn));
        type(*Session::resume(out()), "sss");
        QCOMPARE(flawIn(out()), "");
    }

    void aLostRecordOfTheGameIsOwnedUpTo() {
        wipe(rootOf("game"));
        wipe(rootOf("marks"));
        const std::string account = salvage().account;
        VERIFY_SAYS(account, "Any marks that it had");
        VERIFY_SAYS(account, "later turns may be lost");
        VERIFY_SAYS(account, "Its id was lost");
        QVERIFY(recordOf(out()) == recordOf(original()));
    }

    void onlyAPackThatReplaysStandsIn() {
        sql(bad(), "UPDATE packs SET file = zeroblob(99)");
        auto harder = std::make_shared<Pack>(*sturdyPack());
        for (std::size_t row = 0; row < harder->monsters.size(); ++row)
            harder->monsters.row(row).level += 3;
        const std::array<std::shared_ptr<const Pack>, 2> standIns{harder, sturdyPack()};
        VERIFY_SAYS(errorOf([&] { salvageSave(bad(), out()); }), "its copy of the pack is ruined");
        VERIFY_SAYS(errorOf([&] { salvageSave(bad(), out(), std::span(standIns).first(1)); }),
                    "replays under no pack");
        QCOMPARE(folder_->names(), "bad.ysave");
        VERIFY_SAYS(salvageSave(bad(), out(), standIns).account, "takes its place");
        QVERIFY(readSave(out()).game.pack() == *sturdyPack());
        QCOMPARE(digestIn(out()), digestIn(original()));
    }

    void aForkKeepsItsEditItsPacksAndItsOrigin() {
        const History history(original());
        auto other = std::make_shared<Pack>(*sturdyPack());
        other->about.title = "Other";
        GameState state = history.gameAt(600).state();
        state.hero.gold = 777;
        const fs::path fork = *folder_ / "fork.ysave";
        forkSave(history, 600, fork, {Game(other, state), {GameMark::Edited}, {"Gold is 777."}});
        type(*Session::resume(fork), "sss");
        writeBytes(bad(), bytesOf(fork));
        wipe(1);
        VERIFY_SAYS(salvage().account, "No turn is lost.");
        QVERIFY(recordOf(out()) == recordOf(fork));
        QVERIFY(readSave(out()).provenance == readSave(fork).provenance);
        QCOMPARE(readSave(out()).game.pack().about.title, "Other");
        QCOMPARE(History(out()).gameAt(600).pack().about.title, sturdyPack()->about.title);
    }

    void movesTakenBackStayTakenBack() {
        const fs::path open = *folder_ / "open.ysave";
        writeBytes(open, whole_);
        const auto session = Session::resume(open);
        type(*session, "ssssss");
        for (int moves = 0; moves < 9; ++moves)
            session->takeBack();
        type(*session, ".");
        copyAsKilled(open, bad());
        salvage();
        QVERIFY(recordOf(out()) == recordOf(open));
    }

    void aSpoiltLogIsNoticedAndRead_data() {
        QTest::addColumn<int>("at");
        QTest::newRow("its header") << 1;
        QTest::newRow("its salt") << 17;
        QTest::newRow("an early frame") << 20'000;
    }

    void aSpoiltLogIsNoticedAndRead() {
        QFETCH(const int, at);
        const fs::path open = *folder_ / "open.ysave";
        const auto session = wanderingGame(open, 30);
        copyAsKilled(open, bad());
        std::string log = bytesOf(*folder_ / "bad.ysave-wal");
        flip(log, static_cast<std::size_t>(at));
        writeBytes(*folder_ / "bad.ysave-wal", log);
        const Contents before = folder_->contents();
        const std::string refusal = errorOf([&] { Session::resume(bad()); });
        VERIFY_SAYS(refusal, "-wal");
        VERIFY_SAYS(refusal, "yendor save recover");
        QVERIFY(folder_->contents() == before);
        VERIFY_SAYS(salvage().account, "No turn is lost.");
        QCOMPARE(digestIn(out()), session->digest());
    }

    void anotherGamesLogIsLeftOut() {
        const auto other = sturdyGame(*folder_ / "other.ysave", 3);
        type(*other, randomKeys(1, 20));
        writeBytes(*folder_ / "bad.ysave-wal", bytesOf(*folder_ / "other.ysave-wal"));
        VERIFY_SAYS(salvage().account, "another game's");
        QVERIFY(recordOf(out()) == recordOf(original()));
    }

    void savesOfEarlierFormatsAreRecovered() {
        for (const char* format : {"format-1", "format-2"}) {
            copyFixtures(format, folder_->path());
            writeBytes(bad(), bytesOf(*folder_ / "playing.ysave"));
            wipe(1);
            fs::remove(out());
            salvage();
            QCOMPARE(flawIn(out()), "");
            QCOMPARE(digestIn(out()), digestIn(*folder_ / "playing.ysave"));
        }
    }

    void whatIsNoSaveIsRefused() {
        VERIFY_SAYS(errorOf([&] { salvageSave(bad(), bad()); }), "already exists");
        copyFixtures("format-2", folder_->path());
        VERIFY_SAYS(errorOf([&] { salvageSave(*folder_ / "pack.ypack", out()); }), "is a Yendor pack");
        sql(bad(), "PRAGMA user_version = 9");
        VERIFY_SAYS(errorOf([&] { salvage(); }), "needs a newer Yendor");
        for (const std::string& bytes :
             {std::string(), std::string("Dear diary"), std::string(9 * page, '\xFF')}) {
            writeBytes(bad(), bytes);
            VERIFY_SAYS(errorOf([&] { salvage(); }), "nothing of a saved game is left");
        }
        QVERIFY(!fs::exists(out()));
    }

    void theMoreThatIsLeftTheMoreComesBack() {
        int reached = 0;
        for (std::size_t size = 5 * page; size < whole_.size(); size += (2 * page) + 100) {
            init();
            writeBytes(bad(), whole_.substr(0, size));
            QVERIFY_THROWS_EXCEPTION(DamagedSave, Session::resume(bad()));
            int turn = 0;
            const std::string refusal = errorOf([&] { turn = salvage().turn; });
            QVERIFY2(turn >= reached && (refusal.empty() || size < 16 * page),
                     fmt::format("{}: {}", size, refusal).c_str());
            reached = turn;
            QVERIFY(!refusal.empty() || (flawIn(out()).empty() && isAStateOfTheGame(digestIn(out()))));
        }
        QVERIFY(reached > lastTurn_ / 2);
    }

    void flippedBytesAreRecoveredAndCrashNoReader() {
        int complete = 0;
        for (int trial = 0; trial < trials(); ++trial) {
            init();
            Random random = Random::stream(static_cast<std::uint64_t>(trial), "damage");
            std::string bytes = whole_;
            // One in three lands where it hurts most: among a page's header and pointers.
            for (int flips = 1 << (trial % 6); flips > 0; --flips)
                flip(bytes,
                     (below(random, bytes.size() / page) * page) +
                         below(random, random.below(3) == 0 ? 24 : page),
                     below(random, 8));
            writeBytes(bad(), bytes);
            const std::string refusal = errorOf([&] { salvage(); });
            const QByteArray which = QByteArray::number(trial) + ": " + refusal.c_str();
            QVERIFY2(refusal.empty() || trial % 6 > 3, which);
            QVERIFY2(!refusal.empty() || (flawIn(out()).empty() && isAStateOfTheGame(digestIn(out()))),
                     which);
            complete += refusal.empty() && digestIn(out()) == digestIn(original()) ? 1 : 0;
            readEveryWay(bad(), *folder_);
        }
        QVERIFY2(complete > trials() * 8 / 10, QByteArray::number(complete));
    }

    void absurdCellsCrashNoReader() {
        for (const char* value : {"2147483647", "9223372036854775807", "-9223372036854775807"}) {
            for (const char* change :
                 {"game SET command", "game SET turn", "checkpoints SET turn", "commands SET turn",
                  "commands SET hp = 1, max_hp", "commands SET depth", "messages SET turn",
                  "OR IGNORE checkpoints SET command", "OR IGNORE commands SET number"}) {
                init();
                sql(bad(), fmt::format("UPDATE {} = {}", change, value));
                errorOf([&] { salvage(); });
                readEveryWay(bad(), *folder_);
            }
        }
    }
};

QTEST_APPLESS_MAIN(SalvageTest)
#include "salvage_test.moc"
