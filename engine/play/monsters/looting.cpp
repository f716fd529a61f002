// What the intelligent do with items. They judge each by its effects.
#include "engine/play/combat/rolls.h"
#include "engine/play/ground/footing.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/monsters/routes.h"
#include "engine/play/monsters/wits.h"
#include "engine/play/trade/shops.h"

namespace yendor {
namespace {

/// In steps: how far out of its way it goes for something.
constexpr int lootingRange = 5;
constexpr Ratio healsAt{1, 2};
/// The harm that a condition is taken to do: for each turn of helplessness, and for any other handicap.
constexpr int harmPerLostTurn = 2;
constexpr int harmOfHandicap = 5;

/// What a monster sees in an item.
enum class Virtue : std::uint8_t { None, Healing, Escape, Boost, Attack };

struct Appraisal {
    Virtue virtue = Virtue::None;
    const Power* power = nullptr;
    ConditionId boost = {};
};

int meanOf(Dice dice, int level) {
    return capped((std::int64_t{dice.lowest(level)} + dice.highest(level) + 1) / 2);
}

bool grants(const Condition& condition, TraitSet words) {
    return std::ranges::any_of(
        condition.traits, [&](const Trait& trait) { return words.has(trait.word) && trait.amount.top >= 0; });
}

bool isBoost(const Condition& condition) {
    using enum TraitWord;
    return condition.speed > 100 ||
           grants(condition, {Invisible, Invulnerable, Protection, Accuracy, Might, Heals, Regenerates});
}

bool isHandicap(const Condition& condition) {
    using enum TraitWord;
    return condition.speed < 100 || grants(condition, {Confused, Blind, Snared, Stuck, Poisoned});
}

/// On average. What kills outright is beyond measure, and so beyond any monster's mastery.
int harmOf(const Pack& pack, const Effect& effect, int level) {
    using enum EffectWord;
    if (WordSet<EffectWord>{Slay, Disintegrate, Petrify}.has(effect.word))
        return largestNumber;
    const int amount = std::max(meanOf(effect.amount, level), 0);
    if (WordSet<EffectWord>{Damage, Strike, DrainLife}.has(effect.word))
        return amount;
    const Condition& condition =
        pack.conditions[{effect.word == Inflict && !effect.subjects.empty() ? effect.subjects.front() : 0}];
    const bool helpless = contains(condition.traits, TraitWord::Helpless);
    if (condition.fatal || (effect.amount.empty() && (helpless || isHandicap(condition))))
        return largestNumber;
    if (helpless)
        return capped(std::int64_t{amount} * harmPerLostTurn);
    return isHandicap(condition) ? harmOfHandicap : 0;
}

/// Calls `visit(Effect)` for each effect of a power, and of the recipes that it invokes, that could touch one
/// side.
template <typename Visit>
void forEachEffect(const Pack& pack, const Power& power, Option otherSide, const Visit& visit) {
    const auto consider = [&](const Effect& effect) {
        if (!effect.options.has(otherSide))
            visit(effect);
    };
    for (const Effect& effect : power.effects) {
        consider(effect);
        if (effect.word != EffectWord::Invoke || effect.options.has(otherSide))
            continue;
        for (const int recipe : effect.subjects)
            std::ranges::for_each(pack.recipes[{recipe}].effects, consider);
    }
}

Appraisal appraiseOnSelf(const Pack& pack, const Creature& monster, const Power& power) {
    Appraisal found{.power = &power};
    bool harmful = false;
    forEachEffect(pack, power, Option::HeroOnly, [&](const Effect& effect) {
        harmful = harmful || harmOf(pack, effect, monster.level) > 0;
        if (found.virtue != Virtue::None)
            return;
        if (effect.word == EffectWord::Heal || effect.word == EffectWord::Teleport) {
            found.virtue = effect.word == EffectWord::Heal ? Virtue::Healing : Virtue::Escape;
        } else if (effect.word == EffectWord::Inflict && effect.subjects.size() == 1 &&
                   isBoost(pack.conditions[{effect.subjects.front()}])) {
            found.virtue = Virtue::Boost;
            found.boost = {effect.subjects.front()};
        }
    });
    return harmful ? Appraisal{} : found;
}

Appraisal appraiseOnHero(const Scene& scene, const Creature& monster, const Power& power) {
    std::int64_t harm = 0;
    forEachEffect(scene.pack, power, Option::MonstersOnly,
                  [&](const Effect& effect) { harm += harmOf(scene.pack, effect, monster.level); });
    const bool mastered =
        harm < largestNumber && harm <= std::int64_t{scene.rules.wandMastery} * std::max(monster.level, 1);
    return harm > 0 && mastered ? Appraisal{Virtue::Attack, &power} : Appraisal{};
}

Appraisal appraise(const Scene& scene, const Creature& monster, const Item& item) {
    const Use use = scene.pack.classOf(item.kind).use;
    if (use == Use::Zap ? item.charges == 0 : use != Use::Quaff && use != Use::Read)
        return {};
    for (const Power& power : scene.pack.items[item.kind].use) {
        Appraisal found;
        if (power.delivery == Delivery::Self)
            found = appraiseOnSelf(scene.pack, monster, power);
        else if (wordOf(power.delivery).aimed && power.delivery != Delivery::Blow &&
                 power.delivery != Delivery::Touch)
            found = appraiseOnHero(scene, monster, power);
        if (found.virtue != Virtue::None)
            return found;
    }
    return {};
}

/// What a monster does in a round with no weapon. Blows that do more than wound are not given up for any.
int worthOfOwnBlows(const Pack& pack, const Creature& monster) {
    std::int64_t total = 0;
    for (const Power& blow : attacksOf(pack, monster)) {
        if (blow.delivery == Delivery::Blow)
            total += blow.effects.empty() && !blow.kind
                         ? std::int64_t{meanOf(blow.damage, monster.level)} * blow.times
                         : largestNumber;
    }
    return capped(total);
}

int worthAsGear(const Pack& pack, const Creature& monster, const Item& item, SlotRole role) {
    const ItemKind& kind = pack.items[item.kind];
    if (role == SlotRole::Weapon)
        return kind.bundle.empty()
                   ? capped(std::int64_t{meanOf(kind.damage, monster.level)} + item.plus + item.damagePlus)
                   : 0;
    return capped(std::int64_t{item.plus} + (pack.rules.armorAdds
                                                 ? kind.armor
                                                 : pack.rules.armorSign() * (kind.armor - monster.armor)));
}

/// The slot in which an item would serve a monster better than what it has there; unset if there is none.
SlotId slotImprovedBy(const Pack& pack, const Creature& monster, const Item& item) {
    const Slot& slot = pack.slots[slotFor(pack, monster, item.kind)];
    if (item.slot || slot.role == SlotRole::Accessory || !suits(pack, slot, item.kind))
        return {};
    const Item* const old = itemIn(monster, slot.id);
    const int bare = slot.role == SlotRole::Weapon ? worthOfOwnBlows(pack, monster) : 0;
    const int now = old != nullptr ? worthAsGear(pack, monster, *old, slot.role) : bare;
    return (old == nullptr || !old->cursed) && worthAsGear(pack, monster, item, slot.role) > now ? slot.id
                                                                                                 : SlotId{};
}

void tellHandling(Scene& scene, const Creature& monster, Item item, std::string verb) {
    item.count = 1;
    scene.tell({.kind = EventKind::Handled,
                .target = scene.who(monster),
                .item = std::move(item),
                .text = std::move(verb)});
}

bool improvesGear(Scene& scene, Creature& monster) {
    for (Item& item : monster.items) {
        const SlotId slot = slotImprovedBy(scene.pack, monster, item);
        if (!slot)
            continue;
        if (const auto old = std::ranges::find(monster.items, slot, &Item::slot); old != monster.items.end())
            takeOff(scene, monster, *old);
        tellHandling(scene, monster, item,
                     scene.pack.slots[slot].role == SlotRole::Weapon ? "wields" : "puts on");
        putOn(scene, monster, item, slot);
        return true;
    }
    return false;
}

bool isMoment(Scene& scene, const Creature& monster, const Appraisal& appraisal) {
    switch (appraisal.virtue) {
    case Virtue::Healing: return monster.hp <= healsAt.of(monster.maxHp);
    case Virtue::Escape:
        return monster.hp <= scene.rules.retreatShare.of(monster.maxHp) && hasHeroInView(scene, monster);
    case Virtue::Boost: return !suffersFrom(monster, appraisal.boost) && hasHeroInView(scene, monster);
    case Virtue::Attack:
        return mayStrike(monster) && scene.hero.swallowed == 0 && hasHeroInView(scene, monster) &&
               isInReach(scene, monster, *appraisal.power) &&
               scene.roll.chance(scene.rules.itemUseChance, "use a wand");
    case Virtue::None: break;
    }
    return false;
}

void setOff(Scene& scene, Creature& monster, Item& held) {
    const Use use = scene.pack.classOf(held.kind).use;
    held.charges -= use == Use::Zap ? 1 : 0;
    const Item item = use == Use::Zap ? held : takeOut(scene, monster, held.id, false);
    tellHandling(scene, monster, item, use == Use::Zap ? "zaps" : use == Use::Quaff ? "drinks" : "reads");
    Cause cause = causeOf(monster, item);
    cause.heading = directionOf(scene.hero.at - monster.at);
    // An item's words are for a hero who uses it.
    Powers powers = scene.pack.items[item.kind].use;
    for (Power& power : powers)
        std::erase_if(power.effects, [](const Effect& effect) { return effect.word == EffectWord::Say; });
    scene.schedule(cause, powers, cause.heading);
}

bool wants(Scene& scene, const Creature& monster, const Item& item) {
    return !isFixed(scene.pack, scene.state, item) && !isFetter(scene.state, item) &&
           !scene.isKind(item, TraitWord::Scares) && !scene.isKind(item, TraitWord::Indestructible) &&
           !isInShop(scene.level(), item.at) && together(scene, monster.at, item.at) &&
           hasRoomFor(scene, monster, item) &&
           (appraise(scene, monster, item).virtue != Virtue::None ||
            slotImprovedBy(scene.pack, monster, item));
}

} // namespace

bool usesItem(Scene& scene, Creature& monster) {
    for (Item& item : monster.items) {
        const Appraisal appraisal = appraise(scene, monster, item);
        if (!isMoment(scene, monster, appraisal))
            continue;
        if (appraisal.virtue == Virtue::Attack && !std::exchange(monster.motive.brandished, true))
            scene.tell(EventKind::Brandished, monster, item);
        else
            setOff(scene, monster, item);
        return true;
    }
    return !adjacent(monster.at, scene.hero.at) && improvesGear(scene, monster);
}

bool seeksItem(Scene& scene, Creature& monster) {
    // It goes for nothing that is farther off than the hero, and a chase leaves no time at all.
    int nearest = std::min(lootingRange + 1, stepsBetween(monster.at, scene.hero.at) - 1);
    if (isAloft(monster) || isChased(scene.state))
        return false;
    const Item* prize = nullptr;
    for (const Item& item : scene.level().items) {
        if (const int steps = stepsBetween(item.at, monster.at);
            steps < nearest && wants(scene, monster, item)) {
            prize = &item;
            nearest = steps;
        }
    }
    if (prize == nullptr)
        return false;
    if (prize->at == monster.at) {
        pickUp(scene, monster, prize->id);
        return true;
    }
    // A way that leads away from the prize first could lose sight of it, and so never end.
    const Point step = stepOfPath(scene, monster, prize->at).value_or(monster.at);
    if (stepsBetween(step, prize->at) >= nearest)
        return false;
    stride(scene, monster, step);
    return true;
}

} // namespace yendor
