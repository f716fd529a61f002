#pragma once

#include "engine/bot/crawl/knowledge/spoiler.h"
#include "engine/bot/deductions.h"

namespace yendor::bot::crawl {

/// An item in the pack, with what the bot makes of it.
struct Carried : SensedItem {
    const ItemProfile* profile = nullptr; ///< Of its likeliest kind.
    double certainty = 1;                 ///< That it is of that kind.
    std::array<double, purposeCount> odds{};
    Use use = Use::None;
    SlotRole role = SlotRole::Accessory; ///< If a slot suits it.
    double likelyPlus = 0;
    double likelyDamagePlus = 0;
    double charged = 1; ///< The chance that it has a charge left.
    bool spent = false;
    bool loose = false; ///< It is known not to be cursed.
    SpellId spell = {}; ///< If this is set, it is no item but a spell that the hero knows,
    int mana = 0;       ///< which costs so much.

    double chance(Purpose purpose) const { return odds[static_cast<std::size_t>(purpose)]; }
    bool is(Purpose purpose) const { return chance(purpose) > 0.85; }
    bool isSure() const { return certainty > 0.85; }
    bool isGear(SlotRole wanted) const { return profile->slot && role == wanted; }
};

/// One way for the hero to do harm.
struct Attack {
    int hitBonus = 0;
    Spread damage;
    ItemId missile = {};
    ItemId launcher = {};
    int shots = 0;
    double extraOnLarge = 0; ///< Added to the mean damage.

    /// For comparing attacks, against a middling monster, of which some share are large.
    double merit(double large = 0) const {
        return (damage.mean + large * extraOnLarge) * std::clamp(0.55 + 0.05 * hitBonus, 0.05, 1.0);
    }
};

/// The hero's belongings, appraised.
class Kit {
public:
    void observe(const Command& command, std::span<const Percept> percepts);
    /// Unless `daring`, a suit that may be cursed is tried only if the curse could be lifted.
    void appraise(const HeroView& view, const Spoiler& spoiler, const Deductions& deductions,
                  const Physique& body, bool daring);

    /// The same for something that is not carried. With no deductions, it must be of a known kind.
    Carried sizeUp(const HeroView& view, const Spoiler& spoiler, const Deductions* deductions,
                   const SensedItem& item) const;
    /// What share of the blows to come will fall on large monsters.
    void expectLarge(double share) { largeShare_ = share; }

    std::span<const Carried> items() const { return items_; }
    std::span<const Carried> spells() const { return spells_; }
    const Carried* find(ItemId id) const;
    /// What is almost sure to serve a purpose, and can be used.
    const Carried* find(Purpose purpose) const { return stocked_.has(purpose) ? search(purpose) : nullptr; }
    /// What is in use as the weapon, or as the armour.
    const Carried* worn(SlotRole role) const { return find(role == SlotRole::Weapon ? wielded_ : suit_); }
    const Carried* inSlot(SlotId slot) const;

    ItemId bestWeapon() const { return bestWeapon_; }
    /// Where each piece adds to the rest, this is the next to put on, if any.
    ItemId bestArmor() const { return bestArmor_; }
    /// With the best weapon in hand.
    const Attack& melee() const { return melee_; }
    /// The same two for a monster, which may be proof against edges. No weapon means bare hands.
    ItemId weaponFor(const MonsterProfile& foe) const {
        return foe.traits.has(TraitWord::BluntsEdges) ? bluntWeapon_ : bestWeapon_;
    }
    const Attack& meleeOn(const MonsterProfile& foe) const {
        return foe.traits.has(TraitWord::BluntsEdges) ? blunt_ : melee_;
    }
    /// Whether a weapon is the best that has no edge, or would be, in a pack where that matters.
    bool isBestBlunt(const Pack& pack, const Physique& body, const Carried& weapon) const;
    /// The best missile to throw with what is now in hand, and the best with a launcher.
    const Attack& thrown() const { return thrown_; }
    const Attack& launched() const { return launched_; }
    int protection() const { return protection_; }
    /// Of the outermost garment.
    int ward() const { return ward_; }
    /// The merit of a weapon in melee, as a multiple of the best one's; 0 if it could not be wielded.
    double meritAgainstBest(const Pack& pack, const Physique& body, const Carried& weapon) const;
    /// Where each piece of armour adds to the rest: what wearing one would gain over what is in its slot.
    double gainInWearing(const Pack& pack, const Carried& piece) const;
    int meals() const { return meals_; }
    /// All that its food is likely to give.
    double food() const { return food_; }
    int load() const { return load_; }
    /// Whether the best weapon is in use, and the best armour.
    bool isArmed() const { return wielded_ == bestWeapon_; }
    bool isDressed() const { return armorAdds_ ? !bestArmor_ : suit_ == bestArmor_; }
    bool hasAccessories() const { return hasAccessories_; }
    /// Whether anything is known to serve any purpose but feeding and fighting.
    bool hasBoons() const;
    bool hasUnknowns() const { return hasUnknowns_; }

    /// Has the best suit kept in the pack, out of the way of rust, if there is a fair spare.
    void spareBestArmor(const Pack& pack);
    bool isSparing() const { return spared_ != ItemId{}; }
    ItemId spared() const { return spared_; }

    /// How much armour a suit is likely to give; more is better.
    static double defence(const Pack& pack, const Carried& suit);

private:
    /// What has been learnt of one item that its name does not show.
    struct Note {
        ItemId item;
        int enchantments = 0;
        int zaps = 0;
        bool spent = false;
        bool loose = false;
    };

    Note& noteOn(ItemId item);
    const Carried* search(Purpose purpose) const;
    void guess(const HeroView& view, const Spoiler& spoiler, const Deductions& deductions);
    void describe(const Pack& pack, Carried& item) const;
    void settle(const Pack& pack, Carried& item);
    Attack attackOf(const Pack& pack, const Physique& body, const Carried& weapon) const;
    bool canWield(const Carried& weapon) const;
    void choosePiece(const Pack& pack);
    int bonusOf(const Pack& pack, TraitWord word) const;
    std::pair<ItemId, Attack> chooseWeapon(const Pack& pack, const Physique& body, bool blunt) const;
    void noteSpells(const HeroView& view, const Spoiler& spoiler, int level);
    void chooseArmor(const Pack& pack, const Physique& body, bool daring);
    void chooseMissiles(const Pack& pack, const Physique& body);

    std::vector<Carried> items_;
    std::vector<Carried> spells_;
    std::vector<SensedItem> sensed_;
    std::vector<Note> notes_;
    WordSet<Purpose> stocked_;
    ItemId wielded_;
    ItemId suit_;
    ItemId bestWeapon_;
    ItemId bluntWeapon_;
    ItemId bestArmor_;
    ItemId spared_;
    Attack melee_;
    Attack blunt_;
    Attack thrown_;
    Attack launched_;
    int protection_ = 0;
    int meals_ = 0;
    int ward_ = 0;
    double food_ = 0;
    double largeShare_ = 0;
    bool armorAdds_ = false;
    bool edgesFail_ = false;
    int load_ = 0;
    bool hasAccessories_ = false;
    bool hasUnknowns_ = false;
};

} // namespace yendor::bot::crawl
