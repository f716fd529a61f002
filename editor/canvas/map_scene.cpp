#include "editor/canvas/map_scene.h"

#include "engine/draw/inks.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/trading.h"
#include "engine/play/senses.h"

namespace yendor {
namespace {

constexpr Color secretInk{0xD9B8FF};
constexpr Color faultInk{0xEF6A5F};

bool isBulky(const Pack& pack, ItemKindId kind) {
    return contains(pack.items[kind].traits, TraitWord::Bulky);
}

/// Puts the walls of a stomach round the hero, in place of the monster that it belongs to.
void addStomach(MapScene& scene, Point hero, const Thing& monster) {
    constexpr std::array<std::u32string_view, 3> walls{U"/-\\", U"| |", U"\\-/"};
    std::erase_if(scene.sprites,
                  [&](const Sprite& sprite) { return sprite.at == monster.at && sprite.at != hero; });
    for (const Point step : allSteps) {
        const char32_t glyph =
            walls[static_cast<std::size_t>(step.y + 1)][static_cast<std::size_t>(step.x + 1)];
        if (scene.cells.contains(hero + step))
            scene.sprites.push_back(
                {hero + step, glyph, monster.color, false, step == Point{0, 1} ? monster.wounds : 0});
    }
}

/// In a few steps, so that most turns repaint nothing for it, and never so far that a known cell is unseen.
std::uint8_t fadingOf(int percent) {
    constexpr int percentPerStep = 10;
    constexpr int fadingPerStep = 19;
    return static_cast<std::uint8_t>(std::min(percent, 100) / percentPerStep * fadingPerStep);
}

Relief reliefOf(const Pack& pack, const Terrain& terrain) {
    if (terrain.fastening == Fastening::Heaped)
        return Relief::Rubble;
    if (terrain.treasure)
        return Relief::Ore;
    if (terrain.stairs)
        return Relief::Stairs;
    const bool couldBeDoor = terrain.style == TerrainStyle::Door || terrain.style == TerrainStyle::Feature;
    if (const Building* const building = couldBeDoor ? buildingBehind(pack, terrain.id) : nullptr)
        return building->service == Service::House ? Relief::HouseDoor : Relief::Sign;
    if (terrain.style == TerrainStyle::Door && terrain.walkable) {
        if (terrain.closes)
            return Relief::OpenDoor;
        return std::ranges::count(pack.terrain, terrain.id, &Terrain::breaks) > 0 ? Relief::BrokenDoor
                                                                                  : Relief::None;
    }
    // Where the rock is not drawn at all, a solid wall is a maze's.
    const bool isRock = terrain.style == TerrainStyle::Wall && terrain.space == Space::Solid &&
                        pack.terrain[pack.rules.rockTerrain].style == TerrainStyle::Wall;
    return isRock ? Relief::Bedrock : Relief::None;
}

} // namespace

SceneCell SceneCell::of(const Terrain& terrain, bool lit) {
    const Relief relief = terrain.water || terrain.wet ? Relief::Water : Relief::None;
    SceneCell cell{terrain.style, lit, terrain.glyph, terrain.color, relief, terrain.current};
    cell.perilous = !terrain.effects.empty() || terrain.fastening == Fastening::Spell ||
                    (terrain.stairs && terrain.flight != Dice{});
    const Texture texture =
        terrain.bridge && terrain.texture == Texture::Plain ? Texture::Planks : terrain.texture;
    if (texture == Texture::Plain)
        return cell;
    if (texture == Texture::Rubble) {
        cell.style = TerrainStyle::Feature;
        cell.relief = Relief::Rubble;
    } else if (texture == Texture::Crag || (terrain.style == TerrainStyle::Wall && !isOrnament(texture))) {
        // A wall must never pass for ground.
        cell.style = TerrainStyle::Wall;
        cell.relief = Relief::Bedrock;
    } else {
        cell.style = isOrnament(texture) ? TerrainStyle::Feature : TerrainStyle::Floor;
        cell.relief = Relief::None;
        cell.texture = texture;
    }
    return cell;
}

SceneCell SceneCell::of(const Pack& pack, const Terrain& terrain, bool lit) {
    SceneCell cell = of(terrain, lit);
    if (!cell.isWater() && terrain.texture == Texture::Plain)
        cell.relief = reliefOf(pack, terrain);
    if (cell.relief == Relief::Ore)
        cell.style = TerrainStyle::Wall;
    return cell;
}

void MapScene::setRealm(const Pack& pack, RealmId id) {
    if (!id)
        return;
    const Realm& realm = pack.realms[id];
    ambience = realm.color;
    if (const SceneCell floor = SceneCell::of(pack.terrain[realm.ground], true);
        floor.style == TerrainStyle::Floor)
        ground = floor;
}

Rect extended(Rect known, const MapScene& scene) {
    scene.cells.bounds().forEach([&](Point at) {
        if (scene.cells[at].style != TerrainStyle::Rock)
            include(known, at);
    });
    for (const Sprite& sprite : scene.sprites)
        include(known, sprite.at);
    return known;
}

Rect changeBetween(const MapScene& before, const MapScene& after) {
    Rect box;
    after.cells.bounds().forEach([&](Point at) {
        if (before.cells[at] != after.cells[at])
            include(box, at);
    });
    // Sprites mostly come and go in one run.
    auto [was, is] = std::ranges::mismatch(before.sprites, after.sprites);
    const auto [wasEnd, isEnd] = std::mismatch(before.sprites.rbegin(), std::reverse_iterator(was),
                                               after.sprites.rbegin(), std::reverse_iterator(is));
    for (; was != wasEnd.base(); ++was)
        include(box, was->at);
    for (; is != isEnd.base(); ++is)
        include(box, is->at);
    return box;
}

MapScene sceneOf(const HeroView& view) {
    const Rect bounds = view.bounds();
    MapScene scene{.cells = Grid<SceneCell>(bounds.width(), bounds.height()), .torch = view.position()};
    const std::optional<TimeOfDay> time = view.timeOfDay();
    scene.daylight = view.depth() == 0 && time && time->daylight;
    scene.setRealm(view.pack(), view.realm());
    // Most cells are of the terrain of the one before.
    TerrainId terrain;
    SceneCell look;
    bounds.forEach([&](Point at) {
        const CellView cell = view.cell(at);
        if (!cell.terrain)
            return;
        if (std::exchange(terrain, cell.terrain) != cell.terrain)
            look = SceneCell::of(view.pack(), view.pack().terrain[terrain], false);
        look.lit = cell.inSight;
        look.fading = cell.faded > 0 ? fadingOf(cell.faded) : 0;
        scene.cells[at] = look;
    });
    std::vector<SensedObject> rocks;
    Senses(view).objects(rocks, [](Point) { return true; });
    std::erase_if(rocks,
                  [&](const SensedObject& object) { return !isBulky(view.pack(), object.guise.kind); });
    const std::vector<Thing> things = view.things();
    for (const Thing& thing : things) {
        const bool dim = !thing.inSight && thing.kind != ThingKind::Hero;
        const bool bulky =
            thing.kind == ThingKind::Item && std::ranges::count(rocks, thing.at, &SensedObject::at) > 0;
        // A tail's head speaks for it.
        scene.sprites.push_back({thing.at, thing.glyph, thing.color, dim, thing.segment ? 0 : thing.wounds,
                                 thing.segment ? Stance::Hostile : thing.stance, bulky});
    }
    // From inside a monster, no other is in sight.
    for (const Thing& thing : things) {
        if (thing.kind == ThingKind::Monster && thing.inSight && Senses(view).isEngulfed())
            addStomach(scene, view.position(), thing);
    }
    return scene;
}

MapScene sceneOf(const Pack& pack, const Drawing& drawing, const Hero& hero) {
    const TerrainKey key(pack);
    MapScene scene{.cells = Grid<SceneCell>(drawing.size().x, drawing.size().y)};
    const Terrain* last = nullptr;
    SceneCell look;
    drawing.bounds().forEach([&](Point at) {
        const Terrain* const terrain = key[drawing.symbols[at]];
        if (terrain == nullptr) {
            scene.sprites.push_back({at, drawing.symbols[at], faultInk});
            return;
        }
        if (std::exchange(last, terrain) != terrain)
            look =
                SceneCell::of(pack, terrain->looksLike ? pack.terrain[terrain->looksLike] : *terrain, false);
        scene.cells[at] = look;
        scene.cells[at].lit = drawing.lighting[at] == Lighting::Lit;
        if (terrain->looksLike)
            scene.sprites.push_back({at, terrain->glyph, secretInk});
    });
    const auto show = [&](Point at, const Figure& figure) {
        scene.sprites.push_back({at, figure.glyph, figure.color});
    };
    const Figure goal = figureOf(pack, Ink(Marker::Goal));
    for (const Point at : drawing.goals)
        show(at, goal);
    for (const Layer layer : {Layer::Trap, Layer::Item, Layer::Monster}) {
        for (const Placement& thing : drawing.things) {
            if (thing.layer() != layer)
                continue;
            show(thing.at, figureOf(pack, thing));
            scene.sprites.back().bulky = isBulky(pack, thing.item.kind);
        }
    }
    if (drawing.start)
        show(*drawing.start, {hero.glyph, hero.color});
    return scene;
}

MapScene sceneOf(const Pack& pack, const LevelPlan& plan) {
    return sceneOf(pack, drawingOf(pack, plan), heroOf(pack, plan));
}

} // namespace yendor
