#pragma once

#include "engine/base/grid.h"
#include "engine/content/actions.h"
#include "engine/content/effects.h"
#include "engine/content/values.h"

/// The rows of a pack's tables. What each member means is said once, in its column's help (columns_*.cpp).
namespace yendor {

enum class Naming : std::uint8_t { Common, Proper, Plural };
template <>
inline constexpr auto words<Naming> = std::to_array<Word<Naming>>(
    {{Naming::Common, "common"}, {Naming::Proper, "proper"}, {Naming::Plural, "plural"}});

struct About {
    std::string id;
    std::string title;
    std::string author;
    std::string version;
    std::string introduction;

    bool operator==(const About&) const = default;
};

enum class TerrainStyle : std::uint8_t { Rock, Floor, Wall, Door, Corridor, Feature };
template <>
inline constexpr auto words<TerrainStyle> = std::to_array<Word<TerrainStyle>>({
    {TerrainStyle::Rock, "rock"},
    {TerrainStyle::Floor, "floor"},
    {TerrainStyle::Wall, "wall"},
    {TerrainStyle::Door, "door"},
    {TerrainStyle::Corridor, "corridor"},
    {TerrainStyle::Feature, "feature"},
});

/// The part that a terrain plays in a level's rooms and passages.
enum class Space : std::uint8_t { Solid, Wall, Doorway, Room, Passage, Either };
template <>
inline constexpr auto words<Space> = std::to_array<Word<Space>>({
    {Space::Solid, "solid"},
    {Space::Wall, "wall"},
    {Space::Doorway, "doorway"},
    {Space::Room, "room"},
    {Space::Passage, "passage"},
    {Space::Either, "either"},
});

enum class Leads : std::uint8_t { BothWays, Up, Down };
template <>
inline constexpr auto words<Leads> = std::to_array<Word<Leads>>({
    {Leads::BothWays, "both ways"},
    {Leads::Up, "up"},
    {Leads::Down, "down"},
});

/// What keeps a shut way from opening at a touch.
enum class Fastening : std::uint8_t { None, Locked, Stuck, Heaped };

template <>
inline constexpr auto words<Fastening> = std::to_array<Word<Fastening>>({
    {Fastening::None, "none"},
    {Fastening::Locked, "locked", "It has to be picked."},
    {Fastening::Stuck, "stuck", "It has to be forced."},
    {Fastening::Heaped, "heaped", "It has to be cleared, which no monster does."},
});

struct Terrain {
    TerrainId id;
    std::string name;
    char32_t glyph = U' ';
    char32_t symbol = U' ';
    Color color;
    TerrainStyle style = TerrainStyle::Rock;
    Space space = Space::Solid;
    bool walkable = false;
    bool holdsItems = false;
    bool stairs = false;
    bool mapped = false;
    bool mimicked = false;
    TerrainId looksLike;
    TerrainId hides;
    Ratio findChance;
    Ratio muddledFindChance;
    Leads leads = Leads::BothWays;
    bool water = false;
    int hardness = 0;
    TerrainId dug;
    bool opaque = false;
    bool wet = false;
    Direction current = Direction::None;
    TerrainId opens;
    TerrainId closes;
    TerrainId breaks;
    Fastening fastening = Fastening::None;
    int strength = 0;
    Dice flight;
    bool treasure = false;

    bool operator==(const Terrain&) const = default;
};

struct Stat {
    StatId id;
    std::string name;
    int lowest = 3;
    int highest = 31;
    int usual = 10;
    int percentileAbove = 0;
    bool showsBest = false;
    bool hidden = false;
    int overdraft = 0;

    bool operator==(const Stat&) const = default;
};

/// What a stat gives over one range of its values.
struct Bonus {
    BonusId id;
    std::string name;
    StatId stat;
    int from = 0;
    int to = 0;
    int hit = 0;
    int damage = 0;
    Dice raised;
    Dice lowered;
    Dice step;
    int armor = 0;
    int hitPoints = 0;
    int blows = 0;
    Ratio poison;
    int prices = 0;

    bool operator==(const Bonus&) const = default;
};

struct SavingThrow {
    SaveId id;
    std::string name;
    Dice roll = Dice::of(1, 20);
    int target = 14;
    Ratio perLevel{1, 2};
    bool protectionHelps = false;
    int perArmor = 0;
    bool wardHelps = false;
    Ratio fumble;
    bool aptitudeHelps = false;
    bool contested = false;
    int resolve = 0;
    StatId stat;
    bool needsFreedom = false;

    bool operator==(const SavingThrow&) const = default;
};

struct Element {
    ElementId id;
    std::string name;
    std::string noun;
    Traits bane;
    bool selective = false;
    bool pierces = false;
    bool etches = false;
    std::vector<ClassId> ruins;
    Ratio ruinChance;
    std::vector<ClassId> razes;
    bool razesDoors = false;

    bool operator==(const Element&) const = default;
};

/// Which blows are put into words.
enum class Telling : std::uint8_t { Always, HitsOnly, Never };

template <>
inline constexpr auto words<Telling> = std::to_array<Word<Telling>>(
    {{Telling::Always, "always"}, {Telling::HitsOnly, "hits only"}, {Telling::Never, "never"}});

struct Verb {
    VerbId id;
    std::string name;
    std::string thirdPerson;
    std::string wordings;
    Telling telling = Telling::Always;
    int code = 0;

    bool operator==(const Verb&) const = default;
};

/// Effects that several rows share, or that are one choice among others.
struct Recipe {
    RecipeId id;
    std::string name;
    Effects effects;

    bool operator==(const Recipe&) const = default;
};

/// What wears a condition out.
enum class Ending : std::uint8_t { Turns, LostActions, Struggles, Rousing, Hitting, HittingInMelee, Slowly };
template <>
inline constexpr auto words<Ending> = std::to_array<Word<Ending>>({
    {Ending::Turns, "turns"},
    {Ending::LostActions, "lost actions"},
    {Ending::Struggles, "struggles"},
    {Ending::Rousing, "being roused"},
    {Ending::Hitting, "landing a hit"},
    {Ending::HittingInMelee, "landing a hit in melee"},
    {Ending::Slowly, "hundreds of turns"},
});

struct Condition {
    ConditionId id;
    std::string name;
    Color color;
    Traits traits;
    int speed = 100;
    Ending endsBy = Ending::Turns;
    bool addsUp = false;
    ConditionId opposite;
    int lethalAbove = 0;
    std::string cause;
    Effects onRepeat;
    Effects onHit;
    bool evident = true;
    std::string startMessage;
    std::string endMessage;
    bool fatal = false;
    Effects eachTurn;
    Ratio rouseChance = always;
    ItemKindId posesAs;
    int most = 0;
    Effects onEnd;
    std::vector<int> stages;
    std::string stageMessages;

    bool operator==(const Condition&) const = default;
};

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

    bool operator==(const ItemKind&) const = default;
};

enum class BoulderFate : std::uint8_t { Rests, Fills, Vanishes };
template <>
inline constexpr auto words<BoulderFate> = std::to_array<Word<BoulderFate>>({
    {BoulderFate::Rests, "rests"},
    {BoulderFate::Fills, "fills it"},
    {BoulderFate::Vanishes, "vanishes"},
});

struct TrapKind {
    TrapKindId id;
    std::string name;
    char32_t glyph = U'^';
    Color color;
    int chance = 1;
    Powers effects;
    int foundFrom = 0;
    Ratio avoidChance;
    bool catchesFliers = false;
    BoulderFate boulder = BoulderFate::Rests;
    MonsterId standIn;
    bool inWater = false;

    bool operator==(const TrapKind&) const = default;
};

struct Binding {
    BindingId id;
    std::string name;
    Action action = Action::Rest;
    std::vector<KeyCode> keys;

    bool operator==(const Binding&) const = default;
};

} // namespace yendor
