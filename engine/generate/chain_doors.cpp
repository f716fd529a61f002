// The doors of a chain.
#include "engine/generate/trails.h"
#include "engine/generate/workings.h"
#include "engine/world/ways.h"

#include <numeric>

namespace yendor {
namespace {

/// The parts of a level that can each be crossed with no search, numbered from 1.
class Quarters {
public:
    explicit Quarters(const Workings& works) : numbers_(works.parts.width(), works.parts.height()) {
        const auto isPlain = [&](Point cell) {
            if (works.parts[cell] == Part::Rock)
                return false;
            const Terrain& terrain = works.at(cell);
            return !terrain.water && (terrain.walkable || (!terrain.hides && works.isOpen(cell)));
        };
        int count = 0;
        for (const std::vector<Point>& patch : patchesOf(maskOf(works.parts, isPlain))) {
            ++count;
            for (const Point cell : patch)
                numbers_[cell] = count;
        }
        merged_.resize(static_cast<std::size_t>(count) + 1);
        std::iota(merged_.begin(), merged_.end(), std::size_t{0});
    }

    /// 0 for a cell that is in none.
    std::size_t of(Point cell) const { return merged_[static_cast<std::size_t>(numbers_[cell])]; }
    std::size_t end() const { return merged_.size(); }
    void merge(Point one, Point other) {
        const std::size_t from = of(one);
        const std::size_t into = of(other);
        if (from != 0 && into != 0)
            std::ranges::replace(merged_, from, into);
    }

private:
    Grid<int> numbers_;
    std::vector<std::size_t> merged_;
};

class Joiner {
public:
    Joiner(Workings& works, Roller& roll)
        : works_(works), pack_(works.pack), rules_(pack_.rules), terrain_(works.site.map.terrain),
          roll_(roll) {}

    std::array<std::vector<Point>, 3> run() {
        for (const Point cell : works_.cellsOf(Part::Entrance))
            offerDoor(cell, rules_.entranceDoorChance);
        furnishJunctions();
        hangInnerDoors();

        Quarters quarters(works_);
        for (const auto& [cell, through] : secrets_) {
            if (quarters.of(cell + through) != quarters.of(cell - through) &&
                !roll_.chance(rules_.soleSecretChance, "stays secret")) {
                terrain_[cell] = randomDoor(pack_, false, roll_);
                quarters.merge(cell + through, cell - through);
            }
        }
        return largestOf(quarters);
    }

private:
    struct Gap {
        Point cell;
        Point through;
    };

    /// Nothing unless a cell has open ground before and behind, and a jamb to each side.
    std::optional<Gap> gapAt(Point cell) const {
        for (const Point through : {Point{1, 0}, Point{0, 1}}) {
            const Point side{through.y, through.x};
            if (works_.isOpen(cell + through) && works_.isOpen(cell - through) &&
                !works_.isOpen(cell + side) && !works_.isOpen(cell - side))
                return Gap{cell, through};
        }
        return std::nullopt;
    }

    /// The door that looks like both jambs; unset if the pack has none.
    TerrainId secretDoorFor(const Gap& gap) const {
        const Point side{gap.through.y, gap.through.x};
        const TerrainId one = terrain_[gap.cell + side];
        const TerrainId other = terrain_[gap.cell - side];
        const auto blends = [&](const Terrain& door) {
            const Terrain& look = pack_.terrain[door.looksLike];
            const auto matches = [&](TerrainId jamb) {
                return pack_.terrain[jamb].glyph == look.glyph && pack_.terrain[jamb].color == look.color;
            };
            return door.space == Space::Doorway && door.hides && (look.id == one || look.id == other) &&
                   matches(one) && matches(other) && isPassable(pack_, door);
        };
        const auto door = std::ranges::find_if(pack_.terrain, blends);
        return door != pack_.terrain.end() ? door->id : TerrainId{};
    }

    void offerDoor(Point cell, Ratio chance) {
        const auto isDoorway = [&](Point step) { return works_.at(cell + step).space == Space::Doorway; };
        const std::optional<Gap> gap = gapAt(cell);
        if (!gap || std::ranges::any_of(straightSteps, isDoorway) || !roll_.chance(chance, "door"))
            return;
        const TerrainId secret =
            roll_.chance(rules_.secretDoorChance, "secret door") ? secretDoorFor(*gap) : TerrainId{};
        terrain_[cell] = secret ? secret : randomDoor(pack_, false, roll_);
        if (secret)
            secrets_.push_back(*gap);
    }

    bool isJunction(Point cell) const {
        const auto isTunnel = [&](Point step) { return works_.parts[cell + step] == Part::Tunnel; };
        return std::ranges::count_if(straightSteps, isTunnel) > 2;
    }

    /// Of junctions that lie close together only the first has doors, or they would be little else.
    void furnishJunctions() {
        constexpr int elbowRoom = 4;
        std::vector<Point> furnished;
        for (const Point cell : works_.cellsOf(Part::Tunnel)) {
            const auto isNear = [&](Point other) { return stepsBetween(cell, other) <= elbowRoom; };
            if (!isJunction(cell) || std::ranges::any_of(furnished, isNear))
                continue;
            furnished.push_back(cell);
            for (const Point step : straightSteps) {
                if (works_.parts[cell + step] == Part::Tunnel)
                    offerDoor(cell + step, rules_.junctionDoorChance);
            }
        }
    }

    /// A river may have washed some away, or their jambs.
    void hangInnerDoors() {
        for (const bool hidden : {true, false}) {
            for (const Point cell : hidden ? works_.hiddenDoors : works_.shutDoors) {
                const std::optional<Gap> gap = gapAt(cell);
                if (works_.parts[cell] != Part::Closet || !gap)
                    continue;
                const TerrainId secret =
                    hidden && !rules_.secretDoorChance.never() ? secretDoorFor(*gap) : TerrainId{};
                terrain_[cell] = secret ? secret : randomDoor(pack_, true, roll_);
            }
        }
    }

    std::array<std::vector<Point>, 3> largestOf(const Quarters& quarters) const {
        std::array places{works_.cellsOf(Part::Floor), works_.cellsOf(Part::Tunnel),
                          works_.cellsOf(Part::Water)};
        std::erase_if(places[1], [&](Point cell) { return terrain_[cell] != rules_.corridorTerrain; });
        std::vector<int> sizes(quarters.end());
        for (const std::vector<Point>& cells : places) {
            for (const Point cell : cells)
                ++sizes[quarters.of(cell)];
        }
        const auto largest = static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
        for (std::vector<Point>& cells : places)
            std::erase_if(cells, [&](Point cell) { return largest == 0 || quarters.of(cell) != largest; });
        return places;
    }

    Workings& works_;
    const Pack& pack_;
    const Rules& rules_;
    Grid<TerrainId>& terrain_;
    Roller& roll_;
    std::vector<Gap> secrets_;
};

} // namespace

std::array<std::vector<Point>, 3> hangDoors(Workings& works, Roller& roll) {
    return Joiner(works, roll).run();
}

} // namespace yendor
