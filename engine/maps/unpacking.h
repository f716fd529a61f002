#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Packed data from a file that cannot be trusted. Each function throws Error, giving only the cause.
namespace yendor {

bool isGzip(std::string_view bytes);

std::string fromBase64(std::string_view text);

/// The first `most` bytes of a zlib or gzip stream, or all of a shorter one.
std::string inflated(std::string_view packed, std::size_t most);
/// The same for zstd.
std::string fromZstd(std::string_view packed, std::size_t most);

/// The little-endian number at an offset, which the caller has checked.
std::uint32_t wordAt(std::string_view bytes, std::size_t offset);

} // namespace yendor
