#pragma once

#include "engine/store/profile.h"

#include <filesystem>

/// What a list of saved games says of each, and the name for a new one.
namespace yendor {

struct SaveListing {
    std::filesystem::path path;
    std::string problem; ///< Why the file cannot be read; the rest is blank if this is set.
    std::string id;
    Provenance provenance;
    std::string heroName;
    std::string packTitle;
    std::string firstLevel; ///< The name of the drawn level that it began on, if any.
    Status status = Status::Playing;
    int depth = 0;
    int heroLevel = 0;
    int turn = 0;
    std::filesystem::file_time_type lastPlayed;
    bool inUse = false;         ///< Another window is playing it.
    std::optional<Score> score; ///< Set for a finished game.
    std::string calling;        ///< See `callingOf`.
    std::string realm;          ///< The one that the hero is in, if any.
    std::string packId;
    std::string role; ///< Empty in the earliest formats.
    std::uint64_t seed = 0;
};

/// When a save was last played, by the times of its files.
std::filesystem::file_time_type lastWritten(const std::filesystem::path& path);
/// Looks at one save without changing it.
SaveListing describeSave(const std::filesystem::path& path);
/// Every save in a folder, last played first.
std::vector<SaveListing> listSaves(const std::filesystem::path& folder);

/// A name for a new game's file that nothing in the folder has. Makes the folder; throws Error if it cannot.
std::filesystem::path newSavePath(const std::filesystem::path& folder, std::string_view name);

} // namespace yendor
