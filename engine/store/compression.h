#pragma once

#include <memory>
#include <string>
#include <string_view>

struct ZSTD_CCtx_s;

namespace yendor {

/// Makes zstd frames with checksums. It keeps its tables between calls, which halves the cost of a small one.
class Compressor {
public:
    Compressor();

    std::string compress(std::string_view bytes);

private:
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> context_;
};

/// Throws Damage if the frame is broken or unpacks to more than the limit.
std::string decompress(std::string_view frame);

} // namespace yendor
