#pragma once

#include "engine/input/controller.h"

namespace yendor::test {

/// Plays a game by its keys, as the window does, and keeps what came back.
class Player {
public:
    explicit Player(Game start) : game(std::move(start)) {}

    /// Plays at most one command.
    void press(Key key);
    void perform(Action action, Direction direction = Direction::None);
    void perform(const Order& order);
    /// Plays the next command of whatever is going.
    void advance() { carryOut({controller.next(view())}); }
    /// Plays out any count, run, fight or helplessness.
    void finish();
    /// Presses each key and finishes what it starts. Braces name a key (`{Esc}`, `{Enter}`, `{Space}`,
    /// `{Ctrl+L}`), or stand for an action's key (`{zap}`) or the letter of a carried kind (`{mace}`,
    /// `{potion/healing}`) or of a spell (`{spell/bless}`). Throws Error.
    void type(std::string_view keys);

    HeroView view() const { return HeroView(game); }
    Prompt prompt() const { return controller.prompt(view()); }

    Game game;
    Controller controller;
    std::vector<Command> commands; ///< Those that were accepted.
    std::vector<Request> requests;
    std::string messages; ///< The log, with notices and refusals among it, one to a line.
    bool narrating = true;
    std::vector<Event> events; ///< Kept only while `recording`.
    bool recording = false;

private:
    void carryOut(const Response& response);
    char32_t codeNamed(std::string_view name) const;
    char32_t letterOfSpell(std::string_view name) const;
};

/// The kind that a name means. Throws Error.
ItemKindId itemKindNamed(const Pack& pack, std::string_view name);

} // namespace yendor::test
