#include "engine/play/belongings.h"
#include "engine/play/conditions.h"
#include "engine/play/course.h"
#include "engine/play/effects.h"
#include "engine/play/hero_actions.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

std::string unless(bool allowed, std::string_view reason) {
    return allowed ? std::string() : std::string(reason);
}

std::string whyBadName(const std::string& text) {
    if (fromUtf8(text).size() > longestName)
        return fmt::format("A name can have at most {} characters.", longestName);
    return unless(printable(text) == text, "A name cannot hold control characters.");
}

std::string whyBadAnswer(const Pack& pack, const GameState& state, const Command& command) {
    switch (state.question.kind) {
    case QuestionKind::None: return "Nothing is being asked.";
    case QuestionKind::Identify:
        return unless(!command.item || std::ranges::count(identifiable(pack, state, state.question.classes),
                                                          command.item) > 0,
                      "There is nothing to learn about that in this way.");
    case QuestionKind::Genocide:
        return unless(!command.monster || pack.monsters.contains(command.monster),
                      "There is no such monster.");
    case QuestionKind::Nickname: return whyBadName(command.text);
    default: break;
    }
    return {};
}

std::string whyNoStairs(const Pack& pack, const GameState& state, bool up) {
    if (!terrainAt(pack, *state.level->map, state.hero.at).stairs)
        return "There are no stairs here.";
    if (state.hero.has(TraitWord::Levitates))
        return "You float above the stairs.";
    return whyStairsAreShut(pack, state, up);
}

std::string whyNoEquip(const Pack& pack, const GameState& state, const Item& item, SlotId wanted) {
    if (item.slot)
        return "That is already in use.";
    const Slot& slot = pack.slots[wanted ? wanted : slotFor(pack, state.hero, item.kind)];
    if (!takes(pack, slot, item.kind))
        return "That does not go there.";
    const Item* const old = itemIn(state.hero, slot.id);
    if (old != nullptr && !slot.swaps)
        return fmt::format("Take off your {} first.", kindName(pack, *state.lore, old->kind));
    return {};
}

std::string whyNotWithItem(const Pack& pack, const GameState& state, const Command& command) {
    const Item* const item = findItem(state.hero.items, command.item);
    if (item == nullptr)
        return "You do not have that.";
    switch (command.kind) {
    case CommandKind::Use:
        return unless(pack.classOf(item->kind).use != Use::None, "That cannot be used in this way.");
    case CommandKind::Equip: return whyNoEquip(pack, state, *item, command.slot);
    case CommandKind::Unequip: return unless(static_cast<bool>(item->slot), "That is not in use.");
    case CommandKind::Drop:
        return unless(isBare(pack, *state.level, state.hero.at),
                      "There is no bare ground here to put it on.");
    case CommandKind::Call:
        return isCallable(pack, *state.lore, *item) ? whyBadName(command.text)
                                                    : "You already know what that is.";
    default: return {};
    }
}

} // namespace

std::string whyRefused(const Pack& pack, const GameState& state, const Command& command) {
    using enum CommandKind;
    constexpr WordSet<CommandKind> directed{Step, StepOver, Throw, NameTrap};
    constexpr WordSet<CommandKind> onItems{Use, Throw, Equip, Unequip, Drop, Call};

    if (state.status != Status::Playing)
        return "The game is over.";
    if (command.kind == Quit)
        return {};
    if (command.kind == Answer)
        return whyBadAnswer(pack, state, command);
    if (state.question)
        return "Answer the question first.";
    if (heroIsHelpless(pack, state) != (command.kind == Endure))
        return command.kind == Endure ? "You are free to act." : "You cannot act.";
    if (directed.has(command.kind) && command.direction == Direction::None)
        return "That needs a direction.";
    if (onItems.has(command.kind))
        return whyNotWithItem(pack, state, command);
    if (command.kind == Descend || command.kind == Ascend)
        return whyNoStairs(pack, state, command.kind == Ascend);
    if (command.kind == Toggle)
        return unless(offersPreference(pack.rules, command.preference),
                      "This game does not have that option.");
    return {};
}

} // namespace yendor
