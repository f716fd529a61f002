// Effects that take experience, mana, fuel, charges, food or enchantment, and those that give some back.
#include "engine/play/combat/elements.h"
#include "engine/play/effects/effects.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/monsters/vitality.h"
#include "engine/world/prowess.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

/// A level takes its share of the hit points with it.
void loseLevel(Scene& scene, Creature& hero) {
    hero.maxHp = std::max(hero.maxHp - hero.maxHp / hero.level, 1);
    hero.hp = std::min(hero.hp, hero.maxHp);
    --hero.level;
    hero.mana = std::min(hero.mana, mostManaOf(scene.pack, hero));
    scene.tell(EventKind::LevelLost, hero, 0, hero.level);
}

Item* lampIn(const Impact& on) {
    const Item* const lamp = lampOf(on.scene.pack, on.target);
    return lamp != nullptr ? findItem(on.target.items, lamp->id) : nullptr;
}

/// A random one of the stacks that are not in use, and pass a test; null if there is none.
template <typename Test>
Item* anyInPack(const Impact& on, const Test& test) {
    const auto weight = [&](const Item& item) {
        return !item.slot && !isFetter(on.scene.state, item) && test(item) ? 1 : 0;
    };
    return on.scene.roll.pickWeighted(on.target.items, weight, "item in the pack");
}

void feedUser(const Impact& on, std::int64_t points) {
    if (on.onAnother() && points > 0)
        nourish(on.scene, *on.user, capped(points));
}

} // namespace

template <>
bool takeEffect<EffectWord::DrainExperience>(const Impact& on) {
    Creature& target = on.target;
    const int points = std::min(on.amount(), target.experience);
    if (points <= 0)
        return false;
    target.experience -= points;
    on.scene.tell(EventKind::ExperienceDrained, target, 0, points);
    while (target.isHero() && target.level > 1 &&
           target.experience < experienceFor(on.scene.pack, target, target.level).value_or(0))
        loseLevel(on.scene, target);
    return true;
}

template <>
bool takeEffect<EffectWord::DrainMana>(const Impact& on) {
    const int points = std::min(on.amount(), on.target.mana);
    if (points <= 0)
        return false;
    on.target.mana -= points;
    on.scene.tell(EventKind::ManaDrained, on.target, 0, points);
    feedUser(on, std::int64_t{points} * on.effect.bonus);
    return true;
}

template <>
bool takeEffect<EffectWord::RegainMana>(const Impact& on) {
    const int points = std::min(on.amount(), mostManaOf(on.scene.pack, on.target) - on.target.mana);
    if (points <= 0)
        return false;
    on.target.mana += points;
    on.scene.tell(EventKind::ManaRegained, on.target, 0, points);
    return true;
}

template <>
bool takeEffect<EffectWord::DrainLight>(const Impact& on) {
    Item* const lamp = lampIn(on);
    if (lamp == nullptr || lamp->charges <= 1)
        return false;
    lamp->charges = std::max(lamp->charges - std::max(on.amount(), 0), 1);
    on.scene.tell(EventKind::LightDrained, on.target, *lamp);
    return true;
}

template <>
bool takeEffect<EffectWord::Refuel>(const Impact& on) {
    Item* const lamp = lampIn(on);
    if (lamp == nullptr || !on.scene.pack.items[lamp->kind].refills)
        return false;
    lamp->charges = std::min(capped(std::int64_t{lamp->charges} + std::max(on.amount(), 0)),
                             on.scene.pack.items[lamp->kind].fuel);
    on.scene.tell(EventKind::Refuelled, on.target, *lamp);
    return true;
}

template <>
bool takeEffect<EffectWord::DrainCharges>(const Impact& on) {
    Item* const item = anyInPack(on, [](const Item&) { return true; });
    if (item == nullptr || item->charges == 0 || on.scene.pack.classOf(item->kind).use != Use::Zap)
        return false;
    feedUser(on, std::int64_t{std::exchange(item->charges, 0)} * (on.user != nullptr ? on.user->level : 0));
    on.scene.tell(EventKind::Discharged, on.target, *item);
    return true;
}

template <>
bool takeEffect<EffectWord::Devour>(const Impact& on) {
    const Item* const food = anyInPack(on, [&](const Item& item) {
        return std::ranges::count(on.effect.subjects, on.scene.pack.items[item.kind].itemClass.value) > 0;
    });
    if (food == nullptr)
        return false;
    destroyPiece(on.scene, on.target, food->id, EventKind::Devoured);
    return true;
}

template <>
bool takeEffect<EffectWord::Disenchant>(const Impact& on) {
    const auto slot = on.subject<SlotId>();
    const auto item = std::ranges::find(on.target.items, slot, &Item::slot);
    if (!slot || item == on.target.items.end() || (item->plus <= 0 && item->damagePlus <= 0))
        return false;
    for (int* const plus : {&item->plus, &item->damagePlus}) {
        if (*plus > 0)
            *plus = std::max(*plus - std::max(on.amount(), 0), 0);
    }
    refresh(on.scene.pack, on.target);
    on.scene.tell(EventKind::Disenchanted, on.target, *item);
    return true;
}

template <>
bool takeEffect<EffectWord::Etch>(const Impact& on) {
    return etch(on.scene, on.target);
}

} // namespace yendor
