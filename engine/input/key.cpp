#include "engine/input/key.h"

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

} // namespace yendor
