#pragma once

#include "engine/input/describe/details.h"
#include "engine/play/senses.h"

namespace yendor {

/// What the hero can expect of a round in which every blow lands.
struct Punch {
    int least = 0; ///< Of one blow, as is the next.
    int most = 0;
    int blows = 1;
    int toHit = 0; ///< What the weapon itself adds.
    bool sure = true;

    double average() const { return (least + most) / 2.0; }
    double inRound() const { return average() * blows; }
};

/// Weighs gear against what the hero has in use. An enchantment that is not known counts as none.
/// It is good for as long as its view is.
class Outfitter {
public:
    explicit Outfitter(const HeroView& view);

    /// Of the weapon in hand, or of bare hands.
    Punch inHand() const;
    /// See `gearMark`.
    TonedLine markOf(const SensedItem& item) const;
    TonedLine markOf(ItemId item) const;
    /// Its own figures, and how they compare. Empty for what is no gear.
    Details compare(const SensedItem& item) const;

private:
    /// How much better a thing is than what it would replace.
    struct Gain {
        double amount = 0;
        bool sure = true;
    };

    /// A free one that suits it, else the first that does; null if none does.
    const Slot* slotFor(const SensedItem& item) const;
    const SensedItem* inUse(const Slot& slot) const;
    bool isSure(const SensedItem& item) const;
    Punch punchOf(const SensedItem& item, Dice dice) const;
    Punch inMelee(const SensedItem& item) const;
    /// On the rules' own scale.
    int armorWith(const SensedItem& item, const SensedItem* replaced) const;
    std::optional<Gain> gainOf(const SensedItem& item) const;
    void addWeapon(Details& details, const SensedItem& item) const;
    void addShots(Details& details, const SensedItem& item) const;
    void addArmor(Details& details, const SensedItem& item, const Slot& slot) const;
    void addAccessory(Details& details, const SensedItem& item, const Slot& slot) const;

    const HeroView* view_;
    const Pack* pack_;
    Senses senses_;
    Physique body_;
    std::vector<SensedItem> carried_;
};

/// "2", or "2.5".
std::string tenths(double number);
/// "3–9", or "4".
std::string spanText(int least, int most);

} // namespace yendor
