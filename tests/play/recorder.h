#pragma once

#include "engine/play/game.h"

namespace yendor::test {

/// Has the auto-player play seed after seed, and writes down the shortest of its first so many wins. It
/// returns a program's exit status, having said what came of it.
int recordShortestWin(Game (*begin)(std::uint64_t seed), const char* path, int winsCompared = 5);

} // namespace yendor::test
