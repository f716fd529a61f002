#include "engine/generate/settler.h"

#include "engine/generate/by_level.h"
#include "engine/generate/kits.h"

namespace yendor {
namespace {

constexpr std::size_t mostThings = 4000;
/// The most cells round a monster that are looked at for its group.
constexpr std::size_t widestGroup = 400;

} // namespace

Settler::Settler(const Pack& source, GameState& game, Level& fresh, Roller dice, std::optional<Point> start)
    : pack(source), state(game), level(fresh), roll(dice), spawn(source, game, dice), start_(start) {
    spawn.atDepth(fresh.depth);
}

bool Settler::reserved(Point cell) const {
    const Map& map = *level.map;
    const Region* const room = map.roomAt(cell);
    return cell == start_ || std::ranges::count(level.gates, cell, &GateEnd::at) > 0 ||
           (start_ && terrainAt(pack, map, cell).stairs) ||
           (room != nullptr && (room->sealed || pack.rooms[room->use].keeper));
}

bool Settler::vacant(Point cell) const {
    return monsterAt(cell) == nullptr && !reserved(cell) &&
           (!hasItem(cell) || itemWith(pack, level, cell, TraitWord::Bulky) == nullptr);
}

bool Settler::bare(Point cell) const {
    return !hasItem(cell) && !hasTrap(cell) && !reserved(cell);
}

bool Settler::crowded() const {
    return level.monsters.size() + level.items.size() + level.traps.size() >= mostThings;
}

bool Settler::put(std::optional<Item> item, Point cell) {
    if (!item || (!pack.rules.itemsPile && hasItem(cell)))
        return false;
    level.items.emplace_back(std::move(*item)).at = cell;
    return true;
}

void Settler::putPrize(ItemKindId kind, Point cell) {
    const auto givesWay = [&](const Item& item) {
        return item.at == cell && !pack.rules.itemsPile && pack.items[item.kind].placedOn.first == 0;
    };
    if (std::erase_if(level.traps, [&](const Trap& trap) { return trap.at == cell; }) > 0)
        traps_ = {};
    if (std::erase_if(level.items, givesWay) > 0)
        items_ = {};
    put(spawn.item({.kind = kind}), cell);
}

std::vector<Item> Settler::itemsOf(const ItemSpec& spec) {
    if (!roll.chance(spec.chance, "item"))
        return {};
    if (spec.kind && spec.kind == pack.rules.corpseItem) {
        std::optional<Item> body = spawn.corpse(spawn.randomKind(level.depth, false));
        return body && body->of ? std::vector{std::move(*body)} : std::vector<Item>{};
    }
    if (!spec.anyOf)
        return {spawn.item(spec)};
    std::vector<Item> items;
    ItemSpec one = spec;
    one.count = Dice::exactly(1);
    for (int left = std::min(roll.dice(spec.count, "item count"), mostInKit); left > 0; --left) {
        one.kind = spawn.randomKindIn(spec.anyOf);
        if (one.kind)
            items.push_back(spawn.item(one));
    }
    return items;
}

Creature* Settler::addMonster(MonsterId kind, int depth, Point cell) {
    if (!kind || state.lore->of(kind).extinct || monsterAt(cell) != nullptr)
        return nullptr;
    Creature& monster = level.monsters.emplace_back(spawn.monster(kind, depth, cell));
    if (monster.has(TraitWord::Aquatic) && terrainAt(pack, *level.map, cell).water)
        monster.hidden = true;
    return &monster;
}

Creature* Settler::addDrawnMonster(MonsterId kind, int depth, Point cell, bool mayCarry) {
    const std::size_t index = level.monsters.size();
    Creature* const monster = addMonster(kind, depth, cell);
    if (monster == nullptr)
        return nullptr;
    if (mayCarry)
        spawn.offerItem(*monster);
    addCover(cell);
    addGroup(cell, depth);
    return &level.monsters[index];
}

void Settler::addCover(Point cell) {
    Creature* const monster = monsterAt(cell);
    if (monster == nullptr || !monster->has(TraitWord::Hides) ||
        !terrainAt(pack, *level.map, cell).holdsItems)
        return;
    if (hasItem(cell) || put(spawn.randomItem(), cell))
        monster->hidden = true;
}

void Settler::addGroup(Point cell, int depth) {
    const Creature* const leader = monsterAt(cell);
    const MonsterId kind = leader != nullptr ? leader->kind : MonsterId{};
    int left = roll.dice(pack.monsters[kind].group, "group");
    if (left <= 0)
        return;
    const Map& map = *level.map;
    const bool wet = terrainAt(pack, map, cell).water;
    std::vector<Point> near{cell};
    for (std::size_t next = 0; next < std::min(near.size(), widestGroup) && left > 0 && !crowded(); ++next) {
        const Point here = near[next];
        if (safe(here) && addMonster(kind, depth, here) != nullptr)
            --left;
        for (const Point step : allSteps) {
            const Terrain& terrain = terrainAt(pack, map, here + step);
            if (canStep(pack, map, here, here + step) && terrain.water == wet && terrain.effects.empty() &&
                (wet || isNativeTo(pack.monsters[kind], terrain)) && terrain.space != Space::Doorway &&
                map.regionAt[here + step] == map.regionAt[cell] && std::ranges::count(near, here + step) == 0)
                near.push_back(here + step);
        }
    }
}

void Settler::addTrap(TrapKindId kind, Point cell, bool found) {
    if (const MonsterId standIn = pack.traps[kind].standIn)
        addMonster(standIn, level.depth, cell);
    else if (kind)
        level.traps.push_back({kind, cell, found});
}

} // namespace yendor
