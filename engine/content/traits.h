#pragma once

#include "engine/base/dice.h"
#include "engine/base/words.h"
#include "engine/content/ids.h"

#include <optional>
#include <vector>

namespace yendor {

enum class TraitWord : std::uint8_t {
    Mean,
    Greedy,
    Fetches,
    Flies,
    Rooted,
    Dumb,
    Erratic,
    Constricts,
    Disguised,
    Invisible,
    Regenerates,
    Heals,
    Immune,
    Sustains,
    Boosts,
    Protection,
    Accuracy,
    Might,
    Rustproof,
    Appetite,
    Stealthy,
    Aggravates,
    SeesInvisible,
    Telepathic,
    Levitates,
    Helpless,
    Stuck,
    Blind,
    Confused,
    Hallucinating,
    Ascends,
    Scares,
    Crumbles,
};

/// What follows a trait's name. A bonus also grows by the plus of the item that grants it.
enum class TraitAmount : std::uint8_t { None, Bonus, Rate };

struct TraitEntry {
    TraitWord value;
    std::string_view name;
    std::string_view help;
    TraitAmount amount = TraitAmount::None;
    std::optional<TableId> subject = std::nullopt;
};

template <>
inline constexpr auto words<TraitWord> = std::to_array<TraitEntry>({
    {TraitWord::Mean, "mean", "May wake by itself when the hero comes near."},
    {TraitWord::Greedy, "greedy", "Wakes whenever the hero comes near, and runs to guard the room's gold."},
    {TraitWord::Fetches, "fetches", "Out of sight, goes to collect each item in its room with this chance.",
     TraitAmount::Rate},
    {TraitWord::Flies, "flies", "Acts once more when a move leaves it short of its enemy."},
    {TraitWord::Rooted, "rooted", "Does not walk, except into a doorway beside it."},
    {TraitWord::Dumb, "dumb", "Heads straight for its goal, whatever walls are between."},
    {TraitWord::Erratic, "erratic", "Steps at random with this chance.", TraitAmount::Rate},
    {TraitWord::Constricts, "constricts", "Each attack, hit or miss, does 1 damage for every earlier grip."},
    {TraitWord::Disguised, "disguised", "Starts out looking like an item or the stairs."},
    {TraitWord::Invisible, "invisible",
     "Unseen without 'sees invisible'. Monsters stumble after what they cannot see."},
    {TraitWord::Regenerates, "regenerates", "Regains a hit point as the regeneration rules say."},
    {TraitWord::Heals, "heals", "Regains this many hit points every turn, in combat too.", TraitAmount::Rate},
    {TraitWord::Immune, "immune", "Effects of this element do nothing to it.", TraitAmount::None,
     TableId::Elements},
    {TraitWord::Sustains, "sustains", "This stat cannot be drained.", TraitAmount::None, TableId::Stats},
    {TraitWord::Boosts, "boosts", "Raises a stat.", TraitAmount::Bonus, TableId::Stats},
    {TraitWord::Protection, "protection", "Improves armour, and the saving throws that allow it.",
     TraitAmount::Bonus},
    {TraitWord::Accuracy, "accuracy",
     "Adds to the chance to hit in melee; an item's helps only a wielded weapon.", TraitAmount::Bonus},
    {TraitWord::Might, "might", "Adds to damage in melee; an item's helps only a wielded weapon.",
     TraitAmount::Bonus},
    {TraitWord::Rustproof, "rustproof", "Its armour does not rust."},
    {TraitWord::Appetite, "appetite", "Uses this much more food each turn.", TraitAmount::Rate},
    {TraitWord::Stealthy, "stealthy", "Mean monsters do not wake for it; a monster escapes detection."},
    {TraitWord::Aggravates, "aggravates",
     "On the hero, new monsters start awake. A monster with it wakes its room as it acts."},
    {TraitWord::SeesInvisible, "sees invisible", "Sees invisible creatures."},
    {TraitWord::Telepathic, "telepathic", "Senses every creature on the level."},
    {TraitWord::Levitates, "levitates", "Floats above traps, items and stairs."},
    {TraitWord::Helpless, "helpless", "Loses every action."},
    {TraitWord::Stuck, "stuck", "Loses every attempt to move or to fight in melee."},
    {TraitWord::Blind, "blind", "Sees nothing and finds nothing; a monster stumbles."},
    {TraitWord::Confused, "confused", "Often steps and aims at random."},
    {TraitWord::Hallucinating, "hallucinating",
     "Sees things as other things, and searches badly; a monster stumbles."},
    {TraitWord::Ascends, "ascends", "Can climb stairs, and wins by climbing out of the first level."},
    {TraitWord::Scares, "scares",
     "Nobody strikes it in melee. No monster steps on such an item, or strikes whoever stands there."},
    {TraitWord::Crumbles, "crumbles", "Of an item: turns to dust when picked up a second time."},
});

using TraitSet = WordSet<TraitWord>;

/// A standing property, such as `mean`, `erratic 50%` or `immune fire`.
struct Trait {
    TraitWord word = TraitWord::Mean;
    int subject = 0; ///< A row of the table that the word names.
    Ratio amount;

    bool operator==(const Trait&) const = default;
};
using Traits = std::vector<Trait>;

inline bool contains(const Traits& traits, TraitWord word) {
    return std::ranges::find(traits, word, &Trait::word) != traits.end();
}

} // namespace yendor
