#pragma once

#include "engine/base/words.h"

/// The choices that rules can make.
namespace yendor {

enum class Phase : std::uint8_t { Wanderers, Hero, Healing, Hunger, Monsters, Timers, Equipment };
template <>
inline constexpr auto words<Phase> = std::to_array<Word<Phase>>({
    {Phase::Wanderers, "wanderers"},
    {Phase::Hero, "hero"},
    {Phase::Healing, "healing"},
    {Phase::Hunger, "hunger"},
    {Phase::Monsters, "monsters"},
    {Phase::Timers, "timers"},
    {Phase::Equipment, "equipment"},
});

enum class ArmorScale : std::uint8_t { Down, Up };
template <>
inline constexpr auto words<ArmorScale> =
    std::to_array<Word<ArmorScale>>({{ArmorScale::Down, "down"}, {ArmorScale::Up, "up"}});

enum class BlowEffects : std::uint8_t { OnceARound, EachHit, FirstBlow };
template <>
inline constexpr auto words<BlowEffects> =
    std::to_array<Word<BlowEffects>>({{BlowEffects::OnceARound, "once a round"},
                                      {BlowEffects::EachHit, "each hit"},
                                      {BlowEffects::FirstBlow, "first blow"}});

enum class BoltTurning : std::uint8_t { OnHero, Alternating };
template <>
inline constexpr auto words<BoltTurning> = std::to_array<Word<BoltTurning>>(
    {{BoltTurning::OnHero, "on the hero"}, {BoltTurning::Alternating, "alternating"}});

enum class Regeneration : std::uint8_t { OnAttack, EachTurn, AsHealing, EachAction };
template <>
inline constexpr auto words<Regeneration> =
    std::to_array<Word<Regeneration>>({{Regeneration::OnAttack, "on attack"},
                                       {Regeneration::EachTurn, "each turn"},
                                       {Regeneration::AsHealing, "as healing"},
                                       {Regeneration::EachAction, "each action"}});

enum class ItemMemory : std::uint8_t { AllRooms, LitRooms, NoRooms };
template <>
inline constexpr auto words<ItemMemory> =
    std::to_array<Word<ItemMemory>>({{ItemMemory::AllRooms, "all rooms"},
                                     {ItemMemory::LitRooms, "lit rooms"},
                                     {ItemMemory::NoRooms, "no rooms"}});

enum class Diagonals : std::uint8_t { NotPastCorners, NotThroughDoorways, Free };
template <>
inline constexpr auto words<Diagonals> = std::to_array<Word<Diagonals>>({
    {Diagonals::NotPastCorners, "not past corners", "Both cells beside the step must be open."},
    {Diagonals::NotThroughDoorways, "not through doorways", "Neither end of the step may be a doorway."},
    {Diagonals::Free, "free", "Any open cell can be stepped to."},
});

enum class MonsterDraw : std::uint8_t { ByDepth, ByRank, ByLevel };
template <>
inline constexpr auto words<MonsterDraw> = std::to_array<Word<MonsterDraw>>({
    {MonsterDraw::ByDepth, "by depth", "Among the kinds whose depths hold this one."},
    {MonsterDraw::ByRank, "by rank", "Among the first so many by rank, and more with each depth."},
    {MonsterDraw::ByLevel, "by level",
     "Evenly among the kinds of level 1 up to the depth; in a town, among those of level 0."},
});

enum class ItemDraw : std::uint8_t { ByClass, ByLevel };
template <>
inline constexpr auto words<ItemDraw> = std::to_array<Word<ItemDraw>>({
    {ItemDraw::ByClass, "by class", "A class by its chance, and then a kind by its chance in that class."},
    {ItemDraw::ByLevel, "by level", "By its own chance among all the kinds that are found by this depth."},
});

enum class Pursuit : std::uint8_t { ByRooms, Greedy, Direct };
template <>
inline constexpr auto words<Pursuit> = std::to_array<Word<Pursuit>>({
    {Pursuit::ByRooms, "by rooms", "From exit to exit."},
    {Pursuit::Greedy, "greedy", "To the neighbouring cell that is nearest to the goal."},
    {Pursuit::Direct, "direct",
     "Toward the goal, else up to a right angle off it, through whatever it can open or pass."},
});

enum class RoomLayout : std::uint8_t { Grid, Scattered, Chained };
template <>
inline constexpr auto words<RoomLayout> = std::to_array<Word<RoomLayout>>({
    {RoomLayout::Grid, "grid", "One room in each cell of a grid."},
    {RoomLayout::Scattered, "scattered", "Rooms wherever they fit, joined from left to right."},
    {RoomLayout::Chained, "chained",
     "Rooms in some cells of a grid, joined one to the next by winding tunnels, with veins and rivers."},
});

enum class Victory : std::uint8_t { ClimbOut, Descend, Fetch, Slay };
template <>
inline constexpr auto words<Victory> = std::to_array<Word<Victory>>({
    {Victory::ClimbOut, "climb out", "Climb out of the first level, which takes the trait 'ascends'."},
    {Victory::Descend, "leave the last depth", "Take the stairs of the last depth, or meet its goal."},
    {Victory::Fetch, "find an item", "Pick up the victory item."},
    {Victory::Slay, "slay a monster", "Kill the victory monster."},
});

enum class SpeedScale : std::uint8_t { Rate, Steps };

template <>
inline constexpr auto words<SpeedScale> = std::to_array<Word<SpeedScale>>({
    {SpeedScale::Rate, "rate", "Energy gained each turn."},
    {SpeedScale::Steps, "steps",
     "1 is usual, 2 double, 0 half and -1 a third. The hero's haste slows everyone else."},
});

/// No creature is more steps of speed from 0 than this.
inline constexpr int fastestPace = 10;

enum class Vision : std::uint8_t { Rooms, LineOfSight };

template <>
inline constexpr auto words<Vision> = std::to_array<Word<Vision>>({
    {Vision::Rooms, "rooms", "The cells around the hero, and a lit room that it is in."},
    {Vision::LineOfSight, "line of sight",
     "Any cell in a clear line that is lit, by its room or by the hero's light."},
});

} // namespace yendor
