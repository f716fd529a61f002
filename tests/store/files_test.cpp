#include "engine/content/schema.h"
#include "engine/store/library.h"
#include "engine/store/pack_file.h"
#include "engine/store/save_list.h"
#include "tests/store/saves.h"
#include "tests/support/packs.h"

#include <QTest>

#include <SQLiteCpp/Database.h>
#include <sys/stat.h>

#include <future>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

/// One way for a pack or a save to go bad, and what the refusal must say.
struct Spoiling {
    const char* name;
    const char* says;
    void (*spoil)(const fs::path& path);
};

constexpr auto spoilings = std::to_array<Spoiling>({
    {"missing", "does not exist", [](const fs::path& path) { fs::remove(path); }},
    {"empty", "is empty", [](const fs::path& path) { fs::resize_file(path, 0); }},
    {"part of a header", "cut short", [](const fs::path& path) { fs::resize_file(path, 50); }},
    {"half", "cut short", [](const fs::path& path) { fs::resize_file(path, fs::file_size(path) / 2); }},
    {"a byte short", "cut short",
     [](const fs::path& path) { fs::resize_file(path, fs::file_size(path) - 1); }},
    {"text", "is not a Yendor", [](const fs::path& path) { writeBytes(path, "Dear diary,\n"); }},
    {"foreign", "another program's", [](const fs::path& path) { sql(path, "PRAGMA application_id = 0"); }},
    {"foreign, in WAL mode", "another program's",
     [](const fs::path& path) { sql(path, "PRAGMA application_id = 7; PRAGMA journal_mode = WAL"); }},
    {"newer", "needs a newer Yendor", [](const fs::path& path) { sql(path, "PRAGMA user_version = 99"); }},
    {"scrambled", "is damaged",
     [](const fs::path& path) {
         writeBytes(path, bytesOf(path).substr(0, 4096) + std::string(fs::file_size(path) - 4096, 'x'));
     }},
    {"folder", "is a folder",
     [](const fs::path& path) {
         fs::remove(path);
         fs::create_directory(path);
     }},
    {"pipe", "not an ordinary file",
     [](const fs::path& path) {
         fs::remove(path);
         ::mkfifo(path.c_str(), 0600);
     }},
});

Score scoreOf(int points, const std::string& packId = "pack") {
    return {fmt::format("{} {}", packId, points),
            packId,
            "Zoë \"O'Neil\"; --",
            points,
            Status::Dead,
            "a bat",
            2,
            30};
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void builtInPacksAreTheirText() {
        const PackLibrary library(YENDOR_BUILD_DIR "/packs");
        for (const std::string name : gamePackNames)
            QVERIFY2(*library.open(name) == *builtInPack(name), name.c_str());
    }

    void aPackKeepsItsOrderIdsTextAndProblems() {
        Pack pack = *sturdyPack();
        Monster moved = pack.monsters.row(0);
        pack.monsters.remove(0);
        moved.name = pack.monsters.row(0).name;
        pack.monsters.add(moved);
        pack.monsters.add({.id = {900}, .name = "Robert'); DROP TABLE \"monsters\";", .glyph = U'é'});
        pack.items.row(0).damageFrom = moved.id;
        pack.items.row(1).launcher = {4242};
        pack.about.version = "007";
        pack.about.introduction = "Two\n  lines";

        const Folder folder;
        writePackFile(pack, folder / "a.ypack");
        QVERIFY(readPackFile(folder / "a.ypack") == pack);
        QCOMPARE(folder.names(), "a.ypack");
        VERIFY_SAYS(errorOf([&] { requirePlayable(pack, "It"); }), "#4242");
    }

    void everyFieldIsAColumnOfAStrictTable() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "a.ypack");
        QCOMPARE(sql(folder / "a.ypack", "SELECT count(*) FROM pragma_table_list WHERE strict"),
                 std::to_string(allTables().size()));
        QCOMPARE(sql(folder / "a.ypack", "SELECT count(*) - 2 FROM pragma_table_info('monsters')"),
                 std::to_string(schemaOf(TableId::Monsters).columns().size()));
        QCOMPARE(
            sql(folder / "a.ypack", "SELECT glyph, level, typeof(level) FROM monsters WHERE name = 'dragon'"),
            "D 10 integer");
    }

    void whatAPackLacksKeepsItsDefault() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "a.ypack");
        sql(folder / "a.ypack", "ALTER TABLE monsters DROP COLUMN armor; DROP TABLE levels; "
                                "DELETE FROM rules WHERE name = 'stomach_size'; "
                                "INSERT INTO monsters (name, level) VALUES ('newt', 2)");
        const Pack pack = readPackFile(folder / "a.ypack");
        QCOMPARE(pack.monsters.row(0).armor, Monster().armor);
        QCOMPARE(pack.rules.stomachSize, Rules().stomachSize);
        QVERIFY(pack.levels.empty());
        const Monster& added = pack.monsters.row(pack.monsters.size() - 1);
        QVERIFY((added == Monster{.id = added.id, .name = "newt", .level = 2}));
    }

    void badCellsAreReportedTogether() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "a.ypack");
        sql(folder / "a.ypack", "UPDATE monsters SET hit_points = '2000d6' WHERE name = 'bat'; "
                                "UPDATE rules SET value = 'lots' WHERE name = 'pack_limit'; "
                                "UPDATE rules SET name = 'stomach' WHERE name = 'stomach_size'");
        const std::string error = errorOf([&] { readPackFile(folder / "a.ypack"); });
        QCOMPARE(split(error, '\n').size(), 3U);
        VERIFY_SAYS(error, "(bat), field hit_points");
        VERIFY_SAYS(error, "table rules, field pack_limit");
        VERIFY_SAYS(error, "no field \"stomach\"");
    }

    void onlyTheFirstBadCellsAreSpeltOut() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "a.ypack");
        sql(folder / "a.ypack", "UPDATE monsters SET hit_points = 'lots'");
        VERIFY_SAYS(errorOf([&] { readPackFile(folder / "a.ypack"); }), "has 6 more bad cells.");
        sql(folder / "a.ypack",
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 50000) "
            "INSERT INTO rules SELECT i, 1 FROM n; INSERT INTO about SELECT * FROM rules");
        VERIFY_SAYS(errorOf([&] { readPackFile(folder / "a.ypack"); }), "limit of 100000 bad cells");
    }

    void aTableBeyondTheLimitIsRefused() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "a.ypack");
        sql(folder / "a.ypack",
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 100001) "
            "INSERT INTO verbs (name) SELECT 'poke' FROM n");
        VERIFY_SAYS(errorOf([&] { readPackFile(folder / "a.ypack"); }), "at most 100000 rows");
        sql(folder / "a.ypack", "INSERT INTO rules SELECT id, 1 FROM verbs; DROP TABLE verbs");
        VERIFY_SAYS(errorOf([&] { readPackFile(folder / "a.ypack"); }),
                    "rules: a table holds at most 100000 rows");
    }

    void aFileRunsNoCode() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "a.ypack");
        sql(folder / "a.ypack", "DROP TABLE about; CREATE VIEW about AS SELECT 'id' AS name, 'x' AS value");
        VERIFY_SAYS(errorOf([&] { readPackFile(folder / "a.ypack"); }), "is damaged");

        sturdyGame(folder / "a.ysave");
        SQLite::Database((folder / "a.ysave").string(), SQLite::OPEN_READWRITE)
            .exec("CREATE TRIGGER t AFTER INSERT ON commands BEGIN DELETE FROM packs; END");
        type(*Session::resume(folder / "a.ysave"), "s");
        QCOMPARE(readSave(folder / "a.ysave").command, 1);
    }

    void theLibraryTakesANameOrAPath() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "b.ypack");
        writeBytes(folder / "a.ypack", "spoilt");
        writeBytes(folder / "notes.txt", "");
        const PackLibrary library(folder.path());
        const std::vector<PackListing> packs = library.list();
        QCOMPARE(packs.size(), 2U);
        QCOMPARE(packs[1].name, "b");
        QVERIFY(packs[1].about == sturdyPack()->about);
        QVERIFY(*library.open("B") == *library.open((folder / "b.ypack").string()));
        VERIFY_SAYS(errorOf([&] { library.open("c"); }),
                    "no pack called \"c\"; the built-in packs are a, b.");
    }

    void aBadFileIsRefusedAndLeftAlone_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < spoilings.size(); ++index)
            QTest::newRow(spoilings[index].name) << index;
    }

    void aBadFileIsRefusedAndLeftAlone() {
        QFETCH(std::size_t, index);
        const Folder folder;
        const fs::path pack = folder / "bad.ypack";
        const fs::path save = folder / "bad.ysave";
        writePackFile(*sturdyPack(), pack);
        type(*sturdyGame(save), "sss");
        spoilings[index].spoil(pack);
        spoilings[index].spoil(save);
        const Contents before = folder.contents();

        for (const std::string& error :
             {errorOf([&] { readPackFile(pack); }), errorOf([&] { Session::resume(save); }),
              errorOf([&] { readSave(save); }), errorOf([&] { readSaveAtTurn(save, 1); }),
              describeSave(save).problem}) {
            VERIFY_SAYS(error, spoilings[index].says);
            VERIFY_SAYS(error, "/bad.y");
            QVERIFY(error.ends_with('.') && error.find('\n') == std::string::npos);
        }
        QVERIFY(folder.contents() == before);
    }

    void aHeaderIsReadAsSqliteReadsIt() {
        const Folder folder;
        const fs::path save = folder / "a.ysave";
        type(*sturdyGame(save), "sss");
        for (const int pageSize : {512, 65536}) {
            sql(save, fmt::format("PRAGMA page_size = {}; VACUUM", pageSize));
            type(*Session::resume(save), "s");
            QCOMPARE(flawIn(save), "");
        }
        std::string bytes = bytesOf(save);
        bytes.at(28) = 1;   // A vast size...
        bytes.at(92) = 'x'; // ...that is marked as out of date.
        bytes.at(19) = 2;   // Readers are to expect a log, though writers are not.
        writeBytes(save, bytes);
        QCOMPARE(readSave(save).command, 5);
        QCOMPARE(folder.names(), "a.ysave");
    }

    void aPackAndASaveAreToldApart() {
        const Folder folder;
        writePackFile(*sturdyPack(), folder / "a.ysave");
        sturdyGame(folder / "b.ypack");
        VERIFY_SAYS(errorOf([&] { readSave(folder / "a.ysave"); }), "is a Yendor pack, not a saved game");
        VERIFY_SAYS(errorOf([&] { readPackFile(folder / "b.ypack"); }), "is a Yendor saved game, not a pack");
    }

    void aSaveWithPartsWrongIsRefusedAndLeftAlone_data() {
        QTest::addColumn<QString>("change");
        for (const char* change :
             {"DELETE FROM game", "DROP TABLE messages", "DELETE FROM packs", "DELETE FROM latest_parts",
              "UPDATE packs SET file = zeroblob(90)", "UPDATE latest_parts SET bytes = x''",
              "UPDATE latest_parts SET bytes = (SELECT bytes FROM parts)",
              "UPDATE messages SET tone = 'shrill'"})
            QTest::newRow(change) << change;
    }

    void aSaveWithPartsWrongIsRefusedAndLeftAlone() {
        QFETCH(QString, change);
        const Folder folder;
        type(*sturdyGame(folder / "a.ysave"), "sss");
        sql(folder / "a.ysave", change.toStdString());
        const Contents before = folder.contents();
        VERIFY_SAYS(errorOf([&] { Session::resume(folder / "a.ysave"); }), "a.ysave\" is damaged: ");
        QVERIFY(folder.contents() == before);
    }

    void aReadOnlySaveCanBeSeenButNotPlayed() {
        const Folder folder;
        type(*sturdyGame(folder / "a.ysave"), "sss");
        const Contents before = folder.contents();
        for (const fs::path& locked : {folder / "a.ysave", folder.path()}) {
            const fs::perms usual = fs::status(locked).permissions();
            fs::permissions(locked, fs::perms::owner_read | fs::perms::owner_exec);
            VERIFY_SAYS(errorOf([&] { Session::resume(folder / "a.ysave"); }), "read-only");
            QCOMPARE(readSave(folder / "a.ysave").command, 3);
            fs::permissions(locked, usual);
        }
        QVERIFY(folder.contents() == before);
    }

    void aNewGameNeverTakesAnOldFile() {
        const Folder folder;
        writeBytes(folder / "a.ysave", "");
        VERIFY_SAYS(errorOf([&] { sturdyGame(folder / "a.ysave"); }), "already exists");
        VERIFY_SAYS(errorOf([&] { sturdyGame(folder / "gone/a.ysave"); }), "its folder does not exist");
        QVERIFY((folder.contents() == Contents{{"a.ysave", ""}}));

        writeBytes(folder / "a 2.ysave-wal", "");
        QVERIFY(newSavePath(folder.path(), "a") == folder / "a 3.ysave");
        QVERIFY(newSavePath(folder / "new", "../Zoë\n") == folder / "new/Zoë.ysave");
        QVERIFY(newSavePath(folder / "new", "?") == folder / "new/game.ysave");
        VERIFY_SAYS(errorOf([&] { newSavePath(folder / "a.ysave", "a"); }), "cannot be made");
    }

    void aGameThatCannotStartLeavesNoFile() {
        const Folder folder;
        auto heroless = std::make_shared<Pack>(*sturdyPack());
        heroless->heroes.remove(0);
        VERIFY_SAYS(errorOf([&] { Session::begin(heroless, {}, folder / "a.ysave"); }), "no hero");
        const std::string full = errorOf([&] {
            const FullDisk disk(5000);
            sturdyGame(folder / "a.ysave");
        });
        VERIFY_SAYS(full, "cannot be written");
        QCOMPARE(folder.names(), "");
    }

    void savesAreListedLastPlayedFirst() {
        const Folder folder;
        const auto open = Session::begin(sturdyPack(), {.heroName = "Zoë"}, folder / "open.ysave");
        type(*open, "ss");
        auto over = sturdyGame(folder / "over.ysave");
        type(*over, "sQy");
        const std::optional<Score> score = over->score();
        over.reset();
        writeBytes(folder / "spoilt.ysave", "?");
        fs::last_write_time(folder / "over.ysave", fs::file_time_type::clock::now() - std::chrono::hours(2));
        fs::last_write_time(folder / "spoilt.ysave",
                            fs::file_time_type::clock::now() - std::chrono::hours(1));

        const std::vector<SaveListing> saves = listSaves(folder.path());
        QCOMPARE(saves.size(), 3U);
        QCOMPARE(saves[0].heroName, "Zoë");
        QCOMPARE(saves[0].packTitle, sturdyPack()->about.title);
        QCOMPARE(saves[0].turn, 2);
        QVERIFY(saves[0].inUse && saves[0].depth == 1 && saves[0].heroLevel == 1 && !saves[0].score);
        VERIFY_SAYS(saves[1].problem, "is not a Yendor saved game");
        QVERIFY(!saves[2].inUse && saves[2].status == Status::Quit && score && saves[2].score == score);
        QVERIFY(listSaves(folder / "nowhere").empty());
    }

    void theProfileKeepsEachPacksTopTen() {
        const Folder folder;
        const Profile profile(folder / "data");
        QVERIFY(profile.topTen("pack").empty());
        QCOMPARE(folder.names(), "");
        for (int points = 1; points <= 12; ++points)
            QCOMPARE(profile.record(scoreOf(points)), "");
        QCOMPARE(profile.record(scoreOf(99, "other")), "");

        const std::vector<Score> top = profile.topTen("pack");
        QCOMPARE(top.size(), 10U);
        QVERIFY(top.front() == scoreOf(12) && top.back() == scoreOf(3));
    }

    void aGameIsScoredOnce() {
        const Folder folder;
        const Profile profile(folder.path());
        QCOMPARE(profile.record(std::array{scoreOf(5), scoreOf(5)}), "");
        const Contents before = folder.contents();
        QCOMPARE(profile.record(scoreOf(5)), "");
        QVERIFY(folder.contents() == before);
        QCOMPARE(profile.topTen("pack").size(), 1U);
    }

    void windowsShareANewProfile() {
        const Folder folder;
        const auto record = [&](int points) {
            // A slow disk may outlast a window's patience; it then offers the score again.
            for (int tries = 0; tries < 50 && !Profile(folder.path()).record(scoreOf(points)).empty();
                 ++tries) {
            }
        };
        std::array windows{std::async(std::launch::async, record, 1),
                           std::async(std::launch::async, record, 2)};
        for (auto& window : windows)
            window.get();
        QCOMPARE(Profile(folder.path()).topTen("pack").size(), 2U);
    }

    void aBusyOrBadProfileIsLeftAlone() {
        const Folder folder;
        const Profile profile(folder.path());
        QCOMPARE(profile.record(scoreOf(1)), "");
        {
            SQLite::Database other(profile.file().string(), SQLite::OPEN_READWRITE);
            other.exec("BEGIN EXCLUSIVE");
            VERIFY_SAYS(profile.record(scoreOf(2)), "locked");
            QVERIFY(profile.topTen("pack").empty());
        }
        const std::string sound = bytesOf(profile.file());
        for (const Spoiling& spoiling : std::span(spoilings).subspan(2)) {
            fs::remove(profile.file());
            writeBytes(profile.file(), sound);
            spoiling.spoil(profile.file());
            const Contents before = folder.contents();
            VERIFY_SAYS(profile.record(scoreOf(2)), "profile.yprofile");
            QVERIFY2(profile.topTen("pack").empty() && folder.contents() == before, spoiling.name);
        }
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"
