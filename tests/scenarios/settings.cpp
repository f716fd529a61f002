#include "tests/scenarios/settings.h"

#include "engine/play/trade/town.h"
#include "engine/play/travel/wayfinding.h"
#include "engine/world/hours.h"
#include "engine/world/stats.h"

#include <map>

namespace yendor::test {
namespace {

using Text = std::string_view;

template <typename Function>
Function named(const std::map<Text, Function>& table, Text name) {
    const auto found = table.find(name);
    return found == table.end() ? nullptr : found->second;
}

template <typename Enum>
Enum wordIn(Text text) {
    const std::optional<Enum> word = wordNamed<Enum>(text);
    if (!word)
        fail("'{}' is not one of the choices", text);
    return *word;
}

Map& editMap(GameState& state) {
    return state.level.edit().map.edit();
}

Region& editRoom(GameState& state, Point cell) {
    if (state.level->map->roomAt(cell) == nullptr)
        fail("there is no room at {},{}", cell.x, cell.y);
    Map& map = editMap(state);
    return map.regions[map.regionAt[cell].value - 1];
}

Writing& editWriting(GameState& state, Point cell) {
    std::vector<Writing>& writings = state.level.edit().writings;
    Writing* const writing = thingAt(writings, cell);
    return writing != nullptr ? *writing : writings.emplace_back(Writing{.at = cell});
}

/// As in `confused` or `confused 20`.
void afflict(const Pack& pack, Creature& creature, Text text) {
    const std::size_t space = text.rfind(' ');
    const std::optional<int> turns = parseNumber<int>(text.substr(space + 1));
    const Condition& row =
        rowNamed(pack, pack.conditions, TableId::Conditions, turns ? text.substr(0, space) : text);
    creature.conditions.push_back({row.id, turns.value_or(0)});
    refresh(pack, creature);
    creature.active = creature.active && !creature.has(TraitWord::Helpless);
}

/// Puts the town's clock forward to the next time that it strikes an hour.
void setHour(const Pack& pack, GameState& state, Text hour) {
    const int day = pack.rules.dayTurns;
    const std::int64_t ahead = turnsTo(pack.rules, numberIn(hour)) - clockOf(pack.rules, state) % day;
    editPart(state.town).slept += static_cast<int>((ahead + day) % day);
}

/// Puts the hero on the door of one of the town's buildings.
void goToDoor(const Pack& pack, GameState& state, Text building) {
    const TerrainId door = rowNamed(pack, pack.buildings, TableId::Buildings, building).door;
    const Grid<TerrainId>& terrain = state.level->map->terrain;
    terrain.bounds().forEach([&](Point cell) {
        if (terrain[cell] == door && state.level->monsterAt(cell) == nullptr)
            state.hero.at = cell;
    });
    if (terrain[state.hero.at] != door)
        fail("this level has no {}", building);
}

/// Puts the hero on the stairs that lead `up` or `down`, or on the gate that leads `on` or `back`.
void goToWay(const Pack& pack, GameState& state, Text way) {
    Level& level = state.level.edit();
    const auto gate = std::ranges::find(level.gates, way == "on", &GateEnd::onward);
    const bool isGate = way == "on" || way == "back";
    const std::optional<Point> cell = !isGate                     ? wayOff(pack, level, way == "down")
                                      : gate != level.gates.end() ? std::optional(gate->at)
                                                                  : std::nullopt;
    if (!cell)
        fail("this level has no way {}", way);
    if (Creature* const squatter = level.monsterAt(*cell))
        squatter->at = state.hero.at;
    state.hero.at = *cell;
}

} // namespace

Writer<> gameSetting(Text name) {
    static const std::map<Text, Writer<>> settings{
        {"deepest", [](const Pack&, GameState& s, Text value) { s.deepest = numberIn(value); }},
        {"turn", [](const Pack&, GameState& s, Text value) { s.turn = numberIn(value); }},
        {"hour", setHour},
        {"way", goToWay},
        {"door", goToDoor},
        {"reputation", [](const Pack&, GameState& s, Text value) { s.reputation = numberIn(value); }},
        {"births", [](const Pack&, GameState& s, Text value) { s.level.edit().births = numberIn(value); }},
        {"freeform",
         [](const Pack&, GameState& s, Text value) { editMap(s).freeform = numberIn(value) != 0; }},
        {"maze", [](const Pack&, GameState& s, Text value) { editMap(s).maze = numberIn(value) != 0; }},
        {"stolen",
         [](const Pack&, GameState& s, Text value) { s.level.edit().shop.stolen = numberIn(value); }},
    };
    return named(settings, name);
}

Writer<Point> cellSetting(Text name) {
    static const std::map<Text, Writer<Point>> settings{
        {"writing", [](const Pack&, GameState& s, Point at, Text value) { editWriting(s, at).text = value; }},
        {"script", [](const Pack&, GameState& s, Point at,
                      Text value) { editWriting(s, at).script = wordIn<Script>(value); }},
        {"sealed",
         [](const Pack&, GameState& s, Point at, Text value) { editRoom(s, at).sealed = value == "yes"; }},
        {"use",
         [](const Pack& pack, GameState& s, Point at, Text value) {
             editRoom(s, at).use = rowNamed(pack, pack.rooms, TableId::Rooms, value).id;
         }},
        {"wares",
         [](const Pack& pack, GameState& s, Point at, Text value) {
             editRoom(s, at).wares = rowNamed(pack, pack.classes, TableId::Classes, value).id;
         }},
    };
    return named(settings, name);
}

Writer<Item&> itemSetting(Text name) {
    static const std::map<Text, Writer<Item&>> settings{
        {"species",
         [](const Pack& pack, GameState&, Item& item, Text value) { item.of = monsterNamed(pack, value); }},
        {"age",
         [](const Pack&, GameState& s, Item& item, Text value) { item.born = s.turn - numberIn(value); }},
        {"plus", [](const Pack&, GameState&, Item& item, Text value) { item.plus = numberIn(value); }},
        {"charges", [](const Pack&, GameState&, Item& item, Text value) { item.charges = numberIn(value); }},
        {"nickname", [](const Pack&, GameState&, Item& item, Text value) { item.label = value; }},
        {"rustproof",
         [](const Pack&, GameState&, Item& item, Text value) { item.rustproof = value == "yes"; }},
    };
    return named(settings, name);
}

void setCreature(const Pack& pack, const GameState& state, Creature& creature, Text name, Text value) {
    static const std::map<Text, int Creature::*> numbers{
        {"hp", &Creature::hp},          {"max hp", &Creature::maxHp}, {"level", &Creature::level},
        {"gold", &Creature::gold},      {"food", &Creature::food},    {"experience", &Creature::experience},
        {"energy", &Creature::energy},  {"armor", &Creature::armor},  {"mana", &Creature::mana},
        {"slumber", &Creature::slumber}};
    if (name == "condition") {
        afflict(pack, creature, value);
    } else if (name == "stance") {
        creature.stance = wordIn<Stance>(value);
        if (creature.stance == Stance::Tame)
            creature.food = state.turn + pack.rules.petFed;
    } else if (name == "state") {
        creature.active = value == "awake";
    } else if (name == "cancelled") {
        creature.cancelled = value == "yes";
        refresh(pack, creature);
    } else if (const auto number = named(numbers, name)) {
        creature.*number = numberIn(value);
        creature.maxHp = std::max(creature.maxHp, creature.hp);
    } else {
        StatValue& stat = editStat(pack, creature, statNamed(pack, name));
        stat.value = numberIn(value);
        stat.best = std::max(stat.best, stat.value);
    }
}

void openShop(const Pack& pack, GameState& state, Creature& keeper) {
    const auto* const toDoor = std::ranges::find_if(straightSteps, [&](Point step) {
        return terrainAt(pack, *state.level->map, keeper.at + step).space == Space::Doorway;
    });
    const auto use = std::ranges::find(pack.rooms, keeper.kind, &SpecialRoom::keeper);
    if (toDoor == straightSteps.end() || use == pack.rooms.end())
        fail("a shop needs a monster that keeps one, just inside a doorway");
    keeper.active = true;
    keeper.stance = Stance::Peaceful;
    editRoom(state, keeper.at).use = use->id;
    state.level.edit().shop = {keeper.id, state.level->map->regionAt[keeper.at], keeper.at + *toDoor,
                               keeper.at};
}

int numberIn(Text text) {
    const std::optional<int> number = parseNumber<int>(text);
    if (!number)
        fail("'{}' is not a number", text);
    return *number;
}

StatId statNamed(const Pack& pack, Text name) {
    const auto stat = std::ranges::find(pack.stats, name, &Stat::name);
    if (stat == pack.stats.end())
        fail("'{}' is not something that a scenario can measure or set", name);
    return stat->id;
}

MonsterId monsterNamed(const Pack& pack, Text name) {
    return rowNamed(pack, pack.monsters, TableId::Monsters, name).id;
}

} // namespace yendor::test
