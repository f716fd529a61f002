#include "engine/play/monsters/vitality.h"

#include "engine/play/combat/death.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/waters.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/turn/upkeep.h"

namespace yendor {
namespace {

/// A breeder has no young with so many monsters in its 3 by 3 block.
constexpr int crowdedBlock = 4;
/// While the hero rests, breeders get their chance on one turn in so many.
constexpr int restingInterval = 7;

/// The share of its usual speed that a monster has for the hero's haste or slowness.
Ratio paceAgainst(const Rules& rules, const Creature& monster, const Creature& hero) {
    if (rules.speedScale != SpeedScale::Steps || hero.pace == 1)
        return {1, 1};
    return {energyOf(rules, monster.pace - hero.pace + 1), std::max(energyOf(rules, monster.pace), 1)};
}

/// Where rest lets sleepers lie, noise is what wakes them: one that was placed with no count gets the least.
bool sleepsByCount(const Rules& rules, Creature& sleeper) {
    if (rules.restHelps && !sleeper.partOf)
        sleeper.slumber = std::max(sleeper.slumber, 1);
    return sleeper.slumber > 0;
}

} // namespace

void giveEnergy(Scene& scene) {
    const Creature& hero = scene.hero;
    const Ratio wading = scene.rules.wadingSpeed.certain() ? Ratio{1, 1} : wadingHandicap(scene);
    const bool isUsual =
        wading.top == wading.bottom && !scene.state.resting && scene.rules.speedScale == SpeedScale::Rate;
    std::optional<Sight> sight;
    for (Creature& monster : scene.level().monsters) {
        if (!monster.active && !monster.has(TraitWord::Helpless) && !sleepsByCount(scene.rules, monster))
            continue;
        const int range = scene.pack.monsters[monster.kind].noticeRange;
        if (range > 0 && roughDistance(monster.at, hero.at) > range && monster.stance != Stance::Tame &&
            !(sight ? *sight : sight.emplace(scene.pack, scene.state)).sees(monster))
            continue;
        int energy = monster.speed;
        if (monster.has(TraitWord::Flounders) && isWrongElement(monster, scene.terrain(monster.at)))
            energy = rateOf(scene.pack, monster, TraitWord::Flounders).of(energy);
        if (!isUsual) {
            energy = wading.of(paceAgainst(scene.rules, monster, hero).of(energy));
            energy = std::min(energy, scene.rules.actionCost * (scene.state.resting ? 1 : 2 * fastestPace));
        }
        monster.energy += energy;
    }
}

bool stirs(Scene& scene, Creature& sleeper) {
    const Creature& hero = scene.hero;
    if (hero.has(TraitWord::Aggravates))
        sleeper.slumber = 0;
    else if (!scene.state.resting && scene.roll.between(1, scene.rules.stealthDie, "noise") >
                                         bonusOf(scene.pack, hero, TraitWord::Stealth))
        sleeper.slumber -= scene.rules.noise / std::max(roughDistance(sleeper.at, hero.at), 1);
    if (sleeper.slumber > 0)
        return false;
    rouse(scene, sleeper);
    scene.tell(EventKind::Woke, sleeper);
    return true;
}

void nourish(Scene& scene, Creature& creature, int points) {
    const int most =
        creature.isHero() ? 0 : scene.pack.monsters[creature.kind].hitPoints.highest(creature.level);
    const int grown = std::min(capped(std::int64_t{creature.hp} + points),
                               std::max(most, creature.maxHp) - creature.maimed);
    creature.hp = std::max(grown, creature.hp);
    creature.maxHp = std::max(creature.maxHp, grown);
}

void breed(Scene& scene, const Creature& parent) {
    if (scene.level().births > scene.rules.mostBirths || parent.cancelled ||
        parent.stance != Stance::Hostile || (scene.state.resting && scene.state.turn % restingInterval != 0))
        return;
    const Point nest = parent.at;
    const MonsterId kind = parent.kind;
    const auto block = 1 + std::ranges::count_if(
                               allSteps, [&](Point step) { return scene.monsterAt(nest + step) != nullptr; });
    if (block >= crowdedBlock ||
        !scene.roll.chance({1, scene.rules.breedOdds * static_cast<int>(block)}, "breed"))
        return;
    const auto suits = [&](Point step) {
        const Point cell = nest + step;
        return isLandingPlace(scene, cell) && scene.level().itemAt(cell) == nullptr &&
                       canLiveOn(scene.pack.monsters[kind], scene.terrain(cell))
                   ? 1
                   : 0;
    };
    const Point* const step = scene.roll.pickWeighted(allSteps, suits, "place");
    if (step == nullptr || !makeRoom(scene))
        return;
    ++scene.level().births;
    Creature& young = bringIn(scene, kind, nest + *step);
    young.active = true;
    scene.tell(EventKind::Bred, young);
}

bool makeRoom(Scene& scene) {
    std::vector<Creature>& monsters = scene.level().monsters;
    const int most = scene.rules.mostMonsters;
    if (scene.exhausted())
        return false;
    if (std::ssize(monsters) < most || !scene.rules.crowdsThin)
        return std::ssize(monsters) < most;
    if (std::ranges::count(monsters, false, &Creature::gone) < most)
        return true;
    const Sight sight(scene.pack, scene.state);
    const auto isSpare = [&](const Creature& monster) {
        const bool matters =
            monster.traits.overlaps({TraitWord::Boss, TraitWord::WinsGame, TraitWord::Reforms}) ||
            monster.kind == scene.rules.victoryMonster || monster.stance != Stance::Hostile || monster.partOf;
        return monster.gone || matters || adjacent(monster.at, scene.hero.at) || sight.perceives(monster) ? 0
                                                                                                          : 1;
    };
    Creature* const spare = scene.roll.pickWeighted(monsters, isSpare, "make room");
    if (spare != nullptr)
        banish(scene, *spare);
    return spare != nullptr;
}

} // namespace yendor
