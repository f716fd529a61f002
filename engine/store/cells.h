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

/// At most so many, ending with a whole character.
inline std::string firstBytes(std::string_view text, std::size_t count) {
    while (count > 0 && count < text.size() && (static_cast<unsigned char>(text[count]) & 0xC0U) == 0x80U)
        --count;
    return std::string(text.substr(0, count));
}

/// Throws Damage if the cell holds no such word.
template <Named Enum>
Enum wordIn(const SQLite::Column& cell) {
    if (const auto word = wordNamed<Enum>(cell.getString()))
        return *word;
    throw Damage(fmt::format("\"{}\" is not a known {}", printable(cell.getString()), cell.getName()));
}

/// From a row that starts `turn, tone, text`.
inline Message messageIn(const Statement& row) {
    return {row.getColumn(0).getInt(), wordIn<Tone>(row.getColumn(1)), row.getColumn(2).getString()};
}

/// From a row with the columns of the profile's `scores`.
inline Score scoreIn(const Statement& row) {
    return {.gameId = row.getColumn("game_id").getString(),
            .packId = row.getColumn("pack_id").getString(),
            .heroName = row.getColumn("hero_name").getString(),
            .score = row.getColumn("score").getInt(),
            .status = wordIn<Status>(row.getColumn("status")),
            .killer = row.getColumn("killer").getString(),
            .depth = row.getColumn("depth").getInt(),
            .turns = row.getColumn("turns").getInt()};
}

} // namespace yendor
