#include "engine/play/senses.h"

#include "engine/play/hero/refusals.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/fetters.h"
#include "engine/play/travel/gates.h"
#include "engine/world/burden.h"
#include "engine/world/grouping.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// FNV-1a.
LookId lookOf(const ItemLore& lore) {
    std::uint64_t hash = 0xCBF29CE484222325U + static_cast<std::uint64_t>(lore.appearance.value);
    for (const char letter : lore.look)
        hash = (hash * 0x100000001B3U) ^ static_cast<unsigned char>(letter);
    return {std::max<std::uint64_t>(hash, 1)};
}

void addAll(TraitSet& set, const Traits& traits) {
    for (const Trait& trait : traits)
        set.add(trait.word);
}

void addImmunities(Physique& body, const Traits& traits) {
    for (const Trait& trait : traits) {
        if (trait.word == TraitWord::Immune)
            body.immunities.push_back({trait.subject});
    }
}

bool isTold(const Condition& condition) {
    return condition.evident || !condition.startMessage.empty();
}

} // namespace

Guise guiseOf(const Pack& pack, const Lore& lore, ItemKindId kind) {
    const ItemLore& dealt = lore.of(kind);
    const ClassId itemClass = pack.items[kind].itemClass;
    return lore.knows(kind) ? Guise{itemClass, kind} : Guise{itemClass, {}, lookOf(dealt)};
}

Physique Senses::physique() const {
    const Creature& hero = state_->hero;
    Physique body{.maxHp = hero.maxHp,
                  .level = hero.level,
                  .experience = hero.experience,
                  .armor = wornArmor(*pack_, hero),
                  .bareArmor = hero.armor,
                  .bonus = statBonusOf(*pack_, hero),
                  .speed = hero.kind ? pack_->monsters[hero.kind].speed : pack_->heroes[hero.role].speed,
                  .gripped = static_cast<bool>(hero.heldBy),
                  .alert = hero.active,
                  .attacks = &attacksOf(*pack_, hero)};
    body.restedHp = mostMended(hero);
    for (const Stat& stat : pack_->stats) {
        const StatValue base = baseStat(*pack_, hero, stat.id);
        body.statTotal = capped(std::int64_t{body.statTotal} + statOf(*pack_, hero, stat.id));
        body.statsLost = capped(std::int64_t{body.statsLost} + base.best - base.value);
    }
    const Traits& own = innateTraitsOf(*pack_, hero);
    addAll(body.traits, own);
    addImmunities(body, own);
    addAll(body.traits, pack_->races[hero.race].traits);
    for (const Affliction& affliction : hero.conditions) {
        const Condition& condition = pack_->conditions[affliction.condition];
        if (isTold(condition))
            addImmunities(body, condition.traits);
        if (condition.evident) {
            addAll(body.traits, condition.traits);
            body.speed = Ratio::percent(condition.speed).of(body.speed);
            body.primed = body.primed || !condition.onHit.empty();
        }
    }
    for (const Item& item : hero.items) {
        const Traits& traits = pack_->items[item.kind].traits;
        if (!traits.empty() && isWorking(*pack_, item) && state_->lore->knows(item.kind)) {
            addAll(body.traits, traits);
            addImmunities(body, traits);
        }
    }
    return body;
}

Schooling Senses::schooling() const {
    const Creature& hero = state_->hero;
    const int lent =
        bonusOf(*pack_, hero, TraitWord::Skill) - bonusOf(*pack_, hero, TraitWord::Skill, 0, false);
    Schooling schooling{.role = hero.role,
                        .maxMana = mostManaOf(*pack_, hero),
                        .skill = skillOf(*pack_, hero, Art::Melee) - lent,
                        .training = trainingOf(*pack_, hero, Art::Melee),
                        .aptitude = aptitudeOf(*pack_, hero),
                        .traits = pack_->heroes[hero.role].traits};
    std::ranges::copy(pack_->races[hero.race].traits, std::back_inserter(schooling.traits));
    for (const Affliction& affliction : hero.conditions) {
        if (const Condition& condition = pack_->conditions[affliction.condition]; condition.evident)
            std::ranges::copy(condition.traits, std::back_inserter(schooling.traits));
    }
    for (const StatValue& stat : hero.stats) {
        if (stat.value < stat.best && !pack_->stats[stat.stat].hidden)
            schooling.drained.push_back(stat.stat);
    }
    return schooling;
}

Hunger Senses::hunger() const {
    const int food = state_->hero.food;
    if (food <= 0)
        return Hunger::Fainting;
    if (food < pack_->rules.weakBelow)
        return Hunger::Weak;
    if (pack_->rules.satiatedAbove > 0 && food > pack_->rules.satiatedAbove)
        return Hunger::Satiated;
    return food < pack_->rules.hungryBelow ? Hunger::Hungry : Hunger::Fed;
}

int Senses::load() const {
    return loadOf(*pack_, state_->hero);
}

int Senses::spare() const {
    return spareCapacity(*pack_, state_->hero);
}

std::optional<SensedMonster> Senses::holder() const {
    const Creature* const found = state_->level->monsterWith(state_->hero.heldBy);
    if (found == nullptr)
        return std::nullopt;
    const bool plain = (isEngulfed() || view_->sight_.perceives(*found)) && !hallucinating();
    return SensedMonster{.id = found->id, .kind = plain ? found->kind : MonsterId{}, .at = found->at};
}

bool Senses::knowsOf(ConditionId condition) const {
    return isTold(pack_->conditions[condition]) && suffersFrom(state_->hero, condition);
}

int Senses::stageOf(ConditionId condition) const {
    const std::vector<Affliction>& afflictions = state_->hero.conditions;
    const auto found = std::ranges::find(afflictions, condition, &Affliction::condition);
    const auto isReached = [&](int stage) { return found != afflictions.end() && found->left >= stage; };
    return static_cast<int>(std::ranges::count_if(pack_->conditions[condition].stages, isReached));
}

Rect Senses::shop() const {
    const Level& level = *state_->level;
    if (!level.shop)
        return {};
    const Region& room = (*level.map)[level.shop.room];
    return room.entered || room.bounds.contains(state_->hero.at) ? room.bounds : Rect{};
}

bool Senses::onStairs() const {
    return terrainAt(*pack_, *state_->level->map, state_->hero.at).stairs;
}

bool Senses::canTakeStairs(bool up) const {
    return (onStairs() || gateUnderHero(*state_) != nullptr) &&
           whyRefused(*pack_, *state_, {up ? CommandKind::Ascend : CommandKind::Descend}).empty();
}

bool Senses::canDrop() const {
    return isBare(*pack_, *state_->level, state_->hero.at);
}

void Senses::monsters(std::vector<SensedMonster>& list) const {
    list.clear();
    const Sight& sight = view_->sight_;
    for (const Creature& monster : state_->level->monsters) {
        if (!sight.perceives(monster))
            continue;
        SensedMonster& sensed = list.emplace_back();
        sensed.id = monster.id;
        sensed.kind = hallucinating() ? MonsterId{} : monster.kind;
        sensed.at = monster.at;
        sensed.inSight = sight.sees(monster);
        sensed.still = monster.has(TraitWord::Helpless);
        sensed.awake = monster.active && !sensed.still;
        sensed.busy = sensed.awake && monster.goal;
        sensed.muddled = std::ranges::any_of(monster.conditions, [&](const Affliction& affliction) {
            const Condition& condition = pack_->conditions[affliction.condition];
            return condition.evident && contains(condition.traits, TraitWord::Confused);
        });
        sensed.stance = monster.stance;
        sensed.afraid = monster.has(TraitWord::Afraid);
        sensed.segment = static_cast<bool>(monster.partOf);
        sensed.wounds = woundsOf(monster);
    }
}

SensedObject Senses::objectOf(const Sighting& sighting) const {
    const bool plain = sighting.looks.item && !hallucinating();
    return {sighting.at, plain ? guiseOf(*pack_, *state_->lore, sighting.looks.item) : Guise{}};
}

Senses::Survey::Survey(const Senses& senses)
    : sight_(&senses.view_->sight_),
      sightings_(senses.state_->level->memory->sightings, senses.memory().bounds()),
      items_(senses.state_->level->items, senses.memory().bounds()) {}

bool Senses::Survey::remembersObjectAt(Point cell) {
    return sightings_.find(cell, [](const Sighting& sighting) { return !sighting.creature; }) != nullptr;
}

bool Senses::Survey::recognisesObjectAt(Point cell) {
    return sight_->sees(cell) && items_.find(cell, [](const Item& item) { return item.handled; }) != nullptr;
}

bool Senses::remembersObjectAt(Point cell) const {
    return Survey(*this).remembersObjectAt(cell);
}

bool Senses::recognisesObjectAt(Point cell) const {
    return Survey(*this).recognisesObjectAt(cell);
}

void Senses::traps(std::vector<SensedTrap>& list) const {
    list.clear();
    for (const Trap& trap : state_->level->traps) {
        if (trap.found)
            list.push_back({trap.at, hallucinating() ? TrapKindId{} : trap.kind});
    }
}

SensedItem Senses::itemOf(const Item& item) const {
    const Lore& lore = *state_->lore;
    return {.id = item.id,
            .guise = item.known && knowsItem(lore, item) ? Guise{pack_->items[item.kind].itemClass, item.kind}
                                                         : guiseOf(*pack_, lore, item.kind),
            .count = item.count,
            .slot = item.slot,
            .known = item.known,
            .plus = item.known ? item.plus : 0,
            .damagePlus = item.known ? item.damagePlus : 0,
            .charges = item.known || pack_->items[item.kind].fuel > 0 ? item.charges : 0,
            .cursed = curseIsKnown(*pack_, lore, item),
            .rustproof = item.rustproof,
            .weight = pack_->rules.carryingStat ? weightOf(*pack_, item) : 0,
            .corpseOf = item.of,
            .unpaid = item.unpaid,
            .fetter = isFetter(*state_, item)};
}

void Senses::items(std::vector<SensedItem>& list) const {
    list.clear();
    forEachLine(*pack_, state_->hero.items, [&](const Item& line) { list.push_back(itemOf(line)); });
}

void Senses::underfoot(std::vector<SensedItem>& list) const {
    list.clear();
    const auto isHere = [&](const Item& item) { return item.at == state_->hero.at && !isEngulfed(); };
    forEachLine(*pack_, state_->level->items, isHere,
                [&](const Item& line) { list.push_back(itemOf(line)); });
}

LookId Senses::fixedLookOf(ItemKindId kind) const {
    const std::string& look = pack_->items[kind].look;
    return look.empty() ? LookId{} : lookOf({.kind = kind, .appearance = {}, .look = look, .nickname = {}});
}

LookId Senses::lookOfDiscovered(ItemKindId kind) const {
    const ItemLore& lore = state_->lore->of(kind);
    return lore.known && lore.appearance ? lookOf(lore) : LookId{};
}

std::string Senses::nameOfLook(const Guise& guise) const {
    const Lore& lore = *state_->lore;
    const auto found = std::ranges::find_if(
        lore.items, [&](const ItemLore& each) { return guiseOf(*pack_, lore, each.kind) == guise; });
    return guise.look && found != lore.items.end() ? lookName(*pack_, lore, found->kind) : "";
}

} // namespace yendor
