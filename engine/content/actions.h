#pragma once

#include "engine/base/words.h"

#include <optional>
#include <string>

namespace yendor {

/// Something that a key can ask for. A pack's `keys` table binds them.
enum class Action : std::uint8_t {
    Step,
    Run,
    CarefulRun,
    CarefulRunPrefix,
    StepOver,
    Fight,
    FightToDeath,
    Rest,
    Search,
    Descend,
    Ascend,
    Quaff,
    Read,
    Eat,
    Zap,
    ZapAnywhere,
    Throw,
    Wield,
    Wear,
    TakeOff,
    PutOn,
    Remove,
    Drop,
    Call,
    Inventory,
    ShowItem,
    Discoveries,
    NameTrap,
    ExplainSymbol,
    ShowWeapon,
    ShowArmor,
    ShowRings,
    ShowStatus,
    LastMessage,
    Redraw,
    Help,
    Options,
    Version,
    SaveAndLeave,
    Quit,
    PickUp,
    LookHere,
    Pay,
    Teleport,
    Engrave,
    Apply,
    Dip,
    Pray,
    NameMonster,
    DropSeveral,
    ShowGold,
    InventoryByClass,
    Extended,
    CarefulRunOverPrefix,
    Cast,
    ListSpells,
    Open,
    Close,
    Tunnel,
    TunnelToward,
    Equip,
    Unequip,
    Exchange,
    Pour,
    SearchMode,
    RestUntilHealed,
    Look,
    Equipment,
    Overview,
    Buy,
    Sell,
    Lodge,
    Quest,
    Give,
    Study,
    Journal,
};

struct ActionEntry {
    Action value;
    std::string_view name;
    std::string_view help;
    bool keyPerDirection = false; ///< Bound to eight keys, in the order of `allDirections`.
};

template <>
inline constexpr auto words<Action> = std::to_array<ActionEntry>({
    {Action::Step, "step", "Step, or attack", true},
    {Action::Run, "run", "Run", true},
    {Action::CarefulRun, "careful run", "Run carefully", true},
    {Action::CarefulRunPrefix, "careful run prefix", "Run carefully in a direction"},
    {Action::StepOver, "step over", "Step without picking up"},
    {Action::Fight, "fight", "Fight until in danger"},
    {Action::FightToDeath, "fight to the death", "Fight to the death"},
    {Action::Rest, "rest", "Rest"},
    {Action::Search, "search", "Search"},
    {Action::Descend, "descend", "Go down the stairs"},
    {Action::Ascend, "ascend", "Go up the stairs"},
    {Action::Quaff, "quaff", "Quaff"},
    {Action::Read, "read", "Read"},
    {Action::Eat, "eat", "Eat"},
    {Action::Zap, "zap", "Zap"},
    {Action::ZapAnywhere, "zap anywhere", "Zap in a random direction"},
    {Action::Throw, "throw", "Throw"},
    {Action::Wield, "wield", "Wield"},
    {Action::Wear, "wear", "Wear armour"},
    {Action::TakeOff, "take off", "Take off armour"},
    {Action::PutOn, "put on", "Put on a ring"},
    {Action::Remove, "remove", "Remove a ring"},
    {Action::Drop, "drop", "Drop"},
    {Action::Call, "call", "Give an item a nickname"},
    {Action::Inventory, "inventory", "List the pack"},
    {Action::ShowItem, "show item", "Show one item"},
    {Action::Discoveries, "discoveries", "List discoveries"},
    {Action::NameTrap, "name trap", "Name an adjacent trap"},
    {Action::ExplainSymbol, "explain symbol", "Explain a symbol"},
    {Action::ShowWeapon, "show weapon", "Show the weapon"},
    {Action::ShowArmor, "show armor", "Show the armour"},
    {Action::ShowRings, "show rings", "Show the rings"},
    {Action::ShowStatus, "show status", "Show the status line"},
    {Action::LastMessage, "last message", "Repeat the last message"},
    {Action::Redraw, "redraw", "Redraw the map"},
    {Action::Help, "help", "List the keys"},
    {Action::Options, "options", "Options"},
    {Action::Version, "version", "Show the version"},
    {Action::SaveAndLeave, "save and leave", "Save and leave"},
    {Action::Quit, "quit", "Give up this game"},
    {Action::PickUp, "pick up", "Pick up"},
    {Action::LookHere, "look here", "Look at what is here"},
    {Action::Pay, "pay", "Pay"},
    {Action::Teleport, "teleport", "Teleport at will"},
    {Action::Engrave, "engrave", "Engrave"},
    {Action::Apply, "apply", "Apply a tool"},
    {Action::Dip, "dip", "Dip"},
    {Action::Pray, "pray", "Pray"},
    {Action::NameMonster, "name monster", "Name a monster"},
    {Action::DropSeveral, "drop several", "Drop several things"},
    {Action::ShowGold, "show gold", "Count the gold"},
    {Action::InventoryByClass, "inventory by class", "List one class of the pack"},
    {Action::Extended, "extended", "Type the name of a command"},
    {Action::CarefulRunOverPrefix, "run over prefix", "Run without picking up"},
    {Action::Cast, "cast", "Cast a spell"},
    {Action::ListSpells, "list spells", "List your spells"},
    {Action::Open, "open", "Open, force or clear a way"},
    {Action::Close, "close", "Close a door"},
    {Action::Tunnel, "tunnel", "Tunnel in a direction"},
    {Action::TunnelToward, "tunnel toward", "Tunnel", true},
    {Action::Equip, "equip", "Wear or wield"},
    {Action::Unequip, "unequip", "Take off or put away"},
    {Action::Exchange, "exchange", "Exchange weapons"},
    {Action::Pour, "pour", "Fill the lamp"},
    {Action::SearchMode, "search mode", "Start or stop searching as you go"},
    {Action::RestUntilHealed, "rest until healed", "Rest until healed"},
    {Action::Look, "look", "Look at a place"},
    {Action::Equipment, "equipment", "List the equipment"},
    {Action::Overview, "overview", "Show the whole level"},
    {Action::Buy, "buy", "Buy"},
    {Action::Sell, "sell", "Sell"},
    {Action::Lodge, "lodge", "Take a room at the inn"},
    {Action::Quest, "quest", "Ask about a quest"},
    {Action::Give, "give", "Give alms or a gift"},
    {Action::Study, "study", "Study a scroll"},
    {Action::Journal, "journal", "Open the journal"},
});

/// The character that a key types. Ctrl with a letter is that letter's control code, as on a terminal.
/// Written `h`, `Space` or `Ctrl+R`.
struct KeyCode {
    char32_t code = 0;

    static constexpr KeyCode control(char32_t letter) { return {letter & 0x1FU}; }
    bool operator==(const KeyCode&) const = default;
};

std::string toText(KeyCode key);
std::optional<KeyCode> parseKeyCode(std::string_view text);

} // namespace yendor
