#include "engine/input/activities/pathfinder.h"

#include "engine/input/lookup/perils.h"
#include "engine/input/lookup/places.h"
#include "engine/play/ground/doors.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

// In turns.
constexpr int wading = 3;
constexpr int swimming = 6;
constexpr int unlocking = 2;
constexpr int clearing = 6;
constexpr int guessing = 2;
constexpr int pastFriend = 3;
constexpr int pushing = 6;
constexpr int besideEnemy = 8;
constexpr int forcing = 40;

/// How far from its keeper a bridge is taken to be that keeper's.
constexpr int bridgeRange = 6;
constexpr std::uint8_t origin = allDirections.size() + 1;

int turnsToEnter(const Terrain& terrain, const Pack& pack) {
    if (terrain.walkable && terrain.wet)
        return terrain.current == Direction::None ? wading : swimming;
    if (terrain.walkable)
        return 1;
    if (!isShutWay(terrain) || !pack.terrain[terrain.opens].walkable)
        return 0;
    return terrain.fastening == Fastening::None ? unlocking : clearing;
}

} // namespace

Pathfinder::Pathfinder(const HeroView& view, const Bearings& bearings)
    : view_(&view), bearings_(&bearings), senses_(view),
      nimble_(senses_.spare() >= view.pack().rules.nimbleSpare),
      cells_(view.bounds().width(), view.bounds().height()) {
    std::vector<SensedObject> objects;
    senses_.objects(objects, [](Point) { return true; });
    for (const SensedObject& object : objects) {
        if (!contains(view.pack().items[object.guise.kind].traits, TraitWord::Bulky))
            continue;
        cells_[object.at].toll = pushing;
        if (!bearings.pushes() || bearings.note(object.at).futile)
            hinder(object.at, Hindrance::Bulk);
    }
    for (const Bearings::Sitter& sitter : bearings.sitters())
        sitter.hostile ? markEnemy(sitter.at) : hinder(sitter.at, Hindrance::Creature);
    senses_.monsters(monsters_);
    for (const SensedMonster& monster : monsters_)
        markMonster(monster);
    std::vector<SensedTrap> traps;
    senses_.traps(traps);
    for (const SensedTrap& trap : traps)
        hinder(trap.at, Hindrance::Trap);
}

Hindrance Pathfinder::hindranceAt(Point cell) {
    Hindrance hindrance = cells_[cell].hindrance;
    if (hindrance == Hindrance::None || (hindrance == Hindrance::Creature && cell == admitted_))
        hindrance = goingAt(cell).hindrance;
    if (hindrance == Hindrance::Door)
        return bearings_->note(cell).defiant ? hindrance : Hindrance::None;
    if (hindrance == Hindrance::Building && cell == admitted_ &&
        buildingBehind(view_->pack(), terrainAt(cell).id)->service != Service::House)
        return Hindrance::None;
    return hindrance;
}

std::string Pathfinder::nameOfHindrance(Point cell) {
    const Terrain& terrain = terrainAt(cell);
    switch (hindranceAt(cell)) {
    case Hindrance::Creature: {
        const Bearings::Sitter* const sitter = thingAt(bearings_->sitters(), cell);
        return sitter != nullptr ? sitter->name : creatureName(cell, *view_);
    }
    case Hindrance::Toll: return "an unpaid toll";
    case Hindrance::Trap: return thingName(ThingKind::Trap, cell, *view_);
    case Hindrance::Bulk: return thingName(ThingKind::Item, cell, *view_);
    default: return terrain.water ? "water" : withThe(terrain.name);
    }
}

bool Pathfinder::canStep(Point from, Point to, Daring daring) const {
    const Pack& pack = view_->pack();
    const auto groundAt = [&](Point cell) -> const Terrain& {
        const Terrain& terrain = terrainAt(cell);
        if (!terrain.id && daring == Daring::Guessing)
            return pack.terrain[pack.rules.floorTerrain];
        return (cell == from || cell == to) && isShutWay(terrain) ? pack.terrain[terrain.opens] : terrain;
    };
    if (from.x == to.x || from.y == to.y)
        return groundAt(to).walkable;
    return stepIsOpen(pack.rules, from, to, groundAt) &&
           (!isShutWay(terrainAt(to)) || canReachDoor(pack.rules, from, to)) &&
           (nimble_ || groundAt({from.x, to.y}).walkable || groundAt({to.x, from.y}).walkable);
}

std::vector<Point> Pathfinder::wayTo(Point cell) const {
    std::vector<Point> steps;
    for (; cells_[cell].step != origin; cell = cell - stepOf(allDirections[cells_[cell].step - 1U]))
        steps.push_back(cell);
    std::ranges::reverse(steps);
    return steps;
}

bool Pathfinder::mayJoin(Point cell, int steps) const {
    const Point hero = view_->position();
    const Rect box = Rect::around(hero, steps).clippedTo(view_->bounds());
    const Point corner{box.left, box.top};
    Grid<std::uint8_t> met(box.width(), box.height());
    std::vector<Point> ring{hero};
    for (; steps > 0 && !ring.empty(); --steps) {
        for (const Point from : std::exchange(ring, {})) {
            if (adjacent(from, cell))
                return true;
            for (const Point step : allSteps) {
                const Point to = from + step;
                if (!box.contains(to) || std::exchange(met[to - corner], 1) != 0)
                    continue;
                if (const Terrain& ground = terrainAt(to);
                    !ground.id || (ground.walkable && !ground.water) || isShutWay(ground))
                    ring.push_back(to);
            }
        }
    }
    return false;
}

const Pathfinder::Going& Pathfinder::goingAt(Point cell) {
    const Terrain& terrain = terrainAt(cell);
    const std::size_t index = terrain.id.value;
    if (index >= goings_.size())
        goings_.resize(index + 1);
    Going& going = goings_[index];
    if (going.turns >= 0)
        return going;
    going.turns = turnsToEnter(terrain, view_->pack());
    if (isShutWay(terrain))
        going.hindrance = Hindrance::Door;
    else if (isPerilous(terrain, *view_))
        going.hindrance = Hindrance::Peril;
    else if (buildingBehind(view_->pack(), terrain.id) != nullptr)
        going.hindrance = Hindrance::Building;
    return going;
}

void Pathfinder::markMonster(const SensedMonster& monster) {
    if (monster.stance == Stance::Hostile) {
        markEnemy(monster.at);
    } else if (monster.id == bearings_->creditor()) {
        hinder(monster.at, Hindrance::Toll);
        Rect::around(monster.at, bridgeRange).forEach([&](Point cell) {
            if (terrainAt(cell).bridge)
                hinder(cell, Hindrance::Toll);
        });
    } else {
        cells_[monster.at].toll = std::max<std::uint8_t>(cells_[monster.at].toll, pastFriend);
    }
}

void Pathfinder::markEnemy(Point cell) {
    hinder(cell, Hindrance::Creature);
    Rect::around(cell, 1).clippedTo(cells_.bounds()).forEach([&](Point near) {
        cells_[near].toll = besideEnemy;
    });
}

void Pathfinder::hinder(Point cell, Hindrance hindrance) {
    cells_[cell].hindrance = hindrance;
}

/// 0 for a step that will not be taken.
int Pathfinder::costOf(Point from, Point to, Daring daring) {
    int turns = goingAt(to).turns;
    // A room meets a corridor only at a door.
    if (daring == Daring::Guessing && !(terrainAt(from).id && terrainAt(to).id)) {
        if (terrainAt(from).space == Space::Passage || terrainAt(to).space == Space::Passage)
            return 0;
        turns = terrainAt(to).id ? turns : guessing;
    }
    if (turns == 0 || !canStep(from, to, daring))
        return 0;
    static_assert(std::max(swimming, clearing) + besideEnemy + forcing <= CostQueue<Point>::dearestStep);
    if (hindranceAt(to) == Hindrance::None)
        return turns + cells_[to].toll;
    return daring == Daring::Forcing ? turns + cells_[to].toll + forcing : 0;
}

void Pathfinder::start() {
    for (const Point cell : reached_)
        cells_[cell].step = 0;

    reached_.assign(1, view_->position());

    cells_[view_->position()].step = origin;
}

/// A cell costs the same from every side, so the first way found to it is the cheapest. The straight
/// directions come first, which keeps a way from zigzagging.
void Pathfinder::reachFrom(Point cell, int cost, Daring daring) {
    for (std::size_t index = 0; index < allDirections.size(); ++index) {
        const Point next = cell + stepOf(allDirections[index]);
        if (!cells_.contains(next) || cells_[next].step != 0)
            continue;
        const int turns = costOf(cell, next, daring);
        if (turns == 0)
            continue;
        cells_[next].step = static_cast<std::uint8_t>(index + 1);
        reached_.push_back(next);
        queue_.add(next, cost + turns);
    }
}

} // namespace yendor
