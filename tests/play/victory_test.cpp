// Whole games that are won. All but one are replayed from a record, with no auto-player.
#include "engine/bot/autoplay.h"
#include "engine/play/summary.h"
#include "tests/play/victories.h"
#include "tests/support/player.h"

#include <QFile>
#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

std::string textOf(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        fail("{} cannot be read", path);
    return file.readAll().toStdString();
}

/// Replays a win, with `watch(game, outcome)` after each command, and gives the game as it ends.
/// Throws Error if it has drifted, or if a level is reached in a state that is not sound.
Game replay(const RecordedWin& win, const std::function<void(const Game&, const Outcome&)>& watch) {
    const Record record = parseRecord(textOf(win.file()));
    const std::string advice = fmt::format("If a rule has changed, run `record_victory {}`.", win.pack);
    Game game = win.begin(record.seed);
    const GameState& state = game.state();
    for (const Command& command : record.commands) {
        const int depth = state.level->depth;
        const Outcome outcome = game.apply(command);
        if (!outcome.accepted())
            fail("On turn {}: {} {}", state.turn, outcome.refusal, advice);
        if (const std::string broken = state.level->depth != depth ? brokenInvariant(game.pack(), state) : "";
            !broken.empty())
            fail("On turn {}, {}.", state.turn, broken);
        watch(game, outcome);
    }
    if (state.status != Status::Won)
        fail("The game is not won. {}", advice);
    return game;
}

} // namespace

class VictoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rogueIsWonByItsKeys() {
        const std::string keys = replaced(textOf(rogueKeysFile), "\n", "");
        Player player(rogueChampion());
        player.type(keys.substr(0, keys.size() - 1));
        QVERIFY2(player.view().status() == Status::Playing && player.view().depth() == 1,
                 "the game has drifted; if a rule changed on purpose, run `record_victory rogue`");
        player.type(keys.substr(keys.size() - 1));

        const Summary summary = summarize(player.game);
        QVERIFY(summary.status == Status::Won);
        QVERIFY(summary.deepest >= 26);
        QVERIFY(std::ranges::count(summary.possessions, "Amulet of Yendor", &Possession::name) == 1);
        QVERIFY(summary.score > 1000);
    }

    void hackIsWonFromTheMaze() {
        try {
            std::optional<bool> foundInMaze;
            const Game won = replay(hackWin, [&](const Game& game, const Outcome&) {
                if (!foundInMaze.has_value() && game.state().hero.has(TraitWord::Ascends))
                    foundInMaze = game.state().level->map->maze;
            });
            QVERIFY(foundInMaze.value_or(false));
            QVERIFY(won.state().deepest >= won.pack().rules.mazesFrom);
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }

    void imoriaIsWonByTheLastBossesDeath() {
        try {
            QCOMPARE(imoriaWin.begin(1).state().level->depth, 0);
            MonsterId lastKilled;
            const Game won = replay(imoriaWin, [&](const Game&, const Outcome& outcome) {
                for (const Event& event : outcome.events) {
                    if (event.kind == EventKind::Killed && event.actor.hero)
                        lastKilled = event.target.kind;
                }
            });
            QVERIFY(contains(won.pack().monsters[lastKilled].traits, TraitWord::WinsGame));
            QVERIFY(won.state().deepest >= won.pack().rules.bossDepth);
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }

    void theAutoPlayerWinsImoriaFromTheTownByTheStairs() {
        Game game = imoriaChampion(1);
        Bot player(game.sharedPack());
        QCOMPARE(playOut(game, player), GameEnd::Won);
        QVERIFY(game.state().deepest >= game.pack().rules.bossDepth);
        QVERIFY(game.state().visits.size() > 40);
    }

    void theCrownIsBroughtBackThroughEveryRealm() {
        try {
            std::vector<int> realmDepths;
            bool chased = false;
            int depth = 0;
            const Game won = replay(crownWin, [&](const Game& game, const Outcome&) {
                const Level& level = *game.state().level;
                chased = chased || isChased(game.state());
                if (std::exchange(depth, level.depth) != level.depth && level.realm)
                    realmDepths.push_back(depth);
            });
            QVERIFY(chased);
            QCOMPARE(realmDepths, (std::vector{26, 27, 28, 29, 30, 31, 30, 29, 28, 27, 26}));
            const auto isPlaced = [&](const Item& item) {
                return won.pack().items[item.kind].placedOn.first > 0;
            };
            QCOMPARE(std::ranges::count_if(won.state().hero.items, isPlaced), 5);
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }
};

QTEST_APPLESS_MAIN(VictoryTest)
#include "victory_test.moc"
