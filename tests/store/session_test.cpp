#include "engine/store/command_roll.h"
#include "engine/store/save_list.h"
#include "engine/store/save_writer.h"
#include "tests/store/saves.h"
#include "tests/support/packs.h"

#include <QTest>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// Whether a save ends at this digest, and replays from its very start to the command before.
bool holdsWholeGame(const fs::path& path, Digest last) {
    const SavedGame saved = readSave(path);
    return digestOf(saved.game.state()) == last && readSaveAtTurn(path, 0).command == 0 &&
           readSaveAtTurn(path, saved.game.state().turn - 1).command > 0;
}

/// Runs `work` in another process and says whether it was killed, as it is meant to be.
bool killedDuring(const std::function<void()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        errorOf(work);
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRollGivesBackItsCommandsWhereverItIsCut() {
        std::vector<Command> commands;
        CommandRoll roll;
        for (int number = 0; number < 1300; ++number)
            roll.add(commands.emplace_back(
                Command{.kind = CommandKind::Engrave, .text = fmt::format("{} a\nb", number)}));
        for (const std::size_t count : {1300U, 1025U, 1024U, 1023U, 512U, 3U, 0U}) {
            roll.cutTo(count);
            commands.resize(count);
            std::vector<Command> given;
            roll.forEach([&](const Command& command) { given.push_back(command); });
            QCOMPARE(roll.size(), count);
            QVERIFY(given == commands);
        }
    }

    void resumingAnywhereChangesNothing() {
        for (const std::string name : gamePackNames) {
            const Folder folder;
            const NewGame start{.seed = ~std::uint64_t{0} - name.size(), .heroName = "Zoë \"O'Neil\""};
            const auto unsaved = Session::begin(builtInPack(name), start, {});
            Session::begin(builtInPack(name), start, folder / "a.ysave");
            for (std::uint64_t sitting = 0; sitting < 8; ++sitting) {
                const auto saved = Session::resume(folder / "a.ysave");
                QVERIFY(saved->log() == unsaved->log());
                QCOMPARE(saved->seed(), start.seed);
                type(*saved, randomKeys(sitting, 40));
                type(*unsaved, randomKeys(sitting, 40));
                QCOMPARE(saved->digest(), unsaved->digest());
            }
            QCOMPARE(folder.names(), "a.ysave");
            QCOMPARE(sql(folder / "a.ysave", "PRAGMA journal_mode"), "delete");
        }
    }

    void resumingReplaysNothing() {
        const Folder folder;
        auto session = sturdyGame(folder / "a.ysave");
        type(*session, randomKeys(1, 50));
        const Digest digest = session->digest();
        session.reset();
        sql(folder / "a.ysave", "UPDATE commands SET command = 'rest' WHERE number > 1; DELETE FROM parts");
        QCOMPARE(Session::resume(folder / "a.ysave")->digest(), digest);
    }

    void aGameResumesAtAnOpenQuestion() {
        const Folder folder;
        auto pack = std::make_shared<Pack>(*builtInPack("rogue-3.6"));
        const auto scroll = std::ranges::find(pack->items, "identify", &ItemKind::name);
        pack->heroes.row(0).kit = {{.kind = scroll->id}, {.kind = pack->items.row(0).id}};
        auto session = Session::begin(pack, {}, folder / "a.ysave");
        const auto entries = session->view().inventory();
        type(*session,
             "r" + toUtf8(std::ranges::find(entries, scroll->itemClass, &PackEntry::itemClass)->letter));
        const Prompt asked = session->prompt();
        QVERIFY(asked.kind == PromptKind::Item);
        session.reset();
        QCOMPARE(Session::resume(folder / "a.ysave")->prompt().text, asked.text);
    }

    void everyTurnCanBeSeenAgain() {
        const Folder folder;
        const auto session =
            Session::begin(sturdyPack(), {.level = sturdyPack()->levels.row(0).id}, folder / "a.ysave");
        // By turn: the digest and the length of the log after the first command that reached it.
        std::vector<std::pair<Digest, std::size_t>> seen;
        const auto note = [&] {
            seen.resize(static_cast<std::size_t>(session->view().turn()) + 1,
                        {session->digest(), session->log().size()});
        };
        note();
        for (const char key : "l>" + randomKeys(2, 900)) {
            session->press({.code = static_cast<char32_t>(key)});
            for (note(); session->busy(); note())
                session->advance();
        }
        QVERIFY(session->view().depth() > 1);
        QVERIFY(std::stoi(sql(folder / "a.ysave", "SELECT count(*) FROM checkpoints")) > 2);

        std::vector<std::size_t> turns{0, 1, 2, seen.size() - 1};
        for (std::size_t turn = 3; turn < seen.size(); turn += 41)
            turns.push_back(turn);
        const std::size_t checkpoint =
            std::stoul(sql(folder / "a.ysave", "SELECT max(turn) FROM checkpoints"));
        turns.insert(turns.end(), {checkpoint - 1, checkpoint, std::min(checkpoint + 1, seen.size() - 1)});
        for (const std::size_t turn : turns) {
            const SavedGame saved = readSaveAtTurn(folder / "a.ysave", static_cast<int>(turn));
            QCOMPARE(std::pair(digestOf(saved.game.state()), saved.log.size()), seen[turn]);
        }
        VERIFY_SAYS(errorOf([&] { readSaveAtTurn(folder / "a.ysave", static_cast<int>(seen.size())); }),
                    "has no turn");
    }

    void aReplayThatDriftsSaysWhere() {
        const Folder folder;
        type(*sturdyGame(folder / "a.ysave"), "ssssss");
        sql(folder / "a.ysave", "UPDATE commands SET command = 'pause' WHERE number = 3");
        QCOMPARE(readSaveAtTurn(folder / "a.ysave", 2).command, 2);
        VERIFY_SAYS(errorOf([&] { readSaveAtTurn(folder / "a.ysave", 5); }), "as it was played, from turn 3");
    }

    void anyToolCanReadTheLatestState() {
        const Folder folder;
        const fs::path path = folder / "a.ysave";
        const auto session = sturdyGame(path);
        for (std::uint64_t round = 0; round < 10; ++round) {
            type(*session, randomKeys(round, 30));
            const GameState state = readSave(path).game.state();
            QCOMPARE(sql(path, "SELECT name, hp, x, y, turn FROM hero"),
                     fmt::format("Rodney {} {} {} {}", state.hero.hp, state.hero.at.x, state.hero.at.y,
                                 state.turn));
            QCOMPARE(sql(path, "SELECT count(*) FROM monsters"),
                     std::to_string(state.level->monsters.size()));
            QCOMPARE(sql(path, "SELECT sum(holder IS (SELECT id FROM hero)), count(x) FROM items"),
                     fmt::format("{} {}", state.hero.items.size(), state.level->items.size()));
            int parts = 0;
            forEachPartInPlay(state, [&](Digest, const PartEncoder&) { ++parts; });
            QCOMPARE(sql(path, "SELECT count(*) FROM latest_parts"), std::to_string(parts));
        }
        QCOMPARE(digestIn(path), session->digest());
    }

    void refusalsAreShownButNotSaved() {
        const Folder folder;
        const auto session = sturdyGame(folder / "a.ysave");
        const std::size_t greeting = session->messageCount();
        type(*session, std::string(recentMessages, '<'));
        QCOMPARE(session->messageCount(), greeting + recentMessages);
        QCOMPARE(session->messages().size(), recentMessages);
        QCOMPARE(session->log().size(), greeting);
        QCOMPARE(readSave(folder / "a.ysave").command, 0);
    }

    void aFinishedGameIsSettledAndStaysAsItIs() {
        const Folder folder;
        auto session = sturdyGame(folder / "a.ysave");
        type(*session, "sssQy");
        const std::optional<Score> score = session->score();
        fs::copy_file(folder / "a.ysave", folder / "copy.ysave");
        QVERIFY(score && describeSave(folder / "copy.ysave").score == score);
        session.reset();

        const Contents before = folder.contents();
        session = Session::resume(folder / "a.ysave");
        type(*session, "sss");
        QVERIFY(session->score() == score && session->summary());
        session.reset();
        QVERIFY(folder.contents() == before);
    }

    void aKilledGameLosesNothing() {
        const Folder folder;
        const auto unsaved = sturdyGame({});
        sturdyGame(folder / "a.ysave");
        for (const int count : {1, 30, 500}) {
            const std::string keys = randomKeys(3, count) + 's';
            QVERIFY(killedDuring([&] {
                const auto session = Session::resume(folder / "a.ysave");
                type(*session, keys);
                ::raise(SIGKILL);
            }));
            type(*unsaved, keys);
            const Contents before = folder.contents();
            QVERIFY(before.contains("a.ysave-wal"));
            QCOMPARE(digestIn(folder / "a.ysave"), unsaved->digest());
            QVERIFY(!describeSave(folder / "a.ysave").inUse);
            QVERIFY(folder.contents() == before);
        }
        QCOMPARE(Session::resume(folder / "a.ysave")->digest(), unsaved->digest());
        QCOMPARE(folder.names(), "a.ysave");
    }

    void aNewGameIgnoresAnOldLog() {
        const Folder folder;
        QVERIFY(killedDuring([&] {
            const auto session = sturdyGame(folder / "a.ysave");
            type(*session, "sss");
            ::raise(SIGKILL);
        }));
        fs::remove(folder / "a.ysave");
        const Digest digest = sturdyGame(folder / "a.ysave", 8)->digest();
        QCOMPARE(digestIn(folder / "a.ysave"), digest);
    }

    void aCopyOfAnIdleOpenSaveHoldsEveryTurn() {
        const Folder folder;
        const Folder elsewhere;
        const auto session = sturdyGame(folder / "a.ysave");
        type(*session, randomKeys(4, 60));
        QVERIFY(session->unsettled());
        session->settle();
        QVERIFY(!session->unsettled());
        fs::copy_file(folder / "a.ysave", elsewhere / "copy.ysave");

        const Contents before = elsewhere.contents();
        QVERIFY(holdsWholeGame(elsewhere / "copy.ysave", session->digest()));
        QVERIFY(elsewhere.contents() == before);
        QCOMPARE(Session::resume(elsewhere / "copy.ysave")->digest(), session->digest());
    }

    void aReaderHoldsUpSettlingButNotPlay() {
        const Folder folder;
        const auto session = sturdyGame(folder / "a.ysave");
        SQLite::Database reader((folder / "a.ysave").string());
        reader.exec("BEGIN; SELECT * FROM hero");
        type(*session, "sss");
        session->settle();
        QVERIFY(session->unsettled() && session->saveFailure().empty());
        reader.exec("COMMIT");
        session->settle();
        QVERIFY(!session->unsettled());
    }

    void twoGamesPlayAtOnceButNotInOneFile() {
        const Folder folder;
        auto first = sturdyGame(folder / "a.ysave", 1);
        const auto second = sturdyGame(folder / "b.ysave", 2);
        fs::create_symlink(folder / "a.ysave", folder / "link.ysave");
        for (std::uint64_t round = 0; round < 3; ++round) {
            type(*first, randomKeys(round, 10));
            type(*second, randomKeys(round, 10));
            VERIFY_SAYS(errorOf([&] { Session::resume(folder / "a.ysave"); }), "already open");
            VERIFY_SAYS(errorOf([&] { Session::resume(folder / "link.ysave"); }), "already open");
            QCOMPARE(digestIn(folder / "link.ysave"), first->digest());
            QCOMPARE(digestIn(folder / "b.ysave"), second->digest());
        }
        const Digest digest = first->digest();
        first.reset();
        QCOMPARE(Session::resume(folder / "a.ysave")->digest(), digest);
    }

    void withoutALogEachCommitIsInTheFile() {
        const Folder folder;
        sturdyGame(folder / "a.ysave");
        Game game = readSave(folder / "a.ysave").game;
        SaveWriter writer(DiskFile::openToWrite(folder / "a.ysave"), Journal::Rollback);
        for (int number = 1; number <= 3; ++number) {
            game.apply({CommandKind::Rest});
            writer.commit(number, {CommandKind::Rest}, game, {});
            QVERIFY(!writer.unsettled());
            QCOMPARE(folder.names(), "a.ysave");
            QCOMPARE(digestIn(folder / "a.ysave"), digestOf(game.state()));
        }
    }

    void aSaveWithTwoNamesKeepsNoLog() {
        const Folder folder;
        sturdyGame(folder / "a.ysave");
        fs::create_hard_link(folder / "a.ysave", folder / "b.ysave");
        const auto session = Session::resume(folder / "a.ysave");
        type(*session, "sss");
        QCOMPARE(digestIn(folder / "b.ysave"), session->digest());
        QCOMPARE(folder.names(), "a.ysave b.ysave");
    }

    void aHalfDoneWriteIsUndone() {
        const Folder folder;
        const Digest digest = sturdyGame(folder / "a.ysave")->digest();
        QVERIFY(killedDuring([&] {
            SQLite::Database database((folder / "a.ysave").string(), SQLite::OPEN_READWRITE);
            database.exec("PRAGMA cache_size = 1; BEGIN; DELETE FROM latest_parts; DELETE FROM parts; "
                          "UPDATE packs SET file = zeroblob(900000)");
            ::raise(SIGKILL);
        }));
        const Contents before = folder.contents();
        QVERIFY(before.contains("a.ysave-journal"));
        QCOMPARE(digestIn(folder / "a.ysave"), digest);
        QVERIFY(folder.contents() == before);
        QCOMPARE(Session::resume(folder / "a.ysave")->digest(), digest);
    }

    void aFullDiskStopsPlayUntilThereIsRoom() {
        const Folder folder;
        const auto session = sturdyGame(folder / "a.ysave");
        type(*session, "sss");
        const Digest digest = session->digest();
        bool retriedWhileFull = true;
        {
            const FullDisk disk(0);
            type(*session, "9s");
            retriedWhileFull = session->retrySave();
        }
        QVERIFY(!retriedWhileFull && !session->busy());
        VERIFY_SAYS(session->saveFailure(), "a.ysave\": the disk is full");
        type(*session, "s");
        QCOMPARE(session->digest(), digest);
        QCOMPARE(digestIn(folder / "a.ysave"), digest);
        QVERIFY(describeSave(folder / "a.ysave").inUse);

        QVERIFY(session->retrySave());
        type(*session, "s");
        QCOMPARE(session->view().turn(), 4);
        QVERIFY(holdsWholeGame(folder / "a.ysave", session->digest()));
    }

    void aFailedGameMovesWithItsWholeHistory_data() {
        QTest::addColumn<QString>("mishap");
        QTest::addColumn<QString>("says");
        QTest::newRow("full") << "full" << "the disk is full";
        QTest::newRow("deleted") << "deleted" << "moved or deleted";
        QTest::newRow("folder gone") << "folder gone" << "moved or deleted";
        QTest::newRow("log deleted") << "log deleted" << "-wal file";
        QTest::newRow("replaced") << "replaced" << "taken its place";
    }

    void aFailedGameMovesWithItsWholeHistory() {
        QFETCH(QString, mishap);
        QFETCH(QString, says);
        const Folder folder;
        const Folder elsewhere;
        const fs::path path = folder / "a.ysave";
        type(*sturdyGame(path), randomKeys(5, 30));
        const auto session = Session::resume(path);
        type(*session, randomKeys(6, 30));
        const Digest digest = session->digest();
        const std::vector<Message> log = session->log();
        {
            const auto disk = mishap == "full" ? std::make_unique<FullDisk>(0) : nullptr;
            if (mishap == "deleted" || mishap == "log deleted")
                fs::remove(mishap == "deleted" ? path : folder / "a.ysave-wal");
            if (mishap == "folder gone")
                fs::remove_all(folder.path());
            if (mishap == "replaced") {
                sturdyGame(folder / "b.ysave", 8);
                fs::rename(folder / "b.ysave", path);
            }
            type(*session, "sss");
        }
        VERIFY_SAYS(session->saveFailure(), says.toStdString());
        QCOMPARE(session->digest(), digest);

        VERIFY_SAYS(errorOf([&] { session->saveAs(elsewhere / "gone/b.ysave"); }), "cannot be written");
        QVERIFY(!session->saveFailure().empty());
        session->saveAs(elsewhere / "b.ysave");
        QVERIFY(session->saveFailure().empty() && session->path() == elsewhere / "b.ysave");
        QVERIFY(readSave(elsewhere / "b.ysave").log == log);
        type(*session, "ss");
        QVERIFY(session->digest() != digest && holdsWholeGame(elsewhere / "b.ysave", session->digest()));
    }

    void aMovedFileKeepsItsLastTurnsAndCanComeBack() {
        const Folder folder;
        const auto session = sturdyGame(folder / "a.ysave");
        type(*session, "sss");
        fs::rename(folder / "a.ysave", folder / "moved.ysave");
        session->settle();
        VERIFY_SAYS(session->saveFailure(), "moved or deleted");
        QCOMPARE(folder.names(), "moved.ysave");
        QVERIFY(holdsWholeGame(folder / "moved.ysave", session->digest()));

        fs::rename(folder / "moved.ysave", folder / "a.ysave");
        QVERIFY(session->retrySave());
        type(*session, "s");
        QCOMPARE(readSave(folder / "a.ysave").command, 4);
    }

    void retryingWritesADeletedFileAgain() {
        const Folder folder;
        const auto session = sturdyGame(folder / "a.ysave");
        type(*session, "sss");
        fs::remove_all(folder.path());
        type(*session, "s");
        QVERIFY(!session->retrySave());
        fs::create_directory(folder.path());
        QVERIFY(session->retrySave());
        QVERIFY(holdsWholeGame(folder / "a.ysave", session->digest()));
    }

    void neitherVersionIsLostWhenASaveIsCopiedOver() {
        const Folder folder;
        const auto session = sturdyGame(folder / "a.ysave");
        type(*session, "sss");
        session->settle();
        const std::string older = bytesOf(folder / "a.ysave");
        type(*session, "sss");
        session->settle();
        type(*session, "s");
        writeBytes(folder / "a.ysave", older);

        type(*session, "s");
        VERIFY_SAYS(session->saveFailure(), "written over it");
        QVERIFY(!session->retrySave());
        VERIFY_SAYS(session->saveFailure(), "another turn of the game");
        QVERIFY((folder.contents() == Contents{{"a.ysave", older}}));
        session->saveAs(folder / "b.ysave");
        QCOMPARE(session->view().turn(), 7);
        QVERIFY(holdsWholeGame(folder / "b.ysave", session->digest()));
    }
};

QTEST_APPLESS_MAIN(SessionTest)
#include "session_test.moc"
