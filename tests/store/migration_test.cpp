// What each format added, and the first write to an older file: its backup, and what it holds afterwards.

#include "engine/play/travel/bones.h"
#include "engine/store/fork.h"
#include "engine/store/pack_collection.h"
#include "engine/store/pack_file.h"
#include "engine/store/pack_writer.h"
#include "engine/store/save_list.h"
#include "engine/store/save_tables.h"
#include "engine/world/hours.h"
#include "tests/store/saves.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;
namespace fs = std::filesystem;

namespace {

std::string formatIn(const fs::path& file) {
    return sql(file, "PRAGMA user_version");
}

std::string schemaIn(const fs::path& file) {
    return sql(file, "SELECT sql FROM sqlite_schema ORDER BY name");
}

Pack retitled(const fs::path& file) {
    Pack pack = readPackFile(file);
    pack.about.title += " again";
    return pack;
}

/// Leaves a save as a killed game of format 1 would: its last command only in the log. Returns its digest.
Digest searchAndDie(const fs::path& save) {
    const Folder elsewhere;
    fs::copy_file(save, elsewhere / "open.ysave");
    fs::copy_file(save, elsewhere / "new.ysave");
    type(*Session::resume(elsewhere / "new.ysave"), "s");
    SQLite::Database database((elsewhere / "open.ysave").string(), SQLite::OPEN_READWRITE);
    database.exec("PRAGMA journal_mode = WAL");
    execute(database, "ATTACH ? AS new", (elsewhere / "new.ysave").string());
    database.exec(
        "INSERT OR IGNORE INTO main.commands SELECT number, turn, command, digest FROM new.commands");
    for (const std::string_view table : {"game", "latest_parts", "messages"})
        database.exec(fmt::format("DELETE FROM main.{0}; INSERT INTO main.{0} SELECT * FROM new.{0}", table));
    database.exec(
        "REPLACE INTO main.hero SELECT id, name, hp, max_hp, level, experience, gold, armor, food, x, y, "
        "depth, turn FROM new.hero");
    writeBytes(save, bytesOf(elsewhere / "open.ysave"));
    writeBytes(fs::path(save) += walSuffix, bytesOf(elsewhere / "open.ysave-wal"));
    return digestOf(readSave(elsewhere / "new.ysave").game.state());
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void format2KeepsWhatItAdded() {
        const Folder folder;
        copyFixtures("format-2", folder.path());
        const Game game = readSave(folder / "playing.ysave").game;
        const Pack& pack = game.pack();
        QCOMPARE(pack.levels[pack.plan.row(0).levels.at(0)].name, "gate");
        QCOMPARE(pack.levels.row(0).things.at(0).deeper, 3);
        QCOMPARE(pack.levels.row(1).role, LevelRole::Vault);
        QCOMPARE(pack.rules.victoryWords, "The valley sleeps again.");
        QCOMPARE(keptLevelsOf(game.state()).front()->plan, pack.levels.row(0).id);

        QCOMPARE(readPackCover(folder / "pack.ypack").scenarios.at(0).name, "vigil");
        QCOMPARE(describeSave(folder / "scenario.ysave").firstLevel, "vigil");
        QCOMPARE(errorOf([&] { readSaveAtTurn(folder / "scenario.ysave", 3); }), "");
        const auto scenario = Session::resume(folder / "scenario.ysave");
        QCOMPARE(scenario->view().goal(), "Survive 10 turns: 6 to go");
        QCOMPARE(scenario->view().inventory().at(0).nickname, "nasty");
        type(*scenario, "ssssss");
        QCOMPARE(scenario->view().status(), Status::Won);
        QCOMPARE(Profile(folder.path()).solutions(),
                 (std::vector<Solution>{{pack.about.id, LevelPlanId{3}, 10}}));
    }

    void format3KeepsWhatItAdded() {
        const Folder folder;
        copyFixtures("format-3", folder.path());
        const std::string origin = readSave(folder / "playing.ysave").id;
        QVERIFY(Profile(folder.path()).seenThrough() == std::set{origin});
        QVERIFY((describeSave(folder / "forked.ysave").provenance == Provenance{{GameMark::Forked}, origin}));
        const History edited(folder / "edited.ysave");
        QCOMPARE(toText(edited.latest().provenance.marks), "forked, edited");
        QVERIFY(edited.beats().at(41).edited && edited.gameAt(41).state().hero.gold == 777);
        const History repacked(folder / "repacked.ysave");
        QCOMPARE(toText(repacked.latest().provenance.marks), "forked, pack changed");
        QVERIFY(repacked.gameAt(40).pack().about.version != "later");
        QCOMPARE(repacked.gameAt(41).pack().about.version, "later");
        QVERIFY(!History(folder / "recovered.ysave").replay(40).command);

        const auto practice = Session::resume(folder / "practice.ysave");
        const int turn = practice->view().turn();
        practice->takeBack();
        QCOMPARE(practice->view().turn(), turn - 1);
    }

    void format4KeepsWhatItAdded() {
        const Folder folder;
        copyFixtures("format-4", folder.path());
        const History history(folder / "hack.ysave");
        const Pack& pack = history.latest().game.pack();
        const GameState& state = history.latest().game.state();
        QVERIFY(readPackFile(folder / "hack.ypack") == pack && !pack.recipes.empty() && !pack.rooms.empty());
        QCOMPARE(history.replay(2).command.value().kind, CommandKind::Haunt);
        QCOMPARE(std::ranges::count(state.level->monsters, "Ann", &Creature::name), 1);
        QCOMPARE(std::ranges::count(state.level->monsters, Stance::Tame, &Creature::stance), 1);
        QVERIFY(state.level->shop && HeroView(history.latest().game).sheet().debt > 0);
        QCOMPARE(pack.items[state.packed.at(0).kind].name, "carrot");
        QCOMPARE(keptLevelsOf(state).front()->depth, 1);
        const Bones bones = Profile(folder.path()).takeBones(pack.about.id, 5).value();
        QCOMPARE(readBones(pack, bones.level).heroName, "Ann");
    }

    void format5KeepsWhatItAdded() {
        const Folder folder;
        copyFixtures("format-5", folder.path());
        const Game game = readSave(folder / "imoria.ysave").game;
        const Pack& pack = game.pack();
        QVERIFY(!pack.spells.empty() && !pack.blows.empty() && !pack.kindreds.empty() &&
                !pack.buildings.empty());
        QCOMPARE(describeSave(folder / "imoria.ysave").calling, "elf mage");
        QCOMPARE(game.state().level->depth, 1);
        QCOMPARE(sql(folder / "imoria.ysave", "SELECT max_mana - mana FROM hero"), "1");
        QVERIFY(townOf(game.state()).bounty && !townOf(game.state()).shelves.empty());
    }

    void format6KeepsWhatItAdded() {
        const Folder folder;
        copyFixtures("format-6", folder.path());
        const Pack pack = readPackFile(folder / "crown.ypack");
        QVERIFY(pack.realms.size() == 6 && !pack.gates.empty());
        const GameState state = readSave(folder / "crown.ysave").game.state();
        QVERIFY(isChased(state) && keptLevelsOf(state).size() == 30 && keptLevelsOf(state).back()->realm);
        QCOMPARE(sql(folder / "crown.ysave", "SELECT count(*) FROM pursuers"),
                 std::to_string(pursuersOf(state).size()));
    }

    void anOlderSaveGainsPursuersAndARealmWhenItIsPlayed() {
        const Folder folder;
        copyFixtures("format-5", folder.path());
        const fs::path file = folder / "playing.ysave";
        const std::string before = bytesOf(file);
        type(*Session::resume(file), "s");
        QCOMPARE(sql(file, "SELECT realm = '', (SELECT count(*) FROM pursuers) FROM hero"), "1 0");
        QVERIFY(bytesOf(folder / "playing.ysave.format-5.bak") == before);
    }

    void anOlderHeroGainsItsRoleWhenItIsPlayed() {
        const Folder folder;
        copyFixtures("format-4", folder.path());
        const fs::path file = folder / "playing.ysave";
        QCOMPARE(describeSave(file).problem, "");
        type(*Session::resume(file), "s");
        QCOMPARE(formatIn(file), std::to_string(saveKind.version));
        QCOMPARE(sql(file, "SELECT role, mana, race = '' FROM hero"), "rogue 0 1");
        QCOMPARE(formatIn(folder / "playing.ysave.format-4.bak"), "4");
    }

    void migratingWorksOutWhatWasNotRecorded() {
        for (const char* const format : {"format-1", "format-2"}) {
            const Folder folder;
            copyFixtures(format, folder.path());
            const fs::path file = folder / "playing.ysave";
            const std::string bytes = bytesOf(file);
            const std::string seen = recordOf(file);
            Session::resume(file);
            QVERIFY(bytesOf(folder / fmt::format("playing.ysave.{}.bak", format)) == bytes);
            QVERIFY(recordOf(file) == seen);
            QCOMPARE(sql(file, "SELECT count(*) FROM commands WHERE hp IS NULL UNION "
                               "SELECT count(*) FROM parts WHERE command IS NULL"),
                     "0");
            const History history(file);
            Game game = history.gameAt(0);
            for (const Beat& beat : history.beats()) {
                if (beat.command > 0)
                    game.apply(parseCommand(sql(
                        file, fmt::format("SELECT command FROM commands WHERE number = {}", beat.command))));
                const GameState& state = game.state();
                QVERIFY(std::tie(beat.hp, beat.maxHp, beat.level, beat.depth) ==
                        std::tie(state.hero.hp, state.hero.maxHp, state.hero.level, state.level->depth));
            }
            forkSave(history, 501, folder / "fork.ysave");
            QCOMPARE(flawIn(folder / "fork.ysave"), "");
        }
    }

    void whatNoLongerReplaysStillMigrates() {
        const Folder folder;
        copyFixtures("format-2", folder.path());
        const fs::path file = folder / "playing.ysave";
        const Digest digest = digestIn(file);
        sql(file, "UPDATE commands SET command = 'quit' WHERE number = 100");
        QCOMPARE(Session::resume(file)->digest(), digest);
        QCOMPARE(sql(file, "SELECT min(number) FROM commands WHERE hp IS NOT NULL"), "500");
        QCOMPARE(History(file).verify().gaps.at(0).command, 100);
    }

    void aFinishedGameThatMovesTakesTheNewFormatWhole() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        Session::resume(folder / "finished.ysave")->saveAs(folder / "moved.ysave");
        QCOMPARE(recordOf(folder / "moved.ysave"), recordOf(folder / "finished.ysave"));
        QCOMPARE(formatIn(folder / "finished.ysave"), "1");
    }

    void aProfileIsBackedUpBeforeItsFirstMark() {
        for (const char* const format : {"format-1", "format-2"}) {
            const Folder folder;
            copyFixtures(format, folder.path());
            const Profile profile(folder.path());
            const Score score = describeSave(folder / "finished.ysave").score.value();
            const std::vector<Solution> solutions = profile.solutions();
            const Contents before = folder.contents();
            QVERIFY(profile.seenThrough().empty());
            std::string failure;
            {
                const FullDisk full(4096);
                failure = profile.markSeenThrough("one");
            }
            VERIFY_SAYS(failure, "cannot be backed up first");
            QVERIFY(folder.contents() == before);

            QCOMPARE(profile.markSeenThrough("one") + profile.markSeenThrough("two"), "");
            QVERIFY(bytesOf(folder / "profile.yprofile.format-1.bak") == before.at("profile.yprofile"));
            QCOMPARE(filesIn(folder.path(), ".bak").size(), 1U);
            QCOMPARE(formatIn(profile.file()), "3");
            QVERIFY((profile.seenThrough() == std::set<std::string>{"one", "two"}));
            QVERIFY(profile.topTen(score.packId) == std::vector{score} && profile.solutions() == solutions);
        }
    }

    void anOlderProfileTakesSolutionsAndKeepsItsFormat() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        const Profile profile(folder.path());
        QVERIFY(profile.solutions().empty());
        Score score = describeSave(folder / "finished.ysave").score.value();
        const std::vector<Score> before{score};
        score.gameId = "another";
        score.status = Status::Won;
        score.firstLevel = LevelPlanId{1};
        QCOMPARE(profile.record(score), "");
        QCOMPARE(profile.solutions().size(), 1U);
        QVERIFY(profile.topTen(score.packId) == before);
        QCOMPARE(formatIn(profile.file()), "1");
    }

    void lookingChangesNothing() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        searchAndDie(folder / "playing.ysave");
        const Contents before = folder.contents();
        readPackFile(folder / "pack.ypack");
        const PackWriter idle(folder / "pack.ypack");
        readSaveAtTurn(folder / "playing.ysave", 5);
        QCOMPARE(listSaves(folder.path()).size(), 2U);
        QVERIFY(!Session::resume(folder / "finished.ysave")->backup());
        QVERIFY(folder.contents() == before);
    }

    void aPackIsBackedUpOnceAndKeepsItsPrivacy() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        const fs::path file = folder / "pack.ypack";
        const fs::path copy = folder / "pack.ypack.format-1.bak";
        constexpr fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(file, secret);
        const std::string before = bytesOf(file);
        const Pack edited = retitled(file);

        PackWriter writer(file);
        writer.write(edited);
        VERIFY_SAYS(toText(writer.backup().value()), "pack.ypack.format-1.bak");
        QVERIFY(bytesOf(copy) == before);
        QVERIFY(fs::status(copy).permissions() == secret);
        QCOMPARE(formatIn(file), std::to_string(packKind.version));
        QVERIFY(readPackFile(file) == edited);

        const std::string names = folder.names();
        writer.write(retitled(file));
        QVERIFY(!writer.backup());
        QCOMPARE(folder.names(), names);
    }

    void aBackupOverwritesNothing() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        const std::string pack = bytesOf(folder / "pack.ypack");
        const std::string save = bytesOf(folder / "playing.ysave");
        writeBytes(folder / "pack.ypack.format-1.bak", "someone's notes");
        fs::create_symlink("playing.ysave", folder / "playing.ysave.format-1.bak");
        PackWriter(folder / "pack.ypack").write(retitled(folder / "pack.ypack"));
        Session::resume(folder / "playing.ysave");
        QCOMPARE(bytesOf(folder / "pack.ypack.format-1.bak"), "someone's notes");
        QVERIFY(bytesOf(folder / "pack.ypack.format-1 2.bak") == pack);
        QVERIFY(bytesOf(folder / "playing.ysave.format-1 2.bak") == save);
    }

    void theLongestNameCanBeBackedUp() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        const fs::path file = folder / (toUtf8(std::u32string(124, U'ë')) + ".ypack");
        fs::rename(folder / "pack.ypack", file);
        PackWriter writer(file);
        writer.write(retitled(file));
        QCOMPARE(formatIn(writer.backup().value().copy), "1");
    }

    void aFailedBackupChangesNothing() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        const Contents before = folder.contents();
        const Pack edited = retitled(folder / "pack.ypack");
        std::string ofPack;
        std::string ofSave;
        {
            const FullDisk full(4096);
            ofPack = errorOf([&] { PackWriter(folder / "pack.ypack").write(edited); });
            ofSave = errorOf([&] { Session::resume(folder / "playing.ysave"); });
        }
        VERIFY_SAYS(ofPack, "pack.ypack\" is in an older format, and is left as it is");
        VERIFY_SAYS(ofSave, "playing.ysave.format-1.bak\" cannot be written");
        QVERIFY(folder.contents() == before);
    }

    void aFailureAfterTheBackupDoesNotPileUpMore() {
        const Folder folder;
        copyFixtures("format-1", folder.path());
        const fs::path file = folder / "pack.ypack";
        Pack grown = readPackFile(file);
        grown.about.introduction.assign(fs::file_size(file), 'x');
        std::string failure;
        {
            const FullDisk full(fs::file_size(file));
            failure = errorOf([&] { PackWriter(file).write(grown); });
        }
        VERIFY_SAYS(failure, "pack.ypack\" cannot be written");
        QCOMPARE(formatIn(file), "1");
        PackWriter(file).write(grown);
        QCOMPARE(filesIn(folder.path(), ".bak").size(), 1U);
    }

    void aSavePlaysOnAndStillReplays_data() {
        QTest::addColumn<bool>("killed");
        QTest::newRow("closed") << false;
        QTest::newRow("killed") << true;
    }

    void aSavePlaysOnAndStillReplays() {
        QFETCH(const bool, killed);
        const Folder folder;
        copyFixtures("format-1", folder.path());
        const fs::path file = folder / "playing.ysave";
        const fs::path copy = folder / "playing.ysave.format-1.bak";
        const Digest left = killed ? searchAndDie(file) : digestOf(readSave(file).game.state());
        const int turn = readSave(file).game.state().turn;
        {
            const auto session = Session::resume(file);
            QCOMPARE(session->digest(), left);
            VERIFY_SAYS(session->messages().back().text, "playing.ysave.format-1.bak");
            type(*session, "sss");
        }
        QCOMPARE(formatIn(copy), "1");
        QCOMPARE(digestOf(readSave(copy).game.state()), left);
        QCOMPARE(formatIn(file), std::to_string(saveKind.version));
        QCOMPARE(readSave(file).game.state().turn, turn + 3);
        for (const int earlier : {0, 100, turn - 1, turn + 2})
            QCOMPARE(errorOf([&] { readSaveAtTurn(file, earlier); }), "");

        QVERIFY(!Session::resume(file)->backup());
        QCOMPARE(folder.names(), "finished.ysave pack.ypack playing.ysave playing.ysave.format-1.bak "
                                 "profile.yprofile");
        QCOMPARE(listSaves(folder.path()).size(), 2U);
        sturdyGame(folder / "new.ysave");
        QCOMPARE(schemaIn(file), schemaIn(folder / "new.ysave"));
    }

    void neitherABackupNorAnOldSpareIsASecondPack() {
        const Folder data;
        const Folder documents;
        const PackCollection packs(PackLibrary(data / "none"), data.path());
        fs::create_directory(packs.ownFolder());
        for (const fs::path& folder : {packs.ownFolder(), documents.path()}) {
            copyFixtures("format-1", folder);
            const fs::path file = folder / "pack.ypack";
            packs.remember(file);
            PackWriter(file).write(retitled(file));
            packs.remember(file, Twins::Keep);
        }
        QCOMPARE(packs.list().size(), 2U);
        fs::remove(documents / "pack.ypack");
        for (const PackListing& pack : packs.list())
            QCOMPARE(formatIn(pack.path), std::to_string(packKind.version));
    }
};

QTEST_APPLESS_MAIN(MigrationTest)
#include "migration_test.moc"
