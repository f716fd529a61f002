// What must be true of every state, whether it came from play or from a stranger's file.
#include "engine/world/grouping.h"
#include "engine/world/state.h"

#include <map>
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
        require(playing() ? hasLife(state_.hero) : !state_.question,
                "the hero's state does not fit the game's");
        checkLetters();
        checkContents();
        checkLore();
        checkTurn();
        checkPacked();
        checkBill();
        checkWork();
        checkTown();
        checkPursuers();
        checkKeptLevels();
    }

private:
    static void require(bool holds, const char* otherwise) {
        if (!holds)
            throw Error(otherwise);
    }

    bool playing() const { return state_.status == Status::Playing; }
    bool hasLife(const Creature& creature) const { return creature.hp >= (pack_.rules.livesAtZero ? 0 : 1); }
    bool onMap(Point cell) const { return level_->map->terrain.contains(cell); }
    bool walkable(Point cell) const { return onMap(cell) && terrainAt(pack_, *level_->map, cell).walkable; }
    static std::pair<int, int> key(Point cell) { return {cell.x, cell.y}; }

    void claim(int id) {
        require(id > 0 && id <= state_.lastId && ids_.insert(id).second, "an id is missing or used twice");
    }

    void checkMap() const {
        const Map& map = *level_->map;
        require(level_->depth >= pack_.rules.topDepth() && level_->depth <= state_.deepest &&
                    state_.deepest <= deepestDepth,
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
        require(!level_->vantage || onMap(level_->vantage.at), "a vision is off the map");
        require(
            (level_->memory->fade == Grid<Fade>() || level_->memory->fade.bounds() == map.terrain.bounds()) &&
                level_->memory->fadedAt >= 0 && state_.memoryClock >= 0,
            "the fading of the map is out of range");
        for (const Sighting& sighting : level_->memory->sightings)
            require(onMap(sighting.at), "a memory is off the map");
    }

    void checkFixtures() const {
        require(level_->leftOn >= 0 && level_->leftOn <= state_.turn, "a level was left on no past turn");
        for (const Writing& writing : level_->writings)
            require(onMap(writing.at), "some writing is off the map");
        for (const Point cell : level_->scent)
            require(onMap(cell), "the hero's scent is off the map");
        for (const Patch& patch : level_->patches)
            require(onMap(patch.at) && pack_.terrain[patch.under].walkable && patch.until >= 0,
                    "a patch is off the map, or lies on no ground");

        require(!level_->realm || pack_.realms.contains(level_->realm), "a level is of no known realm");
        for (const GateEnd& gate : level_->gates)
            require(walkable(gate.at) && pack_.gates.contains(gate.gate),
                    "a gate is where none can be, or leads nowhere");

        const Shop& shop = level_->shop;
        require(shop.room.value <= level_->map->regions.size() && (!shop || shop.room),
                "a shop is in a room that does not exist");
        require(onMap(shop.door) && onMap(shop.post) && (!shop || walkable(shop.post)),
                "a shop's door is where none can be");
        require(shop.stolen >= 0 && shop.keeper != state_.hero.id, "a shop's accounts or keeper are wrong");

        const Escort& escort = level_->escort;
        require(escort.waited >= 0 && onMap(escort.exit) && escort.guard != state_.hero.id,
                "a guard's errand is out of range");
        for (const Breach& breach : escort.breaches)
            require(onMap(breach.at), "a guard's corridor is off the map");
    }

    void checkKind(const Item& item) const {
        require(pack_.items.contains(item.kind), "an item is of no known kind");
        require(item.count >= 1 && item.charges >= 0, "an item has a count or charges out of range");
        require(item.load >= 0, "an item weighs less than its kind");
        require(!item.of || pack_.monsters.contains(item.of), "a corpse is of no known monster");
    }

    void checkItem(const Item& item) {
        claim(item.id.value);
        checkKind(item);
    }

    void checkTies(const Creature& creature) const {
        require(creature.swallowed >= 0, "a creature has been digested less than never");
        require(!creature.trueKind || pack_.monsters.contains(creature.trueKind),
                "a shapeshifter is of no known kind");
        require(!creature.motive.tutor || pack_.monsters.contains(creature.motive.tutor),
                "a wildcard has the attacks of no known kind");
        if (creature.partOf) {
            const Creature* const head = level_->monsterWith(creature.partOf);
            require(head != nullptr && !head->partOf && !creature.isHero(), "a segment has no head");
        }
        if (creature.isHero() && creature.swallowed > 0 && playing())
            require(level_->monsterWith(creature.heldBy) != nullptr, "the hero is inside nothing");
    }

    void checkCreature(const Creature& creature) {
        require(onMap(creature.at) && canStand(pack_, creature, terrainAt(pack_, *level_->map, creature.at)),
                "a creature stands where none can");
        require(creature.maimed >= 0 && creature.maimed <= largestNumber && creature.images >= 0 &&
                    creature.images <= largestNumber,
                "a creature's lasting wounds or images are out of range");
        require(occupied_.insert(key(creature.at)).second, "two creatures share a cell");
        checkTies(creature);
        checkBody(creature);
    }

    /// What must be true of a creature wherever it is.
    void checkBody(const Creature& creature) {
        claim(creature.id.value);
        require(!creature.race || pack_.races.contains(creature.race), "a creature is of no known race");
        require(std::min({creature.mana, creature.slumber, creature.hpPart, creature.manaPart,
                          creature.experiencePart}) >= 0,
                "a creature's mana, sleep or recovery is below nothing");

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
        const Item* last = nullptr;
        for (const Item& item : state_.hero.items) {
            const Item* const before = std::exchange(last, &item);
            const bool sharesLine =
                before != nullptr && before->letter == item.letter && collapses(pack_, *before, item);
            require(item.letter >= 0 && item.letter < mostLetters &&
                        (letters.insert(item.letter).second || sharesLine),
                    "an item's letter is taken or out of range");
        }
    }

    void checkContents() {
        checkFixtures();
        require(std::ranges::is_sorted(level_->monsters, {}, &Creature::id), "the monsters are out of order");
        for (const Creature& monster : level_->monsters) {
            checkCreature(monster);
            require(pack_.monsters.contains(monster.kind) && !monster.role, "a monster is of no known kind");
            require(hasLife(monster) && !monster.gone, "a dead monster is still on the level");
        }

        std::set<std::pair<int, int>> littered;
        for (const Item& item : level_->items) {
            checkItem(item);
            require(walkable(item.at) && (pack_.rules.itemsPile || littered.insert(key(item.at)).second) &&
                        !item.slot,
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
                        task.cause.spread >= 0 && task.power.range <= longestMapSide,
                    "a piece of unfinished work is out of range");
            require(onMap(task.cause.origin), "a piece of unfinished work began off the map");
        }
    }

    /// A container may be gone, but none is inside itself.
    void checkPacked() {
        std::map<ItemId, ItemId> containers;
        for (const Item& item : state_.packed) {
            checkItem(item);
            require(item.inside && !item.slot, "a packed item is in no container");
            containers.emplace(item.id, item.inside);
        }
        for (const Item& item : state_.packed) {
            std::size_t nesting = 0;
            for (auto outer = containers.find(item.inside); outer != containers.end();
                 outer = containers.find(outer->second))
                require(++nesting < deepestNesting, "containers are nested too deep");
        }
    }

    /// Its items are copies, so they claim no ids.
    void checkBill() const {
        for (const Debt& debt : state_.bill) {
            checkKind(debt.item);
            require(debt.price >= 0, "a price on the bill is out of range");
        }
    }

    void checkWork() const {
        const Labor& labor = state_.labor;
        require((!labor.underWay || labor.kind != LaborKind::None) && labor.effort >= 0 &&
                    labor.needed >= 0 && (labor.depth != level_->depth || onMap(labor.at)),
                "the hero's labor is out of range");
        require(!state_.fetters.ball == !state_.fetters.chain, "the hero's fetters lack a ball or a chain");
        require(state_.question.more >= 0, "a question is to be asked less than never");
    }

    void checkTown() {
        require(state_.champion || state_.question.kind != QuestionKind::Retire,
                "only a champion can retire");
        if (!state_.town)
            return;
        const TownLife& town = **state_.town;
        require(town.slept >= 0 && town.watch >= 0, "the town's clock is out of range");
        for (const ShopShelf& shelf : town.shelves) {
            for (const std::vector<Item>* const items : {&shelf.staples, &shelf.wares}) {
                for (const Item& item : *items) {
                    checkItem(item);
                    require(!item.slot && !item.unpaid && !item.inside, "a shop's stock is in use elsewhere");
                }
            }
        }
        const Bounty& bounty = town.bounty;
        require(bounty.reward >= 0 && (bounty ? pack_.monsters.contains(bounty.quarry) : !bounty.earned),
                "a bounty is on no known monster, or out of range");
    }

    void checkPursuers() {
        const Rect anyMap = Rect::around({}, longestMapSide);
        for (const Pursuer& pursuer : pursuersOf(state_)) {
            const Creature& monster = pursuer.monster;
            checkBody(monster);
            require(pack_.monsters.contains(monster.kind) && !monster.role &&
                        (!monster.trueKind || pack_.monsters.contains(monster.trueKind)),
                    "a pursuer is of no known kind");
            require(hasLife(monster) && !monster.gone && !monster.partOf && !monster.heldBy &&
                        monster.swallowed == 0,
                    "a pursuer is in no state to travel");
            require(pursuer.depth >= pack_.rules.topDepth() && pursuer.depth <= deepestDepth &&
                        pursuer.goal >= 0 && pursuer.goal <= deepestDepth && anyMap.contains(monster.at) &&
                        anyMap.contains(pursuer.to),
                    "a pursuer is nowhere");
            require(pursuer.since >= 0 && pursuer.since <= state_.turn, "a pursuer set out on no past turn");
        }
    }

    void checkKeptLevels() {
        int above = -1;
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
