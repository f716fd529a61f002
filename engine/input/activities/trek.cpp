#include "engine/input/activities/trek.h"

#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/places.h"

namespace yendor {
namespace {

const Terrain& terrainBeside(const HeroView& view, Point step) {
    return knownTerrain(view.position() + step, view);
}

/// To one on land the water is a wall, and to one in the water the bank is.
bool isOpen(const HeroView& view, Point step) {
    const Terrain& terrain = terrainBeside(view, step);
    return terrain.walkable && terrain.wet == terrainBeside(view, {}).wet;
}

/// Stairs, a gate, a bridge, rubble, a shop, a shut door or a treasure. An open door is only an opening.
bool isLandmark(const HeroView& view, const Terrain& terrain) {
    const Pack& pack = view.pack();
    return terrain.stairs || terrain.treasure || terrain.opens ||
           buildingBehind(pack, terrain.id) != nullptr ||
           (terrain.id && terrain.id == pack.rules.gateTerrain) ||
           (terrain.bridge && !terrainBeside(view, {}).bridge);
}

/// Whether the last step has brought the hero onto something, or beside it.
bool hasReachedSomething(const HeroView& view, Point heading) {
    const auto isNew = [&](Point step) {
        return step == Point{} || (adjacent(step, {}) && !adjacent(step, -heading));
    };
    const auto marks = [&](Point step) { return isNew(step) && isLandmark(view, terrainBeside(view, step)); };
    return marks({}) || std::ranges::any_of(allSteps, marks) ||
           std::ranges::any_of(view.things(), [&](const Thing& thing) {
               return thing.kind != ThingKind::Hero && isNew(thing.at - view.position());
           });
}

/// The only one of two steps that is open.
std::optional<Point> eitherOf(const HeroView& view, Point one, Point other) {
    if (isOpen(view, one) == isOpen(view, other))
        return std::nullopt;
    return isOpen(view, one) ? one : other;
}

std::optional<Point> wayOn(const HeroView& view, Point heading) {
    const bool ahead = isOpen(view, heading);
    if (heading.x != 0 && heading.y != 0) {
        if (ahead)
            return heading;
        const bool inCorridor = terrainBeside(view, {}).space == Space::Passage;
        return inCorridor ? eitherOf(view, {heading.x, 0}, {0, heading.y}) : std::nullopt;
    }
    const Point left{heading.y, -heading.x};
    const auto opensOut = [&](Point side) { return isOpen(view, side) && !isOpen(view, side - heading); };
    const bool justCrossed = terrainBeside(view, -heading).wet != terrainBeside(view, {}).wet;
    const bool opening = !justCrossed && (opensOut(left) || opensOut(-left));
    if (ahead)
        return opening ? std::nullopt : std::optional(heading);
    if (opening)
        return eitherOf(view, left, -left);
    const bool hemmedIn = !isOpen(view, left) && !isOpen(view, -left);
    return hemmedIn ? eitherOf(view, heading + left, heading - left) : std::nullopt;
}

} // namespace

bool Trek::survives(const Outcome& outcome, const HeroView& view, bool alarmed) const {
    const auto sweeps = [](const Event& event) {
        return event.kind == EventKind::Swept && event.amount == 0 && event.target.hero;
    };
    const Point heading = stepOf(step_.direction);
    const bool onCourse = view.position() == from_ + heading || std::ranges::any_of(outcome.events, sweeps);
    return !alarmed && onCourse && !hasReachedSomething(view, heading);
}

std::optional<Command> Trek::next(const HeroView& view) {
    const Point heading = stepOf(step_.direction);
    std::optional<Point> way = wayOn(view, heading);
    // With no light, the way ahead has to be tried.
    if (!way && !terrainBeside(view, heading).id)
        way = heading;
    step_.direction = way ? directionOf(*way) : Direction::None;
    if (!way || stepIsRash(step_.direction, view))
        return std::nullopt;
    from_ = view.position();
    return step_;
}

} // namespace yendor
