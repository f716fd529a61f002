#pragma once

#include "engine/generate/spawn.h"
#include "engine/play/event.h"
#include "engine/play/turn/occupancy.h"
#include "engine/world/sight.h"
#include "engine/world/ways.h"

#include <cassert>

/// What the rules share while one command plays out.
namespace yendor {

class Routes;

/// What things count toward the most that one command may do. A pack's numbers multiply (monsters, speeds,
/// blows, turns, effects that set off effects), so only a limit on the whole can keep a turn from hanging.
/// It is a count and not a clock, so a game that reaches it still replays. No built-in pack comes near.
namespace work {
inline constexpr int most = 1'000'000;
inline constexpr int move = 1;
inline constexpr int task = 4;
inline constexpr int event = 8;
inline constexpr int turn = 20;
inline constexpr int newLevel = 20'000;
/// A pass over a level costs 1 for so many of its monsters, or so many of its cells.
inline constexpr int monstersToOne = 8;
inline constexpr int cellsToOne = 256;
} // namespace work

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

    bool playing() const { return state.status == Status::Playing; }
    /// Ends the command: removes the dead and updates what the hero remembers.
    void close();

    // The level.

    Level& level() { return *level_; }
    const Level& level() const { return *level_; }
    const Map& map() const { return *level_->map; }
    const Terrain& terrain(Point cell) const { return terrainAt(pack, map(), cell); }
    RegionId regionAt(Point cell) const { return map().regionAt.at(cell); }
    void replaceLevel(Level level);
    /// Whether the hero came to this level during this command.
    bool justArrived() const { return justArrived_; }
    /// How far monsters have to walk to a cell. Routes to the hero are worked out once for them all.
    Distances& distancesTo(Point target);
    /// Call when the terrain changes.
    void forgetRoutes() { distances_.reset(); }
    /// The ways that intelligent monsters have worked out on this turn. Null until one does.
    std::shared_ptr<Routes> routes;

    // What is on it. Monsters and items come to a cell only by `admit` and `put`, so that `Occupancy` knows.

    /// Makes the questions below quick, for the rest of the command.
    void survey() { occupancy_.survey(*level_); }
    /// Null if it is gone.
    Creature* creature(CreatureId id) {
        if (id == hero.id)
            return &hero;
        return id ? livingMonster(id) : nullptr;
    }
    Creature* creatureAt(Point cell) { return cell == hero.at ? &hero : monsterAt(cell); }
    Creature* monsterAt(Point cell) {
        Creature* const monster = occupancy_.monsterAt(*level_, cell);
        assert(monster == level_->monsterAt(cell));
        return monster;
    }
    /// False only if the cell certainly has none.
    bool mayHoldItem(Point cell) const {
        assert(occupancy_.mayHoldItem(cell) || level_->itemAt(cell) == nullptr);
        return occupancy_.mayHoldItem(cell);
    }
    /// An item in a cell that has a trait; null if there is none.
    const Item* itemWith(Point cell, TraitWord trait) const {
        return mayHoldItem(cell) ? yendor::itemWith(pack, *level_, cell, trait) : nullptr;
    }
    /// Adds a monster to the level, in order of id.
    Creature& admit(Creature monster);
    /// Adds an item to the floor, just as it is. `place` does so by the rules.
    Item& admit(Item item, Point cell);
    void put(Creature& monster, Point cell) {
        occupancy_.noteMove(*level_, monster, cell);
        monster.at = cell;
    }
    void put(Item& lying, Point cell) {
        occupancy_.noteItem(cell);
        lying.at = cell;
    }
    /// Takes an item off the floor, if it is there.
    void remove(ItemId lying);

    bool lives(const Creature& creature) const {
        return creature.hp > 0 ||
               (rules.livesAtZero && (creature.isHero() ? state.status != Status::Dead : !creature.gone));
    }
    /// The head that a segment belongs to; any other creature is its own whole.
    Creature& whole(Creature& part) {
        Creature* const head = part.partOf ? creature(part.partOf) : nullptr;
        return head != nullptr ? *head : part;
    }
    /// What has swallowed a creature; null if nothing has.
    Creature* engulferOf(const Creature& meal) {
        return meal.swallowed > 0 ? creature(meal.heldBy) : nullptr;
    }
    bool isKind(const Item& item, TraitWord trait) const {
        return contains(pack.items[item.kind].traits, trait);
    }

    // What the hero sees, and is told.

    bool sees(Point cell) const { return Sight(pack, state).sees(cell); }
    bool perceived(const Creature& creature) const {
        return creature.isHero() || heroPerceives(pack, state, creature);
    }
    Who who(const Creature& creature) const {
        return {creature.id,
                creature.kind,
                creature.isHero(),
                perceived(creature),
                creature.stance == Stance::Tame,
                creature.at};
    }
    void tell(Event event);
    /// Returns the event, for the rest of it to be filled in at once.
    Event& tell(EventKind kind, const Who& actor, const Who& target);
    void tell(EventKind kind, const Creature& target, int row = 0, int amount = 0);
    void tell(EventKind kind, const Creature& target, const Item& item);
    void tell(EventKind kind, const Creature& actor, const Creature& target);
    void tell(EventKind kind, const Creature& target, std::string text);
    void say(std::string text) { tell(EventKind::Said, hero, std::move(text)); }
    /// Keeps the part of it that the hero can see, unless it would point to a creature that the hero cannot.
    void show(Spectacle spectacle);
    /// How much the hero has to look at again, as the command ends.
    void noteChange(Change change) { change_ = std::max(change_, change); }

    // Work that is still to do.

    static Cause causeOf(const Creature& user) {
        return {.user = user.id, .monster = user.kind, .origin = user.at};
    }
    /// Work that follows from what is happening now. It is done in this order, before anything older.
    void schedule(Task task);
    void schedule(const Cause& cause, const Powers& powers, Direction direction = Direction::None);
    void schedule(const Cause& cause, const Effects& effects, const Creature& target) {
        if (!effects.empty())
            scheduleEffects(cause, effects, target);
    }
    /// Moves scheduled work to the agenda.
    void commitSchedule();
    bool hasWork() const { return !scheduled_.empty() || !state.agenda.empty(); }
    /// How many effects led to what is happening now.
    int chainDepth = 0;

    /// Counts so much `work` as done.
    void spend(std::int64_t cost) { workLeft_ -= cost; }
    /// Whether the command has done all that it may. From then on no effect follows, no blow is struck and no
    /// monster moves or comes, and the hero acts next however long its action was to take.
    bool exhausted() const { return workLeft_ <= 0; }

private:
    Creature* livingMonster(CreatureId id);
    void scheduleEffects(const Cause& cause, const Effects& effects, const Creature& target);

    Outcome& outcome_;
    Level* level_;
    std::vector<Task> scheduled_;
    std::int64_t workLeft_ = work::most;
    Change change_ = Change::Nothing;
    bool justArrived_ = false;
    /// To the hero, and to whatever else was last sought.
    std::unique_ptr<std::array<Distances, 2>> distances_;
    Occupancy occupancy_;
};

} // namespace yendor
