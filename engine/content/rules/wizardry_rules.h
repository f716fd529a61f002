#pragma once

#include "engine/content/effects.h"
#include "engine/content/rule_words.h"
#include "engine/content/values.h"

namespace yendor {

/// The rules for monsters with wits, unusual harm, study, crafts and the chase. wizardry_rules.cpp says what
/// each means.
struct WizardryRules {
    // Wits and mischief
    Effects onTheft;
    bool allFindRoutes = true;
    Ratio retreatShare{1, 4};
    Ratio lairMending{1, 20};
    Ratio itemUseChance{1, 3};
    int wandMastery = 5;
    int tollLasts = 500;
    Ratio retinueShare{1, 3};
    int wildcardReach = 3;
    Traits wildcardTraits;
    Dice wildcardDraws = Dice::exactly(2);
    Ratio wildcardChange;
    ItemKindId letterItem;
    std::string letters;

    // Harm and its undoing
    ItemKindId statueItem;
    ItemKindId meatItem;
    int blinkRange = 3;
    Dice slamDamage = Dice::of(2, 4);
    Ratio gustChance{1, 3};
    int eatenBelow = -2;
    int absorbedMana = 5;
    int imageTurns = 50;
    int mostPatches = 500;

    // Study and mana
    int studyTurns = 0;
    int manaPool = 0;
    int manaPerLevel = 0;
    Ratio manaShare;
    int scryRadius = 6;
    TerrainId wizardLockTerrain;

    // Memory and crafts
    int fadeTurns = 0;
    ItemKindId blankItem;
    ItemKindId mapItem;
    ClassId writtenClass;
    ItemKindId inkItem;
    int mapInk = 1;
    int scrollInk = 3;
    std::string artifactNames;
    Traits artifactTraits;

    // The chase
    int gatherCount = 8;
    int floodInterval = 3;
    Ratio recruitChance;
    int mostPursuers = 400;
    int reformDebt = 50;
    Ratio reformGrowth{1, 4};
    int reformLevels = 2;
    std::string chaseWords;

    bool operator==(const WizardryRules&) const = default;
};

} // namespace yendor
