#include "engine/play/combat/weapons.h"

#include "engine/world/burden.h"

namespace yendor {
namespace {

constexpr int heaviestImprovisedDie = 6;

Dice meleeDice(const Scene& scene, const Item& weapon) {
    const ItemKind& kind = scene.pack.items[weapon.kind];
    const Dice ofLook = scene.pack.appearances[scene.state.lore->of(weapon.kind).appearance].damage;
    Dice dice = ofLook.empty() ? kind.damage : ofLook;
    for (const Power& attack : scene.pack.monsters[kind.damageFrom].attacks) {
        if (attack.delivery == Delivery::Blow)
            dice = attack.damage;
    }
    return dice;
}

/// `asMeant` is off for a missile that is swung, which gains nothing from the size of its target.
Stroke strokeOf(Scene& scene, const Item& item, Dice dice, const Creature& defender, bool asMeant) {
    const ItemKind& kind = scene.pack.items[item.kind];
    Stroke stroke{dice, {.hit = kind.toHit}};
    if (const int divisor = scene.rules.improvisedWeight; dice.empty() && divisor > 0)
        stroke.dice = Dice::of(1, std::clamp(weightOf(scene.pack, item) / divisor, 1, heaviestImprovisedDie));
    if (asMeant && defender.has(TraitWord::Large)) {
        stroke.dice = kind.largeDamage.empty() ? stroke.dice : kind.largeDamage;
        if (!kind.largeExtra.empty())
            stroke.bonus.damage += scene.roll.dice(kind.largeExtra, "damage to the large");
    }
    if (std::ranges::count(kind.prey, defender.kind) > 0 &&
        (kind.preyName.empty() || equalsIgnoringCase(item.label, kind.preyName))) {
        stroke.bonus.hit += kind.preyToHit;
        if (!kind.preyDamage.empty())
            stroke.bonus.damage += scene.roll.dice(kind.preyDamage, "damage to prey");
    }
    return stroke;
}

} // namespace

StatBonus weaponPlus(const Pack& pack, const Item& item) {
    const auto wields = [&](const Slot& slot) {
        return slot.role == SlotRole::Weapon && suits(pack, slot, item.kind);
    };
    if (std::ranges::none_of(pack.slots, wields))
        return {};
    return StatBonus{item.plus, item.damagePlus} + StatBonus{0, pack.rules.plusAddsDamage ? item.plus : 0};
}

Stroke meleeStroke(Scene& scene, const Item& weapon, const Creature& defender) {
    return strokeOf(scene, weapon, meleeDice(scene, weapon), defender,
                    scene.pack.items[weapon.kind].bundle.empty());
}

Stroke thrownStroke(Scene& scene, const Item& missile, bool launched, const Creature& defender) {
    const ItemKind& kind = scene.pack.items[missile.kind];
    Stroke stroke = strokeOf(scene, missile, launched ? kind.launched : kind.thrown, defender, true);
    stroke.bonus.hit += launched ? 0 : kind.thrownToHit;
    return stroke;
}

Ratio slayingOf(const Pack& pack, const Creature& attacker, const Item* weapon, const Creature& defender) {
    const Traits& own = pack.items[weapon != nullptr ? weapon->kind : ItemKindId{}].traits;
    for (const Kindred& kindred : pack.kindreds) {
        const auto slaysIt = [&](const Trait& trait) {
            return trait.word == TraitWord::Slays && trait.subject == kindred.id.value;
        };
        bool slays = std::ranges::any_of(own, slaysIt);
        if (attacker.has(TraitWord::Slays)) {
            forEachTrait(pack, attacker, [&](const Trait& trait, const Item* item) {
                slays = slays || (slaysIt(trait) &&
                                  (item == nullptr || pack.slots[item->slot].role != SlotRole::Weapon));
            });
        }
        if (slays && belongsTo(pack, defender, kindred))
            return kindred.slayTimes;
    }
    return {1, 1};
}

std::optional<std::size_t> rollCritical(Scene& scene, const Item* weapon, int toHit, Art art) {
    constexpr std::int64_t perPlus = 6;
    constexpr int leastSides = 300;
    const Rules& rules = scene.rules;
    if (rules.criticalOdds == 0 || rules.criticalTimes.empty())
        return std::nullopt;
    const int weight = weapon != nullptr ? scene.pack.items[weapon->kind].weight : 0;
    if (scene.roll.between(1, rules.criticalOdds, "critical hit") >
        weight + perPlus * toHit + trainingOf(scene.pack, scene.hero, art))
        return std::nullopt;
    const int sides = leastSides + scene.roll.between(1, std::max(weight, 1), "heft");
    const int force = scene.roll.between(1, sides, "force");
    const auto beaten = std::ranges::count_if(rules.criticalSteps, [&](int step) { return force > step; });
    return std::min(static_cast<std::size_t>(beaten), rules.criticalTimes.size() - 1);
}

} // namespace yendor
