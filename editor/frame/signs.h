#pragma once

/// What stands beside an error or a warning, so that colour is not all that tells them apart.
namespace yendor {

inline constexpr const char* errorSign = "✖";
inline constexpr const char* warningSign = "▲";

} // namespace yendor
