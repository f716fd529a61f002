// A save's history: seeking, verifying, forking and taking back.

#include "engine/bot/autoplay.h"
#include "engine/store/compression.h"
#include "engine/store/database.h"
#include "engine/store/fork.h"
#include "engine/store/library.h"
#include "engine/store/pack_file.h"
#include "engine/store/recorder.h"
#include "engine/store/save_list.h"
#include "tests/store/saves.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// Has the auto-player play in sittings of random length. Gives the game after each command.
std::vector<Game> playInSittings(const Game& start, const fs::path& save, Random& random) {
    constexpr std::size_t mostCommands = 1300;
    std::vector<Game> played{start};
    Session::begin(start, save);
    Bot bot(start.sharedPack());
    for (Game game = start; game.state().status == Status::Playing && played.size() < mostCommands;) {
        Recorder recorder(save);
        playOut(game, bot, [&](const Game& now, const Decision& decision, const Outcome& outcome) {
            recorder.commit(decision.command, now, narrate(now, outcome.events));
            played.push_back(now);
            return played.size() < mostCommands && random.below(600) != 0;
        });
    }
    return played;
}

/// As if a later release had changed a rule: the save's own pack now plays differently.
void changeTheRules(const fs::path& save) {
    Pack pack = readSave(save).game.pack();
    for (std::size_t row = 0; row < pack.monsters.size(); ++row)
        pack.monsters.row(row).armor += 9;
    const std::string frame = Compressor().compress(packImage(pack));
    SQLite::Database database(save.string(), SQLite::OPEN_READWRITE);
    SQLite::Statement update(database, "UPDATE packs SET file = ?");
    update.bind(1, frame.data(), static_cast<int>(frame.size()));
    update.exec();
    database.exec("UPDATE checkpoints SET release = '0.0.1'");
}

/// Plays one command at a time, and gives the digest before each that the player chose.
std::vector<Digest> walk(Session& session, int moves) {
    std::vector<Digest> before;
    for (int move = 0; move < moves; ++move) {
        before.push_back(session.digest());
        type(session, move % 2 == 0 ? "s" : ".");
    }
    return before;
}

} // namespace

class BranchingTest : public QObject {
    Q_OBJECT

    fs::path file(std::string_view name = "a.ysave") const { return *folder_ / name; }

    std::unique_ptr<Folder> folder_;

private Q_SLOTS:
    void init() { folder_ = std::make_unique<Folder>(); }

    void seekingEqualsPlaying_data() {
        QTest::addColumn<QString>("name");
        for (const PackListing& pack : PackLibrary(YENDOR_BUILD_DIR "/packs").list())
            QTest::newRow(pack.name.c_str()) << pack.name.c_str();
    }

    void seekingEqualsPlaying() {
        QFETCH(const QString, name);
        const auto pack = PackLibrary(YENDOR_BUILD_DIR "/packs").open(name.toStdString());
        std::vector<NewGame> starts{{.seed = 1}, {.seed = 2, .depth = 9, .heroLevel = 9}};
        for (const ScenarioName& scenario : coverOf(*pack).scenarios)
            starts.push_back({.seed = 3, .level = scenario.id});
        for (const NewGame& start : starts) {
            fs::remove(file());
            Random random = Random::stream(start.seed, "seek");
            const std::vector<Game> played = playInSittings(Game(pack, start), file(), random);
            const History history(file());
            QCOMPARE(flawIn(file()), "");
            const std::vector<Beat> beats = history.beats();
            QCOMPARE(beats.size(), played.size());
            for (int seek = 0; seek < 30; ++seek) {
                const int turn = random.below(played.back().state().turn + 1);
                const auto reached =
                    std::ranges::find_if(played, [&](auto& game) { return game.state().turn >= turn; });
                const std::int64_t command = history.commandReaching(turn);
                QCOMPARE(command, reached - played.begin());
                QVERIFY(history.gameAt(command).state() == reached->state());
                QCOMPARE(beats[static_cast<std::size_t>(command)].hp, reached->state().hero.hp);
                QVERIFY(command == 0 ||
                        history.replay(command).before.state() == std::prev(reached)->state());
                QVERIFY(seek > 5 || readSaveAtTurn(file(), turn).game.state() == reached->state());
            }
        }
    }

    void aHistoryIsOneMomentOfAnOpenGame() {
        const auto session = wanderingGame(file(), 20);
        const Digest digest = session->digest();
        const History history(file());
        type(*session, "sss");
        QCOMPARE(digestOf(History(history).gameAt(history.lastCommand()).state()), digest);
        QVERIFY(history.verify().sound());
    }

    void verifyNamesTheFirstTurnThatDiffers() {
        wanderingGame(file(), 400);
        const int turn = History(file()).turnOf(520);
        sql(file(), "UPDATE commands SET digest = 1 WHERE number IN (520, 530)");
        const Verdict verdict = History(file()).verify();
        QCOMPARE(verdict.gaps.size(), 1U);
        QCOMPARE(verdict.gaps[0].from, 500);
        VERIFY_SAYS(toText(verdict), fmt::format("at turn {} (command 520,", turn));
    }

    void verifyReadsWhatNoReplayDoes() {
        wanderingGame(file(), 0);
        sql(file(), "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 600) "
                    "INSERT INTO messages SELECT 1, 9 + i, 1, iif(i = 1, 'shrill', 'plain'), '' FROM n");
        VERIFY_SAYS(flawIn(file()), "shrill");
    }

    void aGameOutlivesAChangeOfRules() {
        const Digest left = wanderingGame(file(), 700)->digest();
        const History before(file());
        changeTheRules(file());
        std::int64_t differing = 0;
        Game then = before.gameAt(0);
        for (Game now = History(file()).gameAt(0); now.state() == then.state();) {
            const Command command = parseCommand(
                before.database()
                    .execAndGet(fmt::format("SELECT command FROM commands WHERE number = {}", ++differing))
                    .getString());
            then.apply(command);
            now.apply(command);
        }
        QVERIFY(differing < before.lastCommand());

        auto session = Session::resume(file());
        QCOMPARE(session->digest(), left);
        type(*session, randomKeys(9, 200));
        session.reset();
        const History history(file());
        const Verdict verdict = history.verify();
        const Gap& gap = verdict.gaps.at(0);
        QCOMPARE(gap.command, differing);
        VERIFY_SAYS(toText(verdict), fmt::format("at turn {} ", before.turnOf(differing)));
        VERIFY_SAYS(toText(verdict), "release 0.0.1");
        QVERIFY(verdict.gaps.back().until <= before.lastCommand());
        QVERIFY_THROWS_EXCEPTION(Drift,
                                 history.gameAt(gap.command == gap.until ? gap.until + 1 : gap.command));
        for (const std::int64_t checkpoint : before.checkpoints()) {
            QVERIFY(history.gameAt(checkpoint).state() == before.gameAt(checkpoint).state());
            const fs::path fork = file(fmt::format("{}.ysave", checkpoint));
            forkSave(history, checkpoint, fork);
            type(*Session::resume(fork), "sss");
            QCOMPARE(errorOf([&] { History(fork).replay(checkpoint + 2); }), "");
            QCOMPARE(sql(fork, fmt::format("SELECT release FROM checkpoints WHERE command = {}", checkpoint)),
                     YENDOR_VERSION);
        }
    }

    void aForkIsANewGameWithTheOldPast() {
        wanderingGame(file(), 400);
        const std::string bytes = bytesOf(file());
        const History history(file());
        for (const std::int64_t command :
             {std::int64_t{0}, std::int64_t{499}, std::int64_t{500}, history.lastCommand()}) {
            const fs::path fork = file(fmt::format("{}.ysave", command));
            forkSave(history, command, fork);
            const SavedGame saved = readSave(fork);
            QVERIFY(saved.game.state() == history.gameAt(command).state());
            QVERIFY(saved.log == history.savedAt(command).log);
            QVERIFY(saved.id != history.latest().id);
            QVERIFY((saved.provenance == Provenance{{GameMark::Forked}, history.latest().id}));
            type(*Session::resume(fork), randomKeys(5, 20));
            QCOMPARE(flawIn(fork), "");
        }
        forkSave(History(file("500.ysave")), 7, file("twice.ysave"));
        QCOMPARE(readSave(file("twice.ysave")).provenance.origin, history.latest().id);
        QCOMPARE(sql(file("twice.ysave"), "SELECT max(command) FROM parts"), "7");
        VERIFY_SAYS(errorOf([&] { forkSave(history, 5, file()); }), "already exists");
        QVERIFY(bytesOf(file()) == bytes);
    }

    void anEditedForkVerifiesAndKeepsBothPacks() {
        type(*wanderingGame(file(), 30), "Qy");
        const History history(file());
        auto other = std::make_shared<Pack>(*sturdyPack());
        other->about.title = "Other";
        GameState state = history.gameAt(20).state();
        state.hero.gold = 777;
        forkSave(history, 20, file("b.ysave"),
                 {Game(other, state),
                  {GameMark::Edited, GameMark::Repacked, GameMark::Practice},
                  {"Gold is 777."}});
        auto session = Session::resume(file("b.ysave"));
        QCOMPARE(session->log().back().text, "Gold is 777.");
        type(*session, "s");
        session->takeBack();
        session->takeBack();
        VERIFY_SAYS(session->messages().back().text, "no move to take back");
        QCOMPARE(session->digest(), digestOf(state));
        session.reset();

        const History fork(file("b.ysave"));
        QVERIFY(fork.verify().sound() && fork.beats().at(21).edited && !fork.replay(21).command);
        QCOMPARE(describeSave(file("b.ysave")).packTitle, "Other");
        forkSave(fork, 10, file("c.ysave"));
        QCOMPARE(sql(file("c.ysave"), "SELECT title FROM packs"), sturdyPack()->about.title);

        state.hero.at = {-1, -1};
        VERIFY_SAYS(errorOf([&] { forkSave(history, 20, file("d.ysave"), {Game(other, state)}); }),
                    "cannot be played");
        QVERIFY(!fs::exists(file("d.ysave")));
    }

    void onlyPracticeTakesMovesBack() {
        const auto session = wanderingGame(file(), 5);
        const Digest digest = session->digest();
        session->takeBack();
        QCOMPARE(session->digest(), digest);
        VERIFY_SAYS(session->messages().back().text, "only in a practice game");
    }

    void movesGoBackAcrossCheckpointsAndSittings() {
        auto session = Session::begin(sturdyPack(), {.level = sturdyPack()->levels.row(0).id}, file(),
                                      {GameMark::Practice});
        std::vector<Digest> before = walk(*session, 495);
        session.reset();
        session = Session::resume(file());
        std::ranges::copy(walk(*session, 10), std::back_inserter(before));
        for (int moves = 0; moves < 15; ++moves, before.pop_back()) {
            session->takeBack();
            QCOMPARE(session->digest(), before.back());
            QCOMPARE(digestIn(file()), before.back());
        }
        QVERIFY(session->log() == readSave(file()).log);
        QCOMPARE(sql(file(), "SELECT max(command) FROM checkpoints UNION SELECT max(command) FROM parts"),
                 "0");
        type(*session, "l>" + randomKeys(1, 40));
        QCOMPARE(flawIn(file()), "");
    }

    void deathCanBeTakenBack() {
        const auto pack =
            changedPack("rogue-5.3", "[level 1: pit]\nstart = 1,1\nthings = 2,1 monster troll awake\n"
                                     "map =\n  | ----\n  | |..|\n  | ----\n");
        auto session = Session::begin(pack, {.level = LevelPlanId{1}}, file(), {GameMark::Practice});
        for (int turns = 0; turns < 50 && !session->summary(); ++turns)
            type(*session, "s");
        QCOMPARE(session->view().status(), Status::Dead);
        for (const bool reopened : {false, true}) {
            if (reopened) {
                session.reset();
                session = Session::resume(file());
            }
            session->takeBack();
            QCOMPARE(session->view().status(), Status::Playing);
            QVERIFY(!describeSave(file()).score);
            type(*session, "s");
            QCOMPARE(describeSave(file()).status, Status::Dead);
            QCOMPARE(sql(file(), "SELECT count(*) FROM outcome"), "1");
            QCOMPARE(flawIn(file()), "");
        }
    }

    void movesGoBackWhateverBefallsTheFile() {
        wanderingGame(file(), 10, {GameMark::Practice});
        const auto session = Session::resume(file());
        const std::vector<Digest> before = walk(*session, 3);
        const Digest last = session->digest();
        fs::remove(file());
        session->takeBack();
        VERIFY_SAYS(session->saveFailure(), "moved or deleted");
        QCOMPARE(session->digest(), last);
        QVERIFY(session->retrySave());
        session->takeBack();
        QCOMPARE(session->digest(), before.back());

        for (int moves = 0; moves < 4; ++moves) // To before this sitting.
            session->takeBack();
        type(*session, "ss");
        writeBytes(file(), "a sync tool's idea");
        session->settle();
        session->saveAs(file("b.ysave"));
        QCOMPARE(digestIn(file("b.ysave")), session->digest());
        QCOMPARE(flawIn(file("b.ysave")), "");
        QCOMPARE(toText(readSave(file("b.ysave")).provenance.marks), "practice");
    }

    void markedAndSeenThroughGamesAreNotScored() {
        const Profile profile(folder_->path());
        const auto finish = [&](const fs::path& save) {
            const auto session = Session::resume(save);
            type(*session, "sQy");
            return profile.record(session->score().value()) +
                   profile.record(describeSave(save).score.value());
        };
        for (const Word<GameMark>& mark : words<GameMark>) {
            Session::begin(sturdyPack(), {}, file(mark.name), {mark.value});
            QCOMPARE(finish(file(mark.name)), "");
        }
        QCOMPARE(profile.markSeenThrough(sturdyGame(file("seen.ysave"))->id()), "");
        QCOMPARE(finish(file("seen.ysave")), "");
        const std::string id = sturdyGame(file())->id();
        forkSave(History(file()), 0, file("fork.ysave"));
        QCOMPARE(finish(file("fork.ysave")), "");
        QVERIFY(profile.topTen(sturdyPack()->about.id).empty());

        QCOMPARE(finish(file()), "");
        QCOMPARE(profile.topTen(sturdyPack()->about.id).at(0).gameId, id);
    }
};

QTEST_APPLESS_MAIN(BranchingTest)
#include "branching_test.moc"
