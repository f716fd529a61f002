#include "engine/store/vetting.h"

#include "engine/content/schema.h"
#include "engine/store/file_header.h"

#include <sqlite3.h>

namespace yendor {
namespace {

/// Of saves, the profile and results files. The pack's schema names the rest.
constexpr auto ownTables = std::to_array<std::string_view>(
    {"acquaintances", "bill",        "bones",        "callings",  "checkpoints", "commands",   "depths",
     "encounters",    "first_level", "game",         "games",     "hero",        "kept_parts", "marks",
     "latest_parts",  "messages",    "occasions",    "outcome",   "packs",       "parts",      "pursuers",
     "recall",        "scores",      "seen_through", "solutions", "study"});

/// Steps of SQLite's virtual machine, for one statement. They read a schema of some hundreds of entries,
/// where Yendor's own have thirty at most.
constexpr int mostSchemaSteps = 4000;

/// While it lives, any statement that takes too many steps is interrupted.
class StepLimit {
public:
    StepLimit(Database& database, int steps) : handle_(database.getHandle()) {
        sqlite3_progress_handler(handle_, steps, [](void*) { return 1; }, nullptr);
    }
    StepLimit(const StepLimit&) = delete;
    StepLimit& operator=(const StepLimit&) = delete;
    ~StepLimit() { sqlite3_progress_handler(handle_, 0, nullptr, nullptr); }

private:
    sqlite3* handle_;
};

FileHeader headerOf(const DiskFile& file) {
    return FileHeader(file.head(FileHeader::length));
}

void requireMarks(std::int64_t applicationId, std::int64_t version, const FileKind& kind,
                  const std::string& name) {
    if (applicationId != kind.applicationId) {
        for (const FileKind& other : fileKinds) {
            if (applicationId == other.applicationId)
                fail("{} is a Yendor {}, not a {}.", name, other.noun, kind.noun);
        }
        fail("{} is not a Yendor {}: it is another program's database.", name, kind.noun);
    }
    if (version > kind.version)
        fail("{} needs a newer Yendor: it has {} format {}, and this release reads up to format {}.", name,
             kind.noun, version, kind.version);
    if (version < 1)
        failAsDamaged(kind, name, "it names no format version");
}

/// Whether any row that a pragma gives about a table or an index passes a test.
template <typename Test>
bool anyRowOf(Database& database, std::string_view pragma, const std::string& name, const Test& test) {
    for (Statement row(database, fmt::format("PRAGMA {}({})", pragma, quotedName(name)));
         row.executeStep();) {
        if (test(row))
            return true;
    }
    return false;
}

/// A generated column, or a default that calls a function.
bool tableHasFormula(Database& database, const std::string& table) {
    return anyRowOf(database, "table_xinfo", table, [](const Statement& column) {
        return column.getColumn("hidden").getInt() != 0 ||
               column.getColumn("dflt_value").getString().find('(') != std::string::npos;
    });
}

/// An expression for a key, or a WHERE clause.
bool indexHasFormula(Database& database, const std::string& index, const std::string& table) {
    constexpr int expression = -2; // In place of a column's number.
    const auto isExpression = [](const Statement& key) {
        return key.getColumn("cid").getInt() == expression;
    };
    const auto isPartial = [&](const Statement& each) {
        return each.getColumn("partial").getInt() != 0 &&
               equalsIgnoringCase(each.getColumn("name").getString(), index);
    };
    return anyRowOf(database, "index_xinfo", index, isExpression) ||
           anyRowOf(database, "index_list", table, isPartial);
}

bool isOwnTable(const std::string& name) {
    return schemaNamed(name) != nullptr || std::ranges::count(ownTables, lowered(name)) > 0;
}

/// SQLite has already checked the entry's type and names against its SQL.
void requirePlainEntry(Database& database, const Statement& entry) {
    const std::string type = lowered(entry.getColumn(0).getText());
    const std::string name = entry.getColumn(1).getText();
    const std::string_view sql = entry.getColumn(3).getText();
    const bool hasPages = entry.getColumn(4).getInt64() != 0;
    // A formula in a table needs a second bracket, so most are spared the pragma.
    const bool suspect = type == "table" && std::ranges::count(sql, '(') > 1;
    // SQLite expands a view before it finds that views are switched off, and that can take without end.
    if ((type == "view" || (type == "table" && !hasPages)) && isOwnTable(name))
        throw Damage(fmt::format("it has a {} in place of the table \"{}\"",
                                 type == "view" ? "view" : "virtual table", printable(name)));
    if ((suspect && tableHasFormula(database, name)) ||
        (type == "index" && !sql.empty() && indexHasFormula(database, name, entry.getColumn(2).getText())))
        throw Damage(fmt::format(
            "its {} \"{}\" holds a formula, which Yendor does not run; any SQLite tool can drop it", type,
            printable(name)));
}

} // namespace

bool isOfKind(const std::filesystem::path& path, const FileKind& kind) {
    const FileHeader header = headerOf(DiskFile::openToRead(path));
    return header.whole() && header.looksLikeSqlite() && header.applicationId() == kind.applicationId;
}

void requireKind(const DiskFile& file, const FileKind& kind) {
    const FileHeader header = headerOf(file);
    const std::string name = shown(file.path());
    if (header.empty())
        fail("{} is empty, so it is not a Yendor {}.", name, kind.noun);
    if (!header.looksLikeSqlite() && file.path().extension() == kind.extension &&
        file.size() % usualPageSize == 0)
        failAsDamaged(kind, name, "its header is ruined");
    if (!header.looksLikeSqlite())
        fail("{} is not a Yendor {}.", name, kind.noun);
    if (!header.whole())
        failAsDamaged(kind, name, fmt::format("it is cut short, at {} bytes", file.size()));
    requireMarks(header.applicationId(), header.version(), kind, name);
    // While a write is under way, or was when its writer died, the header can be ahead of the file.
    if (header.isSizeCurrent() && file.size() < header.fileSize() && !isBeingWritten(file, kind) &&
        file.standsAlone())
        failAsDamaged(kind, name,
                      fmt::format("it is cut short, at {} of its {} bytes", file.size(), header.fileSize()));
}

void requireKind(Database& database, const FileKind& kind, const std::string& name) {
    const std::int64_t applicationId = database.execAndGet("PRAGMA application_id").getInt64();
    requireMarks(applicationId, formatOf(database), kind, name);
    requirePlainSchema(database);
}

void requireNoOtherKind(const DiskFile& file, const FileKind& kind) {
    constexpr int lastLikelyFormat = 100;
    const FileHeader header = headerOf(file);
    if (header.whole() && header.version() >= 1 && header.version() <= lastLikelyFormat &&
        std::ranges::count(fileKinds, header.applicationId(), &FileKind::applicationId) > 0)
        requireMarks(header.applicationId(), header.version(), kind, shown(file.path()));
}

void requirePlainSchema(Database& database) {
    const StepLimit limit(database, mostSchemaSteps);
    try {
        for (Statement entry(database, "SELECT type, name, tbl_name, sql, rootpage FROM sqlite_schema");
             entry.executeStep();)
            requirePlainEntry(database, entry);
    } catch (const SQLite::Exception& failure) {
        if (failure.getErrorCode() != SQLITE_INTERRUPT)
            throw;
        throw Damage("its schema is far larger than any that Yendor writes");
    }
}

void requireSaneSize(const std::filesystem::path& path, std::uint64_t size, const FileKind& kind) {
    constexpr std::uint64_t largestFile = std::uint64_t{1} << 30U;
    if (size > largestFile)
        fail("{} is too large to be a {}: the limit is {} GiB.", shown(path), kind.noun, largestFile >> 30U);
}

std::string contentsOf(const DiskFile& file, const FileKind& kind) {
    requireSaneSize(file.path(), file.size(), kind);
    return file.head(file.size());
}

// A pack's writer only ever replaces it whole, so its lock says nothing of the file's state.
bool isBeingWritten(const DiskFile& file, const FileKind& kind) {
    return kind.applicationId != packKind.applicationId && file.hasOtherWriter();
}

void failAsDamaged(const FileKind& kind, const std::string& name, std::string_view cause) {
    const std::string sentence = fmt::format("{} is damaged: {}.", name, cause);
    if (kind.applicationId == saveKind.applicationId)
        throw DamagedSave(sentence);
    throw Error(sentence);
}

} // namespace yendor
