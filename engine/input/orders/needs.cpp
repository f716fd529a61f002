#include "engine/input/orders/needs.h"

#include "engine/input/describe/information.h"
#include "engine/input/lookup/at_hand.h"

namespace yendor {
namespace {

constexpr std::array itemNeeds = std::to_array<ItemNeed>({
    {Action::Quaff, "quaff", CommandKind::Use, Use::Quaff},
    {Action::Read, "read", CommandKind::Use, Use::Read},
    {Action::Eat, "eat", CommandKind::Use, Use::Eat},
    {Action::Zap, "zap", CommandKind::Use, Use::Zap},
    {Action::ZapAnywhere, "zap", CommandKind::Use, Use::Zap},
    {Action::Wield, "wield", CommandKind::Equip, Use::None, SlotRole::Weapon},
    {Action::Wear, "wear", CommandKind::Equip, Use::None, SlotRole::Armor},
    {Action::PutOn, "put on", CommandKind::Equip, Use::None, SlotRole::Accessory},
    {Action::Throw, "throw", CommandKind::Throw},
    {Action::Drop, "drop", CommandKind::Drop},
    {Action::Call, "name", CommandKind::Call},
    {Action::ShowItem, "look at", CommandKind::Pause},
    {Action::Apply, "apply", CommandKind::Use, Use::Apply},
    {Action::Dip, "dip", CommandKind::Dip},
    {Action::Engrave, "write with", CommandKind::Engrave},
    {Action::Pour, "pour", CommandKind::Use, Use::Pour},
    {Action::Equip, "wear or wield", CommandKind::Equip},
    {Action::Unequip, "take off", CommandKind::Unequip},
    {Action::Study, "study", CommandKind::Study},
    {Action::ItemMenu, "use", CommandKind::Pause},
});

constexpr char32_t nothingKey = U'-';

Choice choiceOf(const PackEntry& entry) {
    const std::string called = entry.nickname.empty() ? "" : fmt::format(" called {}", entry.nickname);
    return {entry.letter, entry.name + called, entry.glyph, entry.color, noteOf(entry), entry.id};
}

/// Gold can be put down only where it can lie on whatever is there.
std::vector<Choice> goldToDrop(const HeroView& view) {
    const Pack& pack = view.pack();
    const int gold = view.sheet().gold;
    if (!pack.rules.itemsPile || !pack.rules.goldItem || gold == 0)
        return {};
    const ItemClass& coins = pack.classOf(pack.rules.goldItem);
    return {{coins.glyph, fmt::format("{} gold", gold), coins.glyph, coins.color}};
}

std::vector<PackEntry> liftable(const HeroView& view) {
    std::vector<PackEntry> pile = view.underfoot();
    std::erase_if(pile, [&](const PackEntry& entry) {
        return !view.whyNot({.kind = CommandKind::PickUp, .item = entry.id}).empty();
    });
    return pile;
}

/// Gear that is in use already, or a tool that only works by being carried or wielded.
bool isRuledOut(const PackEntry& entry, const ItemNeed& need, const HeroView& view) {
    if (need.command == CommandKind::Equip)
        return static_cast<bool>(entry.slot);
    return sparesRefusals(view) && need.use == Use::Apply && !entry.container &&
           !view.whyNot({.kind = CommandKind::Use, .item = entry.id}).empty();
}

std::vector<PackEntry> stowable(ItemId container, const HeroView& view) {
    std::vector<PackEntry> carried = view.inventory();
    std::erase_if(carried, [&](const PackEntry& entry) {
        return !view.whyNot({.kind = CommandKind::Stash, .item = entry.id, .other = container}).empty();
    });
    return carried;
}

bool hasOwnSlots(const Pack& pack, ClassId itemClass) {
    return std::ranges::any_of(
        pack.items, [&](const ItemKind& kind) { return kind.itemClass == itemClass && kind.slot; });
}

/// For the one command that fills any slot: the first free one, or else all that could be emptied. The spare
/// weapon's is filled only by an exchange.
std::vector<SlotId> slotsToEquip(ClassId itemClass, const HeroView& view) {
    const Pack& pack = view.pack();
    if (hasOwnSlots(pack, itemClass))
        return {SlotId{}};
    const std::vector<PackEntry> carried = view.inventory();
    std::vector<SlotId> filled;
    for (const Slot& slot : pack.slots) {
        if (slot.id == pack.rules.spareSlot || std::ranges::count(slot.suits, itemClass) == 0)
            continue;
        if (std::ranges::count(carried, slot.id, &PackEntry::slot) == 0)
            return {slot.id};
        filled.push_back(slot.id);
    }
    return filled.empty() ? std::vector{SlotId{}} : filled;
}

} // namespace

bool sparesRefusals(const HeroView& view) {
    return keymapOf(view).preset().has_value();
}

const ItemNeed* itemNeedOf(Action action) {
    const auto* need = std::ranges::find(itemNeeds, action, &ItemNeed::action);
    return need == itemNeeds.end() ? nullptr : need;
}

bool serves(const PackEntry& entry, const ItemNeed& need, const Pack& pack) {
    if (need.use != Use::None)
        return pack.classes[entry.itemClass].use == need.use;
    if (need.command == CommandKind::Equip) {
        return std::ranges::any_of(pack.slots, [&](const Slot& slot) {
            return slot.role == need.role.value_or(slot.role) && takesClass(slot, entry.itemClass);
        });
    }
    if (need.command == CommandKind::Study)
        return static_cast<bool>(pack.items[entry.kind].teaches);
    if (need.command == CommandKind::Unequip)
        return static_cast<bool>(entry.slot);
    return need.command != CommandKind::Call || entry.callable;
}

bool isMissile(const PackEntry& entry, const Pack& pack) {
    const ItemKind& kind = pack.items[entry.kind];
    return kind.launcher || contains(kind.traits, TraitWord::Returns) ||
           (!kind.bundle.empty() && !kind.thrown.empty());
}

std::vector<ItemId> candidates(const ItemNeed& need, const HeroView& view) {
    std::vector<ItemId> items;
    for (const PackEntry& entry : view.inventory()) {
        if (serves(entry, need, view.pack()) && !isRuledOut(entry, need, view))
            items.push_back(entry.id);
    }
    return items;
}

std::vector<Choice> standIns(Action action, const HeroView& view) {
    if (action == Action::Engrave)
        return {{nothingKey, "A finger"}};
    if (action == Action::Wield && view.pack().rules.itemBeforeDirection &&
        !itemsInUse(view, SlotRole::Weapon).empty())
        return {{nothingKey, "Bare hands"}};
    return action == Action::Drop ? goldToDrop(view) : std::vector<Choice>();
}

PackEntry chosenItem(const Order& order, const HeroView& view) {
    std::vector<PackEntry> near = view.inventory();
    if (order.action == Action::Eat)
        std::ranges::move(mealsUnderfoot(view), std::back_inserter(near));
    return entryAmong(near, order.item).value_or(PackEntry{});
}

std::vector<ItemId> drinksFor(const Order& order, const HeroView& view) {
    std::vector<ItemId> drinks = candidates(*itemNeedOf(Action::Quaff), view);
    std::erase(drinks, order.item);
    return drinks;
}

ItemId diggingTool(const HeroView& view) {
    const auto hews = [](const Power& power) {
        return std::ranges::count(power.effects, EffectWord::Hew, &Effect::word) > 0;
    };
    ItemId tool;
    for (const PackEntry& entry : view.inventory()) {
        if (std::ranges::any_of(view.pack().items[entry.kind].use, hews) && (!tool || entry.slot))
            tool = entry.id;
    }
    return tool;
}

std::vector<PackEntry> mealsUnderfoot(const HeroView& view) {
    if (!view.pack().rules.itemsPile)
        return {};
    std::vector<PackEntry> meals = view.underfoot();
    std::erase_if(meals, [&](const PackEntry& entry) {
        return view.pack().classes[entry.itemClass].use != Use::Eat ||
               !view.whyNot({.kind = CommandKind::Use, .item = entry.id}).empty();
    });
    return meals;
}

std::vector<Choice> pickable(const Order& order, const HeroView& view) {
    const bool opened = order.action == Action::Apply && order.choice;
    std::vector<PackEntry> entries;
    if (order.action == Action::PickUp)
        entries = liftable(view);
    else if (opened && order.choice == takeFrom)
        entries = view.contents(order.item);
    else if (opened)
        entries = sparesRefusals(view) ? stowable(order.item, view) : view.inventory();
    else if (order.action == Action::DropSeveral)
        entries = view.inventory();
    std::vector<Choice> choices =
        order.action == Action::DropSeveral ? goldToDrop(view) : std::vector<Choice>();
    for (const PackEntry& entry : entries) {
        if (entry.id != order.item)
            choices.push_back(choiceOf(entry));
    }
    return withDistinctKeys(std::move(choices));
}

std::optional<SlotRole> roleEmptiedBy(Action action) {
    if (action == Action::TakeOff)
        return SlotRole::Armor;
    return action == Action::Remove ? std::optional(SlotRole::Accessory) : std::nullopt;
}

std::vector<SlotId> slotsFor(const Order& order, const HeroView& view) {
    std::vector<SlotId> slots;
    if (const std::optional<SlotRole> emptied = roleEmptiedBy(order.action)) {
        for (const PackEntry& entry : itemsInUse(view, *emptied))
            slots.push_back(entry.slot);
        return slots;
    }
    if (order.action == Action::Equip)
        return slotsToEquip(chosenItem(order, view).itemClass, view);
    const ItemNeed* need = itemNeedOf(order.action);
    if (need == nullptr || !need->role)
        return slots;
    const std::vector<PackEntry> inUse = itemsInUse(view, *need->role);
    const ClassId itemClass = chosenItem(order, view).itemClass;
    if (need->role != SlotRole::Weapon && hasOwnSlots(view.pack(), itemClass))
        return {SlotId{}};
    SlotId filled;
    for (const Slot& slot : view.pack().slots) {
        if (slot.role != need->role || !takesClass(slot, itemClass))
            continue;
        if (std::ranges::find(inUse, slot.id, &PackEntry::slot) == inUse.end())
            slots.push_back(slot.id);
        else if (!filled)
            filled = slot.id;
    }
    if (slots.empty())
        slots.push_back(filled);
    return slots;
}

std::vector<Preference> offeredPreferences(const HeroView& view) {
    std::vector<Preference> offered;
    for (const auto& word : words<Preference>) {
        if (view.offers(word.value))
            offered.push_back(word.value);
    }
    return offered;
}

std::string describePreference(Preference preference, bool on) {
    return fmt::format("{}: {}", wordOf(preference).help, on ? "on" : "off");
}

std::vector<ClassId> carriedClasses(const HeroView& view) {
    std::vector<ClassId> classes;
    for (const PackEntry& entry : view.inventory()) {
        if (std::ranges::count(classes, entry.itemClass) == 0)
            classes.push_back(entry.itemClass);
    }
    return classes;
}

} // namespace yendor
