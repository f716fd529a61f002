#pragma once

#include "engine/input/trek.h"

#include <variant>

/// What goes on by itself after one key: a count, a run, a fight, a rest, some digging or a batch.
///
/// Each is made just before its first command is played. `survives` hears how a command went, and `next`
/// gives the one after, or nothing if it is time to stop.
namespace yendor {

/// The greatest count, and the most commands that any one key leads to.
inline constexpr int longestCount = 9999;

/// The monster that a step in this direction would attack, as far as the hero can tell.
CreatureId foeToward(Direction direction, const HeroView& view);

/// The monster that the hero knows to be in a cell.
std::optional<Thing> monsterAt(Point cell, const HeroView& view);

/// The tame, peaceful or good monster that a step would attack.
std::optional<Thing> friendToward(Direction direction, const HeroView& view);

/// The known water, fire or the like that a step would put the hero in; null if there is none.
const Terrain* perilToward(Direction direction, const HeroView& view);

/// Either of those as a sentence, for a run or a count that they stop; empty if there is neither.
std::string whatBlocks(Direction direction, const HeroView& view);

/// Whether a step would attack a known monster, spring a known trap, enter such a peril or knock at a
/// house, which takes a key of its own.
bool stepIsRash(Direction direction, const HeroView& view);

/// One command, so many times.
class Repetition {
public:
    Repetition(Command command, int times, const HeroView& view)
        : command_(std::move(command)), left_(times), from_(view.position()) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed);
    std::optional<Command> next(const HeroView& view);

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

/// Whether resting would bring back hit points or mana, or see out a condition that muddles the hero.
bool needsRest(const HeroView& view);

/// Rest until the hero needs no more, or anything happens. Poison alone ends it only below half health.
class Recovery {
public:
    explicit Recovery(const HeroView& view) : hp_(view.hp()), at_(view.position()) {}

    bool survives(const Outcome& outcome, const HeroView& view, bool alarmed);
    static std::optional<Command> next(const HeroView& /*view*/) { return Command{CommandKind::Rest}; }

private:
    int hp_;
    Point at_;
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

using Activity = std::variant<Repetition, Run, Trek, Fight, CommandList, Recovery, Excavation>;

} // namespace yendor
