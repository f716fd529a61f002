#include "engine/play/percept.h"

namespace yendor {
namespace {

using enum EventKind;

/// These have no message when they happen to a monster.
constexpr WordSet<EventKind> onlyFelt{Cancelled, StatSustained, Resisted, Crumbled, PackFull};
constexpr WordSet<EventKind> wounding{Hit, Hurt, Squeezed, Slammed, Maimed, Leeched, SpellAbsorbed};
constexpr WordSet<EventKind> ofTraps{FoundTrap, TrapSprang, TrapNamed};

bool isNoticed(const Pack& pack, const Event& event) {
    if (event.kind == ConditionBegan || event.kind == ConditionEnded) {
        const Condition& condition = pack.conditions[{event.row}];
        const std::string& message =
            event.kind == ConditionBegan ? condition.startMessage : condition.endMessage;
        return event.target.hero ? condition.evident || !message.empty()
                                 : condition.evident && event.target.seen;
    }
    if (onlyFelt.has(event.kind))
        return event.target.hero;
    if (event.kind == Hurt)
        return event.target.seen;
    return event.target.seen || event.actor.seen || event.kind == Said;
}

Party partyOf(const Who& who, bool lucid) {
    if (who.hero)
        return {.hero = true};
    if (!who.seen)
        return {.other = static_cast<bool>(who.id)};
    return {.other = true, .id = who.id, .kind = lucid ? who.kind : MonsterId{}};
}

int rowOf(const Event& event, bool lucid) {
    const bool hidden =
        isBlow(event.kind) || event.kind == Transformed || (ofTraps.has(event.kind) && !lucid);
    return hidden ? 0 : event.row;
}

} // namespace

void perceive(const Game& game, const Outcome& outcome, std::vector<Percept>& percepts) {
    percepts.clear();
    const GameState& state = game.state();
    const bool lucid = !state.hero.has(TraitWord::Hallucinating);
    for (const Event& event : outcome.events) {
        if (!isNoticed(game.pack(), event))
            continue;
        Percept& percept = percepts.emplace_back();
        percept.kind = event.kind;
        percept.actor = partyOf(event.actor, lucid);
        percept.target = partyOf(event.target, lucid);
        percept.row = rowOf(event, lucid);
        if (event.target.hero ||
            !(wounding.has(event.kind) || event.kind == LevelGained || event.kind == LevelLost))
            percept.amount = event.amount;
        if (event.kind == Said)
            percept.text = event.text;
        if (event.kind == Detected) {
            percept.guise.itemClass = game.pack().items[event.item.kind].itemClass;
        } else if (event.item.kind && (event.target.hero || event.actor.hero)) {
            percept.item = event.item.id;
            percept.guise = guiseOf(game.pack(), *state.lore, event.item.kind);
        }
    }
}

} // namespace yendor
