#pragma once

#include "engine/store/history.h"

/// A saved game as its highlights, and as plain text.
namespace yendor {

enum class MilestoneKind : std::uint8_t {
    NewDepth,
    LevelGained,
    LevelLost,
    CloseCall,
    Edit,
    Death,
    Victory,
    GaveUp
};

/// A turn worth going to.
struct Milestone {
    MilestoneKind kind = MilestoneKind::NewDepth;
    Beat beat;
};

/// In order. A close call is the lowest point of a spell below a quarter of the hero's hit points.
std::vector<Milestone> milestonesOf(std::span<const Beat> beats, Status end);
/// "Reached depth 3". The game, at any turn, says which realm is where.
std::string toText(const Milestone& milestone, const Game& game);

/// A game as plain text: its outline, then all that the hero read, depth by depth, and how things stand.
/// It gives away nothing that the hero does not know until the game is over.
std::string storyOf(const History& history);

} // namespace yendor
