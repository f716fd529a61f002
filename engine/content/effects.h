#pragma once

#include "engine/content/traits.h"

#include <string>

namespace yendor {

/// A variation on an effect or a delivery, written after it in brackets.
enum class Option : std::uint8_t {
    Strength,
    WeaponPlus,
    Generous,
    LosingBoosts,
    FullShare,
    ShortReach,
    Traps,
    Flash,
    KeepsItems,
    RoomsOnly,
    DeepestOnly,
    WornToo,
    Quiet,
    Awake,
};

template <>
inline constexpr auto words<Option> = std::to_array<Word<Option>>({
    {Option::Strength, "strength", "Adds the user's damage bonus, against anyone else."},
    {Option::WeaponPlus, "weapon plus", "Adds the damage plus of the user's weapon."},
    {Option::Generous, "generous", "One more maximum hit point if the excess is over level + 1."},
    {Option::LosingBoosts, "losing boosts",
     "Boosts count toward the restored value instead of adding to it."},
    {Option::FullShare, "full share", "Shares out the hit points from before the halving."},
    {Option::ShortReach, "short reach", "In a corridor, reaches adjacent cells only."},
    {Option::Traps, "traps", "Shows traps too."},
    {Option::Flash, "flash", "In a corridor, shows what is near for a moment."},
    {Option::KeepsItems, "keeps items", "The new form keeps what the old one carried."},
    {Option::RoomsOnly, "rooms only", "Does nothing in a corridor."},
    {Option::DeepestOnly, "deepest only", "Does nothing above the deepest level reached."},
    {Option::WornToo, "worn too", "Can take accessories that are being worn."},
    {Option::Quiet, "quiet", "Does not wake its target."},
    {Option::Awake, "awake", "A gaze needs its owner awake; a burst reaches only those who are."},
});

using Options = WordSet<Option>;

enum class EffectWord : std::uint8_t {
    Damage,
    Strike,
    Aim,
    Sacrifice,
    Heal,
    Feed,
    Inflict,
    Cure,
    Drain,
    Raise,
    Restore,
    DrainLevel,
    RaiseLevel,
    DrainLife,
    GainExperience,
    Rust,
    EnchantWeapon,
    EnchantArmor,
    ProtectArmor,
    RemoveCurse,
    SpendCharge,
    StealGold,
    StealItem,
    DropGold,
    DropItem,
    Identify,
    Detect,
    DetectMagic,
    DetectMonsters,
    Map,
    Light,
    Search,
    Say,
    Teleport,
    Pull,
    Fall,
    Vanish,
    Grip,
    Release,
    Wake,
    Summon,
    Polymorph,
    Cancel,
    Genocide,
};

enum class Need : std::uint8_t { No, Optional, Required };

struct EffectEntry {
    EffectWord value;
    std::string_view name;
    std::string_view help;
    Need amount = Need::No;
    Need subjects = Need::No;
    TableId subjectTable = TableId::About;
    Options options = {};
    bool takesBonus = false;
};

template <>
inline constexpr auto words<EffectWord> = std::to_array<EffectEntry>({
    {.value = EffectWord::Damage,
     .name = "damage",
     .help = "Takes hit points.",
     .amount = Need::Required,
     .options = {Option::Strength, Option::WeaponPlus}},
    {.value = EffectWord::Strike,
     .name = "strike",
     .help = "Swings a blow, which works even if it misses. The bonus adds to the roll.",
     .amount = Need::Required,
     .takesBonus = true},
    {.value = EffectWord::Aim,
     .name = "aim",
     .help = "Works if the to-hit die shows at most the target's level plus the bonus.",
     .takesBonus = true},
    {.value = EffectWord::Sacrifice,
     .name = "sacrifice",
     .help = "Halves the target's hit points; its enemies in the room share as much damage.",
     .options = {Option::FullShare, Option::ShortReach}},
    {.value = EffectWord::Heal,
     .name = "heal",
     .help = "Restores hit points. Any excess raises the maximum by 1 plus the bonus.",
     .amount = Need::Required,
     .options = {Option::Generous},
     .takesBonus = true},
    {.value = EffectWord::Feed, .name = "feed", .help = "Adds food.", .amount = Need::Required},
    {.value = EffectWord::Inflict,
     .name = "inflict",
     .help = "Starts a condition: for so many turns, or for good.",
     .amount = Need::Optional,
     .subjects = Need::Required,
     .subjectTable = TableId::Conditions},
    {.value = EffectWord::Cure,
     .name = "cure",
     .help = "Ends a condition.",
     .subjects = Need::Required,
     .subjectTable = TableId::Conditions},
    {.value = EffectWord::Drain,
     .name = "drain",
     .help = "Lowers a stat, by 1 unless told.",
     .amount = Need::Optional,
     .subjects = Need::Required,
     .subjectTable = TableId::Stats},
    {.value = EffectWord::Raise,
     .name = "raise",
     .help = "Raises a stat, by 1 unless told.",
     .amount = Need::Optional,
     .subjects = Need::Required,
     .subjectTable = TableId::Stats},
    {.value = EffectWord::Restore,
     .name = "restore",
     .help = "Returns a stat to the best it has been.",
     .subjects = Need::Required,
     .subjectTable = TableId::Stats,
     .options = {Option::LosingBoosts}},
    {.value = EffectWord::DrainLevel,
     .name = "drain level",
     .help = "Takes a level and its hit points. Kills a target with no experience."},
    {.value = EffectWord::RaiseLevel, .name = "raise level", .help = "Gives the next level."},
    {.value = EffectWord::DrainLife,
     .name = "drain life",
     .help = "Takes current and maximum hit points.",
     .amount = Need::Required},
    {.value = EffectWord::GainExperience,
     .name = "gain experience",
     .help = "Adds experience points.",
     .amount = Need::Required},
    {.value = EffectWord::Rust, .name = "rust", .help = "Weakens worn armour by 1."},
    {.value = EffectWord::EnchantWeapon,
     .name = "enchant weapon",
     .help =
         "Adds 1 to the weapon's damage, or (with the bonus as a percentage) to hit, and lifts its curse.",
     .takesBonus = true},
    {.value = EffectWord::EnchantArmor,
     .name = "enchant armor",
     .help = "Improves worn armour by 1, and lifts its curse."},
    {.value = EffectWord::ProtectArmor, .name = "protect armor", .help = "Worn armour never rusts again."},
    {.value = EffectWord::RemoveCurse,
     .name = "remove curse",
     .help = "Lifts the curse from everything in use."},
    {.value = EffectWord::SpendCharge,
     .name = "spend charge",
     .help = "The item being used loses another charge."},
    {.value = EffectWord::StealGold,
     .name = "steal gold",
     .help = "Takes so many piles' worth of gold.",
     .amount = Need::Required},
    {.value = EffectWord::StealItem,
     .name = "steal item",
     .help = "Takes one magic item that is not in use.",
     .options = {Option::WornToo}},
    {.value = EffectWord::DropGold,
     .name = "drop gold",
     .help = "So many piles' worth of gold falls by the user.",
     .amount = Need::Required,
     .options = {Option::RoomsOnly, Option::DeepestOnly}},
    {.value = EffectWord::DropItem,
     .name = "drop item",
     .help = "One such item falls by the user.",
     .subjects = Need::Required,
     .subjectTable = TableId::Items},
    {.value = EffectWord::Identify,
     .name = "identify",
     .help = "Identifies a chosen item, of these classes or any.",
     .subjects = Need::Optional,
     .subjectTable = TableId::Classes},
    {.value = EffectWord::Detect,
     .name = "detect",
     .help = "Shows where items of these classes lie.",
     .subjects = Need::Required,
     .subjectTable = TableId::Classes},
    {.value = EffectWord::DetectMagic,
     .name = "detect magic",
     .help = "Marks magic items, carried ones included."},
    {.value = EffectWord::DetectMonsters,
     .name = "detect monsters",
     .help = "Shows every monster for a moment."},
    {.value = EffectWord::Map,
     .name = "map",
     .help = "Shows the level's plan, and opens its secret ways.",
     .options = {Option::Traps}},
    {.value = EffectWord::Light,
     .name = "light",
     .help = "Lights the target's room for good.",
     .options = {Option::Flash}},
    {.value = EffectWord::Search, .name = "search", .help = "Searches the cells around the target."},
    {.value = EffectWord::Say, .name = "say", .help = "Shows a message, written in quotes."},
    {.value = EffectWord::Teleport, .name = "teleport", .help = "Moves the target to a random room."},
    {.value = EffectWord::Pull, .name = "pull", .help = "Brings the target next to the user."},
    {.value = EffectWord::Fall, .name = "fall", .help = "Drops the target to the level below."},
    {.value = EffectWord::Vanish,
     .name = "vanish",
     .help = "The user is gone with all it carries; a hero teleports."},
    {.value = EffectWord::Grip, .name = "grip", .help = "The target cannot step away, or fight other kinds."},
    {.value = EffectWord::Release,
     .name = "release",
     .help = "Breaks any grip that the target has or is in."},
    {.value = EffectWord::Wake, .name = "wake", .help = "Wakes and frees the target."},
    {.value = EffectWord::Summon,
     .name = "summon",
     .help = "A sleeping monster appears beside the target: this kind, or one for the depth.",
     .subjects = Need::Optional,
     .subjectTable = TableId::Monsters},
    {.value = EffectWord::Polymorph,
     .name = "polymorph",
     .help = "The target becomes this kind of monster, or any. A hero keeps level and hit points.",
     .subjects = Need::Optional,
     .subjectTable = TableId::Monsters,
     .options = {Option::KeepsItems}},
    {.value = EffectWord::Cancel,
     .name = "cancel",
     .help = "Takes away the target's own powers and invisibility."},
    {.value = EffectWord::Genocide, .name = "genocide", .help = "Wipes out a chosen kind of monster."},
});

/// Whether an effect depends on the last one before it that did not.
enum class Link : std::uint8_t { Always, Then, Else };

template <>
inline constexpr auto words<Link> = std::to_array<Word<Link>>({
    {Link::Always, "always"},
    {Link::Then, "then", "Only if that effect worked."},
    {Link::Else, "else", "Only if that effect did nothing."},
});

/// What an effect or a delivery must get past: `15% save magic unless blind`.
struct Guard {
    Ratio chance = always;
    SaveId save;
    TraitSet unless; ///< Any of these traits spares the target.

    bool operator==(const Guard&) const = default;
};

/// One thing that happens to one target, such as `drain strength 1d3 save poison`.
struct Effect {
    EffectWord word = EffectWord::Damage;
    Link link = Link::Always;
    std::vector<int> subjects; ///< Rows of the table that the word names.
    Dice amount;
    int bonus = 0;
    ElementId element;
    Guard guard;
    Options options;
    std::string text;

    bool operator==(const Effect&) const = default;
};
using Effects = std::vector<Effect>;

enum class Delivery : std::uint8_t { Self, Blow, Touch, Ray, Missile, Bolt, Gaze, Burst, Level };

struct DeliveryEntry {
    Delivery value;
    std::string_view name;
    std::string_view help;
    bool aimed = false;
    Options options = {};
};

template <>
inline constexpr auto words<Delivery> = std::to_array<DeliveryEntry>({
    {Delivery::Self, "self", "The user. The name may be left out."},
    {Delivery::Blow, "blow", "A melee blow that must hit. Written with a verb and dice in place of the name.",
     true},
    {Delivery::Touch, "touch", "The adjacent creature, without fail.", true, {Option::Quiet}},
    {Delivery::Ray, "ray", "The first creature in a line, through doorways.", true, {Option::Quiet}},
    {Delivery::Missile,
     "missile",
     "The first creature in a line, stopping at a doorway.",
     true,
     {Option::Quiet}},
    {Delivery::Bolt, "bolt", "Bounces back from walls, and passes by whoever makes its save.", true},
    {Delivery::Gaze,
     "gaze",
     "Enemies who meet the user's eyes. A monster tries it once.",
     false,
     {Option::Awake}},
    {Delivery::Burst, "burst", "Every enemy within range, walls or not.", false, {Option::Awake}},
    {Delivery::Level, "level", "Every enemy on the level."},
});

/// A delivery and what it delivers: `claw 1d6 x2`, `bolt range 6 save magic + damage 6d6 as fire`.
/// Item uses, traps and monster attacks are all lists of these.
struct Power {
    Delivery delivery = Delivery::Self;
    VerbId verb; ///< This, the dice and the count belong to blows.
    Dice damage;
    int times = 1;
    int range = 0; ///< In cells; 0 is the delivery's own.
    Guard guard;
    Options options;
    Effects effects;

    bool operator==(const Power&) const = default;
};
using Powers = std::vector<Power>;

/// Each blow's dice, as in `1d8/1d8/3d10`.
std::string damageText(const Powers& attacks);

} // namespace yendor
