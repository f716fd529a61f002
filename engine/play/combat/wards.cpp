#include "engine/play/combat/wards.h"

#include "engine/play/combat/bodies.h"
#include "engine/play/combat/lessons.h"
#include "engine/world/prowess.h"

namespace yendor {

namespace {

/// What a target has no room for, it cannot take in.
bool absorbs(Scene& scene, Creature& target, const Cause& cause) {
    const int most = mostManaOf(scene.pack, target);
    if ((most > 0 ? target.mana >= most : target.hp >= target.maxHp) ||
        !scene.roll.chance(rateOf(scene.pack, target, TraitWord::AbsorbsSpells), "absorb a spell"))
        return false;
    const int cost = scene.pack.spells[cause.spell].mana;
    const int worth = cause.spell && cost > 0 ? cost : scene.rules.absorbedMana;
    const int gained = most > 0 ? std::min(worth, most - target.mana) : mendByMagic(target, worth);
    target.mana += most > 0 ? gained : 0;
    scene.tell(EventKind::SpellAbsorbed, target, 0, gained);
    return true;
}

/// It lands on its user without fail, so two who turn spells cannot keep one in the air.
void turnBack(Scene& scene, const Creature& target, const Creature& user, const Cause& cause,
              const Power& power) {
    scene.tell(EventKind::SpellTurned, user, target);
    Cause returned = Scene::causeOf(target);
    returned.vigor = cause.vigor;
    returned.spread = cause.spread;
    scene.schedule(returned, power.effects, user);
}

} // namespace

bool isWardable(const Pack& pack, const Cause& cause, const Power& power) {
    constexpr WordSet<Delivery> bodily{Delivery::Blow, Delivery::Touch, Delivery::Missile};
    const Use use = pack.classOf(cause.itemKind).use;
    const bool magical =
        cause.itemKind ? use == Use::Zap || use == Use::Read : cause.spell || !bodily.has(power.delivery);
    return magical && power.delivery != Delivery::Self &&
           std::ranges::none_of(power.effects,
                                [&](const Effect& effect) { return pack.elements[effect.element].pierces; });
}

bool wardsOff(Scene& scene, Creature& target, const Cause& cause, const Power& power) {
    const Creature* const user = scene.creature(cause.user);
    if (user == nullptr || user == &target || !isWardable(scene.pack, cause, power))
        return false;
    const auto works = [&](TraitWord ward) {
        return target.has(ward) && scene.roll.chance(rateOf(scene.pack, target, ward), nameOf(ward));
    };
    TraitWord ward = TraitWord::AbsorbsSpells;
    if (works(TraitWord::TurnsSpells)) {
        ward = TraitWord::TurnsSpells;
        turnBack(scene, target, *user, cause, power);
    } else if (!target.has(TraitWord::AbsorbsSpells) || !absorbs(scene, target, cause)) {
        if (!works(TraitWord::ResistsMagic))
            return false;
        ward = TraitWord::ResistsMagic;
        scene.tell(EventKind::Shrugged, target);
    }
    learnWard(scene, *user, target, ward);
    return true;
}

} // namespace yendor
