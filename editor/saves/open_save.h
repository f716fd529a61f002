#pragma once

#include "editor/base/worker.h"
#include "engine/inspect/dossier.h"
#include "engine/store/story.h"

namespace yendor {

/// A moment that others are compared with. It outlasts the save that it came from.
struct PinnedMoment {
    Game game;
    std::filesystem::path file;
    bool candid = false; ///< Its hidden state could be seen when it was pinned.
};

/// The save that is being looked at, the moment in view, and any edits to a copy of that moment. Views show
/// it and hold nothing of their own.
class OpenSave : public QObject {
    Q_OBJECT

public:
    /// Says which game, if any, would lose its place on the score list if this one's secrets were seen.
    using StakeOf = std::function<std::string(const SavedGame&)>;

    explicit OpenSave(StakeOf stakeOf) : stakeOf_(std::move(stakeOf)) {}

    /// Reads it on another thread, and goes to its end. An empty path closes it.
    void open(const std::filesystem::path& path);
    /// Reads the file again if it has been played since, staying at the same moment unless that was the end.
    void catchUp();

    const std::filesystem::path& path() const { return path_; }
    bool isOpen() const { return reading_ != nullptr; }
    /// Why it could not be opened; empty while it is being read.
    const QString& problem() const { return problem_; }

    // The rest need it to be open.
    const History& history() const { return reading_->history; }
    const std::vector<Beat>& beats() const { return reading_->beats; }
    const std::vector<Milestone>& milestones() const { return reading_->milestones; }
    const std::vector<LoggedMessage>& log() const { return reading_->log; }
    const std::vector<std::int64_t>& checkpoints() const { return reading_->checkpoints; }
    /// Unset until the whole game has been replayed.
    const std::optional<Verdict>& verdict() const { return verdict_; }

    std::int64_t command() const { return command_; }
    bool atEnd() const { return command_ == history().lastCommand(); }
    /// With any edits.
    const Game& game() const { return versions_.back(); }
    const Dossier& dossier() const { return dossier_; }
    /// How the game came to this moment; unset at the start, and where it no longer replays.
    const std::optional<Replay>& replay() const { return replay_; }
    /// Why the last seek did not end where it was meant to; usually empty.
    const QString& caveat() const { return caveat_; }

    /// None of these does anything during an edit.
    void seek(std::int64_t command);
    void seekTurn(int turn);
    void seekMilestone(int way);

    Knowledge knowledge() const { return dossier_.knowledge; }
    void setKnowledge(Knowledge knowledge);
    std::string stake() const { return stakeOf_(history().latest()); }
    /// Whether rolls and other secrets can be shown: everything is in view, or nothing can be spoilt.
    bool candid() const { return knowledge() == Knowledge::Everything || !guarded_; }

    /// Whether the dossier is of a level that the hero has left.
    bool elsewhere() const { return dossier_.depth != game().state().level->depth; }
    /// Stays on a kept level for as long as everything is shown and nothing is edited; with none, follows the
    /// hero.
    void visit(std::optional<int> depth);

    const std::optional<SubjectKey>& selection() const { return selection_; }
    /// A kept level or a pursuer brings its level into view.
    void select(std::optional<SubjectKey> key);

    const std::optional<PinnedMoment>& pinned() const { return pinned_; }
    void setPinned(bool pinned);

    bool editing() const { return editing_; }
    /// Leaving an edit discards it.
    void setEditing(bool editing);
    /// The moment as it was played.
    const Game& unedited() const { return versions_.front(); }
    bool edited() const { return versions_.size() > 1; }
    void edit(Game game);
    void undoEdit();
    /// Has the views hand in any value being typed. False if it is refused; its view says why.
    bool finishTyping();

Q_SIGNALS:
    /// Another save is open, or none. `changed` follows.
    void replaced();
    void changed();
    void selected();
    void verified();
    /// A view whose value is refused clears `valid`.
    void typingMustEnd(bool& valid);

private:
    struct Reading {
        explicit Reading(const std::filesystem::path& path);

        History history;
        std::vector<Beat> beats;
        std::vector<Milestone> milestones;
        std::vector<LoggedMessage> log;
        std::vector<std::int64_t> checkpoints;
    };

    void read(std::optional<std::int64_t> stayAt);
    void adopt(std::shared_ptr<const Reading> reading, std::optional<std::int64_t> stayAt);
    void load(std::int64_t command);
    /// Makes the dossier afresh, and tells the views.
    void showMoment();

    StakeOf stakeOf_;
    std::filesystem::path path_;
    std::filesystem::file_time_type written_;
    QString problem_;
    std::shared_ptr<const Reading> reading_;
    std::optional<Verdict> verdict_;
    bool guarded_ = true;

    std::int64_t command_ = 0;
    std::vector<Game> versions_; ///< The moment, then the result of each edit.
    bool editing_ = false;
    std::optional<Replay> replay_;
    Dossier dossier_;
    std::optional<int> visited_;
    QString caveat_;
    std::optional<SubjectKey> selection_;
    std::optional<PinnedMoment> pinned_;

    Worker reader_;
    Worker verifier_;
};

} // namespace yendor
