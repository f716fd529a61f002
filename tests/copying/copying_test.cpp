#include "engine/check/pack_check.h"
#include "engine/copying/copy.h"
#include "engine/generate/spawn.h"
#include "engine/lab/arena.h"
#include "engine/lab/duel.h"
#include "tests/formats/importing.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

using namespace yendor;
using namespace yendor::test;

namespace {

const Pack& hack() {
    return *builtInPack("hack");
}

const Pack& rogue() {
    return *builtInPack("rogue-5.3");
}

const Pack& imoria() {
    return *builtInPack("imoria");
}

CopiedRows copied(const Pack& from, const Pack& into, TableId id, std::initializer_list<const char*> names,
                  CopyOptions options = {}) {
    const TableSchema& table = schemaOf(id);
    std::vector<int> ids;
    for (const char* name : names)
        ids.push_back(table.idAt(from, table.rowNamed(from, name)));
    return copyRows(from, into, id, ids, options);
}

std::vector<int> idsOf(const Pack& pack, TableId id) {
    std::vector<int> ids(schemaOf(id).size(pack));
    for (std::size_t row = 0; row < ids.size(); ++row)
        ids[row] = schemaOf(id).idAt(pack, row);
    return ids;
}

/// Of the first copy.
std::string cellOf(const CopiedRows& rows, TableId id, std::string_view column) {
    const TableSchema& table = schemaOf(id);
    return table.cell(rows.pack, table.rowWithId(rows.pack, rows.ids.front()).value_or(0),
                      *table.column(column));
}

bool says(const CopiedRows& rows, CopyStep step, std::string_view words) {
    return std::ranges::any_of(rows.notes, [&](const CopyNote& note) {
        return note.step == step && toText(rows.pack, note).find(words) != std::string::npos;
    });
}

std::string errorsOf(const Pack& pack) {
    std::string text;
    for (const Problem& problem : checkPack(pack)) {
        if (problem.severity == Severity::Error)
            appendListed(text, toText(pack, problem), "\n");
    }
    return text;
}

/// Face to face with a monster, and too tough to be bitten to death.
Player facing(Pack pack, MonsterId monster, std::uint64_t seed) {
    pack.heroes.row(0).hitPoints = Dice::exactly(500);
    const Arena arena(std::make_shared<Pack>(std::move(pack)), monster, {}, Arena::Layout::Ring, seed);
    return Player(arena.stage(Random::stream(seed, "test")).game);
}

Player carrying(Pack pack, const std::vector<int>& kinds) {
    Hero& hero = pack.heroes.row(0);
    hero.kit.clear();
    for (const int kind : kinds)
        hero.kit.push_back({.kind = {kind}, .known = true});
    return Player(Game(std::make_shared<Pack>(std::move(pack)), NewGame{.seed = 1}));
}

int armorOf(const Player& player) {
    return fullArmor(player.game.pack(), player.game.state().hero);
}

} // namespace

class CopyingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCockatriceStonesInRogue() {
        const CopiedRows rows = copied(hack(), rogue(), TableId::Monsters, {"cockatrice"});
        QCOMPARE(cellOf(rows, TableId::Monsters, "speed"), "67");
        QCOMPARE(cellOf(rows, TableId::Monsters, "depths"), "8..17");
        QVERIFY(says(rows, CopyStep::Converted, "speed: 6 -> 67"));
        QVERIFY(says(rows, CopyStep::Brought, "condition petrifying"));
        QVERIFY(says(rows, CopyStep::Matched, "verb bite"));
        QVERIFY(says(rows, CopyStep::Warned, "eaten: this does nothing here, where nothing leaves a corpse"));
        QVERIFY(monsterWeights(rows.pack, 8).back() > 0);
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Player player = facing(rows.pack, {rows.ids.front()}, seed);
            for (int turn = 0; turn < 200 && player.game.state().status == Status::Playing; ++turn)
                player.type("s");
            QCOMPARE(player.game.state().killer, "turning to stone");
        }
    }

    void withoutCorpsesItLeavesItemsAsOftenAndNoProblem() {
        const CopiedRows rows = copied(hack(), rogue(), TableId::Monsters, {"cockatrice"});
        QCOMPARE(cellOf(rows, TableId::Monsters, "drop_chance"), "4/15");
        QCOMPARE(cellOf(rows, TableId::Monsters, "corpse_chance"), "0");
        QCOMPARE(checkPack(rows.pack).size(), 0U);
    }

    void corpsesComeAlongIfWanted() {
        CopiedRows rows = copied(hack(), rogue(), TableId::Monsters, {"wraith"}, {.corpses = true});
        QVERIFY(!says(rows, CopyStep::Warned, "corpse"));
        Monster& wraith = rows.pack.monsters.edit({rows.ids.front()});
        wraith.dropChance = wraith.corpseChance = always;
        wraith.hitPoints = Dice::exactly(1);
        wraith.attacks.clear();
        wraith.experience = 0;
        Player player = facing(rows.pack, wraith.id, 1);
        for (int turn = 0; turn < 100 && !player.game.state().level->monsters.empty(); ++turn)
            player.type("l");
        // As anything does in Rogue, it falls on some cell nearby.
        for (int steps = 0; steps < 2 && !player.game.state().level->items.empty(); ++steps) {
            const Point way = player.game.state().level->items.front().at - player.game.state().hero.at;
            const int key = (3 * std::clamp(way.y, -1, 1)) + std::clamp(way.x, -1, 1) + 4;
            player.type(std::string_view("ykuh.lbjn").substr(static_cast<std::size_t>(key), 1));
        }
        player.type("{eat}{corpse}");
        QVERIFY2(player.game.state().hero.level == 2, player.messages.c_str());
    }

    void aRogueTrollAppearsInHack() {
        const CopiedRows rows = copied(rogue(), hack(), TableId::Monsters, {"troll"});
        QCOMPARE(cellOf(rows, TableId::Monsters, "name"), "troll (Rogue 5.3)");
        QCOMPARE(cellOf(rows, TableId::Monsters, "speed"), "9");
        QCOMPARE(cellOf(rows, TableId::Monsters, "corpse_chance"), "2/3");
        QCOMPARE(monsterWeights(rows.pack, 6).back(), 0);
        const auto pack = std::make_shared<Pack>(rows.pack);
        int met = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const Game game(pack, NewGame{.seed = seed, .depth = 14});
            met += static_cast<int>(std::ranges::count(game.state().level->monsters,
                                                       MonsterId{rows.ids.front()}, &Creature::kind));
        }
        QVERIFY(met > 0);
    }

    void replacingKeepsTheRowAndRepeatingBringsNothingTwice() {
        const CopiedRows troll = copied(rogue(), hack(), TableId::Monsters, {"troll"}, {.replace = true});
        QCOMPARE(troll.pack.monsters.size(), hack().monsters.size());
        QCOMPARE(hack().monsters[{troll.ids.front()}].name, "troll");
        QCOMPARE(cellOf(troll, TableId::Monsters, "level"), "6");

        const CopiedRows eye = copied(hack(), rogue(), TableId::Monsters, {"floating eye"});
        QVERIFY(says(eye, CopyStep::Brought,
                     "frozen (Hack): the pack has its own frozen, which works otherwise"));
        QVERIFY(copied(hack(), eye.pack, TableId::Monsters, {"floating eye"}, {.replace = true}).pack ==
                eye.pack);
    }

    void aPackOnTheSameScalesTakesARowUnchanged() {
        for (const Pack* pack : {&hack(), &rogue()}) {
            for (const TableId table : {TableId::Monsters, TableId::Items})
                QCOMPARE(changesOf(importOf(
                             *pack,
                             copyRows(*pack, *pack, table, idsOf(*pack, table), {.replace = true}).pack, {})),
                         "");
        }
    }

    void armourAndBonusesFollowTheRollToHit() {
        Pack upward = rogue();
        upward.rules.armorCounts = ArmorScale::Up;
        upward.rules.heroHitsMonster = {.die = 100, .level = 5, .armor = -1, .bonus = 1, .target = 50};
        upward.heroes.row(0).armor = 0;
        QCOMPARE(cellOf(copied(hack(), upward, TableId::Monsters, {"xorn"}), TableId::Monsters, "armor"),
                 "60");
        QCOMPARE(cellOf(copied(hack(), upward, TableId::Items, {"plate mail"}), TableId::Items, "armor"),
                 "35");
        QCOMPARE(cellOf(copied(hack(), upward, TableId::Items, {"dagger"}), TableId::Items, "to_hit"), "10");
        const Pack withDragon = copied(hack(), upward, TableId::Monsters, {"dragon"}).pack;
        const SavingThrow& save =
            withDragon.saves.row(schemaOf(TableId::Saves).rowNamed(withDragon, "against ray"));
        QCOMPARE(save.perArmor, 1);
        QCOMPARE(save.target, 28);
    }

    void experienceIsOnTheScaleOfItsNewPeers() {
        const CopiedRows dragon = copied(*builtInPack("rogue-3.6"), hack(), TableId::Monsters, {"dragon"});
        const int reward = dragon.pack.monsters[{dragon.ids.front()}].experience;
        QCOMPARE(reward, 1296); // The best of each pack.
        const CopiedRows bat = copied(hack(), rogue(), TableId::Monsters, {"bat"});
        QVERIFY(bat.pack.monsters[{bat.ids.front()}].experience < 3);
    }

    void armourProtectsAsMuchOnEitherScale() {
        const CopiedRows there = copied(hack(), rogue(), TableId::Items, {"plate mail", "helmet"});
        Player player = carrying(there.pack, there.ids);
        player.type("{wear}{plate mail (Hack)}");
        QCOMPARE(armorOf(player), 3);
        player.type("{put on}{helmet}");
        QCOMPARE(armorOf(player), 2);

        const CopiedRows back = copyRows(there.pack, hack(), TableId::Items, there.ids, {.replace = true});
        Player again = carrying(back.pack, back.ids);
        again.type("{wear}a{wear}b");
        QCOMPARE(armorOf(again), 2);
        QCOMPARE(back.pack.classes.size(), hack().classes.size());

        const CopiedRows suit = copied(rogue(), hack(), TableId::Items, {"chain mail"});
        QCOMPARE(cellOf(suit, TableId::Items, "armor"), "5");
        QCOMPARE(cellOf(suit, TableId::Items, "slot"), "body");
        QCOMPARE(cellOf(suit, TableId::Items, "weight"), "8");
        QCOMPARE(cellOf(suit, TableId::Items, "rusts"), "yes");
    }

    void aToolBringsItsClassAndItsKey() {
        const CopiedRows rows = copied(hack(), rogue(), TableId::Items, {"whistle"});
        QVERIFY(rows.pack.classOf({rows.ids.front()}).chance > 0);
        Player player = carrying(rows.pack, rows.ids);
        player.type("aa");
        QVERIFY2(player.messages.find("shrill blast") != std::string::npos, player.messages.c_str());
    }

    void whatCannotWorkIsSaid() {
        QVERIFY(says(copied(hack(), rogue(), TableId::Items, {"digging"}), CopyStep::Warned,
                     "no terrain can be dug"));
        QVERIFY(says(copied(hack(), rogue(), TableId::Monsters, {"giant eel"}), CopyStep::Warned,
                     "there is no water"));
        QVERIFY(says(copied(hack(), rogue(), TableId::Monsters, {"ghost"}), CopyStep::Warned,
                     "rules, ghost_monster"));
        const CopiedRows rust = copied(hack(), rogue(), TableId::Monsters, {"rust monster"});
        QCOMPARE(cellOf(rust, TableId::Monsters, "attacks"), "brush 0d0 + rust save armor");
        QVERIFY(says(rust, CopyStep::Converted, "there is no slot head here"));
        QVERIFY_THROWS_EXCEPTION(Error, copyRows(hack(), rogue(), TableId::Monsters, std::array{9999}));
        QVERIFY_THROWS_EXCEPTION(Error, copyRows(hack(), rogue(), TableId::Traps, std::array{1}));
    }

    void eachRowAloneLeavesNoError() {
        for (const auto& [from, into] : {std::pair{&hack(), &rogue()}, {&rogue(), &hack()}}) {
            for (const TableId table : {TableId::Monsters, TableId::Items}) {
                for (const int id : idsOf(*from, table))
                    QCOMPARE(errorsOf(copyRows(*from, *into, table, std::array{id}).pack), "");
            }
        }
    }

    void aCasterBringsItsSpellsAndTypesOfBlow() {
        const auto from = changedPack("imoria", "[monster: hag]\nlevel = 20\narmor = 36\nspeed = 0\n"
                                                "attacks = claw 1d6 as plain; bite 1d4 as poisonous\nspells "
                                                "= summon undead, fire breath\ncast_odds = 3");
        const CopiedRows rows = copied(*from, rogue(), TableId::Monsters, {"hag"});
        QCOMPARE(errorsOf(rows.pack), "");
        QCOMPARE(cellOf(rows, TableId::Monsters, "spells"), "summon undead, fire breath");
        QCOMPARE(cellOf(rows, TableId::Monsters, "attacks"), "claw 1d6 as plain; bite 1d4 as poisonous");
        QCOMPARE(rows.pack.kindreds.row(0).name, "undead");
        const Monster& hag = rows.pack.monsters[{rows.ids.front()}];
        QCOMPARE(hag.speed, rogue().rules.actionCost / 2);
        QCOMPARE(hag.armor, 4);
        QVERIFY(hag.depths.first > 5 && hag.depths.first < 15 && hag.level < 8);
        const BlowKind& plain = rows.pack.blows[hag.attacks.front().kind];
        QCOMPARE(plain.aim, rogue().rules.monsterHitsHero.die);
        QVERIFY(!plain.softened);
        QCOMPARE(rows.pack.classes.size(), rogue().classes.size());
    }

    void aMonsterOfRogueTakesImoriasScales() {
        const CopiedRows rows = copied(rogue(), imoria(), TableId::Monsters, {"troll"});
        const Monster& troll = rows.pack.monsters[{rows.ids.front()}];
        QCOMPARE(troll.speed, 1);
        QCOMPARE(troll.armor, 36);
        QCOMPARE(cellOf(rows, TableId::Monsters, "hit_points"), "6d8");
        QVERIFY(troll.level > 15 && troll.level < 40);
        QCOMPARE(rows.pack.blows[troll.attacks.front().kind].name, "plain");
        QVERIFY(says(rows, CopyStep::Warned, "it has about 27, where"));
        QVERIFY(monsterWeights(rows.pack, troll.level).back() > 0);
    }

    void aSuitIsWornOnTheBodyInImoria() {
        const CopiedRows rows = copied(rogue(), imoria(), TableId::Items, {"plate mail"});
        QCOMPARE(cellOf(rows, TableId::Items, "slot"), "body");
        QVERIFY(rows.pack.items[{rows.ids.front()}].armor > 20);
    }

    void everythingGoesToAndFromImoriaAndFights() {
        for (const auto& [from, into] : {std::pair{&imoria(), &rogue()},
                                         {&imoria(), &hack()},
                                         {&rogue(), &imoria()},
                                         {&hack(), &imoria()}}) {
            const CopiedRows monsters =
                copyRows(*from, *into, TableId::Monsters, idsOf(*from, TableId::Monsters));
            const auto there = std::make_shared<Pack>(
                copyRows(*from, monsters.pack, TableId::Items, idsOf(*from, TableId::Items)).pack);
            QCOMPARE(errorsOf(*there), "");
            for (const int id : monsters.ids)
                QCOMPARE(fight(there, {.monster = {id}, .fights = 2}, {}, 1).fights, 2);
        }
    }

    void everythingGoesToRogueAndBackAndFights() {
        for (const char* name : builtInPackNames) {
            const CopiedRows monsters = copyRows(hack(), *builtInPack(name), TableId::Monsters,
                                                 idsOf(hack(), TableId::Monsters), {.corpses = true});
            const CopiedRows items =
                copyRows(hack(), monsters.pack, TableId::Items, idsOf(hack(), TableId::Items));
            QCOMPARE(errorsOf(items.pack), "");
            const auto there = std::make_shared<Pack>(items.pack);
            for (const int id : monsters.ids)
                QCOMPARE(fight(there, {.monster = {id}, .fights = 3}, {}, 1).fights, 3);

            const CopiedRows home = copyRows(*there, hack(), TableId::Monsters, monsters.ids);
            QCOMPARE(errorsOf(copyRows(*there, home.pack, TableId::Items, items.ids).pack), "");
            for (std::size_t row = 0; row < home.ids.size(); ++row) {
                const Monster& returned = home.pack.monsters[{home.ids[row]}];
                QCOMPARE(returned.speed, hack().monsters.row(row).speed);
                QCOMPARE(returned.armor, hack().monsters.row(row).armor);
            }
        }
    }

    void aKitNamesTheNewPacksItems() {
        const auto armed =
            changedPack("hack", "[monster: bat]\nkit = mace +1 equipped; crysknife; any potion x2");
        const CopiedRows rows = copied(*armed, rogue(), TableId::Monsters, {"bat"});
        QCOMPARE(cellOf(rows, TableId::Monsters, "kit"), "mace +1 equipped; crysknife; any potion x2");
        QVERIFY(says(rows, CopyStep::Brought, "crysknife"));
        QCOMPARE(errorsOf(rows.pack), "");
    }
};

QTEST_APPLESS_MAIN(CopyingTest)
#include "copying_test.moc"
