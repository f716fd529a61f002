#pragma once

#include "engine/world/creature.h"

/// The monsters that are on their way from level to level. They are kept outside the levels, so that those
/// stay
namespace yendor {
/// as they were saved.

enum class Journey : std::uint8_t { Chasing, Gathering, Descending, Vanished, Informing };

template <>
inline constexpr auto words<Journey> = std::to_array<Word<Journey>>({
    {Journey::Chasing, "chasing", "Making for the hero, or for the up stairs of a level above."},
    {Journey::Gathering, "gathering", "Waiting at those stairs for company."},
    {Journey::Descending, "descending", "Coming down after the hero with its band."},
    {Journey::Vanished, "vanished", "Nowhere, and mending."},
    {Journey::Informing, "informing", "Running to tell the ruler of a realm about the hero."},
});

struct Pursuer {
    Creature monster; ///< Where it is `at` is where it set out from on that level.
    int depth = 0;
    Journey journey = Journey::Chasing;
    int since = 0; ///< The turn on which it set out across that level, or vanished.
    int due = 0;   ///< The turn on which it will have crossed, or will re-form.

    bool operator==(const Pursuer&) const = default;
};

struct Pursuers {
    std::vector<Pursuer> list;
    bool chasing = false; ///< The chase is on.

    bool operator==(const Pursuers&) const = default;
};

} // namespace yendor
