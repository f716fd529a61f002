#pragma once

#include "engine/play/command.h"
#include "engine/play/turn/scene.h"

/// Life in a town: its hours, and what is done at its doors.
namespace yendor {

/// Each turn, wherever the hero is: dawn and dusk change the town's light and its shelves.
void keepHours(Scene& scene);
/// The hero has just been put on the town's level.
void enterTown(Scene& scene);
/// After each of the hero's steps, which may have been onto a building's door or off one.
void enterBuilding(Scene& scene);

/// The building whose door the hero is on; null if there is none.
const Building* buildingHere(const Pack& pack, const GameState& state);

/// Whether a command is one of those that are given at a door.
inline bool isDealing(CommandKind kind) {
    using enum CommandKind;
    constexpr WordSet<CommandKind> dealings{Buy, Sell, Lodge, Quest, Donate};
    return dealings.has(kind);
}
/// Why such a command would be refused, as a sentence; empty if it would not.
std::string whyNoDealing(const Pack& pack, const GameState& state, const Command& command);
void deal(Scene& scene, const Command& command);

} // namespace yendor
