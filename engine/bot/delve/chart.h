#pragma once

#include "engine/base/cost_queue.h"
#include "engine/bot/common/ground.h"
#include "engine/play/senses.h"

namespace yendor::bot::delve {

/// What is known of a cell, as bits.
namespace mark {
using Set = std::uint16_t;
inline constexpr Set known = 1 << 0;
inline constexpr Set open = 1 << 1;  ///< It can be walked on, if only after it has been opened or cleared.
inline constexpr Set clear = 1 << 2; ///< It can be now.
inline constexpr Set wet = 1 << 3;
inline constexpr Set up = 1 << 4;
inline constexpr Set down = 1 << 5;
inline constexpr Set steep = 1 << 6;
inline constexpr Set counter = 1 << 7; ///< The door of a shop.
inline constexpr Set house = 1 << 8;   ///< The door of a house, where a knock can bring guards.
inline constexpr Set terrain = known | open | clear | wet | up | down | steep | counter | house;
inline constexpr Set trap = 1 << 9;
inline constexpr Set spurned = 1 << 10; ///< Whatever lies there is not wanted.
inline constexpr Set loot = 1 << 11;
inline constexpr Set occupied = 1 << 12;
inline constexpr Set shunned = 1 << 13; ///< Near a monster that is best left alone.
inline constexpr Set barred = 1 << 14;  ///< By a creature that must not be struck.
} // namespace mark

/// The hero's memory of a level, in a form that is quick to search. Keeping it up costs only what is in
/// sight, and a search only the cells that it reaches.
class Chart {
public:
    void begin(const HeroView& view);
    /// Takes in what the hero now remembers of some cells.
    void read(const HeroView& view, Rect cells);

    Rect bounds() const { return memory_.bounds(); }
    Spot spotOf(Point cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    Point pointOf(Spot spot) const { return {spot % stride_ - 1, spot / stride_ - 1}; }
    bool has(Spot spot, mark::Set any) const { return (cell(spot).marks & any) != 0; }
    bool has(Point at, mark::Set any) const { return bounds().contains(at) && has(spotOf(at), any); }
    void set(Spot spot, mark::Set bits) { cell(spot).marks |= bits; }
    void clear(Spot spot, mark::Set bits) { cell(spot).marks &= static_cast<mark::Set>(~bits); }
    /// The marks that have been given to any cell.
    bool holds(mark::Set any) const { return (found_ & any) != 0; }

    /// How many of a cell's neighbours have one of some marks.
    int around(Spot spot, mark::Set any) const;
    /// How many unknown cells standing on one would show.
    int novelty(Spot spot) const { return static_cast<int>(sides_.size()) - around(spot, mark::known); }
    int searches(Spot spot) const { return cell(spot).searches; }
    void noteSearch(Spot spot);
    /// Whether nothing known would stop a missile between two cells.
    bool isLinedUp(Point from, Point to) const;
    bool canStep(Spot from, Spot to) const;

    /// Calls `visit(Spot, cost)` for each cell that a walk can reach through none with some marks, cheapest
    /// first, until that gives false. The cost is in turns, and more for what is best not trodden on.
    template <typename Visit>
    void survey(Spot from, mark::Set avoided, const Visit& visit) {
        startSurvey(from);
        queue_.search(from, [&](Spot spot, int cost) {
            if (!visit(spot, cost))
                return false;
            spreadFrom(spot, cost, avoided);
            return true;
        });
    }
    /// The last survey's way to a cell that it reached, last step first.
    void trace(Spot to, std::vector<Spot>& steps) const;

private:
    struct Cell {
        mark::Set marks = 0;
        std::uint8_t toll = 1;
        std::uint8_t searches = 0;
        Spot cameFrom = 0; ///< In the last survey; 0 if that did not reach it.
    };

    Cell& cell(Spot spot) { return cells_[static_cast<std::size_t>(spot)]; }
    const Cell& cell(Spot spot) const { return cells_[static_cast<std::size_t>(spot)]; }
    void setTerrain(const Pack& pack, Point at, TerrainId terrain);
    void startSurvey(Spot from);
    void spreadFrom(Spot spot, int cost, mark::Set avoided);

    MemoryWatch memory_;
    std::vector<Cell> cells_;
    int stride_ = 0;
    std::array<int, 8> sides_{}; ///< The straight steps come first.
    mark::Set found_ = 0;
    bool cutsCorners_ = true;

    CostQueue<Spot> queue_;
    std::vector<Spot> reached_;
};

} // namespace yendor::bot::delve
