#pragma once

#include "engine/store/save_reader.h"

#include <functional>
#include <stop_token>

namespace SQLite {
class Database;
}

/// Looking back through a saved game: any turn of it, its log, and whether it replays.
namespace yendor {

class Chronicle;

/// The hero after one command.
struct Beat {
    std::int64_t command = 0;
    int turn = 0;
    int hp = 0;
    int maxHp = 0;
    int level = 0;
    int depth = 0;
    bool edited = false; ///< The game was changed from outside here.
};

struct LoggedMessage {
    std::int64_t command = 0;
    Message message;
};

/// One command, played again.
struct Replay {
    Game before;
    std::optional<Command> command = {}; ///< Unset where the game was changed from outside.
    Trace rolls = {};
};

/// Commands that do not replay as they were played. The states at its two ends can still be read.
struct Gap {
    std::int64_t command = 0; ///< The first that differs.
    int turn = 0;             ///< Its turn.
    std::int64_t from = 0;    ///< The command of the checkpoint before it.
    int fromTurn = 0;
    std::int64_t until = 0; ///< And of the one after it.
    int untilTurn = 0;
    std::string release; ///< The one that played them.
    std::string damage;  ///< What cannot be read; empty if all can, and only the result differs.
};

/// What replaying a whole game showed.
struct Verdict {
    std::vector<Gap> gaps;
    std::string damage; ///< To the file outside any gap; usually empty.

    bool sound() const { return gaps.empty() && damage.empty(); }
};

/// The first thing that is wrong, as the end of a sentence that starts with the file's name.
std::string toText(const Verdict& verdict);

/// A save as it was at one moment, in memory and in this release's format. Nothing that happens to the file
/// afterwards affects it. It is for one thread, but a copy is cheap and can go to another.
/// Every call can throw Error, as a sentence that names the file.
class History {
public:
    explicit History(const std::filesystem::path& path);
    History(const History& other);
    History& operator=(const History&) = delete;
    ~History();

    const std::filesystem::path& path() const { return path_; }
    const SavedGame& latest() const { return *latest_; }
    std::int64_t firstCommand() const;
    std::int64_t lastCommand() const { return latest_->command; }
    int turnOf(std::int64_t command) const;
    /// The first command that reaches or passes a turn.
    std::int64_t commandReaching(int turn) const;
    /// The commands whose states are stored whole, oldest first. The last is the latest.
    std::vector<std::int64_t> checkpoints() const;

    /// These three throw Drift for a command inside a gap.
    Game gameAt(std::int64_t command) const;
    SavedGame savedAt(std::int64_t command) const;
    /// Of any command after the first.
    Replay replay(std::int64_t command) const;

    /// From the start on. Commands that an earlier format recorded, and that no longer replay, are left out.
    std::vector<Beat> beats() const;
    std::vector<LoggedMessage> messages(std::int64_t firstCommand, std::int64_t lastCommand) const;

    /// Replays everything, telling `progress` of each command reached. If stopped, the verdict is partial.
    Verdict verify(const std::stop_token& stop = {},
                   const std::function<void(std::int64_t)>& progress = {}) const;

    /// The bytes of one file that holds it all.
    const std::string& image() const { return *image_; }
    /// Read-only.
    SQLite::Database& database() const { return *database_; }

private:
    template <typename Read>
    auto read(const Read& reader) const;

    std::filesystem::path path_;
    std::shared_ptr<std::string> image_;
    std::unique_ptr<SQLite::Database> database_;
    std::unique_ptr<Chronicle> chronicle_;
    std::shared_ptr<const SavedGame> latest_;
};

} // namespace yendor
