#pragma once

#include "engine/inspect/dossier.h"

/// What a command did, and how two moments differ, in words.
namespace yendor {

enum class ShiftKind : std::uint8_t { Changed, Came, Went };

/// One difference between two dossiers.
struct Shift {
    ShiftKind kind = ShiftKind::Changed;
    SubjectKey key;
    std::string label; ///< "orc, hit points", or just "orc" for one that came or went.
    std::string before = {};
    std::string after = {};
    bool minor = false;

    bool operator==(const Shift&) const = default;
};

/// The hero's come first. Between two depths, what belongs to either level is left out.
std::vector<Shift> shiftsBetween(const Dossier& before, const Dossier& after);

/// "throw arrow east", naming things as the hero knew them in the game that it was given to.
std::string describe(const Command& command, const Game& before);

struct ShownRoll {
    std::string label;   ///< "orc, to hit".
    std::string formula; ///< "1d20".
    std::string result;  ///< "14 + 1 level + 6 armour ≥ 21, a hit".
    SubjectKey actor;
};

/// A monster is looked for in both games, since the command may have made or ended it.
ShownRoll describe(const TracedRoll& roll, const Game& before, const Game& after);

} // namespace yendor
