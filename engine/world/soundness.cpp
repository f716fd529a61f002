// What must be true of every state, whether it came from play or from a stranger's file.
#include "engine/world/state.h"

#include <set>

namespace yendor {
namespace {

class Inspection {
public:
    Inspection(const Pack& pack, const GameState& state)
        : pack_(pack), state_(state), level_(&*state.level) {}

    void run() {
        checkMap();
        checkCreature(state_.hero);
        require(pack_.heroes.contains(state_.hero.role), "the hero has no role");
        require(playing() ? state_.hero.hp > 0 : !state_.question,
                "the hero's state does not fit the game's");
        checkLetters();
        checkContents();
        checkLore();
        checkTurn();
        checkKeptLevels();
    }

private:
    static void require(bool holds, const char* otherwise) {
        if (!holds)
            throw Error(otherwise);
    }

    bool playing() const { return state_.status == Status::Playing; }
    bool onMap(Point cell) const { return level_->map->terrain.contains(cell); }
    bool walkable(Point cell) const { return onMap(cell) && terrainAt(pack_, *level_->map, cell).walkable; }
    static std::pair<int, int> key(Point cell) { return {cell.x, cell.y}; }

    void claim(int id) {
        require(id > 0 && id <= state_.lastId && ids_.insert(id).second, "an id is missing or used twice");
    }

    void checkMap() const {
        const Map& map = *level_->map;
        require(level_->depth >= 1 && level_->depth <= state_.deepest && state_.deepest <= deepestDepth,
                "the depth is out of range");
        require(level_->goalSince >= 0 && level_->goalSince <= state_.turn, "a goal was set on no past turn");
        require(map.regionAt.bounds() == map.terrain.bounds() &&
                    level_->memory->terrain.bounds() == map.terrain.bounds(),
                "the map's layers differ in size");
        require(std::ranges::all_of(map.regionAt.cells(),
                                    [&](RegionId id) { return id.value <= map.regions.size(); }),
                "a cell is in a region that does not exist");
        for (const Region& region : map.regions) {
            const Rect box = region.bounds;
            require(onMap({box.left, box.top}) && onMap({box.right, box.bottom}) && box.width() > 0 &&
                        box.height() > 0,
                    "a region is off the map");
            for (const Point exit : region.exits)
                require(onMap(exit), "an exit is off the map");
        }
        for (const Sighting& sighting : level_->memory->sightings)
            require(onMap(sighting.at), "a memory is off the map");
    }

    void checkItem(const Item& item) {
        claim(item.id.value);
        require(pack_.items.contains(item.kind), "an item is of no known kind");
        require(item.count >= 1 && item.charges >= 0, "an item has a count or charges out of range");
    }

    void checkCreature(const Creature& creature) {
        claim(creature.id.value);
        require(walkable(creature.at), "a creature stands where none can");
        require(occupied_.insert(key(creature.at)).second, "two creatures share a cell");
        require(creature.level >= 0 && creature.level <= highestLevel && creature.gold >= 0,
                "a creature's level or gold is out of range");
        require(std::abs(creature.energy) <= mostEnergy, "a creature's energy is out of range");
        std::set<SlotId> slots;
        for (const Item& item : creature.items) {
            checkItem(item);
            require(!item.slot || (pack_.slots.contains(item.slot) && slots.insert(item.slot).second),
                    "an item is in a slot that is taken or does not exist");
        }
        for (const Affliction& affliction : creature.conditions)
            require(affliction.left >= 0, "a condition has outlasted its time");
        Creature fresh = creature;
        refresh(pack_, fresh);
        require(fresh == creature, "a creature's traits are out of date");
    }

    void checkLetters() const {
        std::set<int> letters;
        for (const Item& item : state_.hero.items) {
            require(item.letter >= 0 && item.letter < mostLetters && letters.insert(item.letter).second,
                    "an item's letter is taken or out of range");
        }
    }

    void checkContents() {
        for (const Creature& monster : level_->monsters) {
            checkCreature(monster);
            require(pack_.monsters.contains(monster.kind) && !monster.role, "a monster is of no known kind");
            require(monster.hp > 0 && !monster.gone, "a dead monster is still on the level");
        }
        require(std::ranges::is_sorted(level_->monsters, {}, &Creature::id), "the monsters are out of order");
        std::set<std::pair<int, int>> littered;
        for (const Item& item : level_->items) {
            checkItem(item);
            require(walkable(item.at) && littered.insert(key(item.at)).second && !item.slot,
                    "an item lies where none can");
        }
        for (const Trap& trap : level_->traps)
            require(walkable(trap.at) && pack_.traps.contains(trap.kind), "a trap is where none can be");
    }

    void checkLore() const {
        require(std::ranges::is_sorted(state_.lore->items, {}, &ItemLore::kind) &&
                    std::ranges::is_sorted(state_.lore->monsters, {}, &MonsterLore::kind),
                "the lore is out of order");
    }

    void checkTurn() const {
        require(state_.turn >= 0 && state_.phase >= 0 && state_.phase < std::ssize(pack_.rules.phases),
                "the turn is out of range");
        require(state_.agenda.empty() || state_.question, "work is left over with no question open");
        for (const Task& task : state_.agenda) {
            require(task.next >= 0 && task.next <= std::ssize(task.power.effects) && task.depth >= 0 &&
                        task.power.range <= longestMapSide && onMap(task.cause.origin),
                    "a piece of unfinished work is out of range");
        }
    }

    void checkKeptLevels() {
        int above = 0;
        for (const Shared<Level>& kept : keptLevelsOf(state_)) {
            level_ = &*kept;
            occupied_.clear();
            checkMap();
            checkContents();
            require(std::exchange(above, kept->depth) < kept->depth && kept->depth != state_.level->depth,
                    "the kept levels are out of order");
            require(walkable(kept->leftAt) && kept->monsterAt(kept->leftAt) == nullptr,
                    "a kept level has no place to come back to");
        }
    }

    const Pack& pack_;
    const GameState& state_;
    const Level* level_; ///< The one being checked.
    std::set<int> ids_;
    std::set<std::pair<int, int>> occupied_;
};

} // namespace

std::string brokenInvariant(const Pack& pack, const GameState& state) {
    try {
        Inspection(pack, state).run();
        return {};
    } catch (const Error& broken) {
        return broken.what();
    }
}

} // namespace yendor
