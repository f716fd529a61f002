#include "engine/input/key.h"

namespace yendor {
namespace {

using NamedCode = std::pair<char32_t, std::string_view>;

constexpr std::array<NamedCode, 3> modifiers{
    {{Key::withCtrl, "Ctrl+"}, {Key::withAlt, "Alt+"}, {Key::withShift, "Shift+"}}};
constexpr std::array<NamedCode, 7> namedKeys{{{U' ', "Space"},
                                              {Key::enter, "Enter"},
                                              {Key::escape, "Esc"},
                                              {Key::backspace, "Backspace"},
                                              {Key::tab, "Tab"},
                                              {Key::insert, "Insert"},
                                              {Key::erase, "Delete"}}};

/// 0 if the name is of no single key.
char32_t codeCalled(std::string_view name) {
    for (const auto& [code, known] : namedKeys) {
        if (equalsIgnoringCase(name, known))
            return code;
    }
    if (const std::u32string typed = fromUtf8(name); typed.size() == 1)
        return isCharacter(typed[0]) ? typed[0] : 0;
    const int number = name.starts_with('F') ? parseNumber<int>(name.substr(1)).value_or(0) : 0;
    const auto index = static_cast<char32_t>(number - 1);
    return number > 0 && index < Key::functionKeys ? Key::f1 + index : 0;
}

} // namespace

bool isCharacter(char32_t code) {
    return code < Key::firstNamed && !isControl(code);
}

std::string keyName(KeyCode key) {
    std::string held;
    for (const auto& [bit, name] : modifiers) {
        if ((key.code & bit) != 0)
            held += name;
        key.code &= ~bit;
    }
    if (const auto* named = std::ranges::find(namedKeys, key.code, &NamedCode::first);
        named != namedKeys.end())
        return held.append(named->second);
    if (key.code >= Key::f1)
        return held + 'F' + std::to_string(key.code - Key::f1 + 1);
    if (!held.empty() && key.code >= U'a' && key.code <= U'z')
        key.code -= U'a' - U'A';
    return held + toText(key);
}

std::optional<KeyCode> keyCalled(std::string_view name) {
    char32_t held = 0;
    for (const auto& [bit, prefix] : modifiers) {
        if (name.size() > prefix.size() && equalsIgnoringCase(name.substr(0, prefix.size()), prefix)) {
            held |= bit;
            name.remove_prefix(prefix.size());
        }
    }
    char32_t code = codeCalled(name);
    // Shift alone only changes what a key types.
    if (code == 0 || (held == Key::withShift && isCharacter(code) && code != U' '))
        return std::nullopt;
    if (held != 0 && code >= U'A' && code <= U'Z')
        code += U'a' - U'A';
    const bool letter = code >= U'a' && code <= U'z';
    return held == Key::withCtrl && letter ? KeyCode::control(code) : KeyCode{held | code};
}

} // namespace yendor
