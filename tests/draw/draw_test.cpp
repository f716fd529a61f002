#include "engine/check/level_check.h"
#include "engine/check/pack_check.h"
#include "engine/draw/capture.h"
#include "engine/draw/clips.h"
#include "engine/draw/planning.h"
#include "engine/draw/strokes.h"
#include "engine/play/game.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;

namespace {

using Rows = QStringList;

const Pack& rogue() {
    return *test::builtInPack("rogue-5.3");
}

Drawing typed(const Rows& rows) {
    return drawingTyped(rogue(), rows.join('\n').toStdString()).value_or(Drawing{});
}

Rows rowsOf(const Drawing& drawing) {
    return QString::fromStdString(pictureOf(rogue(), drawing)).split('\n');
}

Ink ink(char32_t glyph) {
    return inkTyped(rogue(), glyph).value_or(Ink{});
}

LevelPlan stored(const Drawing& drawing, LevelPlan plan = {.name = "den"}) {
    store(rogue(), drawing, plan);
    return plan;
}

/// Those of the level alone.
Rows problemsOf(const LevelPlan& plan, Pack pack = rogue()) {
    addLevel(pack, plan);
    Rows lines;
    for (const Problem& problem : checkPack(pack)) {
        if (problem.table == TableId::Levels)
            lines << QString::fromStdString(fmt::format("{}: {}", nameOf(problem.severity), problem.text));
    }
    return lines;
}

QString outline(const Pack& pack) {
    std::string text;
    for (const Tier& tier : outlineOf(pack)) {
        appendListed(text, toText(pack, tier.depths) + ' ' +
                               (tier.stretch ? pack.plan[tier.stretch].name : "-") +
                               (tier.items.empty() ? "" : "+"));
    }
    return QString::fromStdString(text);
}

LevelPlan generated(int seed) {
    return generatedPlan(rogue(), static_cast<std::uint64_t>(seed), 1 + seed % 26);
}

} // namespace

class DrawTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineCanBeWalkedWhicheverWayItRuns() {
        Rect::around({}, 7).forEach([](Point to) {
            const std::vector<Point> line = lineBetween({}, to);
            QVERIFY(line.front() == Point{} && line.back() == to);
            QCOMPARE(std::ssize(line), std::abs(to.x) + std::abs(to.y) + 1);
            QVERIFY(std::ranges::adjacent_find(line, [](Point a, Point b) { return distance2(a, b) != 1; }) ==
                    line.end());
        });
    }

    void aFillStopsAtOtherTerrainAndAtCorners() {
        Drawing drawing = typed({"..|..", "..|..", "--.--"});
        paint(rogue(), drawing, patchAround(drawing, {0, 0}), ink(U'#'));
        QCOMPARE(rowsOf(drawing), Rows({"##|..", "##|..", "--.--"}));
    }

    void aStrokeOfThingsPassesWallsAndTheStartBy() {
        Drawing drawing = typed({"@B.|.^"});
        paint(rogue(), drawing, lineBetween({0, 0}, {9, 0}), ink(U'T'));
        QCOMPARE(rowsOf(drawing), Rows{"@TT|TT"});
        QCOMPARE(drawing.things.size(), 5U); // The trap is still there, and the bat is not.
    }

    void anItemReplacesAnItemButIsGivenToAMonster() {
        Drawing drawing = typed({"!T"});
        for (const char32_t glyph : {U'?', U'='})
            paint(rogue(), drawing, lineBetween({0, 0}, {1, 0}), ink(glyph));
        QCOMPARE(toText(rogue(), drawing.things),
                 "1,0 monster troll; 1,0 random item scroll; 0,0 random item ring; 1,0 random item ring");
    }

    void aRoomJoinsOneThatItOverlaps() {
        Drawing drawing = blankDrawing(rogue(), {9, 6});
        drawRoom(rogue(), drawing, {0, 0, 5, 3});
        drawRoom(rogue(), drawing, {3, 1, 8, 5});
        QCOMPARE(rowsOf(drawing),
                 Rows({"------   ", "|....----", "|.......|", "---|....|", "   |....|", "   ------"}));
    }

    void aRoomInsideAnotherKeepsItsWalls() {
        Drawing drawing = typed({".....", ".....", "..%..", ".....", "....."});
        drawRoom(rogue(), drawing, {1, 1, 3, 3});
        QCOMPARE(rowsOf(drawing), Rows({".....", ".---.", ".|%|.", ".---.", "....."}));
    }

    void aRoomHasDoorsOnlyWhereCorridorsRunIntoIt() {
        Drawing drawing = typed({"#######", "       ", "###    ", "       ", "   #   "});
        drawRoom(rogue(), drawing, {1, 1, 5, 3});
        QCOMPARE(rowsOf(drawing), Rows({"#######", " ----- ", "#+...| ", " --+-- ", "   #   "}));
    }

    void aCorridorMakesItsDoors() {
        Drawing drawing = typed({"----    ----", "|..|    |..|", "----    ----"});
        QVERIFY(digCorridor(rogue(), drawing, {1, 1}, {10, 1}));
        QCOMPARE(rowsOf(drawing), Rows({"----    ----", "|..+####+..|", "----    ----"}));
    }

    void aCorridorUsesADoorThatIsNearAndGoesRoundARoom() {
        Drawing drawing = typed({"-----          ", "|...+  ---     ", "|...|  |.|     ", "-----  ---     "});
        QVERIFY(digCorridor(rogue(), drawing, {2, 2}, {13, 1}));
        QCOMPARE(rowsOf(drawing).join("").count('+'), 1);
        QCOMPARE(problemsOf(stored(drawing)).filter("cannot be reached"),
                 Rows{"warning: 1 cell at 8,2 cannot be reached"});
    }

    void aCorridorJoinsAnyTwoRoomsAndSparesTheirCorners() {
        Random luck = Random::stream(1, "rooms");
        Roller roll(luck);
        for (int run = 0; run < 500; ++run) {
            Drawing drawing = blankDrawing(rogue(), {40, 24});
            std::vector<Rect> boxes;
            for (const int left : {0, 20}) {
                const Point corner{left + roll.below(10, "x"), roll.below(15, "y")};
                boxes.push_back(
                    spanning(corner, corner + Point{roll.between(2, 9, "w"), roll.between(2, 8, "h")}));
                drawRoom(rogue(), drawing, boxes.back());
            }
            QVERIFY(digCorridor(rogue(), drawing, {boxes[0].left + 1, boxes[0].top + 1},
                                {boxes[1].right - 1, boxes[1].bottom - 1}));
            QCOMPARE(rowsOf(drawing).join("").count('+'), 2);
            QCOMPARE(
                std::ranges::count(accessOf(rogue(), {.start = {}}, drawing.symbols).cells(), Access::CutOff),
                0);
            for (const Rect box : boxes)
                QVERIFY(drawing.symbols[Point(box.left, box.top)] == U'-' &&
                        drawing.symbols[Point(box.right, box.bottom)] == U'-');
        }
    }

    void aCorridorIsNotDugThroughOtherTerrain() {
        const auto pack =
            test::changedPack("rogue-5.3", "[terrain: lava]\nglyph = L\nsymbol = L\nstyle = feature");
        Drawing drawing = drawingOf(*pack, {.map = " L \n L "});
        const Drawing before = drawing;
        QVERIFY(!digCorridor(*pack, drawing, {0, 0}, {2, 0}));
        QVERIFY(drawing == before);
    }

    void turningKeepsWallsAndSecretDoorsTheRightWayUp() {
        const Drawing room = typed({"-~---", "|@.T&", "-----"});
        QCOMPARE(rowsOf(turned(rogue(), room, Turning::Clockwise)),
                 Rows({"---", "|@&", "|.|", "|T|", "-~-"}));
        QCOMPARE(rowsOf(turned(rogue(), room, Turning::FlipAcross)), Rows({"---~-", "&T.@|", "-----"}));
    }

    void turningRightRoundChangesNothing() {
        for (int seed = 0; seed < 30; ++seed) {
            const Drawing before = drawingOf(rogue(), generated(seed));
            const auto after = [&](std::initializer_list<Turning> turnings) {
                Drawing drawing = before;
                for (const Turning turning : turnings)
                    drawing = turned(rogue(), drawing, turning);
                return drawing;
            };
            QVERIFY(after({Turning::Clockwise}) != before);
            QVERIFY(after({Turning::Clockwise, Turning::Anticlockwise}) == before);
            QVERIFY(after({Turning::Clockwise, Turning::Clockwise, Turning::FlipAcross, Turning::FlipDown}) ==
                    before);
        }
    }

    void aPastedClipsRockIsTransparentAndTheMapGrowsToHoldIt() {
        Drawing drawing = typed({"@.B", "..."});
        paste(rogue(), drawing, typed({" #T", "@ #"}), {1, 0});
        QCOMPARE(rowsOf(drawing), Rows({"@.#T", "...#"}));
        QVERIFY_THROWS_EXCEPTION(Error, paste(rogue(), drawing, typed({"##"}), {longestMapSide - 1, 0}));
    }

    void resizingSaysWhatItCutsOff() {
        const Drawing drawing = typed({"..  T", "..!.@"});
        QCOMPARE(cutOffBy(rogue(), drawing, {0, 0, 1, 1}), "4 drawn cells, 1 monster, 1 item and the start");
        QCOMPARE(cutOffBy(rogue(), drawing, {-1, -1, 9, 9}), "");
        const Drawing padded = cropped(rogue(), drawing, {-1, -1, 9, 9});
        QVERIFY(cropped(rogue(), padded, extentOf(rogue(), padded)) == drawing);
    }

    void darknessFollowsARoomThatIsDividedOrMoved() {
        Drawing drawing = typed({"-------", "|.....|", "-------"});
        setLighting(rogue(), drawing, {1, 1}, Lighting::Dark);
        paint(rogue(), drawing, {{Point{3, 1}}}, ink(U'|'));
        QCOMPARE(toText(rogue(), stored(drawing).dark), "1,1; 4,1");
        setLighting(rogue(), drawing, {2, 1}, Lighting::Lit);
        QCOMPARE(toText(rogue(), stored(turned(rogue(), drawing, Turning::FlipAcross)).dark), "1,1");
    }

    void aSymbolThatThePackLacksSurvivesEditing() {
        Drawing drawing = drawingOf(rogue(), {.map = "é.."});
        paint(rogue(), drawing, {{Point{2, 0}}}, ink(U'#'));
        QCOMPARE(stored(drawing).map, "é.#");
    }

    void aGeneratedLevelIsCapturedAsItWouldBePlayed() {
        for (int seed = 0; seed < 60; ++seed) {
            const LevelPlan plan = generated(seed);
            const auto pack = std::make_shared<Pack>(rogue());
            const NewGame start{.seed = static_cast<std::uint64_t>(seed), .depth = plan.depth};
            const Game original(pack, start);
            const Game copy(pack, {.level = addLevel(*pack, stored(drawingOf(*pack, plan),
                                                                   {.name = "copy", .depth = plan.depth}))});
            QVERIFY(copy.state().level->map->terrain == original.state().level->map->terrain);
            const LevelPlan again = planOf(*pack, *copy.state().level, copy.state().hero.at);
            QVERIFY(again.start == plan.start && again.dark == plan.dark);
            // Arriving is a wake check, with other dice.
            const auto asleep = [](std::vector<Placement> things) {
                for (Placement& thing : things)
                    thing.awake = false;
                return things;
            };
            QVERIFY(std::ranges::is_permutation(asleep(again.things), asleep(plan.things)));
            QCOMPARE(problemsOf(pack->levels.row(0)), Rows());
        }
    }

    void eachFaultOfADrawingIsReported_data() {
        QTest::addColumn<Rows>("map");
        QTest::addColumn<Rows>("problems");
        QTest::newRow("none") << Rows{"@.+#+%"} << Rows{};
        QTest::newRow("a secret door can be found") << Rows{"@.&.%"} << Rows{};
        QTest::newRow("no start") << Rows{"..%"}
                                  << Rows{"warning: it has no start, so the hero arrives anywhere"};
        QTest::newRow("no stairs")
            << Rows{"@.."} << Rows{"warning: there is no way out: it has no stairs, and no goal ends it"};
        QTest::newRow("a diagonal is no step")
            << Rows{"@ ", " %"}
            << Rows{"warning: there is no way out: the stairs at 1,1 cannot be reached from the start",
                    "warning: 1 cell at 1,1 cannot be reached"};
        QTest::newRow("one staircase is enough")
            << Rows{"@%|%."} << Rows{"warning: 2 cells at 3,0 cannot be reached"};
        QTest::newRow("many pockets")
            << Rows{"@%|.|.|..|."} << Rows{"warning: 4 parts cannot be reached, the largest at 7,0"};
    }

    void eachFaultOfADrawingIsReported() {
        QFETCH(const Rows, map);
        QTEST(problemsOf(stored(typed(map))), "problems");
    }

    void aThingInsideAWallIsAnErrorAtItsCell() {
        Drawing drawing = typed({"@%T"});
        paint(rogue(), drawing, {{Point{2, 0}}}, ink(U'|'));
        QCOMPARE(problemsOf(stored(drawing)),
                 Rows{"error: nothing can stand at 2,0: the troll is inside the wall"});
        Pack pack = rogue();
        addLevel(pack, stored(drawing));
        QVERIFY(checkPack(pack).front().at == Point(2, 0));
    }

    void theChecksFollowThePacksOwnTerrain() {
        const auto sealed = test::changedPack("rogue-5.3", "[terrain: #9]\nfind_chance = 0");
        QCOMPARE(problemsOf(stored(typed({"@%&."})), *sealed),
                 Rows{"warning: 1 cell at 3,0 cannot be reached"});
    }

    void aGoalOrAVaultNeedsNoStairs() {
        QCOMPARE(problemsOf(stored(typed({"@.T"}), {.name = "den", .goal = Goal::KillAll})), Rows());
        QCOMPARE(
            problemsOf(stored(typed({"-----", "+.|.+", "-----"}), {.name = "den", .role = LevelRole::Vault}))
                .filter("reach"),
            Rows());
        Drawing drawing = typed({"@.|."});
        paint(rogue(), drawing, {{Point{3, 0}}}, Marker::Goal);
        QCOMPARE(problemsOf(stored(drawing)).value(0),
                 "warning: there is no way out: the goal at 3,0 cannot be reached from the start");
    }

    void whereItemsPileAnItemReplacesOnlyItsOwnKind() {
        const Pack& pack = *test::builtInPack("hack");
        Drawing drawing = drawingTyped(pack, "<\"}>").value_or(Drawing{});
        const Point cell{1, 0};
        for (int stroke = 0; stroke < 2; ++stroke)
            paint(pack, drawing, {&cell, 1}, inkOf(pack, pack.items[pack.rules.boulderItem]));
        QCOMPARE(drawing.things.size(), 2U);
        QCOMPARE(pictureOf(pack, drawing), "<`}>");
        QCOMPARE(topThingAt(drawing, cell)->item.kind, pack.rules.boulderItem);
    }

    void aGeneratedLevelOfHackIsCapturedWholeAndPlays() {
        for (const int depth : {1, 2, 12, 20, 28}) {
            const auto pack = std::make_shared<Pack>(*test::builtInPack("hack"));
            const Game original(pack, {.seed = 5, .depth = depth});
            LevelPlan plan = generatedPlan(*pack, 5, depth);
            plan.name = "copy";
            const LevelPlanId id = pack->levels.add(plan).id;
            QVERIFY(!hasErrors(checkPack(*pack)));
            const Game copy(pack, {.level = id});
            const Level& before = *original.state().level;
            const Level& after = *copy.state().level;
            QVERIFY(after.map->terrain == before.map->terrain &&
                    copy.state().hero.at == original.state().hero.at);
            QCOMPARE(after.monsters.size() + 1, before.monsters.size()); // All but the dog.
            const auto pileIn = [](const Level& level, Point cell) {
                return std::ranges::count(level.items, cell, &Item::at);
            };
            for (const Item& item : before.items)
                QVERIFY(before.monsterAt(item.at) != nullptr ||
                        pileIn(after, item.at) == pileIn(before, item.at));
        }
    }

    void planningDepthsTakesThemFromOtherLines() {
        Pack pack = rogue();
        QCOMPARE(outline(pack), "1..25 -, 26.. -+");
        const LevelPlanId hall = addLevel(pack, {.name = "hall"});
        const LevelPlanId den = addLevel(pack, {.name = "den"});
        planDepths(pack, {3, 9}, {hall});
        planDepths(pack, {5, 5}, {den});
        QCOMPARE(outline(pack), "1..2 -, 3..4 hall, 5..5 den, 6..9 hall 2, 10..25 -, 26.. -+");
        planDepths(pack, {4, 6}, {den, hall});
        pack.rules.lastDepth = 8;
        QCOMPARE(outline(pack), "1..2 -, 3..3 hall, 4..6 den, 7..8 hall 2");
        QCOMPARE(pack.plan.size(), 3U);
    }

    void afterAnyPlanningEachDepthGetsTheLevelLastGivenIt() {
        constexpr int deepest = 12;
        Random random = Random::stream(1, "plans");
        for (int run = 0; run < 50; ++run) {
            const auto pack = std::make_shared<Pack>(rogue());
            std::array<LevelPlanId, deepest + 1> wanted{};
            for (int edit = 0; edit < 6; ++edit) {
                const int first = 1 + random.below(deepest);
                const int last = first + random.below(deepest + 1 - first);
                const LevelPlanId level = addLevel(*pack, stored(typed({"@.%"})));
                planDepths(*pack, {first, last}, {level});
                std::fill(wanted.begin() + first, wanted.begin() + last + 1, level);
            }
            for (int depth = 1; depth <= deepest; ++depth)
                QCOMPARE(Game(pack, {.depth = depth}).state().level->plan,
                         wanted.at(static_cast<std::size_t>(depth)));
        }
    }
};

QTEST_APPLESS_MAIN(DrawTest)
#include "draw_test.moc"
