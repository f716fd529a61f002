#include "engine/formats/tables/json_tables.h"

#include "engine/content/level_map.h"
#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/bestiaries/imoria_flags.h"
#include "engine/formats/fields.h"
#include "engine/formats/json_tree.h"

#include <map>

namespace yendor {
namespace {

using Kind = JsonValue::Kind;

/// Lays out an array or an object, a member to a line.
class Block {
public:
    Block(std::string_view brackets, std::size_t depth)
        : text_(1, brackets[0]), closing_(brackets[1]), depth_(depth) {}

    void add(std::string_view value) {
        text_.append(text_.size() > 1 ? ",\n" : "\n").append(2 * depth_ + 2, ' ').append(value);
    }
    /// The keys are our own, and need no escapes.
    void add(std::string_view key, std::string_view value) { add(fmt::format("\"{}\": {}", key, value)); }
    std::string close() {
        if (text_.size() > 1)
            text_.append("\n").append(2 * depth_, ' ');
        return std::move(text_ += closing_);
    }

private:
    std::string text_;
    char closing_;
    std::size_t depth_;
};

std::string cellJson(const Pack& pack, const CellAt& cell) {
    const std::string text = cell.table.cell(pack, cell.row, cell.column);
    if (cell.column.type == CellType::Flag)
        return text == "yes" ? "true" : "false";
    return cell.column.type == CellType::Integer ? text : jsonString(text);
}

void addDerived(Block& object, const Pack& pack, const TableSchema& table, std::size_t row) {
    if (table.id() == TableId::Monsters)
        object.add(damageField, jsonString(damageText(pack.monsters.row(row).attacks)));
    if (table.id() == TableId::Monsters && hasImoriaCodes(pack)) {
        for (const ImoriaField& field : imoriaFields)
            object.add(field.name, jsonString(imoriaFieldText(pack, pack.monsters.row(row), field.name)));
    }
    if (table.id() == TableId::Levels) {
        const Point size = sizeOf(pack.levels.row(row));
        object.add("width", std::to_string(size.x));
        object.add("height", std::to_string(size.y));
    }
}

std::string rowsJson(const Pack& pack, const TableSchema& table, Derived derived, std::size_t depth) {
    Block rows("[]", depth);
    if (table.single()) {
        for (const Column& column : table.columns()) {
            Block object("{}", depth + 1);
            object.add(nameField, jsonString(column.name));
            object.add(valueField, cellJson(pack, {table, 0, column}));
            rows.add(object.close());
        }
        return rows.close();
    }
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        Block object("{}", depth + 1);
        object.add(idField, std::to_string(table.idAt(pack, row)));
        for (const Column& column : table.columns())
            object.add(column.name, cellJson(pack, {table, row, column}));
        if (derived == Derived::Included)
            addDerived(object, pack, table, row);
        rows.add(object.close());
    }
    return rows.close();
}

bool allAre(const JsonValue& parent, Kind kind) {
    return std::ranges::all_of(parent.members, [&](const JsonValue& each) { return each.kind == kind; });
}

bool isListOfRows(const JsonValue& value) {
    return value.kind == Kind::Array && !value.members.empty() && allAre(value, Kind::Object);
}

/// The rows inside a whole pack, or a wrapper such as `{"data": [...]}`. Null if the value is neither.
const JsonValue* tableIn(const JsonValue& root, const TableSchema& table) {
    if (root.kind != Kind::Object)
        return nullptr;
    for (const JsonValue& member : root.members) {
        if (schemaNamed(member.key) == &table && (member.kind == Kind::Array || member.kind == Kind::Object))
            return &member;
    }
    const auto list = std::ranges::find_if(root.members, isListOfRows);
    if (list == root.members.end())
        return nullptr;
    if (schemaNamed(list->key) != nullptr || std::ranges::count_if(root.members, isListOfRows) > 1)
        fail("it has no key \"{}\"", table.name());
    return &*list;
}

class SheetBuilder {
public:
    Sheet build(const JsonValue& root, const TableSchema& table) {
        const JsonValue* const inner = tableIn(root, table);
        const JsonValue& rows = inner != nullptr ? *inner : root;
        if (rows.kind == Kind::Object && (table.single() || allAre(rows, Kind::Object)))
            addUnderNames(rows, table);
        else if (rows.kind == Kind::Object)
            addObject(rows);
        else if (rows.kind != Kind::Array)
            fail("it holds no array of rows");
        else if (!rows.members.empty() && allAre(rows, Kind::Array))
            addArrays(rows);
        else
            std::ranges::for_each(rows.members, [this](const JsonValue& row) { addObject(row); });
        if (sheet_.rows.empty())
            columnOf(std::string(nameField));
        return std::move(sheet_);
    }

private:
    void complain(const JsonValue& value, std::string column, std::string text) {
        if (sheet_.remarks.size() == mostErrors)
            return;
        sheet_.remarks.push_back(
            {Severity::Error, value.line, std::move(column), value.text, std::move(text)});
    }

    std::size_t columnOf(const std::string& key) {
        // Rows that were typed by hand may not agree on a key's letter case.
        const auto [found, isNew] = columns_.try_emplace(lowered(key), sheet_.headings.size());
        if (isNew)
            sheet_.headings.push_back(key);
        SheetLimits::requireColumns(sheet_.headings.size());
        return found->second;
    }

    void startRow(const JsonValue& row) {
        limits_.addRow();
        sheet_.rows.push_back({row.line, {}});
    }

    /// A list becomes its entries, as a cell would hold them. What is nested deeper has no such text.
    static SheetCell cellOf(const JsonValue& value) {
        if (value.kind == Kind::Object || !allAre(value, Kind::Scalar))
            return {"{...}", value.line, true};
        std::string text = value.text;
        for (const JsonValue& entry : value.members)
            appendListed(text, entry.text, "; ");
        return {std::move(text), value.line};
    }

    void put(std::size_t column, const JsonValue& value) {
        std::vector<SheetCell>& cells = sheet_.rows.back().cells;
        if (column >= cells.size()) {
            limits_.addCells(column + 1 - cells.size());
            cells.resize(column + 1);
        }
        if (cells[column].line != 0)
            complain(value, sheet_.headings[column], "the row has this key twice");
        else if (value.kind != Kind::Null)
            cells[column] = cellOf(value);
    }

    void addObject(const JsonValue& row) {
        if (row.kind == Kind::Null || (row.kind == Kind::Object && row.members.empty() && row.key.empty()))
            return;
        if (row.kind != Kind::Object)
            return complain(row, {}, R"(a row is an object, such as {"name": "troll", "level": 6})");
        startRow(row);
        for (const JsonValue& member : row.members)
            put(columnOf(member.key), member);
    }

    void addUnderNames(const JsonValue& rows, const TableSchema& table) {
        const std::size_t name = columnOf(std::string(nameField));
        for (const JsonValue& row : rows.members) {
            if (table.single()) {
                startRow(row);
                put(columnOf(std::string(valueField)), row);
            } else {
                addObject(row);
            }
            if (!row.key.empty() &&
                (sheet_.rows.back().cells.empty() || sheet_.rows.back().cells[name].line == 0))
                put(name, {Kind::Scalar, row.line, {}, row.key});
        }
    }

    void addArrays(const JsonValue& rows) {
        const std::vector<JsonValue>& headings = rows.members.front().members;
        std::vector<std::size_t> columns;
        for (const JsonValue& heading : headings)
            columns.push_back(columnOf(heading.text));
        for (const JsonValue& row : std::span(rows.members).subspan(1)) {
            if (row.members.size() != headings.size()) {
                complain(row, {},
                         fmt::format("the row has {} for {}", counted(std::ssize(row.members), "value"),
                                     counted(std::ssize(headings), "heading")));
                continue;
            }
            startRow(row);
            for (std::size_t at = 0; at < columns.size(); ++at)
                put(columns[at], row.members[at]);
        }
    }

    Sheet sheet_{.layout = Layout::Json};
    SheetLimits limits_;
    std::map<std::string, std::size_t> columns_;
};

} // namespace

std::string tableJson(const Pack& pack, const TableSchema& table, Derived derived) {
    return rowsJson(pack, table, derived, 0) + '\n';
}

std::string packJson(const Pack& pack) {
    Block tables("{}", 0);
    for (const TableSchema* table : allTables())
        tables.add(table->name(), rowsJson(pack, *table, Derived::Omitted, 1));
    return tables.close() + '\n';
}

bool looksLikeJson(std::string_view text) {
    text = trimmed(text);
    while (text.starts_with("//"))
        text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
    // A title, or a heading of pack text, can open with a bracket too.
    return text.starts_with('{') ||
           (text.starts_with('[') &&
            (text.size() == 1 || trimmed(text.substr(1)).find_first_of("{[]\"") == 0));
}

Sheet jsonSheet(std::string_view text, const TableSchema& table) {
    return SheetBuilder().build(parseJson(text), table);
}

std::vector<Sheet> jsonSheets(std::string_view text) {
    const JsonValue root = parseJson(text);
    std::vector<Sheet> sheets;
    for (const TableSchema* table : allTables()) {
        const auto named = [&](const JsonValue& member) { return schemaNamed(member.key) == table; };
        if (std::ranges::none_of(root.members, named))
            fail("it is not a whole pack: it has no key \"{}\"", table->name());
        sheets.push_back(SheetBuilder().build(root, *table));
    }
    return sheets;
}

} // namespace yendor
