#pragma once

#include "engine/play/turn/scene.h"
#include "engine/world/prowess.h"

/// The rolls of combat: saving throws, to hit, and damage.
namespace yendor {

bool saves(Scene& scene, const Creature& creature, const SavingThrow& save);
/// Whether an effect or a delivery gets past its guard.
bool getsPast(Scene& scene, const Guard& guard, const Creature& target);
/// The roll to hit. `plus` is what the attacker brings to it; the state of the two is counted here.
bool hits(Scene& scene, const Creature& attacker, const Creature& defender, std::int64_t plus,
          Art art = Art::Melee, const BlowKind* kind = nullptr);

/// What becomes of a hit's dice before the bonus is added.
struct Might {
    Ratio slaying{1, 1};
    int critical = 0; ///< So many times the damage, and 5 more, is added.
    int backstab = 1;
};

int damageOf(Scene& scene, const Creature& attacker, const Creature& defender, Dice dice, std::int64_t bonus,
             const Might& might = {});
/// What the state of the hero and its foe adds to the hero's roll in melee.
int meleeEdge(const Scene& scene, const Creature& foe);
/// 0 where the rules have no luck.
int luckOf(const Scene& scene);

} // namespace yendor
