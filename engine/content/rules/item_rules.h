#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// The rules for items, the score, digging and sight. item_rules.cpp says what each means.
struct ItemRules {
    // Items and score
    int packLimit = 22;
    bool lettersStay = false;
    bool alwaysAskNickname = false;
    bool cursesShowWithKind = false;
    int famineLevels = 3;
    ClassId famineClass;
    ItemKindId goldItem;
    Dice goldPile = Dice::between(2, 51);
    int goldPerDepth = 10;
    Ratio goldLostOnDeath = Ratio::percent(10);
    bool worthCanBeNegative = false;
    bool worthGivesExperience = false;
    bool itemsPile = false;
    bool stacksTakeOnePlace = false;
    bool itemBeforeDirection = false;
    Ratio wrestChance;
    Dice goldTimes;
    ItemKindId ballItem;
    ItemKindId chainItem;
    int dragTurns = 2;
    int willLevel = 0;
    int adeptLevel = 6;
    int willStrength = 6;
    int willFood = 100;
    Effects onEscapingWater;
    std::string rumors;
    bool canEscape = false;
    bool scoreCountsGains = false;
    int scorePerExperience = 0;
    int scorePerDiscovery = 0;
    int scorePerDepth = 0;
    int deepScoreBeyond = 20;
    int deepScore = 0;
    int deepScoreDepths = 10;
    int winnerMultiple = 1;

    // Digging and writing
    Dice digEffort = Dice::between(10, 14);
    int wallEffort = 100;
    int pitEffort = 50;
    TrapKindId pitTrap;
    int holeEffort = 250;
    TrapKindId holeTrap;
    Dice dustWear = Dice::of(1, 5);
    int hardWear = 50;
    int dullestPlus = -3;
    std::string wardWord;
    Effects whenWarded;

    // Sight
    ItemMemory itemsRememberedIn = ItemMemory::AllRooms;
    bool cornersHide = false;
    Ratio trapFindChance{1, 2};
    Ratio muddledTrapFindChance{1, 5};
    bool namingTrapsShowsObjects = false;
    bool runsCanFollowBends = false;
    char32_t magicGlyph = U'$';
    bool darkFloorRemembered = false;
    bool searchByTouch = false;

    bool operator==(const ItemRules&) const = default;
};

} // namespace yendor
