#include "engine/input/activities/resting.h"

#include "engine/input/activities/pathfinder.h"
#include "engine/input/activities/stops.h"
#include "engine/input/keymap.h"

namespace yendor {
namespace {

/// So many turns with nothing regained show that nothing will be.
constexpr int longestVigil = 400;

bool isMuddled(const HeroView& view) {
    constexpr std::array muddles{TraitWord::Blind, TraitWord::Confused, TraitWord::Cowed,
                                 TraitWord::Hallucinating, TraitWord::Poisoned};
    return std::ranges::any_of(muddles, [&](TraitWord trait) { return view.feels(trait); });
}

/// Whether the player has more than the pack's own key, which rests whatever is in view.
bool isLookedAfter(const HeroView& view) {
    return keymapOf(view).preset() ||
           std::ranges::count(view.pack().keys, Action::RestUntilHealed, &Binding::action) == 0;
}

} // namespace

bool needsRest(const HeroView& view) {
    const HeroSheet hero = view.sheet();
    const int most = hero.maxHp - (isLookedAfter(view) ? hero.maimed : 0);
    return hero.hp < most || hero.mana < hero.maxMana || isMuddled(view);
}

std::string objectionToRest(const HeroView& view, Bearings& bearings) {
    if (!isLookedAfter(view))
        return {};
    bearings.takeStock(view);
    Pathfinder paths(view, bearings);
    return bearings.lookout.objection(view, paths, true);
}

Recovery::Recovery(const HeroView& view)
    : hp_(view.hp()), hpBefore_(hp_), mana_(Senses(view).mana()), gainedOn_(view.turn()),
      at_(view.position()) {}

bool Recovery::survives(const Outcome& outcome, const HeroView& view, bool alarmed) {
    constexpr WordSet<EventKind> warnings{EventKind::GotHungry, EventKind::GotWeak, EventKind::LightLow,
                                          EventKind::LightOut};
    hpBefore_ = std::exchange(hp_, view.hp());
    const int manaBefore = std::exchange(mana_, Senses(view).mana());
    if (hp_ > hpBefore_ || mana_ > manaBefore || isMuddled(view))
        gainedOn_ = view.turn();
    return !alarmed && !isWounded(view, hpBefore_) && view.position() == at_ && needsRest(view) &&
           !isInVain(view) &&
           std::ranges::none_of(outcome.events, [&](const Event& event) { return warnings.has(event.kind); });
}

std::string Recovery::whyOver(const Outcome& outcome, const HeroView& view, const std::string& threat) const {
    std::string cause = mishapIn(outcome, view, hpBefore_);
    if (cause.empty() && !threat.empty())
        cause = fmt::format("{} is in view", threat);
    if (cause.empty() && !needsRest(view))
        return "You are rested.";
    if (cause.empty() && view.position() != at_)
        cause = "you have been moved";
    if (cause.empty())
        cause = isInVain(view) ? "it is doing you no good" : noteworthyIn(outcome, view, true);
    return cause.empty() ? "Resting stops." : fmt::format("Resting stops: {}.", cause);
}

bool Recovery::isInVain(const HeroView& view) const {
    return view.turn() > gainedOn_ + longestVigil && isLookedAfter(view);
}

} // namespace yendor
