#pragma once

#include "app/window/keys/key_choices.h"
#include "editor/base/menu_keys.h"

#include <QAction>
#include <QPointer>

class QMenu;

/// The entries of the menus, and the keys that the user has given them.
namespace yendor {

/// The scope of the menus that every tab has. Any other scope's keys work in one kind of tab.
inline constexpr QLatin1String windowScope("window");
inline constexpr QLatin1String playScope("play");

struct MenuEntry {
    QPointer<QAction> action;
    QString scope;
    /// The same in every language: the scope, the entry's object name, and its usual key if that is not
    /// enough. Empty for an entry that has neither, such as a recent file.
    QString id;
    QString title;
    QString menu; ///< The titles of the menus that lead to it.
    QList<QKeySequence> usual;
};

/// Whether the keys of two scopes are ever live together.
bool scopesMeet(const QString& one, const QString& other);
/// Appends the visible entries of a menu and of its submenus.
void listEntries(std::vector<MenuEntry>& entries, const QMenu& menu, const QString& scope);

/// The keys of each entry, in the same order. One that the user has chosen is taken from whichever entry
/// usually has it.
std::vector<QList<QKeySequence>> keysOf(const std::vector<MenuEntry>& entries,
                                        const ShortcutChoices& choices);

/// Gives entries the chosen keys, less any that the game in front, if there is one, would take first.
void applyShortcuts(const std::vector<MenuEntry>& entries, const Pack* played);

/// Keeps an entry's keys from working while a game is in front.
void restInGames(QAction& entry);

/// Sets off the enabled entry that has a key. Returns whether there is one.
bool triggerShortcut(const std::vector<MenuEntry>& entries, const QKeySequence& key);

} // namespace yendor
