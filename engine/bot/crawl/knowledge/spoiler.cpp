#include "engine/bot/crawl/knowledge/spoiler.h"

#include "engine/play/effects/deliveries.h"
#include "engine/world/creature.h"

namespace yendor::bot::crawl {
namespace {

/// The hero's level, for saving throws that are judged before there is a hero.
constexpr int middlingLevel = 7;

// What one loss costs, as a share of the hero's prospects.
constexpr double statPointCost = 0.02;
constexpr double levelCost = 0.15;
constexpr double hitPointCost = 0.01;
constexpr double armorPointCost = 0.04;
constexpr double itemCost = 0.02;

constexpr double stolenGearCost = 0.08;
constexpr double helplessTurnCost = 0.002;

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
    case EffectWord::EatMetal: profile.lastingHarm += chance * armorPointCost; break;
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

/// Each head makes every blow, and by the middle of a fight some are off.
Power asDelivered(const Pack& pack, const Monster& monster, Power power) {
    std::ranges::copy(pack.blows[power.kind].effects, std::back_inserter(power.effects));
    for (const Trait& trait : monster.traits) {
        if (trait.word == TraitWord::Heads && power.delivery == Delivery::Blow)
            power.times = capped(std::int64_t{power.times} *
                                 std::max(trait.amount.whole() - trait.amount.whole() / 3, 1));
    }
    return power;
}

ElementId elementOfBlows(const Pack& pack, const Monster& monster) {
    std::optional<ElementId> common;
    for (const Power& power : monster.attacks) {
        const ElementId element = pack.blows[power.kind].element;
        if (power.delivery == Delivery::Blow)
            common = common.value_or(element) == element ? element : ElementId{};
    }
    return common.value_or(ElementId{});
}

MonsterProfile profileOfMonster(const Pack& pack, const Monster& monster) {
    MonsterProfile profile{&monster};
    profile.blowElement = elementOfBlows(pack, monster);
    for (const Trait& trait : monster.traits)
        profile.traits.add(trait.word);
    for (const Power& power : monster.attacks) {
        if (power.delivery != Delivery::Self)
            notePower(pack, asDelivered(pack, monster, power), profile);
    }
    profile.holding = damageOf(pack, monster.whileHolding, monster.level);
    noteBacklash(pack, monster, profile);
    return profile;
}

} // namespace

Spoiler::Spoiler(std::shared_ptr<const Pack> pack) : pack_(std::move(pack)) {
    monsters_.push_back(profileOfMonster(*pack_, pack_->monsters[{}]));
    for (const Monster& monster : pack_->monsters) {
        for (const Bane& bane : monsters_.emplace_back(profileOfMonster(*pack_, monster)).banes)
            deadly_.insert(bane.element);
    }
    items_.push_back(profileOf(*pack_, pack_->items[{}]));
    for (const ItemKind& kind : pack_->items) {
        const bool prize = items_.emplace_back(profileOf(*pack_, kind)).prize;
        if (prize && kind.placedFrom > 0 && (prizeDepth_ == 0 || kind.placedFrom < prizeDepth_))
            prizeDepth_ = kind.placedFrom;
        if (items_.back().vital && kind.placedOn.first > 0)
            placed_.push_back(kind.id);
    }
    spells_.push_back(profileOf(*pack_, pack_->spells[{}]));
    for (const Spell& spell : pack_->spells)
        spells_.push_back(profileOf(*pack_, spell));
    const Rules& rules = pack_->rules;
    prizeInMaze_ = rules.mazesFrom > 0 && std::ranges::any_of(rules.mazePrizes, [&](const ItemSpec& spec) {
                       return (*this)[spec.kind].prize;
                   });
    for (const Condition& condition : pack_->conditions) {
        if (condition.fatal)
            fatal_.push_back(condition.id);
    }
    hasEdgeProof_ = std::ranges::any_of(
        monsters_, [](const MonsterProfile& monster) { return monster.traits.has(TraitWord::BluntsEdges); });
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
    const auto isSafe = [](const Terrain& terrain) { return terrain.effects.empty() && !terrain.bridge; };
    const auto isSealed = [](const ItemKind& kind) { return kind.sealed > 0; };
    isPlain_ = !hasClutter_ && !rules.corpseItem && placed_.empty() && pack_->gates.empty() &&
               rules.studyTurns == 0 && std::ranges::all_of(pack_->terrain, isSafe) && fatal_.empty() &&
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

} // namespace yendor::bot::crawl
