#include "engine/play/combat/lessons.h"

#include "engine/play/combat/wards.h"

namespace yendor {

namespace {

/// Learners can be left behind on levels that are not kept, so the oldest lessons have to go.
constexpr std::size_t mostLessons = 200;

bool gives(const Traits& traits, const Lesson& lesson) {
    return std::ranges::any_of(traits, [&](const Trait& trait) {
        return trait.word == lesson.ward && trait.subject == lesson.subject;
    });
}

bool givesWard(const Pack& pack, const Item& item, const Lesson& lesson) {
    return (lesson.ward == TraitWord::Rustproof && item.rustproof) ||
           (isWorking(pack, item) && gives(pack.items[item.kind].traits, lesson));
}

bool stillHolds(const Pack& pack, const Creature& target, const Lesson& lesson) {
    if (lesson.item) {
        const Item* const item = findItem(target.items, lesson.item);
        return item != nullptr && givesWard(pack, *item, lesson);
    }
    return lesson.condition ? suffersFrom(target, lesson.condition)
                            : hasTrait(pack, target, lesson.ward, lesson.subject);
}

bool spoilsMetal(EffectWord word) {
    return word == EffectWord::EatMetal || word == EffectWord::Rust || word == EffectWord::Corrode;
}

bool foils(const Lesson& lesson, const Effect& effect) {
    switch (lesson.ward) {
    case TraitWord::Immune: return effect.element.value == lesson.subject;
    case TraitWord::Sustains:
        return effect.word == EffectWord::Drain && std::ranges::count(effect.subjects, lesson.subject) > 0;
    case TraitWord::Rustproof: return spoilsMetal(effect.word);
    default: return false;
    }
}

/// Recipes are looked into, and each only once, since they can invoke each other.
bool foils(const Pack& pack, const Lesson& lesson, const Power& power, const Cause& cause) {
    if (magicWards.has(lesson.ward))
        return isWardable(pack, cause, power);
    const BlowKind& kind = pack.blows[power.kind];
    if (lesson.ward == TraitWord::Immune && kind.element.value == lesson.subject)
        return true;
    std::vector<const Effects*> lists{&power.effects, &kind.effects};
    const auto lookInto = [&](int recipe) {
        if (const Effects* const more = &pack.recipes[{recipe}].effects; std::ranges::count(lists, more) == 0)
            lists.push_back(more);
    };
    for (std::size_t next = 0; next < lists.size(); ++next) {
        for (const Effect& effect : *lists[next]) {
            if (foils(lesson, effect))
                return true;
            if (effect.word == EffectWord::Invoke)
                std::ranges::for_each(effect.subjects, lookInto);
        }
    }
    return false;
}

} // namespace

void learnWard(Scene& scene, const Creature& attacker, const Creature& target, TraitWord ward, int subject) {
    if (!attacker.has(TraitWord::Learns) || &attacker == &target)
        return;
    const Pack& pack = scene.pack;
    Lesson lesson{attacker.id, target.id, ward, subject};
    const auto item =
        std::ranges::find_if(target.items, [&](const Item& each) { return givesWard(pack, each, lesson); });
    const auto affliction = std::ranges::find_if(target.conditions, [&](const Affliction& each) {
        return gives(pack.conditions[each.condition].traits, lesson);
    });
    if (item != target.items.end())
        lesson.item = item->id;
    else if (affliction != target.conditions.end())
        lesson.condition = affliction->condition;
    std::vector<Lesson>& lessons = scene.state.lessons;
    if (!stillHolds(pack, target, lesson) || std::ranges::count(lessons, lesson) > 0)
        return;
    if (lessons.size() >= mostLessons)
        lessons.erase(lessons.begin());
    lessons.push_back(lesson);
    scene.tell({.kind = lesson.item ? EventKind::WardNoted : EventKind::LessonLearned,
                .actor = scene.who(attacker),
                .target = scene.who(target),
                .item = lesson.item ? *item : Item{}});
}

void learnFromFailure(const Impact& on) {
    if (on.effect.word == EffectWord::Drain) {
        for (const int stat : on.effect.subjects)
            learnWard(on.scene, *on.user, on.target, TraitWord::Sustains, stat);
    } else if (spoilsMetal(on.effect.word)) {
        learnWard(on.scene, *on.user, on.target, TraitWord::Rustproof);
    }
}

bool knowsBetter(Scene& scene, const Creature& attacker, const Creature& target, const Power& power,
                 const Cause& cause) {
    const auto concerns = [&](const Lesson& lesson) {
        return lesson.learner == attacker.id && lesson.target == target.id;
    };
    const auto isStale = [&](const Lesson& lesson) {
        return concerns(lesson) && !stillHolds(scene.pack, target, lesson);
    };
    if (std::erase_if(scene.state.lessons, isStale) > 0)
        scene.tell(EventKind::LessonForgotten, attacker, target);
    return std::ranges::any_of(scene.state.lessons, [&](const Lesson& lesson) {
        return concerns(lesson) && foils(scene.pack, lesson, power, cause);
    });
}

} // namespace yendor
