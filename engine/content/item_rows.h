#pragma once

#include "engine/base/grid.h"
#include "engine/content/effects.h"
#include "engine/content/values.h"

/// The rows of items, their classes, slots and looks. What each member means is said in its column's help
/// (columns_items.cpp).
namespace yendor {

enum class Naming : std::uint8_t { Common, Proper, Plural };
template <>
inline constexpr auto words<Naming> = std::to_array<Word<Naming>>(
    {{Naming::Common, "common"}, {Naming::Proper, "proper"}, {Naming::Plural, "plural"}});

enum class Use : std::uint8_t { None, Quaff, Read, Eat, Zap, Apply, Pour };
template <>
inline constexpr auto words<Use> = std::to_array<Word<Use>>({{Use::None, "none"},
                                                             {Use::Quaff, "quaff"},
                                                             {Use::Read, "read"},
                                                             {Use::Eat, "eat"},
                                                             {Use::Zap, "zap"},
                                                             {Use::Apply, "apply"},
                                                             {Use::Pour, "pour"}});

enum class Keeping : std::uint8_t { Apart, Stacked, Purse };
template <>
inline constexpr auto words<Keeping> = std::to_array<Word<Keeping>>(
    {{Keeping::Apart, "apart"}, {Keeping::Stacked, "stacked"}, {Keeping::Purse, "purse"}});

/// When items share a line of a list, though they stay separate objects.
enum class Collapsing : std::uint8_t { Usual, Never, WhenIdentical, WhenUnknown, Always };
template <>
inline constexpr auto words<Collapsing> = std::to_array<Word<Collapsing>>({
    {Collapsing::Usual, "usual", "For a kind, as its class does. For a class, only by merging."},
    {Collapsing::Never, "never", "Only by merging."},
    {Collapsing::WhenIdentical, "when identical", "If the hero knows that they are the same."},
    {Collapsing::WhenUnknown, "when unknown or identical", "If the hero cannot tell them apart."},
    {Collapsing::Always, "always", "If they are of one kind, whatever their pluses."},
});

/// When items become one stack.
enum class Merging : std::uint8_t { Usual, Never, WhenIdentical, Always };
template <>
inline constexpr auto words<Merging> = std::to_array<Word<Merging>>({
    {Merging::Usual, "usual", "For a kind, as its class does. For a class, as it is kept."},
    {Merging::Never, "never"},
    {Merging::WhenIdentical, "when identical", "If the hero knows that they are the same."},
    {Merging::Always, "always", "If they are of one kind. The newcomer takes on the stack's pluses."},
});

enum class Halving : std::uint8_t { Never, UnknownKind, UnknownItem };
template <>
inline constexpr auto words<Halving> = std::to_array<Word<Halving>>({{Halving::Never, "never"},
                                                                     {Halving::UnknownKind, "unknown kind"},
                                                                     {Halving::UnknownItem, "unknown item"}});

/// How a shop works out a price.
enum class Pricing : std::uint8_t { Flat, ByArmor, ByHunger };
template <>
inline constexpr auto words<Pricing> = std::to_array<Word<Pricing>>({
    {Pricing::Flat, "flat", "The price dice times the step."},
    {Pricing::ByArmor, "by armor",
     "The price dice, plus the square of its armour bonus times a die of the step plus that bonus."},
    {Pricing::ByHunger, "by hunger",
     "The step times a die whose sides are the price's most, plus more the less food the hero has."},
});

struct ItemClass {
    ClassId id;
    std::string name;
    char32_t glyph = U'?';
    Color color;
    int chance = 0;
    Use use = Use::None;
    Keeping kept = Keeping::Apart;
    std::string knownName = "{name}{s}";
    std::string unknownName;
    bool article = true;
    int pluses = 0;
    std::vector<Quality> quality;
    bool magic = false;
    bool labelled = false;
    bool worksInPack = false;
    int mimickedFrom = 0;
    int worthPerPlus = 0;
    int worthPerCharge = 0;
    int worthPerArmor = 0;
    int worthMultiplePerPlus = 0;
    bool worthMultipleEach = false;
    int worthIfNegative = 0;
    Halving worthHalved = Halving::Never;
    bool shatters = false;
    Ratio pairChance;
    Pricing pricing = Pricing::Flat;
    Dice price;
    int priceStep = 1;
    int shopShare = 0;
    int shopArea = 0;
    Collapsing collapses = Collapsing::Usual;
    Merging merges = Merging::Usual;

    bool operator==(const ItemClass&) const = default;
};

enum class SlotRole : std::uint8_t { Weapon, Armor, Accessory };
template <>
inline constexpr auto words<SlotRole> = std::to_array<Word<SlotRole>>(
    {{SlotRole::Weapon, "weapon"}, {SlotRole::Armor, "armor"}, {SlotRole::Accessory, "accessory"}});

struct Slot {
    SlotId id;
    std::string name;
    std::string note;
    SlotRole role = SlotRole::Accessory;
    std::vector<ClassId> suits;
    std::vector<ClassId> alsoTakes;
    int turns = 1;
    bool swaps = false;
    bool revealsItem = false;
    SlotId covers;

    bool operator==(const Slot&) const = default;
};

/// A set of looks that one class's kinds are dealt from at the start of a game.
struct Appearance {
    AppearanceId id;
    std::string name;
    ClassId itemClass;
    std::string noun;
    std::vector<Look> looks;
    Dice titleWords;
    Dice wordSyllables;
    Dice damage;
    std::string oddLook;
    Ratio oddChance;
    Powers oddUse;

    bool operator==(const Appearance&) const = default;
};

enum class Identifies : std::uint8_t { Never, Always, IfLucid, IfItWorks, IfSeen };
template <>
inline constexpr auto words<Identifies> = std::to_array<Word<Identifies>>({
    {Identifies::Never, "never"},
    {Identifies::Always, "always"},
    {Identifies::IfLucid, "if lucid"},
    {Identifies::IfItWorks, "if it works"},
    {Identifies::IfSeen, "if seen"},
});

/// How words are put on the floor.
enum class Script : std::uint8_t { Dust, Carved, Burned };
template <>
inline constexpr auto words<Script> = std::to_array<Word<Script>>({
    {Script::Dust, "dust", "In the dust, at once. It soon wears away."},
    {Script::Carved, "carved", "A letter a turn, dulling the blade."},
    {Script::Burned, "burned", "At once, for a charge."},
});

enum class PetFood : std::uint8_t { No, WhenHungry, Always };
template <>
inline constexpr auto words<PetFood> = std::to_array<Word<PetFood>>({
    {PetFood::No, "never"},
    {PetFood::WhenHungry, "when hungry"},
    {PetFood::Always, "always"},
});

struct ItemKind {
    ItemKindId id;
    std::string name;
    ClassId itemClass;
    int chance = 0;
    int worth = 0;
    Naming naming = Naming::Common;
    std::string plural;
    Dice damage;
    MonsterId damageFrom;
    Dice thrown;
    ItemKindId launcher;
    Dice launched;
    Dice bundle;
    int armor = 0;
    Dice charges;
    std::vector<Quality> quality;
    Traits traits;
    Powers use;
    Identifies identifies = Identifies::Never;
    bool freeUse = false;
    int hpNeeded = 0;
    Powers onPickUp;
    Powers onEquip;
    Powers onUnequip;
    Powers eachTurn;
    int mostPerGame = 0;
    ItemKindId substitute;
    int placedFrom = 0;
    int weight = 0;
    int nutrition = 0;
    int useTurns = 0;
    SlotId slot;
    SlotId bars;
    int dressTurns = 0;
    int ward = 0;
    bool rusts = false;
    Dice largeDamage;
    Dice largeExtra;
    int toHit = 0;
    int thrownToHit = 0;
    Ratio breaks;
    Ratio breaksInMelee;
    std::vector<MonsterId> prey;
    int preyToHit = 0;
    Dice preyDamage;
    std::string preyName;
    Powers confusedUse;
    Effects vapor;
    int coats = 0;
    int holds = 0;
    Script writes = Script::Dust;
    int opensTins = 0;
    int sealed = 0;
    PetFood petFood = PetFood::No;
    ItemKindId enchantedInto;
    ItemKindId revertsTo;
    std::string look;
    ItemKindId fake;
    ItemKindId inKit;
    int foundFrom = 0;
    Dice price;
    int priceStep = 0;
    int fuel = 0;
    bool refills = false;
    std::vector<ElementId> ruinedBy;
    Depths placedOn;
    SpellId teaches;
    std::string description;
    Collapsing collapses = Collapsing::Usual;
    Merging merges = Merging::Usual;
    ItemKindId leaves;
    std::vector<ClassId> holdsOnly;
    Ratio lightens;

    bool operator==(const ItemKind&) const = default;
};

} // namespace yendor
