#include "engine/play/travel/journeys.h"

#include "engine/play/ground/footing.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/vitality.h"
#include "engine/play/travel/kept_levels.h"
#include "engine/play/travel/wayfinding.h"

#include <map>

namespace yendor {

namespace {

/// How much longer than the straight line a walk across a level is.
constexpr Ratio winding{3, 2};

/// No pursuer waits longer than this for its turn on the stairs before it looks about it again.
constexpr int longestQueue = 60;

bool disables(const Pack& pack, const Affliction& affliction) {
    return contains(pack.conditions[affliction.condition].traits, TraitWord::Helpless);
}

int turnsToCross(const Scene& scene, const Pursuer& pursuer, std::optional<Point> to) {
    const Rules& rules = scene.rules;
    const int steps = to ? stepsBetween(pursuer.monster.at, *to) : rules.mapWidth / 2;
    // A band keeps together.
    const int speed =
        pursuer.journey == Journey::Descending ? rules.actionCost : std::max(pursuer.monster.speed, 1);
    return std::max(capped(std::int64_t{winding.of(steps)} * rules.actionCost / speed), 1);
}

bool areOneLevel(const Scene& scene, int one, int other) {
    const Realm* const a = realmAt(scene.pack, scene.state.seed, one);
    const Realm* const b = a != nullptr ? realmAt(scene.pack, scene.state.seed, other) : nullptr;
    return b != nullptr && (a->joins == b->id || b->joins == a->id);
}

/// Whether a pursuer is above the hero, and so has to wait for company before it takes a hop.
bool gathersFirst(const Scene& scene, const Pursuer& pursuer, const Hop& hop) {
    return pursuer.journey == Journey::Chasing && hop.onward && !pursuer.monster.has(TraitWord::Reforms) &&
           !areOneLevel(scene, pursuer.depth, hop.depth);
}

/// Starts the crossing of a level, from where the pursuer is.
void plan(const Scene& scene, Pursuer& pursuer, const Hop& hop) {
    if (pursuer.journey != Journey::Informing && !hop.onward)
        pursuer.journey = Journey::Chasing;
    std::optional<Point> to = startOf(scene, hop, pursuer.depth);
    if (gathersFirst(scene, pursuer, hop)) {
        pursuer.journey = Journey::Gathering;
        const Level* const level = findLevel(scene.state, pursuer.depth);
        to = level != nullptr ? wayOff(scene.pack, *level, false) : std::nullopt;
    }
    pursuer.to = to.value_or(pursuer.monster.at);
    pursuer.since = scene.state.turn;
    pursuer.due = capped(std::int64_t{pursuer.since} + turnsToCross(scene, pursuer, to));
}

/// Wounds mend, and conditions with a time limit run down.
void passTimeAway(const Scene& scene, Pursuer& pursuer) {
    Creature& monster = pursuer.monster;
    const int turns = scene.state.turn - std::exchange(pursuer.since, scene.state.turn);
    mendFor(scene.rules, monster, turns);
    const auto runsOut = [&](const Affliction& each) {
        return each.left > 0 && each.left <= turns && !scene.pack.conditions[each.condition].fatal;
    };
    if (std::erase_if(monster.conditions, runsOut) > 0)
        refresh(scene.pack, monster);
}

/// One turn's movements.
class Marshal {
public:
    explicit Marshal(Scene& scene)
        : scene_(scene), turn_(scene.state.turn), here_(scene.level().depth), chasing_(isChased(scene.state)),
          stairsAreFree_(turn_ % scene.rules.floodInterval == 0) {}

    void run() {
        std::map<int, int> waiting;
        bool anyDue = false;
        for (const Pursuer& pursuer : pursuersOf(scene_.state)) {
            anyDue = anyDue || isDue(pursuer);
            if (pursuer.journey == Journey::Gathering && pursuer.due <= turn_ && chasing_)
                ++waiting[pursuer.depth];
        }
        for (const auto& [depth, count] : waiting) {
            if (count >= scene_.rules.gatherCount)
                sendBand(depth);
        }
        if (anyDue)
            moveThoseDue();
    }

private:
    bool isDue(const Pursuer& pursuer) const {
        if (pursuer.due > turn_ || pursuer.journey == Journey::Gathering ||
            pursuer.journey == Journey::Vanished)
            return false;
        return chasing_ || pursuer.journey == Journey::Informing || pursuer.monster.has(TraitWord::Reforms);
    }

    int goalOf(const Pursuer& pursuer) const {
        return pursuer.journey == Journey::Informing ? pursuer.goal : here_;
    }

    std::optional<Hop> nextHop(const Pursuer& pursuer) const {
        return firstHop(scene_, pursuer.monster, pursuer.depth, goalOf(pursuer));
    }

    void sendBand(int depth) {
        for (Pursuer& pursuer : editPart(scene_.state.pursuers).list) {
            if (pursuer.journey != Journey::Gathering || pursuer.depth != depth || pursuer.due > turn_)
                continue;
            passTimeAway(scene_, pursuer);
            pursuer.journey = Journey::Descending;
            pursuer.monster.at = pursuer.to;
            setOff(pursuer, nextHop(pursuer));
        }
    }

    /// One that is where it was going, or has no way there, stays until the hero comes or moves on.
    void setOff(Pursuer& pursuer, const std::optional<Hop>& hop) {
        if (hop) {
            plan(scene_, pursuer, *hop);
            if (pursuer.journey == Journey::Descending && hop->depth == here_ &&
                !std::exchange(warned_, true))
                scene_.tell(EventKind::BandComing, scene_.hero);
            return;
        }
        pursuer.to = pursuer.monster.at;
        pursuer.due =
            pursuer.depth == goalOf(pursuer) ? largestNumber : capped(std::int64_t{turn_} + longestQueue);
    }

    void moveThoseDue() {
        std::vector<Pursuer>& list = editPart(scene_.state.pursuers).list;
        for (Pursuer& pursuer : list) {
            if (isDue(pursuer))
                pursuer.monster.gone = isWipedOut(scene_, pursuer.monster.kind) || takeHop(pursuer);
        }
        std::erase_if(list, [](const Pursuer& pursuer) { return pursuer.monster.gone; });
    }

    /// True if it has come onto the hero's level.
    bool takeHop(Pursuer& pursuer) {
        passTimeAway(scene_, pursuer);
        pursuer.monster.at = pursuer.to;
        const std::optional<Hop> hop = nextHop(pursuer);
        // The hero may have gone elsewhere since it set out.
        if (!hop || startOf(scene_, *hop, pursuer.depth).value_or(pursuer.to) != pursuer.to ||
            gathersFirst(scene_, pursuer, *hop)) {
            setOff(pursuer, hop);
            return false;
        }
        if (hop->depth == here_)
            return enter(pursuer, *hop);
        pursuer.depth = hop->depth;
        pursuer.monster.at = endOf(scene_, *hop).value_or(Point{});
        setOff(pursuer, nextHop(pursuer));
        return false;
    }

    bool enter(Pursuer& pursuer, const Hop& hop) {
        const bool queues = pursuer.journey == Journey::Chasing && !pursuer.monster.has(TraitWord::Reforms) &&
                            !areOneLevel(scene_, pursuer.depth, here_);
        const bool hasWay = !queues || std::exchange(stairsAreFree_, false);
        const Creature* const monster =
            hasWay ? bringOn(scene_, pursuer, endOf(scene_, hop).value_or(pursuer.to)) : nullptr;
        if (monster == nullptr) {
            const int interval = scene_.rules.floodInterval;
            const std::int64_t wait = std::min(++queued_, std::max(longestQueue / interval, 1));
            pursuer.due = capped(turn_ - turn_ % interval + wait * interval);
            return false;
        }
        const EventKind byStairs = hop.onward ? EventKind::Descended : EventKind::Flooded;
        scene_.tell(hop.entrance ? EventKind::Emerged : byStairs, *monster);
        return true;
    }

    Scene& scene_;
    int turn_;
    int here_;
    bool chasing_;
    bool stairsAreFree_;
    int queued_ = 0;
    bool warned_ = false;
};

} // namespace

int turnsHelpless(const Pack& pack, const Creature& monster) {
    int turns = 0;
    for (const Affliction& each : monster.conditions) {
        if (disables(pack, each))
            turns = std::max(turns, each.left > 0 ? each.left : largestNumber);
    }
    return turns == 0 && monster.has(TraitWord::Helpless) ? largestNumber : turns;
}

bool setOut(Scene& scene, const Creature& monster, int depth, int goal, Journey journey) {
    if (bearsIndestructible(scene.pack, monster))
        return false;
    const std::optional<Hop> hop = firstHop(scene, monster, depth, goal);
    // The hero may be where it cannot follow for now, and so it waits.
    const int top = scene.rules.topDepth();
    if (!hop && (journey == Journey::Informing || (depth != top && !firstHop(scene, monster, depth, top))))
        return false;
    Pursuer pursuer{.monster = traveller(scene, monster),
                    .depth = depth,
                    .journey = journey,
                    .since = scene.state.turn,
                    .due = scene.state.turn,
                    .to = monster.at,
                    .goal = journey == Journey::Informing ? goal : 0};
    if (hop)
        plan(scene, pursuer, *hop);
    // One that is helpless starts when it has come round.
    pursuer.due = capped(std::int64_t{pursuer.due} +
                         std::min(turnsHelpless(scene.pack, monster), scene.rules.longestHelplessness));
    if (std::erase_if(pursuer.monster.conditions,
                      [&](const Affliction& each) { return disables(scene.pack, each); }) > 0)
        refresh(scene.pack, pursuer.monster);
    editPart(scene.state.pursuers).list.push_back(std::move(pursuer));
    return true;
}

void movePursuers(Scene& scene) {
    Marshal(scene).run();
}

void reconsider(const Scene& scene, Pursuer& pursuer) {
    if (pursuer.journey != Journey::Gathering)
        return;
    const std::optional<Hop> hop = firstHop(scene, pursuer.monster, pursuer.depth, scene.state.level->depth);
    if (hop && !hop->onward) {
        pursuer.monster.at = whereabouts(pursuer, scene.state.turn);
        plan(scene, pursuer, *hop);
    }
}

Creature* bringOn(Scene& scene, const Pursuer& pursuer, Point near) {
    const bool fits = scene.map().terrain.contains(near) && isLandingPlace(scene, near);
    const std::optional<Point> cell = fits ? near : landingNear(scene, near);
    if (!cell || !(makeRoom(scene) || pursuer.monster.has(TraitWord::Reforms)))
        return nullptr;
    Pursuer arrived = pursuer;
    passTimeAway(scene, arrived);
    Creature& monster = arrived.monster;
    monster.at = *cell;
    monster.active = true;
    monster.slumber = monster.energy = 0;
    scene.noteChange(Change::Objects);
    return &scene.admit(std::move(monster));
}

int seatOf(const Scene& scene, MonsterId ruler) {
    const auto realm = std::ranges::find(scene.pack.realms, ruler, &Realm::ruler);
    return realm != scene.pack.realms.end() ? depthOfRealm(scene.pack, scene.state.seed, realm->id) : 0;
}

} // namespace yendor
