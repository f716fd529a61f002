#include "engine/play/hero/refusals.h"

#include "engine/play/effects/conditions.h"
#include "engine/play/ground/doors.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/writings.h"
#include "engine/play/hero/answers.h"
#include "engine/play/hero/casting.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/trade/shops.h"
#include "engine/play/trade/town.h"
#include "engine/play/travel/bones.h"
#include "engine/play/travel/course.h"
#include "engine/play/travel/gates.h"
#include "engine/world/burden.h"
#include "engine/world/grouping.h"
#include "engine/world/naming.h"
#include "engine/world/prowess.h"

namespace yendor {
namespace {

std::string whyNoStairs(const Pack& pack, const GameState& state, bool up) {
    if (const GateEnd* const gate = gateUnderHero(state))
        return whyGateIsShut(pack, state, *gate);
    if (!terrainAt(pack, *state.level->map, state.hero.at).stairs)
        return "There are no stairs here.";
    if (isAloft(state.hero) && !(up && terrainAt(pack, *state.level->map, state.hero.at).leads == Leads::Up))
        return "You float above the stairs.";
    return whyStairsAreShut(pack, state, up);
}

std::string takeOffFirst(const Pack& pack, const GameState& state, const Item& item) {
    const bool wielded = pack.slots[item.slot].role == SlotRole::Weapon;
    return fmt::format("{} your {} first.", wielded ? "Put away" : "Take off",
                       kindName(pack, *state.lore, item.kind));
}

/// Why a slot cannot be filled or emptied.
std::string whyCovered(const Pack& pack, const GameState& state, SlotId slot) {
    for (const Item& outer : state.hero.items) {
        if (slot && outer.slot && pack.slots[outer.slot].covers == slot)
            return takeOffFirst(pack, state, outer);
    }
    return {};
}

std::string whyNoEquip(const Pack& pack, const GameState& state, const Item& item, SlotId wanted) {
    if (item.slot)
        return "That is already in use.";
    const Slot& slot = pack.slots[wanted ? wanted : slotFor(pack, state.hero, item.kind)];
    if (!takes(pack, slot, item.kind))
        return "That does not go there.";
    const Item* const old = itemIn(state.hero, slot.id);
    if (old != nullptr && !slot.swaps)
        return takeOffFirst(pack, state, *old);
    for (const Item& other : state.hero.items) {
        const bool bars = pack.items[other.kind].bars == slot.id && isWorking(pack, other);
        const bool isBarred = other.slot == pack.items[item.kind].bars && suits(pack, slot, item.kind);
        if (other.slot && &other != old && (bars || isBarred))
            return takeOffFirst(pack, state, other);
    }
    return whyCovered(pack, state, slot.id);
}

std::string whyOutOfReach(const GameState& state) {
    return unless(state.hero.swallowed == 0 && !isAloft(state.hero), "You cannot reach the floor.");
}

std::string whyNoDropping(const Pack& pack, const GameState& state, int count) {
    if (count < 0)
        return "That is fewer than none.";
    return unless(isBare(pack, *state.level, state.hero.at), "There is no bare ground here to put it on.");
}

std::string whyNoPickUp(const Pack& pack, const GameState& state, ItemId wanted) {
    const auto isHere = [&](const Item& item) {
        return item.at == state.hero.at && (!wanted || item.id == wanted);
    };
    const auto isLoose = [&](const Item& item) { return isHere(item) && !isFixed(pack, state, item); };
    if (std::ranges::none_of(state.level->items, isLoose))
        return std::ranges::any_of(state.level->items, isHere) ? "That cannot be lifted."
                                                               : "There is nothing here to pick up.";
    return whyOutOfReach(state);
}

std::string whyNoFloorMeal(const Pack& pack, const GameState& state, ItemId id) {
    const Item* const food = findItem(state.level->items, id);
    if (food == nullptr || food->at != state.hero.at || !pack.rules.itemsPile ||
        pack.classOf(food->kind).use != Use::Eat)
        return "You do not have that.";
    if (pack.items[food->kind].sealed > 0 || isIndestructible(pack, *food) ||
        isInShop(*state.level, food->at))
        return "Pick it up first.";
    return whyOutOfReach(state);
}

std::string whyNoUse(const Pack& pack, const Item& item) {
    const ItemKind& kind = pack.items[item.kind];
    const Use use = pack.classes[kind.itemClass].use;
    if (kind.sealed > 0 && kind.leaves == kind.id && item.known)
        return "There is nothing in it.";
    if (use != Use::None && (use != Use::Apply || !kind.use.empty()))
        return {};
    return kind.opensTins > 0 ? "Wield it, and then eat what needs opening."
                              : "That cannot be used in this way.";
}

std::string whyNoPouring(const Pack& pack, const Creature& hero, const Item& item) {
    const auto refuels = [](const Power& power) {
        return std::ranges::count(power.effects, EffectWord::Refuel, &Effect::word) > 0;
    };
    const Item* const lamp = lampOf(pack, hero);
    if (std::ranges::none_of(pack.items[item.kind].use, refuels))
        return {};
    if (lamp == nullptr || !pack.items[lamp->kind].refills)
        return "You are using no light that can be refilled.";
    constexpr Ratio nearlyFull{99, 100};
    return unless(lamp->charges <= nearlyFull.of(pack.items[lamp->kind].fuel), "Your light is full already.");
}

std::string whyNoExchange(const Pack& pack, const Creature& hero) {
    const auto hand = std::ranges::find(pack.slots, SlotRole::Weapon, &Slot::role);
    if (!pack.slots.contains(pack.rules.spareSlot) || hand == pack.slots.end() ||
        hand->id == pack.rules.spareSlot)
        return "You have nowhere to keep a spare weapon.";
    return unless(itemIn(hero, hand->id) != nullptr || itemIn(hero, pack.rules.spareSlot) != nullptr,
                  "You have no weapon to exchange.");
}

std::string whyNoStash(const Pack& pack, const GameState& state, const Item& item, const Item* container) {
    const int holds = container != nullptr ? pack.items[container->kind].holds : 0;
    if (holds == 0)
        return "That holds nothing.";
    const std::vector<ClassId>& only = pack.items[container->kind].holdsOnly;
    if (pack.items[item.kind].holds > 0 || isFetter(state, item) ||
        (!only.empty() && std::ranges::count(only, pack.items[item.kind].itemClass) == 0))
        return "That will not go in.";
    if (isIndestructible(pack, item))
        return "That refuses to be shut away.";
    if (item.unpaid)
        return "Pay for it first.";
    if (container->load + weightOf(pack, wholeLine(pack, state.hero.items, item)) > holds)
        return "There is no room for that inside.";
    return whyCovered(pack, state, item.slot);
}

std::string whyNoDip(const Pack& pack, const GameState& state, const Item& item, const Item* drink) {
    if (drink == nullptr || drink == &item || pack.classOf(drink->kind).use != Use::Quaff)
        return "Nothing can be dipped in that.";
    return drink->slot ? takeOffFirst(pack, state, *drink) : "";
}

std::string whyNoNaming(const Pack& pack, const GameState& state, const Command& command) {
    const Creature* const monster = command.at ? state.level->monsterAt(*command.at) : nullptr;
    if (monster == nullptr || !heroPerceives(pack, state, *monster))
        return "You see no monster there.";
    return whyBadName(command.text);
}

std::string whyNotWithItem(const Pack& pack, const GameState& state, const Command& command) {
    const Item* const item = findItem(state.hero.items, command.item);
    if (item == nullptr)
        return command.kind == CommandKind::Use ? whyNoFloorMeal(pack, state, command.item)
                                                : "You do not have that.";
    const Item* const other = findItem(state.hero.items, command.other);
    const std::string covered = whyCovered(pack, state, item->slot);
    switch (command.kind) {
    case CommandKind::Use:
        return pack.classOf(item->kind).use == Use::Pour ? whyNoPouring(pack, state.hero, *item)
                                                         : whyNoUse(pack, *item);
    case CommandKind::Equip: return whyNoEquip(pack, state, *item, command.slot);
    case CommandKind::Unequip: return item->slot ? covered : "That is not in use.";
    case CommandKind::Drop: return covered.empty() ? whyNoDropping(pack, state, command.count) : covered;
    case CommandKind::Throw: return covered;
    case CommandKind::Study: return whyNoStudy(pack, state, *item);
    case CommandKind::Dip: return whyNoDip(pack, state, *item, other);
    case CommandKind::Stash: return whyNoStash(pack, state, *item, other);
    case CommandKind::Call:
        return isCallable(pack, *state.lore, *item) ? whyBadName(command.text)
               : item->virtue != 0                  ? "It has a name, and is proud of it."
                                                    : "You already know what that is.";
    default: return {};
    }
}

std::string whyNotWithout(const Pack& pack, const GameState& state, const Command& command) {
    switch (command.kind) {
    case CommandKind::Descend: return whyNoStairs(pack, state, false);
    case CommandKind::Ascend: return whyNoStairs(pack, state, true);
    case CommandKind::Toggle:
        return unless(offersPreference(pack.rules, command.preference),
                      "This game does not have that option.");
    case CommandKind::PickUp: return whyNoPickUp(pack, state, command.item);
    case CommandKind::DropGold:
        return state.hero.gold > 0 && pack.rules.goldItem ? whyNoDropping(pack, state, command.count)
                                                          : "You have no gold.";
    case CommandKind::Cast: return whyNoCasting(pack, state, command.spell);
    case CommandKind::Open: return whyNoOpening(pack, state, command.direction);
    case CommandKind::Close: return whyNoClosing(pack, state, command.direction);
    case CommandKind::Exchange: return whyNoExchange(pack, state.hero);
    case CommandKind::SearchMode:
        return unless(static_cast<bool>(pack.rules.searchCondition), "This game has no search mode.");
    case CommandKind::Pay: return whyNoPaying(pack, state);
    case CommandKind::Teleport: return whyNoTeleport(pack, state.hero);
    case CommandKind::Engrave: return whyNoEngraving(state, command);
    case CommandKind::Unpack: {
        const Item* const item = findItem(state.packed, command.item);
        return unless(item != nullptr && findItem(state.hero.items, item->inside) != nullptr,
                      "That is in nothing that you carry.");
    }
    case CommandKind::NameMonster: return whyNoNaming(pack, state, command);
    case CommandKind::Labor:
        return unless(state.labor.underWay && findItem(state.hero.items, state.labor.item) != nullptr,
                      "You are not in the middle of anything.");
    default: return {};
    }
}

} // namespace

std::string whyRefused(const Pack& pack, const GameState& state, const Command& command) {
    using enum CommandKind;
    constexpr WordSet<CommandKind> directed{Step, StepOver, Throw, NameTrap, Open, Close};
    constexpr WordSet<CommandKind> onItems{Use, Throw, Equip, Unequip, Drop, Call, Dip, Stash, Study};

    if (state.status != Status::Playing)
        return "The game is over.";
    if (command.kind == Quit)
        return {};
    if (command.kind == Answer)
        return whyBadAnswer(pack, state, command);
    if (state.question)
        return "Answer the question first.";
    if (command.kind == Haunt)
        return whyNoHaunting(pack, state, command.text);
    if (heroIsHelpless(pack, state) != (command.kind == Endure))
        return command.kind == Endure ? "You are free to act." : "You cannot act.";
    if (isDealing(command.kind))
        return whyNoDealing(pack, state, command);
    if (directed.has(command.kind) && command.direction == Direction::None)
        return "That needs a direction.";
    return onItems.has(command.kind) ? whyNotWithItem(pack, state, command)
                                     : whyNotWithout(pack, state, command);
}

} // namespace yendor
