#include "engine/play/turn/recovery.h"

#include "engine/play/combat/death.h"
#include "engine/world/prowess.h"
#include "engine/world/sight.h"

namespace yendor {
namespace {

/// The fuel at which a light starts to gutter.
constexpr int lowFuel = 100;

/// In `fractionParts` of a point.
std::int64_t partsThisTurn(const Scene& scene, int most, Ratio base) {
    const Rules& rules = scene.rules;
    const Creature& hero = scene.hero;
    if (hero.food < 0)
        return 0;
    std::int64_t parts = std::int64_t{most} * rules.healingShare.of(fractionParts);
    parts = hero.has(TraitWord::Regenerates) ? parts * 3 / 2 : parts;
    parts *= scene.state.resting ? 2 : 1;
    parts /= hero.food < rules.famishedBelow ? 6 : hero.food < rules.weakBelow ? 2 : 1;
    return parts + base.of(fractionParts);
}

/// Adds to a fraction, and takes the whole points out of it.
int wholePoints(int& fraction, std::int64_t parts) {
    const std::int64_t total = fraction + parts;
    fraction = capped(total % fractionParts);
    return capped(total / fractionParts);
}

} // namespace

bool isAtPeace(const Pack& pack, const GameState& state) {
    const Sight sight(pack, state);
    return std::ranges::none_of(state.level->monsters, [&](const Creature& monster) {
        return !monster.gone && monster.active && monster.stance == Stance::Hostile && sight.sees(monster);
    });
}

int recoverHitPoints(Scene& scene) {
    Creature& hero = scene.hero;
    if (hero.hp < hero.maxHp)
        return wholePoints(hero.hpPart, partsThisTurn(scene, hero.maxHp, scene.rules.healingBase));
    hero.hpPart = 0;
    return 0;
}

void recoverMana(Scene& scene) {
    Creature& hero = scene.hero;
    const int most = mostManaOf(scene.pack, hero);
    if (hero.mana < most) {
        const std::int64_t parts =
            partsThisTurn(scene, most, scene.rules.manaBase) +
            std::int64_t{most} * scene.rules.manaShare.of(fractionParts) +
            std::max(rateOf(scene.pack, hero, TraitWord::RegainsMana).of(fractionParts), 0);
        hero.mana = capped(std::int64_t{hero.mana} + wholePoints(hero.manaPart, parts));
    }
    if (hero.mana >= most) {
        hero.mana = most;
        hero.manaPart = 0;
    }
}

void sufferPoison(Scene& scene, Creature& creature) {
    const Ratio rate = poisonRateOf(scene.pack, creature);
    const int beat = scene.state.turn % rate.bottom;
    if (const int damage = rate.of(beat + 1) - rate.of(beat); damage > 0)
        wound(scene, creature, damage, {}, "poison");
}

void burnFuel(Scene& scene, const Creature& bearer, Item& lamp) {
    if (lamp.charges == 0)
        return;
    if (--lamp.charges == 0 || lamp.charges == lowFuel)
        scene.tell(lamp.charges == 0 ? EventKind::LightOut : EventKind::LightLow, bearer, lamp);
}

} // namespace yendor
