#include "tests/input/exploring_test.h"

#include "engine/input/activities/travel.h"
#include "engine/input/orders/interaction.h"
#include "engine/store/session.h"
#include "tests/support/stage.h"

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr const char* quiet = "[rules] wanderer_chance = 0\nhero hit_points = 500\n";
/// `S` sleeps and `H` hunts. Neither hits hard.
constexpr const char* brutes = "[monster: brute] glyph = b\n[monster: brute] attacks = hit 1\n"
                               "[monster: brute] hit_points = 1000\n"
                               "where S monster brute\nwhere H monster brute awake\n";

/// A player on a drawn level.
class Walker : public Player {
public:
    Walker(const std::string& pack, const std::string& setUp) : Walker(buildStage(pack, quiet + setUp)) {}

    /// Gives an order, plays it out, and returns the last notice.
    QString order(const Order& given) {
        messages.clear();
        narrating = false;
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

} // namespace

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
    walker.type("ssss");
    QVERIFY(walker.explore().startsWith("Not with the brute beside you. To attack it, step "));
}

void ExploringTest::oneThatHangsBackDoesNotLockTheKey() {
    Walker walker("rogue-5.3", std::string(brutes) + "[monster: brute] speed = 0\n"
                                                     "map\n      -------\n    %#+.@..H|\n      -------\n");
    QCOMPARE(walker.explore(), "Not with the brute so close.");
    walker.type("5s");
    QCOMPARE(walker.explore(), "You can see a brute. Explore again to go on all the same.");
    QCOMPARE(walker.explore(), "Exploring stops: you have found the stairs.");
}

void ExploringTest::itNamesWhatBlocksTheOnlyWay_data() {
    QTest::addColumn<QString>("pack");
    QTest::addColumn<QString>("setUp");
    QTest::addColumn<QString>("name");
    QTest::newRow("trap") << "hack" << "where o trap pit" << "a pit";
    QTest::newRow("water") << "hack" << "where o on }" << "water";
    QTest::newRow("boulder") << "hack" << "where o item boulder" << "a boulder";
    QTest::newRow("sleeper") << "rogue-5.3" << QString(brutes) + "where o monster brute" << "a brute";
    QTest::newRow("lava") << "crown" << "where o on ≈" << "the lava";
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

void ExploringTest::itWaitsForAPetAndNeverStrikesIt() {
    Walker walker("hack", "map\n    -----\n    |@..+##p####%\n    -----\n[monster: little dog] speed = "
                          "0\nwhere p monster little dog awake\n");
    alter(walker.game, [](GameState& state) { state.level.edit().monsters.at(0).stance = Stance::Tame; });
    QVERIFY(walker.exploreAll().startsWith(
        "The only way left to explore is blocked by the little dog to the east."));
    QVERIFY(std::ranges::count(walker.commands, CommandKind::Search, &Command::kind) > 0);
    const Creature& dog = walker.game.state().level->monsters.at(0);
    QCOMPARE(dog.hp, dog.maxHp);
}

void ExploringTest::itCrossesNoBridgeUnpaid() {
    Walker walker("crown", "depth 10\nroom\n    ........T||..\n    @........]]z.\n"
                           "where T monster troll awake\nkit gold piece x100\n");
    walker.knowMap();
    QCOMPARE(walker.travel('z'), "Travelling stops: there is a toll to pay.");
    QCOMPARE(walker.travel('z'), "The only way that you know is blocked by an unpaid toll.");
    QCOMPARE(interactionHere(walker.view()).action, Action::Pay);
    walker.order({Action::Interact});
    walker.travel('z');
    QVERIFY(walker.isAt('z'));
    QCOMPARE(walker.game.state().level->monsters.at(0).stance, Stance::Peaceful);
}

void ExploringTest::itStrugglesOutOfATrap() {
    Walker walker("rogue-5.3", "map\n    -----\n    |@..+#t###%\n    -----\nwhere t trap bear trap\n");
    QCOMPARE(walker.explore(), "Exploring stops: you have sprung a trap.");
    for (int left = 2; left > 0; --left)
        walker.explore();
    QVERIFY(walker.view().position().x > walker.at('t').x);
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

    Walker newcomer("hack", "room @.\nwhere @ on <\n");
    QCOMPARE(interactionHere(newcomer.view()).action, Action::Search);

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

QTEST_APPLESS_MAIN(ExploringTest)
