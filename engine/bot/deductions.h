#pragma once

#include "engine/play/percept.h"

namespace yendor {

struct Possibility {
    ItemKindId kind;
    double chance = 0;

    bool operator==(const Possibility&) const = default;
};

/// Works out what unknown items can still be, from how common each kind is and from what each look has been
/// seen to do. It can start at any point of a game, and should then observe every accepted command.
class Deductions {
public:
    /// The view is of the game after the command.
    void observe(const HeroView& view, const Command& command, std::span<const Percept> percepts);

    /// What a carried item can be, likeliest first. The chances add up to 1; a known kind has just the one.
    std::vector<Possibility> odds(const HeroView& view, ItemId item) const;
    /// The same for anything whose class is known.
    std::vector<Possibility> odds(const HeroView& view, const Guise& guise) const;
    /// The same for several looks of one class, at the cost of one.
    std::vector<std::vector<Possibility>> odds(const HeroView& view, ClassId itemClass,
                                               std::span<const LookId> looks) const;

    /// How often something with a look has been used, and how often at a monster.
    int trials(LookId look) const;
    int trialsAtMonsters(LookId look) const;
    /// The looks that have been used or worn, as they were before any was identified.
    std::vector<Guise> tried() const;
    /// Changes whenever there is new evidence.
    int revision() const { return revision_; }

private:
    /// All that has been seen of one look.
    struct Evidence {
        LookId look;
        ClassId itemClass;
        std::vector<double> fit; ///< For each kind of the class, in order: how well it explains all that.
        int usedUp = 0;
        int trials = 0;
        int trialsAtMonsters = 0;
        bool curseTested = false;
    };

    /// A monster that was zapped, whose pace over the next turns may show what with.
    struct Watch {
        Guise wand;
        SensedMonster monster;
        int turns = 0;
    };

    Evidence& edit(const Pack& pack, const Guise& guise);
    const Evidence* find(LookId look) const;
    /// Multiplies each kind's fit by `likelihood(const ItemKind&)`, unless that would leave none.
    template <typename Likelihood>
    void weigh(const Pack& pack, const Guise& guise, const Likelihood& likelihood);

    void noteUse(const HeroView& view, const Command& command, std::span<const Percept> percepts);
    void noteWear(const HeroView& view, const Percept& percept);
    void noteUnbidden(const HeroView& view, const Percept& percept);
    void notePace(const HeroView& view, std::span<const Percept> percepts);
    const SensedMonster* firstInLine(const HeroView& view, Direction direction) const;

    std::vector<Evidence> evidence_;
    std::optional<Watch> watch_;
    std::vector<CreatureId> zapped_; ///< On this level. Their pace proves nothing a second time.
    int revision_ = 0;

    // As things stood before the command.
    std::optional<Point> stoodAt_;
    int turn_ = 0;
    int hp_ = 0;
    std::optional<int> statTotal_;
    std::vector<SensedMonster> monsters_;
};

} // namespace yendor
