#include "engine/generate/scattered.h"

#include "engine/generate/corridors.h"
#include "engine/generate/masonry.h"
#include "engine/generate/room_shapes.h"
#include "engine/generate/special_rooms.h"

namespace yendor {
namespace {

constexpr int walls = 2;          ///< What they add to a room's width or height.
constexpr Point clearance{3, 2};  ///< The least rock between the walls of two rooms.
constexpr int edge = 2;           ///< And between a wall and the map's edge: a corridor and the empty row.
constexpr int strongroomSide = 2; ///< Inside its walls.
constexpr int leastExtraCorridors = 4;
/// While a level has fewer rooms than this, ground where one did not fit is tried again, so many times.
constexpr int fewRooms = 4;
constexpr int triesForFewRooms = 100;
constexpr int nicheGuesses = 8;
constexpr Ratio secretNicheShare{4, 5};

bool holds(Rect outer, Rect inner) {
    return inner.clippedTo(outer) == inner;
}

/// The largest rectangles in which a room, with its walls, could still lie.
class FreeGround {
public:
    struct Lot {
        Rect box;
        bool spent = false; ///< A room has been tried here, and was too large.
    };

    explicit FreeGround(Rect all) : lots_{{all}} {}

    /// At random, among those that pass a test; null if none does.
    template <typename Test>
    Lot* pick(Roller& roll, const Test& suits) {
        return roll.pickWeighted(lots_, [&](const Lot& lot) { return suits(lot) ? 1 : 0; }, "free ground");
    }

    void take(Rect room) {
        const Rect taken{room.left - clearance.x, room.top - clearance.y, room.right + clearance.x,
                         room.bottom + clearance.y};
        std::vector<Lot> parts;
        for (const auto& [box, spent] : lots_) {
            if (!overlap(box, taken))
                continue;
            for (const Rect part : {Rect{box.left, box.top, taken.left - 1, box.bottom},
                                    Rect{taken.right + 1, box.top, box.right, box.bottom},
                                    Rect{box.left, box.top, box.right, taken.top - 1},
                                    Rect{box.left, taken.bottom + 1, box.right, box.bottom}}) {
                if (part.width() > walls && part.height() > walls)
                    parts.push_back({part, spent});
            }
        }
        std::erase_if(lots_, [&](const Lot& lot) { return overlap(lot.box, taken); });
        for (const Lot& part : parts) {
            if (std::ranges::any_of(lots_, [&](const Lot& lot) { return holds(lot.box, part.box); }))
                continue;
            std::erase_if(lots_, [&](const Lot& lot) { return holds(part.box, lot.box); });
            lots_.push_back(part);
        }
    }

private:
    std::vector<Lot> lots_;
};

/// A place for a door.
struct Gap {
    Point at;
    Point outward;

    Point outside() const { return at + outward; }
};

struct Room {
    Rect box; ///< With walls.
    bool lit = false;
    bool oneDoor = false;
    bool reshaped = false;
    std::vector<Gap> doors = {};
};

/// The side of a room on which another lies.
Point facing(Rect from, Rect to) {
    if (to.left > from.right)
        return {1, 0};
    if (to.right < from.left)
        return {-1, 0};
    return {0, to.top > from.bottom ? 1 : -1};
}

class Scatterer {
public:
    Scatterer(const Pack& pack, Site& site, int depth, Roller roll)
        : pack_(pack), rules_(pack.rules), site_(site), map_(site.map = solidMap(rules_)), depth_(depth),
          roll_(roll), ground_(map_.terrain.bounds().grown(-edge)),
          surveyor_(rules_.mapWidth, rules_.mapHeight),
          topDoor_(wayThrough(pack, rules_.topWallTerrain, rules_.doorTerrain)),
          sideDoor_(wayThrough(pack, rules_.sideWallTerrain, rules_.doorTerrain)),
          corridor_(wayThrough(pack, rules_.rockTerrain, rules_.corridorTerrain)) {}

    std::vector<Rect> dig(std::span<const SpecialRoom* const> uses, std::span<const Vault> vaults) {
        for (const Vault& vault : vaults) {
            ground_.take(vault.plots.grown(-1));
            surveyor_.bar(vault.plots);
        }
        placeRooms();
        std::vector<Rect> kept;
        for (const SpecialRoom* const use : uses)
            kept.push_back(use->flood ? Rect{} : keepRoomFor(*use));
        const std::optional<Rect> strongroom = placeStrongroom();
        for (std::size_t next = 1; next < rooms_.size(); ++next)
            join(rooms_[next - 1], rooms_[next]);
        if (!vaults.empty())
            digVaults(pack_, map_, vaults, roll_);
        // Everything is joined by now, so nothing depends on a corridor that has a boulder in it.
        addExtraCorridors();
        for (Room& room : rooms_)
            room.reshaped = !room.oneDoor && reshapeRoom(pack_, map_, room.box, surveyor_, roll_);
        if (!vaults.empty() || std::ranges::any_of(rooms_, &Room::reshaped))
            renewRegions(pack_, map_, vaults);
        for (const Point start : passageStarts_)
            growRegion(pack_, map_, start);
        if (strongroom && isRock(*strongroom))
            buildStrongroom(*strongroom);
        addNiches();
        return kept;
    }

private:
    bool isRock(Rect box) const {
        bool rock = true;
        box.forEach([&](Point cell) { rock = rock && map_.terrain.at(cell) == rules_.rockTerrain; });
        return rock;
    }

    /// With walls.
    Point randomSize() {
        const int width = std::clamp(roll_.dice(rules_.roomWidth, "room width"), 1, rules_.roomArea + 1);
        const int height = std::max(roll_.dice(rules_.roomHeight, "room height"), 1);
        return {width + walls, std::min(height, rules_.roomArea / std::max(width - 1, 1) + 1) + walls};
    }

    Rect claim(Rect lot, Point size) {
        const Point corner{roll_.between(lot.left, lot.right + 1 - size.x, "room column"),
                           roll_.between(lot.top, lot.bottom + 1 - size.y, "room row")};
        const Rect box{corner.x, corner.y, corner.x + size.x - 1, corner.y + size.y - 1};
        ground_.take(box);
        surveyor_.bar(box);
        return box;
    }

    void placeRooms() {
        for (int spareTries = triesForFewRooms; std::ssize(rooms_) < rules_.mostRooms;) {
            FreeGround::Lot* lot =
                ground_.pick(roll_, [](const FreeGround::Lot& each) { return !each.spent; });
            if (lot == nullptr && std::ssize(rooms_) < fewRooms && spareTries-- > 0)
                lot = ground_.pick(roll_, [](const FreeGround::Lot&) { return true; });
            if (lot == nullptr)
                break;
            Point size = randomSize();
            // The first room is cut to fit, and has space for both staircases in case it is the only one.
            if (rooms_.empty())
                size = {std::min(std::max(size.x, walls + 2), lot->box.width()),
                        std::min(size.y, lot->box.height())};
            lot->spent = size.x > lot->box.width() || size.y > lot->box.height();
            if (!lot->spent)
                rooms_.push_back({claim(lot->box, size)});
        }
        std::ranges::sort(rooms_, {},
                          [](const Room& room) { return std::pair(room.box.left, room.box.top); });
        for (Room& room : rooms_) {
            room.lit = rollLight(rules_, depth_, roll_);
            buildRoom(rules_, map_, room.box, room.lit);
        }
    }

    Rect keepRoomFor(const SpecialRoom& use) {
        const auto weight = [&](const Room& room) {
            return !room.oneDoor && suitsUse(use, room.box.grown(-1), room.lit) ? 1 : 0;
        };
        // The stairs need two others.
        const bool spare = std::ranges::count(rooms_, false, &Room::oneDoor) > 2;
        Room* const room = spare ? roll_.pickWeighted(rooms_, weight, "special room") : nullptr;
        if (room == nullptr)
            return {};
        room->oneDoor = true;
        return room->box.grown(-1);
    }

    /// Its guard leads to a corridor, so there must be two rooms.
    std::optional<Rect> placeStrongroom() {
        constexpr int side = strongroomSide + walls;
        if (rooms_.size() < 2 || std::ssize(rooms_) > rules_.strongroomMostRooms ||
            !roll_.chance(rules_.strongroomChance, "strongroom"))
            return std::nullopt;
        const FreeGround::Lot* const lot = ground_.pick(roll_, [](const FreeGround::Lot& each) {
            return each.box.width() >= side && each.box.height() >= side;
        });
        return lot != nullptr ? std::optional(claim(lot->box, {side, side})) : std::nullopt;
    }

    void buildStrongroom(Rect box) {
        buildRoom(rules_, map_, box, true);
        map_.regions.back().sealed = true;
        if (!rules_.strongroomTrap || !roll_.chance(rules_.strongroomNicheChance, "way in"))
            return;
        if (const std::optional<Gap> gap = placeForNiche()) {
            digNiche(*gap, topDoor_.secret);
            site_.shortcut = gap->outside();
            site_.sign = gap->at - gap->outward;
        }
    }

    Gap randomGap(Rect box, Point outward) {
        if (outward.x != 0)
            return {
                {outward.x > 0 ? box.right : box.left, roll_.between(box.top + 1, box.bottom - 1, "door")},
                outward};
        return {{roll_.between(box.left + 1, box.right - 1, "door"), outward.y > 0 ? box.bottom : box.top},
                outward};
    }

    /// A door that is there already serves for the cells beside it.
    Gap gapToward(const Room& room, const Room& other) {
        const Gap gap = randomGap(room.box, facing(room.box, other.box));
        const auto old = std::ranges::find_if(room.doors, [&](const Gap& door) {
            return room.oneDoor || (door.outward == gap.outward && adjacent(door.at, gap.at));
        });
        return old != room.doors.end() ? *old : gap;
    }

    void open(Room& room, Gap gap) {
        if (std::ranges::count(room.doors, gap.at, &Gap::at) > 0)
            return;
        const Way door = gap.outward.x != 0 ? sideDoor_ : topDoor_;
        hangDoor(map_, gap.at, gap.outward,
                 roll_.chance(rules_.secretDoorChance, "secret door") ? door.secret : door.open);
        room.doors.push_back(gap);
        passageStarts_.push_back(gap.outside());
    }

    /// Whether it made a new cell of plain corridor.
    bool digCorridor(Point cell) {
        if (map_.terrain[cell] != rules_.rockTerrain)
            return false;
        const bool hidden = roll_.chance(rules_.hiddenCorridorChance, "hidden corridor");
        map_.terrain[cell] = hidden ? corridor_.secret : corridor_.open;
        return !hidden;
    }

    /// Only a vault can leave no way between two rooms, and then they are joined along with it.
    void join(Room& from, Room& to) {
        const Gap first = gapToward(from, to);
        const Gap last = gapToward(to, from);
        const std::vector<Point> cells = surveyor_.course(first.outside(), last.outside(), roll_);
        if (cells.empty())
            return;
        open(from, first);
        for (const Point cell : cells)
            digCorridor(cell);
        open(to, last);
    }

    void tryExtraCorridor(Room& from, Room& to) {
        if (from.oneDoor || to.oneDoor)
            return;
        const Gap first = gapToward(from, to);
        const Gap last = gapToward(to, from);
        if (map_.terrain[first.outside()] != rules_.rockTerrain)
            return;
        const std::vector<Point> cells = surveyor_.course(first.outside(), last.outside(), roll_);
        if (cells.empty())
            return;
        open(from, first);
        for (const Point cell : cells) {
            if (digCorridor(cell) && rules_.boulderItem && roll_.chance(rules_.boulderChance, "boulder"))
                site_.boulders.push_back(cell);
            if (roll_.chance(rules_.deadEndChance, "dead end"))
                return;
        }
        open(to, last);
    }

    /// Each is for two rooms other than a room and the next.
    void addExtraCorridors() {
        const int rooms = static_cast<int>(rooms_.size());
        if (rooms <= 2)
            return;
        for (int left = leastExtraCorridors + roll_.below(rooms, "extra corridors"); left > 0; --left) {
            const int from = roll_.below(rooms, "room");
            const int to = (from + 2 + roll_.below(rooms - 2, "room")) % rooms;
            tryExtraCorridor(rooms_[static_cast<std::size_t>(from)], rooms_[static_cast<std::size_t>(to)]);
        }
    }

    /// A stretch of top or bottom wall with no door near, and only rock behind it.
    std::optional<Gap> placeForNiche() {
        for (int i = 0; i < nicheGuesses && !rooms_.empty(); ++i) {
            const Room& room = roll_.pick(rooms_, "room");
            const Gap gap = randomGap(room.box, {0, roll_.chance({1, 2}, "niche") ? 1 : -1});
            const auto isWall = [&](int across) {
                return map_.terrain[gap.at + Point{across, 0}] == rules_.topWallTerrain;
            };
            const Rect behind =
                Rect::around(gap.outside(), 1).clippedTo(Rect::around(gap.outside() + gap.outward, 1));
            if (!room.oneDoor && !room.reshaped && isWall(-1) && isWall(0) && isWall(1) &&
                surveyor_.isOpen(gap.outside()) && isRock(behind))
                return gap;
        }
        return std::nullopt;
    }

    /// With no door, it is sealed.
    void digNiche(Gap gap, TerrainId door) {
        map_.terrain[gap.outside()] = corridor_.open;
        Region niche{.kind = RegionKind::Passage, .bounds = Rect::around(gap.outside(), 0), .sealed = !door};
        if (door) {
            hangDoor(map_, gap.at, gap.outward, door);
            niche.exits.push_back(gap.at);
        } else {
            site_.sealedNiches.push_back(gap.outside());
        }
        map_.regionAt[gap.outside()] = map_.add(std::move(niche));
    }

    void addNiches() {
        const int more = rules_.nichesPerRoom.of(static_cast<int>(rooms_.size()));
        for (int left = roll_.between(1, 1 + more, "niches"); left > 0; --left) {
            const std::optional<Gap> gap = placeForNiche();
            if (!gap)
                continue;
            if (roll_.chance(rules_.sealedNicheChance, "sealed niche"))
                digNiche(*gap, {});
            else
                digNiche(*gap,
                         roll_.chance(secretNicheShare, "secret door") ? topDoor_.secret : topDoor_.open);
        }
    }

    const Pack& pack_;
    const Rules& rules_;
    Site& site_;
    Map& map_;
    int depth_;
    Roller roll_;
    FreeGround ground_;
    Surveyor surveyor_;
    Way topDoor_;
    Way sideDoor_;
    Way corridor_;
    std::vector<Room> rooms_;
    std::vector<Point> passageStarts_;
};

} // namespace

std::vector<Rect> scatterRooms(const Pack& pack, Site& site, int depth,
                               std::span<const SpecialRoom* const> uses, std::span<const Vault> vaults,
                               Roller roll) {
    return Scatterer(pack, site, depth, roll).dig(uses, vaults);
}

} // namespace yendor
