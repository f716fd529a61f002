#pragma once

#include "engine/bot/common/arithmetic.h"
#include "engine/bot/common/tables.h"

#include <set>

namespace yendor::bot::crawl {

/// Helplessness of no more turns than this is only a nap.
inline constexpr int longestNap = 12;

/// What a monster's attacks do besides damage.
enum class Hazard : std::uint8_t {
    Rusts,
    Steals,
    Freezes,
    Weakens,
    DrainsLevels,
    DrainsLife,
    Grips,
    Confuses,
    Dooms, ///< It can start a condition that kills.
    Fires, ///< It has a ray.
};

/// A way to die that takes no account of hit points.
struct Bane {
    double chance = 0; ///< For each round that hits, before the save.
    ElementId element = {};
    SaveId save = {};
};

struct MonsterProfile {
    const Monster* row = nullptr;
    TraitSet traits;
    WordSet<Hazard> hazards;
    // Sums over the blows of a round, as if each hit.
    double blows = 0;
    double damage = 0;
    double damageSquared = 0; ///< Of the blows' means.
    double damageVariance = 0;
    double mostDamage = 0;
    Spread ranged;          ///< Of one action, for powers that need not hit.
    double frozenTurns = 0; ///< For each round that hits.
    double lastingHarm = 0; ///< For each round that hits, as a share of the hero's prospects.
    bool flees = false;     ///< It vanishes once it has hit.
    bool unerring = false;  ///< Its blows never miss.
    bool engulfs = false;
    std::vector<Bane> banes = {};
    Spread holding = {};        ///< The damage of each action while it has hold of the hero.
    double backlash = 0;        ///< The lasting harm in striking it and leaving it alive.
    Spread recoil = {};         ///< The damage, likewise.
    int rayRange = 0;           ///< Of a ray that does damage,
    ElementId rayElement = {};  ///< and what with.
    bool corrodes = false;      ///< That harm is to the weapon.
    bool numbs = false;         ///< That harm is helplessness.
    bool deadlyTouch = false;   ///< To bare hands.
    bool illOmened = false;     ///< Its death does harm.
    ElementId blowElement = {}; ///< Of all its blows, if they have but the one.
};

/// What using an item is good for. The first group works on the user, and the second on enemies.
enum class Purpose : std::uint8_t {
    Heal,
    Feed,
    Strengthen,
    Restore,
    GainLevel,
    EnchantWeapon,
    EnchantArmor,
    ProtectArmor,
    Uncurse,
    Identify,
    Map,
    Light,
    Detect,
    Teleport,
    Genocide,
    Haste,
    Prime,
    Nap,
    Daze, ///< A harm that soon passes.
    CureSight,
    CureMind,
    SeeInvisible,
    Sacrifice,
    Harm,
    Scare,
    Wish,
    Dig,
    Bolster, ///< Some other help in a fight.
    Recharge,
    Blast,
    Slow,
    Hold,
    Confuse,
    Banish,
    Morph,
    Cancel,
    Quicken,
};
inline constexpr std::size_t purposeCount = static_cast<std::size_t>(Purpose::Quicken) + 1;

struct ItemProfile {
    const ItemKind* row = nullptr;
    std::vector<Purpose> purposes;
    const Power* attack = nullptr; ///< The first power that works on enemies.
    Dice amount;                   ///< Of its healing, its food or its blast.
    std::vector<int> identifies;   ///< Classes; none for any.
    Dice melee;
    SlotId slot;            ///< The first that suits it.
    double plus = 0;        ///< The mean of new ones.
    bool fullShare = false; ///< Its sacrifice does twice the harm that it costs.
    bool prize = false;
    double food = 0; ///< What one is likely to give.
    std::vector<ConditionId> cures = {};
    int safePlus = largestNumber; ///< It may destroy what it enchants, if that is above this.
    bool aimed = false;
    bool breaksRock = false; ///< It can destroy a bulky item.
    bool vital = false;      ///< It is the prize, or the protection for a realm.
    bool hops = false;       ///< It teleports only a short way.
    double perLevel = 0;     ///< Added to the amount, for each of its user's levels.
    ElementId element = {};  ///< Of its attack.
    ConditionId boon = {};   ///< What it bolsters with.

    double meanAt(int level) const { return spreadOf(amount, level).mean + perLevel * level; }
    bool serves(Purpose purpose) const { return std::ranges::count(purposes, purpose) > 0; }
};

ItemProfile profileOf(const Pack& pack, const ItemKind& kind);
/// Its row is the blank one.
ItemProfile profileOf(const Pack& pack, const Spell& spell);

/// What anyone who has read a pack's tables knows of its monsters and items.
class Spoiler {
public:
    explicit Spoiler(std::shared_ptr<const Pack> pack);

    const Pack& pack() const { return *pack_; }
    const MonsterProfile& operator[](MonsterId kind) const {
        return monsters_[placeOf(pack_->monsters, kind)];
    }
    const ItemProfile& operator[](ItemKindId kind) const { return items_[placeOf(pack_->items, kind)]; }
    const ItemProfile& operator[](SpellId spell) const { return spells_[placeOf(pack_->spells, spell)]; }
    /// The vital items that are placed on some depth of a range.
    std::span<const ItemKindId> placed() const { return placed_; }

    /// The first depth on which the item that wins the game is sure to lie; 0 if there is none.
    int prizeDepth() const { return prizeDepth_; }
    /// Whether that item lies under a bulky one in a maze.
    bool isPrizeInMaze() const { return prizeInMaze_; }
    /// Whether the pack has heaps, weight, bulky items, or anything that changes the map.
    bool hasClutter() const { return hasClutter_; }
    /// Whether it has no clutter, and no pets, corpses, labour, engulfing, snares, fatal conditions, harmful
    /// ground, gates or study either.
    bool isPlain() const { return isPlain_; }
    /// Whether edged weapons do nothing to some monster.
    bool hasEdgeProof() const { return hasEdgeProof_; }
    std::span<const ConditionId> fatalConditions() const { return fatal_; }
    /// Whether some monster can kill outright with it.
    bool isDeadly(ElementId element) const { return deadly_.contains(element); }
    /// Whether a drawn level holds that item, or the monster that must be slain.
    bool holdsQuest(LevelPlanId level) const;

private:
    std::shared_ptr<const Pack> pack_;
    std::vector<MonsterProfile> monsters_;
    std::vector<ItemProfile> items_;
    std::vector<ItemProfile> spells_;
    std::vector<ItemKindId> placed_;
    std::vector<ConditionId> fatal_;
    std::set<ElementId> deadly_;
    int prizeDepth_ = 0;
    bool prizeInMaze_ = false;
    bool hasClutter_ = false;
    bool hasEdgeProof_ = false;
    bool isPlain_ = false;
};

} // namespace yendor::bot::crawl
