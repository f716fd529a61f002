#pragma once

#include "engine/generate/spawn.h"
#include "engine/play/event.h"
#include "engine/world/sight.h"
#include "engine/world/ways.h"

namespace yendor {

class Routes;

/// A game while one command plays out: what every rule needs to hand.
///
/// A reference to a monster lasts until one is added or the level changes. Both happen only between
/// actions or in an effect, so effects and phases look creatures up afresh.
class Scene {
public:
    Scene(const Pack& gamePack, GameState& gameState, Outcome& outcome, Trace* trace)
        : pack(gamePack), rules(gamePack.rules), state(gameState), hero(gameState.hero),
          roll(gameState.random, trace), spawn(gamePack, gameState, roll), outcome_(outcome),
          level_(&gameState.level.edit()) {}

    const Pack& pack;
    const Rules& rules;
    GameState& state;
    Creature& hero;
    Roller roll;
    Spawner spawn;

    Level& level() { return *level_; }
    const Map& map() const { return *level_->map; }
    const Terrain& terrain(Point cell) const { return terrainAt(pack, map(), cell); }
    RegionId regionAt(Point cell) const { return map().regionAt.at(cell); }
    bool playing() const { return state.status == Status::Playing; }
    void replaceLevel(Level level);
    /// Whether the hero came to this level during this command.
    bool justArrived() const { return justArrived_; }
    /// How far monsters have to walk to a cell. Routes to the hero are worked out once for them all.
    Distances& distancesTo(Point target);
    /// Call when the terrain changes.
    void forgetRoutes() { distances_.reset(); }
    /// The ways that intelligent monsters have worked out on this turn (routes.cpp). Null until one does.
    std::shared_ptr<Routes> routes;

    /// Null if it is gone.
    Creature* creature(CreatureId id);
    Creature* creatureAt(Point cell) { return cell == hero.at ? &hero : monsterAt(cell); }
    Creature* monsterAt(Point cell) {
        return crowd_.width() == 0 ? level_->monsterAt(cell) : monsterInCrowd(cell);
    }
    /// If the level has many monsters, notes where each is, so that finding one is quick for the rest of the
    /// command.
    void indexCrowd();
    /// The one way to change where a monster of the level is.
    void put(Creature& monster, Point cell) {
        if (crowd_.width() > 0)
            moveInCrowd(monster, cell);
        monster.at = cell;
    }
    bool lives(const Creature& creature) const {
        return creature.hp > 0 ||
               (rules.livesAtZero && (creature.isHero() ? state.status != Status::Dead : !creature.gone));
    }
    /// The head that a segment belongs to; any other creature is its own whole.
    Creature& whole(Creature& part) {
        Creature* const head = part.partOf ? creature(part.partOf) : nullptr;
        return head != nullptr ? *head : part;
    }
    /// Adds a monster to the level, in order of id.
    Creature& admit(Creature monster);
    bool isKind(const Item& item, TraitWord trait) const {
        return contains(pack.items[item.kind].traits, trait);
    }
    bool perceived(const Creature& creature) const;

    Who who(const Creature& creature) const {
        return {creature.id,
                creature.kind,
                creature.isHero(),
                perceived(creature),
                creature.stance == Stance::Tame,
                creature.at};
    }
    void tell(Event event);
    void tell(EventKind kind, const Creature& target, int row = 0, int amount = 0);
    void tell(EventKind kind, const Creature& target, const Item& item);
    void tell(EventKind kind, const Creature& actor, const Creature& target) {
        tell({.kind = kind, .actor = who(actor), .target = who(target)});
    }
    /// Keeps the part of it that the hero can see, unless it would point to a creature that the hero cannot.
    void show(Spectacle spectacle);
    void say(std::string text) {
        tell({.kind = EventKind::Said, .target = who(hero), .text = std::move(text)});
    }

    static Cause causeOf(const Creature& user) {
        return {.user = user.id, .monster = user.kind, .origin = user.at};
    }
    /// Work that follows from what is happening now. It is done in this order, before anything older.
    void schedule(Task task);
    void schedule(const Cause& cause, const Powers& powers, Direction direction = Direction::None);
    void schedule(const Cause& cause, const Effects& effects, const Creature& target);
    /// Moves scheduled work to the agenda.
    void commitSchedule();
    bool hasWork() const { return !scheduled_.empty() || !state.agenda.empty(); }
    /// How many effects led to what is happening now.
    int chainDepth = 0;

    void noteChange(Change change) { change_ = std::max(change_, change); }
    /// Ends the command: removes the dead and updates what the hero remembers.
    void close();

private:
    Creature* monsterInCrowd(Point cell);
    void moveInCrowd(const Creature& monster, Point cell);

    Outcome& outcome_;
    Level* level_;
    std::vector<Task> scheduled_;
    Grid<std::uint32_t>
        crowd_; ///< One more than the index of each cell's monster; empty unless there is a crowd.
    Change change_ = Change::Nothing;
    bool justArrived_ = false;
    std::unique_ptr<std::array<Distances, 2>>
        distances_; ///< To the hero, and to whatever else was last sought.
};

} // namespace yendor
