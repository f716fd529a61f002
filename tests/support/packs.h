#pragma once

#include "engine/content/pack.h"

#include <array>
#include <memory>

namespace yendor::test {

inline constexpr std::array<const char*, 4> builtInPackNames{"rogue-3.6", "rogue-5.2", "rogue-5.3",
                                                             "rogue-magazine"};

/// Those are the versions of Rogue, whose rows have the same names. These are all but the tutorial and the
/// puzzles.
inline constexpr std::array<const char*, 7> gamePackNames{
    "rogue-3.6", "rogue-5.2", "rogue-5.3", "rogue-magazine", "hack", "imoria", "crown"};

/// Every built-in pack's, in order of name.
std::vector<std::string> allPackNames();

/// A built-in pack, read from its text once.
std::shared_ptr<const Pack> builtInPack(const std::string& name);

/// A built-in pack with some changes, written as pack text.
std::shared_ptr<const Pack> changedPack(const std::string& base, const std::string& changes);

} // namespace yendor::test
