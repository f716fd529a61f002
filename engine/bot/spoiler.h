#pragma once

#include "engine/content/pack.h"

namespace yendor::bot {

/// The mean, variance and highest value of a random amount.
struct Spread {
    double mean = 0;
    double variance = 0;
    double most = 0;
};

Spread spreadOf(Dice dice, int level = 1);
double shareOf(Ratio chance);
/// The chance that a creature of a level fails to stop something.
double chanceToPass(const Pack& pack, const Guard& guard, int level);
double chanceToHit(const HitFormula& formula, int level, int armor, int bonus);

/// What a monster's attacks do besides damage.
enum class Hazard : std::uint8_t {
    Rusts,
    Steals,
    Freezes,
    Weakens,
    DrainsLevels,
    DrainsLife,
    Grips,
    Confuses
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

    bool serves(Purpose purpose) const { return std::ranges::count(purposes, purpose) > 0; }
};

/// What anyone who has read a pack's tables knows of its monsters and items.
class Spoiler {
public:
    explicit Spoiler(std::shared_ptr<const Pack> pack);

    const Pack& pack() const { return *pack_; }
    const MonsterProfile& operator[](MonsterId kind) const {
        return monsters_[placeOf(pack_->monsters, kind)];
    }
    const ItemProfile& operator[](ItemKindId kind) const { return items_[placeOf(pack_->items, kind)]; }

    /// The first depth on which the item that wins the game is sure to lie; 0 if there is none.
    int prizeDepth() const { return prizeDepth_; }
    /// Whether a drawn level holds that item, or the monster that must be slain.
    bool holdsQuest(LevelPlanId level) const;

private:
    /// Each list starts with the profile of the blank row.
    template <typename Row>
    static std::size_t placeOf(const Table<Row>& table, typename Table<Row>::RowId id) {
        const std::optional<std::size_t> index = table.indexOf(id);
        return index ? *index + 1 : 0;
    }

    std::shared_ptr<const Pack> pack_;
    std::vector<MonsterProfile> monsters_;
    std::vector<ItemProfile> items_;
    int prizeDepth_ = 0;
};

} // namespace yendor::bot
