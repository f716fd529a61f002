#include "engine/input/activities/excursion.h"

#include "engine/input/activities/exploring.h"
#include "engine/input/activities/hiding_places.h"
#include "engine/input/activities/stops.h"
#include "engine/input/activities/travel.h"
#include "engine/input/lookup/ahead.h"
#include "engine/input/lookup/perils.h"
#include "engine/input/lookup/places.h"
#include "engine/play/effects/compulsions.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// At a door or a heap, or of waiting for a friend to move.
constexpr int mostTries = 15;
constexpr int mostSetbacks = 25;
constexpr int turnsOfSearching = 150;
constexpr int searchesAtOnce = 8;

Response refusal(std::string notice) {
    return {.notice = std::move(notice)};
}

bool isBlind(const HeroView& view) {
    return !Senses(view).sees(view.position());
}

/// Why no step would go where it was meant to, as a sentence; empty if one would.
std::string whyNoWalking(const HeroView& view) {
    const Senses senses(view);
    const Physique body = senses.physique();
    if (body.gripped || senses.isEngulfed())
        return "You are held fast.";
    if (body.traits.has(TraitWord::Confused))
        return "You are too confused to keep to a path.";
    if (body.traits.overlaps(compulsions))
        return "Your feet are not your own.";
    return senses.spare() < 0 ? "You carry too much to walk." : "";
}

std::string whyNoExploring(const HeroView& view) {
    if (isBlind(view))
        return "You cannot explore while you are blind.";
    if (isInTheDark(view))
        return "It is too dark to explore. You need a light.";
    const Senses senses(view);
    return senses.isInDebt() && senses.shop().grown(1).contains(view.position())
               ? "Pay for what you have taken first, or put it back."
               : "";
}

/// "the stairs down", "a gate to the Plane of Air".
std::string nameOfExit(Point cell, const HeroView& view) {
    const std::optional<GateView> gate = gateAt(cell, view);
    if (gate && gate->leadsTo != 0)
        return fmt::format("a gate to {}", destinationOf(*gate, view.pack()));
    return withThe(knownTerrain(cell, view).name);
}

/// What has been seen for the first time and is worth a look. Gold that will be picked up is not.
std::string sightIn(const Bearings::News& news, const HeroView& view, bool fetchesGold) {
    const Pack& pack = view.pack();
    const Senses senses(view);
    if (news.way)
        return fmt::format("you have found {}", nameOfExit(*news.way, view));
    std::vector<Point> things;
    for (const SensedObject& object : news.objects) {
        const ItemKind& kind = pack.items[object.guise.kind];
        const bool dull = !object.guise.itemClass || contains(kind.traits, TraitWord::Bulky) ||
                          senses.shop().contains(object.at) ||
                          (fetchesGold && pack.classes[object.guise.itemClass].kept == Keeping::Purse);
        if (!dull)
            things.push_back(object.at);
    }
    if (things.empty())
        return {};
    const std::string name = thingName(ThingKind::Item, things.front(), view);
    return things.size() == 1 ? fmt::format("you see {}", name) : fmt::format("you see {}, and more", name);
}

} // namespace

Response Excursion::begin(const HeroView& view, Bearings& bearings) {
    bearings.takeStock(view);
    if (std::string reason = whyNoWalking(view); !reason.empty())
        return refusal(std::move(reason));
    // One in the air cannot reach the floor, and one in chains would be for ever picking them up.
    const TraitSet traits = Senses(view).physique().traits;
    gathers_ = gathers_ && !view.sheet().shackled &&
               (!traits.has(TraitWord::Levitates) || traits.has(TraitWord::Soars));
    Pathfinder paths(view, bearings);
    if (!explores())
        return beginTravel(view, bearings, paths);
    if (std::string reason = whyNoExploring(view); !reason.empty())
        return refusal(std::move(reason));
    if (std::string reason = bearings.lookout.objection(view, paths, false); !reason.empty())
        return refusal(std::move(reason));
    return advance(view, bearings, paths, true);
}

Response Excursion::beginTravel(const HeroView& view, Bearings& bearings, Pathfinder& paths) {
    const bool up = action_ == Action::TravelUp;
    bearings.accept(Resort::Force);
    if (action_ != Action::Travel)
        goal_ = nearestExit(view, paths, up);
    if (!goal_)
        return refusal(up ? "You have not found a way up." : "You have not found a way down.");
    if (!view.bounds().contains(*goal_))
        return refusal("That is off the map.");
    const Lookout::Report report = bearings.lookout.scan(view, paths);
    const SensedMonster* const quarry = paths.monsterAt(*goal_);
    single_ = report.worst > Menace::Idle || !report.news.empty() || isBlind(view) ||
              (quarry != nullptr && action_ == Action::Travel);
    Response response = advance(view, bearings, paths, true);
    if (response.command && !report.news.empty() && quarry == nullptr)
        response.notice = "With an enemy in view, you go one step at a time.";
    return response;
}

Response Excursion::carryOn(const Outcome& outcome, const HeroView& view, Bearings& bearings) {
    if (single_ || !outcome.accepted() || view.status() != Status::Playing)
        return {};
    const Bearings::News news = bearings.survey(view);
    const std::string mishap = mishapIn(outcome, view, hp_);
    if (mishap.empty() && (takeAccount(outcome, view, bearings) || (news.ground && explores())))
        route_.clear();
    if (news.ground)
        setbacks_ = 0;
    Pathfinder paths(view, bearings);
    const Lookout::Report report = bearings.lookout.scan(view, paths);
    for (const std::string& cause : {mishap, report.news, sightIn(news, view, gathers_ && explores()),
                                     noteworthyIn(outcome, view, beenThere_)}) {
        if (!cause.empty())
            return stop(cause);
    }
    if (Senses(view).question() != QuestionKind::None)
        return {};
    if (explores() && isInTheDark(view))
        return stop("it is too dark to see the way");
    if (struggles_ > mostSetbacks)
        return stop("you cannot get free");
    if (setbacks_ > mostSetbacks) {
        if (explores() && !route_.empty())
            bearings.edit(route_.front()).futile = true;
        return stop("you are making no headway");
    }
    return advance(view, bearings, paths, false);
}

Response Excursion::stop(const std::string& cause) const {
    return refusal(explores() ? fmt::format("Exploring stops: {}.", cause)
                              : fmt::format("Travelling stops: {}.", cause));
}

bool Excursion::takeAccount(const Outcome& outcome, const HeroView& view, Bearings& bearings) {
    const Point here = view.position();
    searchTurns_ -= searchTurns_ > 1 ? 1 : 0;
    if (due_.kind == CommandKind::Search) {
        Rect::around(here, 1).clippedTo(view.bounds()).forEach([&](Point cell) {
            std::uint8_t& searches = bearings.edit(cell).searches;
            searches = std::max(searches, static_cast<std::uint8_t>(searches + 1));
        });
    }
    if (route_.empty())
        return false;
    const Point meant = route_.back();
    if (here == meant) {
        route_.pop_back();
        tries_ = 0;
        return false;
    }
    const auto happened = [&](EventKind kind) {
        return std::ranges::any_of(
            outcome.events, [&](const Event& event) { return event.kind == kind && event.target.hero; });
    };
    if (happened(EventKind::Budgeless)) {
        bearings.edit(meant).futile = true;
        return true;
    }
    if (happened(EventKind::StayedShut) && ++tries_ >= mostTries) {
        bearings.edit(meant).defiant = true;
        tries_ = 0;
        return true;
    }
    // A current can carry the hero along its way as well as off it.
    const bool gained = stepsBetween(here, route_.front()) < stepsBetween(from_, route_.front());
    struggles_ += happened(EventKind::Struggled) ? 1 : 0;
    const bool busy = happened(EventKind::Struggled) || happened(EventKind::StayedShut) ||
                      happened(EventKind::Opened) || happened(EventKind::Forced) ||
                      due_.kind == CommandKind::Search;
    setbacks_ += gained || busy ? 0 : 1;
    return false;
}

bool Excursion::routeHolds(const HeroView& view, const Bearings& bearings, Pathfinder& paths) const {
    if (route_.empty())
        return false;
    const Point here = view.position();
    const Point next = route_.back();
    const Point end = route_.front();
    const bool wanted = !explores() || searchTurns_ > 0 || isOnFrontier(end, view, bearings) ||
                        (Senses(view).remembersObjectAt(end) && !bearings.leaves(Senses(view), end));
    return wanted && next != here && adjacent(here, next) && paths.canStep(here, next) &&
           paths.hindranceAt(next) == Hindrance::None && paths.monsterAt(next) == nullptr;
}

Response Excursion::advance(const HeroView& view, Bearings& bearings, Pathfinder& paths, bool starting) {
    if (goal_)
        paths.admit(*goal_);
    if (routeHolds(view, bearings, paths))
        return step(view, bearings, paths);
    const std::size_t before = route_.size();
    if (const std::optional<Response> instead =
            explores() ? planExploring(view, bearings, paths, starting) : planTravel(view, paths, starting))
        return *instead;
    std::ranges::reverse(route_);

    const SensedMonster* const other = paths.monsterAt(route_.back());
    if (other == nullptr ||
        (other->stance != Stance::Hostile && changesPlaces(view.pack().monsters[other->kind]))) {
        setbacks_ += before > 0 && route_.size() >= before ? 1 : 0;
        return step(view, bearings, paths);
    }
    if (other->stance == Stance::Hostile)
        return stop(fmt::format("{} is in the way", creatureName(other->at, view, true)));
    if (++tries_ >= mostTries) {
        bearings.addSitter(*other, view);
        tries_ = 0;
    }
    return give({CommandKind::Search}, view);
}

std::optional<Response> Excursion::planExploring(const HeroView& view, Bearings& bearings, Pathfinder& paths,
                                                 bool starting) {
    route_ = wayToExplore(view, bearings, paths, gathers_);
    if (!route_.empty()) {
        searchTurns_ = 0;
        return std::nullopt;
    }
    if (searchTurns_ > 0)
        return planSearching(view, bearings, paths);
    const Impasse impasse = impasseOf(view, bearings, paths);
    if (!bearings.offer(impasse.resort) || !starting)
        return refusal(impasse.notice);
    bearings.accept(impasse.resort);
    if (impasse.resort == Resort::Search) {
        searchTurns_ = turnsOfSearching;
        return planSearching(view, bearings, paths);
    }
    bearings.takeStock(view);
    Pathfinder bolder(view, bearings);
    route_ = wayToExplore(view, bearings, bolder, gathers_);
    return route_.empty() ? std::optional(refusal(impasse.notice)) : std::nullopt;
}

std::optional<Response> Excursion::planSearching(const HeroView& view, Bearings& bearings,
                                                 Pathfinder& paths) {
    if (searchesHere_ == 0) {
        const std::optional<Point> spot =
            searchTurns_ > 1 ? likeliestHidingPlace(view, bearings, paths) : std::nullopt;
        if (!spot)
            return refusal("You have found no hidden way yet. Explore again to go on searching.");
        route_ = paths.wayTo(*spot);
        if (!route_.empty())
            return std::nullopt;
        searchesHere_ = searchesAtOnce;
    }
    --searchesHere_;
    return give({CommandKind::Search}, view);
}

std::optional<Response> Excursion::planTravel(const HeroView& view, Pathfinder& paths, bool starting) {
    const Point goal = goal_.value_or(view.position());
    if (goal == view.position() && starting)
        return refusal("You are there already.");
    if (goal == view.position())
        return refusal(action_ == Action::Travel ? "" : fmt::format("You reach {}.", nameOfExit(goal, view)));
    Approach approach = approachTo(goal, view, paths);
    route_ = std::move(approach.steps);
    if (!route_.empty() && paths.canStep(view.position(), route_.front()))
        return std::nullopt;
    if (!approach.barrier)
        return refusal(starting ? "You know of no way nearer." : "This is as near as you can get.");
    const std::string name = paths.nameOfHindrance(*approach.barrier);
    return refusal(*approach.barrier == goal
                       ? fmt::format("You stop short of {}.", name)
                       : fmt::format("The only way that you know is blocked by {}.", name));
}

Response Excursion::step(const HeroView& view, const Bearings& bearings, const Pathfinder& paths) {
    const Senses senses(view);
    const Point next = route_.back();
    const Direction direction = directionOf(next - view.position());
    if ((paths.terrainAt(next).bridge || paths.monsterAt(next) != nullptr) &&
        !tollWarning(direction, view).empty())
        return stop("there is a toll to pay");
    const std::vector<SensedObject> objects = objectsAt(next, view);
    // What the player has pointed at is taken as a step would take it.
    const bool chosen = action_ == Action::Travel && next == goal_ &&
                        bearings.note(next).left != Leaving::Own && !senses.recognisesObjectAt(next);
    const bool wanted = gathers_ && (objects.empty() || isWorthFetching(objects.front(), view, bearings));
    const bool takes = (chosen || wanted) && !senses.shop().contains(next);
    beenThere_ = bearings.note(next).trodden;
    return give({takes ? CommandKind::Step : CommandKind::StepOver, direction}, view);
}

Response Excursion::give(Command command, const HeroView& view) {
    from_ = view.position();
    hp_ = view.hp();
    due_ = std::move(command);
    return {due_};
}

} // namespace yendor
