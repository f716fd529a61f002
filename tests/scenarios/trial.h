#pragma once

#include "tests/support/player.h"
#include "tests/support/stage.h"

namespace yendor::test {

/// One seed of a scenario, and the things about it that a claim can name. Faulty text throws Error.
class Trial {
public:
    Trial(const Stage& stage, Game start);

    /// The value of `hp`, `hp of T` or `charges of light`.
    std::string measure(std::string_view phrase) const;
    /// Whether a claim such as `hp of T < 20` or `conditions has blind` is true.
    bool holds(std::string_view claim) const;
    /// The value that a claim is about.
    std::string found(std::string_view claim) const;
    /// Changes something in the game, named as for `measure`.
    void set(std::string_view phrase, std::string_view value);
    /// Marks the moment from which `change in` counts, and forgets the messages and events so far.
    void takeBaseline();

    Player player;

private:
    std::string changeIn(std::string_view phrase) const;
    Creature& editCreature(GameState& state, std::string_view mark) const;
    Item& editItem(GameState& state, std::string_view name) const;
    Point cellOf(std::string_view mark) const;
    CreatureId idOf(const Level& level, std::string_view mark) const;
    /// The hero if `mark` is empty, else the monster that began there; null once that is gone.
    const Creature* creatureOf(const GameState& state, std::string_view mark) const;
    /// The first of a kind that the hero carries, else that lies on the floor; null if there is none.
    const Item* itemNamed(const GameState& state, std::string_view name) const;

    const Stage* stage_;
    std::map<char, CreatureId> monsters_;
    std::shared_ptr<const Trial> baseline_;
};

} // namespace yendor::test
