#include "engine/formats/tables/mapped_sheet.h"

#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

Origin originOf(Layout layout) {
    if (layout == Layout::Json)
        return Origin::Verbatim;
    return layout == Layout::Semicolons ? Origin::ContinentalSpreadsheet : Origin::Spreadsheet;
}

bool fieldCanBeEmpty(const TableSchema& table, std::string_view field) {
    const Column* const column = table.single() ? nullptr : table.column(field);
    if (column == nullptr)
        return field != nameField;
    Pack blank;
    return !table.fillsEarly(*column) && canBeEmpty(blank, {table, table.add(blank, 0, ""), *column});
}

/// The table that has every one of a sheet's headings, where its mapping leaves most of them out.
const TableSchema* likelierTable(const Sheet& sheet, const Mapping& mapping) {
    if (2 * std::ranges::count(mapping, "") <= std::ssize(mapping))
        return nullptr;
    const auto knowsAll = [&](const TableSchema* table) {
        return std::ranges::count(guessMapping(sheet.headings, *table), "") == 0;
    };
    const auto found = std::ranges::find_if(allTables(), knowsAll);
    return found != allTables().end() ? *found : nullptr;
}

} // namespace

bool canBeEmpty(const Pack& pack, const CellAt& cell) {
    return !holdsOneOf<int, bool, char32_t, Color, Ratio, HitFormula, Keyword>(
        cell.table.value(pack, cell.row, cell.column));
}

MappedSheet::MappedSheet(const Sheet& sheet, const Mapping& mapping, const TableSchema& table)
    : sheet_(sheet), origin_(originOf(sheet.layout)) {
    for (const Remark& each : sheet.remarks)
        remark(each);
    if (!mapHeadings(mapping, table))
        return;
    if (sheet.rows.empty())
        remark(Remark::warning("the table has no rows", sheet.headerLine));
    // Some programs leave out the empty cells that end a row. Any other gap may have shifted its values.
    std::size_t fewestCells = 0;
    for (const auto& [field, column] : columns_) {
        if (column >= fewestCells && !fieldCanBeEmpty(table, field))
            fewestCells = column + 1;
    }
    for (const SheetRow& row : sheet.rows) {
        if (sheet.layout == Layout::Json || linesUp(row, fewestCells))
            rows_.push_back(&row);
    }
}

bool MappedSheet::mapHeadings(const Mapping& mapping, const TableSchema& table) {
    const std::vector<Field> fields = fieldsOf(table);
    const auto has = [&](std::string_view field) {
        return std::ranges::find(mapping, field) != mapping.end();
    };
    if (table.single() ? !has(nameField) || !(has(valueField) || sheet_.rows.empty())
                       : !has(nameField) && !has(idField)) {
        std::string headings;
        for (const std::string& heading : sheet_.headings)
            appendListed(headings, heading);
        remark(
            {Severity::Error,
             sheet_.headerLine,
             {},
             headings,
             table.single()
                 ? fmt::format("{} needs a column headed name and one headed value", table.name())
                 : fmt::format("no column is headed name or id, to say which {} a row is", table.rowNoun())});
        return false;
    }
    if (const TableSchema* const other = likelierTable(sheet_, mapping);
        other != nullptr && other != &table &&
        std::ranges::count(guessMapping(sheet_.headings, table), "") > 0) {
        remark({.line = sheet_.headerLine,
                .text = fmt::format("these are the headings of {}, not of {}", other->name(), table.name())});
        return false;
    }
    for (std::size_t column = 0; column < sheet_.headings.size(); ++column) {
        const auto field =
            column < mapping.size() ? std::ranges::find(fields, mapping[column], &Field::name) : fields.end();
        if (field == fields.end()) {
            noteUnused(column, table);
        } else if (const auto [first, isNew] = columns_.try_emplace(field->name, column); !isNew) {
            remark({Severity::Error,
                    sheet_.headerLine,
                    sheet_.headings[column],
                    {},
                    fmt::format("column {} gives {} too; remove one of them", sheet_.headings[first->second],
                                field->name)});
        }
    }
    return true;
}

void MappedSheet::noteUnused(std::size_t column, const TableSchema& table) {
    const std::string& heading = sheet_.headings[column];
    const bool derived = table.id() == TableId::Levels && (heading == "width" || heading == "height");
    const auto fills = [&](const SheetRow& row) {
        return column < row.cells.size() && !withoutPadding(row.cells[column].text).empty();
    };
    if (derived || (heading.empty() && std::ranges::none_of(sheet_.rows, fills)))
        return;
    remark({Severity::Warning,
            sheet_.headerLine,
            heading.empty() ? std::to_string(column + 1) : heading,
            {},
            fmt::format("it is matched to no field of {}, and is left out", table.name())});
}

bool MappedSheet::linesUp(const SheetRow& row, std::size_t fewestCells) {
    const std::size_t count = sheet_.headings.size();
    if (row.cells.size() == count)
        return true;
    const std::string sizes = fmt::format("the row has {} for {}", counted(std::ssize(row.cells), "cell"),
                                          counted(std::ssize(sheet_.headings), "heading"));
    if (row.cells.size() > count) {
        remark({Severity::Error, row.line, std::to_string(count + 1), row.cells[count].text,
                sizes + (sheet_.layout == Layout::Aligned
                             ? ""
                             : "; put quotes round a value that holds the separator")});
        return false;
    }
    const std::string& missing = sheet_.headings[row.cells.size()];
    if (sheet_.layout == Layout::Aligned || row.cells.size() < fewestCells) {
        remark({Severity::Error, row.line, missing, {}, sizes});
        return false;
    }
    warnOnce({{{}, row.line}, missing}, "the row ends before this column, so the rest is left as it was");
    return true;
}

std::optional<MappedSheet::Cell> MappedSheet::cell(const SheetRow& row, std::string_view field) const {
    const auto found = columns_.find(field);
    if (found == columns_.end() || found->second >= row.cells.size() || row.cells[found->second].line == 0)
        return std::nullopt;
    return Cell{row.cells[found->second], sheet_.headings[found->second]};
}

bool MappedSheet::hasOnlyName(const SheetRow& row) const {
    const auto says = [&](const auto& column) {
        const std::optional<Cell> other = column.first == nameField ? std::nullopt : cell(row, column.first);
        return other && !other->text().empty();
    };
    const bool hasFields = columns_.size() > (columns_.contains(idField) ? 2 : 1);
    return sheet_.layout != Layout::Json && hasFields && std::ranges::none_of(columns_, says);
}

void MappedSheet::requireText(const Cell& cell) {
    if (cell.cell.nested)
        fail("a value is a text, a number, true or false, or a list of those");
    if (cell.text().find('\0') != std::string::npos)
        fail("a text cannot hold a null character");
}

void MappedSheet::remark(Remark remark) {
    const bool isError = remark.severity == Severity::Error;
    errors_ += isError ? 1 : 0;
    if (!isError || errors_ <= mostErrors)
        remarks_.push_back(std::move(remark));
    else if (errors_ == mostErrors + 1)
        remarks_.push_back(
            {.text = fmt::format("it has more errors than the {} that are listed", mostErrors)});
}

void MappedSheet::remark(Severity severity, const Cell& cell, std::string text) {
    remark({severity, cell.cell.line, std::string(cell.heading), cell.text(), std::move(text)});
}

void MappedSheet::warnOnce(const Cell& cell, const std::string& text) {
    const auto [repeats, isNew] = repeats_.try_emplace({cell.heading, text}, Repeats{remarks_.size()});
    if (isNew)
        remark(Severity::Warning, cell, text);
    else
        ++repeats->second.more;
}

std::vector<Remark> MappedSheet::remarks() const {
    std::vector<Remark> made = remarks_;
    for (const auto& [key, repeats] : repeats_) {
        if (repeats.more > 0)
            made[repeats.remark].text += fmt::format(" (and {} like it)", repeats.more);
    }
    return inOrderOfLines(std::move(made));
}

} // namespace yendor
