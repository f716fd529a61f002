#pragma once

#include <cstddef>

/// The most that Yendor takes from a file or an edit. Whatever goes beyond one of these is refused before the
/// work is done, by a message that names the limit.
namespace yendor {

/// In cells, for a map's width and for its height.
inline constexpr int longestMapSide = 512;
/// For a table's rows, and for the entries of a list in one cell.
inline constexpr std::size_t mostRows = 100'000;
/// For the number of dice in a roll, and for the sides of each.
inline constexpr int mostDice = 1000;
/// In bytes, for a file that is imported.
inline constexpr std::size_t largestImport = std::size_t{64} << 20U;
/// In bytes, for whatever is unpacked from a file, and for a stored pack.
inline constexpr std::size_t largestUnpacked = std::size_t{256} << 20U;
/// For anything that can hold its own kind: JSON, XML, containers, and packs that are based on packs.
inline constexpr std::size_t deepestNesting = 32;

} // namespace yendor
