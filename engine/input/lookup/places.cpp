#include "engine/input/lookup/places.h"

#include "engine/world/naming.h"

namespace yendor {

std::optional<Thing> monsterAt(Point cell, const HeroView& view) {
    const std::vector<Thing> monsters = view.monsters();
    const auto monster = std::ranges::find(monsters, cell, &Thing::at);
    return monster == monsters.end() ? std::nullopt : std::optional(*monster);
}

std::vector<SensedObject> objectsAt(Point cell, const HeroView& view) {
    std::vector<SensedObject> objects;
    Senses(view).objects(objects, [&](Point at) { return at == cell; });
    return objects;
}

std::optional<SensedTrap> trapAt(Point cell, const HeroView& view) {
    std::vector<SensedTrap> traps;
    Senses(view).traps(traps);
    const auto trap = std::ranges::find(traps, cell, &SensedTrap::at);
    return trap == traps.end() ? std::nullopt : std::optional(*trap);
}

std::optional<GateView> gateAt(Point cell, const HeroView& view) {
    const std::vector<GateView> gates = view.gates();
    const auto gate = std::ranges::find(gates, cell, &GateView::at);
    return gate == gates.end() ? std::nullopt : std::optional(*gate);
}

const Building* buildingBehind(const Pack& pack, TerrainId door) {
    if (!door)
        return nullptr;
    const auto building = std::ranges::find(pack.buildings, door, &Building::door);
    return building != pack.buildings.end() ? &*building : nullptr;
}

std::vector<Point> knownExits(const HeroView& view, bool up) {
    const Pack& pack = view.pack();
    const Senses senses(view);
    const Leads other = up ? Leads::Down : Leads::Up;
    std::vector<Point> exits;
    view.bounds().forEach([&](Point cell) {
        const Terrain& terrain = pack.terrain[senses.remembered(cell)];
        if (terrain.stairs && terrain.leads != other)
            exits.push_back(cell);
    });
    for (const GateView& gate : view.gates()) {
        if (gate.leadsTo != 0 && gate.onward != up)
            exits.push_back(gate.at);
    }
    return exits;
}

bool isInTown(const HeroView& view) {
    return view.pack().rules.town && view.depth() == view.pack().rules.topDepth();
}

Direction lineTo(Point cell, const HeroView& view) {
    const Point offset = cell - view.position();
    const bool inLine = offset.x == 0 || offset.y == 0 || std::abs(offset.x) == std::abs(offset.y);
    return inLine ? directionOf(offset) : Direction::None;
}

std::string bearingOf(Point cell, const HeroView& view) {
    const Point offset = cell - view.position();
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const Direction direction =
        directionOf({2 * across > down ? offset.x : 0, 2 * down > across ? offset.y : 0});
    return direction == Direction::None ? "here" : fmt::format("to the {}", nameOf(direction));
}

std::string creatureName(Point cell, const HeroView& view, bool definite) {
    const std::optional<Thing> monster = monsterAt(cell, view);
    return monster ? creatureName(*monster, view.pack(), definite) : "something";
}

std::string creatureName(const Thing& monster, const Pack& pack, bool definite) {
    const Naming naming = pack.monsters[monster.monster].naming;
    return definite || monster.stance == Stance::Tame ? withThe(monster.name, naming)
                                                      : withArticle(monster.name, naming);
}

std::string monsterPhrase(const Thing& monster, const Pack& pack) {
    return withThe(monster.name, pack.monsters[monster.monster].naming);
}

std::string thingName(ThingKind kind, Point cell, const HeroView& view) {
    const std::vector<SensedObject> objects = objectsAt(cell, view);
    const Guise guise = kind != ThingKind::Item || objects.empty() ? Guise{} : objects.front().guise;
    for (const Thing& thing : view.things()) {
        if (thing.kind != kind || thing.at != cell)
            continue;
        const bool mass = guise.itemClass && !view.pack().classes[guise.itemClass].article;
        return mass ? thing.name : withArticle(thing.name, view.pack().items[guise.kind].naming);
    }
    return "something";
}

std::string destinationOf(const GateView& gate, const Pack& pack) {
    return gate.realm ? pack.realms[gate.realm].name : depthName(gate.leadsTo);
}

} // namespace yendor
