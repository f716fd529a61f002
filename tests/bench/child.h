#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Running the real program, to see what it costs.
namespace yendor::test {

struct ChildRun {
    int status = -1; ///< Its exit status; -1 if it could not start, or was killed.
    double seconds = 0;
    double cpuSeconds = 0;
    /// Never less than this process's own peak, which the system counts towards its children's.
    double peakMiB = 0;
};

/// Its standard output is dropped, and its standard error goes to a file.
ChildRun runYendor(std::vector<std::string> arguments, const std::filesystem::path& errors = "/dev/null");

} // namespace yendor::test
