#include "engine/play/turn/tasks.h"

#include "engine/play/effects/deliveries.h"
#include "engine/play/effects/effects.h"
#include "engine/play/items/belongings.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// Effects that set each other off are cut short after this many.
constexpr int mostSteps = 20'000;

/// What a beam does to a creature that the hero cannot see gives nothing away.
bool worksUnseen(Scene& scene, const Task& task, const Creature& target) {
    return task.cause.itemKind &&
           std::ranges::count(scene.pack.items[task.cause.itemKind].use, Delivery::Beam, &Power::delivery) >
               0 &&
           !scene.perceived(target);
}

/// The first effect of an item's use may give the item away.
void noteRevelation(Scene& scene, const Task& task) {
    const Identifies rule = scene.pack.items[task.cause.itemKind].identifies;
    const Creature* const target = scene.creature(task.target);
    if (!(rule == Identifies::IfItWorks && task.worked) &&
        !(rule == Identifies::IfSeen && target != nullptr && scene.perceived(*target)))
        return;
    giveAway(scene, task.cause);
}

/// Applies one effect. The rest wait behind whatever that one sets off.
void affect(Scene& scene, Task task) {
    Creature* const target = scene.creature(task.target);
    if (target == nullptr || task.next >= std::ssize(task.power.effects))
        return;
    const Effect& effect = task.power.effects[static_cast<std::size_t>(task.next++)];
    if (effect.link == Link::Always || task.worked == (effect.link == Link::Then)) {
        const bool reveals = task.next == 1 && !worksUnseen(scene, task, *target);
        const bool worked =
            applyEffect({scene, effect, task.cause, *target, scene.creature(task.cause.user)});
        if (effect.link == Link::Always)
            task.worked = worked;
        if (reveals)
            noteRevelation(scene, task);
    }
    // The effect may have taken the hero to a smaller level.
    if (!scene.map().terrain.contains(task.cause.origin))
        task.cause.origin = scene.hero.at;
    if (task.next < std::ssize(task.power.effects))
        scene.state.agenda.push_back(std::move(task));
}

void finishUse(Scene& scene, const Task& task) {
    const ItemKindId kind = task.cause.itemKind;
    if (task.worked)
        learnKind(scene, kind);
    const Lore& lore = *scene.state.lore;
    const Use use = scene.pack.classOf(kind).use;
    if (!takesLabel(lore, kind) && lore.of(kind).nickname.empty() && use != Use::Zap && use != Use::Apply &&
        (scene.rules.alwaysAskNickname || scene.state.askNicknames))
        scene.state.question = {.kind = QuestionKind::Nickname, .item = kind};
}

/// An aimed power in something that the hero quaffs, reads or eats asks where to send it.
bool needsAim(const Scene& scene, const Task& task) {
    const auto finishesIt = [&](const Task& waiting) {
        return waiting.kind == TaskKind::FinishUse && waiting.cause.item == task.cause.item;
    };
    const auto isAimed = [](const Effect& effect) { return wordOf(effect.word).aimed; };
    return task.kind == TaskKind::Deliver &&
           (wordOf(task.power.delivery).aimed || std::ranges::any_of(task.power.effects, isAimed)) &&
           task.direction == Direction::None && !task.cause.down &&
           std::ranges::any_of(scene.state.agenda, finishesIt);
}

} // namespace

void giveAway(Scene& scene, const Cause& use) {
    for (Task& waiting : scene.state.agenda) {
        if (waiting.kind == TaskKind::FinishUse && waiting.cause.item == use.item)
            waiting.worked = true;
    }
}

void runTasks(Scene& scene) {
    GameState& state = scene.state;
    for (int steps = 0; scene.hasWork(); ++steps) {
        scene.commitSchedule();
        if (state.question || !scene.playing())
            break;
        scene.spend(work::task);
        if (steps == mostSteps || scene.exhausted()) {
            state.agenda.clear();
        } else if (needsAim(scene, state.agenda.back())) {
            state.question = {QuestionKind::Aim};
        } else {
            Task task = std::move(state.agenda.back());
            state.agenda.pop_back();
            scene.chainDepth = task.depth + 1;
            switch (task.kind) {
            case TaskKind::Deliver: deliver(scene, task); break;
            case TaskKind::Affect: affect(scene, std::move(task)); break;
            case TaskKind::FinishUse: finishUse(scene, task); break;
            }
            scene.chainDepth = 0;
        }
    }
}

} // namespace yendor
