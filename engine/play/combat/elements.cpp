#include "engine/play/combat/elements.h"

#include "engine/play/ground/doors.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/world/prowess.h"

namespace yendor {
namespace {

/// Once for its conditions, and once for all else.
int resistancesOf(const Pack& pack, const Creature& creature, ElementId element) {
    if (!creature.has(TraitWord::Resists))
        return 0;
    const auto resists = [&](const Trait& trait) {
        return trait.word == TraitWord::Resists && trait.subject == element.value;
    };
    std::ptrdiff_t all = 0;
    forEachTrait(pack, creature, [&](const Trait& trait, const Item*) { all += resists(trait) ? 1 : 0; });
    std::ptrdiff_t timed = 0;
    for (const Affliction& affliction : creature.conditions)
        timed += std::ranges::count_if(pack.conditions[affliction.condition].traits, resists);
    return (timed > 0 ? 1 : 0) + (all > timed ? 1 : 0);
}

bool breathes(const Pack& pack, const Creature& creature, ElementId element) {
    const auto isOfIt = [&](const Power& power) {
        return power.delivery == Delivery::Breath &&
               std::ranges::count(power.effects, element, &Effect::element) > 0;
    };
    const Monster& kind = pack.monsters[creature.kind];
    return std::ranges::any_of(kind.attacks, isOfIt) || std::ranges::any_of(kind.spells, [&](SpellId spell) {
               return std::ranges::any_of(pack.spells[spell].powers, isOfIt);
           });
}

bool isProof(const Creature& wearer, const Item& piece) {
    return piece.rustproof || wearer.has(TraitWord::Rustproof);
}

/// Unset if it wears none, or the one drawn has nothing left to lose.
ItemId pieceToEtch(Scene& scene, const Creature& wearer) {
    const Pack& pack = scene.pack;
    const auto isWorn = [&](const Item& item) {
        return item.slot && pack.slots[item.slot].role == SlotRole::Armor ? 1 : 0;
    };
    const Item* const piece = scene.roll.pickWeighted(wearer.items, isWorn, "piece of armour");
    if (piece == nullptr)
        return {};
    const int own = pack.items[piece->kind].armor;
    const int worth = pack.rules.armorAdds ? own : pack.rules.armorSign() * (own - pack.rules.worstArmor);
    return isProof(wearer, *piece) || worth + piece->plus > 0 ? piece->id : ItemId{};
}

void eatAt(Scene& scene, Creature& wearer, Item& piece) {
    const bool proof = isProof(wearer, piece);
    piece.plus -= proof ? 0 : 1;
    scene.tell(proof ? EventKind::Resisted : EventKind::Corroded, wearer, piece);
}

bool isRuined(const Scene& scene, const Item& item, ElementId element, const std::vector<ClassId>& classes) {
    const ItemKind& kind = scene.pack.items[item.kind];
    return (std::ranges::count(classes, kind.itemClass) > 0 ||
            std::ranges::count(kind.ruinedBy, element) > 0) &&
           !item.rustproof && canPerish(scene, item);
}

void wash(Scene& scene, Creature& bearer, ItemId id, ItemKindId blank) {
    if (findItem(bearer.items, id)->kind == blank)
        return;
    destroyPiece(scene, bearer, id, EventKind::Washed);
    handOver(scene, bearer, scene.spawn.item({.kind = blank}));
}

bool isHurtBy(const Pack& pack, const Creature& target, ElementId element) {
    return hasTrait(pack, target, TraitWord::HurtBy, element.value) ||
           hasAnyOf(pack, target, pack.elements[element].bane);
}

/// Whether a power is of a sort that could do anything to a monster.
bool concerns(const Pack& pack, const Power& power, const Creature& monster) {
    return power.guard.admits(monster.traits) &&
           std::ranges::any_of(power.effects, [&](const Effect& effect) {
               return effect.guard.admits(monster.traits) && !effect.options.has(Option::HeroOnly) &&
                      (!pack.elements[effect.element].selective || isHurtBy(pack, monster, effect.element));
           });
}

} // namespace

Exposure expose(Scene& scene, const Creature& target, ElementId element, int points) {
    const Pack& pack = scene.pack;
    const Element& row = pack.elements[element];
    if (hasTrait(pack, target, TraitWord::Immune, element.value))
        return {};
    const bool isWeak = isHurtBy(pack, target, element);
    if (row.selective)
        return {isWeak ? element : ElementId{}, isWeak ? points : 0};
    Exposure exposure{element, points, row.etches ? pieceToEtch(scene, target) : ItemId{}};
    const int resistances = isWeak ? 0 : resistancesOf(pack, target, element);
    if (isWeak)
        exposure.damage = capped(std::int64_t{2} * points);
    else if (!scene.rules.breatherShare.certain() && breathes(pack, target, element))
        exposure.damage = scene.rules.breatherShare.of(points);
    if (exposure.etched) {
        exposure.damage /= resistances > 0 ? 4 : 2;
        return exposure;
    }
    for (int i = 0; i < resistances; ++i)
        exposure.damage = scene.rules.resistedShare.of(exposure.damage);
    return exposure;
}

void spoilGear(Scene& scene, Creature& target, const Exposure& exposure) {
    if (Item* const piece = exposure.etched ? findItem(target.items, exposure.etched) : nullptr)
        eatAt(scene, target, *piece);
    const Element& row = scene.pack.elements[exposure.element];
    if (row.ruinChance.never())
        return;
    std::vector<ItemId> doomed;
    for (const Item& item : target.items) {
        if (!item.slot && isRuined(scene, item, row.id, row.ruins) &&
            scene.roll.chance(row.ruinChance, "ruined"))
            doomed.push_back(item.id);
    }
    for (const ItemId id : doomed) {
        if (row.washesTo)
            wash(scene, target, id, row.washesTo);
        else
            destroyPiece(scene, target, id, EventKind::Ruined);
    }
}

bool etch(Scene& scene, Creature& target) {
    const ItemId piece = pieceToEtch(scene, target);
    spoilGear(scene, target, {.etched = piece});
    return static_cast<bool>(piece);
}

bool canPerish(const Scene& scene, const Item& item) {
    return !isIndestructible(scene.pack, item) && item.kind != scene.rules.victoryItem &&
           !isFetter(scene.state, item);
}

std::vector<Item> raze(Scene& scene, ElementId element, Point cell) {
    const Element& row = scene.pack.elements[element];
    const auto isLost = [&](const Item& item) {
        return item.at == cell && isRuined(scene, item, element, row.razes);
    };
    std::vector<Item> lost;
    std::ranges::copy_if(scene.level().items, std::back_inserter(lost), isLost);
    for (Item& item : lost)
        voidContents(scene, item);
    if (std::erase_if(scene.level().items, isLost) > 0)
        scene.noteChange(Change::Objects);
    if (const TerrainId wreck = scene.terrain(cell).breaks;
        row.razesDoors && scene.pack.terrain[wreck].walkable)
        alterTerrain(scene, cell, wreck);
    return lost;
}

bool shrugsOff(Scene& scene, const Creature& target, const Cause& cause, const Power& power) {
    const Pack& pack = scene.pack;
    const Monster& kind = pack.monsters[target.kind];
    if (kind.magicResistance == 0 || power.delivery == Delivery::Self || power.delivery == Delivery::Blow)
        return false;
    const Use use = pack.classOf(cause.itemKind).use;
    const bool isMagic =
        cause.spell || use == Use::Zap || use == Use::Read || power.delivery == Delivery::Breath;
    const auto pierces = [&](const Effect& effect) { return pack.elements[effect.element].pierces; };
    if (!isMagic || !concerns(pack, power, target) || std::ranges::any_of(power.effects, pierces) ||
        !scene.roll.chance(Ratio::percent(magicResistanceOf(pack, kind, scene.hero)), "magic resistance"))
        return false;
    scene.tell(EventKind::Shrugged, target);
    return true;
}

} // namespace yendor
