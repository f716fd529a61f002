#include "engine/play/movement.h"

#include "engine/generate/spots.h"
#include "engine/play/belongings.h"
#include "engine/play/combat.h"
#include "engine/play/conditions.h"
#include "engine/play/doors.h"
#include "engine/play/fetters.h"
#include "engine/play/minds.h"
#include "engine/play/segments.h"
#include "engine/play/shops.h"
#include "engine/play/town.h"
#include "engine/play/waters.h"
#include "engine/play/writings.h"
#include "engine/world/sight.h"

namespace yendor {
namespace {

template <typename Test>
void stir(Scene& scene, Point cell, const Test& disturbs) {
    if (scene.map().roomAt(cell) == nullptr ||
        (scene.hero.has(TraitWord::Blind) && !scene.rules.blindEntryWakes))
        return;
    const RegionId room = scene.regionAt(cell);
    for (Creature& monster : scene.level().monsters) {
        if (!monster.gone && scene.regionAt(monster.at) == room &&
            inView(scene.pack, scene.map(), cell, monster.at) && disturbs(monster.at))
            wakeCheck(scene, monster);
    }
}

/// The hero is in a region that it was not in a moment ago.
void enterRegion(Scene& scene, RegionId region) {
    if (region && region == scene.level().shop.room)
        greetCustomer(scene);
    if (!region || !scene.map()[region].use || scene.map()[region].entered)
        return;
    scene.level().map.edit().regions[region.value - 1].entered = true;
    const SpecialRoom& room = scene.pack.rooms[scene.map()[region].use];
    if (!room.greeting.empty())
        scene.say(room.greeting);
    for (Creature& monster : scene.level().monsters) {
        if (!monster.active && !monster.partOf && !monster.has(TraitWord::Helpless))
            monster.active = scene.roll.chance(room.wakes, "wake");
    }
}

void leaveScent(Scene& scene, Point cell) {
    std::vector<Point>& scent = scene.level().scent;
    scent.push_back(cell);
    if (std::ssize(scent) > scene.rules.scentLength)
        scent.erase(scent.begin());
}

void moveHero(Scene& scene, Point to) {
    const Point from = std::exchange(scene.hero.at, to);
    if (scene.rules.scentLength > 0)
        leaveScent(scene, to);
    if (scene.regionAt(from) != scene.regionAt(to)) {
        scene.noteChange(Change::Everything);
        leaveBehind(scene.pack, scene.level(), scene.regionAt(from));
        stirRoom(scene, from);
        stirRoom(scene, to);
        checkForTheft(scene);
        enterRegion(scene, scene.regionAt(to));
    } else if (scene.map().inIrregularRoom(to)) {
        // Coming round a corner is like coming in at a door.
        scene.noteChange(Change::Everything);
        stir(scene, to, [&](Point cell) { return !inView(scene.pack, scene.map(), from, cell); });
    } else {
        scene.noteChange(scene.terrain(to).space == Space::Doorway ? Change::Everything
                                                                   : Change::NearTerrain);
    }
}

/// A trap that works once is the way into the level's strongroom.
void springSecretTrap(Scene& scene) {
    std::erase_if(scene.level().traps, [&](const Trap& each) { return each.at == scene.hero.at; });
    for (const Region& region : scene.map().regions) {
        const auto isFree = [&](Point cell) { return isLandingPlace(scene, cell); };
        const bool isStrongroom = region.sealed && region.kind == RegionKind::Room;
        if (const auto cell =
                isStrongroom ? spotIn(scene.pack, scene.map(), region, scene.roll, isFree) : std::nullopt) {
            scene.tell(EventKind::Teleported, scene.hero);
            relocate(scene, scene.hero, *cell);
            return;
        }
    }
}

bool avoids(Scene& scene, Creature& creature, const Trap& trap) {
    if (creature.isHero()) {
        const bool clear =
            trap.found && scene.roll.chance(scene.pack.traps[trap.kind].avoidChance, "avoid a trap");
        if (clear)
            scene.tell(EventKind::TrapAvoided, creature, trap.kind.value);
        return clear;
    }
    if (trap.once)
        return true;
    if (std::ranges::count(creature.knownTraps, trap.kind) > 0)
        return scene.roll.chance(scene.rules.trapLore, "avoid a trap");
    creature.knownTraps.push_back(trap.kind);
    return false;
}

void springTrap(Scene& scene, Creature& creature) {
    Trap* const trap = scene.level().trapAt(creature.at);
    if (trap == nullptr ||
        (creature.has(TraitWord::Levitates) && !scene.pack.traps[trap->kind].catchesFliers) ||
        avoids(scene, creature, *trap))
        return;
    trap->found = trap->found || creature.isHero() || Sight(scene.pack, scene.state).sees(creature);
    scene.tell(EventKind::TrapSprang, creature, trap->kind.value);
    if (trap->once) {
        springSecretTrap(scene);
        return;
    }
    Cause cause = Scene::causeOf(creature);
    cause.trap = trap->kind;
    scene.schedule(cause, scene.pack.traps[trap->kind].effects);
}

/// A step picks up all that it can, but for what would be deadly to touch.
void gather(Scene& scene) {
    const Creature& hero = scene.hero;
    std::vector<Item> pile;
    for (const Item& item : scene.level().items) {
        if (item.at == hero.at && !isFixed(scene.pack, scene.state, item) &&
            item.id != scene.state.fetters.ball)
            pile.push_back(item);
    }
    for (std::size_t i = pile.size(); i-- > 0;) {
        if (scene.pack.monsters[pile[i].of].onTouch.empty() || hero.has(TraitWord::Gloved))
            pickUp(scene, scene.hero, pile[i].id);
        else
            scene.tell(EventKind::SteppedOn, hero, pile[i]);
    }
}

bool suitsItsElement(const Creature& monster, const Terrain& terrain) {
    if (monster.has(TraitWord::Aquatic))
        return terrain.water || terrain.wet;
    if (monster.has(TraitWord::Drowns) && isWrongElement(monster, terrain))
        return false;
    return !terrain.water ||
           monster.traits.overlaps({TraitWord::Levitates, TraitWord::Confused, TraitWord::LivesInWater});
}

/// Whether a creature has a way into a neighbouring cell that the ground allows no plain step to.
bool getsThrough(const Scene& scene, const Creature& creature, Point cell) {
    if (creature.has(TraitWord::PassesWalls))
        return scene.map().terrain.bounds().grown(-1).contains(cell);
    const Terrain& there = scene.terrain(cell);
    const bool squarely =
        cell.x == creature.at.x || cell.y == creature.at.y || scene.rules.diagonals == Diagonals::Free;
    if (cell == scene.hero.at && !there.walkable)
        return squarely;
    return (there.opens || there.hides) && squarely && !creature.isHero() &&
           mayPassDoor(scene.pack, creature, there);
}

/// The other must be free to go, and able to stand where this one is.
bool shovesPast(const Scene& scene, const Creature& creature, const Creature& other) {
    const Terrain& ground = scene.terrain(creature.at);
    return creature.has(TraitWord::PassesCreatures) && !creature.isHero() && &other != &creature &&
           ground.walkable && !ground.water && !creature.has(TraitWord::Segmented) &&
           !other.traits.overlaps({TraitWord::Segmented, TraitWord::Aquatic}) && !other.heldBy &&
           scene.hero.heldBy != other.id;
}

void collect(Scene& scene, Creature& monster) {
    std::vector<ItemId> loot;
    for (const Item& item : scene.level().items) {
        if (item.at == monster.at && scene.pack.classOf(item.kind).kept != Keeping::Purse &&
            !isFixed(scene.pack, scene.state, item) && !isFetter(scene.state, item) &&
            !isInShop(scene.level(), item.at))
            loot.push_back(item.id);
    }
    for (const ItemId id : loot)
        pickUp(scene, monster, id);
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

/// Anyone may walk over a ward but the hostile and inhuman; nobody may strike whoever stands on it.
bool heedsWards(const Scene& scene, const Creature& monster, Point cell) {
    return cell == scene.hero.at || (monster.stance == Stance::Hostile && !monster.has(TraitWord::Human));
}

/// A disguise is always seen through, and what lies hidden is as hard to find as a trap.
bool findLurker(Scene& scene, Point cell, Ratio chance) {
    Creature* const monster = scene.level().monsterAt(cell);
    if (monster == nullptr || !(monster->pose || (monster->hidden && scene.roll.chance(chance, "search"))))
        return false;
    unmask(scene, *monster);
    return true;
}

} // namespace

bool together(const Scene& scene, Point a, Point b) {
    if (scene.rules.sight == Vision::LineOfSight)
        return roughDistance(a, b) <= scene.rules.sightRange && lineIsClear(scene.pack, scene.map(), a, b);
    return scene.regionAt(a) == scene.regionAt(b) && inView(scene.pack, scene.map(), a, b);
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
    const bool open = there.walkable && (straight || canStep(scene.pack, scene.map(), creature.at, cell));
    if (!open && !getsThrough(scene, creature, cell))
        return false;
    if (const Creature* const other = scene.monsterAt(cell);
        other != nullptr && !shovesPast(scene, creature, *other))
        return false;
    if (creature.isHero())
        return true;
    const bool isBlow = cell == scene.hero.at;
    if (isBlow ? scene.hero.has(TraitWord::Scares) : !suitsItsElement(creature, there))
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

void noticeFloor(Scene& scene) {
    const Creature& hero = scene.hero;
    const Level& level = scene.level();
    const auto isNews = [&](const Item& item) { return item.at == hero.at && !isFetter(scene.state, item); };
    const auto count = std::ranges::count_if(level.items, isNews);
    if (count > 1)
        scene.tell(EventKind::PileSeen, hero, 0, static_cast<int>(count));
    else if (count == 1)
        scene.tell(EventKind::SteppedOn, hero, *std::ranges::find_if(level.items, isNews));
}

void noticeArrival(Scene& scene, bool byStairs) {
    enterRegion(scene, scene.regionAt(scene.hero.at));
    readWriting(scene);
    if (!byStairs && scene.rules.itemsPile)
        noticeFloor(scene);
}

void stepInto(Scene& scene, Point cell, bool picksUp) {
    Creature& hero = scene.hero;
    moveHero(scene, cell);
    readWriting(scene);
    if (picksUp && !hero.has(TraitWord::Levitates))
        gather(scene);
    else
        noticeFloor(scene);
    springTrap(scene, hero);
    checkFooting(scene, hero);
    if (hero.has(TraitWord::Searches) &&
        scene.roll.chance(rateOf(scene.pack, hero, TraitWord::Searches), "look about"))
        search(scene);
    if (scene.rules.town && scene.playing())
        enterBuilding(scene);
}

void walk(Scene& scene, Creature& monster, Point to) {
    if (!scene.terrain(to).walkable && !monster.has(TraitWord::PassesWalls) && !passDoor(scene, monster, to))
        return;
    const bool changesRoom = scene.regionAt(to) != scene.regionAt(monster.at);
    if (monster.pose)
        unmask(scene, monster);
    const Point from = monster.at;
    if (Creature* const other = monster.has(TraitWord::PassesCreatures) ? scene.monsterAt(to) : nullptr)
        scene.put(*other, from);
    scene.put(monster, to);
    if (monster.has(TraitWord::PicksUp))
        collect(scene, monster);
    if (scene.rules.waterSight > 0 && scene.terrain(to).wet)
        splash(scene, monster);
    if (scene.rules.trailLength > 0) {
        if (std::ssize(monster.trail) >= scene.rules.trailLength)
            monster.trail.erase(monster.trail.begin());
        monster.trail.push_back(from);
    }
    monster.hidden = (monster.has(TraitWord::Hides) && scene.level().itemAt(to) != nullptr) ||
                     (monster.has(TraitWord::Aquatic) && scene.terrain(to).water);
    if (changesRoom && !monster.has(TraitWord::Greedy))
        chooseGoal(scene, monster);
    if (scene.rules.monstersSpringTraps)
        springTrap(scene, monster);
    // No other steps into water that it cannot stand.
    if (monster.has(TraitWord::Confused))
        checkFooting(scene, monster);
    if (monster.has(TraitWord::Segmented) && !monster.gone)
        dragTail(scene, monster, from);
}

void checkFooting(Scene& scene, Creature& creature) {
    if (!scene.terrain(creature.at).water ||
        creature.traits.overlaps({TraitWord::Levitates, TraitWord::Aquatic, TraitWord::LivesInWater}) ||
        !scene.lives(creature))
        return;
    scene.tell(creature.isHero() ? EventKind::Sank : EventKind::Drowned, creature);
    constexpr int luckNeeded = 2;
    if (!creature.isHero())
        banish(scene, creature);
    else if (whyNoTeleport(scene.pack, creature).empty() &&
             scene.roll.between(0, luckNeeded, "escape drowning") < luckOf(scene) + luckNeeded &&
             (teleport(scene, creature) || !scene.terrain(creature.at).water))
        scene.schedule(Scene::causeOf(creature), scene.rules.onEscapingWater, creature);
    else
        kill(scene, creature, {}, "drowning");
}

std::string whyNoTeleport(const Pack& pack, const Creature& hero) {
    const Rules& rules = pack.rules;
    if (rules.willLevel == 0 || !hero.has(TraitWord::Teleports) ||
        hero.level < (hero.has(TraitWord::Adept) ? rules.adeptLevel : rules.willLevel))
        return "You cannot teleport at will.";
    if (hero.food <= rules.willFood ||
        (rules.carryingStat && statOf(pack, hero, rules.carryingStat) < rules.willStrength))
        return "You are too weak to teleport.";
    return {};
}

void relocate(Scene& scene, Creature& creature, Point cell) {
    if (const Creature* const holder = scene.creature(creature.heldBy))
        loosenGrip(scene, holder->kind);
    breakGrips(scene, creature);
    cureTrait(scene, creature, TraitWord::Snared);
    if (creature.isHero()) {
        moveHero(scene, cell);
        gatherFetters(scene);
        readWriting(scene);
        if (scene.rules.itemsPile)
            noticeFloor(scene);
        return;
    }
    shedTail(scene, creature);
    scene.put(creature, cell);
    creature.hidden = false;
}

bool teleport(Scene& scene, Creature& creature) {
    const std::optional<Point> cell = spotInAnyRoom(scene.pack, scene.map(), scene.roll, [&](Point each) {
        return isLandingPlace(scene, each) && !scaresMonsters(scene, each);
    });
    if (!cell)
        return false;
    const Point before = creature.at;
    scene.tell(EventKind::Teleported, creature);
    relocate(scene, creature, *cell);
    return !together(scene, before, *cell);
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
                (!creature.isHero() && !suitsItsElement(creature, scene.terrain(cell))))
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
        if (const std::optional<Point> cell = landingNear(scene, creature.at))
            relocate(scene, creature, *cell);
        else if (!teleport(scene, creature) && !creature.isHero())
            banish(scene, creature);
    };
    free(scene.hero);
    std::ranges::for_each(scene.level().monsters, free);
}

void stirRoom(Scene& scene, Point cell) {
    stir(scene, cell, [](Point) { return true; });
}

bool search(Scene& scene) {
    const Creature& hero = scene.hero;
    if (hero.has(TraitWord::Blind) && !scene.rules.searchByTouch)
        return false;
    const bool muddled = hero.has(TraitWord::Hallucinating);
    const Ratio trapChance = muddled ? scene.rules.muddledTrapFindChance : scene.rules.trapFindChance;
    bool found = false;
    for (const Point step : allSteps) {
        const Point cell = hero.at + step;
        const Terrain& terrain = scene.terrain(cell);
        if (terrain.hides &&
            scene.roll.chance(muddled ? terrain.muddledFindChance : terrain.findChance, "search")) {
            scene.level().map.edit().terrain[cell] = terrain.hides;
            scene.level().memory.edit().terrain[cell] = terrain.hides;
            scene.tell(EventKind::FoundWay, hero, terrain.id.value);
            found = true;
        }
        if (scene.rules.searchByTouch && findLurker(scene, cell, trapChance))
            found = true;
        Trap* const trap = scene.level().trapAt(cell);
        if (trap != nullptr && !trap->found && scene.roll.chance(trapChance, "search")) {
            trap->found = found = true;
            scene.tell(EventKind::FoundTrap, hero, trap->kind.value);
        }
    }
    return found;
}

} // namespace yendor
