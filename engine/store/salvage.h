#pragma once

#include "engine/content/pack.h"
#include "engine/store/damage.h"

#include <filesystem>
#include <memory>
#include <span>

/// Recovering a damaged save.
namespace yendor {

struct Salvage {
    int turn = 0;        ///< The last that the new file holds.
    std::string account; ///< What was kept and what was lost, in sentences.
};

/// Writes a damaged save's game, to its last sound turn, into a file that must not exist yet. The game keeps
/// its id and marks, and the damaged file is left alone. If the save's own pack is ruined, one of `standIns`
/// with its id takes its place, provided that the game replays under it. It replays the whole game.
/// Throws Error, leaving no file.
Salvage salvageSave(const std::filesystem::path& damaged, const std::filesystem::path& out,
                    std::span<const std::shared_ptr<const Pack>> standIns = {});

} // namespace yendor
