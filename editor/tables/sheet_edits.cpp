#include "editor/tables/sheet_edits.h"

#include "editor/base/qt_text.h"
#include "editor/tables/new_rows.h"
#include "editor/tables/typed_text.h"
#include "engine/content/edits.h"
#include "engine/formats/fields.h"

#include <QRegularExpression>

#include <map>

namespace yendor {
namespace {

constexpr std::size_t mostComplaints = 200;

std::string textAt(const SheetModel& sheet, int line, int column) {
    const QModelIndex at = sheet.index(line, column);
    const std::optional<CellAt> cell = sheet.cellOf(at);
    return cell ? cell->table.cell(sheet.pack(), cell->row, cell->column)
                : at.data().toString().toStdString();
}

struct PastedCell {
    std::size_t line; ///< Of the clipboard.
    Place place;
    std::string_view text;
};

void setPasted(Pack& pack, const TableSchema& table, const std::vector<PastedCell>& cells) {
    std::multimap<std::size_t, std::string> complaints;
    // Other cells may use the names that are being pasted.
    for (const bool early : {true, false}) {
        for (const auto& [line, place, text] : cells) {
            const std::optional<CellAt> cell = cellAt(pack, place);
            if (!cell || table.fillsEarly(cell->column) != early)
                continue;
            try {
                table.setCell(pack, cell->row, cell->column, textFromTyping(pack, *cell, text));
            } catch (const Error& error) {
                complaints.emplace(line, fmt::format("Line {}, {}, '{}': {}", line + 1, place.column,
                                                     printable(text), error.what()));
            }
        }
    }
    std::string report;
    std::size_t told = 0;
    for (const auto& [line, complaint] : complaints) {
        if (++told <= mostComplaints)
            appendListed(report, complaint, "\n");
    }
    if (told > mostComplaints)
        report += fmt::format("\nand {} more", told - mostComplaints);
    if (told > 0)
        throw Error(report);
}

} // namespace

void typeInto(PackDocument& document, const Pack& base, std::span<const Place> places, std::string_view typed,
              Gesture gesture) {
    std::vector<CellEdit> edits;
    for (const Place& place : places) {
        if (const std::optional<CellAt> cell = cellAt(base, place))
            edits.push_back({place, textFromTyping(base, *cell, typed)});
    }
    document.setCells(edits, gesture);
}

void fillDown(const SheetModel& sheet, const SheetBlock& block) {
    std::vector<CellEdit> edits;
    for (const int column : block.columns) {
        if (sheet.fieldIn(column) == nullptr || block.lines.empty())
            continue;
        const std::string text = textAt(sheet, block.lines.front(), column);
        for (const int line : std::span(block.lines).subspan(1))
            edits.push_back({sheet.placeAt(sheet.index(line, column)), text});
    }
    sheet.document().setCells(edits);
}

TextGrid textsIn(const SheetModel& sheet, const SheetBlock& block) {
    TextGrid cells;
    for (const int line : block.lines) {
        cells.emplace_back();
        for (const int column : block.columns)
            cells.back().push_back(textAt(sheet, line, column));
    }
    return cells;
}

TextGrid headedTextsIn(const SheetModel& sheet, const SheetBlock& block) {
    const TableSchema& table = sheet.table();
    if (table.single()) {
        TextGrid cells{{"name", "value"}};
        for (const int line : block.lines) {
            const int column = block.columns.front();
            cells.push_back({sheet.placeAt(sheet.index(line, column)).column, textAt(sheet, line, column)});
        }
        return cells;
    }
    SheetBlock headed{block.lines, {}};
    std::vector<std::string> header;
    for (int column = 0; sheet.fieldIn(column) != nullptr; ++column) {
        if (table.fillsEarly(*sheet.fieldIn(column)) || std::ranges::count(block.columns, column) > 0) {
            headed.columns.push_back(column);
            header.emplace_back(sheet.fieldIn(column)->name);
        }
    }
    TextGrid cells = textsIn(sheet, headed);
    cells.insert(cells.begin(), std::move(header));
    return cells;
}

bool hasHeaderLine(const TableSchema& table, const TextGrid& cells) {
    constexpr std::size_t titleLines = 5;
    const FieldNames names = FieldNames::ofHeadings(table);
    const auto isKnown = [&](const QString& word) { return !names.find(word.toStdString()).empty(); };
    const auto isName = [&](const QString& word) { return names.find(word.toStdString()) == nameField; };
    for (std::size_t line = 0; line + 1 < cells.size() && line < titleLines; ++line) {
        QStringList headings;
        for (const std::string& cell : cells[line])
            headings << toQt(cell);
        const QString whole = headings.join(' ');
        if (headings.size() == 1)
            headings = whole.split(QRegularExpression("[,;|]"), Qt::SkipEmptyParts);
        // Words alone count only with a name among them, since a cell may hold `drain level + damage 6d6`.
        const QStringList words =
            headings.size() == 1 ? whole.split(QRegularExpression("\\s+")) : QStringList();
        if ((headings.size() > 1 && std::ranges::any_of(headings, isName)) ||
            std::ranges::count_if(headings, isKnown) >= 2 ||
            (std::ranges::any_of(words, isName) && std::ranges::count_if(words, isKnown) >= 2))
            return true;
    }
    return false;
}

std::vector<int> pasteOver(const SheetModel& sheet, const SheetBlock& block, const TextGrid& cells,
                           ClassId newClass) {
    const TableSchema& table = sheet.table();
    std::size_t width = 0;
    for (const std::vector<std::string>& line : cells)
        width = std::max(width, line.size());
    if (width > block.columns.size())
        fail("the clipboard has {}, and there is room for {} from here",
             counted(static_cast<std::int64_t>(width), "column"), block.columns.size());

    std::vector<int> added;
    const QModelIndex first =
        sheet.index(block.lines.empty() ? -1 : block.lines.front(), block.columns.front());
    sheet.document().edit(tr("paste"), sheet.placeAt(first), [&](Pack& pack) {
        if (cells.size() > block.lines.size())
            added = addRows(pack, table, cells.size() - block.lines.size(), newClass);
        const auto placeOf = [&](std::size_t line, int column) -> Place {
            if (line < block.lines.size())
                return sheet.placeAt(sheet.index(block.lines[line], column));
            const Column* const field = sheet.fieldIn(column);
            return {table.id(), added[line - block.lines.size()],
                    std::string(field != nullptr ? field->name : "")};
        };
        std::vector<PastedCell> pasted;
        for (std::size_t line = 0; line < cells.size(); ++line) {
            for (std::size_t column = 0; column < cells[line].size(); ++column)
                pasted.push_back({line, placeOf(line, block.columns[column]), cells[line][column]});
        }
        setPasted(pack, table, pasted);
    });
    return added;
}

QString describeRows(const Pack& pack, const TableSchema& table, std::span<const int> ids) {
    const std::optional<std::size_t> row =
        ids.size() == 1 ? table.rowWithId(pack, ids.front()) : std::nullopt;
    return row ? nameText(table.nameAt(pack, *row))
               : grouped(static_cast<int>(ids.size())) + ' ' + translated(table.name());
}

} // namespace yendor
