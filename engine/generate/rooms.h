#pragma once

#include "engine/generate/vaults.h"

/// The layout 'grid', with one room to a plot.
namespace yendor {

/// Why the rules leave no way to lay out rooms, naming the rules at fault; empty if they are fine.
std::string whyRoomsCannotFit(const Rules& rules);

/// The cells of a block of the grid's plots. Rooms and corridors in other plots never touch them.
Rect cellsOfPlots(const Rules& rules, Rect plots);

/// A grid of rooms, mazes and vaults, joined by corridors, with a staircase. Throws Error if the rooms cannot
/// fit.
Map digRooms(const Pack& pack, int depth, Roller roll, std::span<const Vault> vaults = {});

} // namespace yendor
