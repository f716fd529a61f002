#include "engine/store/compression.h"

#include "engine/store/damage.h"

#include <zstd.h>

namespace yendor {

Compressor::Compressor() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
    if (!context_)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
}

std::string Compressor::compress(std::string_view bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context_.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) // There is room enough, so only memory can have run out.
        throw std::bad_alloc();
    frame.resize(size);
    return frame;
}

std::string Decompressor::decompress(std::string_view frame) {
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size != ZSTD_CONTENTSIZE_ERROR && size != ZSTD_CONTENTSIZE_UNKNOWN) {
        if (size > room_)
            throw Damage(fmt::format("a part of it passes the limit of {} MiB", largestUnpacked >> 20U));
        std::string bytes(size, '\0');
        if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) == size) {
            room_ -= size;
            return bytes;
        }
    }
    throw Damage("a part of it cannot be unpacked");
}

} // namespace yendor
