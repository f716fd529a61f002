#include "engine/copying/copy.h"

#include "engine/copying/porter.h"

#include <map>
#include <set>

namespace yendor {
namespace {

/// Puts each copy's notes together, ahead of those of the rows that came along or were matched.
std::vector<CopyNote> arranged(std::vector<CopyNote> notes, TableId table, std::span<const int> ids) {
    std::map<std::pair<TableId, int>, std::size_t> groups;
    for (const int id : ids)
        groups.try_emplace({table, id}, groups.size());
    std::multimap<std::pair<std::size_t, int>, CopyNote> ordered;
    for (CopyNote& note : notes) {
        const std::size_t group =
            note.step == CopyStep::Matched
                ? std::numeric_limits<std::size_t>::max()
                : groups.try_emplace({note.place.table, note.place.row}, groups.size()).first->second;
        const int order = note.step == CopyStep::Warned ? 2 : note.step == CopyStep::Converted ? 1 : 0;
        ordered.emplace(std::pair(group, order), std::move(note));
    }
    notes.clear();
    for (auto& [key, note] : ordered)
        notes.push_back(std::move(note));
    return notes;
}

} // namespace

std::string subjectOf(const Pack& pack, const CopyNote& note) {
    const TableSchema& table = schemaOf(note.place.table);
    const std::optional<std::size_t> row = table.rowWithId(pack, note.place.row);
    if (table.single() || !row)
        return std::string(table.name());
    return fmt::format("{} {}", table.rowNoun(), table.fullNameAt(pack, *row));
}

std::string toText(const Pack& pack, const CopyNote& note) {
    const auto shown = [](const std::string& cell) { return cell.empty() ? "(empty)" : cell; };
    std::string text = subjectOf(pack, note);
    if (!note.place.column.empty())
        appendListed(text, note.place.column);
    if (note.before != note.after)
        text += fmt::format(": {} -> {}", shown(note.before), shown(note.after));
    if (!note.why.empty())
        text += note.before != note.after ? fmt::format(" ({})", note.why) : fmt::format(": {}", note.why);
    return printable(text);
}

CopiedRows copyRows(const Pack& from, const Pack& into, TableId table, std::span<const int> ids,
                    CopyOptions options) {
    if (!canCopy(table))
        fail("Only monsters and items are copied between packs; export {} and import them instead.",
             schemaOf(table).name());
    CopiedRows copied{into, {}, {}};
    Porter porter(from, copied.pack);
    std::set<int> listed;
    for (const int id : ids) {
        const int copy = porter.copy({table, id}, options.replace);
        if (listed.insert(copy).second)
            copied.ids.push_back(copy);
        if (options.corpses && table == TableId::Monsters &&
            !from.monsters[MonsterId{id}].corpseChance.never())
            porter.bringCorpses();
    }
    copied.notes = arranged(porter.finish(), table, copied.ids);
    return copied;
}

} // namespace yendor
