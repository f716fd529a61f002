#pragma once

#include "engine/lab/sim/batch.h"
#include "engine/lab/sim/dial.h"
#include "engine/lab/sim/wording.h"

namespace yendor::sim {

inline constexpr int mostSweepValues = 25;

enum class StudyKind : std::uint8_t { Run, Comparison, Sweep };

struct Variant {
    std::string name;
    std::shared_ptr<const Pack> pack;
    int value = 0; ///< In a sweep.
};

/// A question for the auto-player: some packs to play on the same seeds. The rest are compared with the
/// first.
struct Study {
    StudyKind kind = StudyKind::Run;
    std::vector<Variant> variants;
    Seeds seeds;
    std::string subject = {}; ///< What a sweep changes: "troll, level".
};

/// From one value towards another, in steps. Throws Error, as a sentence, if there would be too many or too
/// few, or the cell cannot hold one.
Study sweepOf(const Pack& pack, const Dial& dial, int from, int to, int step, Seeds seeds);

/// Has every variant played by the hero of this name, in any letter case, by putting that first in its table.
/// Results and saves therefore carry the choice with their pack. Throws Error if a variant has no such hero.
void chooseHero(Study& study, std::string_view name);

/// The same for the hero's race.
void chooseRace(Study& study, std::string_view name);

/// A study, and what its games have shown so far.
class Report {
public:
    explicit Report(Study study);

    /// The games of one seed, one for each variant.
    void add(std::span<const GameResult> results);

    const Study& study() const { return study_; }
    std::int64_t seedsPlayed() const { return tallies_.front().games(); }
    const Tally& tally(std::size_t variant) const { return tallies_.at(variant); }
    /// From the first variant to a later one. A sweep's values share the risk of taking noise for a change.
    std::vector<FigureChange> changes(std::size_t variant) const;
    const Contrast& contrast(std::size_t variant) const { return contrasts_.at(variant - 1); }
    Conclusion conclusion() const;

private:
    Study study_;
    std::vector<Tally> tallies_;
    std::vector<Contrast> contrasts_;
};

/// Throws Error, naming the variant, if any has errors.
Batch batchOf(const Study& study);

} // namespace yendor::sim
