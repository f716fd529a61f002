#pragma once

#include <span>

namespace yendor::cli {

/// Does what the program's arguments say, and returns the exit status. docs/command-line.md is the contract.
int runCommandLine(std::span<char*> arguments);

} // namespace yendor::cli
