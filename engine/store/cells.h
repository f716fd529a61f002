#pragma once

#include "engine/play/narrator.h"
#include "engine/store/database.h"
#include "engine/store/profile.h"
#include "engine/world/snapshot.h"

#include <bit>

/// The game's values as cells of a database.
namespace yendor {

/// SQLite's integers are signed; a digest keeps its 64 bits.
inline std::int64_t stored(Digest digest) {
    return std::bit_cast<std::int64_t>(digest);
}

inline Digest digestIn(const SQLite::Column& cell) {
    return std::bit_cast<Digest>(cell.getInt64());
}

/// A name or a message. No real one comes near the length at which it is cut.
inline std::string textIn(const SQLite::Column& cell) {
    constexpr std::size_t longest = std::size_t{64} << 10U;
    const char* const bytes = cell.getText();
    return std::string(firstBytes({bytes, static_cast<std::size_t>(cell.getBytes())}, longest));
}

/// Throws Damage if the cell holds no such word.
template <Named Enum>
Enum wordIn(const SQLite::Column& cell) {
    if (const auto word = wordNamed<Enum>(textIn(cell)))
        return *word;
    throw Damage(fmt::format("\"{}\" is not a known {}", printable(textIn(cell)), cell.getName()));
}

/// From a row that starts `turn, tone, text`.
inline Message messageIn(const Statement& row) {
    return {row.getColumn(0).getInt(), wordIn<Tone>(row.getColumn(1)), textIn(row.getColumn(2))};
}

/// From a row with the columns of the profile's `scores`.
inline Score scoreIn(const Statement& row) {
    return {.gameId = textIn(row.getColumn("game_id")),
            .packId = textIn(row.getColumn("pack_id")),
            .heroName = textIn(row.getColumn("hero_name")),
            .score = row.getColumn("score").getInt(),
            .status = wordIn<Status>(row.getColumn("status")),
            .killer = textIn(row.getColumn("killer")),
            .depth = row.getColumn("depth").getInt(),
            .turns = row.getColumn("turns").getInt()};
}

} // namespace yendor
