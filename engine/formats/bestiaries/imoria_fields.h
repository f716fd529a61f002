#pragma once

#include "engine/content/pack.h"

/// Imoria's words of flags and its attack string, as derived fields of a monster.
namespace yendor {

struct ImoriaField {
    std::string_view name;
    std::string_view title;
};

inline constexpr std::string_view attackStringField = "attack_string";

inline constexpr auto imoriaFields = std::to_array<ImoriaField>(
    {{"cmove", "CMOVE"}, {"spell", "SPELL"}, {"cdefense", "CDEFENSE"}, {attackStringField, "Attack string"}});

std::string imoriaFieldText(const Pack& pack, const Monster& monster, std::string_view field);
/// The monster with a new value of one. Throws Error, giving only the cause.
Monster withImoriaField(const Pack& pack, Monster monster, std::string_view field, std::string_view text);

} // namespace yendor
