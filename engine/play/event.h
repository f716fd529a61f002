#pragma once

#include "engine/world/state.h"

/// What comes of a command: the things that happened, in order.
namespace yendor {

/// A creature as it was when something happened.
struct Who {
    CreatureId id;  ///< Unset if nobody had this part in the event.
    MonsterId kind; ///< Unset for a hero in its own shape.
    bool hero = false;
    bool seen = false; ///< The hero knew that it was there.
    bool tame = false;
    Point at = {};

    bool operator==(const Who&) const = default;
};

/// What happened. The comments name the members that matter beyond `actor` and `target`.
enum class EventKind : std::uint16_t {
    Arrived,  ///< amount: the depth; text: its name, if it has one
    Said,     ///< text
    Hit,      ///< row: the verb, or item: the missile; amount: the damage
    Missed,   ///< as Hit
    Hurt,     ///< amount; row: the element, or text: how it feels
    Squeezed, ///< amount
    Sacrificed,
    Unharmed,
    Killed,
    Unmasked,
    Struggled,
    HeldFast,
    Daunted,
    Gripped,
    Released,
    Woke,
    Summoned,
    Transformed,
    Cancelled,
    Vanished,
    Teleported,
    Pulled,
    Fell,
    Gazed,
    BoltFired, ///< row: the element; amount: the Delivery
    BoltBounced,
    BoltPassed,
    ConditionBegan, ///< row: the condition
    ConditionEnded,
    Healed,
    StatLowered, ///< row: the stat
    StatRaised,
    StatRestored,
    StatSustained,
    LevelGained, ///< amount: the new level
    LevelLost,
    LifeDrained,
    GotHungry,
    GotWeak,
    PickedUp, ///< item, as for all down to Identified
    PackFull,
    SteppedOn,
    Crumbled,
    Dropped,
    Thrown,
    Lost,
    Equipped,
    Unequipped,
    StuckFast,
    Used,
    Exhausted,
    TooWeak,
    Rusted,
    Resisted,
    Enchanted,
    Protected,
    Stolen,
    Named,
    SeenTruly,
    Learned,
    Identified,
    NothingToIdentify,
    GoldStolen, ///< amount
    Uncursed,
    Detected, ///< amount: how many; row: the EffectWord
    Mapped,
    Lit,
    Flashed,
    FoundWay,  ///< row: the terrain
    FoundTrap, ///< row: the trap, as for the next three
    TrapSprang,
    TrapNamed,
    NoTrap,
    Extinguished, ///< row: the kind of monster
    FloorHeld,
    Briefed, ///< text, of any number of lines, as for the next two
    GoalMet,
    Won,
    Died,
    GaveUp,
    Dodged,
    Engulfed,
    Angered,
    Calmed,
    Ambushed,
    Uncovered,
    Severed,
    Split,
    Drowned,
    Warned, ///< amount: the grade, from 1
    Overloaded,
    TooTight,
    Tumbled,
    TrapAvoided, ///< row: the trap, as for the next
    DugTrap,
    Sank,
    Pushed, ///< item, as for all down to Seized
    Budgeless,
    SqueezedPast,
    Filled,
    Spirited,
    TooHeavy,
    Broke,
    Caught,
    Splashed,
    Wrested,
    Corroded,
    Unproofed,
    Destroyed,
    Burned,
    Soaked,
    Cursed,
    Fumbled,
    Altered,
    Coated,
    Wetted,
    Stashed,
    Granted,
    Denied,
    Rotted,
    Spoilt,
    Tainted,
    Ate,
    BeganOpening,
    GaveUpOpening,
    Priced, ///< amount: the price, as for the next three
    Paid,
    CannotPay,
    Sold,
    Unwanted,
    Barred,
    Seized,
    Welcomed, ///< row: the class that is sold, or 0
    Robbed,   ///< amount, as for the next three
    Dunned,
    Offered,
    PileSeen,
    Challenged,
    Excused,
    Ordered,
    Beckoned,
    Tamed,
    Starving,
    Stuffed,
    BeganDigging,
    Dug,
    TooHard,
    Interrupted,
    Dried,
    Shackled,
    Unshackled,
    Wrote, ///< text, as for the next
    ReadWriting,
    Forgot,
    Darkened,
    Prayed,
    Dawned,
    Dusked,
    Entered, ///< row: the building, as for the next five
    Lodged,  ///< amount: the price, as for the next two
    Donated,
    Begged,
    Spurned,
    Unanswered,
    Bought, ///< item, as for the next; amount: the price
    Gifted,
    BountySet, ///< text: the monster, as for the next; amount: the reward, as for the next two
    BountyEarned,
    BountyPaid,
    Escaped,
    Cast, ///< row: the spell, as for the next two
    CastFailed,
    SpellLearned,
    Overcast,
    Shrugged,
    Repelled,
    Critical, ///< amount: the grade, from 0
    Cowed,
    ManaDrained,
    ManaRegained,
    ExperienceDrained,
    Bred,
    Gasped,
    Swept, ///< amount: 1 if the water has only been stepped into
    Heard,
    Opened, ///< row: the terrain, as for the next four
    Closed,
    Forced,
    StayedShut,
    Melted,
    Devoured, ///< item, as for all down to WardBroken
    Discharged,
    Disenchanted,
    Ruined,
    LightDrained,
    LightLow,
    LightOut,
    Refuelled,
    WardBroken,
    Shamed,
    Honored,
    Triumphed,
    Lulled,
    Incited,
    Laid, ///< item

    // Wits and mischief
    Bowed,
    TollDemanded, ///< amount, as for the next
    TollPaid,
    TollDodged,
    LetBy,
    Tripped,
    Tattled,  ///< row: the kind of monster
    Borrowed, ///< text: the kind of monster, as for the next
    CameUp,
    Swarmed, ///< row: the kind of monster; amount: how many
    Handled, ///< item, as for all down to Sheathed; text: what is done with it
    Brandished,
    Presented,
    Animated,
    Sheathed,

    // Harm and its undoing
    Buffeted,
    Slammed,  ///< amount
    Maimed,   ///< amount
    Beheaded, ///< amount: the heads that are left
    Blinked,
    Leeched,  ///< amount
    Mirrored, ///< amount: the images that there are now, as for the next two
    ImageStruck,
    ImageFaded,
    Disintegrated,
    Petrified,
    Softened,
    SpellTurned,
    SpellAbsorbed, ///< amount
    Drawn,
    Smitten,
    Quailed,
    Raged,
    Conducted, ///< row: the element
    PatchLaid, ///< row: the terrain, as for the next three
    PatchCleared,
    Unmade,
    Fleshed,
    LessonForgotten,
    LessonLearned,
    WardNoted, ///< item, as for all down to Washed
    Glanced,
    MetalBitten,
    MetalEaten,
    MetalProof,
    Dusted,
    Washed,

    // Wizardry and study
    Scried,
    VisionFaded,
    Located, ///< item; text: where it is
    Unlocated,
    Reverted,
    SpellLocked,
    Knocked,
    Disarmed, ///< row: the trap, as for the next
    TrapSet,
    Studied,        ///< item
    SpellForgotten, ///< row: the spell

    // Memory and crafts
    Recharged, ///< item, as for all down to Withstood
    Inscribed,
    Erased,
    Exalted,   ///< text: its new trait
    Consulted, ///< text: what it shows
    Overflowed,
    Withstood,
    Lacked, ///< text: what a craft needs
    MapFaded,

    // Gates and the chase
    Dissolved,
    Reformed, ///< text: its name, as for the next
    Informed,
    Emerged, ///< From a gate.
    Flooded, ///< Up the stairs.
    Descended,
    BandComing,
    ChaseEased,
    Imperilled, ///< text
    GateSeen,   ///< text: where it leads
    GateDead,
};

template <>
inline constexpr std::size_t roomFor<EventKind> = 384;

/// Whether it is of a blow that was struck, hit or miss.
constexpr bool isBlow(EventKind kind) {
    return kind == EventKind::Hit || kind == EventKind::Missed;
}

/// Events hold ids and truths, not sentences; the narrator decides what the hero may read.
struct Event {
    EventKind kind = EventKind::Said;
    Who actor = {};  ///< Who did it, where that matters.
    Who target = {}; ///< Whom it happened to.
    Item item = {};  ///< As it was then.
    int row = 0;     ///< The id of a row of the pack, in the table that the kind names.
    int amount = 0;
    std::string text = {};

    bool operator==(const Event&) const = default;
};

enum class SpectacleKind : std::uint8_t {
    Missile, ///< This and the next start in the cell of whoever sent them.
    Bolt,
    Blast,
    Blow,  ///< On a monster.
    Wound, ///< On the hero.
    Kill,
};

/// Something that the hero saw cross or fill cells. It is there to be shown, and no rule reads it.
struct Spectacle {
    SpectacleKind kind = SpectacleKind::Missile;
    std::vector<Point> cells; ///< Only those in sight, in the order that it reached them.
    char32_t glyph = 0;       ///< If it is a thing that has one.
    Color color = {};
    ElementId element = {};

    bool operator==(const Spectacle&) const = default;
};

/// What came of a command.
struct Outcome {
    /// Why nothing happened, as a sentence for the player; empty if the command was accepted.
    std::string refusal;
    std::vector<Event> events; ///< Oldest first, and whether or not the hero noticed.
    /// There was combat, a discovery or a change in the hero that should stop a run or a count.
    bool disturbed = false;
    /// The missiles, bolts and blasts that the hero saw.
    std::vector<Spectacle> spectacles = {};

    bool accepted() const { return refusal.empty(); }
};

} // namespace yendor
