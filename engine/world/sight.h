#pragma once

#include "engine/world/by_cell.h"
#include "engine/world/state.h"

/// What the hero sees, and how that becomes its memory of the level.
namespace yendor {

/// What the hero can see from where it stands: the cells around it, and a lit room. That is the whole of
/// a plain one, and what straight lines reach of an irregular one.
/// Where the rules go by line of sight, it is every lit cell in a clear line instead.
/// X-ray vision and scrying add whole boxes of cells, whatever is in the way.
/// It refers to the state, so make a new one after anything moves the hero or changes the map.
class Sight {
public:
    Sight(const Pack& pack, const GameState& state);

    bool sees(Point cell) const {
        if (!reach_.contains(cell))
            return false;
        return uncanny_ ? seesUncannily(cell) : seesByEye(cell);
    }
    /// Whether x-ray vision or scrying shows more than the eye does.
    bool isUncanny() const { return uncanny_; }
    /// Whether the hero knows that a monster is there, by eye or by telepathy. A disguise fools the eye.
    bool perceives(const Creature& monster) const;
    /// Whether the hero's eye falls on a monster, disguised or not.
    bool sees(const Creature& monster) const;
    /// No cell outside this box is seen.
    Rect reach() const { return reach_; }
    /// Nor outside this one, which takes longer to work out and is often much smaller.
    Rect horizon() const;
    /// Calls `visit(Rect)` with boxes that together hold every cell that is seen. They may overlap.
    template <typename Visit>
    void forEachPatch(const Visit& visit) const {
        if (range_ == 0)
            return visit(reach_);
        if (uncanny_)
            std::ranges::for_each(uncannyPatches(), visit);
        visit(Rect::around(hero_->at, light_).clippedTo(reach_));
        for (const Region& region : map_->regions) {
            if (region.lit && region.kind == RegionKind::Room)
                visit(region.bounds.grown(1).clippedTo(reach_));
        }
    }

private:
    void openEyes();
    bool seesByEye(Point cell) const {
        if (range_ > 0)
            return isLit(cell) && isInLine(cell);
        return adjacent(cell, hero_->at) ? seesNear(cell) : inLitRoom(cell);
    }
    bool seesUncannily(Point cell) const;
    /// What x-ray vision and scrying show. Either may be empty.
    std::array<Rect, 2> uncannyPatches() const;

    // Where sight goes by lines.
    bool isLit(Point cell) const;
    bool isInLine(Point cell) const;
    bool makesOut(const Creature& monster) const;

    bool seesNear(Point cell) const;
    bool inLitRoom(Point cell) const;
    bool inLineOfSight(Point cell) const;
    /// Whether a cell is lit floor with nothing between it and the hero.
    bool seesFloor(Point cell) const;
    bool isLitRoom(RegionId region) const {
        return region && (region == litRooms_[0] || region == litRooms_[1]);
    }

    const Pack* pack_;
    const Map* map_;
    const Creature* hero_;
    std::array<RegionId, 2> litRooms_{}; ///< A doorway can open on two.
    bool byLines_ = false;               ///< One of them is irregular.
    Rect reach_;
    int range_ = 0; ///< Set where sight goes by lines,
    int light_ = 0; ///< as is how far the hero's own light reaches.
    bool eyesOpen_ = false;
    bool uncanny_ = false;
    int xRay_ = 0; ///< In cells.
    const Vantage* vantage_;
};

/// The same as `Sight::perceives`, and quicker for one question about a monster beside the hero.
bool heroPerceives(const Pack& pack, const GameState& state, const Creature& monster);

/// The item that the hero would see in a cell: a bulky one, else the newest; null if there is none.
const Item* topItem(const Pack& pack, const Creature& hero, const Level& level, Point cell);
/// The same, for a caller that asks about many cells.
const Item* topItem(const Pack& pack, const Creature& hero, ByCell<Item>& items, Point cell);

/// How much may look different since the hero last looked. Each takes in the one before.
enum class Change : std::uint8_t { Nothing, Objects, NearTerrain, Everything };

/// Brings the hero's memory of a level up to date with what is in sight.
void lookAround(const Pack& pack, const GameState& state, Level& level, Change change);

/// Forgets the items of a room that the hero has just left, if the rules say so.
void leaveBehind(const Pack& pack, Level& level, RegionId room);

/// Forgets the monsters that were only glimpsed.
void forgetGlimpses(Level& level);

/// Records a sighting, in place of any of the same sort in its cell.
void remember(Level& level, const Sighting& sighting);
/// Records each in turn.
void rememberAll(Level& level, std::span<const Sighting> sightings);

} // namespace yendor
