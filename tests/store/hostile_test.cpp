// Files from a stranger who means harm, opened in every way there is. docs/safety.md lists the promises.

#include "engine/base/cbor.h"
#include "engine/lab/sim/results_file.h"
#include "engine/store/compression.h"
#include "engine/store/drafts.h"
#include "engine/store/exchange.h"
#include "engine/store/pack_collection.h"
#include "engine/store/query.h"
#include "engine/store/salvage.h"
#include "engine/store/save_care.h"
#include "engine/store/save_list.h"
#include "tests/cli/program.h"
#include "tests/store/openings.h"
#include "tests/store/saves.h"
#include "tests/support/packs.h"

#include <QTest>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sys/stat.h>
#include <xxhash.h>

using namespace yendor;
using namespace yendor::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

/// Clears the screen, in two ways; sets the title; turns the text round; and is markup.
constexpr std::string_view escapes = "\x1B[2J\xC2\x9B"
                                     "2J\x1B]0;x\a\xE2\x80\xAE<b>";

std::vector<std::string> listOf(const fs::path& path, const std::string& query) {
    std::vector<std::string> names;
    const std::string cells = sql(path, query);
    for (const std::string_view name : split(cells, ' '))
        names.emplace_back(name);
    return names;
}

std::vector<std::string> tablesIn(const fs::path& path) {
    return listOf(path, "SELECT name FROM sqlite_schema WHERE type = 'table'");
}

/// Thirty clauses that SQLite would expand to a billion.
std::string doublingQuery() {
    std::string query = "WITH t0 AS (SELECT 1)";
    for (int each = 1; each <= 30; ++each)
        query += fmt::format(", t{0} AS (SELECT 1 FROM t{1}, t{1})", each, each - 1);
    return query + " SELECT * FROM t30";
}

std::string manyViews() {
    std::string views = "BEGIN; ";
    for (int each = 0; each < 700; ++each)
        views += fmt::format("CREATE VIEW v{} AS SELECT 1; ", each);
    return views + "COMMIT";
}

std::string bigEndianBytes(std::initializer_list<std::size_t> numbers) {
    std::string bytes;
    for (const std::size_t number : numbers) {
        for (const unsigned shift : {24U, 16U, 8U, 0U})
            bytes += static_cast<char>(number >> shift);
    }
    return bytes;
}

/// A journal with nothing to roll back, that names `victim` as its super-journal.
std::string journalNaming(const fs::path& victim, const fs::path& database) {
    const std::string magic = "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7";
    const std::string name = victim.string();
    std::uint32_t sum = 0;
    for (const char byte : name)
        sum += static_cast<std::uint32_t>(byte);
    std::string journal = magic + bigEndianBytes({0, 0, fs::file_size(database) / 4096, 512, 4096});
    journal.resize(512);
    return journal + bigEndianBytes({0x40001}) + name + bigEndianBytes({name.size(), sum}) + magic;
}

void setBlobs(const fs::path& path, const char* update, const std::string& bytes) {
    SQLite::Database database(path.string(), SQLite::OPEN_READWRITE);
    SQLite::Statement statement(database, update);
    statement.bind(1, bytes.data(), static_cast<int>(bytes.size()));
    statement.exec();
}

std::string frameOfZeros(std::size_t count) {
    return Compressor().compress(std::string(count, '\0'));
}

bool drivesTerminal(const std::string& text) {
    return std::ranges::any_of(fromUtf8(text), [](char32_t c) { return isControl(c) && c != U'\n'; });
}

/// Each would lead out of a folder, or is no name at all.
std::vector<std::string> badNames(const fs::path& elsewhere) {
    return {"../../up",
            "..",
            (elsewhere / "in").string(),
            "..\\up",
            "a\0b"s,
            toUtf8(std::u32string(10'000, U'ë')),
            std::string(escapes)};
}

} // namespace

class HostileTest : public QObject, ProgramRunner {
    Q_OBJECT

    /// Puts a sound file of each kind in the folder, and nothing else.
    void restore() {
        folder_ = std::make_unique<Folder>();
        for (const auto& [name, bytes] : originals_)
            writeBytes(file(name), bytes);
    }

    void verifyRefused(const char* name, const std::string& says) const {
        const Contents before = folder_->contents();
        for (const std::string& refusal : refusalsOf(file(name))) {
            VERIFY_SAYS(refusal, says);
            VERIFY_SAYS(refusal, name);
        }
        QVERIFY(folder_->contents() == before);
    }

    void verifyOpens(const char* name) const {
        for (const std::string& refusal : refusalsOf(file(name)))
            QCOMPARE(refusal, "");
    }

    Contents originals_;

private Q_SLOTS:
    void initTestCase() { originals_ = soundFiles(); }

    void init() { restore(); }

    /// Any of them would make a write fail.
    void triggersAndChecksDoNotRun() {
        for (const char* const name : everyName) {
            std::string changes = "BEGIN; ";
            for (const std::string& table : tablesIn(file(name))) {
                for (const char* const event : {"INSERT", "UPDATE", "DELETE"})
                    changes += fmt::format(
                        "CREATE TRIGGER {0}_{1} BEFORE {1} ON [{0}] BEGIN SELECT RAISE(ABORT, 'ran'); END; ",
                        table, event);
            }
            sql(file(name), changes + "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = "
                                      "replace(sql, ') STRICT', ', CHECK (0)) STRICT'); COMMIT");
            verifyOpens(name);
        }
    }

    void aUsersOwnViewsAndIndexesDoNoHarm() {
        for (const char* const name : everyName) {
            sql(file(name),
                "CREATE VIEW mine AS " + doublingQuery() +
                    "; CREATE TABLE notes (a DEFAULT 1, b, UNIQUE (a)); CREATE INDEX i ON notes (b)");
            verifyOpens(name);
        }
        VERIFY_SAYS(
            errorOf([&] { runQuery(History(file(saveName)), "SELECT * FROM mine", Knowledge::Everything); }),
            "no such table");
    }

    /// This fails for a new table that the store does not yet list as its own.
    void noTableCanBeAView() {
        for (const char* const name : {packName, saveName, profileName, resultsName}) {
            for (const std::string& table : tablesIn(file(name))) {
                sql(file(name),
                    fmt::format("DROP TABLE [{0}]; CREATE VIEW [{0}] AS {1}", table, doublingQuery()));
                verifyRefused(name, fmt::format("a view in place of the table \"{}\"", table));
                writeBytes(file(name), originals_.at(name));
            }
        }
    }

    void aSchemaThatWouldRunIsRefused_data() {
        QTest::addColumn<std::string>("change");
        QTest::addColumn<std::string>("says");
        const auto add = [](const char* name, const std::string& change, const std::string& says) {
            QTest::newRow(name) << change << says;
        };
        add("endless view",
            "DROP TABLE TBL; CREATE VIEW TBL AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) "
            "SELECT * FROM n",
            "a view in place");
        add("virtual table",
            "DROP TABLE TBL; PRAGMA writable_schema = ON; "
            "INSERT INTO sqlite_schema VALUES ('table', 'TBL', 'TBL', 0, 'CREATE VIRTUAL TABLE TBL USING "
            "dbstat')",
            "a virtual table in place");
        add("generated column", "ALTER TABLE TBL ADD COLUMN z ANY AS (zeroblob(9))", "holds a formula");
        add("default", "CREATE TABLE t (a DEFAULT (hex(zeroblob(1e8))))", "holds a formula");
        add("index of an expression", "CREATE INDEX i ON TBL (zeroblob(9))", "holds a formula");
        add("partial index", "CREATE TABLE t (a); CREATE INDEX i ON t (a) WHERE hex(zeroblob(1e8))",
            "holds a formula");
        add("a view that says it is a trigger",
            "DROP TABLE TBL; CREATE VIEW TBL AS " + doublingQuery() +
                "; PRAGMA writable_schema = ON; UPDATE sqlite_schema SET type = 'trigger' WHERE name = 'TBL'",
            "corrupt");
        add("many entries", manyViews(), "far larger");
        add("a long entry", "CREATE VIEW v AS SELECT '" + std::string(30'000, 'x') + "'", "corrupt");
    }

    void aSchemaThatWouldRunIsRefused() {
        QFETCH(const std::string, change);
        QFETCH(const std::string, says);
        for (const auto& [name, table] : {std::pair{packName, "monsters"},
                                          {saveName, "hero"},
                                          {oldSaveName, "hero"},
                                          {profileName, "scores"},
                                          {resultsName, "games"}}) {
            sql(file(name), replaced(change, "TBL", table));
            verifyRefused(name, says);
        }
        salvageSave(file(saveName), file("recovered.ysave"));
        QCOMPARE(flawIn(file("recovered.ysave")), "");
    }

    void aFormulaInALogOrInASavesPackIsRefusedToo() {
        constexpr const char* formula = "ALTER TABLE monsters ADD COLUMN z ANY AS (zeroblob(9))";
        {
            const auto open = sturdyGame(file("open.ysave"));
            sql(file("open.ysave"), formula);
            copyAsKilled(file("open.ysave"), file(oldSaveName));
        }
        verifyRefused(oldSaveName, "holds a formula");

        sql(file(packName), formula);
        setBlobs(file(saveName), "UPDATE packs SET file = ?", Compressor().compress(bytesOf(file(packName))));
        VERIFY_SAYS(errorOf([&] { Session::resume(file(saveName)); }), "holds a formula");
        setBlobs(file(resultsName), "UPDATE study SET pack = ?", bytesOf(file(packName)));
        VERIFY_SAYS(errorOf([&] { sim::readOrigin(file(resultsName)); }), "holds a formula");
    }

    void aPackThatIsNoDatabaseIsLeftOutOfARecovery() {
        setBlobs(file(saveName), "UPDATE packs SET file = ?", Compressor().compress(std::string(4096, 'x')));
        VERIFY_SAYS(salvageSave(file(saveName), file("b.ysave"), std::array{sturdyPack()}).account,
                    "takes its place");
    }

    void cellsOfTheWrongTypeAreRefusedOrReadAsSomething() {
        for (const char* const name : {packName, saveName, profileName, resultsName}) {
            sql(file(name), "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = "
                            "replace(replace(sql, 'STRICT,', ''), 'STRICT', '')");
            const std::string lax = bytesOf(file(name));
            std::size_t turn = 0;
            for (const std::string& table : tablesIn(file(name))) {
                constexpr std::array values{"x'1BFF'", "-1e300", "9223372036854775807", "char(27)"};
                std::string changes;
                for (const std::string& column :
                     listOf(file(name),
                            fmt::format("SELECT name FROM pragma_table_info('{}') WHERE NOT pk", table)))
                    appendListed(changes,
                                 fmt::format("[{}] = {}", column, values.at(turn++ % values.size())));
                sql(file(name), fmt::format("UPDATE OR IGNORE [{}] SET {}", table, changes));
                for (const std::string& refusal : refusalsOf(file(name)))
                    QVERIFY2(!drivesTerminal(refusal), refusal.c_str());
                writeBytes(file(name), lax);
            }
        }
    }

    void aCommandAtTheEndOfTheIntegersIsRefused() {
        sql(file(saveName), "UPDATE game SET command = 9223372036854775807");
        VERIFY_SAYS(errorOf([&] { Session::resume(file(saveName)); }), "no game has a command");
    }

    void whatWouldUnpackBeyondTheLimitIsRefused() {
        const std::string bomb = frameOfZeros(largestUnpacked + 1);
        for (const char* const update : {"UPDATE packs SET file = ?", "UPDATE latest_parts SET bytes = ?"}) {
            restore();
            setBlobs(file(saveName), update, bomb);
            VERIFY_SAYS(errorOf([&] { Session::resume(file(saveName)); }), "limit of 256 MiB");
            salvageSave(file(saveName), file("b.ysave"), std::array{sturdyPack()});
        }
        restore();
        setBlobs(file(saveName), "UPDATE parts SET bytes = ?", bomb);
        VERIFY_SAYS(flawIn(file(saveName)), "limit of 256 MiB");

        Decompressor frames;
        frames.decompress(frameOfZeros(2));
        VERIFY_SAYS(errorOf([&] { frames.decompress(frameOfZeros(largestUnpacked - 1)); }),
                    "limit of 256 MiB");
    }

    void aSmallStateCannotDecodeToAVastOne() {
        constexpr std::size_t items = 200'000;
        CborWriter writer;
        writer.beginMap();
        writer.text("hero");
        writer.beginMap();
        for (std::size_t bytes = 0; bytes <= largestUnpacked; bytes += items * sizeof(Item)) {
            writer.text("items");
            writer.beginArray(items);
            for (std::size_t each = 0; each < items; ++each) {
                writer.beginMap();
                writer.endMap();
            }
        }
        writer.endMap();
        writer.endMap();
        const std::string root = writer.take();
        const auto fetch = [&](Digest) { return std::string(root); };
        VERIFY_SAYS(errorOf([&] { readState(*sturdyPack(), XXH3_64bits(root.data(), root.size()), fetch); }),
                    "limit of 256 MiB");
    }

    void vastTextIsCutShort() {
        sql(file(saveName), "UPDATE hero SET name = hex(zeroblob(500000)); "
                            "UPDATE messages SET text = hex(zeroblob(500000)) WHERE command = 0");
        QCOMPARE(describeSave(file(saveName)).heroName.size(), 65'536U);
        QCOMPARE(readSave(file(saveName)).log.front().text.size(), 65'536U);
    }

    void aVastFileIsNotRead() {
        constexpr std::uintmax_t vast = std::uintmax_t{1} << 31U; // It takes no room, being all hole.
        fs::resize_file(file(saveName), vast);
        VERIFY_SAYS(flawIn(file(saveName)), "the limit is 1 GiB");
        VERIFY_SAYS(errorOf([&] { salvageSave(file(saveName), file("b.ysave")); }), "the limit is 1 GiB");
        writeBytes(file("old.ysave-wal"), "");
        fs::resize_file(file("old.ysave-wal"), vast);
        VERIFY_SAYS(describeSave(file(oldSaveName)).problem, "the limit is 1 GiB");
        fs::resize_file(file("origin"), vast);
        QVERIFY(Draft::adopt(folder_->path()).read().file.native().size() <= 4096);

        fs::create_directory(file("text"));
        for (const char* const name :
             {"text/a.txt", "text/b.txt", "text/c.txt", "text/d.txt", "text/e.txt"}) {
            writeBytes(file(name), "");
            fs::resize_file(file(name), largestImport);
        }
        VERIFY_SAYS(errorOf([&] { readPackText(file("text"), PackLibrary(file("none"))); }),
                    "limit of 256 MiB");
    }

    void aJournalCannotHaveAnotherFileDeleted() {
        const Folder elsewhere;
        const fs::path victim = elsewhere / "diary";
        writeBytes(victim, "Dear diary");
        for (const char* const name : everyName) {
            writeBytes(sideFileOf(file(name), journalSuffix), journalNaming(victim, file(name)));
            verifyRefused(name, "names another file");
        }
        renameSave(file(saveName), "b");
        QCOMPARE(elsewhere.names(), "diary");
    }

    void aSideFileCannotLeadToAnotherFile() {
        const Folder elsewhere;
        const fs::path victim = elsewhere / "diary";
        writeBytes(victim, "Dear diary");
        for (const std::string_view suffix : {walSuffix, journalSuffix, walIndexSuffix}) {
            restore();
            for (const char* const name : everyName) {
                const fs::path side = sideFileOf(file(name), suffix);
                fs::create_symlink(victim, side);
                verifyRefused(name, "is a link");
                fs::remove(side);
                ::mkfifo(side.c_str(), 0600);
                verifyRefused(name, "no ordinary file");
                fs::remove(side);
                fs::create_hard_link(victim, side);
                refusalsOf(file(name));
                QCOMPARE(bytesOf(victim), "Dear diary");
            }
        }
    }

    void aNameInAFileMakesNoPath() {
        const Folder elsewhere;
        const PackCollection packs(PackLibrary(file("none")), file("data"));
        const Profile profile(file("data"));
        for (const std::string& name : badNames(elsewhere.path())) {
            for (int repeat = 0; repeat < 2; ++repeat) {
                const fs::path save = newSavePath(profile.savesFolder(), name);
                QVERIFY(DiskFile::create(save, "").realPath().parent_path() == targetOf(file("data/saves")));
                QVERIFY(targetOf(packs.setAside("", name)).parent_path() == targetOf(file("data/kept")));
            }
            const Bones bones{name, 1, "Ann", "level"};
            QCOMPARE(profile.leaveBones(bones), "");
            QVERIFY(profile.takeBones(name, 1) == bones);
        }
        QCOMPARE(std::distance(fs::directory_iterator(file("data")), {}), 3);
        QCOMPARE(elsewhere.names(), "");
    }

    void exportedLevelsStayInTheirFolder() {
        const Folder elsewhere;
        Pack pack = *sturdyPack();
        for (const std::string& name : badNames(elsewhere.path())) {
            LevelPlan level = pack.levels.row(0);
            level.id = {};
            level.name = pack.about.title = pack.about.id = name;
            pack.levels.add(level);
        }
        writePackFile(pack, file(packName));
        const std::string before = folder_->names();
        QCOMPARE(yendor("pack export edited.ypack levels out/in/here/ --format text").errors, "");
        QCOMPARE(filesIn(file("out/in/here"), ".txt").size(), pack.levels.size());
        QCOMPARE(fs::remove_all(file("out")), pack.levels.size() + 3);
        QCOMPARE(folder_->names() + elsewhere.names(), before);
    }

    void aBaseIsANameAndNoPath() {
        const Folder elsewhere;
        writeBytes(elsewhere / "secret.txt", "[about]\npassword = swordfish\n");
        writeBytes(file("secret.txt"), bytesOf(elsewhere / "secret.txt"));
        fs::create_directory(file("mod"));
        for (const std::string& base : {(elsewhere / "secret").string(), "../secret"s, ".."s}) {
            writeBytes(file("mod/mod.txt"), "[about]\nbase = " + base);
            VERIFY_SAYS(errorOf([&] { readPackText(file("mod/mod.txt"), PackLibrary(file("none"))); }),
                        "is a path");
        }
    }

    void theCommandLinePassesOnNoEscape() {
        Pack pack = *builtInPack("rogue-5.3");
        pack.levels.add(sturdyPack()->levels.row(0));
        const auto spoil = [](auto& table) {
            for (std::size_t row = 0; row < table.size(); ++row)
                table.row(row).name += escapes;
        };
        spoil(pack.monsters);
        spoil(pack.items);
        spoil(pack.levels);
        spoil(pack.heroes);
        for (std::string* const text : {&pack.about.title, &pack.about.author, &pack.about.introduction})
            *text += escapes;
        writePackFile(pack, file("b.ypack"));
        type(*Session::begin(Game(std::make_shared<Pack>(pack), {.heroName = std::string(escapes)}),
                             file("b.ysave")),
             "sssQy");
        sql(file(saveName),
            fmt::format("UPDATE messages SET text = '{0}'; UPDATE checkpoints SET release = '{0}'; "
                        "UPDATE commands SET digest = 1",
                        escapes));
        sql(file(resultsName), fmt::format("UPDATE games SET killer = '{0}', fault = '{0}'; "
                                           "UPDATE study SET version = '{0}'",
                                           escapes));
        sql(file(packName),
            fmt::format("UPDATE monsters SET attacks = '{0}'; UPDATE rules SET name = '{0}' || name",
                        escapes));
        int shownAtAll = 0;
        for (const char* const words : {"pack show b.ypack monsters",
                                        "pack show b.ypack about",
                                        "pack show b.ypack items --json",
                                        "pack check b.ypack",
                                        "pack check edited.ypack",
                                        "pack diff rogue-5.3 b.ypack",
                                        "pack new c.ypack --from b.ypack",
                                        "pack copy saved.ypack monsters --all --from b.ypack",
                                        "pack set b.ypack monsters #1 level=2",
                                        "gen --pack b.ypack --seeds 1 --depth 1",
                                        "run --pack b.ypack --seed 1 --keys i",
                                        "run --pack b.ypack --seed 1 --role nobody",
                                        "duel --pack b.ypack --monster #1 --fights 1",
                                        "sim show a.ysim",
                                        "sim show a.ysim --json",
                                        "save show b.ysave",
                                        "save show a.ysave",
                                        "save show a.ysave --json",
                                        "save story b.ysave",
                                        "save story a.ysave",
                                        "save verify a.ysave",
                                        "save fork a.ysave c.ysave --turn 0"}) {
            const Result result = yendor(words);
            QVERIFY2(result.status == 0 || result.status == 1, words);
            QVERIFY2(!drivesTerminal(result.out + result.errors), words);
            shownAtAll += (result.out + result.errors).find("<b>") != std::string::npos ? 1 : 0;
        }
        QVERIFY2(shownAtAll >= 18, QByteArray::number(shownAtAll));
    }

    void aFileMayBeNamedAsSqliteNamesOtherThings() {
        for (const char* const name : {":memory:", "file:a.ysave?mode=memory"}) {
            QCOMPARE(yendor("run --pack rogue-5.3 --seed 1 --keys s --save", {name}).errors, "");
            QCOMPARE(yendor("run --keys s --resume", {name}).errors, "");
            QCOMPARE(readSave(file(name)).command, 2);
        }
    }
};

QTEST_GUILESS_MAIN(HostileTest)
#include "hostile_test.moc"
