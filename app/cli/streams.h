#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace yendor::cli {

/// In place of a file's name: standard input or output.
inline constexpr std::string_view standardStream = "-";

/// All the bytes of a file, a pipe or standard input, up to the limit for an import. Throws Error, in a
/// sentence that starts with `noun` and the path.
std::string readStream(const std::string& path, std::string_view noun);

bool isTerminal(std::FILE* stream);

/// Writes to standard output: exactly, unless that is a terminal, which the text must not drive.
void writeOut(std::string_view text);

/// One line on standard output, safe for a terminal. All text for people goes through here.
void printLine(std::string_view text);

/// One line on standard error, safe for a terminal.
void complain(std::string_view cause);

} // namespace yendor::cli
