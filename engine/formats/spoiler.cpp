#include "engine/formats/spoiler.h"

#include "engine/formats/drawn_tables.h"
#include "engine/formats/loose_text.h"

namespace yendor {
namespace {

struct ShownColumn {
    std::string heading;
    bool numeric = false;
    std::vector<std::string> cells = {};
};

/// Padded, so that it reads as a table before it is rendered too.
std::string markdownTable(const std::vector<ShownColumn>& columns) {
    constexpr std::size_t widestPadding = 40;
    std::vector<std::string> lines(columns.front().cells.size() + 2, "|");
    for (const ShownColumn& column : columns) {
        std::vector<std::string> cells{column.heading, ""};
        std::size_t width = std::max<std::size_t>(column.heading.size(), 3);
        for (const std::string& cell : column.cells)
            width = std::max(width, fromUtf8(cells.emplace_back(markdownEscaped(cell))).size());
        width = std::min(width, widestPadding);
        cells[1] = std::string(width - 1, '-') + (column.numeric ? ':' : '-');
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] += column.numeric ? fmt::format(" {:>{}} |", cells[line], width)
                                          : fmt::format(" {:<{}} |", cells[line], width);
        }
    }
    std::string text;
    for (const std::string& line : lines)
        text.append(line).push_back('\n');
    return text;
}

ShownColumn shownColumn(const Pack& pack, const TableSchema& table, const Column& column,
                        std::string heading) {
    ShownColumn shown{std::move(heading), column.type == CellType::Integer};
    for (std::size_t row = 0; row < table.size(pack); ++row)
        shown.cells.push_back(table.cell(pack, row, column));
    return shown;
}

std::vector<ShownColumn> monsterColumns(const Pack& pack, const TableSchema& table) {
    const auto column = [&](std::string_view field, std::string heading) {
        return shownColumn(pack, table, *table.column(field), std::move(heading));
    };
    ShownColumn damage{"Damage"};
    for (const Monster& monster : pack.monsters)
        damage.cells.push_back(damageText(monster.attacks));
    return {column("name", "Monster"),  column("glyph", "Symbol"),  column("level", "Level"),
            column("hit_points", "HP"), column("speed", "Speed"),   column("armor", "AC"),
            std::move(damage),          column("experience", "XP"), column("carry", "Carry"),
            column("depths", "Depths"), column("traits", "Traits"), column("attacks", "Attacks")};
}

/// Whether a column holds numbers or dice, and some row has its own.
bool givesFigures(const Pack& pack, const TableSchema& table, const Column& column) {
    Pack blank;
    const CellValue usual = table.value(blank, table.add(blank, 0, ""), column);
    for (std::size_t row = 0; holdsOneOf<int, Dice>(usual) && row < table.size(pack); ++row) {
        if (table.value(pack, row, column) != usual)
            return true;
    }
    return false;
}

std::vector<ShownColumn> plainColumns(const Pack& pack, const TableSchema& table) {
    if (table.single()) {
        std::vector<ShownColumn> lines{{"Name"}, {"Value"}};
        for (const Column& column : table.columns()) {
            lines[0].cells.push_back(column.title());
            lines[1].cells.push_back(table.cell(pack, 0, column));
        }
        return lines;
    }
    std::vector<ShownColumn> columns;
    for (const Column& column : table.columns()) {
        if (!column.minor || givesFigures(pack, table, column))
            columns.push_back(shownColumn(pack, table, column, column.title()));
    }
    return columns;
}

std::string traitKey(const Pack& pack) {
    TraitSet used;
    for (const Monster& monster : pack.monsters) {
        for (const Trait& trait : monster.traits)
            used.add(trait.word);
    }
    std::string key = used.empty() ? "" : "\n## Traits\n\n";
    for (const TraitEntry& trait : words<TraitWord>) {
        if (used.has(trait.value))
            key += fmt::format("- **{}**: {}\n", trait.name, trait.help);
    }
    return key;
}

} // namespace

std::string spoilerText(const Pack& pack, const TableSchema& table) {
    const std::string title = fmt::format("# {}: {}\n\n", markdownEscaped(pack.about.title), table.name());
    if (table.id() == TableId::Monsters)
        return title + markdownTable(monsterColumns(pack, table)) + traitKey(pack);
    return title + markdownTable(plainColumns(pack, table));
}

} // namespace yendor
