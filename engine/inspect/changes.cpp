#include "engine/inspect/changes.h"

#include "engine/world/naming.h"

#include <map>

namespace yendor {
namespace {

std::string labelOf(const Subject& subject, std::string_view fact) {
    const Topic topic = subject.key.topic;
    return topic == Topic::Game || topic == Topic::Hero ? std::string(fact)
                                                        : fmt::format("{}, {}", subject.name, fact);
}

/// The facts that say where a thing is, or what it is.
std::string gistOf(const Subject& subject) {
    std::string gist;
    for (const std::string_view name : {"where", "place"}) {
        if (const Fact* const fact = subject.fact(name))
            appendListed(gist, fact->text, " ");
    }
    if (const Fact* const text = subject.fact("text"))
        appendListed(gist, fmt::format("\"{}\"", text->text), " ");
    if (const Fact* const price = subject.fact("price"); price != nullptr && !price->text.empty())
        appendListed(gist, price->text + " gold");
    if (subject.key.topic == Topic::KeptLevel)
        return "kept as it was left";
    if (const Fact* const journey = subject.fact("journey"))
        return fmt::format("{}, {}", journey->text, subject.facts.front().text);
    const Fact* const kind = subject.fact("kind");
    return gist.empty() && kind != nullptr ? kind->text : gist;
}

void compare(const Subject& before, const Subject& after, std::vector<Shift>& shifts) {
    if (before.name != after.name)
        shifts.push_back({ShiftKind::Changed, after.key, labelOf(before, "name"), before.name, after.name});
    for (const Fact& fact : after.facts) {
        const Fact* const old = before.fact(fact.name);
        if (const std::string was = old != nullptr ? old->text : ""; was != fact.text)
            shifts.push_back(
                {ShiftKind::Changed, after.key, labelOf(after, fact.name), was, fact.text, fact.minor});
    }
}

std::string monsterNamed(const Game& game, int id) {
    const std::vector<Creature>& monsters = game.state().level->monsters;
    const auto found = std::ranges::find(monsters, CreatureId{id}, &Creature::id);
    return found != monsters.end() ? game.pack().monsters[found->kind].name : "";
}

/// In the pack, in a container or underfoot; null if it is none of those.
const Item* itemAtHand(const GameState& state, ItemId id) {
    for (const std::vector<Item>* const items : {&state.hero.items, &state.packed}) {
        if (const Item* const item = findItem(*items, id))
            return item;
    }
    const Item* const lying = findItem(state.level->items, id);
    return lying != nullptr && lying->at == state.hero.at ? lying : nullptr;
}

std::string knownName(const Game& game, const Item& item) {
    const Pack& pack = game.pack();
    return item.of ? fmt::format("{} {}", pack.monsters[item.of].name, pack.items[item.kind].name)
                   : kindName(pack, *game.state().lore, item.kind);
}

std::string verbOf(const Command& command, const Game& before, const Item* item) {
    if (command.kind == CommandKind::Pause)
        return "a look at a list, or a cancelled prompt";
    if (command.kind == CommandKind::Labor)
        return before.state().labor.kind == LaborKind::Opening ? "go on opening" : "go on digging";
    if (item != nullptr && command.kind == CommandKind::Use)
        return std::string(nameOf(before.pack().classOf(item->kind).use));
    return replaced(nameOf(command.kind), "-", " ");
}

} // namespace

std::vector<Shift> shiftsBetween(const Dossier& before, const Dossier& after) {
    const auto counts = [&](const Subject& subject) {
        return before.depth == after.depth || !subject.staysBehind;
    };
    std::map<SubjectKey, const Subject*> unmatched;
    for (const Subject& subject : before.subjects) {
        if (counts(subject))
            unmatched[subject.key] = &subject;
    }
    std::vector<Shift> shifts;
    for (const Subject& subject : after.subjects) {
        if (!counts(subject))
            continue;
        if (const auto old = unmatched.extract(subject.key))
            compare(*old.mapped(), subject, shifts);
        else
            shifts.push_back({ShiftKind::Came, subject.key, subject.name, {}, gistOf(subject)});
    }
    for (const auto& [key, subject] : unmatched)
        shifts.push_back({ShiftKind::Went, key, subject->name, gistOf(*subject)});
    return shifts;
}

std::string describe(const Command& command, const Game& before) {
    if (command.kind == CommandKind::Haunt)
        return "meet the bones of an earlier game";
    const Pack& pack = before.pack();
    const GameState& state = before.state();
    const Item* const item = itemAtHand(state, command.item);
    std::string text = verbOf(command, before, item);
    const auto add = [&](std::string_view words) { appendListed(text, words, " "); };
    if (command.count != 0)
        add(std::to_string(command.count));
    if (item != nullptr && command.kind == CommandKind::Engrave)
        add("with");
    if (item != nullptr)
        add(knownName(before, *item));
    if (const Item* const other = itemAtHand(state, command.other))
        add("in " + knownName(before, *other));
    if (command.spell)
        add(pack.spells[command.spell].name);
    if (command.monster)
        add(pack.monsters[command.monster].name);
    if (command.direction != Direction::None)
        add(nameOf(command.direction));
    if (command.down)
        add("down");
    if (command.at)
        add("at " + toText(*command.at));
    if (command.kind == CommandKind::Toggle)
        add(nameOf(command.preference));
    if (!command.text.empty())
        add(fmt::format("\"{}\"", command.text));
    return text;
}

ShownRoll describe(const TracedRoll& roll, const Game& before, const Game& after) {
    ShownRoll shown{std::string(roll.purpose),
                    roll.formula,
                    roll.working.empty() ? std::to_string(roll.result) : roll.working,
                    {Topic::Hero}};
    if (roll.actor != 0) {
        std::string name = monsterNamed(before, roll.actor);
        if (name.empty())
            name = monsterNamed(after, roll.actor);
        shown.label = fmt::format("{}, {}", name.empty() ? "a monster" : name, roll.purpose);
        shown.actor = {Topic::Monster, roll.actor};
    }
    return shown;
}

} // namespace yendor
