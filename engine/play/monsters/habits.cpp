#include "engine/play/monsters/habits.h"

#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/ground/waters.h"
#include "engine/play/ground/writings.h"
#include "engine/play/monsters/pets.h"
#include "engine/play/monsters/segments.h"
#include "engine/play/monsters/wits.h"

namespace yendor {
namespace {

void wakeInView(Scene& scene, Creature& monster) {
    const Pack& pack = scene.pack;
    const Creature& hero = scene.hero;
    const auto passes = [&](TraitWord trait) {
        return scene.roll.chance(rateOf(pack, monster, trait), "wake");
    };
    if ((hero.has(TraitWord::Stealthy) && !passes(TraitWord::Keen)) ||
        (monster.has(TraitWord::SleepsSoundly) && !passes(TraitWord::SleepsSoundly)))
        return;
    monster.active = monster.has(TraitWord::Watchful) || hero.has(TraitWord::Aggravates) ||
                     scene.roll.chance(scene.rules.wakeInViewChance, "wake");
    if (monster.active)
        scene.tell(EventKind::Woke, monster);
}

/// Such a monster can see the hero, even one that is blind.
bool isInView(const Scene& scene, const Creature& monster) {
    if (scene.rules.sight == Vision::LineOfSight)
        return hasHeroInView(scene, monster);
    const Region* const room = scene.map().roomAt(scene.hero.at);
    return adjacent(monster.at, scene.hero.at) ||
           (room != nullptr && room->lit && room == scene.map().roomAt(monster.at) &&
            inView(scene.pack, scene.map(), scene.hero.at, monster.at));
}

void shiftShape(Scene& scene, Creature& monster) {
    const Traits& traits = scene.pack.monsters[monster.trueKind].traits;
    const auto power = std::ranges::find(traits, TraitWord::Shapeshifts, &Trait::word);
    MonsterId kind;
    if (scene.hero.has(TraitWord::Steadies))
        kind = monster.trueKind;
    else if (power != traits.end() && !monster.cancelled && scene.roll.chance(power->amount, "change shape"))
        kind = anyLivingKind(scene, scene.level().depth + scene.rules.shapeshiftRank + 1);
    if (!kind || kind == monster.kind)
        return;
    const Who before = scene.who(monster);
    reshape(scene, monster, kind);
    scene.tell(
        {.kind = EventKind::Transformed, .actor = before, .target = scene.who(monster), .row = kind.value});
}

void lieInWait(Scene& scene, Creature& monster) {
    if (adjacent(monster.at, scene.hero.at) && scene.hero.swallowed == 0 &&
        !monster.has(TraitWord::Helpless) && monster.stance == Stance::Hostile &&
        scene.roll.chance(rateOf(scene.pack, monster, TraitWord::Lurks), "ambush")) {
        monster.active = true;
        ambush(scene, monster, scene.hero);
    }
}

void followHabit(Scene& scene, Creature& monster) {
    if (monster.trueKind)
        shiftShape(scene, monster);
    if (monster.pose && scene.hero.has(TraitWord::Steadies))
        unmask(scene, monster);
    if (monster.hidden && monster.has(TraitWord::Lurks))
        lieInWait(scene, monster);
    if (!monster.active && !scene.rules.wakeInViewChance.never() && !monster.has(TraitWord::Helpless) &&
        isInView(scene, monster))
        wakeInView(scene, monster);
    if (monster.active && !scene.level().writings.empty() && !monster.has(TraitWord::Levitates))
        wearAway(scene, monster.at, 1);
    if (monster.stance == Stance::Tame)
        feelHunger(scene, monster);
    if (monster.has(TraitWord::Drowns) && !monster.gone)
        checkElement(scene, monster);
}

} // namespace

void followHabits(Scene& scene) {
    const bool concernsSleepers = !scene.rules.wakeInViewChance.never();
    const bool concernsOthers = !scene.level().writings.empty();
    for (Creature& monster : scene.level().monsters) {
        monster.struck = false;
        const bool unusual = monster.trueKind || monster.pose || monster.hidden ||
                             monster.stance == Stance::Tame || monster.has(TraitWord::Drowns);
        if ((concernsOthers || unusual || (concernsSleepers && !monster.active)) && !monster.gone &&
            !monster.partOf)
            followHabit(scene, monster);
    }
}

void reshape(Scene& scene, Creature& monster, MonsterId kind) {
    breakGrips(scene, monster);
    shedTail(scene, monster);
    const Creature fresh = scene.spawn.monster(kind, scene.level().depth, monster.at);
    monster.hp = std::max(capped(std::int64_t{monster.hp} * fresh.maxHp / std::max(monster.maxHp, 1)), 1);
    monster.kind = kind;
    monster.motive.tutor = {};
    monster.maxHp = fresh.maxHp;
    monster.maimed = 0;
    monster.level = fresh.level;
    monster.armor = fresh.armor;
    if (!monster.trueKind || kind == monster.trueKind)
        monster.experience = fresh.experience;
    monster.pose = {};
    monster.hidden = false;
    refresh(scene.pack, monster);
}

MonsterId anyLivingKind(Scene& scene, int leastRank) {
    const bool ranked = scene.rules.monsterDraw == MonsterDraw::ByRank;
    const auto lives = [&](const Monster& kind) {
        return !scene.state.lore->of(kind.id).extinct && !isReserved(kind);
    };
    int highest = 1;
    for (const Monster& kind : scene.pack.monsters)
        highest = lives(kind) ? std::max(highest, kind.rank) : highest;
    const auto weight = [&](const Monster& kind) {
        return lives(kind) && (!ranked || kind.rank >= std::min(leastRank, highest)) ? 1 : 0;
    };
    const Monster* const kind = scene.roll.pickWeighted(scene.pack.monsters, weight, "monster kind");
    return kind != nullptr ? kind->id : MonsterId{};
}

} // namespace yendor
