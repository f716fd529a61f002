#include "app/window/keys/keyboard.h"

#include "app/window/keys/platform_keys.h"
#include "editor/base/qt_text.h"

#include <QKeyEvent>

namespace yendor {
namespace {

struct PadKey {
    Qt::Key withNumLock;
    Qt::Key without;
    Direction direction;
};

constexpr std::array<PadKey, 9> keypad{{
    {Qt::Key_7, Qt::Key_Home, Direction::NorthWest},
    {Qt::Key_8, Qt::Key_Up, Direction::North},
    {Qt::Key_9, Qt::Key_PageUp, Direction::NorthEast},
    {Qt::Key_4, Qt::Key_Left, Direction::West},
    {Qt::Key_5, Qt::Key_Clear, Direction::None},
    {Qt::Key_6, Qt::Key_Right, Direction::East},
    {Qt::Key_1, Qt::Key_End, Direction::SouthWest},
    {Qt::Key_2, Qt::Key_Down, Direction::South},
    {Qt::Key_3, Qt::Key_PageDown, Direction::SouthEast},
}};

struct KeyPair {
    Qt::Key key;
    char32_t code;
};

constexpr auto namedKeys = std::to_array<KeyPair>({{Qt::Key_Escape, Key::escape},
                                                   {Qt::Key_Return, Key::enter},
                                                   {Qt::Key_Enter, Key::enter},
                                                   {Qt::Key_Backspace, Key::backspace},
                                                   {Qt::Key_Tab, Key::tab},
                                                   {Qt::Key_Backtab, Key::backTab},
                                                   {Qt::Key_Insert, Key::insert},
                                                   {Qt::Key_Delete, Key::erase}});

/// An accent that waits for a letter is, to the game, a key by itself.
constexpr auto deadKeys = std::to_array<KeyPair>({{Qt::Key_Dead_Circumflex, U'^'},
                                                  {Qt::Key_Dead_Grave, U'`'},
                                                  {Qt::Key_Dead_Tilde, U'~'},
                                                  {Qt::Key_Dead_Acute, U'´'},
                                                  {Qt::Key_Dead_Diaeresis, U'¨'}});

/// The keypad's bottom row is the same with Num Lock on or off, and where the point is a comma.
constexpr auto padSigns =
    std::to_array<KeyPair>({{Qt::Key_Insert, U'0'}, {Qt::Key_Delete, U'.'}, {Qt::Key_Comma, U'.'}});

/// Some systems, and remote desktops onto them, report AltGr as Ctrl+Alt.
constexpr std::u32string_view altGrSymbols = U"[]\\@{}#~|^`€";

constexpr std::array<std::pair<char32_t, Qt::KeyboardModifier>, 3> modifiers{
    {{Key::withCtrl, Qt::ControlModifier},
     {Key::withAlt, Qt::AltModifier},
     {Key::withShift, Qt::ShiftModifier}}};

/// 0 if the table lacks the key.
char32_t codeIn(std::span<const KeyPair> table, int key) {
    const auto found = std::ranges::find(table, key, &KeyPair::key);
    return found == table.end() ? 0 : found->code;
}

char32_t bitsOf(Qt::KeyboardModifiers held) {
    char32_t bits = 0;
    for (const auto& [bit, modifier] : modifiers)
        bits |= held.testFlag(modifier) ? bit : 0;
    return bits;
}

/// 0 for a key that types something.
char32_t namedCodeOf(const QKeyEvent& event) {
    const char32_t held = bitsOf(event.modifiers());
    if (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35)
        return held | (Key::f1 + static_cast<char32_t>(event.key() - Qt::Key_F1));
    const char32_t code = codeIn(namedKeys, event.key());
    // Shift may linger from a capital that has just been typed.
    if (code == 0 || code == Key::escape || (code < Key::firstNamed && held == Key::withShift))
        return code;
    return held | code;
}

/// A character key with Ctrl or Alt. Shift counts only with a letter: with any other key it has chosen the
/// symbol, and which symbols need it differs between layouts.
char32_t chordOf(char32_t character, char32_t held) {
    const char32_t small = QChar::toLower(character);
    if (!QChar::isLetter(character) && character != U' ')
        held &= ~Key::withShift;
    const bool latin = small >= U'a' && small <= U'z';
    return held == Key::withCtrl && latin ? KeyCode::control(small).code : held | small;
}

/// 0 if the key types nothing.
char32_t codeOf(const QKeyEvent& event) {
    const char32_t held = bitsOf(event.modifiers());
    const bool chord = (held & (Key::withCtrl | Key::withAlt)) != 0;
    if (const char32_t sign = codeIn(padSigns, event.key()); sign != 0 && !chord && isOnKeypad(event))
        return sign;
    if (const char32_t named = namedCodeOf(event); named != 0)
        return named;
    const char32_t dead = codeIn(deadKeys, event.key());
    const std::u32string text = event.text().toStdU32String();
    const char32_t typed = dead != 0 ? dead : text.size() == 1 && !isControl(text[0]) ? text[0] : 0;
    const bool altGr = event.modifiers().testFlags(Qt::ControlModifier | Qt::AltModifier) &&
                       altGrSymbols.find(typed) != std::u32string_view::npos;
    if (!chord || altGr)
        return typed;
    const char32_t character = dead != 0 ? dead : static_cast<char32_t>(event.key());
    return isCharacter(character) ? chordOf(character, held) : 0;
}

} // namespace

std::optional<Key> keyOf(const QKeyEvent& event, bool typing) {
    const Qt::KeyboardModifiers held = event.modifiers();
    if (held.testFlag(Qt::MetaModifier))
        return std::nullopt;
    const bool onPad = isOnKeypad(event);
    for (const PadKey& pad : keypad) {
        if (event.key() != pad.without && (!onPad || event.key() != pad.withNumLock))
            continue;
        if (held.testFlag(Qt::AltModifier))
            return std::nullopt;
        if (typing && onPad)
            return Key{.code = static_cast<char32_t>(pad.withNumLock), .repeat = event.isAutoRepeat()};
        return Key{.direction = pad.direction,
                   .run = held.testFlag(Qt::ShiftModifier),
                   .careful = held.testFlag(Qt::ControlModifier),
                   .repeat = event.isAutoRepeat()};
    }
    const char32_t code = codeOf(event);
    return code == 0 ? std::nullopt : std::optional(Key{.code = code, .repeat = event.isAutoRepeat()});
}

bool gameWants(Key key, const Keymap& keymap, PromptKind asked) {
    return keymap.meaningOf(key) || (asked != PromptKind::None && isCharacter(key.code));
}

bool confirms(const QKeyEvent& event) {
    return !event.isAutoRepeat() && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

bool cancels(const QKeyEvent& event) {
    return !event.isAutoRepeat() && event.key() == Qt::Key_Escape;
}

QKeySequence sequenceOf(KeyCode key) {
    Qt::KeyboardModifiers held;
    char32_t code = key.code;
    for (const auto& [bit, modifier] : modifiers) {
        held.setFlag(modifier, (code & bit) != 0);
        code &= ~bit;
    }
    if (const auto* named = std::ranges::find(namedKeys, code, &KeyPair::code); named != namedKeys.end())
        return QKeyCombination(held, named->key);
    if (code >= Key::f1)
        return QKeyCombination(held, static_cast<Qt::Key>(Qt::Key_F1 + static_cast<int>(code - Key::f1)));
    if (code < U' ')
        return QKeyCombination(Qt::ControlModifier, static_cast<Qt::Key>(code + U'@'));
    if (QChar::isUpper(code))
        held |= Qt::ShiftModifier;
    return QKeyCombination(held, static_cast<Qt::Key>(QChar::toUpper(code)));
}

bool shadows(const Keymap& keymap, const QKeySequence& shortcut) {
    const QKeyCombination pressed = shortcut[0];
    const auto character = static_cast<char32_t>(pressed.key());
    const bool shifted = pressed.keyboardModifiers().testFlag(Qt::ShiftModifier);
    const QString text = isCharacter(character) ? toQt(shifted ? character : QChar::toLower(character)) : "";
    const std::optional<Key> key =
        keyOf(QKeyEvent(QEvent::KeyPress, pressed.key(), pressed.keyboardModifiers(), text), false);
    return key && keymap.meaningOf(*key);
}

QString keyText(KeyCode key) {
    return isCharacter(key.code) && key.code != U' ' ? toQt(key.code) : keyText(sequenceOf(key));
}

QString keyText(const Keymap& keymap, Meaning meaning) {
    const std::optional<KeyCode> key = keymap.keyFor(meaning);
    return key ? keyText(*key) : toQt(keymap.keysFor(meaning));
}

QString titleOf(Meaning meaning) {
    const QString action = translated(wordOf(meaning.action).help);
    return meaning.direction == Direction::None
               ? action
               : tr("%1: %2").arg(action, translated(nameOf(meaning.direction)));
}

} // namespace yendor
