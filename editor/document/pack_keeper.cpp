#include "editor/document/pack_keeper.h"

#include "editor/base/qt_text.h"
#include "editor/base/waiting.h"
#include "editor/document/pack_questions.h"
#include "engine/content/diff.h"
#include "engine/store/exchange.h"
#include "engine/store/pack_file.h"

#include <QScopedValueRollback>

namespace yendor {
namespace {

namespace fs = std::filesystem;

// The topics of our notices.
constexpr const char* failureTopic = "packFailure";
constexpr const char* disputeTopic = "packDispute";
constexpr const char* lockTopic = "packLock";
constexpr const char* badCellsTopic = "packBadCells";
constexpr const char* keptTopic = "packKept";
constexpr const char* backupTopic = "packBackup";
constexpr const char* draftTopic = "draftFailure";

constexpr int mostBadCellsShown = 3;

QString inQuotes(const fs::path& path) {
    return toQt(shown(path));
}

std::shared_ptr<const Pack> ownCopyOf(const Pack& pack) {
    auto copy = std::make_shared<Pack>(copyWithNewId(pack));
    std::string& title = copy->about.title;
    title = title.starts_with("My ") ? title + " (copy)"
                                     : "My " + title.substr(title.starts_with("The ") ? 4 : 0);
    return copy;
}

/// Where to look, to see that two versions differ.
Place firstDifference(const Pack& before, const Pack& after) {
    const std::vector<Difference> differences = diffPacks(before, after);
    return differences.empty() ? Place{TableId::Monsters} : differences.front().place;
}

/// A pack's own file is good without its spare copy, so a failure to make one stops nothing.
void rememberIfAble(const PackCollection& packs, const fs::path& path, Twins twins) {
    try {
        packs.remember(path, twins);
    } catch (const Error&) {
        return;
    }
}

} // namespace

PackKeeper::PackKeeper(PackDocument& document, PackCollection packs, NoticeBoard& notices)
    : document_(&document), packs_(std::move(packs)), notices_(&notices), draft_(packs_.draftsFolder()) {
    connect(document_, &PackDocument::changed, this, &PackKeeper::refresh);
    connect(&draft_, &DraftKeeper::written, this, [this](const QString& failure) {
        if (failure.isEmpty() || !hasUnsavedWork())
            notices_->withdraw(draftTopic);
        else
            notices_->post(draftTopic,
                           {Notice::Kind::Warning,
                            tr("Unsaved work would not survive a crash, so save often. %1").arg(failure)});
    });
}

fs::path PackKeeper::file() const {
    return file_ ? file_->path() : fs::path();
}

bool PackKeeper::isOpen(const fs::path& path) const {
    return file_ && targetOf(path) == targetOf(file());
}

QString PackKeeper::name() const {
    return file_ ? fileNameText(file()) : titleOf(document_->pack().about);
}

bool PackKeeper::hasUnsavedWork() const {
    return document_->isModified() || (file_ && file_->theirs());
}

void PackKeeper::refresh() {
    if (hasUnsavedWork()) {
        draft_.keep({file(), document_->saved(), document_->sharedPack()});
    } else {
        draft_.discard();
        notices_->withdraw(draftTopic);
    }
    if (!saving_)
        holdWhileEdited();
    explainDispute();
    Q_EMIT changed();
}

void PackKeeper::holdWhileEdited() {
    const bool there = file_ && (!file_->theirs() || file_->theirs()->pack);
    const bool wanted = there && document_->isModified();
    if (!wanted || (writer_ && !writer_->holdsFile()))
        writer_.reset();
    try {
        if (there && !writer_ && identityOf(file()) && DiskFile::openToRead(file()).hasOtherWriter())
            fail("{} has unsaved edits in another window, and only that one can save it for now.",
                 shown(file().filename()));
        if (wanted && !writer_)
            writer_.emplace(file());
        notices_->withdraw(lockTopic);
    } catch (const Error& error) {
        // A save that has just failed has said the same.
        if (notices_->shows(failureTopic))
            return notices_->withdraw(lockTopic);
        notices_->post(
            lockTopic,
            {Notice::Kind::Warning,
             tr("%1 You can edit it here, and save under another name.").arg(translated(error.what())),
             {saveAsAnswer()}});
    }
}

// Opening

bool PackKeeper::attempt(const std::function<bool()>& work) {
    notices_->withdraw(failureTopic);
    try {
        return work();
    } catch (const Error& error) {
        notices_->post(failureTopic, {Notice::Kind::Failure, translated(error.what())});
        return false;
    }
}

bool PackKeeper::mayDrop() {
    // Text that is not valid is in no version of the pack, so it is no reason to stay.
    document_->finishTyping();
    if (file_)
        file_->lookNow(window());
    if (!hasUnsavedWork())
        return true;
    const bool ownFile = file_ && !file_->theirs();
    const QString risk = document_->isModified()
                             ? tr("“%1” has work that is not saved.").arg(name())
                             : tr("“%1” no longer holds the version that is shown here.").arg(name());
    const std::optional<Fate> fate =
        askAboutUnsavedWork(window(), risk, ownFile ? tr("&Save") : tr("&Save as…"));
    if (fate == Fate::Save)
        return ownFile ? save() : saveAs();
    return fate.has_value();
}

std::optional<PackReading> PackKeeper::read(const fs::path& path) {
    std::optional<PackReading> reading =
        waitOrCancel(window(), tr("Opening %1…").arg(fileNameText(path)), [path, packs = packs_] {
            if (isPackText(path))
                return PackReading{.pack = std::make_shared<Pack>(readPackText(path, packs.builtIn()))};
            return readingOf(path);
        });
    if (reading && !reading->pack)
        throw Error(reading->complaint);
    return reading;
}

void PackKeeper::show(std::shared_ptr<const Pack> pack) {
    file_.reset();
    writer_.reset();
    draft_.discard();
    for (const char* topic : {badCellsTopic, keptTopic, backupTopic})
        notices_->withdraw(topic);
    document_->reset(std::move(pack));
}

void PackKeeper::watch(const fs::path& path, PackReading reading) {
    file_ = std::make_unique<WatchedFile>(fs::absolute(path), std::move(reading));
    connect(file_.get(), &WatchedFile::looked, this, &PackKeeper::refresh);
    refresh();
    Q_EMIT fileUsed(file());
}

bool PackKeeper::open(const fs::path& path) {
    if (packs_.isProtected(path))
        return openCopyOf(path);
    if (isOpen(path))
        return true;
    return attempt([&] {
        // Read first, so that no one is asked to give up work for a file that will not open.
        const std::optional<PackReading> reading = read(path);
        if (!reading || !mayDrop())
            return false;
        // The work may just have been saved over the very file that was read.
        if (isOpen(path))
            return true;
        show(reading->pack);
        if (!isPackText(path)) {
            watch(path, *reading);
            waitFor(window(), tr("Opening %1…").arg(name()),
                    [&] { rememberIfAble(packs_, path, Twins::Merge); });
        }
        explainBadCells(*reading);
        return true;
    });
}

bool PackKeeper::openCopyOf(const fs::path& path) {
    return attempt([&] {
        const std::optional<PackReading> reading = read(path);
        if (!reading || !openCopyOf(*reading->pack))
            return false;
        explainBadCells(*reading);
        return true;
    });
}

bool PackKeeper::openCopyOf(const Pack& pack) {
    if (!mayDrop())
        return false;
    show(ownCopyOf(pack));
    return true;
}

void PackKeeper::explainBadCells(const PackReading& reading) {
    if (reading.badCells.empty())
        return;
    QStringList lines{
        trn("Yendor cannot read %n cell, and shows default values instead.",
            "Yendor cannot read %n cells, and shows default values instead.", std::ssize(reading.badCells)) +
        ' ' +
        (file_ ? tr("Saving will keep a copy of the file as it is now.") : tr("The file is unchanged."))};
    for (const Problem& cell : reading.badCells) {
        if (lines.size() <= mostBadCellsShown)
            lines << translated(printable(toText(*reading.pack, cell))).left(200);
    }
    // Each press goes on to the next.
    const auto visit = [this, cells = reading.badCells, next = std::make_shared<std::size_t>()] {
        document_->reveal(cells[(*next)++ % cells.size()].place());
    };
    notices_->post(badCellsTopic, {Notice::Kind::Warning,
                                   lines.join('\n'),
                                   {{"nextBadCell", tr("Go to the &next"), visit}, {"dismiss", tr("&OK")}}});
}

bool PackKeeper::recover(const DraftListing& listing) {
    return attempt([&] {
        Draft draft = Draft::adopt(listing.folder);
        UnsavedWork work;
        Place place;
        waitFor(window(), tr("Recovering unsaved work…"), [&] {
            work = draft.read();
            place = firstDifference(*work.saved, *work.edited);
        });
        if (!mayDrop())
            return false;
        // A backup beside it would go when the draft does.
        fs::path kept;
        if (hasOlderFormat(DiskFile::openToRead(draft.editedFile()), packKind))
            kept = packs_.setAside(wholeImageOf(draft.editedFile()), "unsaved work (older format)");
        show(work.saved);
        document_->commit(tr("recover unsaved work"), place, *work.edited);
        if (!work.file.empty()) {
            // The file may have changed since, and is then disputed like any other.
            watch(work.file, {.pack = work.saved});
            file_->lookNow(window());
        }
        draft_.adopt(std::move(draft));
        refresh();
        document_->reveal(place);
        if (!kept.empty())
            notices_->post(
                backupTopic,
                {Notice::Kind::News,
                 tr("This work was in an older format, and is kept as it was in %1.").arg(inQuotes(kept))});
        return true;
    });
}

bool PackKeeper::close() {
    if (!mayDrop())
        return false;
    file_.reset();
    writer_.reset();
    draft_.discard();
    disconnect(document_, nullptr, this, nullptr);
    return true;
}

void PackKeeper::keepForNextTime() {
    document_->finishTyping();
    draft_.flush();
}

// Saving

Notice::Answer PackKeeper::saveAsAnswer() {
    return {"saveAs", tr("&Save as…"), [this] { saveAs(); }};
}

bool PackKeeper::attemptToSave(const std::function<bool()>& work) {
    notices_->withdraw(failureTopic);
    if (!document_->finishTyping())
        return false;
    bool saved = false;
    try {
        const QScopedValueRollback saving(saving_, true);
        saved = work();
    } catch (const Error& error) {
        notices_->post(failureTopic,
                       {Notice::Kind::Failure,
                        tr("Not saved. %1 Your work is still here.").arg(translated(error.what())),
                        {saveAsAnswer(), {"dismiss", tr("&OK")}}});
    }
    refresh();
    return saved;
}

bool PackKeeper::save() {
    return file_ ? attemptToSave([this] { return saveHere(Theirs::Respect); }) : saveAs();
}

bool PackKeeper::saveAs() {
    return attemptToSave([this] {
        const std::optional<fs::path> path =
            askWhereToSave(window(), packs_, file(), document_->pack().about);
        if (path && isOpen(*path))
            return saveHere(Theirs::SetAside);
        if (path)
            saveElsewhere(*path);
        return path.has_value();
    });
}

bool PackKeeper::saveHere(Theirs theirs) {
    packs_.requireUnprotected(file());
    file_->lookNow(window());
    const bool disputed = file_->theirs() && !file_->theirs()->missing();
    saveHeldUp_ = disputed && theirs == Theirs::Respect;
    if (saveHeldUp_)
        return false;
    if (!hasUnsavedWork() && file_->ours().badCells.empty())
        return true;
    if (!writer_)
        writer_.emplace(file());
    const PackReading there = file_->theirs().value_or(file_->ours());
    const std::shared_ptr<const Pack> pack = document_->sharedPack();
    fs::path kept;
    std::optional<Backup> backup;
    file_->agreeOn([&] {
        PackReading written{.pack = pack};
        waitFor(window(), tr("Saving %1…").arg(name()), [&] {
            if (disputed || !there.badCells.empty())
                kept =
                    packs_.setAside(wholeImageOf(file()),
                                    file().stem().string() + (disputed ? " (theirs)" : " (before repair)"));
            written.print = writer_->write(*pack, there.print);
            backup = writer_->backup();
        });
        return written;
    });
    finishSaving(pack, backup);
    if (!kept.empty())
        notices_->post(
            keptTopic,
            {Notice::Kind::News, tr("Saved. What the file held before is kept as %1.").arg(inQuotes(kept))});
    return true;
}

void PackKeeper::saveElsewhere(const fs::path& path) {
    packs_.requireUnprotected(path);
    PackReading written{.pack = document_->sharedPack()};
    std::optional<Backup> backup;
    waitFor(window(), tr("Saving %1…").arg(fileNameText(path)), [&] {
        PackWriter writer(path);
        written.print = writer.write(*written.pack);
        backup = writer.backup();
    });
    writer_.reset();
    watch(path, written);
    finishSaving(written.pack, backup);
}

void PackKeeper::finishSaving(std::shared_ptr<const Pack> pack, const std::optional<Backup>& backup) {
    for (const char* topic : {badCellsTopic, keptTopic, backupTopic})
        notices_->withdraw(topic);
    if (backup)
        notices_->post(backupTopic, {Notice::Kind::News, tr("Saved. %1").arg(translated(toText(*backup)))});
    document_->setSaved(std::move(pack));
    waitFor(window(), tr("Saving %1…").arg(name()),
            [this, path = file()] { rememberIfAble(packs_, path, Twins::Keep); });
}

// Other programs' changes

void PackKeeper::explainDispute() {
    if (!file_ || !file_->theirs()) {
        saveHeldUp_ = false;
        notices_->withdraw(disputeTopic);
        return;
    }
    notices_->withdraw(keptTopic);
    const PackReading& theirs = *file_->theirs();
    Notice notice{saveHeldUp_ ? Notice::Kind::Failure : Notice::Kind::Warning, {}, {saveAsAnswer()}};
    const auto keepMine = [this] { attemptToSave([this] { return saveHere(Theirs::SetAside); }); };
    if (theirs.missing()) {
        notice.text = tr("Another program has moved or deleted %1. Your version is still here.")
                          .arg(inQuotes(file().filename()));
        notice.answers.insert(notice.answers.begin(), {"keepMine", tr("Put it bac&k"), keepMine});
    } else if (!theirs.pack) {
        notice.text = tr("Another program has changed the file. %1 Your version is still here.")
                          .arg(translated(theirs.complaint));
    } else {
        notice.text = tr("Another program has changed %1. Whichever version you choose, the other is kept.")
                          .arg(inQuotes(file().filename()));
        notice.answers = {{"takeTheirs", tr("Take the&irs"), [this] { takeTheirs(); }},
                          {"keepMine", tr("&Keep mine"), keepMine},
                          {"compareTheirs", tr("&Compare…"), [this] { Q_EMIT compareAsked(file()); }}};
    }
    if (saveHeldUp_)
        notice.text = tr("Not saved. %1").arg(notice.text);
    notices_->post(disputeTopic, notice);
}

void PackKeeper::takeTheirs() {
    attempt([this] {
        if (!file_ || !document_->finishTyping())
            return false;
        file_->lookNow(window());
        if (!file_->theirs() || !file_->theirs()->pack)
            return false;
        const PackReading theirs = *file_->theirs();
        const std::shared_ptr<const Pack> mine = document_->sharedPack();
        fs::path kept;
        Place place;
        file_->agreeOn([&] {
            waitFor(window(), tr("Opening %1…").arg(name()), [&] {
                place = firstDifference(*mine, *theirs.pack);
                // The history ends with the window, so it is not enough.
                kept = packs_.setAside(packImage(*mine), file().stem().string() + " (mine)");
            });
            return theirs;
        });
        document_->commit(tr("take the other program’s version"), place, *theirs.pack);
        document_->setSaved(document_->sharedPack());
        notices_->post(
            keptTopic,
            {Notice::Kind::News,
             tr("The other program’s version is open. Undo brings yours back, and it is kept as %1.")
                 .arg(inQuotes(kept))});
        explainBadCells(theirs);
        return true;
    });
}

} // namespace yendor
