#pragma once

#include "engine/play/turn/scene.h"

/// Bounties: a town's quest giver names a kind of monster, and pays for the death of one.
namespace yendor {

/// The hero has killed a monster, which may be of the kind that is wanted.
void noteKill(Scene& scene, MonsterId kind);

/// Why the quest giver has nothing for the hero, as a sentence; empty if there is a bounty to take or claim.
std::string whyNoQuest(const Pack& pack, const GameState& state);
/// Claims the bounty that has been earned, or else takes a new one.
void seeQuestGiver(Scene& scene);
/// "Slay a cave troll, for 350 gold"; empty if no bounty is open.
std::string bountyText(const Pack& pack, const GameState& state);

} // namespace yendor
