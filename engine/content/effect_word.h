#pragma once

#include "engine/content/ids.h"
#include "engine/content/options.h"

/// The effects that there are. effect_words.h gives each its name.
namespace yendor {

enum class EffectWord : std::uint8_t {
    Damage,
    Strike,
    Aim,
    Sacrifice,
    Heal,
    Feed,
    Inflict,
    Cure,
    Drain,
    Raise,
    Restore,
    DrainLevel,
    RaiseLevel,
    DrainLife,
    GainExperience,
    Rust,
    EnchantWeapon,
    EnchantArmor,
    ProtectArmor,
    RemoveCurse,
    SpendCharge,
    StealGold,
    StealItem,
    DropGold,
    DropItem,
    Identify,
    Detect,
    DetectMagic,
    DetectMonsters,
    Map,
    Light,
    Search,
    Say,
    Teleport,
    Pull,
    Fall,
    Vanish,
    Grip,
    Release,
    Wake,
    Summon,
    Polymorph,
    Cancel,
    Genocide,
    Invoke,
    Slay,
    Toughen,
    Shorten,
    Retch,
    Engulf,
    Aggravate,
    ChangeDepth,
    Tame,
    Call,
    Recall,
    Corrode,
    Improve,
    Proof,
    Destroy,
    Curse,
    Burn,
    Soak,
    Fumble,
    Shackle,
    Wish,
    Dig,
    Hew,
    Shatter,
    Revive,
    Dry,
    Reveal,
    DetectTraps,
    Forget,
    Darken,
    Rumor,
    DrainExperience,
    DrainMana,
    RegainMana,
    DrainLight,
    Refuel,
    DrainCharges,
    Devour,
    Disenchant,
    Etch,
    Ease,
    Lull,
    Incite,
    Conjure,
    Sense,
    Lay,
    Melt,
    Return,
    Honor,
    // Mischief
    GiveGift,
    DeliverLetter,
    ReadLetter,
    Swarm,
    Animate,
    // Violence
    Buffet,
    Maim,
    EatMetal,
    Spread,
    Disintegrate,
    Petrify,
    Soften,
    Mirror,
    // Wizardry
    Scry,
    DetectSecrets,
    Locate,
    Revert,
    Lock,
    Knock,
    Disarm,
    SetTrap,
    // Crafts
    Recharge,
    Write,
    Erase,
    CreateArtifact,
    DestroyArtifact,
};

enum class Need : std::uint8_t { No, Optional, Required };

struct EffectEntry {
    EffectWord value;
    std::string_view name;
    std::string_view help;
    Need amount = Need::No;
    Need subjects = Need::No;
    TableId subjectTable = TableId::About;
    Options options = {};
    bool takesBonus = false;
    bool aimed = false; ///< It needs a direction whatever delivers it, and that can be down.
};

} // namespace yendor
