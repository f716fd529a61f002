#include "app/window/docks/recall_panel.h"

#include "engine/input/recall/recall_text.h"
#include "engine/store/session.h"

namespace yendor {

RecallPanel::RecallPanel()
    : EntryPanel("recall", tr("Search the recall"), tr("Monsters that you have met")) {}

QString RecallPanel::title() const {
    return tr("Recall  ·  Esc closes");
}

void RecallPanel::present(const Session& session) {
    setEntries(recallEntries(session.view(), session.recall()));
}

QString RecallPanel::emptiness() const {
    return tr(
        "You have met no monster yet. What you see of each is noted here, and kept for your next hero.");
}

} // namespace yendor
