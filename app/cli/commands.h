#pragma once

#include <optional>
#include <string>

namespace yendor::cli {

inline constexpr int done = 0;
inline constexpr int badInput = 1;
inline constexpr int wrongUsage = 2;

/// The command line's values, as they were typed.
struct Options {
    using Value = std::optional<std::string>;

    Value file;
    Value pack;
    Value table;
    Value seed;
    Value seeds;
    Value level;
    Value depth;
    Value turn;
    Value save;
    Value resume;
    Value keys;
    Value keysFile;
    bool json = false;
    char* programName = nullptr;
};

// Each returns the exit status, or throws Error. Only the first two start Qt.
int openFile(const Options& options);
int play(const Options& options);
int runKeys(const Options& options);
int generate(const Options& options);
int listPacks(const Options& options);
int showTable(const Options& options);
int reportProblems(const Options& options);
int showSave(const Options& options);

/// What TABLE can be: "about, rules, ...".
std::string tableNames();

} // namespace yendor::cli
