#include "engine/play/combat/rolls.h"

#include "engine/world/burden.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

/// " + 9 level"; nothing for 0.
std::string term(std::int64_t amount, std::string_view name) {
    return amount == 0 ? "" : fmt::format(" {} {} {}", amount < 0 ? "−" : "+", std::abs(amount), name);
}

std::string against(bool reached, int target, std::string_view success, std::string_view failure) {
    return fmt::format(" {} {}, {}", reached ? "≥" : "<", target, reached ? success : failure);
}

/// The best ward among the armour that nothing covers.
int wardOf(const Pack& pack, const Creature& creature) {
    int ward = 0;
    for (const Item& item : creature.items) {
        const auto covers = [&](const Item& outer) { return pack.slots[outer.slot].covers == item.slot; };
        if (item.slot && isWorking(pack, item) && std::ranges::none_of(creature.items, covers))
            ward = std::max(ward, pack.items[item.kind].ward);
    }
    return ward;
}

/// A hero who is in the middle of a long meal, or of dressing, has actions to make up.
bool isDazed(const Creature& creature) {
    return creature.traits.overlaps({TraitWord::Helpless, TraitWord::Confused}) ||
           (creature.isHero() ? creature.energy < 0 : !creature.active);
}

int monsterEdge(const Rules& rules, const Creature& attacker, const Creature& defender) {
    const bool unseen = defender.isHero() &&
                        (attacker.has(TraitWord::Blind) ||
                         (defender.has(TraitWord::Invisible) && !attacker.has(TraitWord::SeesInvisible)));
    return (isDazed(defender) ? rules.dazedDefenderBonus : 0) - (unseen ? rules.unseenPenalty : 0) -
           (attacker.has(TraitWord::Snared) ? rules.snaredMonsterPenalty : 0);
}

/// How far the hero's armour is below 0, where that absorbs blows.
int absorption(const Scene& scene, const Creature& defender) {
    return scene.rules.negativeArmorAbsorbs && defender.isHero()
               ? std::max(-fullArmor(scene.pack, defender), 0)
               : 0;
}

/// What a creature brings to a saving throw by its nature, and by its contest with the hero.
std::int64_t mettleOf(Scene& scene, const Creature& creature, const SavingThrow& save) {
    std::int64_t mettle = creature.has(TraitWord::Resolute) ? save.resolve : 0;
    mettle += save.aptitudeHelps ? aptitudeOf(scene.pack, creature) : 0;
    mettle += save.stat ? finePointsOf(scene.pack, creature, save.stat) : 0;
    if (save.contested && !creature.isHero()) {
        mettle += scene.roll.between(1, std::max(creature.level, 1), "will");
        mettle -= scene.roll.between(1, std::max(scene.hero.level, 1), "will");
    }
    return mettle;
}

} // namespace

bool saves(Scene& scene, const Creature& creature, const SavingThrow& save) {
    const Pack& pack = scene.pack;
    if (save.needsFreedom && creature.has(TraitWord::Helpless))
        return false;
    const std::int64_t mettle = mettleOf(scene, creature, save);
    const std::int64_t level = save.perLevel.of(creature.level);
    const std::int64_t protection = save.protectionHelps ? protectionOf(pack, creature) : 0;
    const std::int64_t armor =
        save.perArmor != 0 ? std::int64_t{save.perArmor} * fullArmor(pack, creature) : 0;
    const std::int64_t ward = save.wardHelps ? wardOf(pack, creature) : 0;
    const bool made = scene.roll.judged(
        save.roll, "saving throw", creature.level,
        [&](int roll) { return roll + level + protection + armor + ward + mettle >= save.target; },
        [&](int roll, bool saved) {
            return std::to_string(roll) + term(level, "level") + term(protection, "protection") +
                   term(armor, "armour") + term(ward, "ward") + term(mettle, "mettle") +
                   against(saved, save.target, "saved", "failed");
        });
    return made && (save.fumble.never() || !scene.roll.chance(save.fumble, "fumbled save"));
}

bool getsPast(Scene& scene, const Guard& guard, const Creature& target) {
    return guard.admits(target.traits) && scene.roll.chance(guard.chance, "effect") &&
           !(guard.save && saves(scene, target, scene.pack.saves[guard.save]));
}

bool hits(Scene& scene, const Creature& attacker, const Creature& defender, std::int64_t plus, Art art,
          const BlowKind* kind) {
    const Rules& rules = scene.rules;
    if (attacker.swallowed > 0 && attacker.heldBy == defender.id)
        return true;
    const HitFormula& formula = attacker.isHero()   ? rules.heroHitsMonster
                                : defender.isHero() ? rules.monsterHitsHero
                                                    : rules.monsterHitsMonster;
    const int below = absorption(scene, defender);
    const bool againstLevel = kind != nullptr && kind->againstLevel;
    std::int64_t level = std::int64_t{formula.level} * attacker.level;
    const std::int64_t armor =
        againstLevel ? -std::int64_t{std::abs(formula.armor)} * defender.level
                     : std::int64_t{formula.armor} * (below > 0 ? -scene.roll.below(below, "armour below 0")
                                                                : fullArmor(scene.pack, defender));
    std::int64_t bonus = formula.bonus * (plus + (defender.active ? 0 : rules.idleDefenderBonus) +
                                          (attacker.isHero() ? 0 : monsterEdge(rules, attacker, defender)));
    if (attacker.isHero() || attacker.has(TraitWord::Skill))
        bonus += skillOf(scene.pack, attacker, art);
    std::int64_t sides =
        kind != nullptr && (kind->aim != 0 || rules.bonusesWidenDie) ? kind->aim : formula.die;
    if (rules.bonusesWidenDie)
        sides += std::exchange(level, 0) + std::exchange(bonus, 0);
    const bool reached = scene.roll.judged(
        Dice::of(1, std::max(capped(sides), 1)), "to hit", 1,
        [&](int roll) { return roll + level + armor + bonus >= formula.target; },
        [&](int roll, bool hit) {
            return std::to_string(roll) + term(level, "level") +
                   term(armor, againstLevel ? "defender's level" : "armour") + term(bonus, "bonus") +
                   against(hit, formula.target, "a hit", "a miss");
        });
    return reached || (!rules.luckyHitChance.never() && scene.roll.chance(rules.luckyHitChance, "lucky hit"));
}

int damageOf(Scene& scene, const Creature& attacker, const Creature& defender, Dice dice, std::int64_t bonus,
             const Might& might) {
    constexpr std::int64_t criticalBase = 5;
    const int least = attacker.isHero() ? scene.rules.heroLeastDamage : 0;
    const int digested = std::max(attacker.swallowed - 1, 0);
    const int absorbed = absorption(scene, defender);
    const auto magnified = [&](int roll) {
        const std::int64_t slain = might.slaying.top == might.slaying.bottom ? roll : might.slaying.of(roll);
        return capped(std::int64_t{capped(slain + (slain + criticalBase) * might.critical)} * might.backstab);
    };
    const auto total = [&](int roll) {
        const int dealt = std::max(std::max(capped(magnified(roll) + bonus), least) - digested, 0);
        return std::max(dealt - absorbed, std::min(dealt, 1));
    };
    return scene.roll.judged(dice, "damage", attacker.level, total, [&](int roll, int damage) {
        const std::string terms = term(magnified(roll) - roll, "slaying and skill") + term(bonus, "bonus") +
                                  term(-digested, "digestion") + term(-absorbed, "armour");
        return terms.empty() ? "" : fmt::format("{}{} = {}", roll, terms, damage);
    });
}

int meleeEdge(const Scene& scene, const Creature& foe) {
    const Rules& rules = scene.rules;
    int edge = luckOf(scene);
    if (foe.has(TraitWord::Helpless))
        edge += rules.helplessBonus;
    else if (!foe.active)
        edge += rules.sleeperBonus;
    edge += foe.has(TraitWord::Afraid) ? rules.fleeingBonus : 0;
    edge -= scene.hero.has(TraitWord::Snared) ? rules.snaredHeroPenalty : 0;
    if (rules.carryingStat)
        edge -= (rules.nimbleSpare - spareCapacity(scene.pack, scene.hero)) / rules.loadPerPenalty;
    return edge;
}

int luckOf(const Scene& scene) {
    return scene.rules.luckStat ? statOf(scene.pack, scene.hero, scene.rules.luckStat) : 0;
}

} // namespace yendor
