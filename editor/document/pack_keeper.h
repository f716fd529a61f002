#pragma once

#include "editor/document/draft_keeper.h"
#include "editor/document/notice_board.h"
#include "editor/document/pack_document.h"
#include "editor/document/watched_file.h"
#include "engine/store/pack_collection.h"

namespace yendor {

/// Stands between the open pack and the disk, and sees that no version of it is lost. Whatever goes wrong is
/// explained on the notice board, and the call returns false.
///
/// The file is locked only while it has unsaved edits, so other programs can change a pack that is merely
/// shown.
class PackKeeper : public QObject {
    Q_OBJECT

public:
    PackKeeper(PackDocument& document, PackCollection packs, NoticeBoard& notices);

    const PackCollection& packs() const { return packs_; }
    /// Empty for a pack that has never been saved.
    std::filesystem::path file() const;
    /// The file's name, or else the pack's title.
    QString name() const;
    /// Whether the pack as it is shown exists nowhere else.
    bool hasUnsavedWork() const;

    /// Each of these four first asks what to do with any unsaved work.
    /// A built-in pack opens as a copy, and pack text as a pack with no file yet.
    bool open(const std::filesystem::path& path);
    bool openCopyOf(const std::filesystem::path& path);
    bool openCopyOf(const Pack& pack);
    bool recover(const DraftListing& listing);

    bool save();
    bool saveAs();

    /// Asks about any unsaved work, and unless the user cancels, lets its draft go.
    bool close();
    /// For when there is no one to ask: returns once the draft holds everything.
    void keepForNextTime();

Q_SIGNALS:
    /// `file`, `name` or `hasUnsavedWork` may be new.
    void changed();
    /// A file has been opened or saved.
    void fileUsed(const std::filesystem::path& path);
    void compareAsked(const std::filesystem::path& theirs);

private:
    enum class Theirs : std::uint8_t { Respect, SetAside };

    QWidget* window() const { return notices_->window(); }
    bool isOpen(const std::filesystem::path& path) const;
    bool attempt(const std::function<bool()>& work);
    bool mayDrop();
    std::optional<PackReading> read(const std::filesystem::path& path);
    void show(std::shared_ptr<const Pack> pack);
    void watch(const std::filesystem::path& path, PackReading reading);
    void explainBadCells(const PackReading& reading);
    void refresh();
    void holdWhileEdited();

    bool saveHere(Theirs theirs);
    void saveElsewhere(const std::filesystem::path& path);
    void finishSaving(std::shared_ptr<const Pack> pack, const std::optional<Backup>& backup);
    bool attemptToSave(const std::function<bool()>& work);
    Notice::Answer saveAsAnswer();

    void explainDispute();
    void takeTheirs();

    PackDocument* document_;
    PackCollection packs_;
    NoticeBoard* notices_;
    std::unique_ptr<WatchedFile> file_;
    std::optional<PackWriter> writer_;
    DraftKeeper draft_;
    bool saving_ = false;
    bool saveHeldUp_ = false; ///< By the present dispute.
};

} // namespace yendor
