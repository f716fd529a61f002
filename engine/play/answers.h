#pragma once

#include "engine/play/command.h"
#include "engine/play/scene.h"

namespace yendor {

/// Why an answer to the open question will not do, as a sentence; empty if it will.
std::string whyBadAnswer(const Pack& pack, const GameState& state, const Command& command);
void answer(Scene& scene, const Command& command);

/// Why a text cannot be a name, as a sentence; empty if it can.
std::string whyBadName(const std::string& text);
/// Whether a kind of monster can be wiped out.
bool isMortalKind(const Pack& pack, const Lore& lore, MonsterId kind);

// wishes.cpp

struct Wish {
    ItemSpec spec;
    MonsterId of; ///< For a corpse.
};
/// What is meant by words such as "3 +2 darts", "a wand of death", "troll corpse" or "potion", within the
/// limits of a wish; nothing if they name no item.
std::optional<Wish> parseWish(const Pack& pack, const Lore& lore, std::string_view text);
void grant(Scene& scene, const Wish& wish);

} // namespace yendor
