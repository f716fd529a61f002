#pragma once

#include "engine/inspect/dossier.h"

/// The members of a state's parts as text, and back. The text has the forms that a pack's cells have.
namespace yendor {

std::vector<Fact> factsOf(const Pack& pack, const GameState& state);
std::vector<Fact> factsOf(const Pack& pack, const Level& level);
std::vector<Fact> factsOf(const Pack& pack, const Creature& creature);
std::vector<Fact> factsOf(const Pack& pack, const Pursuer& pursuer);
std::vector<Fact> factsOf(const Pack& pack, const Item& item);
std::vector<Fact> factsOf(const Pack& pack, const Trap& trap);
std::vector<Fact> factsOf(const Pack& pack, const Writing& writing);
std::vector<Fact> factsOf(const Pack& pack, const ItemLore& lore);
std::vector<Fact> factsOf(const Pack& pack, const MonsterLore& lore);

/// The protections that one who learns has come up against.
Fact lessonsOf(const Pack& pack, const GameState& state, CreatureId learner);

/// Sets an editable fact. Throws Error, giving only the cause.
void setFact(const Pack& pack, Creature& creature, std::string_view name, std::string_view text);
void setFact(const Pack& pack, Item& item, std::string_view name, std::string_view text);
void setFact(const Pack& pack, Pursuer& pursuer, std::string_view name, std::string_view text);

} // namespace yendor
