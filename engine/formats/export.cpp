#include "engine/formats/export.h"

#include "engine/formats/bestiary.h"
#include "engine/formats/decoding.h"
#include "engine/formats/fields.h"
#include "engine/formats/tables/delimited.h"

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
    return std::ranges::all_of(text, isAscii) ? std::move(text) : "\uFEFF" + text;
}

} // namespace

std::string csvText(const Pack& pack, const TableSchema& table) {
    return markedIfNeeded(delimitedText(pack, table, ','));
}

std::string tsvText(const Pack& pack, const TableSchema& table) {
    return markedIfNeeded(delimitedText(pack, table, '\t'));
}

bool suits(const FormatEntry& format, const TableSchema* table) {
    return table != nullptr
               ? format.writeTable != nullptr && format.onlyFor.value_or(table->id()) == table->id()
               : format.writePack != nullptr;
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
    return table != nullptr ? wordOf(format).writeTable(pack, *table) : wordOf(format).writePack(pack);
}

std::string tableFilePatterns() {
    std::string patterns = "*.tab"; // An older name for TSV.
    const auto add = [&](std::string_view extension) {
        if (!containsText(patterns + ' ', fmt::format("*{} ", extension)))
            patterns += fmt::format(" *{}", extension);
    };
    for (const FormatEntry& format : words<Format>) {
        if (format.writeTable != nullptr)
            add(format.extension);
    }
    for (const BestiaryFormatEntry& format : words<BestiaryFormat>)
        add(format.extension);
    return patterns;
}

} // namespace yendor
