#include "engine/lab/sim/tally.h"

namespace yendor::sim {
namespace {

std::optional<Estimate> ifKnown(const Rate& rate) {
    return rate.known() ? std::optional(rate.estimate()) : std::nullopt;
}

/// Few games can stretch an interval below zero, where no depth, level or count can be.
Estimate amountOf(const Mean& mean) {
    Estimate estimate = mean.estimate();
    if (estimate.value >= 0)
        estimate.low = std::max(estimate.low, 0.0);
    return estimate;
}

} // namespace

int measured(const GameEnding& ending, Measure measure) {
    switch (measure) {
    case Measure::Depth: return ending.depth;
    case Measure::Wins: return ending.outcome == GameEnd::Won ? 1 : 0;
    case Measure::HeroLevel: return ending.level;
    case Measure::Turns: return ending.turns;
    case Measure::Score: return ending.score;
    case Measure::Stalls: return ending.outcome == GameEnd::Stalled ? 1 : 0;
    }
    return 0;
}

void Tally::add(const GameResult& result) {
    const GameEnding& ending = result.ending;
    ++games_;
    turns_ += ending.turns;
    ++outcomes_.at(static_cast<std::size_t>(ending.outcome));
    ++deepest_[ending.depth];
    if (ending.outcome == GameEnd::Dead)
        ++deaths_[ending.killer];
    if (!ending.fault.empty() && faults_++ == 0)
        firstFault_ = ending;
    for (const MeasureEntry& measure : words<Measure>)
        means_.at(static_cast<std::size_t>(measure.value)).add(measured(ending, measure.value));
    for (const Arrival& arrival : result.arrivals) {
        Arrivals& there = arrivals_[arrival.depth];
        there.level.add(arrival.level);
        there.food.add(arrival.food);
    }
    for (const EncounterRecord& record : result.encounters) {
        encounters_.merge(record);
        Fights& fights = fights_[record.kind];
        fights.damage.add(static_cast<double>(record.damage), static_cast<double>(record.rounds));
        fights.arrows.add(static_cast<double>(record.shots), static_cast<double>(record.shotEighths) / 8);
    }
}

Estimate Tally::of(Measure measure) const {
    if (wordOf(measure).unit == Unit::Share)
        return shareOf(count(measure == Measure::Wins ? GameEnd::Won : GameEnd::Stalled), games_);
    return amountOf(means_.at(static_cast<std::size_t>(measure)));
}

Estimate Tally::killedBy(const std::string& killer) const {
    const auto found = deaths_.find(killer);
    return shareOf(found != deaths_.end() ? found->second : 0, games_);
}

std::vector<DepthFigures> Tally::byDepth() const {
    std::vector<DepthFigures> rows;
    std::int64_t left = games_;
    auto ended = deepest_.begin();
    for (const auto& [depth, there] : arrivals_) {
        for (; ended != deepest_.end() && ended->first < depth; ++ended)
            left -= ended->second;
        rows.push_back(
            {depth, there.level.count(), shareOf(left, games_), amountOf(there.level), amountOf(there.food)});
    }
    return rows;
}

std::vector<KillerFigures> Tally::killers() const {
    std::vector<KillerFigures> rows;
    rows.reserve(deaths_.size());
    for (const auto& [killer, deaths] : deaths_)
        rows.push_back({killer, deaths, shareOf(deaths, games_)});
    std::ranges::sort(rows, [](const KillerFigures& a, const KillerFigures& b) {
        return std::tie(b.deaths, a.killer) < std::tie(a.deaths, b.killer);
    });
    return rows;
}

std::vector<MonsterFigures> Tally::monsters() const {
    std::vector<MonsterFigures> rows;
    for (const EncounterRecord& record : encounters_.records()) {
        const Fights& fights = fights_.at(record.kind);
        rows.push_back({record.kind, record.rounds, record.kills, ifKnown(fights.damage), record.worstRound,
                        ifKnown(fights.arrows)});
    }
    return rows;
}

} // namespace yendor::sim
