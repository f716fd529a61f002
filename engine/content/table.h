#pragma once

#include "engine/base/error.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace yendor {

inline constexpr std::size_t mostRows = 100'000;
inline constexpr int largestRowId = 1'000'000;

/// Rows in the author's order, found by id in constant time.
template <typename Row>
class Table {
public:
    using RowId = decltype(Row::id);
    static constexpr int largestId =
        std::min<int>(largestRowId, std::numeric_limits<decltype(RowId::value)>::max());

    /// The row, or a blank one: a reference to nothing is a pack's problem, never a crash.
    const Row& operator[](RowId id) const {
        const std::uint32_t place = placeOf(id);
        return place == 0 ? blank_ : rows_[place - 1];
    }
    bool contains(RowId id) const { return placeOf(id) != 0; }
    std::optional<std::size_t> indexOf(RowId id) const {
        return contains(id) ? std::optional<std::size_t>(placeOf(id) - 1) : std::nullopt;
    }

    /// By position. Whoever edits a row must leave its id alone.
    Row& row(std::size_t index) { return rows_.at(index); }
    const Row& row(std::size_t index) const { return rows_.at(index); }
    Row& edit(RowId id) { return rows_.at(std::size_t{placeOf(id)} - 1); }

    /// Appends a row, giving it the next id if it has none.
    Row& add(Row row) {
        if (rows_.size() >= mostRows)
            fail("a table holds at most {} rows", mostRows);
        const int id = row.id ? row.id.value : std::max(1, static_cast<int>(places_.size()));
        if (id < 1 || id > largestId)
            fail("an id must be from 1 to {}", largestId);
        row.id.value = static_cast<decltype(RowId::value)>(id);
        if (contains(row.id))
            fail("two rows have the id {}", id);
        places_.resize(std::max(places_.size(), static_cast<std::size_t>(id) + 1));
        places_[static_cast<std::size_t>(id)] = static_cast<std::uint32_t>(rows_.size() + 1);
        return rows_.emplace_back(std::move(row));
    }

    void remove(std::size_t index) {
        places_[static_cast<std::size_t>(rows_.at(index).id.value)] = 0;
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(index));
        for (; index < rows_.size(); ++index)
            --places_[static_cast<std::size_t>(rows_[index].id.value)];
    }

    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }
    std::size_t size() const { return rows_.size(); }
    bool empty() const { return rows_.empty(); }
    bool operator==(const Table& other) const { return rows_ == other.rows_; }

private:
    std::uint32_t placeOf(RowId id) const {
        const auto index = static_cast<std::size_t>(id.value);
        return index < places_.size() ? places_[index] : 0;
    }

    std::vector<Row> rows_;
    std::vector<std::uint32_t> places_; ///< By id: the row's index plus one, or 0.
    Row blank_;
};

} // namespace yendor
