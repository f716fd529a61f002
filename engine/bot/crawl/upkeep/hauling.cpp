// What is worth its weight. Where things weigh or pile up, the hero steps over them and picks up by choice.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr double wornWorth = 100;
constexpr double pointWorth = 12; ///< Of a point of armour.
constexpr double mealWorth = 25;  ///< While food is short.
constexpr double plentyMeals = 5;
constexpr double novelWorth = 2.5; ///< Added for the chance to learn what it is.
constexpr double cureWorth = 8;
constexpr double bluntWorth = 10;  ///< Of a second weapon, for what edges do not harm.
constexpr double trinketWorth = 1; ///< Of what is good only to sell.
constexpr int mostMissiles = 25;

bool curesDoom(const Moment& now, MonsterId corpse) {
    return std::ranges::any_of(now.mind.spoiler->fatalConditions(), [&](ConditionId condition) {
        return fleshCures(now.pack, corpse, condition);
    });
}

/// Whether it is one of the first few corpses that will last until they are needed.
bool keepsFresh(const Moment& now, const Carried& corpse) {
    constexpr int enough = 3;
    const auto isOlder = [&](const Carried& other) {
        return other.corpseOf == corpse.corpseOf && other.id < corpse.id;
    };
    return (*now.mind.spoiler)[corpse.corpseOf].traits.has(TraitWord::Fresh) &&
           std::ranges::count_if(now.kit.items(), isOlder) < enough;
}

double worthOfWeapon(const Moment& now, const Carried& item) {
    const Kit& kit = now.kit;
    if (item.id == kit.bestWeapon() || kit.meritAgainstBest(now.pack, now.mind.body, item) > 1.05)
        return wornWorth;
    if (kit.isBestBlunt(now.pack, now.mind.body, item))
        return bluntWorth;
    const ItemKind& kind = *item.profile->row;
    const auto shoots = [&](const Carried& bow) { return kind.launcher && bow.guise.kind == kind.launcher; };
    if (item.id && item.id == kit.launched().launcher)
        return 5;
    if (!kind.bundle.empty())
        return spreadOf(kind.thrown).mean * std::min(item.count, mostMissiles) *
               (std::ranges::any_of(kit.items(), shoots) ? 0.25 : 0.1);
    const bool first = !kit.thrown().missile || kit.thrown().missile == item.id;
    return first && kind.thrown.highest() > 2 && !contains(kind.traits, TraitWord::Returns)
               ? spreadOf(kind.thrown).mean
               : 0;
}

double worthOfArmor(const Moment& now, const Carried& item) {
    const double gain = item.slot ? Kit::defence(now.pack, item) : now.kit.gainInWearing(now.pack, item);
    return item.slot || gain > tuning::leastGain ? pointWorth * (2 + gain) : 0;
}

/// Of one piece of what is neither food nor gear.
double worthOfOddment(const Moment& now, const Carried& item) {
    if (item.use == Use::None && savesUp(now))
        return trinketWorth;
    if (item.spent || item.is(Purpose::Harm) || (item.use == Use::Apply && !item.isSure()))
        return 0;
    return worthOf(now, item) + (item.use != Use::None && !item.isSure() ? novelWorth : 0);
}

double densityOf(const Moment& now, const Carried& item) {
    return worthCarrying(now, item) / std::max<double>(item.weight, 0.5);
}

int leastSpare(const Moment& now) {
    return now.pack.rules.stairsNeedSpare + tuning::spareMargin;
}

/// The least density that is worth carrying, with so much to spare.
double barAt(const Moment& now, int spare) {
    const Rules& rules = now.pack.rules;
    return spare > rules.nimbleSpare - rules.loadPerPenalty ? tuning::lightDensity : tuning::heavyDensity;
}

bool canPartWith(const Carried& item) {
    return !(item.slot && item.cursed) && item.weight > 0;
}

const Carried* leastDense(const Moment& now) {
    const Carried* worst = nullptr;
    double least = priceless / 1000;
    for (const Carried& item : now.kit.items()) {
        if (const double density = canPartWith(item) ? densityOf(now, item) : least; density < least) {
            least = density;
            worst = &item;
        }
    }
    return worst;
}

/// What must be to spare once it is picked up. A piece of armour that replaces another needs only to be
/// lifted.
int spareNeededAfter(const Moment& now, const Carried& item) {
    const bool replaces = item.isGear(SlotRole::Armor) && now.kit.inSlot(item.profile->slot) != nullptr;
    return replaces ? 0 : leastSpare(now);
}

bool isWanted(const Moment& now, const Carried& item) {
    const double density = densityOf(now, item) / tuning::swapMargin;
    std::int64_t spare = std::int64_t{now.spare} - item.weight;
    if (density < barAt(now, capped(spare)))
        return false;
    const int needed = spareNeededAfter(now, item);
    for (const Carried& held : spare < needed ? now.kit.items() : std::span<const Carried>())
        spare += canPartWith(held) && densityOf(now, held) < density ? held.weight : 0;
    return spare >= needed;
}

Decision partWith(const Moment& now, const Carried& item) {
    for (const Carried& over : now.kit.items()) {
        if (item.slot && over.slot && now.pack.slots[over.slot].covers == item.slot)
            return Moment::with(CommandKind::Unequip, over.id, Intent::Lighten);
    }
    const Decision drop = Moment::with(CommandKind::Drop, item.id, Intent::Lighten);
    return item.slot && !now.isAllowed(drop.command)
               ? Moment::with(CommandKind::Unequip, item.id, Intent::Lighten)
               : drop;
}

bool isForSale(const Moment& now, const Carried& item, Point cell) {
    return now.atlas.isInShop(cell) && now.pack.classes[item.guise.itemClass].kept != Keeping::Purse;
}

std::optional<Carried> bestUnderfoot(Moment& now) {
    Mind& mind = now.mind;
    now.senses.underfoot(mind.underfoot);
    std::optional<Carried> best;
    for (const SensedItem& lying : mind.underfoot) {
        if (std::ranges::count(mind.rejected, lying.id) > 0)
            continue;
        const Carried item = now.kit.sizeUp(now.view, *mind.spoiler, &mind.deductions, lying);
        if (isWanted(now, item) && (!isForSale(now, item, now.at) || isWorthBuying(now, item)) &&
            (!best || densityOf(now, item) > densityOf(now, *best)))
            best = item;
    }
    return best;
}

Choice pickUp(Moment& now) {
    const Mind& mind = now.mind;
    const bool looks = now.senses.remembersObjectAt(now.at) || mind.quest.seeking;
    if (!looks || now.atlas.has(now.here, mark::spurned) || now.isAloft())
        return std::nullopt;
    const std::optional<Carried> item = bestUnderfoot(now);
    if (item) {
        if (now.spare - item->weight < spareNeededAfter(now, *item))
            return shed(now);
        Decision decision = Moment::with(CommandKind::PickUp, item->id, Intent::Gather);
        decision.object = item->guise.itemClass;
        decision = isForSale(now, *item, now.at) ? buy(now, *item) : decision;
        if (now.isAllowed(decision.command))
            return decision;
    }
    if (now.senses.remembersObjectAt(now.at))
        now.atlas.spurn(now.here, true);
    return std::nullopt;
}

} // namespace

double worthCarrying(const Moment& now, const Carried& item) {
    const ItemProfile& profile = *item.profile;
    if (profile.prize)
        return now.mind.isPrize(now.view, item) ? priceless : 0;
    if (profile.vital)
        return priceless;
    if (now.pack.classes[item.guise.itemClass].kept == Keeping::Purse)
        return now.mind.stay.audited ? 0 : 1 + item.weight;
    if (item.guise.kind && item.guise.kind == now.pack.rules.ballItem)
        return now.view.sheet().shackled ? wornWorth : 0;
    if (item.corpseOf)
        return curesDoom(now, item.corpseOf) && (now.mind.meets(Hazard::Dooms) || keepsFresh(now, item))
                   ? cureWorth
                   : 0;
    if (item.use == Use::Eat)
        return item.count * std::max(profile.food, 0.0) / stomachOf(now.pack.rules) * 2 * mealWorth /
               (now.reserve() > plentyMeals ? 5 : 1);
    if (item.isGear(SlotRole::Armor) && now.pack.rules.armorAdds)
        return worthOfArmor(now, item);
    if (item.isGear(SlotRole::Weapon))
        return worthOfWeapon(now, item);
    if (item.slot || profile.slot)
        return std::min(worthOf(now, item), wornWorth);
    return item.count * worthOfOddment(now, item);
}

Choice shed(const Moment& now) {
    const Carried* const worst = leastDense(now);
    if (worst != nullptr)
        return partWith(now, *worst);
    if (now.senses.gold() >= now.pack.rules.goldPerWeight)
        return Decision{{CommandKind::DropGold}, Intent::Lighten};
    return std::nullopt;
}

Choice unburden(Moment& now) {
    return now.spare < 0 ? shed(now) : std::nullopt;
}

Choice gather(Moment& now) {
    if (Choice choice = now.picksUpByChoice() && now.mind.stay.crawlsTo == 0 ? pickUp(now) : std::nullopt)
        return choice;
    if (!now.hasWeight() || now.atlas.isInShop(now.at) || now.mind.weighedAt == now.mind.revision())
        return std::nullopt;
    const Carried* const worst = leastDense(now);
    if (worst != nullptr &&
        (now.spare < leastSpare(now) || (!worst->slot && densityOf(now, *worst) < barAt(now, now.spare))))
        return partWith(now, *worst);
    now.mind.weighedAt = now.mind.revision();
    return std::nullopt;
}

bool looksWorthCarrying(const Moment& now, const SensedObject& object) {
    const ItemClass& itemClass = now.pack.classes[object.guise.itemClass];
    if (!object.guise.kind) {
        if (now.atlas.isInShop(object.at))
            return false;
        const auto suits = [&](const Slot& slot) { return std::ranges::count(slot.suits, itemClass.id) > 0; };
        return !itemClass.id || (itemClass.use != Use::None && itemClass.use != Use::Apply) ||
               (itemClass.worksInPack && now.mind.quest.seeking) ||
               (itemClass.use == Use::None && savesUp(now)) || std::ranges::any_of(now.pack.slots, suits);
    }
    const ItemKind& kind = now.pack.items[object.guise.kind];
    const auto lastsThere = [&](const Remains& remains) {
        return remains.spot == now.atlas.spotOf(object.at) &&
               (*now.mind.spoiler)[remains.kind].traits.has(TraitWord::Fresh);
    };
    if (kind.id == now.pack.rules.corpseItem && now.livesOnSupplies())
        return std::ranges::any_of(now.mind.stay.remains, lastsThere);
    const int count = std::max(static_cast<int>(spreadOf(kind.bundle).mean), 1);
    const SensedItem guess{
        .id = {},
        .guise = object.guise,
        .count = count,
        .slot = {},
        .weight = now.hasWeight() ? std::max(capped(std::int64_t{kind.weight} * count), count / 2) : 0};
    const Carried item = now.kit.sizeUp(now.view, *now.mind.spoiler, nullptr, guess);
    return isWanted(now, item) && (!isForSale(now, item, object.at) || isWorthBuying(now, item));
}

} // namespace yendor::bot::crawl
