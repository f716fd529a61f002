#pragma once

#include "engine/lab/sim/game_result.h"
#include "engine/lab/sim/statistics.h"

namespace yendor::sim {

enum class Unit : std::uint8_t { Share, Amount };

/// A figure that every game has, and whose mean is worth knowing.
enum class Measure : std::uint8_t { Depth, Wins, HeroLevel, Turns, Score, Stalls };

struct MeasureEntry {
    Measure value;
    std::string_view name;
    std::string_view title;
    Unit unit = Unit::Amount;
};

} // namespace yendor::sim

template <>
inline constexpr auto yendor::words<yendor::sim::Measure> = std::to_array<yendor::sim::MeasureEntry>({
    {sim::Measure::Depth, "depth", "Mean deepest level"},
    {sim::Measure::Wins, "wins", "Win rate", sim::Unit::Share},
    {sim::Measure::HeroLevel, "hero_level", "Hero level at the end"},
    {sim::Measure::Turns, "turns", "Turns a game"},
    {sim::Measure::Score, "score", "Score"},
    {sim::Measure::Stalls, "stalls", "Stalled games", sim::Unit::Share},
});

namespace yendor::sim {

/// For a share, 1 or 0.
int measured(const GameEnding& ending, Measure measure);

struct DepthFigures {
    int depth = 0;
    std::int64_t arrivals = 0;
    Estimate reached; ///< The share of all games that got this deep.
    Estimate level;   ///< These two are on arrival, so only of the games that arrived.
    Estimate food;
};

struct KillerFigures {
    std::string killer;
    std::int64_t deaths = 0;
    Estimate share; ///< Of all games.
};

struct MonsterFigures {
    MonsterId kind;
    std::int64_t rounds = 0;
    std::int64_t kills = 0;
    std::optional<Estimate> damage; ///< In a round, if it ever attacked.
    int worstRound = 0;
    std::optional<Estimate> arrows; ///< To kill one, if any was seen to do harm.
};

/// What many games of one pack add up to. Its size does not grow with their number.
class Tally {
public:
    void add(const GameResult& result);

    std::int64_t games() const { return games_; }
    std::int64_t turns() const { return turns_; }
    std::int64_t count(GameEnd outcome) const { return outcomes_.at(static_cast<std::size_t>(outcome)); }
    /// The games that could not go on, and why the first of them could not.
    std::int64_t faults() const { return faults_; }
    const GameEnding& firstFault() const { return firstFault_; }

    Estimate of(Measure measure) const;
    Estimate medianDepth() const { return medianOf(deepest_); }
    Estimate killedBy(const std::string& killer) const;
    /// The depths at which any game arrived, from the top.
    std::vector<DepthFigures> byDepth() const;
    /// The worst first.
    std::vector<KillerFigures> killers() const;
    /// In order of kind.
    std::vector<MonsterFigures> monsters() const;

private:
    struct Arrivals {
        Mean level;
        Mean food;
    };
    struct Fights {
        Rate damage;
        Rate arrows;
    };

    std::int64_t games_ = 0;
    std::int64_t turns_ = 0;
    std::int64_t faults_ = 0;
    GameEnding firstFault_;
    std::array<std::int64_t, words<GameEnd>.size()> outcomes_{};
    std::array<Mean, words<Measure>.size()> means_{};
    std::map<int, std::int64_t> deepest_;
    std::map<int, Arrivals> arrivals_;
    std::map<std::string, std::int64_t> deaths_;
    std::map<MonsterId, Fights> fights_;
    Encounters encounters_;
};

} // namespace yendor::sim
