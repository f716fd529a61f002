#pragma once

#include "editor/theme/theme.h"

#include <array>

/// The user's choice of scheme and size of text. Each takes effect at once, in every window.
namespace yendor::theme {

inline constexpr std::array allSchemes{Scheme::Dark, Scheme::Light, Scheme::HighContrast};
/// The sizes that are offered, as percentages.
inline constexpr std::array textSizes{80, 90, 100, 110, 125, 150, 175, 200};

QString titleOf(Scheme which);
int textSize();

void chooseScheme(Scheme which);
void chooseTextSize(int percent);
/// Goes to the next larger of `textSizes` or, for a negative `way`, the next smaller, if there is one.
void stepTextSize(int way);

/// Takes up what the settings say, and returns whether that is new. What makes no sense counts as the usual.
bool readSettings();

} // namespace yendor::theme
