#pragma once

#include "editor/base/menu_keys.h"
#include "engine/input/prompt.h"

#include <QKeySequence>

class QKeyEvent;

/// The game's keys, as Qt sends them on any keyboard layout and as the window names them.
namespace yendor {

/// Nothing for a key that the game cannot be given: a modifier, a media key, or a chord of Meta with
/// anything or of Alt with an arrow. While `typing`, the keypad gives digits.
std::optional<Key> keyOf(const QKeyEvent& event, bool typing);

/// Whether the game has a use for a key now, and so takes it ahead of any menu's shortcut.
bool gameWants(Key key, const Keymap& keymap, PromptKind asked);

/// A fresh press of Enter: a held one must never confirm anything.
bool confirms(const QKeyEvent& event);
/// Likewise of Escape, or a held one would back out of page after page.
bool cancels(const QKeyEvent& event);

/// The shortcut that the same press would set off.
QKeySequence sequenceOf(KeyCode key);
/// Whether the game would take a shortcut's key before any menu could.
bool shadows(const Keymap& keymap, const QKeySequence& shortcut);

/// A key's name, in the user's language.
QString keyText(KeyCode key);

/// As `Keymap::keysFor`, in the user's language.
QString keyText(const Keymap& keymap, Meaning meaning);
/// "Quaff", or "Run: northeast".
QString titleOf(Meaning meaning);

} // namespace yendor
