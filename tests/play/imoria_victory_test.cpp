// Wins of Imoria: one that is replayed with no auto-player, and one that it plays from top to bottom.
#include "engine/bot/autoplay.h"
#include "tests/play/imoria_victory.h"

#include <QFile>
#include <QTest>

using namespace yendor;
using namespace yendor::test;

class ImoriaVictoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRecordedGameIsWon() {
        QFile file(imoriaVictoryFile);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Record record = parseRecord(file.readAll().toStdString());
        Game game = championsReturn(record.seed);
        QCOMPARE(game.state().level->depth, 0);
        MonsterId lastKilled;
        for (const Command& command : record.commands) {
            const int depth = game.state().level->depth;
            const Outcome outcome = game.apply(command);
            QVERIFY2(outcome.accepted(),
                     fmt::format("On turn {}: {} If a rule has changed, run record_imoria_victory.",
                                 game.state().turn, outcome.refusal)
                         .c_str());
            for (const Event& event : outcome.events)
                lastKilled =
                    event.kind == EventKind::Killed && event.actor.hero ? event.target.kind : lastKilled;
            if (game.state().level->depth != depth)
                QCOMPARE(brokenInvariant(game.pack(), game.state()), std::string());
        }
        QVERIFY2(game.state().status == Status::Won, "If a rule has changed, run record_imoria_victory.");
        QVERIFY(contains(game.pack().monsters[lastKilled].traits, TraitWord::WinsGame));
        QVERIFY(game.state().deepest >= game.pack().rules.bossDepth);
    }

    void aChampionWinsFromTheTownByTheStairs() {
        Game game = championsGame(1);
        Bot player(game.sharedPack());
        QCOMPARE(playOut(game, player), GameEnd::Won);
        QVERIFY(game.state().deepest >= game.pack().rules.bossDepth);
        QVERIFY(game.state().visits.size() > 40);
    }
};

QTEST_APPLESS_MAIN(ImoriaVictoryTest)
#include "imoria_victory_test.moc"
