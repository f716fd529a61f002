#include "tests/scenarios/measures.h"

#include "engine/input/describe/information.h"
#include "engine/play/combat/bodies.h"
#include "engine/play/counter.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/pursuit.h"
#include "engine/play/summary.h"
#include "engine/play/trade/shops.h"
#include "engine/world/burden.h"
#include "engine/world/naming.h"
#include "engine/world/prowess.h"

#include <fmt/format.h>

namespace yendor::test {
namespace {

using std::to_string;

template <typename... Subject>
struct Measure {
    std::string_view name;
    Reader<Subject...> read;
};

template <typename Table>
auto named(const Table& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Table::value_type::name);
    return found == table.end() ? nullptr : found->read;
}

template <typename Range, typename Describe>
std::string listed(const Range& range, const Describe& describe) {
    std::string list;
    for (const auto& element : range)
        list.append(list.empty() ? "" : ", ").append(describe(element));
    return list.empty() ? "none" : list;
}

std::string kindsOf(const Player& player, const std::vector<Item>& items) {
    return listed(items, [&](const Item& item) { return player.game.pack().items[item.kind].name; });
}

const GameState& stateOf(const Player& player) {
    return player.game.state();
}

template <typename Range, typename Test>
std::string howMany(const Range& range, const Test& test) {
    return to_string(std::ranges::count_if(range, test));
}

std::string yesOrNo(bool yes) {
    return yes ? "yes" : "no";
}

std::string traitsOf(const Player&, const Creature& creature) {
    std::vector<std::string_view> names;
    for (const auto& word : words<TraitWord>) {
        if (creature.has(word.value))
            names.push_back(word.name);
    }
    return listed(names, std::identity());
}

std::string gripOn(const Player&, const Creature& creature) {
    if (creature.swallowed > 0)
        return "engulfed";
    return creature.heldBy ? "held" : "free";
}

std::string coverOf(const Player&, const Creature& creature) {
    if (creature.pose)
        return "disguised";
    return creature.hidden ? "hidden" : "none";
}

std::string pileAt(const Player& player, const Point& cell) {
    std::vector<Item> pile = stateOf(player).level->items;
    std::erase_if(pile, [&](const Item& item) { return item.at != cell; });
    return kindsOf(player, pile);
}

std::string piecesOf(const Player& player, const ItemClass& itemClass) {
    int pieces = 0;
    for (const Item& item : stateOf(player).hero.items)
        pieces += player.game.pack().items[item.kind].itemClass == itemClass.id ? item.count : 0;
    return to_string(pieces);
}

std::string speciesOf(const Player& player, const Item& item) {
    return item.of ? player.game.pack().monsters[item.of].name : "none";
}

std::string orNone(const std::string& text) {
    return text.empty() ? "none" : text;
}

std::string goldOnFloor(const Player& player) {
    int gold = 0;
    for (const Item& item : stateOf(player).level->items)
        gold += player.game.pack().classOf(item.kind).kept == Keeping::Purse ? item.count : 0;
    return to_string(gold);
}

std::string petCount(const Player& player) {
    return howMany(stateOf(player).level->monsters,
                   [](const Creature& monster) { return monster.stance == Stance::Tame; });
}

std::string walkableCells(const Player& player) {
    return howMany(stateOf(player).level->map->terrain.cells(),
                   [&](TerrainId id) { return player.game.pack().terrain[id].walkable; });
}

std::string scriptAt(const Player& player, const Point& cell) {
    const Writing* writing = thingAt(stateOf(player).level->writings, cell);
    return writing == nullptr ? "none" : std::string(nameOf(writing->script));
}

std::string occupantOf(const Player& player, const Point& cell) {
    if (stateOf(player).hero.at == cell)
        return "hero";
    const Creature* monster = stateOf(player).level->monsterAt(cell);
    return monster == nullptr ? "none" : player.game.pack().monsters[monster->kind].name;
}

std::string nicknameOf(const Player& player, const Item& item) {
    return orNone(item.label.empty() ? stateOf(player).lore->of(item.kind).nickname : item.label);
}

std::string objectsOnFloor(const Player& player) {
    return howMany(stateOf(player).level->items, [&](const Item& item) {
        return player.game.pack().classOf(item.kind).kept != Keeping::Purse;
    });
}

std::string orNone(std::optional<int> number) {
    return number ? to_string(*number) : "none";
}

/// How many events of some kinds, since the baseline, have had a creature in one part.
template <Who Event::* Part, EventKind... Kinds>
std::string deedsOf(const Player& player, const Creature& creature) {
    return howMany(player.events, [&](const Event& event) {
        return ((event.kind == Kinds) || ...) && (event.*Part).id == creature.id;
    });
}

/// The first of a kind that is between levels; null if none is.
const Pursuer* pursuerOf(const Player& player, const Monster& kind) {
    const std::span<const Pursuer> all = pursuersOf(stateOf(player));
    const auto found = std::ranges::find(all, kind.id, [](const Pursuer& each) { return each.monster.kind; });
    return found != all.end() ? &*found : nullptr;
}

std::string criticalCount(const Player& player) {
    return howMany(player.events, [](const Event& event) { return event.kind == EventKind::Critical; });
}

std::string timeOfDay(const Player& player) {
    const std::optional<TimeOfDay> time = player.view().timeOfDay();
    return time ? toText(*time) : "none";
}

/// Blank away from a door.
Counter counterAt(const Player& player) {
    return player.view().counter().value_or(Counter{});
}

template <std::vector<CounterLine> Counter::* Lines>
std::string quoted(const Player& player) {
    return listed(counterAt(player).*Lines, [](const CounterLine& line) {
        return fmt::format("{} for {}", line.entry.name, line.quote.price);
    });
}

constexpr auto gameMeasures = std::to_array<Measure<>>({
    {"turn", [](const Player& p) { return to_string(stateOf(p).turn); }},
    {"depth", [](const Player& p) { return to_string(stateOf(p).level->depth); }},
    {"status", [](const Player& p) { return std::string(nameOf(stateOf(p).status)); }},
    {"killer", [](const Player& p) { return stateOf(p).killer; }},
    {"score", [](const Player& p) { return to_string(summarize(p.game).score); }},
    {"final experience", [](const Player& p) { return to_string(summarize(p.game).experience); }},
    {"fate", [](const Player& p) { return summarize(p.game).fate; }},
    {"last words", [](const Player& p) { return summarize(p.game).words; }},
    {"goal", [](const Player& p) { return p.view().goal().empty() ? "none" : p.view().goal(); }},
    {"level name", [](const Player& p) { return p.view().levelName(); }},
    {"traps", [](const Player& p) { return to_string(stateOf(p).level->traps.size()); }},
    {"monsters", [](const Player& p) { return to_string(stateOf(p).level->monsters.size()); }},
    {"floor", [](const Player& p) { return kindsOf(p, stateOf(p).level->items); }},
    {"messages", [](const Player& p) { return p.messages; }},
    {"commands", [](const Player& p) { return to_string(p.commands.size()); }},
    {"prompt",
     [](const Player& p) { return p.prompt().kind == PromptKind::None ? "none" : p.prompt().text; }},
    {"question", [](const Player& p) { return std::string(nameOf(stateOf(p).question.kind)); }},
    {"status line", [](const Player& p) { return p.view().statusLine(); }},
    {"shown armor", [](const Player& p) { return to_string(p.view().sheet().armor); }},
    {"hunger", [](const Player& p) { return std::string(nameOf(p.view().sheet().hunger)); }},
    {"load", [](const Player& p) { return to_string(p.view().sheet().load); }},
    {"burden", [](const Player& p) { return to_string(p.view().sheet().burden); }},
    {"capacity", [](const Player& p) { return to_string(p.view().sheet().capacity.value_or(0)); }},
    {"shackled", [](const Player& p) { return yesOrNo(p.view().sheet().shackled); }},
    {"packed", [](const Player& p) { return kindsOf(p, stateOf(p).packed); }},
    {"known traps", [](const Player& p) { return howMany(stateOf(p).level->traps, &Trap::found); }},
    {"known cells",
     [](const Player& p) {
         return howMany(stateOf(p).level->memory->terrain.cells(),
                        [](TerrainId id) { return id.value != 0; });
     }},
    {"secrets",
     [](const Player& p) {
         return howMany(stateOf(p).hero.items,
                        [&](const Item& item) { return hasSecrets(p.game.pack(), *stateOf(p).lore, item); });
     }},
    {"curses", [](const Player& p) { return howMany(stateOf(p).hero.items, &Item::cursed); }},
    {"bill", [](const Player& p) { return to_string(debtOf(stateOf(p))); }},
    {"bill lines", [](const Player& p) { return to_string(stateOf(p).bill.size()); }},
    {"stolen", [](const Player& p) { return to_string(stateOf(p).level->shop.stolen); }},
    {"pursued", [](const Player& p) { return yesOrNo(stateOf(p).level->shop.pursuing); }},
    {"breaches", [](const Player& p) { return to_string(stateOf(p).level->escort.breaches.size()); }},
    {"labor", [](const Player& p) { return std::string(nameOf(stateOf(p).labor.kind)); }},
    {"realm", [](const Player& p) { return orNone(p.game.pack().realms[p.view().realm()].name); }},
    {"gates", [](const Player& p) { return to_string(stateOf(p).level->gates.size()); }},
    {"chased", [](const Player& p) { return yesOrNo(p.view().chased()); }},
    {"pursuers", [](const Player& p) { return to_string(pursuersOf(stateOf(p)).size()); }},
    {"patches", [](const Player& p) { return to_string(stateOf(p).level->patches.size()); }},
    {"lessons", [](const Player& p) { return to_string(stateOf(p).lessons.size()); }},
    {"kept levels", [](const Player& p) { return to_string(keptLevelsOf(stateOf(p)).size()); }},
    {"reputation", [](const Player& p) { return to_string(stateOf(p).reputation); }},
    {"fuel", [](const Player& p) { return orNone(p.view().sheet().fuel); }},
    {"blows", [](const Player& p) { return to_string(p.view().sheet().blows); }},
    {"births", [](const Player& p) { return to_string(stateOf(p).level->births); }},
    {"criticals", criticalCount},
    {"time", timeOfDay},
    {"building", [](const Player& p) { return orNone(counterAt(p).name); }},
    {"stock", quoted<&Counter::stock>},
    {"stock lines", [](const Player& p) { return to_string(counterAt(p).stock.size()); }},
    {"bids", quoted<&Counter::bids>},
    {"errand", [](const Player& p) { return orNone(p.view().errand()); }},
    {"bounty", [](const Player& p) { return to_string(p.view().bounty().reward); }},
    {"floor objects", objectsOnFloor},
    {"pets", petCount},
    {"floor gold", goldOnFloor},
    {"floor items", [](const Player& p) { return to_string(stateOf(p).level->items.size()); }},
    {"open cells", walkableCells},
    {"inventory", [](const Player& p) { return listItems(p.view().inventory()); }},
    {"seen",
     [](const Player&
            p) { return listed(p.view().monsters(), [](const Thing& thing) { return thing.name; }); }},
});

constexpr auto creatureMeasures = std::to_array<Measure<Creature>>({
    {"hp", [](const Player&, const Creature& c) { return to_string(c.hp); }},
    {"max hp", [](const Player&, const Creature& c) { return to_string(c.maxHp); }},
    {"wounds", [](const Player&, const Creature& c) { return to_string(c.maxHp - c.hp); }},
    {"level", [](const Player&, const Creature& c) { return to_string(c.level); }},
    {"experience", [](const Player&, const Creature& c) { return to_string(c.experience); }},
    {"gold", [](const Player&, const Creature& c) { return to_string(c.gold); }},
    {"food", [](const Player&, const Creature& c) { return to_string(c.food); }},
    {"armor", [](const Player& p, const Creature& c) { return to_string(fullArmor(p.game.pack(), c)); }},
    {"place", [](const Player&, const Creature& c) { return textOf(c.at); }},
    {"distance",
     [](const Player& p, const Creature& c) { return to_string(stepsBetween(c.at, stateOf(p).hero.at)); }},
    {"kind", [](const Player& p,
                const Creature& c) { return c.kind ? p.game.pack().monsters[c.kind].name : "hero"; }},
    {"state", [](const Player&, const Creature& c) { return std::string(c.active ? "awake" : "asleep"); }},
    {"grip", gripOn},
    {"cover", coverOf},
    {"traits", traitsOf},
    {"stance", [](const Player&, const Creature& c) { return std::string(nameOf(c.stance)); }},
    {"cancelled", [](const Player&, const Creature& c) { return yesOrNo(c.cancelled); }},
    {"speed", [](const Player&, const Creature& c) { return to_string(c.speed); }},
    {"pace", [](const Player&, const Creature& c) { return to_string(c.pace); }},
    {"maimed", [](const Player&, const Creature& c) { return to_string(c.maimed); }},
    {"images", [](const Player&, const Creature& c) { return to_string(c.images); }},
    {"heads", [](const Player& p, const Creature& c) { return to_string(headsOf(p.game.pack(), c)); }},
    {"slumber", [](const Player&, const Creature& c) { return to_string(c.slumber); }},
    {"mana", [](const Player&, const Creature& c) { return to_string(c.mana); }},
    {"max mana", [](const Player& p, const Creature& c) { return to_string(mostManaOf(p.game.pack(), c)); }},
    {"swings", deedsOf<&Event::actor, EventKind::Hit, EventKind::Missed>},
    {"hits", deedsOf<&Event::actor, EventKind::Hit>},
    {"casts", deedsOf<&Event::target, EventKind::Cast>},
    {"column", [](const Player&, const Creature& c) { return to_string(c.at.x); }},
    {"row", [](const Player&, const Creature& c) { return to_string(c.at.y); }},
    {"given name", [](const Player&, const Creature& c) { return orNone(c.name); }},
    {"stacks", [](const Player&, const Creature& c) { return to_string(c.items.size()); }},
    {"lined up", [](const Player& p, const Creature& c) { return yesOrNo(areLinedUp(c.at, stateOf(p).hero.at)); }},
    {"tail",
     [](const Player& p, const Creature& c) {
         return howMany(stateOf(p).level->monsters, [&](const Creature& part) { return part.partOf == c.id; });
     }},
    {"items", [](const Player& p, const Creature& c) { return kindsOf(p, c.items); }},
    {"conditions",
     [](const Player& p, const Creature& c) {
         return listed(c.conditions,
                       [&](const Affliction& one) { return p.game.pack().conditions[one.condition].name; });
     }},
    {"time left",
     [](const Player&,
        const Creature& c) { return to_string(c.conditions.empty() ? 0 : c.conditions.back().left); }},
});

constexpr auto itemMeasures = std::to_array<Measure<Item>>({
    {"count", [](const Player&, const Item& item) { return to_string(item.count); }},
    {"plus", [](const Player&, const Item& item) { return to_string(item.plus); }},
    {"damage plus", [](const Player&, const Item& item) { return to_string(item.damagePlus); }},
    {"charges", [](const Player&, const Item& item) { return to_string(item.charges); }},
    {"curse", [](const Player&, const Item& item) { return std::string(item.cursed ? "cursed" : "none"); }},
    {"slot", [](const Player& p,
                const Item& item) { return item.slot ? p.game.pack().slots[item.slot].name : "none"; }},
    {"rustproof", [](const Player&, const Item& item) { return yesOrNo(item.rustproof); }},
    {"invisible", [](const Player&, const Item& item) { return yesOrNo(item.unseen); }},
    {"weight", [](const Player& p, const Item& item) { return to_string(weightOf(p.game.pack(), item)); }},
    {"species", speciesOf},
    {"nickname", nicknameOf},
    {"known", [](const Player&, const Item& item) { return yesOrNo(item.known); }},
    {"unpaid", [](const Player&, const Item& item) { return yesOrNo(item.unpaid); }},
    {"price", [](const Player& p, const Item& item) { return to_string(priceOf(stateOf(p), item)); }},
    {"letter", [](const Player&, const Item& item) { return toUtf8(letterOf(item)); }},
    {"spot", [](const Player&, const Item& item) { return textOf(item.at); }},
    {"name",
     [](const Player& p, const Item& item) { return itemPhrase(p.game.pack(), *stateOf(p).lore, item); }},
    {"worth", [](const Player& p,
                 const Item& item) { return to_string(worthOf(p.game.pack(), *stateOf(p).lore, item)); }},
});

constexpr auto cellMeasures = std::to_array<Measure<Point>>({
    {"glyph",
     [](const Player& p, const Point& at) {
         const char32_t glyph = fromUtf8(p.view().mapRows().at(static_cast<std::size_t>(at.y)))
                                    .at(static_cast<std::size_t>(at.x));
         return glyph == U' ' ? "blank" : toUtf8(glyph);
     }},
    {"fading", [](const Player& p, const Point& at) { return to_string(p.view().cell(at).faded); }},
    {"pile", pileAt},
    {"occupant", occupantOf},
    {"script", scriptAt},
    {"trap",
     [](const Player& p, const Point& at) {
         const Trap* trap = stateOf(p).level->trapAt(at);
         return trap == nullptr ? "none" : p.game.pack().traps[trap->kind].name;
     }},
    {"writing",
     [](const Player& p, const Point& at) {
         const Writing* writing = thingAt(stateOf(p).level->writings, at);
         return writing == nullptr ? "none" : writing->text;
     }},
    {"lit",
     [](const Player& p, const Point& at) {
         const Region* room = stateOf(p).level->map->roomAt(at);
         return yesOrNo(room != nullptr && room->lit);
     }},
    {"terrain", [](const Player& p,
                   const Point& at) { return terrainAt(p.game.pack(), *stateOf(p).level->map, at).name; }},
});

constexpr auto kindMeasures = std::to_array<Measure<Monster>>({
    {"number",
     [](const Player& p, const Monster& kind) {
         return howMany(stateOf(p).level->monsters,
                        [&](const Creature& c) { return c.kind == kind.id && !c.partOf; });
     }},
    {"journey",
     [](const Player& p, const Monster& kind) {
         const Pursuer* const pursuer = pursuerOf(p, kind);
         return pursuer != nullptr ? std::string(nameOf(pursuer->journey)) : "none";
     }},
    {"whereabouts",
     [](const Player& p, const Monster& kind) {
         const Pursuer* const pursuer = pursuerOf(p, kind);
         return pursuer != nullptr ? to_string(pursuer->depth) : "none";
     }},
    {"extinct",
     [](const Player& p, const Monster& kind) { return yesOrNo(stateOf(p).lore->of(kind.id).extinct); }},
});

constexpr auto classMeasures = std::to_array<Measure<ItemClass>>({{"pieces", piecesOf}});

constexpr auto spellMeasures = std::to_array<Measure<SpellEntry>>({
    {"cost", [](const Player&, const SpellEntry& spell) { return to_string(spell.mana); }},
    {"failure", [](const Player&, const SpellEntry& spell) { return to_string(spell.failure); }},
    {"mastery", [](const Player&, const SpellEntry& spell) { return yesOrNo(spell.known); }},
});

} // namespace

std::string textOf(Point cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

Reader<> gameMeasure(std::string_view name) {
    return named(gameMeasures, name);
}

Reader<Creature> creatureMeasure(std::string_view name) {
    return named(creatureMeasures, name);
}

Reader<Item> itemMeasure(std::string_view name) {
    return named(itemMeasures, name);
}

Reader<Point> cellMeasure(std::string_view name) {
    return named(cellMeasures, name);
}

Reader<Monster> kindMeasure(std::string_view name) {
    return named(kindMeasures, name);
}

Reader<ItemClass> classMeasure(std::string_view name) {
    return named(classMeasures, name);
}

Reader<SpellEntry> spellMeasure(std::string_view name) {
    return named(spellMeasures, name);
}

} // namespace yendor::test
