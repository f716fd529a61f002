#pragma once

#include "engine/generate/spawn.h"

namespace yendor {

/// Puts monsters, items and traps on a new level, whether it is generated or drawn.
class Settler {
public:
    /// Nothing that is placed at random goes on `start`.
    Settler(const Pack& source, GameState& game, Level& fresh, Roller dice, std::optional<Point> start);

    /// Whether a monster can be put in a cell at random.
    bool vacant(Point cell) const;
    /// Whether an item or a trap can.
    bool bare(Point cell) const;
    /// Whether the level holds so much that rules which could go on and on must stop.
    bool crowded() const;

    /// False if there is no item, or the cell has one and they do not pile.
    bool put(std::optional<Item> item, Point cell);
    /// What a description gives this time: nothing, one item, or several drawn from a class. A corpse is that
    /// of a monster for the depth.
    std::vector<Item> itemsOf(const ItemSpec& spec);

    /// Null if the kind is unset or extinct, or the cell is taken. Any later monster may move it in memory.
    Creature* addMonster(MonsterId kind, int depth, Point cell);
    /// The same for a kind that was drawn at random, which brings its item, its cover and its group.
    Creature* addDrawnMonster(MonsterId kind, int depth, Point cell, bool mayCarry);
    /// Gives the monster in a cell an item to hide under, if it hides.
    void addCover(Point cell);
    /// Gives the monster in a cell the rest of its group.
    void addGroup(Point cell, int depth);

    /// Or the monster that stands in for it.
    void addTrap(TrapKindId kind, Point cell, bool found = false);

    const Pack& pack;
    GameState& state;
    Level& level;
    Roller roll;
    Spawner spawn;

private:
    bool reserved(Point cell) const;

    std::optional<Point> start_;
};

} // namespace yendor
