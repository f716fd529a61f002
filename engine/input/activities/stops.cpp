#include "engine/input/activities/stops.h"

#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/places.h"
#include "engine/play/senses.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

using enum EventKind;

/// What a walking hero does or meets as a matter of course.
constexpr WordSet<EventKind> routine{PickedUp, SteppedOn,    PileSeen,  Opened,  Forced,   StayedShut, Pushed,
                                     Filled,   SqueezedPast, Budgeless, Entered, GateSeen, GateDead,   Healed,
                                     Swept,    Learned,      LetBy,     Hurt,    Struggled};
/// What a monster does that matters only if the monster itself does.
constexpr WordSet<EventKind> monsterRoutine{PickedUp, Dropped, Ate, Woke, Bred, Opened, Gasped};

std::string causeOf(const Event& event, const HeroView& view) {
    const Pack& pack = view.pack();
    switch (event.kind) {
    case Arrived: return fmt::format("you have come to {}", view.placeName());
    case Teleported: return "you are somewhere else";
    case Hit:
    case Missed: return "you are under attack";
    case TrapSprang: return "you have sprung a trap";
    case FoundTrap: return "you have found a trap";
    case FoundWay: return "you have found a hidden way";
    case GotHungry: return "you are hungry";
    case GotWeak: return "you are weak with hunger";
    case LightLow: return "your light is failing";
    case LightOut: return "your light has gone out";
    case PackFull:
    case TooHeavy: return "you can carry no more";
    case HeldFast: return "you are held fast";
    case ConditionBegan: {
        const Condition& condition = pack.conditions[{event.row}];
        return condition.evident ? fmt::format("you are now {}", condition.name) : "";
    }
    default: return {};
    }
}

} // namespace

bool isWounded(const HeroView& view, int hpBefore) {
    return view.hp() < hpBefore && !(view.feels(TraitWord::Poisoned) && 2 * view.hp() > view.sheet().maxHp);
}

std::string mishapIn(const Outcome& outcome, const HeroView& view, int hpBefore) {
    std::string cause;
    for (const Event& event : outcome.events) {
        // Being moved says more than whatever led to it.
        const bool moved = event.kind == Arrived || (event.kind == Teleported && event.target.hero);
        if (moved || (cause.empty() && event.target.hero))
            cause = causeOf(event, view);
    }
    if (cause.empty() && isWounded(view, hpBefore))
        return "you are hurt";
    return cause.empty() && view.helpless() ? "you cannot move" : cause;
}

std::string noteworthyIn(const Outcome& outcome, const HeroView& view, bool beenHere) {
    for (const Event& event : outcome.events) {
        const bool unseen = (event.actor.id || event.target.id) && !event.actor.seen && !event.target.seen;
        const bool usual =
            event.target.hero ? routine.has(event.kind) : event.actor.tame || monsterRoutine.has(event.kind);
        if (!outcome.disturbed || unseen || usual || (event.kind == ReadWriting && beenHere) ||
            (event.kind == Heard && isInTown(view))) // The streets are always noisy.
            continue;
        switch (event.kind) {
        case ReadWriting: return "something is written here";
        case Hit:
        case Missed:
        case Killed: return event.actor.hero ? "something unseen was in the way" : "there is a fight";
        case TrapSprang: return "a trap has been sprung";

        case Welcomed: return "this is a shop";
        case TollDemanded: return "there is a toll to pay";
        case Heard: return "you hear something";
        case ConditionBegan:
        case ConditionEnded:
            // A change that the hero is not told of is no reason.
            if (const Condition& condition = view.pack().conditions[{event.row}];
                !event.target.hero || !condition.evident)
                continue;
            return "you feel different";
        default: return "something has happened";
        }
    }
    return {};
}

std::string obstructionToward(Direction direction, const HeroView& view) {
    const Point ahead = view.position() + stepOf(direction);
    const auto inTheWay = [](const std::string& what) { return fmt::format("{} is in the way", what); };
    if (monsterAt(ahead, view))
        return inTheWay(creatureName(ahead, view));
    if (const Terrain* const peril = perilToward(direction, view))
        return inTheWay(peril->water ? "water" : withThe(peril->name));
    if (trapAt(ahead, view))
        return inTheWay(thingName(ThingKind::Trap, ahead, view));
    if (bulkToward(direction, view))
        return inTheWay(thingName(ThingKind::Item, ahead, view));
    return buildingBehind(view.pack(), view.cell(ahead).terrain) != nullptr ? "you have come to a door" : "";
}

} // namespace yendor
