#pragma once

#include "engine/world/state.h"

/// Items, monsters and depths in words.
namespace yendor {

/// The letter of an item in the hero's pack: `a` to `z`, then `A` to `Z`.
constexpr char32_t letterOf(const Item& item) {
    return static_cast<char32_t>(item.letter < 26 ? 'a' + item.letter : 'A' + item.letter - 26);
}

/// Whether the hero knows what kind an item is of.
inline bool knowsItem(const Lore& lore, const Item& item) {
    return lore.knows(item.kind) || (item.known && lore.of(item.kind).singly);
}

/// Whether a name is given to an item itself, and not to its kind.
inline bool takesLabel(const Lore& lore, ItemKindId kind) {
    return lore.knows(kind) || lore.of(kind).singly;
}

/// A kind as the hero knows it: "potion of healing", "plaid potion".
std::string kindName(const Pack& pack, const Lore& lore, ItemKindId kind);
std::string trueKindName(const Pack& pack, const Lore& lore, ItemKindId kind);
/// A kind as it looks, known or not: "plaid potion".
std::string lookName(const Pack& pack, const Lore& lore, ItemKindId kind);
/// An item as the hero knows it, with no article or nickname: "27 +0,+0 arrows", "oak staff".
std::string itemName(const Pack& pack, const Lore& lore, const Item& item);
/// The same in a sentence: "an oak staff called slow", "the Amulet of Yendor".
std::string itemPhrase(const Pack& pack, const Lore& lore, const Item& item);
/// An item with nothing hidden.
std::string trueItemName(const Pack& pack, const Lore& lore, const Item& item);
/// The kind's nickname or the item's label; empty if it has neither.
std::string nicknameOf(const Pack& pack, const Lore& lore, const Item& item);
bool curseIsKnown(const Pack& pack, const Lore& lore, const Item& item);

/// "depth 5", or "the town".
std::string depthName(int depth);
/// "on depth 5", or "in the town".
std::string onDepth(int depth);

/// A monster with any name that it has been given: "ghost called Ada", or "the ghost called Ada".
std::string calledName(const Pack& pack, const Creature& monster, bool definite = false);
/// Text in which `<gp>`, from a monster's name, has become the start of the hero's.
std::string withHeroName(std::string text, std::string_view heroName);

/// "a troll", "an orc", "Iuz".
std::string withArticle(std::string_view name, Naming naming = Naming::Common);
/// "the troll", "Iuz".
std::string withThe(std::string_view name, Naming naming = Naming::Common);

} // namespace yendor
