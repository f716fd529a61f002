#include "engine/lab/sim/statistics.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace yendor::sim {
namespace {

/// A normal variable is within so many deviations of its mean, but for `risk`.
constexpr double normalReach = 1.959963984540054;

double real(std::int64_t count) {
    return static_cast<double>(count);
}

double logBeta(double a, double b) {
    static std::mutex mutex; // std::lgamma writes to a global.
    const std::scoped_lock lock(mutex);
    return std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
}

/// The regularised incomplete beta function, by its continued fraction: https://dlmf.nist.gov/8.17#v
double incompleteBeta(double x, double a, double b) {
    if (x <= 0 || x >= 1)
        return x <= 0 ? 0 : 1;
    if (x > (a + 1) / (a + b + 2))
        return 1 - incompleteBeta(1 - x, b, a);
    constexpr int mostTerms = 100'000;
    const auto apartFromZero = [](double value) { return std::abs(value) < 1e-300 ? 1e-300 : value; };
    double fraction = 1;
    double above = 1;
    double below = 0;
    for (int term = 1; term < mostTerms; ++term) {
        const double m = std::floor(term / 2.0);
        const double top = term % 2 == 0 ? m * (b - m) : -(a + m) * (a + b + m);
        const double part = top * x / ((a + term - 1) * (a + term));
        below = 1 / apartFromZero(1 + part * below);
        above = apartFromZero(1 + part / above);
        fraction *= above * below;
        if (std::abs(above * below - 1) < 1e-13)
            break;
    }

    return std::exp(a * std::log(x) + b * std::log1p(-x) - logBeta(a, b)) / (a * fraction);
}

/// The chance that Student's t is further from 0 than this, either way.
double studentTails(double t, std::int64_t freedom) {
    return incompleteBeta(real(freedom) / (real(freedom) + t * t), real(freedom) / 2, 0.5);
}

double studentReach(std::int64_t freedom) {
    double near = normalReach;
    double far = 13; // With one degree of freedom it is 12.7.
    while (far - near > 1e-7) {
        const double middle = (near + far) / 2;
        (studentTails(middle, freedom) > risk ? near : far) = middle;
    }
    return far;
}

/// The chance of no more than so many heads.
double chanceOfAtMost(std::int64_t heads, std::int64_t tosses) {
    return heads >= tosses ? 1 : incompleteBeta(0.5, real(tosses - heads), real(heads + 1));
}

Estimate around(double value, double error, std::int64_t count) {
    if (count < 2)
        return {value};
    const double reach = studentReach(count - 1) * error;
    return {value, value - reach, value + reach};
}

/// The smallest has rank 0.
double valueRanked(const std::map<int, std::int64_t>& counts, std::int64_t rank) {
    for (const auto& [value, count] : counts) {
        rank -= count;
        if (rank < 0)
            return value;
    }
    return 0;
}

} // namespace

Estimate shareOf(std::int64_t some, std::int64_t all) {
    if (all <= 0)
        return {0, 0, 1};
    const double share = real(some) / real(all);
    const double pull = normalReach * normalReach / real(all);
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return {share, some == 0 ? 0 : centre - reach, some == all ? 1 : centre + reach};
}

Estimate medianOf(const std::map<int, std::int64_t>& counts) {
    std::int64_t all = 0;
    for (const auto& [value, count] : counts)
        all += count;
    const double median = (valueRanked(counts, (all - 1) / 2) + valueRanked(counts, all / 2)) / 2;
    // The highest rank that is seldom enough above the true median.
    std::int64_t safe = -1;
    for (std::int64_t unsafe = all / 2; unsafe - safe > 1;) {
        const std::int64_t middle = (safe + unsafe) / 2;
        (chanceOfAtMost(middle, all) <= risk / 2 ? safe : unsafe) = middle;
    }
    if (safe < 0)
        return {median};
    return {median, valueRanked(counts, safe), valueRanked(counts, all - 1 - safe)};
}

void Mean::add(double value) {
    const double distance = value - mean_;
    mean_ += distance / real(++count_);
    squares_ += distance * (value - mean_);
    nonZero_ += value != 0 ? 1 : 0;
}

double Mean::standardError() const {
    return count_ < 2 ? 0 : std::sqrt(squares_ / real(count_ - 1) / real(count_));
}

Estimate Mean::estimate() const {
    return around(mean_, standardError(), count_);
}

double Mean::chanceIfZero() const {
    if (count_ < 2 || nonZero_ == 0)
        return 1;
    // When few pairs differ, t overstates the case: they may all have fallen the same way, as coins can.
    const double allAlike = std::exp2(real(1 - nonZero_));
    const double error = standardError();
    return std::max(error > 0 ? studentTails(mean_ / error, count_ - 1) : 0, allAlike);
}

void Rate::add(double amount, double per) {
    if (amount == 0 && per == 0)
        return;
    ++count_;
    amount_ += amount;
    per_ += per;
    amountSquares_ += amount * amount;
    perSquares_ += per * per;
    products_ += amount * per;
}

Estimate Rate::estimate() const {
    if (!known())
        return {};
    const double rate = amount_ / per_;
    const double residues = std::max(amountSquares_ - 2 * rate * products_ + rate * rate * perSquares_, 0.0);
    const double error = count_ < 2 ? 0 : std::sqrt(residues * real(count_) / real(count_ - 1)) / per_;
    Estimate found = around(rate, error, count_);
    found.low = std::max(found.low, 0.0);
    return found;
}

void Shift::add(bool first, bool second) {
    if (first != second)
        ++(second ? gained : lost);
}

Estimate Shift::estimate(std::int64_t pairs) const {
    // Bonett and Price: one more pair of each sort keeps the interval honest when few disagree.
    const double all = real(pairs + 2);
    const double centre = real(gained - lost) / all;
    const double reach = normalReach * std::sqrt((real(gained + lost + 2) / all - centre * centre) / all);
    return {pairs > 0 ? real(gained - lost) / real(pairs) : 0, std::max(centre - reach, -1.0),
            std::min(centre + reach, 1.0)};
}

double Shift::chanceIfZero() const {
    return std::min(2 * chanceOfAtMost(std::min(gained, lost), gained + lost), 1.0);
}

} // namespace yendor::sim
