#include "app/window/keys/shortcuts.h"

#include "app/window/keys/keyboard.h"

#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>

namespace yendor {
namespace {

constexpr const char* usualProperty = "usualKeys";
constexpr const char* restingProperty = "restsInGames";

/// Those that it was made with.
QList<QKeySequence> usualKeysOf(const QAction& action) {
    const QVariant kept = action.property(usualProperty);
    return kept.isValid() ? kept.value<QList<QKeySequence>>() : action.shortcuts();
}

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

QString plainTitle(const QString& text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.section('\t', 0, 0).replace(mnemonic, "\\1");
}

void listEntries(std::vector<MenuEntry>& entries, const QMenu& menu, const QString& scope) {
    listUnder(entries, menu, scope, plainTitle(menu.title()));
}

std::vector<QList<QKeySequence>> keysOf(const std::vector<MenuEntry>& entries,
                                        const ShortcutChoices& choices) {
    const auto meet = [](const MenuEntry& one, const MenuEntry& other) {
        return one.scope == other.scope || one.scope == windowScope || other.scope == windowScope;
    };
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
            if (meet(entries[index], entries[other]))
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
        if (keys[index] == action.shortcuts())
            continue;
        action.setProperty(usualProperty, QVariant::fromValue(entries[index].usual));
        action.setShortcuts(keys[index]);
    }
}

void restInGames(QAction& entry) {
    entry.setProperty(restingProperty, true);
}

QString keyInForce(const QWidget& within, const QKeySequence& usual) {
    std::vector<MenuEntry> entries;
    if (const auto* const window = qobject_cast<QMainWindow*>(within.window())) {
        for (const QAction* const title : window->menuBar()->actions())
            listEntries(entries, *title->menu(), {});
    }
    const auto found =
        std::ranges::find_if(entries, [&](const MenuEntry& entry) { return entry.usual.contains(usual); });
    return keyText(found == entries.end() ? usual : found->action->shortcut());
}

bool triggerShortcut(const std::vector<MenuEntry>& entries, const QKeySequence& key) {
    const auto found = std::ranges::find_if(entries, [&](const MenuEntry& entry) {
        return entry.action->isEnabled() && entry.action->shortcuts().contains(key);
    });
    if (found != entries.end())
        found->action->trigger();
    return found != entries.end();
}

QKeySequence digitChordOf(const QKeyEvent& press) {
    // X11 and Wayland number the keys alike: these are those from 1 to 9, and then 0.
    constexpr quint32 firstScanCode = 10;
    constexpr quint32 digits = 10;
    const quint32 place = press.nativeScanCode() - firstScanCode;
    const Qt::KeyboardModifiers held = press.modifiers();
    if (place >= digits || (held != Qt::ControlModifier && held != Qt::AltModifier))
        return {};
    const auto digit = static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>((place + 1) % digits));
    return press.key() == digit ? QKeySequence() : QKeyCombination(held, digit);
}

} // namespace yendor
