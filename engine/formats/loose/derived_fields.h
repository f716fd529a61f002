#pragma once

#include "engine/formats/loose/loose_text.h"

/// Fields that other tables of monsters have, and that a pack holds as part of a richer cell.
/// Each throws Error, giving only the cause.
namespace yendor {

/// The attacks with these dice for their blows: `1d8/1d8/3d10`, as `damageText` gives. Verbs, effects and
/// other powers stay; a further blow takes the last one's verb. Write the result with `toText`.
Powers withDamage(const Pack& pack, const Powers& attacks, std::string_view written,
                  Origin origin = Origin::Spreadsheet);

struct FlaggedTraits {
    Traits traits;
    std::vector<std::string> ignored; ///< Flags that no trait answers to.
};

/// The traits under Rogue's flags: `0`, `regen,mean`, `ISINVIS|ISGREED`. A flag is the start of a trait's
/// name. Those four traits go unless they are listed; any other stays, since such a list could not name it.
FlaggedTraits withFlags(const Traits& traits, std::string_view written, Origin origin = Origin::Spreadsheet);

/// The warning for one of those.
std::string ignoredFlagText(std::string_view flag);

/// Sets a row's column or derived field, given by its own name, from loose text. Returns the flags it
/// ignored.
std::vector<std::string> setField(Pack& pack, const TableSchema& table, std::size_t row,
                                  std::string_view field, std::string_view written, Origin origin);

} // namespace yendor
