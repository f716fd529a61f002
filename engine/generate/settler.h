#pragma once

#include "engine/generate/spawn.h"

#include <map>

namespace yendor {

/// Finds what is in a cell of a level that is being filled, in a time that does not grow with all that it
/// holds.
template <typename Thing>
class ThingFinder {
public:
    /// The first that is there; null if none is. The list must only have grown since it was last given.
    Thing* find(std::vector<Thing>& things, Point cell) {
        if (things.size() <= fewThings) {
            const auto found = std::ranges::find(things, cell, &Thing::at);
            return found != things.end() ? &*found : nullptr;
        }
        for (; indexed_ < things.size(); ++indexed_)
            firsts_.try_emplace({things[indexed_].at.x, things[indexed_].at.y}, indexed_);
        const auto found = firsts_.find({cell.x, cell.y});
        return found != firsts_.end() ? &things[found->second] : nullptr;
    }

private:
    static constexpr std::size_t fewThings = 200; ///< A scan of so many is quicker than an index.

    std::map<std::pair<int, int>, std::size_t> firsts_;
    std::size_t indexed_ = 0;
};

/// Puts monsters, items and traps on a new level, whether it is generated or drawn. While it is at work,
/// others may add to the level, but must not move or remove anything.
class Settler {
public:
    /// Nothing that is placed at random goes on `start`.
    Settler(const Pack& source, GameState& game, Level& fresh, Roller dice, std::optional<Point> start);

    Creature* monsterAt(Point cell) const { return monsters_.find(level.monsters, cell); }
    bool hasItem(Point cell) const { return items_.find(level.items, cell) != nullptr; }
    bool hasTrap(Point cell) const { return traps_.find(level.traps, cell) != nullptr; }

    /// Whether a monster can be put in a cell at random.
    bool vacant(Point cell) const;
    /// The same, and it has no trap.
    bool safe(Point cell) const { return vacant(cell) && !hasTrap(cell); }
    /// Whether an item or a trap can.
    bool bare(Point cell) const;
    /// Whether the level holds so much that rules which could go on and on must stop.
    bool crowded() const;

    /// False if there is no item, or the cell has one and they do not pile.
    bool put(std::optional<Item> item, Point cell);
    /// For an item that the game needs, which takes the place of a trap, and of a lesser item where they do
    /// not pile.
    void putPrize(ItemKindId kind, Point cell);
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
    mutable ThingFinder<Creature> monsters_;
    mutable ThingFinder<Item> items_;
    mutable ThingFinder<Trap> traps_;
};

} // namespace yendor
