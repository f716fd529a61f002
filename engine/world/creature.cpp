#include "engine/world/creature.h"

#include "engine/world/stats.h"

namespace yendor {
namespace {

constexpr int fastest = 1000;

template <typename Items, typename Test>
auto* firstItem(Items& items, const Test& test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

auto inRole(const Pack& pack, SlotRole role) {
    return [&pack, role](const Item& item) { return item.slot && pack.slots[item.slot].role == role; };
}

/// A monster's armour is its kind's alone, unless something has given it stats.
std::int64_t statArmor(const Pack& pack, const Creature& creature) {
    return creature.stats.empty() ? 0 : statBonusOf(pack, creature, &Bonus::armor);
}

bool isAlike(const Trait& a, const Trait& b) {
    return a.word == b.word && a.subject == b.subject;
}

/// Before any condition's percentage.
int basicSpeed(const Pack& pack, Creature& creature) {
    const Rules& rules = pack.rules;
    const int own = creature.kind ? pack.monsters[creature.kind].speed : pack.heroes[creature.role].speed;
    const int steps = std::clamp(bonusOf(pack, creature, TraitWord::Quick), -fastestPace, fastestPace);
    if (rules.speedScale == SpeedScale::Rate) {
        creature.pace = 0;
        return std::max(steps >= 0 ? own * (1 + steps) : own / (1 - steps), 0);
    }
    creature.pace = std::clamp((creature.kind ? own : 1) + steps, -fastestPace, fastestPace);
    return creature.isHero() ? rules.actionCost : energyOf(rules, creature.pace);
}

} // namespace

int energyOf(const Rules& rules, int speed) {
    if (rules.speedScale == SpeedScale::Rate)
        return speed;
    const int steps = std::clamp(speed, -fastestPace, fastestPace);
    return steps > 0 ? rules.actionCost * steps : rules.actionCost / (2 - steps);
}

void refresh(const Pack& pack, Creature& creature) {
    creature.traits = {};
    forEachTrait(pack, creature, [&](const Trait& trait, const Item*) { creature.traits.add(trait.word); });
    int speed = basicSpeed(pack, creature);
    const int most = std::max(speed, fastest);
    for (const Affliction& affliction : creature.conditions)
        speed = std::min(Ratio::percent(pack.conditions[affliction.condition].speed).of(speed), most);
    creature.speed = speed;
}

bool suits(const Pack& pack, const Slot& slot, ItemKindId kind) {
    const ItemKind& row = pack.items[kind];
    return std::ranges::count(slot.suits, row.itemClass) > 0 && (!row.slot || row.slot == slot.id);
}

bool takes(const Pack& pack, const Slot& slot, ItemKindId kind) {
    return suits(pack, slot, kind) || std::ranges::count(slot.alsoTakes, pack.items[kind].itemClass) > 0;
}

bool takesClass(const Slot& slot, ClassId itemClass) {
    return std::ranges::count(slot.suits, itemClass) + std::ranges::count(slot.alsoTakes, itemClass) > 0;
}

SlotId freeSlotFor(const Pack& pack, const Creature& creature, ItemKindId kind) {
    for (const auto fits : {suits, takes}) {
        for (const Slot& slot : pack.slots) {
            if (fits(pack, slot, kind) && itemIn(creature, slot.id) == nullptr)
                return slot.id;
        }
    }
    return {};
}

bool isWorking(const Pack& pack, const Item& item) {
    return (item.slot && suits(pack, pack.slots[item.slot], item.kind)) ||
           pack.classOf(item.kind).worksInPack;
}

bool isMagic(const Pack& pack, const Item& item) {
    return pack.classOf(item.kind).magic || item.plus != 0 || item.damagePlus != 0 || item.rustproof;
}

bool sources::name(const Pack& pack, const Creature& creature, TraitWord word, int subject) {
    bool found = false;
    forEachTrait(pack, creature, [&](const Trait& trait, const Item*) {
        found = found || (trait.word == word && trait.subject == subject);
    });
    return found;
}

bool hasAnyOf(const Pack& pack, const Creature& creature, const Traits& traits) {
    return std::ranges::any_of(
        traits, [&](const Trait& trait) { return hasTrait(pack, creature, trait.word, trait.subject); });
}

bool belongsTo(const Pack& pack, const Creature& creature, const Kindred& kindred) {
    return (kindred.members.empty() || hasAnyOf(pack, creature, kindred.members)) &&
           !hasAnyOf(pack, creature, kindred.excepting);
}

bool belongsTo(const Monster& kind, const Kindred& kindred) {
    const auto hasAny = [&](const Traits& traits) {
        return std::ranges::find_first_of(kind.traits, traits, isAlike) != kind.traits.end();
    };
    return (kindred.members.empty() || hasAny(kindred.members)) && !hasAny(kindred.excepting);
}

int sources::sum(const Pack& pack, const Creature& creature, TraitWord word, int subject, bool fromItems) {
    std::int64_t total = 0;
    forEachTrait(pack, creature, [&](const Trait& trait, const Item* item) {
        if (trait.word == word && trait.subject == subject && (fromItems || item == nullptr))
            total += trait.amount.whole() + (item != nullptr ? item->plus : 0);
    });
    return capped(total);
}

Ratio sources::greatest(const Pack& pack, const Creature& creature, TraitWord word) {
    Ratio rate;
    forEachTrait(pack, creature, [&](const Trait& trait, const Item*) {
        if (trait.word == word && trait.amount.top * rate.bottom > rate.top * trait.amount.bottom)
            rate = trait.amount;
    });
    return rate;
}

int subjectOf(const Pack& pack, const Creature& creature, TraitWord word) {
    int subject = 0;
    forEachTrait(pack, creature, [&](const Trait& trait, const Item*) {
        if (trait.word == word && subject == 0)
            subject = trait.subject;
    });
    return subject;
}

int protectionOf(const Pack& pack, const Creature& creature) {
    if (pack.rules.protectionStacks || !creature.has(TraitWord::Protection))
        return bonusOf(pack, creature, TraitWord::Protection);
    std::optional<std::size_t> firstSlot;
    int fromItem = 0;
    forEachTrait(pack, creature, [&](const Trait& trait, const Item* item) {
        if (trait.word != TraitWord::Protection || item == nullptr)
            return;
        const std::size_t slot = pack.slots.indexOf(item->slot).value_or(pack.slots.size());
        if (!firstSlot || slot < *firstSlot) {
            firstSlot = slot;
            fromItem = trait.amount.whole() + item->plus;
        }
    });
    return capped(std::int64_t{fromItem} + bonusOf(pack, creature, TraitWord::Protection, 0, false));
}

const Item* itemIn(const Creature& creature, SlotId slot) {
    return firstItem(creature.items, [&](const Item& item) { return item.slot == slot; });
}

Item* findItem(std::vector<Item>& items, ItemId id) {
    return firstItem(items, [&](const Item& item) { return item.id == id; });
}

const Item* findItem(const std::vector<Item>& items, ItemId id) {
    return firstItem(items, [&](const Item& item) { return item.id == id; });
}

Item* equipped(const Pack& pack, Creature& creature, SlotRole role) {
    return firstItem(creature.items, inRole(pack, role));
}

const Item* equipped(const Pack& pack, const Creature& creature, SlotRole role) {
    return firstItem(creature.items, inRole(pack, role));
}

int wornArmor(const Pack& pack, const Creature& creature) {
    const int sign = pack.rules.armorSign();
    if (pack.rules.armorAdds) {
        std::int64_t bonus = protectionOf(pack, creature) + statArmor(pack, creature);
        for (const Item& item : creature.items) {
            if (inRole(pack, SlotRole::Armor)(item))
                bonus += pack.items[item.kind].armor + item.plus;
        }
        return capped(creature.armor + sign * bonus);
    }
    const Item* const suit = equipped(pack, creature, SlotRole::Armor);
    return suit != nullptr ? capped(pack.items[suit->kind].armor + sign * suit->plus) : creature.armor;
}

int fullArmor(const Pack& pack, const Creature& creature) {
    const int protection = pack.rules.armorAdds ? 0 : protectionOf(pack, creature);
    return capped(wornArmor(pack, creature) + pack.rules.armorSign() * protection);
}

} // namespace yendor
