// What can be done at a place.
#include "engine/input/activities/activity.h"
#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/deeds.h"
#include "engine/input/orders/targets.h"

namespace yendor {
namespace {

constexpr int longSearch = 10;

bool isInReach(Point cell, const HeroView& view) {
    if (!adjacent(cell, view.position()))
        return false;
    // Round the corner of a doorway, a neighbour is two steps off.
    return !knownTerrain(cell, view).walkable || view.canStep(view.position(), cell);
}

void addUnderfoot(DeedList& list) {
    const auto add = [&](Action action, CommandKind command) {
        list.add(std::string(wordOf(action).help), {action}, Command{command});
    };
    add(Action::Descend, CommandKind::Descend);
    add(Action::Ascend, CommandKind::Ascend);
    add(Action::PickUp, CommandKind::PickUp);
    add(Action::Pay, CommandKind::Pay);
    list.add("Wait a turn", {Action::Rest});
    list.add("Rest until healed", {Action::RestUntilHealed});
    list.add("Search", {Action::Search});
    list.add(fmt::format("Search for {} turns", longSearch), {Action::Search, longSearch});
    list.add("Explore", {Action::Explore});
    list.add("Go to the stairs down", {Action::TravelDown});
    list.add("Go to the stairs up", {Action::TravelUp});
    list.add("Cast a spell", {Action::Cast});
    list.add("Write on the floor", {Action::Engrave});
    list.add("Look at what is here", {Action::LookHere});
}

void addNeighbour(DeedList& list, Point cell, const std::optional<Thing>& monster, const HeroView& view) {
    const Direction way = lineTo(cell, view);
    const auto toward = [way](Action action) { return Order{.action = action, .direction = way}; };
    const auto lies = [&](ThingKind kind) {
        return std::ranges::any_of(
            view.things(), [&](const Thing& thing) { return thing.at == cell && thing.kind == kind; });
    };
    if (monster) {
        const bool passes = monster->stance != Stance::Hostile && !friendToward(way, view);
        list.add(passes ? "Change places" : "Attack", toward(Action::Step));
        if (monster->stance == Stance::Hostile)
            list.add("Fight until in danger", toward(Action::Fight));
        return;
    }
    const TerrainId terrain = view.cell(cell).terrain;
    if (!terrain || view.pack().terrain[terrain].walkable)
        list.add("Step here", toward(Action::Step));
    if (lies(ThingKind::Item))
        list.add("Step here without picking up", toward(Action::StepOver));
    list.add("Open", toward(Action::Open), Command{CommandKind::Open, way});
    list.add("Close", toward(Action::Close), Command{CommandKind::Close, way});
    list.add("Tunnel", toward(Action::Tunnel));
    if (lies(ThingKind::Trap))
        list.add("Name the trap", toward(Action::NameTrap));
}

void addShots(DeedList& list, Point cell, const std::optional<Thing>& monster, const HeroView& view) {
    if (std::string why = monster ? whyNoShot(*monster, view) : ""; !why.empty()) {
        list.bar("Throw at it", {Action::Throw}, std::move(why));
        return;
    }
    if (lineTo(cell, view) == Direction::None)
        return;
    const auto at = [cell](Action action) { return Order{.action = action, .at = cell}; };
    list.add(monster ? "Throw at it" : "Throw this way", at(Action::Throw));
    list.add(monster ? "Zap at it" : "Zap this way", at(Action::Zap));
    list.add(monster ? "Cast at it" : "Cast this way", at(Action::Cast));
}

} // namespace

std::vector<Deed> deedsAt(Point cell, const HeroView& view) {
    DeedList list(view);
    if (cell == view.position()) {
        addUnderfoot(list);
        return list.take();
    }
    const std::optional<Thing> monster = monsterAt(cell, view);
    const Terrain& terrain = knownTerrain(cell, view);
    if (isInReach(cell, view))
        addNeighbour(list, cell, monster, view);
    else if (monster || terrain.walkable || terrain.opens)
        list.add(monster ? "Go towards it" : "Go here", {.action = Action::Travel, .at = cell});
    addShots(list, cell, monster, view);
    if (monster && monster->monster)
        list.add("Recall what you know of it", {.action = Action::Recall, .at = cell});
    if (monster)
        list.add("Give it a name", {.action = Action::NameMonster, .at = cell});
    list.add("Look", {.action = Action::Look, .at = cell});
    return list.take();
}

Order orderAt(Point cell, const HeroView& view) {
    if (cell == view.position())
        return {.action = Action::Interact, .at = cell};
    if (isInReach(cell, view))
        return {.action = Action::Step, .direction = lineTo(cell, view)};
    return {.action = Action::Travel, .at = cell};
}

} // namespace yendor
