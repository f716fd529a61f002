#pragma once

#include "engine/play/turn/scene.h"

/// Conditions beginning, running their course and ending.
namespace yendor {

/// Starts or renews a condition, for `amount` of whatever it counts, or for good if that is 0.
void inflict(Scene& scene, Creature& creature, ConditionId condition, int amount, const Cause& cause);
/// False if the creature did not have it.
bool cure(Scene& scene, Creature& creature, ConditionId condition);

/// Ends each condition for which `ends(row, affliction)` holds.
template <typename Test>
void cureWhere(Scene& scene, Creature& creature, const Test& ends) {
    for (std::size_t i = creature.conditions.size(); i-- > 0;) {
        Affliction& affliction = creature.conditions[i];
        if (ends(scene.pack.conditions[affliction.condition], affliction))
            cure(scene, creature, affliction.condition);
    }
}

/// Ends each condition that gives a trait.
void cureTrait(Scene& scene, Creature& creature, TraitWord trait);

/// Counts a turn off every timed condition, and off any mirror images.
void passTime(Scene& scene, Creature& creature);
/// Counts one lost action or struggle, off the oldest condition that counts them.
void wearDown(Scene& scene, Creature& creature, Ending ending);

/// The rest of `stumbles`, for a creature that has some reason to.
bool rollStumble(Scene& scene, Creature& creature);
/// Whether a creature's next step goes astray. A step that does may shake off its confusion.
inline bool stumbles(Scene& scene, Creature& creature) {
    using enum TraitWord;
    constexpr TraitSet unsteady{Confused, Hallucinating, Blind, Erratic};
    return (creature.traits.overlaps(unsteady) || scene.hero.has(Invisible) ||
            !scene.rules.strayChance.never()) &&
           rollStumble(scene, creature);
}

/// Where something that a creature aims really goes. With no direction, anywhere.
Direction aimed(Scene& scene, const Creature& creature, Direction direction);

/// Whether the hero can only endure. No helplessness outlasts the rules' limit.
inline bool heroIsHelpless(const Pack& pack, const GameState& state) {
    return state.hero.has(TraitWord::Helpless) && state.helplessTurns < pack.rules.longestHelplessness;
}

} // namespace yendor
