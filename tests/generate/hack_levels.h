#pragma once

#include "engine/content/schema.h"
#include "engine/generate/levels.h"
#include "tests/support/packs.h"

#include <cmath>

/// Levels of the hack pack, made with no game round them.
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
