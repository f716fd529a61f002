// What is done with a whole save: querying it, telling its story, and copying, renaming or discarding it.

#include "engine/store/query.h"
#include "engine/store/save_care.h"
#include "engine/store/save_list.h"
#include "engine/store/story.h"
#include "tests/store/saves.h"

#include <QTest>

#include <thread>

using namespace yendor;
using namespace yendor::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr const char* numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";

/// The cells joined by spaces, or else the refusal.
std::string answerTo(const History& history, const std::string& query,
                     Knowledge knowledge = Knowledge::Hero) {
    std::string cells;
    const std::string refusal = errorOf([&] {
        for (const auto& row : runQuery(history, query, knowledge).rows) {
            for (const std::string& cell : row)
                cells += (cells.empty() ? "" : " ") + cell;
        }
    });
    return refusal.empty() ? cells : "refused: " + refusal;
}

} // namespace

class SaveToolsTest : public QObject {
    Q_OBJECT

    fs::path file(std::string_view name = "a.ysave") const { return *folder_ / name; }

    /// Leaves a killed game, whose turns are all in its log.
    Digest killed() const {
        const Folder elsewhere;
        const auto session = wanderingGame(elsewhere / "open.ysave", 10);
        copyAsKilled(elsewhere / "open.ysave", file());
        writeBytes(file("a.ysave-shm"), bytesOf(elsewhere / "open.ysave-shm"));
        return session->digest();
    }

    std::unique_ptr<Folder> folder_;

private Q_SLOTS:
    void init() { folder_ = std::make_unique<Folder>(); }

    void aQueryReads() {
        wanderingGame(file(), 10);
        const History history(file());
        const QueryResult result =
            runQuery(history, "SELECT name AS who, NULL, x'0102' FROM hero; -- a remark", Knowledge::Hero);
        QCOMPARE(result.columns.at(0), "who");
        QVERIFY((result.rows == std::vector<std::vector<std::string>>{{"Rodney", "", "(2 bytes)"}}) &&
                !result.more);
        QCOMPARE(answerTo(history, "SELECT name FROM monsters", Knowledge::Everything),
                 sql(file(), "SELECT name FROM monsters"));
        QCOMPARE(answerTo(history, fmt::format("{}{}", numbers, "SELECT i FROM n LIMIT 2")), "1 2");
        VERIFY_SAYS(answerTo(history, "SELEKT"), "syntax error");
        VERIFY_SAYS(answerTo(history, " -- nothing"), "no statement");
        VERIFY_SAYS(answerTo(history, "SELECT 1; SELECT 2"), "one statement at a time");
        QVERIFY(answerTo(history, "SELECT 'x' || printf('%.900c', 'ë')").ends_with("ëë…"));
    }

    void aQueryChangesNothing() {
        wanderingGame(file(), 10);
        const History history(file());
        const Contents before = folder_->contents();
        const std::size_t image = std::hash<std::string>()(history.image());
        const std::string other = replaced(file("other.db").string(), "'", "''");
        for (const std::string& query : std::vector<std::string>{
                 "DELETE FROM hero", "UPDATE hero SET hp = 1 RETURNING hp", "DROP TABLE messages",
                 "CREATE TEMP TABLE t (x)", "PRAGMA user_version = 1", "BEGIN", "SELECT 1; DELETE FROM hero",
                 "ATTACH '" + other + "' AS other", "VACUUM INTO '" + other + "'"}) {
            for (const Knowledge knowledge : {Knowledge::Hero, Knowledge::Everything})
                QVERIFY2(answerTo(history, query, knowledge).starts_with("refused"), query.c_str());
        }
        QVERIFY(folder_->contents() == before && std::hash<std::string>()(history.image()) == image);
    }

    void aQueryTellsTheHeroNoSecret() {
        wanderingGame(file(), 10);
        const History history(file());
        const std::string food = sql(file(), "SELECT food FROM hero");
        const std::string monster = sql(file(), "SELECT name FROM monsters LIMIT 1");
        for (const std::string& query : std::vector<std::string>{
                 "SELECT name FROM monsters", "SELECT 1 FROM main.MONSTERS", "SELECT 1 FROM \"Items\"",
                 "SELECT 1 WHERE EXISTS (SELECT 1 FROM items WHERE cursed IN (0, 1))",
                 "SELECT bytes FROM parts", "WITH hero AS (SELECT * FROM latest_parts) SELECT * FROM hero",
                 "SELECT food FROM hero", "SELECT 1 FROM hero WHERE food > 0",
                 "SELECT 1 FROM (SELECT " + food + " AS food) NATURAL JOIN hero",
                 "SELECT 1 FROM (SELECT '" + monster + "' AS name) JOIN monsters USING (name)"}) {
            QVERIFY2(!answerTo(history, query, Knowledge::Everything).empty(), query.c_str());
            const std::string answer = answerTo(history, query);
            QVERIFY2(answer.empty() || answer.ends_with("show everything to read it"), query.c_str());
        }
        for (const char* const raw : {"SELECT data FROM sqlite_dbpage", "SELECT ncell FROM dbstat"})
            VERIFY_SAYS(answerTo(history, raw), "refused");
    }

    void aQueryIsBounded() {
        wanderingGame(file(), 0);
        const History history(file());
        const std::string endless = fmt::format("{}{}", numbers, "SELECT count(*) FROM n");
        VERIFY_SAYS(errorOf([&] { runQuery(history, endless, Knowledge::Hero, {}, 50ms); }),
                    "limit of 0.05 seconds");
        std::string outcome;
        {
            const std::jthread worker([&](const std::stop_token& stop) {
                outcome = errorOf([&] { runQuery(history, endless, Knowledge::Hero, stop, 1h); });
            });
            std::this_thread::sleep_for(20ms);
        }
        QCOMPARE(outcome, "it was cancelled");

        const QueryResult rows =
            runQuery(history, fmt::format("{}{}", numbers, "SELECT i FROM n"), Knowledge::Hero);
        QVERIFY(rows.more && rows.rows.size() == mostQueryRows);
        const QueryResult wide = runQuery(
            history, fmt::format("{0} SELECT {1}, {1}, {1}, {1}, {1} FROM n", numbers, "hex(zeroblob(500))"),
            Knowledge::Hero, {}, 1min);
        QVERIFY(wide.more && wide.rows.size() < mostQueryRows);
        VERIFY_SAYS(answerTo(history, "SELECT randomblob(1e8)"), "too big");
    }

    void milestonesFollowTheHero() {
        const std::vector<Beat> beats{{0, 0, 12, 12, 1, 1}, {1, 1, 3, 12, 1, 1},
                                      {2, 2, 2, 12, 1, 1},  {3, 3, 3, 12, 1, 2},
                                      {4, 4, 19, 20, 2, 2}, {5, 4, 20, 20, 1, 2, true},
                                      {6, 5, 4, 20, 1, 2},  {7, 6, 0, 20, 1, 2, false}};
        const Game game(sturdyPack(), {.seed = 1});
        std::string told;
        for (const Milestone& milestone : milestonesOf(beats, Status::Dead))
            told += fmt::format("{} {}. ", milestone.beat.command, toText(milestone, game));
        QCOMPARE(told,
                 "2 Down to 2 of 12 hit points. 3 Reached depth 2. 4 Rose to level 2. 5 Fell to level 1. "
                 "5 Edited, or given another pack. 7 Died. ");
    }

    void aStoryTellsWhatTheHeroKnows() {
        const auto session = wanderingGame(file(), 150, {GameMark::Practice});
        const History history(file());
        const std::string story = storyOf(history);
        for (const char* const phrase : {"Rodney in ", "Reached depth 2", "\nDepth 1\n", "\nDepth 2\n",
                                         "So far", "Not for the score list: practice."})
            VERIFY_SAYS(story, phrase);
        for (const LoggedMessage& each : history.messages(0, history.lastCommand()))
            VERIFY_SAYS(story, each.message.text);
        QVERIFY(story.find("seed") == std::string::npos);

        type(*session, "Qy");
        sql(file(), "UPDATE messages SET text = char(27) || '[2J' WHERE command = 0");
        const std::string ended = storyOf(History(file()));
        VERIFY_SAYS(ended, "The seed was 7.");
        VERIFY_SAYS(ended, "Gave up");
        QVERIFY(ended.find('\x1B') == std::string::npos);
    }

    void aCopyIsOneFileWithEveryTurn() {
        const Digest digest = killed();
        fs::permissions(file(), fs::perms::owner_read);
        const Contents before = folder_->contents();
        const fs::path copy = duplicateSave(file());
        QCOMPARE(copy.filename().string(), "a 2.ysave");
        QCOMPARE(Session::resume(copy)->digest(), digest);
        fs::remove(copy);
        QVERIFY(folder_->contents() == before);

        const auto open = wanderingGame(file("open.ysave"), 20);
        copySave(file("open.ysave"), copy);
        QCOMPARE(digestIn(copy), open->digest());
        copySave(file(), copy);
        QCOMPARE(digestIn(copy), digest);
        writeBytes(file("notes.txt"), "Dear diary");
        VERIFY_SAYS(errorOf([&] { copySave(copy, file("notes.txt")); }), "is not a saved game");
        VERIFY_SAYS(errorOf([&] { copySave(copy, file("open.ysave")); }), "already open");
        VERIFY_SAYS(errorOf([&] { copySave(copy, copy); }), "own file");
        VERIFY_SAYS(errorOf([&] { copySave(copy, file()); }), "read-only");
    }

    void renamingAndDiscardingTakeTheLogAlong_data() {
        QTest::addColumn<bool>("readOnly");
        QTest::newRow("writable") << false;
        QTest::newRow("read-only") << true;
    }

    void renamingAndDiscardingTakeTheLogAlong() {
        QFETCH(const bool, readOnly);
        const auto prepare = [&] {
            const Digest digest = killed();
            if (readOnly)
                fs::permissions(file(), fs::perms::owner_read);
            return digest;
        };
        const Digest digest = prepare();
        const Folder trash;
        discardSave(file(), [&](const fs::path& path) {
            fs::rename(path, trash / path.filename().string());
            return true;
        });
        QCOMPARE(folder_->names(), "");
        QCOMPARE(trash.names(), readOnly ? "a.ysave a.ysave-wal" : "a.ysave");
        QCOMPARE(digestIn(trash / "a.ysave"), digest);

        prepare();
        const fs::file_time_type played = lastWritten(file());
        QVERIFY(renameSave(file(), " Zoë.ysave ") == file("Zoë.ysave"));
        QCOMPARE(folder_->names(), readOnly ? "Zoë.ysave Zoë.ysave-wal" : "Zoë.ysave");
        QCOMPARE(digestIn(file("Zoë.ysave")), digest);
        QVERIFY(lastWritten(file("Zoë.ysave")) == played);
    }

    void aLongListHasEachSaveOnce() {
        const std::string id = sturdyGame(file())->id();
        std::set<fs::path> paths{file()};
        for (int copy = 0; copy < 80; ++copy)
            fs::copy_file(file(), *paths.insert(file(fmt::format("{}.ysave", copy))).first);
        for (const SaveListing& save : listSaves(folder_->path()))
            QVERIFY(save.id == id && paths.erase(save.path) == 1);
        QVERIFY(paths.empty());
    }

    void renamingAndDiscardingLoseNothing() {
        const auto open = sturdyGame(file("open.ysave"));
        sturdyGame(file());
        const Contents before = folder_->contents();
        VERIFY_SAYS(errorOf([&] { renameSave(file("open.ysave"), "b"); }), "is being played");
        VERIFY_SAYS(errorOf([&] { discardSave(file("open.ysave"), [](auto&) { return true; }); }),
                    "is being played");
        VERIFY_SAYS(errorOf([&] { discardSave(file(), [](auto&) { return false; }); }), "left where it is");
        VERIFY_SAYS(errorOf([&] { renameSave(file(), "open"); }), "already a file");
        for (const std::string& name :
             std::vector<std::string>{"", "../b", ".b", "b\nc", std::string(300, 'b')})
            VERIFY_SAYS(errorOf([&] { renameSave(file(), name); }), "cannot name a file");
        QVERIFY(folder_->contents() == before);
    }
};

QTEST_APPLESS_MAIN(SaveToolsTest)
#include "save_tools_test.moc"
