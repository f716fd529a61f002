#pragma once

#include "engine/content/rules/action_rules.h"
#include "engine/content/rules/dungeon_rules.h"
#include "engine/content/rules/item_rules.h"
#include "engine/content/rules/land_rules.h"
#include "engine/content/rules/monster_rules.h"
#include "engine/content/rules/prowess_rules.h"
#include "engine/content/rules/wizardry_rules.h"

namespace yendor {

/// Every number and choice that is not part of some row, gathered from rules/, where each subject has a file.
/// A pack that lacks a rule gets its default, so a new rule's default must keep the old behaviour.
struct Rules : ActionRules, MonsterRules, ItemRules, ProwessRules, DungeonRules, LandRules, WizardryRules {
    /// The shallowest depth: 0 for a town.
    int topDepth() const { return town ? 0 : 1; }
    /// The speed of a monster that acts once a turn.
    int usualSpeed() const { return speedScale == SpeedScale::Steps ? 1 : actionCost; }
    /// +1 where a higher armour number is better, -1 where a lower one is.
    int armorSign() const { return armorCounts == ArmorScale::Up ? 1 : -1; }
    bool operator==(const Rules&) const = default;
};

} // namespace yendor
