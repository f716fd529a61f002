#pragma once

#include "engine/play/turn/scene.h"

/// What each effect of the vocabulary does.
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

/// What one word does to its target, and whether that worked.
///
/// Each word has a specialisation in one of this folder's sources, and needs nothing else here. If one is
/// missing, the program does not link.
template <EffectWord Word>
bool takeEffect(const Impact& on);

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

} // namespace yendor
