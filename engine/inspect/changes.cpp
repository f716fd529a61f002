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
    const Pack& pack = before.pack();
    const GameState& state = before.state();
    const Item* const item = findItem(state.hero.items, command.item);
    std::string text = replaced(std::string(nameOf(command.kind)), "-", " ");
    if (command.kind == CommandKind::Pause)
        text = "a look at a list, or a cancelled prompt";
    if (item != nullptr && command.kind == CommandKind::Use)
        text = nameOf(pack.classOf(item->kind).use);
    if (item != nullptr)
        appendListed(text, kindName(pack, *state.lore, item->kind), " ");
    if (command.monster)
        appendListed(text, pack.monsters[command.monster].name, " ");
    if (command.direction != Direction::None)
        appendListed(text, nameOf(command.direction), " ");
    if (command.kind == CommandKind::Toggle)
        appendListed(text, nameOf(command.preference), " ");
    if (!command.text.empty())
        appendListed(text, fmt::format("\"{}\"", command.text), " ");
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
