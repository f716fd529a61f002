#include "engine/input/key_hints.h"

namespace yendor {
namespace {

/// With no direction, an action that has a key for each gives them all.
std::string hintFor(Meaning meaning, const Keymap& keymap) {
    const ActionEntry& action = wordOf(meaning.action);
    std::string keys;
    if (action.keyPerDirection && meaning.direction == Direction::None) {
        for (const Direction direction : allDirections) {
            if (const std::string key = keymap.keysFor({meaning.action, direction}); !key.empty())
                appendListed(keys, key, " ");
        }
    } else {
        keys = keymap.keysFor(meaning);
    }
    if (!keys.empty())
        return '[' + keys + ']';
    return '"' + std::string(meaning.direction == Direction::None ? action.help : nameOf(meaning.direction)) +
           '"';
}

} // namespace

std::optional<Meaning> meaningCalled(std::string_view name) {
    if (const std::optional<Action> action = wordNamed<Action>(name))
        return Meaning{*action};
    const std::size_t space = name.rfind(' ');
    if (space == std::string_view::npos)
        return std::nullopt;
    const std::optional<Action> action = wordNamed<Action>(name.substr(0, space));
    const std::optional<Direction> direction = wordNamed<Direction>(name.substr(space + 1));
    if (!action || !direction || !wordOf(*action).keyPerDirection)
        return std::nullopt;
    return Meaning{*action, *direction};
}

std::string withKeys(std::string_view text, const Keymap& keymap) {
    std::string result;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const std::optional<Meaning> meaning = open == std::string_view::npos
                                                   ? std::nullopt
                                                   : meaningCalled(text.substr(open + 1, close - open - 1));
        if (meaning)
            result.append(text.substr(0, open)).append(hintFor(*meaning, keymap));
        else
            result.append(text.substr(0, close + 1));
        text.remove_prefix(close + 1);
    }
    return result.append(text);
}

std::vector<Message> narrate(const Game& game, std::span<const Event> events, const Keymap& keymap) {
    const auto isProse = [](const Event& event) {
        return event.kind == EventKind::Briefed || event.kind == EventKind::Won;
    };
    if (std::ranges::none_of(events, isProse))
        return narrate(game, events);
    std::vector<Event> named(events.begin(), events.end());
    for (Event& event : named) {
        if (isProse(event))
            event.text = withKeys(event.text, keymap);
    }
    return narrate(game, named);
}

std::vector<Message> greeting(const Game& game, const Keymap& keymap) {
    std::vector<Message> messages = greeting(game);
    // The first has the hero's name in it, which is not the pack's text.
    for (Message& message : std::span(messages).subspan(1))
        message.text = withKeys(message.text, keymap);
    return messages;
}

} // namespace yendor
