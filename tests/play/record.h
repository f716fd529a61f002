#pragma once

#include "engine/play/game.h"

/// A recorded game. Its text is a line `seed N` and then commands, one to a line. A line can start with a
/// count, and a line of the letters `hjklyubn` is so many steps that pick nothing up.
namespace yendor::test {

struct Record {
    std::uint64_t seed = 0;
    std::vector<Command> commands;

    bool operator==(const Record&) const = default;
};

std::string toText(const Record& record);
/// Throws Error.
Record parseRecord(std::string_view text);

} // namespace yendor::test
