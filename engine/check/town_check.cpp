#include "engine/check/findings.h"
#include "engine/generate/town.h"

#include <map>

namespace yendor {
namespace {

class TownChecker : Examiner {
public:
    using Examiner::Examiner;

    void run() {
        if (!rules_.town) {
            if (!pack_.buildings.empty())
                findings_.warn(rule("town"), "there are buildings, but no town for them to stand in");
            return;
        }
        requireTerrain(rule("town_wall_terrain"), rules_.townWallTerrain, false);
        requireTerrain(rule("street_terrain"), rules_.streetTerrain, true);
        for (const Building& building : pack_.buildings) {
            checkDoor(building);
            checkBusiness(building);
        }
        if (sound_ && pack_.terrain[rules_.stairsTerrain].walkable)
            checkFit();
    }

private:
    void requireTerrain(Place place, TerrainId terrain, bool walkable) {
        if (pack_.terrain.contains(terrain) && pack_.terrain[terrain].walkable == walkable)
            return;
        sound_ = false;
        findings_.error(std::move(place), walkable ? "a town needs this, and it must be walkable"
                                                   : "a town needs this, and it must not be walkable");
    }

    void checkDoor(const Building& building) {
        if (building.count == 0)
            return;
        if (!building.door) {
            findings_.warn(at(building.id, "door"), "nobody can deal here until it has a door");
            return;
        }
        requireTerrain(at(building.id, "door"), building.door, true);
        if (const auto [owner, first] = doors_.emplace(building.door, building.id); !first)
            findings_.warn(at(building.id, "door"),
                           fmt::format("{} has this door too, so nobody can deal here",
                                       printable(pack_.buildings[owner->second].name)));
    }

    void checkBusiness(const Building& building) {
        if (building.service == Service::Shop && building.staples.empty() && building.wares.empty() &&
            building.buys.empty())
            findings_.warn(at(building.id, "wares"), "it neither sells nor buys anything");
        if (std::ssize(building.staples) > rules_.stockLines)
            findings_.warn(at(building.id, "staples"),
                           "there are more of them than the stock_lines rule allows");
    }

    void checkFit() {
        try {
            townMap(pack_, 0);
        } catch (const Error& error) {
            findings_.error(rule("town_width"), error.what());
        }
    }

    std::map<TerrainId, BuildingId> doors_;
    bool sound_ = true; ///< Nothing that laying it out needs is missing.
};

} // namespace

void checkTown(const Pack& pack, Findings& findings) {
    TownChecker(pack, findings).run();
}

} // namespace yendor
