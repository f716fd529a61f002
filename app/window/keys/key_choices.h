#pragma once

#include "engine/input/keymap.h"

#include <QKeySequence>

/// The keys that the user has chosen, as the settings keep them. Whatever cannot be understood there is
/// passed over.
namespace yendor {

/// By the id of a menu's entry, all its keys.
using ShortcutChoices = std::map<QString, QList<QKeySequence>>;

KeyChoices chosenKeys();
ShortcutChoices chosenShortcuts();
/// They take effect at once, in every window.
void chooseKeys(const KeyChoices& keys, const ShortcutChoices& shortcuts);

/// What the settings call it: `quaff`, or `step northeast`.
QString idOf(Meaning meaning);

} // namespace yendor
