#pragma once

#include "engine/play/scene.h"
#include "engine/world/prowess.h"
#include "engine/world/stats.h"

namespace yendor {

// rolls.cpp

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

// weapons.cpp

/// What an item's pluses add to a blow: nothing, unless it was made to be a weapon.
StatBonus weaponPlus(const Pack& pack, const Item& item);

/// The dice of a blow with an item against one defender, and what the item adds beyond its pluses.
struct Stroke {
    Dice dice;
    StatBonus bonus;
};
Stroke meleeStroke(Scene& scene, const Item& weapon, const Creature& defender);
Stroke thrownStroke(Scene& scene, const Item& missile, bool launched, const Creature& defender);
/// What a hit's dice are multiplied by, with this weapon or missile, or with none.
Ratio slayingOf(const Pack& pack, const Creature& attacker, const Item* weapon, const Creature& defender);
/// The grade of a hero's critical hit, from 0; nothing for an ordinary one.
std::optional<std::size_t> rollCritical(Scene& scene, const Item* weapon, int toHit, Art art);

// combat.cpp

/// One round of an attacker's blows, or of its weapon. The defender can be a segment.
void melee(Scene& scene, Creature& attacker, Creature& defender);
/// One blow outside a round: a missile, or a wand's. `missile` names it in the event. True if it hits.
bool strike(Scene& scene, Creature& attacker, Creature& defender, Dice dice, StatBonus plus,
            const Item& missile = {});
/// Spends whatever was waiting for the attacker's next hit.
void landHit(Scene& scene, Creature& attacker, const Creature& defender, bool inMelee = false);
/// Brings a creature out of its disguise or its hiding place.
void unmask(Scene& scene, Creature& monster);
/// A monster leaves its disguise or hiding place to take a victim by surprise.
void ambush(Scene& scene, Creature& monster, const Creature& victim);
/// The hero has wronged a monster: a peaceful one turns hostile.
void provoke(Scene& scene, Creature& monster);
/// Bare skin meets an item, which may be a corpse that is not safe to touch.
void touchItem(Scene& scene, const Creature& toucher, const Item& item);
/// The action of a monster that has hold of a victim, in place of its blows.
void squeeze(Scene& scene, const Creature& holder, Creature& victim);

// death.cpp

/// Takes hit points, and kills at 0 or below it, as the rules say. `how` is as for `kill`.
void wound(Scene& scene, Creature& victim, int damage, const Cause& cause, std::string_view how = {});
/// What a dead monster leaves.
enum class Leavings : std::uint8_t { Body, Statue, Nothing };

/// `how` overrides the cause as the hero's killer. A monster that re-forms only vanishes.
void kill(Scene& scene, Creature& victim, const Cause& cause, std::string_view how = {},
          Leavings leavings = Leavings::Body);
/// Takes a monster off the level, with no reward and nothing left behind.
void banish(Scene& scene, Creature& monster);
/// Breaks any grip that a creature has or is in. False if there was none.
bool breakGrips(Scene& scene, Creature& creature);
/// A kind's grip starts again from nothing.
void loosenGrip(Scene& scene, MonsterId kind);

void gainExperience(Scene& scene, Creature& creature, int points);
/// The next level and its hit points, unannounced. One that is `earned` may roll those twice.
void growLevel(Scene& scene, Creature& creature, bool earned = false);
void gainLevel(Scene& scene, Creature& creature, bool earned = false);

} // namespace yendor
