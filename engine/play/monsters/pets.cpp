#include "engine/play/monsters/pets.h"

#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/pursuit.h"
#include "engine/play/trade/shops.h"
#include "engine/world/burden.h"

namespace yendor {
namespace {

/// In steps: how far it strays, and how far off it notices food and things to fetch.
constexpr int leash = 2;
constexpr int noseRange = 5;
constexpr int turnsAtHeel = 5;
constexpr Ratio fetchChance{1, 3};
constexpr Ratio deliverChance{1, 2};
constexpr Ratio boredomChance{1, 30};
constexpr Ratio carelessChance{1, 40};
/// What is left of a starving pet's hit points.
constexpr Ratio wasting{1, 3};

bool isHungry(const Scene& scene, const Creature& pet) {
    return scene.state.turn >= pet.food;
}

bool isWholesome(const Pack& pack, const Effects& eaten) {
    constexpr WordSet<EffectWord> harms{EffectWord::Damage, EffectWord::Slay, EffectWord::Drain,
                                        EffectWord::Retch};
    const auto isHarm = [&](const Effect& effect) { return harms.has(effect.word); };
    return std::ranges::none_of(eaten, [&](const Effect& effect) {
        const auto leadsToHarm = [&](int recipe) {
            return std::ranges::any_of(pack.recipes[{recipe}].effects, isHarm);
        };
        return isHarm(effect) ||
               (effect.word == EffectWord::Invoke && std::ranges::any_of(effect.subjects, leadsToHarm));
    });
}

bool wouldEat(const Scene& scene, const Item& item, bool hungry) {
    if (item.cursed || isIndestructible(scene.pack, item))
        return false;
    if (item.of)
        return scene.state.turn - item.born < scene.rules.petFreshness &&
               isWholesome(scene.pack, scene.pack.monsters[item.of].eaten);
    const PetFood liking = scene.pack.items[item.kind].petFood;
    return liking == PetFood::Always || (liking == PetFood::WhenHungry && hungry);
}

bool wouldFetch(const Scene& scene, const Creature& pet, const Item& item) {
    return !item.cursed && !item.of && !isIndestructible(scene.pack, item) &&
           !isFixed(scene.pack, scene.state, item) && !isFetter(scene.state, item) &&
           !scene.isKind(item, TraitWord::Scares) &&
           weightOf(scene.pack, item) < std::int64_t{scene.rules.petCarryPerLevel} * pet.level;
}

void devour(Scene& scene, Creature& pet, Item food) {
    const Rules& rules = scene.rules;
    const int nutrition =
        food.of ? scene.pack.monsters[food.of].nutrition : scene.pack.items[food.kind].nutrition;
    food.count = 1;
    scene.tell(EventKind::Ate, pet, food);
    if (isHungry(scene, pet) && rules.petHungerCondition)
        cure(scene, pet, rules.petHungerCondition);
    pet.food = capped(std::max(pet.food, scene.state.turn) + std::int64_t{nutrition} * rules.petTurnsPerFood);
    pet.energy =
        std::max(capped(pet.energy - std::int64_t{nutrition / rules.foodPerTurn} * pet.speed), -mostEnergy);
}

bool isLoaded(const Creature& pet) {
    return !pet.items.empty() || pet.gold > 0;
}

bool setsDownLoad(Scene& scene, Creature& pet) {
    const bool beside = stepsBetween(pet.at, scene.hero.at) <= leash;
    if (!isLoaded(pet) || !isBare(scene.pack, scene.level(), pet.at) || scene.terrain(pet.at).water ||
        !scene.roll.chance(beside ? deliverChance : boredomChance, "pet drops"))
        return false;
    std::optional<Item> load = pet.items.empty() ? scene.spawn.gold(std::exchange(pet.gold, 0))
                                                 : takeOut(scene, pet, pet.items.back().id, true);
    if (load) {
        scene.tell(EventKind::Dropped, pet, *load);
        place(scene, std::move(*load), pet.at);
    }
    return true;
}

/// Whether a pet would keep out of a cell for what lies there.
bool isOffPutting(Scene& scene, Point cell) {
    return scene.mayHoldItem(cell) && std::ranges::any_of(scene.level().items, [&](const Item& item) {
               return item.at == cell && (item.cursed || scene.isKind(item, TraitWord::Bulky));
           });
}

/// In a corridor, a pet that strained after what is past the hero or a wall would block the way for good.
bool isWithinReach(const Scene& scene, const Creature& pet, Point cell) {
    const Point hero = scene.hero.at;
    if (cell == hero || !together(scene, pet.at, cell))
        return false;
    return scene.map().roomAt(cell) != nullptr || (distance2(cell, pet.at) <= distance2(cell, hero) &&
                                                   lineIsClear(scene.pack, scene.map(), pet.at, cell));
}

/// The nearest food, else the nearest thing to fetch; null if there is neither.
const Item* sniff(Scene& scene, const Creature& pet) {
    const Item* best = nullptr;
    int least = largestNumber;
    const Rect nearby = Rect::around(pet.at, noseRange);
    for (const Item& item : scene.level().items) {
        if (!nearby.contains(item.at) || !isWithinReach(scene, pet, item.at))
            continue;
        const int steps = stepsBetween(item.at, pet.at);
        const bool food = wouldEat(scene, item, isHungry(scene, pet));
        const int rank = food ? steps : steps + noseRange + 1;
        const auto isPlaything = [&] {
            return !isLoaded(pet) && stepsBetween(item.at, scene.hero.at) > leash &&
                   wouldFetch(scene, pet, item);
        };
        if (rank < least && (food || isPlaything()) && !isOffPutting(scene, item.at)) {
            best = &item;
            least = rank;
        }
    }
    return best;
}

/// False if it does nothing with what it stands on.
bool helpsItself(Scene& scene, Creature& pet, const Item& item) {
    if (wouldEat(scene, item, isHungry(scene, pet))) {
        devour(scene, pet, item);
        std::vector<Item>& floor = scene.level().items;
        if (const auto lying = std::ranges::find(floor, item.id, &Item::id); --lying->count == 0)
            floor.erase(lying);
        return true;
    }
    if (!scene.roll.chance(fetchChance, "pet fetches"))
        return false;
    pickUp(scene, pet, item.id);
    return true;
}

Creature* prey(Scene& scene, const Creature& pet) {
    for (Creature& other : scene.level().monsters) {
        if (adjacent(other.at, pet.at) && !other.gone && other.stance == Stance::Hostile && !other.pose &&
            !other.hidden && other.level < pet.level + scene.rules.petDaring &&
            scene.pack.monsters[other.kind].onTouch.empty() &&
            canStep(scene.pack, scene.map(), pet.at, other.at))
            return &other;
    }
    return nullptr;
}

bool treadsOn(Scene& scene, const Creature& pet, Point cell) {
    if (cell == scene.hero.at || !canEnter(scene, pet, cell))
        return false;
    const Trap* const trap = scene.level().trapAt(cell);
    const bool knowsTrap =
        trap != nullptr && (trap->found || std::ranges::count(pet.knownTraps, trap->kind) > 0);
    return !isOffPutting(scene, cell) &&
           (!knowsTrap || scene.roll.chance(carelessChance, "pet forgets a trap"));
}

/// It moves if it can, so as not to stand in the hero's way in a corridor.
Point amble(Scene& scene, const Creature& pet) {
    const auto first = static_cast<std::size_t>(scene.roll.below(std::ssize(allSteps), "pet wanders"));
    for (std::size_t tried = 0; tried < allSteps.size(); ++tried) {
        if (const Point cell = pet.at + allSteps[(first + tried) % allSteps.size()];
            treadsOn(scene, pet, cell))
            return cell;
    }
    return pet.at;
}

Point petStep(Scene& scene, Creature& pet, const Item* lure) {
    const Point hero = scene.hero.at;
    if (pet.has(TraitWord::Confused) && stumbles(scene, pet))
        return randomStep(scene, pet);
    if (pet.has(TraitWord::Afraid))
        return retreat(scene, pet);
    const auto isOpen = [&](Point cell) { return treadsOn(scene, pet, cell); };
    const int apart = stepsBetween(pet.at, hero);
    const Region* const room = scene.map().roomAt(hero);
    // It waits by a hero who is on the stairs, but not in a corridor, where it might be in the only way out.
    const bool heels = scene.state.turn < pet.timer || (room != nullptr && scene.terrain(hero).stairs);
    const bool lured = lure != nullptr && !heels && apart <= noseRange;
    if (!lured && heels && apart == 1)
        return pet.at;
    if (!lured && !heels && apart <= leash)
        return amble(scene, pet);
    Point aim = lured ? lure->at : scentOfHero(scene, pet);
    // With neither the hero nor its scent to go by, it finds its way.
    if (aim == hero && (scene.map().freeform || room == nullptr || room != scene.map().roomAt(pet.at)))
        aim = stepOfRoute(scene, pet, hero).value_or(hero);
    if (aim == pet.at)
        return aim;
    return cheapestStep(scene, pet.at, [&](Point cell) { return distance2(cell, aim); }, isOpen);
}

void befriend(Scene& scene, Creature& monster) {
    monster.stance = Stance::Tame;
    monster.active = true;
    monster.goal = {};
    monster.food = capped(std::int64_t{scene.state.turn} + scene.rules.petFed);
}

} // namespace

bool tame(Scene& scene, Creature& monster) {
    if (monster.isHero() || monster.stance == Stance::Tame || monster.partOf ||
        monster.traits.overlaps({TraitWord::Untamable, TraitWord::Helpless, TraitWord::Reforms}) ||
        shopOf(scene.state, monster) != nullptr)
        return false;
    breakGrips(scene, monster);
    unmask(scene, monster);
    cureTrait(scene, monster, TraitWord::Afraid);
    scene.tell(EventKind::Tamed, monster);
    befriend(scene, monster);
    return true;
}

void bringPet(Scene& scene, MonsterId kind) {
    const auto open = [&](Point step) {
        const Point cell = scene.hero.at + step;
        return isLandingPlace(scene, cell) && scene.level().trapAt(cell) == nullptr ? 1 : 0;
    };
    if (const Point* const step = scene.roll.pickWeighted(allSteps, open, "place"))
        befriend(scene, scene.admit(scene.spawn.monster(kind, scene.level().depth, scene.hero.at + *step)));
}

bool takesTreat(Scene& scene, Creature& monster, const Item& food) {
    const bool isPet = monster.stance == Stance::Tame;
    if ((!isPet && !monster.has(TraitWord::Domestic)) || monster.has(TraitWord::Helpless) ||
        !wouldEat(scene, food, true) || (!isPet && !tame(scene, monster)))
        return false;
    devour(scene, monster, food);
    return true;
}

void callToHeel(Scene& scene, Creature& pet) {
    pet.timer = capped(scene.state.turn + turnsAtHeel);
}

void actAsPet(Scene& scene, Creature& pet) {
    if (setsDownLoad(scene, pet))
        return;
    if (Creature* const victim =
            pet.has(TraitWord::Afraid) || pet.has(TraitWord::Passive) ? nullptr : prey(scene, pet)) {
        assail(scene, pet, *victim);
        return;
    }
    const Item* const lure = sniff(scene, pet);
    if (lure != nullptr && lure->at == pet.at && helpsItself(scene, pet, *lure))
        return;
    if (pet.has(TraitWord::Stuck)) {
        wearDown(scene, pet, Ending::Struggles);
        return;
    }
    const Point to = petStep(scene, pet, lure);
    if (to != pet.at && to != scene.hero.at && !pet.heldBy && !pet.has(TraitWord::Rooted) &&
        !strains(scene, pet))
        walk(scene, pet, to);
}

void feelHunger(Scene& scene, Creature& pet, int turns) {
    const Rules& rules = scene.rules;
    const int overdue = scene.state.turn - pet.food;
    if (overdue >= rules.petDiesAfter) {
        kill(scene, pet, {});
    } else if (overdue >= rules.petStarvesAfter && overdue - turns < rules.petStarvesAfter) {
        pet.maxHp = std::max(wasting.of(pet.maxHp), 1);
        pet.hp = std::min(pet.hp, pet.maxHp);
        scene.tell(EventKind::Starving, pet);
        if (rules.petHungerCondition)
            inflict(scene, pet, rules.petHungerCondition, rules.petDiesAfter - overdue + 1, {});
    }
}

void thrive(Scene& scene, Creature& killer, const Creature& victim) {
    const int perLevel = scene.rules.growthPerLevel;
    if (perLevel == 0)
        return;
    killer.maxHp = capped(std::int64_t{killer.maxHp} + scene.roll.between(1, victim.level + 1, "growth"));
    const Monster& grown = scene.pack.monsters[scene.pack.monsters[killer.kind].growsInto];
    if (killer.stance != Stance::Tame || !grown.id || killer.maxHp <= std::int64_t{perLevel} * killer.level)
        return;
    const Who before = scene.who(killer);
    killer.kind = grown.id;
    killer.level = grown.level;
    killer.armor = grown.armor;
    killer.experience = grown.experience;
    refresh(scene.pack, killer);
    scene.tell({.kind = EventKind::Transformed,
                .actor = before,
                .target = scene.who(killer),
                .row = grown.id.value});
}

} // namespace yendor
