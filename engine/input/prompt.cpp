#include "engine/input/prompt.h"

#include "engine/input/information.h"

#include <set>

namespace yendor {
namespace {

constexpr char32_t listKey = U'*';

Reply readItem(const Prompt& prompt, Key key, const HeroView& view) {
    std::vector<PackEntry> carried = view.inventory();
    if (key.code == listKey) {
        std::erase_if(carried, [&](const PackEntry& entry) {
            return std::ranges::find(prompt.items, entry.id) == prompt.items.end();
        });
        return {.notice = listItems(carried)};
    }
    const auto entry = std::ranges::find(carried, key.code, &PackEntry::letter);
    if (entry == carried.end())
        return {.notice = "Type the letter of something you carry, * for a list, or Escape to cancel."};
    return {.answer = Answer{.item = entry->id}};
}

Reply readDirection(Key key, const Pack& pack) {
    const Direction direction = meaningOf(pack, key).value_or(Meaning{}).direction;
    if (direction == Direction::None)
        return {.notice = "Press a direction key, or Escape to cancel."};
    return {.answer = Answer{.direction = direction}};
}

Reply readChoice(const std::vector<Choice>& choices, Key key) {
    auto chosen = std::ranges::find(choices, key.code, &Choice::key);
    if (chosen == choices.end()) {
        chosen = std::ranges::find_if(choices, [&](const Choice& choice) {
            return equalsIgnoringCase(toUtf8(choice.key), toUtf8(key.code));
        });
    }
    if (chosen == choices.end())
        return {.notice = "Press the key of one of the choices, or Escape to cancel."};
    return {.answer = Answer{.choice = static_cast<std::size_t>(chosen - choices.begin())}};
}

Reply readSymbol(Key key) {
    if (isControl(key.code))
        return {.notice = "Type a symbol from the map, or Escape to cancel."};
    return {.answer = Answer{.text = toUtf8(key.code)}};
}

/// The editing keys are a terminal's, so that keys typed there and piped in mean the same.
Reply readText(Key key, std::u32string& typed) {
    if (key.code == Key::enter || key.code == U'\n')
        return {.answer = Answer{.text = std::string(trimmed(toUtf8(typed)))}};
    if (key.code == Key::backspace || key.code == U'\b') {
        if (!typed.empty())
            typed.pop_back();
    } else if (KeyCode{key.code} == KeyCode::control(U'u')) {
        typed.clear();
    } else if (!isControl(key.code) && typed.size() < longestName) {
        typed += key.code;
    }
    return {};
}

} // namespace

Reply readReply(const Prompt& prompt, Key key, const HeroView& view, std::u32string& typed) {
    if (key.code == Key::escape)
        return {.cancelled = true};
    switch (prompt.kind) {
    case PromptKind::Item: return readItem(prompt, key, view);
    case PromptKind::Direction: return readDirection(key, view.pack());
    case PromptKind::Choice: return readChoice(prompt.choices, key);
    case PromptKind::Symbol: return readSymbol(key);
    case PromptKind::Text: return readText(key, typed);
    case PromptKind::None:
    case PromptKind::Count: break;
    }
    return {};
}

std::vector<Choice> withDistinctKeys(std::vector<Choice> choices) {
    std::set<char32_t> taken;
    for (Choice& choice : choices) {
        if (!taken.insert(choice.key).second)
            choice.key = 0;
    }
    // Past the keyboard's own keys a choice can still be clicked.
    constexpr std::u32string_view handy = U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    constexpr char32_t beyondKeyboard = 0x10000;
    std::size_t tried = 0;
    for (Choice& choice : choices) {
        for (; choice.key == 0; ++tried) {
            const char32_t spare =
                tried < handy.size() ? handy[tried] : beyondKeyboard + static_cast<char32_t>(tried);
            if (taken.insert(spare).second)
                choice.key = spare;
        }
    }
    return choices;
}

} // namespace yendor
