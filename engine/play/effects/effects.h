#pragma once

#include "engine/play/turn/scene.h"

/// What each effect of the vocabulary does. Each function says whether it worked.
namespace yendor {

/// One effect landing on one target.
struct Impact {
    Scene& scene;
    const Effect& effect;
    const Cause& cause;
    Creature& target;
    Creature* user; ///< Null if it is gone.

    int amount() const;
    bool hasAmount() const { return !effect.amount.empty() || !effect.terms.empty(); }
    int amountOr(int usual) const { return hasAmount() ? amount() : usual; }
    bool has(Option option) const { return effect.options.has(option); }
    bool onAnother() const { return user != nullptr && user != &target; }

    /// One of the rows that the effect names; unset if it names none.
    template <typename RowId>
    RowId subject() const {
        return {effect.subjects.empty() ? 0 : scene.roll.pick(effect.subjects, "choice")};
    }
};

/// Checks immunity and the guard, then applies the effect.
bool applyEffect(const Impact& impact);

/// What some effects do to the items in a cell that a beam crosses. True if any changes. It can add monsters.
bool affectItems(Scene& scene, const Effects& effects, Point cell);
/// What some effects do along a line that has met nobody: from beside `from`, as far as `end`. True if
/// anything changes. It can add a monster.
bool affectPlaces(Scene& scene, const Effects& effects, const Cause& cause, Point from, Point end);
/// The hero learns all about a line of its pack, which may then split or join another.
void identifyItem(Scene& scene, Item& item);
/// Sends the hero to another depth, by magic or by falling, as far as the dungeon goes. False if it stays.
bool sendToDepth(Scene& scene, int depth);
/// Wipes a kind of monster from the level and from the game.
void extinguish(Scene& scene, MonsterId kind);
/// Up to so many monsters of a kind appear round a cell. False if none does.
bool summonKind(Scene& scene, MonsterId kind, Point centre, int count);
/// The items that an Identify question can be answered with.
std::vector<ItemId> identifiable(const Pack& pack, const GameState& state,
                                 const std::vector<ClassId>& classes);

namespace effect {

// effects_body.cpp
bool damage(const Impact& on);
bool strike(const Impact& on);
bool aim(const Impact& on);
bool sacrifice(const Impact& on);
bool heal(const Impact& on);
bool feed(const Impact& on);
bool inflict(const Impact& on);
bool cure(const Impact& on);
bool drain(const Impact& on);
bool raise(const Impact& on);
bool restore(const Impact& on);
bool drainLevel(const Impact& on);
bool raiseLevel(const Impact& on);
bool drainLife(const Impact& on);
bool gainExperience(const Impact& on);
bool slay(const Impact& on);
bool toughen(const Impact& on);
bool shorten(const Impact& on);
bool retch(const Impact& on);

// effects_items.cpp
bool rust(const Impact& on);
bool enchantWeapon(const Impact& on);
bool enchantArmor(const Impact& on);
bool protectArmor(const Impact& on);
bool removeCurse(const Impact& on);
bool spendCharge(const Impact& on);
bool stealGold(const Impact& on);
bool stealItem(const Impact& on);
bool dropGold(const Impact& on);
bool dropItem(const Impact& on);

// effects_gear.cpp
bool corrode(const Impact& on);
bool improve(const Impact& on);
bool proof(const Impact& on);
bool destroy(const Impact& on);
bool curse(const Impact& on);
bool burn(const Impact& on);
bool soak(const Impact& on);
bool fumble(const Impact& on);
bool shackle(const Impact& on);

// effects_knowledge.cpp. All but the last three are for the hero alone.
bool identify(const Impact& on);
bool detect(const Impact& on);
bool detectMagic(const Impact& on);
bool detectMonsters(const Impact& on);
bool map(const Impact& on);
bool search(const Impact& on);
bool reveal(const Impact& on);
bool sense(const Impact& on);
bool detectTraps(const Impact& on);
bool detectSecrets(const Impact& on);
bool forget(const Impact& on);
bool rumor(const Impact& on);
bool wish(const Impact& on);
bool darken(const Impact& on);
bool light(const Impact& on);
bool say(const Impact& on);

// effects_presence.cpp
bool teleport(const Impact& on);
bool pull(const Impact& on);
bool fall(const Impact& on);
bool vanish(const Impact& on);
bool grip(const Impact& on);
bool release(const Impact& on);
bool wake(const Impact& on);
bool summon(const Impact& on);
bool polymorph(const Impact& on);
bool cancel(const Impact& on);
bool genocide(const Impact& on);
bool engulf(const Impact& on);
bool aggravate(const Impact& on);
bool changeDepth(const Impact& on);
bool tame(const Impact& on);
bool call(const Impact& on);
bool recall(const Impact& on);
bool dig(const Impact& on);
bool hew(const Impact& on);

// effects_drains.cpp
bool drainExperience(const Impact& on);
bool drainMana(const Impact& on);
bool regainMana(const Impact& on);
bool drainLight(const Impact& on);
bool refuel(const Impact& on);
bool drainCharges(const Impact& on);
bool devour(const Impact& on);
bool disenchant(const Impact& on);
bool etch(const Impact& on);

// effects_sorcery.cpp
bool ease(const Impact& on);
bool lull(const Impact& on);
bool incite(const Impact& on);
bool conjure(const Impact& on);
bool lay(const Impact& on);
bool melt(const Impact& on);
bool goHome(const Impact& on);
bool honor(const Impact& on);

// effects_mischief.cpp
bool giveGift(const Impact& on);
bool deliverLetter(const Impact& on);
bool readLetter(const Impact& on);
bool swarm(const Impact& on);
bool animate(const Impact& on);

// effects_violence.cpp
bool buffet(const Impact& on);
bool maim(const Impact& on);
bool eatMetal(const Impact& on);
bool spread(const Impact& on);
bool disintegrate(const Impact& on);
bool petrify(const Impact& on);
bool soften(const Impact& on);
bool mirror(const Impact& on);

// effects_wizardry.cpp
bool scry(const Impact& on);
bool locate(const Impact& on);
bool revert(const Impact& on);
bool lock(const Impact& on);
bool knock(const Impact& on);
bool disarm(const Impact& on);
bool setTrap(const Impact& on);

// effects_crafts.cpp
bool recharge(const Impact& on);
bool write(const Impact& on);
bool erase(const Impact& on);
bool createArtifact(const Impact& on);
bool destroyArtifact(const Impact& on);

} // namespace effect
} // namespace yendor
