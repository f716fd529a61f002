#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace yendor {

/// Bad input or a failed file operation. The text is one sentence for the user: file, place and cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace yendor
