#pragma once

#include "engine/lab/sim/study.h"

namespace yendor::cli {

/// Writes what `yendor sim` finds. Games pass through one by one, since there may be too many to hold.
class SimOutput {
public:
    SimOutput() = default;
    SimOutput(const SimOutput&) = delete;
    SimOutput& operator=(const SimOutput&) = delete;
    virtual ~SimOutput() = default;

    virtual void game(const sim::GameEnding& ending) = 0;
    /// Follows the last game.
    virtual void run(const sim::Report& report) = 0;
    virtual void comparison(const sim::Report& report) = 0;
    virtual void merged(const std::string& file, std::int64_t added, std::int64_t games) = 0;
};

std::unique_ptr<SimOutput> simText();
std::unique_ptr<SimOutput> simJson();

} // namespace yendor::cli
