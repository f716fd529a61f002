#pragma once

#include "engine/bot/bot.h"
#include "engine/input/activities/vigil.h"
#include "engine/input/controller.h"
#include "engine/input/recall/recall.h"
#include "engine/store/migration.h"
#include "engine/store/profile.h"
#include "engine/store/save_reader.h"

#include <filesystem>

namespace yendor {

class RecallBook;
class Recorder;

/// A game being played: keys go in, and each command is committed before its result can be seen.
/// The window and `yendor run` both play through this. It is for one thread.
///
///     const auto session = Session::begin(pack, {.seed = 1}, "game.ysave");
///     session->press({.code = U'L'});
///     while (session->busy())
///         session->advance();
///     draw(session->view(), session->messages());
///
/// Once it has begun, a failure to save throws nothing: play stops, and `saveFailure` says why.
class Session {
public:
    /// A new game in a file that must not exist yet, or in none if `path` is empty. Throws Error, leaving no
    /// file.
    static std::unique_ptr<Session> begin(std::shared_ptr<const Pack> pack, const NewGame& start,
                                          const std::filesystem::path& path, GameMarks marks = {});
    /// The same for a game that has been set up already, and whose pack has no errors.
    static std::unique_ptr<Session> begin(const Game& game, const std::filesystem::path& path,
                                          GameMarks marks = {});
    /// Throws Error, leaving the file as it was.
    static std::unique_ptr<Session> resume(const std::filesystem::path& path);

    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    // Playing

    /// Each plays at most one command; call `advance` while `busy` for the rest of a run or count.
    /// None does anything once the game is over or while `saveFailure` is set.
    Request press(Key key);
    Request perform(Action action, Direction direction = Direction::None);
    Request perform(Order order);
    /// Whether a run, a count or a journey has more commands to give.
    bool busy() const;
    /// Whether it is busy exploring or travelling.
    bool journeying() const { return busy() && controller_.journeying(); }
    /// Plays the next command of whatever it is busy with.
    void advance();
    /// Drops the rest.
    void interrupt();
    /// In a practice game, over or not, goes back to before the last move. If it cannot, `messages` says why.
    void takeBack();

    // The profile

    /// From here on the game meets the bones in a profile, and may leave its own. One that began on a drawn
    /// level does neither, and nor does one with any mark but `assisted`.
    void shareBones(Profile profile);
    /// From here on `recall` starts from what a profile holds, and adds to it what this game shows.
    void shareRecall(const Profile& profile);
    /// What heroes have seen of this pack's monsters, as far as it is still true.
    const Recall& recall() const;
    /// The kind that the last request to show the recall was about; unset if it was about none.
    MonsterId recalled() const { return recalled_; }

    // The auto-player's help

    /// What the auto-player would do. It first marks the game as assisted. Nothing once the game is over, or
    /// while `saveFailure` is set.
    std::optional<Decision> advise();
    /// Plays a command in place of any prompt, run or count. Returns whether the game goes on from it.
    bool obey(const Command& command);
    /// One that has watched the game up to here. It goes on watching. Without it, advice starts from nothing.
    void setAdviser(Bot adviser) { adviser_ = std::move(adviser); }
    /// What the adviser has worked out about unknown items.
    const Deductions& deductions() const;

    // The player's choices

    /// Until this is first called, only the classic questions are asked and no alarm is raised.
    void setSafeguards(Safeguards safeguards);
    const Safeguards& safeguards() const { return safeguards_; }
    /// The gravest since the last call.
    Alarm takeAlarm() { return std::exchange(alarm_, Alarm::None); }

    /// The pack's keys alone, until others are chosen.
    const Keymap& keymap() const { return keymap_; }
    void setKeymap(const KeyChoices& choices);
    /// Whether exploring and travel pick up what is worth having. At first they do.
    void setGathering(bool gathers) { controller_.setGathering(gathers); }

    // What there is to show

    /// All that the hero knows. It lasts until the next command.
    HeroView view() const { return HeroView(game_, &keymap_); }
    /// The question that the next key would answer, if any.
    Prompt prompt() const;
    const Targeting& targeting() const { return controller_.targeting(); }
    /// What the command to describe the hero's surroundings would say.
    std::vector<std::string> surroundings() const;
    /// The cells that travelling to one would cross, first step first.
    std::vector<Point> routeTo(Point cell) const;
    std::uint64_t seed() const { return game_.state().seed; }
    const std::shared_ptr<const Pack>& sharedPack() const { return game_.sharedPack(); }
    /// The drawn level that the game began on, if it did.
    LevelPlanId firstLevel() const { return game_.state().begunOn; }
    /// Whether this sitting took the game up from a file.
    bool resumed() const { return resumed_; }
    GameMarks marks() const { return provenance_.marks; }
    /// Drawn at random when the game began. Copies of its save share it.
    const std::string& id() const { return id_; }
    /// Of the whole state. The same pack, seed and commands give the same one everywhere.
    Digest digest() const { return digestOf(game_.state()); }
    /// The end of the log as the save holds it, oldest first.
    const std::vector<Message>& log() const { return log_; }
    /// The end of the log, oldest first, with this sitting's notices and refusals among it. Bounded.
    const std::vector<Message>& messages() const { return messages_; }
    /// How many messages have been in `messages` this sitting, counting those that it has since dropped.
    std::size_t messageCount() const { return messageCount_; }
    /// What there has been to watch on this level since the last call, oldest first. Bounded.
    std::vector<Spectacle> takeSpectacles() { return std::exchange(spectacles_, {}); }
    /// Set once the game is over.
    std::optional<Summary> summary() const;
    /// Likewise: the game's line for the score list.
    std::optional<Score> score() const;

    // The file

    /// Empty for a game with no file.
    const std::filesystem::path& path() const;
    /// Made by `resume`, or the last `retrySave` or `takeBack`, if that found an earlier format. `messages`
    /// tells of it.
    std::optional<Backup> backup() const;
    /// Why the last commit failed, as a sentence; empty while all is well. That command has been taken back.
    const std::string& saveFailure() const { return saveFailure_; }
    /// Tries the same file again. Clears `saveFailure` on success.
    bool retrySave();
    /// Moves play to a new file that holds the whole game so far, and clears `saveFailure`. The old file is
    /// left where it is. For a game with no file, history starts here. Throws Error.
    void saveAs(const std::filesystem::path& path);
    /// Whether some turns are not yet in the `.ysave` itself. Then call `settle` within a second.
    bool unsettled() const;
    /// Makes the `.ysave` alone hold every turn, on the disk. A failure, or a file that has gone, sets
    /// `saveFailure`.
    void settle();

private:
    Session(SavedGame start, std::unique_ptr<Recorder> recorder);

    bool over() const { return game_.state().status != Status::Playing; }
    bool halted() const { return over() || !saveFailure_.empty(); }
    Request follow(const Response& response);
    /// Whether it was accepted and saved.
    bool play(const Command& command);
    /// Runs a step on the game's file, if it has one. A failure sets `saveFailure`, and gives false.
    template <typename Step>
    bool trySaving(const Step& step);
    bool commit(const Command& command, const Game& result, std::span<const Message> said);
    void meetBones();
    void leaveBones();
    void keepVigil();
    void show(const Message& message);
    void notify(const std::string& text);
    void tellOfBackup();

    std::string id_;
    Provenance provenance_;
    Game game_;
    /// The keymap points into it, and taking a move back could leave the game with another copy.
    std::shared_ptr<const Pack> keyedPack_ = game_.sharedPack();
    Keymap keymap_{*keyedPack_};
    Controller controller_;
    Safeguards safeguards_;
    std::optional<Vigil> vigil_;
    Alarm alarm_ = Alarm::None;
    std::unique_ptr<RecallBook> recall_;
    MonsterId recalled_;
    std::optional<Bot> adviser_;
    std::optional<Profile> graveyard_;   ///< Unset for a game that shares no bones.
    std::unique_ptr<Recorder> recorder_; ///< Null for a game with no file.
    std::string saveFailure_;
    std::vector<Message> log_;
    std::vector<Message> messages_;
    std::size_t messageCount_ = 0;
    std::vector<Spectacle> spectacles_;
    bool resumed_ = false;
};

} // namespace yendor
