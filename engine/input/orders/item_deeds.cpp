// What can be done with a thing.
#include "engine/input/lookup/at_hand.h"
#include "engine/input/orders/deeds.h"
#include "engine/input/orders/needs.h"
#include "engine/input/orders/trading.h"

namespace yendor {
namespace {

struct Verb {
    Action action;
    std::string_view label;
};

constexpr std::array uses = std::to_array<Verb>({{Action::Quaff, "Quaff"},
                                                 {Action::Read, "Read"},
                                                 {Action::Eat, "Eat"},
                                                 {Action::Zap, "Zap"},
                                                 {Action::Pour, "Fill the lamp with it"},
                                                 {Action::Apply, "Apply"}});

/// More than one, for someone who is stocking up.
constexpr int handful = 5;

void addUses(DeedList& list, const PackEntry& thing) {
    if (thing.container) {
        list.add("Take things out", {.action = Action::Apply, .item = thing.id, .choice = takeFrom});
        list.add("Put things in", {.action = Action::Apply, .item = thing.id, .choice = putIn});
    }
    for (const auto& [action, label] : uses) {
        if (action != Action::Apply || !thing.container)
            list.add(std::string(label), {.action = action, .item = thing.id},
                     Command{.kind = CommandKind::Use, .item = thing.id});
    }
    list.add("Study", {.action = Action::Study, .item = thing.id});
}

/// Nearly anything can be held in the hand, but only gear belongs in a slot.
bool isGear(const PackEntry& thing, const Pack& pack) {
    return std::ranges::any_of(
        pack.slots, [&](const Slot& slot) { return std::ranges::count(slot.suits, thing.itemClass) > 0; });
}

std::string_view equippingLabel(const Order& order, SlotId slot, const PackEntry& thing, const Pack& pack) {
    std::optional<SlotRole> role = itemNeedOf(order.action)->role;
    if (!role && slot)
        role = pack.slots[slot].role;
    for (const Slot& each : pack.slots) {
        if (!role && std::ranges::count(each.suits, thing.itemClass) > 0)
            role = each.role;
    }
    if (role == SlotRole::Armor)
        return "Wear";
    return role == SlotRole::Accessory ? "Put on" : "Wield";
}

void addEquipping(DeedList& list, const PackEntry& thing, Action action, const HeroView& view) {
    const Order order{.action = action, .item = thing.id};
    for (const SlotId slot : slotsFor(order, view)) {
        if (view.whyNot({.kind = CommandKind::Equip, .item = thing.id, .slot = slot}).empty()) {
            list.add(std::string(equippingLabel(order, slot, thing, view.pack())), order);
            return;
        }
    }
}

void addUnequipping(DeedList& list, const PackEntry& thing, const HeroView& view) {
    const Command command{.kind = CommandKind::Unequip, .item = thing.id};
    const bool weapon = view.pack().slots[thing.slot].role == SlotRole::Weapon;
    list.add("Take off", {.action = Action::TakeOff, .item = thing.id}, command);
    list.add("Remove", {.action = Action::Remove, .item = thing.id}, command);
    list.add(weapon ? "Put away" : "Take off", {.action = Action::Unequip, .item = thing.id}, command);
    if (!weapon)
        return;
    if (!standIns(Action::Wield, view).empty())
        list.add("Put away", {.action = Action::Wield, .withoutItem = true}, command);
    list.add("Exchange weapons", {Action::Exchange}, Command{CommandKind::Exchange});
}

void addSelling(DeedList& list, const PackEntry& thing, const HeroView& view) {
    const Trade trade = view.trade().value_or(Trade{});
    const auto bid = std::ranges::find(trade.bids, thing.id, &Quote::item);
    if (bid == trade.bids.end())
        return;
    const auto sell = [&](std::string label, int count) {
        list.add(std::move(label), {.action = Action::Sell, .item = thing.id, .amount = count},
                 Command{.kind = CommandKind::Sell, .item = thing.id, .count = count});
    };
    sell(bid->count > 1 ? fmt::format("Sell one for {} gold", bid->price)
                        : fmt::format("Sell for {} gold", bid->price),
         1);
    if (bid->count > 1)
        sell(fmt::format("Sell all {}", bid->count), bid->count);
}

void addStowing(DeedList& list, const PackEntry& thing, const HeroView& view) {
    for (const PackEntry& box : view.inventory()) {
        if (box.container)
            list.add(fmt::format("Put in the {}", box.name),
                     {.action = Action::Apply, .item = box.id, .choice = putIn, .picked = {thing.id}},
                     Command{.kind = CommandKind::Stash, .item = thing.id, .other = box.id});
    }
    const Command drop{.kind = CommandKind::Drop, .item = thing.id};
    const bool splits = thing.count > 1 && view.pack().rules.stacksTakeOnePlace;
    list.add(splits ? "Drop all" : "Drop", {.action = Action::Drop, .item = thing.id}, drop);
    if (splits)
        list.add("Drop one", {.action = Action::Drop, .item = thing.id, .amount = 1}, drop);
}

void addCarried(DeedList& list, const PackEntry& thing, const HeroView& view) {
    const Pack& pack = view.pack();
    const bool gear = isGear(thing, pack);
    const bool missile = isMissile(thing, pack);
    const bool weapon = std::ranges::any_of(pack.slots, [&](const Slot& slot) {
        return slot.role == SlotRole::Weapon && std::ranges::count(slot.suits, thing.itemClass) > 0;
    });
    const auto addIf = [&](bool due, Action action) {
        if (due && !thing.slot)
            addEquipping(list, thing, action, view);
    };
    const auto addThrowingIf = [&](bool due) {
        if (due)
            list.add("Throw", {.action = Action::Throw, .item = thing.id},
                     Command{CommandKind::Throw, Direction::North, thing.id});
    };
    addUses(list, thing);
    addThrowingIf(missile);
    addIf(gear, Action::Wear);
    addIf(gear, Action::PutOn);
    addIf(gear, Action::Equip);
    addIf(weapon, Action::Wield);
    if (thing.slot)
        addUnequipping(list, thing, view);
    addSelling(list, thing, view);
    addThrowingIf(!missile);
    addStowing(list, thing, view);
    list.add("Dip", {.action = Action::Dip, .item = thing.id});
    addIf(!weapon, Action::Wield);
    addIf(!gear, Action::Equip);
    list.add("Write with it", {.action = Action::Engrave, .item = thing.id});
    list.add("Give it a name", {.action = Action::Call, .item = thing.id},
             Command{.kind = CommandKind::Call, .item = thing.id});
}

void addBuying(DeedList& list, ItemId item, const HeroView& view) {
    const Trade trade = view.trade().value_or(Trade{});
    const auto ware = std::ranges::find(trade.stock, item, &Quote::item);
    if (ware == trade.stock.end())
        return;
    const auto buying = [&](int count) {
        return Order{.action = Action::Buy,
                     .choice = static_cast<std::size_t>(ware - trade.stock.begin()),
                     .amount = count};
    };
    const auto command = [&](int count) {
        return Command{.kind = CommandKind::Buy, .item = item, .count = count};
    };
    const std::string label = fmt::format("Buy one for {} gold", ware->price);
    if (std::string why = view.whyNot(command(1)); !why.empty())
        list.bar(label, buying(1), std::move(why));
    else
        list.add(label, buying(1));
    if (ware->count > handful)
        list.add(fmt::format("Buy {}", handful), buying(handful), command(handful));
    if (ware->count > 1 && !ware->staple)
        list.add(fmt::format("Buy all {}", ware->count), buying(ware->count), command(ware->count));
}

} // namespace

void DeedList::add(std::string label, Order order, const std::optional<Command>& command) {
    if (keymap_.offers(order.action) && view_->whyNot(command.value_or(Command{})).empty() &&
        obstacleTo(order, *view_).empty())
        deeds_.push_back({std::move(label), std::move(order)});
}

void DeedList::bar(std::string label, Order order, std::string whyNot) {
    if (keymap_.offers(order.action))
        deeds_.push_back({std::move(label), std::move(order), std::move(whyNot)});
}

std::vector<Deed> deedsWith(ItemId item, const HeroView& view) {
    DeedList list(view);
    if (const std::optional<PackEntry> thing = entryAmong(view.inventory(), item)) {
        addCarried(list, *thing, view);
    } else if (const ItemId box = containerOf(item, view)) {
        list.add("Take out", {.action = Action::Apply, .item = box, .choice = takeFrom, .picked = {item}},
                 Command{.kind = CommandKind::Unpack, .item = item});
    } else if (entryAmong(view.underfoot(), item)) {
        list.add("Pick up", {.action = Action::PickUp, .picked = {item}},
                 Command{.kind = CommandKind::PickUp, .item = item});
        if (entryAmong(mealsUnderfoot(view), item))
            list.add("Eat", {.action = Action::Eat, .item = item});
    } else {
        addBuying(list, item, view);
    }
    return list.take();
}

Prompt deedPrompt(ItemId item, const HeroView& view) {
    const Keymap keymap = keymapOf(view);
    std::vector<Choice> choices;
    for (const Deed& deed : deedsWith(item, view)) {
        const char32_t key = keymap.keyFor({deed.order.action}).value_or(KeyCode{}).code;
        choices.push_back({isCharacter(key) ? key : 0, deed.label});
    }
    return {.kind = PromptKind::Choice,
            .text = fmt::format("Do what with the {}?", thingAtHand(item, view).name),
            .choices = withDistinctKeys(std::move(choices)),
            .subject = item};
}

} // namespace yendor
