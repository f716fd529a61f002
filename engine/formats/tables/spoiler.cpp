#include "engine/formats/tables/spoiler.h"

#include "engine/copying/scales.h"
#include "engine/formats/loose/loose_text.h"
#include "engine/formats/tables/drawn_tables.h"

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

/// What ranks mean to a player.
ShownColumn firstDepths(const Pack& pack) {
    const Habitats habitats(pack);
    ShownColumn shown{"First met", true};
    for (const Monster& monster : pack.monsters) {
        const int depth = habitats.firstDepthOf(monster);
        shown.cells.push_back(depth > 0 ? std::to_string(depth) : "");
    }
    return shown;
}

std::vector<ShownColumn> monsterColumns(const Pack& pack, const TableSchema& table) {
    const auto column = [&](std::string_view field, std::string heading) {
        return shownColumn(pack, table, *table.column(field), std::move(heading));
    };
    ShownColumn damage{"Damage"};
    for (const Monster& monster : pack.monsters)
        damage.cells.push_back(damageText(monster.attacks));
    std::vector<ShownColumn> columns{column("name", "Monster"), column("glyph", "Symbol"),
                                     column("level", "Level"),  column("hit_points", "HP"),
                                     column("speed", "Speed"),  column("armor", "AC"),
                                     std::move(damage),         column("experience", "XP")};
    if (std::ranges::any_of(pack.monsters, [](const Monster& each) { return each.carry > 0; }))
        columns.push_back(column("carry", "Carry"));
    columns.push_back(pack.rules.monsterDraw == MonsterDraw::ByRank ? firstDepths(pack)
                                                                    : column("depths", "Depths"));
    columns.push_back(column("traits", "Traits"));
    columns.push_back(column("attacks", "Attacks"));
    for (const char* field : {"on_struck", "on_touch", "on_ambush", "while_holding", "on_death", "eaten"}) {
        ShownColumn shown = column(field, table.column(field)->title());
        if (!std::ranges::all_of(shown.cells, &std::string::empty))
            columns.push_back(std::move(shown));
    }
    return columns;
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
