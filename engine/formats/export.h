#pragma once

#include "engine/content/pack_text.h"
#include "engine/formats/bestiaries/imoria_writer.h"
#include "engine/formats/tables/json_tables.h"
#include "engine/formats/tables/spoiler.h"

/// A table or a whole pack as text. engine/store/exchange.h puts it in a file.
namespace yendor {

enum class Format : std::uint8_t { Csv, Tsv, Json, Markdown, Text, Folder, Imoria };

struct FormatEntry {
    Format value;
    std::string_view name; ///< For `--format`.
    std::string_view help;
    std::string_view extension;
    /// Null if it cannot hold one table.
    std::string (*writeTable)(const Pack& pack, const TableSchema& table) = nullptr;
    /// Null if it cannot hold a whole pack.
    std::string (*writePack)(const Pack& pack) = nullptr;
    std::optional<TableId> onlyFor = {};
    /// Warnings of what it leaves out or changes.
    std::vector<Remark> (*losses)(const Pack& pack) = [](const Pack&) { return std::vector<Remark>(); };
    std::string_view caveat = {}; ///< What is true of any export in it, as a sentence.
};

std::string csvText(const Pack& pack, const TableSchema& table);
std::string tsvText(const Pack& pack, const TableSchema& table);

template <>
inline constexpr auto words<Format> = std::to_array<FormatEntry>({
    {Format::Csv, "csv", "CSV, for a spreadsheet", ".csv", csvText},
    {Format::Tsv, "tsv", "TSV, for a spreadsheet", ".tsv", tsvText},
    {Format::Json, "json", "JSON, for programs", ".json",
     [](const Pack& pack, const TableSchema& table) { return tableJson(pack, table, Derived::Omitted); },
     packJson},
    {Format::Markdown, "markdown", "A spoiler in Markdown", ".md", spoilerText},
    {Format::Text, "text", "Pack text in one file", ".txt", nullptr, packText},
    {Format::Folder, "folder", "Pack text in a folder, a file for each table", "", nullptr,
     [](const Pack&) -> std::string { fail("A folder of pack text needs a name."); }},
    {Format::Imoria, "imoria", "Imoria's monsters.dat", ".dat",
     [](const Pack& pack, const TableSchema&) { return imoriaFileText(pack); }, nullptr, TableId::Monsters,
     imoriaFileLosses,
     "The format has no colours or proper names, and Imoria 4.8 itself reads exactly 415 records."},
});

/// Whether a format can hold a table, or the whole pack if `table` is null.
bool suits(const FormatEntry& format, const TableSchema* table);
/// "csv, tsv, ...": those that can hold a table, or the whole pack if `table` is null.
std::string formatNamesFor(const TableSchema* table);
/// Throws Error unless the format can hold a table, or the whole pack if `table` is null.
void requireFormatFor(const TableSchema* table, Format format);

/// One table, or the whole pack if `table` is null. Throws Error as above, and for a folder.
std::string exportedText(const Pack& pack, const TableSchema* table, Format format);

inline std::vector<Remark> exportLosses(const Pack& pack, Format format) {
    return wordOf(format).losses(pack);
}
inline std::string_view exportCaveat(Format format) {
    return wordOf(format).caveat;
}

/// "*.csv *.tsv ...": the files that a table can be imported from.
std::string tableFilePatterns();

} // namespace yendor
