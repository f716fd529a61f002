#pragma once

#include "engine/play/hero_view.h"

namespace yendor {

/// What a command is meant to achieve. decision.cpp has the words for each.
enum class Intent : std::uint8_t {
    Endure,
    Answer,
    Identify,
    WipeOut,
    Fight,
    FightUnseen,
    Ambush,
    Hunt,
    Shoot,
    TakeAim,
    SaveArmor,
    FallBack,
    Run,
    Escape,
    Heal,
    Teleport,
    Disable,
    Blast,
    Prepare,
    Shelter,
    Eat,
    Rest,
    Recover,
    Equip,
    Discard,
    Improve,
    Cure,
    Survey,
    TryItem,
    TestAtWall,
    TestAtMonster,
    Fetch,
    Explore,
    Search,
    Linger,
    Descend,
    Climb,
    ReachGoal,
    HoldOut,
    Patrol,
    Ward,
    Evade,
    Struggle,
    Lighten,
    Gather,
    Feast,
    Labor,
    Wait,
    MakeWay,
    Buy,
    Sell,
    Settle,
    Obey,
    Push,
    Dig,
    Wish,
    Recoup,
    Refuel,
    Illumine,
    Recall,
    Shop,
    Retire,
    Study,
    PayToll,
    Cross,
    Flee,
    StepClear,
};

struct Decision {
    Command command;
    Intent intent = Intent::Rest;
    MonsterId monster = {}; ///< Whom it concerns, if the hero can tell.
    ClassId object = {};    ///< What is being fetched, if the hero can tell.
    ItemId item = {};       ///< The carried item that it concerns.
    int risk = 0;           ///< The chance in a hundred of dying in a fight to the end with all that is near.
};

/// Each takes the view that the decision was made on.
/// The current aim, with no full stop: "Fetching a potion".
std::string aimText(const Decision& decision, const HeroView& view);
/// The command as advice, with no full stop: "Step north", "Drink the plaid potion".
std::string adviceText(const Decision& decision, const HeroView& view);
/// Why, in whole sentences.
std::string reasonText(const Decision& decision, const HeroView& view);

} // namespace yendor
