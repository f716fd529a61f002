#include "app/window/keys/shortcuts.h"

#include "app/window/keys/keyboard.h"

#include <QMenu>

namespace yendor {
namespace {

constexpr const char* restingProperty = "restsInGames";

void listUnder(std::vector<MenuEntry>& entries, const QMenu& menu, const QString& scope,
               const QString& path) {
    for (QAction* const action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QString title = plainTitle(action->text());
        if (const QMenu* const inner = action->menu()) {
            listUnder(entries, *inner, scope, path + " › " + title);
            continue;
        }
        const QList<QKeySequence> usual = usualKeysOf(*action);
        QString name = action->objectName();
        if (name.isEmpty() || std::ranges::count(menu.actions(), name, &QAction::objectName) > 1)
            name += usual.value(0).toString(QKeySequence::PortableText);
        entries.push_back({action, scope, name.isEmpty() ? name : scope + '/' + name, title, path, usual});
    }
}

/// A tab's own use for a key comes before the window's.
QList<QKeySequence> leftByTab(QList<QKeySequence> keys, const std::vector<MenuEntry>& entries,
                              const ShortcutChoices& choices) {
    for (const MenuEntry& own : entries) {
        if (own.scope != windowScope && !choices.contains(own.id))
            keys.removeIf([&](const QKeySequence& key) { return own.usual.contains(key); });
    }
    return keys;
}

} // namespace

bool scopesMeet(const QString& one, const QString& other) {
    return one == other || one == windowScope || other == windowScope;
}

void listEntries(std::vector<MenuEntry>& entries, const QMenu& menu, const QString& scope) {
    listUnder(entries, menu, scope, plainTitle(menu.title()));
}

std::vector<QList<QKeySequence>> keysOf(const std::vector<MenuEntry>& entries,
                                        const ShortcutChoices& choices) {

    std::vector<QList<QKeySequence>> keys;
    keys.reserve(entries.size());
    for (const MenuEntry& entry : entries)
        keys.push_back(entry.scope == windowScope ? leftByTab(entry.usual, entries, choices) : entry.usual);
    // Backwards, so that the menus that every tab has prevail.
    for (std::size_t index = entries.size(); index-- > 0;) {
        const auto chosen = choices.find(entries[index].id);
        if (chosen == choices.end())
            continue;
        for (std::size_t other = 0; other < entries.size(); ++other) {
            if (scopesMeet(entries[index].scope, entries[other].scope))
                keys[other].removeIf([&](const QKeySequence& key) { return chosen->second.contains(key); });
        }
        keys[index] = chosen->second;
    }
    return keys;
}

void applyShortcuts(const std::vector<MenuEntry>& entries, const Pack* played) {
    std::vector<QList<QKeySequence>> keys = keysOf(entries, chosenShortcuts());
    const std::optional<Keymap> keymap =
        played != nullptr ? std::optional(Keymap(*played, chosenKeys())) : std::nullopt;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        QAction& action = *entries[index].action;
        if (keymap) {
            const bool rests = action.property(restingProperty).toBool();
            keys[index].removeIf([&](const QKeySequence& key) { return rests || shadows(*keymap, key); });
        }
        rebind(action, keys[index]);
    }
    announceKeys();
}

void restInGames(QAction& entry) {
    entry.setProperty(restingProperty, true);
}

bool triggerShortcut(const std::vector<MenuEntry>& entries, const QKeySequence& key) {
    const auto found = std::ranges::find_if(entries, [&](const MenuEntry& entry) {
        return entry.action->isEnabled() && entry.action->shortcuts().contains(key);
    });
    if (found != entries.end())
        found->action->trigger();
    return found != entries.end();
}

} // namespace yendor
