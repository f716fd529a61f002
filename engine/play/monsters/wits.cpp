#include "engine/play/monsters/wits.h"

#include "engine/play/combat/combat.h"
#include "engine/play/combat/death.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/travel/chase.h"

namespace yendor {
namespace {

/// In steps: how far off a monster makes out a hero who is in the dark.
constexpr int darkRange = 3;

/// A band speaks with one voice.
void shareNotice(Scene& scene, const Creature& monster) {
    for (Creature& other : scene.level().monsters) {
        if (other.kind == monster.kind && other.active && together(scene, monster.at, other.at))
            other.motive.noticed = true;
    }
}

/// Nobody stops for introductions in a chase.
bool notices(Scene& scene, Creature& monster) {
    const Monster& kind = scene.pack.monsters[monster.kind];
    if (monster.motive.noticed || monster.cancelled || (kind.onNotice.empty() && kind.comesUpAs.empty()) ||
        !hasHeroInView(scene, monster))
        return false;
    if (comesUp(scene, monster))
        return true;
    monster.motive.noticed = true;
    if (isChased(scene.state) || kind.onNotice.empty())
        return false;
    shareNotice(scene, monster);
    scene.schedule(Scene::causeOf(monster), kind.onNotice, scene.hero);
    // At close quarters it has its action back, to use once this is over.
    if (adjacent(monster.at, scene.hero.at))
        monster.energy += scene.rules.actionCost;
    return true;
}

} // namespace

bool usesWits(Scene& scene, Creature& monster) {
    if (!monster.active)
        return false;
    if (notices(scene, monster) || (monster.has(TraitWord::Wildcard) && playsWild(scene, monster)) ||
        followsCalling(scene, monster))
        return true;
    if (isChased(scene.state) && !monster.has(TraitWord::Passive))
        provoke(scene, monster);
    if (monster.stance != Stance::Hostile || monster.has(TraitWord::Confused))
        return false;
    const bool intelligent = monster.has(TraitWord::Intelligent);
    return (intelligent && usesItem(scene, monster)) || retreats(scene, monster) ||
           (monster.has(TraitWord::RoamsGates) && shortcutsByGate(scene, monster)) ||
           (intelligent && seeksItem(scene, monster));
}

bool hasHeroInView(const Scene& scene, const Creature& monster) {
    const Point hero = scene.hero.at;
    if (adjacent(monster.at, hero))
        return true;
    const Region* const room = scene.map().roomAt(hero);
    return ((room != nullptr && room->lit) || stepsBetween(monster.at, hero) <= darkRange ||
            scene.hero.has(TraitWord::Shines)) &&
           together(scene, monster.at, hero);
}

bool hasPlace(Scene& scene, const Creature& monster) {
    const Motive& motive = monster.motive;
    return motive.place != Point{} && motive.depth == scene.level().depth &&
           scene.map().terrain.contains(motive.place);
}

void setPlace(Scene& scene, Creature& monster, Point place) {
    monster.motive.place = place;
    monster.motive.depth = scene.level().depth;
    monster.motive.stage = {};
}

void stride(Scene& scene, Creature& monster, Point to) {
    if (monster.has(TraitWord::Stuck)) {
        wearDown(scene, monster, Ending::Struggles);
        return;
    }
    if (to == monster.at || to == scene.hero.at || monster.heldBy ||
        monster.traits.overlaps({TraitWord::Rooted, TraitWord::Stationary}) || strains(scene, monster))
        return;
    if (scene.hero.heldBy == monster.id)
        breakGrips(scene, monster);
    walk(scene, monster, to);
}

} // namespace yendor
