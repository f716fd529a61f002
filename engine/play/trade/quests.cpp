#include "engine/play/trade/quests.h"

#include "engine/play/hero/reputation.h"
#include "engine/play/trade/town.h"
#include "engine/world/hours.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

/// Whether a kind is a match for the hero, can be found, and can be killed with honour.
bool isFairGame(const Pack& pack, const GameState& state, const Monster& kind) {
    const bool isMet = !isReserved(kind) && !state.lore->of(kind.id).extinct &&
                       (pack.rules.monsterDraw != MonsterDraw::ByDepth || kind.depths.first > 0);
    return isMet && kind.level > state.hero.level && kind.experience > 0 &&
           !contains(kind.traits, TraitWord::Good) && !contains(kind.traits, TraitWord::WinsGame);
}

/// A bounty on a kind that has been wiped out lapses.
bool isOpen(const GameState& state, const Bounty& bounty) {
    return bounty && (bounty.earned || !state.lore->of(bounty.quarry).extinct);
}

std::string aQuarry(const Pack& pack, const GameState& state, const Bounty& bounty) {
    const Monster& kind = pack.monsters[bounty.quarry];
    return withHeroName(withArticle(kind.name, kind.naming), state.heroName);
}

/// Empty where a monster's level says nothing of its depth.
std::string hauntOf(const Pack& pack, const Bounty& bounty) {
    return pack.rules.monsterDraw == MonsterDraw::ByLevel
               ? fmt::format(" (depth {} or below)", pack.monsters[bounty.quarry].level)
               : "";
}

/// One of the kinds whose level is nearest to one that is rolled.
const Monster& chooseQuarry(Scene& scene) {
    const int level = scene.hero.level + scene.roll.dice(scene.rules.questLevels, "quest's level");
    std::vector<const Monster*> nearest;
    int leastGap = largestNumber;
    for (const Monster& kind : scene.pack.monsters) {
        const int gap = std::abs(kind.level - level);
        if (gap > leastGap || !isFairGame(scene.pack, scene.state, kind))
            continue;
        if (std::exchange(leastGap, gap) > gap)
            nearest.clear();
        nearest.push_back(&kind);
    }
    return *scene.roll.pick(nearest, "quarry");
}

void setBounty(Scene& scene) {
    const Monster& quarry = chooseQuarry(scene);
    const int times = scene.roll.dice(scene.rules.questReward, "bounty");
    const Bounty bounty{quarry.id, capped(std::int64_t{quarry.experience} * times)};
    editPart(scene.state.town).bounty = bounty;
    scene.tell({.kind = EventKind::BountySet,
                .target = scene.who(scene.hero),
                .amount = bounty.reward,
                .text = aQuarry(scene.pack, scene.state, bounty)});
}

void payBounty(Scene& scene) {
    GameState& state = scene.state;
    const int reward = std::exchange(editPart(state.town).bounty, {}).reward;
    scene.hero.gold = capped(std::int64_t{scene.hero.gold} + reward);
    scene.tell(EventKind::BountyPaid, scene.hero, 0, reward);
    if (state.reputation >= scene.rules.mostQuestHonor)
        return;
    gainReputation(scene, scene.roll.dice(scene.rules.questHonor, "honor"));
    state.reputation = std::min(state.reputation, scene.rules.mostQuestHonor);
}

} // namespace

void noteKill(Scene& scene, MonsterId kind) {
    const Bounty bounty = townOf(scene.state).bounty;
    if (!bounty || bounty.quarry != kind || bounty.earned)
        return;
    editPart(scene.state.town).bounty.earned = true;
    scene.tell({.kind = EventKind::BountyEarned,
                .target = scene.who(scene.hero),
                .amount = bounty.reward,
                .text = aQuarry(scene.pack, scene.state, bounty)});
}

std::string whyNoQuest(const Pack& pack, const GameState& state) {
    const Bounty& bounty = townOf(state).bounty;
    if (isOpen(state, bounty))
        return bounty.earned ? "" : fmt::format("You have yet to slay {}.", aQuarry(pack, state, bounty));
    const auto isFair = [&](const Monster& kind) { return isFairGame(pack, state, kind); };
    return std::ranges::any_of(pack.monsters, isFair) ? ""
                                                      : "The town knows of no foe that is worthy of you.";
}

void seeQuestGiver(Scene& scene) {
    if (townOf(scene.state).bounty.earned)
        payBounty(scene);
    else
        setBounty(scene);
}

std::string bountyText(const Pack& pack, const GameState& state) {
    const Bounty& bounty = townOf(state).bounty;
    if (!isOpen(state, bounty))
        return {};
    return bounty.earned ? fmt::format("Claim {} gold in town, for slaying {}", bounty.reward,
                                       aQuarry(pack, state, bounty))
                         : fmt::format("Slay {}{}, for {} gold", aQuarry(pack, state, bounty),
                                       hauntOf(pack, bounty), bounty.reward);
}

} // namespace yendor
