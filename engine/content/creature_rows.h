#pragma once

#include "engine/content/rows.h"

/// The rows of monsters and heroes, and of their powers. What each member means is said in its column's help
/// (columns_creatures.cpp, columns_powers.cpp).
namespace yendor {

struct Monster {
    MonsterId id;
    std::string name;
    char32_t glyph = U'M';
    Color color;
    Naming naming = Naming::Common;
    int level = 1;
    Dice hitPoints{1, 8, 0, 0, true};
    int armor = 10;
    int speed = 100;
    int experience = 0;
    Powers attacks;
    Traits traits;
    Effects onDeath;
    int carry = 0;
    Depths depths;
    bool wanders = true;
    int rank = 0;
    Dice group;
    Dice gold;
    Ratio dropChance;
    Ratio corpseChance;
    int nutrition = 0;
    Effects eaten;
    Effects onTouch;
    Effects onStruck;
    Effects onAmbush;
    Effects whileHolding;
    int fatalHold = 0;
    MonsterId growsInto;
    char32_t tailGlyph = U'~';
    int noticeRange = 0;
    int sleep = 0;
    int magicResistance = 0;
    std::vector<SpellId> spells;
    int castOdds = 0;
    bool castInverted = false;
    Dice hoard;
    std::string fileRecord;
    std::string description;
    int frequency = 100;
    Effects onNotice;
    std::string comesUpAs;
    std::vector<ItemSpec> kit;

    bool operator==(const Monster&) const = default;
};

struct Hero {
    HeroId id;
    std::string name;
    char32_t glyph = U'@';
    Color color;
    int level = 1;
    Dice hitPoints = Dice::exactly(12);
    int armor = 10;
    int speed = 100;
    Dice food = Dice::exactly(1300);
    std::vector<StartingStat> stats;
    Powers attacks;
    Traits traits;
    std::vector<ItemSpec> kit;
    Ratio kitJitter;
    MonsterId pet;
    std::string description;
    std::vector<StartingStat> steps;
    int hitDie = 0;
    int fight = 0;
    int bow = 0;
    int save = 0;
    Ratio experienceFactor;
    Ratio hitPerLevel;
    Ratio damagePerLevel;
    int unarmedHit = 0;
    Ratio unarmedPerLevel;
    std::vector<StatId> castsWith;
    Ratio spellLag{1, 1};
    int resistanceOffset = 0;

    bool operator==(const Hero&) const = default;
};

struct Race {
    RaceId id;
    std::string name;
    std::vector<StartingStat> steps;
    int hitDie = 0;
    int fight = 0;
    int bow = 0;
    int save = 0;
    Ratio experienceFactor{1, 1};
    Traits traits;
    std::vector<RaceId> friends;
    std::vector<RaceId> rivals;
    std::string description;

    bool operator==(const Race&) const = default;
};

struct Spell {
    SpellId id;
    std::string name;
    Powers powers;
    std::vector<HeroId> casters;
    int level = 1;
    int mana = 1;
    int failure = 0;
    ItemKindId book;
    std::string message;
    int code = 0;

    bool operator==(const Spell&) const = default;
};

/// A type of attack in melee.
struct BlowKind {
    BlowKindId id;
    std::string name;
    int aim = 0;
    bool sure = false;
    bool againstLevel = false;
    bool wounds = true;
    bool softened = false;
    ElementId element;
    Effects effects;
    int code = 0;

    bool operator==(const BlowKind&) const = default;
};

/// The creatures that a slaying weapon, a protection, a detection or a summons picks out.
struct Kindred {
    KindredId id;
    std::string name;
    Traits members;
    Traits excepting;
    Ratio slayTimes{2, 1};

    bool operator==(const Kindred&) const = default;
};

} // namespace yendor
