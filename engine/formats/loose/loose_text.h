#pragma once

#include "engine/content/schema.h"

/// Cells as people and spreadsheets write them.
namespace yendor {

/// Where a text comes from, which decides how much of it is taken as it stands.
enum class Origin : std::uint8_t {
    Spreadsheet,            ///< It may be guarded, padded or mangled.
    ContinentalSpreadsheet, ///< The same, from one that writes a thousand as `1.000`.
    Verbatim,               ///< JSON or the command line: names and sentences are exact.
};

/// A cell's own text, from what a person or a spreadsheet wrote for it: `1,200`, a Unicode minus, `1D8`,
/// `1x8`, or the guard that an export put before a formula sign. Throws Error, giving only the cause, for
/// what a spreadsheet has mangled. The result may still be refused by `setCell`.
std::string cellTextFrom(const Pack& pack, const CellAt& cell, std::string_view written,
                         Origin origin = Origin::Spreadsheet);

template <typename... Types>
bool holdsOneOf(const CellValue& value) {
    return (std::holds_alternative<Types>(value) || ...);
}

inline bool canNameRows(const CellValue& value) {
    return holdsOneOf<Reference, References, std::vector<StartingStat>, std::vector<ItemSpec>,
                      std::vector<Placement>, Traits, Effects, Powers>(value);
}

/// The text without its guard or padding. Throws Error for a spreadsheet's error value.
std::string_view bareText(std::string_view written, Origin origin);
/// The same with plain marks, for what holds numbers. Throws Error for a date too.
std::string bareNumbers(std::string_view written, Origin origin);

} // namespace yendor
