#include "engine/input/keymap.h"

#include "engine/input/key_presets.h"
#include "engine/play/hero_view.h"

#include <set>

namespace yendor {
namespace {

/// An eighth of a turn clockwise.
Direction veered(Direction direction) {
    const Point step = stepOf(direction);
    return directionOf(Point{step.x - step.y, step.x + step.y});
}

Meaning meaningOfArrow(Key key, std::optional<KeyPreset> preset) {
    if (key.direction == Direction::None)
        return {Action::Rest};
    const Action pace = key.run ? Action::Run : Action::Step;
    if (!key.careful)
        return {pace, key.direction};
    const Point step = stepOf(key.direction);
    if (preset == KeyPreset::Arrows && (step.x == 0 || step.y == 0))
        return {pace, veered(key.direction)};
    return {Action::CarefulRun, key.direction};
}

/// For a step or a run that has no other key.
std::string arrowName(Meaning meaning) {
    constexpr std::array<std::string_view, 8> names{"←", "↓", "↑", "→", "Home", "PgUp", "End", "PgDown"};
    const auto index = std::ranges::find(allDirections, meaning.direction) - allDirections.begin();
    return (meaning.action == Action::Run ? "Shift+" : "") +
           std::string(names.at(static_cast<std::size_t>(index)));
}

/// Calls `visit` with each key and its meaning.
void forEachKey(const Pack& pack, const std::vector<Keymap::Entry>* entries, const auto& visit) {
    if (entries != nullptr) {
        for (const Keymap::Entry& entry : *entries)
            visit(entry.key, entry.meaning);
        return;
    }
    for (const Binding& binding : pack.keys) {
        for (std::size_t index = 0; index < binding.keys.size(); ++index)
            visit(binding.keys[index], meaningAt(binding, index));
    }
}

} // namespace

Keymap::Keymap(const Pack& pack, const KeyChoices& choices)
    : pack_(&pack), preset_(choices.preset),
      entries_(std::make_shared<const std::vector<Entry>>(layOutKeys(pack, choices))) {}

bool Keymap::offers(Action action) const {
    return comforts.has(action) || std::ranges::count(pack_->keys, action, &Binding::action) > 0;
}

std::vector<Meaning> Keymap::offered() const {
    std::vector<Meaning> meanings;
    for (const ActionEntry& action : words<Action>) {
        if (!offers(action.value))
            continue;
        if (!action.keyPerDirection) {
            meanings.push_back({action.value});
            continue;
        }
        for (const Direction direction : allDirections)
            meanings.push_back({action.value, direction});
    }
    return meanings;
}

std::optional<Meaning> Keymap::meaningOf(Key key) const {
    if (key.code == 0)
        return meaningOfArrow(key, preset_);
    std::optional<Meaning> found;
    forEachKey(*pack_, entries_.get(), [&](KeyCode each, Meaning meaning) {
        if (!found && each.code == key.code)
            found = meaning;
    });
    return found;
}

std::vector<KeyCode> Keymap::keysOf(Meaning meaning) const {
    std::vector<KeyCode> keys;
    forEachKey(*pack_, entries_.get(), [&](KeyCode key, Meaning each) {
        if (each == meaning)
            keys.push_back(key);
    });
    return keys;
}

std::optional<KeyCode> Keymap::keyFor(Meaning meaning) const {
    const std::vector<KeyCode> keys = keysOf(meaning);
    return keys.empty() ? std::nullopt : std::optional(keys.front());
}

std::string Keymap::keysFor(Meaning meaning) const {
    if (const std::optional<KeyCode> key = keyFor(meaning))
        return keyName(*key);
    if ((meaning.action == Action::Step || meaning.action == Action::Run) &&
        meaning.direction != Direction::None)
        return arrowName(meaning);
    const std::optional<KeyCode> prefix = keyFor({Action::Extended});
    const bool listed = std::ranges::count(pack_->keys, meaning.action, &Binding::action) > 0;
    return prefix && listed && meaning.direction == Direction::None
               ? keyName(*prefix).append(nameOf(meaning.action))
               : std::string();
}

Keymap keymapOf(const HeroView& view) {
    return view.keymap() != nullptr ? *view.keymap() : Keymap(view.pack());
}

Meaning meaningAt(const Binding& binding, std::size_t index) {
    const bool directed = wordOf(binding.action).keyPerDirection;
    return {binding.action, directed ? allDirections[index % allDirections.size()] : Direction::None};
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
