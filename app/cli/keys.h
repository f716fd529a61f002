#pragma once

#include <string>
#include <string_view>

namespace yendor::cli {

/// One key a character of UTF-8 text. A line end of any kind is one Enter.
std::u32string keysIn(std::string_view text);

/// The same from a file in any usual encoding, or from standard input for `-`. Throws Error.
std::u32string keysInFile(const std::string& path);

} // namespace yendor::cli
