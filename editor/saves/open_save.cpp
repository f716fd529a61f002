#include "editor/saves/open_save.h"

#include "editor/base/qt_text.h"
#include "engine/store/save_list.h"

namespace yendor {

OpenSave::Reading::Reading(const std::filesystem::path& path)
    : history(path), beats(history.beats()),
      milestones(milestonesOf(beats, history.latest().game.state().status)),
      log(history.messages(0, history.lastCommand())), checkpoints(history.checkpoints()) {}

void OpenSave::open(const std::filesystem::path& path) {
    path_ = path;
    problem_.clear();
    reading_.reset();
    editing_ = false;
    selection_.reset();
    visited_.reset();
    dossier_ = {};
    reader_.cancel();
    verifier_.cancel();
    if (!path.empty())
        read(std::nullopt);
    Q_EMIT replaced();
    Q_EMIT changed();
}

void OpenSave::catchUp() {
    if (!path_.empty() && !editing_ && lastWritten(path_) > written_)
        read(isOpen() && !atEnd() ? std::optional(command_) : std::nullopt);
}

void OpenSave::read(std::optional<std::int64_t> stayAt) {
    using Result = std::pair<std::shared_ptr<const Reading>, QString>;
    written_ = lastWritten(path_);
    reader_.run(
        [path = path_](const std::stop_token&) {
            try {
                return Result(std::make_shared<const Reading>(path), {});
            } catch (const std::exception& error) {
                return Result(nullptr, translated(error.what()));
            }
        },
        [this, stayAt](Result result) {
            if (editing_)
                return;
            problem_ = result.second;
            adopt(std::move(result.first), stayAt);
        });
}

void OpenSave::adopt(std::shared_ptr<const Reading> reading, std::optional<std::int64_t> stayAt) {
    // The file may now hold another game, whose secrets nobody has asked for.
    if (!isOpen() || !reading || reading->history.latest().id != history().latest().id)
        dossier_ = {};
    reading_ = std::move(reading);
    verdict_.reset();
    verifier_.cancel();
    if (isOpen()) {
        const SavedGame& latest = history().latest();
        guarded_ = latest.game.state().status == Status::Playing || !stake().empty();
        command_ = latest.command;
        versions_ = {latest.game};
        load(stayAt.value_or(command_));
        dossier_ = dossierOf(game(), knowledge());
        verifier_.run([own = std::make_shared<History>(history())](
                          const std::stop_token& stop) { return own->verify(stop); },
                      [this](Verdict verdict) {
                          verdict_ = std::move(verdict);
                          Q_EMIT verified();
                      });
    }
    Q_EMIT replaced();
    Q_EMIT changed();
}

void OpenSave::load(std::int64_t command) {
    caveat_.clear();
    try {
        command = std::clamp(command, history().firstCommand(), history().lastCommand());
        try {
            versions_ = {history().gameAt(command)};
        } catch (const Drift& drift) {
            const auto next = std::ranges::upper_bound(checkpoints(), command);
            const bool forward =
                command > command_ && drift.checkpoint() <= command_ && next != checkpoints().end();
            command = forward ? *next : drift.checkpoint();
            versions_ = {history().gameAt(command)};
            caveat_ =
                tr("Those turns no longer replay as they were played, so this is the nearest checkpoint.");
        }
        command_ = command;
        replay_.reset();
        if (command > history().firstCommand())
            replay_ = history().replay(command);
    } catch (const Drift&) {
        // The moment stands, with no account of how it came about.
    } catch (const Error& error) {
        caveat_ = translated(error.what());
    }
}

void OpenSave::showMoment() {
    if (editing_ || knowledge() == Knowledge::Hero)
        visited_.reset();
    dossier_ = visited_ ? dossierAt(game(), *visited_) : dossierOf(game(), knowledge());
    Q_EMIT changed();
}

void OpenSave::seek(std::int64_t command) {
    if (!isOpen() || editing_ || command == command_)
        return;
    load(command);
    showMoment();
}

void OpenSave::seekTurn(int turn) {
    if (!isOpen())
        return;
    const int last = history().latest().game.state().turn;
    try {
        seek(turn >= last ? history().lastCommand()
                          : history().commandReaching(std::max(turn, beats().front().turn)));
    } catch (const Error& error) {
        caveat_ = translated(error.what());
        Q_EMIT changed();
    }
}

void OpenSave::seekMilestone(int way) {
    if (!isOpen())
        return;
    const auto commandOf = [](const Milestone& milestone) { return milestone.beat.command; };
    const std::vector<Milestone>& all = milestones();
    if (way > 0) {
        const auto next = std::ranges::upper_bound(all, command_, {}, commandOf);
        seek(next != all.end() ? commandOf(*next) : history().lastCommand());
    } else {
        const auto here = std::ranges::lower_bound(all, command_, {}, commandOf);
        seek(here != all.begin() ? commandOf(*std::prev(here)) : 0);
    }
}

void OpenSave::setKnowledge(Knowledge knowledge) {
    if (!isOpen() || editing_)
        return;
    dossier_.knowledge = knowledge;
    showMoment();
}

void OpenSave::visit(std::optional<int> depth) {
    if (!isOpen())
        return;
    visited_ = depth != game().state().level->depth ? depth : std::nullopt;
    showMoment();
}

void OpenSave::select(std::optional<SubjectKey> key) {
    if (std::exchange(selection_, key) == key)
        return;
    if (key && key->topic == Topic::KeptLevel)
        visit(key->id);
    if (key && key->topic == Topic::Pursuer && isOpen()) {
        const std::span<const Pursuer> all = pursuersOf(game().state());
        const auto found =
            std::ranges::find(all, key->id, [](const Pursuer& each) { return each.monster.id.value; });
        if (found != all.end() && found->journey != Journey::Vanished && found->depth != dossier_.depth)
            visit(found->depth);
    }
    Q_EMIT selected();
}

void OpenSave::setPinned(bool pinned) {
    pinned_.reset();
    if (pinned && isOpen())
        pinned_ = {game(), path_, candid()};
    Q_EMIT changed();
}

void OpenSave::setEditing(bool editing) {
    if (!isOpen())
        return;
    editing_ = editing;
    versions_.erase(versions_.begin() + 1, versions_.end());
    showMoment();
}

void OpenSave::edit(Game game) {
    if (game.state() == this->game().state())
        return;
    versions_.push_back(std::move(game));
    showMoment();
}

bool OpenSave::finishTyping() {
    bool valid = true;
    Q_EMIT typingMustEnd(valid);
    return valid;
}

void OpenSave::undoEdit() {
    if (!edited())
        return;
    versions_.pop_back();
    showMoment();
}

} // namespace yendor
