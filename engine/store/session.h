#pragma once

#include "engine/input/controller.h"
#include "engine/play/narrator.h"
#include "engine/store/profile.h"

#include <filesystem>

namespace yendor {

/// A game being played: keys go in, and each command is committed before its result can be seen.
/// The window and `yendor run` both play through this.
class Session {
public:
    /// A new game in a file that must not exist yet, or in none if `path` is empty. Throws Error, leaving no
    /// file.
    static std::unique_ptr<Session> begin(std::shared_ptr<const Pack> pack, const NewGame& start,
                                          const std::filesystem::path& path);
    /// Throws Error, leaving the file as it was.
    static std::unique_ptr<Session> resume(const std::filesystem::path& path);

    /// Each plays at most one command; call `advance` while `busy` for the rest of a run or count.
    /// None does anything once the game is over or while `saveFailure` is set.
    Request press(Key key);
    Request perform(Action action, Direction direction = Direction::None);
    bool busy() const;
    void advance();
    void interrupt();

    HeroView view() const;
    Prompt prompt() const;
    std::uint64_t seed() const;
    /// The end of the log, oldest first, with this sitting's notices and refusals among it. Bounded.
    const std::vector<Message>& messages() const;
    /// Set once the game is over.
    std::optional<Summary> summary() const;
    /// Likewise: the game's line for the score list.
    std::optional<Score> score() const;

    const std::filesystem::path& path() const;
    /// Why the last commit failed, as a sentence; empty while all is well. That command has been taken back.
    const std::string& saveFailure() const;
    /// Tries the same file again. Clears `saveFailure` on success.
    bool retrySave();
    /// Moves play to a new file that holds the whole game so far, and clears `saveFailure`. Throws Error.
    void saveAs(const std::filesystem::path& path);
    /// Whether some turns are not yet in the `.ysave` itself. Then call `settle` within a second.
    bool unsettled() const;
    /// Makes the `.ysave` alone hold every turn, on the disk. A failure sets `saveFailure`.
    void settle();
};

} // namespace yendor
