#include "engine/play/hero/hero_actions.h"

#include "engine/play/effects/conditions.h"
#include "engine/play/ground/digging.h"
#include "engine/play/ground/doors.h"
#include "engine/play/ground/movement.h"
#include "engine/play/ground/writings.h"
#include "engine/play/hero/answers.h"
#include "engine/play/hero/casting.h"
#include "engine/play/hero/meals.h"
#include "engine/play/hero/steps.h"
#include "engine/play/items/belongings.h"
#include "engine/play/items/item_actions.h"
#include "engine/play/trade/shops.h"
#include "engine/play/trade/town.h"
#include "engine/play/travel/bones.h"
#include "engine/play/travel/course.h"
#include "engine/play/travel/gates.h"
#include "engine/play/turn/recovery.h"
#include "engine/play/turn/turn.h"

namespace yendor {
namespace {

// Each action returns the time that it took.

Ratio choreTime(const Scene& scene) {
    return scene.rules.choresTakeTime ? oneAction : noTime;
}

void nameTrap(Scene& scene, Direction direction) {
    const Creature& hero = scene.hero;
    const Point cell = hero.at + stepOf(direction);
    const Trap* const trap = scene.level().trapAt(cell);
    const bool known = trap != nullptr && trap->found;
    scene.tell(known ? EventKind::TrapNamed : EventKind::NoTrap, hero, known ? trap->kind.value : 0);
    if (!scene.rules.namingTrapsShowsObjects || !hero.has(TraitWord::Hallucinating) ||
        hero.has(TraitWord::Blind))
        return;
    for (const Item& item : scene.level().items) {
        if (adjacent(item.at, hero.at) || (known && adjacent(item.at, cell)))
            scene.tell(EventKind::SeenTruly, hero, item);
    }
}

Ratio endure(Scene& scene) {
    wearDown(scene, scene.hero, Ending::LostActions);
    if (++scene.state.helplessTurns >= scene.rules.longestHelplessness)
        cureWhere(scene, scene.hero, [](const Condition& row, const Affliction&) {
            return contains(row.traits, TraitWord::Helpless);
        });
    return oneAction;
}

Ratio pickUpChoice(Scene& scene, ItemId item) {
    if (item)
        pickUp(scene, scene.hero, item);
    else
        pickUp(scene, scene.hero);
    return oneAction;
}

Ratio teleportAtWill(Scene& scene) {
    scene.schedule(Scene::causeOf(scene.hero), {{.word = EffectWord::Teleport}}, scene.hero);
    spendFood(scene, scene.rules.willFood);
    return oneAction;
}

Ratio labor(Scene& scene) {
    if (scene.state.labor.kind == LaborKind::Opening)
        return goOnOpening(scene);
    hew(scene);
    return oneAction;
}

void nameMonster(Scene& scene, const Command& command) {
    if (Creature* const monster = command.at ? scene.level().monsterAt(*command.at) : nullptr)
        scene.whole(*monster).name = trimmed(command.text);
}

void toggle(GameState& state, Preference preference) {
    bool& on = preference == Preference::AskNicknames ? state.askNicknames : state.followBends;
    on = !on;
}

void quit(Scene& scene) {
    if (scene.state.champion) {
        win(scene);
        return;
    }
    scene.state.status = Status::Quit;
    scene.tell(EventKind::GaveUp, scene.hero);
}

/// Where levels have stairs of both kinds, a flight of them takes a turn.
Ratio climb(Scene& scene, bool up) {
    if (const GateEnd* const gate = gateUnderHero(scene.state))
        takeGate(scene, *gate);
    else
        takeStairs(scene, up);
    if (!scene.rules.upStairsTerrain || !scene.playing())
        return noTime;
    noticeFloor(scene);
    return oneAction;
}

void toggleSearching(Scene& scene) {
    if (!cure(scene, scene.hero, scene.rules.searchCondition))
        inflict(scene, scene.hero, scene.rules.searchCondition, 0, {});
}

Ratio carryOut(Scene& scene, const Command& command) {
    const auto item = [&]() -> Item& { return *findItem(scene.hero.items, command.item); };
    switch (command.kind) {
    case CommandKind::Step: return step(scene, command.direction, true);
    case CommandKind::StepOver: return step(scene, command.direction, false);
    case CommandKind::Rest: return oneAction;
    case CommandKind::Search: search(scene); return oneAction;
    case CommandKind::Descend: return climb(scene, false);
    case CommandKind::Ascend: return climb(scene, true);
    case CommandKind::Use: return useItem(scene, command);
    case CommandKind::Throw: return hurl(scene, item(), command.direction);
    case CommandKind::Equip: return equip(scene, item(), command.slot);
    case CommandKind::Unequip: return unequip(scene, item());
    case CommandKind::Drop: return drop(scene, item(), command.count);
    case CommandKind::Call: nickname(scene, item(), command.text); return choreTime(scene);
    case CommandKind::Endure: return endure(scene);
    case CommandKind::Chore: return choreTime(scene);
    case CommandKind::NameTrap: nameTrap(scene, command.direction); break;
    case CommandKind::Answer: answer(scene, command); break;
    case CommandKind::Pause: break;
    case CommandKind::Toggle: toggle(scene.state, command.preference); break;
    case CommandKind::Quit: quit(scene); break;
    case CommandKind::Buy:
    case CommandKind::Sell:
    case CommandKind::Lodge:
    case CommandKind::Quest:
    case CommandKind::Donate: deal(scene, command); break;
    case CommandKind::PickUp: return pickUpChoice(scene, command.item);
    case CommandKind::DropGold: return dropGold(scene, command.count);
    case CommandKind::Pay: pay(scene); return oneAction;
    case CommandKind::Teleport: return teleportAtWill(scene);
    case CommandKind::Engrave: return engrave(scene, command);
    case CommandKind::Dip: return dip(scene, item(), command.other);
    case CommandKind::Stash: return stash(scene, item(), command.other);
    case CommandKind::Unpack: return unpack(scene, command.item);
    case CommandKind::NameMonster: nameMonster(scene, command); return choreTime(scene);
    case CommandKind::Pray:
        scene.tell(EventKind::Prayed, scene.hero);
        return actionAndTurns(scene, scene.rules.prayerTurns - 1);
    case CommandKind::Labor: return labor(scene);
    case CommandKind::Haunt: haunt(scene, command.text); break;
    case CommandKind::Cast: cast(scene, command.spell, command.direction); return oneAction;
    case CommandKind::Study: return study(scene, item());
    case CommandKind::Open: tryToOpen(scene, scene.hero.at + stepOf(command.direction)); return oneAction;
    case CommandKind::Close: closeDoor(scene, scene.hero.at + stepOf(command.direction)); return oneAction;
    case CommandKind::Exchange: return exchangeWeapons(scene);
    case CommandKind::SearchMode: toggleSearching(scene); break;
    }
    return noTime;
}

} // namespace

void perform(Scene& scene, const Command& command) {
    GameState& state = scene.state;
    state.mayBeHaunted = false;
    state.labor.underWay =
        state.labor.underWay && (command.kind == CommandKind::Labor || command.kind == CommandKind::Answer);
    if (scene.rules.restHelps)
        state.resting = command.kind == CommandKind::Rest && isAtPeace(scene);
    const Ratio time = carryOut(scene, command);
    if (!time.never() && command.kind != CommandKind::Endure)
        state.helplessTurns = 0;
    if (command.kind != CommandKind::Answer && scene.playing())
        spendActions(scene, time);
}

} // namespace yendor
