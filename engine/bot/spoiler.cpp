#include "engine/bot/spoiler.h"

#include "engine/world/creature.h"

namespace yendor::bot {
namespace {

/// The hero's level, for saving throws that are judged before there is a hero.
constexpr int middlingLevel = 7;
constexpr int longestNap = 12;
constexpr int longestDaze = 50;

// What one loss costs, as a share of the hero's prospects.
constexpr double statPointCost = 0.02;
constexpr double levelCost = 0.15;
constexpr double hitPointCost = 0.01;
constexpr double armorPointCost = 0.04;
constexpr double itemCost = 0.02;

const Condition& conditionOf(const Pack& pack, const Effect& effect) {
    return pack.conditions[{effect.subjects.empty() ? 0 : effect.subjects.front()}];
}

/// Notes what an effect does to the hero, and returns its damage.
Spread noteEffect(const Pack& pack, const Effect& effect, double chance, MonsterProfile& profile) {
    const Spread amount = spreadOf(effect.amount, profile.row->level);
    const auto costs = [&](Hazard hazard, double cost) {
        profile.hazards.add(hazard);
        profile.lastingHarm += chance * cost;
    };
    switch (effect.word) {
    case EffectWord::Damage:
    case EffectWord::Strike: return amount;
    case EffectWord::DrainLife: costs(Hazard::DrainsLife, amount.mean * hitPointCost); return amount;
    case EffectWord::Drain: costs(Hazard::Weakens, std::max(amount.mean, 1.0) * statPointCost); break;
    case EffectWord::DrainLevel: costs(Hazard::DrainsLevels, levelCost); break;
    case EffectWord::Rust: costs(Hazard::Rusts, armorPointCost); break;
    case EffectWord::StealItem: costs(Hazard::Steals, itemCost); break;
    case EffectWord::Grip: profile.hazards.add(Hazard::Grips); break;
    case EffectWord::Vanish: profile.flees = true; break;
    case EffectWord::Inflict:
        if (contains(conditionOf(pack, effect).traits, TraitWord::Helpless)) {
            profile.hazards.add(Hazard::Freezes);
            profile.frozenTurns += chance * (effect.amount.empty() ? longestNap : amount.mean);
        } else if (contains(conditionOf(pack, effect).traits, TraitWord::Confused)) {
            profile.hazards.add(Hazard::Confuses);
        }
        break;
    default: break;
    }
    return {};
}

void notePower(const Pack& pack, const Power& power, MonsterProfile& profile) {
    const double arrives = chanceToPass(pack, power.guard, middlingLevel);
    Spread harm;
    for (const Effect& effect : power.effects) {
        const double chance = chanceToPass(pack, effect.guard, middlingLevel);
        const Spread part = noteEffect(pack, effect, arrives * chance, profile);
        harm = {harm.mean + chance * part.mean, harm.variance + chance * part.variance,
                harm.most + part.most};
    }
    if (power.delivery != Delivery::Blow) {
        profile.ranged.mean += arrives * harm.mean;
        profile.ranged.variance += arrives * (harm.variance + (1 - arrives) * harm.mean * harm.mean);
        profile.ranged.most += harm.most;
        return;
    }
    const Spread blow = spreadOf(power.damage, profile.row->level);
    const double mean = arrives * (blow.mean + harm.mean);
    profile.blows += power.times;
    profile.damage += power.times * mean;
    profile.damageSquared += power.times * mean * mean;
    profile.damageVariance += power.times * (blow.variance + harm.variance);
    profile.mostDamage += power.times * (blow.most + harm.most);
}

MonsterProfile profileOf(const Pack& pack, const Monster& monster) {
    MonsterProfile profile{&monster};
    for (const Trait& trait : monster.traits)
        profile.traits.add(trait.word);
    for (const Power& power : monster.attacks) {
        if (power.delivery != Delivery::Self)
            notePower(pack, power, profile);
    }
    return profile;
}

std::optional<Purpose> purposeOfSuffering(const Condition& condition, Dice turns) {
    const auto gives = [&](TraitWord trait) { return contains(condition.traits, trait); };
    if (gives(TraitWord::Helpless))
        return !turns.empty() && turns.highest() <= longestNap ? Purpose::Nap : Purpose::Harm;
    if (condition.speed < 100 || gives(TraitWord::Blind) || gives(TraitWord::Confused) ||
        gives(TraitWord::Hallucinating) || gives(TraitWord::Stuck) || gives(TraitWord::Levitates))
        return !turns.empty() && turns.highest() <= longestDaze ? Purpose::Daze : Purpose::Harm;
    if (condition.speed > 100)
        return Purpose::Haste;
    if (!condition.onHit.empty())
        return Purpose::Prime;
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
    case EffectWord::Genocide: return Purpose::Genocide;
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
    case EffectWord::Polymorph: return Purpose::Harm;
    default: return std::nullopt;
    }
}

std::optional<Purpose> purposeOfInflicting(const Condition& condition) {
    if (contains(condition.traits, TraitWord::Helpless) || contains(condition.traits, TraitWord::Stuck))
        return Purpose::Hold;
    if (contains(condition.traits, TraitWord::Confused) || contains(condition.traits, TraitWord::Blind))
        return Purpose::Confuse;
    if (condition.speed == 100)
        return std::nullopt;
    return condition.speed < 100 ? Purpose::Slow : Purpose::Quicken;
}

std::optional<Purpose> purposeOnEnemy(const Pack& pack, const Effect& effect) {
    switch (effect.word) {
    case EffectWord::Damage:
    case EffectWord::Strike:
    case EffectWord::DrainLife: return Purpose::Blast;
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

void noteUse(const Pack& pack, const Power& power, ItemProfile& profile) {
    const bool onSelf = power.delivery == Delivery::Self;
    const auto serve = [&](Purpose purpose, Dice amount) {
        if (!profile.serves(purpose))
            profile.purposes.push_back(purpose);
        if (purpose == Purpose::Heal || purpose == Purpose::Blast || purpose == Purpose::Feed)
            profile.amount = amount;
        if (purpose >= Purpose::Blast && profile.attack == nullptr)
            profile.attack = &power;
    };
    if (power.delivery == Delivery::Blow)
        serve(Purpose::Blast, power.damage);
    for (const Effect& effect : power.effects) {
        if (const std::optional<Purpose> purpose =
                onSelf ? purposeOnSelf(pack, effect) : purposeOnEnemy(pack, effect))
            serve(*purpose, effect.amount);
        profile.fullShare = profile.fullShare || effect.options.has(Option::FullShare);
        if (effect.word == EffectWord::Identify)
            profile.identifies = effect.subjects;
    }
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

ItemProfile profileOf(const Pack& pack, const ItemKind& kind) {
    ItemProfile profile{.row = &kind, .melee = kind.damage};
    for (const Power& power : kind.use) {
        if (pack.classOf(kind.id).use != Use::None)
            noteUse(pack, power, profile);
    }
    if (contains(kind.traits, TraitWord::Scares))
        profile.purposes.push_back(Purpose::Scare);
    for (const Power& attack : pack.monsters[kind.damageFrom].attacks)
        profile.melee = attack.delivery == Delivery::Blow ? attack.damage : profile.melee;
    const auto slot =
        std::ranges::find_if(pack.slots, [&](const Slot& each) { return suits(pack, each, kind.id); });
    profile.slot = slot != pack.slots.end() ? slot->id : SlotId{};
    for (const Quality& quality : pack.qualityOf(kind.id))
        profile.plus += shareOf(quality.chance) * spreadOf(quality.plus).mean;
    const Rules& rules = pack.rules;
    profile.prize = rules.victory == Victory::Fetch
                        ? kind.id && kind.id == rules.victoryItem
                        : rules.victory == Victory::ClimbOut && opensWayUp(pack, kind);
    return profile;
}

} // namespace

Spread spreadOf(Dice dice, int level) {
    const double count = dice.sides > 0 ? dice.countAt(level) : 0;
    const double sides = dice.sides;
    const double span = static_cast<double>(dice.high) - dice.low + 1;
    return {count * (sides + 1) / 2 + dice.low + (span - 1) / 2,
            (count * (sides * sides - 1) + span * span - 1) / 12, count * sides + dice.high};
}

double shareOf(Ratio chance) {
    return std::clamp(static_cast<double>(chance.top) / chance.bottom, 0.0, 1.0);
}

double chanceToPass(const Pack& pack, const Guard& guard, int level) {
    if (!guard.save)
        return shareOf(guard.chance);
    const SavingThrow& save = pack.saves[guard.save];
    const double lowest = save.roll.lowest(level);
    const double failing = static_cast<double>(save.target) - save.perLevel.of(level) - lowest;
    return shareOf(guard.chance) * std::clamp(failing / (save.roll.highest(level) - lowest + 1), 0.0, 1.0);
}

double chanceToHit(const HitFormula& formula, int level, int armor, int bonus) {
    const double added = static_cast<double>(formula.level) * level +
                         static_cast<double>(formula.armor) * armor +
                         static_cast<double>(formula.bonus) * bonus;
    return std::clamp((formula.die + 1 + added - formula.target) / std::max(formula.die, 1), 0.0, 1.0);
}

Spoiler::Spoiler(std::shared_ptr<const Pack> pack) : pack_(std::move(pack)) {
    monsters_.push_back(profileOf(*pack_, pack_->monsters[{}]));
    for (const Monster& monster : pack_->monsters)
        monsters_.push_back(profileOf(*pack_, monster));
    items_.push_back(profileOf(*pack_, pack_->items[{}]));
    for (const ItemKind& kind : pack_->items) {
        const bool prize = items_.emplace_back(profileOf(*pack_, kind)).prize;
        if (prize && kind.placedFrom > 0 && (prizeDepth_ == 0 || kind.placedFrom < prizeDepth_))
            prizeDepth_ = kind.placedFrom;
    }
}

bool Spoiler::holdsQuest(LevelPlanId level) const {
    const Rules& rules = pack_->rules;
    return std::ranges::any_of(pack_->levels[level].things, [&](const Placement& thing) {
        return (*this)[thing.item.kind].prize ||
               (rules.victory == Victory::Slay && thing.monster && thing.monster == rules.victoryMonster);
    });
}

} // namespace yendor::bot
