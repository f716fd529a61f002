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

/// The sides of the hero's die to hit. Where skill widens it, that is for the first role in mid career.
int heroDieOf(const Pack& pack);
/// The percentage of blows that hit, with no bonus.
int hitPercent(const Rules& rules, const HitFormula& formula, int level, int armor);
/// The type of blow that only wounds; unset if there is none.
BlowKindId plainBlowOf(const Pack& pack);

/// The slot in which a suit of armour is worn; unset if there is none.
SlotId suitSlotOf(const Pack& pack);
/// Whether some slot in this role suits a class.
bool isWornAs(const Pack& pack, ClassId itemClass, SlotRole role);

/// Whether a kind is drawn at random for the town.
bool livesInTown(const Rules& rules, const Monster& monster);
/// What a monster needs if it is to be drawn: "depths", "a rank" or "a level above 0".
std::string_view habitatNoun(const Rules& rules);

/// Where a pack's random monsters first appear, whether it draws them by depth, rank or level. It refers to
/// the pack.
class Habitats {
public:
    explicit Habitats(const Pack& pack) : Habitats(pack.rules, pack.monsters) {}
    Habitats(const Rules& rules, const Table<Monster>& monsters);

    /// 0 for one that is never drawn in the dungeon.
    int firstDepthOf(const Monster& monster) const;
    /// All the depths at which it is drawn.
    Depths homeOf(const Monster& monster) const;
    /// Gives a newcomer the depths, the rank or the level of those that first appear at a depth. Depth 0
    /// keeps it out of every draw.
    void settle(Monster& monster, int depth) const;

private:
    const Rules* rules_;
    std::vector<int> ranks_; ///< In order.
    int usualSpan_ = 0;      ///< The depths after its first at which most kinds still appear.
    int deepestEnd_ = 0;     ///< Past this, only kinds with endless depths are left.
};

/// Turns a depth of one pack into the one that is as far along in another. Only a pack that draws by level
/// has a scale of its own.
class DepthScale {
public:
    DepthScale(const Pack& to, const Pack& from);

    int operator()(int depth) const;

private:
    int toSpan_ = 0; ///< Both are 0 if the packs share a scale.
    int fromSpan_ = 0;
};

/// The middle one; 0 of none.
int medianOf(std::vector<int> values);

} // namespace yendor
