// The whole chase, on generated levels: what the scenarios show of a few monsters holds for hundreds.

#include "engine/play/narrator.h"
#include "engine/world/snapshot.h"
#include "tests/store/chases.h"
#include "tests/support/packs.h"

#include <QTest>

#include <set>

using namespace yendor;

namespace {

std::set<CreatureId> everyMonster(const GameState& state) {
    std::set<CreatureId> ids;
    const auto note = [&](const Level& level) {
        for (const Creature& monster : level.monsters)
            ids.insert(monster.id);
    };
    note(*state.level);
    for (const Shared<Level>& level : keptLevelsOf(state))
        note(*level);
    for (const Pursuer& pursuer : pursuersOf(state))
        ids.insert(pursuer.monster.id);
    return ids;
}

std::ptrdiff_t onJourney(const GameState& state, Journey journey) {
    return std::ranges::count(pursuersOf(state), journey, &Pursuer::journey);
}

} // namespace

class ChaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePlayerIsToldTheGoalAtTheStart() {
        std::string told;
        for (const Message& message : greeting(Game(test::builtInPack("crown"), {.seed = 1})))
            told += message.text + '\n';
        QVERIFY(told.find("To win, bring the Crown of Yendor up the stairs of depth 1.") !=
                std::string::npos);
        QVERIFY(told.find("four talismans") != std::string::npos);
    }

    void monstersComeFromBothSidesAndNoneIsLost() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Game game = test::fullChase(seed, 12);
            QVERIFY(isChased(game.state()));
            QVERIFY(pursuersOf(game.state()).size() > 100);
            QVERIFY(onJourney(game.state(), Journey::Gathering) > 0);

            std::set<CreatureId> abroad;
            for (const Pursuer& pursuer : pursuersOf(game.state()))
                abroad.insert(pursuer.monster.id);
            std::set<EventKind> seen;
            for (int turn = 0; turn < 600; ++turn) {
                for (const Event& event : game.apply({CommandKind::Search}).events) {
                    seen.insert(event.kind);
                    if (event.kind == EventKind::Killed || event.kind == EventKind::Vanished ||
                        event.kind == EventKind::Drowned)
                        abroad.erase(event.target.id);
                }
                if (turn % 50 == 0)
                    QCOMPARE(brokenInvariant(game.pack(), game.state()), std::string());
            }
            QVERIFY(seen.contains(EventKind::Flooded));
            QVERIFY(seen.contains(EventKind::Descended));
            QVERIFY(std::ranges::includes(everyMonster(game.state()), abroad));
        }
    }

    void aCopyOfAChaseGoesOnAlike() {
        Game game = test::fullChase(4, 15);
        const Game copy = game;
        const std::uint64_t before = digestOf(copy.state());
        Game twin = copy;
        Random random = Random::stream(1, "walk");
        for (int left = 200; left > 0; --left) {
            const Command command = test::anyStep(game, random);
            game.apply(command);
            twin.apply(command);
        }
        QVERIFY(game.state() == twin.state());
        QVERIFY(game.state().pursuers != copy.state().pursuers);
        QCOMPARE(digestOf(copy.state()), before);
    }
};

QTEST_GUILESS_MAIN(ChaseTest)
#include "chase_test.moc"
