#pragma once

#include "engine/input/activities/excursion.h"
#include "engine/input/activities/resting.h"
#include "engine/input/activities/trek.h"
#include "engine/input/lookup/ahead.h"

#include <variant>

/// What goes on by itself after one key: a count, a run, a fight, a rest, a walk, some digging or a batch.
///
/// Each is made just before its first command is played. `survives` hears how a command went, and `next`
/// gives the one after, or nothing if it is time to stop.
namespace yendor {

/// The greatest count, and the most commands that any one key leads to.
inline constexpr int longestCount = 9999;

/// One command, so many times.
class Repetition {
public:
    Repetition(Command command, int times, const HeroView& view)
        : command_(std::move(command)), left_(times), from_(view.position()) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed);
    std::optional<Command> next(const HeroView& view);
    Direction heading() const { return stepping() ? command_.direction : Direction::None; }

private:
    bool stepping() const {
        return command_.kind == CommandKind::Step || command_.kind == CommandKind::StepOver;
    }

    Command command_;
    int left_;
    Point from_;
};

/// Steps one way until something is reached. With a count, it sets off again so many times.
class Run {
public:
    Run(Direction direction, bool careful, int times, const HeroView& view,
        CommandKind step = CommandKind::Step)
        : direction_(direction), careful_(careful), left_(times), from_(view.position()), step_(step) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed);
    std::optional<Command> next(const HeroView& view);

    /// The way that `next` last meant to step.
    Direction heading() const { return direction_; }

private:
    bool passesSomething(const HeroView& view) const;
    std::optional<Direction> bend(const HeroView& view) const;

    Direction direction_;
    bool careful_;
    int left_;
    Point from_;
    CommandKind step_;
};

/// Blows at one monster until it is gone or another joins in. Unless it is to the death, it also ends once a
/// round as bad as the worst so far would be fatal.
class Fight {
public:
    Fight(Direction direction, bool toTheDeath, const HeroView& view)
        : direction_(direction), toTheDeath_(toTheDeath), foe_(foeToward(direction, view)), hp_(view.hp()) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed);
    std::optional<Command> next(const HeroView& view) const;

private:
    bool distracts(const Event& event) const;

    Direction direction_;
    bool toTheDeath_;
    CreatureId foe_;
    int hp_;
    int worstRound_ = 0;
};

/// The commands for several picked things, until one is refused or the hero is attacked.
class CommandList {
public:
    explicit CommandList(std::vector<Command> commands) : commands_(std::move(commands)) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed);
    std::optional<Command> next(const HeroView& /*view*/) const { return commands_.at(done_); }

private:
    std::vector<Command> commands_;
    std::size_t done_ = 0;
};

/// Work on one cell, with a tool or by hand, until it is open or danger appears.
class Excavation {
public:
    explicit Excavation(Command first) : first_(std::move(first)) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed) const;
    std::optional<Command> next(const HeroView& /*view*/) const {
        return byHand() ? first_ : Command{CommandKind::Labor};
    }

private:
    bool byHand() const { return first_.kind == CommandKind::Open; }

    Command first_;
};

using Activity = std::variant<Repetition, Run, Trek, Fight, CommandList, Recovery, Excavation, Excursion>;

/// Whether an activity goes on after a command, and if not, anything that the log does not say of why.
struct Review {
    bool goesOn = false;
    std::string notice = {};
};

/// What has changed for the worse with a command.
struct Disturbance {
    bool stopped = false; ///< The command was refused, or the hero cannot act.
    bool alarmed = false;
    std::optional<Point> threat = {}; ///< Where an enemy has appeared or woken.
};

Review review(Activity& activity, const Outcome& outcome, const HeroView& view,
              const Disturbance& disturbance, Bearings& bearings);

} // namespace yendor
