// Random play of Hack, Imoria and the Crown, whose rules reach the parts of the engine that Rogue's never do,
// and of packs that are nobody's design. YENDOR_RANDOM_PACKS sets how many games each test plays.
#include "engine/check/pack_check.h"
#include "engine/inspect/meddling.h"
#include "engine/world/ways.h"
#include "tests/play/arbitrary_pack.h"
#include "tests/support/monkey.h"
#include "tests/support/packs.h"
#include "tests/support/random_pack.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int hacksDepths = 29;
constexpr int imoriasDepths = 105;
constexpr int crownsDepths = 31;
constexpr SubjectKey heroKey{Topic::Hero};

/// Sturdy, and strong enough to walk under its random kit.
Pack withStrongHero(const char* base, Random& random) {
    Pack pack = withSturdyHero(*builtInPack(base), random);
    pack.rules.mostCapacity = 600;
    pack.rules.capacityPerPoint = 25;
    return pack;
}

Pack sturdyHack(Random& random) {
    Pack pack = withStrongHero("hack", random);
    pack.heroes.row(0).food = Dice::exactly(1400);
    return pack;
}

/// One hero in three has the crown.
Pack sturdyCrown(Random& random) {
    Pack pack = withStrongHero("crown", random);
    if (random.below(3) == 0)
        pack.heroes.row(0).kit.push_back({.kind = pack.rules.victoryItem});
    return pack;
}

/// With one role of any sort, which has a random kit and needs no books.
Pack sturdyImoria(Random& random) {
    Pack pack = *builtInPack("imoria");
    pack.heroes.arrange({static_cast<std::size_t>(random.below(static_cast<int>(pack.heroes.size())))});
    pack = withSturdyHero(std::move(pack), random);
    Hero& hero = pack.heroes.row(0);
    for (std::size_t row = 0; row < pack.spells.size(); ++row) {
        Spell& spell = pack.spells.row(row);
        std::erase_if(spell.casters, [&](HeroId caster) { return caster != hero.id; });
        spell.book = {};
    }
    hero.hitDie = 400;
    hero.level = 1 + random.below(40);
    return pack;
}

/// The hero has company from the start, since the level's own are far off and asleep.
Game beset(const std::shared_ptr<const Pack>& pack, std::uint64_t seed, Random& random) {
    Roller roll(random);
    Game game(
        pack,
        {.seed = seed, .depth = random.below(imoriasDepths), .race = roll.pick(pack->races, "race").id});
    for (int left = 6; left > 0 && std::ssize(game.state().level->monsters) < pack->rules.mostMonsters &&
                       game.state().status == Status::Playing;
         --left) {
        const auto [joined, key] =
            withMonster(game, roll.pick(pack->monsters, "kind").id, game.state().hero.at);
        game = withFact(joined, key, "awake", "yes");
    }
    return game;
}

/// Plays so many games, and gives the first few faults.
QString faultsIn(int games, const std::function<void(std::uint64_t, Random&)>& play) {
    constexpr int mostListed = 8;
    QStringList faults;
    for (std::uint64_t seed = 0; std::cmp_less(seed, games) && faults.size() < mostListed; ++seed) {
        Random random = Random::stream(seed, "set-up");
        try {
            play(seed, random);
        } catch (const Error& error) {
            faults << QString("Game %1: %2").arg(seed).arg(error.what());
        }
    }
    return faults.join('\n');
}

void playOut(Game game, Coverage& coverage, int commands, int wildness) {
    Monkey monkey(std::move(game), coverage);
    monkey.wildness = wildness;
    monkey.play(commands);
}

/// From any of so many depths, unless the pack has errors.
void playAnywhere(Pack pack, std::uint64_t seed, int depths, Random& random, Coverage& coverage,
                  int commands) {
    if (!hasErrors(checkPack(pack)))
        playOut({std::make_shared<Pack>(std::move(pack)),
                 NewGame{.seed = seed, .depth = 1 + random.below(depths)}},
                coverage, commands, 6);
}

QString missingFrom(const Coverage& coverage, std::initializer_list<EventKind> wanted) {
    QStringList missing;
    for (const EventKind kind : wanted) {
        if (!coverage.happened.has(kind))
            missing << QString("event %1").arg(static_cast<int>(kind));
    }
    return missing.join(", ");
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRoleOfHackPlays() {
        const auto pack = builtInPack("hack");
        Coverage coverage;
        const QString faults = faultsIn(30, [&](std::uint64_t seed, Random&) {
            playOut({pack, NewGame{.seed = seed, .hero = pack->heroes.row(seed % pack->heroes.size()).id}},
                    coverage, 600, 6);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(coverage.turns > 5000);
        QVERIFY(coverage.happened.has(EventKind::Escaped));
    }

    void aSturdyHeroMeetsAllOfHack() {
        Coverage coverage;
        const QString faults = faultsIn(randomPacksOr(300), [&](std::uint64_t seed, Random& random) {
            const auto pack = std::make_shared<Pack>(sturdyHack(random));
            playOut({pack, NewGame{.seed = seed, .depth = 1 + random.below(hacksDepths)}}, coverage, 600, 6);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        using enum EventKind;
        QCOMPARE(missingFrom(coverage,
                             {Engulfed, Ate, Wrote, Dug, Granted, Shackled, Splashed, Transformed, Gripped}),
                 "");
        QVERIFY(coverage.resumesInQuestions > 0);
        QVERIFY(coverage.resumesWithKeptLevels > 0);
    }

    void anyWordWorksUnderHacksRules() {
        const int packs = randomPacksOr(150);
        Coverage coverage;
        const QString faults = faultsIn(packs, [&](std::uint64_t seed, Random& random) {
            playAnywhere(withRandomWords(sturdyHack(random), random), seed, hacksDepths, random, coverage,
                         300);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(coverage.turns > 20 * packs);
    }

    void everyRaceAndRoleDealsInTown() {
        const auto pack = builtInPack("imoria");
        const std::size_t roles = pack->heroes.size();
        Coverage coverage;
        const QString faults =
            faultsIn(static_cast<int>(roles * pack->races.size()), [&](std::uint64_t seed, Random& random) {
                const Game game(pack, {.seed = seed,
                                       .hero = pack->heroes.row(seed % roles).id,
                                       .race = pack->races.row(seed / roles).id});
                const TerrainId door = Roller(random).pick(pack->buildings, "building").door;
                const Level& town = *game.state().level;
                const Point at =
                    nearestCell(town.map->terrain.bounds(), {}, [&](Point cell) {
                        return town.map->terrain[cell] == door && town.monsterAt(cell) == nullptr;
                    }).value_or(game.state().hero.at);
                playOut(withFact(withFact(game, heroKey, "place", fmt::format("{},{}", at.x, at.y)), heroKey,
                                 "gold", "3000"),
                        coverage, 200, 4);
            });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        using enum EventKind;
        QCOMPARE(missingFrom(coverage, {Bought, Lodged, BountySet, Entered, Cast}), "");
    }

    void aSturdyHeroMeetsAllOfImoria() {
        Coverage coverage;
        const QString faults = faultsIn(randomPacksOr(150), [&](std::uint64_t seed, Random& random) {
            playOut(beset(std::make_shared<Pack>(sturdyImoria(random)), seed, random), coverage, 400, 4);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        using enum EventKind;
        QCOMPARE(missingFrom(coverage, {Cast, CastFailed, Critical, Cowed, ManaDrained, ExperienceDrained,
                                        Bred, Gasped, Opened, Ruined}),
                 "");
        QVERIFY(coverage.resumesInQuestions > 0);
    }

    void anyWordWorksUnderImoriasRules() {
        const int packs = randomPacksOr(100);
        Coverage coverage;
        const QString faults = faultsIn(packs, [&](std::uint64_t seed, Random& random) {
            const auto pack = std::make_shared<Pack>(withRandomWords(sturdyImoria(random), random));
            if (!hasErrors(checkPack(*pack)))
                playOut(beset(pack, seed, random), coverage, 200, 4);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(coverage.turns > 10 * packs);
    }

    void aSturdyHeroMeetsAllOfTheCrown() {
        Coverage coverage;
        const QString faults = faultsIn(randomPacksOr(200), [&](std::uint64_t seed, Random& random) {
            playAnywhere(sturdyCrown(random), seed, crownsDepths, random, coverage, 600);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QCOMPARE(coverage.deepest, crownsDepths);
        QVERIFY2(coverage.crossings > 20 && coverage.resumesWithPursuers > 20,
                 fmt::format("{} {}", coverage.crossings, coverage.resumesWithPursuers).c_str());
        QVERIFY(coverage.resumesInQuestions > 0 && coverage.happened.has(EventKind::Buffeted));
    }

    void anyWordWorksUnderTheCrownsRules() {
        const int packs = randomPacksOr(150);
        Coverage coverage;
        const QString faults = faultsIn(packs, [&](std::uint64_t seed, Random& random) {
            playAnywhere(withRandomWords(sturdyCrown(random), random), seed, crownsDepths, random, coverage,
                         300);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(coverage.turns > 20 * packs && coverage.happened.has(EventKind::Dissolved));
    }

    void anyPackWithNoErrorsPlays() {
        const int packs = randomPacksOr(150);
        ArbitraryPacks trial;
        const QString faults = faultsIn(packs, [&](std::uint64_t seed, Random&) { trial.play(seed); });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY2(trial.played() > packs * 3 / 4, std::to_string(trial.played()).c_str());
        QVERIFY(trial.coverage().turns > 20 * packs);
        try {
            QCOMPARE(QString::fromStdString(trial.varyTheRest()), "");
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }
};

QTEST_GUILESS_MAIN(RandomPlayTest)
#include "random_play_test.moc"
