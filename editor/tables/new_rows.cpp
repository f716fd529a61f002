#include "editor/tables/new_rows.h"

#include "engine/content/edits.h"
#include "engine/content/free_letters.h"
#include "engine/copying/scales.h"
#include "engine/draw/gate_edits.h"
#include "engine/formats/loose/loose_text.h"

#include <map>
#include <set>

namespace yendor {
namespace {

constexpr int firstChance = 10;
constexpr std::size_t mostFellows = 300;
constexpr Point firstRoom{18, 7};

/// The mean of the chances, so that a new item is as common as its fellows.
int usualChance(const Pack& pack, const std::vector<std::size_t>& fellows) {
    std::int64_t total = 0;
    std::int64_t kinds = 0;
    for (const std::size_t row : fellows) {
        total += pack.items.row(row).chance;
        kinds += pack.items.row(row).chance > 0 ? 1 : 0;
    }
    return kinds == 0 ? firstChance : static_cast<int>(total / kinds);
}

/// The text that more than half of two or more rows have in a column.
std::optional<std::string> commonText(const Pack& pack, const TableSchema& table, const Column& column,
                                      const std::vector<std::size_t>& rows) {
    std::map<std::string, std::size_t> counts;
    for (const std::size_t row : rows) {
        const std::string text = table.cell(pack, row, column);
        if (2 * ++counts[text] > rows.size() && counts[text] > 1)
            return text;
    }
    return std::nullopt;
}

void joinClass(Pack& pack, ItemKindId id, ClassId wanted) {
    const ClassId chosen =
        pack.classes.contains(wanted) || pack.classes.empty() ? wanted : pack.classes.begin()->id;
    const TableSchema& table = schemaOf(TableId::Items);
    const std::size_t own = pack.items.indexOf(id).value_or(0);
    std::vector<std::size_t> fellows;
    for (std::size_t row = 0; row < own && fellows.size() < mostFellows; ++row) {
        if (std::as_const(pack).items.row(row).itemClass == chosen)
            fellows.push_back(row);
    }
    // What it does is for the user to say.
    for (const Column& column : table.columns().subspan(1)) {
        const bool telling = holdsOneOf<Powers, Traits>(table.value(pack, own, column));
        if (const auto text = telling ? std::nullopt : commonText(pack, table, column, fellows))
            table.setCell(pack, own, column, *text);
    }
    const int chance = usualChance(pack, fellows);
    ItemKind& kind = pack.items.edit(id);
    kind.itemClass = chosen;
    kind.chance = chance;
}

void takeFreeLetter(Pack& pack, MonsterId id) {
    const char32_t starter = std::exchange(pack.monsters.edit(id).glyph, 0);
    const std::u32string free = freeLetters(pack);
    pack.monsters.edit(id).glyph = free.empty() ? starter : free.front();
}

/// It moves as the hero does, and is met from the first depth however monsters are drawn.
void fitMonster(Pack& pack, MonsterId id) {
    takeFreeLetter(pack, id);
    Monster& monster = pack.monsters.edit(id);
    monster.speed = pack.rules.usualSpeed();
    if (pack.rules.monsterDraw != MonsterDraw::ByDepth)
        Habitats(pack).settle(monster, 1);
    for (Power& power : monster.attacks)
        power.kind = power.delivery == Delivery::Blow ? plainBlowOf(pack) : BlowKindId{};
}

/// Where training is what makes a hero, a role with none could not fight. It starts as the first role is.
void fitHero(Pack& pack, HeroId id) {
    const Hero first = std::as_const(pack).heroes.row(0);
    Hero& hero = pack.heroes.edit(id);
    if (first.hitDie == 0 && first.fight == 0) {
        hero.speed = pack.rules.actionCost;
        return;
    }
    const std::string name = hero.name;
    hero = first;
    hero.id = id;
    hero.name = name;
    hero.description.clear();
}

/// With the hero at one end and stairs at the other.
void drawRoom(Pack& pack, LevelPlanId id) {
    const auto run = [&](TerrainId terrain, int length) {
        return toUtf8(std::u32string(static_cast<std::size_t>(length), pack.terrain[terrain].symbol));
    };
    const Rules& rules = pack.rules;
    const std::string side = run(rules.sideWallTerrain, 1);
    const int middle = firstRoom.y / 2;
    std::string map = run(rules.topWallTerrain, firstRoom.x);
    for (int y = 1; y < firstRoom.y - 1; ++y) {
        map += '\n' + side + run(rules.floorTerrain, firstRoom.x - 3);
        map += run(y == middle ? rules.stairsTerrain : rules.floorTerrain, 1) + side;
    }
    LevelPlan& plan = pack.levels.edit(id);
    plan.map = map + '\n' + run(rules.topWallTerrain, firstRoom.x);
    plan.start = Point{2, middle};
}

} // namespace

std::vector<int> addRows(Pack& pack, const TableSchema& table, std::size_t count, ClassId itemClass) {
    const int first = addRow(pack, table);
    if (table.id() == TableId::Items)
        joinClass(pack, ItemKindId{first}, itemClass);
    else if (table.id() == TableId::Monsters)
        fitMonster(pack, MonsterId{first});
    else if (table.id() == TableId::Heroes)
        fitHero(pack, HeroId{first});
    else if (table.id() == TableId::Blows)
        pack.blows.edit(BlowKindId{first}).aim = pack.rules.monsterHitsHero.die;
    else if (table.id() == TableId::Levels)
        drawRoom(pack, LevelPlanId{first});
    else if (table.id() == TableId::Realms)
        settleRealm(pack, RealmId{first});
    // Copies are all named in one pass over the table, where each new row would take a pass of its own.
    std::vector<int> ids =
        count > 1 ? duplicateRows(pack, table, std::vector(count - 1, first)) : std::vector<int>();
    ids.insert(ids.begin(), first);
    return ids;
}

} // namespace yendor
