#include "engine/play/game.h"

#include "engine/play/hero_actions.h"
#include "engine/play/movement.h"
#include "engine/play/new_hero.h"
#include "engine/play/turn.h"

namespace yendor {

Game::Game(std::shared_ptr<const Pack> pack, const NewGame& start) : pack_(std::move(pack)) {
    state_.seed = start.seed;
    state_.heroName = start.heroName;
    state_.lore = Shared(dealAppearances(*pack_, start.seed));
    reseed(start.seed);

    Outcome unheard;
    Scene scene(*pack_, state_, unheard, nullptr);
    makeHero(scene, roleOf(*pack_, start.hero), start.heroLevel);
    state_.wandererWait = scene.roll.dice(scene.rules.wandererWait, "wanderer wait");
    if (start.level)
        arrive(scene, buildLevel(*pack_, state_, pack_->levels[start.level]));
    else
        goToDepth(scene, std::max(start.depth, 1));
    advance(scene);
    scene.close();
}

Outcome Game::apply(const Command& command, Trace* trace) {
    Outcome outcome{whyRefused(*pack_, state_, command)};
    if (outcome.accepted()) {
        Scene scene(*pack_, state_, outcome, trace);
        perform(scene, command);
        advance(scene);
        scene.close();
    }
    return outcome;
}

} // namespace yendor
