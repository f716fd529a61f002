#pragma once

#include "engine/input/controller.h"

#include <set>

namespace yendor::test {

/// What random play has reached, to show that it was a fair test.
struct Coverage {
    int turns = 0;
    int refusals = 0;
    int resumes = 0;
    int resumesInQuestions = 0;
    int resumesWithKeptLevels = 0;
    int resumesWithPursuers = 0;
    int crossings = 0; ///< Of gates.
    int goalsMet = 0;
    int wins = 0;
    int deepest = 0;
    std::int64_t draws = 0; ///< From the stream that play uses.
    std::int64_t events = 0;
    std::set<ItemKindId> used; ///< Used up, or put on.
    std::set<MonsterId> fought;
    WordSet<EventKind> happened;
};

/// Presses seeded random keys, with now and then a command that no key would give.
///
/// After every command it checks that the state is sound, that the command did a bounded amount of work, that
/// a refusal changed nothing, and that a twin, resumed from a snapshot at some random point, is playing the
/// same game.
class Monkey {
public:
    Monkey(Game game, Coverage& coverage);

    /// Until the game ends or has taken so many commands. Throws Error, naming the seed and the command, at
    /// the first fault.
    void play(int commands);

    /// One command in so many is of those that no key need give.
    int wildness = 25;
    /// Whether play just stops at a level that the pack's generator says it cannot make.
    bool forgivesUnmadeLevels = false;

private:
    std::optional<Command> chooseCommand();
    Key chooseKey(const HeroView& view);
    /// Nothing away from a door where there is business to do.
    std::optional<Command> anyDeal(const HeroView& view);
    Command wildCommand();
    /// Puts the hero on a gate or some stairs, which random steps would seldom find.
    void leapToWayOut();
    SpellId anySpell();
    void apply(const Command& command);
    void resumeTwin();
    void record(const Outcome& outcome);
    void lookAtEverything() const;
    bool oneIn(int times) { return random_.below(times) == 0; }
    template <typename Range>
    const auto& anyOf(const Range& range) {
        return Roller(random_).pick(range, "monkey");
    }

    Game game_;
    std::optional<Game> twin_;
    Controller controller_;
    Random random_;
    Coverage* coverage_;
    bool stranded_ = false; ///< It has met such a level.
};

} // namespace yendor::test
