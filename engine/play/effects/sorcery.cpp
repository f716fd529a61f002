// Effects that calm, stir up or call monsters, and that change the ground or the standing of the hero.
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/digging.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/hero/reputation.h"
#include "engine/play/items/belongings.h"
#include "engine/play/monsters/vitality.h"
#include "engine/play/turn/upkeep.h"

namespace yendor {
namespace {

/// A monster of this pace or more is fast already.
constexpr int briskPace = 2;

/// Beside a cell, and as wet or dry as is wanted if that can be.
std::optional<Point> cellBeside(Scene& scene, Point centre, bool wet) {
    for (const bool anyElement : {false, true}) {
        const auto suits = [&](Point step) {
            const Point cell = centre + step;
            return isLandingPlace(scene, cell) && !scaresMonsters(scene, cell) &&
                           (anyElement || scene.terrain(cell).wet == wet)
                       ? 1
                       : 0;
        };
        if (const Point* const step = scene.roll.pickWeighted(allSteps, suits, "place"))
            return centre + *step;
    }
    return std::nullopt;
}

MonsterId kindToConjure(const Impact& on, const Terrain& ground) {
    Scene& scene = on.scene;
    if (on.effect.subjects.empty()) {
        const int depth = scene.level().depth;
        return scene.spawn.randomKindOn(ground, depth == 0 ? 0 : std::max(depth + on.effect.bonus, 1), false);
    }
    const Kindred& kindred = scene.pack.kindreds[on.subject<KindredId>()];
    const auto answers = [&](const Monster& kind) {
        return belongsTo(kind, kindred) && !isReserved(kind) && canLiveOn(kind, ground) &&
                       !scene.state.lore->of(kind.id).extinct
                   ? 1
                   : 0;
    };
    const Monster* const kind = scene.roll.pickWeighted(scene.pack.monsters, answers, "monster kind");
    return kind != nullptr ? kind->id : MonsterId{};
}

} // namespace

template <>
bool takeEffect<EffectWord::Ease>(const Impact& on) {
    const int amount = std::max(on.amount(), 0);
    bool eased = false;
    cureWhere(on.scene, on.target, [&](const Condition& row, Affliction& affliction) {
        if (affliction.left == 0 || std::ranges::count(on.effect.subjects, row.id.value) == 0)
            return false;
        eased = true;
        affliction.left = std::max(affliction.left - amount, 0);
        return affliction.left == 0;
    });
    return eased;
}

template <>
bool takeEffect<EffectWord::Lull>(const Impact& on) {
    Creature& target = on.target;
    if (target.isHero() || target.has(TraitWord::Resolute)) {
        on.scene.tell(EventKind::Unharmed, target);
        return false;
    }
    target.active = false;
    target.energy = 0;
    target.slumber = std::max(on.amount(), 1);
    on.scene.tell(EventKind::Lulled, target);
    return true;
}

template <>
bool takeEffect<EffectWord::Incite>(const Impact& on) {
    Scene& scene = on.scene;
    const int range = on.amount();
    bool any = false;
    for (Creature& monster : scene.level().monsters) {
        if (monster.gone || roughDistance(monster.at, on.target.at) > range ||
            monster.speed >= briskPace * scene.rules.actionCost ||
            bonusOf(scene.pack, monster, TraitWord::Quick) >= fastestPace)
            continue;
        monster.gained.push_back({.word = TraitWord::Quick, .amount = {1, 1}});
        refresh(scene.pack, monster);
        scene.tell(EventKind::Incited, monster);
        any = true;
    }
    return any;
}

template <>
bool takeEffect<EffectWord::Conjure>(const Impact& on) {
    Scene& scene = on.scene;
    // One of a kindred comes to dry ground, and any other to the target's element.
    const bool wet = on.effect.subjects.empty() && scene.terrain(on.target.at).wet;
    const std::optional<Point> cell = cellBeside(scene, on.target.at, wet);
    const MonsterId kind = cell ? kindToConjure(on, scene.terrain(*cell)) : MonsterId{};
    if (!cell || !kind || !makeRoom(scene))
        return false;
    scene.tell(EventKind::Summoned, bringIn(scene, kind, *cell));
    return true;
}

template <>
bool takeEffect<EffectWord::Lay>(const Impact& on) {
    Scene& scene = on.scene;
    if (!isBare(scene.pack, scene.level(), on.target.at))
        return false;
    const Item item = scene.spawn.item({.kind = on.subject<ItemKindId>(), .known = true});
    scene.tell(EventKind::Laid, on.target, item);
    place(scene, item, on.target.at);
    return true;
}

template <>
bool takeEffect<EffectWord::Melt>(const Impact& on) {
    return melt(on.scene, on.target.at, aimed(on.scene, on.target, on.cause.heading));
}

template <>
bool takeEffect<EffectWord::Return>(const Impact& on) {
    Scene& scene = on.scene;
    if (!on.target.isHero())
        return teleport(scene, on.target);
    const int top = scene.rules.topDepth();
    return sendToDepth(scene, scene.level().depth == top ? std::max(scene.state.deepest, top + 1) : top);
}

template <>
bool takeEffect<EffectWord::Honor>(const Impact& on) {
    const int points = on.amount();
    if (!on.target.isHero() || points == 0)
        return false;
    gainReputation(on.scene, points);
    on.scene.tell(points > 0 ? EventKind::Honored : EventKind::Shamed, on.target, 0, std::abs(points));
    return true;
}

template <>
bool takeEffect<EffectWord::Invoke>(const Impact& on) {
    on.scene.schedule(on.cause, on.scene.pack.recipes[on.subject<RecipeId>()].effects, on.target);
    return true;
}

} // namespace yendor
