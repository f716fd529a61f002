#pragma once

#include "engine/generate/levels.h"
#include "engine/play/turn/scene.h"
#include "engine/world/geography.h"

/// The course of a game: going from level to level, meeting goals, and winning.
namespace yendor {

/// Puts the hero on a level. Its goal and briefing count only if its depth is the deepest yet.
void arrive(Scene& scene, Arrival arrival);
/// To the level kept for a depth, or else a new one, with whoever follows the hero. Where levels have stairs
/// of both kinds, one who has not come `byStairs` lands anywhere.
void goToDepth(Scene& scene, int depth, bool byStairs = true);
/// The same through a gate, by which a monster follows only if its own way leads there too.
void goThroughGate(Scene& scene, const GateEnd& entrance, const Crossing& crossing);

/// Why the stairs that the hero is on do not lead that way, as a sentence; empty if they do.
std::string whyStairsAreShut(const Pack& pack, const GameState& state, bool up);
void takeStairs(Scene& scene, bool up);
/// Whether anything can fall from this level to the next.
bool isOpenBelow(Scene& scene);

/// Whether the game is won by slaying monsters of a kind. Those cannot be lost in any other way.
bool isQuarry(const Scene& scene, MonsterId kind);
/// Whether a monster is one that no magic may change, or take out of the game.
inline bool isAbiding(const Scene& scene, const Creature& monster) {
    return monster.has(TraitWord::Reforms) || isQuarry(scene, monster.kind);
}

/// Notes that the hero has come by an item, which may be the victory item.
void notePrize(Scene& scene, ItemKindId kind);

/// Ends the game in victory, as when a champion retires.
void win(Scene& scene);

/// Acts on a victory or a goal that has come about. No work may be waiting.
void judgeProgress(Scene& scene);

} // namespace yendor
