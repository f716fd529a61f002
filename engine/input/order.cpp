#include "engine/input/order.h"

#include "engine/input/activity.h"
#include "engine/input/information.h"

namespace yendor {
namespace {

/// What an action that takes an item wants of it. With no use and no role, anything carried will do.
struct ItemNeed {
    Action action;
    std::string_view verb;
    CommandKind command;
    Use use = Use::None;
    std::optional<SlotRole> role = std::nullopt;
};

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
});

const ItemNeed* itemNeedOf(Action action) {
    const auto* need = std::ranges::find(itemNeeds, action, &ItemNeed::action);
    return need == itemNeeds.end() ? nullptr : need;
}

/// Empty for an action that takes no direction.
std::string_view directionQuestion(Action action) {
    switch (action) {
    case Action::Step:
    case Action::StepOver: return "Step which way?";
    case Action::Run:
    case Action::CarefulRun:
    case Action::CarefulRunPrefix: return "Run which way?";
    case Action::Fight:
    case Action::FightToDeath: return "Fight which way?";
    case Action::Zap: return "Zap which way?";
    case Action::Throw: return "Throw which way?";
    case Action::NameTrap: return "Which way is the trap?";
    default: return {};
    }
}

std::optional<SlotRole> roleEmptiedBy(Action action) {
    if (action == Action::TakeOff)
        return SlotRole::Armor;
    return action == Action::Remove ? std::optional(SlotRole::Accessory) : std::nullopt;
}

bool serves(const PackEntry& entry, const ItemNeed& need, const Pack& pack) {
    if (need.use != Use::None)
        return pack.classes[entry.itemClass].use == need.use;
    if (need.role) {
        return std::ranges::any_of(pack.slots, [&](const Slot& slot) {
            return slot.role == need.role && takesClass(slot, entry.itemClass);
        });
    }
    return need.command != CommandKind::Call || entry.callable;
}

std::vector<ItemId> candidates(const ItemNeed& need, const HeroView& view) {
    std::vector<ItemId> items;
    for (const PackEntry& entry : view.inventory()) {
        if (serves(entry, need, view.pack()) && !(need.role && entry.slot))
            items.push_back(entry.id);
    }
    return items;
}

PackEntry chosenItem(const Order& order, const HeroView& view) {
    const std::vector<PackEntry> carried = view.inventory();
    const auto entry = std::ranges::find(carried, order.item, &PackEntry::id);
    return entry == carried.end() ? PackEntry{} : *entry;
}

/// The slots that an order could fill or empty. Filled ones are offered only if none is free.
std::vector<SlotId> slotsFor(const Order& order, const HeroView& view) {
    std::vector<SlotId> slots;
    if (const std::optional<SlotRole> emptied = roleEmptiedBy(order.action)) {
        for (const PackEntry& entry : itemsInUse(view, *emptied))
            slots.push_back(entry.slot);
        return slots;
    }
    const ItemNeed* need = itemNeedOf(order.action);
    if (need == nullptr || !need->role)
        return slots;
    const std::vector<PackEntry> inUse = itemsInUse(view, *need->role);
    const ClassId itemClass = chosenItem(order, view).itemClass;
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

Prompt slotPrompt(const Order& order, const HeroView& view) {
    const std::vector<SlotId> slots = slotsFor(order, view);
    if (slots.size() < 2)
        return {};
    std::vector<Choice> choices;
    for (const SlotId id : slots) {
        const std::string& name = view.pack().slots[id].name;
        choices.push_back({name.empty() ? char32_t{} : fromUtf8(name).front(), name});
    }
    return {.kind = PromptKind::Choice,
            .text = roleEmptiedBy(order.action) ? "Take it from where?" : "Put it where?",
            .choices = withDistinctKeys(std::move(choices))};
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

Prompt optionsPrompt(const HeroView& view) {
    std::vector<Choice> choices;
    for (const Preference preference : offeredPreferences(view))
        choices.push_back({.label = describePreference(preference, view.prefers(preference))});
    return {.kind = PromptKind::Choice,
            .text = "Switch which option?",
            .choices = withDistinctKeys(std::move(choices))};
}

/// What is asked once any direction and item are known.
Prompt lastPrompt(const Order& order, const HeroView& view) {
    switch (order.action) {
    case Action::Call:
        return {.kind = PromptKind::Text,
                .text = fmt::format("A name for the {}:", chosenItem(order, view).name)};
    case Action::ExplainSymbol: return {.kind = PromptKind::Symbol, .text = "Explain which symbol?"};
    case Action::Options: return optionsPrompt(view);
    case Action::Quit:
        return {.kind = PromptKind::Choice,
                .text = "Give up for good?",
                .choices = {{U'y', "Yes, give up"}, {U'n', "No, play on"}}};
    default: return slotPrompt(order, view);
    }
}

Response inform(std::string notice) {
    return {.command = Command{CommandKind::Pause}, .notice = std::move(notice)};
}

Response ask(Request request) {
    return {.command = Command{CommandKind::Pause}, .request = request};
}

Command itemCommand(const Order& order, const ItemNeed& need, const HeroView& view) {
    return {.kind = need.command,
            .direction = order.direction,
            .item = order.item,
            .slot = need.role ? slotsFor(order, view).at(order.choice.value_or(0)) : SlotId{},
            .text = order.text.value_or("")};
}

Response toggle(const Order& order, const HeroView& view) {
    const Preference preference = offeredPreferences(view).at(order.choice.value_or(0));
    return {.command = Command{.kind = CommandKind::Toggle, .preference = preference},
            .notice = describePreference(preference, !view.prefers(preference)) + "."};
}

Command unequip(const Order& order, SlotRole role, const HeroView& view) {
    return {.kind = CommandKind::Unequip, .item = itemsInUse(view, role).at(order.choice.value_or(0)).id};
}

} // namespace

void Order::take(PromptKind asked, Answer answer) {
    if (asked == PromptKind::Direction)
        direction = answer.direction;
    else if (asked == PromptKind::Item)
        item = answer.item;
    else if (asked == PromptKind::Choice)
        choice = answer.choice;
    else
        text = std::move(answer.text);
}

std::string obstacleTo(const Order& order, const HeroView& view) {
    if (const ItemNeed* need = itemNeedOf(order.action)) {
        if (order.item && !serves(chosenItem(order, view), *need, view.pack()))
            return fmt::format("That is not something you can {}.", need->verb);
        if (!order.item && candidates(*need, view).empty())
            return fmt::format("You have nothing to {}.", need->verb);
    }
    if (const std::optional<SlotRole> role = roleEmptiedBy(order.action);
        role && itemsInUse(view, *role).empty())
        return describeSlots(view, *role);
    if (order.action == Action::Options && offeredPreferences(view).empty())
        return "This game has no options.";
    const bool fighting = order.action == Action::Fight || order.action == Action::FightToDeath;
    if (fighting && order.direction != Direction::None && !foeToward(order.direction, view))
        return "You see nothing there that you can fight.";
    return {};
}

Prompt promptFor(const Order& order, const HeroView& view) {
    const bool aiming = order.action == Action::Throw || order.action == Action::Zap;
    if (const std::string_view text = directionQuestion(order.action);
        !text.empty() && order.direction == Direction::None)
        return {.kind = PromptKind::Direction, .text = std::string(text), .aiming = aiming};
    if (const ItemNeed* need = itemNeedOf(order.action); need != nullptr && !order.item) {
        return {.kind = PromptKind::Item,
                .text = capitalized(fmt::format("{} what?", need->verb)),
                .items = candidates(*need, view),
                .aiming = aiming,
                .aimed = order.direction};
    }
    return order.choice || order.text ? Prompt{} : lastPrompt(order, view);
}

Response responseTo(const Order& order, const HeroView& view) {
    switch (order.action) {
    case Action::Step:
    case Action::Run:
    case Action::CarefulRun:
    case Action::CarefulRunPrefix:
    case Action::Fight:
    case Action::FightToDeath: return {Command{CommandKind::Step, order.direction}};
    case Action::StepOver: return {Command{CommandKind::StepOver, order.direction}};
    case Action::NameTrap: return {Command{CommandKind::NameTrap, order.direction}};
    case Action::Rest: return {Command{CommandKind::Rest}};
    case Action::Search: return {Command{CommandKind::Search}};
    case Action::Descend: return {Command{CommandKind::Descend}};
    case Action::Ascend: return {Command{CommandKind::Ascend}};
    case Action::Quaff:
    case Action::Read:
    case Action::Eat:
    case Action::Zap:
    case Action::ZapAnywhere:
    case Action::Throw:
    case Action::Wield:
    case Action::Wear:
    case Action::PutOn:
    case Action::Drop:
    case Action::Call: return {itemCommand(order, *itemNeedOf(order.action), view)};
    case Action::TakeOff: return {unequip(order, SlotRole::Armor, view)};
    case Action::Remove: return {unequip(order, SlotRole::Accessory, view)};
    case Action::ShowItem: return inform(listItems({chosenItem(order, view)}));
    case Action::ExplainSymbol:
        return inform(explainSymbol(view.pack(), fromUtf8(order.text.value_or(" ")).at(0)));
    case Action::ShowWeapon: return inform(describeSlots(view, SlotRole::Weapon));
    case Action::ShowArmor: return inform(describeSlots(view, SlotRole::Armor));
    case Action::ShowRings: return inform(describeSlots(view, SlotRole::Accessory));
    case Action::ShowStatus: return inform(view.statusLine());
    case Action::Inventory: return ask(Request::ShowInventory);
    case Action::Discoveries: return ask(Request::ShowDiscoveries);
    case Action::LastMessage: return ask(Request::RepeatMessage);
    case Action::Redraw: return ask(Request::Redraw);
    case Action::Help: return ask(Request::ShowKeys);
    case Action::Options: return toggle(order, view);
    case Action::Version: return {.command = Command{CommandKind::Chore}, .notice = versionLine(view.pack())};
    case Action::SaveAndLeave: return {.request = Request::Leave};
    case Action::Quit: return {Command{order.choice == 0U ? CommandKind::Quit : CommandKind::Pause}};
    }
    return {};
}

} // namespace yendor
