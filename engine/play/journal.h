#pragma once

#include "engine/play/hero_view.h"

/// What the hero has learned in this game, for the player to look up.
namespace yendor {

class Scene;

enum class Chapter : std::uint8_t { Goal, Monsters, Things, Places, Letters, Spells };
template <>
inline constexpr auto words<Chapter> = std::to_array<Word<Chapter>>({
    {Chapter::Goal, "goal", "This game sets none."},
    {Chapter::Monsters, "monsters", "You have met nobody yet. It will not last."},
    {Chapter::Things, "things", "Whatever you hold and can put a name to goes here."},
    {Chapter::Places, "places", "Nowhere worth writing home about."},
    {Chapter::Letters, "letters", "No post so far."},
    {Chapter::Spells, "spells", "You know none yet."},
});

struct JournalEntry {
    Chapter chapter = Chapter::Goal;
    char32_t glyph = 0;
    Color color = {};
    std::string title = {};
    std::string note = {}; ///< "depth 3, 2 killed".
    std::string text = {}; ///< In any number of lines.
    MonsterId monster = {};
    std::string warning = {}; ///< A sentence that goes above the text, and stands out.

    /// Whether it has every word that is sought, in any letter case.
    bool mentions(std::string_view sought) const;
    bool operator==(const JournalEntry&) const = default;
};

/// At the end of a command, where the rules keep a journal: notes what the hero has met, killed, held and
/// found. It draws no dice.
void keepJournal(Scene& scene, std::span<const Event> events);

/// Keeps the text of a letter that the hero has been handed, where the rules keep a journal.
void fileLetter(Scene& scene, std::string text);

} // namespace yendor
