// What a save holds of a game with many levels, containers and debts, and what a turn of it writes.

#include "engine/store/fork.h"
#include "engine/store/query.h"
#include "engine/store/salvage.h"
#include "tests/store/hack_games.h"
#include "tests/store/saves.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// The bytes that a hundred turns add to the log.
std::uintmax_t costOfTurns(const Game& game) {
    const Folder folder;
    const auto session = Session::begin(game, folder / "a.ysave");
    const auto wait = [&] {
        session->obey({session->view().helpless() ? CommandKind::Endure : CommandKind::Rest});
    };
    wait();
    const std::uintmax_t before = fs::file_size(folder / "a.ysave-wal");
    for (int turn = 0; turn < 100; ++turn)
        wait();
    return fs::file_size(folder / "a.ysave-wal") - before;
}

std::string keptPartsOf(const GameState& state) {
    std::set<Digest> parts;
    forEachKeptPart(state, [&](Digest digest, const PartEncoder&) { parts.insert(digest); });
    return std::to_string(parts.size());
}

} // namespace

class KeptLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTurnWritesNoMoreForTheLevelsBehindIt() {
        const Game deep = descended(Game(hauntedPack(), {.seed = 1}), 24);
        QCOMPARE(keptLevelsOf(deep.state()).size(), 24U);
        const std::uintmax_t alone = costOfTurns(altered(deep, [](GameState& state) { state.kept.reset(); }));
        const std::uintmax_t withAll = costOfTurns(deep);
        QVERIFY2(alone > 0 && withAll <= alone + alone / 20, fmt::format("{} {}", alone, withAll).c_str());
    }

    void theyFollowEveryWayThroughHistory() {
        const Folder folder;
        const fs::path file = folder / "a.ysave";
        const Game start = onStairsDown(descended(Game(hauntedPack(), {.seed = 2}), 2));
        const auto session = Session::begin(start, file, {GameMark::Practice});
        const auto isWhole = [&] {
            const GameState state = readSave(file).game.state();
            return digestOf(state) == session->digest() &&
                   sql(file, "SELECT count(*) FROM kept_parts") == keptPartsOf(state);
        };
        for (const char* const keys : {">", "<", ">"}) {
            type(*session, keys);
            QVERIFY(isWhole());
        }
        QCOMPARE(session->view().depth(), 4);
        forkSave(History(file), 2, folder / "fork.ysave");
        for (int moves = 0; moves < 3; ++moves) {
            session->takeBack();
            QVERIFY(isWhole());
        }
        QCOMPARE(session->digest(), digestOf(start.state()));
        type(*Session::resume(folder / "fork.ysave"), ">");
        QCOMPARE(flawIn(folder / "fork.ysave") + flawIn(file), "");

        const Digest last = digestIn(folder / "fork.ysave");
        sql(folder / "fork.ysave", "DELETE FROM kept_parts");
        VERIFY_SAYS(errorOf([&] { readSave(folder / "fork.ysave"); }), "damaged");
        salvageSave(folder / "fork.ysave", folder / "recovered.ysave");
        QCOMPARE(digestIn(folder / "recovered.ysave"), last);
    }

    void anOlderSaveSetsThemApartAtItsFirstTurn() {
        const Folder folder;
        copyFixtures("format-3", folder.path());
        const fs::path file = folder / "playing.ysave";
        const std::string record = recordOf(file);
        type(*Session::resume(file), "s");
        QVERIFY(keptPartsOf(readSave(file).game.state()) != "0");
        QCOMPARE(sql(file, "SELECT count(*) FROM kept_parts"), keptPartsOf(readSave(file).game.state()));
        QCOMPARE(sql(file, "SELECT count(*) FROM latest_parts"), "5");
        QCOMPARE(recordOf(folder / "playing.ysave.format-3.bak"), record);
        QCOMPARE(flawIn(file), "");
    }

    void aFinishedPracticeGameMigratesWhenItIsTakenBack() {
        const Folder folder;
        copyFixtures("format-3", folder.path());
        const fs::path file = folder / "finished.ysave";
        sql(file, "INSERT INTO marks VALUES ('practice', NULL)");
        const std::string before = bytesOf(file);
        {
            const auto session = Session::resume(file);
            session->takeBack();
            type(*session, "ss");
            QCOMPARE(session->saveFailure(), "");
            QCOMPARE(session->view().status(), Status::Playing);
            QVERIFY(bytesOf(session->backup().value().copy) == before);
        }
        QCOMPARE(sql(file, "PRAGMA user_version"), std::to_string(saveKind.version));
        QCOMPARE(flawIn(file), "");
    }

    void otherToolsSeePetsContainersAndTheBill() {
        const Folder folder;
        const fs::path file = folder / "a.ysave";
        const Game game = altered(inDebt(gameWithShop(hauntedPack(), 3)), [](GameState& state) {
            const auto pack = hauntedPack();
            stash(*pack, state, "carrot", give(*pack, state, "ice box").id);
            state.hero.gold = 1'000'000;
        });
        const auto session = Session::begin(game, file);
        QCOMPARE(sql(file, "SELECT name FROM monsters WHERE stance = 'tame'"), "little dog");
        QCOMPARE(sql(file, "SELECT a.name, b.name, a.x IS NULL FROM items a JOIN items b ON a.inside = b.id"),
                 "carrot ice box 1");
        QCOMPARE(sql(file, "SELECT sum(bill.count * price) FROM bill JOIN items ON item = id WHERE unpaid"),
                 std::to_string(session->view().sheet().debt));
        for (const char* const query : {"SELECT name FROM bill", "SELECT bytes FROM kept_parts"})
            VERIFY_SAYS(errorOf([&] { runQuery(History(file), query, Knowledge::Hero); }), "does not know");
        session->obey({CommandKind::Pay});
        QCOMPARE(sql(file, "SELECT count(*) FROM bill UNION SELECT sum(unpaid) FROM items"), "0");
    }
};

QTEST_APPLESS_MAIN(KeptLevelsTest)
#include "kept_levels_test.moc"
