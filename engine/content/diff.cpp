#include "engine/content/diff.h"

#include <deque>
#include <unordered_map>

namespace yendor {

Pairing pairRows(const Pack& before, const Pack& after, const TableSchema& table) {
    Pairing pairs(table.size(after));
    std::vector<bool> taken(table.size(before));
    const auto pairBy = [&](const auto& partnerOf) {
        for (std::size_t row = 0; row < pairs.size(); ++row) {
            const std::optional<std::size_t> partner = pairs[row] ? std::nullopt : partnerOf(row);
            if (partner && !taken[*partner]) {
                taken[*partner] = true;
                pairs[row] = partner;
            }
        }
    };
    const auto withSameId = [&](std::size_t row) { return table.rowWithId(before, table.idAt(after, row)); };

    pairBy([&](std::size_t row) {
        const std::optional<std::size_t> partner = withSameId(row);
        return partner && table.nameAt(before, *partner) == table.nameAt(after, row) ? partner : std::nullopt;
    });
    std::unordered_map<std::string, std::deque<std::size_t>> named;
    for (std::size_t row = 0; row < taken.size(); ++row) {
        if (!taken[row])
            named[table.fullNameAt(before, row)].push_back(row);
    }
    pairBy([&](std::size_t row) -> std::optional<std::size_t> {
        const auto found = named.find(table.fullNameAt(after, row));
        if (found == named.end() || found->second.empty())
            return std::nullopt;
        const std::size_t partner = found->second.front();
        found->second.pop_front();
        return partner;
    });
    pairBy(withSameId);
    return pairs;
}

namespace {

class Comparison {
public:
    Comparison(const Pack& before, const Pack& after) : before_(before), after_(after) {
        for (const TableSchema* table : allTables()) {
            const Pairing& pairs = pairings_.emplace_back(pairRows(before, after, *table));
            for (std::size_t row = 0; row < pairs.size(); ++row) {
                const std::optional<std::size_t> namesake = table->rowWithId(before, table->idAt(after, row));
                idsAgree_ = idsAgree_ && (!namesake || namesake == pairs[row]);
            }
        }
    }

    void compare(const TableSchema& table, std::vector<Difference>& found) const {
        const Pairing& pairs = pairingOf(table.id());
        std::vector<bool> paired(table.size(before_));
        for (std::size_t row = 0; row < pairs.size(); ++row) {
            if (const std::optional<std::size_t> was = pairs[row]) {
                paired[*was] = true;
                compareCells(table, *was, row, found);
            } else {
                found.push_back(wholeRow(DifferenceKind::Added, after_, table, row));
            }
        }
        for (std::size_t row = 0; row < paired.size(); ++row) {
            if (!paired[row])
                found.push_back(wholeRow(DifferenceKind::Removed, before_, table, row));
        }
    }

private:
    const Pairing& pairingOf(TableId table) const { return pairings_[static_cast<std::size_t>(table)]; }

    static Difference wholeRow(DifferenceKind change, const Pack& pack, const TableSchema& table,
                               std::size_t row) {
        return {change, {table.id(), table.idAt(pack, row)}, table.fullNameAt(pack, row)};
    }

    void compareCells(const TableSchema& table, std::size_t was, std::size_t row,
                      std::vector<Difference>& found) const {
        if (idsAgree_ && table.sameRow(before_, was, after_, row))
            return;
        for (const Column& column : table.columns()) {
            if ((table.id() == TableId::About && column.name == "id") ||
                holdsTheSame({table, row, column}, was))
                continue;
            std::string before = table.cell(before_, was, column);
            std::string after = table.cell(after_, row, column);
            if (before != after) {
                found.push_back({DifferenceKind::Changed,
                                 {table.id(), table.idAt(after_, row), std::string(column.name)},
                                 table.fullNameAt(after_, row),
                                 std::move(before),
                                 std::move(after)});
            }
        }
    }

    /// Equal values hold equal ids, which in unrelated packs can still mean different rows.
    bool holdsTheSame(const CellAt& cell, std::size_t was) const {
        const auto& [table, row, column] = cell;
        const auto meansTheSame = [&](Reference reference) {
            const TableSchema& target = schemaOf(reference.table);
            const std::optional<std::size_t> now = target.rowWithId(after_, reference.id);
            return (now ? pairingOf(reference.table)[*now] : std::nullopt) ==
                   target.rowWithId(before_, reference.id);
        };
        return table.value(before_, was, column) == table.value(after_, row, column) &&
               std::ranges::all_of(table.references(after_, row, column), meansTheSame);
    }

    const Pack& before_;
    const Pack& after_;
    std::vector<Pairing> pairings_; ///< By table.
    bool idsAgree_ = true;          ///< Whether an id that both packs have always means one pair of rows.
};

} // namespace

std::vector<Difference> diffPacks(const Pack& before, const Pack& after) {
    const Comparison comparison(before, after);
    std::vector<Difference> found;
    for (const TableSchema* table : allTables())
        comparison.compare(*table, found);
    return found;
}

} // namespace yendor
