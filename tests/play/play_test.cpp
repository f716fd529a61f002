#include "engine/check/pack_check.h"
#include "engine/play/summary.h"
#include "tests/play/monkey.h"
#include "tests/play/random_pack.h"
#include "tests/play/victory.h"
#include "tests/support/player.h"

#include <QFile>
#include <QTest>

#include <future>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr int deepestStart = 32;

void requirePlayable(const Pack& pack) {
    for (const Problem& problem : checkPack(pack)) {
        if (problem.severity == Severity::Error)
            throw Error(toText(pack, problem));
    }
}

/// One game in four is the real one. The rest start anywhere, with a hero who lives to try things.
Game randomGame(const std::shared_ptr<const Pack>& pack, std::uint64_t seed) {
    Random random = Random::stream(seed, "set-up");
    if (seed % 4 == 0)
        return {pack, NewGame{.seed = seed}};
    return {std::make_shared<Pack>(withSturdyHero(*pack, random)),
            NewGame{.seed = seed, .depth = 1 + random.below(deepestStart)}};
}

/// The first fault in so many turns, or whatever they never tried; empty if all is well.
std::string faultInRandomPlay(const std::shared_ptr<const Pack>& pack, std::ptrdiff_t turns) {
    Coverage coverage;
    try {
        for (std::uint64_t seed = 0; coverage.turns < turns; ++seed)
            Monkey(randomGame(pack, seed), coverage).play(1500);
    } catch (const Error& error) {
        return error.what();
    }
    if (coverage.refusals < 1000 || coverage.resumes < 500 || coverage.resumesInQuestions < 10)
        return "too few refusals or resumes";
    if (coverage.deepest <= 30)
        return "no game went deep";
    for (const ItemKind& item : pack->items) {
        if (item.chance > 0 && !coverage.used.contains(item.id))
            return "never used: " + item.name;
    }
    for (const Monster& monster : pack->monsters) {
        if (!coverage.fought.contains(monster.id))
            return "never hit: " + monster.name;
    }
    return {};
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMillionTurnsOfRandomKeys() {
        std::vector<std::future<std::string>> faults;
        faults.reserve(builtInPackNames.size());
        for (const char* name : builtInPackNames)
            faults.push_back(std::async(std::launch::async, faultInRandomPlay, builtInPack(name),
                                        1'000'000 / std::ssize(builtInPackNames)));
        for (std::size_t index = 0; index < faults.size(); ++index) {
            const std::string fault = faults[index].get();
            QVERIFY2(fault.empty(), fmt::format("{}: {}", builtInPackNames.at(index), fault).c_str());
        }
    }

    void anyWordWorksOnAnything() {
        const int packs = qEnvironmentVariableIsSet("YENDOR_RANDOM_PACKS")
                              ? qEnvironmentVariableIntValue("YENDOR_RANDOM_PACKS")
                              : 400;
        Coverage coverage;
        try {
            for (std::uint64_t seed = 0; std::cmp_less(seed, packs); ++seed) {
                Random random = Random::stream(seed, "set-up");
                const Pack& base = *builtInPack(builtInPackNames.at(seed % builtInPackNames.size()));
                const auto pack =
                    std::make_shared<Pack>(withRandomWords(withSturdyHero(base, random), random));
                requirePlayable(*pack);
                Monkey(Game(pack, NewGame{.seed = seed, .depth = 1 + random.below(deepestStart)}), coverage)
                    .play(300);
            }
        } catch (const Error& error) {
            QFAIL(error.what());
        }
        QVERIFY(coverage.turns > 50 * packs);
        QVERIFY(coverage.resumesInQuestions > 0);
    }

    void theRecordedGameFetchesTheAmuletAndWins() {
        QFile file(victoryKeysFile);
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const std::string keys = replaced(file.readAll().toStdString(), "\n", "");
        Player player(championsGame());
        player.type(keys.substr(0, keys.size() - 1));
        QVERIFY2(player.view().status() == Status::Playing && player.view().depth() == 1,
                 "the game has drifted; if a rule changed on purpose, run record_victory");
        player.type(keys.substr(keys.size() - 1));

        const Summary summary = summarize(player.game);
        QVERIFY(summary.status == Status::Won);
        QVERIFY(summary.deepest >= 26);
        QVERIFY(std::ranges::count(summary.possessions, "Amulet of Yendor", &Possession::name) == 1);
        QVERIFY(summary.score > 1000);
    }
};

QTEST_APPLESS_MAIN(PlayTest)
#include "play_test.moc"
