#include "engine/play/turn/scene.h"

namespace yendor {
namespace {

constexpr int longestChain = 8;
constexpr std::size_t usualEvents = 5;
/// With fewer monsters, looking through them is quicker than making an index.
constexpr std::size_t smallestCrowd = 80;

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
    crowd_ = {};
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

Creature* Scene::creature(CreatureId id) {
    if (id == hero.id)
        return &hero;
    const auto found = std::ranges::lower_bound(level_->monsters, id, {}, &Creature::id);
    return found != level_->monsters.end() && found->id == id && !found->gone ? &*found : nullptr;
}

Creature& Scene::admit(Creature monster) {
    std::vector<Creature>& monsters = level_->monsters;
    const auto place = std::ranges::lower_bound(monsters, monster.id, {}, &Creature::id);
    const bool isLast = place == monsters.end();
    Creature& admitted = *monsters.insert(place, std::move(monster));
    if (crowd_.width() > 0 && isLast)
        crowd_[admitted.at] = static_cast<std::uint32_t>(monsters.size());
    else
        crowd_ = {};
    return admitted;
}

void Scene::indexCrowd() {
    if (level_->monsters.size() < smallestCrowd || crowd_.width() > 0)
        return;
    crowd_ = Grid<std::uint32_t>(map().terrain.width(), map().terrain.height());
    std::uint32_t place = 0;
    for (const Creature& monster : level_->monsters) {
        ++place;
        if (!monster.gone)
            crowd_[monster.at] = place;
    }
}

Creature* Scene::monsterInCrowd(Point cell) {
    const std::uint32_t place = crowd_.at(cell);
    return place != 0 && !level_->monsters[place - 1].gone ? &level_->monsters[place - 1] : nullptr;
}

void Scene::moveInCrowd(const Creature& monster, Point cell) {
    const auto place = static_cast<std::uint32_t>(&monster - level_->monsters.data() + 1);
    if (crowd_[monster.at] == place)
        crowd_[monster.at] = 0;
    crowd_[cell] = place;
}

bool Scene::perceived(const Creature& creature) const {
    return creature.isHero() || Sight(pack, state).perceives(creature);
}

void Scene::tell(Event event) {
    const bool outOfSight = (event.actor.id || event.target.id) && !event.actor.seen && !event.target.seen;
    const bool usual = (event.target.hero && routine.has(event.kind)) ||
                       (event.target.tame && petRoutine.has(event.kind)) ||
                       (event.actor.tame && !event.target.hero);
    outcome_.disturbed = outcome_.disturbed || !(outOfSight || usual);
    if (event.kind != EventKind::Hit && event.kind != EventKind::Missed)
        noteChange(Change::Everything);
    outcome_.events.reserve(usualEvents);
    outcome_.events.push_back(std::move(event));
}

void Scene::tell(EventKind kind, const Creature& target, int row, int amount) {
    tell({.kind = kind, .target = who(target), .row = row, .amount = amount});
}

void Scene::tell(EventKind kind, const Creature& target, const Item& item) {
    tell({.kind = kind, .target = who(target), .item = item});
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
    if (task.depth < longestChain)
        scheduled_.push_back(std::move(task));
}

void Scene::schedule(const Cause& cause, const Powers& powers, Direction direction) {
    for (const Power& power : powers)
        schedule({.kind = TaskKind::Deliver, .cause = cause, .power = power, .direction = direction});
}

void Scene::schedule(const Cause& cause, const Effects& effects, const Creature& target) {
    if (!effects.empty())
        schedule(
            {.kind = TaskKind::Affect, .cause = cause, .power = {.effects = effects}, .target = target.id});
}

void Scene::commitSchedule() {
    std::move(scheduled_.rbegin(), scheduled_.rend(), std::back_inserter(state.agenda));
    scheduled_.clear();
}

void Scene::close() {
    std::erase_if(level_->monsters, [](const Creature& monster) { return monster.gone; });
    if (crowd_.width() > 0)
        crowd_ = {};
    state.meal = state.question ? state.meal : 0;
    if (!playing()) {
        state.agenda.clear();
        state.question = {};
    }
    lookAround(pack, state, *level_, change_);
}

} // namespace yendor
