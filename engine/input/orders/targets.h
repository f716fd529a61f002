#pragma once

#include "engine/input/orders/order.h"

/// Picking out what is in view, and aiming at it. A shot goes in one of eight directions, so aiming at a
/// monster only ever chooses one of those.
namespace yendor {

struct Target {
    Point at;
    CreatureId creature = {}; ///< Unset for a thing, stairs or a gate.

    bool operator==(const Target&) const = default;
};

/// The monsters that the hero perceives: hostile ones first, then nearest first.
std::vector<Thing> monstersToTarget(const HeroView& view);
/// Those, then the things in sight, then the known stairs and gates.
std::vector<Target> targetsInView(const HeroView& view);

/// Why a shot could not reach a monster, as a sentence; empty if it could. A `reach` of 0 has no limit.
std::string whyNoShot(const Thing& monster, const HeroView& view, int reach = 0);

/// What the player has picked out, and what was last thrown and shot at.
class Targeting {
public:
    /// What is picked out, until the next action.
    std::optional<Target> chosen(const HeroView& view) const;
    /// The monster last picked out or shot at, while the hero perceives it.
    std::optional<Thing> remembered(const HeroView& view) const;

    /// Picks out the next or the previous target. Returns false if there is none.
    bool cycle(int step, const HeroView& view);
    void drop() { chosen_.reset(); }
    /// Turns an order on what is picked out, which is then dropped.
    Order direct(Order order, const HeroView& view);

    /// Gives a prompt for the direction of a shot its target.
    void preselect(Prompt& prompt, const HeroView& view) const;
    /// What a key that is about targets does at a prompt; nothing for any other key.
    std::optional<Reply> read(const Prompt& prompt, Key key, const HeroView& view);

    /// Call before each command is played.
    void note(const Command& command, const HeroView& view);
    /// Makes an order a throw of the last missile at the likeliest monster. Returns why it cannot.
    std::string throwAgain(Order& order, const HeroView& view) const;

private:
    /// One that can be hit if there is any, and of those the remembered one or else the nearest enemy.
    std::optional<Thing> likeliest(const HeroView& view, int reach) const;
    Reply cycleShots(const Prompt& prompt, int step, const HeroView& view);
    ItemId missile(const HeroView& view) const;

    std::optional<Target> chosen_;
    CreatureId last_;
    ItemId thrown_;
    ItemKindId thrownKind_; ///< Unset if it was not known.
};

/// Gives an order that is aimed `at` a cell its direction, if it needs one next. Returns why it cannot.
std::string takeAim(Order& order, const HeroView& view);

} // namespace yendor
