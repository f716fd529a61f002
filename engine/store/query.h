#pragma once

#include "engine/inspect/dossier.h"
#include "engine/store/history.h"

#include <chrono>

/// The user's own SQL, run on a saved game.
namespace yendor {

inline constexpr std::size_t mostQueryRows = 10'000;
inline constexpr std::chrono::seconds longestQuery{5};

struct QueryResult {
    std::vector<std::string> columns;
    /// NULL is empty, and a blob is given by its size. A long text is cut short.
    std::vector<std::vector<std::string>> rows;
    bool more = false; ///< There were more than `mostQueryRows`, or than fit in 32 MiB.
};

/// Runs one statement that only reads. With the hero's knowledge, what holds hidden state cannot be read.
/// Throws Error with only the cause, as it does when stopped or out of time.
QueryResult runQuery(const History& history, const std::string& sql, Knowledge knowledge,
                     const std::stop_token& stop = {}, std::chrono::milliseconds limit = longestQuery);

} // namespace yendor
