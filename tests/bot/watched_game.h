#pragma once

#include "engine/bot/autoplay.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"

#include <QTest>

namespace yendor::test {

/// A staged game that a bot watches, and plays when told to.
class WatchedGame {
public:
    WatchedGame(const Stage& drawn, std::uint64_t seed)
        : stage(drawn), game(drawn.begin(seed)), player(drawn.pack) {
        player.decide(view());
    }

    HeroView view() const { return HeroView(game); }
    const Creature& hero() const { return game.state().hero; }
    const Level& level() const { return *game.state().level; }
    Point mark(char name) const { return stage.marks.at(name); }

    /// The carried item of a kind; null if there is none.
    const Item* carried(std::string_view kind) const {
        const auto found = std::ranges::find(hero().items, itemKindNamed(game.pack(), kind), &Item::kind);
        return found != hero().items.end() ? &*found : nullptr;
    }

    /// Changes the true state, and has a new bot take over.
    template <typename Change>
    void arrange(const Change& change) {
        GameState state = game.state();
        change(state);
        game = Game(stage.pack, std::move(state));
        player = Bot(stage.pack);
    }

    /// Plays a command that the bot did not choose. Throws Error if it is refused.
    void perform(const Command& command) {
        const Outcome outcome = game.apply(command);
        if (!outcome.accepted())
            throw Error(outcome.refusal);
        inform(player, game, command, outcome);
    }

    /// Lets the bot play until `done()`, the end of the game, or so many commands. Returns `done()`.
    template <typename Test>
    bool playUntil(int commands, const Test& done) {
        playOut(game, player, [&](const Game&, const Decision& decision, const Outcome& outcome) {
            decisions.push_back(decision);
            std::ranges::copy(outcome.events, std::back_inserter(events));
            return --commands > 0 && !done();
        });
        return done();
    }
    void play(int commands) {
        playUntil(commands, [] { return false; });
    }
    bool playUntil(int commands, Intent intent) {
        return playUntil(commands, [&] { return !decisions.empty() && decisions.back().intent == intent; });
    }
    bool wins(int commands) {
        return playUntil(commands, [&] { return game.state().status == Status::Won; });
    }
    bool reachesDepth(int commands, int depth) {
        return playUntil(commands, [&] { return level().depth == depth; });
    }

    std::ptrdiff_t count(Intent intent) const {
        return std::ranges::count(decisions, intent, &Decision::intent);
    }
    std::ptrdiff_t count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }

    Stage stage;
    Game game;
    Bot player;
    std::vector<Decision> decisions;
    std::vector<Event> events;
};

/// Calls `check(WatchedGame&)` with a new game for each seed from 1, until the test has failed.
template <typename Check>
void forEachSeed(const Stage& stage, const Check& check, std::uint64_t last = 8) {
    for (std::uint64_t seed = 1; seed <= last && !QTest::currentTestFailed(); ++seed) {
        WatchedGame play(stage, seed);
        check(play);
    }
}

/// Has a bot put its next decision into words. Throws Error if they have a blank left in them.
inline void askForHint(Bot& player, const Game& game) {
    const HeroView view(game);
    if (view.status() != Status::Playing)
        return;
    const Decision hint = player.decide(view);
    if ((aimText(hint, view) + adviceText(hint, view) + reasonText(hint, view)).find('{') !=
        std::string::npos)
        throw Error("a blank was left in a hint");
}

/// A level with no wanderers, and the set-up's lines.
inline Stage quietStage(const std::string& setUp, const std::string& base = "rogue-3.6") {
    return buildStage(base, "level wanderers = no\n" + setUp);
}

} // namespace yendor::test
