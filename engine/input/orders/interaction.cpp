#include "engine/input/orders/interaction.h"

#include "engine/input/keymap.h"
#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/places.h"
#include "engine/input/orders/trading.h"
#include "engine/play/senses.h"

namespace yendor {
namespace {

bool isOnStairs(const HeroView& view, bool up) {
    const Terrain& ground = Senses(view).ground();
    return ground.stairs && ground.leads != (up ? Leads::Down : Leads::Up);
}

std::optional<GateView> workingGateHere(const HeroView& view) {
    const std::optional<GateView> gate = gateAt(view.position(), view);
    return gate && gate->leadsTo != 0 ? gate : std::nullopt;
}

std::optional<Interaction> leaving(const HeroView& view) {
    const Senses senses(view);
    if (const std::optional<GateView> gate = workingGateHere(view))
        return Interaction{Action::Descend,
                           fmt::format("Go through to {}", destinationOf(*gate, view.pack()))};
    // Stairs that lead both ways are taken upward by one who has what it came for.
    const bool homeward = senses.physique().traits.has(TraitWord::Ascends);
    // So common a key does not offer to end the game empty-handed.
    const bool mayClimb =
        homeward || (!isOnStairs(view, false) && view.depth() > view.pack().rules.topDepth());
    if (isOnStairs(view, true) && mayClimb)
        return Interaction{Action::Ascend, "Go up the stairs"};
    return isOnStairs(view, false) ? std::optional(Interaction{Action::Descend, "Go down the stairs"})
                                   : std::nullopt;
}

/// Whether, for all the hero knows, picking a thing up again would turn it to dust.
bool mightCrumble(const PackEntry& entry, const HeroView& view) {
    const auto crumbles = [&](const ItemKind& kind) {
        return (entry.kind ? kind.id == entry.kind : kind.itemClass == entry.itemClass) &&
               contains(kind.traits, TraitWord::Crumbles);
    };
    return Senses(view).recognisesObjectAt(view.position()) &&
           std::ranges::any_of(view.pack().items, crumbles);
}

std::optional<Interaction> picking(const HeroView& view) {
    const std::vector<PackEntry> pile = view.underfoot();
    if (!view.whyNot({CommandKind::PickUp}).empty() || (pile.size() == 1 && mightCrumble(pile.front(), view)))
        return std::nullopt;
    return Interaction{Action::PickUp, "Pick up"};
}

std::optional<Interaction> dealing(const HeroView& view) {
    if (const std::optional<Counter> counter = view.counter()) {
        if (!counter->stock.empty())
            return Interaction{Action::Buy, "Buy"};
        if (!counter->services.empty())
            return Interaction{actionFor(counter->services.front().favor), counter->services.front().text};
        if (!counter->bids.empty())
            return Interaction{Action::Sell, "Sell"};
    }
    const auto isOwed = [&](const Thing& monster) {
        return monster.inSight &&
               contains(view.pack().monsters[monster.monster].traits, TraitWord::TakesTolls);
    };
    const bool owes = view.whyNot({CommandKind::Pay}).empty() &&
                      (Senses(view).isInDebt() || std::ranges::any_of(view.monsters(), isOwed));
    return owes ? std::optional(Interaction{Action::Pay, "Pay"}) : std::nullopt;
}

} // namespace

Interaction interactionHere(const HeroView& view) {
    for (const auto find : {leaving, picking, dealing}) {
        if (std::optional<Interaction> found = find(view))
            return std::move(*found);
    }
    return {Action::Search, "Search"};
}

Order inContext(Order order, const HeroView& view) {
    switch (order.action) {
    case Action::Interact: order.action = interactionHere(view).action; break;
    case Action::Descend:
    case Action::Ascend:
        if (const bool up = order.action == Action::Ascend;
            keymapOf(view).preset() && !isOnStairs(view, up) && !workingGateHere(view))
            order.action = up ? Action::TravelUp : Action::TravelDown;
        break;
    case Action::TravelDown:
    case Action::TravelUp: {
        const bool up = order.action == Action::TravelUp;
        if (const std::optional<GateView> gate = workingGateHere(view);
            gate ? gate->onward != up : isOnStairs(view, up))
            order.action = up ? Action::Ascend : Action::Descend;
        break;
    }
    case Action::Travel:
        if (const Point cell = order.at.value_or(view.position());
            cell != view.position() && adjacent(cell, view.position())) {
            const Direction direction = directionOf(cell - view.position());
            if (foeToward(direction, view) && !friendToward(direction, view))
                return {.action = Action::Step, .direction = direction};
        }
        break;
    default: break;
    }
    return order;
}

} // namespace yendor
