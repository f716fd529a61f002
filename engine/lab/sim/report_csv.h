#pragma once

#include "engine/lab/sim/study.h"

/// A study for spreadsheets. Names are guarded so that they stay text, and figures are plain numbers.
namespace yendor::sim {

/// A line for each figure of each variant, with its interval; then the same for each difference.
std::string figuresCsv(const Report& report);

/// A line for each game. `endings` has, for each seed, one for each variant.
std::string gamesCsv(const Study& study, std::span<const GameEnding> endings);

} // namespace yendor::sim
