#pragma once

#include "engine/play/percept.h"

namespace yendor {

/// What one kind of monster has done to the hero, and what killing it has taken.
struct EncounterRecord {
    MonsterId kind;
    std::int64_t rounds = 0; ///< In which it attacked, hit or miss.
    std::int64_t damage = 0;
    int worstRound = 0;
    std::int64_t kills = 0;
    std::int64_t shots = 0;       ///< Missiles that reached one, hit or miss.
    std::int64_t shotEighths = 0; ///< The eighths of a monster's health that they were seen to take.

    bool operator==(const EncounterRecord&) const = default;
};

/// Statistics for each kind of monster. They are sums and maxima, so the order of merging makes no
/// difference.
class Encounters {
public:
    /// Takes in what came of one command. The view is of the game after it.
    void observe(const HeroView& view, std::span<const Percept> percepts);
    void merge(const EncounterRecord& record);

    /// In order of kind.
    std::span<const EncounterRecord> records() const { return records_; }

private:
    EncounterRecord& edit(MonsterId kind);
    std::size_t noteRound(const Pack& pack, std::span<const Percept> percepts);
    void noteShot(const HeroView& view, const Party& target, std::span<const Percept> percepts);
    void noteHealth(const HeroView& view);

    struct Harm {
        CreatureId id;
        int wounds = 0;
    };

    std::vector<EncounterRecord> records_;
    std::vector<Harm> harmed_; ///< The monsters of this level that were last seen wounded.
    std::vector<SensedMonster> sensed_;
};

} // namespace yendor
