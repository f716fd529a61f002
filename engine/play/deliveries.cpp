#include "engine/play/deliveries.h"

#include "engine/play/combat.h"
#include "engine/play/minds.h"

namespace yendor {
namespace {

constexpr int usualBoltRange = 6;

class Courier {
public:
    Courier(Scene& scene, const Task& task, Creature& user)
        : scene_(scene), cause_(task.cause), power_(task.power), user_(user), direction_(task.direction),
          guard_{always, power_.guard.save, power_.guard.unless} {
        if (wordOf(power_.delivery).aimed && direction_ == Direction::None)
            direction_ = scene.roll.pick(allDirections, "direction");
    }

    void run() {
        if (cause_.trap) {
            spring();
            return;
        }
        switch (power_.delivery) {
        case Delivery::Self: reach(user_); break;
        case Delivery::Blow: sendBlow(fly(scene_, user_.at, direction_, power_).target); break;
        case Delivery::Touch:
        case Delivery::Ray:
        case Delivery::Missile: sendInLine(); break;
        case Delivery::Bolt: sendBolt(); break;
        case Delivery::Gaze:
        case Delivery::Burst:
        case Delivery::Level: spread(); break;
        default: break;
        }
        if (!foundAnyone_)
            excuse();
    }

private:
    int element() const { return power_.effects.empty() ? 0 : power_.effects.front().element.value; }

    void tellMiss(EventKind kind, const Creature& target) {
        const Who sender = kind == EventKind::BoltPassed ? scene_.who(user_) : Who{};
        scene_.tell({.kind = kind, .actor = sender, .target = scene_.who(target), .row = element()});
    }

    bool reach(const Creature& target) {
        foundAnyone_ = true;
        const bool through = getsPast(scene_, guard_, target);
        if (through)
            scene_.schedule(cause_, power_.effects, target);
        return through;
    }

    /// With nobody to act on, only the message for a failure is shown.
    void excuse() {
        for (const Effect& effect : power_.effects) {
            if (effect.word == EffectWord::Say && effect.link == Link::Else)
                scene_.tell({.kind = EventKind::Said, .target = scene_.who(user_), .text = effect.text});
        }
    }

    /// A trap has no user but its victim, so every delivery comes straight to that.
    void spring() {
        if (power_.delivery == Delivery::Blow)
            sendBlow(&user_);
        else
            reach(user_);
    }

    void sendBlow(Creature* target) {
        bool hit = false;
        for (int i = 0; target != nullptr && i < power_.times && target->hp > 0; ++i) {
            foundAnyone_ = true;
            hit = strike(scene_, user_, *target, power_.damage, {}) || hit;
        }
        if (hit)
            reach(*target);
    }

    void sendInLine() {
        const bool visible = power_.delivery == Delivery::Missile;
        if (visible)
            scene_.tell(EventKind::BoltFired, user_, element());
        Creature* const target = fly(scene_, user_.at, direction_, power_).target;
        if (target == nullptr)
            return;
        if (!reach(*target)) {
            tellMiss(visible ? EventKind::BoltPassed : EventKind::Unharmed, *target);
        } else if (!power_.options.has(Option::Quiet)) {
            rouse(scene_, *target);
        }
    }

    bool turnsBolt(Point cell) const {
        const Terrain& terrain = scene_.terrain(cell);
        const bool letsIn = scene_.rules.boltsReachHeroInDoorway && cell == scene_.hero.at;
        return !terrain.walkable || (terrain.space == Space::Doorway && !letsIn);
    }

    /// A bolt threatens either monsters or the hero, and changes sides as the rules say.
    void sendBolt() {
        const bool alternates = scene_.rules.boltTurning == BoltTurning::Alternating;
        scene_.tell(EventKind::BoltFired, user_, element());
        Point cell = user_.at;
        Point step = stepOf(direction_);
        bool threatensHero = !user_.isHero();
        bool switched = false;
        // Bouncing costs no range, so a bolt caught between a wall and a door needs its own limit.
        int bounces = rangeOf(power_);
        for (int left = rangeOf(power_); left > 0 && bounces > 0;) {
            cell = cell + step;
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
            rouse(scene_, *target);
            if (reach(*target))
                return;
            tellMiss(EventKind::BoltPassed, *target);
            threatensHero = alternates && !threatensHero;
            switched = !switched;
        }
    }

    void spread() {
        forEachEnemy(scene_, user_, [&](const Creature& enemy) {
            if (power_.delivery == Delivery::Gaze) {
                if (meetsGaze(scene_, user_, enemy, power_) && reach(enemy))
                    scene_.tell(
                        {.kind = EventKind::Gazed, .actor = scene_.who(user_), .target = scene_.who(enemy)});
                return;
            }
            const bool awake = enemy.isHero() ? !enemy.has(TraitWord::Helpless) : enemy.active;
            if (stepsBetween(user_.at, enemy.at) <= rangeOf(power_) &&
                (awake || !power_.options.has(Option::Awake)))
                reach(enemy);
        });
    }

    Scene& scene_;
    const Cause& cause_;
    const Power& power_;
    Creature& user_;
    Direction direction_;
    Guard guard_; ///< The chance is rolled once for the power; the rest, for each target.
    bool foundAnyone_ = false;
};

} // namespace

int rangeOf(const Power& power) {
    if (power.range > 0)
        return power.range;
    constexpr WordSet<Delivery> adjacentOnly{Delivery::Blow, Delivery::Touch, Delivery::Burst};
    if (adjacentOnly.has(power.delivery))
        return 1;
    return power.delivery == Delivery::Bolt ? usualBoltRange : longestMapSide;
}

Flight fly(Scene& scene, Point from, Direction direction, const Power& power) {
    const bool passesDisguises = power.delivery == Delivery::Ray && scene.rules.raysPassDisguises;
    Flight flight{from};
    for (int left = rangeOf(power); left > 0; --left) {
        flight.end = flight.end + stepOf(direction);
        Creature* const met = scene.creatureAt(flight.end);
        if (met != nullptr && !(met->pose && passesDisguises)) {
            flight.target = met;
            break;
        }
        const Terrain& terrain = scene.terrain(flight.end);
        if (!terrain.walkable || (terrain.space == Space::Doorway && power.delivery == Delivery::Missile))
            break;
    }
    return flight;
}

bool meetsGaze(const Scene& scene, const Creature& gazer, const Creature& target, const Power& gaze) {
    const Region* const room = scene.map().roomAt(target.at);
    const bool acrossRoom = room != nullptr && room->lit && room == scene.map().roomAt(gazer.at) &&
                            inView(scene.pack, scene.map(), target.at, gazer.at);
    return (acrossRoom || adjacent(gazer.at, target.at)) &&
           stepsBetween(gazer.at, target.at) <= rangeOf(gaze) && !target.has(TraitWord::Blind) &&
           !target.traits.overlaps(gaze.guard.unless) &&
           (gazer.active || gazer.isHero() || !gaze.options.has(Option::Awake));
}

void deliver(Scene& scene, const Task& task) {
    Creature* const user = scene.creature(task.cause.user);
    if (user != nullptr && scene.roll.chance(task.power.guard.chance, "power"))
        Courier(scene, task, *user).run();
}

} // namespace yendor
