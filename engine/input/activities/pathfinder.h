#pragma once

#include "engine/base/cost_queue.h"
#include "engine/input/activities/bearings.h"

namespace yendor {

/// What keeps a careful walker out of a cell that can be entered.
enum class Hindrance : std::uint8_t { None, Creature, Toll, Trap, Peril, Bulk, Door, Building };

enum class Daring : std::uint8_t {
    Safe,
    Forcing,  ///< Through hindrances, as few as may be.
    Guessing, ///< Across what may be the floor of a dark room, where the map does not keep that.
};

/// Finds the cheapest ways over the ground that the hero knows. It is good only as long as its view.
class Pathfinder {
public:
    Pathfinder(const HeroView& view, const Bearings& bearings);

    const Terrain& terrainAt(Point cell) const {
        return view_->pack().terrain[bearings_->terrainAt(senses_, cell)];
    }
    /// Whether a cell can be walked on, if only once it has been opened.
    bool isPassable(Point cell) { return goingAt(cell).turns > 0; }
    Hindrance hindranceAt(Point cell);
    /// "a dart trap", "the water", "an orc".
    std::string nameOfHindrance(Point cell);
    /// Lets a way end in a shop's doorway, or on a creature.
    void admit(Point cell) { admitted_ = cell; }
    /// Whether the known ground allows a step between neighbours, or a try at opening the second.
    bool canStep(Point from, Point to, Daring daring = Daring::Safe) const;
    /// Those that the hero perceives.
    const std::vector<SensedMonster>& monsters() const { return monsters_; }
    const SensedMonster* monsterAt(Point cell) const { return thingAt(monsters_, cell); }

    /// Calls `visit(Point, int cost)` for each cell that the hero can reach, cheapest first, until that
    /// gives false. The cost is in turns, and more for what is best kept away from.
    template <typename Visit>
    void spread(Daring daring, const Visit& visit) {
        start();
        queue_.search(view_->position(), [&](Point cell, int cost) {
            if (!visit(cell, cost))
                return false;
            reachFrom(cell, cost, daring);
            return true;
        });
    }
    /// The last spread's way to a cell that it visited, first step first.
    std::vector<Point> wayTo(Point cell) const;
    /// Whether so many steps on foot could join the hero to a cell, if whatever is unknown is open.
    bool mayJoin(Point cell, int steps) const;

private:
    struct Cell {
        std::uint8_t step = 0; ///< One more than the index of the direction by which it was reached.
        std::uint8_t toll = 0;
        Hindrance hindrance = Hindrance::None;
    };
    /// What a terrain is like to walk on.
    struct Going {
        int turns = -1; ///< 0 where it cannot be entered, and -1 until it is worked out.
        Hindrance hindrance = Hindrance::None;
    };

    const Going& goingAt(Point cell);
    void markMonster(const SensedMonster& monster);
    void markEnemy(Point cell);
    void hinder(Point cell, Hindrance hindrance);
    int costOf(Point from, Point to, Daring daring);
    void start();
    void reachFrom(Point cell, int cost, Daring daring);

    const HeroView* view_;
    const Bearings* bearings_;
    Senses senses_;
    bool nimble_; ///< The hero can squeeze between two corners.
    std::optional<Point> admitted_;
    std::vector<SensedMonster> monsters_;
    std::vector<Going> goings_; ///< By terrain.
    Grid<Cell> cells_;
    std::vector<Point> reached_;
    CostQueue<Point> queue_;
};

} // namespace yendor
