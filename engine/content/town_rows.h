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
    TerrainId walls;
    int count = 1;
    std::string keeper;
    RaceId race;
    std::vector<ItemSpec> staples;
    std::vector<ItemSpec> wares;
    std::vector<ClassId> buys;
    int stockDepth = 1;
    int markup = 0;
    int purse = 0;
    int fee = 0;
    int alms = 0;
    int welcome = 0;
    std::string sayings;
    std::vector<ItemSpec> gifts;
    int guards = 0;
    int guardRank = 0;

    bool operator==(const Building&) const = default;
};

} // namespace yendor
