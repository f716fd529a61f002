#pragma once

#include "engine/play/game.h"

/// The games that have been won and written down, so that any change to a pack's rolls shows as drift.
namespace yendor::test {

/// A recorded game. Its text is a line `seed N` and then commands, one to a line. A line can start with a
/// count, and a line of the letters `hjklyubn` is so many steps that pick nothing up.
struct Record {
    std::uint64_t seed = 0;
    std::vector<Command> commands;

    bool operator==(const Record&) const = default;
};

std::string toText(const Record& record);
/// Throws Error.
Record parseRecord(std::string_view text);

/// Rogue 5.3 as it stands, but for a strong and well-stocked hero. Its win is recorded as keys.
Game rogueChampion();
inline constexpr auto rogueKeysFile = YENDOR_SOURCE_DIR "/tests/play/victory.keys";

/// Hack as it stands, with its first hero at the highest level.
Game hackVeteran(std::uint64_t seed);
/// Imoria as it stands, begun in the town by a hero whose every figure is set.
Game imoriaChampion(std::uint64_t seed);
/// The same, for one who has been almost to the bottom before, and can be recalled there.
Game imoriaChampionsReturn(std::uint64_t seed);
/// The Crown of Yendor as anyone would begin it.
Game crownSellsword(std::uint64_t seed);

/// A game whose win by the auto-player is kept as a `Record`.
struct RecordedWin {
    std::string_view pack;
    Game (*begin)(std::uint64_t seed);
    int winsCompared; ///< The record is the shortest of so many.

    std::string file() const { return fmt::format("{}/tests/play/{}_victory.txt", YENDOR_SOURCE_DIR, pack); }
};

inline constexpr RecordedWin hackWin{"hack", hackVeteran, 5};
inline constexpr RecordedWin imoriaWin{"imoria", imoriaChampionsReturn, 5};
inline constexpr RecordedWin crownWin{"crown", crownSellsword, 1};

} // namespace yendor::test
