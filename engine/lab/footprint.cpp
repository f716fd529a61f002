#include "engine/lab/footprint.h"

#include "engine/content/schema.h"
#include "engine/lab/outfit.h"
#include "engine/play/hero/new_hero.h"

namespace yendor {
namespace {

/// A fight searches these tables, so it can use a row that nothing names.
bool sameSearchedTables(const Pack& a, const Pack& b) {
    return a.stats == b.stats && a.bonuses == b.bonuses && a.slots == b.slots &&
           a.appearances == b.appearances && a.kindreds == b.kindreds;
}

bool drawsMonster(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) {
        const EffectEntry& word = wordOf(effect.word);
        return effect.word == EffectWord::Conjure ||
               (word.subjects == Need::Optional && word.subjectTable == TableId::Monsters &&
                effect.subjects.empty());
    });
}

bool drawsMonster(const CellValue& value) {
    if (const auto* powers = std::get_if<Powers>(&value))
        return std::ranges::any_of(*powers, [](const Power& power) { return drawsMonster(power.effects); });
    if (const auto* traits = std::get_if<Traits>(&value))
        return contains(*traits, TraitWord::Shapeshifts) || contains(*traits, TraitWord::Wildcard);
    const auto* effects = std::get_if<Effects>(&value);
    return effects != nullptr && drawsMonster(*effects);
}

/// These lead to every other role and race, and to nothing that fights.
bool isSocial(TableId table, const Column& column) {
    return (table == TableId::Spells && column.name == "casters") ||
           (table == TableId::Races && (column.name == "friends" || column.name == "rivals"));
}

std::optional<std::size_t> positionOf(const Pack& pack, Reference row) {
    const TableSchema& table = schemaOf(row.table);
    return table.single() ? 0 : table.rowWithId(pack, row.id);
}

} // namespace

Footprint::Footprint(std::shared_ptr<const Pack> pack, const Duel& duel)
    : pack_(std::move(pack)), contender_(duel.contender),
      rows_{{TableId::Monsters, duel.monster.value},
            {TableId::Heroes, roleOf(*pack_, contender_.hero).id.value},
            {TableId::Rules}} {
    include({TableId::Races, raceOf(*pack_, contender_).value});
    for (const OutfitPiece& piece : outfitFor(*pack_, roleOf(*pack_, contender_.hero), contender_.kitDepth))
        include({TableId::Items, piece.item.kind.value});
    // The list grows as it is read.
    for (std::size_t done = 0; done < rows_.size() && !anyMonster_;)
        followCells(rows_[done++]);
}

void Footprint::include(Reference row) {
    if (positionOf(*pack_, row) && std::ranges::find(rows_, row) == rows_.end())
        rows_.push_back(row);
}

void Footprint::followCells(Reference row) {
    const TableSchema& table = schemaOf(row.table);
    const std::size_t position = positionOf(*pack_, row).value_or(0);
    for (const Column& column : table.columns()) {
        if (column.type != CellType::Phrase || isSocial(row.table, column))
            continue;
        anyMonster_ = anyMonster_ || drawsMonster(table.value(*pack_, position, column));
        for (const Reference named : table.references(*pack_, position, column))
            include(named);
    }
}

bool Footprint::holdsIn(const Pack& other) const {
    const Pack& pack = *pack_;
    if (&pack == &other)
        return true;
    if (anyMonster_)
        return pack == other;
    const auto same = [&](Reference row) {
        const std::optional<std::size_t> there = positionOf(other, row);
        return there && schemaOf(row.table).sameRow(pack, positionOf(pack, row).value_or(0), other, *there);
    };
    return std::ranges::all_of(rows_, same) &&
           roleOf(pack, contender_.hero).id == roleOf(other, contender_.hero).id &&
           raceOf(pack, contender_) == raceOf(other, contender_) &&
           (contender_.kitDepth == 0 || pack.items == other.items) && sameSearchedTables(pack, other);
}

} // namespace yendor
