#pragma once

#include "engine/content/pack.h"

namespace yendor {

/// One key press, free of any toolkit.
struct Key {
    static constexpr char32_t escape = 0x1B;
    static constexpr char32_t enter = U'\r';
    static constexpr char32_t backspace = 0x7F;

    char32_t code = 0; ///< As in KeyCode; 0 for an arrow or keypad key.
    Direction direction =
        Direction::None;            ///< An arrow or keypad key. None, with no code, is the keypad's centre.
    bool run = false;               ///< Shift was held with it.
    bool careful = false;           ///< Ctrl was held with it.
    bool repeat = false;            ///< It comes from a key being held down.
    std::optional<Point> cell = {}; ///< A click on the map, while a cell is asked for.
};

/// What a key asks for when no prompt is open.
struct Meaning {
    Action action = Action::Rest;
    Direction direction = Direction::None;
};

/// Nothing if the pack leaves the key unbound. Arrows and the keypad mean the same in every pack.
std::optional<Meaning> meaningOf(const Pack& pack, Key key);

/// The first key that the pack binds to an action, if it binds any.
std::optional<KeyCode> keyFor(const Pack& pack, Meaning meaning);

/// What to type for it: its first key, or for one with none, as in `#dip`. Empty if there is no way.
std::string keysFor(const Pack& pack, Meaning meaning);

/// The names of the actions that the pack lists with no key, as in "dip, pray".
std::string keylessActions(const Pack& pack);

/// The one action of the pack's whose name is, or begins with, this. Those with no key come first.
std::optional<Action> actionCalled(const Pack& pack, std::string_view name);

} // namespace yendor
