#pragma once

#include <cstdint>
#include <limits>
#include <map>

/// Estimates from samples, each with its 95% confidence interval. docs/lab.md names the methods.
namespace yendor::sim {

/// How often an interval may miss, and how often a comparison may take noise for a change.
inline constexpr double risk = 0.05;

struct Estimate {
    double value = 0;
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    /// False if the sample is too small to say anything of its error.
    bool bounded() const { return high - low < std::numeric_limits<double>::infinity(); }
    bool covers(double truth) const { return low <= truth && truth <= high; }
    bool operator==(const Estimate&) const = default;
};

/// Of a chance, from 0 to 1.
Estimate shareOf(std::int64_t some, std::int64_t all);
/// Of whole numbers, given how often each was seen.
Estimate medianOf(const std::map<int, std::int64_t>& counts);

class Mean {
public:
    void add(double value);

    std::int64_t count() const { return count_; }
    Estimate estimate() const;
    /// Taking the values as differences within pairs: the chance of a mean so far from 0 by luck alone.
    double chanceIfZero() const;

private:
    double standardError() const;

    std::int64_t count_ = 0;
    std::int64_t nonZero_ = 0;
    double mean_ = 0;
    double squares_ = 0; ///< Of the distances from the mean.
};

/// One sum over another, such as damage over rounds. The rounds of a game are not independent, since one
/// hero's armour meets them all, so the interval comes from how whole games differ.
class Rate {
public:
    void add(double amount, double per);

    /// Whether there is anything to divide by.
    bool known() const { return per_ > 0; }
    Estimate estimate() const;

private:
    std::int64_t count_ = 0;
    double amount_ = 0;
    double per_ = 0;
    double amountSquares_ = 0;
    double perSquares_ = 0;
    double products_ = 0;
};

/// How a chance differs between the two halves of pairs. Only the pairs that disagree tell anything.
struct Shift {
    std::int64_t gained = 0; ///< It happened in the second alone.
    std::int64_t lost = 0;

    void add(bool first, bool second);
    Estimate estimate(std::int64_t pairs) const;
    double chanceIfZero() const;
};

} // namespace yendor::sim
