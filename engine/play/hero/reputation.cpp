#include "engine/play/hero/reputation.h"

#include "engine/play/combat/death.h"

#include <cmath>

namespace yendor {
namespace {

/// Each kind that avenges, with how far below 0 it waits for reputation to fall, least first.
std::vector<std::pair<int, MonsterId>> avengersOf(const Pack& pack) {
    std::vector<std::pair<int, MonsterId>> avengers;
    for (const Monster& kind : pack.monsters) {
        if (const auto trait = std::ranges::find(kind.traits, TraitWord::Avenges, &Trait::word);
            trait != kind.traits.end())
            avengers.emplace_back(trait->amount.whole(), kind.id);
    }
    std::ranges::sort(avengers);
    return avengers;
}

void send(Scene& scene, MonsterId kind, int count) {
    scene.schedule(Scene::causeOf(scene.hero),
                   {{.word = EffectWord::Summon, .subjects = {kind.value}, .amount = Dice::exactly(count)}},
                   scene.hero);
}

} // namespace

void gainReputation(Scene& scene, int points) {
    constexpr std::int64_t ease = 20;
    int& reputation = scene.state.reputation;
    const int inFull = points < 0 ? points : std::clamp(-reputation, 0, points);
    reputation = capped(std::int64_t{reputation} + inFull);
    if (points == inFull)
        return;
    // IEEE 754 rounds a square root exactly, so this is the same on every machine.
    const std::int64_t square = (ease + reputation) * (ease + reputation) + 2 * ease * (points - inFull);
    reputation = std::max(capped(static_cast<std::int64_t>(std::sqrt(static_cast<double>(square))) - ease),
                          reputation);
}

void sendAvengers(Scene& scene, int rank, int count) {
    const auto avengers = avengersOf(scene.pack);
    if (!avengers.empty())
        send(scene, avengers[std::min(static_cast<std::size_t>(rank), avengers.size() - 1)].second, count);
}

void answerFor(Scene& scene, const Creature& victim) {
    gainReputation(scene, -victim.experience);
    const int disgrace = -scene.state.reputation;
    scene.tell(EventKind::Shamed, scene.hero, 0, victim.experience);
    if (scene.rules.wrathAt > 0 && disgrace >= scene.rules.wrathAt) {
        kill(scene, scene.hero, {}, "the wrath of heaven");
        return;
    }
    MonsterId sent;
    for (const auto& [patience, kind] : avengersOf(scene.pack))
        sent = disgrace >= patience ? kind : sent;
    if (sent)
        send(scene, sent, 1);
}

} // namespace yendor
