#pragma once

#include "engine/content/pack.h"

/// Imoria's attack strings, such as `1 3 2-1d6|15 4 2d4`. Errors give only their cause.
namespace yendor {

/// One entry of a string. Its numbers are the `code` of a row of `blows`, and of `verbs`.
struct CodedAttack {
    int type = 1;
    int description = 1;
    int times = 1;
    Dice dice = {};

    bool operator==(const CodedAttack&) const = default;
};
using CodedAttacks = std::vector<CodedAttack>;

inline constexpr int lastAttackType = 27; ///< Of those from 1 that are documented.
inline constexpr int blankAttackType = 99;
inline constexpr int mostRepeats = 100;

/// Leaves out entries of type 0, which never hit. As Imoria does, it reads past a semicolon or one more
/// number after the dice.
CodedAttacks parseAttackString(std::string_view text);
/// With no attacks, `0 0 0d0`.
std::string attackString(const CodedAttacks& attacks);

/// The nearest entry to a blow. A type or a verb with no code counts as 1.
CodedAttack codedAttackOf(const Pack& pack, const Power& blow);
CodedAttacks codedAttacksOf(const Pack& pack, const Monster& monster);
/// Other powers stay, and so do the effects of a blow whose type and description do. Throws Error for a code
/// that no row has.
void setCodedAttacks(const Pack& pack, Monster& monster, const CodedAttacks& attacks);

/// Gives each undocumented type a blow that does nothing, and each unknown description a silent verb. Returns
/// a sentence for each row that it adds.
std::vector<std::string> addUnknownCodes(Pack& pack, const CodedAttacks& attacks);

/// Only `NdM`. Throws Error beyond the limit of dice.
std::optional<Dice> parsePlainDice(std::string_view text);
/// The same dice if they are `NdM`, else such dice with the same mean, or the nearest.
Dice plainDice(Dice dice, int level);

} // namespace yendor
