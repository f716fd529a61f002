#pragma once

#include "engine/world/creature.h"

/// The monsters that are on their way from level to level. They are kept outside the levels, so that those
/// stay as they were saved.
namespace yendor {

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
    Point to = {}; ///< Where on that level it is making for.
    int goal = 0;  ///< The depth that an informer is making for.

    bool operator==(const Pursuer&) const = default;
};

/// About where a pursuer has got to, on a straight line across its level. That may be in a wall.
inline Point whereabouts(const Pursuer& pursuer, int turn) {
    const std::int64_t whole = std::max<std::int64_t>(std::int64_t{pursuer.due} - pursuer.since, 1);
    const std::int64_t done = std::clamp<std::int64_t>(std::int64_t{turn} - pursuer.since, 0, whole);
    const Point way = pursuer.to - pursuer.monster.at;
    return pursuer.monster.at + Point{capped(way.x * done / whole), capped(way.y * done / whole)};
}

struct Pursuers {
    std::vector<Pursuer> list;
    bool chasing = false; ///< The chase is on.

    bool operator==(const Pursuers&) const = default;
};

} // namespace yendor
