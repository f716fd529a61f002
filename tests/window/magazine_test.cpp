// The changes that players of 1984 patched into Rogue's binary, each made in the window, seen and then met.
#include "editor/charts/chart.h"
#include "engine/world/naming.h"
#include "tests/support/odds.h"
#include "tests/support/player.h"
#include "tests/window/table_desk.h"

#include <QSpinBox>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int mostTurns = 400;

/// How far a figure such as "4.1 → 12.3" has moved.
double riseIn(const QString& text) {
    return text.section(' ', -1).toDouble() - text.section(' ', 0, 0).toDouble();
}

int fullestRoomOf(const Level& level) {
    std::map<RegionId, int> monsters;
    int most = 0;
    for (const Creature& monster : level.monsters)
        most = std::max(most, ++monsters[level.map->regionAt.at(monster.at)]);
    return most;
}

} // namespace

class MagazineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(dressApplication()); }

    void noMonsterDoesDamage() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("troll", "attacks");
        QVERIFY(desk.winsAgainst("troll") < 0.5);
        desk.control(Qt::Key_A);
        desk.enter("0d0");
        QCOMPARE(desk.steps(), 1);
        QCOMPARE(desk.cell("troll", "attacks"), "claw 0d0 x2; bite 0d0");
        QCOMPARE(desk.cell("rattlesnake", "attacks"), "bite 0d0 + drain strength save poison");
        QVERIFY(desk.winsAgainst("troll") > 0.99);

        desk.press(Qt::Key_F5);
        desk.type(QString(40, 's'));
        QVERIFY(desk.story().contains("The troll claws you"));
        QCOMPARE(desk.truth().hero.hp, desk.truth().hero.maxHp);
    }

    void anArrowDoesNineDiceOfNine() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.filter("name = arrow");
        desk.clickOn("arrow", "launched");
        desk.clickOn("arrow", "damage");
        desk.enter("9x9");
        QCOMPARE(desk.cell("arrow", "damage"), "9d9");
        VERIFY_SHOWS(desk, "worthNote", "(was ");
        const std::vector<Series>& lines = desk.find<ChartView>("worthChart").plot().series;
        // The hero does better with it than with the kit, and used to do worse.
        VERIFY_SOON(lines.size() == 3 && lines[2].points.at(12) > lines[0].points.at(12) &&
                    lines[0].points.at(12) > lines[1].points.at(12));

        desk.control(Qt::Key_2);
        desk.clickOn("aquator", "name");
        desk.press(Qt::Key_F5);
        const GameState start = desk.truth();
        const auto arrows =
            std::ranges::find(start.hero.items, itemKindNamed(desk.pack(), "arrow"), &Item::kind);
        desk.type("w" + toQt(letterOf(*arrows)));
        for (int turn = 0;
             turn < mostTurns && !desk.story().contains("You hit") && !desk.truth().level->monsters.empty();
             ++turn)
            desk.attack();
        const GameState end = desk.truth();
        QVERIFY(end.level->monsters.empty() || end.level->monsters[0].hp <= start.level->monsters[0].hp - 9);
    }

    void nearlyEveryPotionHeals() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_3);
        desk.chooseTable("potion");
        desk.clickOn("potion/healing", "chance");
        desk.enter("5000");
        VERIFY_SHOWS(desk, "findNote", "(was ");
        const std::vector<Series>& lines = desk.find<ChartView>("findChart").plot().series;
        VERIFY_SOON(lines.size() == 2 && lines[1].points.at(1) > 3 * lines[0].points.at(1));

        const ItemKind& healing = desk.pack().items[itemKindNamed(desk.pack(), "potion/healing")];
        int potions = 0;
        int healers = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            desk.playFrom(1, seed);
            const GameState state = desk.truth();
            for (const Item& item : state.level->items) {
                potions += desk.pack().items[item.kind].itemClass == healing.itemClass ? 1 : 0;
                healers += item.kind == healing.id ? 1 : 0;
            }
            desk.press(Qt::Key_Escape);
        }
        QVERIFY(potions >= 8);
        QVERIFY2(agrees(healers, potions, 5000.0 / 5087),
                 qPrintable(QString("%1 of %2").arg(healers).arg(potions)));
    }

    void dragonFireKillsAtABreath() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("dragon", "attacks");
        desk.enter("0d0");
        desk.form().type("assumedLevel", "20");
        desk.press(Qt::Key_Return);
        const double before = desk.winsAgainst("dragon");
        desk.form().type("attacks.2.effects.0.amount", "900");
        QVERIFY(desk.cell("dragon", "attacks").endsWith("damage 900 as fire"));
        QVERIFY(desk.winsAgainst("dragon") < before - 0.05);

        // The box still has the keyboard.
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.truth().hero.level, 20);
        for (int turn = 0; turn < 10 * mostTurns && desk.playtest().view().status() == Status::Playing;
             ++turn) {
            QCOMPARE(desk.truth().hero.hp, desk.truth().hero.maxHp);
            desk.type("s");
        }
        QVERIFY2(desk.label("playtestCaption").contains("Killed by"), qPrintable(desk.story()));
    }

    void levelsComeTenTimesSooner() {
        const Home home;
        TableDesk desk(home);
        desk.clickOn("kestrel", "attacks");
        desk.enter("0d0");
        desk.control(Qt::Key_5);
        desk.filter("experience levels");
        QCOMPARE(desk.place().column, "experience_levels");
        desk.enter("/= 10");
        QCOMPARE(desk.pack().rules.experienceLevels[3], 8);
        VERIFY_SOON(riseIn(desk.label("survey.level.2")) >= 3);
        QVERIFY(!desk.label("survey.monsters.2").contains("→"));

        desk.control(Qt::Key_2);
        desk.press(Qt::Key_F5);
        QCOMPARE(desk.truth().hero.level, 1);
        for (int turn = 0; turn < mostTurns && !desk.truth().level->monsters.empty(); ++turn)
            desk.attack();
        QVERIFY(desk.truth().hero.level >= 2);
    }

    void everyLevelHasAPartyRoom() {
        const Home home;
        TableDesk desk(home);
        desk.control(Qt::Key_5);
        desk.filter("party");
        desk.enter("100");
        VERIFY_SOON(riseIn(desk.label("survey.monsters.1")) > 5);

        for (const int depth : {1, 2, 7, 15, 26}) {
            desk.playFrom(depth, depth);
            QCOMPARE(desk.truth().level->depth, depth);
            QVERIFY(fullestRoomOf(*desk.truth().level) >= 4);
            desk.press(Qt::Key_Escape);
        }
    }
};

QTEST_MAIN(MagazineTest)
#include "magazine_test.moc"
