#pragma once

#include "engine/input/keymap.h"
#include "engine/play/hero_view.h"

namespace yendor {

enum class PromptKind : std::uint8_t {
    None,
    Count,
    Item,
    Direction,
    Choice,
    Symbol,
    Text,
    Number,
    Cell,    ///< A cursor on the map.
    Several, ///< Any number of the choices, then Enter.
    Consent, ///< A warning, which only its first choice gets past.
};

/// Whether the answer is typed out, and ended with Enter.
constexpr bool takesText(PromptKind kind) {
    return kind == PromptKind::Text || kind == PromptKind::Number;
}

/// One answer to a prompt: a hand, yes or no, an option to switch, a monster to wipe out, a thing in a pile.
struct Choice {
    char32_t key = 0;
    std::string label;
    char32_t glyph = 0;
    Color color = {};
    std::string note = {};
    ItemId item = {};
    bool barred = false; ///< It is listed, but choosing it only brings the reason why not.
};

/// What the player is being asked, by the controller or by the game.
struct Prompt {
    PromptKind kind = PromptKind::None;
    std::string text = {};
    std::string typed = {};         ///< The count or text so far. Several: the keys of those picked.
    std::vector<ItemId> items = {}; ///< Item: those that will do.
    /// Item: what can stand in for one, such as bare hands. Direction: down. Otherwise the answers.
    std::vector<Choice> choices = {};
    bool aiming = false; ///< Something is about to be thrown or zapped, so paths are worth showing.
    Direction aimed = Direction::None;   ///< The direction, once it is chosen.
    std::string_view refusal = "Cancel"; ///< What Escape does.
    std::size_t longest = longestName;   ///< Text and Number: in characters.
    bool counts = false;                 ///< Item and Choice: a number can come before the letter.
    Point cursor = {};                   ///< Cell: where it is now.
    bool deals = false;   ///< The answers are the wares or the bids of the shop that the hero is at.
    bool equips = false;  ///< Item: it is to be wielded or worn.
    bool mortal = false;  ///< Consent: to a danger to life, which a player can choose not to be asked about.
    bool travels = false; ///< Cell: the hero will walk there.
    ItemId subject = {};  ///< Choice: the thing that the choices would be done to.
    std::vector<std::string> suggestions = {}; ///< Text: answers that would be understood.
    int reach = 0;                    ///< Direction: how far the shot can go; 0 if that is not known.
    std::optional<Point> target = {}; ///< Direction: the monster that is aimed at.
    bool inLine = false;              ///< Enter would shoot at it.
    std::string remark = {};          ///< Names it, or says why it cannot be hit.
};

/// Something that a key asks of the window and not of the game.
enum class Request : std::uint8_t {
    None,
    ShowKeys,
    ShowInventory,
    ShowDiscoveries,
    Redraw,
    RepeatMessage,
    Leave,
    ShowSpells,
    ShowEquipment,
    ShowOverview,
    ShowJournal,
    ShowRecall,
    ShowHistory,
    DescribeSurroundings,
};

struct Response {
    std::optional<Command> command = {};
    Request request = Request::None;
    std::string notice = {}; ///< A line for the player that is no part of the game's log.
    MonsterId recalled = {}; ///< ShowRecall: the kind to turn to, if any.
};

/// A whole answer. The prompt's kind says which member holds it.
struct Answer {
    ItemId item = {};
    Direction direction = Direction::None;
    std::size_t choice = 0;
    std::string text = {}; ///< Also a symbol.
    bool down = false;
    int count = 0; ///< A number, or the one typed before an item.
    std::optional<Point> at = {};
    std::vector<ItemId> items = {}; ///< Those of the picked choices.
};

/// What one key did to a prompt. If it neither answered nor cancelled, the prompt stays open.
struct Reply {
    std::optional<Answer> answer = {};
    bool cancelled = false;
    std::string notice = {};
    std::optional<Point> cursor = {}; ///< Where a Cell prompt's has moved to.
};

/// Reads a key at any prompt but a count. `typed` is what the prompt has gathered so far.
/// Any carried item answers an Item prompt: whoever asked says why it will not do.
Reply readReply(const Prompt& prompt, Key key, const HeroView& view, std::u32string& typed);

/// Gives another key to each choice that has none, or shares one with an earlier choice.
std::vector<Choice> withDistinctKeys(std::vector<Choice> choices);

} // namespace yendor
