#include "tests/store/hack_games.h"

#include "engine/content/schema.h"
#include "engine/generate/spawn.h"
#include "engine/world/burden.h"
#include "engine/world/ways.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

namespace yendor::test {
namespace {

constexpr const char* sturdyFighter = R"(
[hero: fighter]
hit_points = 90000
food = 900
traits = human, appetite -1

[rules]
bones_chance = 1
bones_depths = 1
)";

/// The nearest cell with no creature.
Point vacantNear(const Pack& pack, const GameState& state, Point cell) {
    Level level = *state.level;
    level.monsters.push_back(state.hero);
    const std::optional<Point> found = nearestVacant(pack, level, cell);
    if (!found)
        fail("the level is full");
    return *found;
}

void moveHero(const Pack& pack, GameState& state, Point cell) {
    state.hero.at = cell;
    state.hero.heldBy = {};
    state.hero.swallowed = 0;
    state.hero.conditions.clear();
    refresh(pack, state.hero);
    for (Creature& monster : state.level.edit().monsters) {
        if (monster.at == cell || monster.stance == Stance::Tame)
            monster.at = vacantNear(pack, state, cell);
    }
}

void obey(Game& game, const Command& command) {
    if (const Outcome outcome = game.apply(command); !outcome.accepted())
        fail("'{}' was refused: {}", nameOf(command.kind), outcome.refusal);
}

} // namespace

std::shared_ptr<const Pack> hauntedPack(const std::string& changes) {
    return changedPack("hack", sturdyFighter + changes);
}

Game altered(const Game& game, const std::function<void(GameState&)>& change) {
    GameState state = game.state();
    change(state);
    refresh(game.pack(), state.hero);
    if (const std::string broken = brokenInvariant(game.pack(), state); !broken.empty())
        throw Error(broken);
    return {game.sharedPack(), std::move(state)};
}

Game onStairsDown(const Game& game) {
    const Map& map = *game.state().level->map;
    return altered(game, [&](GameState& state) {
        map.terrain.bounds().forEach([&](Point cell) {
            if (map.terrain[cell] == game.pack().rules.stairsTerrain)
                moveHero(game.pack(), state, cell);
        });
    });
}

Game descended(Game game, int levels) {
    for (; levels > 0; --levels) {
        game = onStairsDown(game);
        obey(game, {CommandKind::Descend});
    }
    return game;
}

Game gameWithShop(const std::shared_ptr<const Pack>& pack, int depth, std::uint64_t seed) {
    constexpr int tries = 200;
    for (int each = 0; each < tries; ++each) {
        if (Game game(pack, {.seed = seed++, .heroName = "Ann", .depth = depth}); game.state().level->shop)
            return game;
    }
    fail("depth {} never has a shop", depth);
}

Game inDebt(const Game& game) {
    const Level& level = *game.state().level;
    const auto ware = std::ranges::min_element(level.items, {}, [&](const Item& item) {
        return std::pair(level.map->regionAt[item.at] != level.shop.room, weightOf(game.pack(), item));
    });
    Game owing = altered(game, [&](GameState& state) { moveHero(game.pack(), state, ware->at); });
    obey(owing, {CommandKind::PickUp});
    if (owing.state().bill.empty())
        fail("the shop charged nothing");
    return owing;
}

Game starving(const Game& game) {
    return altered(game, [](GameState& state) { state.hero.food = -100'000; });
}

Game dead(const Game& game) {
    return altered(game, [](GameState& state) {
        state.status = Status::Dead;
        state.hero.hp = 0;
    });
}

Item newItem(const Pack& pack, GameState& state, std::string_view kind) {
    return Spawner(pack, state, Roller(state.random)).item({.kind = itemKindNamed(pack, kind)});
}

Item& give(const Pack& pack, GameState& state, std::string_view kind) {
    Item item = newItem(pack, state, kind);
    while (std::ranges::count(state.hero.items, item.letter, &Item::letter) > 0)
        ++item.letter;
    return state.hero.items.emplace_back(std::move(item));
}

ItemId stash(const Pack& pack, GameState& state, std::string_view kind, ItemId container) {
    Item item = newItem(pack, state, kind);
    item.inside = container;
    findItem(state.hero.items, container)->load += weightOf(pack, item);
    return state.packed.emplace_back(std::move(item)).id;
}

void shackle(const Pack& pack, GameState& state) {
    for (const auto& [id, kind] :
         {std::pair(&state.fetters.ball, "iron ball"), std::pair(&state.fetters.chain, "iron chain")}) {
        Item item = newItem(pack, state, kind);
        item.at = state.hero.at;
        *id = state.level.edit().items.emplace_back(std::move(item)).id;
    }
}

Creature& summon(const Pack& pack, GameState& state, std::string_view kind) {
    const MonsterId id = pack.monsters.row(schemaOf(TableId::Monsters).rowNamed(pack, kind)).id;
    Creature monster =
        Spawner(pack, state, Roller(state.random)).monster(id, 1, vacantNear(pack, state, state.hero.at));
    return state.level.edit().monsters.emplace_back(std::move(monster));
}

CreatureId summonWorm(const Pack& pack, GameState& state) {
    const CreatureId head = summon(pack, state, "long worm").id;
    for (int each = 0; each < 2; ++each) {
        Creature& segment = summon(pack, state, "long worm");
        segment.partOf = head;
        segment.hp = segment.maxHp = 1;
        segment.active = false;
    }
    return head;
}

} // namespace yendor::test
