#pragma once

#include "engine/base/words.h"

/// The marks that keep a game off the score lists.
namespace yendor {

/// A reason why a game is on no score list.
enum class GameMark : std::uint8_t { Practice, Playtest, Forked, Edited, Repacked, AutoPlayed, Assisted };
template <>
inline constexpr auto words<GameMark> = std::to_array<Word<GameMark>>({
    {GameMark::Practice, "practice", "Its turns can be taken back."},
    {GameMark::Playtest, "playtest", "It was set up by the editor."},
    {GameMark::Forked, "forked", "It branched from a turn of another game."},
    {GameMark::Edited, "edited", "Its hero, monsters or items were changed by hand."},
    {GameMark::Repacked, "pack changed", "It began under another version of its pack."},
    {GameMark::AutoPlayed, "auto-played", "The auto-player played it from the start."},
    {GameMark::Assisted, "assisted", "The auto-player moved in it, or gave a hint."},
});

using GameMarks = WordSet<GameMark>;

inline std::vector<std::string_view> namesOf(GameMarks marks) {
    std::vector<std::string_view> names;
    for (const Word<GameMark>& word : words<GameMark>) {
        if (marks.has(word.value))
            names.push_back(word.name);
    }
    return names;
}

/// "forked, edited".
inline std::string toText(GameMarks marks) {
    std::string text;
    for (const std::string_view name : namesOf(marks))
        appendListed(text, name);
    return text;
}

/// How a game came to be what it is.
struct Provenance {
    GameMarks marks;
    /// For a fork, however many times removed: the id of the game that first had its seed and its secrets.
    std::string origin = {};

    bool operator==(const Provenance&) const = default;
};

} // namespace yendor
