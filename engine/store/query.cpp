#include "engine/store/query.h"

#include "engine/store/looking.h"

#include <sqlite3.h>

namespace yendor {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int stepsBetweenChecks = 200;
constexpr std::size_t longestCell = 1000;
/// One call of a function cannot be interrupted, so what it works on is kept small.
constexpr int longestValue = 256 * 1024;
constexpr int longestPattern = 500;
constexpr std::size_t mostResultBytes = 32U << 20U;

struct Watch {
    Knowledge knowledge;
    std::stop_token stop;
    Clock::time_point deadline;
    std::string refusal = {};
};

bool isOpenToHero(std::string_view table, std::string_view column) {
    constexpr std::array open{"checkpoints", "commands",      "first_level",  "game",
                              "hero",        "marks",         "messages",     "outcome",
                              "packs",       "sqlite_master", "sqlite_schema"};
    return std::ranges::find(open, table) != open.end() && column != "food";
}

int authorize(void* context, int action, const char* first, const char* second, const char* schema,
              const char* /*view*/) {
    Watch& watch = *static_cast<Watch*>(context);
    if (action == SQLITE_READ) {
        const std::string table = lowered(first);
        // With no schema or column, it may be a table of the statement's own.
        const bool stored = schema != nullptr || table == "monsters" || table == "items" || table == "bill" ||
                            table == "pursuers" || table.ends_with("parts");
        if (watch.knowledge == Knowledge::Everything || !stored || isOpenToHero(table, second))
            return SQLITE_OK;
        if (table == "hero")
            return SQLITE_IGNORE; // It reads as NULL.
        watch.refusal = fmt::format("\"{}\" holds what the hero does not know; show everything to read it",
                                    printable(table));
        return SQLITE_DENY;
    }
    if (action == SQLITE_SELECT || action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE ||
        (action == SQLITE_PRAGMA && equalsIgnoringCase(first, "table_info")))
        return SQLITE_OK;
    watch.refusal = "a save can only be read here, with SELECT";
    return SQLITE_DENY;
}

/// The authorizer is not asked about the columns of a NATURAL or USING join, so the secrets must not be
/// there.
constexpr const char* dropSecrets =
    "DELETE FROM monsters; DELETE FROM items; DELETE FROM parts; DELETE FROM latest_parts; "
    "DELETE FROM kept_parts; DELETE FROM bill; DELETE FROM pursuers; UPDATE hero SET food = NULL";

/// A Haunt command's text is a whole level, which nobody can read and the hero should not.
constexpr const char* dropBones = "UPDATE commands SET command = 'haunt' WHERE command GLOB 'haunt *'";

/// None can be read, but naming one would still have SQLite expand it, which cannot be interrupted.
void dropViews(Database& database) {
    std::string drops;
    for (Statement view(database, "SELECT name FROM sqlite_schema WHERE type LIKE 'view'");
         view.executeStep();)
        drops += fmt::format("DROP VIEW {};", quotedName(view.getColumn(0).getText()));
    database.exec(drops);
}

/// A copy of the query's own, so that its limits bind nobody else.
Database connectionFor(const History& history, Knowledge knowledge) {
    Database database = databaseFrom(history.image());
    reading(saveKind, "the save", [&] {
        dropViews(database);
        database.exec(dropBones);
        if (knowledge == Knowledge::Hero)
            database.exec(dropSecrets);
    });
    return database;
}

int isOverdue(void* context) {
    const Watch& watch = *static_cast<Watch*>(context);
    return watch.stop.stop_requested() || Clock::now() > watch.deadline ? 1 : 0;
}

std::string cellOf(sqlite3_stmt* row, int column) {
    if (sqlite3_column_type(row, column) == SQLITE_BLOB)
        return fmt::format("({})", counted(sqlite3_column_bytes(row, column), "byte"));
    const auto* const text = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
    const std::string_view whole = text != nullptr ? text : "";
    return whole.size() <= longestCell ? std::string(whole)
                                       : fmt::format("{}…", firstBytes(whole, longestCell));
}

} // namespace

QueryResult runQuery(const History& history, const std::string& sql, Knowledge knowledge,
                     const std::stop_token& stop, std::chrono::milliseconds limit) {
    Watch watch{knowledge, stop, Clock::now() + limit};
    const Database database = connectionFor(history, knowledge);
    sqlite3* const handle = database.getHandle();
    sqlite3_set_authorizer(handle, authorize, &watch);
    sqlite3_progress_handler(handle, stepsBetweenChecks, isOverdue, &watch);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longestValue);
    sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, longestValue);
    sqlite3_limit(handle, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, longestPattern);
    const auto check = [&](int result) {
        if (result == SQLITE_INTERRUPT && stop.stop_requested())
            fail("it was cancelled");
        if (result == SQLITE_INTERRUPT)
            fail("it was stopped at the limit of {:g} seconds", std::chrono::duration<double>(limit).count());
        if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
            throw Error(watch.refusal.empty() ? printable(sqlite3_errmsg(handle)) : watch.refusal);
        return result;
    };
    const char* rest = sql.c_str();
    const auto prepare = [&] {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(handle, rest, -1, &statement, &rest));
        return std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>(statement, sqlite3_finalize);
    };
    const auto statement = prepare();
    if (!statement)
        fail("there is no statement to run");
    if (prepare())
        fail("run one statement at a time");
    if (sqlite3_stmt_readonly(statement.get()) == 0)
        fail("a save can only be read here, with SELECT");

    QueryResult result;
    const int width = sqlite3_column_count(statement.get());
    for (int column = 0; column < width; ++column)
        result.columns.emplace_back(sqlite3_column_name(statement.get(), column));
    std::size_t bytes = 0;
    while (check(sqlite3_step(statement.get())) == SQLITE_ROW) {
        result.more = result.rows.size() == mostQueryRows || bytes > mostResultBytes;
        if (result.more)
            break;
        std::vector<std::string>& row = result.rows.emplace_back();
        for (int column = 0; column < width; ++column)
            bytes += sizeof(std::string) + row.emplace_back(cellOf(statement.get(), column)).size();
    }
    return result;
}

} // namespace yendor
