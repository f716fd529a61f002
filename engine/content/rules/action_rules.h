#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// The rules for the turn, combat, growth, hunger, weight and corpses. action_rules.cpp says what each means.
struct ActionRules {
    // The turn
    std::vector<Phase> phases{Phase::Wanderers, Phase::Hero,   Phase::Healing,  Phase::Hunger,
                              Phase::Monsters,  Phase::Timers, Phase::Equipment};
    int actionCost = 100;
    bool freeActionsTickWanderers = false;
    bool choresTakeTime = false;
    int longestHelplessness = 500;
    bool oneAttackATurn = false;
    Diagonals diagonals = Diagonals::NotPastCorners;
    int prayerTurns = 3;

    // Combat
    HitFormula heroHitsMonster;
    HitFormula monsterHitsHero;
    HitFormula monsterHitsMonster;
    int idleDefenderBonus = 0;
    bool heroStartsActive = false;
    ArmorScale armorCounts = ArmorScale::Down;
    int armorShownFrom = 0;
    int worstArmor = 9;
    bool protectionStacks = true;
    BlowEffects blowEffects = BlowEffects::OnceARound;
    BoltTurning boltTurning = BoltTurning::Alternating;
    bool boltsReachHeroInDoorway = false;
    bool raysPassDisguises = false;
    bool cancellingStopsGaze = true;
    Ratio confusedStepChance = Ratio::percent(80);
    Ratio confusedAimChance = Ratio::percent(20);
    int dazedDefenderBonus = 0;
    int sleeperBonus = 0;
    int helplessBonus = 0;
    int fleeingBonus = 0;
    int unseenPenalty = 0;
    int snaredHeroPenalty = 0;
    int snaredMonsterPenalty = 0;
    StatId luckStat;
    bool armorAdds = false;
    bool negativeArmorAbsorbs = false;
    int heroLeastDamage = 0;
    bool plusAddsDamage = false;
    int improvisedWeight = 0;
    bool brawlsAreSimple = false;
    Ratio strikeBackChance;
    bool gripsAreSingle = false;
    int throwRange = 0;
    bool missilesPassDoorways = false;
    bool missilesSurviveHits = false;
    Ratio splashAim{1, 15};
    Ratio splashChance{1, 3};
    SaveId catchSave;
    int ricochetCost = 2;

    // Growth and healing
    std::vector<int> experienceLevels;
    Dice levelHitPoints = Dice::of(1, 10);
    int healingInterval = 21;
    int healingIntervalPerLevel = 2;
    int fastHealingLevel = 8;
    int fastHealingInterval = 3;
    int fastHealingPerLevel = 1;
    int levelRerollBelow = 0;
    bool fightingStopsHealing = true;
    int monsterHealingInterval = 0;

    // Hunger
    int stomachSize = 2000;
    int hungryBelow = 300;
    int weakBelow = 150;
    Effects whenStarving;
    int starvesAt = 0;
    int starvesPerLevel = 0;
    int satiatedAbove = 0;
    int chokesAt = 0;
    int slowMealsAbove = 0;
    int attackFood = 0;
    ConditionId weakCondition;
    ConditionId faintCondition;
    int faintTurns = 10;
    Ratio spoilChance;
    Effects whenSpoilt;
    int leastOpening = 10;
    int longestOpening = 50;

    // Weight
    StatId carryingStat;
    int capacityPerPoint = 5;
    int percentilePoints = 20;
    int mostCapacity = 120;
    int goldPerWeight = 1000;
    int stairsNeedSpare = 5;
    Dice tumbleDamage = Dice::of(1, 3);
    int nimbleSpare = 40;
    int loadPerPenalty = 20;

    // Corpses
    ItemKindId corpseItem;
    int foodPerWeight = 10;
    int foodPerTurn = 100;
    Dice taintedAfter;
    Effects whenTainted;
    int corpsesLast = 0;

    bool operator==(const ActionRules&) const = default;
};

} // namespace yendor
