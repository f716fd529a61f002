#include "engine/play/effects/effects.h"

#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/lessons.h"
#include "engine/play/combat/rolls.h"
#include "engine/play/items/wishes.h"

namespace yendor {
namespace {

/// All that a monster can learn is where the hero is.
bool forHero(bool (*reveal)(const Impact&), const Impact& impact) {
    return impact.target.isHero() ? reveal(impact) : effect::wake(impact);
}

bool invoke(const Impact& on) {
    on.scene.schedule(on.cause, on.scene.pack.recipes[on.subject<RecipeId>()].effects, on.target);
    return true;
}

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

bool dispatch(const Impact& impact) {
    switch (impact.effect.word) {
    case EffectWord::Damage: return effect::damage(impact);
    case EffectWord::Strike: return effect::strike(impact);
    case EffectWord::Aim: return effect::aim(impact);
    case EffectWord::Sacrifice: return effect::sacrifice(impact);
    case EffectWord::Heal: return effect::heal(impact);
    case EffectWord::Feed: return effect::feed(impact);
    case EffectWord::Inflict: return effect::inflict(impact);
    case EffectWord::Cure: return effect::cure(impact);
    case EffectWord::Drain: return effect::drain(impact);
    case EffectWord::Raise: return effect::raise(impact);
    case EffectWord::Restore: return effect::restore(impact);
    case EffectWord::DrainLevel: return effect::drainLevel(impact);
    case EffectWord::RaiseLevel: return effect::raiseLevel(impact);
    case EffectWord::DrainLife: return effect::drainLife(impact);
    case EffectWord::GainExperience: return effect::gainExperience(impact);
    case EffectWord::Rust: return effect::rust(impact);
    case EffectWord::EnchantWeapon: return effect::enchantWeapon(impact);
    case EffectWord::EnchantArmor: return effect::enchantArmor(impact);
    case EffectWord::ProtectArmor: return effect::protectArmor(impact);
    case EffectWord::RemoveCurse: return effect::removeCurse(impact);
    case EffectWord::SpendCharge: return effect::spendCharge(impact);
    case EffectWord::StealGold: return effect::stealGold(impact);
    case EffectWord::StealItem: return effect::stealItem(impact);
    case EffectWord::DropGold: return effect::dropGold(impact);
    case EffectWord::DropItem: return effect::dropItem(impact);
    case EffectWord::Identify: return forHero(effect::identify, impact);
    case EffectWord::Detect: return forHero(effect::detect, impact);
    case EffectWord::DetectMagic: return forHero(effect::detectMagic, impact);
    case EffectWord::DetectMonsters: return forHero(effect::detectMonsters, impact);
    case EffectWord::Map: return forHero(effect::map, impact);
    case EffectWord::Light: return effect::light(impact);
    case EffectWord::Search: return forHero(effect::search, impact);
    case EffectWord::Say: return effect::say(impact);
    case EffectWord::Teleport: return effect::teleport(impact);
    case EffectWord::Pull: return effect::pull(impact);
    case EffectWord::Fall: return effect::fall(impact);
    case EffectWord::Vanish: return effect::vanish(impact);
    case EffectWord::Grip: return effect::grip(impact);
    case EffectWord::Release: return effect::release(impact);
    case EffectWord::Wake: return effect::wake(impact);
    case EffectWord::Summon: return effect::summon(impact);
    case EffectWord::Polymorph: return effect::polymorph(impact);
    case EffectWord::Cancel: return effect::cancel(impact);
    case EffectWord::Genocide: return effect::genocide(impact);
    case EffectWord::Invoke: return invoke(impact);
    case EffectWord::Slay: return effect::slay(impact);
    case EffectWord::Toughen: return effect::toughen(impact);
    case EffectWord::Shorten: return effect::shorten(impact);
    case EffectWord::Retch: return effect::retch(impact);
    case EffectWord::Engulf: return effect::engulf(impact);
    case EffectWord::Aggravate: return effect::aggravate(impact);
    case EffectWord::ChangeDepth: return effect::changeDepth(impact);
    case EffectWord::Tame: return effect::tame(impact);
    case EffectWord::Call: return effect::call(impact);
    case EffectWord::Recall: return effect::recall(impact);
    case EffectWord::Corrode: return effect::corrode(impact);
    case EffectWord::Improve: return effect::improve(impact);
    case EffectWord::Proof: return effect::proof(impact);
    case EffectWord::Destroy: return effect::destroy(impact);
    case EffectWord::Curse: return effect::curse(impact);
    case EffectWord::Burn: return effect::burn(impact);
    case EffectWord::Soak: return effect::soak(impact);
    case EffectWord::Fumble: return effect::fumble(impact);
    case EffectWord::Shackle: return effect::shackle(impact);
    case EffectWord::Dig: return effect::dig(impact);
    case EffectWord::Hew: return effect::hew(impact);
    case EffectWord::Darken: return effect::darken(impact);
    case EffectWord::Wish: return forHero(effect::wish, impact);
    case EffectWord::Reveal: return forHero(effect::reveal, impact);
    case EffectWord::DetectTraps: return forHero(effect::detectTraps, impact);
    case EffectWord::Forget: return forHero(effect::forget, impact);
    case EffectWord::Rumor: return forHero(effect::rumor, impact);
    case EffectWord::DrainExperience: return effect::drainExperience(impact);
    case EffectWord::DrainMana: return effect::drainMana(impact);
    case EffectWord::RegainMana: return effect::regainMana(impact);
    case EffectWord::DrainLight: return effect::drainLight(impact);
    case EffectWord::Refuel: return effect::refuel(impact);
    case EffectWord::DrainCharges: return effect::drainCharges(impact);
    case EffectWord::Devour: return effect::devour(impact);
    case EffectWord::Disenchant: return effect::disenchant(impact);
    case EffectWord::Etch: return effect::etch(impact);
    case EffectWord::Ease: return effect::ease(impact);
    case EffectWord::Lull: return effect::lull(impact);
    case EffectWord::Incite: return effect::incite(impact);
    case EffectWord::Conjure: return effect::conjure(impact);
    case EffectWord::Lay: return effect::lay(impact);
    case EffectWord::Melt: return effect::melt(impact);
    case EffectWord::Honor: return effect::honor(impact);
    case EffectWord::Return: return effect::goHome(impact);
    case EffectWord::Sense: return forHero(effect::sense, impact);
    case EffectWord::GiveGift: return effect::giveGift(impact);
    case EffectWord::DeliverLetter: return effect::deliverLetter(impact);
    case EffectWord::ReadLetter: return forHero(effect::readLetter, impact);
    case EffectWord::Swarm: return effect::swarm(impact);
    case EffectWord::Animate: return effect::animate(impact);
    case EffectWord::Buffet: return effect::buffet(impact);
    case EffectWord::Maim: return effect::maim(impact);
    case EffectWord::EatMetal: return effect::eatMetal(impact);
    case EffectWord::Spread: return effect::spread(impact);
    case EffectWord::Disintegrate: return effect::disintegrate(impact);
    case EffectWord::Petrify: return effect::petrify(impact);
    case EffectWord::Soften: return effect::soften(impact);
    case EffectWord::Mirror: return effect::mirror(impact);
    case EffectWord::Scry: return forHero(effect::scry, impact);
    case EffectWord::DetectSecrets: return forHero(effect::detectSecrets, impact);
    case EffectWord::Locate: return forHero(effect::locate, impact);
    case EffectWord::Revert: return effect::revert(impact);
    case EffectWord::Lock: return effect::lock(impact);
    case EffectWord::Knock: return effect::knock(impact);
    case EffectWord::Disarm: return effect::disarm(impact);
    case EffectWord::SetTrap: return effect::setTrap(impact);
    case EffectWord::Recharge: return effect::recharge(impact);
    case EffectWord::Write: return effect::write(impact);
    case EffectWord::Erase: return effect::erase(impact);
    case EffectWord::CreateArtifact: return effect::createArtifact(impact);
    case EffectWord::DestroyArtifact: return effect::destroyArtifact(impact);
    case EffectWord::Shatter: // These three act on what a delivery passes over, and not on creatures.
    case EffectWord::Revive:
    case EffectWord::Dry: break;
    }
    return false;
}

/// Only an effect that has done nothing is sure to have left its user and its target where they were.
bool dispatchAndLearn(const Impact& impact) {
    const bool worked = dispatch(impact);
    if (!worked)
        learnFromFailure(impact);
    return worked;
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
    return learns ? dispatchAndLearn(impact) : dispatch(impact);
}

} // namespace yendor
