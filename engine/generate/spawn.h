#pragma once

#include "engine/world/state.h"

/// Drawing and making monsters, items and their looks.
namespace yendor {

/// The weight of each monster, in the table's order, among those drawn for a depth. Where that can be one of
/// several realms, each counts alike.
std::vector<int> monsterWeights(const Pack& pack, int depth);

/// What the rules add to the experience for a monster of a level, for its hit points.
std::int64_t bonusForHitPoints(const Rules& rules, int level, int hitPoints);

/// Whether a kind can be put on a terrain: anyone but those who would drown there and cannot fly.
bool canLiveOn(const Monster& kind, const Terrain& ground);
/// Whether a kind cannot live on land.
bool needsWater(const Monster& kind);
/// Whether a kind is left out of every random draw, whatever the depth.
bool isReserved(const Monster& kind);

/// Makes items and monsters for one game. It gives out ids, and keeps the counts that limit what is made.
class Spawner {
public:
    Spawner(const Pack& pack, GameState& state, Roller roll) : pack_(&pack), state_(&state), roll_(roll) {}

    /// What is made from here on is for this depth, and not that of the game's level.
    Spawner& atDepth(int depth) {
        depth_ = depth;
        return *this;
    }

    /// An item as it would be found, of one class or of any; nothing if the pack has no chance of one.
    std::optional<Item> randomItem(ClassId itemClass = {});
    Item item(const ItemSpec& spec);
    /// A kind of one class, as it would be found; unset if none has a chance.
    ItemKindId randomKindIn(ClassId itemClass);
    /// A fresh one; nothing if the pack has no corpses.
    std::optional<Item> corpse(MonsterId kind);
    /// A pile of gold; nothing if the pack has none.
    std::optional<Item> gold(int amount);
    /// The amount in so many piles.
    int goldAmount(int piles, int depth);

    /// One for land, or for wet terrain. Unset if no such trap has a chance.
    TrapKindId randomTrap(bool inWater = false);

    /// Unset if nothing lives at that depth. In a realm it is one of the dwellers. Unless kinds are drawn by
    /// level, it is one for dry land.
    MonsterId randomKind(int depth, bool wanderer);
    /// The same for one that is to be put on a terrain, in which it must be able to live.
    MonsterId randomKindOn(const Terrain& ground, int depth, bool wanderer);
    /// The same for one that is there when a level is made. Wet terrain then takes only what lives in water.
    MonsterId randomNativeOf(const Terrain& ground, int depth);
    /// A monster that carries only what it is born with. It is asleep if its kind has a sleep count, or
    /// unless the rules start monsters awake.
    Creature monster(MonsterId kind, int depth, Point at);
    /// Gives a monster an item, with its kind's chance.
    void offerItem(Creature& monster);

private:
    int depth() const { return depth_ ? *depth_ : state_->level->depth; }
    /// Among the kinds that pass a test.
    template <typename Test>
    MonsterId drawKind(int depth, const Test& fits);
    const ItemKind* randomKindByLevel();
    int rollPlus(const Quality& quality);
    /// Unset where items are drawn by level, unless there is a famine.
    ClassId randomClass();
    const ItemKind* randomKindOf(ClassId itemClass);
    void rollQuality(Item& item);
    Pose randomPose(int depth);
    /// Gives a new monster its kind's kit, and any magic that it carries.
    void outfit(Creature& monster);

    const Pack* pack_;
    GameState* state_;
    Roller roll_;
    std::vector<int> weights_;
    int weightsDepth_ = -1;
    std::optional<int> depth_;
};

/// Deals each kind of item its look for one game. Looks that the dungeon's drawn levels ask for are honoured.
Lore dealAppearances(const Pack& pack, std::uint64_t seed);
/// Gives an item's kind the look that it asks for, if any. A kind that had that look gets this one's old one.
void giveLook(const Pack& pack, Shared<Lore>& lore, const ItemSpec& spec);

} // namespace yendor
