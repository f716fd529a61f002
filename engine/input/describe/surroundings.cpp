#include "engine/input/describe/surroundings.h"

#include "engine/base/text.h"
#include "engine/input/activities/exploring.h"
#include "engine/input/describe/information.h"
#include "engine/input/lookup/perils.h"
#include "engine/input/lookup/places.h"
#include "engine/input/recall/recall_text.h"

#include <set>

namespace yendor {
namespace {

constexpr std::size_t mostEnemies = 4;
constexpr std::size_t mostListed = 4;
constexpr std::size_t largestRoom = 1200; ///< In cells. Anything larger is open ground.
constexpr int nearby = 8;                 ///< How far off a hazard is worth a word.

/// Something to be listed, with where it is.
struct Sighted {
    std::string name;
    Point at;
};

/// The floor that the hero stands on, as far as it is known.
struct Chamber {
    Rect bounds;
    std::size_t cells = 0;
    bool whole = true;
    std::vector<Sighted> exits = {};
};

class Describer {
public:
    Describer(const HeroView& view, const Recall& recall, const Bearings& bearings)
        : view_(view), pack_(view.pack()), recall_(recall), bearings_(bearings), paths_(view, bearings),
          here_(view.position()), things_(view.things()) {
        std::ranges::sort(things_, {}, [this](const Thing& thing) {
            return std::tuple(!thing.inSight, nearness(thing.at), thing.kind, thing.name);
        });
    }

    std::vector<std::string> run() {
        tellHealth();
        tellEnemies();
        if (!view_.sheet().engulfed) {
            tellUnderfoot();
            tellPlace();
            tellOpenWays();
            tellThings();
            tellLandmarks();
            tellUnexplored();
        }
        return std::move(said_);
    }

private:
    const Terrain& terrainAt(Point cell) const { return paths_.terrainAt(cell); }
    std::tuple<int, int, int> nearness(Point cell) const { return {distance2(here_, cell), cell.y, cell.x}; }
    void say(std::string sentence) { said_.push_back(std::move(sentence)); }

    /// The nearest few: "door, 2 east; door, 5 north".
    std::string listed(std::vector<Sighted> all) const {
        std::ranges::sort(all, {},
                          [this](const Sighted& each) { return std::pair(nearness(each.at), each.name); });
        std::string list;
        for (const Sighted& each : std::span(all).first(std::min(all.size(), mostListed)))
            appendListed(list, fmt::format("{}, {}", each.name, offsetText(here_, each.at)), "; ");
        if (all.size() > mostListed)
            appendListed(list, fmt::format("and {} more", all.size() - mostListed), "; ");
        return list;
    }

    void tellHealth() {
        const HeroSheet hero = view_.sheet();
        say(fmt::format("You have {} of {} hit points.", std::max(hero.hp, 0), hero.maxHp));
        std::string conditions;
        if (hero.hunger != Hunger::Fed)
            appendListed(conditions, nameOf(hero.hunger));
        for (const ConditionId condition : hero.conditions)
            appendListed(conditions, pack_.conditions[condition].name);
        if (!conditions.empty())
            say(fmt::format("Your condition: {}.", conditions));
        if (hero.engulfed)
            say("You have been swallowed.");
        else if (hero.gripped)
            say("Something has hold of you.");
    }

    void tellEnemies() {
        std::size_t enemies = 0;
        std::set<MonsterId> judged;
        for (const Thing& thing : things_) {
            if (thing.kind != ThingKind::Monster || thing.stance != Stance::Hostile || thing.segment ||
                ++enemies > mostEnemies)
                continue;
            std::string state = thing.state;
            if (!thing.inSight)
                appendListed(state, "out of sight");
            const std::string where = offsetText(here_, thing.at);
            say(capitalized(state.empty() ? fmt::format("{}, {}.", thing.name, where)
                                          : fmt::format("{}, {}: {}.", thing.name, where, state)));
            if (thing.monster && judged.insert(thing.monster).second)
                tellVerdict(thing.monster);
        }
        if (enemies == 0)
            say("No enemy is in view.");
        else if (enemies == mostEnemies + 1)
            say("There is one more enemy.");
        else if (enemies > mostEnemies)
            say(fmt::format("There are {} more enemies.", enemies - mostEnemies));
    }

    void tellVerdict(MonsterId kind) {
        if (const std::optional<int> rounds = roundsToDie(view_, recall_, kind))
            say(*rounds == 1 ? "It could kill you in one round."
                             : fmt::format("It could kill you in {} rounds.", *rounds));
    }

    void tellUnderfoot() {
        if (std::string text = whatIsHere(view_); !text.empty())
            say(std::move(text));
    }

    Chamber chamber() const {
        Chamber found{Rect::around(here_, 0)};
        Grid<std::uint8_t> seen(view_.bounds().width(), view_.bounds().height());
        std::vector<Point> floor{here_};
        seen[here_] = 1;
        for (; found.cells < floor.size() && found.cells <= largestRoom; ++found.cells) {
            const Point cell = floor[found.cells];
            found.bounds = {std::min(found.bounds.left, cell.x), std::min(found.bounds.top, cell.y),
                            std::max(found.bounds.right, cell.x), std::max(found.bounds.bottom, cell.y)};
            for (const Point step : straightSteps) {
                const Point next = cell + step;
                if (!seen.contains(next) || std::exchange(seen[next], 1) != 0)
                    continue;
                const Terrain& terrain = terrainAt(next);
                if (!terrain.id)
                    found.whole = false;
                else if (terrain.space == Space::Doorway || terrain.space == Space::Passage)
                    found.exits.push_back({terrain.name, next});
                else if (terrain.space == Space::Room || terrain.space == Space::Either)
                    floor.push_back(next);
            }
        }
        return found;
    }

    /// Stairs and the like stand in rooms and corridors alike.
    Space spaceHere() const {
        const auto isRoom = [this](Point step) { return terrainAt(here_ + step).space == Space::Room; };
        const Terrain& ground = terrainAt(here_);
        if (!ground.id || ground.space != Space::Either)
            return ground.space;
        return std::ranges::any_of(straightSteps, isRoom) ? Space::Room : Space::Passage;
    }

    void tellPlace() {
        say(fmt::format("This is {}.", view_.placeName()));
        if (spaceHere() == Space::Passage)
            return say("You are in a corridor.");
        if (spaceHere() != Space::Room)
            return;
        Chamber room = chamber();
        if (room.cells > largestRoom)
            return say("You are on open ground.");
        if (room.whole)
            say(fmt::format("You are in a room, {} wide and {} long.", room.bounds.width(),
                            room.bounds.height()));
        else
            say("You are in a room, and have not seen all of it.");
        if (room.exits.empty())
            say("You know of no way out of it.");
        else
            say(fmt::format("Ways out: {}.", listed(std::move(room.exits))));
    }

    int stepsToward(Point step) const {
        int steps = 0;
        for (Point cell = here_; terrainAt(cell + step).walkable && paths_.canStep(cell, cell + step) &&
                                 !isPerilous(terrainAt(cell + step), view_);
             cell = cell + step)
            ++steps;
        return steps;
    }

    /// A diagonal is named only where it is not implied by the two ways on either side of it.
    void tellOpenWays() {
        using enum Direction;
        std::string ways;
        for (const Direction way : {North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest}) {
            const Point step = stepOf(way);
            const bool implied =
                step.x != 0 && step.y != 0 && stepsToward({step.x, 0}) > 0 && stepsToward({0, step.y}) > 0;
            if (const int steps = stepsToward(step); steps > 0 && !implied)
                appendListed(ways, fmt::format("{} {}", steps, nameOf(way)), "; ");
        }
        say(ways.empty() ? "You know of no clear way from here." : fmt::format("Clear ground: {}.", ways));
    }

    void tellThings() {
        std::vector<Sighted> company;
        std::vector<Sighted> items;
        std::vector<Sighted> traps;
        for (const Thing& thing : things_) {
            if (thing.at == here_ || thing.segment)
                continue;
            if (thing.kind == ThingKind::Trap)
                traps.push_back({thing.name, thing.at});
            else if (thing.kind != ThingKind::Monster)
                items.push_back({thing.name, thing.at});
            else if (thing.stance != Stance::Hostile)
                company.push_back({fmt::format("{} ({})", thing.name, nameOf(thing.stance)), thing.at});
        }
        addHazards(traps);
        if (!company.empty())
            say(fmt::format("Company: {}.", listed(std::move(company))));
        if (!traps.empty())
            say(fmt::format("Beware: {}.", listed(std::move(traps))));
        if (!items.empty())
            say(fmt::format("Things: {}.", listed(std::move(items))));
    }

    /// The nearest cell of each kind.
    void addHazards(std::vector<Sighted>& dangers) const {
        std::map<std::string, Point> nearest;
        Rect::around(here_, nearby).clippedTo(view_.bounds()).forEach([&](Point cell) {
            if (const Terrain& terrain = terrainAt(cell); isPerilous(terrain, view_)) {
                Point& best = nearest.try_emplace(terrain.name, cell).first->second;
                best = nearness(cell) < nearness(best) ? cell : best;
            }
        });
        for (const auto& [name, cell] : nearest)
            dangers.push_back({name, cell});
    }

    void tellLandmarks() {
        std::vector<Sighted> ways;
        std::vector<Sighted> buildings;
        std::vector<Sighted> goals;
        view_.bounds().forEach([&](Point cell) {
            const Terrain& terrain = terrainAt(cell);
            if (terrain.stairs)
                ways.push_back({terrain.name, cell});
            else if (const Building* const building = buildingBehind(pack_, terrain.id);
                     building != nullptr && building->service != Service::House)
                buildings.push_back({building->name, cell});
        });
        for (const GateView& gate : view_.gates())
            ways.push_back(
                {fmt::format("{} ({})", terrainAt(gate.at).name, remarkOnGround(view_, gate.at)), gate.at});
        for (const Point cell : view_.goalPlaces())
            goals.push_back({"a place to reach", cell});
        if (!goals.empty())
            say(fmt::format("Your goal: {}.", listed(std::move(goals))));
        if (!buildings.empty())
            say(fmt::format("Buildings: {}.", listed(std::move(buildings))));
        say(ways.empty() ? "You have found no stairs."
                         : fmt::format("Off this level: {}.", listed(std::move(ways))));
    }

    /// It is where exploring would go next.
    void tellUnexplored() {
        const std::vector<Point> way = wayToExplore(view_, bearings_, paths_, false);
        if (way.empty())
            return say("You can reach no unexplored ground.");
        say(fmt::format("Unexplored ground begins at {}, by a way that starts {}.",
                        offsetText(here_, way.back()), nameOf(directionOf(way.front() - here_))));
    }

    const HeroView& view_;
    const Pack& pack_;
    const Recall& recall_;
    const Bearings& bearings_;
    Pathfinder paths_;
    Point here_;
    std::vector<Thing> things_; ///< Those in sight first, and then by nearness.
    std::vector<std::string> said_;
};

} // namespace

std::string offsetText(Point from, Point to) {
    const Point offset = to - from;
    std::string text;
    if (offset.y != 0)
        text = offset.y < 0 ? fmt::format("{} north", -offset.y) : fmt::format("{} south", offset.y);
    if (offset.x != 0)
        appendListed(text,
                     offset.x < 0 ? fmt::format("{} west", -offset.x) : fmt::format("{} east", offset.x));
    return text.empty() ? "here" : text;
}

std::vector<std::string> describeSurroundings(const HeroView& view, const Recall& recall, Bearings bearings) {
    bearings.takeStock(view);
    return Describer(view, recall, bearings).run();
}

} // namespace yendor
