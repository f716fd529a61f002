#pragma once

#include "engine/world/creature.h"

/// The unfinished work of a turn, as plain values, so that a game can stop for a choice and be saved there.
namespace yendor {

/// Who or what set some effects going.
struct Cause {
    CreatureId user; ///< The victim, for a trap.
    ItemId item;
    ItemKindId itemKind;
    TrapKindId trap;
    MonsterId monster; ///< The user's kind, kept because the user may be gone by the time it matters.
    Point origin;      ///< Likewise where it stood.
    Direction heading = Direction::None; ///< Where the item was aimed,
    bool down = false;                   ///< or that it was aimed at the floor.
    SpellId spell = {};
    int vigor = 0;              ///< The user's hit points as a spell or a burst began.
    int roll = 0;               ///< What the dice of a blow showed.
    int spread = 0;             ///< How far the target is from the centre of a burst.
    RealmId realm = {};         ///< Whose hazard it is.
    TerrainId terrain = {};     ///< Likewise.
    ConditionId condition = {}; ///< Set if it is the doing of one that names a cause of death.

    bool operator==(const Cause&) const = default;
};

enum class TaskKind : std::uint8_t { Deliver, Affect, FinishUse };
template <>
inline constexpr auto words<TaskKind> = std::to_array<Word<TaskKind>>({
    {TaskKind::Deliver, "deliver", "Find the power's targets."},
    {TaskKind::Affect, "affect", "Apply the power's effects to one target, from `next` on."},
    {TaskKind::FinishUse, "finish use", "Learn from, or nickname, the item that was used."},
});

struct Task {
    TaskKind kind = TaskKind::Deliver;
    Cause cause;
    Power power;
    Direction direction = Direction::None;
    CreatureId target;
    int next = 0;
    /// Affect: whether the last unlinked effect worked. FinishUse: whether the use gave itself away.
    bool worked = false;
    int depth = 0; ///< How many effects led to this one.

    bool operator==(const Task&) const = default;
};

enum class QuestionKind : std::uint8_t {
    None,
    Identify,
    Genocide,
    Nickname,
    Aim,
    Wish,
    Place,
    Depth,
    Name,
    Retire,
    Choose,
    Write,
    Scry,
    Locate
};
template <>
inline constexpr auto words<QuestionKind> = std::to_array<Word<QuestionKind>>({
    {QuestionKind::None, "none"},
    {QuestionKind::Identify, "identify"},
    {QuestionKind::Genocide, "genocide"},
    {QuestionKind::Nickname, "nickname"},
    {QuestionKind::Aim, "aim"},
    {QuestionKind::Wish, "wish"},
    {QuestionKind::Place, "place"},
    {QuestionKind::Depth, "depth"},
    {QuestionKind::Name, "name"},
    {QuestionKind::Retire, "retire"},
    {QuestionKind::Choose, "choose"},
    {QuestionKind::Write, "write"},
    {QuestionKind::Scry, "scry"},
    {QuestionKind::Locate, "locate"},
});

struct Question {
    QuestionKind kind = QuestionKind::None;
    std::vector<ClassId> classes; ///< Identify: the classes allowed, or none for any.
    ItemKindId item;              ///< Nickname: the kind to name.
    /// Identify: how many more times it is to be asked. Scry: the turns. Genocide: how many come instead.
    int more = 0;
    bool bySymbol = false;                   ///< Genocide: the answer stands for every kind with its glyph.
    EffectWord craft = EffectWord::Recharge; ///< Choose: what is done to the item, with `more` as its amount.

    explicit operator bool() const { return kind != QuestionKind::None; }
    bool operator==(const Question&) const = default;
};

} // namespace yendor
