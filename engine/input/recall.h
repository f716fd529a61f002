#pragma once

#include "engine/play/hero_view.h"

#include <map>

namespace yendor {

/// One thing that can be known of a kind of monster. Some have a subject, such as an element or a trait.
enum class Note : std::uint8_t {
    Met,
    Fought,
    Killed,
    HeroesKilled,
    Shallowest,
    Deepest,
    Blows,
    WorstBlow,
    WorstRound,
    Inflicts,
    WorstSpell,
    Casts,
    Speed,
    Resists,
    Habit,
    Experience,
    FewestHits,
    MostHits,
    LeastDamage,
    MostDamage,
};

/// What is noted, and of which subject: a word, or the id of a row. Most notes have none.
struct NoteKey {
    Note note = Note::Met;
    std::string subject = {};

    auto operator<=>(const NoteKey&) const = default;
};

/// What heroes have seen of the monsters of one pack.
class Recall {
public:
    using Notes = std::map<NoteKey, int>;

    /// Adds to a count, or keeps the more extreme of two figures.
    void note(MonsterId kind, const NoteKey& key, int value = 1);
    void add(const Recall& other);

    const std::map<MonsterId, Notes>& kinds() const { return kinds_; }
    /// Empty for a kind that has never been met.
    const Notes& of(MonsterId kind) const;
    /// 0 if it is not known.
    int figure(MonsterId kind, Note note) const;
    /// The most hit points that one of a kind has taken between two of the hero's moves, with blows or from
    /// afar; 0 if none ever has.
    int worstRound(MonsterId kind) const;
    /// How many rounds as bad as that would take so many hit points; nothing if it has never done harm.
    std::optional<int> roundsToKill(MonsterId kind, int hp) const;

    bool operator==(const Recall&) const = default;

private:
    std::map<MonsterId, Notes> kinds_;
};

} // namespace yendor
