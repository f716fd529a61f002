#include "engine/bot/spoiler.h"

#include "engine/play/deliveries.h"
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

constexpr double stolenGearCost = 0.08;
constexpr double helplessTurnCost = 0.002;
/// The share of a holder's rounds in which it has got hold.
constexpr double heldShare = 0.1;
constexpr int deepestRecipe = 4;
constexpr int killingBlow = 1000;

using EffectVisitor = std::function<void(const Effect&, double, ElementId)>;

void visitEffects(const Pack& pack, const Effects& effects, const EffectVisitor& visit, double share,
                  ElementId element, int depth) {
    double worked = 1;
    for (const Effect& effect : effects) {
        const double own = shareOf(effect.guard.chance);
        const double linked = effect.link == Link::Always ? 1
                              : effect.link == Link::Then ? worked
                                                          : 1 - worked;
        worked = effect.link == Link::Always ? own : worked;
        if (effect.options.overlaps({Option::OnUser, Option::MonstersOnly}))
            continue;
        const double chance = share * own * linked * (effect.options.has(Option::IfHeld) ? heldShare : 1);
        const ElementId as = effect.element ? effect.element : element;
        if (effect.word != EffectWord::Invoke) {
            visit(effect, chance, as);
        } else if (depth < deepestRecipe) {
            for (const int recipe : effect.subjects)
                visitEffects(pack, pack.recipes[{recipe}].effects, visit,
                             chance / static_cast<double>(effect.subjects.size()), as, depth + 1);
        }
    }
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
    case EffectWord::Corrode: profile.lastingHarm += chance * armorPointCost / 4; break;
    case EffectWord::StealItem:
        costs(Hazard::Steals, effect.options.has(Option::Anything) ? stolenGearCost : itemCost);
        break;
    case EffectWord::Engulf: profile.engulfs = true; [[fallthrough]];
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

/// The same for an effect that may invoke others, or kill outright. Returns the damage of those that it
/// invokes.
Spread noteInvoked(const Pack& pack, const Effect& outer, double arrives, MonsterProfile& profile) {
    Spread harm;
    Effect unlinked = outer;
    unlinked.link = Link::Always;
    forEachEffect(pack, {unlinked}, [&](const Effect& effect, double chance, ElementId element) {
        const bool dooms = effect.word == EffectWord::Inflict && conditionOf(pack, effect).fatal;
        if (dooms)
            profile.hazards.add(Hazard::Dooms);
        if (dooms || effect.word == EffectWord::Slay) {
            profile.banes.push_back({arrives * chance, element, outer.guard.save});
        } else if (outer.word == EffectWord::Invoke) {
            const Spread part = noteEffect(pack, effect, arrives * chance, profile);
            harm = {harm.mean + chance * part.mean, harm.variance + chance * part.mean * part.mean,
                    harm.most + part.most};
        }
    });
    return harm;
}

void notePower(const Pack& pack, const Power& power, MonsterProfile& profile) {
    const double arrives = chanceToPass(pack, power.guard, middlingLevel);
    Spread harm;
    for (const Effect& effect : power.effects) {
        const double chance = chanceToPass(pack, effect.guard, middlingLevel);
        const Spread part = noteEffect(pack, effect, arrives * chance, profile);
        harm = {harm.mean + chance * part.mean, harm.variance + chance * part.variance,
                harm.most + part.most};
        const Spread more = noteInvoked(pack, effect, arrives, profile);
        harm = {harm.mean + more.mean, harm.variance + more.variance, harm.most + more.most};
        profile.flees = profile.flees || (effect.options.has(Option::OnUser) && effect.link == Link::Then);
    }
    profile.unerring = profile.unerring || power.options.has(Option::Sure);
    if (power.delivery == Delivery::Ricochet && harm.most > 0) {
        profile.hazards.add(Hazard::Fires);
        profile.rayRange = rangeOf(power);
        profile.rayElement = power.effects.front().element;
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

Spread damageOf(const Pack& pack, const Effects& effects, int level) {
    Spread total;
    forEachEffect(pack, effects, [&](const Effect& effect, double chance, ElementId) {
        const Spread part = effect.word == EffectWord::Damage ? spreadOf(effect.amount, level) : Spread{};
        total = {total.mean + chance * part.mean, total.variance + chance * part.variance,
                 total.most + part.most};
    });
    return total;
}

/// What comes of laying hands or a weapon on it.
void noteBacklash(const Pack& pack, const Monster& monster, MonsterProfile& profile) {
    profile.recoil = damageOf(pack, monster.onStruck, monster.level);
    forEachEffect(pack, monster.onStruck, [&](const Effect& effect, double chance, ElementId) {
        const Condition& condition = conditionOf(pack, effect);
        const bool inflicts = effect.word == EffectWord::Inflict;
        profile.corrodes = profile.corrodes || effect.word == EffectWord::Corrode;
        if (inflicts && contains(condition.traits, TraitWord::Helpless)) {
            profile.numbs = true;
            profile.backlash += chance * std::min(spreadOf(effect.amount).mean * helplessTurnCost, 1.0);
        } else if (effect.word == EffectWord::Slay || (inflicts && condition.fatal)) {
            profile.backlash += chance;
        } else if (effect.word != EffectWord::Damage && effect.word != EffectWord::Say) {
            profile.backlash += chance * armorPointCost * 2;
        }
    });
    forEachEffect(pack, monster.onTouch, [&](const Effect& effect, double, ElementId) {
        profile.deadlyTouch = profile.deadlyTouch || effect.word != EffectWord::Say;
    });
    forEachEffect(pack, monster.onDeath, [&](const Effect& effect, double, ElementId) {
        profile.illOmened = profile.illOmened || effect.word == EffectWord::Drain;
    });
}

MonsterProfile profileOf(const Pack& pack, const Monster& monster) {
    MonsterProfile profile{&monster};
    for (const Trait& trait : monster.traits)
        profile.traits.add(trait.word);
    for (const Power& power : monster.attacks) {
        if (power.delivery != Delivery::Self)
            notePower(pack, power, profile);
    }
    profile.holding = damageOf(pack, monster.whileHolding, monster.level);
    noteBacklash(pack, monster, profile);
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
            serve(*purpose, effect.word == EffectWord::Slay ? Dice::exactly(killingBlow) : effect.amount);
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

ItemProfile profileOf(const Pack& pack, const ItemKind& kind) {
    ItemProfile profile{.row = &kind, .melee = kind.damage};
    for (const Power& power : kind.use) {
        if (pack.classOf(kind.id).use != Use::None) {
            noteUse(pack, power, profile);
            noteSideEffects(pack, power, profile);
        }
    }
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
    return profile;
}

} // namespace

void forEachEffect(const Pack& pack, const Effects& effects, const EffectVisitor& visit) {
    visitEffects(pack, effects, visit, 1, {}, 0);
}

const Condition& conditionOf(const Pack& pack, const Effect& effect) {
    return pack.conditions[{effect.subjects.empty() ? 0 : effect.subjects.front()}];
}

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

double chanceToPass(const Pack& pack, const Guard& guard, int level, int ward) {
    if (!guard.save)
        return shareOf(guard.chance);
    const SavingThrow& save = pack.saves[guard.save];
    const double lowest = save.roll.lowest(level);
    const double failing =
        static_cast<double>(save.target) - save.perLevel.of(level) - lowest - (save.wardHelps ? ward : 0);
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
    const Rules& rules = pack_->rules;
    prizeInMaze_ = rules.mazesFrom > 0 && std::ranges::any_of(rules.mazePrizes, [&](const ItemSpec& spec) {
                       return (*this)[spec.kind].prize;
                   });
    for (const Condition& condition : pack_->conditions) {
        if (condition.fatal)
            fatal_.push_back(condition.id);
    }
    const auto clutters = [](const ItemProfile& item) {
        return contains(item.row->traits, TraitWord::Bulky) || item.serves(Purpose::Dig);
    };
    hasClutter_ = rules.itemsPile || rules.carryingStat || rules.strongroomGuard ||
                  std::ranges::any_of(items_, clutters);
    const auto snares = [](const Condition& condition) {
        return contains(condition.traits, TraitWord::Snared);
    };
    const auto complicates = [](const MonsterProfile& monster) {
        return monster.engulfs || monster.traits.has(TraitWord::Peaceful);
    };
    const auto hasPet = [](const Hero& hero) { return static_cast<bool>(hero.pet); };
    const auto isSealed = [](const ItemKind& kind) { return kind.sealed > 0; };
    isPlain_ = !hasClutter_ && !rules.corpseItem && fatal_.empty() &&
               std::ranges::none_of(pack_->conditions, snares) &&
               std::ranges::none_of(monsters_, complicates) && std::ranges::none_of(pack_->heroes, hasPet) &&
               std::ranges::none_of(pack_->items, isSealed);
}

bool Spoiler::holdsQuest(LevelPlanId level) const {
    const Rules& rules = pack_->rules;
    return std::ranges::any_of(pack_->levels[level].things, [&](const Placement& thing) {
        return (*this)[thing.item.kind].prize ||
               (rules.victory == Victory::Slay && thing.monster && thing.monster == rules.victoryMonster);
    });
}

} // namespace yendor::bot
