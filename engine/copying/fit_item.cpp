// Puts a copied item on the scales of its new pack, and gives it a class, a slot, a look and a key there.

#include "engine/content/columns.h"
#include "engine/content/edits.h"
#include "engine/copying/porter.h"
#include "engine/world/geography.h"

#include <cmath>

namespace yendor {
namespace {

/// Armour that is worn besides a suit, and adds to it.
bool isPiece(const Pack& pack, const ItemKind& kind) {
    return pack.rules.armorAdds && pack.slots[kind.slot].role == SlotRole::Armor &&
           kind.slot != suitSlotOf(pack);
}

/// The armour slot of one pack that has the name of the accessory slot which an item of another is worn in.
const Slot* slotOfPiece(const Pack& to, const Pack& from, const ItemKind& kind) {
    const Slot& worn = from.slots[kind.slot];
    if (!to.rules.armorAdds || !kind.slot || worn.role != SlotRole::Accessory)
        return nullptr;
    const auto slot = std::ranges::find_if(to.slots, [&](const Slot& each) {
        return each.role == SlotRole::Armor && !each.suits.empty() &&
               equalsIgnoringCase(each.name, worn.name);
    });
    return slot != to.slots.end() ? &*slot : nullptr;
}

std::vector<int> amongClass(const Pack& pack, ClassId itemClass, int ItemKind::* member) {
    std::vector<int> values;
    for (const ItemKind& kind : pack.items) {
        if (kind.itemClass == itemClass)
            values.push_back(kind.*member);
    }
    return values;
}

double totalChance(const Pack& pack, ClassId itemClass) {
    double total = 0;
    for (const int chance : amongClass(pack, itemClass, &ItemKind::chance))
        total += chance;
    return total;
}

double totalChance(const Table<ItemClass>& classes) {
    double total = 0;
    for (const ItemClass& itemClass : classes)
        total += itemClass.chance;
    return total;
}

int asWeight(double amount) {
    return static_cast<int>(std::lround(std::clamp<double>(amount, 1, limit::weight)));
}

std::optional<Action> actionFor(Use use) {
    switch (use) {
    case Use::Quaff: return Action::Quaff;
    case Use::Read: return Action::Read;
    case Use::Eat: return Action::Eat;
    case Use::Zap: return Action::Zap;
    case Use::Apply: return Action::Apply;
    case Use::Pour: return Action::Pour;
    case Use::None: break;
    }
    return std::nullopt;
}

} // namespace

ClassId Porter::classFor(const ItemKind& kind) {
    if (isPiece(from_, kind) && !to_.rules.armorAdds)
        return classOfPieces(kind);
    const Slot* const slot = slotOfPiece(before_, from_, kind);
    if (slot == nullptr)
        return counterpart(kind.itemClass);
    ids_[{TableId::Slots, kind.slot.value}] = slot->id.value;
    return slot->suits.front();
}

/// Where armour does not add up, a piece is an accessory. Its class is its own, or a suit would fit its slot.
ClassId Porter::classOfPieces(const ItemKind& kind) {
    Slot slot = from_.slots[kind.slot];
    ItemClass itemClass = from_.classes[kind.itemClass];
    itemClass.name = fmt::format("{} {}", slot.name, itemClass.name);
    const std::pair key(TableId::Slots, slot.id.value);
    for (const Slot& each : to_.slots) {
        if (each.role == SlotRole::Accessory && each.suits.size() == 1 &&
            to_.classes[each.suits.front()].name == itemClass.name) {
            ids_[key] = each.id.value;
            return each.suits.front();
        }
    }
    const ItemClass& suits = to_.classes[ClassId{known({TableId::Classes, itemClass.id.value})}];
    itemClass.glyph = suits.id ? suits.glyph : itemClass.glyph;
    itemClass.id = {};
    itemClass.chance = 0;
    itemClass.name = freshName(to_, schemaOf(TableId::Classes), itemClass.name);
    const ClassId id = to_.classes.add(std::move(itemClass)).id;
    ids_[key] = to_.slots
                    .add({.name = freshName(to_, schemaOf(TableId::Slots), slot.name),
                          .note = slot.note,
                          .suits = {id},
                          .turns = slot.turns,
                          .revealsItem = slot.revealsItem})
                    .id.value;
    const std::string why = "armour does not add up here, so a piece is put on as an accessory";
    notes_.push_back({.step = CopyStep::Brought, .place = {TableId::Classes, id.value}, .why = why});
    notes_.push_back({.step = CopyStep::Brought, .place = {TableId::Slots, ids_[key]}, .why = why});
    bringKey(Action::PutOn);
    bringKey(Action::Remove);
    return id;
}

void Porter::fitClass(const Load& load) {
    const ClassId source{load.source.id};
    const ClassId id{load.id};
    // It is drawn as often as the items that come with it were.
    to_.classes.editKeepingName(id).chance = 0;
    if (const auto share = newShares_.find(id); share != newShares_.end())
        to_.classes.editKeepingName(id).chance = asWeight(share->second * totalChance(before_.classes));
    for (const Appearance& set : from_.appearances) {
        if (set.itemClass == source)
            add({TableId::Appearances, set.id.value}, false, false);
    }
    for (const Slot& slot : from_.slots) {
        const bool suited = std::ranges::count(slot.suits, source) > 0;
        if (!suited && std::ranges::count(slot.alsoTakes, source) == 0)
            continue;
        const SlotId own = suited ? counterpart(slot.id) : SlotId{known({TableId::Slots, slot.id.value})};
        if (!before_.slots.contains(own))
            continue;
        (to_.slots.editKeepingName(own).*(suited ? &Slot::suits : &Slot::alsoTakes)).push_back(id);
        notes_.push_back({.step = CopyStep::Brought,
                          .place = {TableId::Slots, own.value, suited ? "suits" : "also_takes"},
                          .why = fmt::format("the class {} is added", to_.classes[id].name)});
    }
}

void Porter::fitItem(const Load& load) {
    const ItemKind& source = from_.items[ItemKindId{load.source.id}];
    ItemKind& kind = to_.items.editKeepingName(ItemKindId{load.id});
    fitArmor(load, kind);
    fitChance(load, kind);
    adjust(load.cell("found_from"), "that is as far along in this dungeon",
           [&] { kind.foundFrom = depths_(kind.foundFrom); });
    for (const auto& [column, bonus] : {std::pair{"to_hit", &kind.toHit},
                                        {"thrown_to_hit", &kind.thrownToHit},
                                        {"prey_to_hit", &kind.preyToHit}}) {
        adjust(
            load.cell(column),
            fmt::format("the roll to hit is a d{} there, and a d{} here", heroDieOf(from_), heroDieOf(to_)),
            [this, points = bonus] { *points = hitBonusIn(to_, from_, *points); });
    }
    fitWeight(load, kind);
    if (std::ranges::max(amongClass(from_, source.itemClass, &ItemKind::worth)) == 0)
        adjust(load.cell("worth"), "its class has no worth there; this is usual for it here",
               [&] { kind.worth = medianOf(amongClass(before_, kind.itemClass, &ItemKind::worth)); });
    bringLook(source, kind);
    if (const std::optional<Action> action = actionFor(to_.classes[kind.itemClass].use))
        bringKey(*action);
}

void Porter::fitWeight(const Load& load, ItemKind& kind) {
    const auto takeUsual = [&](std::string_view why) {
        adjust(load.cell("weight"), fmt::format("{}; this is usual for its class here", why),
               [&] { kind.weight = medianOf(amongClass(before_, kind.itemClass, &ItemKind::weight)); });
    };
    const Rules& there = from_.rules;
    const Rules& here = to_.rules;
    if (here.carryingStat && there.wieldingStat && !there.carryingStat) {
        takeUsual("weight limits nothing there");
    } else if (here.wieldingStat && !there.wieldingStat) {
        takeUsual("weight decides how often a weapon strikes");
    } else if (here.carryingStat && !there.carryingStat && kind.weight == 0) {
        takeUsual("nothing has weight there");
    } else if (here.carryingStat && there.mostCapacity > 0) {
        adjust(
            load.cell("weight"),
            fmt::format("a hero carries up to {} there, and {} here", there.mostCapacity, here.mostCapacity),
            [&] {
                const Ratio scale{here.mostCapacity, there.mostCapacity};
                kind.weight = std::min(scale.of(kind.weight), limit::modifier);
            });
    }
}

void Porter::fitArmor(const Load& load, ItemKind& kind) {
    const ItemKind& source = from_.items[ItemKindId{load.source.id}];
    if (slotOfPiece(before_, from_, source) != nullptr) {
        const auto protection = std::ranges::find(kind.traits, TraitWord::Protection, &Trait::word);
        if (protection == kind.traits.end())
            return;
        const std::string why = "pieces of armour add up here";
        adjust(load.cell("armor"), why,
               [&] { kind.armor = armorPointsIn(to_, from_, protection->amount.whole()); });
        adjust(load.cell("traits"), why, [&] { kind.traits.erase(protection); });
        return;
    }
    if (!isWornAs(from_, source.itemClass, SlotRole::Armor))
        return;
    const auto scale = [](const Pack& pack) {
        return pack.rules.armorAdds ? std::string("adds to the wearer's")
                                    : fmt::format("replaces the wearer's {}", bareArmor(pack));
    };
    const std::string why = fmt::format("an armour's number {} there, and {} here", scale(from_), scale(to_));
    const int points = armorPointsIn(
        to_, from_,
        from_.rules.armorAdds ? kind.armor : (kind.armor - bareArmor(from_)) * from_.rules.armorSign());
    if (isPiece(from_, source) && !to_.rules.armorAdds) {
        adjust(load.cell("armor"), why, [&] { kind.armor = 0; });
        adjust(load.cell("traits"), "so it protects as a ring does",
               [&] { kind.traits.push_back({.word = TraitWord::Protection, .amount = {points}}); });
        if (!to_.rules.protectionStacks)
            warn(load.cell("traits"), "only one item of protection counts here");
        return;
    }
    adjust(load.cell("armor"), why, [&] {
        kind.armor =
            std::clamp(to_.rules.armorAdds ? points : bareArmor(to_) + points * to_.rules.armorSign(),
                       -limit::modifier, limit::modifier);
    });
    if (!kind.slot && std::ranges::count(to_.slots, SlotRole::Armor, &Slot::role) > 1)
        adjust(load.cell("slot"), "several slots take armour here", [&] { kind.slot = suitSlotOf(to_); });

    const bool markedThere = std::ranges::any_of(from_.items, &ItemKind::rusts);
    const bool markedHere = std::ranges::any_of(before_.items, &ItemKind::rusts);
    const bool proof = contains(kind.traits, TraitWord::Rustproof);
    if (markedHere && !markedThere)
        adjust(load.cell("rusts"), "it rusts there, and only what is marked so does here",
               [&] { kind.rusts = !proof; });
    else if (markedThere && !markedHere && !kind.rusts && !proof)
        adjust(load.cell("traits"), "it does not rust there, and all other armour does here",
               [&] { kind.traits.push_back({.word = TraitWord::Rustproof}); });
}

void Porter::fitChance(const Load& load, ItemKind& kind) {
    const ItemKind& source = from_.items[ItemKindId{load.source.id}];
    const bool launches = std::ranges::count(from_.items, source.id, &ItemKind::launcher) > 0;
    const int farthest = farthestDepth(before_);
    if (!load.asked || (farthest > 0 && kind.placedOn.last > farthest))
        adjust(load.cell("placed_on"), load.asked ? "there is no such depth here" : "it only came along",
               [&] { kind.placedOn = {}; });
    if (!load.asked && !launches) {
        const std::string why = "it only came along, so it is not found at random";
        adjust(load.cell("chance"), why, [&] { kind.chance = 0; });
        adjust(load.cell("placed_from"), why, [&] { kind.placedFrom = 0; });
        return;
    }
    if (kind.chance == 0 || from_.classes[source.itemClass].chance == 0) {
        if (kind.placedFrom == 0 && kind.placedOn.first == 0)
            warn(load.cell(),
                 "it is never found at random there, nor here until it and its class have a chance");
        return;
    }
    const double share = kind.chance / totalChance(from_, source.itemClass);
    if (const double total = totalChance(before_, kind.itemClass); total > 0) {
        adjust(load.cell("chance"), fmt::format("it is {:.1f}% of its class there", 100 * share),
               [&] { kind.chance = asWeight(share * total); });
    } else if (before_.classes[kind.itemClass].chance == 0) {
        double& shares = newShares_[kind.itemClass];
        shares += share * from_.classes[source.itemClass].chance / totalChance(from_.classes);
        to_.classes.editKeepingName(kind.itemClass).chance = asWeight(shares * totalChance(before_.classes));
    }
}

/// A kind that finds its class's looks all dealt would be known on sight.
void Porter::bringLook(const ItemKind& source, const ItemKind& kind) {
    std::vector<std::string> looks;
    AppearanceId last;
    for (const Appearance& set : before_.appearances) {
        if (set.itemClass != kind.itemClass)
            continue;
        if (!set.titleWords.empty())
            return;
        last = set.id;
        for (const Look& look : to_.appearances[set.id].looks)
            looks.push_back(lowered(look.name));
    }
    const auto kinds = std::ranges::count_if(to_.items, [&](const ItemKind& each) {
        return each.itemClass == kind.itemClass && each.id <= kind.id;
    });
    if (!last || before_.items.contains(kind.id) || kinds <= std::ssize(looks))
        return;
    for (const Appearance& set : from_.appearances) {
        const auto spare = std::ranges::find_if(
            set.looks, [&](const Look& look) { return std::ranges::count(looks, lowered(look.name)) == 0; });
        if (set.itemClass != source.itemClass || !set.titleWords.empty() || spare == set.looks.end())
            continue;
        to_.appearances.editKeepingName(last).looks.push_back(*spare);
        notes_.push_back({.step = CopyStep::Brought,
                          .place = {TableId::Appearances, last.value, "looks"},
                          .why = fmt::format("'{}' is added, since every look was taken", spare->name)});
        return;
    }
    warn({TableId::Items, kind.id.value}, "its class has run out of looks, so it will be known on sight");
}

void Porter::bringKey(Action action) {
    if (std::ranges::count(to_.keys, action, &Binding::action) > 0)
        return;
    std::vector<KeyCode> wanted;
    if (const auto there = std::ranges::find(from_.keys, action, &Binding::action); there != from_.keys.end())
        wanted = there->keys;
    for (const char32_t letter : std::u32string_view(U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        wanted.push_back({letter});
    const auto key = std::ranges::find_if(wanted, [&](KeyCode code) {
        return std::ranges::none_of(
            to_.keys, [&](const Binding& each) { return std::ranges::count(each.keys, code) > 0; });
    });
    if (key == wanted.end())
        return warn({TableId::Keys},
                    fmt::format("no key has the action '{}', and no letter is free", nameOf(action)));
    const BindingId id =
        to_.keys.add({.name = std::string(wordOf(action).help), .action = action, .keys = {*key}}).id;
    notes_.push_back({.step = CopyStep::Brought,
                      .place = {TableId::Keys, id.value},
                      .why = fmt::format("the key is {}", toText(*key))});
}

} // namespace yendor
