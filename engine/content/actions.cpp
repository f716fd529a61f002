#include "engine/content/actions.h"

namespace yendor {
namespace {

constexpr std::string_view controlPrefix = "Ctrl+";

} // namespace

std::string toText(KeyCode key) {
    if (key.code == U' ')
        return "Space";
    if (key.code < U' ')
        return std::string(controlPrefix) + toUtf8(key.code + U'@');
    return toUtf8(key.code);
}

std::optional<KeyCode> parseKeyCode(std::string_view text) {
    if (equalsIgnoringCase(text, "Space"))
        return KeyCode{U' '};
    const bool control = equalsIgnoringCase(text.substr(0, controlPrefix.size()), controlPrefix);
    const std::u32string typed = fromUtf8(control ? text.substr(controlPrefix.size()) : text);
    if (typed.size() != 1 || isControl(typed[0]))
        return std::nullopt;
    if (!control)
        return KeyCode{typed[0]};
    const char32_t letter = typed[0] | 0x20U;
    return letter >= U'a' && letter <= U'z' ? std::optional(KeyCode::control(letter)) : std::nullopt;
}

} // namespace yendor
