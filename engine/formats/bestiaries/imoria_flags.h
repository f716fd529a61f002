#pragma once

#include "engine/content/pack.h"

/// The three words of flags in which Imoria describes a creature, and what each bit is in a pack.
namespace yendor {

enum class FlagWord : std::uint8_t { Move, Spell, Defense };

struct FlagWordEntry {
    FlagWord value;
    std::string_view name; ///< As a derived field.
    std::string_view help;
    std::string_view title;
    int digits = 8;
};

template <>
inline constexpr auto words<FlagWord> = std::to_array<FlagWordEntry>({
    {FlagWord::Move, "cmove", "How it moves, and what it carries.", "CMOVE", 8},
    {FlagWord::Spell, "spell", "What it casts, and how often.", "SPELL", 8},
    {FlagWord::Defense, "cdefense", "What hurts it, and what does not.", "CDEFENSE", 4},
});

// Bits that are read together, as a number.
inline constexpr std::uint32_t wrongElementBits = 0x300; ///< Of CMOVE: `flounders`.
inline constexpr std::uint32_t hoardBits = 0x7000'0000;  ///< Of CMOVE: the N of a `hoard` of Nd2.
inline constexpr std::uint32_t castOddsBits = 0xF;       ///< Of SPELL.

inline constexpr std::uint32_t winningBit = 0x8000'0000;   ///< Of CMOVE.
inline constexpr std::uint32_t invertingBit = 0x8000'0000; ///< Of SPELL.

/// A bit of SPELL that is none of those is the spell whose `code` is its place, from 1.
struct FlagBit {
    FlagWord word;
    std::uint32_t mask;
    std::string_view name;
    std::optional<TraitWord> trait = {};
    int percent = 0;               ///< The trait's amount.
    std::string_view element = {}; ///< The trait's subject.
};

/// Every bit that Imoria's notes for designers give a meaning.
inline constexpr auto documentedBits = std::to_array<FlagBit>({
    {FlagWord::Move, 0x1, "moves only to attack", TraitWord::Stationary},
    {FlagWord::Move, 0x2, "20% random", TraitWord::Erratic, 20},
    {FlagWord::Move, 0x4, "40% random", TraitWord::Erratic, 40},
    {FlagWord::Move, 0x8, "75% random", TraitWord::Erratic, 75},
    {FlagWord::Move, 0x10, "lives in water", TraitWord::LivesInWater},
    {FlagWord::Move, 0x40, "drowns or suffocates", TraitWord::Drowns},
    {FlagWord::Move, 0x100, "wrong element rate 1"},
    {FlagWord::Move, 0x200, "wrong element rate 2"},
    {FlagWord::Move, 0x4000, "good", TraitWord::Good},
    {FlagWord::Move, 0x8000, "summoned only", TraitWord::SummonedOnly},
    {FlagWord::Move, 0x1'0000, "invisible", TraitWord::Invisible},
    {FlagWord::Move, 0x2'0000, "opens doors", TraitWord::OpensDoors},
    {FlagWord::Move, 0x4'0000, "passes walls", TraitWord::PassesWalls},
    {FlagWord::Move, 0x8'0000, "passes creatures", TraitWord::PassesCreatures},
    {FlagWord::Move, 0x10'0000, "picks up objects", TraitWord::PicksUp},
    {FlagWord::Move, 0x20'0000, "breeds", TraitWord::Breeds},
    {FlagWord::Move, 0x40'0000, "anchors", TraitWord::Anchors},
    {FlagWord::Move, 0x80'0000, "flies", TraitWord::Levitates},
    {FlagWord::Move, 0x100'0000, "carries objects", TraitWord::CarriesObjects},
    {FlagWord::Move, 0x200'0000, "carries gold", TraitWord::CarriesGold},
    {FlagWord::Move, 0x400'0000, "60% of a drop", TraitWord::Drops, 60},
    {FlagWord::Move, 0x800'0000, "90% of a drop", TraitWord::Drops, 90},
    {FlagWord::Move, 0x1000'0000, "1d2 drops"},
    {FlagWord::Move, 0x2000'0000, "2d2 drops"},
    {FlagWord::Move, 0x4000'0000, "4d2 drops"},
    {FlagWord::Move, winningBit, "wins the game", TraitWord::WinsGame},

    {FlagWord::Spell, 0x1, "frequency 1"},
    {FlagWord::Spell, 0x2, "frequency 2"},
    {FlagWord::Spell, 0x4, "frequency 4"},
    {FlagWord::Spell, 0x8, "frequency 8"},
    {FlagWord::Spell, 0x10, "blink"},
    {FlagWord::Spell, 0x20, "far teleport"},
    {FlagWord::Spell, 0x40, "pull the hero"},
    {FlagWord::Spell, 0x80, "light wound"},
    {FlagWord::Spell, 0x100, "serious wound"},
    {FlagWord::Spell, 0x200, "hold person"},
    {FlagWord::Spell, 0x400, "blindness"},
    {FlagWord::Spell, 0x800, "confusion"},
    {FlagWord::Spell, 0x1000, "fear"},
    {FlagWord::Spell, 0x2000, "summon monster"},
    {FlagWord::Spell, 0x4000, "summon undead"},
    {FlagWord::Spell, 0x8000, "slow person"},
    {FlagWord::Spell, 0x1'0000, "drain mana"},
    {FlagWord::Spell, 0x2'0000, "shadow breath"},
    {FlagWord::Spell, 0x8'0000, "lightning breath"},
    {FlagWord::Spell, 0x10'0000, "gas breath"},
    {FlagWord::Spell, 0x20'0000, "acid breath"},
    {FlagWord::Spell, 0x40'0000, "frost breath"},
    {FlagWord::Spell, 0x80'0000, "fire breath"},
    {FlagWord::Spell, 0x100'0000, "illusion"},
    {FlagWord::Spell, 0x200'0000, "summon demon"},
    {FlagWord::Spell, 0x400'0000, "summon breeder"},
    {FlagWord::Spell, 0x800'0000, "petrifying gaze"},
    {FlagWord::Spell, invertingBit, "invert the odds"},

    {FlagWord::Defense, 0x1, "dragon", TraitWord::Dragon},
    {FlagWord::Defense, 0x2, "beast", TraitWord::Beast},
    {FlagWord::Defense, 0x4, "evil", TraitWord::Evil},
    {FlagWord::Defense, 0x8, "undead", TraitWord::Undead},
    {FlagWord::Defense, 0x10, "hurt by frost", TraitWord::HurtBy, 0, "frost"},
    {FlagWord::Defense, 0x20, "hurt by fire", TraitWord::HurtBy, 0, "fire"},
    {FlagWord::Defense, 0x40, "hurt by poison", TraitWord::HurtBy, 0, "poison"},
    {FlagWord::Defense, 0x80, "hurt by acid", TraitWord::HurtBy, 0, "acid"},
    {FlagWord::Defense, 0x100, "hurt by light", TraitWord::HurtBy, 0, "light"},
    {FlagWord::Defense, 0x200, "hurt by stone to mud", TraitWord::HurtBy, 0, "erosion"},
    {FlagWord::Defense, 0x400, "demon", TraitWord::Demon},
    {FlagWord::Defense, 0x1000, "no charm or sleep", TraitWord::Resolute},
    {FlagWord::Defense, 0x2000, "shows to infravision", TraitWord::Warm},
    {FlagWord::Defense, 0x4000, "most hit points", TraitWord::Hardy},
    {FlagWord::Defense, 0x8000, "regenerates", TraitWord::Regenerates},
});

/// Whether a pack is of Imoria's kind: its speeds are steps, and its types of blow have codes.
bool hasImoriaCodes(const Pack& pack);

/// The nearest word to what a monster is, with the spare bits of its file record.
std::uint32_t flagsOf(const Pack& pack, const Monster& monster, FlagWord word);
/// Changes only what the bits that differ stand for. Throws Error if the pack lacks a spell or an element
/// that one of them needs.
void setFlags(const Pack& pack, Monster& monster, FlagWord word, std::uint32_t flags);
/// The bits that mean nothing in a pack. A monster keeps those that are set in its file record.
std::uint32_t spareBits(const Pack& pack, FlagWord word);

/// In capitals, to the word's full width.
std::string flagsText(FlagWord word, std::uint32_t flags);
/// Takes any width and letter case, and a leading `0x`. Throws Error, giving only the cause.
std::uint32_t parseFlags(FlagWord word, std::string_view text);

/// What Imoria's program gives a monster for its name: a guard's vengeance, or a druid's steady breath.
Traits traitsByName(const Pack& pack, const Monster& monster);
/// Whether two traits are the same, however their amounts are written.
bool meanTheSame(const Trait& a, const Trait& b);

} // namespace yendor
