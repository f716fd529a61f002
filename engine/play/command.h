#pragma once

#include "engine/world/state.h"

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
};

template <>
inline constexpr auto words<CommandKind> = std::to_array<Word<CommandKind>>({
    {CommandKind::Step, "step", "Step or attack in `direction`. Free against a wall."},
    {CommandKind::StepOver, "step-over", "The same, without picking up."},
    {CommandKind::Rest, "rest"},
    {CommandKind::Search, "search"},
    {CommandKind::Descend, "descend"},
    {CommandKind::Ascend, "ascend"},
    {CommandKind::Use, "use", "Quaff, read, eat or zap `item`. A zap with no `direction` goes anywhere."},
    {CommandKind::Throw, "throw", "Throw `item` in `direction`."},
    {CommandKind::Equip, "equip", "Put `item` in `slot`, or in the first free slot that suits it."},
    {CommandKind::Unequip, "unequip", "Take off `item`."},
    {CommandKind::Drop, "drop", "Drop `item`."},
    {CommandKind::Call, "call", "Give `item` the nickname `text`."},
    {CommandKind::NameTrap, "name-trap", "Name the known trap in `direction`."},
    {CommandKind::Answer, "answer",
     "Answer with `item`, `monster`, `text` or `direction`. Nothing declines."},
    {CommandKind::Endure, "endure",
     "Let one turn of helplessness go by. A helpless hero can only endure or quit."},
    {CommandKind::Pause, "pause", "A free action that does nothing: a cancelled prompt, a look at a list."},
    {CommandKind::Chore, "chore",
     "Opening the options or the version: free, unless the rules say chores take time."},
    {CommandKind::Toggle, "toggle", "Switch `preference`."},
    {CommandKind::Quit, "quit"},
});

inline constexpr std::size_t longestName = 40; ///< Characters in a hero's name or a nickname.

/// The one way to change a game. Each kind's word says which members it reads.
struct Command {
    CommandKind kind = CommandKind::Pause;
    Direction direction = Direction::None;
    ItemId item = {};
    SlotId slot = {};
    MonsterId monster = {};
    Preference preference = Preference::AskNicknames;
    std::string text = {};

    bool operator==(const Command&) const = default;
};

/// One readable line, such as `step east` or `use north item=12`.
std::string toText(const Command& command);
/// Throws Error.
Command parseCommand(std::string_view line);

} // namespace yendor
