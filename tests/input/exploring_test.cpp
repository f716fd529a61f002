#include "engine/input/interaction.h"
#include "engine/input/travel.h"
#include "engine/store/session.h"
#include "engine/world/ways.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"

#include <QTest>

#include <fmt/format.h>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr const char* quiet = "[rules] wanderer_chance = 0\nhero hit_points = 500\n";
/// `S` sleeps and `H` hunts. Neither hits hard.
constexpr const char* brutes = "[monster: brute] glyph = b\n[monster: brute] attacks = hit 1\n"
                               "[monster: brute] hit_points = 1000\n"
                               "where S monster brute\nwhere H monster brute awake\n";

template <typename Change>
void alter(Game& game, const Change& change) {
    GameState state = game.state();
    change(state);
    game = Game(game.sharedPack(), std::move(state));
}

void revealTraps(GameState& state) {
    for (Trap& trap : state.level.edit().traps)
        trap.found = true;
}

/// A player on a drawn level.
class Walker : public Player {
public:
    Walker(const std::string& pack, const std::string& setUp) : Walker(buildStage(pack, quiet + setUp)) {}

    /// Gives an order, plays it out, and returns the last line that was said.
    QString order(const Order& given) {
        messages.clear();
        perform(given);
        finish();
        return QString::fromStdString(messages).trimmed().section('\n', -1);
    }
    QString explore() { return order({Action::Explore}); }
    QString travel(char mark) { return order({.action = Action::Travel, .at = at(mark)}); }
    /// Explores past every stop, and returns why there is nothing more.
    QString exploreAll() {
        QString said = explore();
        for (int left = 50; left > 0 && said.startsWith("Exploring stops"); --left)
            said = explore();
        return said;
    }
    void knowMap() {
        alter(game, [](GameState& state) {
            state.level.edit().memory.edit().terrain = state.level->map->terrain;
            revealTraps(state);
        });
    }

    Point at(char mark) const { return marks_.at(mark); }
    bool isAt(char mark) const { return view().position() == at(mark); }
    bool hasSeen(char mark) const { return controller.bearings().note(at(mark)).charted; }
    bool lies(char mark) const { return game.state().level->itemAt(at(mark)) != nullptr; }

private:
    explicit Walker(const Stage& stage) : Player(stage.begin()), marks_(stage.marks) {}

    std::map<char, Point> marks_;
};

/// A generated level with no monsters, now or later.
Game emptied(const std::string& pack, int seed) {
    Game game(changedPack(pack, "[rules]\nwanderer_chance = 0\n"),
              {.seed = static_cast<std::uint64_t>(seed), .depth = 1 + 2 * seed % 19});
    alter(game, [](GameState& state) {
        Level& level = state.level.edit();
        level.monsters.clear();
        level.shop = {};
        state.hero.hp = state.hero.maxHp = 5000;
    });
    return game;
}

void feed(GameState& state) {
    state.hero.food = 1000;
}

/// The cells that a walk reaches with no secret, trap, boulder, current or harmful ground on the way.
std::vector<Point> withinReach(const Game& game) {
    const Pack& pack = game.pack();
    const Level& level = *game.state().level;
    Map map = *level.map;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& terrain = terrainAt(pack, map, cell);
        if (terrain.hides || terrain.current != Direction::None || !terrain.effects.empty() ||
            level.trapAt(cell) != nullptr || itemWith(pack, level, cell, TraitWord::Bulky) != nullptr)
            map.terrain[cell] = pack.rules.rockTerrain;
    });
    return cellsJoinedTo(pack, map, game.state().hero.at);
}

/// Traps, secret doors and sleeping monsters, all where the hero has not looked.
void hideThings(const Pack& pack, GameState& state, const Level& original, Random& random) {
    Level& level = state.level.edit();
    const auto secret =
        std::ranges::find_if(pack.terrain, [](const Terrain& each) { return static_cast<bool>(each.hides); });
    level.map->terrain.bounds().forEach([&](Point cell) {
        const Terrain& terrain = terrainAt(pack, *level.map, cell);
        if (terrain.id == secret->looksLike && random.below(4) == 0)
            level.map.edit().terrain[cell] = secret->id;
        if (terrain.holdsItems && level.trapAt(cell) == nullptr && random.below(150) == 0)
            level.traps.push_back({pack.traps.row(0).id, cell});
    });
    for (const Creature& monster : original.monsters) {
        if (stepsBetween(monster.at, state.hero.at) > 30 && monster.stance == Stance::Hostile &&
            !monster.pose)
            level.monsters.push_back(monster);
    }
}

/// One command of exploring, or one press of its key.
void exploreAStep(Player& player) {
    if (player.controller.busy(player.view()))
        player.advance();
    else
        player.perform(Action::Explore);
}

void addPacks() {
    QTest::addColumn<QString>("pack");
    for (const char* const name : gamePackNames)
        QTest::newRow(name) << name;
}

} // namespace

class ExploringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFollowsACorridorAndStopsOnceForEachNewThing();
    void itSweepsADarkRoomBeforeItLeaves();
    void itLeavesWhatWasDroppedAndFetchesWhatWasShot();
    void itGivesUpOnWhatItCannotCarry();
    void itPicksNothingUpIfToldNotTo();
    void itTakesNothingFromAShop();
    void aSleeperIsToldOfOnceAndThenPassed();
    void aHunterIsRefusedOnceFromAfarAndAlwaysFromNear();
    void itNamesWhatBlocksTheOnlyWay_data();
    void itNamesWhatBlocksTheOnlyWay();
    void askedAgainItPushesAndWades_data();
    void askedAgainItPushesAndWades();
    void askedAgainItSearchesADeadEnd();
    void itOpensDoors();
    void itRefusesToGamble_data();
    void itRefusesToGamble();
    void aResumedGameDoesNotWalkItsCorridorsAgain();

    void travelGoesRoundAKnownTrap();
    void travelGoesAsNearAsItCan();
    void travelCrossesADarkRoomThatTheMapHasNotKept();
    void travelTakesOneStepWithAnEnemyInView();
    void theStairsKeysTravelOnlyWithTheComforts();
    void interactingSuitsThePlace();
    void restingEndsHealedAndSaysWhyNot();
    void aRunSaysWhatIsInItsWay();

    void exploringEndsWithAllSeenAndNoTrapTrodden_data() { addPacks(); }
    void exploringEndsWithAllSeenAndNoTrapTrodden();
    void exploringAloneFindsTheWayDown_data() { addPacks(); }
    void exploringAloneFindsTheWayDown();
    void whatIsHiddenChangesNoCommand_data() { addPacks(); }
    void whatIsHiddenChangesNoCommand();
    void exploringEndsThoughTheMapFades();
};

void ExploringTest::itFollowsACorridorAndStopsOnceForEachNewThing() {
    Walker walker("rogue-5.3", "map\n"
                               "    -----     ------\n"
                               "    |@..+###  |..m.|\n"
                               "    ----- ####+....+###\n"
                               "              ------  #%\n"
                               "where m item food ration\n");
    QCOMPARE(walker.explore(), "Exploring stops: you see a food ration.");
    QCOMPARE(walker.explore(), "Exploring stops: you have found the stairs.");
    QVERIFY(!walker.lies('m'));
    QVERIFY(walker.explore().startsWith("Nothing is left to explore. The stairs are "));
    const int turn = walker.view().turn();
    QVERIFY(walker.explore().startsWith("Nothing is left to explore."));
    QCOMPARE(walker.view().turn(), turn);
}

void ExploringTest::itSweepsADarkRoomBeforeItLeaves() {
    Walker walker("rogue-5.3", "map\n"
                               "     -----------\n"
                               "    %+@.......a|\n"
                               "     |.........|\n"
                               "     |.........|\n"
                               "     |b.......c|\n"
                               "     -----------\n"
                               "dark a\n");
    QCOMPARE(walker.explore(), "Exploring stops: you have found the stairs.");
    QVERIFY(walker.hasSeen('a') && walker.hasSeen('b') && walker.hasSeen('c'));
}

void ExploringTest::itLeavesWhatWasDroppedAndFetchesWhatWasShot() {
    for (const char* const pack : {"rogue-3.6", "hack"}) {
        Walker walker(pack, "map\n"
                            "    -------\n"
                            "    |@.d..+###\n"
                            "    -------\n"
                            "kit arrow x5; mace\n");
        walker.type("lld{mace}hh");
        walker.order({.action = Action::Throw,
                      .direction = Direction::East,
                      .item = walker.view().inventory().at(0).id});
        walker.exploreAll();
        QCOMPARE(walker.game.state().level->items.size(), 1);
        QVERIFY(walker.lies('d'));
        QVERIFY(walker.view().position().x > walker.at('d').x);
    }
}

void ExploringTest::itGivesUpOnWhatItCannotCarry() {
    Walker walker("rogue-5.3", "room @..m..m..\nwhere m item mace\nkit dagger\n[rules] pack_limit = 2\n");
    QVERIFY(walker.exploreAll().startsWith("Nothing is left"));
    QCOMPARE(walker.game.state().level->items.size(), 1);
}

void ExploringTest::itPicksNothingUpIfToldNotTo() {
    Walker walker("rogue-5.3", "map\n    -----\n    |@m.+##\n    -----\nwhere m item mace\n");
    walker.controller.setGathering(false);
    walker.exploreAll();
    QVERIFY(walker.lies('m') && walker.view().position().x > walker.at('m').x);
}

void ExploringTest::itTakesNothingFromAShop() {
    int shops = 0;
    for (std::uint64_t seed = 1; shops < 5; ++seed) {
        Player player(
            Game(changedPack("hack", "[rules]\nwanderer_chance = 0\n"), {.seed = seed, .depth = 3}));
        const Shop shop = player.game.state().level->shop;
        alter(player.game, [&](GameState& state) {
            std::erase_if(state.level.edit().monsters,
                          [&](const Creature& each) { return each.id != shop.keeper; });
            state.level.edit().traps.clear();
        });
        for (int left = shop ? 40 : 0; left > 0; --left) {
            alter(player.game, feed);
            player.perform(Action::Explore);
            player.finish();
            QVERIFY(player.game.state().bill.empty());
        }
        shops += Senses(player.view()).shop().width() > 0 ? 1 : 0;
    }
}

void ExploringTest::aSleeperIsToldOfOnceAndThenPassed() {
    Walker walker("rogue-5.3", std::string(brutes) + "map\n"
                                                     "    ---------\n"
                                                     "    |@..S...+##%\n"
                                                     "    |.......|\n"
                                                     "    |.......|\n"
                                                     "    ---------\n");
    QCOMPARE(walker.explore(), "You can see a brute. Explore again to go on all the same.");
    QVERIFY(walker.commands.empty());
    do {
        exploreAStep(walker);
        QVERIFY(!adjacent(walker.view().position(), walker.at('S')));
    } while (walker.controller.journeying());
    QVERIFY(walker.messages.ends_with("you have found the stairs.\n"));
}

void ExploringTest::aHunterIsRefusedOnceFromAfarAndAlwaysFromNear() {
    Walker walker("rogue-5.3", std::string(brutes) + "map\n"
                                                     "    -----------------\n"
                                                     "    |@..............+#\n"
                                                     "    |..............H|\n"
                                                     "    -----------------\n");
    QCOMPARE(walker.explore(), "You can see a brute. Explore again to go on all the same.");
    QCOMPARE(walker.explore(), "Exploring stops: the brute draws near.");
    QCOMPARE(walker.explore(), "Not with the brute so close.");
    QCOMPARE(walker.explore(), "Not with the brute so close.");
}

void ExploringTest::itNamesWhatBlocksTheOnlyWay_data() {
    QTest::addColumn<QString>("pack");
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("name");
    QTest::newRow("trap") << "hack" << "where o trap pit" << "a pit";
    QTest::newRow("water") << "hack" << "where o on }" << "water";
    QTest::newRow("boulder") << "hack" << "where o item boulder" << "a boulder";
    QTest::newRow("sleeper") << "rogue-5.3" << QString(brutes) + "where o monster brute" << "a brute";
    QTest::newRow("lava") << "crown" << "[terrain: lava] symbol = L\nwhere o on L" << "the lava";
}

void ExploringTest::itNamesWhatBlocksTheOnlyWay() {
    QFETCH(QString, pack);
    QFETCH(QString, setUp);
    QFETCH(QString, name);
    Walker walker(pack.toStdString(),
                  "map\n    -----\n    |@..+####o####################\n    -----\n" + setUp.toStdString());
    alter(walker.game, revealTraps);
    const QString said = walker.exploreAll();
    QVERIFY2(said.startsWith("The only way left to explore is blocked by " + name + " to the east."),
             qPrintable(said));
    QVERIFY(walker.view().position().x < walker.at('o').x);
}

void ExploringTest::askedAgainItPushesAndWades_data() {
    QTest::addColumn<QString>("pack");
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("offer");
    QTest::newRow("boulder") << "hack" << "where o item boulder" << "Explore again to push it.";
    QTest::newRow("water") << "imoria" << "where o on ~" << "Explore again to wade in.";
}

void ExploringTest::askedAgainItPushesAndWades() {
    QFETCH(QString, pack);
    QFETCH(QString, setUp);
    QFETCH(QString, offer);
    const std::string way = pack == "hack" ? "####o#######" : "####oooooo##";
    Walker walker(pack.toStdString(),
                  "map\n    -----\n    |@..+" + way + "z###\n    -----\n" + setUp.toStdString());
    QVERIFY(walker.exploreAll().endsWith(offer));
    QVERIFY(!walker.hasSeen('z'));
    walker.exploreAll();
    QVERIFY(walker.hasSeen('z'));
}

void ExploringTest::askedAgainItSearchesADeadEnd() {
    Walker walker("rogue-5.3", "map\n    -----\n    |@..+####:#%\n    -----\n");
    QCOMPARE(
        walker.exploreAll(),
        "Nothing is left to explore. A way on may be hidden: explore again to search the dead end here.");
    QCOMPARE(walker.explore(), "Exploring stops: you have found a hidden way.");
    QCOMPARE(walker.explore(), "Exploring stops: you have found the stairs.");

    Walker walledIn("rogue-5.3", "room @....\n");
    walledIn.explore();
    QCOMPARE(walledIn.explore(), "You have found no hidden way yet. Explore again to go on searching.");
    QVERIFY(walledIn.view().turn() < 200);
}

void ExploringTest::itOpensDoors() {
    Walker walker("imoria",
                  "map\n    -------------\n    |@.=..[..]..|\n    -----------:-\n               z\n");
    for (int left = 10; left > 0; --left)
        walker.explore();
    QVERIFY(walker.hasSeen('z'));
}

void ExploringTest::itRefusesToGamble_data() {
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("refusal");
    QTest::newRow("confused") << "hero traits = confused" << "You are too confused to keep to a path.";
    QTest::newRow("blind") << "hero traits = blind" << "You cannot explore while you are blind.";
    QTest::newRow("dark") << "kit dagger\ndark d" << "It is too dark to explore. You need a light.";
}

void ExploringTest::itRefusesToGamble() {
    QFETCH(QString, setUp);
    QFETCH(QString, refusal);
    Walker walker("imoria", "room @.......d\n" + setUp.toStdString());
    QCOMPARE(walker.explore(), refusal);
    QVERIFY(walker.commands.empty());
}

void ExploringTest::aResumedGameDoesNotWalkItsCorridorsAgain() {
    Walker walker("rogue-5.3", "map\n"
                               "    -----            -----\n"
                               "    |@..+############+..%|\n"
                               "    -----            -----\n");
    walker.exploreAll();
    walker.order({Action::TravelDown});
    walker.controller.startAfresh();
    QCOMPARE(walker.explore(), "Nothing is left to explore. The stairs are here.");
}

void ExploringTest::travelGoesRoundAKnownTrap() {
    Walker walker("rogue-5.3", "room\n    @.t.z\n    .....\nwhere t trap bear trap\n");
    QCOMPARE(std::ranges::count(routeTo(walker.view(), walker.at('z')), walker.at('t')), 1);
    walker.knowMap();
    const std::vector<Point> route = routeTo(walker.view(), walker.at('z'));
    QCOMPARE(route.size(), 4);
    QCOMPARE(std::ranges::count(route, walker.at('t')), 0);
    QCOMPARE(walker.travel('z'), "");
    QVERIFY(walker.isAt('z'));
    QCOMPARE(walker.commands.size(), route.size());
    QCOMPARE(walker.travel('t'), "You stop short of a bear trap.");
}

void ExploringTest::travelGoesAsNearAsItCan() {
    Walker walker("hack", "map\n    ------\n    |@..n|   u\n    ------\n");
    QCOMPARE(walker.travel('u'), "This is as near as you can get.");
    QVERIFY(walker.isAt('n'));
    QCOMPARE(walker.travel('u'), "You know of no way nearer.");

    Walker barred("hack", "map\n    -----\n    |@..+#nt#z\n    -----\nwhere t trap pit\n");
    barred.knowMap();
    QCOMPARE(barred.travel('z'), "The only way that you know is blocked by a pit.");
    QVERIFY(barred.isAt('n'));
}

void ExploringTest::travelCrossesADarkRoomThatTheMapHasNotKept() {
    Walker walker("rogue-5.3", "map\n"
                               "       ---------\n"
                               "    @##+.......|\n"
                               "       |...d...|\n"
                               "       |.......+##z\n"
                               "       ---------\n"
                               "dark d\n");
    walker.travel('d');
    walker.exploreAll();
    walker.travel('@');
    walker.controller.startAfresh();
    QVERIFY(!walker.view().cell(walker.at('d')).terrain);
    walker.travel('z');
    QVERIFY(walker.isAt('z'));
}

void ExploringTest::travelTakesOneStepWithAnEnemyInView() {
    Walker walker("rogue-5.3", std::string(brutes) + "room z.....@...........H\n");
    QCOMPARE(walker.travel('z'), "With an enemy in view, you go one step at a time.");
    QCOMPARE(walker.travel('z'), "");
    QCOMPARE(walker.commands.size(), 2);

    Walker stalker("rogue-5.3", std::string(brutes) + "room @n....S\n");
    stalker.travel('S');
    QVERIFY(stalker.isAt('n'));
}

void ExploringTest::theStairsKeysTravelOnlyWithTheComforts() {
    const auto session =
        Session::begin(buildStage("hack", std::string(quiet) + "room <..@....>\n").begin(), "");
    const auto press = [&](char32_t key) {
        for (session->press({key}); session->busy();)
            session->advance();
        return QString::fromStdString(session->messages().back().text);
    };
    QCOMPARE(press(U'>'), "There are no stairs here.");
    session->setKeymap({});
    QCOMPARE(press(U'<'), "You reach the stairs up.");
    QCOMPARE(press(U'>'), "You reach the stairs down.");
    QCOMPARE(session->view().depth(), 1);
    press(U'>');
    QCOMPARE(session->view().depth(), 2);

    QCOMPARE(Walker("hack", "room @..\n").order({Action::TravelDown}), "You have not found a way down.");
}

void ExploringTest::interactingSuitsThePlace() {
    Walker walker("hack", "room @m>\nwhere m item mace\n");
    const auto label = [&] { return QString::fromStdString(interactionHere(walker.view()).label); };
    QCOMPARE(label(), "Search");
    walker.type("ml");
    QCOMPARE(label(), "Pick up");
    walker.order({Action::Interact});
    QVERIFY(!walker.lies('m'));
    walker.type("l");
    QCOMPARE(label(), "Go down the stairs");
    walker.order({Action::Interact});
    QCOMPARE(walker.view().depth(), 2);

    Walker sheltered("rogue-5.3", "room @.\nkit scare monster\n");
    sheltered.type("d{scare monster}");
    sheltered.order({Action::Interact});
    QVERIFY(sheltered.lies('@'));
}

void ExploringTest::restingEndsHealedAndSaysWhyNot() {
    const auto wound = [](GameState& state) { state.hero.hp -= 2; };
    Walker walker("rogue-5.3", "room @...\n");
    QCOMPARE(walker.order({Action::RestUntilHealed}), "You have no need of rest.");
    alter(walker.game, wound);
    QCOMPARE(walker.order({Action::RestUntilHealed}), "You are rested.");
    QCOMPARE(walker.view().hp(), 500);

    Walker watched("rogue-5.3", std::string(brutes) + "room @..H\n");
    alter(watched.game, wound);
    QCOMPARE(watched.order({Action::RestUntilHealed}), "Not with the brute so close.");
}

void ExploringTest::aRunSaysWhatIsInItsWay() {
    Walker walker("rogue-5.3", "room @....t.\nwhere t trap bear trap\n");
    walker.knowMap();
    QCOMPARE(walker.order({.action = Action::Run, .direction = Direction::East}),
             "You stop: a bear trap is in the way.");
}

void ExploringTest::exploringEndsWithAllSeenAndNoTrapTrodden() {
    QFETCH(QString, pack);
    for (int seed = 1; seed <= 12; ++seed) {
        Player player(emptied(pack.toStdString(), seed));
        alter(player.game, revealTraps);
        const std::string which = fmt::format("seed {}", seed);
        bool done = false;
        for (int presses = 0; !done; ++presses) {
            QVERIFY2(presses < 400, (which + ": " + player.messages).c_str());
            alter(player.game, feed);
            player.messages.clear();
            do {
                const Point before = player.view().position();
                exploreAStep(player);
                const Point now = player.view().position();
                const bool adrift = Senses(player.view()).ground().current != Direction::None;
                QVERIFY2(now == before || adrift || player.game.state().level->trapAt(now) == nullptr,
                         which.c_str());
            } while (player.controller.busy(player.view()));
            const QString said = QString::fromStdString(player.messages);
            done = said.contains("left to explore") && !said.contains("Explore again");
        }
        for (const Point cell : withinReach(player.game))
            QVERIFY2(player.controller.bearings().note(cell).charted,
                     fmt::format("{}: {},{}: {}", which, cell.x, cell.y, player.messages).c_str());
    }
}

void ExploringTest::exploringAloneFindsTheWayDown() {
    QFETCH(QString, pack);
    for (int seed = 21; seed <= 32; ++seed) {
        Player player(emptied(pack.toStdString(), seed));
        alter(player.game, [](GameState& state) {
            state.level.edit().traps.clear();
            state.level.edit().items.clear();
        });
        const int depth = player.view().depth();
        for (int presses = 0; player.view().depth() == depth && player.prompt().kind == PromptKind::None;
             ++presses) {
            QVERIFY2(presses < 200, fmt::format("seed {}: {}", seed, player.messages).c_str());
            alter(player.game, feed);
            player.messages.clear();
            for (const Action action : {Action::Explore, Action::TravelDown}) {
                player.perform(action);
                player.finish();
            }
        }
    }
}

void ExploringTest::whatIsHiddenChangesNoCommand() {
    QFETCH(QString, pack);
    std::size_t compared = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        Player player(emptied(pack.toStdString(), seed));
        Player twin = player;
        const Game peopled(player.game.sharedPack(),
                           {.seed = player.game.state().seed, .depth = player.view().depth()});
        Random random = Random::stream(player.game.state().seed, "twin");
        alter(twin.game,
              [&](GameState& state) { hideThings(peopled.pack(), state, *peopled.state().level, random); });
        const auto looksAlike = [&] {
            return player.view().mapRows() == twin.view().mapRows() && player.view().hp() == twin.view().hp();
        };
        for (int left = 200; left > 0 && looksAlike() && player.messages == twin.messages; --left) {
            exploreAStep(player);
            exploreAStep(twin);
            QVERIFY(player.commands == twin.commands);
        }
        compared += player.commands.size();
    }
    QVERIFY2(compared > 200, qPrintable(QString::number(compared)));
}

void ExploringTest::exploringEndsThoughTheMapFades() {
    Player player(emptied("crown", 3));
    player.game =
        Game(changedPack("crown", "[rules]\nwanderer_chance = 0\nfade_turns = 80\n"), player.game.state());
    for (int presses = 0; player.messages.find("what has faded") == std::string::npos; ++presses) {
        QVERIFY(presses < 100);
        player.perform(Action::Explore);
        player.finish();
    }
    const int turn = player.view().turn();
    player.perform(Action::Explore);
    QVERIFY(player.view().turn() > turn);
}

QTEST_APPLESS_MAIN(ExploringTest)
#include "exploring_test.moc"
