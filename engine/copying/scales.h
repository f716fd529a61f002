#pragma once

#include "engine/content/pack.h"

/// The scales on which a pack measures things, and the ways from one pack's to another's.
namespace yendor {

/// The armour of a hero who wears nothing.
int bareArmor(const Pack& pack);
/// So many points of better armour in one pack, as those that turn as many blows in another.
int armorPointsIn(const Pack& to, const Pack& from, int points);
/// A creature's armour number.
int armorIn(const Pack& to, const Pack& from, int armor);
/// A bonus to the hero's roll to hit.
int hitBonusIn(const Pack& to, const Pack& from, int bonus);
int speedIn(const Pack& to, const Pack& from, int speed);

/// The percentage of blows that hit, with no bonus.
int hitPercent(const HitFormula& formula, int level, int armor);

/// The slot in which a suit of armour is worn; unset if there is none.
SlotId suitSlotOf(const Pack& pack);
/// Whether some slot in this role suits a class.
bool isWornAs(const Pack& pack, ClassId itemClass, SlotRole role);

/// Where a pack's random monsters first appear, whether it draws them by depth or by rank. It refers to the
/// pack.
class Habitats {
public:
    explicit Habitats(const Pack& pack) : Habitats(pack.rules, pack.monsters) {}
    Habitats(const Rules& rules, const Table<Monster>& monsters);

    /// 0 for one that is never drawn.
    int firstDepthOf(const Monster& monster) const;
    /// Gives a newcomer the depths or the rank of those that first appear at a depth.
    void settle(Monster& monster, int depth) const;

private:
    const Rules* rules_;
    std::vector<int> ranks_; ///< In order.
    int usualSpan_ = 0;      ///< The depths after its first at which most kinds still appear.
    int deepestEnd_ = 0;     ///< Past this, only kinds with endless depths are left.
};

/// The middle one; 0 of none.
int medianOf(std::vector<int> values);

} // namespace yendor
