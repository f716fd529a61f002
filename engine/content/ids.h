#pragma once

#include "engine/base/id.h"

#include <cstdint>

/// The tables of a pack, and a type of id for the rows of each.
namespace yendor {

/// The tables of a pack.
enum class TableId : std::uint8_t {
    About,
    Rules,
    Terrain,
    Stats,
    Bonuses,
    Saves,
    Elements,
    Verbs,
    Conditions,
    Classes,
    Slots,
    Appearances,
    Items,
    Monsters,
    Traps,
    Heroes,
    Keys,
    Levels,
    Plan,
    Recipes,
    Rooms,
    Races,
    Spells,
    Blows,
    Kindreds,
    Buildings,
    Realms,
    Gates,
};

template <TableId Table>
struct RowOf {};

/// The stable id of a row. Names and glyphs repeat and change; this does not.
template <TableId Table, typename Rep = std::int32_t>
using RowId = Id<RowOf<Table>, Rep>;

using TerrainId = RowId<TableId::Terrain, std::uint16_t>; // Narrow, because every cell holds one.
using StatId = RowId<TableId::Stats>;
using BonusId = RowId<TableId::Bonuses>;
using SaveId = RowId<TableId::Saves>;
using ElementId = RowId<TableId::Elements>;
using VerbId = RowId<TableId::Verbs>;
using ConditionId = RowId<TableId::Conditions>;
using ClassId = RowId<TableId::Classes>;
using SlotId = RowId<TableId::Slots>;
using AppearanceId = RowId<TableId::Appearances>;
using ItemKindId = RowId<TableId::Items>;
using MonsterId = RowId<TableId::Monsters>;
using TrapKindId = RowId<TableId::Traps>;
using HeroId = RowId<TableId::Heroes>;
using BindingId = RowId<TableId::Keys>;
using LevelPlanId = RowId<TableId::Levels>;
using StretchId = RowId<TableId::Plan>;
using RecipeId = RowId<TableId::Recipes>;
using SpecialRoomId = RowId<TableId::Rooms>;
using RaceId = RowId<TableId::Races>;
using SpellId = RowId<TableId::Spells>;
using BlowKindId = RowId<TableId::Blows>;
using KindredId = RowId<TableId::Kindreds>;
using BuildingId = RowId<TableId::Buildings>;
using RealmId = RowId<TableId::Realms>;
using GateId = RowId<TableId::Gates>;

} // namespace yendor
