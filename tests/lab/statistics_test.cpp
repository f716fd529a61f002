// Intervals cover as often as they claim, and comparisons cry wolf no more often than they claim.

#include "engine/base/random.h"
#include "engine/lab/sim/wording.h"

#include <QTest>

#include <cmath>

using namespace yendor;
using namespace yendor::sim;

namespace {

constexpr int trials = 2000;

bool near(double a, double b) {
    return std::abs(a - b) < 5e-4;
}

/// A game whose every level is survived with some chance in a hundred, and that one of 20 killers ends.
GameResult madeUpGame(Random& random, int survival) {
    GameEnding ending{.outcome = GameEnd::Dead, .depth = 1};
    while (ending.depth < 26 && random.below(100) < survival)
        ++ending.depth;
    ending.level = ending.depth / 2 + random.below(3);
    ending.turns = ending.depth * 500 + random.below(2000);
    ending.score = random.below(5000);
    if (ending.depth == 26)
        ending.outcome = GameEnd::Won;
    else
        ending.killer = fmt::format("monster {}", random.below(20));
    return {ending};
}

struct Pairs {
    Tally before;
    Tally after;
    Contrast contrast;

    void add(const GameResult& a, const GameResult& b) {
        before.add(a);
        after.add(b);
        contrast.add(a, b);
    }
    std::vector<FigureChange> changes() const { return contrast.changes(before, after); }
    Conclusion conclusion() const { return conclusionOf(contrast, changes()); }
};

Pairs madeUpPairs(Random& random, int count, int survivalBefore, int survivalAfter) {
    Pairs pairs;
    for (int pair = 0; pair < count; ++pair) {
        const GameResult before = madeUpGame(random, survivalBefore);
        pairs.add(before, madeUpGame(random, survivalAfter));
    }
    return pairs;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

    /// Three standard errors of 2,000 trials are 1.5 in a hundred.
    void verifyCovers(double truth, const std::function<Estimate()>& sample, double atMost = 0.97) {
        int covered = 0;
        for (int trial = 0; trial < trials; ++trial)
            covered += sample().covers(truth) ? 1 : 0;
        QVERIFY2(covered >= 0.93 * trials && covered <= atMost * trials, std::to_string(covered).c_str());
    }

    Random random_ = Random::stream(1, "statistics");

private Q_SLOTS:
    void figuresAgreeWithTheTables() {
        const Estimate share = shareOf(81, 263);
        QVERIFY(near(share.low, 0.2553) && near(share.high, 0.3662));
        QVERIFY(shareOf(0, 20).low == 0 && near(shareOf(0, 20).high, 0.1611));

        Mean mean; // Student's own differences, in hours of sleep.
        for (const double hours : {1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4})
            mean.add(hours);
        QVERIFY(near(mean.estimate().low, 0.7001) && near(mean.estimate().high, 2.4599));
        QCOMPARE(mean.chanceIfZero(), 2.0 / 512); // t says 0.0028, but nine coins cannot say less than this.

        QCOMPARE((Shift{.gained = 9, .lost = 1}.chanceIfZero()), 22.0 / 1024);
        QCOMPARE(Shift().chanceIfZero(), 1.0);

        std::map<int, std::int64_t> ranks;
        for (int rank = 1; rank <= 100; ++rank)
            ranks[rank] = 1;
        QVERIFY(medianOf(ranks) == Estimate({50.5, 40, 61}));
    }

    void tooFewGamesGiveNoInterval() {
        Mean one;
        one.add(7);
        QVERIFY(!one.estimate().bounded());
        QCOMPARE(written(one.estimate(), Unit::Amount).whole(), "7");
        QVERIFY(!medianOf({{3, 5}}).bounded());
        QVERIFY(medianOf({{3, 6}}).bounded());
    }

    void intervalsOfSharesCover() {
        for (const int perMille : {20, 300}) {
            verifyCovers(perMille / 1000.0, [&] {
                int some = 0;
                for (int game = 0; game < 500; ++game)
                    some += random_.below(1000) < perMille ? 1 : 0;
                return shareOf(some, 500);
            });
        }
    }

    void intervalsOfMeansAndMediansCover() {
        verifyCovers((1 - std::pow(0.85, 26)) / 0.15, [&] {
            Mean depth;
            for (int game = 0; game < 200; ++game)
                depth.add(madeUpGame(random_, 85).ending.depth);
            return depth.estimate();
        });
        verifyCovers(
            5000,
            [&] {
                std::map<int, std::int64_t> counts;
                for (int game = 0; game < 100; ++game)
                    ++counts[random_.below(10'001)];
                return medianOf(counts);
            },
            0.98);
    }

    void intervalsOfRatesAllowForRoundsOfOneGameBeingAlike() {
        verifyCovers(5, [&] {
            Rate damage;
            for (int game = 0; game < 100; ++game) {
                const int rounds = 1 + random_.below(30);
                damage.add(rounds * random_.below(11), rounds);
            }
            return damage.estimate();
        });
    }

    void intervalsOfShiftsCover() {
        verifyCovers(0.03, [&] {
            Shift shift;
            for (int pair = 0; pair < 500; ++pair) {
                const int luck = random_.below(100);
                shift.add(luck < 20, luck >= 2 && luck < 25);
            }
            return shift.estimate(500);
        });
    }

    void manyFiguresDoNotMakeNoiseLookReal() {
        constexpr int studies = 400;
        int fooled = 0;
        int tempted = 0;
        for (int study = 0; study < studies; ++study) {
            const std::vector<FigureChange> changes = madeUpPairs(random_, 300, 88, 88).changes();
            fooled += std::ranges::count(changes, Judgement::Real, &FigureChange::judgement) > 0 ? 1 : 0;
            tempted += std::ranges::count(changes, Judgement::Unclear, &FigureChange::judgement) > 0 ? 1 : 0;
        }
        QVERIFY2(fooled <= studies * 7 / 100, std::to_string(fooled).c_str());
        QVERIFY2(tempted > studies * 40 / 100, std::to_string(tempted).c_str());
    }

    void aRealChangeIsFoundWithItsDirection() {
        const Conclusion easier = madeUpPairs(random_, 1000, 85, 90).conclusion();
        QCOMPARE(easier.tilt, Tilt::Easier);
        QVERIFY2(easier.headline.starts_with("Easier: the auto-player gets 2."), easier.headline.c_str());
        QCOMPARE(madeUpPairs(random_, 1000, 90, 85).conclusion().tilt, Tilt::Harder);
    }

    void aFewGamesThatFallTheSameWayAreNotProof() {
        Pairs pairs;
        for (int pair = 0; pair < 5; ++pair)
            pairs.add({{.depth = 3}}, {{.depth = 4}});
        QCOMPARE(pairs.conclusion().tilt, Tilt::None);
        QVERIFY(pairs.conclusion().headline.ends_with("may be noise."));
    }

    void aRenamedKillerIsNoChangeAndOneGameIsTooFew() {
        Pairs pairs;
        for (int pair = 0; pair < 50; ++pair)
            pairs.add({{.outcome = GameEnd::Dead, .killer = "a centaur"}},
                      {{.outcome = GameEnd::Dead, .killer = "a pony"}});
        QVERIFY(pairs.conclusion().headline.starts_with("No difference"));
        for (const FigureChange& change : pairs.changes())
            QCOMPARE(change.judgement, Judgement::Same);
        Pairs one;
        one.add({{.depth = 15}}, {{.depth = 1}});
        QCOMPARE(one.conclusion().headline, "There are too few games to tell.");
    }

    void figuresAreWrittenToThePrecisionTheyHave() {
        QCOMPARE(written({0.1243, 0.1051, 0.1462}, Unit::Share).whole(), "12.4% (10.5% to 14.6%)");
        QCOMPARE(written({6212.4, 6020.1, 6404.7}, Unit::Amount).whole(), "6,212 (6,020 to 6,405)");
        QCOMPARE(writtenDifference({0.001, -0.203, 0.205}, Unit::Amount).whole(), "0.00 (−0.20 to +0.20)");
        QCOMPARE(writtenDifference({0.02, 0.001, 0.039}, Unit::Share).whole(), "+2.0 points (+0.1 to +3.9)");
    }
};

QTEST_APPLESS_MAIN(StatisticsTest)
#include "statistics_test.moc"
