#pragma once

#include "engine/play/turn/scene.h"

/// Reading a wish, and granting it.
namespace yendor {

struct Wish {
    ItemSpec spec;
    MonsterId of; ///< For a corpse.
};
/// What is meant by words such as "3 +2 darts", "a wand of death", "troll corpse" or "potion", within the
/// limits of a wish; nothing if they name no item.
std::optional<Wish> parseWish(const Pack& pack, const Lore& lore, std::string_view text);
void grant(Scene& scene, const Wish& wish);

} // namespace yendor
