#include "engine/input/key.h"

#include <set>

namespace yendor {
namespace {

Meaning meaningOfArrow(Key key) {
    if (key.direction == Direction::None)
        return {Action::Rest};
    if (key.careful)
        return {Action::CarefulRun, key.direction};
    return {key.run ? Action::Run : Action::Step, key.direction};
}

Direction directionAt(const Binding& binding, std::size_t index) {
    return wordOf(binding.action).keyPerDirection ? allDirections[index % allDirections.size()]
                                                  : Direction::None;
}

} // namespace

std::optional<Meaning> meaningOf(const Pack& pack, Key key) {
    if (key.code == 0)
        return meaningOfArrow(key);
    for (const Binding& binding : pack.keys) {
        for (std::size_t index = 0; index < binding.keys.size(); ++index) {
            if (binding.keys[index].code == key.code)
                return Meaning{binding.action, directionAt(binding, index)};
        }
    }
    return std::nullopt;
}

std::optional<KeyCode> keyFor(const Pack& pack, Meaning meaning) {
    for (const Binding& binding : pack.keys) {
        for (std::size_t index = 0; index < binding.keys.size(); ++index) {
            if (binding.action == meaning.action && directionAt(binding, index) == meaning.direction)
                return binding.keys[index];
        }
    }
    return std::nullopt;
}

std::string keysFor(const Pack& pack, Meaning meaning) {
    if (const std::optional<KeyCode> key = keyFor(pack, meaning))
        return toText(*key);
    const std::optional<KeyCode> prefix = keyFor(pack, {Action::Extended});
    const bool listed = std::ranges::count(pack.keys, meaning.action, &Binding::action) > 0;
    return prefix && listed ? toText(*prefix).append(nameOf(meaning.action)) : std::string();
}

std::string keylessActions(const Pack& pack) {
    std::string names;
    for (const Binding& binding : pack.keys) {
        if (binding.keys.empty())
            appendListed(names, nameOf(binding.action));
    }
    return names;
}

std::optional<Action> actionCalled(const Pack& pack, std::string_view name) {
    const std::string start = lowered(name);
    std::set<Action> keyless;
    std::set<Action> all;
    for (const Binding& binding : pack.keys) {
        if (nameOf(binding.action) == start)
            return binding.action;
        if (start.empty() || !nameOf(binding.action).starts_with(start))
            continue;
        all.insert(binding.action);
        if (binding.keys.empty())
            keyless.insert(binding.action);
    }
    const std::set<Action>& meant = keyless.empty() ? all : keyless;
    return meant.size() == 1 ? std::optional(*meant.begin()) : std::nullopt;
}

} // namespace yendor
