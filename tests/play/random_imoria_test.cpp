// Random play of Imoria: its town, its magic, its doors and its rivers.
#include "engine/check/pack_check.h"
#include "engine/inspect/meddling.h"
#include "tests/play/monkey.h"
#include "tests/play/random_pack.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int deepestStart = 105;
constexpr SubjectKey heroKey{Topic::Hero};

int gamesOr(int usual) {
    return qEnvironmentVariableIsSet("YENDOR_RANDOM_PACKS")
               ? qEnvironmentVariableIntValue("YENDOR_RANDOM_PACKS")
               : usual;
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
    Game game(pack,
              {.seed = seed, .depth = random.below(deepestStart), .race = roll.pick(pack->races, "race").id});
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

void playOut(Game game, Coverage& coverage, int commands) {
    Monkey monkey(std::move(game), coverage);
    monkey.wildness = 4;
    monkey.play(commands);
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

class RandomImoriaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
                        coverage, 200);
            });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        using enum EventKind;
        QCOMPARE(missingFrom(coverage, {Bought, Lodged, BountySet, Entered, Cast}), "");
    }

    void aSturdyHeroMeetsEverything() {
        Coverage coverage;
        const QString faults = faultsIn(gamesOr(150), [&](std::uint64_t seed, Random& random) {
            playOut(beset(std::make_shared<Pack>(sturdyImoria(random)), seed, random), coverage, 400);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        using enum EventKind;
        QCOMPARE(missingFrom(coverage, {Cast, CastFailed, Critical, Cowed, ManaDrained, ExperienceDrained,
                                        Bred, Gasped, Opened, Ruined}),
                 "");
        QVERIFY(coverage.resumesInQuestions > 0);
    }

    void anyWordWorksUnderImoriasRules() {
        const int packs = gamesOr(100);
        Coverage coverage;
        const QString faults = faultsIn(packs, [&](std::uint64_t seed, Random& random) {
            const auto pack = std::make_shared<Pack>(withRandomWords(sturdyImoria(random), random));
            if (!hasErrors(checkPack(*pack)))
                playOut(beset(pack, seed, random), coverage, 200);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(coverage.turns > 10 * packs);
    }
};

QTEST_GUILESS_MAIN(RandomImoriaTest)
#include "engine/world/ways.h"
#include "random_imoria_test.moc"
