#include "engine/world/prowess.h"

#include "engine/world/stats.h"

namespace yendor {
namespace {

int figureOf(const Pack& pack, const Creature& creature, Art art) {
    const Hero& role = pack.heroes[creature.role];
    return art == Art::Melee ? role.fight : role.bow;
}

int castingBonusAt(const Rules& rules, int value) {
    return static_cast<int>(
        std::ranges::count_if(rules.castingSteps, [&](int step) { return value >= step; }));
}

int castingBonusOf(const Pack& pack, const Creature& creature) {
    const std::vector<StatId>& stats = pack.heroes[creature.role].castsWith;
    std::int64_t total = 0;
    for (const StatId stat : stats)
        total += castingBonusAt(pack.rules, statOf(pack, creature, stat));
    return stats.empty() ? 0 : capped(total / std::ssize(stats));
}

/// A share of an amount, rounded up.
int atLeast(Ratio share, std::int64_t amount) {
    return capped((amount * share.top + share.bottom - 1) / share.bottom);
}

/// What is left of the blows, by how easily the weapon is swung.
Ratio handiness(std::int64_t ease) {
    constexpr std::array<std::pair<int, Ratio>, 5> shares{
        {{10, {2, 3}}, {5, {100, 166}}, {3, {1, 2}}, {2, {2, 5}}, {1, {1, 3}}}};
    for (const auto& [from, share] : shares) {
        if (ease >= from)
            return share;
    }
    return {};
}

} // namespace

int skillOf(const Pack& pack, const Creature& creature, Art art) {
    constexpr std::int64_t perFigure = 5;
    const Race& race = pack.races[creature.race];
    const std::int64_t figure = figureOf(pack, creature, art);
    return capped((art == Art::Melee ? race.fight : race.bow) + perFigure * figure +
                  figure * creature.level / 2 + bonusOf(pack, creature, TraitWord::Skill));
}

int trainingOf(const Pack& pack, const Creature& creature, Art art) {
    constexpr std::int64_t apprenticeship = 10;
    return capped(figureOf(pack, creature, art) * (creature.level + apprenticeship));
}

int blowsWith(const Pack& pack, const Creature& creature, const ItemKind& weapon) {
    if (!pack.rules.wieldingStat || !creature.isHero())
        return 1;
    // 0.8 + thirds / 3 + training / 350, over a common denominator.
    constexpr std::int64_t whole = 1050;
    constexpr int mostBlows = 20;
    const std::int64_t parts = whole * 4 / 5 + whole / 3 * statBonusOf(pack, creature, &Bonus::blows) +
                               std::int64_t{3} * trainingOf(pack, creature, Art::Melee);
    const std::int64_t ease = std::int64_t{5} * finePointsOf(pack, creature, pack.rules.wieldingStat) /
                              (2 * std::max<std::int64_t>(weapon.weight, 1));
    return std::clamp(handiness(ease).of(capped(parts / whole)), 1, mostBlows);
}

int aptitudeOf(const Pack& pack, const Creature& creature) {
    constexpr int perBonus = 5;
    const StatId stat = creature.isHero() ? pack.rules.saveStat : StatId{};
    return pack.races[creature.race].save + pack.heroes[creature.role].save +
           (stat ? perBonus * castingBonusAt(pack.rules, statOf(pack, creature, stat)) : 0);
}

int hitDieOf(const Pack& pack, const Creature& creature) {
    return pack.races[creature.race].hitDie + pack.heroes[creature.role].hitDie;
}

Ratio poisonRateOf(const Pack& pack, const Creature& creature) {
    for (const Bonus& bonus : pack.bonuses) {
        if (bonus.poison.never())
            continue;
        if (const int value = statOf(pack, creature, bonus.stat); value >= bonus.from && value <= bonus.to)
            return bonus.poison;
    }
    return {1, 1};
}

int lightOf(const Pack& pack, const Creature& creature) {
    int radius = 0;
    const auto note = [&](const Traits& traits) {
        for (const Trait& trait : traits)
            radius = trait.word == TraitWord::Shines ? std::max(radius, trait.amount.whole()) : radius;
    };
    if (!creature.has(TraitWord::Shines))
        return 0;
    // Every look asks this, so items are sifted by their traits before the slower test of whether they work.
    for (const Item& item : creature.items) {
        const ItemKind& kind = pack.items[item.kind];
        if (contains(kind.traits, TraitWord::Shines) && (item.charges > 0 || kind.fuel == 0) &&
            isWorking(pack, item))
            note(kind.traits);
    }
    note(innateTraitsOf(pack, creature));
    note(pack.races[creature.race].traits);
    note(creature.gained);
    for (const Affliction& affliction : creature.conditions)
        note(pack.conditions[affliction.condition].traits);
    return radius;
}

const Item* lampOf(const Pack& pack, const Creature& creature) {
    const auto lamp = std::ranges::find_if(creature.items, [&](const Item& item) {
        return pack.items[item.kind].fuel > 0 && isWorking(pack, item);
    });
    return lamp != creature.items.end() ? &*lamp : nullptr;
}

int mostManaOf(const Pack& pack, const Creature& creature) {
    const Rules& rules = pack.rules;
    std::int64_t most = bonusOf(pack, creature, TraitWord::DeepMana);
    if (creature.isHero())
        most += rules.manaPool + std::int64_t{rules.manaPerLevel} * creature.level;
    if (!pack.heroes[creature.role].castsWith.empty()) {
        const std::vector<int>& halves = rules.manaHalves;
        const auto bonus = static_cast<std::size_t>(castingBonusOf(pack, creature));
        most += atLeast({halves.empty() ? 2 : halves[std::min(bonus, halves.size() - 1)], 2}, creature.level);
    }
    return std::max(capped(most), 0);
}

std::optional<SpellTerms> termsOf(const Pack& pack, const Creature& hero, const Spell& spell) {
    if (std::ranges::count(spell.casters, hero.role) == 0)
        return std::nullopt;
    return termsIfKnown(pack, hero, spell);
}

std::optional<SpellTerms> termsOf(const Pack& pack, const GameState& state, const Spell& spell) {
    if (spell.id && std::ranges::count(state.lore->spells, spell.id) > 0)
        return termsIfKnown(pack, state.hero, spell);
    return termsOf(pack, state.hero, spell);
}

SpellTerms termsIfKnown(const Pack& pack, const Creature& hero, const Spell& spell) {
    constexpr std::int64_t perLevel = 3;
    constexpr std::int64_t perMissingPoint = 5;
    constexpr std::int64_t leastDoubt = 5;
    const Ratio lag = pack.heroes[hero.role].spellLag;
    SpellTerms terms{std::max(lag.of(spell.level), 1), atLeast(lag, spell.mana)};
    const std::int64_t failure = spell.failure -
                                 perLevel * (hero.level - terms.level + castingBonusOf(pack, hero) - 1) +
                                 perMissingPoint * std::max(terms.mana - hero.mana, 0);
    terms.failure = capped(std::clamp(failure, leastDoubt, 100 - leastDoubt));
    return terms;
}

int magicResistanceOf(const Pack& pack, const Monster& kind, const Creature& hero) {
    constexpr int perLevel = 5;
    return std::clamp(kind.magicResistance -
                          perLevel * std::max(hero.level + pack.heroes[hero.role].resistanceOffset, 0),
                      0, 100);
}

} // namespace yendor
