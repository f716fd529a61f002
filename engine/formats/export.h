#pragma once

#include "engine/formats/sheet.h"

/// A table or a whole pack as text. engine/store/exchange.h puts it in a file.
namespace yendor {

enum class Format : std::uint8_t { Csv, Tsv, Json, Markdown, Text, Folder, Imoria };

struct FormatEntry {
    Format value;
    std::string_view name;
    std::string_view help;
    std::string_view extension;
    bool forTable = false;
    bool forPack = false;
    std::optional<TableId> onlyFor = {};
};

template <>
inline constexpr auto words<Format> = std::to_array<FormatEntry>({
    {Format::Csv, "csv", "CSV, for a spreadsheet", ".csv", true, false},
    {Format::Tsv, "tsv", "TSV, for a spreadsheet", ".tsv", true, false},
    {Format::Json, "json", "JSON, for programs", ".json", true, true},
    {Format::Markdown, "markdown", "A spoiler in Markdown", ".md", true, false},
    {Format::Text, "text", "Pack text in one file", ".txt", false, true},
    {Format::Folder, "folder", "Pack text in a folder, a file for each table", "", false, true},
    {Format::Imoria, "imoria", "Imoria's monsters.dat", ".dat", true, false, TableId::Monsters},
});

/// Whether a format can hold a table, or the whole pack if `table` is null.
bool suits(const FormatEntry& format, const TableSchema* table);
/// "csv, tsv, ...": those that can hold a table, or the whole pack if `table` is null.
std::string formatNamesFor(const TableSchema* table);
/// Throws Error unless the format can hold a table, or the whole pack if `table` is null.
void requireFormatFor(const TableSchema* table, Format format);

/// One table, or the whole pack if `table` is null. Throws Error as above, and for a folder.
std::string exportedText(const Pack& pack, const TableSchema* table, Format format);
/// Warnings of what that text leaves out or changes.
std::vector<Remark> exportLosses(const Pack& pack, Format format);
/// What is true of any export in a format, as a sentence; empty for most.
std::string_view exportCaveat(Format format);

} // namespace yendor
