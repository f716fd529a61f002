#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace yendor {

/// Which of a language's forms goes with a count: a C expression in `n`, as a gettext file's header gives it.
class PluralRule {
public:
    /// Throws Error.
    explicit PluralRule(std::string expression = "n != 1");

    std::size_t formFor(std::int64_t count) const;

private:
    std::string expression_;
};

} // namespace yendor
