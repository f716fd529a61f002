#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {

namespace {

/// After so many commands that took no time, whatever it is trying cannot be working.
constexpr int mostIdleCommands = 20;

/// A decision as it should be played; nothing if it would be refused.
Choice polished(Moment& now, Decision decision) {
    decision = wary(now, mannerly(now, std::move(decision)));
    if (wouldChoke(now, decision.command))
        return std::nullopt;
    if (Choice ward = wardBefore(now, decision))
        return ward;
    CommandKind& kind = decision.command.kind;
    if (kind == CommandKind::Step && now.picksUpByChoice())
        kind = CommandKind::StepOver;
    const bool sure = isStep(decision.command) || kind == CommandKind::Search;
    return sure || now.isAllowed(decision.command) ? Choice(std::move(decision)) : std::nullopt;
}

Decision firstOf(Moment& now, std::initializer_list<Choice (*)(Moment&)> tactics) {
    for (const auto tactic : tactics) {
        if (Choice choice = tactic(now)) {
            if (Choice played = polished(now, *std::move(choice)))
                return *std::move(played);
        }
    }
    Choice played = polished(now, travel(now));
    return played ? *std::move(played) : Moment::wait(Intent::Recover);
}

} // namespace

Decision choose(Moment& now) {
    if (now.senses.question() != QuestionKind::None)
        return answer(now);
    if (now.view.helpless())
        return {{CommandKind::Endure}, Intent::Endure};
    if (now.mind.idleCommands > mostIdleCommands)
        return Moment::wait(Intent::Recover);
    markFoes(now);
    // Each tactic costs a little on every turn, so a plain pack is spared those that it has no use for.
    if (now.mind.spoiler->isPlain())
        return firstOf(
            now, {confront, eat, snipe, equip, recover, improve, rest, pitchCamp, keepToRoute, discard});
    weighShop(now);
    now.atlas.setNimble(now.spare >= now.pack.rules.nimbleSpare);
    return firstOf(now, {remedy,  unburden,  fightFromWithin, stepClear,   confront, getOutOfFire,
                         labor,   comply,    scavenge,        eat,         snipe,    equip,
                         recover, keepWatch, gather,          study,       improve,  struggle,
                         rest,    pitchCamp, makeWay,         keepToRoute, discard});
}

} // namespace yendor::bot::crawl
