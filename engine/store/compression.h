#pragma once

#include "engine/base/limits.h"

#include <memory>
#include <string>
#include <string_view>

struct ZSTD_CCtx_s;

/// zstd frames, as a save holds its packs and its states.
namespace yendor {

/// Makes zstd frames with checksums. It keeps its tables between calls, which halves the cost of a small one.
class Compressor {
public:
    Compressor();

    std::string compress(std::string_view bytes);

private:
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> context_;
};

/// Unpacks frames that are needed together, and so share one limit.
class Decompressor {
public:
    /// Throws Damage if the frame is broken, or would take the total beyond `largestUnpacked`.
    std::string decompress(std::string_view frame);

private:
    std::size_t room_ = largestUnpacked;
};

} // namespace yendor
