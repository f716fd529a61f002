#include "engine/play/ground/waters.h"

#include "engine/play/combat/death.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/minds.h"

namespace yendor {
namespace {

constexpr int strokeTurns = 5;
constexpr int mostHandicap = 10;
constexpr int turnsBetweenSplashes = 20;

/// From 0 for a monster that cannot move in the wrong element to 3 for one that is no slower there.
int stepsOfEase(const Pack& pack, const Creature& monster) {
    const Ratio rate =
        monster.has(TraitWord::Flounders) ? rateOf(pack, monster, TraitWord::Flounders) : always;
    if (rate.never() || rate.certain())
        return rate.never() ? 0 : 3;
    return 4 * rate.top <= rate.bottom ? 1 : 2;
}

/// The next cell downstream; nothing in still water, or where the current meets land.
std::optional<Point> downstream(const Scene& scene, Point cell) {
    const Terrain& terrain = scene.terrain(cell);
    if (!terrain.wet || terrain.current == Direction::None)
        return std::nullopt;
    const Point next = cell + stepOf(terrain.current);
    const Terrain& there = scene.terrain(next);
    return there.wet && there.walkable ? std::optional(next) : std::nullopt;
}

void carry(Scene& scene, Creature& creature) {
    const std::optional<Point> next = downstream(scene, creature.at);
    if (!next || creature.gone ||
        creature.traits.overlaps({TraitWord::Anchors, TraitWord::Levitates, TraitWord::Segmented}) ||
        creature.heldBy || scene.hero.heldBy == creature.id || !isLandingPlace(scene, *next))
        return;
    scene.noteChange(Change::Objects);
    if (creature.isHero()) {
        scene.tell(EventKind::Swept, creature);
        relocate(scene, creature, *next);
    } else {
        scene.put(creature, *next);
    }
}

} // namespace

Ratio wadingHandicap(const Scene& scene) {
    const Creature& hero = scene.hero;
    const Ratio speed = scene.rules.wadingSpeed;
    if (speed.certain() || !scene.terrain(hero.at).wet ||
        hero.traits.overlaps({TraitWord::Levitates, TraitWord::LivesInWater}) ||
        scene.state.turn % strokeTurns < bonusOf(scene.pack, hero, TraitWord::Swims))
        return {1, 1};
    return speed.top * mostHandicap < speed.bottom ? Ratio{mostHandicap, 1} : Ratio{speed.bottom, speed.top};
}

void checkElement(Scene& scene, Creature& monster) {
    if (!isWrongElement(monster, scene.terrain(monster.at)))
        return;
    int damage = scene.roll.dice(scene.rules.strandingDamage, "wrong element");
    for (int left = stepsOfEase(scene.pack, monster); left > 0; --left)
        damage = (damage + scene.roll.below(3, "wrong element")) / 3;
    rouse(scene, monster);
    if (damage == 0)
        return;
    scene.tell(EventKind::Gasped, monster, 0, damage);
    wound(scene, monster, damage, {});
}

void splash(Scene& scene, Creature& monster) {
    const Point ear = scene.hero.at;
    // The timer of a pet or a segmented monster has other work to do.
    if (roughDistance(monster.at, ear) > 2 * scene.rules.waterSight || scene.state.turn < monster.timer ||
        monster.stance == Stance::Tame ||
        monster.traits.overlaps({TraitWord::Levitates, TraitWord::Segmented}) ||
        !lineIsClear(scene.pack, scene.map(), ear, monster.at) || scene.perceived(monster))
        return;
    monster.timer = capped(scene.state.turn + turnsBetweenSplashes);
    scene.tell(EventKind::Heard, scene.hero);
}

void flow(Scene& scene) {
    const auto runs = [](const Terrain& terrain) { return terrain.current != Direction::None; };
    if (std::ranges::none_of(scene.pack.terrain, runs))
        return;
    carry(scene, scene.hero);
    for (Creature& monster : scene.level().monsters)
        carry(scene, monster);
    for (Item& item : scene.level().items) {
        const std::optional<Point> next = downstream(scene, item.at);
        if (next && !isFixed(scene.pack, scene.state, item) && item.id != scene.state.fetters.ball &&
            isBare(scene.pack, scene.level(), *next)) {
            scene.put(item, *next);
            scene.noteChange(Change::Objects);
        }
    }
}

} // namespace yendor
