#pragma once

#include "tests/support/packs.h"
#include "tests/support/player.h"
#include "tests/support/stage.h"

#include <QTest>

/// What the suites that press keys have in common.
namespace yendor::test {

template <typename Change>
void alter(Game& game, const Change& change) {
    GameState state = game.state();
    change(state);
    game = Game(game.sharedPack(), std::move(state));
}

inline bool said(const Player& player, std::string_view text) {
    return player.messages.find(text) != std::string::npos;
}

/// Presses the key of the choice whose label holds a text.
inline void choose(Player& player, std::string_view text) {
    for (const Choice& choice : player.prompt().choices) {
        if (choice.label.find(text) != std::string::npos)
            return player.press({choice.key});
    }
    QFAIL("There is no such choice");
}

inline std::ptrdiff_t timesPlayed(const Player& player, CommandKind kind) {
    return std::ranges::count(player.commands, kind, &Command::kind);
}

} // namespace yendor::test
