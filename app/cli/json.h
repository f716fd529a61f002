#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <functional>

/// What the writers of `--json` share. nlohmann-json is slow to compile, so only they include this.
namespace yendor::cli {

using Json = nlohmann::ordered_json;

/// Pure ASCII, so that no file's text can drive the terminal. An indent of -1 gives one line.
inline std::string dumped(const Json& value, int indent = 2) {
    return value.dump(indent, ' ', true, Json::error_handler_t::replace);
}

inline void printJson(const Json& value) {
    fmt::print("{}\n", dumped(value));
}

/// Null in place of empty text or 0.
template <typename Value>
Json orNull(const Value& value) {
    return value == Value{} ? Json() : Json(value);
}

template <typename Range, typename Convert>
Json arrayOf(const Range& range, const Convert& convert) {
    Json array = Json::array();
    for (const auto& element : range)
        array.push_back(Json(std::invoke(convert, element)));
    return array;
}

} // namespace yendor::cli
