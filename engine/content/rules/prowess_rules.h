#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// The rules for pace, crowds, water, prowess, magic and reputation. prowess_rules.cpp says what each means.
struct ProwessRules {
    // Pace and notice
    SpeedScale speedScale = SpeedScale::Rate;
    bool restHelps = false;
    ConditionId searchCondition;
    int digestion = 1;
    Vision sight = Vision::Rooms;
    int sightRange = 20;
    int stealthDie = 10;
    int noise = 75;
    int wandererDistance = 0;
    Ratio strayChance;
    bool erraticChancesStack = false;
    bool confusionIsTotal = false;
    int castRange = 18;
    int wardOdds = 0;

    // Crowds and water
    int mostMonsters = 500;
    bool crowdsThin = false;
    int breedOdds = 7;
    int mostBirths = 75;
    Ratio wadingSpeed{1, 1};
    int waterSight = 0;
    Dice strandingDamage = Dice::of(1, 32);
    int currentInterval = 4;

    // Prowess
    bool bonusesWidenDie = false;
    Ratio luckyHitChance;
    int softeningArmor = 200;
    bool livesAtZero = false;
    StatId wieldingStat;
    int criticalOdds = 0;
    std::vector<int> criticalSteps;
    std::vector<int> criticalTimes;
    Ratio resistedShare{1, 3};
    Ratio breatherShare{1, 1};
    Dice regenerationGain = Dice::exactly(1);
    SlotId spareSlot;
    Ratio objectShare{1, 2};
    bool genocideIsLocal = false;

    // Recovery and magic
    Ratio healingShare;
    Ratio healingBase;
    Ratio manaBase;
    int famishedBelow = 0;
    bool experienceByLevel = false;
    bool surplusIsHalved = false;
    std::vector<int> castingSteps;
    std::vector<int> manaHalves;
    StatId saveStat;
    ConditionId overcastCondition;
    Effects whenOvercast;

    // Reputation and glory
    Dice firstReputation;
    int wrathAt = 0;
    bool winnersPlayOn = false;

    bool operator==(const ProwessRules&) const = default;
};

} // namespace yendor
