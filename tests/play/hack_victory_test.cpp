// A whole game of Hack, down to the maze and back, replayed with no auto-player.
#include "tests/play/hack_victory.h"

#include <QFile>
#include <QTest>

using namespace yendor;
using namespace yendor::test;

class HackVictoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRecordedGameIsWon() {
        QFile file(hackVictoryFile);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Record record = parseRecord(file.readAll().toStdString());
        Game game = veteransGame(record.seed);
        std::optional<bool> foundInMaze;
        for (const Command& command : record.commands) {
            const int depth = game.state().level->depth;
            const Outcome outcome = game.apply(command);
            const GameState& state = game.state();
            QVERIFY2(outcome.accepted(),
                     fmt::format("On turn {}: {} If a rule has changed, run record_hack_victory.", state.turn,
                                 outcome.refusal)
                         .c_str());
            if (!foundInMaze.has_value() && state.hero.has(TraitWord::Ascends))
                foundInMaze = state.level->map->maze;
            if (state.level->depth != depth)
                QCOMPARE(brokenInvariant(game.pack(), state), std::string());
        }
        QVERIFY2(game.state().status == Status::Won, "If a rule has changed, run record_hack_victory.");
        QVERIFY(foundInMaze.value_or(false));
        QVERIFY(game.state().deepest >= game.pack().rules.mazesFrom);
    }
};

QTEST_APPLESS_MAIN(HackVictoryTest)
#include "hack_victory_test.moc"
