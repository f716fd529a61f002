#pragma once

#include "tests/support/stage.h"

/// Rules written as text: a drawn map, some set-up, keys, and what must follow. See docs/testing.md.
namespace yendor::test {

struct Scenario {
    std::string title;
    std::vector<std::string> packs; ///< It must hold in each.
    std::vector<std::string> proves;
    std::vector<Line> lines;
};

/// The lines before the first `scenario` belong to every one. Throws Error.
std::vector<Scenario> readScenarios(const std::vector<Line>& lines);

/// Plays a scenario over many seeds. Returns the first thing that did not follow, or nothing if all did.
/// Throws Error if the scenario itself is faulty.
std::string firstFailure(const Scenario& scenario, const std::string& packName, const Stage& stage);

/// The lines that apply in one pack: `in 3.6 5.2: expect ...` is kept only for those.
std::vector<Line> linesFor(const Scenario& scenario, const std::string& packName);

} // namespace yendor::test
