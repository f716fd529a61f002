#pragma once

#include "engine/input/activities/activity.h"
#include "engine/input/activities/vigil.h"
#include "engine/input/orders/fatal_acts.h"
#include "engine/input/orders/targets.h"

namespace yendor {

/// Turns keys into commands: counts, prompts, running. It knows only what the hero knows.
///
///     Key -> Keymap -> Meaning -> Order -> prompts, until it is complete -> Command -> Activity, if any
///
/// orders/ has what each action asks and comes to, and activities/ what goes on by itself afterwards.
/// lookup/ and describe/ say what the hero knows, and recall/ what earlier heroes learnt of monsters.
///
/// After each command it gave, call `observe`; then take commands from `next` while it is `busy`.
class Controller {
public:
    /// A fresh key first stops any count, run or fight. A repeated one only ever moves, rests or searches,
    /// and not after a prompt or an alarm.
    Response press(Key key, const HeroView& view);
    /// As the action's key would, for an order from a menu or a click, which may have some of its answers
    /// already. Any prompt of the controller's own is dropped first.
    Response perform(Order order, const HeroView& view);

    /// Returns a notice, if something that the log does not tell has stopped a count or a run.
    std::string observe(const Outcome& outcome, const HeroView& view);
    /// Whether a count, a run, a fight, some work or helplessness is still going.
    bool busy(const HeroView& view) const;
    /// Whether that is exploring or travel, which is worth watching step by step.
    bool journeying() const;
    /// The next command of whatever is going, if there turns out to be one.
    std::optional<Command> next(const HeroView& view);
    /// Stops any of those but helplessness.
    void interrupt();
    /// Forgets every prompt and activity, but not what `heed` and `setGathering` were told.
    void startAfresh();
    void heed(Caution caution, KnownHarm worstRound);
    /// Whether exploring and travel pick up what is worth having.
    void setGathering(bool gathers) { gathers_ = gathers; }

    Prompt prompt(const HeroView& view) const;
    const Targeting& targeting() const { return targeting_; }
    const Bearings& bearings() const { return bearings_; }

private:
    Response pressHeld(Key key, const HeroView& view);
    Response pressAtRest(Key key, const HeroView& view);
    /// The open prompt, with no regard to a count.
    Prompt asking(const HeroView& view) const;
    /// Keeps what the key did to a prompt that stays open, and forgets it all if the prompt closes.
    Reply read(const Prompt& open, Key key, const HeroView& view);
    Response answerOrder(Order order, Key key, const HeroView& view);
    Response answerQuestion(Key key, const HeroView& view);

    Response begin(Order order, const HeroView& view);
    /// Lets a target decide the order, if it is about one, before it is pursued.
    Response aim(Order order, const HeroView& view);
    Response pursue(Order order, const HeroView& view);
    Response setOut(const Order& order, const HeroView& view);
    /// Whether the player has still to be asked something, which may be whether to risk death.
    bool needsAnswer(Order& order, const HeroView& view) const;

    int count_ = 0;
    std::optional<Order> order_;
    std::u32string typed_;
    std::optional<Point> cursor_; ///< Once it has been moved off the hero.
    std::optional<Activity> activity_;
    int commandsLeft_ = 0; ///< Ends a run round a loop, or a fight that nobody can win.
    ThreatWatch threats_;
    Targeting targeting_;
    Bearings bearings_;
    bool gathers_ = true;
    bool mayRepeat_ = true;
    Caution caution_ = Caution::Classic;
    KnownHarm worstRound_;
    bool warnedOfGenocide_ = false;
    bool mayLabor_ = false; ///< The last key used something, so any work that this began goes on.
};

} // namespace yendor
