#pragma once

#include "engine/play/game.h"

#include <map>

/// The set-up half of a scenario; docs/testing.md gives the format.
namespace yendor::test {

/// A keyword, the rest of its line, and the indented rows under it.
struct Line {
    std::string place; ///< `file:line`.
    std::string keyword;
    std::string text;
    std::vector<std::string> rows;
};

/// Leaves out blank lines and comments. A line of pack text has the keyword `[`.
std::vector<Line> readLines(std::string_view text, std::string_view fileName);

bool isSetUp(const Line& line);

/// A pack with a drawn level to start on.
struct Stage {
    std::shared_ptr<const Pack> pack;
    LevelPlanId level; ///< Unset if nothing was drawn, so the level is generated.
    int depth = 1;
    std::map<char, Point> marks; ///< Each character of the drawing that is not terrain.
    HeroId role;                 ///< The pack's first, if unset, as for the next.
    RaceId race;

    Game begin(std::uint64_t seed = 1) const {
        return {pack, NewGame{.seed = seed, .hero = role, .level = level, .depth = depth, .race = race}};
    }
};

/// Reads the set-up among some lines. A later drawing replaces an earlier one. Throws Error.
Stage buildStage(const std::string& base, const std::vector<Line>& lines);

inline Stage buildStage(const std::string& base, std::string_view setUp) {
    return buildStage(base, readLines(setUp, "set-up"));
}

} // namespace yendor::test
