#include "engine/formats/export.h"

#include "engine/content/pack_text.h"
#include "engine/formats/delimited.h"
#include "engine/formats/fields.h"
#include "engine/formats/imoria_writer.h"
#include "engine/formats/json_tables.h"
#include "engine/formats/spoiler.h"

namespace yendor {
namespace {

std::string delimitedText(const Pack& pack, const TableSchema& table, char separator) {
    std::string text;
    if (table.single()) {
        appendRecord(text, std::array{std::string(nameField), std::string(valueField)}, separator);
        for (const Column& column : table.columns())
            appendRecord(text, std::array{std::string(column.name), table.cell(pack, 0, column)}, separator);
        return text;
    }
    std::vector<std::string> cells{std::string(idField)};
    for (const Column& column : table.columns())
        cells.emplace_back(column.name);
    appendRecord(text, cells, separator);
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        cells = {std::to_string(table.idAt(pack, row))};
        for (const Column& column : table.columns())
            cells.push_back(table.cell(pack, row, column));
        appendRecord(text, cells, separator);
    }
    return text;
}

/// Excel takes a file with no byte-order mark for Windows-1252, and other programs are happier without one.
std::string markedIfNeeded(std::string text) {
    return std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; }) ? "\uFEFF" + text : text;
}

} // namespace

bool suits(const FormatEntry& format, const TableSchema* table) {
    return table != nullptr ? format.forTable && format.onlyFor.value_or(table->id()) == table->id()
                            : format.forPack;
}

std::string formatNamesFor(const TableSchema* table) {
    std::string names;
    for (const FormatEntry& format : words<Format>) {
        if (suits(format, table))
            appendListed(names, format.name);
    }
    return names;
}

void requireFormatFor(const TableSchema* table, Format format) {
    if (suits(wordOf(format), table))
        return;
    if (const std::optional<TableId> only = wordOf(format).onlyFor)
        fail("The format {} holds only {}; use one of {}.", nameOf(format), schemaOf(*only).name(),
             formatNamesFor(table));
    fail("The format {} cannot hold {}; use one of {}.", nameOf(format),
         table != nullptr ? "one table" : "a whole pack", formatNamesFor(table));
}

std::string exportedText(const Pack& pack, const TableSchema* table, Format format) {
    requireFormatFor(table, format);
    switch (format) {
    case Format::Csv: return markedIfNeeded(delimitedText(pack, *table, ','));
    case Format::Tsv: return markedIfNeeded(delimitedText(pack, *table, '\t'));
    case Format::Json: return table != nullptr ? tableJson(pack, *table, Derived::Omitted) : packJson(pack);
    case Format::Markdown: return spoilerText(pack, *table);
    case Format::Text: return packText(pack);
    case Format::Imoria: return imoriaFileText(pack);
    case Format::Folder: break;
    }
    fail("A folder of pack text needs a name.");
}

std::vector<Remark> exportLosses(const Pack& pack, Format format) {
    return format == Format::Imoria ? imoriaFileLosses(pack) : std::vector<Remark>();
}

std::string_view exportCaveat(Format format) {
    return format == Format::Imoria
               ? "The format has no colours or proper names, and Imoria 4.8 itself reads exactly 415 records."
               : "";
}

} // namespace yendor
