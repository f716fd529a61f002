#pragma once

#include "engine/input/recall/onlooker.h"
#include "engine/store/profile.h"

/// What heroes have seen of monsters, kept in the profile from game to game.
namespace yendor {

/// What a playtest adds to the id of its pack.
inline constexpr std::string_view playtestSuffix = ".playtest";

/// One game's recall, and its part in the profile's. Only what is new is written, and it is pooled with what
/// is there, so windows never undo each other. No call throws: what cannot be written waits for the next
/// time.
class RecallBook {
public:
    /// Knows only what this sitting shows.
    explicit RecallBook(const Game& game);
    /// Starts from all in a profile that is true of the game's pack. With no `gameId`, it writes nothing.
    RecallBook(const Game& game, const Profile& profile, std::string gameId);
    RecallBook(const RecallBook&) = delete;
    RecallBook& operator=(const RecallBook&) = delete;
    ~RecallBook();

    const Recall& recall() const { return onlooker_.recall(); }
    /// `game` is as the command left it.
    void observe(const Game& game, const Outcome& outcome);
    void lookAfresh(const Game& game) { onlooker_.lookAfresh(HeroView(game)); }
    /// Never waits for another window.
    void save() { write(0); }

private:
    void write(int patience);

    std::shared_ptr<const Pack> pack_;
    std::filesystem::path file_;
    std::string gameId_;
    Onlooker onlooker_;
    std::vector<Percept> percepts_;
    bool played_ = false; ///< Only looking at a game changes nothing.
    bool over_ = false;
};

} // namespace yendor
