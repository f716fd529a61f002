#include "engine/check/level_check.h"
#include "engine/check/pack_check.h"
#include "engine/generate/levels.h"
#include "engine/play/narrator.h"
#include "engine/play/travel/course.h"
#include "engine/world/snapshot.h"
#include "engine/world/ways.h"
#include "tests/support/drawings.h"
#include "tests/support/monkey.h"
#include "tests/support/packs.h"
#include "tests/support/random_pack.h"

#include <QTest>

#include <future>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int deepestStart = 32;

void requirePlayable(const Pack& pack) {
    for (const Problem& problem : checkPack(pack)) {
        if (problem.severity == Severity::Error)
            throw Error(toText(pack, problem));
    }
}

/// One game in four is the real one. The rest start anywhere, with a hero who lives to try things.
Game randomGame(const std::shared_ptr<const Pack>& pack, std::uint64_t seed) {
    Random random = Random::stream(seed, "set-up");
    if (seed % 4 == 0)
        return {pack, NewGame{.seed = seed}};
    return {std::make_shared<Pack>(withSturdyHero(*pack, random)),
            NewGame{.seed = seed, .depth = 1 + random.below(deepestStart)}};
}

/// The first fault in so many turns, or whatever they never tried; empty if all is well.
std::string faultInRandomPlay(const std::shared_ptr<const Pack>& pack, std::ptrdiff_t turns) {
    Coverage coverage;
    try {
        for (std::uint64_t seed = 0; coverage.turns < turns; ++seed)
            Monkey(randomGame(pack, seed), coverage).play(1500);
    } catch (const Error& error) {
        return error.what();
    }
    if (coverage.refusals < 1000 || coverage.resumes < 500 || coverage.resumesInQuestions < 10)
        return "too few refusals or resumes";
    if (coverage.deepest <= 30)
        return "no game went deep";
    for (const ItemKind& item : pack->items) {
        if (item.chance > 0 && !coverage.used.contains(item.id))
            return "never used: " + item.name;
    }
    for (const Monster& monster : pack->monsters) {
        if (!coverage.fought.contains(monster.id))
            return "never hit: " + monster.name;
    }
    return {};
}

/// A dungeon in which every level is a cell with the hero on its stairs, and persists.
Game stairwell() {
    return {changedPack("rogue-5.3",
                        "[rules]\nlevels_persist = yes\n[level: cell]\nmap = %.\nthings = 1,0 random item\n"
                        "[stretch: all]\ndepths = 1..\nlevels = cell\n"),
            NewGame{}};
}

/// Empty if nothing has changed but what arriving does: it may build stairs, and wake or displace monsters.
std::string differenceOnReturn(const Pack& pack, const Level& left, const Level& met) {
    const auto sameBody = [](const Creature& a, const Creature& b) {
        return std::tie(a.id, a.kind, a.hp, a.items) == std::tie(b.id, b.kind, b.hp, b.items);
    };
    const auto sameGround = [&](TerrainId was, TerrainId is) { return was == is || pack.terrain[is].stairs; };
    if (!std::ranges::equal(left.map->terrain.cells(), met.map->terrain.cells(), sameGround))
        return "the map";
    if (!std::ranges::equal(left.monsters, met.monsters, sameBody))
        return "the monsters";
    return left.items == met.items && left.traps == met.traps ? "" : "what lies there";
}

/// The bytes of the parts that a command adds to a save.
std::size_t bytesWrittenBy(Game& game, const Command& command) {
    std::set<Digest> stored;
    forEachPart(game.state(), [&](Digest digest, const PartEncoder&) { stored.insert(digest); });
    game.apply(command);
    std::size_t bytes = 0;
    forEachPart(game.state(), [&](Digest digest, const PartEncoder& encode) {
        bytes += stored.contains(digest) ? 0 : encode().size();
    });
    return bytes;
}

/// The cells that a monster can walk to from one, nearest first.
std::vector<Point> openCellsFrom(const Pack& pack, Map map, Point from) {
    for (TerrainId& cell : map.terrain.cells())
        cell = pack.terrain[cell].walkable ? cell : pack.rules.rockTerrain;
    return cellsJoinedTo(pack, map, from);
}

/// Whether a monster at the far end of a drawing comes to strike a hero who waits.
bool isHuntedDown(const std::shared_ptr<Pack>& pack, LevelPlan plan, std::uint64_t seed) {
    plan.things.clear();
    plan.wanderers = false;
    const Map map = mapOf(*pack, plan);
    plan.start = plan.goalPlaces.front();
    const std::vector<Point> cells = openCellsFrom(*pack, map, *plan.start);
    if (cells.size() < 2)
        return true;
    plan.things.push_back(
        {.at = cells.back(), .monster = pack->monsters.row(pack->monsters.size() - 1).id, .awake = true});
    Game game(pack, {.seed = seed, .level = pack->levels.add(std::move(plan)).id});
    for (std::size_t turn = 0; turn < cells.size() && game.state().status == Status::Playing; ++turn) {
        if (std::ranges::count(game.apply({CommandKind::Rest}).events, EventKind::Hit, &Event::kind) > 0)
            return true;
    }
    return false;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMillionTurnsOfRandomKeys() {
        std::vector<std::future<std::string>> faults;
        faults.reserve(builtInPackNames.size());
        for (const char* name : builtInPackNames)
            faults.push_back(std::async(std::launch::async, faultInRandomPlay, builtInPack(name),
                                        1'000'000 / std::ssize(builtInPackNames)));
        for (std::size_t index = 0; index < faults.size(); ++index) {
            const std::string fault = faults[index].get();
            QVERIFY2(fault.empty(), fmt::format("{}: {}", builtInPackNames.at(index), fault).c_str());
        }
    }

    void anyWordWorksOnAnything() {
        const int packs = randomPacksOr(400);
        Coverage coverage;
        try {
            for (std::uint64_t seed = 0; std::cmp_less(seed, packs); ++seed) {
                Random random = Random::stream(seed, "set-up");
                const Pack& base = *builtInPack(builtInPackNames.at(seed % builtInPackNames.size()));
                const auto pack =
                    std::make_shared<Pack>(withRandomWords(withSturdyHero(base, random), random));
                requirePlayable(*pack);
                Monkey(Game(pack, NewGame{.seed = seed, .depth = 1 + random.below(deepestStart)}), coverage)
                    .play(300);
            }
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        QVERIFY(coverage.turns > 50 * packs);
        QVERIFY(coverage.resumesInQuestions > 0);
    }

    void anyDungeonPlays() {
        Coverage coverage;
        try {
            for (std::uint64_t seed = 0; seed < 600; ++seed) {
                Random random = Random::stream(seed, "set-up");
                Pack base =
                    withSturdyHero(*builtInPack(builtInPackNames.at(seed % builtInPackNames.size())), random);
                if (seed % 3 == 0)
                    base = withRandomWords(std::move(base), random);
                const auto pack = std::make_shared<Pack>(withRandomDungeon(std::move(base), random));
                requirePlayable(*pack);
                const LevelPlanId first = seed % 5 == 0 ? pack->levels.row(0).id : LevelPlanId{};
                Monkey(Game(pack, NewGame{.seed = seed, .level = first}), coverage).play(300);
            }
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        QVERIFY(coverage.goalsMet > 100 && coverage.wins > 30 && coverage.resumesWithKeptLevels > 30);
    }

    void numbersThatMultiplyCannotHangACommand() {
        const auto pack = changedPack(
            "rogue-5.3",
            "[rules]\nprayer_turns = 100\n"
            "[hero 1]\ntraits = invulnerable\n"
            "[monster: blur]\nspeed = 1000\ntraits = heads 100\nhit_points = 100\nattacks = hit 1 x100\n"
            "[level: den]\nmap = ...\nstart = 1,0\nthings = 0,0 monster blur awake; 2,0 monster blur "
            "awake\n");
        Game game(pack, {.level = pack->levels.row(0).id});
        // That would be twenty million blows.
        const Outcome outcome = game.apply({CommandKind::Pray});
        QVERIFY(std::ssize(outcome.events) > work::most / work::event / 2);
        QVERIFY(std::ssize(outcome.events) < work::most / work::event + 100);
        QCOMPARE(brokenInvariant(*pack, game.state()), "");
        QVERIFY(game.apply({CommandKind::Rest}).accepted());
    }

    void aKitOfAHundredMillionDrawsFillsThePack() {
        const Game game(changedPack("rogue-5.3", "[hero 1]\nkit = any potion x100000000"), {});
        QCOMPARE(HeroView(game).sheet().load, game.pack().rules.packLimit);
    }

    void aLineThatIsDroppedSpreadsOutWhereItemsDoNotPile() {
        const auto pack =
            changedPack("rogue-5.3", "[class: weapon]\ncollapses = always\n[hero 1]\nkit = mace +1; mace +2\n"
                                     "[level: hall]\nmap = ...\nstart = 1,0\n");
        Game game(pack, {.level = pack->levels.row(0).id});
        QCOMPARE(HeroView(game).inventory().size(), 1U);
        QVERIFY(
            game.apply({.kind = CommandKind::Drop, .item = game.state().hero.items.front().id}).accepted());
        QCOMPARE(game.state().level->items.size(), 2U);
        QCOMPARE(brokenInvariant(*pack, game.state()), "");
    }

    void anItemHasANameThoughItsPatternComesToNothing() {
        const Game game(
            changedPack("rogue-5.3", "[class: weapon]\nknown_name = {look}\n[hero 1]\nkit = mace\n"), {});
        QCOMPARE(HeroView(game).inventory().front().name, "mace");
    }

    void aHunterFindsTheHeroOnAnyDrawing() {
        Random random = Random::stream(1, "drawings");
        for (const char* name : {"rogue-3.6", "rogue-5.3"}) {
            const Pack base = *changedPack(name, "[monster: hunter]\nlevel = 40\nattacks = hit 1");
            for (std::uint64_t seed = 0; seed < 500; ++seed) {
                const Point size =
                    seed == 0 ? Point{200, 200} : Point{2 + random.below(40), 2 + random.below(20)};
                const LevelPlan plan = randomDrawing(base, size, random);
                QVERIFY2(isHuntedDown(std::make_shared<Pack>(base), plan, seed), plan.map.c_str());
            }
        }
    }

    void theCheckReachesJustWhatTheHeroCanWalkTo() {
        Pack pack = *builtInPack("rogue-5.3");
        // So that no search opens a way.
        for (std::size_t row = 0; row < pack.terrain.size(); ++row)
            pack.terrain.row(row).hides = {};
        Random random = Random::stream(1, "reach");
        for (int drawing = 0; drawing < 300; ++drawing) {
            LevelPlan plan = randomDrawing(pack, {2 + random.below(20), 2 + random.below(12)}, random);
            plan.start = plan.goalPlaces.front();
            const Map map = mapOf(pack, plan);
            const Grid<Access> access = accessOf(pack, plan, symbolsOf(pack, plan));
            Distances walk;
            walk.aimAt(pack, map, *plan.start, {});
            access.bounds().forEach([&](Point cell) {
                QVERIFY2((access[cell] == Access::Reached) == (walk.from(cell) != Distances::unreachable),
                         plan.map.c_str());
            });
        }
    }

    void linesOfSightAreTheSameFromBothEnds() {
        const Pack& pack = *builtInPack("rogue-5.3");
        Random random = Random::stream(1, "lines");
        for (int drawing = 0; drawing < 50; ++drawing) {
            const Map map = mapOf(pack, randomDrawing(pack, {12, 8}, random));
            const std::vector<Point> cells = largestPart(pack, map);
            for (const Point from : cells) {
                for (const Point to : cells)
                    QCOMPARE(lineIsClear(pack, map, from, to), lineIsClear(pack, map, to, from));
            }
        }
    }

    void aScenariosCorridorIsKnownOnlyToItsBends() {
        const auto pack = changedPack("rogue-5.3", "[level: bend]\nrole = scenario\nstart = 0,0\n"
                                                   "map =\n  | #####\n  | |   #\n  | ....#");
        const Game game(pack, {.level = pack->levels.row(0).id});
        QCOMPARE(HeroView(game).cell({4, 0}).terrain, pack->rules.corridorTerrain);
        QVERIFY(!HeroView(game).cell({4, 1}).terrain);
    }

    void anyKeptLevelIsMetAsItWasLeft() {
        const auto pack = changedPack("rogue-5.3", "[rules]\nlevels_persist = yes");
        Random random = Random::stream(1, "journeys");
        int returns = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Pack planned = withRandomDungeon(*pack, random);
            planned.rules = pack->rules;
            GameState state = Game(std::make_shared<Pack>(planned), NewGame{.seed = seed}).state();
            std::map<int, Level> left;
            for (int journey = 0; journey < 20; ++journey) {
                left[state.level->depth] = *state.level;
                Outcome unheard;
                Scene scene(planned, state, unheard, nullptr);
                goToDepth(scene, 1 + random.below(8));
                if (const auto was = left.find(state.level->depth); was != left.end()) {
                    ++returns;
                    QCOMPARE(differenceOnReturn(planned, was->second, *state.level), "");
                    QVERIFY(scene.terrain(state.hero.at).stairs);
                }
            }
        }
        QVERIFY(returns > 500);
    }

    void keptLevelsAddLittleToWhatATurnSaves() {
        Game game = stairwell();
        game.apply({CommandKind::Descend});
        const std::size_t withOne = bytesWrittenBy(game, {CommandKind::Rest});
        while (keptLevelsOf(game.state()).size() < 25)
            game.apply({CommandKind::Descend});
        // The count of visits to each depth is all that grows.
        QVERIFY(bytesWrittenBy(game, {CommandKind::Rest}) < withOne + 25 * 20);
    }

    void theFarthestKeptLevelIsForgotten() {
        Game game = stairwell();
        for (std::size_t left = mostKeptLevels + 5; left > 0; --left)
            game.apply({CommandKind::Descend});
        QCOMPARE(keptLevelsOf(game.state()).size(), mostKeptLevels);
        QCOMPARE(keptLevelsOf(game.state()).front()->depth, 6);
        QCOMPARE(brokenInvariant(game.pack(), game.state()), "");
    }

    void aDamagedKeptLevelIsUnsound() {
        Game game = stairwell();
        game.apply({CommandKind::Descend});
        const auto faultAfter = [&](const std::function<void(Level&)>& damage) {
            GameState state = game.state();
            damage(state.kept.value().edit().levels.at(0).edit());
            return brokenInvariant(game.pack(), state);
        };
        QCOMPARE(faultAfter([](Level& level) { level.depth = 2; }), "the kept levels are out of order");
        QCOMPARE(faultAfter([](Level& level) { level.leftAt = {9, 9}; }),
                 "a kept level has no place to come back to");
        QCOMPARE(faultAfter([](Level& level) { level.items.at(0).at = {9, 9}; }),
                 "an item lies where none can");
    }

    void aScenarioOpensWithItsBriefingAndGoal() {
        const auto pack =
            changedPack("rogue-5.3", "[level: Dash]\nrole = scenario\nmap = ...\ngoal = reach a place\n"
                                     "goal_places = 2,0\nbriefing =\n| Run.\n| Now.\n");
        const LevelPlanId dash = pack->levels.row(0).id;
        const Game game(pack, {.level = dash});
        std::string told;
        for (const Message& message : greeting(game))
            appendListed(told, message.text, "|");
        QCOMPARE(told, "Rodney takes on \"Dash\".|Run.|Now.|Reach the marked place: 2 cells away.");
        const HeroView view(game);
        QVERIFY(view.scenario() == dash && view.levelName() == "Dash" && view.briefing() == "Run.\nNow.");
        QVERIFY(std::ranges::equal(view.goalPlaces(), std::array{Point{2, 0}}));
        const Game ordinary(pack, {});
        QVERIFY(!HeroView(ordinary).scenario());
    }
};

QTEST_APPLESS_MAIN(PlayTest)
#include "play_test.moc"
