#pragma once

#include "engine/bot/crawl/knowledge/danger.h"
#include "engine/bot/crawl/tuning.h"

namespace yendor::bot::crawl {

/// What one decision is made from.
struct Moment {
    Moment(Mind& knowing, const HeroView& seen);

    Mind& mind;
    const HeroView& view;
    const Senses senses;
    const Pack& pack;
    Atlas& atlas;
    const Kit& kit;
    const Point at;
    const Spot here;
    const int hp;
    const int spare; ///< Capacity less burden.

    bool is(TraitWord trait) const { return mind.body.traits.has(trait); }
    bool isAloft() const { return is(TraitWord::Levitates) && !is(TraitWord::Soars); }
    bool isSheltered() const { return atlas.has(here, mark::shelter) || is(TraitWord::Scares); }
    /// Whether the hero can step where it means to.
    bool canWalk() const {
        return !mind.body.gripped && !is(TraitWord::Confused) && !is(TraitWord::Stuck) &&
               !is(TraitWord::Rooted) && !is(TraitWord::Snared);
    }
    /// Whether the level is too dangerous, or too bare, to stay on for its own sake.
    bool isHurrying() const {
        return mind.quest.up || mind.quest.goal == Goal::ReachStairs || mind.quest.goal == Goal::ReachPlace ||
               mind.menace > tuning::diveMenace;
    }
    /// Whether it is time to spend what has been saved for the dangerous depths.
    bool isPressed() const { return mind.menace > tuning::pressedMenace; }
    bool isStarving() const { return kit.meals() == 0 && isHungry(senses.hunger()); }
    bool hasWeight() const { return static_cast<bool>(pack.rules.carryingStat); }
    bool knowsWard() const { return !pack.rules.wardWord.empty(); }
    /// Whether there is much to carry and no ward word, so that fights are won by spending what is carried.
    bool livesOnSupplies() const { return hasWeight() && !knowsWard(); }
    bool isUnderFire() const { return view.turn() < mind.stay.shelledUntil; }
    bool picksUpByChoice() const { return pack.rules.itemsPile || hasWeight(); }
    bool isAllowed(const Command& command) const { return view.whyNot(command).empty(); }
    /// Whether confusion may turn an item to some other use.
    bool wouldGarble(const Carried& item) const {
        return is(TraitWord::Confused) && !item.profile->row->confusedUse.empty();
    }
    /// The food in pack and stomach, in meals.
    double reserve() const {
        if (pack.rules.chokesAt > 0)
            return 1.5 * (kit.food() + mind.fedUntil - view.turn()) / stomachOf(pack.rules);
        return kit.meals() + 1.5 * (mind.fedUntil - view.turn()) / std::max(pack.rules.stomachSize, 1);
    }
    /// After so long on one level, it does only what it must, and puts off no fight that bars its way.
    bool isImpatient() const { return turnsHere() > tuning::patience; }
    int turnsHere() const { return view.turn() - mind.arrivedOn; }

    Decision step(Point toward, Intent intent, MonsterId monster = {}) const {
        return {{CommandKind::Step, directionOf(toward - at)}, intent, monster};
    }
    /// A search passes a turn as well as a rest does.
    static Decision wait(Intent intent, MonsterId monster = {}) {
        return {{CommandKind::Search}, intent, monster};
    }
    static Decision with(CommandKind kind, ItemId item, Intent intent,
                         Direction direction = Direction::None) {
        return {.command = {kind, direction, item}, .intent = intent, .item = item};
    }
    /// Throws the best missile that suits what is in hand. There must be one.
    Decision shotAt(const Foe& foe) const {
        Decision decision =
            with(CommandKind::Throw, kit.thrown().missile, Intent::Shoot, directionOf(foe.at - at));
        decision.monster = foe.kind;
        return decision;
    }
    static Decision use(const Carried& item, Intent intent, Direction direction = Direction::None) {
        Decision decision =
            with(item.spell ? CommandKind::Cast : CommandKind::Use, item.id, intent, direction);
        decision.command.spell = item.spell;
        return decision;
    }
    bool canCast(const Carried& spell) const {
        return spell.mana <= senses.mana() && !is(TraitWord::Confused);
    }
    /// A spell that serves a purpose and can be cast now, or else an item.
    const Carried* meansFor(Purpose purpose) const;
    Choice takeStairs(Intent intent) const;
    /// Whether nothing known stands between the hero and a foe, in a straight line, and no friend or shop is
    /// beyond.
    bool hasShotAt(const Foe& foe) const;
};

/// Spreads the mind's wave to the nearest cell that passes a test; 0 if there is none.
template <typename Test>
Spot nearest(Moment& now, mark::Set shunned, const Test& wanted) {
    Spot found = 0;
    now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int) {
        found = wanted(spot) ? spot : 0;
        return found == 0;
    });
    return found;
}

} // namespace yendor::bot::crawl
