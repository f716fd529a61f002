#pragma once

#include "engine/input/activities/bearings.h"

namespace yendor {

/// Whether resting would bring back hit points or mana, or see out a condition that muddles the hero.
bool needsRest(const HeroView& view);

/// Why a rest should not begin, though it is needed, as a sentence; empty if it should. A pack's own key
/// for it, with no comforts, is never refused.
std::string objectionToRest(const HeroView& view, Bearings& bearings);

/// Rest until the hero needs no more, or anything happens. Poison alone ends it only below half health.
/// It is an Activity.
class Recovery {
public:
    explicit Recovery(const HeroView& view);

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed);
    static std::optional<Command> next(const HeroView& /*view*/) { return Command{CommandKind::Rest}; }
    /// Why it did not survive, as a sentence. `threat` names a monster that has appeared or woken.
    std::string whyOver(const Outcome& outcome, const HeroView& view, const std::string& threat) const;

private:
    bool isInVain(const HeroView& view) const;

    int hp_;
    int hpBefore_;
    int mana_;
    int gainedOn_; ///< The turn on which either last rose.
    Point at_;
};

} // namespace yendor
