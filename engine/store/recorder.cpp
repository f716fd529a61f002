#include "engine/store/recorder.h"

#include "engine/input/key_hints.h"
#include "engine/store/save_schema.h"
#include "engine/store/save_writer.h"
#include "engine/store/vetting.h"

namespace yendor {
namespace {

namespace fs = std::filesystem;

/// A game that is over needs no log, and without one its file stays exactly as it is.
std::unique_ptr<SaveWriter> writerFor(DiskFile file, bool playing = true) {
    const fs::path path = file.path();
    const Journal journal = playing && file.suitsLog() ? Journal::WriteAhead : Journal::Rollback;
    try {
        return std::make_unique<SaveWriter>(std::move(file), journal);
    } catch (const SQLite::Exception& failure) {
        fail("{} cannot be opened for play: {}.", shown(path), causeOf(failure));
    }
}

void migrate(const DiskFile& file) {
    constexpr int patienceMs = 1000;
    try {
        Database database = connect(file, patienceMs);
        migrateSave(database);
    } catch (const SQLite::Exception& failure) {
        fail("{} cannot be brought to this release's format: {}.", shown(file.path()), causeOf(failure));
    } catch (const Damage& damage) {
        failAsDamaged(saveKind, shown(file.path()), damage.what());
    }
}

/// A save is built in memory and written in one go, so that its file is all there or not there.
std::unique_ptr<SaveWriter> writerForNew(const fs::path& path, std::string_view image) {
    DiskFile file = DiskFile::create(path, image);
    try {
        return writerFor(std::move(file));
    } catch (const Error&) {
        std::error_code ignored;
        removeSideFiles(path);
        fs::remove(path, ignored);
        throw;
    }
}

} // namespace

Recorder::Recorder(SavedGame start, const fs::path& path)
    : start_(std::move(start)), path_(path), writer_(writerForNew(path, replayedImage())) {}

Recorder::Recorder(const fs::path& path) : Recorder(DiskFile::openToWrite(path)) {}

// All that could refuse the file is read before anything is written to it.
Recorder::Recorder(DiskFile file) : start_(readSave(file)), path_(file.path()) {
    takeUp(std::move(file), start_.game);
}

Recorder::~Recorder() = default;

void Recorder::takeUp(DiskFile file, const Game& game) {
    const bool playing = game.state().status == Status::Playing;
    if (std::optional<Backup> backup = playing ? backUpIfOlder(file, saveKind) : std::nullopt) {
        migrate(file);
        backup_ = std::move(backup);
    }
    writer_ = writerFor(std::move(file), playing);
}

template <typename Step>
void Recorder::guarded(const Step& step) {
    try {
        step();
    } catch (const Error&) {
        letGoIfLost();
        throw;
    }
}

void Recorder::commit(const Command& command, const Game& game, std::span<const Message> messages) {
    guarded([&] { writer_->commit(lastCommand() + 1, command, game, messages); });
    sitting_.add(command);
}

std::optional<SavedGame> Recorder::takeBack() {
    std::optional<SavedGame> earlier;
    backup_.reset();
    guarded([&] {
        earlier = writer_->beforeLastMove(start_.game.sharedPack());
        if (!earlier)
            return;
        backup_ = writer_->migrate();
        writer_->takeBackTo(*earlier);
        if (earlier->command < start_.command)
            start_ = *earlier;
        sitting_.cutTo(static_cast<std::size_t>(earlier->command - start_.command));
    });
    return earlier;
}

void Recorder::mark(GameMark added) {
    guarded([&] { writer_->addMark(added); });
    start_.provenance.marks.add(added);
}

void Recorder::settle() {
    guarded([&] {
        if (writer_->unsettled())
            writer_->settle();
        else
            writer_->requireInPlace();
    });
}

bool Recorder::unsettled() const {
    return writer_ && writer_->unsettled();
}

void Recorder::retry(const Game& game) {
    backup_.reset();
    letGoIfLost();
    if (writer_) {
        guarded([&] { writer_->settle(); }); // It writes, and so shows whether the disk has room.
    } else if (!identityOf(path_)) {
        moveTo(path_);
    } else {
        DiskFile file = DiskFile::openToWrite(path_);
        const SavedGame found = readSave(file);
        if (found.id != start_.id || found.command != lastCommand() || found.game.state() != game.state())
            fail("{} now holds {}, so this one needs another place.", shown(path_),
                 found.id == start_.id ? "another turn of the game" : "another game");
        takeUp(std::move(file), game);
        rescued_ = {};
    }
}

void Recorder::moveTo(const fs::path& path) {
    letGoIfLost();
    writer_ = writerForNew(path, image());
    path_ = path;
    rescued_ = {};
}

void Recorder::letGoIfLost() {
    if (writer_ && writer_->fate() != FileFate::InPlace) {
        rescued_ = image();
        writer_.reset();
    }
}

std::string Recorder::image() {
    if (!writer_)
        return rescued_;
    std::optional<std::string> whole = writer_->image(lastCommand());
    return whole ? std::move(*whole) : replayedImage();
}

/// A save made from memory alone. Its history starts where this sitting did.
std::string Recorder::replayedImage() const {
    Database database = newSave(start_);
    SaveTables tables(database);
    Game game = start_.game;
    std::int64_t number = start_.command;
    sitting_.forEach([&](const Command& command) {
        const Outcome outcome = game.apply(command);
        tables.append(++number, command, game, narrate(game, outcome.events, Keymap(game.pack())));
    });
    return imageOf(database);
}

} // namespace yendor
