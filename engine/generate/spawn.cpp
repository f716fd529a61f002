#include "engine/generate/spawn.h"

#include "engine/generate/by_level.h"
#include "engine/generate/kits.h"
#include "engine/generate/masonry.h"
#include "engine/generate/ranks.h"
#include "engine/world/geography.h"

#include <numeric>

namespace yendor {
namespace {

/// Every usual denominator divides this, so shares such as 1/3 and 8% are exact.
constexpr int wholeShare = 72'072'000;
/// A sleeper's count is its kind's over this, and a die of the whole.
constexpr int sureSleep = 5;

int byLevel(const std::vector<int>& values, int level, int otherwise) {
    if (values.empty())
        return otherwise;
    return values[std::min(static_cast<std::size_t>(std::max(level, 1)), values.size()) - 1];
}

int depthsBeyond(int depth, int from) {
    return from > 0 ? std::max(depth - from + 1, 0) : 0;
}

int experienceOf(const Rules& rules, const Monster& kind, const Creature& monster) {
    return capped(kind.experience + bonusForHitPoints(rules, monster.level, monster.hp) +
                  std::int64_t{rules.deepExperience} * (monster.level - kind.level));
}

/// Where all frequencies are alike, counting in this leaves the weights no larger for them.
int unitOfFrequency(const Pack& pack) {
    int unit = 0;
    for (const Monster& monster : pack.monsters)
        unit = unit == monster.frequency ? unit : std::gcd(unit, monster.frequency);
    return unit;
}

std::vector<int> depthWeights(const Pack& pack, int depth) {
    const int shares = pack.rules.monsterShares;
    const auto ownsShare = [&](Depths depths) {
        return depths.contains(depth) && (shares == 0 || !depths.endless() || depth - depths.first < shares);
    };
    int owners = 0;
    int endless = 0;
    int shallow = 0;
    for (const Monster& monster : pack.monsters) {
        owners += ownsShare(monster.depths) ? 1 : 0;
        endless += monster.depths.contains(depth) && monster.depths.endless() ? 1 : 0;
        shallow += monster.depths.contains(depth) && monster.depths.first == 1 ? 1 : 0;
    }
    const int unit = unitOfFrequency(pack);
    const int spare = std::max(shares - owners, 0);
    const int heirs = spare == 0 ? 1 : std::max(endless > 0 ? endless : shallow, 1);

    std::vector<int> weights;
    weights.reserve(pack.monsters.size());
    for (const Monster& monster : pack.monsters) {
        const Depths depths = monster.depths;
        const bool inherits = depths.contains(depth) && (endless > 0 ? depths.endless() : depths.first == 1);
        const std::int64_t usual = (ownsShare(depths) ? heirs : 0) + (inherits ? spare : 0);
        weights.push_back(usual > 0 && unit > 0 ? capped(usual * (monster.frequency / unit)) : 0);
    }
    return weights;
}

/// The weight of each monster, in the table's order, among a realm's dwellers.
std::vector<int> sharesIn(const Pack& pack, const Realm& realm) {
    std::vector<int> shares(pack.monsters.size());
    for (std::size_t each = 0; each < realm.dwellers.size(); ++each) {
        if (const std::optional<std::size_t> row = pack.monsters.indexOf(realm.dwellers[each]))
            shares[*row] = capped(std::int64_t{shares[*row]} + entryOr(realm.dwellerShares, each, 1));
    }
    return shares;
}

/// Each realm that a depth can be counts alike. Empty if none of them lists any dwellers.
std::vector<int> dwellerWeights(const Pack& pack, int depth) {
    constexpr std::int64_t perRealm = 720'720;
    std::vector<int> weights;
    for (const Realm& realm : pack.realms) {
        if (!realm.depths.contains(depth) || realm.dwellers.empty())
            continue;
        weights.resize(pack.monsters.size());
        const std::vector<int> shares = sharesIn(pack, realm);
        const std::int64_t total =
            std::max<std::int64_t>(std::accumulate(shares.begin(), shares.end(), std::int64_t{0}), 1);
        for (std::size_t row = 0; row < shares.size(); ++row)
            weights[row] = capped(weights[row] + perRealm * shares[row] / total);
    }
    return weights;
}

/// For a draw by depth or by rank.
std::vector<int> unreservedWeights(const Pack& pack, int depth, const Lore& lore) {
    std::vector<int> weights = pack.rules.monsterDraw == MonsterDraw::ByRank
                                   ? rankedWeights(pack, depth, lore)
                                   : depthWeights(pack, depth);
    for (auto weight = weights.begin(); const Monster& monster : pack.monsters) {
        *weight = *weight > 0 && isReserved(monster) ? 0 : *weight;
        ++weight;
    }
    return weights;
}

} // namespace

std::int64_t bonusForHitPoints(const Rules& rules, int level, int hitPoints) {
    const int divisor = byLevel(rules.bonusDivisors, level, 0);
    return divisor > 0 ? std::int64_t{hitPoints / divisor} * byLevel(rules.bonusMultipliers, level, 1) : 0;
}

bool canLiveOn(const Monster& kind, const Terrain& ground) {
    return !contains(kind.traits, TraitWord::Drowns) || contains(kind.traits, TraitWord::Levitates) ||
           contains(kind.traits, TraitWord::LivesInWater) == ground.wet;
}

bool needsWater(const Monster& kind) {
    static const Terrain land;
    return contains(kind.traits, TraitWord::Aquatic) || !canLiveOn(kind, land);
}

bool isReserved(const Monster& kind) {
    return std::ranges::any_of(kind.traits, [](const Trait& trait) {
        return trait.word == TraitWord::SummonedOnly || trait.word == TraitWord::Boss;
    });
}

std::vector<int> monsterWeights(const Pack& pack, int depth) {
    if (std::vector<int> weights = dwellerWeights(pack, depth); !weights.empty())
        return weights;
    if (pack.rules.monsterDraw == MonsterDraw::ByLevel)
        return levelWeights(pack, depth, [](const Monster&) { return true; });
    return unreservedWeights(pack, depth, {});
}

template <typename Test>
MonsterId Spawner::drawKind(int depth, const Test& fits) {
    const auto comes = [&](const Monster& kind) { return fits(kind) && !state_->lore->of(kind.id).extinct; };
    const Realm* const realm = pack_->realms.empty() ? nullptr : realmAt(*pack_, state_->seed, this->depth());
    const auto drawBy = [&](const std::vector<int>& weights, std::string_view purpose) {
        const auto weight = [&](const Monster& kind) {
            const int own = weights[pack_->monsters.indexOf(kind.id).value_or(0)];
            return own > 0 && comes(kind) ? own : 0;
        };
        const Monster* const kind = roll_.pickWeighted(pack_->monsters, weight, purpose);
        return kind != nullptr ? kind->id : MonsterId{};
    };
    if (realm != nullptr && !realm->dwellers.empty())
        return drawBy(sharesIn(*pack_, *realm), "dweller");
    if (pack_->rules.monsterDraw == MonsterDraw::ByLevel)
        return drawByLevel(*pack_, depth, comes, roll_);
    if (std::exchange(weightsDepth_, depth) != depth)
        weights_ = unreservedWeights(*pack_, depth, *state_->lore);
    return drawBy(weights_, "monster kind");
}

MonsterId Spawner::randomKind(int depth, bool wanderer) {
    const bool forLand = pack_->rules.monsterDraw != MonsterDraw::ByLevel;
    return drawKind(depth, [&](const Monster& kind) {
        return (!wanderer || kind.wanders) && !(forLand && needsWater(kind));
    });
}

MonsterId Spawner::randomKindOn(const Terrain& ground, int depth, bool wanderer) {
    return drawKind(
        depth, [&](const Monster& kind) { return (!wanderer || kind.wanders) && canLiveOn(kind, ground); });
}

MonsterId Spawner::randomNativeOf(const Terrain& ground, int depth) {
    return drawKind(depth, [&](const Monster& kind) { return isNativeTo(kind, ground); });
}

Creature Spawner::monster(MonsterId kind, int depth, Point at) {
    const Rules& rules = pack_->rules;
    const Monster& row = pack_->monsters[kind];
    Creature monster;
    monster.id = newId<CreatureId>(*state_);
    monster.kind = kind;
    monster.at = at;
    monster.level = row.level + depthsBeyond(depth, rules.deepLevelFrom);
    monster.armor = row.armor + rules.armorSign() * depthsBeyond(depth, rules.deepArmorFrom);
    const int hitPoints = contains(row.traits, TraitWord::Hardy)
                              ? row.hitPoints.highest(monster.level)
                              : roll_.dice(row.hitPoints, "hit points", monster.level);
    monster.hp = monster.maxHp = std::max(hitPoints, 1);
    monster.experience = experienceOf(rules, row, monster);
    monster.active = state_->hero.has(TraitWord::Aggravates);
    if (depthsBeyond(depth, rules.deepConditionFrom) > 0 && rules.deepCondition)
        monster.conditions.push_back({rules.deepCondition});
    refresh(*pack_, monster);
    if (monster.has(TraitWord::Disguised) && !state_->hero.has(TraitWord::Steadies))
        monster.pose = randomPose(depth);
    if (row.sleep > 0 && !monster.active)
        monster.slumber = row.sleep / sureSleep + roll_.between(1, row.sleep, "sleep");
    else if (rules.monstersStartAwake && !monster.active)
        monster.active = !roll_.chance(rateOf(*pack_, monster, TraitWord::Drowsy), "starts asleep");
    monster.stance = monster.has(TraitWord::Peaceful) ? Stance::Peaceful : Stance::Hostile;
    monster.hidden = monster.has(TraitWord::Lurks);
    if (monster.has(TraitWord::Shapeshifts))
        monster.trueKind = kind;
    if (!row.kit.empty() || monster.has(TraitWord::CarriesMagic))
        outfit(monster);
    return monster;
}

void Spawner::outfit(Creature& monster) {
    const auto give = [&](std::optional<Item> item, bool equipped) {
        if (!item || std::ssize(monster.items) >= mostInKit)
            return;
        if (pack_->classOf(item->kind).kept == Keeping::Purse) {
            monster.gold = capped(std::int64_t{monster.gold} + item->count);
            return;
        }
        item->slot = equipped ? freeSlotFor(*pack_, monster, item->kind) : SlotId{};
        monster.items.push_back(std::move(*item));
    };
    for (const ItemSpec& spec : pack_->monsters[monster.kind].kit) {
        if (std::ssize(monster.items) >= mostInKit)
            break;
        if (!roll_.chance(spec.chance, "in the kit"))
            continue;
        if (!spec.anyOf)
            give(item(spec), spec.equipped);
        for (int left = spec.anyOf ? std::min(roll_.dice(spec.count, "item count"), mostInKit) : 0; left > 0;
             --left)
            give(randomItem(spec.anyOf), spec.equipped);
    }
    if (roll_.chance(rateOf(*pack_, monster, TraitWord::CarriesMagic), "carries magic")) {
        const auto weight = [](const ItemClass& each) { return each.magic ? each.chance : 0; };
        if (const ItemClass* const drawn = roll_.pickWeighted(pack_->classes, weight, "item class"))
            give(randomItem(drawn->id), false);
    }
    refresh(*pack_, monster);
}

Pose Spawner::randomPose(int depth) {
    std::vector<Pose> poses;
    for (const ItemClass& itemClass : pack_->classes) {
        if (itemClass.mimickedFrom == 0 || depth < itemClass.mimickedFrom)
            continue;
        const auto first = std::ranges::find(pack_->items, itemClass.id, &ItemKind::itemClass);
        const ItemKind* const drawn = randomKindOf(itemClass.id);
        if (first != pack_->items.end())
            poses.push_back({.item = drawn != nullptr ? drawn->id : first->id});
    }
    for (const Terrain& terrain : pack_->terrain) {
        if (terrain.mimicked)
            poses.push_back({.terrain = terrain.id});
    }
    return poses.empty() ? Pose{} : roll_.pick(poses, "disguise");
}

void Spawner::offerItem(Creature& monster) {
    if (!roll_.chance(Ratio::percent(pack_->monsters[monster.kind].carry), "carries an item"))
        return;
    if (std::optional<Item> carried = randomItem()) {
        monster.items.push_back(std::move(*carried));
        refresh(*pack_, monster);
    }
}

const ItemKind* Spawner::randomKindOf(ClassId itemClass) {
    const auto draw = [&](int earliest, int latest) {
        const auto weight = [&](const ItemKind& kind) {
            return kind.itemClass == itemClass && kind.foundFrom >= earliest && kind.foundFrom <= latest
                       ? kind.chance
                       : 0;
        };
        return roll_.pickWeighted(pack_->items, weight, "item kind");
    };
    if (pack_->rules.lateItemsShare)
        return draw(0, depth());
    const ItemKind* kind = draw(0, deepestDepth);
    if (kind == nullptr || kind->foundFrom <= depth())
        return kind;
    // A kind that is not found yet gives its weight to the dated kinds that are, or failing them to the rest.
    kind = draw(1, depth());
    return kind != nullptr ? kind : draw(0, 0);
}

const ItemKind* Spawner::randomKindByLevel() {
    const int latest =
        roll_.chance(pack_->rules.anyItemChance, "item of any depth") ? deepestDepth : std::max(depth(), 1);
    const auto weight = [&](const ItemKind& kind) { return kind.foundFrom <= latest ? kind.chance : 0; };
    return roll_.pickWeighted(pack_->items, weight, "item kind");
}

ItemKindId Spawner::randomKindIn(ClassId itemClass) {
    const ItemKind* const kind = randomKindOf(itemClass);
    return kind != nullptr ? kind->id : ItemKindId{};
}

std::optional<Item> Spawner::corpse(MonsterId kind) {
    if (!pack_->rules.corpseItem)
        return std::nullopt;
    Item body = item({.kind = pack_->rules.corpseItem});
    body.of = kind;
    body.born = state_->turn;
    return body;
}

ClassId Spawner::randomClass() {
    const Rules& rules = pack_->rules;
    if (rules.famineClass && state_->levelsWithoutFood > rules.famineLevels)
        return rules.famineClass;
    if (rules.itemDraw == ItemDraw::ByLevel)
        return {};
    const ItemClass* const drawn =
        roll_.pickWeighted(pack_->classes, [](const ItemClass& each) { return each.chance; }, "item class");
    return drawn != nullptr ? drawn->id : ClassId{};
}

TrapKindId Spawner::randomTrap(bool inWater) {
    const auto weight = [&](const TrapKind& each) {
        return each.foundFrom <= depth() && each.inWater == inWater ? each.chance : 0;
    };
    const TrapKind* const kind = roll_.pickWeighted(pack_->traps, weight, "trap kind");
    return kind != nullptr ? kind->id : TrapKindId{};
}

std::optional<Item> Spawner::randomItem(ClassId itemClass) {
    if (!itemClass)
        itemClass = randomClass();
    const bool classless = !itemClass && pack_->rules.itemDraw == ItemDraw::ByLevel;
    const ItemKind* kind = classless ? randomKindByLevel() : randomKindOf(itemClass);
    if ((kind != nullptr ? kind->itemClass : itemClass) == pack_->rules.famineClass)
        state_->levelsWithoutFood = 0;

    if (kind != nullptr && kind->mostPerGame > 0) {
        if (state_->lore->of(kind->id).made < kind->mostPerGame)
            ++state_->lore.edit().edit(kind->id).made;
        else
            kind = kind->substitute ? &pack_->items[kind->substitute] : nullptr;
    }
    if (kind == nullptr)
        return std::nullopt;
    Item made = item({.kind = kind->id, .count = kind->bundle});
    if (kind->bundle.empty() && roll_.chance(pack_->classOf(kind->id).pairChance, "a pair"))
        made.count = 2;
    rollQuality(made);
    return made;
}

int Spawner::rollPlus(const Quality& quality) {
    const int plus = roll_.dice(quality.plus, "item plus");
    const Ratio growth = pack_->rules.plusPerDepth;
    if (plus <= 0 || growth.never() || quality.plus.lowest() == quality.plus.highest())
        return plus;
    return plus + roll_.between(0, growth.of(depth()), "plus for depth");
}

void Spawner::rollQuality(Item& item) {
    const std::vector<Quality>& shares = pack_->qualityOf(item.kind);
    int left = shares.empty() ? 0 : roll_.below(wholeShare, "item quality");
    for (const Quality& quality : shares) {
        left -= quality.chance.of(wholeShare);
        if (left < 0) {
            item.plus = rollPlus(quality);
            if (pack_->rules.rollsDamagePlus && pack_->classOf(item.kind).pluses > 1)
                item.damagePlus = rollPlus(quality);
            item.cursed = quality.cursed;
            return;
        }
    }
}

Item Spawner::item(const ItemSpec& spec) {
    const ItemKind& kind = pack_->items[spec.kind];
    Item item;
    item.id = newId<ItemId>(*state_);
    item.kind = spec.kind;
    item.count = std::max(roll_.dice(spec.count, "item count"), 1);
    item.plus = spec.plus;
    item.damagePlus = spec.damagePlus;
    item.charges = spec.charges >= 0 ? spec.charges : roll_.dice(kind.charges, "charges");
    item.cursed = spec.cursed;
    item.known = spec.known;
    if (!kind.bundle.empty())
        item.bundle = item.id;
    if (spec.known && !state_->lore->knows(spec.kind))
        state_->lore.edit().edit(spec.kind).known = true;
    if (state_->lore->knows(spec.kind))
        item.label = spec.called;
    else if (!spec.called.empty() && state_->lore->of(spec.kind).nickname.empty())
        state_->lore.edit().edit(spec.kind).nickname = spec.called;
    return item;
}

std::optional<Item> Spawner::gold(int amount) {
    if (!pack_->rules.goldItem || amount < 1)
        return std::nullopt;
    return item({.kind = pack_->rules.goldItem, .count = Dice::exactly(amount)});
}

int Spawner::goldAmount(int piles, int depth) {
    Dice pile = pack_->rules.goldPile;
    pile.high += pack_->rules.goldPerDepth * depth;
    int amount = 0;
    for (int i = 0; i < std::min(piles, mostDice); ++i) {
        std::int64_t pieces = roll_.dice(pile, "gold");
        if (!pack_->rules.goldTimes.empty())
            pieces = 1 + pieces * roll_.dice(pack_->rules.goldTimes, "gold");
        amount = capped(amount + pieces);
    }
    return amount;
}

} // namespace yendor
