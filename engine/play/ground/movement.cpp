#include "engine/play/ground/movement.h"

#include "engine/generate/spots.h"
#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/rolls.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/doors.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/patches.h"
#include "engine/play/ground/waters.h"
#include "engine/play/ground/writings.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/routes.h"
#include "engine/play/monsters/segments.h"
#include "engine/play/trade/keepers.h"
#include "engine/play/trade/shops.h"
#include "engine/play/trade/town.h"
#include "engine/play/travel/chase.h"
#include "engine/play/travel/gates.h"
#include "engine/world/grouping.h"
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

/// A disguise is always seen through, and what lies hidden is as hard to find as a trap.
bool findLurker(Scene& scene, Point cell, Ratio chance) {
    Creature* const monster = scene.level().monsterAt(cell);
    if (monster == nullptr || !(monster->pose || (monster->hidden && scene.roll.chance(chance, "search"))))
        return false;
    unmask(scene, *monster);
    return true;
}

} // namespace

void noticeFloor(Scene& scene) {
    const Creature& hero = scene.hero;
    const Level& level = scene.level();
    const auto isNews = [&](const Item& item) { return item.at == hero.at && !isFetter(scene.state, item); };
    int count = 0;
    forEachLine(scene.pack, level.items, isNews, [&](const Item&) { ++count; });
    if (count > 1)
        scene.tell(EventKind::PileSeen, hero, 0, count);
    else if (count == 1)
        scene.tell(EventKind::SteppedOn, hero,
                   wholeLine(scene.pack, level.items, *std::ranges::find_if(level.items, isNews)));
}

void noticeArrival(Scene& scene, bool byStairs) {
    enterRegion(scene, scene.regionAt(scene.hero.at));
    readWriting(scene);
    if (!byStairs && scene.rules.itemsPile)
        noticeFloor(scene);
}

void stepInto(Scene& scene, Point cell, bool picksUp) {
    Creature& hero = scene.hero;
    const Point from = hero.at;
    const bool wasDry = !scene.terrain(from).wet;
    moveHero(scene, cell);
    if (wasDry && scene.terrain(cell).wet && !scene.rules.wadingSpeed.certain() &&
        !hero.has(TraitWord::Levitates))
        scene.tell(EventKind::Swept, hero, 0, 1);
    readWriting(scene);
    if (picksUp && !isAloft(hero))
        gather(scene);
    else
        noticeFloor(scene);
    springTrap(scene, hero);
    if (leavesOrMeetsPatch(hero, scene.terrain(hero.at)))
        tread(scene, hero, from);
    checkFooting(scene, hero);
    if (hero.has(TraitWord::Searches) &&
        scene.roll.chance(rateOf(scene.pack, hero, TraitWord::Searches), "look about"))
        search(scene);
    if (!scene.level().gates.empty() && scene.playing())
        noticeGate(scene);
    if (scene.rules.town && scene.playing())
        enterBuilding(scene);
}

void walk(Scene& scene, Creature& monster, Point to) {
    const Terrain& ground = scene.terrain(to);
    if (!ground.walkable && !monster.has(TraitWord::PassesWalls) &&
        (swingsOpen(scene, monster, to) || !passDoor(scene, monster, to)))
        return;

    if (monster.pose)
        unmask(scene, monster);
    const Point from = monster.at;
    if (Creature* const other = monster.has(TraitWord::PassesCreatures) ? scene.monsterAt(to) : nullptr)
        scene.put(*other, from);
    scene.put(monster, to);
    if (monster.has(TraitWord::PicksUp))
        collect(scene, monster);
    if (ground.wet && scene.rules.waterSight > 0)
        splash(scene, monster);
    if (scene.rules.trailLength > 0) {
        if (std::ssize(monster.trail) >= scene.rules.trailLength)
            monster.trail.erase(monster.trail.begin());
        monster.trail.push_back(from);
    }
    monster.hidden = (monster.has(TraitWord::Hides) && scene.level().itemAt(to) != nullptr) ||
                     (ground.water && monster.has(TraitWord::Aquatic));
    if ((monster.goal || monster.has(TraitWord::Fetches)) && !monster.has(TraitWord::Greedy) &&
        scene.regionAt(to) != scene.regionAt(from))
        chooseGoal(scene, monster);
    if (scene.rules.monstersSpringTraps && scene.level().trapAt(to) != nullptr)
        springTrap(scene, monster);
    if (leavesOrMeetsPatch(monster, ground))
        tread(scene, monster, from);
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
    if (!creature.isHero() && creature.has(TraitWord::Reforms))
        dissolve(scene, creature, 0);
    else if (!creature.isHero())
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
