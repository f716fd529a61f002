#pragma once

#include "engine/input/prompt.h"

#include <functional>

class QKeyEvent;
class QMenu;
class QWidget;

/// The pack's keys, as Qt sends them and as menus show them.
namespace yendor {

/// Nothing for a key that no pack can bind: a function key, or a chord with Alt, Meta or Ctrl+Shift.
/// While `typing`, the keypad gives digits.
std::optional<Key> keyOf(const QKeyEvent& event, bool typing);

/// Whether the game has a use for a key now, and so takes it ahead of any menu's shortcut.
bool gameWants(Key key, const Keymap& keymap, PromptKind asked);

/// A fresh press of Enter: a held one must never confirm anything.
bool confirms(const QKeyEvent& event);

struct GameMenus {
    QMenu* game;
    QMenu* actions;
    QMenu* help;
};

/// Every action that the pack binds, with its key. The keys are only shown: the game reads them itself.
GameMenus makeGameMenus(const Keymap& keymap, QWidget* parent, const std::function<void(Meaning)>& perform);

} // namespace yendor
