#pragma once

#include "engine/play/hero_view.h"

namespace yendor {

/// One key press, free of any toolkit.
struct Key {
    static constexpr char32_t escape = 0x1B;
    static constexpr char32_t enter = U'\r';
    static constexpr char32_t backspace = 0x7F;

    char32_t code = 0; ///< As in KeyCode; 0 for an arrow or keypad key.
    Direction direction =
        Direction::None;  ///< An arrow or keypad key. None, with no code, is the keypad's centre.
    bool run = false;     ///< Shift was held with it.
    bool careful = false; ///< Ctrl was held with it.
    bool repeat = false;  ///< It comes from a key being held down.
};

enum class PromptKind : std::uint8_t { None, Count, Item, Direction, Choice, Symbol, Text };

/// One answer to a Choice prompt: a hand, yes or no, an option to switch, a monster to wipe out.
struct Choice {
    char32_t key = 0;
    std::string label;
};

/// What the player is being asked, by the controller or by the game.
struct Prompt {
    PromptKind kind = PromptKind::None;
    std::string text;
    std::string typed;           ///< The count or text so far.
    std::vector<ItemId> items;   ///< Item: those that will do.
    std::vector<Choice> choices; ///< Choice: its answers.
    bool aiming = false;         ///< Something is about to be thrown or zapped, so paths are worth showing.
    Direction aimed = Direction::None; ///< The direction, once it is chosen.
};

/// Something that a key asks of the window and not of the game.
enum class Request : std::uint8_t {
    None,
    ShowKeys,
    ShowInventory,
    ShowDiscoveries,
    Redraw,
    RepeatMessage,
    Leave
};

struct Response {
    std::optional<Command> command = {};
    Request request = Request::None;
    std::string notice = {}; ///< A line for the player that is no part of the game's log.
};

/// Turns keys into commands: counts, prompts, running. It knows only what the hero knows.
///
/// After each command it gave, call `observe`; then take commands from `next` while it is `busy`.
class Controller {
public:
    Response press(Key key, const HeroView& view);
    /// As the action's key would, from a menu; any prompt of the controller's own is dropped first.
    Response perform(Action action, const HeroView& view, Direction direction = Direction::None);

    void observe(const Outcome& outcome, const HeroView& view);
    /// Whether a count, a run, a fight or helplessness is still going.
    bool busy(const HeroView& view) const;
    /// The next command of whatever is going, if there turns out to be one.
    std::optional<Command> next(const HeroView& view);
    /// Stops a count, run or fight.
    void interrupt();

    Prompt prompt(const HeroView& view) const;
};

} // namespace yendor
