// Each share is held to the source's figure within four standard errors: see tests/support/odds.h.
#include "tests/support/odds.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"

#include <QTest>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::array versions{"rogue-3.6", "rogue-5.2", "rogue-5.3"};
constexpr int rolls = 20'000; ///< Gives a tolerance of at most 1.4 points, against the 5 of one pip on a d20.

void expectShare(int successes, int trials, double share, const std::string& what) {
    QVERIFY2(agrees(successes, trials, share),
             fmt::format("{}: {} of {} is not within {:.4f} of {:.4f}", what, successes, trials,
                         toleranceFor(share, trials), share)
                 .c_str());
}

double onAD20(int winningFaces) {
    return std::clamp(winningFaces, 0, 20) / 20.0;
}

/// How many of `rolls` copies of a game, each with its own luck, have an event after one command.
int countOf(const Game& start, const Command& command, EventKind kind, bool byHero) {
    int count = 0;
    for (int roll = 0; roll < rolls; ++roll) {
        Game game = start;
        game.reseed(static_cast<std::uint64_t>(roll));
        const auto matches = [&](const Event& event) {
            return event.kind == kind && event.actor.hero == byHero;
        };
        count += std::ranges::any_of(game.apply(command).events, matches) ? 1 : 0;
    }
    return count;
}

/// Calls `visit(level)` for the first level of so many games.
template <typename Visit>
void forEachLevel(const std::shared_ptr<const Pack>& pack, int depth, int levels, const Visit& visit) {
    for (int seed = 0; seed < levels; ++seed)
        visit(*Game(pack, NewGame{.seed = static_cast<std::uint64_t>(seed), .depth = depth}).state().level);
}

/// Takes the stairs from wherever the hero is.
void takeStairs(Game& game, CommandKind way) {
    GameState state = game.state();
    state.level.edit().map.edit().terrain[state.hero.at] = game.pack().rules.stairsTerrain;
    game = Game(game.sharedPack(), std::move(state));
    if (const Outcome outcome = game.apply({way}); !outcome.accepted())
        throw Error(outcome.refusal);
}

/// Its treasure rooms would mix in the next depth's monsters, and more items.
std::shared_ptr<const Pack> withoutTreasure(const std::string& version) {
    return changedPack(version, "[rules]\ntreasure_room_chance = 0");
}

/// Some 60,000 random items of a version, as found on the floor.
const std::vector<Item>& sampleOf(const std::string& version) {
    static std::map<std::string, std::vector<Item>> samples;
    std::vector<Item>& sample = samples[version];
    if (sample.empty()) {
        const auto pack = changedPack(version, "[rules]\nitem_tries = 60\nitem_chance = 1\ngold_chance = 0");
        forEachLevel(pack, 1, 1000, [&](const Level& level) {
            sample.insert(sample.end(), level.items.begin(), level.items.end());
        });
    }
    return sample;
}

std::vector<Item> sampleOf(const std::string& version, std::string_view itemClass) {
    std::vector<Item> items = sampleOf(version);
    const Pack& pack = *builtInPack(version);
    std::erase_if(items, [&](const Item& item) { return pack.classOf(item.kind).name != itemClass; });
    return items;
}

template <typename Test>
void expectShareOf(const std::vector<Item>& items, const Test& test, double share, const std::string& what) {
    expectShare(static_cast<int>(std::ranges::count_if(items, test)), static_cast<int>(items.size()), share,
                what);
}

/// The source's draw: position depth - 5 + r(10), with either end folded onto the five nearest positions.
std::array<double, 26> sharesByPosition(int depth) {
    std::array<double, 26> shares{};
    for (int position = depth - 5; position < depth + 5; ++position) {
        const bool folded = position < 1 || position > 26;
        const int first = position < 1 ? 1 : std::min(position, folded ? 22 : 26);
        const int spread = folded ? 5 : 1;
        for (int at = first; at < first + spread; ++at)
            shares.at(static_cast<std::size_t>(at - 1)) += 0.1 / spread;
    }
    return shares;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHeroHitsByLevelArmourAndBonuses() {
        struct Case {
            int level, armor, plus, strength, strengthBonus;
        };
        for (const char* version : versions) {
            for (const Case& c : {Case{1, 7, 1, 16, 0},
                                  {1, 3, 0, 17, 1},
                                  {8, -2, 2, 3, -4},
                                  {1, -2, 0, 16, 0},
                                  {12, 9, 0, 16, 0}}) {
                const std::string setUp =
                    fmt::format("room @S\nwhere S monster snake\n[monster: snake] armor = {}\n"
                                "hero level = {}\nhero stats = strength {}\nkit mace {:+} equipped",
                                c.armor, c.level, c.strength, c.plus);
                const int hits = countOf(buildStage(version, setUp).begin(),
                                         {CommandKind::Step, Direction::East}, EventKind::Hit, true);
                expectShare(hits, rolls, onAD20(c.level + c.armor + c.plus + c.strengthBonus),
                            version + ('\n' + setUp));
            }
        }
    }

    void monstersHitAtFourMoreUntilTheHeroHasSlept() {
        for (const char* version : versions) {
            for (const bool slept : {false, true}) {
                Player player(
                    buildStage(version,
                               "room @........S\nwhere S monster snake awake\nhero hit_points = 99\n"
                               "[item: poison] use = inflict asleep 1\nkit ring mail +1 equipped; poison")
                        .begin());
                player.type(slept ? "q{poison}ssssss" : "ssssssss");
                const int quirk = !slept && version != versions.front() ? 4 : 0;
                expectShare(countOf(player.game, {CommandKind::Rest}, EventKind::Hit, false), rolls,
                            onAD20(1 + 6 + quirk), fmt::format("{}, slept: {}", version, slept));
            }
        }
    }

    void savesImproveWithLevelAndProtection() {
        struct Case {
            std::string_view save;
            int level, protection, faces, facesIn36;
        };
        for (const char* version : versions) {
            for (const Case& c : {Case{"poison", 1, 0, 7, 7},
                                  {"magic", 1, 0, 4, 4},
                                  {"magic", 9, 0, 8, 8},
                                  {"poison", 10, 2, 12, 12},
                                  {"magic", 10, 2, 11, 9}}) {
                const std::string setUp = fmt::format(
                    "room @^\nwhere ^ trap bear trap\n[trap: bear trap] effects = damage 50 save {}\n"
                    "hero level = {}\nkit protection {:+} equipped",
                    c.save, c.level, c.protection);
                const Game start = buildStage(version, setUp).begin();
                const Command step{CommandKind::Step, Direction::East};
                const int deaths = countOf(start, step, EventKind::Died, true) +
                                   countOf(start, step, EventKind::Died, false);
                expectShare(rolls - deaths, rolls,
                            onAD20(version == versions.front() ? c.facesIn36 : c.faces),
                            version + ('\n' + setUp));
            }
        }
    }

    void itemClassesComeAtTheirFrequencies() {
        constexpr std::array classes{"potion", "scroll", "food", "weapon", "armor", "ring", "wand"};
        constexpr std::array<std::array<int, 7>, 3> percentages{
            {{27, 27, 18, 9, 9, 5, 5}, {27, 30, 17, 8, 8, 5, 5}, {26, 36, 16, 7, 7, 4, 4}}};
        for (std::size_t v = 0; v < versions.size(); ++v) {
            for (std::size_t c = 0; c < classes.size(); ++c) {
                expectShare(static_cast<int>(sampleOf(versions.at(v), classes.at(c)).size()),
                            static_cast<int>(sampleOf(versions.at(v)).size()),
                            percentages.at(v).at(c) / 100.0,
                            fmt::format("{} {}", versions.at(v), classes.at(c)));
            }
        }
    }

    void itemKindsComeAtTheirFrequencies() {
        struct Kind {
            const char* name;
            std::array<double, 3> percent;
        };
        constexpr auto kinds = std::to_array<Kind>({
            {"potion/healing", {15, 15, 13}},
            {"potion/restore strength", {14, 14, 13}},
            {"potion/raise level", {2, 2, 2}},
            {"potion/blindness", {4, 4, 5}},
            {"scroll/teleportation", {7, 7, 5}},
            {"scroll/aggravate monsters", {1, 4, 3}},
            {"scroll/enchant weapon", {10, 10, 8}},
            {"food/slime-mold", {11, 10, 10}},
            {"weapon/mace", {100.0 / 12, 10, 11}},
            {"armor/leather armor", {20, 20, 20}},
            {"armor/plate mail", {5, 5, 5}},
            {"ring/teleportation", {9, 5, 5}},
            {"ring/adornment", {1, 1, 1}},
            {"wand/polymorph", {15, 15, 15}},
            {"wand/fire", {3, 3, 3}},
        });
        for (std::size_t v = 0; v < versions.size(); ++v) {
            const Pack& pack = *builtInPack(versions.at(v));
            for (const Kind& kind : kinds) {
                const ItemKindId id = itemKindNamed(pack, kind.name);
                expectShareOf(
                    sampleOf(versions.at(v), pack.classOf(id).name),
                    [&](const Item& item) { return item.kind == id; }, kind.percent.at(v) / 100,
                    fmt::format("{} {}", versions.at(v), kind.name));
            }
        }
    }

    void cursesAndPlusesComeAtTheirFrequencies() {
        const auto bad = [](const Item& item) { return item.cursed && item.plus >= -3 && item.plus <= -1; };
        const auto good = [](const Item& item) { return !item.cursed && item.plus >= 1 && item.plus <= 3; };
        for (const std::string version : versions) {
            expectShareOf(sampleOf(version, "weapon"), bad, 0.10, version + " cursed weapons");
            expectShareOf(sampleOf(version, "weapon"), good, 0.05, version + " fine weapons");
            expectShareOf(sampleOf(version, "armor"), bad, 0.20, version + " cursed armour");
            expectShareOf(sampleOf(version, "armor"), good, 0.08, version + " fine armour");
            // Four kinds, 34 rings in 100, have a bonus, and a third of those are cursed.
            expectShareOf(sampleOf(version, "ring"), bad, 0.34 / 3, version + " cursed rings");
            expectShareOf(sampleOf(version, "ring"), good, 0.34 * 2 / 3, version + " fine rings");
        }
    }

    void theMagazineCursesWhatIsHarmful() {
        const Pack& pack = *builtInPack("rogue-magazine");
        std::set<std::string> cursed;
        for (const char* itemClass : {"potion", "scroll", "wand"}) {
            for (const Item& item : sampleOf("rogue-magazine", itemClass)) {
                if (item.cursed)
                    cursed.insert(pack.items[item.kind].name);
            }
        }
        QVERIFY((cursed == std::set<std::string>{"confusion", "blindness", "hallucination", "poison",
                                                 "aggravate monsters", "sleep", "create monster",
                                                 "teleport to", "haste monster", "invisibility"}));
    }

    void monstersComeByTheirPlaceInTheOrder() {
        constexpr std::array<std::u32string_view, 3> orders{
            U"KJBSHEAOZGLCRQNYTWFIXUMVDP", U"KJBSHEAOZGLCRQNYTWFIXUMVPD", U"KEBSHIROZLCQANYFTWPXUMVGJD"};
        for (std::size_t v = 0; v < versions.size(); ++v) {
            const auto pack = withoutTreasure(versions.at(v));
            for (const int depth : {1, 3, 6, 13, 22, 24, 28, 40}) {
                std::u32string glyphs;
                forEachLevel(pack, depth, 1500, [&](const Level& level) {
                    for (const Creature& monster : level.monsters)
                        glyphs += pack->monsters[monster.kind].glyph;
                });
                const std::array shares = sharesByPosition(depth);
                for (std::size_t position = 0; position < shares.size(); ++position) {
                    const char32_t glyph = orders.at(v).at(position);
                    expectShare(static_cast<int>(std::ranges::count(glyphs, glyph)),
                                static_cast<int>(glyphs.size()), shares.at(position),
                                fmt::format("{} depth {} {}", versions.at(v), depth, toUtf8(glyph)));
                }
            }
        }
    }

    void theMagazinesMonstersComeEvenlyAtTheirPrintedDepths() {
        const auto pack = withoutTreasure("rogue-magazine");
        for (const auto& [depth, expected] :
             {std::pair{1, "BEHKS"}, {8, "ABCHIKLOQRSZ"}, {26, "DGJKNSV"}, {27, "DGJV"}}) {
            std::multiset<char> glyphs;
            forEachLevel(pack, depth, 1000, [&](const Level& level) {
                for (const Creature& monster : level.monsters)
                    glyphs.insert(static_cast<char>(pack->monsters[monster.kind].glyph));
            });
            std::string kinds;
            std::ranges::unique_copy(glyphs, std::back_inserter(kinds));
            QCOMPARE(kinds, expected);
            for (const char kind : kinds)
                expectShare(static_cast<int>(glyphs.count(kind)), static_cast<int>(glyphs.size()),
                            1.0 / static_cast<double>(kinds.size()), fmt::format("depth {} {}", depth, kind));
        }
    }

    void levelsHoldGoldGuardsItemsAndTraps() {
        constexpr int levels = 12'000;
        constexpr int depth = 4;
        for (const std::string version : versions) {
            const auto pack = withoutTreasure(version);
            int rooms = 0;
            int piles = 0;
            int items = 0;
            int monsters = 0;
            int trapped = 0;
            forEachLevel(pack, depth, levels, [&](const Level& level) {
                rooms += static_cast<int>(std::ranges::count_if(level.map->regions, [](const Region& region) {
                    return region.kind != RegionKind::Passage;
                }));
                piles += static_cast<int>(std::ranges::count(level.items, pack->rules.goldItem, &Item::kind));
                items += static_cast<int>(level.items.size());
                monsters += static_cast<int>(level.monsters.size());
                trapped += level.traps.empty() ? 0 : 1;
            });
            expectShare(piles, rooms, 0.5, version + " rooms with gold");
            expectShare(monsters, rooms, (0.80 + 0.25) / 2, version + " rooms with a monster");
            expectShare(items - piles, 9 * levels, version == versions.back() ? 0.36 : 0.35,
                        version + " tries at an item");
            expectShare(trapped, levels, depth / 10.0, version + " levels with traps");
        }
    }

    void oneDeepCorridorCellIn40IsHiddenIn53() {
        for (const char* version : versions) {
            const auto pack = builtInPack(version);
            int cells = 0;
            int hidden = 0;
            forEachLevel(pack, 11, 200, [&](const Level& level) {
                for (const TerrainId id : level.map->terrain.cells()) {
                    const Terrain& terrain = pack->terrain[id];
                    cells += terrain.space == Space::Passage ? 1 : 0;
                    hidden += terrain.space == Space::Passage && terrain.hides ? 1 : 0;
                }
            });
            expectShare(hidden, cells, version == versions.back() ? 1.0 / 40 : 0, version);
        }
    }

    void oneHeroInAHundredStartsAboveStrength18In36() {
        constexpr int games = 6000;
        for (const char* version : versions) {
            int strong = 0;
            for (std::uint64_t seed = 0; seed < games; ++seed)
                strong +=
                    Game(builtInPack(version), NewGame{.seed = seed}).state().hero.stats.at(0).value > 18 ? 1
                                                                                                          : 0;
            expectShare(strong, games, version == versions.front() ? 0.01 : 0, version);
        }
    }

    void aGameOf52HasOneScrollOfGenocide() {
        for (const std::string version : {"rogue-3.6", "rogue-5.2"}) {
            const auto pack =
                changedPack(version, "[rules]\nitem_tries = 200\n[item: scroll/genocide]\nchance = 500");
            forEachLevel(pack, 1, 5, [&](const Level& level) {
                QCOMPARE(std::ranges::count(level.items, itemKindNamed(*pack, "scroll/genocide"),
                                            &Item::kind) == 1,
                         version == "rogue-5.2");
            });
        }
    }

    void theFourthLevelWithoutFoodHasSome() {
        const auto pack = changedPack("rogue-3.6", "[class: food]\nchance = 0\n[rules]\nitem_chance = 1");
        Game game(pack, NewGame{});
        for (int depth = 1; depth < 10; ++depth, takeStairs(game, CommandKind::Descend)) {
            const auto isFood = [&](const Item& item) { return pack->classOf(item.kind).use == Use::Eat; };
            QCOMPARE(std::ranges::count_if(game.state().level->items, isFood), depth % 4 == 0 ? 1 : 0);
        }
    }

    void theWayBackUpIsBareAndIn53NothingIsCarried() {
        for (const char* version : versions) {
            Game game(changedPack(version, "[hero 1]\ntraits = ascends"), NewGame{.depth = 25});
            std::size_t carried = 0;
            while (game.state().level->depth > 1) {
                takeStairs(game, CommandKind::Ascend);
                QVERIFY(game.state().level->items.empty());
                for (const Creature& monster : game.state().level->monsters)
                    carried += monster.items.size();
            }
            QCOMPARE(carried == 0, version == versions.back());
        }
    }

    /// These differ by a point or less, which no sample of a fair size could show, so the roll itself is
    /// read.
    void theFinestDifferencesBetweenVersionsAreRolled() {
        struct Case {
            const char* setUp;
            std::string_view purpose, in36, later;
        };
        constexpr auto cases = std::to_array<Case>({
            {"hero traits = confused", "confused aim", "19%", "20%"},
            {"hero food = 0", "effect", "21%", "20%"},
            {"where x monster snake\n[monster: snake] speed = 0", "wake", "66%", "2/3"},
            {"where x trap bear trap\nkit dart; searching equipped", "search", "51%", "1/2"},
        });
        for (const char* version : versions) {
            for (const Case& c : cases) {
                const Stage stage = buildStage(version, fmt::format("room ..@x\nkit dart\n{}", c.setUp));
                std::set<std::string> formulas;
                for (std::uint64_t seed = 0; seed < 20; ++seed) {
                    Game game = stage.begin(seed);
                    Trace trace;
                    game.apply({CommandKind::Throw, Direction::West, game.state().hero.items.front().id},
                               &trace);
                    for (const TracedRoll& roll : trace) {
                        if (roll.purpose == c.purpose)
                            formulas.insert(roll.formula);
                    }
                }
                QVERIFY2(formulas == std::set{std::string(version == versions.front() ? c.in36 : c.later)},
                         c.setUp);
            }
        }
    }

    void theWaitForAWandererIsJitteredIn5x() {
        constexpr std::array<std::pair<int, int>, 3> ranges{{{70, 70}, {63, 76}, {67, 73}}};
        for (std::size_t v = 0; v < versions.size(); ++v) {
            std::set<int> waits;
            // A new game has already counted its first turn off.
            for (std::uint64_t seed = 0; seed < 300; ++seed)
                waits.insert(Game(builtInPack(versions.at(v)), NewGame{.seed = seed}).state().wandererWait +
                             1);
            QCOMPARE(std::pair(*waits.begin(), *waits.rbegin()), ranges.at(v));
        }
    }

    void wanderersComeAboutEvery94Turns() {
        constexpr int games = 1500;
        for (const char* version : versions) {
            const Stage stage = buildStage(version, "map\n    --- ----\n    |@| |..|\n    --- ----");
            int turns = 0;
            for (int seed = 0; seed < games; ++seed) {
                Game game = stage.begin(static_cast<std::uint64_t>(seed));
                while (game.state().level->monsters.empty() && game.state().turn < 1000)
                    game.apply({CommandKind::Rest});
                turns += game.state().turn;
            }
            // One wait varies by 22 turns, so four standard errors are 2.3; the source's figure is rounded.
            QVERIFY2(std::abs(turns / double{games} - 94) < 3,
                     fmt::format("{}: {}", version, turns / games).c_str());
        }
    }
};

QTEST_APPLESS_MAIN(OddsTest)
#include "odds_test.moc"
