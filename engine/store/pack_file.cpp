#include "engine/store/pack_file.h"

#include "engine/store/cells.h"
#include "engine/store/looking.h"

#include <fmt/format.h>
#include <sqlite3.h>

namespace yendor {
namespace {

constexpr std::string_view yes = "yes";
constexpr std::string_view no = "no";
constexpr std::size_t mostComplaints = 20;
constexpr std::size_t longestQuoted = 200; ///< In bytes, for a name in a complaint.

void bindCell(Statement& statement, int index, const Column& column, const std::string& text) {
    const std::optional<int> number = parseNumber<int>(text);
    if (column.type == CellType::Flag)
        statement.bind(index, text == yes ? 1 : 0);
    else if (column.type == CellType::Integer && number)
        statement.bind(index, *number);
    else
        statement.bind(index, text);
}

/// It lasts until the statement next steps.
std::string_view textOf(const SQLite::Column& cell, const Column& column) {
    const char* const bytes = cell.getText();
    const std::string_view text(bytes, static_cast<std::size_t>(cell.getBytes()));
    if (column.type == CellType::Flag && (text == "0" || text == "1"))
        return text == "1" ? yes : no;
    return text;
}

void writeSingleTable(Database& database, const Pack& pack, const TableSchema& table) {
    database.exec(
        fmt::format(R"(CREATE TABLE "{}" (name TEXT PRIMARY KEY, value ANY) STRICT)", table.name()));
    Statement insert(database, fmt::format(R"(INSERT INTO "{}" VALUES (?, ?))", table.name()));
    for (const Column& column : table.columns()) {
        bindCell(bound(insert, std::string(column.name)), 2, column, table.cell(pack, 0, column));
        insert.exec();
    }
}

void writeRowTable(Database& database, const Pack& pack, const TableSchema& table) {
    std::string columns = "id INTEGER PRIMARY KEY, position INTEGER";
    std::string places = "?, ?";
    for (const Column& column : table.columns()) {
        const bool numeric = column.type == CellType::Integer || column.type == CellType::Flag;
        columns += fmt::format(R"(, "{}" {})", column.name, numeric ? "INTEGER" : "TEXT");
        places += ", ?";
    }
    database.exec(fmt::format(R"(CREATE TABLE "{}" ({}) STRICT)", table.name(), columns));
    Statement insert(database, fmt::format(R"(INSERT INTO "{}" VALUES ({}))", table.name(), places));
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        bound(insert, table.idAt(pack, row), static_cast<int>(row + 1));
        int index = 2;
        for (const Column& column : table.columns())
            bindCell(insert, ++index, column, table.cell(pack, row, column));
        insert.exec();
    }
}

/// Cells name rows of other tables, so all rows are added before any cell is set.
class PackReader {
public:
    PackReader(Database& database, std::string name) : database_(&database), name_(std::move(name)) {}

    Pack read(std::span<const TableSchema* const> tables) {
        std::vector<const TableSchema*> present;
        // A table that a later release added is empty in an older file.
        std::ranges::copy_if(tables, std::back_inserter(present), [&](const TableSchema* table) {
            return table->id() == TableId::About || database_->tableExists(std::string(table->name()));
        });
        for (const TableSchema* table : present) {
            if (!table->single())
                addRows(*table);
        }
        for (const bool early : {true, false}) {
            for (const TableSchema* table : present) {
                if (!table->single())
                    readRowTable(*table, early);
                else if (!early)
                    readSingleTable(*table);
            }
        }
        if (bad_.size() > mostComplaints)
            complaints_.push_back(
                fmt::format("{} has {} more bad cells.", name_, bad_.size() - mostComplaints));
        if (!complaints_.empty())
            throw BadCells(fmt::format("{}", fmt::join(complaints_, "\n")), std::move(pack_),
                           std::move(bad_));
        return std::move(pack_);
    }

private:
    void readSingleTable(const TableSchema& table) {
        Statement lines(*database_, fmt::format(R"(SELECT name, value FROM "{}")", table.name()));
        for (std::size_t read = 0; lines.executeStep(); ++read) {
            if (read == mostRows)
                fail("{}, table {}: a table holds at most {} rows.", name_, table.name(), mostRows);
            const std::string name = lines.getColumn(0).getString();
            count(name);
            set(table, 0, columnNamed(table, name), lines.getColumn(1));
        }
    }

    void addRows(const TableSchema& table) {
        // Rows that someone added by hand, with no position, come last.
        Statement rows(*database_,
                       fmt::format(R"(SELECT id, name FROM "{}" ORDER BY position NULLS LAST, id LIMIT {})",
                                   table.name(), mostRows + 1));
        while (rows.executeStep()) {
            const std::int64_t id = rows.getColumn(0).getInt64();
            const std::string_view name = textOf(rows.getColumn(1), table.columns().front());
            count(name);
            try {
                table.add(pack_, id == 0 ? -1 : capped(id), name); // To `add`, 0 means any id.
            } catch (const Error& error) {
                fail("{}, table {}, row #{}: {}.", name_, table.name(), id, error.what());
            }
        }
    }

    void readRowTable(const TableSchema& table, bool early) {
        Statement rows(*database_, fmt::format(R"(SELECT id, * FROM "{}")", table.name()));
        std::vector<std::pair<int, const Column*>> columns;
        for (int index = 1; index < rows.getColumnCount(); ++index) {
            const std::string_view name = rows.getColumnName(index);
            if (name == "id" || name == "position" || name == table.columns().front().name)
                continue;
            const Column* const column = early ? table.column(name) : columnNamed(table, name);
            if (column != nullptr && table.fillsEarly(*column) == early)
                columns.emplace_back(index, column);
        }
        while (!columns.empty() && rows.executeStep()) {
            const std::size_t row = table.rowWithId(pack_, rows.getColumn(0).getInt()).value_or(0);
            for (const auto& [index, column] : columns)
                set(table, row, column, rows.getColumn(index));
        }
    }

    const Column* columnNamed(const TableSchema& table, std::string_view name) {
        const Column* const column = table.column(name);
        if (column == nullptr) {
            const std::string field = printable(firstBytes(name, longestQuoted));
            complain({Severity::Error, table.id(), 0, field, "there is no such field"},
                     fmt::format("table {}: there is no field \"{}\"", table.name(), field));
        }
        return column;
    }

    void complain(Problem cell, std::string_view placeAndCause) {
        if (bad_.size() == mostRows)
            fail("{}\n{} is beyond the limit of {} bad cells.", fmt::join(complaints_, "\n"), name_,
                 mostRows);
        if (bad_.size() < mostComplaints)
            complaints_.push_back(fmt::format("{}, {}.", name_, printable(placeAndCause)));
        bad_.push_back(std::move(cell));
    }

    void count(std::string_view text) {
        bytes_ += text.size();
        if (bytes_ > largestUnpacked)
            fail("{} passes the limit of {} MiB for a pack.", name_, largestUnpacked >> 20U);
    }

    /// A NULL, like an absent column, leaves the field at its default.
    void set(const TableSchema& table, std::size_t row, const Column* column, const SQLite::Column& cell) {
        if (column == nullptr || cell.isNull())
            return;
        const std::string_view text = textOf(cell, *column);
        count(text);
        try {
            table.restoreCell(pack_, row, *column, text);
        } catch (const Error& error) {
            const int id = table.idAt(pack_, row);
            const std::string where =
                table.single()
                    ? ""
                    : fmt::format(", row #{} ({})", id, firstBytes(table.nameAt(pack_, row), longestQuoted));
            complain(
                {Severity::Error, table.id(), id, std::string(column->name), error.what()},
                fmt::format("table {}{}, field {}: {}", table.name(), where, column->name, error.what()));
        }
    }

    Database* database_;
    std::string name_;
    Pack pack_;
    std::size_t bytes_ = 0;
    std::vector<std::string> complaints_;
    std::vector<Problem> bad_;
};

Pack readTables(const std::filesystem::path& path, std::span<const TableSchema* const> tables) {
    Pack pack;
    look(DiskFile::openToRead(path), packKind,
         [&](Database& database) { pack = PackReader(database, shown(path)).read(tables); });
    return pack;
}

std::vector<ScenarioName> scenariosIn(Database& database) {
    std::vector<ScenarioName> scenarios;
    // Levels had no role in format 1.
    if (sqlite3_table_column_metadata(database.getHandle(), "main", "levels", "role", nullptr, nullptr,
                                      nullptr, nullptr, nullptr) != SQLITE_OK)
        return scenarios;
    Statement row(database, "SELECT id, name FROM levels WHERE lower(trim(role)) = ? "
                            "ORDER BY position NULLS LAST, id LIMIT ?");
    bound(row, LevelRole::Scenario, static_cast<int>(mostRows));
    while (row.executeStep())
        scenarios.push_back({LevelPlanId{row.getColumn(0).getInt()}, textIn(row.getColumn(1))});
    return scenarios;
}

} // namespace

PackCover coverOf(const Pack& pack) {
    PackCover cover{pack.about};
    for (const LevelPlan& level : pack.levels) {
        if (level.role == LevelRole::Scenario)
            cover.scenarios.push_back({level.id, level.name});
    }
    return cover;
}

Pack readPackFile(const std::filesystem::path& path) {
    return readTables(path, allTables());
}

About readPackAbout(const std::filesystem::path& path) {
    return readTables(path, std::array{&schemaOf(TableId::About)}).about;
}

PackCover readPackCover(const std::filesystem::path& path) {
    PackCover cover;
    look(DiskFile::openToRead(path), packKind, [&](Database& database) {
        try {
            cover.about = PackReader(database, shown(path)).read(std::array{&schemaOf(TableId::About)}).about;
        } catch (const BadCells& bad) {
            cover.about = bad.rest().about;
        }
        cover.scenarios = scenariosIn(database);
    });
    return cover;
}

void writePackFile(const Pack& pack, const std::filesystem::path& path) {
    replaceFile(path, packImage(pack));
}

std::string packImage(const Pack& pack) {
    Database database = newDatabase(packKind);
    SQLite::Transaction transaction(database);
    for (const TableSchema* table : allTables()) {
        if (table->single())
            writeSingleTable(database, pack, *table);
        else
            writeRowTable(database, pack, *table);
    }
    transaction.commit();
    return imageOf(database);
}

Pack packFromImage(std::string image, const std::string& name) {
    Database database = databaseOver(image);
    requireKind(database, packKind, name);
    return PackReader(database, name).read(allTables());
}

void requirePlayable(const Pack& pack, const std::string& name) {
    const std::vector<Problem> problems = checkPack(pack);
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    if (errors == 0)
        return;
    std::string first = printable(toText(pack, problems.front()));
    if (first.ends_with('.'))
        first.pop_back();
    fail("{} cannot be played, because of {}: {}.", name,
         errors == 1 ? "an error" : fmt::format("{} errors, of which the first is", errors), first);
}

} // namespace yendor
