#pragma once

#include "engine/input/keymap.h"

#include <functional>

class QAction;
class QMenu;
class QWidget;

/// The menus of a game's actions. Their keys are only shown: the game reads them itself.
namespace yendor {

struct GameMenus {
    QMenu* game;
    QMenu* actions;
    QMenu* help; ///< The window puts its entries in its own Help menu.
};

/// Every action that the keymap offers.
GameMenus makeGameMenus(const Keymap& keymap, QWidget* parent, const std::function<void(Meaning)>& perform);
/// Call when the keymap has changed.
void showKeys(const GameMenus& menus, const Keymap& keymap);

/// Nothing for an entry of any other menu.
std::optional<Meaning> meaningOf(const QAction& entry);

} // namespace yendor
