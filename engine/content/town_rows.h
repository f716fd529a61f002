#pragma once

#include "engine/content/rows.h"

/// The rows of a town. What each member means is said in its column's help (columns_town.cpp).
namespace yendor {

enum class Service : std::uint8_t { Shop, Inn, Quests, House };

template <>
inline constexpr auto words<Service> = std::to_array<Word<Service>>({
    {Service::Shop, "shop", "Buys and sells."},
    {Service::Inn, "inn", "Lets a room for the night, and may sell things too."},
    {Service::Quests, "quests", "Names a creature to be slain, and pays for it."},
    {Service::House, "house", "Somebody lives there, and may not care for callers."},
});

struct Building {
    BuildingId id;
    std::string name;
    Service service = Service::Shop;
    TerrainId door;
    int count = 1;

    bool operator==(const Building&) const = default;
};

} // namespace yendor
