// Writes what pack_text.cpp reads.
#include "engine/content/pack_text.h"
#include "engine/content/schema.h"

namespace yendor {
namespace {

bool isVisible(std::string_view text) {
    return printable(text) == text;
}

/// Whether the text survives being trimmed and put on a line.
bool standsBare(std::string_view text) {
    return trimmed(text) == text && isVisible(text);
}

std::string exactText(std::string_view text) {
    std::string escaped = "\"";
    for (const char32_t character : fromUtf8(text)) {
        if (character == U'\n')
            escaped += "\\n";
        else if (isControl(character))
            escaped += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
        else
            escaped += (character == U'"' || character == U'\\' ? "\\" : "") + toUtf8(character);
    }
    return escaped + '"';
}

std::string entryText(const Column& column, std::string_view value) {
    if (standsBare(value))
        return fmt::format("{} ={}{}\n", column.name, value.empty() ? "" : " ", value);
    const std::vector<std::string_view> lines = split(value, '\n');
    if (column.type != CellType::Lines || !std::ranges::all_of(lines, isVisible))
        return fmt::format("{} := {}\n", column.name, exactText(value));
    std::string text = fmt::format("{} =\n", column.name);
    for (const std::string_view line : lines)
        text += fmt::format("  |{}{}\n", line.empty() ? "" : " ", line);
    return text;
}

std::string tableText(const Pack& pack, const TableSchema& table) {
    Pack blank;
    if (!table.single())
        table.add(blank, 0, "");
    std::string text;
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        const std::string_view name = table.nameAt(pack, row);
        const bool nameInHeading = !name.empty() && standsBare(name);
        text += table.single() ? fmt::format("\n[{}]\n", table.name())
                               : fmt::format("\n[{} {}{}{}]\n", table.rowNoun(), table.idAt(pack, row),
                                             nameInHeading ? ": " : "", nameInHeading ? name : "");
        for (const Column& column : table.columns()) {
            // A row's name and the pack's id come first, and are written even if empty.
            const bool first = &column == table.columns().data() && table.id() != TableId::Rules;
            if (first ? !nameInHeading : table.value(pack, row, column) != table.value(blank, 0, column))
                text += entryText(column, table.cell(pack, row, column));
        }
    }
    return text;
}

} // namespace

std::string packText(const Pack& pack) {
    std::string text = fmt::format("{}\n", packTextMark);
    for (const TableSchema* table : allTables())
        text += tableText(pack, *table);
    return text;
}

std::vector<PackSource> packTextFiles(const Pack& pack) {
    std::vector<PackSource> files;
    for (const TableSchema* table : allTables()) {
        if (table->size(pack) > 0)
            files.push_back({fmt::format("{}.txt", table->name()),
                             fmt::format("{}\n{}", packTextMark, tableText(pack, *table))});
    }
    return files;
}

} // namespace yendor
