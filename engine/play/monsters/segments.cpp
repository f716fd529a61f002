#include "engine/play/monsters/segments.h"

namespace yendor {
namespace {

/// From the tip to the neck.
std::vector<Creature*> tailOf(Scene& scene, const Creature& head) {
    std::vector<Creature*> tail;
    for (Creature& part : scene.level().monsters) {
        if (part.partOf == head.id && !part.gone)
            tail.push_back(&part);
    }
    return tail;
}

void planGrowth(Scene& scene, Creature& head) {
    head.timer =
        capped(std::int64_t{scene.state.turn} + scene.roll.dice(scene.rules.segmentTurns, "next segment"));
}

void grow(Scene& scene, Creature& head, Point at) {
    planGrowth(scene, head);
    head.maxHp = capped(std::int64_t{head.maxHp} + scene.rules.segmentHitPoints);
    head.hp = capped(std::int64_t{head.hp} + scene.rules.segmentHitPoints);
    Creature segment;
    segment.id = newId<CreatureId>(scene.state);
    segment.kind = head.kind;
    segment.at = at;
    segment.hp = segment.maxHp = 1;
    segment.level = head.level;
    segment.armor = head.armor;
    segment.partOf = head.id;
    refresh(scene.pack, segment);
    scene.admit(std::move(segment));
}

int headCount(Scene& scene) {
    return static_cast<int>(std::ranges::count_if(scene.level().monsters, [](const Creature& each) {
        return each.has(TraitWord::Segmented) && !each.partOf && !each.gone;
    }));
}

} // namespace

void dragTail(Scene& scene, Creature& head, Point vacated) {
    if (head.timer == 0)
        planGrowth(scene, head);
    if (scene.state.turn >= head.timer && std::ssize(scene.level().monsters) < scene.rules.mostMonsters) {
        grow(scene, head, vacated);
        return;
    }
    const std::vector<Creature*> tail = tailOf(scene, head);
    for (std::size_t i = tail.size(); i-- > 0;)
        scene.put(*tail[i], std::exchange(vacated, tail[i]->at));
}

void shrinkTail(Scene& scene, Creature& head) {
    const std::vector<Creature*> tail = tailOf(scene, head);
    if (tail.empty())
        return;
    tail.front()->gone = true;
    head.maxHp = std::max(head.maxHp - scene.rules.segmentHitPoints, 1);
    head.hp = std::clamp(head.hp - scene.rules.segmentHitPoints, 1, head.maxHp);
}

void shedTail(Scene& scene, const Creature& head) {
    for (Creature& part : scene.level().monsters)
        part.gone = part.gone || part.partOf == head.id;
}

void cutAt(Scene& scene, const Creature& attacker, Creature& segment) {
    const Rules& rules = scene.rules;
    const bool cleaves = attacker.has(TraitWord::Cleaves);
    if (!scene.roll.chance(cleaves ? rateOf(scene.pack, attacker, TraitWord::Cleaves) : rules.severChance,
                           "cut"))
        return;
    Creature& head = scene.whole(segment);
    std::vector<Creature*> rear = tailOf(scene, head);
    rear.erase(std::ranges::find(rear, &segment), rear.end());
    if (!rear.empty())
        head.hp = std::max(head.hp / 2, 1);
    const bool lives = !rear.empty() && headCount(scene) < rules.mostSegmented &&
                       scene.roll.chance(rules.splitChance, "the rear lives");
    scene.tell({.kind = lives ? EventKind::Split : EventKind::Severed,
                .actor = scene.who(attacker),
                .target = scene.who(head)});
    for (Creature* const part : rear) {
        part->partOf = segment.id;
        part->gone = !lives;
    }
    segment.gone = !lives;
    if (!lives)
        return;
    Creature fresh = scene.spawn.monster(head.kind, scene.level().depth, segment.at);
    fresh.id = segment.id;
    fresh.active = true;
    segment = std::move(fresh);
}

} // namespace yendor
