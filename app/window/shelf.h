#pragma once

#include "engine/store/pack_collection.h"
#include "engine/store/save_list.h"
#include "engine/store/session.h"

namespace yendor {

/// The score list, as the end of one game shows it.
struct Ranking {
    std::vector<ScoredGame> topTen;
    std::vector<Solution> solutions; ///< Those of its pack.
    std::string problem;             ///< Why this game's score could not be recorded.
    std::string barred;              ///< Why it is on no list, as in "forked, edited".
};

/// A pack as the user has it before them: a file, or else only the copy inside a game.
struct PackChoice {
    std::filesystem::path file = {};
    std::shared_ptr<const Pack> pack = {};
};

/// What came of opening a pack's file.
struct ReceivedPack {
    std::filesystem::path file;
    std::optional<About> about = {}; ///< Nothing if it cannot even be edited.
    std::vector<ScenarioName> scenarios = {};
    std::string obstacle = {}; ///< Why it cannot be played.
    std::string whyUnlisted = {};
};

/// Short enough to read out to a friend.
std::uint64_t randomSeed();

/// Of those saves, the one that holds a scored game to its end; null if none does.
const SaveListing* saveOf(const Score& score, std::span<const SaveListing> saves);
/// Gives each game that was scored with no occasion whatever its save can tell.
void fillOccasions(std::span<ScoredGame> games, std::span<const SaveListing> saves);

/// The user's packs, games and scores.
class Shelf {
public:
    Shelf(PackLibrary builtIn, Profile profile)
        : packs_(std::move(builtIn), profile.file().parent_path()), profile_(std::move(profile)) {}

    const PackCollection& packs() const { return packs_; }
    const Profile& profile() const { return profile_; }
    std::filesystem::path savesFolder() const { return profile_.savesFolder(); }
    std::filesystem::path playtestFolder() const { return profile_.file().parent_path() / "playtest"; }

    /// Reads and checks a pack, and lists it from now on.
    ReceivedPack receive(const std::filesystem::path& path) const;
    /// The pack of a file, to begin a game with. Throws Error, as when it no longer has `level`.
    std::shared_ptr<const Pack> toPlay(const std::filesystem::path& path, LevelPlanId level = {}) const;
    /// The user's own file for a game's pack, if just one fits.
    PackChoice sourceOf(const Pack& played) const;
    /// The installed pack that games with this pack id are begun from; null if there is none, or it cannot be
    /// read.
    std::shared_ptr<const Pack> installedPack(const std::string& id) const;
    /// Every one that can be read.
    std::vector<std::shared_ptr<const Pack>> allPacks() const;

    /// In a new file, with a random seed if none is given. Throws Error.
    std::unique_ptr<Session> begin(std::shared_ptr<const Pack> pack, std::optional<std::uint64_t> seed,
                                   NewGame start, GameMarks marks = {}) const;
    /// Throws Error.
    std::unique_ptr<Session> resume(const std::filesystem::path& path) const;
    /// Moves a closed game out of the saves folder, in place of the last one to be retired. A game that lives
    /// elsewhere, or cannot be moved, stays as it is.
    void retire(const std::filesystem::path& save) const;
    /// Keeps track of a game, if it lives outside the saves folder.
    void remember(const std::filesystem::path& path) const;
    /// Goes on keeping track of one that has been renamed.
    void follow(const std::filesystem::path& from, const std::filesystem::path& to) const;

    /// The user's own, over or not, with the last playtest. None is opened.
    std::vector<std::filesystem::path> allSaves() const;
    /// Last played first, with the files that cannot be read.
    /// On the way it scores any game that ended just as its window was killed.
    std::vector<SaveListing> unfinished() const;
    /// Those that are over, in no order.
    std::vector<SaveListing> finished() const;
    /// Records the score of a game that is over, if it is not there yet.
    Ranking rank(const Session& session) const;
    /// Whether a game with this pack id counts for that pack.
    bool isOf(const PackListing& pack, const std::string& packId) const;
    std::vector<Solution> solutions() const { return profile_.solutions(); }
    /// Of those solutions, the quickest of one of a pack's levels.
    std::optional<int> bestTurns(std::span<const Solution> solutions, const PackListing& pack,
                                 LevelPlanId level) const;

private:
    std::vector<std::filesystem::path> savesElsewhere() const;

    PackCollection packs_;
    Profile profile_;
};

} // namespace yendor
