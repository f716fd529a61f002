#pragma once

#include "engine/play/hero_view.h"

#include <map>

namespace yendor {

/// One thing that can be known of a kind of monster.
enum class Note : std::uint8_t {
    Met,
    Fought,
    Killed,
    HeroesKilled,
    Shallowest,
    Deepest,
    Blows,
    WorstBlow,
    WorstMelee,
    WorstSpell,
    Inflicts,
    Casts,
    Speed,
    Immune,
    Habit,
    Experience,
    LeastToKill,
    MostToKill,
};

/// How two figures for one note become one.
enum class Pooling : std::uint8_t { Sum, Least, Most };

struct NoteEntry {
    Note value;
    std::string_view name;
    Pooling pooling = Pooling::Most;
};

template <>
inline constexpr auto words<Note> = std::to_array<NoteEntry>({
    {Note::Met, "met", Pooling::Sum},
    {Note::Fought, "fought", Pooling::Sum},
    {Note::Killed, "killed", Pooling::Sum},
    {Note::HeroesKilled, "heroes killed", Pooling::Sum},
    {Note::Shallowest, "shallowest", Pooling::Least},
    {Note::Deepest, "deepest"},
    {Note::Blows, "blows"},
    {Note::WorstBlow, "worst blow"},
    {Note::WorstMelee, "worst melee"},
    {Note::WorstSpell, "worst spell"},
    {Note::Inflicts, "inflicts"},
    {Note::Casts, "casts"},
    {Note::Speed, "speed"},
    {Note::Immune, "immune"},
    {Note::Habit, "habit"},
    {Note::Experience, "experience"},
    {Note::LeastToKill, "least to kill", Pooling::Least},
    {Note::MostToKill, "most to kill"},
});

/// A note and what it is about: the harm that is inflicted, the habit, the spell or the element.
struct NoteKey {
    Note note = Note::Met;
    std::string word = {};
    int row = 0;

    auto operator<=>(const NoteKey&) const = default;
};

/// What heroes have seen of the monsters of one pack.
class Recall {
public:
    using Notes = std::map<NoteKey, int>;

    /// Pools a figure with what is there. Returns whether that changed anything.
    bool note(MonsterId kind, const NoteKey& key, int value = 1);

    const std::map<MonsterId, Notes>& kinds() const { return kinds_; }
    /// Empty for a kind that has never been met.
    const Notes& of(MonsterId kind) const;
    /// 0 if it is not known.
    int figure(MonsterId kind, Note note) const;
    /// The most hit points that one of a kind has taken in a turn, with blows or from afar; 0 if none ever
    /// has.
    int worstRound(MonsterId kind) const;
    /// How many rounds as bad as that would take so many hit points; nothing if it has never done harm.
    std::optional<int> roundsToKill(MonsterId kind, int hp) const;

    bool operator==(const Recall&) const = default;

private:
    std::map<MonsterId, Notes> kinds_;
};

} // namespace yendor
