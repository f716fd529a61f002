#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace yendor {

/// What the engine throws for bad input or a failed file operation; never for a command that the rules
/// refuse.
///
/// `what()` is UTF-8 and is meant for the user: it names the file, the place and the cause. Several faults
/// take a line each. It can quote a stranger's pack, so show it as plain text.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws an Error with a message in the syntax of `fmt::format`.
template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace yendor
