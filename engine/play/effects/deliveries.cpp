#include "engine/play/effects/deliveries.h"

#include "engine/play/combat/combat.h"
#include "engine/play/combat/elements.h"
#include "engine/play/combat/rolls.h"
#include "engine/play/combat/wards.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/patches.h"
#include "engine/play/monsters/minds.h"
#include "engine/play/spectacles.h"
#include "engine/play/turn/tasks.h"

namespace yendor {
namespace {

constexpr int usualBoltRange = 6;
/// The range that a beam loses to a creature, and a ricochet to the water that it dries.
constexpr int beamCost = 3;
constexpr int burstRadius = 2;
constexpr int widestShownBurst = 10;

class Courier {
public:
    Courier(Scene& scene, const Task& task, Creature& user)
        : scene_(scene), cause_(task.cause), power_(task.power), user_(user), direction_(task.direction),
          guard_{always, power_.guard.save, power_.guard.unless, power_.guard.only},
          range_(power_.farthest > power_.range ? scene.roll.between(power_.range, power_.farthest, "range")
                                                : rangeOf(power_)) {
        if (wordOf(power_.delivery).aimed && direction_ == Direction::None && !cause_.down)
            direction_ = scene.roll.pick(allDirections, "direction");
    }

    void run() {
        if (cause_.trap) {
            spring();
            return;
        }
        if (wordOf(power_.delivery).aimed && (cause_.down || user_.swallowed > 0)) {
            sendAtHand();
            return;
        }
        switch (power_.delivery) {
        case Delivery::Self: reach(user_); break;
        case Delivery::Blow: sendBlow(firstInLine()); break;
        case Delivery::Touch:
        case Delivery::Ray:
        case Delivery::Missile: sendInLine(); break;
        case Delivery::Bolt: sendBolt(); break;
        case Delivery::Burst: sendBurst(); break;
        case Delivery::Gaze:
        case Delivery::Level:
        case Delivery::View: spread(); break;
        case Delivery::Beam: sendBeam(); break;
        case Delivery::Ricochet: sendRicochet(); break;
        case Delivery::Earshot: sound(); break;
        case Delivery::Ball:
        case Delivery::Breath: sendBall(); break;
        }
        showTrail();
        if (!foundAnyone_ && !changesPlaces())
            excuse();
    }

private:
    int element() const { return power_.effects.empty() ? 0 : power_.effects.front().element.value; }

    void tellFired() {
        scene_.tell(EventKind::BoltFired, user_, element(), static_cast<int>(power_.delivery));
    }

    /// Shows the way that it has come.
    void showTrail() {
        constexpr WordSet<Delivery> subtle{Delivery::Ray, Delivery::Beam};
        constexpr WordSet<Delivery> compact{Delivery::Missile, Delivery::Ball};
        if (trail_.empty() || power_.delivery == Delivery::Touch ||
            (subtle.has(power_.delivery) && !isPlainToSee(scene_, cause_, power_)))
            return;
        trail_.insert(trail_.begin(), user_.at);
        showPower(scene_, compact.has(power_.delivery) ? SpectacleKind::Missile : SpectacleKind::Bolt, cause_,
                  power_, std::exchange(trail_, {}));
    }

    void showBlast(Point centre, std::vector<Point> cells) {
        std::ranges::sort(
            cells, {}, [centre](Point cell) { return std::tuple(distance2(cell, centre), cell.y, cell.x); });
        showPower(scene_, SpectacleKind::Blast, cause_, power_, std::move(cells));
    }

    void tellMiss(EventKind kind, const Creature& target) {
        const Who sender = kind == EventKind::BoltPassed ? scene_.who(user_) : Who{};
        scene_.tell({.kind = kind, .actor = sender, .target = scene_.who(target), .row = element()});
    }

    bool reach(Creature& target) {
        foundAnyone_ = true;
        if (shrugsOff(scene_, target, cause_, power_) ||
            (target.traits.overlaps(magicWards) && wardsOff(scene_, target, cause_, power_)))
            return true;
        const bool through = getsPast(scene_, guard_, target);
        if (through)
            scene_.schedule(cause_, power_.effects, target);
        return through;
    }

    Flight flight() {
        return fly(scene_, user_.at, direction_, {.delivery = power_.delivery, .range = range_});
    }

    /// What is aimed, and has met nobody, may still do something to what is in its way.
    bool changesPlaces() {
        if (!wordOf(power_.delivery).aimed ||
            !affectPlaces(scene_, power_.effects, cause_, user_.at, flight().end))
            return false;
        // That can add a monster, so the user is not looked at again.
        if (cause_.user == scene_.hero.id && !scene_.hero.has(TraitWord::Blind) &&
            scene_.pack.items[cause_.itemKind].identifies == Identifies::IfItWorks)
            giveAway(scene_, cause_);
        return true;
    }

    /// A line reaches a cell, and may leave its mark there. True if water makes a ball of it.
    bool endsInWater(Point cell) {
        trail_.push_back(cell);
        const Element& row = scene_.pack.elements[{element()}];
        if (!row.id)
            return false;
        markGround(scene_, row, cell, false, user_.isHero());
        if (!row.conducted || !isWatery(scene_.terrain(cell)))
            return false;
        if (scene_.sees(cell))
            scene_.tell(EventKind::Conducted, scene_.hero, element());
        // There is no ducking it now.
        guard_.save = {};
        foundAnyone_ = true;
        burst(cell, false);
        return true;
    }

    /// With nobody to act on, only the message for a failure is shown.
    void excuse() {
        for (const Effect& effect : power_.effects) {
            if (effect.word == EffectWord::Say && effect.link == Link::Else)
                scene_.tell(EventKind::Said, user_, effect.text);
        }
    }

    /// A trap has no user but its victim, so every delivery comes straight to that.
    void spring() {
        showShot(scene_, cause_, power_, user_.at);
        if (power_.delivery == Delivery::Blow)
            sendBlow(&user_);
        else
            reach(user_);
    }

    void sendBlow(Creature* target) {
        bool hit = false;
        for (int i = 0; target != nullptr && i < power_.times && scene_.lives(*target); ++i) {
            foundAnyone_ = true;
            hit = strike(scene_, user_, *target, power_.damage, {}) || hit;
        }
        if (hit)
            reach(*target);
    }

    void sendInLine() {
        const bool visible = power_.delivery == Delivery::Missile;
        if (visible)
            tellFired();
        const Flight line = flight();
        for (Point cell = user_.at; cell != line.end;) {
            cell = cell + stepOf(direction_);
            if (endsInWater(cell))
                return;
        }
        Creature* const target = line.target != nullptr ? &scene_.whole(*line.target) : nullptr;
        if (target == nullptr || (power_.options.has(Option::Awake) && !isAwake(*target)))
            return;
        offend(*target);
        if (!reach(*target)) {
            tellMiss(visible ? EventKind::BoltPassed : EventKind::Unharmed, *target);
        } else if (!power_.options.has(Option::Quiet)) {
            rouse(scene_, *target);
        }
    }

    static bool isAwake(const Creature& creature) {
        return creature.isHero() ? !creature.has(TraitWord::Helpless) : creature.active;
    }

    Creature* firstInLine() {
        Creature* const met = flight().target;
        return met != nullptr ? &scene_.whole(*met) : nullptr;
    }

    void offend(Creature& target) {
        if (user_.isHero())
            provoke(scene_, target);
    }

    /// Meets a creature on the way, and says whether the power got past its guard.
    bool cross(Creature& met) {
        Creature& target = scene_.whole(met);
        if (!target.isHero())
            rouse(scene_, target);
        offend(target);
        return reach(target);
    }

    void changeItems(std::span<const Point> cells) {
        const bool inSight = user_.isHero() && !user_.has(TraitWord::Blind);
        // This can add monsters, so the user is not looked at again.
        for (const Point cell : cells) {
            if (!affectItems(scene_, power_.effects, cell))
                continue;
            foundAnyone_ = true;
            if (inSight && scene_.sees(cell) &&
                scene_.pack.items[cause_.itemKind].identifies == Identifies::IfItWorks)
                giveAway(scene_, cause_);
        }
    }

    /// From inside a creature there is only that to hit; at the floor, only what lies there.
    void sendAtHand() {
        if (Creature* const gullet = scene_.engulferOf(user_))
            scene_.schedule(cause_, power_.effects, *gullet);
        else if (power_.delivery == Delivery::Beam)
            changeItems(std::array{user_.at});
        else
            excuse();
    }

    void sendBeam() {
        std::vector<Point> cells;
        std::vector<CreatureId> met;
        Point cell = user_.at + stepOf(direction_);
        for (int left = range_; left > 0 && scene_.terrain(cell).walkable;
             --left, cell = cell + stepOf(direction_)) {
            if (endsInWater(cell))
                break;
            cells.push_back(cell);
            Creature* const target = scene_.creatureAt(cell);
            if (target == nullptr || std::ranges::count(met, scene_.whole(*target).id) > 0)
                continue;
            met.push_back(scene_.whole(*target).id);
            left -= beamCost;
            if (!cross(*target))
                tellMiss(EventKind::Unharmed, scene_.whole(*target));
        }
        showTrail();
        changeItems(cells);
    }

    /// A diagonal glances off a flat wall, and anything else comes straight back.
    Point glance(Point cell, Point step) {
        const bool openAcross =
            step.x != 0 && step.y != 0 && scene_.terrain({cell.x, cell.y - step.y}).walkable;
        const bool openAlong =
            step.x != 0 && step.y != 0 && scene_.terrain({cell.x - step.x, cell.y}).walkable;
        if (!openAcross && !openAlong)
            return -step;
        return openAcross && (!openAlong || scene_.roll.below(2, "glance") == 0) ? Point{step.x, -step.y}
                                                                                 : Point{-step.x, step.y};
    }

    bool driesUp(Point cell) {
        const Terrain& terrain = scene_.terrain(cell);
        if (!terrain.water || !terrain.dug ||
            std::ranges::count(power_.effects, EffectWord::Dry, &Effect::word) == 0)
            return false;
        scene_.level().map.edit().terrain[cell] = terrain.dug;
        scene_.tell(EventKind::Dried, user_);
        return true;
    }

    void sendRicochet() {
        tellFired();
        Point cell = user_.at;
        Point step = stepOf(direction_);
        bool struck = false;
        for (int left = range_; left > 0; --left) {
            cell = cell + step;
            if (endsInWater(cell))
                return;
            if (!scene_.terrain(cell).walkable) {
                step = glance(cell, step);
                // Effects wait for the end of the flight, so the amount says that one comes before this.
                scene_.tell(EventKind::BoltBounced, user_, element(), struck ? 1 : 0);
                continue;
            }
            left -= driesUp(cell) ? beamCost : 0;
            Creature* const target = scene_.creatureAt(cell);
            if (target != nullptr && cross(*target)) {
                left -= scene_.rules.ricochetCost;
                struck = true;
            } else if (target != nullptr) {
                tellMiss(EventKind::BoltPassed, scene_.whole(*target));
            }
        }
    }

    /// A ball spares its user. A monster's breath does not, and is centred on the hero.
    void sendBall() {
        const bool homes = power_.delivery == Delivery::Breath && !user_.isHero();
        const Point centre = homes ? scene_.hero.at : flight().last;
        if (!homes || !cause_.spell)
            tellFired();
        trail_ = cellsAlong(user_.at, centre);
        trail_.erase(trail_.begin());
        burst(centre, !homes);
    }

    void burst(Point centre, bool sparesUser) {
        cause_.vigor = user_.hp;
        std::vector<Point> cells;
        Rect::around(centre, burstRadius).clippedTo(scene_.map().terrain.bounds()).forEach([&](Point cell) {
            if (roughDistance(cell, centre) <= burstRadius &&
                lineIsClear(scene_.pack, scene_.map(), centre, cell))
                cells.push_back(cell);
        });
        showTrail();
        showBlast(centre, cells);
        for (const Point cell : cells) {
            raze(scene_, {element()}, cell);
            markGround(scene_, scene_.pack.elements[{element()}], cell, true, user_.isHero());
            Creature* const met = scene_.creatureAt(cell);
            cause_.spread = roughDistance(cell, centre);
            if (met != nullptr && !met->partOf && (!sparesUser || met != &user_))
                cross(*met);
        }
    }

    void sound() {
        const std::int64_t reachSquared = std::int64_t{range_} * user_.level;
        const auto hears = [&](Creature& other) {
            if (&other != &user_ && !other.gone && !other.partOf &&
                distance2(other.at, user_.at) <= reachSquared)
                reach(other);
        };
        hears(scene_.hero);
        std::ranges::for_each(scene_.level().monsters, hears);
    }

    bool turnsBolt(Point cell) const {
        const Terrain& terrain = scene_.terrain(cell);
        const bool letsIn = scene_.rules.boltsReachHeroInDoorway && cell == scene_.hero.at;
        return !terrain.walkable || (terrain.space == Space::Doorway && !letsIn);
    }

    /// A bolt threatens either monsters or the hero, and changes sides as the rules say.
    void sendBolt() {
        const bool alternates = scene_.rules.boltTurning == BoltTurning::Alternating;
        tellFired();
        Point cell = user_.at;
        Point step = stepOf(direction_);
        bool threatensHero = !user_.isHero();
        bool switched = false;
        // Bouncing costs no range, so a bolt caught between a wall and a door needs its own limit.
        int bounces = range_;
        for (int left = range_; left > 0 && bounces > 0;) {
            cell = cell + step;
            if (endsInWater(cell))
                return;
            if (turnsBolt(cell)) {
                step = -step;
                --bounces;
                threatensHero = !alternates || threatensHero == std::exchange(switched, false);
                scene_.tell(EventKind::BoltBounced, user_, element());
                continue;
            }
            --left;
            Creature* const target = scene_.creatureAt(cell);
            if (target == nullptr || target->isHero() != threatensHero)
                continue;
            if (target->isHero())
                rouse(scene_, *target);
            if (cross(*target))
                return;
            tellMiss(EventKind::BoltPassed, *target);
            threatensHero = alternates && !threatensHero;
            switched = !switched;
        }
    }

    void sendBurst() {
        if (range_ <= widestShownBurst && isPlainToSee(scene_, cause_, power_)) {
            std::vector<Point> cells;
            Rect::around(user_.at, range_).forEach([&](Point cell) { cells.push_back(cell); });
            showBlast(user_.at, std::move(cells));
        }
        spread();
    }

    void spread() {
        forEachEnemy(scene_, user_, [&](Creature& enemy) {
            if (power_.delivery == Delivery::Gaze) {
                if (meetsGaze(scene_, user_, enemy, power_) && reach(enemy))
                    scene_.tell(
                        {.kind = EventKind::Gazed, .actor = scene_.who(user_), .target = scene_.who(enemy)});
                return;
            }
            const bool unseen =
                power_.delivery == Delivery::View && !(user_.isHero() && scene_.rules.sight == Vision::Rooms
                                                           ? scene_.sees(enemy.at)
                                                           : together(scene_, user_.at, enemy.at));
            if (!unseen && stepsBetween(user_.at, enemy.at) <= range_ &&
                (isAwake(enemy) || !power_.options.has(Option::Awake)))
                reach(enemy);
        });
    }

    Scene& scene_;
    Cause cause_;
    const Power& power_;
    Creature& user_;
    Direction direction_;
    Guard guard_; ///< The chance is rolled once for the power; the rest, for each target.
    int range_;
    bool foundAnyone_ = false;
    std::vector<Point> trail_; ///< The cells that it has reached, and that have not been shown.
};

} // namespace

int rangeOf(const Power& power) {
    if (power.range > 0)
        return power.range;
    constexpr WordSet<Delivery> adjacentOnly{Delivery::Blow, Delivery::Touch, Delivery::Burst};
    if (adjacentOnly.has(power.delivery))
        return 1;
    return power.delivery == Delivery::Bolt || power.delivery == Delivery::Ricochet ? usualBoltRange
                                                                                    : longestMapSide;
}

bool needsDirection(const Powers& powers, bool down) {
    const auto isAimed = [](const Effect& effect) { return wordOf(effect.word).aimed; };
    return std::ranges::any_of(powers, [&](const Power& power) {
        return (down ? power.delivery == Delivery::Beam : wordOf(power.delivery).aimed) ||
               std::ranges::any_of(power.effects, isAimed);
    });
}

Flight fly(Scene& scene, Point from, Direction direction, const Power& power) {
    const bool passesDisguises = power.delivery == Delivery::Ray && scene.rules.raysPassDisguises;
    Flight flight{.end = from, .last = from};
    for (int left = rangeOf(power); left > 0; --left) {
        flight.end = flight.end + stepOf(direction);
        Creature* const met = scene.creatureAt(flight.end);
        if (met != nullptr && !(met->pose && passesDisguises)) {
            flight.target = met;
            flight.last = flight.end;
            break;
        }
        const Terrain& terrain = scene.terrain(flight.end);
        if (!terrain.walkable)
            break;
        flight.last = flight.end;
        if (terrain.space == Space::Doorway && power.delivery == Delivery::Missile &&
            !scene.rules.missilesPassDoorways)
            break;
    }
    return flight;
}

bool meetsGaze(const Scene& scene, const Creature& gazer, const Creature& target, const Power& gaze) {
    const Region* const room = scene.map().roomAt(target.at);
    const bool acrossRoom = scene.rules.sight == Vision::LineOfSight
                                ? together(scene, target.at, gazer.at)
                                : room != nullptr && room->lit && room == scene.map().roomAt(gazer.at) &&
                                      inView(scene.pack, scene.map(), target.at, gazer.at);
    return (acrossRoom || adjacent(gazer.at, target.at)) &&
           stepsBetween(gazer.at, target.at) <= rangeOf(gaze) && !target.has(TraitWord::Blind) &&
           target.swallowed == 0 && !target.traits.overlaps(gaze.guard.unless) &&
           (gazer.active || gazer.isHero() || !gaze.options.has(Option::Awake));
}

void deliver(Scene& scene, const Task& task) {
    Creature* const user = scene.creature(task.cause.user);
    if (user != nullptr && scene.roll.chance(task.power.guard.chance, "power"))
        Courier(scene, task, *user).run();
}

} // namespace yendor
