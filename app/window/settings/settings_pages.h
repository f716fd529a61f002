#pragma once

class QWidget;

/// The pages of the Settings panel. Each control takes effect at once, in every window.
namespace yendor {

/// Theme, size of text and of the map, and language.
QWidget* makeAppearanceSettings();
/// Guards, animation, and what exploring does.
QWidget* makePlaySettings();
/// Presets, and the keys of the game and of the menus. Its list scrolls by itself, so give it the full
/// height.
QWidget* makeKeySettings();

} // namespace yendor
