#include "engine/play/hero_actions.h"

#include "engine/play/belongings.h"
#include "engine/play/combat.h"
#include "engine/play/conditions.h"
#include "engine/play/course.h"
#include "engine/play/deliveries.h"
#include "engine/play/effects.h"
#include "engine/play/movement.h"
#include "engine/play/turn.h"

namespace yendor {
namespace {

// Each action returns the time that it took.
constexpr Ratio noTime{0, 1};
constexpr Ratio halfAction{1, 2};
constexpr Ratio oneAction{1, 1};

Ratio choreTime(const Scene& scene) {
    return scene.rules.choresTakeTime ? oneAction : noTime;
}

Ratio step(Scene& scene, Direction direction, bool picksUp) {
    Creature& hero = scene.hero;
    if (hero.has(TraitWord::Stuck)) {
        scene.tell(EventKind::Struggled, hero);
        wearDown(scene, hero, Ending::Struggles);
        return oneAction;
    }
    const Point to = stumbles(scene, hero) ? randomStep(scene, hero) : hero.at + stepOf(direction);
    if (to == hero.at)
        return oneAction;
    if (!canStep(scene.pack, scene.map(), hero.at, to))
        return noTime;

    Creature* const foe = scene.level().monsterAt(to);
    const Creature* const holder = scene.creature(hero.heldBy);
    const bool rooted =
        hero.has(TraitWord::Rooted) && foe == nullptr && scene.terrain(to).space != Space::Doorway;
    if (rooted || (holder != nullptr && (foe == nullptr || foe->kind != holder->kind))) {
        scene.tell(EventKind::HeldFast, hero);
    } else if (foe != nullptr && foe->has(TraitWord::Scares)) {
        scene.tell({.kind = EventKind::Daunted, .actor = scene.who(*foe), .target = scene.who(hero)});
    } else if (foe != nullptr) {
        melee(scene, hero, *foe);
    } else {
        stepInto(scene, to, picksUp);
        const auto beside = [&](const Creature& monster) { return adjacent(monster.at, to); };
        if (hero.has(TraitWord::Flies) && std::ranges::none_of(scene.level().monsters, beside))
            return halfAction;
    }
    return oneAction;
}

/// Frees a stack that is in use, if all of it is going. False if a curse holds it.
bool canPartWith(Scene& scene, Item& held, bool wholeStack) {
    return (!wholeStack && !held.cursed) || takeOff(scene, scene.hero, held);
}

/// The first of a slot's turns is an action. The rest are whole turns, however fast the hero is.
Ratio slotTime(const Scene& scene, SlotId slot) {
    const int turns = scene.pack.slots[slot].turns;
    const int cost = scene.rules.actionCost;
    return turns == 0 ? noTime : Ratio{cost + (turns - 1) * scene.hero.speed, cost};
}

Ratio use(Scene& scene, Item& held, Direction direction) {
    Creature& hero = scene.hero;
    const ItemKind& kind = scene.pack.items[held.kind];
    const bool zapped = scene.pack.classOf(held.kind).use == Use::Zap;
    if ((zapped && held.charges == 0) || hero.hp < kind.hpNeeded) {
        scene.tell(zapped && held.charges == 0 ? EventKind::Exhausted : EventKind::TooWeak, hero, held);
        return oneAction;
    }
    if (!zapped && !canPartWith(scene, held, held.count == 1))
        return oneAction;
    held.charges -= zapped ? 1 : 0;
    const Item item = zapped ? held : takeOut(scene, hero, held.id, false);
    scene.tell(EventKind::Used, hero, item);
    if (kind.identifies == Identifies::Always ||
        (kind.identifies == Identifies::IfLucid && !hero.has(TraitWord::Hallucinating)))
        learnKind(scene, kind.id);
    scene.schedule(causeOf(hero, item), kind.use, zapped ? aimed(scene, scene.hero, direction) : direction);
    scene.schedule({.kind = TaskKind::FinishUse, .cause = causeOf(hero, item)});
    return kind.freeUse ? noTime : oneAction;
}

/// The time to part with an item: longer if it is slow to take off.
Ratio partingTime(const Scene& scene, const Item& item) {
    return item.slot && scene.pack.slots[item.slot].turns > 1 ? slotTime(scene, item.slot) : oneAction;
}

Ratio hurl(Scene& scene, Item& held, Direction direction) {
    Creature& hero = scene.hero;
    const Ratio time = partingTime(scene, held);
    if (!canPartWith(scene, held, held.count == 1))
        return oneAction;
    Item missile = takeOut(scene, hero, held.id, false);
    const ItemKind& kind = scene.pack.items[missile.kind];
    const Item* const weapon = equipped(scene.pack, hero, SlotRole::Weapon);
    const bool launched = weapon != nullptr && weapon->kind == kind.launcher;
    const StatBonus plus =
        weaponPlus(scene.pack, missile) + (launched ? weaponPlus(scene.pack, *weapon) : StatBonus{});

    const Flight flight =
        fly(scene, hero.at, aimed(scene, scene.hero, direction), {.delivery = Delivery::Missile});
    if (flight.target == nullptr)
        scene.tell(EventKind::Thrown, hero, missile);
    else if (strike(scene, hero, *flight.target, launched ? kind.launched : kind.thrown, plus, missile))
        return time;
    if (!letFall(scene, missile, flight.end))
        scene.tell(EventKind::Lost, hero, missile);
    return time;
}

Ratio equip(Scene& scene, Item& item, SlotId wanted) {
    Creature& hero = scene.hero;
    const SlotId slot = wanted ? wanted : slotFor(scene.pack, hero, item.kind);
    const auto old = std::ranges::find(hero.items, slot, &Item::slot);
    if (old != hero.items.end() && !takeOff(scene, hero, *old))
        return oneAction;
    putOn(scene, hero, item, slot);
    return slotTime(scene, slot);
}

Ratio unequip(Scene& scene, Item& item) {
    const SlotId slot = item.slot;
    if (!takeOff(scene, scene.hero, item))
        return oneAction;
    scene.tell(
        {.kind = EventKind::Unequipped, .target = scene.who(scene.hero), .item = item, .row = slot.value});
    return slotTime(scene, slot);
}

Ratio drop(Scene& scene, Item& held) {
    const Ratio time = partingTime(scene, held);
    const bool whole = held.bundle || held.count == 1;
    if (!canPartWith(scene, held, whole))
        return oneAction;
    Item& dropped = scene.level().items.emplace_back(takeOut(scene, scene.hero, held.id, whole));
    dropped.at = scene.hero.at;
    scene.tell(EventKind::Dropped, scene.hero, dropped);
    return time;
}

void nickname(Scene& scene, Item& item, std::string_view text) {
    std::string& name =
        scene.state.lore->knows(item.kind) ? item.label : scene.state.lore.edit().edit(item.kind).nickname;
    name = trimmed(text);
    scene.tell(EventKind::Named, scene.hero, item);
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

void answer(Scene& scene, const Command& command) {
    const Question question = std::exchange(scene.state.question, {});
    if (Item* const item = findItem(scene.hero.items, command.item);
        item != nullptr && question.kind == QuestionKind::Identify) {
        ItemLore& lore = scene.state.lore.edit().edit(item->kind);
        item->known = lore.known = true;
        lore.nickname.clear();
        scene.tell(EventKind::Identified, scene.hero, *item);
    } else if (question.kind == QuestionKind::Genocide && command.monster) {
        extinguish(scene, command.monster);
    } else if (question.kind == QuestionKind::Nickname && !trimmed(command.text).empty()) {
        Item spent{.kind = question.item};
        nickname(scene, spent, command.text);
    } else if (question.kind == QuestionKind::Aim && !scene.state.agenda.empty()) {
        scene.state.agenda.back().direction = aimed(scene, scene.hero, command.direction);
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

Ratio carryOut(Scene& scene, const Command& command) {
    const auto item = [&]() -> Item& { return *findItem(scene.hero.items, command.item); };
    switch (command.kind) {
    case CommandKind::Step: return step(scene, command.direction, true);
    case CommandKind::StepOver: return step(scene, command.direction, false);
    case CommandKind::Rest: return oneAction;
    case CommandKind::Search: search(scene); return oneAction;
    case CommandKind::Descend:
    case CommandKind::Ascend: takeStairs(scene, command.kind == CommandKind::Ascend); break;
    case CommandKind::Use: return use(scene, item(), command.direction);
    case CommandKind::Throw: return hurl(scene, item(), command.direction);
    case CommandKind::Equip: return equip(scene, item(), command.slot);
    case CommandKind::Unequip: return unequip(scene, item());
    case CommandKind::Drop: return drop(scene, item());
    case CommandKind::Call: nickname(scene, item(), command.text); return choreTime(scene);
    case CommandKind::Endure: return endure(scene);
    case CommandKind::Chore: return choreTime(scene);
    case CommandKind::NameTrap: nameTrap(scene, command.direction); break;
    case CommandKind::Answer: answer(scene, command); break;
    default: break;
    case CommandKind::Toggle: {
        bool& on = command.preference == Preference::AskNicknames ? scene.state.askNicknames
                                                                  : scene.state.followBends;
        on = !on;
        break;
    }
    case CommandKind::Quit:
        scene.state.status = Status::Quit;
        scene.tell(EventKind::GaveUp, scene.hero);
        break;
    }
    return noTime;
}

} // namespace

void perform(Scene& scene, const Command& command) {
    const Ratio time = carryOut(scene, command);
    if (!time.never() && command.kind != CommandKind::Endure)
        scene.state.helplessTurns = 0;
    if (command.kind != CommandKind::Answer && scene.playing())
        spendActions(scene, time);
}

} // namespace yendor
