// A whole game of The Crown of Yendor by an ordinary hero, to hell and back, replayed with no auto-player.
#include "tests/play/crown_victory.h"

#include <QFile>
#include <QTest>

using namespace yendor;
using namespace yendor::test;

class CrownVictoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRecordedGameIsWon() {
        QFile file(crownVictoryFile);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Record record = parseRecord(file.readAll().toStdString());
        Game game = crownGame(record.seed);
        std::vector<int> realmDepths;
        bool chased = false;
        for (const Command& command : record.commands) {
            const int depth = game.state().level->depth;
            const Outcome outcome = game.apply(command);
            const GameState& state = game.state();
            QVERIFY2(outcome.accepted(),
                     fmt::format("On turn {}: {} If a rule has changed, run record_crown_victory.",
                                 state.turn, outcome.refusal)
                         .c_str());
            chased = chased || isChased(state);
            if (state.level->depth == depth)
                continue;
            QCOMPARE(brokenInvariant(game.pack(), state), std::string());
            if (state.level->realm)
                realmDepths.push_back(state.level->depth);
        }
        QVERIFY2(game.state().status == Status::Won, "If a rule has changed, run record_crown_victory.");
        QVERIFY(chased);
        QCOMPARE(realmDepths, (std::vector{26, 27, 28, 29, 30, 31, 30, 29, 28, 27, 26}));
        const auto isPlaced = [&](const Item& item) {
            return game.pack().items[item.kind].placedOn.first > 0;
        };
        QCOMPARE(std::ranges::count_if(game.state().hero.items, isPlaced), 5);
    }
};

QTEST_APPLESS_MAIN(CrownVictoryTest)
#include "crown_victory_test.moc"
