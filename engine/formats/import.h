#pragma once

#include "engine/content/diff.h"
#include "engine/formats/fields.h"
#include "engine/formats/hack/code_kind.h"
#include "engine/formats/sheet.h"

/// The second stage of an import: what a sheet would do to a pack. docs/import-export.md gives the rules.
namespace yendor {

enum class Adapted : std::uint8_t { Approximated, Dropped };
template <>
inline constexpr auto words<Adapted> =
    std::to_array<Word<Adapted>>({{Adapted::Approximated, "approximated"}, {Adapted::Dropped, "dropped"}});

/// Something of another game's monster that a pack cannot say exactly.
struct Adaptation {
    std::string monster;
    int line = 0; ///< Where the monster starts in the source.
    Adapted how = Adapted::Dropped;
    std::string kind; ///< Such as "flags" or "spells".
    std::string what; ///< As the source names it.
    std::string becomes = {};

    bool operator==(const Adaptation&) const = default;
};

struct Import {
    Pack pack;                                ///< The result; as it was before if there is any error.
    std::vector<Difference> differences;      ///< For a row that is added, `after` lists its cells.
    std::vector<Remark> remarks;              ///< In the order of their lines.
    std::vector<LoneCode> loneCodes = {};     ///< For the user to settle.
    std::vector<Adaptation> adaptations = {}; ///< The remarks have a digest of these.

    bool failed() const { return hasErrors(remarks); }
};

/// The outcome of turning one pack into another, with these remarks.
Import importOf(const Pack& before, Pack after, std::vector<Remark> remarks);

/// What becomes of the rows that a source does not have.
enum class Unmatched : std::uint8_t { Keep, Remove };

/// Keeps the rows at these positions, in this order. Returns a warning that each cell which named
/// another loses `what`.
std::vector<Remark> keepOnlyRows(Pack& pack, const TableSchema& table, std::vector<std::size_t> rows,
                                 std::string_view what = "a reference to a removed row");

/// Matches rows by id, else by class and name, and adds the rest. Bad input is a remark, never an exception.
/// The differences include the cells of other tables that lose a reference.
Import importSheet(const Pack& pack, const TableSchema& table, const Sheet& sheet, const Mapping& mapping,
                   Unmatched unmatched, const CodeAnswers& answers = {});

/// The pack that `packJson` wrote. Throws Error with a line for each problem, which starts with the name.
Pack packFromJson(std::string_view bytes, std::string_view sourceName);

} // namespace yendor
