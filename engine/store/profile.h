#pragma once

#include "engine/play/summary.h"
#include "engine/store/provenance.h"

#include <chrono>
#include <filesystem>
#include <set>
#include <span>

/// The scores, solutions and bones that a user's games share.
namespace yendor {

struct Score {
    std::string gameId;
    std::string packId;
    std::string heroName;
    int score = 0;
    Status status = Status::Dead;
    std::string killer;
    int depth = 0;
    int turns = 0;
    LevelPlanId firstLevel = {}; ///< A game that began on a drawn level is in no top ten.
    GameMarks marks = {};        ///< Nor is one that has any, and it solves no level.
    std::string calling = {};    ///< See `callingOf`.

    bool operator==(const Score&) const = default;
};

/// What is known of a scored game besides its score. Earlier releases kept none of it.
struct Occasion {
    std::uint64_t seed = 0;
    std::chrono::sys_seconds ended = {};
    std::string packTitle = {};
    std::string role = {};
    std::string realm = {}; ///< The one in which it ended, if any.

    bool operator==(const Occasion&) const = default;
};

struct ScoredGame {
    Score score;
    std::optional<Occasion> occasion = {};
};

/// A drawn level on which some game that was won began.
struct Solution {
    std::string packId;
    LevelPlanId level;
    int turns = 0; ///< The fewest that any took.

    bool operator==(const Solution&) const = default;
};

/// A level on which a hero died.
struct Bones {
    std::string packId;
    int depth = 0;
    std::string heroName;
    std::string level; ///< The text of a Haunt command.

    bool operator==(const Bones&) const = default;
};

/// "half-elf mage"; empty for a hero of no race.
std::string callingOf(const Pack& pack, RaceId race, HeroId role);

/// A finished game's line for the score list.
Score scoreOf(const Game& game, const std::string& gameId, GameMarks marks = {});

/// What all of a user's games share. No call throws or waits long: a busy or damaged profile never blocks
/// play.
class Profile {
public:
    /// The user's data folder, which holds the profile and `saves/`.
    explicit Profile(std::filesystem::path dataFolder) : folder_(std::move(dataFolder)) {}

    std::filesystem::path file() const;
    std::filesystem::path savesFolder() const { return folder_ / "saves"; }

    /// Records a game once, however often it is offered. Returns why it could not; empty on success.
    std::string record(const Score& score) const { return record({&score, 1}); }
    /// Writes nothing if every game is already there.
    std::string record(std::span<const Score> scores) const;
    /// The occasion is kept only with a score that is new.
    std::string record(const Score& score, const Occasion& occasion) const;
    /// Best first; empty if the profile cannot be read.
    std::vector<Score> topTen(std::string_view packId) const;
    /// The same with their occasions.
    std::vector<ScoredGame> bestGames(std::string_view packId) const;
    /// Every score of every pack, best first; empty likewise.
    std::vector<ScoredGame> games() const;
    /// Of every pack; empty likewise.
    std::vector<Solution> solutions() const;

    /// Notes that a game's hidden state has been looked at, so that it will never be recorded. A profile of
    /// an earlier format is backed up and migrated first. Returns why it could not; empty on success.
    std::string markSeenThrough(const std::string& gameId) const;
    /// The ids of those games; empty if the profile cannot be read.
    std::set<std::string> seenThrough() const;

    /// Keeps a dead hero's level, unless the pack has one for that depth already. A profile of an earlier
    /// format is backed up and migrated first. Returns why it could not; empty on success.
    std::string leaveBones(const Bones& bones) const;
    /// Gives the bones for a depth to one game only, by deleting them. Nothing if that cannot be done.
    std::optional<Bones> takeBones(const std::string& packId, int depth) const;

private:
    std::filesystem::path folder_;
};

} // namespace yendor
