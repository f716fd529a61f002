#pragma once

#include "engine/check/pack_check.h"
#include "engine/content/schema.h"
#include "engine/generate/levels.h"
#include "tests/support/packs.h"

#include <cmath>

/// Levels made with no game round them, of the hack pack or any other.
namespace yendor::test {

inline std::shared_ptr<const Pack> hack(const std::string& changes = {}) {
    return changes.empty() ? builtInPack("hack") : changedPack("hack", changes);
}

template <TableId Table>
auto idOf(const Pack& pack, std::string_view name) {
    const TableSchema& table = schemaOf(Table);
    return RowId<Table>{table.idAt(pack, table.rowNamed(pack, name))};
}

inline Arrival levelOf(const Pack& pack, int seed, int depth) {
    GameState state;
    state.seed = static_cast<std::uint64_t>(seed);
    return generateLevel(pack, state, depth);
}

/// What is wrong with a new level as part of the game that it was made for; empty if nothing is.
inline std::string unsoundnessOf(const Pack& pack, GameState state, const Arrival& arrival) {
    state.level = Shared(arrival.level);
    state.deepest = arrival.level.depth;
    state.hero = {
        .id = newId<CreatureId>(state), .role = pack.heroes.row(0).id, .at = arrival.start, .hp = 1};
    refresh(pack, state.hero);
    return brokenInvariant(pack, state);
}

/// The same for the level of a seed and a depth, then what `faultInWays(pack, arrival)` finds, then its map.
template <typename Test>
std::string faultWithMap(const Pack& pack, int seed, int depth, const Test& faultInWays) {
    GameState state;
    state.seed = static_cast<std::uint64_t>(seed);
    const Arrival arrival = generateLevel(pack, state, depth);
    std::string fault = unsoundnessOf(pack, state, arrival) + faultInWays(pack, arrival);
    if (fault.empty())
        return {};
    fault += fmt::format(" (seed {}, depth {})", seed, depth);
    const Grid<TerrainId>& terrain = arrival.level.map->terrain;
    terrain.bounds().forEach(
        [&](Point cell) { fault += (cell.x == 0 ? "\n" : "") + toUtf8(pack.terrain[terrain[cell]].symbol); });
    return fault;
}

inline std::string problemsOf(const Pack& pack) {
    std::string text;
    for (const Problem& problem : checkPack(pack))
        text += fmt::format("{} {}: {}\n", nameOf(problem.severity), problem.column, problem.text);
    return text;
}

/// Values of one quantity, to be held against the mean that it should have.
class Mean {
public:
    template <typename Number>
    void add(Number value) {
        const auto real = static_cast<double>(value);
        ++count_;
        sum_ += real;
        squares_ += real * real;
    }

    /// Empty if the mean is within four standard errors of what is expected.
    std::string against(double expected) const {
        const double mean = sum_ / count_;
        const double error = std::sqrt(std::max(squares_ / count_ - mean * mean, 0.0) / count_);
        return std::abs(mean - expected) <= 4 * error
                   ? ""
                   : fmt::format("{} of {} values, not {}", mean, count_, expected);
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

} // namespace yendor::test

#define COMPARE_MEAN(mean, expected) QCOMPARE(QString::fromStdString((mean).against(expected)), QString())
