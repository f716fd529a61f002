#pragma once

#include "engine/content/effect_words.h"
#include "engine/content/traits.h"

#include <string>

/// Effects, what guards them, and the deliveries that carry them to a target.
namespace yendor {

/// Whether an effect depends on the last one before it that did not.
enum class Link : std::uint8_t { Always, Then, Else };

template <>
inline constexpr auto words<Link> = std::to_array<Word<Link>>({
    {Link::Always, "always"},
    {Link::Then, "then", "Only if that effect worked."},
    {Link::Else, "else", "Only if that effect did nothing."},
});

/// What an effect or a delivery must get past: `15% save magic if undead unless blind`.
struct Guard {
    Ratio chance = always;
    SaveId save;
    TraitSet unless;    ///< Any of these traits spares the target.
    TraitSet only = {}; ///< If there are any, the target must have one of these.

    /// Whether it lets one with these traits be reached, chance and save apart.
    bool admits(const TraitSet& traits) const {
        return !traits.overlaps(unless) && (only.empty() || traits.overlaps(only));
    }
    bool operator==(const Guard&) const = default;
};

/// What an amount can grow with.
enum class Gauge : std::uint8_t { Level, HitPoints, Roll, Experience };

template <>
inline constexpr auto words<Gauge> = std::to_array<Word<Gauge>>({
    {Gauge::Level, "level", "The user's level."},
    {Gauge::HitPoints, "hit points", "The hit points that the user had as it began."},
    {Gauge::Roll, "roll", "What the dice of the blow showed."},
    {Gauge::Experience, "experience", "The target's experience."},
});

/// A part of an amount: `plus 1/3 hit points`, `plus die of level`, `plus 1/2 die of 3 level`.
struct Term {
    Gauge gauge = Gauge::Level;
    Ratio share{1, 1};
    Ratio die = {}; ///< If set, the gauge times this is the sides of a die, and the share is of its roll.

    bool operator==(const Term&) const = default;
};

inline constexpr std::size_t mostTerms = 4;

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
    std::vector<Term> terms = {}; ///< Added to the amount.

    bool operator==(const Effect&) const = default;
};
using Effects = std::vector<Effect>;

enum class Delivery : std::uint8_t {
    Self,
    Blow,
    Touch,
    Ray,
    Missile,
    Bolt,
    Gaze,
    Burst,
    Level,
    Beam,
    Ricochet,
    View,
    Earshot,
    Ball,
    Breath
};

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
    {Delivery::Blow,
     "blow",
     "A melee blow that must hit. Written with a verb and dice in place of the name.",
     true,
     {Option::Sure}},
    {Delivery::Touch,
     "touch",
     "The adjacent creature, without fail.",
     true,
     {Option::Quiet, Option::Awake, Option::IfUnarmed}},
    {Delivery::Ray,
     "ray",
     "The first creature in a line, through doorways.",
     true,
     {Option::Quiet, Option::Awake}},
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
     {Option::Awake, Option::Persistent}},
    {Delivery::Burst, "burst", "Every enemy within range, walls or not.", false, {Option::Awake}},
    {Delivery::Level, "level", "Every enemy on the level."},
    {Delivery::Beam, "beam", "Every creature and item in a line. Each creature costs it 3 cells of range.",
     true},
    {Delivery::Ricochet, "ricochet",
     "Glances off walls, and strikes everyone who fails its save, its user too.", true},
    {Delivery::View, "view", "Every enemy in the user's sight."},
    {Delivery::Earshot, "earshot",
     "Every other creature whose squared distance is within the range times the user's level."},
    {Delivery::Ball, "ball",
     "Flies to the first creature or wall, and bursts 2 cells wide. Damage falls off with distance.", true},
    {Delivery::Breath, "breath",
     "A ball that a monster centres on the hero, in line or not. Its user may resist its element.", true},
});

inline bool accepts(const EffectEntry& effect, Option option) {
    return effect.options.has(option) || circumstances.has(option);
}

inline bool accepts(const DeliveryEntry& delivery, Option option) {
    return delivery.options.has(option);
}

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
    int farthest = 0;     ///< If set, the range is drawn from `range` to this.
    BlowKindId kind = {}; ///< How a blow is aimed, and what it does beyond its own effects.

    bool operator==(const Power&) const = default;
};
using Powers = std::vector<Power>;

/// Each blow's dice, as in `1d8/1d8/3d10`.
std::string damageText(const Powers& attacks);

} // namespace yendor
