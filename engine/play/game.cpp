#include "engine/play/game.h"

#include "engine/play/belongings.h"
#include "engine/play/hero_actions.h"
#include "engine/play/movement.h"
#include "engine/play/turn.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

void makeHero(Scene& scene, const Hero& role) {
    Creature& hero = scene.hero;
    hero.id = newId<CreatureId>(scene.state);
    hero.role = role.id;
    hero.level = role.level;
    hero.experience = experienceFor(scene.rules, role.level).value_or(0);
    hero.hp = hero.maxHp = scene.roll.dice(role.hitPoints, "hit points", role.level);
    hero.armor = role.armor;
    hero.food = scene.roll.dice(role.food, "food");
    hero.active = scene.rules.heroStartsActive;
    for (const StartingStat& start : role.stats) {
        if (!scene.roll.chance(start.chance, "starting stat"))
            continue;
        const Stat& row = scene.pack.stats[start.stat];
        StatValue& stat = editStat(scene.pack, hero, start.stat);
        stat.value = stat.best =
            std::clamp(scene.roll.dice(start.value, "starting stat"), row.lowest, row.highest);
    }
    for (const ItemSpec& spec : role.kit) {
        Item item = scene.spawn.item(spec);
        if (spec.equipped)
            item.slot = freeSlotFor(scene.pack, hero, spec.kind);
        stow(scene, hero, std::move(item));
    }
    refresh(scene.pack, hero);
}

} // namespace

Game::Game(std::shared_ptr<const Pack> pack, const NewGame& start) : pack_(std::move(pack)) {
    state_.seed = start.seed;
    state_.heroName = start.heroName;
    state_.lore = Shared(dealAppearances(*pack_, start.seed));
    reseed(start.seed);

    Outcome unheard;
    Scene scene(*pack_, state_, unheard, nullptr);
    makeHero(scene, start.hero ? pack_->heroes[start.hero] : pack_->heroes.row(0));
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
