#include "tests/scenarios/trial.h"

#include "engine/world/stats.h"
#include "tests/scenarios/measures.h"
#include "tests/scenarios/settings.h"

#include <fmt/format.h>

namespace yendor::test {
namespace {

using std::to_string;

const GameState& stateOf(const Player& player) {
    return player.game.state();
}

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

int mentionsIn(std::string_view messages, std::string_view words) {
    int count = 0;
    for (std::size_t at = messages.find(words); at < messages.size(); at = messages.find(words, at + 1))
        ++count;
    return count;
}

SpellEntry spellNamed(const Player& player, std::string_view name) {
    const std::vector<SpellEntry> spells = player.view().spells();
    const auto spell = std::ranges::find(spells, name, &SpellEntry::name);
    if (spell == spells.end())
        fail("the hero's role has no spell called '{}'", name);
    return *spell;
}

} // namespace

Trial::Trial(const Stage& stage, Game start) : player(std::move(start)), stage_(&stage) {
    player.recording = true;
    for (const auto& [mark, cell] : stage.marks) {
        if (const Creature* monster = stateOf(player).level->monsterAt(cell))
            monsters_.emplace(mark, monster->id);
    }
}

void Trial::takeBaseline() {
    player.messages.clear();
    player.events.clear();
    baseline_.reset();
    baseline_ = std::make_shared<const Trial>(*this);
}

std::string Trial::changeIn(std::string_view phrase) const {
    if (!baseline_)
        fail("a change needs a baseline before it");
    const std::string before = baseline_->measure(phrase);
    const std::string now = measure(phrase);
    const std::optional<int> from = parseNumber<int>(before);
    const std::optional<int> to = parseNumber<int>(now);
    if (from && to)
        return to_string(*to - *from);
    return before == now ? "none" : "some";
}

std::string Trial::measure(std::string_view phrase) const {
    if (constexpr std::string_view change = "change in "; phrase.starts_with(change))
        return changeIn(phrase.substr(change.size()));
    const auto [name, subject] = parsePhrase(phrase);
    const Pack& pack = player.game.pack();
    if (const auto read = kindMeasure(name))
        return read(player, pack.monsters[monsterNamed(pack, subject)]);
    if (const auto read = classMeasure(name))
        return read(player, rowNamed(pack, pack.classes, TableId::Classes, subject));
    if (const auto read = gameMeasure(name))
        return read(player);
    if (const auto read = cellMeasure(name))
        return read(player, cellOf(subject));
    if (const auto read = itemMeasure(name)) {
        const Item* item = itemNamed(stateOf(player), subject);
        return item == nullptr ? "gone" : read(player, *item);
    }
    if (const auto read = spellMeasure(name))
        return read(player, spellNamed(player, subject));
    if (name == "mentions")
        return to_string(mentionsIn(player.messages, subject));
    if (name == "knowledge")
        return stateOf(player).lore->knows(itemKindNamed(pack, subject)) ? "known" : "unknown";
    const Creature* creature = creatureOf(stateOf(player), subject);
    if (const auto read = creatureMeasure(name))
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

void Trial::set(std::string_view phrase, std::string_view value) {
    const auto [name, subject] = parsePhrase(phrase);
    const Pack& pack = *stage_->pack;
    GameState state = stateOf(player);
    if (const auto write = gameSetting(name))
        write(pack, state, value);
    else if (const auto writeCell = cellSetting(name))
        writeCell(pack, state, cellOf(subject), value);
    else if (const auto writeItem = itemSetting(name))
        writeItem(pack, state, editItem(state, subject), value);
    else if (name == "kills")
        state.lore.edit().edit(monsterNamed(pack, subject)).killed = numberIn(value);
    else if (name == "knowledge")
        state.lore.edit().edit(itemKindNamed(pack, subject)).known = value == "known";
    else if (name == "place")
        editCreature(state, subject).at = cellOf(value);
    else if (name == "shop")
        openShop(pack, state, editCreature(state, value));
    else
        setCreature(pack, state, editCreature(state, subject), name, value);
    player.game = Game(stage_->pack, std::move(state));
}

Creature& Trial::editCreature(GameState& state, std::string_view mark) const {
    const Creature* found = creatureOf(state, mark);
    if (found == nullptr)
        fail("{} is gone", mark);
    const Point cell = found->at;
    return found->isHero() ? state.hero : *state.level.edit().monsterAt(cell);
}

Item& Trial::editItem(GameState& state, std::string_view name) const {
    const Item* found = itemNamed(state, name);
    if (found == nullptr)
        fail("there is no {}", name);
    const ItemId id = found->id;
    Item* carried = findItem(state.hero.items, id);
    return carried != nullptr ? *carried : *findItem(state.level.edit().items, id);
}

Point Trial::cellOf(std::string_view mark) const {
    if (mark == "here")
        return stateOf(player).hero.at;
    if (mark.size() != 1 || !stage_->marks.contains(mark.front()))
        fail("the drawing has no mark '{}'", mark);
    return stage_->marks.at(mark.front());
}

CreatureId Trial::idOf(const Level& level, std::string_view mark) const {
    if (mark == "keeper")
        return level.shop.keeper;
    if (mark == "guard")
        return level.escort.guard;
    if (mark.size() != 1 || !monsters_.contains(mark.front()))
        fail("no monster starts at '{}'", mark);
    return monsters_.at(mark.front());
}

const Creature* Trial::creatureOf(const GameState& state, std::string_view mark) const {
    const std::vector<Creature>& monsters = state.level->monsters;
    if (mark.empty())
        return &state.hero;
    if (mark == "newest")
        return monsters.empty() ? nullptr : &monsters.back();
    if (mark == "pet") {
        const auto pet = std::ranges::find(monsters, Stance::Tame, &Creature::stance);
        return pet == monsters.end() ? nullptr : &*pet;
    }
    const auto monster = std::ranges::find(monsters, idOf(*state.level, mark), &Creature::id);
    return monster == monsters.end() ? nullptr : &*monster;
}

const Item* Trial::itemNamed(const GameState& state, std::string_view name) const {
    const ItemKindId kind = itemKindNamed(player.game.pack(), name);
    for (const std::vector<Item>* items : {&state.hero.items, &state.level->items}) {
        if (const auto item = std::ranges::find(*items, kind, &Item::kind); item != items->end())
            return &*item;
    }
    return nullptr;
}

} // namespace yendor::test
