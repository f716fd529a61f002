// Effects that throw, maim, unmake or multiply a body, eat its gear, or cover the ground.
#include "engine/play/combat/bodies.h"
#include "engine/play/combat/death.h"
#include "engine/play/combat/elements.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/digging.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/patches.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/vitality.h"
#include "engine/world/sight.h"

namespace yendor {
namespace {

constexpr int widestSpread = 10;
constexpr int mostImages = 20;
/// How much likelier gear in use is to be eaten than what is in the pack.
constexpr int inUseWeight = 4;

/// Where a wind would take a creature.
struct Gust {
    Point end;
    int cells = 0;
    bool slams = false; ///< A wall stops it.
};

/// It stops short of other creatures, and of any ground that would do harm.
Gust gustAlong(Scene& scene, const Creature& creature, Point step, int range) {
    Gust gust{creature.at};
    for (; gust.cells < range && canStep(scene.pack, scene.map(), gust.end, gust.end + step) &&
           canAlight(scene, creature, gust.end + step);
         ++gust.cells)
        gust.end = gust.end + step;
    const Terrain& beyond = scene.terrain(gust.end + step);
    gust.slams = !beyond.walkable && (isOpaque(scene.pack, beyond) || isShutDoor(scene.pack, beyond));
    return gust;
}

std::optional<Gust> chooseGust(Scene& scene, const Creature& creature, int range) {
    std::vector<Gust> gusts;
    int nearest = largestNumber;
    for (const Point step : allSteps) {
        const Gust& gust = gusts.emplace_back(gustAlong(scene, creature, step, range));
        nearest = gust.slams ? std::min(nearest, distance2(gust.end, creature.at)) : nearest;
    }
    const bool astray = nearest == largestNumber || scene.roll.chance(scene.rules.gustChance, "gust");
    const auto weight = [&](const Gust& gust) {
        return (astray ? gust.cells > 0 : gust.slams && distance2(gust.end, creature.at) == nearest) ? 1 : 0;
    };
    const Gust* const chosen = scene.roll.pickWeighted(gusts, weight, "direction");
    return chosen != nullptr ? std::optional(*chosen) : std::nullopt;
}

/// Whoever sends it is spared.
bool spreadRound(const Impact& on, Point centre) {
    Scene& scene = on.scene;
    if (on.effect.subjects.empty())
        return false;
    const TerrainId terrain{static_cast<std::uint16_t>(scene.roll.pick(on.effect.subjects, "choice"))};
    const int radius = std::clamp(on.amountOr(0), 0, widestSpread);
    const bool byHero = on.cause.user == scene.hero.id && !on.cause.trap && !on.cause.realm;
    std::vector<Point> cells;
    Rect::around(centre, radius).clippedTo(scene.map().terrain.bounds()).forEach([&](Point cell) {
        const bool spared = on.user != nullptr && cell == on.user->at && cell != centre;
        if (!spared && roughDistance(cell, centre) <= radius &&
            lineIsClear(scene.pack, scene.map(), centre, cell))
            cells.push_back(cell);
    });
    bool laid = false;
    for (const Point cell : cells)
        laid = layPatch(scene, cell, terrain, byHero) || laid;
    if (laid && scene.sees(centre))
        scene.tell(EventKind::PatchLaid, scene.hero, terrain.value);
    return laid;
}

void removeLying(Scene& scene, ItemId id) {
    scene.remove(id);
    scene.noteChange(Change::Everything);
}

/// Opens a wall that could be dug, and says so with an event of this kind.
bool removeWall(Scene& scene, Point cell, EventKind how) {
    const Terrain& wall = scene.terrain(cell);
    if (!canBeDug(scene, cell))
        return false;
    if (scene.sees(cell))
        scene.tell(how, scene.hero, apparent(wall).value);
    openCell(scene, cell, wall.dug);
    return true;
}

bool disintegrateAt(Scene& scene, Point cell) {
    std::vector<Item>& items = scene.level().items;
    const auto doomed = std::ranges::find_if(
        items, [&](const Item& item) { return item.at == cell && canPerish(scene, item); });
    if (doomed == items.end())
        return removeWall(scene, cell, EventKind::Unmade);
    if (scene.sees(cell))
        scene.tell(EventKind::Dusted, scene.hero, *doomed);
    voidContents(scene, *doomed);
    removeLying(scene, doomed->id);
    return true;
}

bool quicken(Scene& scene, const Item& statue) {
    const ItemId id = statue.id;
    const MonsterId kind = statue.of;
    const Point plinth = statue.at;
    if (scene.state.lore->of(kind).extinct || scene.creatureAt(plinth) != nullptr || !makeRoom(scene))
        return false;
    removeLying(scene, id);
    Creature& monster = scene.admit(scene.spawn.monster(kind, scene.level().depth, plinth));
    scene.tell(EventKind::Softened, monster);
    return true;
}

bool softenAt(Scene& scene, Point cell) {
    const std::vector<Item>& items = scene.level().items;
    const auto statue = std::ranges::find_if(items, [&](const Item& item) {
        return item.at == cell && item.kind == scene.rules.statueItem && item.of;
    });
    if (statue != items.end())
        return quicken(scene, *statue);
    if (isShutDoor(scene.pack, scene.terrain(cell)) || !removeWall(scene, cell, EventKind::Fleshed))
        return false;
    if (scene.rules.meatItem)
        letFall(scene, scene.spawn.item({.kind = scene.rules.meatItem}), cell);
    return true;
}

/// `at(Point)` is tried on each cell of a line, until it does something.
template <typename Attempt>
bool firstAlong(Point from, Point end, const Attempt& at) {
    for (Point cell = from; cell != end;) {
        cell = cell + stepAlong(end - from);
        if (at(cell))
            return true;
    }
    return false;
}

bool affectPlace(Scene& scene, const Effect& effect, const Cause& cause, Point from, Point end) {
    switch (effect.word) {
    case EffectWord::Disintegrate:
        return firstAlong(from, end, [&](Point cell) { return disintegrateAt(scene, cell); });
    case EffectWord::Soften: return firstAlong(from, end, [&](Point cell) { return softenAt(scene, cell); });
    case EffectWord::Spread: {
        Creature* const user = scene.creature(cause.user);
        const Point last = scene.terrain(end).walkable ? end : end - stepAlong(end - from);
        return user != nullptr && last != from && spreadRound({scene, effect, cause, *user, user}, last);
    }
    default: return false;
    }
}

/// A monster that re-forms tells its own tale.
bool unmake(const Impact& on, EventKind how, std::string_view death, Leavings leavings) {
    if (on.target.isHero() || !on.target.has(TraitWord::Reforms))
        on.scene.tell(how, on.target);
    const bool hasKiller = on.onAnother() || on.cause.trap || on.cause.itemKind;
    kill(on.scene, on.target, on.cause, hasKiller ? "" : death, leavings);
    return true;
}

} // namespace

bool affectPlaces(Scene& scene, const Effects& effects, const Cause& cause, Point from, Point end) {
    bool changed = false;
    for (const Effect& effect : effects) {
        if (effect.link == Link::Always && !effect.options.overlaps(circumstances))
            changed = affectPlace(scene, effect, cause, from, end) || changed;
    }
    return changed;
}

template <>
bool takeEffect<EffectWord::Buffet>(const Impact& on) {
    Scene& scene = on.scene;
    Creature& target = on.target;
    const int range = std::min(on.amount(), longestMapSide);
    if (range <= 0 || target.swallowed > 0 ||
        target.traits.overlaps({TraitWord::Anchors, TraitWord::Rooted, TraitWord::Segmented}))
        return false;
    const std::optional<Gust> gust = chooseGust(scene, target, range);
    if (!gust)
        return false;
    if (gust->cells > 0) {
        scene.tell(EventKind::Buffeted, target);
        relocate(scene, target, gust->end);
    }
    if (gust->slams) {
        const int damage = scene.roll.dice(scene.rules.slamDamage, "damage");
        scene.tell(EventKind::Slammed, target, 0, damage);
        wound(scene, target, damage, on.cause);
    }
    return true;
}

template <>
bool takeEffect<EffectWord::Maim>(const Impact& on) {
    Creature& target = on.target;
    const int more = std::min(on.amount(), target.maxHp - target.hp - target.maimed);
    if (more <= 0)
        return false;
    target.maimed += more;
    on.scene.tell(EventKind::Maimed, target, 0, more);
    return true;
}

template <>
bool takeEffect<EffectWord::EatMetal>(const Impact& on) {
    Scene& scene = on.scene;
    Creature& target = on.target;
    const auto tempts = [&](const Item& item) {
        if (!scene.isKind(item, TraitWord::Metal) || !canPerish(scene, item))
            return 0;
        return item.slot ? inUseWeight : 1;
    };
    Item* const morsel = scene.roll.pickWeighted(target.items, tempts, "piece of gear");
    if (morsel == nullptr)
        return false;
    const Who eater = on.onAnother() ? scene.who(*on.user) : Who{};
    if (morsel->rustproof || target.has(TraitWord::Rustproof)) {
        scene.tell({EventKind::MetalProof, eater, scene.who(target), *morsel});
        return false;
    }
    if (morsel->count == 1 && morsel->plus > scene.rules.eatenBelow) {
        --morsel->plus;
        refresh(scene.pack, target);
        scene.tell({EventKind::MetalBitten, eater, scene.who(target), *morsel});
    } else if (morsel->count == 1) {
        destroy(scene, target, morsel->id, EventKind::MetalEaten);
    } else {
        destroyPiece(scene, target, morsel->id, EventKind::Devoured);
    }
    return true;
}

template <>
bool takeEffect<EffectWord::Spread>(const Impact& on) {
    return spreadRound(on, on.target.at);
}

template <>
bool takeEffect<EffectWord::Disintegrate>(const Impact& on) {
    return unmake(on, EventKind::Disintegrated, "disintegration", Leavings::Nothing);
}

template <>
bool takeEffect<EffectWord::Petrify>(const Impact& on) {
    return unmake(on, EventKind::Petrified, "turning to stone", Leavings::Statue);
}

template <>
bool takeEffect<EffectWord::Soften>(const Impact& on) {
    const std::size_t before = on.target.conditions.size();
    cureWhere(on.scene, on.target, [](const Condition& row, const Affliction&) { return row.petrifies; });
    return on.target.conditions.size() < before;
}

template <>
bool takeEffect<EffectWord::Mirror>(const Impact& on) {
    const int images = std::min(on.amount(), mostImages);
    if (images <= on.target.images)
        return false;
    on.target.images = images;
    on.scene.tell(EventKind::Mirrored, on.target, 0, images);
    return true;
}

} // namespace yendor
