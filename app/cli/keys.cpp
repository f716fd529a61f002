#include "app/cli/keys.h"

#include "engine/base/error.h"
#include "engine/input/key.h"
#include "engine/store/disk.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace yendor::cli {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t largestFile = std::size_t{64} << 20U;

std::string readAll(std::FILE* file, const std::string& path) {
    std::string bytes;
    std::array<char, 65536> block{};
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
        if (bytes.size() > largestFile)
            fail("The keys file {} passes the limit of {} MiB.", shown(path), largestFile >> 20U);
    }
    if (file == nullptr || std::ferror(file) != 0)
        fail("The keys file {} cannot be read: {}.", shown(path), causeOf(errno));
    return bytes;
}

/// By its byte order mark; without one, keys are mostly ASCII, so UTF-16 shows as zero bytes.
const char* encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return "UTF-16";
    if (const std::size_t zero = bytes.find('\0'); zero < 2)
        return zero == 0 ? "UTF-16BE" : "UTF-16LE";
    return toUtf8(fromUtf8(bytes)) == bytes ? "UTF-8" : "WINDOWS-1252";
}

std::optional<std::string> asUtf8(std::string bytes) {
    iconv_t converter = ::iconv_open("UTF-8", encodingOf(bytes));
    std::string text(bytes.size() * 3, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    ::iconv(converter, &from, &unread, &to, &room);
    ::iconv_close(converter);
    text.resize(text.size() - room);
    if (unread > 0 || text.find('\0') != std::string::npos)
        return std::nullopt;
    return text;
}

} // namespace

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
    const bool piped = path == "-";
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        piped ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    if (!piped && !file && errno == ENOENT)
        fail("The keys file {} does not exist.", shown(path));
    if (const std::optional<std::string> text = asUtf8(readAll(piped ? stdin : file.get(), path)))
        return keysIn(*text);
    fail("The keys file {} is not text in UTF-8, UTF-16 or Windows-1252.", shown(path));
}

} // namespace yendor::cli
