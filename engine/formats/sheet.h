#pragma once

#include "engine/formats/remark.h"

/// The first stage of an import: a file's bytes as cells under headings. See import.h for the second.
namespace yendor {

enum class Layout : std::uint8_t { Commas, Semicolons, Tabs, Bars, Aligned, Json };
template <>
inline constexpr auto words<Layout> = std::to_array<Word<Layout>>({
    {Layout::Commas, "csv", "Parted by commas"},
    {Layout::Semicolons, "semicolons", "Parted by semicolons"},
    {Layout::Tabs, "tsv", "Parted by tabs"},
    {Layout::Bars, "markdown", "Parted by bars"},
    {Layout::Aligned, "aligned", "Lined up with spaces"},
    {Layout::Json, "json", "JSON"},
});

struct SheetCell {
    std::string text;
    int line = 0;           ///< 0 if the row has no such cell.
    bool nested = false;    ///< In JSON, it is an object or a list of more than words and numbers.
    bool undecided = false; ///< It is a lone code, which may belong in the next column instead.
};

struct SheetRow {
    int line = 0;
    std::vector<SheetCell> cells; ///< There may be fewer than there are headings, or more.
};

/// A line of the source, as it stands.
struct SourceLine {
    int line = 0;
    std::string text;
};

struct Sheet {
    std::string_view encoding = {};
    Layout layout = Layout::Commas;
    int headerLine = 0;                      ///< 0 if there is none, as in JSON.
    std::vector<SourceLine> candidates = {}; ///< One for each table that the source seems to hold.
    std::vector<std::string> headings = {};
    std::vector<SheetRow> rows = {};     ///< Empty ones are left out.
    std::vector<Remark> remarks = {};    ///< An import repeats these among its own.
    std::vector<SourceLine> unread = {}; ///< The first lines after the table's end.
};

/// Counts what a reader puts in a sheet, and throws Error at the first of it that is beyond a limit.
class SheetLimits {
public:
    static void requireColumns(std::size_t columns);
    void addRow();
    void addCells(std::size_t cells);

private:
    std::size_t rows_ = 0;
    std::size_t cells_ = 0;
};

/// Corrections to what `readSheet` would detect.
struct SheetOptions {
    std::optional<Layout> layout = {};
    std::optional<int> headerLine = {};
};

/// Finds the part of a source that looks most like this table. Throws Error, giving only the cause, if the
/// source is empty, beyond a limit, not text, or JSON that does not parse.
Sheet readSheet(std::string_view bytes, const TableSchema& table, const SheetOptions& options = {});

} // namespace yendor
