#include "engine/play/monsters/tolls.h"

#include "engine/play/monsters/routes.h"
#include "engine/play/monsters/wits.h"

#include <fmt/format.h>

namespace yendor {
namespace {

/// In steps: how far from a keeper its bridge can be, and how far its voice and a tossed purse carry.
constexpr int bridgeRange = 6;
constexpr int hailingRange = 5;
/// One that has been crossed wants so many tolls.
constexpr int fine = 2;

int tollOf(const Pack& pack, const GameState& state, const Creature& keeper) {
    const std::int64_t each = std::max(bonusOf(pack, keeper, TraitWord::TakesTolls), 1);
    return capped(each * std::max(state.level->depth, 1) * (keeper.stance == Stance::Hostile ? fine : 1));
}

bool isPaidUp(const GameState& state, const Creature& keeper) {
    return state.turn < keeper.motive.until;
}

void takeOffence(Scene& scene, Creature& keeper) {
    keeper.stance = Stance::Hostile;
    scene.tell(EventKind::TollDodged, keeper);
}

bool hasBridge(const Scene& scene, Point post) {
    bool found = false;
    Rect::around(post, bridgeRange).forEach([&](Point cell) { found = found || scene.terrain(cell).bridge; });
    return found;
}

/// A keeper that has been moved, or has been paid off in the middle of a pursuit, walks back.
void returnToPost(Scene& scene, Creature& keeper) {
    if (keeper.at != keeper.motive.place)
        stride(scene, keeper, stepOfJourney(scene, keeper).value_or(keeper.at));
}

} // namespace

bool keepsBridge(Scene& scene, Creature& keeper) {
    if (!hasPlace(scene, keeper)) {
        if (!hasBridge(scene, keeper.at)) {
            keeper.stance = Stance::Hostile;
            return false;
        }
        setPlace(scene, keeper, keeper.at);
    }
    const Point hero = scene.hero.at;
    const bool unseen = scene.hero.has(TraitWord::Invisible) && !keeper.has(TraitWord::SeesInvisible);
    const bool onBridge =
        scene.terrain(hero).bridge && stepsBetween(hero, keeper.motive.place) <= bridgeRange;
    const bool inHail = stepsBetween(hero, keeper.at) <= hailingRange && hasHeroInView(scene, keeper);
    if (isPaidUp(scene.state, keeper) || unseen || !(onBridge || inHail)) {
        keeper.motive.spoken = keeper.motive.spoken && !isPaidUp(scene.state, keeper) &&
                               stepsBetween(hero, keeper.at) <= 2 * hailingRange;
        returnToPost(scene, keeper);
    } else if (!std::exchange(keeper.motive.spoken, true)) {
        scene.tell(EventKind::TollDemanded, keeper, 0, tollOf(scene.pack, scene.state, keeper));
    } else if (onBridge) {
        takeOffence(scene, keeper);
    }
    return true;
}

bool resentsPushing(Scene& scene, Creature& keeper) {
    const bool isOwed = keeper.has(TraitWord::TakesTolls) && keeper.stance == Stance::Peaceful &&
                        keeper.motive.spoken && !keeper.has(TraitWord::Helpless);
    if (isOwed)
        takeOffence(scene, keeper);
    return isOwed;
}

const Creature* tollKeeperAtHand(const Pack& pack, const GameState& state) {
    const Point hero = state.hero.at;
    const Creature* nearest = nullptr;
    for (const Creature& monster : state.level->monsters) {
        if (monster.has(TraitWord::TakesTolls) && monster.motive.spoken && monster.stance != Stance::Tame &&
            !monster.gone && !monster.has(TraitWord::Helpless) &&
            stepsBetween(monster.at, hero) <= hailingRange &&
            lineIsClear(pack, *state.level->map, hero, monster.at) &&
            (nearest == nullptr || distance2(monster.at, hero) < distance2(nearest->at, hero)))
            nearest = &monster;
    }
    return nearest;
}

std::string whyNoToll(const Pack& pack, const GameState& state, const Creature& keeper) {
    if (isChased(state))
        return "It is long past being a matter of money.";
    const int toll = tollOf(pack, state, keeper);
    return state.hero.gold < toll
               ? fmt::format("The toll is {} gold, and you have {}.", toll, state.hero.gold)
               : "";
}

void payToll(Scene& scene, Creature& keeper) {
    const int toll = tollOf(scene.pack, scene.state, keeper);
    scene.hero.gold -= toll;
    keeper.gold = capped(std::int64_t{keeper.gold} + toll);
    keeper.stance = Stance::Peaceful;
    keeper.motive.spoken = false;
    keeper.motive.until = capped(std::int64_t{scene.state.turn} + scene.rules.tollLasts);
    scene.tell({.kind = EventKind::TollPaid,
                .actor = scene.who(keeper),
                .target = scene.who(scene.hero),
                .amount = toll});
}

} // namespace yendor
