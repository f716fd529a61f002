#pragma once

#include "engine/bot/common/arithmetic.h"
#include "engine/bot/delve/almanac.h"
#include "engine/play/senses.h"

/// The arithmetic of fights, where blows have types and monsters have spells.
namespace yendor::bot::delve {

/// What the hero strikes with.
struct Arm {
    double blows = 0;
    double dice = 0; ///< The mean of one blow's.
    double hit = 0;  ///< This and the next are all the bonuses.
    double damage = 0;
    int weight = 0;
    ItemKindId kind = {};
};

/// The hero, as a fighter.
struct Figure {
    Physique body;
    Schooling schooling;
    Traits traits; ///< All that it knows of. An item's bonus has its plus in it.
    Arm arm;

    bool is(TraitWord trait) const { return body.traits.has(trait); }
    int bonus(TraitWord word) const;
};

/// A kind of monster, weighed against the hero. What it does is for each action of the hero's.
struct Match {
    double hp = 0;
    double speed = 1;   ///< As a multiple of the hero's.
    double offense = 0; ///< The hero's damage in a round, less for the rounds that it would lose.
    Spread melee;       ///< Once it is at hand, spells included.
    Spread ranged;      ///< From afar.
    double burst = 0;   ///< The most that one spell does.
    double harm = 0;    ///< What lasts, as a share of the hero's prospects.

    double rounds(double share = 1) const { return hp * share / std::max(offense, 0.001) + 0.5; }
    bool isHarmless() const { return melee.mean <= 0 && harm <= 0; }
    /// The hit points that so many rounds at hand cost.
    Spread lossOver(double rounds) const;
};

Match matchOf(const Pack& pack, const Figure& hero, const Monster& kind);
/// The mean damage of a round of the hero's blows.
double offenseOf(const Pack& pack, const Figure& hero, const Arm& arm, const Monster& kind);
/// The chance that a power of the hero's works on a kind, past its nature, resistance and saving throw.
double chanceToWork(const Pack& pack, const Figure& hero, const Virtue& virtue, const Monster& kind);
/// The mean damage of a blast, likewise.
double blastOn(const Pack& pack, const Figure& hero, const Virtue& virtue, const Monster& kind);
/// The chance of dying in a fight to the end with one unhurt monster.
double riskOf(const Match& match, double hp);

} // namespace yendor::bot::delve
