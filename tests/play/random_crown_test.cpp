// Random play of the Crown of Yendor: its realms, its gates and its chase, and any words under its rules.
#include "engine/check/pack_check.h"
#include "tests/play/monkey.h"
#include "tests/play/random_pack.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int farthest = 31;

int gamesOr(int usual) {
    return qEnvironmentVariableIsSet("YENDOR_RANDOM_PACKS")
               ? qEnvironmentVariableIntValue("YENDOR_RANDOM_PACKS")
               : usual;
}

/// Sturdy, and strong enough to walk under its random kit. One hero in three has the crown.
Pack sturdyCrown(Random& random) {
    Pack pack = withSturdyHero(*builtInPack("crown"), random);
    pack.rules.mostCapacity = 600;
    pack.rules.capacityPerPoint = 25;
    if (random.below(3) == 0)
        pack.heroes.row(0).kit.push_back({.kind = pack.rules.victoryItem});
    return pack;
}

/// Plays a game for each seed, from any depth, and gives the first few faults.
QString faultsOf(int games, int commands, Coverage& coverage, const std::function<Pack(Random&)>& packFor) {
    constexpr int mostFaults = 8;
    QStringList faults;
    for (std::uint64_t seed = 0; std::cmp_less(seed, games) && faults.size() < mostFaults; ++seed) {
        Random random = Random::stream(seed, "set-up");
        const auto pack = std::make_shared<Pack>(packFor(random));
        try {
            if (hasErrors(checkPack(*pack)))
                continue;
            Monkey monkey({pack, NewGame{.seed = seed, .depth = 1 + random.below(farthest)}}, coverage);
            monkey.wildness = 6;
            monkey.play(commands);
        } catch (const Error& error) {
            faults << error.what();
        }
    }
    return faults.join('\n');
}

} // namespace

class RandomCrownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSturdyHeroMeetsEverything() {
        Coverage coverage;
        const QString faults = faultsOf(gamesOr(200), 600, coverage, sturdyCrown);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QCOMPARE(coverage.deepest, farthest);
        QVERIFY2(coverage.crossings > 20 && coverage.resumesWithPursuers > 20,
                 fmt::format("{} {}", coverage.crossings, coverage.resumesWithPursuers).c_str());
        QVERIFY(coverage.resumesInQuestions > 0 && coverage.happened.has(EventKind::Buffeted));
    }

    void anyWordWorksUnderTheCrownsRules() {
        Coverage coverage;
        const QString faults = faultsOf(gamesOr(150), 300, coverage, [](Random& random) {
            return withRandomWords(sturdyCrown(random), random);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(coverage.turns > 20 * gamesOr(150) && coverage.happened.has(EventKind::Dissolved));
    }
};

QTEST_GUILESS_MAIN(RandomCrownTest)
#include "random_crown_test.moc"
