#include "tests/scenarios/trial.h"

#include "engine/content/schema.h"
#include "engine/input/information.h"
#include "engine/play/summary.h"
#include "engine/world/naming.h"
#include "engine/world/stats.h"

#include <fmt/format.h>

namespace yendor::test {
namespace {

using std::to_string;

template <typename... Subject>
struct Measure {
    std::string_view name;
    std::string (*read)(const Player& player, const Subject&... subject);
};

template <typename Table>
auto named(const Table& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Table::value_type::name);
    return found == table.end() ? nullptr : found->read;
}

template <typename Range, typename Describe>
std::string listed(const Range& range, const Describe& describe) {
    std::string list;
    for (const auto& element : range)
        list.append(list.empty() ? "" : ", ").append(describe(element));
    return list.empty() ? "none" : list;
}

std::string kindsOf(const Player& player, const std::vector<Item>& items) {
    return listed(items, [&](const Item& item) { return player.game.pack().items[item.kind].name; });
}

std::string textOf(Point cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

const GameState& stateOf(const Player& player) {
    return player.game.state();
}

constexpr auto gameMeasures = std::to_array<Measure<>>({
    {"turn", [](const Player& p) { return to_string(stateOf(p).turn); }},
    {"depth", [](const Player& p) { return to_string(stateOf(p).level->depth); }},
    {"status", [](const Player& p) { return std::string(nameOf(stateOf(p).status)); }},
    {"killer", [](const Player& p) { return stateOf(p).killer; }},
    {"score", [](const Player& p) { return to_string(summarize(p.game).score); }},
    {"final experience", [](const Player& p) { return to_string(summarize(p.game).experience); }},
    {"fate", [](const Player& p) { return summarize(p.game).fate; }},
    {"last words", [](const Player& p) { return summarize(p.game).words; }},
    {"goal", [](const Player& p) { return p.view().goal().empty() ? "none" : p.view().goal(); }},
    {"level name", [](const Player& p) { return p.view().levelName(); }},
    {"traps", [](const Player& p) { return to_string(stateOf(p).level->traps.size()); }},
    {"monsters", [](const Player& p) { return to_string(stateOf(p).level->monsters.size()); }},
    {"floor", [](const Player& p) { return kindsOf(p, stateOf(p).level->items); }},
    {"messages", [](const Player& p) { return p.messages; }},
    {"commands", [](const Player& p) { return to_string(p.commands.size()); }},
    {"prompt",
     [](const Player& p) { return p.prompt().kind == PromptKind::None ? "none" : p.prompt().text; }},
    {"question", [](const Player& p) { return std::string(nameOf(stateOf(p).question.kind)); }},
    {"status line", [](const Player& p) { return p.view().statusLine(); }},
    {"shown armor", [](const Player& p) { return to_string(p.view().sheet().armor); }},
    {"hunger", [](const Player& p) { return std::string(nameOf(p.view().sheet().hunger)); }},
    {"load", [](const Player& p) { return to_string(p.view().sheet().load); }},
    {"inventory", [](const Player& p) { return listItems(p.view().inventory()); }},
    {"seen",
     [](const Player& p) {
         return listed(p.view().monsters(), [](const Thing& thing) { return thing.name; });
     }},
});

constexpr auto creatureMeasures = std::to_array<Measure<Creature>>({
    {"hp", [](const Player&, const Creature& c) { return to_string(c.hp); }},
    {"max hp", [](const Player&, const Creature& c) { return to_string(c.maxHp); }},
    {"wounds", [](const Player&, const Creature& c) { return to_string(c.maxHp - c.hp); }},
    {"level", [](const Player&, const Creature& c) { return to_string(c.level); }},
    {"experience", [](const Player&, const Creature& c) { return to_string(c.experience); }},
    {"gold", [](const Player&, const Creature& c) { return to_string(c.gold); }},
    {"food", [](const Player&, const Creature& c) { return to_string(c.food); }},
    {"armor", [](const Player& p, const Creature& c) { return to_string(fullArmor(p.game.pack(), c)); }},
    {"place", [](const Player&, const Creature& c) { return textOf(c.at); }},
    {"distance",
     [](const Player& p, const Creature& c) { return to_string(stepsBetween(c.at, stateOf(p).hero.at)); }},
    {"kind", [](const Player& p,
                const Creature& c) { return c.kind ? p.game.pack().monsters[c.kind].name : "hero"; }},
    {"state", [](const Player&, const Creature& c) { return std::string(c.active ? "awake" : "asleep"); }},
    {"grip", [](const Player&, const Creature& c) { return std::string(c.heldBy ? "held" : "free"); }},
    {"items", [](const Player& p, const Creature& c) { return kindsOf(p, c.items); }},
    {"conditions",
     [](const Player& p, const Creature& c) {
         return listed(c.conditions,
                       [&](const Affliction& one) { return p.game.pack().conditions[one.condition].name; });
     }},
    {"time left",
     [](const Player&,
        const Creature& c) { return to_string(c.conditions.empty() ? 0 : c.conditions.back().left); }},
});

constexpr auto itemMeasures = std::to_array<Measure<Item>>({
    {"count", [](const Player&, const Item& item) { return to_string(item.count); }},
    {"plus", [](const Player&, const Item& item) { return to_string(item.plus); }},
    {"damage plus", [](const Player&, const Item& item) { return to_string(item.damagePlus); }},
    {"charges", [](const Player&, const Item& item) { return to_string(item.charges); }},
    {"curse", [](const Player&, const Item& item) { return std::string(item.cursed ? "cursed" : "none"); }},
    {"slot", [](const Player& p,
                const Item& item) { return item.slot ? p.game.pack().slots[item.slot].name : "none"; }},
    {"letter", [](const Player&, const Item& item) { return toUtf8(letterOf(item)); }},
    {"spot", [](const Player&, const Item& item) { return textOf(item.at); }},
    {"name",
     [](const Player& p, const Item& item) { return itemPhrase(p.game.pack(), *stateOf(p).lore, item); }},
    {"worth", [](const Player& p,
                 const Item& item) { return to_string(worthOf(p.game.pack(), *stateOf(p).lore, item)); }},
});

constexpr auto cellMeasures = std::to_array<Measure<Point>>({
    {"glyph",
     [](const Player& p, const Point& at) {
         const char32_t glyph = fromUtf8(p.view().mapRows().at(static_cast<std::size_t>(at.y)))
                                    .at(static_cast<std::size_t>(at.x));
         return glyph == U' ' ? "blank" : toUtf8(glyph);
     }},
    {"terrain", [](const Player& p,
                   const Point& at) { return terrainAt(p.game.pack(), *stateOf(p).level->map, at).name; }},
});

struct Phrase {
    std::string_view name;
    std::string_view subject;
};

Phrase parsePhrase(std::string_view text) {
    constexpr std::string_view of = " of ";
    const std::size_t at = text.find(of);
    return at == std::string_view::npos ? Phrase{text}
                                        : Phrase{text.substr(0, at), text.substr(at + of.size())};
}

struct Claim {
    std::string_view phrase;
    std::string_view test;
    std::string_view value;
};

Claim parseClaim(std::string_view text) {
    constexpr std::array<std::string_view, 6> tests{" = ", " != ", " < ", " > ", " has ", " lacks "};
    const std::string_view test =
        std::ranges::min(tests, {}, [&](std::string_view one) { return text.find(one); });
    const std::size_t at = text.find(test);
    if (at == std::string_view::npos)
        fail("'{}' needs one of =, !=, <, >, has and lacks", text);
    return {text.substr(0, at), trimmed(test), trimmed(text.substr(at + test.size()))};
}

/// A number also equals any range that it is in.
bool equals(std::string_view actual, std::string_view wanted) {
    const std::optional<int> number = parseNumber<int>(actual);
    const std::optional<Dice> range = number ? parseDice(wanted) : std::nullopt;
    return range ? *number >= range->lowest() && *number <= range->highest() : actual == wanted;
}

StatId statNamed(const Pack& pack, std::string_view name) {
    const auto stat = std::ranges::find(pack.stats, name, &Stat::name);
    if (stat == pack.stats.end())
        fail("'{}' is not something that a scenario can measure or set", name);
    return stat->id;
}

} // namespace

Trial::Trial(const Stage& stage, std::uint64_t seed) : player(stage.begin(seed)), stage_(&stage) {
    for (const auto& [mark, cell] : stage.marks) {
        if (const Creature* monster = stateOf(player).level->monsterAt(cell))
            monsters_.emplace(mark, monster->id);
    }
}

std::string Trial::measure(std::string_view phrase) const {
    const auto [name, subject] = parsePhrase(phrase);
    const Pack& pack = player.game.pack();
    if (const auto read = named(gameMeasures, name))
        return read(player);
    if (const auto read = named(cellMeasures, name))
        return read(player, cellOf(subject));
    if (const auto read = named(itemMeasures, name)) {
        const Item* item = itemNamed(subject);
        return item == nullptr ? "gone" : read(player, *item);
    }
    if (name == "knowledge")
        return stateOf(player).lore->knows(itemKindNamed(pack, subject)) ? "known" : "unknown";
    const Creature* creature = creatureOf(stateOf(player), subject);
    if (const auto read = named(creatureMeasures, name))
        return creature == nullptr ? "gone" : read(player, *creature);
    const StatId stat = statNamed(pack, name);
    return creature == nullptr ? "gone" : to_string(statOf(pack, *creature, stat));
}

bool Trial::holds(std::string_view claim) const {
    const auto [phrase, test, value] = parseClaim(claim);
    const std::string actual = measure(phrase);
    if (test == "has" || test == "lacks")
        return (actual.find(value) != std::string::npos) == (test == "has");
    if (test == "=" || test == "!=") {
        const std::string_view name = parsePhrase(phrase).name;
        const bool isCell = name == "place" || name == "spot";
        return (isCell ? actual == textOf(cellOf(value)) : equals(actual, value)) == (test == "=");
    }
    const std::optional<int> bound = parseNumber<int>(value);
    if (!bound)
        fail("'{}' is not a number", value);
    const std::optional<int> number = parseNumber<int>(actual);
    return number && (test == "<" ? *number < *bound : *number > *bound);
}

std::string Trial::found(std::string_view claim) const {
    return measure(parseClaim(claim).phrase);
}

void Trial::set(std::string_view phrase, int value) {
    static const std::map<std::string_view, int Creature::*> numbers{
        {"hp", &Creature::hp},     {"max hp", &Creature::maxHp}, {"level", &Creature::level},
        {"gold", &Creature::gold}, {"food", &Creature::food},    {"experience", &Creature::experience}};
    const auto [name, subject] = parsePhrase(phrase);
    const Pack& pack = *stage_->pack;
    GameState state = stateOf(player);
    const Creature* found = creatureOf(state, subject);
    if (found == nullptr)
        fail("{} is gone", subject);
    Creature& creature = found->isHero() ? state.hero : *state.level.edit().monsterAt(Point(found->at));
    if (name == "deepest") {
        state.deepest = value;
    } else if (name == "freeform") {
        state.level.edit().map.edit().freeform = value != 0;
    } else if (numbers.contains(name)) {
        creature.*numbers.at(name) = value;
        creature.maxHp = std::max(creature.maxHp, creature.hp);
    } else {
        StatValue& stat = editStat(pack, creature, statNamed(pack, name));
        stat.value = value;
        stat.best = std::max(stat.best, value);
    }
    player.game = Game(stage_->pack, std::move(state));
}

Point Trial::cellOf(std::string_view mark) const {
    if (mark.size() != 1 || !stage_->marks.contains(mark.front()))
        fail("the drawing has no mark '{}'", mark);
    return stage_->marks.at(mark.front());
}

const Creature* Trial::creatureOf(const GameState& state, std::string_view mark) const {
    const std::vector<Creature>& monsters = state.level->monsters;
    if (mark.empty())
        return &state.hero;
    if (mark == "newest")
        return monsters.empty() ? nullptr : &monsters.back();
    if (mark.size() != 1 || !monsters_.contains(mark.front()))
        fail("no monster starts at '{}'", mark);
    const auto monster = std::ranges::find(monsters, monsters_.at(mark.front()), &Creature::id);
    return monster == monsters.end() ? nullptr : &*monster;
}

const Item* Trial::itemNamed(std::string_view name) const {
    const ItemKindId kind = itemKindNamed(player.game.pack(), name);
    for (const std::vector<Item>* items : {&stateOf(player).hero.items, &stateOf(player).level->items}) {
        if (const auto item = std::ranges::find(*items, kind, &Item::kind); item != items->end())
            return &*item;
    }
    return nullptr;
}

} // namespace yendor::test
