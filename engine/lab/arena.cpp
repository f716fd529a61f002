#include "engine/lab/arena.h"

#include "engine/play/hero/new_hero.h"
#include "engine/play/turn/turn.h"

namespace yendor {
namespace {

struct Plan {
    Point size; ///< With the walls.
    Point hero;
    Point monster;
};

constexpr Plan planOf(Arena::Layout layout) {
    return layout == Arena::Layout::Ring ? Plan{{10, 7}, {4, 3}, {5, 3}} : Plan{{23, 11}, {8, 5}, {14, 5}};
}

/// Water fills the room on the monster's side, up to the hero's feet.
void flood(const Pack& pack, const Plan& plan, Map& map) {
    const auto still = std::ranges::min_element(pack.terrain, {}, [](const Terrain& terrain) {
        return std::pair(!terrain.wet, terrain.current != Direction::None);
    });
    if (still->wet)
        Rect{plan.hero.x + 1, 1, plan.size.x - 2, plan.size.y - 2}.forEach(
            [&](Point cell) { map.terrain[cell] = still->id; });
}

Level knownRoom(const Pack& pack, const Plan& plan, const Monster& monster, int depth) {
    const Point size = plan.size;
    const Rules& rules = pack.rules;
    Map map{Grid<TerrainId>(size.x, size.y, rules.floorTerrain)};
    map.terrain.bounds().forEach([&](Point cell) {
        if (cell.y == 0 || cell.y == size.y - 1)
            map.terrain[cell] = rules.topWallTerrain;
        else if (cell.x == 0 || cell.x == size.x - 1)
            map.terrain[cell] = rules.sideWallTerrain;
    });
    const auto water = std::ranges::find_if(pack.terrain, &Terrain::water);
    if (contains(monster.traits, TraitWord::Aquatic) && water != pack.terrain.end())
        map.terrain[plan.monster] = water->id;
    if (contains(monster.traits, TraitWord::LivesInWater))
        flood(pack, plan, map);
    findRegions(pack, map);
    Level level = levelOn(std::move(map), depth);
    level.memory.edit().terrain = level.map->terrain;
    return level;
}

/// Leaves no room for a monster's young, or for whatever its spells would call.
std::shared_ptr<const Pack> forSingleCombat(std::shared_ptr<const Pack> pack, MonsterId monster) {
    const Monster& kind = pack->monsters[monster];
    if (kind.spells.empty() && !contains(kind.traits, TraitWord::Breeds))
        return pack;
    auto lonely = std::make_shared<Pack>(*pack);
    lonely->rules.mostMonsters = 1;
    lonely->rules.crowdsThin = false;
    return lonely;
}

} // namespace

Arena::Arena(std::shared_ptr<const Pack> pack, MonsterId monster, Contender contender, Layout layout,
             std::uint64_t seed)
    : pack_(layout == Layout::Ring ? forSingleCombat(std::move(pack), monster) : std::move(pack)),
      monster_(monster), contender_(contender),
      outfit_(outfitFor(*pack_, roleOf(*pack_, contender.hero), contender.kitDepth)), layout_(layout) {
    empty_.seed = seed;
    empty_.heroName = defaultHeroName;
    empty_.lore = Shared(dealAppearances(*pack_, seed));
    empty_.deepest = firstDepthOf(*pack_, monster);
    empty_.level = Shared(knownRoom(*pack_, planOf(layout), pack_->monsters[monster], empty_.deepest));
    empty_.wandererWait = largestNumber;
}

Arena::Bout Arena::stage(Random luck) const {
    GameState state = empty_;
    state.random = luck;
    Outcome opening;
    Scene scene(*pack_, state, opening, nullptr);
    makeHero(scene, roleOf(*pack_, contender_.hero), contender_.level, contender_.race);
    dress(scene, outfit_);
    scene.hero.at = planOf(layout_).hero;

    Level& level = scene.level();
    Creature& monster =
        level.monsters.emplace_back(scene.spawn.monster(monster_, level.depth, planOf(layout_).monster));
    monster.active = true;
    monster.slumber = 0;
    monster.stance = Stance::Hostile;
    const CreatureId id = monster.id;
    if (layout_ == Layout::Ring)
        scene.hero.food = largestNumber;
    else
        scene.spawn.offerItem(monster);
    if (monster.pose)
        scene.noteChange(Change::Everything);
    advance(scene);
    scene.close();
    return {Game(pack_, std::move(state)), id, std::move(opening.events)};
}

} // namespace yendor
