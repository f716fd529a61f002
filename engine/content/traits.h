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
    Large,
    Undead,
    Human,
    Gloved,
    Helmeted,
    Peaceful,
    Passive,
    Patient,
    Lurks,
    Hides,
    Aquatic,
    Drowsy,
    SleepsSoundly,
    Watchful,
    Keen,
    Tracks,
    Follows,
    Collects,
    Covets,
    Shy,
    Dodges,
    Segmented,
    Shapeshifts,
    Steadies,
    Afraid,
    Snared,
    Burdened,
    Vulnerable,
    SecondSight,
    Teleports,
    ControlsTeleport,
    Adept,
    Conflict,
    Warns,
    Untamable,
    Domestic,
    Eternal,
    Fresh,
    Cleaves,
    Returns,
    Bulky,
    Hallowed,
    Unwelcome,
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
     "Nobody strikes it in melee. No hostile monster steps on such an item, or strikes whoever stands "
     "there."},
    {TraitWord::Crumbles, "crumbles", "Of an item: turns to dust when picked up a second time."},
    {TraitWord::Large, "large", "Weapons do their large damage to it."},
    {TraitWord::Undead, "undead", "Will not step on an item that is hallowed."},
    {TraitWord::Human, "human", "Walks over the ward word and items that scare, as a pet does."},
    {TraitWord::Gloved, "gloved", "Touches nothing with bare hands."},
    {TraitWord::Helmeted, "helmeted", "Marks a covered head, for effects to spare."},
    {TraitWord::Peaceful, "peaceful", "Starts out with no quarrel, until it is attacked."},
    {TraitWord::Passive, "passive", "Never attacks."},
    {TraitWord::Patient, "patient", "Does nothing while it is disguised."},
    {TraitWord::Lurks, "lurks",
     "Starts out hidden overhead, and ambushes a hero beside it with this chance a turn.", TraitAmount::Rate},
    {TraitWord::Hides, "hides", "Is placed with an item, and hides under any that it stands on."},
    {TraitWord::Aquatic, "aquatic", "Lives unseen in water, and never leaves it."},
    {TraitWord::Drowsy, "drowsy",
     "Is placed asleep with this chance, where monsters start awake. One that comes later sleeps only at "
     "100%.",
     TraitAmount::Rate},
    {TraitWord::SleepsSoundly, "sleeps soundly", "Wakes in view only if this chance comes up as well.",
     TraitAmount::Rate},
    {TraitWord::Watchful, "watchful", "Always wakes when it is in view of a hero who is not stealthy."},
    {TraitWord::Keen, "keen", "Notices a stealthy hero with this chance.", TraitAmount::Rate},
    {TraitWord::Tracks, "tracks", "Follows the hero's scent."},
    {TraitWord::Follows, "follows", "Changes level with the hero, if it is awake and adjacent."},
    {TraitWord::Collects, "collects", "Goes for items of this class that lie near, and keeps them.",
     TraitAmount::None, TableId::Classes},
    {TraitWord::Covets, "covets",
     "Catches items of this class that are thrown at it, which brings the thrower luck.", TraitAmount::None,
     TableId::Classes},
    {TraitWord::Shy, "shy", "Keeps off the hero's row, column and diagonals, and fights only if it cannot."},
    {TraitWord::Dodges, "dodges", "Steps aside from a blow with this chance.", TraitAmount::Rate},
    {TraitWord::Segmented, "segmented", "Grows a tail as it moves. Any segment can be hit, and cut."},
    {TraitWord::Shapeshifts, "shapeshifts", "Takes another form with this chance a turn.", TraitAmount::Rate},
    {TraitWord::Steadies, "steadies", "On the hero, stops monsters shifting shape or wearing disguises."},
    {TraitWord::Afraid, "afraid", "A monster with it runs from the hero."},
    {TraitWord::Snared, "snared",
     "Cannot step away. A diagonal try counts as a struggle, and a straight one with this chance.",
     TraitAmount::Rate},
    {TraitWord::Burdened, "burdened", "Can carry this much less.", TraitAmount::Bonus},
    {TraitWord::Vulnerable, "vulnerable", "Takes this much more damage from an element.", TraitAmount::Bonus,
     TableId::Elements},
    {TraitWord::SecondSight, "second sight", "Senses every creature on the level while blind."},
    {TraitWord::Teleports, "teleports", "Teleports with this chance a turn, and at will as the rules allow.",
     TraitAmount::Rate},
    {TraitWord::ControlsTeleport, "controls teleport",
     "Chooses where a teleport or a change of depth leads."},
    {TraitWord::Adept, "adept", "Teleports at will sooner, and recalls pets at any level."},
    {TraitWord::Conflict, "conflict", "On the hero, monsters in view fight their neighbours."},
    {TraitWord::Warns, "warns",
     "On the hero, tells of unseen monsters that draw near, and how dangerous they are."},
    {TraitWord::Untamable, "untamable", "Cannot be tamed."},
    {TraitWord::Domestic, "domestic", "Is tamed by being thrown food that a pet eats."},
    {TraitWord::Eternal, "eternal", "Its kind cannot be wiped out."},
    {TraitWord::Fresh, "fresh", "Its corpse is never tainted; food with it is never spoilt."},
    {TraitWord::Cleaves, "cleaves", "Cuts a segmented monster with this chance.", TraitAmount::Rate},
    {TraitWord::Returns, "returns", "Of an item: flies in a loop when thrown."},
    {TraitWord::Bulky, "bulky", "Of an item: blocks its cell, hides what is under it, and is pushed."},
    {TraitWord::Hallowed, "hallowed", "Of an item: the undead will not step on it."},
    {TraitWord::Unwelcome, "unwelcome", "Of an item: a shop's keeper bars the door to whoever carries it."},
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
