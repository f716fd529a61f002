#include "editor/document/recovery.h"

#include "editor/base/qt_text.h"
#include "editor/document/pack_questions.h"

#include <QDateTime>

namespace yendor {
namespace {

constexpr const char* offerTopic = "recovery";
constexpr const char* outcomeTopic = "recoveryOutcome";

QString describe(const DraftListing& draft, std::size_t others) {
    const QString name = draft.file.empty() ? titleOf({.title = draft.title}) : fileNameText(draft.file);
    const auto time = std::chrono::file_clock::to_sys(draft.written).time_since_epoch();
    const QDateTime written =
        QDateTime::fromSecsSinceEpoch(std::chrono::duration_cast<std::chrono::seconds>(time).count());
    const QString offer =
        tr("Yendor stopped with unsaved work on “%1”, last edited on %2 at %3.")
            .arg(name, numberStyle().toString(written, "d MMMM"), written.toString("HH:mm"));
    return others == 0 ? offer : offer + ' ' + tr("There is more after this one.");
}

Notice putAway(const PackCollection& packs, const DraftListing& listing) {
    try {
        const Draft draft = Draft::adopt(listing.folder);
        const std::string stem =
            listing.file.empty() ? stemOf({.title = listing.title}) : listing.file.stem().string();
        const std::filesystem::path kept =
            packs.setAside(wholeImageOf(draft.editedFile()), stem + " (unsaved)");
        draft.remove();
        return {
            Notice::Kind::News,
            tr("That work will not be offered again. Should you want it, open %1.").arg(toQt(shown(kept)))};
    } catch (const Error& error) {
        return {Notice::Kind::Failure, translated(error.what())};
    }
}

} // namespace

bool offerRecovery(PackKeeper& keeper, NoticeBoard& notices, std::size_t skipped) {
    notices.withdraw(offerTopic);
    const std::vector<DraftListing> drafts = abandonedDrafts(keeper.packs().draftsFolder());
    if (skipped >= drafts.size())
        return false;
    const DraftListing& draft = drafts[skipped];
    const auto recover = [&keeper, &notices, draft, skipped] {
        keeper.recover(draft);
        offerRecovery(keeper, notices, skipped);
    };
    const auto discard = [&keeper, &notices, draft, skipped] {
        notices.post(outcomeTopic, putAway(keeper.packs(), draft));
        offerRecovery(keeper, notices, skipped);
    };
    const auto postpone = [&keeper, &notices, skipped] { offerRecovery(keeper, notices, skipped + 1); };
    notices.post(offerTopic, {Notice::Kind::Warning,
                              describe(draft, drafts.size() - skipped - 1),
                              {{"recover", tr("&Recover it"), recover},
                               {"discardDraft", tr("&Discard it"), discard},
                               {"recoverLater", tr("&Later"), postpone}}});
    return true;
}

} // namespace yendor
