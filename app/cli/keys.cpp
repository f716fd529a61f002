#include "app/cli/keys.h"

#include "app/cli/streams.h"
#include "engine/base/error.h"
#include "engine/formats/decoding.h"
#include "engine/input/key.h"
#include "engine/store/disk.h"

namespace yendor::cli {

std::u32string keysIn(std::string_view text) {
    constexpr char32_t byteOrderMark = 0xFEFF;
    std::u32string keys;
    char32_t previous = 0;
    for (const char32_t character : fromUtf8(text)) {
        if (character != byteOrderMark && (character != U'\n' || previous != U'\r'))
            keys += character == U'\n' ? Key::enter : character;
        previous = character;
    }
    return keys;
}

std::u32string keysInFile(const std::string& path) {
    const std::string bytes = readStream(path, "The keys file");
    try {
        return keysIn(decodeText(bytes).text);
    } catch (const Error&) {
        fail("The keys file {} is not text in UTF-8, UTF-16 or Windows-1252.", shown(path));
    }
}

} // namespace yendor::cli
