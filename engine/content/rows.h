#pragma once

#include "engine/base/grid.h"
#include "engine/content/actions.h"
#include "engine/content/effects.h"
#include "engine/content/item_rows.h"
#include "engine/content/values.h"

/// The rows of a pack's tables. What each member means is said once, in its column's help (columns_*.cpp).
namespace yendor {

struct About {
    std::string id;
    std::string title;
    std::string author;
    std::string version;
    std::string introduction;
    std::string billing = {};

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

/// What the drawn look paints a terrain as, beyond its style.
enum class Texture : std::uint8_t {
    Plain,
    Grass,
    Sand,
    Cracked,
    Cloud,
    Planks,
    Sky,
    Lava,
    Deeps,
    Ripples,
    Crag,
    Rubble,
    Reef,
    Crystal,
    Tomb,
    Pillar,
    Portal,
    Web,
    Flames,
    Haze,
};
template <>
inline constexpr auto words<Texture> = std::to_array<Word<Texture>>({
    {Texture::Plain, "plain"},     {Texture::Grass, "grass"},     {Texture::Sand, "sand"},
    {Texture::Cracked, "cracked"}, {Texture::Cloud, "cloud"},     {Texture::Planks, "planks"},
    {Texture::Sky, "sky"},         {Texture::Lava, "lava"},       {Texture::Deeps, "deeps"},
    {Texture::Ripples, "ripples"}, {Texture::Crag, "crag"},       {Texture::Rubble, "rubble"},
    {Texture::Reef, "reef"},       {Texture::Crystal, "crystal"}, {Texture::Tomb, "tomb"},
    {Texture::Pillar, "pillar"},   {Texture::Portal, "portal"},   {Texture::Web, "web"},
    {Texture::Flames, "flames"},   {Texture::Haze, "haze"},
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
enum class Fastening : std::uint8_t { None, Locked, Stuck, Heaped, Spell };

template <>
inline constexpr auto words<Fastening> = std::to_array<Word<Fastening>>({
    {Fastening::None, "none"},
    {Fastening::Locked, "locked", "It has to be picked."},
    {Fastening::Stuck, "stuck", "It has to be forced."},
    {Fastening::Heaped, "heaped", "It has to be cleared, which no monster does."},
    {Fastening::Spell, "spell", "No skill opens it, so any monster has to burst it."},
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
    Texture texture = Texture::Plain;
    bool bridge = false;
    Effects effects;
    ElementId element;
    Dice lasts;
    Ratio spreadChance;
    bool fragile = false;
    TerrainId burnsTo;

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
    ItemKindId washesTo;
    bool conducted = false;
    TerrainId leaves;
    std::vector<TerrainId> clears;
    std::string foiled;
    std::string felt;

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
    std::string countdown;
    bool petrifies = false;

    bool operator==(const Condition&) const = default;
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
