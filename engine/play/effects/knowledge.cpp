// Effects that show the hero something.
#include "engine/play/combat/rolls.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/movement.h"
#include "engine/play/hero/recollection.h"
#include "engine/play/hero/wizardry.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/wishes.h"
#include "engine/world/grouping.h"
#include "engine/world/sight.h"

namespace yendor {
namespace {

constexpr int flashRadius = 4;
constexpr Ratio patchShare{1, 7};

bool tellDetected(const Impact& on, int count, ItemKindId example = {}) {
    if (count > 0)
        on.scene.tell({.kind = EventKind::Detected,
                       .target = on.scene.who(on.target),
                       .item = {.kind = example},
                       .row = static_cast<int>(on.effect.word),
                       .amount = count});
    return count > 0;
}

/// Has the hero remember what was detected, and tells of it.
bool reveal(const Impact& on, std::span<const Sighting> found, ItemKindId example = {}) {
    rememberAll(on.scene.level(), found);
    return tellDetected(on, static_cast<int>(found.size()), example);
}

Sighting glimpseOf(const Creature& monster) {
    return {.at = monster.at, .creature = monster.id, .monster = monster.kind};
}

/// A town is one room, whose light is the sun's alone.
bool isIndoors(const Impact& on) {
    return on.scene.level().depth > 0 && on.scene.map().roomAt(on.target.at) != nullptr;
}

/// Shows the nearby stretch of the hero's corridor.
void flash(Scene& scene) {
    Level& level = scene.level();
    const Point centre = scene.hero.at;
    std::vector<Sighting> shown;
    Rect::around(centre, flashRadius).forEach([&](Point cell) {
        if (!scene.terrain(cell).walkable || !touches(scene.pack, scene.map(), cell, scene.regionAt(centre)))
            return;
        level.memory.edit().terrain[cell] = apparent(scene.terrain(cell));
        if (const Item* const item = level.itemAt(cell))
            shown.push_back({.at = cell, .looks = {.item = item->kind}});
        const Creature* const monster = level.monsterAt(cell);
        if (monster != nullptr && !monster->pose && !monster->has(TraitWord::Invisible))
            shown.push_back(glimpseOf(*monster));
    });
    rememberAll(level, shown);
}

} // namespace

std::vector<ItemId> identifiable(const Pack& pack, const GameState& state,
                                 const std::vector<ClassId>& classes) {
    std::vector<ItemId> items;
    forEachLine(pack, state.hero.items, [&](const Item& item) {
        if (hasSecrets(pack, *state.lore, item) &&
            (classes.empty() || std::ranges::count(classes, pack.items[item.kind].itemClass) > 0))
            items.push_back(item.id);
    });
    return items;
}

void identifyItem(Scene& scene, Item& item) {
    std::vector<Item>& items = scene.hero.items;
    std::vector<Item> revealed;
    for (const ItemId id : lineOf(scene.pack, items, item)) {
        Item& each = *findItem(items, id);
        ItemLore& lore = scene.state.lore.edit().edit(each.kind);
        each.known = lore.known = true;
        lore.nickname.clear();
        revealed.push_back(each);
    }
    tidyPack(scene);
    const auto isRevealed = [&](const Item& held) {
        return std::ranges::any_of(revealed, [&](const Item& each) {
            return each.id == held.id || collapses(scene.pack, each, held);
        });
    };
    forEachLine(scene.pack, items, isRevealed,
                [&](const Item& line) { scene.tell(EventKind::Identified, scene.hero, line); });
}

template <>
bool takeEffect<EffectWord::Identify>(const Impact& on) {
    Scene& scene = on.scene;
    if (on.has(Option::Itself)) {
        if (on.cause.itemKind)
            learnKind(scene, on.cause.itemKind);
        return static_cast<bool>(on.cause.itemKind);
    }
    Question question{QuestionKind::Identify};
    for (const int itemClass : on.effect.subjects)
        question.classes.push_back({itemClass});
    const std::vector<ItemId> unknown = identifiable(scene.pack, scene.state, question.classes);
    if (unknown.empty()) {
        scene.tell(EventKind::NothingToIdentify, on.target);
        return false;
    }
    if (on.has(Option::Everything)) {
        for (const ItemId id : unknown) {
            if (Item* const item = findItem(scene.hero.items, id))
                identifyItem(scene, *item);
        }
        return true;
    }
    question.more = std::max(on.amountOr(1) - 1, 0);
    scene.state.question = std::move(question);
    return true;
}

template <>
bool takeEffect<EffectWord::Detect>(const Impact& on) {
    std::vector<Sighting> found;
    for (const Item& item : on.scene.level().items) {
        if (std::ranges::count(on.effect.subjects, on.scene.pack.items[item.kind].itemClass.value) > 0)
            found.push_back({.at = item.at, .looks = {.item = item.kind}});
    }
    // Several classes have no one name.
    const bool named = on.effect.subjects.size() == 1 && !found.empty();
    return reveal(on, found, named ? found.back().looks.item : ItemKindId{});
}

template <>
bool takeEffect<EffectWord::DetectMagic>(const Impact& on) {
    const Level& level = on.scene.level();
    std::vector<Sighting> found;
    const auto mark = [&](const Item& item, Point cell) {
        if (isMagic(on.scene.pack, item))
            found.push_back({.at = cell});
    };
    for (const Item& item : level.items)
        mark(item, item.at);
    for (const Creature& monster : level.monsters) {
        for (const Item& item : monster.items)
            mark(item, monster.at);
    }
    return reveal(on, found);
}

template <>
bool takeEffect<EffectWord::DetectMonsters>(const Impact& on) {
    std::vector<Sighting> found;
    for (const Creature& monster : on.scene.level().monsters) {
        if (!monster.gone && !monster.has(TraitWord::Stealthy))
            found.push_back(glimpseOf(monster));
    }
    return reveal(on, found);
}

template <>
bool takeEffect<EffectWord::Sense>(const Impact& on) {
    const Pack& pack = on.scene.pack;
    std::vector<Sighting> found;
    for (const Creature& monster : on.scene.level().monsters) {
        const auto takesIn = [&](int kindred) { return belongsTo(pack, monster, pack.kindreds[{kindred}]); };
        if (!monster.gone && std::ranges::any_of(on.effect.subjects, takesIn))
            found.push_back(glimpseOf(monster));
    }
    return reveal(on, found);
}

template <>
bool takeEffect<EffectWord::Map>(const Impact& on) {
    Level& level = on.scene.level();
    Grid<TerrainId>& truth = level.map.edit().terrain;
    Grid<TerrainId>& known = level.memory.edit().terrain;
    truth.bounds().forEach([&](Point cell) {
        const Terrain& terrain = on.scene.pack.terrain[truth[cell]];
        if (!terrain.mapped || (on.has(Option::Patchy) && !on.scene.roll.chance(patchShare, "map")))
            return;
        if (terrain.hides && !on.has(Option::Faithful))
            truth[cell] = terrain.hides;
        known[cell] = on.has(Option::Faithful) ? apparent(terrain) : truth[cell];
        freshen(level, cell);
    });
    for (Trap& trap : level.traps)
        trap.found = trap.found || on.has(Option::Traps);
    on.scene.tell(EventKind::Mapped, on.target);
    return true;
}

template <>
bool takeEffect<EffectWord::Search>(const Impact& on) {
    return search(on.scene);
}

template <>
bool takeEffect<EffectWord::Reveal>(const Impact& on) {
    Scene& scene = on.scene;
    const Region* const room = scene.map().roomAt(on.target.at);
    const Rect area = room != nullptr ? room->bounds.grown(1) : Rect::around(on.target.at, 1);
    bool found = false;
    area.clippedTo(scene.map().terrain.bounds()).forEach([&](Point cell) {
        found = layBare(scene, cell) || found;
    });
    return found;
}

template <>
bool takeEffect<EffectWord::DetectSecrets>(const Impact& on) {
    Scene& scene = on.scene;
    int count = 0;
    scene.map().terrain.bounds().forEach([&](Point cell) { count += uncoverWay(scene, cell) ? 1 : 0; });
    return tellDetected(on, count);
}

template <>
bool takeEffect<EffectWord::DetectTraps>(const Impact& on) {
    for (Trap& trap : on.scene.level().traps)
        trap.found = true;
    return tellDetected(on, static_cast<int>(on.scene.level().traps.size()));
}

template <>
bool takeEffect<EffectWord::Forget>(const Impact& on) {
    Level& level = on.scene.level();
    Memory& memory = level.memory.edit();
    std::ranges::fill(memory.terrain.cells(), TerrainId{});
    memory.sightings.clear();
    memory.fade = {};
    for (Trap& trap : level.traps)
        trap.found = false;
    on.scene.tell(EventKind::Forgot, on.target);
    if (on.has(Option::Everything) && !on.scene.state.lore->spells.empty()) {
        std::vector<SpellId>& spells = on.scene.state.lore.edit().spells;
        const SpellId lost = on.scene.roll.pick(spells, "spell");
        std::erase(spells, lost);
        on.scene.tell(EventKind::SpellForgotten, on.target, lost.value);
    }
    return true;
}

template <>
bool takeEffect<EffectWord::Rumor>(const Impact& on) {
    std::vector<std::string_view> rumors = split(on.scene.rules.rumors, '\n');
    std::erase_if(rumors, [](std::string_view line) { return trimmed(line).empty(); });
    if (rumors.empty() || on.target.has(TraitWord::Blind))
        return false;
    on.scene.say(fmt::format("A scrap of paper says: \"{}\"", trimmed(on.scene.roll.pick(rumors, "rumour"))));
    return true;
}

template <>
bool takeEffect<EffectWord::Wish>(const Impact& on) {
    constexpr int mostFortune = 4;
    if (luckOf(on.scene) + on.scene.roll.between(0, mostFortune, "wish") < 0)
        on.scene.tell(EventKind::Denied, on.target);
    else
        on.scene.state.question = {QuestionKind::Wish};
    return true;
}

template <>
bool takeEffect<EffectWord::Darken>(const Impact& on) {
    Scene& scene = on.scene;
    if (!isIndoors(on))
        return false;
    if (!scene.hero.has(TraitWord::Blind))
        scene.tell(EventKind::Darkened, on.target);
    scene.level().map.edit().regions[scene.regionAt(on.target.at).value - 1].lit = false;
    return true;
}

template <>
bool takeEffect<EffectWord::Light>(const Impact& on) {
    Scene& scene = on.scene;
    if (isIndoors(on)) {
        const RegionId room = scene.regionAt(on.target.at);
        scene.level().map.edit().regions[room.value - 1].lit = true;
        if (!scene.hero.has(TraitWord::Blind))
            scene.tell(EventKind::Lit, on.target);
        return true;
    }
    if (!on.has(Option::Flash))
        return false;
    if (on.target.isHero() && !on.target.has(TraitWord::Blind))
        flash(scene);
    scene.tell(EventKind::Flashed, on.target);
    return true;
}

template <>
bool takeEffect<EffectWord::Say>(const Impact& on) {
    // A trap's words are for the hero who springs it.
    if (on.cause.trap && !on.target.isHero())
        return true;
    on.scene.tell(EventKind::Said, on.target, on.effect.text);
    return true;
}

} // namespace yendor
