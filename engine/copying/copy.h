#pragma once

#include "engine/content/schema.h"

/// Monsters and items taken from one pack into another. docs/import-export.md gives the rules.
namespace yendor {

enum class CopyStep : std::uint8_t { Copied, Converted, Brought, Matched, Warned };

template <>
inline constexpr auto words<CopyStep> = std::to_array<Word<CopyStep>>({
    {CopyStep::Copied, "copied", "A row that was asked for."},
    {CopyStep::Converted, "converted", "A cell that was put on the other pack's scale."},
    {CopyStep::Brought, "brought", "Something that a copy needs, and that the pack lacked."},
    {CopyStep::Matched, "matched", "A row of the pack's own, which stands in for one that a copy names."},
    {CopyStep::Warned, "warning", "Something that works otherwise there, or not at all."},
});

/// One thing that a copy did, or could not do.
struct CopyNote {
    CopyStep step = CopyStep::Copied;
    Place place; ///< In the pack that is copied into.
    std::string before = {};
    std::string after = {};
    std::string why = {};

    bool operator==(const CopyNote&) const = default;
};

/// "monster troll", or "rules".
std::string subjectOf(const Pack& pack, const CopyNote& note);
/// "monster troll, speed: 100 -> 9 (one action a turn is...)", on one line and safe to print.
std::string toText(const Pack& pack, const CopyNote& note);

struct CopyOptions {
    bool replace = false; ///< A row of the same name is overwritten, instead of being joined by the copy.
    bool corpses = false; ///< A pack that has no corpses gets them, if a copy leaves one.
};

struct CopiedRows {
    Pack pack;
    std::vector<int> ids;        ///< Of the copies.
    std::vector<CopyNote> notes; ///< Each copy's own, then those of what came with them.
};

constexpr bool canCopy(TableId table) {
    return table == TableId::Monsters || table == TableId::Items;
}

/// Copies the rows with these ids, converts their scales, and matches or brings whatever they name.
/// Throws Error.
CopiedRows copyRows(const Pack& from, const Pack& into, TableId table, std::span<const int> ids,
                    CopyOptions options = {});

} // namespace yendor
