#pragma once

#include "engine/input/activities/bearings.h"
#include "engine/input/orders/order.h"

namespace yendor {

/// The actions that set off an Excursion.
inline constexpr WordSet<Action> excursions{Action::Explore, Action::Travel, Action::TravelDown,
                                            Action::TravelUp};

/// Exploring, or travelling to a place. It is an Activity that works out each command as soon as it has
/// heard how the last one went, so that it can always say why it stops.
class Excursion {
public:
    /// With `gathers`, it picks up what is worth having.
    Excursion(const Order& order, bool gathers) : action_(order.action), goal_(order.at), gathers_(gathers) {}

    /// Each gives the command that is due, or else a notice of why there is none.
    Response begin(const HeroView& view, Bearings& bearings);
    Response carryOn(const Outcome& outcome, const HeroView& view, Bearings& bearings);
    std::optional<Command> next(const HeroView& /*view*/) const { return due_; }

private:
    bool explores() const { return action_ == Action::Explore; }
    Response stop(const std::string& cause) const;
    Response beginTravel(const HeroView& view, Bearings& bearings, Pathfinder& paths);
    /// Counts the tries that have got the hero nowhere. Returns whether the route must be found again.
    bool takeAccount(const Outcome& outcome, const HeroView& view, Bearings& bearings);
    bool routeHolds(const HeroView& view, const Bearings& bearings, Pathfinder& paths) const;
    Response advance(const HeroView& view, Bearings& bearings, Pathfinder& paths, bool starting);
    /// These find a new route. Each gives nothing if it has, and otherwise what to do instead.
    std::optional<Response> planExploring(const HeroView& view, Bearings& bearings, Pathfinder& paths,
                                          bool starting);
    std::optional<Response> planSearching(const HeroView& view, Bearings& bearings, Pathfinder& paths);
    std::optional<Response> planTravel(const HeroView& view, Pathfinder& paths, bool starting);
    Response step(const HeroView& view, const Bearings& bearings, const Pathfinder& paths);
    Response give(Command command, const HeroView& view);

    Action action_;
    std::optional<Point> goal_; ///< Of travel.
    bool gathers_;
    bool single_ = false;      ///< It ends after one step.
    std::vector<Point> route_; ///< Last step first.
    Command due_;
    Point from_; ///< With the next two, how things stood when that was given.
    int hp_ = 0;
    bool beenThere_ = false;
    int tries_ = 0;        ///< At one door, or of waiting for one friend.
    int setbacks_ = 0;     ///< Since anything new was seen.
    int struggles_ = 0;    ///< To get out of a trap.
    int searchTurns_ = 0;  ///< Left for looking for a hidden way,
    int searchesHere_ = 0; ///< and for the place that it is at.
};

} // namespace yendor
