// What the hero throws, and what comes of it.
#include "engine/play/combat/combat.h"
#include "engine/play/combat/rolls.h"
#include "engine/play/combat/weapons.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/deliveries.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/writings.h"
#include "engine/play/hero/steps.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/items/item_actions.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/pets.h"
#include "engine/play/spectacles.h"

namespace yendor {
namespace {

constexpr int wearOfThrowing = 2;
constexpr Dice uncaughtDamage = Dice::of(1, 10);

/// A loop of ten cells that ends where it began: two straight, then a turn at each cell but the middle one.
Flight flyLoop(Scene& scene, const Item& missile, Direction direction) {
    constexpr std::array<Point, 8> compass{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    constexpr int length = 10;
    auto heading = static_cast<std::size_t>(std::ranges::find(compass, stepOf(direction)) - compass.begin());
    Flight flight{.end = scene.hero.at, .last = scene.hero.at};
    std::vector<Point> path{scene.hero.at};
    for (int flown = 0; flown < length && flight.target == nullptr; ++flown) {
        flight.end = flight.end + compass[heading % compass.size()];
        if (!scene.terrain(flight.end).walkable)
            break;
        flight.last = flight.end;
        path.push_back(flight.end);
        flight.target = scene.creatureAt(flight.end);
        heading += flown % (length / 2) != 0 ? 1 : 0;
    }
    showThrown(scene, missile, std::move(path));
    return flight;
}

Flight flightOf(Scene& scene, const Item& missile, Direction direction) {
    const Creature& hero = scene.hero;
    if (Creature* const gullet = scene.engulferOf(hero))
        return {gullet->at, gullet, gullet->at};
    if (scene.isKind(missile, TraitWord::Returns))
        return flyLoop(scene, missile, direction);
    const Flight flight =
        fly(scene, hero.at, direction, {.delivery = Delivery::Missile, .range = scene.rules.throwRange});
    showThrown(scene, missile, cellsAlong(hero.at, flight.last));
    return flight;
}

/// True if the hero has it again.
bool catchIt(Scene& scene, const Item& missile) {
    Creature& hero = scene.hero;
    if ((scene.rules.catchSave && !saves(scene, hero, scene.pack.saves[scene.rules.catchSave])) ||
        !hasRoomFor(scene, hero, missile)) {
        scene.tell(EventKind::Fumbled, hero, missile);
        scene.schedule(causeOf(hero, missile), {{.word = EffectWord::Damage, .amount = uncaughtDamage}},
                       hero);
        return false;
    }
    scene.tell(EventKind::Caught, hero, stow(scene, hero, missile));
    return true;
}

/// True if the monster keeps it.
bool takesGift(Scene& scene, Creature& monster, Item gift) {
    const Pack& pack = scene.pack;
    const ItemKind& kind = pack.items[gift.kind];
    if (!hasTrait(pack, monster, TraitWord::Covets, kind.itemClass.value) ||
        monster.has(TraitWord::Helpless) || !hasRoomFor(scene, monster, gift))
        return false;
    const int luck = !scene.state.lore->knows(kind.id) ? scene.rules.unknownGiftLuck
                     : kind.worth > 0                  ? scene.rules.giftLuck
                                                       : 0;
    if (const StatId id = scene.rules.luckStat) {
        StatValue& stat = editStat(pack, scene.hero, id);
        stat.value = shifted(pack, id, stat.value, luck);
        stat.best = std::max(stat.best, stat.value);
    }
    scene.tell(EventKind::Caught, monster, gift);
    gift.unpaid = false;
    stow(scene, monster, std::move(gift));
    teleport(scene, monster);
    return true;
}

void shatter(Scene& scene, const Item& flask, Creature* target, Point where) {
    const Rules& rules = scene.rules;
    const ItemKind& kind = scene.pack.items[flask.kind];
    const Cause cause = causeOf(scene.hero, flask);
    const Ratio aim{
        std::min(capped(std::int64_t{rules.splashAim.top} * scene.hero.level), rules.splashAim.bottom),
        rules.splashAim.bottom};
    if (target != nullptr && scene.roll.chance(aim, "to hit")) {
        scene.tell(EventKind::Splashed, *target, flask);
        rouse(scene, *target);
        provoke(scene, *target);
        const bool soaksIn = scene.roll.chance(rules.splashChance, "splash");
        for (const Power& power : soaksIn ? std::span<const Power>(kind.use) : std::span<const Power>())
            scene.schedule(cause, power.effects, *target);
    } else {
        scene.tell(EventKind::Broke, scene.hero, flask);
    }
    if (!adjacent(where, scene.hero.at) || kind.vapor.empty())
        return;
    scene.schedule(cause, {{.word = EffectWord::Say, .text = "You catch a breath of the vapour."}},
                   scene.hero);
    scene.schedule(cause, kind.vapor, scene.hero);
}

/// True if that is the end of the missile.
bool hit(Scene& scene, const Item& missile, Creature& target) {
    Creature& hero = scene.hero;
    const ItemKind& kind = scene.pack.items[missile.kind];
    const Item* const weapon = equipped(scene.pack, hero, SlotRole::Weapon);
    const bool launched = weapon != nullptr && weapon->kind == kind.launcher;
    StatBonus launcher = launched ? weaponPlus(scene.pack, *weapon) : StatBonus{};
    // One plus that serves for both helps only the aim of what a weapon launches.
    launcher.damage = scene.rules.plusAddsDamage ? 0 : launcher.damage;
    Stroke stroke = thrownStroke(scene, missile, launched, target);
    // What makes a weapon handy or clumsy counts only while it is held.
    stroke.bonus.hit = launched ? 0 : kind.thrownToHit;
    if (!strike(scene, hero, target, stroke.dice, weaponPlus(scene.pack, missile) + launcher + stroke.bonus,
                missile))
        return false;
    if (missile.of)
        scene.schedule(causeOf(hero, missile), scene.pack.monsters[missile.of].onTouch, target);
    if (isFetter(scene.state, missile) || isIndestructible(scene.pack, missile))
        return false;
    if (!scene.rules.missilesSurviveHits)
        return true;
    const bool breaks = scene.roll.chance(kind.breaks, "missile breaks");
    if (breaks)
        scene.tell(EventKind::Broke, target, missile);
    return breaks;
}

/// True if the missile does not go on to land.
bool meets(Scene& scene, const Item& missile, const Flight& flight) {
    Creature* const target = flight.target != nullptr ? &scene.whole(*flight.target) : nullptr;
    const bool endures = isIndestructible(scene.pack, missile);
    if (scene.pack.classOf(missile.kind).shatters && !endures) {
        shatter(scene, missile, target, flight.last);
        return true;
    }
    if (target == nullptr) {
        scene.tell(EventKind::Thrown, scene.hero, missile);
        return false;
    }
    if (target->isHero())
        return catchIt(scene, missile);
    return takesGift(scene, *target, missile) || (!endures && takesTreat(scene, *target, missile)) ||
           hit(scene, missile, *target);
}

} // namespace

Ratio hurl(Scene& scene, Item& held, Direction direction) {
    Creature& hero = scene.hero;
    const Ratio time = partingTime(scene, held);
    if (!canPartWith(scene, held, held.count == 1))
        return oneAction;
    const Item missile = takeOut(scene, hero, held.id, false);
    wearAway(scene, hero.at, wearOfThrowing);
    const Flight flight = flightOf(scene, missile, aimed(scene, hero, direction));
    if (!meets(scene, missile, flight) &&
        !letFall(scene, missile, scene.rules.itemsPile ? flight.last : flight.end))
        scene.tell(EventKind::Lost, hero, missile);
    gatherFetters(scene);
    return time;
}

} // namespace yendor
