#pragma once

#include "engine/content/diff.h"
#include "engine/world/description.h"

#include <map>

namespace yendor {

/// Turns one pack's row ids into another's, wherever they are in a state. A row that went becomes 0.
class Renumbering {
public:
    Renumbering(const Pack& before, const Pack& after) {
        for (const TableSchema* const table : allTables()) {
            const Pairing pairs = table->single() ? Pairing() : pairRows(before, after, *table);
            for (std::size_t row = 0; row < pairs.size(); ++row) {
                if (const std::optional<std::size_t> was = pairs[row])
                    ids_[{table->id(), table->idAt(before, *was)}] = table->idAt(after, row);
            }
        }
    }

    template <TableId Table, typename Rep>
    RowId<Table, Rep> operator[](RowId<Table, Rep> id) const {
        return {static_cast<Rep>(find(Table, id.value))};
    }

    /// Whether every row that it names is still there.
    template <typename Value>
    bool apply(Value& value) const {
        bool whole = true;
        if constexpr (Described<Value>)
            forEachMember<Value>(
                [&](std::string_view, auto member) { whole = apply(value.*member) && whole; });
        if constexpr (std::same_as<Value, Trait>) {
            whole = renumber(wordOf(value.word).subject.value_or(TableId::About), value.subject);
        } else if constexpr (std::same_as<Value, Lesson>) {
            whole = renumber(wordOf(value.ward).subject.value_or(TableId::About), value.subject) && whole;
        } else if constexpr (std::same_as<Value, Effect>) {
            for (int& subject : value.subjects)
                whole = renumber(wordOf(value.word).subjectTable, subject) && whole;
        }
        return whole;
    }

    template <TableId Table, typename Rep>
    bool apply(RowId<Table, Rep>& id) const {
        return !std::exchange(id, (*this)[id]) || id;
    }

    template <typename Value>
    bool apply(std::vector<Value>& values) const {
        return applyToAll(values);
    }

    template <typename Value>
    bool apply(Grid<Value>& grid) const {
        return applyToAll(grid.cells());
    }

    template <typename Value>
    bool apply(Shared<Value>& shared) const {
        return apply(shared.edit());
    }

    template <typename Value>
    bool apply(std::optional<Value>& value) const {
        return !value || apply(*value);
    }

private:
    int find(TableId table, int id) const {
        const auto found = ids_.find({table, id});
        return found != ids_.end() ? found->second : 0;
    }

    bool renumber(TableId table, int& id) const { return std::exchange(id, find(table, id)) == 0 || id != 0; }

    template <typename Range>
    bool applyToAll(Range&& values) const {
        bool whole = true;
        for (auto& value : values)
            whole = apply(value) && whole;
        return whole;
    }

    std::map<std::pair<TableId, int>, int> ids_;
};

} // namespace yendor
