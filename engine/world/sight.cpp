#include "engine/world/sight.h"

#include "engine/world/prowess.h"

namespace yendor {
namespace {

bool isLitFloor(const Pack& pack, const Map& map, Point cell) {
    const Region* const room = map.roomAt(cell);
    if (room == nullptr || !room->lit)
        return false;
    const Terrain& terrain = terrainAt(pack, map, cell);
    return terrain.space != Space::Doorway && !isOpaque(pack, terrain);
}

/// Whether walls on both sides hide one diagonal neighbour from the other.
inline bool isRoundCorner(const Pack& pack, const Map& map, Point from, Point cell) {
    return pack.rules.cornersHide && cell.x != from.x && cell.y != from.y &&
           !terrainAt(pack, map, {from.x, cell.y}).walkable &&
           !terrainAt(pack, map, {cell.x, from.y}).walkable;
}

/// Whether nothing at all could hide a monster that is beside the hero, as with nearly every blow.
bool isFaceToFace(const Pack& pack, const Map& map, const Creature& hero, const Creature& monster) {
    if (pack.rules.sight != Vision::Rooms || !adjacent(monster.at, hero.at) || hero.has(TraitWord::Blind) ||
        hero.swallowed != 0 || monster.pose || monster.hidden || monster.has(TraitWord::Invisible))
        return false;
    const Terrain& ground = terrainAt(pack, map, monster.at);
    return ground.walkable && !ground.looksLike && ground.space != Space::Wall &&
           !map.inIrregularRoom(hero.at) && !isRoundCorner(pack, map, hero.at, monster.at);
}

/// The neighbours of a cell on the side that faces an eye.
std::array<Point, 3> cellsBefore(Point cell, Point eye) {
    const Point back = stepAlong(eye - cell);
    return {cell + back, cell + Point{back.x, 0}, cell + Point{0, back.y}};
}

/// How far any line from an eye could run in one eighth of the compass, as steps `along` and `across` it.
Point farthestInOctant(const Pack& pack, const Map& map, Point eye, Point along, Point across, int range) {
    // Each step of a line goes along, and perhaps across, so lines reach a band of cells in each rank.
    Point farthest;
    for (int low = 0, high = 0; low <= high && farthest.x < range;) {
        const int rank = ++farthest.x;
        const auto blocks = [&](int offset) {
            return isOpaque(pack, terrainAt(pack, map,
                                            eye + Point{along.x * rank + across.x * offset,
                                                        along.y * rank + across.y * offset}));
        };
        farthest.y = std::max(farthest.y, ++high);
        while (low <= high && blocks(low))
            ++low;
        while (low < high && blocks(high))
            --high;
    }
    return farthest;
}

/// A box that holds every cell in a clear line from an eye, and the walls beside those. It is small in a
/// corridor.
Rect horizonOf(const Pack& pack, const Map& map, Point eye, int range) {
    Rect box = Rect::around(eye, 0);
    for (const Point along : straightSteps) {
        for (const Point across : {Point{along.y, along.x}, Point{-along.y, -along.x}}) {
            const Point far = farthestInOctant(pack, map, eye, along, across, range);
            include(box, eye + Point{along.x * far.x + across.x * far.y, along.y * far.x + across.y * far.y});
        }
    }
    return box;
}

/// One look around: what is in sight, against what is remembered.
class Glance {
public:
    Glance(const Pack& pack, const GameState& state, Level& level)
        : pack_(pack), hero_(state.hero), level_(level), sight_(pack, state),
          items_(level.items, level.map->terrain.bounds()),
          monsters_(level.monsters, level.map->terrain.bounds()) {}

    void noteTerrain(bool wholeRoom) {
        const Map& map = *level_.map;
        if (sight_.isUncanny()) {
            sight_.forEachPatch([&](Rect patch) { noteTerrainIn(patch); });
        } else if (pack_.rules.sight == Vision::LineOfSight) {
            const Rect horizon = horizonOf(pack_, map, hero_.at, pack_.rules.sightRange);
            sight_.forEachPatch([&](Rect patch) { noteTerrainIn(patch.clippedTo(horizon)); });
        } else {
            noteTerrainIn(wholeRoom ? sight_.reach() : Rect::around(hero_.at, 1).clippedTo(sight_.reach()));
        }
        for (const Creature& monster : level_.monsters) {
            if (monster.pose.terrain && !hallucinating() && sight_.sees(monster))
                level_.memory.edit().terrain[monster.at] = monster.pose.terrain;
        }
    }

    void noteObjects() {
        const auto outdated = [&](const Sighting& sighting) {
            return !sighting.creature && sight_.sees(sighting.at) &&
                   (!sighting.looks || sighting.looks != objectAt(sighting.at));
        };
        if (std::ranges::any_of(level_.memory->sightings, outdated))
            std::erase_if(level_.memory.edit().sightings, outdated);

        std::vector<Sighting> fresh;
        ByCell inMemory(level_.memory->sightings, level_.map->terrain.bounds());
        ByCell inFresh(fresh, level_.map->terrain.bounds());
        const auto isObject = [](const Sighting& sighting) { return !sighting.creature; };
        const auto note = [&](Point cell) {
            if (!sight_.sees(cell) || inMemory.find(cell, isObject) != nullptr ||
                inFresh.find(cell) != nullptr)
                return;
            if (const Pose looks = objectAt(cell))
                fresh.push_back({.at = cell, .looks = looks});
        };
        const Rect reach = sight_.reach();
        for (const Item& item : level_.items) {
            if (reach.contains(item.at))
                note(item.at);
        }
        for (const Creature& monster : level_.monsters) {
            if (monster.pose)
                note(monster.at);
        }
        if (hallucinating())
            reach.forEach(note);
        if (!fresh.empty())
            std::ranges::copy(fresh, std::back_inserter(level_.memory.edit().sightings));
    }

private:
    bool hallucinating() const { return hero_.has(TraitWord::Hallucinating); }

    /// Most of what is in sight is remembered as it is already, so each row is skimmed for what is not.
    void noteTerrainIn(Rect box) {
        if (box.width() <= 0)
            return;
        const auto rowOf = [&](const Grid<TerrainId>& grid, int y) {
            return std::span(&grid[{box.left, y}], static_cast<std::size_t>(box.width()));
        };
        for (int y = box.top; y <= box.bottom; ++y) {
            const std::span<const TerrainId> truth = rowOf(level_.map->terrain, y);
            std::span<const TerrainId> known = rowOf(level_.memory->terrain, y);
            for (std::size_t i = 0; i < truth.size(); ++i) {
                if (known[i] == truth[i])
                    continue;
                const Point cell{box.left + static_cast<int>(i), y};
                const TerrainId look = worthRemembering(cell, pack_.terrain[truth[i]]);
                if (look == known[i] || !sight_.sees(cell))
                    continue;
                level_.memory.edit().terrain[cell] = look;
                known = rowOf(level_.memory->terrain, y); // Editing may have moved it.
            }
        }
    }

    /// Stairs first met while hallucinating pass for an object.
    bool passesForObject(Point cell) const {
        if (!hallucinating())
            return false;
        const Terrain& terrain = terrainAt(pack_, *level_.map, cell);
        return terrain.mimicked && level_.memory->terrain[cell] != terrain.id;
    }

    /// Solid rock leaves no memory, and nor in some games does a dark room's floor.
    TerrainId worthRemembering(Point cell, const Terrain& terrain) const {
        const Terrain& look = terrain.looksLike ? pack_.terrain[terrain.looksLike] : terrain;
        if (look.space == Space::Solid && look.glyph == U' ')
            return {};
        const Region* const room = level_.map->roomAt(cell);
        if (passesForObject(cell))
            return room != nullptr ? pack_.rules.floorTerrain : pack_.rules.corridorTerrain;
        const bool inDark = look.space == Space::Room && room != nullptr && !room->lit;
        return inDark && !pack_.rules.darkFloorRemembered ? TerrainId{} : look.id;
    }

    Pose objectAt(Point cell) {
        const Creature* const monster = monsters_.find(cell, [](const Creature& each) { return !each.gone; });
        if (monster != nullptr && monster->pose && sight_.sees(*monster))
            return monster->pose.item || hallucinating() ? monster->pose : Pose{};
        if (const Item* const item = topItem(pack_, hero_, items_, cell))
            return {.item = item->kind};
        return passesForObject(cell) ? Pose{.terrain = level_.map->terrain[cell]} : Pose{};
    }

    const Pack& pack_;
    const Creature& hero_;
    Level& level_;
    Sight sight_;
    ByCell<Item> items_;
    ByCell<Creature> monsters_;
};

} // namespace

Sight::Sight(const Pack& pack, const GameState& state)
    : pack_(&pack), map_(&*state.level->map), hero_(&state.hero), vantage_(&state.level->vantage) {
    if (!hero_->has(TraitWord::Blind) && hero_->swallowed == 0)
        openEyes();
    if (!*vantage_ && !hero_->has(TraitWord::XRayVision)) [[likely]]
        return;
    uncanny_ = true;
    xRay_ = eyesOpen_ ? std::clamp(bonusOf(pack, *hero_, TraitWord::XRayVision), 0, longestSightLine) : 0;
    for (const Rect patch : uncannyPatches()) {
        if (patch.width() > 0) {
            include(reach_, {patch.left, patch.top});
            include(reach_, {patch.right, patch.bottom});
        }
    }
}

std::array<Rect, 2> Sight::uncannyPatches() const {
    const Rect bounds = map_->terrain.bounds();
    return {xRay_ > 0 ? Rect::around(hero_->at, xRay_).clippedTo(bounds) : Rect{},
            *vantage_ ? Rect::around(vantage_->at, pack_->rules.scryRadius).clippedTo(bounds) : Rect{}};
}

bool Sight::seesUncannily(Point cell) const {
    return std::ranges::any_of(uncannyPatches(), [&](Rect patch) { return patch.contains(cell); }) ||
           (eyesOpen_ && seesByEye(cell));
}

void Sight::openEyes() {
    const Pack& pack = *pack_;
    eyesOpen_ = true;
    if (pack.rules.sight == Vision::LineOfSight) {
        range_ = std::max(pack.rules.sightRange, 1);
        light_ = lightOf(pack, *hero_);
        reach_ = Rect::around(hero_->at, range_).clippedTo(map_->terrain.bounds());
        return;
    }
    reach_ = Rect::around(hero_->at, 1);
    const auto lookInto = [&](Point cell) {
        const Region* const room = map_->roomAt(cell);
        if (room == nullptr || !room->lit || isLitRoom(map_->regionAt[cell]))
            return;
        litRooms_[litRooms_[0] ? 1 : 0] = map_->regionAt[cell];
        byLines_ = byLines_ || room->irregular;
        const Rect walls = room->bounds.grown(1);
        reach_ = {std::min(reach_.left, walls.left), std::min(reach_.top, walls.top),
                  std::max(reach_.right, walls.right), std::max(reach_.bottom, walls.bottom)};
    };
    lookInto(hero_->at);
    if (terrainAt(pack, *map_, hero_->at).space == Space::Doorway) {
        for (const Point step : straightSteps)
            lookInto(hero_->at + step);
    }
    if (byLines_)
        reach_ = reach_.clippedTo(Rect::around(hero_->at, longestSightLine));
    reach_ = reach_.clippedTo(map_->terrain.bounds());
}

/// A wall or a door has the light of the floor before it.
bool Sight::isLit(Point cell) const {
    if (stepsBetween(cell, hero_->at) <= light_)
        return true;
    const Terrain& terrain = terrainAt(*pack_, *map_, cell);
    if (!isOpaque(*pack_, terrain) && terrain.space != Space::Doorway)
        return isLitFloor(*pack_, *map_, cell);
    return std::ranges::any_of(cellsBefore(cell, hero_->at),
                               [&](Point near) { return isLitFloor(*pack_, *map_, near); });
}

/// A wall is seen if the lit floor before it is, however glancing the line.
bool Sight::isInLine(Point cell) const {
    const Point eye = hero_->at;
    if (roughDistance(eye, cell) > range_)
        return false;
    const auto showsIt = [&](Point near) {
        return isLitFloor(*pack_, *map_, near) && lineIsClear(*pack_, *map_, eye, near);
    };
    return adjacent(eye, cell) || lineIsClear(*pack_, *map_, eye, cell) ||
           (isOpaque(*pack_, terrainAt(*pack_, *map_, cell)) &&
            std::ranges::any_of(cellsBefore(cell, eye), showsIt));
}

bool Sight::makesOut(const Creature& monster) const {
    if (!reach_.contains(monster.at) &&
        (range_ > 0 || !monster.traits.overlaps({TraitWord::Warm, TraitWord::Shines})))
        return false;
    const Rules& rules = pack_->rules;
    const auto distance = [&] { return roughDistance(monster.at, hero_->at); };
    const auto showsInDark = [&] {
        const int range = monster.has(TraitWord::Shines) ? rules.sightRange
                                                         : bonusOf(*pack_, *hero_, TraitWord::Infravision);
        return eyesOpen_ && distance() <= range && lineIsClear(*pack_, *map_, hero_->at, monster.at);
    };
    if (!sees(monster.at) &&
        !(monster.traits.overlaps({TraitWord::Warm, TraitWord::Shines}) && showsInDark()))
        return false;
    return rules.waterSight == 0 || distance() <= rules.waterSight || monster.has(TraitWord::Levitates) ||
           !terrainAt(*pack_, *map_, monster.at).wet;
}

bool Sight::seesNear(Point cell) const {
    const Point from = hero_->at;
    const Terrain& look = pack_->terrain[apparent(terrainAt(*pack_, *map_, cell))];
    if (look.space == Space::Wall)
        return map_->roomAt(from) != nullptr;
    if (look.walkable && !inView(*pack_, *map_, from, cell))
        return false;
    return !look.walkable || !isRoundCorner(*pack_, *map_, from, cell) || inLitRoom(cell);
}

bool Sight::inLitRoom(Point cell) const {
    if (!litRooms_[0])
        return false;
    if (byLines_ && inLineOfSight(cell))
        return true;
    const auto isSeenWhole = [&](RegionId room) {
        return isLitRoom(room) && !(byLines_ && (*map_)[room].irregular);
    };
    if (isSeenWhole(map_->regionAt[cell]))
        return true;
    const Terrain& terrain = terrainAt(*pack_, *map_, cell);
    const bool standsOut = map_->freeform && terrain.space == Space::Solid && terrain.glyph != U' ';
    if (terrain.space != Space::Wall && terrain.space != Space::Doorway && !standsOut)
        return false;
    return std::ranges::any_of(allSteps, [&](Point step) {
        return isSeenWhole(map_->regionAt.at(cell + step)) &&
               terrainAt(*pack_, *map_, cell + step).space != Space::Doorway;
    });
}

bool Sight::seesFloor(Point cell) const {
    const Space space = pack_->terrain[apparent(terrainAt(*pack_, *map_, cell))].space;
    return (space == Space::Room || space == Space::Either) && isLitRoom(map_->regionAt[cell]) &&
           lineIsClear(*pack_, *map_, hero_->at, cell);
}

/// A wall or a door is seen if the floor on its near side is, however glancing the line to it.
bool Sight::inLineOfSight(Point cell) const {
    const Terrain& look = pack_->terrain[apparent(terrainAt(*pack_, *map_, cell))];
    if (look.space == Space::Room || look.space == Space::Either)
        return seesFloor(cell);
    if (look.space == Space::Passage || (look.space == Space::Solid && look.glyph == U' '))
        return false;
    const Point back = stepAlong(hero_->at - cell);
    return seesFloor(cell + Point{back.x, 0}) || seesFloor(cell + Point{0, back.y}) ||
           (!look.walkable && seesFloor(cell + back));
}

bool Sight::sees(const Creature& monster) const {
    return makesOut(monster) && ((!monster.hidden && (!monster.has(TraitWord::Invisible) ||
                                                      hero_->has(TraitWord::SeesInvisible))) ||
                                 hero_->has(TraitWord::TrueSight));
}

bool Sight::perceives(const Creature& monster) const {
    const bool byMind = hero_->has(TraitWord::Telepathic) ||
                        (hero_->has(TraitWord::SecondSight) && hero_->has(TraitWord::Blind));
    return (byMind && !monster.has(TraitWord::Stealthy)) || (!monster.pose && sees(monster)) ||
           (hero_->swallowed > 0 && hero_->heldBy == monster.id);
}

bool heroPerceives(const Pack& pack, const GameState& state, const Creature& monster) {
    return isFaceToFace(pack, *state.level->map, state.hero, monster) ||
           Sight(pack, state).perceives(monster);
}

const Item* topItem(const Pack& pack, const Creature& hero, const Level& level, Point cell) {
    ByCell items(level.items, level.map->terrain.bounds());
    return topItem(pack, hero, items, cell);
}

const Item* topItem(const Pack& pack, const Creature& hero, ByCell<Item>& items, Point cell) {
    const Item* top = nullptr;
    items.find(cell, [&](const Item& item) {
        if (item.unseen && !hero.traits.overlaps({TraitWord::SeesInvisible, TraitWord::TrueSight}))
            return false;
        top = &item;
        // What the game is played for is never buried.
        return !pack.rules.itemsPile || contains(pack.items[item.kind].traits, TraitWord::Bulky) ||
               isIndestructible(pack, item);
    });
    return top;
}

void lookAround(const Pack& pack, const GameState& state, Level& level, Change change) {
    if (change == Change::Nothing)
        return;
    Glance glance(pack, state, level);
    if (change >= Change::NearTerrain)
        glance.noteTerrain(change == Change::Everything);
    glance.noteObjects();
}

void leaveBehind(const Pack& pack, Level& level, RegionId room) {
    const Map& map = *level.map;
    const ItemMemory rule = pack.rules.itemsRememberedIn;
    if (rule == ItemMemory::AllRooms || !room || map[room].kind != RegionKind::Room ||
        (rule == ItemMemory::LitRooms && map[room].lit))
        return;
    const auto inRoom = [&](const Sighting& sighting) { return map.regionAt[sighting.at] == room; };
    if (std::ranges::any_of(level.memory->sightings, inRoom))
        std::erase_if(level.memory.edit().sightings, inRoom);
}

void forgetGlimpses(Level& level) {
    const auto isGlimpse = [](const Sighting& sighting) { return static_cast<bool>(sighting.creature); };
    if (std::ranges::any_of(level.memory->sightings, isGlimpse))
        std::erase_if(level.memory.edit().sightings, isGlimpse);
}

void remember(Level& level, const Sighting& sighting) {
    rememberAll(level, {&sighting, 1});
}

void rememberAll(Level& level, std::span<const Sighting> sightings) {
    std::vector<Sighting> all = level.memory->sightings;
    std::vector<bool> replaced(all.size() + sightings.size());
    const auto indexOf = [&](const Sighting& sighting) {
        return static_cast<std::size_t>(&sighting - all.data());
    };
    ByCell byCell(all, level.map->terrain.bounds());
    for (const Sighting& sighting : sightings) {
        const auto isSame = [&](const Sighting& old) { return old == sighting && !replaced[indexOf(old)]; };
        if (byCell.find(sighting.at, isSame) != nullptr)
            continue;
        byCell.find(sighting.at, [&](const Sighting& old) {
            if (!old.creature == !sighting.creature)
                replaced[indexOf(old)] = true;
            return false;
        });
        all.push_back(sighting);
    }
    if (all.size() == level.memory->sightings.size())
        return;
    std::vector<Sighting>& kept = level.memory.edit().sightings;
    kept.clear();
    std::ranges::copy_if(all, std::back_inserter(kept),
                         [&](const Sighting& each) { return !replaced[indexOf(each)]; });
}

Rect Sight::horizon() const {
    return range_ > 0 && !uncanny_ ? horizonOf(*pack_, *map_, hero_->at, range_).clippedTo(reach_) : reach_;
}

} // namespace yendor
