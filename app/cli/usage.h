#pragma once

#include <span>
#include <string>
#include <vector>

/// The command line's grammar as plain values. The manual page and the shells' completions are made from it,
/// so a new command or option is in both as soon as the parser has it.
namespace yendor::cli {

/// An option, or a value that is known by its position.
struct Parameter {
    std::string name;      ///< `--pack`, or `TABLE`.
    std::string valueName; ///< What follows an option, as `PACK` does; empty if nothing does.
    std::string help;
    bool required = false;
    bool repeats = false;

    bool isOption() const { return name.starts_with('-'); }
};

struct Usage {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    std::vector<Usage> commands;
    bool runsAlone = true; ///< It needs none of its commands after it.
};

/// In the notation of man(7).
std::string manualPage(const Usage& program);

/// What could stand in place of a word that is being typed.
struct Completions {
    std::vector<std::string> words;
    bool files = false; ///< So could a file's name, which the shell finds for itself.
};

/// `typed` are the words after the program's name. The last is the unfinished one, and may be empty.
Completions complete(const Usage& program, std::span<const std::string> typed);

} // namespace yendor::cli
