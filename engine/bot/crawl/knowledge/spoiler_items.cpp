// What items and spells are good for.
#include "engine/bot/crawl/knowledge/spoiler.h"
#include "engine/play/effects/deliveries.h"
#include "engine/world/creature.h"

namespace yendor::bot::crawl {
namespace {

constexpr int longestDaze = 50;
constexpr int killingBlow = 1000;

bool bolsters(const Trait& trait) {
    using enum TraitWord;
    return TraitSet{Invulnerable, Protection, Might, Accuracy, Heals}.has(trait.word) &&
           trait.amount.top >= 0;
}

std::optional<Purpose> purposeOfSuffering(const Condition& condition, Dice turns) {
    const auto gives = [&](TraitWord trait) { return contains(condition.traits, trait); };
    if (gives(TraitWord::Helpless))
        return !turns.empty() && turns.highest() <= longestNap ? Purpose::Nap : Purpose::Harm;
    if (condition.speed < 100 || gives(TraitWord::Blind) || gives(TraitWord::Confused) ||
        gives(TraitWord::Hallucinating) || gives(TraitWord::Stuck) || gives(TraitWord::Cowed) ||
        (gives(TraitWord::Levitates) && !gives(TraitWord::Soars)))
        return !turns.empty() && turns.highest() <= longestDaze ? Purpose::Daze : Purpose::Harm;
    if (condition.speed > 100)
        return Purpose::Haste;
    if (!condition.onHit.empty())
        return Purpose::Prime;
    if (std::ranges::any_of(condition.traits, bolsters) && !gives(TraitWord::Berserk))
        return Purpose::Bolster;
    return gives(TraitWord::SeesInvisible) ? std::optional(Purpose::SeeInvisible) : std::nullopt;
}

std::optional<Purpose> purposeOnSelf(const Pack& pack, const Effect& effect) {
    switch (effect.word) {
    case EffectWord::Heal: return Purpose::Heal;
    case EffectWord::Feed: return Purpose::Feed;
    case EffectWord::Raise: return Purpose::Strengthen;
    case EffectWord::Restore: return Purpose::Restore;
    case EffectWord::RaiseLevel: return Purpose::GainLevel;
    case EffectWord::EnchantWeapon: return Purpose::EnchantWeapon;
    case EffectWord::EnchantArmor: return Purpose::EnchantArmor;
    case EffectWord::Improve:
        return pack.slots[{effect.subjects.empty() ? 0 : effect.subjects.front()}].role == SlotRole::Weapon
                   ? Purpose::EnchantWeapon
                   : Purpose::EnchantArmor;
    case EffectWord::Wish: return Purpose::Wish;
    case EffectWord::Dig:
    case EffectWord::Hew: return Purpose::Dig;
    case EffectWord::Shackle: return effect.options.has(Option::Reversed) ? Purpose::Uncurse : Purpose::Harm;
    case EffectWord::ProtectArmor: return Purpose::ProtectArmor;
    case EffectWord::RemoveCurse: return Purpose::Uncurse;
    case EffectWord::Identify: return Purpose::Identify;
    case EffectWord::Map: return Purpose::Map;
    case EffectWord::Light: return Purpose::Light;
    case EffectWord::Detect:
    case EffectWord::DetectMagic:
    case EffectWord::DetectMonsters: return Purpose::Detect;
    case EffectWord::Teleport:
    case EffectWord::Vanish:
    case EffectWord::Fall: return Purpose::Teleport;
    case EffectWord::Genocide:
        return effect.options.has(Option::Reversed) ? Purpose::Harm : Purpose::Genocide;
    case EffectWord::Mirror: return Purpose::Bolster;
    case EffectWord::Recharge: return Purpose::Recharge;
    case EffectWord::Sacrifice: return Purpose::Sacrifice;
    case EffectWord::Inflict: return purposeOfSuffering(conditionOf(pack, effect), effect.amount);
    case EffectWord::Cure:
        if (contains(conditionOf(pack, effect).traits, TraitWord::Blind))
            return Purpose::CureSight;
        if (contains(conditionOf(pack, effect).traits, TraitWord::Hallucinating))
            return Purpose::CureMind;
        return std::nullopt;
    case EffectWord::Damage:
    case EffectWord::Strike:
    case EffectWord::Drain:
    case EffectWord::DrainLevel:
    case EffectWord::DrainLife:
    case EffectWord::Rust:
    case EffectWord::Summon:
    case EffectWord::Slay:
    case EffectWord::Corrode:
    case EffectWord::Destroy:
    case EffectWord::Curse:
    case EffectWord::Forget:
    case EffectWord::Aggravate:
    case EffectWord::Polymorph: return Purpose::Harm;
    default: return std::nullopt;
    }
}

std::optional<Purpose> purposeOfInflicting(const Condition& condition) {
    if (contains(condition.traits, TraitWord::Helpless) || contains(condition.traits, TraitWord::Stuck))
        return Purpose::Hold;
    if (contains(condition.traits, TraitWord::Confused) || contains(condition.traits, TraitWord::Blind) ||
        contains(condition.traits, TraitWord::Afraid))
        return Purpose::Confuse;
    if (condition.speed == 100)
        return std::nullopt;
    return condition.speed < 100 ? Purpose::Slow : Purpose::Quicken;
}

std::optional<Purpose> purposeOnEnemy(const Pack& pack, const Effect& effect) {
    if (!effect.guard.only.empty() || effect.options.has(Option::HeroOnly))
        return std::nullopt;
    switch (effect.word) {
    case EffectWord::Damage:
    case EffectWord::Strike:
    case EffectWord::Slay:
    case EffectWord::Disintegrate:
    case EffectWord::Petrify:
    case EffectWord::DrainLife: return Purpose::Blast;
    case EffectWord::Tame: return Purpose::Hold;
    case EffectWord::Teleport:
    case EffectWord::Fall:
    case EffectWord::Genocide: return Purpose::Banish;
    case EffectWord::Polymorph: return Purpose::Morph;
    case EffectWord::Cancel: return Purpose::Cancel;
    case EffectWord::Inflict: return purposeOfInflicting(conditionOf(pack, effect));
    case EffectWord::Wake: return Purpose::Harm;
    default: return std::nullopt;
    }
}

Dice amountOf(const Effect& effect) {
    using enum EffectWord;
    return WordSet<EffectWord>{Slay, Disintegrate, Petrify}.has(effect.word) ? Dice::exactly(killingBlow)
                                                                             : effect.amount;
}

void serve(Purpose purpose, const Power& power, Dice amount, ItemProfile& profile) {
    if (!profile.serves(purpose))
        profile.purposes.push_back(purpose);
    if (purpose == Purpose::Heal || purpose == Purpose::Blast || purpose == Purpose::Feed)
        profile.amount = amount;
    if (purpose >= Purpose::Blast && profile.attack == nullptr)
        profile.attack = &power;
}

/// What there is to know of an effect besides its purpose and its dice.
void measure(const Pack& pack, Purpose purpose, const Effect& effect, ElementId element,
             ItemProfile& profile) {
    for (const Term& term : effect.terms)
        profile.perLevel += term.gauge == Gauge::Level ? realOf(term.share) : 0;
    if (purpose >= Purpose::Blast && !profile.element)
        profile.element = element;
    if (purpose == Purpose::Bolster && effect.word == EffectWord::Inflict)
        profile.boon = conditionOf(pack, effect).id;
    profile.hops = profile.hops || (purpose == Purpose::Teleport && effect.word == EffectWord::Teleport &&
                                    !effect.amount.empty());
}

void noteUse(const Pack& pack, const Power& power, ItemProfile& profile) {
    const bool onSelf = power.delivery == Delivery::Self;
    // What works on only a few kinds is not counted on.
    if (!onSelf && !power.guard.only.empty())
        return;
    const auto note = [&](const Effect& effect, ElementId element) {
        if (const std::optional<Purpose> purpose =
                onSelf ? purposeOnSelf(pack, effect) : purposeOnEnemy(pack, effect)) {
            serve(*purpose, power, amountOf(effect), profile);
            measure(pack, *purpose, effect, element, profile);
        }
    };
    if (power.delivery == Delivery::Blow)
        serve(Purpose::Blast, power, power.damage, profile);
    for (const Effect& effect : power.effects) {
        if (!(onSelf && effect.options.has(Option::MonstersOnly)))
            note(effect, effect.element);
        for (const int recipe : effect.word == EffectWord::Invoke && !onSelf ? std::span(effect.subjects)
                                                                             : std::span<const int>()) {
            for (const Effect& part : pack.recipes[{recipe}].effects)
                note(part, effect.element);
        }
        profile.fullShare = profile.fullShare || effect.options.has(Option::FullShare);
        if (effect.word == EffectWord::Identify)
            profile.identifies = effect.subjects;
    }
}

/// What an item gives besides its purposes.
void noteSideEffects(const Pack& pack, const Power& power, ItemProfile& profile) {
    const ItemKind& kind = *profile.row;
    profile.aimed = profile.aimed || wordOf(power.delivery).aimed;
    forEachEffect(pack, power.effects, [&](const Effect& effect, double chance, ElementId) {
        profile.breaksRock =
            profile.breaksRock || effect.word == EffectWord::Hew || effect.word == EffectWord::Shatter;
        if (effect.word == EffectWord::Feed)
            profile.food += chance * spreadOf(effect.amount).mean;
        else if (effect.word == EffectWord::Retch)
            profile.food -= chance * kind.nutrition;
        else if (effect.word == EffectWord::Identify && !profile.serves(Purpose::Identify))
            profile.purposes.push_back(Purpose::Identify);
        else if (effect.options.overlaps({Option::Risky, Option::Brittle}))
            profile.safePlus = effect.bonus;
        for (const int condition : effect.subjects) {
            if (effect.word == EffectWord::Cure && power.delivery == Delivery::Self)
                profile.cures.push_back({condition});
        }
    });
}

bool opensWayUp(const Pack& pack, const ItemKind& kind) {
    const auto inflictsIt = [&](const Effect& effect) {
        return effect.word == EffectWord::Inflict &&
               contains(conditionOf(pack, effect).traits, TraitWord::Ascends);
    };
    const auto gives = [&](const Power& power) { return std::ranges::any_of(power.effects, inflictsIt); };
    return contains(kind.traits, TraitWord::Ascends) || std::ranges::any_of(kind.onPickUp, gives) ||
           std::ranges::any_of(kind.use, gives);
}

/// Whether it is the one thing that keeps off the hazard of some realm.
bool isPassport(const Pack& pack, const ItemKind& kind) {
    const auto protects = [&](const Trait& trait) {
        return trait.word == TraitWord::Immune &&
               std::ranges::count(pack.realms, ElementId{trait.subject}, &Realm::element) > 0;
    };
    return kind.placedOn.first > 0 && std::ranges::any_of(kind.traits, protects);
}

} // namespace

ItemProfile profileOf(const Pack& pack, const ItemKind& kind) {
    ItemProfile profile{.row = &kind, .melee = kind.damage};
    for (const Power& power : kind.use) {
        if (pack.classOf(kind.id).use != Use::None) {
            noteUse(pack, power, profile);
            noteSideEffects(pack, power, profile);
        }
    }
    // A map that outlasts its reading shows some level, and not always this one.
    if (kind.id && kind.leaves == kind.id)
        std::erase(profile.purposes, Purpose::Map);
    profile.food += kind.nutrition;
    if ((kind.nutrition > 0 || kind.sealed > 0) && !profile.serves(Purpose::Feed))
        profile.purposes.push_back(Purpose::Feed);
    if (contains(kind.traits, TraitWord::Scares))
        profile.purposes.push_back(Purpose::Scare);
    for (const Power& attack : pack.monsters[kind.damageFrom].attacks)
        profile.melee = attack.delivery == Delivery::Blow ? attack.damage : profile.melee;
    const auto slot =
        std::ranges::find_if(pack.slots, [&](const Slot& each) { return suits(pack, each, kind.id); });
    profile.slot = kind.slot ? kind.slot : slot != pack.slots.end() ? slot->id : SlotId{};
    for (const Quality& quality : pack.qualityOf(kind.id))
        profile.plus += shareOf(quality.chance) * spreadOf(quality.plus).mean;
    const Rules& rules = pack.rules;
    profile.prize = rules.victory == Victory::Fetch
                        ? kind.id && kind.id == rules.victoryItem
                        : rules.victory == Victory::ClimbOut && opensWayUp(pack, kind);
    profile.vital = profile.prize || isPassport(pack, kind);
    return profile;
}

ItemProfile profileOf(const Pack& pack, const Spell& spell) {
    ItemProfile profile{.row = &pack.items[{}]};
    for (const Power& power : spell.powers) {
        noteUse(pack, power, profile);
        noteSideEffects(pack, power, profile);
    }
    return profile;
}

} // namespace yendor::bot::crawl
