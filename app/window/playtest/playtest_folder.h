#pragma once

#include "engine/lab/trial.h"
#include "engine/store/session.h"

namespace yendor {

/// A playtest's set-up, and the pack that its ids belong to.
struct TrialRecord {
    Trial trial;
    std::string packId;
    std::string description;
};

/// Keeps the last playtest: an ordinary save, with its set-up in a file beside it.
class PlaytestFolder {
public:
    explicit PlaytestFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Takes the place of every earlier playtest that no window has open. If the folder cannot be written,
    /// the game has no file.
    std::unique_ptr<Session> begin(const Game& game, const TrialRecord& record) const;

    struct Kept {
        std::filesystem::path save;
        TrialRecord record;
    };
    std::optional<Kept> last() const;

private:
    void removeAllBut(const std::filesystem::path& kept) const;

    std::filesystem::path folder_;
};

} // namespace yendor
