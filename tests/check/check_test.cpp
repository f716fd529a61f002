#include "engine/check/pack_check.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;

namespace {

QStringList problemsOf(const Pack& pack) {
    QStringList lines;
    for (const Problem& problem : checkPack(pack))
        lines << QString::fromStdString(
            fmt::format("{}: {}", nameOf(problem.severity), toText(pack, problem)));
    return lines;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void builtInPacksHaveNoProblems() {
        for (const char* name : test::gamePackNames)
            QCOMPARE(problemsOf(*test::builtInPack(name)).join('\n'), QString());
    }

    void eachProblemIsFoundWithItsPlace_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("problem");
        const auto row = [](const QString& change, const char* problem) {
            QTest::newRow(problem) << change << problem;
        };
        const QString cell = "[level: cell]\nstart = 1,1\nmap =\n| ----\n| |..|\n| ----\n";
        row("[remove condition: frozen]", "error: monsters, ice monster, attacks: there is no condition #8");
        row("[monster: emu]\nname =", "error: monsters, #5, name: it has no name");
        row("[about]\nid =", "error: about, id: the pack needs an id");
        row("[rules]\nphases = monsters", "error: rules, phases: 'hero' never comes");
        row("[rules]\nphases = hero, hero", "error: rules, phases: 'hero' comes more than once");
        row("[rules]\nexperience_levels = 10, 10",
            "error: rules, experience_levels: each level must need more");
        row("[rules]\nroom_columns = 20", "error: rules: map_width must be at least 6");
        row("[rules]\nfloor_terrain = rock",
            "error: rules, floor_terrain: it must be a terrain whose space is 'room'");
        row("[terrain: floor]\nhides = rock", "error: terrain, floor, hides: what it hides must");
        row("[remove hero: rogue]", "error: heroes: the pack has no hero");
        row("[rules]\npack_limit = 2", "error: heroes, rogue, kit: it has more items");
        row("[stat: strength]\nlowest = 40", "error: stats, strength, usual: it must lie between");
        row("[item: mace]\nclass =", "error: items, mace, class: it has no class");
        row("[key 1]\nkeys = h j", "error: keys, Step, or attack, keys: this action needs eight keys");
        row(cell + "start = 0,0", "error: levels, cell, start: the hero cannot stand there");
        row(cell + "map = .X", "error: levels, cell, map: no terrain has the symbol 'X', drawn at 1,0");
        row(cell + "things = 9,9 item mace", "error: levels, cell, things: nothing can stand at 9,9");
        row(cell + "things = 1,1 monster emu",
            "error: levels, cell, things: two things of one sort are at 1,1");
        row("[item: healing]\nchance = 20",
            "warning: items, confusion, chance: the potion chances add up to 107, not 100");
        row("[class: gold]\nchance = 1",
            "warning: classes, gold, chance: it can be drawn, but none of its kinds can");
        row("[item: mace]\nuse = heal 1", "warning: items, mace, use: its class has no action that uses it");
        row("[appearance: colours]\nlooks = red",
            "warning: items, poison, class: its class has run out of looks");
        row("[key: Quaff]\nkeys = r", "warning: keys, Read, keys: r is already bound");
        row("[item: mace]\nquality = 60% 1, 1/2 2",
            "warning: items, mace, quality: its shares add up to 110%");
        row("[item: wand/fire]\ncharges =", "warning: items, fire, charges: it is found with no charges");
        row("[item: mace]\nchance = 0\n[hero: rogue]\nkit =",
            "warning: items, mace, chance: it is never found");
        row("[monster: emu]\ndepths =", "warning: monsters, emu, depths: it never appears: it has no depths");
        row("[monster: emu]\ndepths = 27..",
            "emu, depths: it never appears unless the hero goes past the goal");
        row("[item: Amulet of Yendor]\nplaced_from = 0",
            "warning: items, Amulet of Yendor, placed_from: the game cannot be won, because this gives");
        row("[class: amulet]\nworks_in_pack = no", "Amulet of Yendor, class: the game cannot be won");
        row("[item: Amulet of Yendor]\ntraits =", "Amulet of Yendor, traits: the game cannot be won");
        row("[remove item: Amulet of Yendor]", "warning: items: the game cannot be won, because nothing");
        row("[remove key: Go up the stairs]",
            "the game cannot be won, because no key has the action 'ascend'");
        row("[terrain: stairs]\nstairs = no", "warning: rules, stairs_terrain: the game cannot be won");
        row("[monster: emu]\nlevel = 0", "warning: monsters, emu, hit_points: it never rolls any");

        const QString planned = cell + "[stretch: top]\ndepths = 1..3\nlevels = cell\n";
        const QString vault = cell + "role = vault\n";
        row("[rules]\nvictory = leave the last depth", "warning: rules, last_depth: the game cannot be won");
        row("[rules]\nlast_depth = 5",
            "last_depth: the game cannot be won, because the dungeon ends above depth 26");
        row("[rules]\nlast_depth = 25",
            "Amulet of Yendor, placed_from: it is never found: the last depth is 25");
        row("[rules]\nlast_depth = 3", "monsters live only below the last depth, 3");
        row("[rules]\nlast_depth = 30\n[monster: emu]\ndepths = 31..",
            "emu, depths: it never appears: the last depth is 30");
        row("[rules]\nvictory = find an item",
            "victory_item: the game cannot be won, because this is not set");
        row("[rules]\nvictory = slay a monster",
            "victory_monster: the game cannot be won, because this is not set");
        row(cell + "things = 2,1 monster emu\n[monster: emu]\ndepths =\n[rules]\nvictory = slay a "
                   "monster\nvictory_monster = emu",
            "victory_monster: the game cannot be won, because this is never met in the dungeon");
        row("[rules]\nvictory = find an item\nvictory_item = mace",
            "heroes, rogue, kit: it has the victory item");
        row("[stretch: top]", "warning: plan, top, depths: it covers no depths");
        row(planned + "[stretch: next]\ndepths = 2..9",
            "next, depths: it does not count at depths 2 to 3, where \"top\" comes first");
        row("[stretch: deep]\ndepths = 31..\n[rules]\nlast_depth = 30",
            "deep, depths: it is never reached: the last depth is 30");
        row(planned + "[level: cell]\nrole = vault", "plan, top, levels: \"cell\" is a vault");
        row(planned + "[level: cell]\nrole = scenario", "plan, top, levels: \"cell\" is a scenario");
        row(planned + "[level: cell]\nstart =\nthings = 1,1 random monster; 2,1 monster emu",
            "error: levels, cell, map: it is in the dungeon plan, but the hero has nowhere to stand");
        row(vault + "vault_chance = 5%", "vault_depths: it is never placed: it has a chance, but no depths");
        row(vault + "vault_depths = 1..", "vault_chance: it is never placed: it has depths, but no chance");
        row(vault + "vault_chance = 5%\nvault_depths = 31..\n[rules]\nlast_depth = 30",
            "vault_depths: it is never placed: no level is generated at its depths");
        row(vault + "map = " + QString(79, '.'),
            "map: this vault is never placed: it is 79 x 1, and a generated level of 80 x 24");
        row(vault + "goal = survive", "goal: a vault's goal does nothing");
        row(cell + "vault_chance = 5%", "cell, role: it has a vault_chance");
        row(cell + "goal = reach a place", "goal_places: the goal cannot be met");
        row(cell + "goal = kill all", "goal: it has no monsters to kill");
        row(cell + "kit = " + QString("mace; ").repeated(30) + "mace",
            "error: levels, cell, kit: it has more items");
        row(cell + "kit = mace look \"oak\"", "kit: the look of mace does nothing");
        row(cell + "things = 2,1 random item amulet", "things: the random amulet never appears");
    }

    void eachProblemIsFoundWithItsPlace() {
        QFETCH(const QString, change);
        QFETCH(const QString, problem);
        const QStringList found = problemsOf(*test::changedPack("rogue-5.3", change.toStdString()));
        QVERIFY2(!found.filter(problem).empty(), qPrintable(found.join('\n')));
    }

    void eachProblemOfHackIsFound_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* change, const char* problem) {
            QTest::newRow(problem) << change << problem;
        };
        row("[terrain: floor]\nwater = yes", "error: rules, floor_terrain: it must not be water");
        row("[terrain: pool]\nwalkable = no", "error: terrain, pool, water: water must be walkable");
        row("[terrain: pool]\ndug = rock", "error: terrain, pool, dug: what is left must be walkable");
        row("[rules]\nup_stairs_terrain = rock",
            "error: rules, up_stairs_terrain: it must be a terrain whose space is 'either'");
        row("[rules]\nmaze_wall_terrain = floor", "error: rules, maze_wall_terrain: it must be");
        row("[room: swamp]\nflood = doorway", "swamp, flood: it must be a terrain whose space is 'room'");
        row("[slot: body]\ncovers = cloak", "error: slots, body, covers: it covers itself, or a slot");
        row("[rules]\nup_stairs_terrain = stairs down", "up_stairs_terrain: it is not stairs that lead up");
        row("[rules]\nup_stairs_terrain =", "up_stairs_terrain: the game cannot be won");
        row("[rules]\nstairs_terrain = stairs up",
            "stairs_terrain: the game cannot be won, because it leads only up");
        row("[rules]\nlayout = grid", "strongroom_chance: strongrooms are built only where");
        row("[rules]\nroom_width = 75", "room_width: no such room fits");
        row("[rules]\nboulder_item = apple", "boulder_item: it lacks the trait 'bulky'");
        row("[rules]\ngold_item =", "shop, keeper: nothing can be paid for");
        row("[rules]\ncorpse_item =", "monsters leave no corpse, because there is no corpse_item");
        row("[rules]\nstrongroom_guard =", "strongroom_guard: with no guard");
        row("[rules]\nstrongroom_trap = mimic", "strongroom_trap: it is made as a trap");
        row("[rules]\nitems_pile = no", "maze_prizes: they lie in the open");
        row("[rules]\nmaze_class = ball", "maze_class: no kind of it has a chance");
        row("[rules]\nmazes_from = 0", "Amulet of Yendor, placed_from: the game cannot be won");
        row("[rules]\nlast_depth = 25", "mazes_from: there is never a maze");
        row("[rules]\nlast_depth = 27", "mazes_always_from: the game may not be won");
        row("[rules]\nvictory = leave the last depth",
            "mazes_from: the game may not be won, because a maze at depth 26");
        row("[rules]\nmaze_prizes =\n[item: Amulet of Yendor]\nplaced_from = 27",
            "mazes_from: the game may not be won");
        row("[rules]\nlast_depth = 10", "monsters live only below the last depth, 10");
        row("[rules]\nlast_depth = 26", "diamond, found_from: it is never found");
        row("[rules]\nfear_condition =", "flee_chance: it does nothing without fear_condition");
        row("[rules]\nball_item =", "'shackle' does nothing without the rule ball_item");
        row("[rules]\nstomach_size = 1200", "chokes_at: it does nothing without");
        row("[rules]\ngrowth_per_level = 0", "little dog, grows_into: it never grows");
        row("[monster: bat]\nrank = 0", "bat, rank: it never appears: it has no rank");
        row("[monster: bat]\nfatal_hold = 3", "bat, fatal_hold: it cannot engulf");
        row("[monster: bat]\non_ambush = damage 1", "bat, on_ambush: it never ambushes");
        row("[room: zoo]\nchance = 0", "zoo, chance: it is never built");
        row("[room: zoo]\ndepths = 30..", "zoo, depths: it is never built");
        row("[room: beehive]\ncrowd = 0", "beehive, crowd: its dwellers never come");
        row("[room: beehive]\ntreasure =", "beehive, treasure_chance: this and treasure each need the other");
        row("[room: morgue]\ndweller_shares = 0, 0, 0", "dweller_shares: they are all 0");
        row("[room: morgue]\ndweller_shares = 1, 2, 3, 4",
            "dweller_shares: there are more of them than dwellers");
        row("[room: morgue]\nrare_shares = 10", "rare_shares: there must be one for each");
        row("[room: swamp]\ndwellers = orc", "dwellers: orc is put in water, but is not aquatic");
        row("[class: ball]\nshop_share = 1", "ball, shop_share: its shops are empty");
        row("[item: mace]\nslot = head", "mace, slot: that slot does not suit its class");
        row("[item: mace]\nlook = heavy", "mace, look: its class has no unknown_name");
        row("[item: mace]\nholds = 5", "mace, holds: its class is not applied");
        row("[trap: pit]\nstand_in = bat", "pit, effects: they never happen");
        row("[recipe: venom]\neffects = invoke venom", "venom, effects: it invokes itself");
        row("[hero: Wizard]\nkit = any ball", "kit: any ball gives nothing");
    }

    void eachProblemOfHackIsFound() {
        QFETCH(const QString, change);
        QFETCH(const QString, problem);
        const QStringList found = problemsOf(*test::changedPack("hack", change.toStdString()));
        QVERIFY2(!found.filter(problem).empty(), qPrintable(found.join('\n')));
    }

    void eachProblemOfImoriaIsFound_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* change, const char* problem) {
            QTest::newRow(problem) << change << problem;
        };
        row("[monster: imp]\nspeed = 100", "imp, speed: speed is in steps here");
        row("[rules]\nspeed_scale = rate\n[monster: imp]\nspeed = -1", "error: monsters, imp, speed");
        row("[monster: imp]\nspells = #999", "imp, spells: there is no spell #999");
        row("[monster: imp]\nspells = beckon, #0", "imp, spells: there is no spell #0");
        row("[monster: imp]\nattacks = bite 1d2 as #99", "imp, attacks: there is no blow #99");
        row("[monster: imp]\nhoard = 1d2", "imp, traits: it drops nothing");
        row("[monster: imp]\nspells = beckon\ncast_inverted = yes", "imp, cast_odds: it never casts");
        row("[monster: imp]\nlevel = 200\n[rules]\nlast_depth = 150", "imp, level: it never appears");
        row("[monster: imp]\nlevel = 0\n[rules]\ntown = no",
            "imp, level: it never appears: level 0 is for a town");
        row("[rules]\nboss_depth = 0", "it is a boss, and boss_depth is 0");
        row("[rules]\nboss_depth = 0", "the game cannot be won, because this is to be slain");
        row("[blow: tickling]\ncode = 1", "tickling, code: plain has this code too");
        row("[spell: hex]\npowers = heal 1", "hex, casters: it is never cast");
        row("[spell: hex]\ncasters = mage\nlevel = 90", "hex, level: it is never known");
        row("[spell: hex]\ncasters = warrior", "warrior, casts_with: it has spells, but no mana");
        row("[item: tome]\nclass = book\nchance = 0", "tome, chance: it is never found");
        row("[item: torch]\ncharges = 99999", "torch, charges: it is found with more fuel");
        row("[terrain: closed door]\nopens = granite", "error: terrain, closed door, opens");
        row("[terrain: floor]\ncurrent = east", "floor, current: it does nothing");
        row("[condition: stiffening]\nstages = 100", "stiffening, stage_messages: it needs one line");
        row("[rules]\ncritical_times = 1", "critical_times: it needs 7 numbers");
        row("[rules]\nstreet_terrain = granite", "error: rules, street_terrain");
        row("[building: armoury]\ndoor = general store door",
            "armoury, door: general store has this door too");
        row("[building: cottage]\ncount = 100", "error: rules, town_width");
        row("[monster: imp]\ntraits = lives in water, drowns\n[level: cell]\nmap = <.~>\nthings = 1,0 "
            "monster imp",
            "is on dry land, which will kill it");
    }

    void eachProblemOfImoriaIsFound() {
        QFETCH(const QString, change);
        QFETCH(const QString, problem);
        const QStringList found = problemsOf(*test::changedPack("imoria", change.toStdString()));
        QVERIFY2(!found.filter(problem).empty(), qPrintable(found.join('\n')));
    }

    void doorsRubbleAndRiversBarNoWay() {
        const auto problemsWith = [](const std::string& map) {
            return problemsOf(*test::changedPack("imoria", "[level: cell]\nstart = 1,0\nmap = " + map))
                .join('\n');
        };
        QCOMPARE(problemsWith("<.=.[.].&.:.~→.>"), "");
        QVERIFY(problemsWith("<.=.-.>").contains("the stairs at 6,0 cannot be reached"));
    }

    void aLevelIsWalkedAsThePackWalks_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* name, const char* level, const char* problem) {
            QTest::newRow(name) << level << problem;
        };
        const char* const barred = "there is no way out";
        row("a diagonal step", "map =\n| <#\n|   #>", "");
        row("a diagonal doorway", "map =\n| <#\n|   +>", barred);
        row("water", "map = <.}.>", barred);
        row("between pools", "map =\n| <}\n| }>", "");
        row("a boulder rolled into water", "map = <...}.>\nthings = 1,0 item boulder", "");
        row("a boulder that can be pushed", "map =\n| <###\n|  >\nthings = 1,0 item boulder", "");
        row("two boulders in a row", "map = <###>\nthings = 1,0 item boulder; 2,0 item boulder", barred);
        row("a boulder against the edge", "map = <#>\nthings = 2,0 item boulder", barred);
        row("a pile", "map = <.>\nthings = 1,0 item mace; 1,0 item apple", "");
        row("up stairs for a start", "map = <.>\nstart =", "");
        row("only up stairs", "map = <..", "its stairs lead only up");
        row("only up stairs at the bottom", "map = <..\n[stretch: end]\ndepths = 29..29\nlevels = cell", "");
        row("a start in water", "map = }.>", "the hero cannot stand there");
        row("a start under a boulder", "map = ..>\nthings = 0,0 item boulder", "the hero cannot stand there");
        row("an orc in water", "map = <>}\nthings = 2,0 monster orc", "cannot swim");
        row("an eel in water", "map = <>}\nthings = 2,0 monster giant eel", "");
        row("an eel on land", "map = <>.\nthings = 2,0 monster giant eel", "is on dry land");
    }

    void aLevelIsWalkedAsThePackWalks() {
        QFETCH(const QString, level);
        QFETCH(const QString, problem);
        const QStringList found =
            problemsOf(*test::changedPack("hack", "[level: cell]\n" + level.toStdString()));
        QVERIFY2(problem.isEmpty() ? found.empty() : !found.filter(problem).empty(),
                 qPrintable(found.join('\n')));
    }

    void depthsWithNoMonsterAreFoundDownToTheGoal() {
        Pack pack = *test::builtInPack("rogue-5.3");
        pack.monsters.arrange({0, 1, 2});
        pack.monsters.row(0).depths = {2, 9};
        pack.monsters.row(1).depths = {4, 5};
        pack.monsters.row(2).depths = {13, 20};
        const auto gap = [&](std::size_t nearest, const char* depths) {
            return QString("warning: monsters, %1, depths: no monster appears at %2")
                .arg(pack.monsters.row(nearest).name.c_str(), depths);
        };
        QCOMPARE(problemsOf(pack),
                 QStringList({gap(0, "depth 1"), gap(0, "depths 10 to 12"), gap(2, "depths 21 to 26")}));
    }

    void whatIsSummonedOrDroppedDoesAppear() {
        const std::string rare = "[monster: emu]\ndepths =\non_death = drop item Amulet of Yendor\n"
                                 "[item: Amulet of Yendor]\nplaced_from = 0\n";
        QCOMPARE(problemsOf(*test::changedPack("rogue-5.3", rare + "[monster: bat]\nattacks = summon emu")),
                 QStringList());
        // Summoning itself does not bring it into the game.
        const QStringList circular =
            problemsOf(*test::changedPack("rogue-5.3", rare + "[monster: emu]\nattacks = summon emu"));
        QCOMPARE(circular.filter("never appears").size(), 1);
        QCOMPARE(circular.filter("cannot be won").size(), 1);
    }

    void aPlannedDungeonHasNoFalseProblems() {
        const std::string changes =
            "[remove item: Amulet of Yendor]\n[remove key: Go up the stairs]\n"
            "[monster: boss]\n[monster: guard]\ndepths = 40..\n[monster: statue]\ndepths = 90..\n"
            "[item: crown]\nclass = amulet\nchance = 1\n"
            "[level: end]\nmap = ....%\nthings = 1,0 random monster deeper 10; 2,0 monster statue; 3,0 "
            "random item amulet\n"
            "[stretch: bottom]\ndepths = 30..30\nlevels = end\n"
            "[rules]\nlast_depth = 30\nvictory = slay a monster\nvictory_monster = boss\n";
        QCOMPARE(problemsOf(*test::changedPack("rogue-5.3", changes)), QStringList());
    }

    void drawnDepthsNeedNoMonstersOfTheirOwn() {
        Pack pack = *test::changedPack(
            "rogue-5.3", "[level: hall]\nmap = .%\n[stretch: halls]\ndepths = 11..25\nlevels = hall");
        pack.monsters.arrange({0});
        pack.monsters.row(0).depths = {1, 9};
        const QStringList gaps = problemsOf(pack);
        QVERIFY2(gaps.size() == 2 && gaps[0].endsWith("at depth 10") && gaps[1].endsWith("at depth 26"),
                 qPrintable(gaps.join('\n')));
    }

    void aBlankPackIsCheckedWithoutHarmAndErrorsComeFirst() {
        const std::vector<Problem> problems = checkPack(Pack{});
        QCOMPARE(problems.front().severity, Severity::Error);
        QCOMPARE(problems.back().severity, Severity::Warning);
    }

    void aStoredMapBeyondTheLimitIsAnError() {
        Pack pack = *test::builtInPack("rogue-5.3");
        pack.levels.add({.name = "cell", .map = std::string(longestMapSide + 1, '.')});
        QCOMPARE(problemsOf(pack).at(0),
                 "error: levels, cell, map: the map is beyond the limit of 512 x 512");
    }

    void aProblemIsSafeToPrint() {
        Pack pack = *test::changedPack("rogue-5.3", "[level: cell]\nmap = .|\nthings = 1,0 monster emu");
        pack.levels.row(0).name = "\x1b[2J";
        pack.monsters.edit({5}).name = "{}\x1b[2J";
        QCOMPARE(
            problemsOf(pack).at(0),
            "error: levels, \uFFFD[2J, things: nothing can stand at 1,0: the {}\uFFFD[2J is inside the " +
                QString::fromStdString(pack.terrain[pack.rules.sideWallTerrain].name));
    }
};

QTEST_APPLESS_MAIN(CheckTest)
#include "check_test.moc"
