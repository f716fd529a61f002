// Plays the first 300 commands of a game, and tells it. Usage: play [PACK [SEED]]

#include "engine/yendor.h"

#include <iostream>

using namespace yendor;

namespace {

/// A player sees a HeroView and gives a Command. This one hits what is next to it, and is otherwise advised.
Command choose(const HeroView& view, Bot& adviser) {
    for (const Thing& monster : view.monsters()) {
        if (monster.stance != Stance::Hostile || !adjacent(view.position(), monster.at))
            continue;
        const Command attack{.kind = CommandKind::Step,
                             .direction = directionOf(monster.at - view.position())};
        if (view.canStep(view.position(), monster.at) && view.whyNot(attack).empty())
            return attack;
    }
    return adviser.decide(view).command;
}

void play(const std::shared_ptr<const Pack>& pack, std::uint64_t seed) {
    Game game(pack, {.seed = seed});
    Bot adviser(pack);
    int damageDealt = 0;

    for (int count = 0; count < 300 && HeroView(game).status() == Status::Playing; ++count) {
        const Command command = choose(HeroView(game), adviser);
        const Outcome outcome = game.apply(command);
        inform(adviser, game, command, outcome);

        // Events are for programs, and the narrator puts them into words for people.
        for (const Event& event : outcome.events) {
            if (event.kind == EventKind::Hit && event.actor.hero)
                damageDealt += event.amount;
        }
        for (const Message& message : narrate(game, outcome.events))
            std::cout << message.turn << ": " << printable(message.text) << '\n';
    }

    const HeroView view(game);
    for (const std::string& row : view.mapRows())
        std::cout << printable(row) << '\n';
    std::cout << printable(view.statusLine()) << "\nDamage dealt: " << damageDealt << '\n';
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::string name = argc > 1 ? argv[1] : "rogue-5.3";
        const std::shared_ptr<const Pack> pack = PackLibrary(PACKS_DIR).open(name);
        requirePlayable(*pack, name);
        play(pack, argc > 2 ? std::stoull(argv[2]) : 1);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
