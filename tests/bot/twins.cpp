#include "tests/bot/twins.h"

#include "engine/world/naming.h"
#include "engine/world/sight.h"

#include <map>

namespace yendor::test {
namespace {

/// Gives each unknown look to the next unknown kind of its class.
void redeal(const Pack& pack, GameState& state) {
    const Lore old = *state.lore;
    Lore& lore = state.lore.edit();
    std::map<ItemKindId, ItemKindId> heirs;
    for (const ItemClass& itemClass : pack.classes) {
        std::vector<ItemKindId> unknown;
        for (const ItemKind& kind : pack.items) {
            if (kind.itemClass == itemClass.id && !old.knows(kind.id) && kind.look.empty())
                unknown.push_back(kind.id);
        }
        for (std::size_t index = 0; index < unknown.size(); ++index) {
            const ItemKindId heir = heirs[unknown[index]] = unknown[(index + 1) % unknown.size()];
            ItemLore& dealt = lore.edit(heir);
            dealt = old.of(unknown[index]);
            dealt.kind = heir;
        }
    }
    const auto inherit = [&](ItemKindId& kind) { kind = heirs.contains(kind) ? heirs.at(kind) : kind; };
    Level& level = state.level.edit();
    for (Item& item : state.hero.items)
        inherit(item.kind);
    for (Item& item : level.items)
        inherit(item.kind);
    for (Sighting& sighting : level.memory.edit().sightings)
        inherit(sighting.looks.item);
}

void changeSecrets(const Pack& pack, GameState& state, Random& random) {
    for (Item& item : state.hero.items) {
        Item ifCursed = item;
        ifCursed.cursed = true;
        const bool wouldShow = item.curseKnown || curseIsKnown(pack, *state.lore, ifCursed);
        item.cursed = wouldShow ? item.cursed : !item.cursed;
        if (item.known)
            continue;
        item.plus += 1 + random.below(3);
        // The fuel in a light is plain to see.
        if (pack.items[item.kind].fuel == 0)
            item.charges = random.below(2) * 5;
    }
    const Rules& rules = pack.rules;
    if (rules.satiatedAbove > 0 && state.hero.food > rules.satiatedAbove)
        state.hero.food = rules.satiatedAbove + 1 + random.below(1000);
    else if (state.hero.food >= rules.hungryBelow)
        state.hero.food =
            rules.hungryBelow +
            random.below(rules.satiatedAbove > 0 ? rules.satiatedAbove - rules.hungryBelow : 1000);
    state.hero.quietTurns = random.below(10);
    for (Affliction& affliction : state.hero.conditions)
        affliction.left += affliction.left > 0 ? 7 : 0;
    state.wandererWait = random.below(70);
}

void changeTheUnseen(const Pack& pack, const GameState& seen, Level& level, Random& random) {
    const Sight sight(pack, seen);
    const auto anyKind = [&] { return Roller(random).pick(pack.monsters, "kind").id; };
    std::erase_if(level.monsters,
                  [&](const Creature& monster) { return !sight.perceives(monster) && random.below(2) == 0; });
    for (Creature& monster : level.monsters) {
        if (sight.perceives(monster)) {
            monster.hp *= 3;
            monster.maxHp *= 3;
            monster.items.clear();
        } else if (!sight.sees(monster.at)) {
            monster.kind = anyKind();
            monster.active = !monster.active;
        }
    }
    std::erase_if(level.items,
                  [&](const Item& item) { return !sight.sees(item.at) && item.at != seen.hero.at; });
    for (Item& item : level.items)
        item.born = item.of ? random.below(seen.turn + 1) : item.born;
    std::erase_if(level.traps, [](const Trap& trap) { return !trap.found; });

    Grid<TerrainId>& terrain = level.map.edit().terrain;
    terrain.bounds().forEach([&](Point cell) {
        const Terrain& truth = pack.terrain[terrain[cell]];
        if (!sight.reach().grown(1).contains(cell) && !adjacent(cell, seen.hero.at))
            terrain[cell] = random.below(2) == 0 ? pack.rules.stairsTerrain : pack.rules.rockTerrain;
        else if (truth.looksLike && !level.map->freeform)
            terrain[cell] = truth.looksLike;
    });
}

} // namespace

Game twinOf(const Game& game, Random& random) {
    const Pack& pack = game.pack();
    GameState state = game.state();
    ++state.seed;
    state.random = Random::stream(state.seed, "twin");
    redeal(pack, state);
    changeSecrets(pack, state, random);
    changeTheUnseen(pack, game.state(), state.level.edit(), random);
    return {game.sharedPack(), std::move(state)};
}

} // namespace yendor::test
