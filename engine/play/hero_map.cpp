// What the hero knows of the level.
#include "engine/play/combat/bodies.h"
#include "engine/play/hero/recollection.h"
#include "engine/play/hero_view.h"
#include "engine/play/illusion.h"
#include "engine/world/naming.h"

#include <set>

namespace yendor {
namespace {

constexpr Color magicColor{0xF08CC0};
constexpr std::array<std::string_view, 5> woundNames{"", "scratched", "hurt", "badly hurt", "nearly dead"};

int keyOf(Point cell) {
    return -1 - cell.y * longestMapSide - cell.x;
}

std::vector<std::string> rowsOf(const Grid<char32_t>& glyphs) {
    std::vector<std::string> rows(static_cast<std::size_t>(glyphs.height()));
    glyphs.bounds().forEach(
        [&](Point cell) { rows[static_cast<std::size_t>(cell.y)] += toUtf8(glyphs[cell]); });
    return rows;
}

char32_t glyphOf(const Pack& pack, const Creature& creature) {
    if (!creature.isHero())
        return creature.partOf ? pack.monsters[creature.kind].tailGlyph : pack.monsters[creature.kind].glyph;
    for (const Affliction& affliction : creature.conditions) {
        if (const ItemKindId pose = pack.conditions[affliction.condition].posesAs)
            return pack.classOf(pose).glyph;
    }
    return pack.heroes[creature.role].glyph;
}

Thing monsterThing(const Pack& pack, const GameState& state, CreatureId id, MonsterId kind, Point at) {
    const Monster& seems = asItSeems(state, pack.monsters, kind, id.value);
    return {.kind = ThingKind::Monster,
            .at = at,
            .glyph = seems.glyph,
            .color = seems.color,
            .name = withHeroName(seems.name, state.heroName),
            .creature = id,
            .monster = state.hero.has(TraitWord::Hallucinating) ? MonsterId{} : kind};
}

} // namespace

CellView HeroView::cell(Point at) const {
    const Level& level = *state_->level;
    CellView view{level.memory->terrain.at(at), sight_.sees(at), fadingOf(*level.memory, at)};
    if (!view.terrain && view.inSight)
        view.terrain = apparent(terrainAt(*pack_, *level.map, at));
    return view;
}

Thing HeroView::sighted(const Sighting& sighting, ByCell<Item>& items) const {
    Thing thing{.at = sighting.at, .inSight = sight_.sees(sighting.at)};
    const auto paint = [&](char32_t glyph, Color color, std::string name) {
        thing.glyph = glyph;
        thing.color = color;
        thing.name = std::move(name);
    };
    if (!sighting.looks) {
        thing.kind = ThingKind::Magic;
        paint(pack_->rules.magicGlyph, magicColor, "something magic");
    } else if (state_->hero.has(TraitWord::Hallucinating)) {
        const ItemClass& seems = asItSeems(*state_, pack_->classes, {}, keyOf(sighting.at));
        paint(seems.glyph, seems.color, seems.name);
    } else if (sighting.looks.item) {
        const ItemClass& itemClass = pack_->classOf(sighting.looks.item);
        const Item* const seen = thing.inSight ? topItem(*pack_, state_->hero, items, sighting.at) : nullptr;
        const bool isCorpse = seen != nullptr && seen->of && seen->kind == sighting.looks.item;
        paint(itemClass.glyph, itemClass.color,
              isCorpse ? itemName(*pack_, *state_->lore, *seen)
                       : kindName(*pack_, *state_->lore, sighting.looks.item));
    } else {
        const Terrain& terrain = pack_->terrain[sighting.looks.terrain];
        paint(terrain.glyph, terrain.color, terrain.name);
    }
    return thing;
}

Thing HeroView::perceived(const Creature& monster) const {
    Thing thing = monsterThing(*pack_, *state_, monster.id, monster.kind, monster.at);
    const bool engulfs = state_->hero.swallowed > 0 && state_->hero.heldBy == monster.id;
    thing.inSight = engulfs || sight_.sees(monster);
    thing.stance = monster.stance;
    thing.segment = static_cast<bool>(monster.partOf);
    if (thing.monster) {
        thing.glyph = glyphOf(*pack_, monster);
        thing.name = withHeroName(calledName(*pack_, monster), state_->heroName);
    }
    if (thing.segment) {
        thing.state = "tail";
        return thing;
    }
    thing.awake = monster.active && !monster.has(TraitWord::Helpless);
    thing.wounds = woundsOf(monster);

    if (engulfs)
        thing.state = "all round you";
    else if (monster.stance != Stance::Hostile)
        thing.state = nameOf(monster.stance);
    else if (thing.monster && monster.has(TraitWord::Good))
        thing.state = "good";
    else if (thing.awake && !monster.has(TraitWord::Afraid))
        thing.state = monster.goal ? "busy" : "hunting";
    if (!thing.awake)
        appendListed(thing.state, monster.has(TraitWord::Helpless) ? "still" : "asleep");
    for (const Affliction& affliction : monster.conditions) {
        if (const Condition& condition = pack_->conditions[affliction.condition]; condition.evident)
            appendListed(thing.state, condition.name);
    }
    if (thing.monster && monster.has(TraitWord::Heads))
        appendListed(thing.state, counted(headsOf(*pack_, monster), "head"));
    if (monster.images > 0)
        appendListed(thing.state, counted(monster.images, "image"));
    if (thing.wounds > 0)
        appendListed(thing.state, woundNames[static_cast<std::size_t>(thing.wounds)]);
    return thing;
}

std::vector<Thing> HeroView::monsters() const {
    std::vector<Thing> things;
    for (const Creature& monster : state_->level->monsters) {
        if (sight_.perceives(monster))
            things.push_back(perceived(monster));
    }
    std::set<CreatureId> listed;
    for (const Sighting& sighting : state_->level->memory->sightings) {
        if (!sighting.creature)
            continue;
        const Creature* const monster = state_->level->monsterWith(sighting.creature);
        if ((monster == nullptr || !sight_.perceives(*monster)) && listed.insert(sighting.creature).second)
            things.push_back(monsterThing(*pack_, *state_, sighting.creature, sighting.monster, sighting.at));
    }
    return things;
}

std::vector<Thing> HeroView::things() const {
    const Level& level = *state_->level;
    const Creature& hero = state_->hero;
    std::vector<Thing> things;
    for (const Trap& trap : level.traps) {
        if (!trap.found)
            continue;
        const TrapKind& seems = asItSeems(*state_, pack_->traps, trap.kind, keyOf(trap.at));
        things.push_back(
            {ThingKind::Trap, trap.at, seems.glyph, seems.color, seems.name, sight_.sees(trap.at)});
    }
    ByCell items(level.items, bounds());
    for (const Sighting& sighting : level.memory->sightings) {
        if (!sighting.creature)
            things.push_back(sighted(sighting, items));
    }
    std::ranges::move(monsters(), std::back_inserter(things));
    const Color color = hero.kind ? pack_->monsters[hero.kind].color : pack_->heroes[hero.role].color;
    things.push_back(
        {ThingKind::Hero, hero.at, glyphOf(*pack_, hero), color, state_->heroName, true, hero.id});
    return things;
}

bool HeroView::canStep(Point from, Point to) const {
    return stepIsOpen(pack_->rules, from, to,
                      [&](Point each) -> const Terrain& { return pack_->terrain[cell(each).terrain]; });
}

std::vector<Point> HeroView::aimPath(Direction direction) const {
    const std::vector<Thing> inTheWay = monsters();
    // Floor that is out of sight in a dark room leaves no memory, so the unknown counts as open there.
    const bool inRoom = pack_->terrain[cell(position()).terrain].space != Space::Passage;
    constexpr int fewCells = 4;
    const int reachInDark = pack_->rules.sight == Vision::LineOfSight ? fewCells : longestMapSide;
    std::vector<Point> path;
    for (Point at = position() + stepOf(direction); direction != Direction::None && bounds().contains(at);
         at = at + stepOf(direction)) {
        const Terrain& terrain = pack_->terrain[cell(at).terrain];
        if (terrain.id ? !terrain.walkable : !inRoom || stepsBetween(at, position()) > reachInDark)
            break;
        path.push_back(at);
        if ((terrain.space == Space::Doorway && !pack_->rules.missilesPassDoorways) ||
            std::ranges::count(inTheWay, at, &Thing::at) > 0)
            break;
    }
    return path;
}

std::vector<std::string> HeroView::mapRows() const {
    Grid<char32_t> glyphs(bounds().width(), bounds().height());
    bounds().forEach([&](Point at) { glyphs[at] = pack_->terrain[cell(at).terrain].glyph; });
    for (const Thing& thing : things())
        glyphs[thing.at] = thing.glyph;
    return rowsOf(glyphs);
}

std::vector<std::string> trueMapRows(const Game& game) {
    const Pack& pack = game.pack();
    const Level& level = *game.state().level;
    Grid<char32_t> glyphs(level.map->terrain.width(), level.map->terrain.height());
    glyphs.bounds().forEach([&](Point at) { glyphs[at] = terrainAt(pack, *level.map, at).glyph; });
    for (const Trap& trap : level.traps)
        glyphs[trap.at] = pack.traps[trap.kind].glyph;
    for (const Item& item : level.items)
        glyphs[item.at] = pack.classOf(item.kind).glyph;
    for (const Creature& monster : level.monsters)
        glyphs[monster.at] = glyphOf(pack, monster);
    glyphs[game.state().hero.at] = glyphOf(pack, game.state().hero);
    return rowsOf(glyphs);
}

} // namespace yendor
