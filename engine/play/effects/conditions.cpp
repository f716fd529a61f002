#include "engine/play/effects/conditions.h"

#include "engine/play/combat/bodies.h"
#include "engine/play/combat/death.h"
#include "engine/play/effects/compulsions.h"

namespace yendor {
namespace {

bool isLethal(const Pack& pack, const Creature& creature, const Condition& condition) {
    std::int64_t total = 0;
    for (const Affliction& affliction : creature.conditions) {
        if (pack.conditions[affliction.condition].endsBy == condition.endsBy)
            total += affliction.left;
    }
    return condition.lethalAbove > 0 && total > condition.lethalAbove;
}

bool isBewildered(const Creature& creature, const Creature& hero) {
    if (creature.isHero())
        return creature.has(TraitWord::Confused);
    const bool losesHero = hero.has(TraitWord::Invisible) && !creature.has(TraitWord::SeesInvisible);
    return creature.traits.overlaps({TraitWord::Confused, TraitWord::Hallucinating}) ||
           ((losesHero || creature.has(TraitWord::Blind)) && !creature.has(TraitWord::Telepathic));
}

bool wavers(Scene& scene, const Creature& creature) {
    if (!creature.has(TraitWord::Erratic))
        return false;
    if (!scene.rules.erraticChancesStack)
        return scene.roll.chance(rateOf(scene.pack, creature, TraitWord::Erratic), "erratic step");
    bool astray = false;
    forEachTrait(scene.pack, creature, [&](const Trait& trait, const Item*) {
        astray =
            astray || (trait.word == TraitWord::Erratic && scene.roll.chance(trait.amount, "erratic step"));
    });
    return astray;
}

/// Warns the hero of the worst stage that a dose has taken a condition past.
void noteStage(Scene& scene, const Condition& row, int before, int now) {
    const auto reached = [&](int left) {
        return static_cast<std::size_t>(
            std::ranges::count_if(row.stages, [&](int stage) { return left >= stage; }));
    };
    const std::vector<std::string_view> messages = split(row.stageMessages, '\n');
    if (reached(now) > reached(before) && reached(now) <= messages.size())
        scene.say(std::string(trimmed(messages[reached(now) - 1])));
}

void countDown(Scene& scene, const Condition& row, int left) {
    const std::vector<std::string_view> lines = split(row.countdown, '\n');
    if (left < 1 || left > std::ssize(lines))
        return;
    if (const std::string_view line = trimmed(lines[static_cast<std::size_t>(left) - 1]); !line.empty())
        scene.say(std::string(line));
}

/// Call when a creature that is under some compulsion has had a dose of a condition.
void takeHold(Scene& scene, Creature& creature, const Condition& row, const Cause& cause) {
    if (contains(row.traits, TraitWord::Charmed))
        creature.charmer = cause.user;
    if (creature.has(TraitWord::Berserk))
        cureWhere(scene, creature, [](const Condition& other, const Affliction&) { return isFear(other); });
}

bool countsThisTurn(const Scene& scene, Ending ending) {
    constexpr int slowTurns = 100;
    // One that waits for an event can be given a time limit too.
    return ending == Ending::Slowly ? scene.state.turn % slowTurns == 0
                                    : ending != Ending::LostActions && ending != Ending::Struggles;
}

} // namespace

void inflict(Scene& scene, Creature& creature, ConditionId condition, int amount, const Cause& cause) {
    const Condition& row = scene.pack.conditions[condition];
    if ((creature.has(TraitWord::Berserk) && isFear(row)) ||
        (row.opposite && cure(scene, creature, row.opposite)))
        return;
    const auto current = std::ranges::find(creature.conditions, condition, &Affliction::condition);
    const int before = current != creature.conditions.end() ? current->left : 0;
    const int most = row.most > 0 ? row.most : largestNumber;
    amount = amount == 0 ? row.most : std::min(amount, most);
    if (current == creature.conditions.end()) {
        scene.tell(EventKind::ConditionBegan, creature, condition.value);
        creature.conditions.push_back({condition, amount});
        refresh(scene.pack, creature);
    } else {
        if (amount == 0)
            current->left = 0;
        else if (row.addsUp && current->left > 0)
            current->left = std::min(capped(std::int64_t{current->left} + amount), most);
        scene.schedule(cause, row.onRepeat, creature);
    }
    if (!row.stages.empty() && creature.isHero())
        noteStage(scene, row, before,
                  row.addsUp ? capped(std::int64_t{before} + amount) : std::max(before, amount));
    if (contains(row.traits, TraitWord::Helpless) && std::exchange(creature.active, false))
        creature.slumber = 0;
    if (creature.traits.overlaps(compulsions))
        takeHold(scene, creature, row, cause);
    if (isLethal(scene.pack, creature, row))
        kill(scene, creature, cause, row.cause);
}

bool cure(Scene& scene, Creature& creature, ConditionId condition) {
    if (std::erase_if(creature.conditions,
                      [&](const Affliction& each) { return each.condition == condition; }) == 0)
        return false;
    const bool wasHelpless = creature.has(TraitWord::Helpless);
    refresh(scene.pack, creature);
    if (wasHelpless && !creature.has(TraitWord::Helpless))
        creature.active = creature.slumber == 0;
    scene.tell(EventKind::ConditionEnded, creature, condition.value);
    return true;
}

void passTime(Scene& scene, Creature& creature) {
    const Condition* fatal = nullptr;
    cureWhere(scene, creature, [&](const Condition& row, Affliction& affliction) {
        const bool over = countsThisTurn(scene, row.endsBy) && affliction.left > 0 && --affliction.left == 0;
        if (!row.countdown.empty() && creature.isHero() && countsThisTurn(scene, row.endsBy))
            countDown(scene, row, affliction.left);
        Cause cause = Scene::causeOf(creature);
        cause.condition = row.cause.empty() ? ConditionId{} : row.id;
        if (over && row.fatal)
            fatal = &row;
        else
            scene.schedule(cause, over ? row.onEnd : row.eachTurn, creature);
        return over && !row.fatal;
    });
    if (fatal != nullptr) {
        kill(scene, creature, {}, fatal->cause.empty() ? fatal->name : fatal->cause,
             fatal->petrifies ? Leavings::Statue : Leavings::Body);
        return;
    }
    if (creature.images > 0)
        fadeImages(scene, creature);
    if (creature.has(TraitWord::Charmed))
        followCharmer(scene, creature);
}

void cureTrait(Scene& scene, Creature& creature, TraitWord trait) {
    if (creature.has(trait))
        cureWhere(scene, creature,
                  [&](const Condition& row, const Affliction&) { return contains(row.traits, trait); });
}

void wearDown(Scene& scene, Creature& creature, Ending ending) {
    for (Affliction& affliction : creature.conditions) {
        if (scene.pack.conditions[affliction.condition].endsBy != ending || affliction.left == 0)
            continue;
        if (--affliction.left == 0)
            cure(scene, creature, affliction.condition);
        return;
    }
}

bool rollStumble(Scene& scene, Creature& creature) {
    const Rules& rules = scene.rules;
    const bool isMonster = !creature.isHero();
    const bool astray = (isBewildered(creature, scene.hero) &&
                         ((isMonster && rules.confusionIsTotal) ||
                          scene.roll.chance(rules.confusedStepChance, "confused step"))) ||
                        wavers(scene, creature) ||
                        (!rules.strayChance.never() && isMonster && !creature.has(TraitWord::Stationary) &&
                         scene.roll.chance(rules.strayChance, "stray step"));
    if (astray) {
        cureWhere(scene, creature, [&](const Condition& row, const Affliction& affliction) {
            return affliction.left == 0 && contains(row.traits, TraitWord::Confused) &&
                   scene.roll.chance(scene.rules.shakeOffChance, "shake off confusion");
        });
    }
    return astray;
}

Direction aimed(Scene& scene, const Creature& creature, Direction direction) {
    const bool astray =
        direction == Direction::None || (creature.has(TraitWord::Confused) &&
                                         scene.roll.chance(scene.rules.confusedAimChance, "confused aim"));
    return astray ? scene.roll.pick(allDirections, "direction") : direction;
}

} // namespace yendor
