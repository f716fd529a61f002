#pragma once

#include "engine/store/chronicle.h"

/// The first half of recovery: gathering whatever rows a damaged save still has.
namespace yendor {

/// Whatever in a damaged save looks like one of its rows. Any of it may be spoilt or out of date. Where a key
/// has several rows, the newest comes last.
struct Remains {
    struct PackRow {
        std::string id;
        std::string frame;
    };

    std::string id; ///< Empty if it is lost.
    std::optional<std::uint64_t> seed;
    std::string heroName;
    LevelPlanId firstLevel;
    Provenance provenance;
    std::int64_t marksPage = 0; ///< As the schema has it; 0 if that is unknown.
    bool marksLost = false;
    /// Each version of the latest state's record.
    std::vector<Checkpoint> heads;
    std::multimap<std::int64_t, Checkpoint> checkpoints;
    std::multimap<std::int64_t, Recorded> commands;
    /// By command and line.
    std::map<std::pair<std::int64_t, std::int64_t>, Message> messages;
    std::multimap<Digest, std::string> parts;
    std::map<std::int64_t, PackRow> packs;
    bool foreignLog = false; ///< The `-wal` was another game's, and is left out.
};

/// Throws Error if the file cannot be read at all, or is plainly a pack, a profile or from a newer release.
Remains remainsOf(const std::filesystem::path& path);

} // namespace yendor
