#pragma once

#include "engine/content/schema.h"

/// Each field of a pack, described once: its name in files, its range and its help.
namespace yendor {

template <typename Row>
std::span<const Column> columnsOf();

// clang-format off
template <> std::span<const Column> columnsOf<About>();
template <> std::span<const Column> columnsOf<Rules>();
template <> std::span<const Column> columnsOf<ActionRules>();
template <> std::span<const Column> columnsOf<MonsterRules>();
template <> std::span<const Column> columnsOf<ItemRules>();
template <> std::span<const Column> columnsOf<ProwessRules>();
template <> std::span<const Column> columnsOf<DungeonRules>();
template <> std::span<const Column> columnsOf<LandRules>();
template <> std::span<const Column> columnsOf<WizardryRules>();
template <> std::span<const Column> columnsOf<Terrain>();
template <> std::span<const Column> columnsOf<Stat>();
template <> std::span<const Column> columnsOf<Bonus>();
template <> std::span<const Column> columnsOf<SavingThrow>();
template <> std::span<const Column> columnsOf<Element>();
template <> std::span<const Column> columnsOf<Verb>();
template <> std::span<const Column> columnsOf<Condition>();
template <> std::span<const Column> columnsOf<ItemClass>();
template <> std::span<const Column> columnsOf<Slot>();
template <> std::span<const Column> columnsOf<Appearance>();
template <> std::span<const Column> columnsOf<ItemKind>();
template <> std::span<const Column> columnsOf<Monster>();
template <> std::span<const Column> columnsOf<TrapKind>();
template <> std::span<const Column> columnsOf<Hero>();
template <> std::span<const Column> columnsOf<Binding>();
template <> std::span<const Column> columnsOf<LevelPlan>();
template <> std::span<const Column> columnsOf<Stretch>();
template <> std::span<const Column> columnsOf<Recipe>();
template <> std::span<const Column> columnsOf<SpecialRoom>();
template <> std::span<const Column> columnsOf<Race>();
template <> std::span<const Column> columnsOf<Spell>();
template <> std::span<const Column> columnsOf<BlowKind>();
template <> std::span<const Column> columnsOf<Kindred>();
template <> std::span<const Column> columnsOf<Building>();
template <> std::span<const Column> columnsOf<Realm>();
template <> std::span<const Column> columnsOf<Gate>();
// clang-format on

/// Bounds that several columns share.
namespace limit {

inline constexpr int weight = 10'000; ///< Times the most rows, this still fits a roll.
inline constexpr int level = 1000;
inline constexpr int modifier = 10'000;
inline constexpr int amount = 100'000'000;
inline constexpr int speed = 1000;

} // namespace limit
} // namespace yendor
