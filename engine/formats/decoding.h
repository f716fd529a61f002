#pragma once

#include "engine/base/limits.h"

#include <cstddef>
#include <string>
#include <string_view>

namespace yendor {

struct DecodedText {
    std::string text;          ///< UTF-8, with no byte-order mark.
    std::string_view encoding; ///< "UTF-8", "UTF-16LE", "UTF-16BE" or "Windows-1252".
};

/// Throws Error, giving only the cause, for what is too large or is not text. For a workbook, it says how to
/// save it as CSV.
DecodedText decodeText(std::string_view bytes);

} // namespace yendor
