#include "engine/maps/unpacking.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace yendor {

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view filler = " \t\r\n=";
    std::string bytes;
    std::size_t bits = 0;
    unsigned held = 0;
    for (const char c : text) {
        const std::size_t digit = digits.find(c);
        if (digit == digits.npos && filler.find(c) == filler.npos)
            fail("'{}' has no place in base64", printable({&c, 1}));
        if (digit == digits.npos)
            continue;
        bits = bits << 6U | digit;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

std::string inflated(std::string_view packed, std::size_t most) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    std::string bytes(most, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(most);
    if (inflateInit2(&stream, eitherHeader) != Z_OK)
        throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    const std::string cause = stream.msg != nullptr ? stream.msg : "it ends too soon";
    inflateEnd(&stream);
    if (status != Z_STREAM_END && (status != Z_BUF_ERROR || stream.avail_out > 0))
        fail("the packed data is damaged at byte {}: {}", stream.total_in, cause);
    bytes.resize(stream.total_out);
    return bytes;
}

std::string fromZstd(std::string_view packed, std::size_t most) {
    std::string bytes(most, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return bytes;
    if (ZSTD_isError(size) != 0)
        fail("the packed data is damaged: {}", lowered(ZSTD_getErrorName(size)));
    bytes.resize(size);
    return bytes;
}

std::uint32_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    for (std::size_t byte = sizeof word; byte-- > 0;)
        word = word << 8U | static_cast<unsigned char>(bytes[offset + byte]);
    return word;
}

} // namespace yendor
