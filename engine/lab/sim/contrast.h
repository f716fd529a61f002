#pragma once

#include "engine/lab/sim/tally.h"

namespace yendor::sim {

enum class Judgement : std::uint8_t { Same, Noise, Unclear, Real };

} // namespace yendor::sim

template <>
inline constexpr auto yendor::words<yendor::sim::Judgement> =
    std::to_array<yendor::Word<yendor::sim::Judgement>>({
        {sim::Judgement::Same, "same", "It was the same in every game."},
        {sim::Judgement::Noise, "noise", "Luck alone often makes a difference this large."},
        {sim::Judgement::Unclear, "may be noise",
         "Alone it would count, but among so many figures one will look like this by luck."},
        {sim::Judgement::Real, "real", "Luck would seldom do this to any of the figures."},
    });

namespace yendor::sim {

/// What became of one figure.
struct FigureChange {
    std::optional<Measure> measure; ///< Unset for the share of games that `killer` ended.
    std::string killer;
    Estimate before;
    Estimate after;
    Estimate difference;
    double chance = 1; ///< Of so large a difference by luck, taking this figure alone.
    Judgement judgement = Judgement::Noise;

    Unit unit() const { return measure ? wordOf(*measure).unit : Unit::Share; }
    /// "Win rate", "Killed by a troll".
    std::string title() const;
};

/// How two packs differ, from games on the same seeds. Taking each seed's difference cancels the luck that
/// its two games share, so a small change shows in far fewer games than two separate runs would need.
class Contrast {
public:
    void add(const GameResult& before, const GameResult& after);

    std::int64_t pairs() const { return pairs_; }
    /// Those whose games did not go exactly the same way.
    std::int64_t differing() const { return differing_; }

    /// Each measure in order, then the killers, the surest change first. If the packs are equally hard in
    /// every way, the chance that any is judged real is at most `allowed`. The tallies are of the same games.
    std::vector<FigureChange> changes(const Tally& before, const Tally& after, double allowed = risk) const;

private:
    struct Differences {
        Mean amount;
        Shift share;
    };

    std::int64_t pairs_ = 0;
    std::int64_t differing_ = 0;
    std::array<Differences, words<Measure>.size()> measures_{};
    std::map<std::string, Shift> killers_;
};

enum class Tilt : std::uint8_t { None, Easier, Harder, Mixed };

/// Which way the real changes in depth and in wins point.
Tilt tiltOf(std::span<const FigureChange> changes);

} // namespace yendor::sim
