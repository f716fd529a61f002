#pragma once

#include "engine/bot/common/ground.h"
#include "engine/bot/crawl/knowledge/layout.h"
#include "engine/bot/crawl/knowledge/spoiler.h"
#include "engine/play/percept.h"

namespace yendor::bot::crawl {

/// What is known of a cell, as bits.
namespace mark {
using Set = std::uint32_t;
inline constexpr Set known = 1 << 0;
inline constexpr Set open = 1 << 1; ///< Without `known`, it is presumed to be.
inline constexpr Set floor = 1 << 2;
inline constexpr Set door = 1 << 3;
inline constexpr Set wall = 1 << 4;
inline constexpr Set stairs = 1 << 5; ///< Or a gate, leading the way that the hero is heading.
inline constexpr Set stood = 1 << 6;
inline constexpr Set trap = 1 << 7;
inline constexpr Set loot = 1 << 8;
inline constexpr Set spurned = 1 << 9;  ///< Whatever lies there is not wanted.
inline constexpr Set shelter = 1 << 10; ///< What lies there keeps monsters off.
inline constexpr Set occupied = 1 << 11;
inline constexpr Set guarded = 1 << 12; ///< Beside a monster that is best left alone.
inline constexpr Set loop = 1 << 13;    ///< On a circuit of rooms and corridors.
inline constexpr Set chute = 1 << 14;   ///< A trap that leads to the level below.
inline constexpr Set up = 1 << 15;
inline constexpr Set down = 1 << 16;
inline constexpr Set ground = 1 << 17; ///< Walkable. It is `open` too, unless it has one of the next three.
inline constexpr Set water = 1 << 18;
inline constexpr Set boulder = 1 << 19;
inline constexpr Set shop = 1 << 20;   ///< Part of one that the hero is outside.
inline constexpr Set rolled = 1 << 21; ///< Any bulky item there was pushed there, so it hides nothing.
inline constexpr Set shore = 1 << 22;  ///< Beside water, in which something may lurk.
inline constexpr Set shut = 1 << 23;   ///< It has to be opened or cleared first.
inline constexpr Set wet = 1 << 24;
inline constexpr Set harmful = 1 << 25; ///< For the time being. What harms for good is not `open`.
inline constexpr Set bridge = 1 << 26;
inline constexpr Set dreaded = 1 << 27; ///< In a ruler's hall, or on a bridge whose toll cannot be paid.
inline constexpr Set onward = 1 << 28;  ///< A gate, as is the next.
inline constexpr Set back = 1 << 29;
inline constexpr Set ways = up | down | onward | back;
inline constexpr Set terrain =
    known | open | floor | door | wall | stairs | up | down | ground | water | shut | wet | harmful | bridge;
} // namespace mark

/// The bot's own map of a level. Unlike the hero's memory, it keeps dark floors and where it has searched.
class Atlas {
public:
    /// Starts afresh, from what the hero remembers and sees.
    /// The spoiler must outlive it.
    void begin(const HeroView& view, const Spoiler& spoiler);
    /// Takes up a level again, after time spent on others.
    void resume(const HeroView& view);
    /// Chooses which of the `ways` have the `stairs` mark.
    void head(mark::Set way);
    /// Judges the ground anew, if what it can do to the hero has changed.
    void suit(const HeroView& view, const Physique& body);
    /// Whether the hero carries little enough to pass between two corners.
    void setNimble(bool nimble) { revision_ += std::exchange(nimble_, nimble) != nimble ? 1 : 0; }
    /// Gives up on what lies in a cell, or takes an interest in it again.
    void spurn(Spot spot, bool spurned);
    void observe(const HeroView& view, const Command& command, std::span<const Percept> percepts);

    Spot spotOf(Point cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    Point pointOf(Spot spot) const { return {spot % stride_ - 1, spot / stride_ - 1}; }
    Rect bounds() const { return bounds_; }
    std::size_t size() const { return marks_.size(); }
    /// The four straight steps, each opposite its neighbour in the list.
    std::array<int, 4> sides() const { return {-1, 1, -stride_, stride_}; }

    bool has(Spot spot, mark::Set any) const { return (marks_[static_cast<std::size_t>(spot)] & any) != 0; }
    bool has(Point cell, mark::Set any) const { return bounds_.contains(cell) && has(spotOf(cell), any); }
    void set(Spot spot, mark::Set bits) { marks_[static_cast<std::size_t>(spot)] |= bits; }
    void clear(Spot spot, mark::Set bits) { marks_[static_cast<std::size_t>(spot)] &= ~bits; }

    /// Calls `visit(Spot)` for each cell that is one step from an open one, straight steps first.
    template <typename Visit>
    void forEachStep(Spot from, const Visit& visit) const {
        const bool west = has(from - 1, mark::open);
        const bool east = has(from + 1, mark::open);
        if (west)
            visit(from - 1);
        if (east)
            visit(from + 1);
        const std::array<Spot, 2> rows{from - stride_, from + stride_};
        for (const Spot row : rows) {
            if (has(row, mark::open))
                visit(row);
        }
        if (cutsCorners_) {
            forEachCut(from, visit);
            return;
        }
        for (const Spot row : rows) {
            if (west && has(row, mark::open) && has(row - 1, mark::open))
                visit(row - 1);
            if (east && has(row, mark::open) && has(row + 1, mark::open))
                visit(row + 1);
        }
    }
    /// Whether terrain allows a step or a blow.
    bool canStep(Point from, Point to) const;
    /// The same for a blow at a monster, which may be inside a wall.
    bool canStrike(Point from, Point to) const {
        return cornersBar_ == 0 ? adjacent(from, to) : canStep(from, to);
    }
    /// The turns that a step onto a cell takes.
    int turnsToEnter(Spot spot) const {
        return has(spot, mark::shut | mark::wet) ? tolls_[static_cast<std::size_t>(spot)] : 1;
    }
    /// Whether a missile can fly from one cell to another, monsters aside.
    bool isLinedUp(Point from, Point to) const;
    /// How many unknown cells standing on a cell would show; 0 if none of them could lead anywhere.
    int novelty(Spot spot) const;
    /// How often a cell has been searched.
    int searches(Spot spot) const { return searches_[static_cast<std::size_t>(spot)]; }

    std::span<const Spot> stairs() const { return stairs_; }
    std::span<const SensedObject> loot() const { return loot_; }
    std::span<const Spot> boulders() const { return boulders_; }
    /// Whether the topmost thing in a cell was of a kind, when last seen. Only where the pack has clutter.
    bool shows(Point cell, ItemKindId kind) const;
    bool hasShop() const { return shop_.width() > 0; }
    /// Lets walks into the shop. It is always open to a hero who is inside.
    void openShop(bool open);
    bool isInShop(Point cell) const { return shop_.contains(cell); }
    std::span<const SensedTrap> traps() const { return traps_; }
    bool hasGate() const { return hasGate_; }
    /// Whether there is any wet, harmful or dreaded ground.
    bool isRough() const { return rough_; }
    const Layout& layout() const { return layout_; }
    /// Whether the level was generated on a grid, so that its layout can be trusted.
    bool isRegular() const { return regular_; }
    /// Whether it was generated with rooms wherever they fit.
    bool isScattered() const { return scattered_; }
    bool isMapped() const { return mapped_; }
    /// Changes whenever anything new is learnt.
    int revision() const { return revision_; }
    /// Brings the `loop` marks up to date, for the part that is joined to a cell.
    void markLoops(Spot from);

private:
    bool isClear(Spot spot) const { return has(spot, mark::ground) && !has(spot, mark::shut); }
    /// The diagonal steps, where only doorways and tight corners bar them.
    template <typename Visit>
    void forEachCut(Spot from, const Visit& visit) const {
        if (has(from, cornersBar_))
            return;
        for (const Spot row : {from - stride_, from + stride_}) {
            for (const int side : {-1, 1}) {
                if (has(row + side, mark::open) && !has(row + side, cornersBar_) &&
                    (nimble_ || isClear(row) || isClear(from + side)))
                    visit(row + side);
            }
        }
    }

    void setTerrain(Spot spot, mark::Set bits);
    void noteTerrain(Point cell, const Terrain& terrain);
    mark::Set featuresOf(const Terrain& terrain) const;
    void lookAlongLines(const HeroView& view);
    void noteGates(const HeroView& view);
    void markHall();
    void setObstacle(Spot spot, mark::Set obstacle, bool there);
    void noteClutter(const HeroView& view, const Command& command, std::span<const Percept> percepts);
    void noteHeaps(const HeroView& view);
    void noteShop(Rect shop);
    void measureRoom(Point cell);
    void read(const HeroView& view, Point cell);
    void look(const HeroView& view, bool afresh);
    void recall(const HeroView& view);
    void noteLoot(const HeroView& view);
    void noteTraps(const HeroView& view);
    void grope(const HeroView& view, const Command& command, std::span<const Percept> percepts);

    Rect bounds_;
    int stride_ = 0;
    std::vector<mark::Set> marks_;
    std::vector<std::uint8_t> searches_;
    std::vector<std::uint8_t> tolls_;
    MemoryWatch memory_;
    std::vector<TerrainId> harms_;
    std::vector<Spot> stairs_;
    std::vector<SensedObject> loot_;
    std::vector<SensedObject> fresh_;
    std::vector<SensedTrap> traps_;
    std::vector<SensedObject> objects_; ///< All that the hero remembers, where the pack has clutter.
    std::vector<Spot> boulders_;
    Rect shop_;
    const Rules* rules_ = nullptr;
    Point hero_;
    int revision_ = 0;
    mark::Set way_ = mark::down;
    mark::Set cornersBar_ = mark::door; ///< What no diagonal step enters or leaves.
    Layout layout_;
    bool regular_ = false;
    bool scattered_ = false;
    bool cluttered_ = false;
    bool cutsCorners_ = false;
    bool nimble_ = false;
    bool byLines_ = false;
    bool rough_ = false;
    bool hasGate_ = false;
    bool shopShut_ = false;
    bool shopWanted_ = false;
    bool mapped_ = false;
    bool loopsStale_ = true;
};

} // namespace yendor::bot::crawl
