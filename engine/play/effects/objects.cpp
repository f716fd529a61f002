// What a beam's effects do to the items that it passes over.
#include "engine/generate/spots.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/footing.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/crafts.h"
#include "engine/play/items/fetters.h"
#include "engine/play/monsters/vitality.h"

namespace yendor {
namespace {

/// Within its class. What no chance could make stays as it is.
bool transmute(Scene& scene, Item& item) {
    const ItemKind& kind = scene.pack.items[item.kind];
    std::optional<Item> fresh = scene.spawn.randomItem(kind.itemClass);
    if (!fresh || scene.pack.classes[kind.itemClass].kept == Keeping::Purse)
        return false;
    voidContents(scene, item);
    fresh->at = item.at;
    item = std::move(*fresh);
    return true;
}

bool disenchant(Item& item) {
    const bool had = item.plus != 0 || item.damagePlus != 0 || item.charges > 0 || item.unseen;
    item.plus = item.damagePlus = item.charges = 0;
    item.unseen = false;
    return had;
}

bool whisk(Scene& scene, Item& item) {
    const std::optional<Point> cell = spotInAnyRoom(scene.pack, scene.map(), scene.roll, [&](Point each) {
        return isLandingPlace(scene, each) && isBare(scene.pack, scene.level(), each);
    });
    scene.put(item, cell.value_or(item.at));
    return cell.has_value();
}

bool revive(Scene& scene, const Item& corpse) {
    const std::optional<Point> cell =
        isLandingPlace(scene, corpse.at) ? corpse.at : landingNear(scene, corpse.at);
    if (!cell || scene.state.lore->of(corpse.of).extinct || !makeRoom(scene))
        return false;
    scene.tell(EventKind::Summoned, scene.admit(scene.spawn.monster(corpse.of, scene.level().depth, *cell)));
    scene.remove(corpse.id);
    return true;
}

bool erase(Scene& scene, Item& item) {
    const bool written = isWritten(scene.pack, item);
    if (written)
        makeBlank(scene, item);
    return written;
}

bool unmake(Scene& scene, Item& item) {
    if (item.virtue == 0)
        return false;
    voidContents(scene, item);
    scene.remove(item.id);
    return true;
}

bool makesInvisible(const Pack& pack, const Effect& effect) {
    return std::ranges::any_of(effect.subjects, [&](int row) {
        return contains(pack.conditions[{row}].traits, TraitWord::Invisible);
    });
}

bool affectItem(Scene& scene, const Effect& effect, Item& item) {
    const bool bulky = scene.isKind(item, TraitWord::Bulky);
    switch (effect.word) {
    case EffectWord::Polymorph: return transmute(scene, item);
    case EffectWord::Cancel: return disenchant(item);
    case EffectWord::Teleport: return whisk(scene, item);
    case EffectWord::Inflict:
        return !bulky && makesInvisible(scene.pack, effect) && !std::exchange(item.unseen, true);
    case EffectWord::Revive: return item.of && item.kind != scene.rules.statueItem && revive(scene, item);
    case EffectWord::Erase: return erase(scene, item);
    case EffectWord::DestroyArtifact: return unmake(scene, item);
    case EffectWord::Shatter:
        if (bulky) {
            scene.tell(EventKind::Broke, scene.hero, item);
            scene.remove(item.id);
        }
        return bulky;
    default: return false;
    }
}

} // namespace

bool affectItems(Scene& scene, const Effects& effects, Point cell) {
    std::vector<ItemId> pile;
    for (const Item& item : scene.level().items) {
        if (item.at == cell && !isFetter(scene.state, item) && !isIndestructible(scene.pack, item))
            pile.push_back(item.id);
    }
    bool changed = false;
    for (const ItemId id : pile) {
        for (const Effect& effect : effects) {
            Item* const item = findItem(scene.level().items, id);
            if (item != nullptr && !effect.options.overlaps(circumstances))
                changed = affectItem(scene, effect, *item) || changed;
        }
    }
    if (changed)
        scene.noteChange(Change::Everything);
    return changed;
}

// These three act on what a delivery passes over, and do nothing to a creature.

template <>
bool takeEffect<EffectWord::Shatter>(const Impact& /*on*/) {
    return false;
}

template <>
bool takeEffect<EffectWord::Revive>(const Impact& /*on*/) {
    return false;
}

template <>
bool takeEffect<EffectWord::Dry>(const Impact& /*on*/) {
    return false;
}

} // namespace yendor
