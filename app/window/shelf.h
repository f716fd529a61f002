#pragma once

#include "engine/store/library.h"
#include "engine/store/save_list.h"
#include "engine/store/session.h"

namespace yendor {

/// The score list, as the end of one game shows it.
struct Ranking {
    std::vector<Score> topTen;
    std::string problem; ///< Why this game's score could not be recorded.
};

/// The user's packs, games and scores.
class Shelf {
public:
    Shelf(PackLibrary packs, Profile profile) : packs_(std::move(packs)), profile_(std::move(profile)) {}

    const PackLibrary& packs() const { return packs_; }
    std::filesystem::path savesFolder() const { return profile_.savesFolder(); }

    /// In a new file, with a random seed if none is given. Throws Error.
    std::unique_ptr<Session> begin(std::shared_ptr<const Pack> pack, std::optional<std::uint64_t> seed,
                                   NewGame start) const;
    /// Throws Error.
    std::unique_ptr<Session> resume(const std::filesystem::path& path) const;
    /// Keeps track of a game, if it lives outside the saves folder.
    void remember(const std::filesystem::path& path) const;

    /// Last played first, with the files that cannot be read.
    /// On the way it scores any game that ended just as its window was killed.
    std::vector<SaveListing> unfinished() const;
    /// Records a score, if it is not there yet.
    Ranking rank(const Score& score) const;

private:
    PackLibrary packs_;
    Profile profile_;
};

} // namespace yendor
