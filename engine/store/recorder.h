#pragma once

#include "engine/store/command_roll.h"
#include "engine/store/migration.h"
#include "engine/store/save_reader.h"

#include <memory>

/// The link between a session and its file.
namespace yendor {

class SaveWriter;

/// Keeps one game's history on disk, and keeps hold of it when its file fails or is taken away.
/// Failures throw Error.
class Recorder {
public:
    /// Writes a new file.
    Recorder(SavedGame start, const std::filesystem::path& path);
    /// Takes up an existing one. Unless its game is over, that brings it to this release's format.
    explicit Recorder(const std::filesystem::path& path);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder();

    /// The game as this sitting found it.
    const SavedGame& start() const { return start_; }
    const std::filesystem::path& path() const { return path_; }
    /// Made by the constructor, or the last `retry` or `takeBack`, if that found an earlier format.
    const std::optional<Backup>& backup() const { return backup_; }

    /// After a failure of any of these four, call nothing but `retry` and `moveTo` until one of them
    /// succeeds.
    void commit(const Command& command, const Game& game, std::span<const Message> messages);
    /// Goes back to before the player's last move, and gives the game there; nothing if there is no such
    /// move.
    std::optional<SavedGame> takeBack();
    void mark(GameMark added);
    /// Gets every commit into the file itself. With none to get there, it checks that the file is in place.
    void settle();
    bool unsettled() const;

    /// Goes on at the same path: in the same file, in a new one if it is gone, or in one that has taken its
    /// place and holds this very game at this very command.
    void retry(const Game& game);
    void moveTo(const std::filesystem::path& path);

private:
    explicit Recorder(DiskFile file);

    void takeUp(DiskFile file, const Game& game);
    std::int64_t lastCommand() const { return start_.command + static_cast<std::int64_t>(sitting_.size()); }
    /// Runs a step on the file, and takes the game into memory if that finds the file lost.
    template <typename Step>
    void guarded(const Step& step);
    void letGoIfLost();
    std::string image();
    std::string replayedImage() const;

    SavedGame start_;
    CommandRoll sitting_; ///< Every command since `start_`.
    std::filesystem::path path_;
    std::optional<Backup> backup_;
    std::unique_ptr<SaveWriter> writer_; ///< Null once the file is lost.
    std::string rescued_;                ///< Then, the whole save.
};

} // namespace yendor
