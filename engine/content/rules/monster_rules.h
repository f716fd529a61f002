#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// The rules for monsters, pets and shops. monster_rules.cpp says what each means.
struct MonsterRules {
    // Monsters
    int monsterShares = 0;
    std::vector<int> bonusDivisors;
    std::vector<int> bonusMultipliers;
    int deepLevelFrom = 0;
    int deepArmorFrom = 0;
    int deepExperience = 0;
    int deepConditionFrom = 0;
    ConditionId deepCondition;
    Ratio wakeChance{2, 3};
    bool blindEntryWakes = false;
    bool corridorsHaveExits = true;
    bool chaseTiesAtRandom = true;
    bool erraticStepsAlwaysMove = false;
    Ratio shakeOffChance{1, 20};
    bool greedyHuntHero = true;
    Ratio regenerationChance;
    Regeneration regenerationTiming = Regeneration::OnAttack;
    Dice wandererWait = Dice::exactly(70);
    int wandererInterval = 4;
    Ratio wandererChance{1, 6};
    MonsterDraw monsterDraw = MonsterDraw::ByDepth;
    int rankDepths = 24;
    int rankBase = 7;
    int rankRedraw = 12;
    int shapeshiftRank = 14;
    int extinctAfter = 0;
    bool monstersStartAwake = false;
    Ratio wakeInViewChance;
    Pursuit pursuit = Pursuit::ByRooms;
    int trailLength = 0;
    int scentLength = 0;
    ConditionId fearCondition;
    Ratio fleeChance;
    Ratio calmChance;
    bool monstersSpringTraps = false;
    Ratio trapLore{3, 4};
    Ratio monsterEscapeChance{1, 40};
    Dice segmentTurns = Dice::between(3, 17);
    int segmentHitPoints = 3;
    Ratio severChance{9, 20};
    Ratio splitChance{1, 3};
    int mostSegmented = 31;
    Effects onMurder;
    int giftLuck = 5;
    int unknownGiftLuck = 1;
    int warningRange = 10;

    // Pets
    int petFed = 1000;
    int petTurnsPerFood = 5;
    int petStarvesAfter = 500;
    ConditionId petHungerCondition;
    int petDiesAfter = 750;
    int petWildAfter = 250;
    int petCarryPerLevel = 10;
    int petDaring = 2;
    int petFreshness = 50;
    int growthPerLevel = 0;

    // Shops
    int generalShopShare = 50;
    Dice shopPurse = Dice::between(1030, 4000);
    int longestBill = 200;
    Ratio sellingShare{1, 2};
    Ratio angrySellingShare{1, 3};
    Ratio angryMarkup{1, 3};
    int appeasement = 1000;
    Ratio appeaseChance{2, 3};
    Ratio generalPursuit{1, 3};
    Ratio specialPursuit{2, 3};
    Ratio settlingShare{1, 2};

    bool operator==(const MonsterRules&) const = default;
};

} // namespace yendor
