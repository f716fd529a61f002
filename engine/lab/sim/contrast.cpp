#include "engine/lab/sim/contrast.h"

namespace yendor::sim {
namespace {

/// Depth, which comes first, is what a comparison is for, so it gets half of the risk. The rest share the
/// other half by Holm's method.
void markReal(std::vector<FigureChange>& changes, double allowed) {
    if (changes.front().chance <= allowed / 2)
        changes.front().judgement = Judgement::Real;
    std::vector<FigureChange*> rest;
    for (FigureChange& change : std::span(changes).subspan(1))
        rest.push_back(&change);
    std::ranges::sort(rest, {}, &FigureChange::chance);
    auto left = static_cast<double>(rest.size());
    for (FigureChange* const change : rest) {
        if (change->chance * left-- > allowed / 2)
            return;
        change->judgement = Judgement::Real;
    }
}

Judgement judgedAlone(const FigureChange& change, bool everDiffered) {
    if (!everDiffered)
        return Judgement::Same;
    return change.chance <= risk || !change.difference.covers(0) ? Judgement::Unclear : Judgement::Noise;
}

} // namespace

std::string FigureChange::title() const {
    return measure ? std::string(wordOf(*measure).title) : "Killed by " + killer;
}

void Contrast::add(const GameResult& before, const GameResult& after) {
    ++pairs_;
    // Games that agree in all else have the same killer, even if it has been renamed.
    GameEnding renamed = after.ending;
    renamed.killer = before.ending.killer;
    const bool same = before.ending == renamed && before.arrivals == after.arrivals;
    differing_ += same ? 0 : 1;
    for (const MeasureEntry& measure : words<Measure>) {
        const double was = measured(before.ending, measure.value);
        const double is = measured(after.ending, measure.value);
        Differences& differences = measures_.at(static_cast<std::size_t>(measure.value));
        differences.amount.add(is - was);
        differences.share.add(was > is, is > was);
    }
    const bool alike = same || before.ending.killer == after.ending.killer;
    if (before.ending.outcome == GameEnd::Dead)
        killers_[before.ending.killer].add(true, alike);
    if (after.ending.outcome == GameEnd::Dead)
        killers_[after.ending.killer].add(alike, true);
}

std::vector<FigureChange> Contrast::changes(const Tally& before, const Tally& after, double allowed) const {
    std::vector<FigureChange> found;
    const auto note = [&](FigureChange change, const Shift& shift) {
        change.judgement = judgedAlone(change, shift.gained + shift.lost > 0);
        found.push_back(std::move(change));
    };
    for (const MeasureEntry& measure : words<Measure>) {
        const auto& [amount, share] = measures_.at(static_cast<std::size_t>(measure.value));
        const bool isShare = measure.unit == Unit::Share;
        note({measure.value, "", before.of(measure.value), after.of(measure.value),
              isShare ? share.estimate(pairs_) : amount.estimate(),
              isShare ? share.chanceIfZero() : amount.chanceIfZero()},
             share);
    }
    for (const auto& [killer, shift] : killers_)
        note({std::nullopt, killer, before.killedBy(killer), after.killedBy(killer), shift.estimate(pairs_),
              shift.chanceIfZero()},
             shift);
    std::ranges::sort(std::span(found).subspan(words<Measure>.size()), [](const FigureChange& a,
                                                                          const FigureChange& b) {
        return std::tie(a.chance, b.before.value, a.killer) < std::tie(b.chance, a.before.value, b.killer);
    });
    markReal(found, allowed);
    return found;
}

Tilt tiltOf(std::span<const FigureChange> changes) {
    bool easier = false;
    bool harder = false;
    for (const FigureChange& change : changes) {
        if (change.judgement == Judgement::Real &&
            (change.measure == Measure::Depth || change.measure == Measure::Wins))
            (change.difference.value > 0 ? easier : harder) = true;
    }
    if (easier)
        return harder ? Tilt::Mixed : Tilt::Easier;
    return harder ? Tilt::Harder : Tilt::None;
}

} // namespace yendor::sim
