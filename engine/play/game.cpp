#include "engine/play/game.h"

#include "engine/play/aims.h"
#include "engine/play/ground/footing.h"
#include "engine/play/hero/hero_actions.h"
#include "engine/play/hero/new_hero.h"
#include "engine/play/hero/recollection.h"
#include "engine/play/hero/refusals.h"
#include "engine/play/items/belongings.h"
#include "engine/play/journal.h"
#include "engine/play/monsters/pets.h"
#include "engine/play/travel/course.h"
#include "engine/play/turn/turn.h"

namespace yendor {
namespace {

Arrival firstLevel(const Pack& pack, GameState& state, const NewGame& start) {
    if (start.level)
        return buildLevel(pack, state, pack.levels[start.level], start.at);
    const int depth = std::clamp(start.depth, start.vault ? 1 : pack.rules.topDepth(), deepestDepth);
    return start.vault ? randomLevel(pack, state, depth, start.vault) : generateLevel(pack, state, depth);
}

/// A scenario's hero who is caught in a corridor knows it as far as it runs straight.
void recallCorridor(Scene& scene) {
    const auto isCorridor = [&](Point cell) {
        return scene.terrain(cell).space == Space::Passage && scene.terrain(cell).walkable;
    };
    for (const Point step : straightSteps) {
        for (Point cell = scene.hero.at; isCorridor(cell); cell = cell + step)
            scene.level().memory.edit().terrain[cell] = apparent(scene.terrain(cell));
    }
}

/// An item's plus adds to any quickness that it gives, and many things change a plus.
void refreshPaces(Scene& scene) {
    const auto update = [&](Creature& creature) {
        if (creature.has(TraitWord::Quick) && !creature.items.empty())
            refresh(scene.pack, creature);
    };
    update(scene.hero);
    std::ranges::for_each(scene.level().monsters, update);
}

/// The last of every command, which took so many turns: the hero looks about, and keeps its records.
void conclude(Scene& scene, int turns, const std::vector<Event>& events) {
    scene.close();
    if (memoryNeedsKeeping(scene.pack, scene.state))
        keepMemory(scene, turns);
    if (scene.rules.keepsJournal)
        keepJournal(scene, events);
}

} // namespace

Game::Game(std::shared_ptr<const Pack> pack, const NewGame& start) : pack_(std::move(pack)) {
    state_.seed = start.seed;
    state_.heroName = start.heroName;
    state_.lore = Shared(dealAppearances(*pack_, start.seed));
    state_.begunOn = start.level;
    reseed(start.seed);
    for (const Placement& thing : pack_->levels[start.level ? start.level : start.vault].things)
        giveLook(*pack_, state_.lore, thing.item);

    Outcome unheard;
    Scene scene(*pack_, state_, unheard, nullptr);
    if (start.rerolls > 0)
        state_.random = Random::stream(start.seed, "play", {start.rerolls});

    makeHero(scene, pack_->levels[start.level], start.hero, start.heroLevel, start.race);
    state_.wandererWait = scene.roll.dice(scene.rules.wandererWait, "wanderer wait");
    arrive(scene, firstLevel(*pack_, state_, start));
    // A drawn level holds just the monsters that its author put there.
    if (const MonsterId pet = pack_->heroes[state_.hero.role].pet; pet && !start.level)
        bringPet(scene, pet);
    if (scenarioOf(*pack_, state_))
        recallCorridor(scene);
    advance(scene);
    tidyPack(scene);
    conclude(scene, 0, {});
}

Outcome Game::apply(const Command& command, Trace* trace) {
    Outcome outcome{whyRefused(*pack_, state_, command)};
    if (!outcome.accepted())
        return outcome;
    Scene scene(*pack_, state_, outcome, trace);
    const int begun = state_.turn;
    perform(scene, command);
    advance(scene);
    // Blows alone change nobody's powers.
    if (!std::ranges::all_of(outcome.events, isBlow, &Event::kind)) {
        refreshPaces(scene);
        freeTheEmbedded(scene);
        tidyPack(scene);
    }
    conclude(scene, state_.turn - begun, outcome.events);
    return outcome;
}

} // namespace yendor
