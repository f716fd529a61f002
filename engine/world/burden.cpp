#include "engine/world/burden.h"

#include "engine/world/grouping.h"
#include "engine/world/stats.h"

namespace yendor {

int weightOf(const Pack& pack, const Item& item) {
    const Rules& rules = pack.rules;
    const std::int64_t count = item.count;
    if (pack.classOf(item.kind).kept == Keeping::Purse)
        return item.count / rules.goldPerWeight;
    const int each = item.of ? std::max(pack.monsters[item.of].nutrition / rules.foodPerWeight, 1)
                             : pack.items[item.kind].weight;
    const int load = item.load > 0 ? item.load - pack.items[item.kind].lightens.of(item.load) : 0;
    return capped((each > 0 ? each * count : (count + 1) / 2) + load);
}

int burdenOf(const Pack& pack, const Creature& creature) {
    std::int64_t total = creature.gold / pack.rules.goldPerWeight;
    forEachLine(pack, creature.items, [&](const Item& line) { total += weightOf(pack, line); });
    return capped(total);
}

int brawnOf(const Pack& pack, const Creature& creature) {
    const Stat& stat = pack.stats[pack.rules.carryingStat];
    const int value = statOf(pack, creature, stat.id);
    return stat.percentileAbove > 0 && value > stat.percentileAbove ? pack.rules.percentilePoints : value;
}

int capacityOf(const Pack& pack, const Creature& creature) {
    const Rules& rules = pack.rules;
    if (creature.has(TraitWord::Levitates))
        return rules.mostCapacity;
    const std::int64_t own =
        std::int64_t{rules.capacityPerPoint} * (brawnOf(pack, creature) + creature.level);
    return std::max(capped(std::min<std::int64_t>(own, rules.mostCapacity) -
                           bonusOf(pack, creature, TraitWord::Burdened)),
                    0);
}

} // namespace yendor
