#include "engine/bot/autoplay.h"

#include "engine/base/error.h"

namespace yendor {
namespace {

constexpr int mostCommandsPerTurn = 25;
/// A dungeon with bosses has no bottom, and going on past them for ever is no progress.
constexpr int mostDepthsPastBoss = 20;

} // namespace

StallWatch::StallWatch(const HeroView& view)
    : deepest_(view.depth()), shallowest_(view.depth()), since_(view.turn()) {}

void StallWatch::note(const HeroView& view) {
    const int bossDepth = view.pack().rules.bossDepth;
    const int depth = bossDepth > 0 ? std::min(view.depth(), bossDepth + mostDepthsPastBoss) : view.depth();
    if (depth > deepest_ || depth < shallowest_) {
        deepest_ = std::max(deepest_, depth);
        shallowest_ = depth;
        since_ = view.turn();
        commands_ = 0;
    }
    stalled_ = view.turn() - since_ >= stallTurns || ++commands_ > stallTurns * mostCommandsPerTurn;
}

void inform(Bot& player, const Game& game, const Command& command, const Outcome& outcome) {
    if (outcome.accepted())
        player.observe(HeroView(game), command, perceive(game, outcome));
}

GameEnd playOut(Game& game, Bot& player, const PlayWatcher& watcher) {
    HeroView view(game);
    StallWatch watch(view);
    std::vector<Percept> percepts;
    while (view.status() == Status::Playing) {
        if (watch.stalled())
            return GameEnd::Stalled;
        const Decision decision = player.decide(view);
        const Outcome outcome = game.apply(decision.command);
        if (!outcome.accepted())
            fail("the auto-player's command '{}' was refused: {}", toText(decision.command), outcome.refusal);
        view = HeroView(game);
        perceive(game, outcome, percepts);
        player.observe(view, decision.command, percepts);
        watch.note(view);
        if (watcher && !watcher(game, decision, outcome) && view.status() == Status::Playing)
            return GameEnd::Stopped;
    }
    if (view.status() == Status::Won)
        return GameEnd::Won;
    return view.status() == Status::Dead ? GameEnd::Dead : GameEnd::Quit;
}

} // namespace yendor
