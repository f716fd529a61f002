#include "engine/input/prompt.h"

#include "engine/input/describe/information.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/trading.h"

#include <set>

namespace yendor {
namespace {

constexpr char32_t listKey = U'*';
constexpr std::size_t longestAmount = 9;
constexpr int cursorLeap = 8;

bool offers(const Prompt& prompt, Key key) {
    return std::ranges::count(prompt.choices, key.code, &Choice::key) > 0;
}

/// Escape is offered only where it costs nothing.
Reply advise(const Prompt& prompt, std::string_view advice) {
    return {.notice = fmt::format("{}{}.", advice,
                                  prompt.refusal == Prompt{}.refusal ? ", or Escape to cancel" : "")};
}

int numberIn(const std::u32string& typed) {
    return parseNumber<int>(toUtf8(typed)).value_or(0);
}

/// The editing keys are a terminal's, so that keys typed there and piped in mean the same.
/// Returns whether the key was one of them.
bool edit(Key key, std::u32string& typed) {
    if (key.code == Key::backspace || key.code == U'\b')
        typed.resize(typed.empty() ? 0 : typed.size() - 1);
    else if (KeyCode{key.code} == KeyCode::control(U'u'))
        typed.clear();
    else
        return false;
    return true;
}

/// Returns whether the key belongs to a number that comes before the letter.
bool readAmount(const Prompt& prompt, Key key, std::u32string& typed) {
    if (!prompt.counts || !key.isDigit())
        return prompt.counts && edit(key, typed);
    if (typed.size() < longestAmount && (key.code != U'0' || !typed.empty()))
        typed += key.code;
    return true;
}

std::string listBids(const HeroView& view) {
    std::vector<PackEntry> entries;
    const Counter counter = view.counter().value_or(Counter{});
    for (const CounterLine& bid : counter.bids)
        appendListed(entries.emplace_back(bid.entry).note, priceText(bid.quote));
    return listItems(entries);
}

Reply readItem(const Prompt& prompt, Key key, const HeroView& view, std::u32string& typed) {
    if (readAmount(prompt, key, typed))
        return {};
    if (key.code == listKey && prompt.deals)
        return {.notice = listBids(view)};
    if (offers(prompt, key))
        return {.answer = Answer{.count = numberIn(typed)}};
    std::vector<PackEntry> carried = view.inventory();
    if (key.code == listKey) {
        std::erase_if(carried, [&](const PackEntry& entry) {
            return std::ranges::find(prompt.items, entry.id) == prompt.items.end();
        });
        return {.notice = listItems(carried)};
    }
    const auto entry = std::ranges::find(carried, key.code, &PackEntry::letter);
    if (entry == carried.end())
        return advise(prompt, "Type the letter of something you carry, or * for a list");
    return {.answer = Answer{.item = entry->id, .count = numberIn(typed)}};
}

Reply readDirection(const Prompt& prompt, Key key, const Keymap& keymap) {
    if (offers(prompt, key))
        return {.answer = Answer{.down = true}};
    const Direction direction = keymap.meaningOf(key).value_or(Meaning{}).direction;
    if (direction == Direction::None)
        return advise(prompt, "Press a direction key");
    return {.answer = Answer{.direction = direction}};
}

/// "a) magic missile (1 mana, 22% fail); b) blink (2 mana, 24% fail)".
std::string listChoices(const std::vector<Choice>& choices) {
    std::string list;
    for (const Choice& choice : choices) {
        const std::string note = choice.note.empty() ? "" : fmt::format(" ({})", choice.note);
        appendListed(list, fmt::format("{}) {}{}", toUtf8(choice.key), choice.label, note), "; ");
    }
    return list;
}

Reply readChoice(const Prompt& prompt, Key key, std::u32string& typed) {
    const std::vector<Choice>& choices = prompt.choices;
    if (readAmount(prompt, key, typed))
        return {};
    if (key.code == listKey && !offers(prompt, key))
        return {.notice = listChoices(choices)};
    auto chosen = std::ranges::find(choices, key.code, &Choice::key);
    if (chosen == choices.end()) {
        chosen = std::ranges::find_if(choices, [&](const Choice& choice) {
            return equalsIgnoringCase(toUtf8(choice.key), toUtf8(key.code));
        });
    }
    if (chosen == choices.end())
        return advise(prompt, "Press the key of one of the choices");
    return {.answer = Answer{.item = chosen->item,
                             .choice = static_cast<std::size_t>(chosen - choices.begin()),
                             .count = numberIn(typed)}};
}

Reply readSymbol(Key key) {
    if (isControl(key.code))
        return {.notice = "Type a symbol from the map, or Escape to cancel."};
    return {.answer = Answer{.text = toUtf8(key.code)}};
}

Reply readText(const Prompt& prompt, Key key, std::u32string& typed) {
    if (key.isEnter())
        return {.answer = Answer{.text = std::string(trimmed(toUtf8(typed)))}};
    if (!edit(key, typed) && !isControl(key.code) && typed.size() < prompt.longest)
        typed += key.code;
    return {};
}

Reply readNumber(const Prompt& prompt, Key key, std::u32string& typed) {
    if (key.isEnter() && !typed.empty())
        return {.answer = Answer{.count = numberIn(typed)}};
    if (!key.isDigit())
        return {.notice = edit(key, typed) ? "" : "Type a number, then press Enter."};
    if (typed.size() < prompt.longest)
        typed += key.code;
    return {};
}

/// The first cell after `from`, in reading order and round again, that shows a symbol.
std::optional<Point> nextShowing(char32_t symbol, Point from, const HeroView& view) {
    const Rect bounds = view.bounds();
    Grid<std::uint8_t> shown(bounds.width(), bounds.height());
    for (const Thing& thing : view.things()) {
        if (thing.glyph == symbol)
            shown[thing.at] = 1;
    }
    const int cells = bounds.width() * bounds.height();
    for (int passed = 1; passed <= cells; ++passed) {
        const int index = (from.y * bounds.width() + from.x + passed) % cells;
        const Point cell{index % bounds.width(), index / bounds.width()};
        const Terrain& terrain = knownTerrain(cell, view);
        if ((terrain.walkable && terrain.glyph == symbol) || shown[cell] != 0)
            return cell;
    }
    return std::nullopt;
}

/// `>` and `<` go round the ways down and up, whatever those look like.
std::optional<Point> nextExit(char32_t symbol, Point from, const HeroView& view) {
    const std::vector<Point> exits =
        symbol == U'>' || symbol == U'<' ? knownExits(view, symbol == U'<') : std::vector<Point>();
    if (exits.empty())
        return std::nullopt;
    const auto here = std::ranges::find(exits, from);
    return here == exits.end() || here + 1 == exits.end() ? exits.front() : *(here + 1);
}

Reply readCell(const Prompt& prompt, Key key, const HeroView& view) {
    const Rect bounds = view.bounds();
    if (key.cell)
        return bounds.contains(*key.cell) ? Reply{.answer = Answer{.at = key.cell}} : Reply{};
    if (const Meaning meaning = keymapOf(view).meaningOf(key).value_or(Meaning{});
        meaning.direction != Direction::None) {
        const Point step = stepOf(meaning.direction);
        const int cells = meaning.action == Action::Step ? 1 : cursorLeap;
        return {.cursor = Point{std::clamp(prompt.cursor.x + step.x * cells, bounds.left, bounds.right),
                                std::clamp(prompt.cursor.y + step.y * cells, bounds.top, bounds.bottom)}};
    }
    if (key.isEnter() || key.code == U'.' || key.code == U',' || key.code == 0)
        return {.answer = Answer{.at = prompt.cursor}};
    if (const std::optional<Point> found = nextExit(key.code, prompt.cursor, view))
        return {.cursor = found};
    if (const std::optional<Point> found = nextShowing(key.code, prompt.cursor, view))
        return {.cursor = found};
    return {.notice = "Move the cursor with the direction keys, or type a symbol to go to. Enter chooses."};
}

/// A choice's key picks it or puts it back. A class's symbol does so for the class, and a comma for them all.
Reply readSeveral(const std::vector<Choice>& choices, Key key, std::u32string& picked) {
    const auto isPicked = [&](char32_t each) { return picked.find(each) != std::u32string::npos; };
    if (key.isEnter()) {
        Answer answer;
        for (const Choice& choice : choices) {
            if (isPicked(choice.key))
                answer.items.push_back(choice.item);
        }
        return answer.items.empty() ? Reply{.cancelled = true} : Reply{.answer = std::move(answer)};
    }
    const bool single = std::ranges::count(choices, key.code, &Choice::key) > 0;
    std::u32string meant;
    for (const Choice& choice : choices) {
        if (single ? choice.key == key.code : key.code == U',' || choice.glyph == key.code)
            meant += choice.key;
    }
    if (meant.empty())
        return {.notice = "Pick by letter, by the symbol of a class, or all with a comma. Then press Enter."};
    const bool putBack = std::ranges::all_of(meant, isPicked);
    std::erase_if(picked, [&](char32_t each) { return meant.find(each) != std::u32string::npos; });
    if (!putBack)
        picked += meant;
    return {};
}

Reply readConsent(const Prompt& prompt, Key key) {
    if (equalsIgnoringCase(toUtf8(prompt.choices.at(0).key), toUtf8(key.code)))
        return {.answer = Answer{}};
    return {.cancelled = true};
}

} // namespace

Reply readReply(const Prompt& prompt, Key key, const HeroView& view, std::u32string& typed) {
    if (key.code == Key::escape)
        return {.cancelled = true};
    // A chord types nothing, though it may be bound to a direction.
    if (key.code >= Key::firstNamed && prompt.kind != PromptKind::Direction &&
        prompt.kind != PromptKind::Cell)
        key = {};
    switch (prompt.kind) {
    case PromptKind::Item: return readItem(prompt, key, view, typed);
    case PromptKind::Direction: return readDirection(prompt, key, keymapOf(view));
    case PromptKind::Choice: return readChoice(prompt, key, typed);
    case PromptKind::Symbol: return readSymbol(key);
    case PromptKind::Text: return readText(prompt, key, typed);
    case PromptKind::Number: return readNumber(prompt, key, typed);
    case PromptKind::Cell: return readCell(prompt, key, view);
    case PromptKind::Several: return readSeveral(prompt.choices, key, typed);
    case PromptKind::Consent: return readConsent(prompt, key);
    case PromptKind::None:
    case PromptKind::Count: break;
    }
    return {};
}

std::vector<Choice> withDistinctKeys(std::vector<Choice> choices) {
    std::set<char32_t> taken;
    for (Choice& choice : choices) {
        if (!taken.insert(choice.key).second)
            choice.key = 0;
    }
    // Past the keyboard's own keys a choice can still be clicked.
    constexpr std::u32string_view handy = U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    constexpr char32_t beyondKeyboard = 0x10000;
    std::size_t tried = 0;
    for (Choice& choice : choices) {
        for (; choice.key == 0; ++tried) {
            const char32_t spare =
                tried < handy.size() ? handy[tried] : beyondKeyboard + static_cast<char32_t>(tried);
            if (taken.insert(spare).second)
                choice.key = spare;
        }
    }
    return choices;
}

} // namespace yendor
