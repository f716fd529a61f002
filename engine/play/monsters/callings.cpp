// Monsters with business of their own: rovers, courtiers, messengers, informers, pests and dancing weapons.
#include "engine/generate/spots.h"
#include "engine/play/combat/bodies.h"
#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/weapons.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/routes.h"
#include "engine/play/monsters/tolls.h"
#include "engine/play/monsters/wits.h"
#include "engine/play/trade/shops.h"
#include "engine/play/travel/chase.h"

namespace yendor {
namespace {

/// In steps: how near a courtier comes to bow, and how far off it has to have been to bow again.
constexpr int bowingRange = 3;
constexpr int courtRange = 8;
/// How far from its owner a dancing weapon goes for a fight.
constexpr int dancingRange = 4;

Point stepAfter(Scene& scene, const Creature& monster, Point target) {
    const std::optional<Point> step = stepOfPath(scene, monster, target);
    return step ? *step : randomStep(scene, monster);
}

/// It picks a new room on arriving, and on finding its way blocked.
void rove(Scene& scene, Creature& monster) {
    if (!hasPlace(scene, monster) || adjacent(monster.at, monster.motive.place)) {
        const std::optional<Point> place =
            spotInAnyRoom(scene.pack, scene.map(), scene.roll, [&](Point cell) {
                return isLandingPlace(scene, cell) && !isInShop(scene.level(), cell);
            });
        setPlace(scene, monster, place.value_or(Point{}));
    }
    const Point step =
        hasPlace(scene, monster) ? stepOfJourney(scene, monster).value_or(monster.at) : monster.at;
    if (step != monster.at) {
        stride(scene, monster, step);
        return;
    }
    monster.motive.place = {};
    stride(scene, monster, randomStep(scene, monster));
}

bool isInPresence(const Scene& scene, const Creature& monster) {
    return std::ranges::any_of(scene.hero.items, [&](const Item& item) {
        return hasTrait(scene.pack, monster, TraitWord::BowsTo, item.kind.value);
    });
}

/// It comes up, bows, and backs away.
void payCourt(Scene& scene, Creature& monster) {
    const int apart = stepsBetween(monster.at, scene.hero.at);
    bool& bowed = monster.motive.spoken;
    if (!bowed && apart <= bowingRange && hasHeroInView(scene, monster)) {
        bowed = true;
        scene.tell(EventKind::Bowed, monster);
    } else if (!bowed) {
        stride(scene, monster, stepAfter(scene, monster, scene.hero.at));
    } else if (apart <= bowingRange) {
        stride(scene, monster, stepOfFlight(scene, monster));
    } else if (apart > courtRange) {
        bowed = false;
    }
}

void accost(Scene& scene, Creature& monster) {
    if (!adjacent(monster.at, scene.hero.at)) {
        stride(scene, monster, stepAfter(scene, monster, scene.hero.at));
        return;
    }
    for (const Power& power : attacksOf(scene.pack, monster)) {
        if (power.delivery == Delivery::Touch && !monster.cancelled)
            scene.schedule({.cause = Scene::causeOf(monster),
                            .power = power,
                            .direction = directionOf(scene.hero.at - monster.at)});
    }
}

/// From one side of the hero to another, between its legs if need be. False if it cannot.
bool dartsPast(Scene& scene, Creature& monster, Point cell) {
    using enum TraitWord;
    const bool isFree = !monster.heldBy && scene.hero.heldBy != monster.id &&
                        !monster.traits.overlaps({Stuck, Snared, Rooted, Stationary});
    const bool darts = isFree && adjacent(monster.at, scene.hero.at) && isLandingPlace(scene, cell) &&
                       canAlight(scene, monster, cell) && !isWarded(scene, monster, cell);
    if (darts)
        relocate(scene, monster, cell);
    return darts;
}

/// One that sees no way to the ruler has its own, and leaves from where it stands.
void inform(Scene& scene, Creature& monster) {
    const MonsterId ruler{subjectOf(scene.pack, monster, TraitWord::Informs)};
    if (!monster.motive.spoken) {
        monster.motive.spoken = adjacent(monster.at, scene.hero.at);
        if (monster.motive.spoken)
            scene.tell(EventKind::Tattled, monster, ruler.value);
        else
            stride(scene, monster, stepAfter(scene, monster, scene.hero.at));
        return;
    }
    const std::optional<Point> exit = wayToRuler(scene, monster, ruler);
    if (exit && exit != monster.motive.place)
        setPlace(scene, monster, *exit);
    const bool isThere =
        exit && (monster.at == *exit || (adjacent(monster.at, *exit) && scene.creatureAt(*exit) != nullptr));
    const std::optional<Point> step = exit && !isThere ? stepOfJourney(scene, monster) : std::nullopt;
    const Point hero = scene.hero.at;
    if (!step)
        sendInformer(scene, monster, ruler);
    else if (*step != monster.at || !dartsPast(scene, monster, hero + stepAlong(hero - monster.at)))
        stride(scene, monster, *step);
}

/// False if it is there already, or the hero is going nowhere.
bool getsUnderfoot(Scene& scene, Creature& monster) {
    const std::vector<Point>& scent = scene.level().scent;
    const Point hero = scene.hero.at;
    if (scent.size() < 2 || scent.back() != hero || !adjacent(scent[scent.size() - 2], hero))
        return false;
    const Point ahead = hero + (hero - scent[scent.size() - 2]);

    return dartsPast(scene, monster, ahead);
}

void stopDancing(Scene& scene, Creature& weapon) {
    Creature& hero = scene.hero;
    banish(scene, weapon);
    for (Item& item : std::exchange(weapon.items, {})) {
        item.slot = {};
        if (weapon.stance != Stance::Tame || !hasRoomFor(scene, hero, item)) {
            scene.tell(EventKind::Sheathed, weapon, item);
            letFall(scene, std::move(item), weapon.at);
            continue;
        }
        scene.tell(EventKind::Sheathed, hero, item);
        const ItemId id = stow(scene, hero, std::move(item)).id;
        Item& held = *findItem(hero.items, id);
        const SlotId hand = freeSlotFor(scene.pack, hero, held.kind);
        const auto bars = [&](const Item& other) {
            return other.slot && (other.slot == scene.pack.items[held.kind].bars ||
                                  scene.pack.items[other.kind].bars == hand);
        };
        if (hand && !held.slot && scene.pack.slots[hand].role == SlotRole::Weapon &&
            std::ranges::none_of(hero.items, bars))
            putOn(scene, hero, held, hand);
    }
}

Creature* dancingPartner(Scene& scene, const Creature& weapon) {
    Creature* nearest = nullptr;
    for (Creature& other : scene.level().monsters) {
        if (!other.gone && !other.partOf && other.stance == Stance::Hostile && !other.pose && !other.hidden &&
            stepsBetween(other.at, scene.hero.at) <= dancingRange &&
            together(scene, scene.hero.at, other.at) &&
            (nearest == nullptr || distance2(other.at, weapon.at) < distance2(nearest->at, weapon.at)))
            nearest = &other;
    }
    return nearest;
}

void swingAt(Scene& scene, Creature& weapon, Creature& foe) {
    const Item* const blade = equipped(scene.pack, weapon, SlotRole::Weapon);
    if (blade == nullptr)
        return assail(scene, weapon, foe);
    const Stroke stroke = meleeStroke(scene, *blade, foe);
    strike(scene, weapon, foe, stroke.dice, stroke.bonus + weaponPlus(scene.pack, *blade));
}

bool trips(Scene& scene, const Creature& monster) {
    return monster.active && !monster.has(TraitWord::Helpless) && !scene.hero.has(TraitWord::Levitates) &&
           scene.roll.chance(rateOf(scene.pack, monster, TraitWord::Underfoot), "trip");
}

bool canChangePlaces(Scene& scene, const Creature& monster) {
    const Creature& hero = scene.hero;
    const Terrain& here = scene.terrain(hero.at);
    const Terrain& there = scene.terrain(monster.at);
    return here.walkable && there.walkable && !there.water && suitsElement(monster.traits, here) &&
           !hero.heldBy && !monster.heldBy && !monster.partOf && !monster.has(TraitWord::Segmented) &&
           !hero.has(TraitWord::Snared) && !scene.state.fetters.ball;
}

} // namespace

bool followsCalling(Scene& scene, Creature& monster) {
    const bool atPeace = monster.stance == Stance::Peaceful && !isChased(scene.state);
    if (monster.has(TraitWord::BowsTo) && isInPresence(scene, monster))
        payCourt(scene, monster);
    else if (monster.traits.overlaps({TraitWord::Confused, TraitWord::Afraid}))
        return false;
    else if (monster.has(TraitWord::Informs) && !isChased(scene.state))
        inform(scene, monster);
    else if (atPeace && monster.has(TraitWord::TakesTolls))
        return keepsBridge(scene, monster);
    else if (monster.stance == Stance::Peaceful && monster.has(TraitWord::Accosts))
        accost(scene, monster);
    else if (atPeace && monster.has(TraitWord::Roves))
        rove(scene, monster);
    else
        return monster.has(TraitWord::Underfoot) && getsUnderfoot(scene, monster);
    return true;
}

bool dances(Scene& scene, Creature& weapon) {
    if (scene.state.turn >= weapon.motive.until) {
        stopDancing(scene, weapon);
        return true;
    }
    if (weapon.stance != Stance::Tame)
        return false;
    Creature* const foe = dancingPartner(scene, weapon);
    const Point aim = foe != nullptr ? foe->at : scene.hero.at;
    if (!adjacent(weapon.at, aim))
        stride(scene, weapon, stepAfter(scene, weapon, aim));
    else if (foe != nullptr)
        swingAt(scene, weapon, *foe);
    return true;
}

bool changesPlaces(Scene& scene, Creature& monster) {
    Creature& hero = scene.hero;
    const bool makesWay = monster.stance != Stance::Hostile &&
                          monster.traits.overlaps({TraitWord::Roves, TraitWord::TakesTolls});
    if (!canChangePlaces(scene, monster)) {
        if (makesWay)
            scene.tell(EventKind::Struggled, hero);
        return makesWay;
    }
    if (!makesWay && !trips(scene, monster))
        return false;
    if (!makesWay) {
        scene.tell(EventKind::Tripped, monster, hero);
        ambush(scene, monster, hero);
    } else if (!resentsPushing(scene, monster)) {
        scene.tell(EventKind::LetBy, monster, hero);
    }
    const Point there = monster.at;
    scene.put(monster, hero.at);
    stepInto(scene, there, false);
    return true;
}

} // namespace yendor
