#pragma once

#include <QKeySequence>

#include <string>

class QKeyEvent;
class QLocale;

/// What Qt leaves to each platform: where a key is, as opposed to what it types.
namespace yendor {

/// What the keyboard has in the places of QWE, ASD and ZXC. X11 tells; elsewhere it is guessed.
std::u32string leftHandBlock();
/// That guess: the block of the layout that is usual for a language of input.
std::u32string usualLeftHandBlock(const QLocale& input);

/// Where the top row types digits only with Shift, as on AZERTY, this is a chord with the digit that is on
/// the key. Otherwise it is empty.
QKeySequence digitChordOf(const QKeyEvent& press);

bool isOnKeypad(const QKeyEvent& event);

} // namespace yendor
