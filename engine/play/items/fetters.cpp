#include "engine/play/items/fetters.h"

namespace yendor {
namespace {

/// The most cells between the hero and its ball.
constexpr int slack = 2;

Item* lying(Scene& scene, ItemId id) {
    return id ? findItem(scene.level().items, id) : nullptr;
}

ItemId forge(Scene& scene, ItemKindId kind) {
    return scene.admit(scene.spawn.item({.kind = kind}), scene.hero.at).id;
}

} // namespace

bool shackle(Scene& scene, int extraWeight) {
    const Rules& rules = scene.rules;
    Fetters& fetters = scene.state.fetters;
    if (!rules.ballItem || !rules.chainItem || !rules.itemsPile)
        return false;
    if (!fetters.ball) {
        fetters = {.chain = forge(scene, rules.chainItem)};
        fetters.ball = forge(scene, rules.ballItem);
    } else {
        Item* const onFloor = lying(scene, fetters.ball);
        if (Item* const ball = onFloor != nullptr ? onFloor : findItem(scene.hero.items, fetters.ball))
            ball->load = capped(std::int64_t{ball->load} + std::max(extraWeight, 0));
    }
    scene.tell(EventKind::Shackled, scene.hero);
    return true;
}

bool unshackle(Scene& scene) {
    const Fetters fetters = std::exchange(scene.state.fetters, {});
    if (!fetters.ball)
        return false;
    scene.remove(fetters.chain);
    scene.tell(EventKind::Unshackled, scene.hero);
    return true;
}

bool dragFetters(Scene& scene, Point to) {
    Item* const chain = lying(scene, scene.state.fetters.chain);
    if (chain == nullptr)
        return false;
    Item* const ball = lying(scene, scene.state.fetters.ball);
    const bool taut = ball != nullptr && stepsBetween(ball->at, to) > slack;
    if (taut)
        scene.put(*ball, chain->at);
    if (ball == nullptr)
        scene.put(*chain, to);
    else if (taut || !adjacent(chain->at, to))
        scene.put(*chain, scene.hero.at);
    return taut;
}

void gatherFetters(Scene& scene) {
    const auto tooFar = [&](const Item& item) {
        return isFetter(scene.state, item) && stepsBetween(item.at, scene.hero.at) > slack;
    };
    if (!scene.state.fetters.ball || std::ranges::none_of(scene.level().items, tooFar))
        return;
    for (Item& item : scene.level().items) {
        if (isFetter(scene.state, item))
            scene.put(item, scene.hero.at);
    }
}

std::vector<Item> liftFetters(Scene& scene) {
    std::vector<Item> lifted;
    const auto isOne = [&](const Item& item) { return isFetter(scene.state, item); };
    std::ranges::copy_if(scene.level().items, std::back_inserter(lifted), isOne);
    std::erase_if(scene.level().items, isOne);
    return lifted;
}

} // namespace yendor
