#include "engine/play/ground/footing.h"

#include "engine/play/combat/death.h"
#include "engine/play/ground/digging.h"
#include "engine/play/ground/doors.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/patches.h"
#include "engine/play/ground/writings.h"

#include <bit>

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
[[gnu::noinline]] bool getsThrough(const Scene& scene, const Creature& creature, Point cell,
                                   const Terrain& there) {
    if (creature.has(TraitWord::PassesWalls))
        return scene.map().terrain.bounds().grown(-1).contains(cell);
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

/// Whether what lies in a cell keeps a monster from stepping or striking into it.
[[gnu::noinline]] bool isBarredByItem(const Scene& scene, const Creature& monster, Point cell) {
    const auto bars = [&](const Item& item) {
        return (scene.isKind(item, TraitWord::Scares) && heedsWards(scene, monster, cell)) ||
               (cell != scene.hero.at && scene.isKind(item, TraitWord::Bulky)) ||
               (monster.has(TraitWord::Undead) && scene.isKind(item, TraitWord::Hallowed));
    };
    return std::ranges::any_of(scene.level().items,
                               [&](const Item& item) { return item.at == cell && bars(item); });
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
    const bool isWet = isWatery(terrain);
    if (traits.has(TraitWord::Aquatic))
        return isWet;
    if ((traits.has(TraitWord::Drowns) && traits.has(TraitWord::LivesInWater) != isWet) ||
        (traits.has(TraitWord::ShunsWater) && (isWet || terrain.bridge)))
        return false;
    return !terrain.water ||
           traits.overlaps({TraitWord::Levitates, TraitWord::Confused, TraitWord::LivesInWater});
}

bool scaresMonsters(Scene& scene, Point cell) {
    return scene.itemWith(cell, TraitWord::Scares) != nullptr;
}

bool isWarded(Scene& scene, const Creature& monster, Point cell) {
    return heedsWards(scene, monster, cell) && (scaresMonsters(scene, cell) || hasWardWord(scene, cell));
}

bool isLandingPlace(Scene& scene, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    return terrain.walkable && !terrain.water && scene.creatureAt(cell) == nullptr &&
           scene.itemWith(cell, TraitWord::Bulky) == nullptr;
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

// Each rare case is sifted out here, and dealt with out of line.
bool canEnterTerrain(Scene& scene, const Creature& creature, Point cell, const Terrain& there) {
    const Point from = creature.at;
    const bool isAttack = cell == scene.hero.at;
    const auto groundAt = [&](Point each) -> const Terrain& { return scene.terrain(each); };
    const bool isOpen = there.walkable && (cell.x == from.x || cell.y == from.y ||
                                           diagonalIsOpen(scene.rules, from, cell, there, groundAt));
    if (!isOpen && !getsThrough(scene, creature, cell, there))
        return false;
    if (const Creature* const other = isAttack ? nullptr : scene.monsterAt(cell);
        other != nullptr &&
        !(creature.has(TraitWord::PassesCreatures) && shovesPast(scene, creature, *other)))
        return false;
    if (creature.isHero())
        return true;
    if (isAttack ? scene.hero.has(TraitWord::Scares) : !suitsItsElement(scene, creature, cell, there))
        return false;
    if (scene.mayHoldItem(cell) && isBarredByItem(scene, creature, cell))
        return false;
    return thingAt(scene.level().writings, cell) == nullptr || !isWarded(scene, creature, cell);
}

Point randomStep(Scene& scene, const Creature& creature) {
    if (scene.rules.pursuit == Pursuit::Direct)
        return wander(scene, creature);
    if (scene.rules.erraticStepsAlwaysMove) {
        std::array<Point, allSteps.size()> open{};
        std::size_t count = 0;
        for (unsigned steps = walkableSteps(scene.pack, scene.map(), creature.at); steps != 0;
             steps &= steps - 1) {
            const Point cell = creature.at + allSteps[static_cast<std::size_t>(std::countr_zero(steps))];
            if (canEnter(scene, creature, cell))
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
        const auto isOpen = [&](Point cell) { return isLandingPlace(scene, cell); };
        if (const std::optional<Point> nearest =
                nearestCell(scene.map().terrain.bounds(), creature.at, isOpen)) {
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
