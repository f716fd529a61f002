#include "engine/input/activities/activity.h"

#include "engine/input/activities/stops.h"
#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/places.h"
#include "engine/play/senses.h"

namespace yendor {
namespace {

/// Whether the hero stands on a door, the stairs, a gate or an item.
bool reachedSomething(const HeroView& view) {
    const Terrain& here = knownTerrain(view.position(), view);
    const auto underfoot = [&](const Thing& thing) {
        return thing.kind != ThingKind::Hero && thing.at == view.position();
    };
    return here.space == Space::Doorway || here.stairs || gateAt(view.position(), view) ||
           std::ranges::any_of(view.things(), underfoot);
}

template <typename Plain>
Review reviewOf(Plain& activity, const Outcome& outcome, const HeroView& view, const Disturbance& disturbance,
                Bearings& /*bearings*/) {
    if (disturbance.stopped || !activity.survives(outcome, view, disturbance.alarmed)) {
        if (!disturbance.threat || outcome.disturbed)
            return {};
        return {.notice = fmt::format("You stop: {} is in view.", creatureName(*disturbance.threat, view))};
    }
    if constexpr (requires { activity.heading(); }) {
        if (Plain trial = activity; !trial.next(view)) {
            const std::string cause =
                trial.heading() == Direction::None ? "" : obstructionToward(trial.heading(), view);
            return {.notice = cause.empty() ? "" : fmt::format("You stop: {}.", cause)};
        }
    }
    return {true};
}

Review reviewOf(Recovery& rest, const Outcome& outcome, const HeroView& view, const Disturbance& disturbance,
                Bearings& /*bearings*/) {
    if (rest.survives(outcome, view, disturbance.alarmed) && !disturbance.stopped)
        return {true};
    if (!outcome.accepted() || view.status() != Status::Playing)
        return {};
    return {.notice = rest.whyOver(outcome, view,
                                   disturbance.threat ? creatureName(*disturbance.threat, view) : "")};
}

Review reviewOf(Excursion& walk, const Outcome& outcome, const HeroView& view, const Disturbance& disturbance,
                Bearings& bearings) {
    Response response = walk.carryOn(outcome, view, bearings);
    return {response.command && !disturbance.stopped, std::move(response.notice)};
}

} // namespace

bool Repetition::survives(const Outcome& /*outcome*/, const HeroView& view, bool alarmed) {
    return !alarmed && --left_ > 0 && !(stepping() && view.position() == from_);
}

std::optional<Command> Repetition::next(const HeroView& view) {
    if (stepping() && stepIsRash(command_.direction, view))
        return std::nullopt;
    if (command_.item && std::ranges::count(view.inventory(), command_.item, &PackEntry::id) == 0)
        return std::nullopt;
    if (command_.kind == CommandKind::Open && !view.whyNot(command_).empty())
        return std::nullopt;
    from_ = view.position();
    return command_;
}

bool Run::survives(const Outcome& /*outcome*/, const HeroView& view, bool alarmed) {
    if (alarmed || view.position() != from_ + stepOf(direction_))
        return false;
    if (reachedSomething(view) || (careful_ && passesSomething(view)))
        --left_;
    return left_ > 0;
}

std::optional<Command> Run::next(const HeroView& view) {
    const std::optional<Direction> way = mayBeOpen(direction_, view) ? direction_ : bend(view);
    direction_ = way.value_or(Direction::None);
    if (!way || stepIsRash(*way, view) || bulkToward(*way, view))
        return std::nullopt;
    from_ = view.position();
    return Command{step_, direction_};
}

/// Whether anything, a door or a fork is beside or ahead of the hero. What is behind has been passed already.
bool Run::passesSomething(const HeroView& view) const {
    const Point heading = stepOf(direction_);
    std::vector<Thing> things = view.things();
    std::erase_if(things, [](const Thing& thing) { return thing.stance == Stance::Tame; });
    int ways = 0;
    for (const Point step : allSteps) {
        if (step.x * heading.x + step.y * heading.y < 0)
            continue;
        const Point cell = view.position() + step;
        const Terrain& terrain = knownTerrain(cell, view);
        const bool straight = step.x == 0 || step.y == 0;
        if (terrain.stairs || (straight && terrain.space == Space::Doorway) ||
            std::ranges::count(things, cell, &Thing::at) > 0)
            return true;
        if (straight && terrain.space == Space::Passage)
            ++ways;
    }
    return ways > 1;
}

/// The only way on from a corridor that turns, if the player likes runs to follow it.
std::optional<Direction> Run::bend(const HeroView& view) const {
    const Point here = view.position();
    const Point heading = stepOf(direction_);
    if (!view.offers(Preference::FollowBends) || !view.prefers(Preference::FollowBends) ||
        knownTerrain(here, view).space != Space::Passage || (heading.x != 0 && heading.y != 0))
        return std::nullopt;
    const Point side{heading.y, heading.x};
    const bool oneSide = view.canStep(here, here + side);
    if (oneSide == view.canStep(here, here - side))
        return std::nullopt;
    return directionOf(oneSide ? side : -side);
}

bool Fight::survives(const Outcome& outcome, const HeroView& view, bool /*alarmed*/) {
    worstRound_ = std::max(worstRound_, hp_ - view.hp());
    hp_ = view.hp();
    return (toTheDeath_ || hp_ > worstRound_) &&
           std::ranges::none_of(outcome.events, [this](const Event& event) { return distracts(event); });
}

std::optional<Command> Fight::next(const HeroView& view) const {
    if (foeToward(direction_, view) != foe_)
        return std::nullopt;
    return Command{CommandKind::Step, direction_};
}

bool Fight::distracts(const Event& event) const {
    switch (event.kind) {
    case EventKind::Hit:
    case EventKind::Missed: return event.target.hero && event.actor.id != foe_;
    case EventKind::GotHungry:
    case EventKind::GotWeak:
    case EventKind::Daunted:
    case EventKind::HeldFast: return true;
    default: return false;
    }
}

bool CommandList::survives(const Outcome& outcome, const HeroView& /*view*/, bool /*alarmed*/) {
    const auto attacks = [](const Event& event) {
        return event.target.hero && (event.kind == EventKind::Hit || event.kind == EventKind::Missed);
    };
    return ++done_ < commands_.size() && std::ranges::none_of(outcome.events, attacks);
}

bool Excavation::survives(const Outcome& /*outcome*/, const HeroView& view, bool alarmed) const {
    return !alarmed && (byHand() ? view.whyNot(first_).empty() : view.laboring());
}

Review review(Activity& activity, const Outcome& outcome, const HeroView& view,
              const Disturbance& disturbance, Bearings& bearings) {
    return std::visit([&](auto& each) { return reviewOf(each, outcome, view, disturbance, bearings); },
                      activity);
}

} // namespace yendor
