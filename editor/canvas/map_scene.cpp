#include "editor/canvas/map_scene.h"

#include "engine/draw/inks.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/trading.h"
#include "engine/play/senses.h"

#include <map>

namespace yendor {
namespace {

constexpr Color cutOffGround{0xFF5A5A};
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

/// How the cells of a drawing look. Most are like the one before.
class DrawingLooks {
public:
    struct Look {
        SceneCell cell;
        std::optional<Sprite> mark; ///< For a secret way, or a symbol that the pack does not have.
    };

    explicit DrawingLooks(const Pack& pack) : pack_(pack), key_(pack) {}

    const Look& of(char32_t symbol, bool lit, bool cutOff) {
        const std::uint64_t question = std::uint64_t{symbol} << 2U | (lit ? 2U : 0U) | (cutOff ? 1U : 0U);
        if (question != asked_) {
            const auto [known, isNew] = looks_.try_emplace(question);
            if (isNew)
                known->second = workOut(symbol, lit, cutOff);
            asked_ = question;
            answer_ = &known->second;
        }
        return *answer_;
    }

private:
    Look workOut(char32_t symbol, bool lit, bool cutOff) const {
        const Terrain* const terrain = key_[symbol];
        if (terrain == nullptr)
            return {{}, Sprite{{}, symbol, faultInk}};
        Look look{
            SceneCell::of(pack_, terrain->looksLike ? pack_.terrain[terrain->looksLike] : *terrain, lit), {}};
        if (terrain->looksLike)
            look.mark = Sprite{{}, terrain->glyph, secretInk};
        if (cutOff && (look.cell.style == TerrainStyle::Floor || look.cell.style == TerrainStyle::Corridor)) {
            look.cell.color = cutOffGround;
            look.cell.lit = true;
        }
        return look;
    }

    const Pack& pack_;
    TerrainKey key_;
    std::map<std::uint64_t, Look> looks_;
    std::uint64_t asked_ = std::numeric_limits<std::uint64_t>::max();
    const Look* answer_ = nullptr;
};

void addThings(std::vector<Sprite>& sprites, const Pack& pack, const Drawing& drawing, const Hero& hero) {
    const Figure goal = figureOf(pack, Ink(Marker::Goal));
    for (const Point at : drawing.goals)
        sprites.push_back({at, goal.glyph, goal.color});
    for (const Layer layer : {Layer::Trap, Layer::Item, Layer::Monster}) {
        for (const Placement& thing : drawing.things) {
            if (thing.layer() != layer)
                continue;
            const Figure figure = figureOf(pack, thing);
            sprites.push_back({.at = thing.at,
                               .glyph = figure.glyph,
                               .color = figure.color,
                               .bulky = isBulky(pack, thing.item.kind)});
        }
    }
    if (drawing.start)
        sprites.push_back({*drawing.start, hero.glyph, hero.color});
}

/// Sprites mostly come and go in one run, so this takes all between the first and the last that differ.
void includeDifference(Rect& box, const std::vector<Sprite>& before, const std::vector<Sprite>& after) {
    auto [was, is] = std::ranges::mismatch(before, after);
    const auto [wasEnd, isEnd] =
        std::mismatch(before.rbegin(), std::reverse_iterator(was), after.rbegin(), std::reverse_iterator(is));
    for (; was != wasEnd.base(); ++was)
        include(box, was->at);
    for (; is != isEnd.base(); ++is)
        include(box, is->at);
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

Rect redraw(MapScene& scene, const Pack& pack, const Drawing& drawing, const Hero& hero,
            const Grid<Access>& access) {
    if (scene.cells.bounds() != drawing.bounds())
        scene.cells = {drawing.size().x, drawing.size().y};
    DrawingLooks looks(pack);
    std::vector<Sprite> sprites;
    Rect changed;
    drawing.bounds().forEach([&](Point at) {
        const DrawingLooks::Look& look = looks.of(drawing.symbols[at], drawing.lighting[at] == Lighting::Lit,
                                                  access.at(at) == Access::CutOff);
        if (scene.cells[at] != look.cell) {
            scene.cells[at] = look.cell;
            include(changed, at);
        }
        if (look.mark)
            sprites.push_back({at, look.mark->glyph, look.mark->color});
    });
    addThings(sprites, pack, drawing, hero);
    includeDifference(changed, scene.sprites, sprites);
    scene.sprites = std::move(sprites);
    return changed;
}

MapScene sceneOf(const Pack& pack, const LevelPlan& plan) {
    MapScene scene;
    redraw(scene, pack, drawingOf(pack, plan), heroOf(pack, plan));
    return scene;
}

} // namespace yendor
