#include "engine/lab/openings.h"
#include "engine/lab/solver.h"
#include "tests/support/stage.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr SolveOptions quick{.trials = 200};

/// The hero cannot outfight or outrun the dragon, and does not know that the scroll would wipe it out.
Stage lair(const std::string& more = "") {
    return buildStage("rogue-3.6",
                      "room @.D\n"
                      "where D monster dragon awake\n"
                      "kit mace equipped; poison; blindness; magic mapping; genocide; aggravate monsters\n"
                      "level goal = survive\n"
                      "level goal_turns = 8\n"
                      "level wanderers = no\n"
                      "[monster: dragon] attacks = bite 100\n"
                      "[monster: dragon] level = 40\n" +
                          more);
}

Opening solved(const Stage& stage, const SolveOptions& options = quick) {
    return solve(stage.pack, stage.level, options).value_or(Opening{});
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFindsTheOneWayOut() {
        const Opening opening = solved(lair());
        QCOMPARE(opening.moves.size(), 5U);
        QCOMPARE(std::ranges::count(std::span(opening.moves).first(2),
                                    "Read scroll of genocide, and answer dragon"),
                 1);
        QCOMPARE(opening.successes, opening.trials);
        QVERIFY(opening.unaidedSuccesses < opening.trials * 3 / 4);
    }

    void aHopelessScenarioIsSaidToBe() {
        const Opening opening = solved(lair("kit mace equipped\n"));
        QCOMPARE(opening.successes, 0);
        QVERIFY(opening.chance().high < 0.03);
    }

    void aShortWinHasOnlyItsOwnMoves() {
        const Stage stage = buildStage(
            "rogue-5.3",
            "room @..x\nlevel wanderers = no\nlevel goal = reach a place\nlevel goal_places = {x}");
        QCOMPARE(solved(stage).commands, (std::vector<std::string>(3, "step east")));
    }

    void whereTheOpeningHardlyMattersItIsAPlainOne() {
        const Stage stage =
            buildStage("rogue-5.3", "room @...x\nkit dart x9; food ration\nlevel goal = reach a place\n"
                                    "level goal_places = {x}\nwhere x trap bear trap\n"
                                    "[trap: bear trap] effects = damage 1000 10%");
        QCOMPARE(solved(stage).commands, (std::vector<std::string>(4, "step east")));
    }

    void withNoGoalSuccessIsLeavingAlive() {
        const Opening opening = solved(buildStage("rogue-5.3", "room @%"));
        QCOMPARE(opening.commands, (std::vector<std::string>{"step east", "descend"}));
        QCOMPARE(opening.successes, opening.trials);
    }

    /// Every opening is a toss of the same coin, so any chance above a half would be the search's own luck.
    void theChanceIsNotFlatteredByTheSearch() {
        const Stage stage = buildStage("rogue-5.3", "room @^x\n"
                                                    "where ^ trap bear trap\n"
                                                    "[trap: bear trap] effects = damage 1000 50%\n"
                                                    "level goal = reach a place\n"
                                                    "level goal_places = {x}\n"
                                                    "level wanderers = no\n");
        const Opening opening = solved(stage, {.trials = 2000});
        QVERIFY2(std::abs(opening.chance().value - 0.5) < 0.045, chanceText(opening.chance()).c_str());
    }

    void theAnswerDoesNotDependOnTheJobs() {
        const Stage stage = lair("[monster: dragon] attacks = bite 1d4\nkit mace equipped; healing\n");
        QVERIFY(solved(stage, {.trials = 100, .jobs = 1}) == solved(stage, {.trials = 100, .jobs = 3}));
    }

    void itCanBeStopped() {
        const Stage stage = lair();
        std::stop_source stop;
        int reports = 0;
        QVERIFY(!solve(stage.pack, stage.level, quick, stop.get_token(), [&](double) {
            ++reports;
            stop.request_stop();
        }));
        QCOMPARE(reports, 1);
    }

    void onlyWhatCanBeHitIsAimedAt() {
        const Game game = lair("kit striking known; dart x5\n").begin();
        std::vector<std::string> aimed;
        for (const OpeningMove& move : movesWorthTrying(game)) {
            if (move.command.item && move.command.direction != Direction::None)
                aimed.emplace_back(nameOf(move.command.direction));
        }
        QVERIFY(aimed.size() >= 2);
        QCOMPARE(std::ranges::count(aimed, "east"), std::ssize(aimed));
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
