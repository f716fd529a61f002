#pragma once

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/base/shared.h"
#include "engine/content/name_index.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace yendor {

inline constexpr int largestRowId = 1'000'000;

/// Throws Error, naming the limit, if a table cannot have so many rows.
inline void requireRoomFor(std::size_t rows) {
    if (rows > mostRows)
        fail("a table holds at most {} rows", mostRows);
}

/// Rows in the author's order, found by id in constant time.
///
/// Copies of a table share each row until one of them changes it. An editor can therefore keep every version
/// of a pack, and two rows at one address are known to be equal.
template <typename Row>
class Table {
    using Rows = std::vector<std::shared_ptr<Row>>;

public:
    using RowId = decltype(Row::id);
    static constexpr int largestId =
        std::min<int>(largestRowId, std::numeric_limits<decltype(RowId::value)>::max());

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Row;
        using difference_type = std::ptrdiff_t;
        using pointer = const Row*;
        using reference = const Row&;

        Iterator() = default;
        explicit Iterator(Rows::const_iterator at) : at_(at) {}

        const Row& operator*() const { return **at_; }
        const Row* operator->() const { return at_->get(); }
        Iterator& operator++() { return ++at_, *this; }
        Iterator operator++(int) { return Iterator(at_++); }
        bool operator==(const Iterator&) const = default;

    private:
        Rows::const_iterator at_;
    };

    /// The row, or a blank one: a reference to nothing is a pack's problem, never a crash.
    const Row& operator[](RowId id) const {
        const auto index = static_cast<std::size_t>(id.value);
        return index < byId_.size() ? *byId_[index] : blank_;
    }
    bool contains(RowId id) const { return placeOf(id) != 0; }
    std::optional<std::size_t> indexOf(RowId id) const {
        return contains(id) ? std::optional<std::size_t>(placeOf(id) - 1) : std::nullopt;
    }

    /// By position.
    const Row& row(std::size_t index) const { return *rows_.at(index); }
    /// Whoever edits a row must leave its id alone, and finish with it before the table is next copied.
    Row& row(std::size_t index) {
        forgetNames();
        return rowKeepingName(index);
    }
    /// The same, for one who will leave its name alone too.
    Row& rowKeepingName(std::size_t index) {
        std::shared_ptr<Row>& held = rows_.at(index);
        if (!isSoleOwner(held)) {
            held = std::make_shared<Row>(*held);
            byId_[static_cast<std::size_t>(held->id.value)] = held.get();
        }
        return *held;
    }
    /// These two are by id, and throw std::out_of_range if no row has it.
    Row& edit(RowId id) { return row(std::size_t{placeOf(id)} - 1); }
    Row& editKeepingName(RowId id) { return rowKeepingName(std::size_t{placeOf(id)} - 1); }

    /// Made when first asked for, by any thread.
    const NameIndex& names() const {
        std::call_once(names_->making, [this] {
            NameIndex& index = names_->index.emplace();
            for (std::size_t each = 0; each < rows_.size(); ++each)
                index.add(rows_[each]->name, each);
        });
        return *names_->index;
    }

    /// Appends a row, giving it the next id if it has none. Throws Error for a bad id or a full table.
    const Row& add(Row row) {
        requireRoomFor(rows_.size() + 1);
        const int id = row.id ? row.id.value : nextId();
        if (id < 1 || id > largestId)
            fail("an id must be from 1 to {}", largestId);
        row.id.value = static_cast<decltype(RowId::value)>(id);
        if (contains(row.id))
            fail("two rows have the id {}", id);
        places_.resize(std::max(places_.size(), static_cast<std::size_t>(id) + 1));
        places_[static_cast<std::size_t>(id)] = static_cast<std::uint32_t>(rows_.size() + 1);
        if (isSoleOwner(names_) && names_->index)
            names_->index->add(row.name, rows_.size());
        else
            forgetNames();
        byId_.resize(places_.size(), &blank_);
        byId_[static_cast<std::size_t>(id)] = rows_.emplace_back(std::make_shared<Row>(std::move(row))).get();
        return *rows_.back();
    }

    /// Keeps the rows at these positions, in this order. None may come twice.
    void arrange(const std::vector<std::size_t>& kept) {
        Rows rows;
        rows.reserve(kept.size());
        for (const std::size_t index : kept)
            rows.push_back(rows_.at(index));
        rows_ = std::move(rows);
        forgetNames();
        std::ranges::fill(places_, 0);
        std::ranges::fill(byId_, &blank_);
        std::uint32_t place = 0;
        for (const Row& each : *this) {
            places_[static_cast<std::size_t>(each.id.value)] = ++place;
            byId_[static_cast<std::size_t>(each.id.value)] = &each;
        }
    }

    void remove(std::size_t index) {
        forgetNames();
        places_[static_cast<std::size_t>(rows_.at(index)->id.value)] = 0;
        byId_[static_cast<std::size_t>(rows_[index]->id.value)] = &blank_;
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(index));
        for (; index < rows_.size(); ++index)
            --places_[static_cast<std::size_t>(rows_[index]->id.value)];
    }

    Iterator begin() const { return Iterator(rows_.begin()); }
    Iterator end() const { return Iterator(rows_.end()); }
    std::size_t size() const { return rows_.size(); }
    bool empty() const { return rows_.empty(); }
    bool operator==(const Table& other) const {
        return std::ranges::equal(*this, other,
                                  [](const Row& a, const Row& b) { return &a == &b || a == b; });
    }

private:
    struct Names {
        std::once_flag making;
        std::optional<NameIndex> index;
    };

    void forgetNames() {
        if (!isSoleOwner(names_) || names_->index)
            names_ = std::make_shared<Names>();
    }

    std::uint32_t placeOf(RowId id) const {
        const auto index = static_cast<std::size_t>(id.value);
        return index < places_.size() ? places_[index] : 0;
    }

    /// One that has never been used, while there is such a one.
    int nextId() const {
        if (std::ssize(places_) <= largestId)
            return std::max(1, static_cast<int>(places_.size()));
        return static_cast<int>(std::find(places_.begin() + 1, places_.end(), 0U) - places_.begin());
    }

    Rows rows_;
    std::vector<std::uint32_t> places_; ///< By id: the row's index plus one, or 0.
    /// The same rows, or the blank one. A turn looks up hundreds, and this saves each a step.
    std::vector<const Row*> byId_;
    std::shared_ptr<Names> names_ = std::make_shared<Names>();
    static inline const Row blank_{};
};

} // namespace yendor
