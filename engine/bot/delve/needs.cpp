// What supplies are worth, to buy, to pick up and to keep.
#include "engine/bot/delve/outfit.h"
#include "engine/bot/delve/tuning.h"

namespace yendor::bot::delve {
namespace {

/// The points for what the hero cannot do without.
constexpr double vital = 100;
/// Gear is worth this many times its points, since it is not used up.
constexpr double lasting = 2.5;
/// The charges that a wand is taken to have until it is identified.
constexpr int guessedCharges = 3;

int usesIn(const Pack& pack, const Belonging& item) {
    if (pack.classes[item.guise.itemClass].use != Use::Zap)
        return item.count;
    return item.known ? item.charges : guessedCharges;
}

/// The points for one more of something, of which each is worth less than the last.
double dwindling(double first, int have, int enough) {
    return have < enough ? first / (1 + have) : 0;
}

} // namespace

int Outfit::stockOf(Gift gift) const {
    std::int64_t stock = 0;
    for (const Belonging& item : items_)
        stock += item.gives(gift) ? usesIn(pack(), item) : 0;
    return capped(stock);
}

double Outfit::foodTurns() const {
    double food = 0;
    for (const Belonging& item : items_)
        food += item.gives(Gift::Feed) && !item.gives(Gift::Harm) ? 1.0 * item.count * item.virtue->food : 0;
    return food / std::max(pack().rules.digestion + hero_.bonus(TraitWord::Appetite), 1);
}

double Outfit::lightTurns() const {
    const Belonging* const lit = lamp();
    if (lit == nullptr && hero_.is(TraitWord::Shines))
        return largestNumber;
    double turns = 0;
    for (const Belonging& item : items_) {
        turns += item.row->fuel > 0 ? item.charges : 0;
        if (item.gives(Gift::Refuel) && lit != nullptr && lit->row->refills)
            turns += 0.5 * item.count * lit->row->fuel;
    }
    return turns;
}

bool Outfit::canEnchant(const Effect& effect) const {
    const auto isMeant = [&](const Belonging& item) {
        return item.slot &&
               (effect.subjects.empty() || std::ranges::count(effect.subjects, item.slot.value) > 0);
    };
    const auto mayBreak = [&](const Belonging& item) {
        return isMeant(item) && effect.options.overlaps({Option::Brittle, Option::Risky}) &&
               (!item.known || item.plus > effect.bonus);
    };
    return std::ranges::any_of(items_, isMeant) && std::ranges::none_of(items_, mayBreak);
}

bool Outfit::wouldHelp(const Virtue& virtue) const {
    const auto isDrained = [&](int stat) {
        return std::ranges::count(hero_.schooling.drained, StatId{stat}) > 0;
    };
    const auto isStuck = [](const Belonging& item) { return item.slot && item.cursed; };
    return virtue.gives(Gift::Improve) || (virtue.gives(Gift::Enchant) && canEnchant(*virtue.effect)) ||
           (virtue.gives(Gift::Restore) && std::ranges::any_of(virtue.effect->subjects, isDrained)) ||
           (virtue.gives(Gift::Uncurse) && std::ranges::any_of(items_, isStuck));
}

double Outfit::curiosity(const Belonging& item) const {
    const ItemClass& itemClass = pack().classes[item.guise.itemClass];
    if (itemClass.use != Use::None)
        return item.isPlain() || item.spent ? 0 : wasTried(item.guise.look) ? 2 : 0.5;
    if ((item.known && item.isPlain()) || itemClass.pluses == 0 || !item.row->bundle.empty())
        return 0;
    return item.slot ? 5 : !item.isPlain() ? 4 : itemClass.magic ? 3 : 0.5;
}

/// Only what heals at least as much counts against one more. Healing beyond most of the hero's health is
/// waste.
double Outfit::needToHeal(const Belonging& item, int own) const {
    const auto shareOf = [&](const Belonging& each) {
        return std::min(meanOf(*each.virtue->effect, {hero_.body.level}) / std::max(hero_.body.maxHp, 1),
                        0.7);
    };
    int have = -own;
    for (const Belonging& other : items_) {
        if (other.gives(Gift::Heal) && !other.gives(Gift::Feed) && shareOf(other) >= shareOf(item))
            have = capped(std::int64_t{have} + usesIn(pack(), other));
    }
    const double share = shareOf(item);
    return dwindling(12 * share, have, share > tuning::leastHealing ? tuning::healings : 0);
}

double Outfit::needToRead(const Senses& senses, const Belonging& book, bool held) const {
    const auto isSame = [&](const Belonging& item) { return item.guise.kind == book.guise.kind; };
    if (hero_.schooling.maxMana == 0 || (held ? book.count > 2 : std::ranges::any_of(items_, isSame)))
        return 0;
    const bool teaches = std::ranges::any_of(pack().spells, [&](const Spell& spell) {
        const std::optional<SpellTerms> terms =
            spell.book == book.guise.kind ? senses.termsOf(spell) : std::nullopt;
        return terms && terms->level <= hero_.body.level + (held ? 10 : 2);
    });
    return teaches ? 15 : 0;
}

/// `own` is how many of the uses in stock are this piece's.
double Outfit::needFor(const Senses& senses, const Belonging& item, int own) const {
    const Virtue& virtue = *item.virtue;
    const auto want = [&](Gift gift, double first, int enough) {
        return virtue.gives(gift) ? dwindling(first, stockOf(gift) - own, enough) : 0;
    };
    if (virtue.gives(Gift::Feed)) {
        const double turns = 1.0 * virtue.food / std::max(pack().rules.digestion, 1);
        const bool filling = own > 0 || 4.0 * virtue.food >= pack().rules.stomachSize;
        return filling && foodTurns() - own * turns * 2 < tuning::foodTurns
                   ? vital * turns / tuning::foodTurns
                   : 0;
    }
    if (virtue.gives(Gift::Refuel)) {
        const Belonging* const lit = lamp();
        return lit != nullptr && lit->row->refills ? want(Gift::Refuel, vital / 4, tuning::flasks) : 0;
    }
    if (wouldHelp(virtue))
        return virtue.gives(Gift::Enchant) ? 1.5 : 8;
    const auto isLethal = [&](ConditionId cured) { return pack().conditions[cured].lethalAbove > 0; };
    const double blast = blastOn(pack(), hero_, virtue, pack().monsters[typical_]) /
                         std::max(offenseOf(pack(), hero_, hero_.arm, pack().monsters[typical_]), 0.1);
    const bool deep = senses.deepest() >= tuning::recallDepth - 2;
    return std::max({want(Gift::Recall, deep ? vital : 0.01, tuning::recalls),
                     want(Gift::Teleport, 15, tuning::teleports), want(Gift::Blink, 4, tuning::blinks),
                     want(Gift::Haste, 6, 4), want(Gift::Identify, deep ? 2 : 0.01, 6),
                     want(Gift::Blast, blast > 1.5 ? 40 : 0, 20) / 10,
                     virtue.gives(Gift::Heal) ? needToHeal(item, own) : 0,
                     std::ranges::any_of(virtue.cures, isLethal) && item.count <= 3 && own > 0 ? 2.0 : 0,
                     virtue.gifts.overlaps({Gift::Map, Gift::Enchant, Gift::Embolden}) && own > 0 ? 0.2 : 0});
}

double Outfit::usefulness(const Senses& senses, const Belonging& item, bool held) const {
    if (item.slot || item.row->id == pack().rules.victoryItem)
        return vital;
    const double gain = lasting * fittingOf(senses, item).gain;
    if (!item.isPlain())
        return gain;
    if (item.row->fuel > 0) {
        const bool burns = item.charges > 0 && lightTurns() - (held ? item.charges : 0) < tuning::lightTurns;
        const Belonging* const lit = lamp();
        return std::max(gain, burns && (held || lit == nullptr || !lit->row->refills) ? 1.0 : 0);
    }
    if (item.spent || item.virtue->gives(Gift::Harm))
        return 0;
    if (item.virtue->gifts.empty())
        return gain > 0 ? gain : needToRead(senses, item, held);
    const bool charged = pack().classes[item.guise.itemClass].use == Use::Zap;
    return needFor(senses, item, !held ? 0 : charged ? usesIn(pack(), item) : 1) * (charged ? 2 : 1);
}

} // namespace yendor::bot::delve
