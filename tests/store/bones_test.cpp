// A dead hero's level: what is kept of it, how another game meets it, and what its save then holds.

#include "engine/content/edits.h"
#include "engine/inspect/changes.h"
#include "engine/play/travel/bones.h"
#include "engine/store/fork.h"
#include "engine/store/query.h"
#include "engine/store/salvage.h"
#include "tests/store/hack_games.h"
#include "tests/store/saves.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int grave = 4;

const std::shared_ptr<const Pack>& hack() {
    static const std::shared_ptr<const Pack> pack = hauntedPack();
    return pack;
}

std::string bonesFrom(const Game& game) {
    return bonesOf(game.pack(), dead(game).state());
}

Game earlier(const std::function<void(GameState&)>& change = [](GameState&) {}) {
    return altered(gameWithShop(hack(), grave), change);
}

Game above(std::uint64_t seed = 500, const std::shared_ptr<const Pack>& pack = hack()) {
    return onStairsDown(Game(pack, {.seed = seed, .depth = grave - 1}));
}

Game haunted(Game game, const std::string& bones) {
    if (const Outcome outcome = game.apply({.kind = CommandKind::Haunt, .text = bones}); !outcome.accepted())
        throw Error(outcome.refusal);
    return game;
}

std::vector<Creature> monstersNamed(const Game& game, std::string_view kind) {
    std::vector<Creature> found = game.state().level->monsters;
    std::erase_if(found, [&](const Creature& each) { return game.pack().monsters[each.kind].name != kind; });
    return found;
}

std::vector<Item> itemsNamed(const Game& game, std::string_view kind) {
    std::vector<Item> found = game.state().level->items;
    std::erase_if(found, [&](const Item& each) { return each.kind != itemKindNamed(game.pack(), kind); });
    return found;
}

Bones recordFor(const std::string& level) {
    return {hack()->about.id, grave, "Ann", level};
}

/// A game that starves at its first move, and does leave bones.
Game doomed() {
    for (std::uint64_t seed = 1;; ++seed) {
        const Game game = starving(Game(hack(), {.seed = seed, .heroName = "Ann", .depth = grave}));
        Game end = game;
        end.apply({CommandKind::Rest});
        if (end.state().status != Status::Dead)
            fail("the hero did not starve");
        if (leavesBones(end.pack(), end.state()))
            return game;
    }
}

} // namespace

class BonesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theChanceGrowsWithTheDepth() {
        constexpr int games = 6000;
        for (const auto& [depth, share] : {std::pair(1, 0.0), {2, 0.5}, {5, 2.0 / 3}, {18, 0.9}}) {
            GameState state = dead(Game(builtInPack("hack"), {.depth = depth})).state();
            int left = 0;
            for (state.seed = 0; state.seed < games; ++state.seed)
                left += leavesBones(*builtInPack("hack"), state) ? 1 : 0;
            QVERIFY2(std::abs(1.0 * left / games - share) < 0.025, qPrintable(QString::number(left)));
        }
        QVERIFY(!leavesBones(*hack(), earlier().state()));
        const Game rogue = dead(Game(builtInPack("rogue-5.3"), {.depth = 20}));
        QVERIFY(!leavesBones(rogue.pack(), rogue.state()));
    }

    void aGhostSleepsOnTheBelongings() {
        const Game old = earlier([](GameState& state) {
            give(*hack(), state, "Amulet of Yendor");
            Item& dagger = give(*hack(), state, "dagger");
            dagger.label = "Sting";
            dagger.plus = 5;
            dagger.known = true;
        });
        const Game game = haunted(descended(above()), bonesFrom(old));
        const Level& level = *game.state().level;
        QVERIFY(level.map->terrain == old.state().level->map->terrain);
        const Creature ghost = monstersNamed(game, "ghost").at(0);
        QVERIFY(ghost.name == "Ann" && !ghost.active);
        std::string pile;
        for (const Item& item : level.items) {
            QVERIFY(!item.known && !item.slot && item.label.empty());
            if (item.at == ghost.at)
                appendListed(pile, fmt::format("{} {}", game.pack().items[item.kind].name, item.plus));
        }
        VERIFY_SAYS(pile, "two-handed sword 0, ring mail 0, imitation amulet 0, dagger 5, gold piece 0");
        QVERIFY(itemsNamed(game, "Amulet of Yendor").empty());
    }

    void fourInFiveAreCursed() {
        const std::string bones = bonesFrom(earlier([](GameState& state) {
            for (int each = 0; each < 40; ++each)
                give(*hack(), state, "worm tooth");
        }));
        std::int64_t cursed = 0;
        for (std::uint64_t seed = 0; seed < 25; ++seed)
            cursed += std::ranges::count_if(itemsNamed(haunted(descended(above(seed)), bones), "worm tooth"),
                                            &Item::cursed);
        QVERIFY2(cursed > 755 && cursed < 845, qPrintable(QString::number(cursed)));
    }

    void theHeroArrivesByTheStairsWithThePetAndKnowsNothing() {
        const Game old = earlier([](GameState& state) {
            Level& level = state.level.edit();
            level.memory.edit().terrain = level.map->terrain;
            level.traps.push_back({hack()->traps.row(0).id, level.shop.door, true});
            level.writings.push_back({level.shop.door, "beware", Script::Burned});
        });
        const Game arrived = descended(above());
        const Game game = haunted(arrived, bonesFrom(old));
        const GameState& state = game.state();
        QCOMPARE(state.level->map->terrain[state.hero.at], game.pack().rules.upStairsTerrain);
        QCOMPARE(state.turn, arrived.state().turn);
        QVERIFY(state.hero.items == arrived.state().hero.items && state.kept == arrived.state().kept);
        QVERIFY(!state.level->memory->terrain[state.level->shop.post]);
        QVERIFY(std::ranges::none_of(state.level->traps, &Trap::found));
        QCOMPARE(state.level->writings.back().text, "beware");
        const std::vector<Creature> dogs = monstersNamed(game, "little dog");
        QCOMPARE(dogs.size(), 2U);
        QVERIFY(dogs[0].stance == Stance::Tame && adjacent(dogs[0].at, state.hero.at));
        QVERIFY(dogs[1].stance == Stance::Hostile && dogs[1].id.value > arrived.state().lastId);
    }

    void oneWhoFellLandsSomewhereSafeWithTheBallAndChain() {
        const Game fallen = altered(descended(above()), [](GameState& state) {
            state.level.edit().map.edit().terrain[state.hero.at] = hack()->rules.floorTerrain;
            shackle(*hack(), state);
        });
        std::set<std::pair<int, int>> places;
        for (std::uint64_t luck = 0; luck < 30; ++luck) {
            Game game = fallen;
            game.reseed(luck);
            game = haunted(game, bonesFrom(earlier()));
            const GameState& state = game.state();
            const Region* const room = state.level->map->roomAt(state.hero.at);
            QVERIFY(room != nullptr && !room->use && !room->sealed && !state.level->trapAt(state.hero.at));
            QCOMPARE(findItem(state.level->items, state.fetters.chain)->at, state.hero.at);
            places.emplace(state.hero.at.x, state.hero.at.y);
        }
        QVERIFY(places.size() > 10);
    }

    void containersCorpsesAndTailsStayWhole() {
        const Game old = earlier([](GameState& state) {
            state.turn = 5000;
            const ItemId box = give(*hack(), state, "ice box").id;
            stash(*hack(), state, "Amulet of Yendor", box);
            Item& corpse = give(*hack(), state, hack()->items[hack()->rules.corpseItem].name);
            corpse.of = hack()->monsters.row(0).id;
            corpse.born = 4990;
            summonWorm(*hack(), state);
        });
        const Game game = haunted(descended(above()), bonesFrom(old));
        const GameState& state = game.state();
        QCOMPARE(state.packed.size(), 1U);
        QCOMPARE(state.packed[0].inside, itemsNamed(game, "ice box").at(0).id);
        QCOMPARE(game.pack().items[state.packed[0].kind].name, "imitation amulet");
        QCOMPARE(itemsNamed(game, hack()->items[hack()->rules.corpseItem].name).back().born, state.turn - 10);
        const std::vector<Creature> worm = monstersNamed(game, "long worm");
        QVERIFY(worm.size() == 3 && worm[1].partOf == worm[0].id && worm[2].partOf == worm[0].id);

        const Game wormless = altered(
            descended(above()), [&](GameState& own) { own.lore.edit().edit(worm[0].kind).extinct = true; });
        QVERIFY(monstersNamed(haunted(wormless, bonesFrom(old)), "long worm").empty());
    }

    void theShopServesTheNewcomer() {
        const Game old = altered(inDebt(earlier()), [](GameState& state) {
            Level& level = state.level.edit();
            level.shop.stolen = 900;
            std::ranges::find(level.monsters, level.shop.keeper, &Creature::id)->stance = Stance::Hostile;
        });
        const Game game = haunted(descended(above()), bonesFrom(old));
        const Level& level = *game.state().level;
        QVERIFY(game.state().bill.empty() && level.shop.stolen == 0);
        QVERIFY(std::ranges::none_of(level.items, &Item::unpaid));
        QCOMPARE(std::ranges::find(level.monsters, level.shop.keeper, &Creature::id)->stance,
                 Stance::Peaceful);
        QVERIFY(inDebt(game).state().bill.at(0).price > 0);
    }

    void aMazeKeepsItsRealAmulet() {
        const auto pack = hauntedPack("mazes_from = 4\nmazes_always_from = 4\n");
        const Game game =
            haunted(descended(above(1, pack)), bonesFrom(Game(pack, {.seed = 2, .depth = grave})));
        const std::vector<Item> real = itemsNamed(game, "Amulet of Yendor");
        QCOMPARE(real.size(), 1U);
        QVERIFY(itemWith(*pack, *game.state().level, real[0].at, TraitWord::Bulky) != nullptr);
        QCOMPARE(itemsNamed(game, "imitation amulet").size(), 1U);
        VERIFY_SAYS(errorOf([&] { haunted(descended(above(1, pack)), bonesFrom(earlier())); }),
                    "another sort of level");
    }

    void aPackWithoutPilesSpreadsThemOut() {
        const auto pack = changedPack("rogue-5.3", "[rules]\nghost_monster = phantom\nbones_chance = 1\n");
        const Game old(pack, {.seed = 3, .depth = grave});
        const Game game = haunted(descended(above(9, pack)), bonesFrom(old));
        QCOMPARE(game.state().level->items.size(),
                 old.state().level->items.size() + old.state().hero.items.size() + 1);
    }

    void bonesThatDoNotFitChangeNothing() {
        const Game game = descended(above());
        const auto refusalOf = [](Game copy, const std::string& bones) {
            const GameState before = copy.state();
            const Outcome outcome = copy.apply({.kind = CommandKind::Haunt, .text = bones});
            return copy.state() == before ? outcome.refusal : "";
        };
        const std::string bones = bonesFrom(earlier());
        VERIFY_SAYS(refusalOf(above(), bones), "No bones can lie here");
        VERIFY_SAYS(refusalOf(haunted(game, bones), bones), "No bones can lie here");
        VERIFY_SAYS(refusalOf(game, bonesFrom(Game(hack(), {.depth = 9}))), "they are of depth 9");
        VERIFY_SAYS(refusalOf(game, "not bones"), "not in base64");
        VERIFY_SAYS(refusalOf(game, ""), "a part is missing");
        for (std::size_t at = 0; at + 1 < bones.size(); at += 97) {
            std::string spoilt = bones;
            spoilt[at] = spoilt[at] == 'A' ? 'B' : 'A';
            VERIFY_SAYS(refusalOf(game, spoilt), "do not fit");
            VERIFY_SAYS(refusalOf(game, bones.substr(0, at)), "do not fit");
        }
        auto edited = std::make_shared<Pack>(*hack());
        const SpecialRoomId shop = (*earlier().state().level->map)[earlier().state().level->shop.room].use;
        removeRows(*edited, schemaOf(TableId::Rooms), std::array{shop.value});
        VERIFY_SAYS(refusalOf(descended(above(500, edited)), bones), "the pack has no");
    }

    void aDeathLeavesThemAndAnotherGameTakesThem() {
        const Folder folder;
        const Profile profile(folder.path());
        const auto first = Session::begin(doomed(), {});
        first->shareBones(profile);
        type(*first, "s");
        QCOMPARE(sql(profile.file(), "SELECT depth, hero_name FROM bones"), "4 Ann");
        QCOMPARE(profile.leaveBones(recordFor("later")), "");

        const auto save = folder / "second.ysave";
        {
            const auto second = Session::begin(above(), save);
            second->shareBones(profile);
            type(*second, ">sss");
        }
        QCOMPARE(sql(profile.file(), "SELECT count(*) FROM bones"), "0");
        std::filesystem::remove(profile.file());
        QCOMPARE(sql(save, "SELECT called FROM monsters WHERE name = 'ghost'"), "Ann");
        QCOMPARE(flawIn(save), "");
        salvageSave(save, folder / "recovered.ysave");
        QCOMPARE(digestIn(folder / "recovered.ysave"), digestIn(save));
    }

    void markedGamesNeitherLeaveNorTakeAny() {
        const Folder folder;
        const Profile profile(folder.path());
        const auto play = [&](const Game& game, GameMark mark, std::string_view keys) {
            const auto session = Session::begin(game, {}, {mark});
            session->shareBones(profile);
            type(*session, keys);
        };
        constexpr std::array marks{GameMark::Practice, GameMark::Playtest, GameMark::Forked,
                                   GameMark::AutoPlayed};
        for (const GameMark mark : marks)
            play(doomed(), mark, "s");
        QCOMPARE(folder.names(), "");
        play(doomed(), GameMark::Assisted, "s");
        for (const GameMark mark : marks)
            play(above(), mark, ">");
        QVERIFY(profile.takeBones(hack()->about.id, grave).has_value());
    }

    void aDamagedRecordOrProfileCostsOnlyTheBones() {
        const Folder folder;
        const Profile profile(folder.path());
        const auto arrival = [&] {
            const auto session = Session::begin(above(), {});
            session->shareBones(profile);
            type(*session, ">");
            return session->digest();
        };
        const Digest plain = arrival();
        QCOMPARE(folder.names(), "");
        QCOMPARE(profile.leaveBones(recordFor("rubbish")), "");
        QCOMPARE(arrival(), plain);
        QVERIFY(!profile.takeBones(hack()->about.id, grave));
        writeBytes(profile.file(), "no database");
        QCOMPARE(arrival(), plain);
    }

    void historyTreatsThemAsPartOfTheArrival() {
        const Folder folder;
        const Profile profile(folder.path());
        QCOMPARE(profile.leaveBones(recordFor(bonesFrom(earlier()))), "");
        const auto session = Session::begin(above(), folder / "a.ysave");
        session->shareBones(profile);
        type(*session, ">");
        const int turn = session->view().turn();
        const Digest met = session->digest();
        type(*session, "ss");

        const History history(folder / "a.ysave");
        QCOMPARE(digestOf(history.gameAt(history.commandReaching(turn)).state()), met);
        const Replay haunt = history.replay(2);
        QCOMPARE(describe(haunt.command.value(), haunt.before), "meet the bones of an earlier game");
        for (const Knowledge knowledge : {Knowledge::Hero, Knowledge::Everything})
            QCOMPARE(runQuery(history, "SELECT command FROM commands", knowledge).rows.at(1).at(0), "haunt");

        forkSave(history, 2, folder / "fork.ysave", {.marks = {GameMark::Practice}});
        const auto fork = Session::resume(folder / "fork.ysave");
        QCOMPARE(fork->digest(), met);
        fork->takeBack();
        QCOMPARE(fork->digest(), digestOf(above().state()));
    }

    void anOlderProfileIsBackedUpBeforeItsFirstBones() {
        for (const char* const format : {"format-1", "format-3"}) {
            const Folder folder;
            copyFixtures(format, folder.path());
            const Profile profile(folder.path());
            const std::string before = bytesOf(profile.file());
            const std::string scores = sql(profile.file(), "SELECT * FROM scores");
            const std::set<std::string> seen = profile.seenThrough();
            QVERIFY(!profile.takeBones("any", grave) && bytesOf(profile.file()) == before);
            QCOMPARE(profile.leaveBones(recordFor("level")), "");
            QVERIFY(bytesOf(filesIn(folder.path(), ".bak").at(0)) == before);
            QCOMPARE(sql(profile.file(), "PRAGMA user_version"), "3");
            QVERIFY(sql(profile.file(), "SELECT * FROM scores") == scores && profile.seenThrough() == seen);
            QVERIFY(profile.takeBones(hack()->about.id, grave) == recordFor("level"));
        }
    }
};

QTEST_APPLESS_MAIN(BonesTest)
#include "bones_test.moc"
