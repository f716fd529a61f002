// The doors of scattered rooms, where the rules have more than one kind.
#include "engine/generate/finishing.h"
#include "engine/generate/masonry.h"
#include "engine/generate/trails.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

bool isSecretDoor(const Terrain& terrain) {
    return terrain.space == Space::Doorway && terrain.hides;
}

/// The parts of a level that can each be crossed dry-shod and with no search.
class Wards {
public:
    Wards(const Pack& pack, const Site& site)
        : numbers_(site.map.terrain.width(), site.map.terrain.height()) {
        const Map& map = site.map;
        const auto isOpen = [&](Point cell) {
            const Terrain& terrain = terrainAt(pack, map, cell);
            return isPassable(pack, terrain) && !isSecretDoor(terrain) &&
                   (!terrain.wet || terrain.space == Space::Room);
        };
        const auto matters = [&](Point cell) {
            const Region* const room = map.roomAt(cell);
            return cell == site.start || terrainAt(pack, map, cell).stairs || (room != nullptr && room->use);
        };
        for (const std::vector<Point>& patch : patchesOf(maskOf(map.terrain, isOpen))) {
            for (const Point cell : patch)
                numbers_[cell] = wards_.size();
            wards_.push_back({wards_.size(), patch.size(), std::ranges::any_of(patch, matters)});
        }
    }

    void countDoor(Point side) { ++wards_[numbers_.at(side)].secretDoors; }
    bool areJoined(Point one, Point other) const { return at(one).group == at(other).group; }
    /// It leads nowhere, and holds nothing that the hero must reach.
    bool isDeadEnd(Point cell) const { return at(cell).secretDoors == 1 && !at(cell).matters; }
    bool isNiche(Point cell) const { return isDeadEnd(cell) && at(cell).cells <= 1; }

    void join(Point one, Point other) {
        const std::size_t from = at(one).group;
        const std::size_t into = at(other).group;
        for (Ward& ward : wards_)
            ward.group = ward.group == from ? into : ward.group;
    }

private:
    struct Ward {
        std::size_t group = 0;
        std::size_t cells = 0;
        bool matters = false;
        int secretDoors = 0;
    };

    const Ward& at(Point cell) const { return wards_[numbers_.at(cell)]; }

    Grid<std::size_t> numbers_;
    std::vector<Ward> wards_{Ward{}}; ///< The first is for what cannot be crossed.
};

void showSoleSecrets(const Pack& pack, Site& site, std::span<const Point> secrets, Roller& roll) {
    const auto throughOf = [&](Point door) {
        return isPassable(pack, terrainAt(pack, site.map, door + Point{1, 0})) &&
                       isPassable(pack, terrainAt(pack, site.map, door - Point{1, 0}))
                   ? Point{1, 0}
                   : Point{0, 1};
    };
    Wards wards(pack, site);
    for (const Point door : secrets) {
        wards.countDoor(door + throughOf(door));
        wards.countDoor(door - throughOf(door));
    }
    for (const Point door : secrets) {
        const Point one = door + throughOf(door);
        const Point other = door - throughOf(door);
        if (wards.areJoined(one, other) || wards.isNiche(one) || wards.isNiche(other) ||
            ((wards.isDeadEnd(one) || wards.isDeadEnd(other)) &&
             roll.chance(pack.rules.soleSecretChance, "stays secret")))
            continue;
        site.map.terrain[door] = pack.rules.doorTerrain;
        wards.join(one, other);
    }
}

} // namespace

void fitDoors(const Pack& pack, Site& site, std::span<const Vault> vaults, Roller& roll) {
    if (pack.rules.doorKinds.empty())
        return;
    Map& map = site.map;
    std::vector<Point> doors;
    std::vector<Point> secrets;
    map.terrain.bounds().forEach([&](Point cell) {
        const Terrain& terrain = terrainAt(pack, map, cell);
        if (terrain.space != Space::Doorway || isInVault(vaults, cell))
            return;
        doors.push_back(cell);
        if (isSecretDoor(terrain))
            secrets.push_back(cell);
    });
    if (!secrets.empty())
        showSoleSecrets(pack, site, secrets, roll);
    for (const Point door : doors) {
        const Region* const room = map.roomAt(door);
        const SpecialRoom& use = pack.rooms[room != nullptr ? room->use : SpecialRoomId{}];
        // A shop stands open, and whatever else has a room to itself is shut in.
        if (map.terrain[door] == pack.rules.doorTerrain && !use.keeper)
            map.terrain[door] = randomDoor(pack, static_cast<bool>(use.id), roll);
    }
}

} // namespace yendor
