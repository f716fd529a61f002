#include "engine/play/effects/effects.h"

#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/lessons.h"
#include "engine/play/combat/rolls.h"
#include "engine/play/items/wishes.h"

namespace yendor {
namespace {

/// These tell the hero something. All that a monster can learn by one is where the hero is.
constexpr auto revelations = [] {
    using enum EffectWord;
    return WordSet<EffectWord>{Identify,   Detect, DetectMagic,   DetectMonsters, Map,   Search,
                               Wish,       Reveal, DetectTraps,   Forget,         Rumor, Sense,
                               ReadLetter, Scry,   DetectSecrets, Locate};
}();

int reading(const Impact& on, Gauge gauge) {
    const Creature& source = on.user != nullptr ? *on.user : on.target;
    switch (gauge) {
    case Gauge::Level:
        return on.user == nullptr && on.cause.monster ? on.scene.pack.monsters[on.cause.monster].level
                                                      : source.level;
    case Gauge::HitPoints: return on.cause.vigor > 0 || on.user == nullptr ? on.cause.vigor : source.hp;
    case Gauge::Roll: return on.cause.roll;
    case Gauge::Experience: return on.target.experience;
    }
    return 0;
}

bool fitsCircumstances(const Impact& on) {
    const Creature* const user = on.user;
    if (on.has(on.target.isHero() ? Option::MonstersOnly : Option::HeroOnly))
        return false;
    if (user == nullptr)
        return !on.effect.options.overlaps({Option::EyeToEye, Option::IfHeld, Option::FromWater});
    return !(on.has(Option::EyeToEye) && (user->has(TraitWord::Blind) || on.target.has(TraitWord::Blind))) &&
           !(on.has(Option::IfHeld) && on.target.heldBy != user->id) &&
           !(on.has(Option::FromWater) && !on.scene.terrain(user->at).water);
}

/// A save against a spell, or a contest of wills, is told; nothing else would show that it was made.
bool getsPastGuard(const Impact& on) {
    Guard guard = on.effect.guard;
    const SaveId save = std::exchange(guard.save, {});
    if (!getsPast(on.scene, guard, on.target))
        return false;
    if (!save || !saves(on.scene, on.target, on.scene.pack.saves[save]))
        return true;
    if (on.cause.spell || on.scene.pack.saves[save].contested)
        on.scene.tell(EventKind::Unharmed, on.target);
    return false;
}

template <std::size_t... Index>
constexpr auto functionsOf(std::index_sequence<Index...> /*words*/) {
    return std::array{&takeEffect<static_cast<EffectWord>(Index)>...};
}

bool dispatch(const Impact& impact) {
    static constexpr auto functions = functionsOf(std::make_index_sequence<words<EffectWord>.size()>());
    const EffectWord word = impact.effect.word;
    const bool wasted = revelations.has(word) && !impact.target.isHero();
    return functions[static_cast<std::size_t>(wasted ? EffectWord::Wake : word)](impact);
}

} // namespace

int Impact::amount() const {
    std::int64_t total = scene.roll.dice(effect.amount, "amount", (user != nullptr ? *user : target).level);
    for (const Term& term : effect.terms) {
        const int value = reading(*this, term.gauge);
        total += term.share.of(
            term.die.never() ? value : scene.roll.between(1, std::max(term.die.of(value), 1), "amount"));
    }
    return capped(total);
}

bool applyEffect(const Impact& impact) {
    if (impact.has(Option::OnUser) && impact.user != &impact.target)
        return impact.user != nullptr &&
               applyEffect({impact.scene, impact.effect, impact.cause, *impact.user, impact.user});
    if (!fitsCircumstances(impact))
        return false;
    const bool learns = impact.onAnother() && impact.user->has(TraitWord::Learns);
    const ElementId element = impact.effect.element;
    if (element && hasTrait(impact.scene.pack, impact.target, TraitWord::Immune, element.value)) {
        impact.scene.tell(EventKind::Unharmed, impact.target, element.value);
        if (learns)
            learnWard(impact.scene, *impact.user, impact.target, TraitWord::Immune, element.value);
        return false;
    }
    if (!getsPastGuard(impact))
        return false;
    const bool worked = dispatch(impact);
    // Only an effect that has done nothing is sure to have left its user and its target where they were.
    if (learns && !worked)
        learnFromFailure(impact);
    return worked;
}

} // namespace yendor
