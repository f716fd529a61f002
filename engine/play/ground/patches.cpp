#include "engine/play/ground/patches.h"

#include "engine/play/combat/elements.h"
#include "engine/play/ground/doors.h"
#include "engine/world/sight.h"

namespace yendor {

namespace {

/// Whether whoever could cross a cell before still can, if it becomes this.
bool keepsWayOpen(const Terrain& terrain) {
    return terrain.walkable && !terrain.water;
}

bool spreads(const Terrain& terrain) {
    return !terrain.spreadChance.never();
}

bool leadsAway(const Scene& scene, const Terrain& terrain) {
    return terrain.stairs || (terrain.id && terrain.id == scene.rules.gateTerrain);
}

/// Null if there is none, or something else has since taken its place on the map.
Patch* patchAt(Scene& scene, Point cell) {
    Patch* const patch = thingAt(scene.level().patches, cell);
    return patch != nullptr && patch->terrain == scene.terrain(cell).id ? patch : nullptr;
}

/// Where the ashes would bar the way, the terrain is only scorched.
TerrainId burnt(const Scene& scene, const Terrain& terrain) {
    const Terrain& ashes = scene.pack.terrain[terrain.burnsTo];
    return keepsWayOpen(ashes) && !leadsAway(scene, ashes) ? ashes.id : terrain.id;
}

/// What a cell would be left as by a patch; unset if it cannot take one.
TerrainId groundFor(Scene& scene, Point cell, const Terrain& kind) {
    const Terrain& ground = scene.terrain(cell);
    if (!scene.map().terrain.contains(cell) || leadsAway(scene, ground) || isWatery(ground) ||
        ground.id == kind.id || thingAt(scene.level().gates, cell) != nullptr)
        return {};
    if (spreads(kind) && ground.burnsTo) {
        const Patch* const fuel = patchAt(scene, cell);
        const TerrainId left = burnt(scene, fuel != nullptr ? scene.pack.terrain[fuel->under] : ground);
        return scene.pack.terrain[left].walkable ? left : TerrainId{};
    }
    const bool plain =
        ground.walkable && ground.effects.empty() && !ground.bridge && patchAt(scene, cell) == nullptr;
    return plain ? ground.id : TerrainId{};
}

/// One that bars the way must end, and needs an empty cell.
bool fits(Scene& scene, Point cell, const Terrain& kind) {
    const Level& level = scene.level();
    if (!kind.id || leadsAway(scene, kind))
        return false;
    return keepsWayOpen(kind) ||
           (!kind.lasts.empty() && scene.creatureAt(cell) == nullptr && level.itemAt(cell) == nullptr &&
            level.trapAt(cell) == nullptr && cell != level.shop.post);
}

int endOf(Scene& scene, const Terrain& kind) {
    return kind.lasts.empty() ? 0
                              : capped(std::int64_t{scene.state.turn} +
                                       std::max(scene.roll.dice(kind.lasts, "patch lasts"), 1));
}

void forgetPatch(Scene& scene, Point cell) {
    std::erase_if(scene.level().patches, [&](const Patch& each) { return each.at == cell; });
}

/// The hero knows that patches do not last, and so does not go on remembering one.
void uncover(Scene& scene, Point cell, TerrainId ground) {
    if (Level& level = scene.level(); level.memory->terrain[cell] == apparent(scene.terrain(cell)))
        level.memory.edit().terrain[cell] = apparent(scene.pack.terrain[ground]);
    alterTerrain(scene, cell, ground);
}

/// Terrain that was drawn or generated has nothing under it, and leaves what burning would, or else floor.
void clearPatch(Scene& scene, Point cell) {
    const Patch* const patch = patchAt(scene, cell);
    const Terrain& terrain = scene.terrain(cell);
    TerrainId ground = patch != nullptr ? patch->under : burnt(scene, terrain);
    if (ground == terrain.id && scene.pack.terrain[scene.rules.floorTerrain].walkable)
        ground = scene.rules.floorTerrain;
    forgetPatch(scene, cell);
    uncover(scene, cell, ground);
}

bool isSpared(const Pack& pack, const Creature& creature, const Terrain& terrain) {
    return hasTrait(pack, creature, TraitWord::Spreads, terrain.id.value) ||
           (terrain.element && hasTrait(pack, creature, TraitWord::Immune, terrain.element.value));
}

/// The hero answers for what its own patches do.
void affectOccupant(Scene& scene, const Creature& creature) {
    const Terrain& terrain = scene.terrain(creature.at);
    const auto reaches = [&](const Effect& effect) { return effect.guard.admits(creature.traits); };
    if (std::ranges::none_of(terrain.effects, reaches) || creature.gone || creature.partOf ||
        creature.swallowed > 0 || isSpared(scene.pack, creature, terrain))
        return;
    const Patch* const patch = patchAt(scene, creature.at);
    Cause cause = Scene::causeOf(patch != nullptr && patch->byHero ? scene.hero : creature);
    cause.terrain = terrain.id;
    scene.schedule(cause, terrain.effects, creature);
    if (terrain.fragile)
        clearPatch(scene, creature.at);
}

void meet(Scene& scene, Creature& creature) {
    scene.level().hazardous = creature.steppedIn = true;
    affectOccupant(scene, creature);
}

void consumeItems(Scene& scene, Point cell) {
    const ElementId element = scene.terrain(cell).element;
    if (!element || scene.level().itemAt(cell) == nullptr)
        return;
    for (const Item& lost : raze(scene, element, cell)) {
        if (scene.sees(cell))
            scene.tell(EventKind::Dusted, scene.hero, lost);
    }
}

void endPatches(Scene& scene) {
    std::erase_if(scene.level().patches, [&](const Patch& patch) {
        const bool stands = scene.terrain(patch.at).id == patch.terrain;
        const bool over = patch.until > 0 && patch.until <= scene.state.turn;
        if (stands && over)
            uncover(scene, patch.at, patch.under);
        return over || !stands;
    });
}

/// What catches this turn does not spread until the next.
void spreadPatches(Scene& scene) {
    std::vector<Patch> sparks;
    std::ranges::copy_if(scene.level().patches, std::back_inserter(sparks),
                         [&](const Patch& patch) { return spreads(scene.pack.terrain[patch.terrain]); });
    for (const Patch& spark : sparks) {
        const Terrain& kind = scene.pack.terrain[spark.terrain];
        consumeItems(scene, spark.at);
        for (const Point step : allSteps) {
            const Terrain& fuel = scene.terrain(spark.at + step);
            if (fuel.burnsTo && fuel.id != kind.id && scene.roll.chance(kind.spreadChance, "spread"))
                layPatch(scene, spark.at + step, kind.id, spark.byHero);
        }
    }
}

} // namespace

bool wouldHarm(const Pack& pack, const Creature& creature, const Terrain& terrain) {
    const auto isImmune = [&](ElementId element) {
        return hasTrait(pack, creature, TraitWord::Immune, element.value);
    };
    return isHarmful(terrain, creature.traits, isImmune) && !isSpared(pack, creature, terrain);
}

bool layPatch(Scene& scene, Point cell, TerrainId terrain, bool byHero) {
    Level& level = scene.level();
    const Terrain& kind = scene.pack.terrain[terrain];
    if (Patch* const same = patchAt(scene, cell); same != nullptr && same->terrain == terrain) {
        same->until = std::max(same->until, endOf(scene, kind));
        return true;
    }
    const TerrainId under = groundFor(scene, cell, kind);
    if (!under || !fits(scene, cell, kind) || std::ssize(level.patches) >= scene.rules.mostPatches)
        return false;
    forgetPatch(scene, cell);
    level.patches.push_back({cell, terrain, under, endOf(scene, kind), byHero});
    level.hazardous = true;
    alterTerrain(scene, cell, terrain);
    consumeItems(scene, cell);
    if (Creature* const occupant = scene.creatureAt(cell))
        meet(scene, *occupant);
    return true;
}

void markGround(Scene& scene, const Element& element, Point cell, bool burst, bool byHero) {
    const Terrain& ground = scene.terrain(cell);
    if (ground.id && std::ranges::count(element.clears, ground.id) > 0 &&
        (ground.walkable || patchAt(scene, cell) != nullptr) && !leadsAway(scene, ground)) {
        if (scene.sees(cell))
            scene.tell(EventKind::PatchCleared, scene.hero, ground.id.value);
        clearPatch(scene, cell);
    }
    if (spreads(scene.pack.terrain[element.leaves]) ? static_cast<bool>(scene.terrain(cell).burnsTo)
                                                    : burst && element.leaves)
        layPatch(scene, cell, element.leaves, byHero);
}

void tread(Scene& scene, Creature& creature, Point from) {
    if (!scene.terrain(creature.at).effects.empty())
        meet(scene, creature);
    if (!creature.has(TraitWord::Spreads) || creature.cancelled)
        return;
    TerrainId left;
    forEachTrait(scene.pack, creature, [&](const Trait& trait, const Item*) {
        if (trait.word == TraitWord::Spreads && !left && scene.roll.chance(trait.amount, "leave a patch"))
            left = {static_cast<std::uint16_t>(trait.subject)};
    });
    if (left)
        layPatch(scene, from, left, creature.isHero());
}

void tendGround(Scene& scene) {
    endPatches(scene);
    spreadPatches(scene);
    const auto tend = [&](Creature& creature) {
        if (!std::exchange(creature.steppedIn, false))
            affectOccupant(scene, creature);
    };
    tend(scene.hero);
    std::ranges::for_each(scene.level().monsters, tend);
}

void surveyGround(Scene& scene) {
    Level& level = scene.level();
    const auto affects = [](const Terrain& terrain) { return !terrain.effects.empty(); };
    scene.hero.steppedIn = false;
    endPatches(scene);
    level.hazardous = !level.patches.empty() ||
                      (std::ranges::any_of(scene.pack.terrain, affects) &&
                       std::ranges::any_of(level.map->terrain.cells(),
                                           [&](TerrainId id) { return affects(scene.pack.terrain[id]); }));
}

} // namespace yendor
