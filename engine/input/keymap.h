#pragma once

#include "engine/input/key.h"

#include <map>
#include <memory>

namespace yendor {

class HeroView;

/// What a key asks for when no prompt is open.
struct Meaning {
    Action action = Action::Rest;
    Direction direction = Direction::None;

    auto operator<=>(const Meaning&) const = default;
};

/// What one of a binding's keys asks for.
Meaning meaningAt(const Binding& binding, std::size_t index);

/// The names of the actions that the pack lists with no key, as in "dip, pray".
std::string keylessActions(const Pack& pack);
/// The one action of the pack's whose name is, or begins with, this. Those with no key come first.
std::optional<Action> actionCalled(const Pack& pack, std::string_view name);

enum class KeyPreset : std::uint8_t { Classic, Arrows, Laptop };

struct KeyPresetEntry {
    KeyPreset value;
    std::string_view name;
    std::string_view help;
};

template <>
inline constexpr auto words<KeyPreset> = std::to_array<KeyPresetEntry>({
    {KeyPreset::Classic, "classic", "Each pack's own letters, as in the game that it comes from."},
    {KeyPreset::Arrows, "arrows", "The arrows move, and the letters are the same in every pack."},
    {KeyPreset::Laptop, "laptop", "A block of nine letters moves, for a keyboard with no keypad."},
});

/// The actions that every pack offers, whatever its `keys` table lists.
inline constexpr WordSet<Action> comforts{Action::Explore,    Action::Travel,          Action::TravelDown,
                                          Action::TravelUp,   Action::Interact,        Action::ItemMenu,
                                          Action::NextTarget, Action::PreviousTarget,  Action::ThrowAgain,
                                          Action::Recall,     Action::Surroundings,    Action::History,
                                          Action::Look,       Action::RestUntilHealed, Action::Discoveries};

/// What the player has chosen. It holds for every pack.
struct KeyChoices {
    KeyPreset preset = KeyPreset::Classic;
    /// The laptop's nine letters, row by row, as this keyboard has them.
    std::u32string block = U"qweasdzxc";
    /// All the keys of each action that has been rebound; none for one that has been unbound.
    std::map<Meaning, std::vector<KeyCode>> rebound = {};

    bool operator==(const KeyChoices&) const = default;
};

/// What each key does: a pack's keys, then a preset, the comforts' keys and the player's own.
/// Whatever reads a key or names one asks this. It is cheap to copy, and must not outlive the pack.
class Keymap {
public:
    struct Entry {
        KeyCode key;
        Meaning meaning;
    };

    /// The pack's keys and no others.
    explicit Keymap(const Pack& pack) : pack_(&pack) {}
    Keymap(const Pack& pack, const KeyChoices& choices);

    const Pack& pack() const { return *pack_; }
    /// Unset for the pack's keys alone.
    std::optional<KeyPreset> preset() const { return preset_; }
    /// Whether the action is the pack's or a comfort. It may still have no key.
    bool offers(Action action) const;
    /// All that is offered, in the order of the actions and then of the directions.
    std::vector<Meaning> offered() const;

    /// Nothing if the key is unbound. Arrows and the keypad move in every pack.
    std::optional<Meaning> meaningOf(Key key) const;
    /// The handiest first.
    std::vector<KeyCode> keysOf(Meaning meaning) const;
    std::optional<KeyCode> keyFor(Meaning meaning) const;
    /// What to type for it: its first key's name, or for one with none, as in `#dip`. Empty if there is no
    /// way.
    std::string keysFor(Meaning meaning) const;

private:
    const Pack* pack_;
    std::optional<KeyPreset> preset_;
    std::shared_ptr<const std::vector<Entry>> entries_; ///< Null for the pack's keys alone.
};

/// The keys of whoever is looking: a session's, or else the pack's alone.
Keymap keymapOf(const HeroView& view);

} // namespace yendor
