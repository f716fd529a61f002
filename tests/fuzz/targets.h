#pragma once

#include "engine/content/pack.h"

#include <functional>
#include <span>
#include <stdexcept>

/// Each parser as a function of any bytes, for libFuzzer and for the suite that keeps its findings.
/// docs/fuzzing.md says how to run them.
namespace yendor::fuzz {

using Inputs = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Patterns for the files whose string literals make its dictionary, from the engine's folder.
    std::string_view sources;
    /// Throws Error to refuse the input. Any other exception is a finding.
    void (*read)(std::string_view input);
    /// Good inputs that the program's own writers make. Others are files under inputs/NAME.
    Inputs (*written)() = [] { return Inputs(); };

    /// Whether the input was read to the end, and not refused.
    bool run(std::string_view input) const;
    Inputs seeds() const;
};

std::vector<Target> allTargets();

// The rest is for those who write a target.

std::vector<Target> contentTargets();
std::vector<Target> levelTargets();
std::vector<Target> gameTargets();
std::vector<Target> languageTargets();

/// Something that should hold of any input does not.
class BrokenProperty : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

void require(bool holds, std::string_view property);
/// Runs a step that has no reason to refuse, such as reading what the program has just written.
void requireAccepted(std::string_view step, const std::function<void()>& run);
/// Names the first cell that differs.
void requireSamePacks(const Pack& wanted, const Pack& got, std::string_view step);

/// Takes what comes before a mark off the front of an input, and the mark too.
std::string_view takeUpTo(char mark, std::string_view& input);
/// Parts an input from a file that goes with it: a tileset, a legend, or Angband's bases.
inline constexpr char nextFile = '\f';

/// Refuses any other name than that of a built-in game.
std::shared_ptr<const Pack> packNamed(std::string_view name);
/// One for each family of rules.
inline constexpr std::array<std::string_view, 4> seedPacks{"rogue-3.6", "hack", "imoria", "crown"};

/// The text of a file under tests/.
std::string testFile(std::string_view path);

} // namespace yendor::fuzz
