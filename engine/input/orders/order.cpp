// What stands in an order's way, and what it comes to.
#include "engine/input/orders/order.h"

#include "engine/input/activities/resting.h"
#include "engine/input/describe/information.h"
#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/casting.h"
#include "engine/input/orders/deeds.h"
#include "engine/input/orders/needs.h"
#include "engine/input/orders/trading.h"

namespace yendor {
namespace {

std::string itemObstacle(const Order& order, const ItemNeed& need, const HeroView& view) {
    if (order.item && !serves(chosenItem(order, view), need, view.pack()))
        return fmt::format("That is not something you can {}.", need.verb);
    if (order.hasItem() || !candidates(need, view).empty() || !standIns(order.action, view).empty() ||
        (order.action == Action::Eat && order.mealsPassed < mealsUnderfoot(view).size()))
        return {};
    return fmt::format("You have nothing {}to {}.", order.mealsPassed > 0 ? "else " : "", need.verb);
}

std::string takeOffObstacle(const Order& order, SlotRole role, const HeroView& view) {
    const std::vector<PackEntry> inUse = itemsInUse(view, role);
    if (inUse.empty())
        return describeSlots(view, role);
    return order.item && std::ranges::count(inUse, order.item, &PackEntry::id) == 0
               ? "That is not armour that you have on."
               : "";
}

/// A single step asks instead.
std::string hasteObstacle(const Order& order, const HeroView& view) {
    const bool single =
        (order.action == Action::Step || order.action == Action::StepOver) && order.count == 1;
    return single ? std::string() : whatBlocks(order.direction, view);
}

std::string pickingObstacle(const Order& order, const HeroView& view) {
    if (!pickable(order, view).empty())
        return {};
    if (order.action == Action::DropSeveral)
        return "You have nothing to drop.";
    return order.choice == putIn ? "You have nothing to put in." : "There is nothing to take out.";
}

/// With the tool that is carried. With none, rubble can still be cleared by hand.
Command digging(const Order& order, const HeroView& view) {
    const ItemId tool = diggingTool(view);
    return {tool ? CommandKind::Use : CommandKind::Open, order.direction, tool};
}

std::string diggingObstacle(const Order& order, const HeroView& view) {
    if (!order.hasDirection())
        return {};
    const Terrain& ahead = knownTerrain(view.position() + stepOf(order.direction), view);
    if (ahead.walkable)
        return "There is nothing there to dig.";
    return diggingTool(view) || ahead.fastening == Fastening::Heaped ? "" : "You have nothing to dig with.";
}

std::string otherObstacle(const Order& order, const HeroView& view) {
    switch (order.action) {
    case Action::Options: return offeredPreferences(view).empty() ? "This game has no options." : "";
    case Action::Fight:
    case Action::FightToDeath:
        return order.hasDirection() && !foeToward(order.direction, view)
                   ? "You see nothing there that you can fight."
                   : "";
    case Action::Step:
    case Action::StepOver:
    case Action::Run:
    case Action::CarefulRun:
    case Action::CarefulRunPrefix:
    case Action::CarefulRunOverPrefix: return hasteObstacle(order, view);
    case Action::PickUp: return view.whyNot({CommandKind::PickUp});
    case Action::DropSeveral: return pickingObstacle(order, view);
    case Action::Apply: return order.choice ? pickingObstacle(order, view) : "";
    case Action::Engrave: return view.whyNot({.kind = CommandKind::Engrave, .item = order.item, .text = "x"});
    case Action::Dip: return drinksFor(order, view).empty() ? "You have nothing to dip things in." : "";
    case Action::NameMonster:
        return order.at && !monsterAt(*order.at, view) ? "You see no monster there." : "";
    case Action::ItemMenu:
        return order.item && deedsWith(order.item, view).empty() ? "You can do nothing with that now." : "";
    case Action::InventoryByClass: return view.inventory().empty() ? "You carry nothing." : "";
    case Action::Buy:
    case Action::Sell: return dealObstacle(order, view);
    case Action::Cast: return castingObstacle(order, view);
    case Action::ListSpells: return view.spells().empty() ? castingObstacle(order, view) : "";
    case Action::Tunnel:
    case Action::TunnelToward: return diggingObstacle(order, view);
    case Action::RestUntilHealed: return needsRest(view) ? "" : "You have no need of rest.";
    default: return {};
    }
}

Response inform(std::string notice) {
    return {.command = Command{CommandKind::Pause}, .notice = std::move(notice)};
}

Response ask(Request request) {
    return {.command = Command{CommandKind::Pause}, .request = request};
}

Command itemCommand(const Order& order, const ItemNeed& need, const HeroView& view) {
    if (order.withoutItem && order.action == Action::Wield)
        return {.kind = CommandKind::Unequip, .item = itemsInUse(view, SlotRole::Weapon).at(0).id};
    const bool counts = order.action == Action::Drop && view.pack().rules.stacksTakeOnePlace;
    return {.kind = order.withoutItem && order.action == Action::Drop ? CommandKind::DropGold : need.command,
            .direction = order.direction,
            .item = order.item,
            .slot = need.command == CommandKind::Equip ? slotsFor(order, view).at(order.choice.value_or(0))
                                                       : SlotId{},
            .text = order.text.value_or(""),
            .down = order.down,
            .other = order.other,
            .count = counts && order.amount == 0 && order.count > 1 ? order.count : order.amount};
}

Response toggle(const Order& order, const HeroView& view) {
    const Preference preference = offeredPreferences(view).at(order.choice.value_or(0));
    return {.command = Command{.kind = CommandKind::Toggle, .preference = preference},
            .notice = describePreference(preference, !view.prefers(preference)) + "."};
}

Response nameMonster(const Order& order, const HeroView& view) {
    const Command command{.kind = CommandKind::NameMonster, .text = order.text.value_or(""), .at = order.at};
    const bool names = !command.text.empty() && view.whyNot(command).empty();
    return {.command = command, .notice = names ? fmt::format("You will know it as {}.", command.text) : ""};
}

Command unequip(const Order& order, SlotRole role, const HeroView& view) {
    return {.kind = CommandKind::Unequip,
            .item = order.item ? order.item : itemsInUse(view, role).at(order.choice.value_or(0)).id};
}

std::string listClass(const Order& order, const HeroView& view) {
    const std::vector<ClassId> classes = carriedClasses(view);
    const std::size_t chosen = order.choice.value_or(0);
    std::vector<PackEntry> entries = view.inventory();
    std::erase_if(entries, [&](const PackEntry& entry) {
        return chosen < classes.size() ? entry.itemClass != classes[chosen] : entry.price == 0;
    });
    return listItems(entries);
}

} // namespace

void Order::take(PromptKind asked, Answer answer) {
    switch (asked) {
    case PromptKind::Direction:
        direction = answer.direction;
        down = answer.down;
        break;
    case PromptKind::Item:
        (hasItem() ? other : item) = answer.item;
        withoutItem = !item;
        amount = answer.count;
        break;
    case PromptKind::Choice:
        amount = answer.count;
        if (action != Action::Eat)
            choice = answer.choice;
        else if (answer.item)
            item = answer.item;
        else
            ++mealsPassed;
        break;
    case PromptKind::Cell: at = answer.at; break;
    case PromptKind::Several: picked = std::move(answer.items); break;
    case PromptKind::Consent: consented = true; break;
    default: text = std::move(answer.text); break;
    }
}

std::string obstacleTo(const Order& order, const HeroView& view) {
    if (order.action == Action::Study)
        return studyObstacle(order, view);
    if (const std::optional<SlotRole> role = roleEmptiedBy(order.action))
        return takeOffObstacle(order, *role, view);
    const ItemNeed* need = itemNeedOf(order.action);
    const std::string obstacle = need != nullptr ? itemObstacle(order, *need, view) : "";
    return obstacle.empty() ? otherObstacle(order, view) : obstacle;
}

std::vector<Command> batchFor(const Order& order, const HeroView& view) {
    if (order.action == Action::PickUp && order.picked.size() == pickable(order, view).size())
        return {{CommandKind::PickUp}};
    std::vector<Command> commands;
    for (const ItemId item : order.picked) {
        if (order.action == Action::PickUp)
            commands.push_back({.kind = CommandKind::PickUp, .item = item});
        else if (order.action == Action::DropSeveral)
            commands.push_back({.kind = item ? CommandKind::Drop : CommandKind::DropGold, .item = item});
        else if (order.choice == putIn)
            commands.push_back({.kind = CommandKind::Stash, .item = item, .other = order.item});
        else
            commands.push_back({.kind = CommandKind::Unpack, .item = item});
    }
    return commands;
}

Response responseTo(const Order& order, const HeroView& view) {
    if (!order.picked.empty())
        return {batchFor(order, view).front()};
    if (order.action == Action::Engrave && order.text.value_or("").empty())
        return {Command{CommandKind::Pause}};
    switch (order.action) {
    case Action::Step:
    case Action::Run:
    case Action::CarefulRun:
    case Action::CarefulRunPrefix:
    case Action::Fight:
    case Action::FightToDeath: return {Command{CommandKind::Step, order.direction}};
    case Action::CarefulRunOverPrefix:
    case Action::StepOver: return {Command{CommandKind::StepOver, order.direction}};
    case Action::NameTrap: return {Command{CommandKind::NameTrap, order.direction}};
    case Action::RestUntilHealed:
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
    case Action::Apply:
    case Action::Dip:
    case Action::Engrave:
    case Action::Pour:
    case Action::Equip:
    case Action::Unequip:
    case Action::Study:
    case Action::Call: return {itemCommand(order, *itemNeedOf(order.action), view)};
    case Action::TakeOff: return {unequip(order, SlotRole::Armor, view)};
    case Action::Remove: return {unequip(order, SlotRole::Accessory, view)};
    case Action::PickUp: return {Command{CommandKind::PickUp}};
    case Action::Pay: return {Command{CommandKind::Pay}};
    case Action::Teleport: return {Command{CommandKind::Teleport}};
    case Action::Pray: return {Command{CommandKind::Pray}};
    case Action::Cast:
        return {Command{
            .kind = CommandKind::Cast, .direction = order.direction, .spell = chosenSpell(order, view).id}};
    case Action::Open: return {Command{CommandKind::Open, order.direction}};
    case Action::Close: return {Command{CommandKind::Close, order.direction}};
    case Action::Tunnel:
    case Action::TunnelToward: return {digging(order, view)};
    case Action::Exchange: return {Command{CommandKind::Exchange}};
    case Action::SearchMode: return {Command{CommandKind::SearchMode}};
    case Action::Buy:
    case Action::Sell: return {dealFor(order, view)};
    case Action::Lodge: return {Command{CommandKind::Lodge}};
    case Action::Quest: return {Command{CommandKind::Quest}};
    case Action::Give: return {Command{CommandKind::Donate}};
    case Action::Look: return inform(describePlace(view, order.at.value_or(view.position())));
    case Action::NameMonster: return nameMonster(order, view);
    case Action::LookHere: return inform(describeHere(view));
    case Action::ShowGold: return inform(describeGold(view));
    case Action::InventoryByClass: return inform(listClass(order, view));
    case Action::Explore: // The controller turns all these into others, or deals with them itself.
    case Action::Travel:
    case Action::TravelDown:
    case Action::TravelUp:
    case Action::Interact:
    case Action::NextTarget:
    case Action::PreviousTarget:
    case Action::ThrowAgain:
    case Action::ItemMenu:
    case Action::DropSeveral: return {Command{CommandKind::Pause}};
    case Action::Extended: // The controller has taken any that names an action.
        return inform(order.text.value_or("").empty()
                          ? ""
                          : fmt::format("No one command is called \"{}\".", order.text.value_or("")));
    case Action::ShowItem: return inform(listItems({chosenItem(order, view)}));
    case Action::ExplainSymbol:
        return inform(explainSymbol(view.pack(), fromUtf8(order.text.value_or(" ")).at(0)));
    case Action::ShowWeapon: return inform(describeSlots(view, SlotRole::Weapon));
    case Action::ShowArmor: return inform(describeSlots(view, SlotRole::Armor));
    case Action::ShowRings: return inform(describeSlots(view, SlotRole::Accessory));
    case Action::ShowStatus: return inform(view.statusLine());
    case Action::Inventory: return ask(Request::ShowInventory);
    case Action::Discoveries: return ask(Request::ShowDiscoveries);
    case Action::ListSpells: return ask(Request::ShowSpells);
    case Action::Equipment: return ask(Request::ShowEquipment);
    case Action::Overview: return ask(Request::ShowOverview);
    case Action::Journal: return ask(Request::ShowJournal);
    case Action::History: return ask(Request::ShowHistory);
    case Action::Surroundings: return {.request = Request::DescribeSurroundings};
    case Action::Recall:
        return {.request = Request::ShowRecall,
                .recalled = monsterAt(order.at.value_or(view.position()), view).value_or(Thing{}).monster};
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
