#include "engine/play/ground/footing.h"

#include "engine/play/combat/death.h"
#include "engine/play/ground/digging.h"
#include "engine/play/ground/doors.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/patches.h"
#include "engine/play/ground/writings.h"

namespace yendor {
namespace {

/// Only the confused walk into what will certainly destroy them. Water is still water under a patch.
[[gnu::noinline]] bool daresTerrain(Scene& scene, const Creature& monster, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    const Patch* const patch =
        monster.has(TraitWord::ShunsWater) ? thingAt(scene.level().patches, cell) : nullptr;
    return suitsElement(monster.traits, patch != nullptr ? scene.pack.terrain[patch->under] : terrain) &&
           (monster.has(TraitWord::Confused) || !isLastingHazard(terrain) ||
            !wouldHarm(scene.pack, monster, terrain));
}

inline bool suitsItsElement(Scene& scene, const Creature& monster, Point cell, const Terrain& terrain) {
    return (!terrain.water && !terrain.element &&
            !monster.traits.overlaps({TraitWord::Aquatic, TraitWord::Drowns, TraitWord::ShunsWater})) ||
           daresTerrain(scene, monster, cell);
}

/// Whether a creature has a way into a neighbouring cell that the ground allows no plain step to.
[[gnu::noinline]] bool getsThrough(const Scene& scene, const Creature& creature, Point cell) {
    if (creature.has(TraitWord::PassesWalls))
        return scene.map().terrain.bounds().grown(-1).contains(cell);
    const Terrain& there = scene.terrain(cell);
    const bool squarely = canReachDoor(scene.rules, creature.at, cell);
    if (cell == scene.hero.at && !there.walkable)
        return squarely;
    return (there.opens || there.hides) && squarely && !creature.isHero() &&
           mayPassDoor(scene.pack, creature, there);
}

/// For one that passes creatures. The other must be free to go, and able to stand where this one is.
[[gnu::noinline]] bool shovesPast(const Scene& scene, const Creature& creature, const Creature& other) {
    const Terrain& ground = scene.terrain(creature.at);
    return !creature.isHero() && &other != &creature && ground.walkable && !ground.water &&
           !creature.has(TraitWord::Segmented) &&
           !other.traits.overlaps({TraitWord::Segmented, TraitWord::Aquatic}) && !other.heldBy &&
           scene.hero.heldBy != other.id;
}

/// Anyone may walk over a ward but the hostile and inhuman; nobody may strike whoever stands on it.
bool heedsWards(const Scene& scene, const Creature& monster, Point cell) {
    return cell == scene.hero.at || (monster.stance == Stance::Hostile && !monster.has(TraitWord::Human));
}

/// Up to five tries at a heading that can be taken.
Point wander(Scene& scene, const Creature& creature) {
    constexpr int tries = 5;
    for (int left = tries; left > 0; --left) {
        const Point cell = creature.at + stepOf(scene.roll.pick(words<Direction>, "random step").value);
        if (cell != creature.at && canEnter(scene, creature, cell))
            return cell;
    }
    return creature.at;
}

} // namespace

bool together(const Scene& scene, Point a, Point b) {
    if (scene.rules.sight == Vision::LineOfSight)
        return roughDistance(a, b) <= scene.rules.sightRange && lineIsClear(scene.pack, scene.map(), a, b);
    return scene.regionAt(a) == scene.regionAt(b) && inView(scene.pack, scene.map(), a, b);
}

bool suitsElement(const TraitSet& traits, const Terrain& terrain) {
    const bool isWet = terrain.water || terrain.wet;
    if (traits.has(TraitWord::Aquatic))
        return isWet;
    if ((traits.has(TraitWord::Drowns) && traits.has(TraitWord::LivesInWater) != isWet) ||
        (traits.has(TraitWord::ShunsWater) && (isWet || terrain.bridge)))
        return false;
    return !terrain.water ||
           traits.overlaps({TraitWord::Levitates, TraitWord::Confused, TraitWord::LivesInWater});
}

bool scaresMonsters(Scene& scene, Point cell) {
    return itemWith(scene.pack, scene.level(), cell, TraitWord::Scares) != nullptr;
}

bool isWarded(Scene& scene, const Creature& monster, Point cell) {
    return heedsWards(scene, monster, cell) && (scaresMonsters(scene, cell) || hasWardWord(scene, cell));
}

bool isLandingPlace(Scene& scene, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    return terrain.walkable && !terrain.water && scene.creatureAt(cell) == nullptr &&
           itemWith(scene.pack, scene.level(), cell, TraitWord::Bulky) == nullptr;
}

std::optional<Point> landingNear(Scene& scene, Point centre) {
    constexpr int farthest = 6;
    std::vector<Point> cells;
    for (int radius = 1; radius <= farthest && cells.empty(); ++radius) {
        Rect::around(centre, radius).forEach([&](Point cell) {
            if (isLandingPlace(scene, cell))
                cells.push_back(cell);
        });
    }
    return cells.empty() ? std::nullopt : std::optional(scene.roll.pick(cells, "place"));
}

bool canEnter(Scene& scene, const Creature& creature, Point cell) {
    const Level& level = scene.level();
    const Terrain& there = scene.terrain(cell);
    const bool straight = cell.x == creature.at.x || cell.y == creature.at.y;
    // This is the busiest test of a turn, so the rare ways of getting past are sifted out here and kept out
    // of line.
    if (!there.walkable || (!straight && !canStep(scene.pack, scene.map(), creature.at, cell))) {
        const bool mayYield =
            there.opens || there.hides || creature.has(TraitWord::PassesWalls) || cell == scene.hero.at;
        if (!mayYield || !getsThrough(scene, creature, cell))
            return false;
    }
    const bool isBlow = cell == scene.hero.at;
    if (const Creature* const other = isBlow ? nullptr : scene.monsterAt(cell);
        other != nullptr &&
        !(creature.has(TraitWord::PassesCreatures) && shovesPast(scene, creature, *other)))
        return false;
    if (creature.isHero())
        return true;
    if (isBlow ? scene.hero.has(TraitWord::Scares) : !suitsItsElement(scene, creature, cell, there))
        return false;
    for (const Item& item : level.items) {
        if (item.at == cell &&
            ((scene.isKind(item, TraitWord::Scares) && heedsWards(scene, creature, cell)) ||
             (!isBlow && scene.isKind(item, TraitWord::Bulky)) ||
             (creature.has(TraitWord::Undead) && scene.isKind(item, TraitWord::Hallowed))))
            return false;
    }
    return thingAt(level.writings, cell) == nullptr || !isWarded(scene, creature, cell);
}

Point randomStep(Scene& scene, const Creature& creature) {
    if (scene.rules.pursuit == Pursuit::Direct)
        return wander(scene, creature);
    if (scene.rules.erraticStepsAlwaysMove) {
        std::array<Point, allSteps.size()> open{};
        std::size_t count = 0;
        for (const Point step : allSteps) {
            if (const Point cell = creature.at + step;
                scene.terrain(cell).walkable && canEnter(scene, creature, cell))
                open[count++] = cell;
        }
        return count > 0
                   ? open[static_cast<std::size_t>(scene.roll.below(static_cast<int>(count), "random step"))]
                   : creature.at;
    }
    const Point cell = creature.at + stepOf(scene.roll.pick(words<Direction>, "random step").value);
    return canEnter(scene, creature, cell) ? cell : creature.at;
}

bool teleportNear(Scene& scene, Creature& creature, int range) {
    constexpr int triesAtEachRange = 80;
    const Rect bounds = scene.map().terrain.bounds();
    for (range = std::clamp(range, 1, longestMapSide); range <= 2 * longestMapSide; range *= 2) {
        const Rect box = Rect::around(creature.at, range).clippedTo(bounds);
        for (int left = triesAtEachRange; left > 0; --left) {
            const Point cell{scene.roll.between(box.left, box.right, "column"),
                             scene.roll.between(box.top, box.bottom, "row")};
            const Region* const room = scene.map().roomAt(cell);
            if (!isLandingPlace(scene, cell) || scaresMonsters(scene, cell) ||
                (room != nullptr && room->sealed) ||
                (!creature.isHero() && !suitsItsElement(scene, creature, cell, scene.terrain(cell))))
                continue;
            scene.tell(EventKind::Teleported, creature);
            relocate(scene, creature, cell);
            return true;
        }
    }
    return false;
}

void freeTheEmbedded(Scene& scene) {
    const auto free = [&](Creature& creature) {
        if (creature.gone || canStand(scene.pack, creature, scene.terrain(creature.at)))
            return;
        std::optional<Point> nearest;
        scene.map().terrain.bounds().forEach([&](Point cell) {
            if ((!nearest || distance2(cell, creature.at) < distance2(*nearest, creature.at)) &&
                isLandingPlace(scene, cell))
                nearest = cell;
        });
        if (nearest) {
            relocate(scene, creature, *nearest);
        } else if (creature.isHero()) {
            // With no room anywhere, the rock gives way.
            openCell(scene, creature.at, scene.rules.floorTerrain);
        } else {
            banish(scene, creature);
        }
    };
    free(scene.hero);
    std::ranges::for_each(scene.level().monsters, free);
}

} // namespace yendor
