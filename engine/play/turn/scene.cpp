#include "engine/play/turn/scene.h"

namespace yendor {
namespace {

/// An effect that comes of so many others, each set off by the last, is dropped.
constexpr int longestChain = 8;
constexpr std::size_t usualEvents = 5;

/// What the hero's own throw, zap or draught does as a matter of course, which is no reason to stop a count.
constexpr WordSet<EventKind> routine{EventKind::Used,   EventKind::Thrown,    EventKind::Lost,
                                     EventKind::Healed, EventKind::BoltFired, EventKind::BoltBounced,
                                     EventKind::Pushed, EventKind::Swept,     EventKind::StayedShut};
/// Likewise what a pet does all the time.
constexpr WordSet<EventKind> petRoutine{EventKind::PickedUp, EventKind::Dropped, EventKind::Ate};

} // namespace

void Scene::replaceLevel(Level level) {
    state.level = Shared(std::move(level));
    level_ = &state.level.edit();
    justArrived_ = true;
    outcome_.spectacles.clear();
    occupancy_.forget();
    spend(work::newLevel);
    distances_.reset();
    routes.reset();
    noteChange(Change::Everything);
    commitSchedule();
    for (Task& task : state.agenda)
        task.cause.origin = hero.at;
}

Distances& Scene::distancesTo(Point target) {
    if (!distances_)
        distances_ = std::make_unique<std::array<Distances, 2>>();
    Distances& distances = (*distances_)[target == hero.at ? 0 : 1];
    if (!distances.aimsAt(map(), target)) {
        std::vector<Point> shunned;
        for (const Item& item : level_->items) {
            if (isKind(item, TraitWord::Scares) || isKind(item, TraitWord::Bulky))
                shunned.push_back(item.at);
        }
        distances.aimAt(pack, map(), target, shunned);
    }
    return distances;
}

Creature* Scene::livingMonster(CreatureId id) {
    const auto found = std::ranges::lower_bound(level_->monsters, id, {}, &Creature::id);
    return found != level_->monsters.end() && found->id == id && !found->gone ? &*found : nullptr;
}

Creature& Scene::admit(Creature monster) {
    std::vector<Creature>& monsters = level_->monsters;
    const auto place = std::ranges::lower_bound(monsters, monster.id, {}, &Creature::id);
    Creature& admitted = *monsters.insert(place, std::move(monster));
    occupancy_.noteNewcomer(*level_, admitted);
    spend(work::event + std::ssize(monsters) / work::monstersToOne);
    return admitted;
}

Item& Scene::admit(Item item, Point cell) {
    Item& lying = level_->items.emplace_back(std::move(item));
    put(lying, cell);
    return lying;
}

void Scene::remove(ItemId lying) {
    std::erase_if(level_->items, [&](const Item& item) { return item.id == lying; });
}

Event& Scene::tell(EventKind kind, const Who& actor, const Who& target) {
    const bool outOfSight = (actor.id || target.id) && !actor.seen && !target.seen;
    const bool usual = (target.hero && routine.has(kind)) || (target.tame && petRoutine.has(kind)) ||
                       (actor.tame && !target.hero);
    outcome_.disturbed = outcome_.disturbed || !(outOfSight || usual);
    if (!isBlow(kind))
        noteChange(Change::Everything);
    spend(work::event);
    if (outcome_.events.empty())
        outcome_.events.reserve(usualEvents);
    Event& event = outcome_.events.emplace_back();
    event.kind = kind;
    event.actor = actor;
    event.target = target;
    return event;
}

void Scene::tell(Event event) {
    Event& told = tell(event.kind, event.actor, event.target);
    told = std::move(event);
}

void Scene::tell(EventKind kind, const Creature& target, int row, int amount) {
    Event& event = tell(kind, Who{}, who(target));
    event.row = row;
    event.amount = amount;
}

void Scene::tell(EventKind kind, const Creature& target, const Item& item) {
    tell(kind, Who{}, who(target)).item = item;
}

void Scene::tell(EventKind kind, const Creature& actor, const Creature& target) {
    tell(kind, who(actor), who(target));
}

void Scene::tell(EventKind kind, const Creature& target, std::string text) {
    tell(kind, Who{}, who(target)).text = std::move(text);
}

void Scene::show(Spectacle spectacle) {
    const Sight sight(pack, state);
    const auto betrays = [&](Point cell) {
        const Creature* const monster = monsterAt(cell);
        return monster != nullptr && sight.sees(cell) && !sight.perceives(*monster);
    };
    std::vector<Point>& cells = spectacle.cells;
    const bool flies = spectacle.kind != SpectacleKind::Blast;
    if (cells.empty() || betrays(cells.front()) || (flies && betrays(cells.back())))
        return;
    std::erase_if(cells, [&](Point cell) { return !sight.sees(cell); });
    if (cells.size() > (flies ? 1U : 0U))
        outcome_.spectacles.push_back(std::move(spectacle));
}

void Scene::schedule(Task task) {
    task.depth = chainDepth;
    spend(work::task);
    if (task.depth < longestChain && !exhausted())
        scheduled_.push_back(std::move(task));
}

void Scene::schedule(const Cause& cause, const Powers& powers, Direction direction) {
    for (const Power& power : powers)
        schedule({.kind = TaskKind::Deliver, .cause = cause, .power = power, .direction = direction});
}

void Scene::scheduleEffects(const Cause& cause, const Effects& effects, const Creature& target) {
    schedule({.kind = TaskKind::Affect, .cause = cause, .power = {.effects = effects}, .target = target.id});
}

void Scene::commitSchedule() {
    std::move(scheduled_.rbegin(), scheduled_.rend(), std::back_inserter(state.agenda));
    scheduled_.clear();
}

void Scene::close() {
    std::erase_if(level_->monsters, [](const Creature& monster) { return monster.gone; });
    occupancy_.forget();
    state.meal = state.question ? state.meal : 0;
    if (!playing()) {
        state.agenda.clear();
        state.question = {};
    }
    lookAround(pack, state, *level_, change_);
}

} // namespace yendor
