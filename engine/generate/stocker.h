#pragma once

#include "engine/generate/essentials.h"
#include "engine/generate/settler.h"

namespace yendor {

/// What the stockers of all three layouts work with.
class Stocker {
protected:
    /// A level that is `plundered` gets monsters and traps, but no treasure.
    Stocker(const Pack& pack, GameState& state, Level& level, Roller roll, std::optional<Point> start,
            bool plundered)
        : pack_(pack), rules_(pack.rules), state_(state), level_(level), map_(*level.map), roll_(roll),
          settler_(pack, state, level, roll, start), spawn_(settler_.spawn), start_(start),
          plundered_(plundered) {}

    /// One more level counts toward a famine, until some food is made.
    void countLevel() { state_.levelsWithoutFood = capped(state_.levelsWithoutFood + 1); }

    bool suitsTrap(Point cell) const { return settler_.bare(cell) && settler_.vacant(cell); }

    Creature* addDrawnMonster(MonsterId kind, int depth, Point cell) {
        return settler_.addDrawnMonster(kind, depth, cell, !plundered_ || rules_.monstersCarryOnReturn);
    }

    /// Adds the monster that must be slain, if it is due, wherever `findCell()` says.
    template <typename FindCell>
    void addVictoryMonster(const FindCell& findCell) {
        const MonsterId kind = missingMonster(pack_, state_, level_);
        if (const std::optional<Point> cell = kind ? findCell() : std::nullopt)
            level_.monsters.push_back(spawn_.monster(kind, level_.depth, *cell));
    }

    /// Adds the items that are due. One for which `place(item)` finds no ground lies at the hero's feet.
    template <typename Placer>
    void addDueItems(const Placer& place) {
        if (plundered_)
            return;
        for (const ItemKindId kind : missingItems(pack_, state_, level_)) {
            if (const Item item = spawn_.item({.kind = kind}); !place(item))
                putAtStart(item);
        }
    }

    void putAtStart(const Item& item) { settler_.put(item, start_.value_or(Point{})); }

    const Pack& pack_;
    const Rules& rules_;
    GameState& state_;
    Level& level_;
    const Map& map_;
    Roller roll_;
    Settler settler_;
    Spawner& spawn_;
    std::optional<Point> start_;
    bool plundered_;
};

} // namespace yendor
