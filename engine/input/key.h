#pragma once

#include "engine/content/pack.h"

namespace yendor {

/// One key press, free of any toolkit: what Session::press and Controller::press take. A Keymap says what it
/// means.
///
///     Key{U'h'}                                        // a letter
///     Key{Key::withAlt | U'x'}                         // a chord
///     Key{.direction = Direction::East, .run = true}   // Shift with an arrow
struct Key {
    static constexpr char32_t escape = 0x1B;
    static constexpr char32_t enter = U'\r';
    static constexpr char32_t backspace = 0x7F;
    /// From here on, codes are for keys and chords that type nothing, and that no pack can bind.
    static constexpr char32_t firstNamed = 0x110000;
    static constexpr char32_t tab = firstNamed;
    static constexpr char32_t insert = firstNamed + 1;
    static constexpr char32_t erase = firstNamed + 2; ///< Delete.
    static constexpr char32_t f1 = firstNamed + 0x10; ///< F2 is one more, and so on.
    static constexpr char32_t functionKeys = 35;
    /// These are added to a code. A letter in a chord is a small one, and Ctrl alone with a letter is as in
    /// KeyCode.
    static constexpr char32_t withAlt = 1U << 24U;
    static constexpr char32_t withCtrl = 1U << 25U;
    static constexpr char32_t withShift = 1U << 26U;
    static constexpr char32_t backTab = withShift | tab;

    char32_t code = 0; ///< As in KeyCode; 0 for an arrow or keypad key.
    Direction direction =
        Direction::None;            ///< An arrow or keypad key. None, with no code, is the keypad's centre.
    bool run = false;               ///< Shift was held with it.
    bool careful = false;           ///< Ctrl was held with it.
    bool repeat = false;            ///< It comes from a key being held down.
    std::optional<Point> cell = {}; ///< A click on the map, while a cell is asked for.

    /// A line feed counts, since that is how Enter comes through a pipe.
    bool isEnter() const { return code == enter || code == U'\n'; }
    bool isDigit() const { return code >= U'0' && code <= U'9'; }
};

/// Whether a code is a character that can be typed into a name.
bool isCharacter(char32_t code);

/// As `toText`, for any key: `h`, `Ctrl+R`, `Enter`, `Shift+Tab`, `F5`, `Alt+X`.
std::string keyName(KeyCode key);
/// The key that has such a name; nothing if none has.
std::optional<KeyCode> keyCalled(std::string_view name);

} // namespace yendor
