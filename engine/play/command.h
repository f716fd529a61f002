#pragma once

#include "engine/world/state.h"

/// What a player can ask of a game, as plain values that can be stored and replayed.
namespace yendor {

enum class CommandKind : std::uint8_t {
    Step,
    StepOver,
    Rest,
    Search,
    Descend,
    Ascend,
    Use,
    Throw,
    Equip,
    Unequip,
    Drop,
    Call,
    NameTrap,
    Answer,
    Endure,
    Pause,
    Chore,
    Toggle,
    Quit,
    PickUp,
    DropGold,
    Pay,
    Teleport,
    Engrave,
    Dip,
    Stash,
    Unpack,
    NameMonster,
    Pray,
    Labor,
    Haunt,
    Cast,
    Open,
    Close,
    Exchange,
    SearchMode,
    Buy,
    Sell,
    Lodge,
    Quest,
    Donate,
    Study,
};

template <>
inline constexpr auto words<CommandKind> = std::to_array<Word<CommandKind>>({
    {CommandKind::Step, "step", "Step or attack in `direction`. Free against a wall."},
    {CommandKind::StepOver, "step-over", "The same, without picking up."},
    {CommandKind::Rest, "rest"},
    {CommandKind::Search, "search"},
    {CommandKind::Descend, "descend", "Go down the stairs, or through a gate."},
    {CommandKind::Ascend, "ascend", "Go up the stairs, or through a gate."},
    {CommandKind::Use, "use",
     "Quaff, read, eat, pour, zap or apply `item`, in `direction` or `down`. A zap with neither goes "
     "anywhere. "
     "Food can be eaten from the floor where items pile."},
    {CommandKind::Throw, "throw", "Throw `item` in `direction`."},
    {CommandKind::Equip, "equip", "Put `item` in `slot`, or in the first free slot that suits it."},
    {CommandKind::Unequip, "unequip", "Take off `item`."},
    {CommandKind::Drop, "drop", "Drop `item`, or `count` of it."},
    {CommandKind::Call, "call", "Give `item` the nickname `text`."},
    {CommandKind::NameTrap, "name-trap", "Name the known trap in `direction`."},
    {CommandKind::Answer, "answer",
     "Answer with `item`, `monster`, `text`, `direction`, `at` or `count`. Nothing declines. A winner "
     "retires, unless `count` is 1."},
    {CommandKind::Endure, "endure",
     "Let one turn of helplessness go by. A helpless hero can only endure or quit."},
    {CommandKind::Pause, "pause", "A free action that does nothing: a cancelled prompt, a look at a list."},
    {CommandKind::Chore, "chore",
     "Opening the options or the version: free, unless the rules say chores take time."},
    {CommandKind::Toggle, "toggle", "Switch `preference`."},
    {CommandKind::Quit, "quit"},
    {CommandKind::PickUp, "pick-up", "Pick up `item` from underfoot, or everything."},
    {CommandKind::DropGold, "drop-gold", "Drop `count` gold, or all of it."},
    {CommandKind::Pay, "pay", "Pay a shop's keeper, or a toll."},
    {CommandKind::Teleport, "teleport", "Teleport at will."},
    {CommandKind::Engrave, "engrave", "Write `text` on the floor, with `item` or a finger."},
    {CommandKind::Dip, "dip", "Dip `item` in the drink `other`."},
    {CommandKind::Stash, "stash", "Put `item` in the container `other`."},
    {CommandKind::Unpack, "unpack", "Take `item` out of its container."},
    {CommandKind::NameMonster, "name-monster", "Give the monster seen `at` a cell the name `text`."},
    {CommandKind::Pray, "pray"},
    {CommandKind::Labor, "labor", "Go on digging or opening for one turn."},
    {CommandKind::Haunt, "haunt", "Put the bones in `text` in place of the level just reached."},
    {CommandKind::Cast, "cast", "Cast `spell`, in `direction` if it needs one."},
    {CommandKind::Open, "open",
     "Open, pick, force or clear the shut way in `direction`, as a step into it does."},
    {CommandKind::Close, "close", "Close the door in `direction`."},
    {CommandKind::Exchange, "exchange", "Exchange the weapon in hand with the spare one."},
    {CommandKind::SearchMode, "search-mode", "Start or stop searching with every move. It is free."},
    {CommandKind::Buy, "buy",
     "At a shop's door, buy one piece of `item`, or `count`. Dealing takes no time."},
    {CommandKind::Sell, "sell", "Sell one piece of `item` there, or `count`."},
    {CommandKind::Lodge, "lodge", "At an inn's door, take a room until dawn."},
    {CommandKind::Quest, "quest",
     "At a quest giver's door, claim the bounty that is earned, or take a new one."},
    {CommandKind::Donate, "donate", "Give the alms that a building takes."},
    {CommandKind::Study, "study", "Learn the spell of `item`, a known scroll, which is used up."},
});

inline constexpr std::size_t longestName = 40;     ///< Characters in a hero's name or a nickname.
inline constexpr std::size_t longestWriting = 120; ///< Characters written in one cell, or wished for.

/// The one way to change a game. Each kind's word says which members it reads.
struct Command {
    CommandKind kind = CommandKind::Pause;
    Direction direction = Direction::None;
    ItemId item = {};
    SlotId slot = {};
    MonsterId monster = {};
    Preference preference = Preference::AskNicknames;
    std::string text = {};
    bool down = false;
    ItemId other = {};
    std::optional<Point> at = {};
    int count = 0;
    SpellId spell = {};

    bool operator==(const Command&) const = default;
};

/// One readable line, such as `step east` or `use north item=12`.
std::string toText(const Command& command);
/// Throws Error.
Command parseCommand(std::string_view line);

} // namespace yendor
