#pragma once

#include <optional>
#include <string>
#include <vector>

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
    Value preset;
    Value otherPack;
    Value name; ///< A row's.
    Value source;
    Value out;
    Value format;
    Value legend;
    Value headerLine;
    Value role;
    Value race;
    Value heroLevel;
    Value fights;
    Value effort;
    Value trials;
    Value jobs;
    Value saves;
    std::vector<std::string> sources;
    std::vector<std::string> assignments; ///< Each is `FIELD=VALUE`.
    std::vector<std::string> columns;     ///< Each is `HEADING=FIELD`.
    std::vector<std::string> codes;       ///< Each is `MONSTER=KIND`.
    std::vector<std::string> names;       ///< Of rows.
    bool everyRow = false;
    bool corpses = false;
    bool replace = false;
    bool practice = false;
    bool dryRun = false;
    bool json = false;
    char* programName = nullptr;
};

// Each returns the exit status, or throws Error. Only the first two need a display.
int openFile(const Options& options);
int play(const Options& options);
int runKeys(const Options& options);
int generate(const Options& options);
int listPacks(const Options& options);
int showTable(const Options& options);
int reportProblems(const Options& options);
int comparePacks(const Options& options);
int exportTable(const Options& options);
int newPack(const Options& options);
int setFields(const Options& options);
int importTable(const Options& options);
int copyBetweenPacks(const Options& options);
int showSave(const Options& options);
int verifySave(const Options& options);
int branchSave(const Options& options);
int recoverSave(const Options& options);
int tellStory(const Options& options);
int fightDuels(const Options& options);
int solveLevel(const Options& options);
int simulate(const Options& options);
int compareGames(const Options& options);
int showResults(const Options& options);
int mergeFiles(const Options& options);

/// What TABLE can be: "about, rules, ...".
std::string tableNames();

} // namespace yendor::cli
