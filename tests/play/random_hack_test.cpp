// Random play of Hack, whose rules reach the parts of the engine that Rogue's never do.
#include "engine/check/pack_check.h"
#include "tests/play/monkey.h"
#include "tests/play/random_pack.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int deepestStart = 29;

int gamesOr(int usual) {
    return qEnvironmentVariableIsSet("YENDOR_RANDOM_PACKS")
               ? qEnvironmentVariableIntValue("YENDOR_RANDOM_PACKS")
               : usual;
}

/// Sturdy, and strong enough to walk under its random kit.
Pack sturdyHack(Random& random) {
    Pack pack = withSturdyHero(*builtInPack("hack"), random);
    pack.rules.mostCapacity = 600;
    pack.rules.capacityPerPoint = 25;
    pack.heroes.row(0).food = Dice::exactly(1400);
    return pack;
}

void playOut(Game game, Coverage& coverage, int commands) {
    Monkey monkey(std::move(game), coverage);
    monkey.wildness = 6;
    monkey.play(commands);
}

bool isPlayable(const Pack& pack) {
    return std::ranges::count(checkPack(pack), Severity::Error, &Problem::severity) == 0;
}

} // namespace

class RandomHackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRolePlays() {
        const auto pack = builtInPack("hack");
        Coverage coverage;
        try {
            for (std::uint64_t seed = 0; seed < 30; ++seed)
                playOut(
                    {pack, NewGame{.seed = seed, .hero = pack->heroes.row(seed % pack->heroes.size()).id}},
                    coverage, 600);
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        QVERIFY(coverage.turns > 5000);
        QVERIFY(coverage.happened.has(EventKind::Escaped));
    }

    void aSturdyHeroMeetsEverything() {
        Coverage coverage;
        try {
            for (std::uint64_t seed = 0; std::cmp_less(seed, gamesOr(300)); ++seed) {
                Random random = Random::stream(seed, "set-up");
                const auto pack = std::make_shared<Pack>(sturdyHack(random));
                playOut({pack, NewGame{.seed = seed, .depth = 1 + random.below(deepestStart)}}, coverage,
                        600);
            }
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        using enum EventKind;
        for (const EventKind kind :
             {Engulfed, Ate, Wrote, Dug, Granted, Shackled, Splashed, Transformed, Gripped})
            QVERIFY2(coverage.happened.has(kind), std::to_string(static_cast<int>(kind)).c_str());
        QVERIFY(coverage.resumesInQuestions > 0);
        QVERIFY(coverage.resumesWithKeptLevels > 0);
    }

    void anyWordWorksUnderHacksRules() {
        const int packs = gamesOr(150);
        Coverage coverage;
        try {
            for (std::uint64_t seed = 0; std::cmp_less(seed, packs); ++seed) {
                Random random = Random::stream(seed, "set-up");
                const auto pack = std::make_shared<Pack>(withRandomWords(sturdyHack(random), random));
                if (isPlayable(*pack))
                    playOut({pack, NewGame{.seed = seed, .depth = 1 + random.below(deepestStart)}}, coverage,
                            300);
            }
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        QVERIFY(coverage.turns > 20 * packs);
    }
};

QTEST_GUILESS_MAIN(RandomHackTest)
#include "random_hack_test.moc"
