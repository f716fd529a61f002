#include "engine/play/hero/recollection.h"

#include "engine/world/geography.h"

namespace yendor {
namespace {

/// A cell fades a step at a time, and all cells together, so that most turns leave the memory as it was
/// saved.
constexpr int fadeSteps = 8;
constexpr Fade fresh{};
constexpr Fade faintest{fadeSteps - 1};
constexpr Fade lasting{255};

void setFade(Level& level, Point cell, Fade fade) {
    const Fade old = level.memory->fade.at(cell);
    if (old == fade || old == lasting)
        return;
    Memory& memory = level.memory.edit();
    if (memory.fade.width() == 0)
        memory.fade = Grid<Fade>(memory.terrain.width(), memory.terrain.height());
    memory.fade[cell] = fade;
}

bool isLandmark(const Pack& pack, TerrainId terrain) {
    return pack.terrain[terrain].stairs || terrain == pack.rules.gateTerrain;
}

/// True if any cell is forgotten.
bool fadeBy(const Pack& pack, Level& level, int steps) {
    Memory& memory = level.memory.edit();
    bool forgot = false;
    memory.terrain.bounds().forEach([&](Point cell) {
        const Fade old = memory.fade.at(cell);
        if (!memory.terrain[cell] || old == lasting)
            return;
        if (const int faded = old.value + steps; faded < fadeSteps) {
            setFade(level, cell, {static_cast<std::uint8_t>(faded)});
        } else if (isLandmark(pack, memory.terrain[cell])) {
            setFade(level, cell, faintest);
        } else {
            setFade(level, cell, fresh);
            memory.terrain[cell] = {};
            std::erase_if(memory.sightings,
                          [&](const Sighting& each) { return each.at == cell && !each.creature; });
            forgot = true;
        }
    });
    return forgot;
}

/// True if any cell is forgotten.
bool letTimePass(Scene& scene, int turns) {
    int& clock = scene.state.memoryClock;
    clock = capped(std::int64_t{clock} + (scene.hero.has(TraitWord::Remembers) ? 0 : turns));
    Level& level = scene.level();
    const int period = std::max(scene.rules.fadeTurns / fadeSteps, 1);
    const bool isNew = level.memory->fadedAt == 0;
    const int steps = std::min(clock / period - level.memory->fadedAt / period, fadeSteps);
    if (!isNew && steps <= 0)
        return false;
    level.memory.edit().fadedAt = std::max(clock, 1);
    return !isNew && fadeBy(scene.pack, level, steps);
}

void freshenWhatIsSeen(Scene& scene) {
    Level& level = scene.level();
    const Fade seen = scene.hero.has(TraitWord::MapsBySight) ? lasting : fresh;
    if (seen == fresh && level.memory->fade.width() == 0)
        return;
    const Sight sight(scene.pack, scene.state);
    const Rect horizon = sight.horizon();
    sight.forEachPatch([&](Rect patch) {
        patch.clippedTo(horizon).forEach([&](Point cell) {
            const Fade old = level.memory->fade.at(cell);
            if (old != seen && old != lasting && level.memory->terrain.at(cell) && sight.sees(cell))
                setFade(level, cell, seen);
        });
    });
}

int visitOf(const GameState& state) {
    const auto visits = std::ranges::find(state.visits, state.level->depth, &Visits::depth);
    return visits != state.visits.end() ? visits->count : 0;
}

std::span<const Shared<Chart>> chartsOf(const GameState& state) {
    return state.charts ? std::span((*state.charts)->list) : std::span<const Shared<Chart>>();
}

bool showsThisLevel(const GameState& state, const Chart& chart) {
    return chart.depth == state.level->depth && chart.visit == visitOf(state) &&
           chart.terrain.bounds() == state.level->map->terrain.bounds();
}

/// An item's page for this level; null if it has none.
const Chart* pageOf(const GameState& state, ItemId item) {
    for (const Shared<Chart>& chart : chartsOf(state)) {
        if (chart->item == item && showsThisLevel(state, *chart))
            return &*chart;
    }
    return nullptr;
}

/// Makes an item's page for this level just what the hero knows of it.
void copyMemory(GameState& state, ItemId item) {
    std::vector<Shared<Chart>>& list = editPart(state.charts).list;
    const int depth = state.level->depth;
    std::erase_if(list, [&](const Shared<Chart>& old) { return old->item == item && old->depth == depth; });
    if (list.size() >= mostCharts)
        list.erase(list.begin());
    list.emplace_back(Chart{item, depth, visitOf(state), state.level->memory->terrain});
}

/// The hero's own memory is the later where the two differ, and its eyes are believed over either.
void consult(Scene& scene, const Chart& chart) {
    Level& level = scene.level();
    const Sight sight(scene.pack, scene.state);
    chart.terrain.bounds().forEach([&](Point cell) {
        if (!chart.terrain[cell])
            return;
        if (!level.memory->terrain[cell] && !sight.sees(cell))
            level.memory.edit().terrain[cell] = chart.terrain[cell];
        freshen(level, cell);
    });
}

/// What charts with no item to draw on has a book of its own.
void keepAtlases(Scene& scene) {
    forEachTrait(scene.pack, scene.hero, [&](const Trait& trait, const Item* item) {
        if (trait.word != TraitWord::Charts)
            return;
        const ItemId atlas = item != nullptr ? item->id : ItemId{};
        const Chart* const page = pageOf(scene.state, atlas);
        if (page != nullptr)
            consult(scene, *page);
        if (page == nullptr || page->terrain != scene.level().memory->terrain)
            copyMemory(scene.state, atlas);
    });
}

void consultMaps(Scene& scene) {
    for (const Item& item : scene.hero.items) {
        if (const Chart* const page =
                item.kind == scene.rules.mapItem ? pageOf(scene.state, item.id) : nullptr)
            consult(scene, *page);
    }
}

bool hasMapOfHere(const Scene& scene) {
    return std::ranges::any_of(scene.hero.items,
                               [&](const Item& item) { return isCharted(scene.state, item.id, true); });
}

} // namespace

void keepMemory(Scene& scene, int turns) {
    if (scene.rules.fadeTurns > 0) {
        if (letTimePass(scene, turns)) {
            lookAround(scene.pack, scene.state, scene.level(), Change::Everything);
            if (scene.justArrived() && !hasMapOfHere(scene))
                scene.tell(EventKind::MapFaded, scene.hero);
        }
        freshenWhatIsSeen(scene);
    }
    if (scene.state.charts)
        consultMaps(scene);
    if (scene.hero.has(TraitWord::Charts))
        keepAtlases(scene);
}

int fadingOf(const Memory& memory, Point cell) {
    const Fade fade = memory.fade.at(cell);
    return fade == lasting ? 0 : 100 * std::min(fade, faintest).value / fadeSteps;
}

void freshen(Level& level, Point cell) {
    setFade(level, cell, fresh);
}

void drawChart(Scene& scene, Item& map) {
    copyMemory(scene.state, map.id);
    map.label = placeName(scene.pack, scene.state.seed, scene.level().depth);
}

bool isCharted(const GameState& state, ItemId item, bool here) {
    return std::ranges::any_of(chartsOf(state), [&](const Shared<Chart>& chart) {
        return chart->item == item && (!here || showsThisLevel(state, *chart));
    });
}

void wipeCharts(GameState& state, ItemId item) {
    if (state.charts && isCharted(state, item))
        std::erase_if(state.charts->edit().list,
                      [&](const Shared<Chart>& chart) { return chart->item == item; });
}

} // namespace yendor
