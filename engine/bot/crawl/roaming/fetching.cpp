// Which objects are worth the walk.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

/// As below, for a hero with no time to spare.
int appealInHaste(const Moment& now, const SensedObject& object, bool gold) {
    const ItemProfile& profile = (*now.mind.spoiler)[object.guise.kind];
    if (!object.guise.itemClass)
        return now.atlas.stairs().empty() || now.mind.quest.seeking ? Flood::far : 0;
    if (gold || now.mind.quest.goal != Goal::None ||
        (object.guise.kind && profile.purposes.empty() && !profile.slot))
        return 0;
    return static_cast<int>(profile.slot && object.guise.kind ? tuning::lootSteps / 3 : tuning::lootSteps);
}

/// How many steps out of the way an object is worth; 0 if none.
int appealOf(const Moment& now, const SensedObject& object) {
    const ItemProfile& profile = (*now.mind.spoiler)[object.guise.kind];
    const bool gold = now.pack.classes[object.guise.itemClass].kept == Keeping::Purse;
    if (now.isAloft() || (!gold && now.kit.load() >= now.pack.rules.packLimit))
        return 0;
    // What was placed on the level and cannot be seen is under something.
    if (now.mind.quest.bound && now.mind.stay.baffledOn > 0 && !now.mind.spoiler->placed().empty())
        return Flood::far;
    if (now.picksUpByChoice() &&
        (now.atlas.has(object.at, mark::spurned) || !looksWorthCarrying(now, object)))
        return 0;
    if (profile.vital && !(profile.prize && now.mind.quest.up))
        return Flood::far;
    if (now.isImpatient() && !profile.serves(Purpose::Feed) && object.guise.itemClass)
        return 0;
    if (gold && !now.isHurrying())
        return static_cast<int>(tuning::goldSteps) * std::min(1 + now.kit.meals(), 4);
    if (!now.isHurrying() || (profile.serves(Purpose::Feed) && (now.kit.meals() == 0 || now.hasWeight())))
        return Flood::far;
    return appealInHaste(now, object, gold);
}

} // namespace

Choice fetch(Moment& now, mark::Set shunned, bool prizeOnly) {
    if (now.mind.stay.crawlsTo != 0)
        return std::nullopt;
    int farthest = 0;
    const auto appeal = [&](const SensedObject& object) {
        return prizeOnly && !(*now.mind.spoiler)[object.guise.kind].vital ? 0 : appealOf(now, object);
    };
    for (const SensedObject& object : now.atlas.loot()) {
        const int steps = now.atlas.has(object.at, shunned) ? 0 : appeal(object);
        farthest = std::max(farthest, steps >= stepsBetween(now.at, object.at) ? steps : 0);
    }
    if (farthest == 0)
        return std::nullopt;
    const SensedObject* found = nullptr;
    now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int steps) {
        if (now.atlas.has(spot, mark::loot)) {
            const SensedObject& object =
                *std::ranges::find(now.atlas.loot(), now.atlas.pointOf(spot), &SensedObject::at);
            found = appeal(object) >= std::max(steps, 1) ? &object : nullptr;
        }
        return found == nullptr && steps <= farthest;
    });
    if (found == nullptr)
        return std::nullopt;
    // Only a step onto it picks it up.
    const Spot target = found->at != now.at
                            ? now.atlas.spotOf(found->at)
                            : nearest(now, shunned, [&](Spot spot) { return spot != now.here; });
    return target != 0
               ? Choice(setOut(now, target, {.intent = Intent::Fetch, .object = found->guise.itemClass}))
               : std::nullopt;
}

} // namespace yendor::bot::crawl
