#include "engine/content/edits.h"

#include "engine/content/level_map.h"

#include <map>
#include <unordered_set>

namespace yendor {
namespace {

/// Gives out names that no row of a table has: "troll 2", then "troll 3".
class FreshNames {
public:
    /// The table must stay as it is meanwhile.
    FreshNames(const Pack& pack, const TableSchema& table) : rows_(table.names(pack)) {}

    std::string like(std::string_view wanted) {
        if (claim(wanted))
            return std::string(wanted);
        const std::size_t space = wanted.rfind(' ');
        const bool numbered = space != std::string_view::npos && parseNumber<int>(wanted.substr(space + 1));
        const std::string stem(numbered ? wanted.substr(0, space) : wanted);
        for (int& number = lastNumbers_.try_emplace(stem, 1).first->second;;) {
            if (std::string name = fmt::format("{} {}", stem, ++number); claim(name))
                return name;
        }
    }

private:
    bool claim(std::string_view name) { return !rows_.has(name) && given_.insert(lowered(name)).second; }

    const NameIndex& rows_;
    std::unordered_set<std::string> given_;
    std::map<std::string, int> lastNumbers_;
};

/// Takes the references to some rows out of a value.
class Pruner {
public:
    Pruner(TableId table, std::span<const int> ids) : table_(table), ids_(ids.begin(), ids.end()) {}

    bool goes(TableId table, int id) const { return table == table_ && ids_.contains(id); }

    void operator()(Reference& row) const { row.id = goes(row.table, row.id) ? 0 : row.id; }
    void operator()(References& rows) const {
        std::erase_if(rows.ids, [&](int id) { return goes(rows.table, id); });
    }
    void operator()(std::vector<StartingStat>& stats) const {
        std::erase_if(stats, [&](const StartingStat& start) { return goes(start.stat); });
    }
    void operator()(std::vector<ItemSpec>& kit) const {
        std::erase_if(kit, [&](const ItemSpec& spec) { return goes(spec); });
    }
    void operator()(std::vector<Placement>& things) const {
        std::erase_if(things, [&](const Placement& thing) {
            return goes(thing.monster) || goes(thing.item) || goes(thing.trap) || goes(thing.ofClass);
        });
    }
    void operator()(Traits& traits) const {
        std::erase_if(traits, [&](const Trait& trait) {
            const std::optional<TableId> subject = wordOf(trait.word).subject;
            return subject && goes(*subject, trait.subject);
        });
    }
    void operator()(Effects& effects) const {
        Effects kept;
        bool leaderWent = false;
        for (Effect& effect : effects) {
            // An effect that depends on one that has gone would come to depend on another.
            const bool stays = prune(effect) && (effect.link == Link::Always || !leaderWent);
            if (effect.link == Link::Always)
                leaderWent = !stays;
            if (stays)
                kept.push_back(std::move(effect));
        }
        effects = std::move(kept);
    }
    void operator()(Powers& powers) const {
        Powers kept;
        for (Power& power : powers) {
            const bool hadEffects = !power.effects.empty();
            (*this)(power.effects);
            clear(power.verb);
            clear(power.kind);
            clear(power.guard.save);
            if (power.delivery == Delivery::Blow || !hadEffects || !power.effects.empty())
                kept.push_back(std::move(power));
        }
        powers = std::move(kept);
    }
    void operator()(auto& /*holdsNoReference*/) const {}

private:
    template <TableId Table, typename Rep>
    bool goes(RowId<Table, Rep> id) const {
        return goes(Table, id.value);
    }
    bool goes(const ItemSpec& spec) const { return goes(spec.kind) || goes(spec.anyOf); }
    void clear(auto& id) const { id.value = goes(id) ? 0 : id.value; }

    /// False if all that it named has gone. Left without subjects, `summon` would mean any monster.
    bool prune(Effect& effect) const {
        clear(effect.element);
        clear(effect.guard.save);
        const TableId table = wordOf(effect.word).subjectTable;
        const auto lost = std::erase_if(effect.subjects, [&](int id) { return goes(table, id); });
        return lost == 0 || !effect.subjects.empty();
    }

    TableId table_;
    std::unordered_set<int> ids_;
};

std::size_t positionOf(const Pack& pack, const TableSchema& table, int id) {
    const std::optional<std::size_t> row = table.rowWithId(pack, id);
    if (!row)
        fail("there is no {} #{}", table.rowNoun(), id);
    return *row;
}

void dropReferences(Pack& pack, const TableSchema& table, const Pruner& pruner, std::vector<Loss>& losses) {
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        const int id = table.idAt(pack, row);
        if (pruner.goes(table.id(), id))
            continue;
        for (const Column& column : table.columns()) {
            if (!column.mayRefer)
                continue;
            const CellValue before = table.value(pack, row, column);
            CellValue after = before;
            std::visit(pruner, after);
            if (after == before)
                continue;
            losses.push_back(
                {{table.id(), id, std::string(column.name)}, toText(pack, before), toText(pack, after)});
            table.setCell(pack, row, column, losses.back().after);
        }
    }
}

/// Where a terrain that has gone was drawn, leaves floor if it could be walked on, and otherwise rock.
void paintOver(Pack& pack, const Terrain& gone, std::vector<Loss>& losses) {
    const TerrainId standIn = gone.walkable ? pack.rules.floorTerrain : pack.rules.rockTerrain;
    if (!standIn || TerrainKey(pack)[gone.symbol] != nullptr)
        return;
    const Terrain& cover = std::as_const(pack).terrain[standIn];
    for (std::size_t row = 0; row < pack.levels.size(); ++row) {
        const LevelPlanId level = std::as_const(pack).levels.row(row).id;
        std::u32string map = fromUtf8(std::as_const(pack).levels[level].map);
        const auto cells = std::ranges::count(map, gone.symbol);
        if (cells == 0)
            continue;
        std::ranges::replace(map, gone.symbol, cover.symbol);
        pack.levels.edit(level).map = toUtf8(map);
        losses.push_back(
            {{TableId::Levels, level.value, "map"}, counted(cells, "cell") + " of " + gone.name, cover.name});
    }
}

std::optional<std::size_t> originalRow(const Pack& pack, const Pack& original, const CellAt& cell) {
    return cell.table.rowWithId(original, cell.table.idAt(pack, cell.row));
}

} // namespace

std::string freshName(const Pack& pack, const TableSchema& table, std::string_view wanted) {
    return FreshNames(pack, table).like(wanted);
}

int addRow(Pack& pack, const TableSchema& table) {
    const std::string name = freshName(pack, table, fmt::format("new {}", table.rowNoun()));
    const std::size_t row = table.add(pack, 0, name);
    for (const Column& column : table.columns()) {
        if (!column.startsAs.empty())
            table.setCell(pack, row, column, column.startsAs);
    }
    return table.idAt(pack, row);
}

std::vector<int> duplicateRows(Pack& pack, const TableSchema& table, std::span<const int> ids) {
    const std::size_t originals = table.size(pack);
    requireRoomFor(originals + ids.size());
    std::vector<std::pair<std::size_t, std::string>> planned; // Each row, and the name for its copy.
    for (FreshNames names(pack, table); const int id : ids) {
        const std::size_t row = positionOf(pack, table, id);
        planned.emplace_back(row, names.like(table.nameAt(pack, row)));
    }
    std::multimap<std::size_t, std::size_t> copiesOf;
    std::vector<int> copies;
    for (const auto& [row, name] : planned) {
        const std::size_t copy = table.addCopy(pack, row);
        table.setCell(pack, copy, table.columns().front(), name);
        copiesOf.emplace(row, copy);
        copies.push_back(table.idAt(pack, copy));
    }
    std::vector<std::size_t> order;
    auto copy = copiesOf.begin();
    for (std::size_t row = 0; row < originals; ++row) {
        order.push_back(row);
        for (; copy != copiesOf.end() && copy->first == row; ++copy)
            order.push_back(copy->second);
    }
    table.arrange(pack, order);
    return copies;
}

std::vector<Loss> removeRows(Pack& pack, const TableSchema& table, std::span<const int> ids) {
    const Pruner pruner(table.id(), ids);
    std::vector<Loss> losses;
    for (const TableSchema* other : allTables())
        dropReferences(pack, *other, pruner, losses);
    std::vector<std::size_t> kept;
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        if (!pruner.goes(table.id(), table.idAt(pack, row)))
            kept.push_back(row);
    }
    const Table<Terrain> terrainBefore = pack.terrain;
    table.arrange(pack, kept);
    for (const Terrain& terrain : terrainBefore) {
        if (pruner.goes(TableId::Terrain, terrain.id.value))
            paintOver(pack, terrain, losses);
    }
    return losses;
}

bool hasChanged(const Pack& pack, const Pack& original, const CellAt& cell) {
    const auto& [table, row, column] = cell;
    const std::optional<std::size_t> was = originalRow(pack, original, cell);
    return !was || (!table.sameRow(pack, row, original, *was) &&
                    table.value(pack, row, column) != table.value(original, *was, column));
}

std::optional<std::string> originalText(const Pack& pack, const Pack& original, const CellAt& cell) {
    const std::optional<std::size_t> was = originalRow(pack, original, cell);
    if (!was)
        return std::nullopt;
    return toText(pack, cell.table.value(original, *was, cell.column));
}

} // namespace yendor
