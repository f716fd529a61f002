#include "app/window/docks/dock_lists.h"

#include "app/window/docks/hero_lists.h"
#include "app/window/docks/listings.h"
#include "app/window/keys/key_list.h"
#include "app/window/play/prompt_bar.h"
#include "editor/base/menu_keys.h"
#include "editor/base/qt_text.h"
#include "engine/input/describe/details.h"
#include "engine/input/lookup/at_hand.h"
#include "engine/input/orders/deeds.h"
#include "engine/store/session.h"

#include <QMenu>

namespace yendor {
namespace {

Listing closable(const QString& title, std::vector<ListRow> rows) {
    return {tr("%1  ·  Esc closes").arg(title), std::move(rows), true};
}

Listing packListing(const Session& session, const Prompt& prompt) {
    const HeroView view = session.view();
    std::vector<ListRow> rows = packRows(view, prompt, session.deductions());
    addUnderfootRows(rows, view, prompt);
    return {tr("Pack  %1 / %2").arg(view.sheet().load).arg(view.pack().rules.packLimit), std::move(rows)};
}

Listing keyListing(const Session& session, const QMenu& viewMenu) {
    std::vector<ListRow> rows = keyRows(session.keymap());
    addShortcutRows(rows, viewMenu);
    return {tr("Keys  ·  %1 scrolls").arg(keyOrEntry(viewMenu, Qt::ALT | Qt::Key_Down)), std::move(rows),
            true};
}

/// What can be done with a thing, and then what is known of it.
Listing deedListing(const HeroView& view, const Prompt& prompt) {
    Listing listing{translated(thingAtHand(prompt.subject, view).name), choiceRows(prompt)};
    for (const TonedLine& line : detailsOf(view, prompt.subject))
        listing.rows.push_back({.text = translated(line.text), .noteTone = line.tone, .prose = true});
    return listing;
}

/// Those that hold what has been typed. A count or a plus before it is kept.
Listing suggestionListing(const Prompt& prompt) {
    const std::size_t start = std::min(prompt.typed.find_first_not_of("0123456789+- "), prompt.typed.size());
    const QString prefix = toQt(prompt.typed.substr(0, start)).trimmed();
    const QString sought = toQt(prompt.typed.substr(start));
    Listing listing{tr("Suggestions"), {}};
    for (const std::string& suggestion : prompt.suggestions) {
        if (const QString text = toQt(suggestion); text.contains(sought, Qt::CaseInsensitive))
            listing.rows.push_back({.text = text, .typing = (prefix + ' ' + text).trimmed()});
    }
    return listing;
}

} // namespace

Listing listingFor(DockList listed, const Session& session, const Prompt& prompt, bool overview,
                   const QMenu& viewMenu) {
    const HeroView view = session.view();
    if (prompt.subject)
        return deedListing(view, prompt);
    if (!prompt.suggestions.empty())
        return suggestionListing(prompt);
    if (!PromptBar::holds(prompt) && !prompt.deals)
        return {tr("Choose"), choiceRows(prompt)};
    if (overview && view.depth() == 0 && listed == DockList::Pack)
        return closable(tr("Signs"), signRows(view.pack()));
    switch (prompt.kind == PromptKind::Item ? DockList::Pack : listed) {
    case DockList::Pack: break;
    case DockList::Keys: return keyListing(session, viewMenu);
    case DockList::Discoveries: return closable(tr("Discoveries"), discoveryRows(view, session.deductions()));
    case DockList::Odds: return closable(tr("Unknown items"), oddsRows(view, session.deductions()));
    case DockList::Spells: return closable(tr("Spells"), spellRows(view));
    case DockList::Equipment: return closable(tr("Equipment"), equipmentRows(view));
    }
    return packListing(session, prompt);
}

} // namespace yendor
