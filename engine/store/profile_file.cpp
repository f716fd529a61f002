#include "engine/store/profile_file.h"

#include "engine/store/migration.h"

namespace yendor::profile_file {
namespace {

constexpr const char* profileTables = R"(
CREATE TABLE scores (
    number INTEGER PRIMARY KEY,
    game_id TEXT NOT NULL UNIQUE,
    pack_id TEXT NOT NULL,
    hero_name TEXT NOT NULL,
    score INTEGER NOT NULL,
    status TEXT NOT NULL,
    killer TEXT NOT NULL,
    depth INTEGER NOT NULL,
    turns INTEGER NOT NULL
) STRICT;
CREATE INDEX scores_by_rank ON scores (pack_id, score DESC);
)";

constexpr const char* laterTables = R"(
CREATE TABLE IF NOT EXISTS seen_through (game_id TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE IF NOT EXISTS bones (
    pack_id TEXT NOT NULL, depth INTEGER NOT NULL, hero_name TEXT NOT NULL, level TEXT NOT NULL,
    UNIQUE (pack_id, depth)
) STRICT;
)";

/// An empty file is a profile that nobody has written yet.
DiskFile openOrCreate(const std::filesystem::path& path) {
    if (!identityOf(path)) {
        makeFolder(path.parent_path());
        try {
            DiskFile::create(path, {});
        } catch (const Error&) {
            if (!identityOf(path)) // Otherwise another window has just made it.
                throw;
        }
    }
    return DiskFile::openToRead(path);
}

} // namespace

std::unique_lock<std::mutex> takeTurn() {
    static std::mutex turns;
    return std::unique_lock(turns);
}

std::string change(const std::filesystem::path& path, Needs needs,
                   const std::function<void(Database&)>& write, int patience) {
    try {
        const auto turn = takeTurn();
        const DiskFile file = openOrCreate(path);
        if (file.size() > 0)
            requireKind(file, profileKind);
        if (isReadOnly(file.realPath()))
            fail("{} is read-only.", shown(file.path()));
        const bool migrates = file.size() > 0 && needs != Needs::AnyFormat &&
                              formatOf(file, profileKind) < static_cast<int>(needs) &&
                              backUpIfOlder(file, profileKind);
        Database database = connect(file, patience);
        SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
        const bool fresh = file.size() == 0;
        if (fresh)
            database.exec(profileTables);
        else
            requireKind(database, profileKind, shown(file.path()));
        if (fresh || migrates) {
            database.exec(laterTables);
            mark(database, profileKind);
        }
        write(database);
        transaction.commit();
        return {};
    } catch (const Damage& damage) {
        return fmt::format("{} is damaged: {}.", shown(path), damage.what());
    } catch (const Error& error) {
        return error.what();
    } catch (const SQLite::Exception& failure) {
        return fmt::format("{} cannot be written: {}.", shown(path), causeOf(failure));
    }
}

} // namespace yendor::profile_file
