#pragma once

#include "engine/base/limits.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// JSON whose values know their lines, so that a bad one can be pointed out.
namespace yendor {

struct JsonValue {
    enum class Kind : std::uint8_t { Null, Scalar, Array, Object };

    Kind kind = Kind::Null;
    int line = 0;
    std::string key = {};  ///< If it is a member of an object.
    std::string text = {}; ///< Of a string, a number or a boolean.
    std::vector<JsonValue> members = {};
};

/// Several values in a row, as in JSON Lines, make an array. Throws Error, giving the line and the cause.
/// An array under `foldedKey`, which may be very long, has its numbers as its text, parted by commas.
JsonValue parseJson(std::string_view text, std::string_view foldedKey = {});

/// In quotes, and in ASCII, so that it cannot drive a terminal.
std::string jsonString(std::string_view text);

} // namespace yendor
