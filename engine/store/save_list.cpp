#include "engine/store/save_list.h"

#include "engine/base/parallel.h"
#include "engine/store/cells.h"
#include "engine/store/chronicle.h"
#include "engine/store/looking.h"

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestSuggestedStem = 40; ///< In characters.

/// What later formats added to `hero`.
void readCallingAndRealm(Database& database, SaveListing& listing) {
    constexpr int firstWithRaces = 5;
    constexpr int firstWithRealms = 6;
    const std::int64_t format = formatOf(database);
    if (format < firstWithRaces)
        return;
    Statement row(database, format < firstWithRealms ? "SELECT race, role, '' FROM hero"
                                                     : "SELECT race, role, realm FROM hero");
    if (!row.executeStep())
        return;
    listing.role = textIn(row.getColumn(1));
    if (const std::string race = textIn(row.getColumn(0)); !race.empty())
        listing.calling = race + ' ' + listing.role;
    listing.realm = textIn(row.getColumn(2));
}

void readListing(Database& database, SaveListing& listing) {
    Statement row(database,
                  "SELECT game.id AS game_id, packs.id AS pack_id, title, name AS hero_name, status, "
                  "game.turn AS turns, game.depth AS last_depth, level, score, killer, outcome.depth, seed "
                  "FROM game JOIN packs ON number = pack JOIN hero LEFT JOIN outcome");
    if (!row.executeStep())
        throw Damage("its game record is missing");
    Score line = scoreIn(row);
    if (database.tableExists("first_level")) {
        if (Statement first(database, "SELECT id, name FROM first_level"); first.executeStep()) {
            line.firstLevel = LevelPlanId{first.getColumn(0).getInt()};
            listing.firstLevel = textIn(first.getColumn(1));
        }
    }
    listing.id = line.gameId;
    listing.provenance = provenanceIn(database);
    line.marks = listing.provenance.marks;
    readCallingAndRealm(database, listing);
    line.calling = listing.calling;
    listing.packId = line.packId;
    listing.seed = parseNumber<std::uint64_t>(textIn(row.getColumn("seed"))).value_or(0);

    listing.heroName = line.heroName;
    listing.packTitle = textIn(row.getColumn("title"));
    listing.status = line.status;
    listing.depth = row.getColumn("last_depth").getInt();
    listing.heroLevel = row.getColumn("level").getInt();
    listing.turn = line.turns;
    if (line.status != Status::Playing)
        listing.score = line;
}

/// A name without whatever some file system forbids, since saves get copied to all of them.
std::string stemFor(std::string_view name) {
    std::u32string stem =
        fromUtf8(firstBytes(name, 4 * longestSuggestedStem)).substr(0, longestSuggestedStem);
    const auto forbidden = [](char32_t c) {
        return isControl(c) || std::u32string_view(U"/\\:*?\"<>|.").find(c) != std::u32string_view::npos;
    };
    std::ranges::replace_if(stem, forbidden, U' ');
    const std::string text(trimmed(toUtf8(stem)));
    return text.empty() ? "game" : text;
}

} // namespace

// The latest turns of an open or killed game are in its log.
fs::file_time_type lastWritten(const fs::path& path) {
    std::error_code missing; // The time of a missing file is the earliest there is.
    return std::max(fs::last_write_time(path, missing),
                    fs::last_write_time(sideFileOf(path, walSuffix), missing));
}

SaveListing describeSave(const fs::path& path) {
    SaveListing listing{.path = path, .lastPlayed = lastWritten(path)};
    try {
        const DiskFile file = DiskFile::openToRead(path);
        listing.inUse = file.hasOtherWriter();
        look(file, saveKind, [&](Database& database) { readListing(database, listing); });
    } catch (const Error& error) {
        listing.problem = error.what();
    }
    return listing;
}

std::vector<SaveListing> listSaves(const fs::path& folder) {
    const std::vector<fs::path> paths = filesIn(folder, saveKind.extension);
    std::vector<SaveListing> saves(paths.size());
    forEachIndex(std::ssize(paths), 0, {}, [&](std::int64_t index) {
        const auto at = static_cast<std::size_t>(index);
        saves[at] = describeSave(paths[at]);
    });
    std::ranges::sort(saves, [](const SaveListing& a, const SaveListing& b) {
        return std::tie(b.lastPlayed, a.path) < std::tie(a.lastPlayed, b.path);
    });
    return saves;
}

fs::path newSavePath(const fs::path& folder, std::string_view name) {
    makeFolder(folder);
    return freePath(folder, stemFor(name), saveKind.extension);
}

} // namespace yendor
