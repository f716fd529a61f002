#include "engine/play/combat/bodies.h"

#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/patches.h"

namespace yendor {

namespace {

constexpr int mostHeads = 100;

int headsAtBirth(const Pack& pack, const Creature& creature) {
    return std::max(std::min({bonusOf(pack, creature, TraitWord::Heads), creature.maxHp, mostHeads}), 1);
}

/// The most hit points that a creature can have with only so many heads.
int hitPointsOfHeads(const Pack& pack, const Creature& creature, int heads) {
    return Ratio{heads, headsAtBirth(pack, creature)}.of(creature.maxHp);
}

bool bluntsEdge(const Scene& scene, const Creature& defender, const Item* weapon) {
    return weapon != nullptr && defender.has(TraitWord::BluntsEdges) &&
           scene.isKind(*weapon, TraitWord::Edged);
}

} // namespace

int headsOf(const Pack& pack, const Creature& creature) {
    const std::int64_t all = headsAtBirth(pack, creature);
    const std::int64_t most = std::max(creature.maxHp, 1);
    return capped(std::clamp<std::int64_t>((creature.hp * all + most - 1) / most, 1, all));
}

void woundHeads(Scene& scene, Creature& victim, int damage) {
    const int before = headsOf(scene.pack, victim);
    victim.hp -= damage;
    const int after = headsOf(scene.pack, victim);
    for (int left = before - 1; left >= after; --left)
        scene.tell(EventKind::Beheaded, victim, 0, left);
    if (after < before)
        victim.maimed = std::max(victim.maimed, victim.maxHp - hitPointsOfHeads(scene.pack, victim, after));
}

int damageTaken(const Scene& scene, const Creature& defender, const Item* weapon, int damage) {
    if (defender.has(TraitWord::Invulnerable) || bluntsEdge(scene, defender, weapon))
        return 0;
    const int heads = headsOf(scene.pack, defender);
    return heads > 1 ? std::min(damage, defender.hp - hitPointsOfHeads(scene.pack, defender, heads - 1))
                     : damage;
}

void explainToughness(Scene& scene, const Creature& defender, const Item* weapon) {
    if (defender.has(TraitWord::Invulnerable))
        scene.tell(EventKind::Unharmed, defender);
    else if (bluntsEdge(scene, defender, weapon))
        scene.tell(EventKind::Glanced, defender, *weapon);
}

bool canAlight(Scene& scene, const Creature& creature, Point cell) {
    const Terrain& ground = scene.terrain(cell);
    if (!isLandingPlace(scene, cell) || wouldHarm(scene.pack, creature, ground))
        return false;
    if (creature.has(TraitWord::Drowns))
        return !isWrongElement(creature, ground);
    return !creature.has(ground.wet ? TraitWord::ShunsWater : TraitWord::Aquatic);
}

bool blinksAway(Scene& scene, Creature& defender) {
    if (!defender.has(TraitWord::Blinks) || defender.cancelled || defender.swallowed > 0 ||
        defender.has(TraitWord::Helpless) || (!defender.active && !defender.isHero()) ||
        !scene.roll.chance(rateOf(scene.pack, defender, TraitWord::Blinks), "blink"))
        return false;
    std::vector<Point> cells;
    Rect::around(defender.at, scene.rules.blinkRange).forEach([&](Point cell) {
        if (canAlight(scene, defender, cell) && lineIsClear(scene.pack, scene.map(), defender.at, cell))
            cells.push_back(cell);
    });
    if (cells.empty())
        return false;
    scene.tell(EventKind::Blinked, defender);
    relocate(scene, defender, scene.roll.pick(cells, "place"));
    return true;
}

bool strikesImage(Scene& scene, const Creature& attacker, Creature& defender) {
    if (&attacker == &defender || attacker.traits.overlaps({TraitWord::TrueSight, TraitWord::Blind}) ||
        scene.roll.between(0, defender.images, "which image") == 0)
        return false;
    --defender.images;
    scene.tell({.kind = EventKind::ImageStruck,
                .actor = scene.who(attacker),
                .target = scene.who(defender),
                .amount = defender.images});
    return true;
}

void fadeImages(Scene& scene, Creature& creature) {
    if (scene.state.turn % scene.rules.imageTurns == 0)
        scene.tell(EventKind::ImageFaded, creature, 0, --creature.images);
}

int mendByMagic(Creature& creature, int points) {
    const int gained = std::clamp(points, 0, std::max(creature.maxHp - creature.hp, 0));
    creature.hp += gained;
    creature.maimed = std::max(std::min(creature.maimed - gained, creature.maxHp - creature.hp), 0);
    return gained;
}

void leech(Scene& scene, Creature& attacker, const Creature& victim, int taken) {
    if (taken <= 0 || attacker.cancelled || !scene.lives(attacker))
        return;
    // To the nearest point.
    const int share =
        (rateOf(scene.pack, attacker, TraitWord::Vampiric).of(capped(std::int64_t{2} * taken)) + 1) / 2;
    if (const int gained = mendByMagic(attacker, share); gained > 0)
        scene.tell({.kind = EventKind::Leeched,
                    .actor = scene.who(attacker),
                    .target = scene.who(victim),
                    .amount = gained});
}

} // namespace yendor
