#pragma once

#include "engine/play/game.h"

/// The score, and the account of a finished game.
namespace yendor {

struct Possession {
    char32_t letter = 0;
    char32_t glyph = 0;
    Color color;
    std::string name; ///< With nothing hidden.
    int worth = 0;    ///< Counts only for a hero who comes out alive.
};

/// How a game went. It gives away the pack, so show it only once the game is over.
struct Summary {
    Status status = Status::Playing;
    std::string heroName;
    std::string fate;   ///< "Killed by a troll on depth 12".
    std::string killer; ///< "a troll", or "escaped"; otherwise empty.
    std::string words;  ///< What the pack says to a winner, in any number of lines; often empty.
    int score = 0;
    int gold = 0;
    int depth = 0; ///< For a winner, the deepest.
    int deepest = 0;
    int level = 0;
    int experience = 0;
    int turns = 0;
    std::vector<Possession> possessions;
    bool escaped = false; ///< The hero climbed out without winning, and the status is Quit.
};

Summary summarize(const Game& game);

/// What an item fetches when the game is won.
int worthOf(const Pack& pack, const Lore& lore, const Item& item);

} // namespace yendor
