#include "app/cli/streams.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/formats/decoding.h"
#include "engine/store/disk.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace yendor::cli {

std::string readStream(const std::string& path, std::string_view noun) {
    const bool piped = path == standardStream;
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        piped ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    std::FILE* const file = piped ? stdin : opened.get();
    if (file == nullptr && errno == ENOENT)
        fail("{} {} does not exist.", noun, shown(path));
    std::string bytes;
    std::array<char, 65536> block{};
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
        if (bytes.size() > largestImport)
            fail("{} {} passes the limit of {} MiB.", noun, shown(path), largestImport >> 20U);
    }
    if (file == nullptr || std::ferror(file) != 0)
        fail("{} {} cannot be read: {}.", noun, shown(path), causeOf(errno));
    return bytes;
}

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) == 1; // POSIX: neither Qt nor the standard library can tell.
}

void writeOut(std::string_view text) {
    if (!isTerminal(stdout))
        return fmt::print("{}", text);
    std::u32string characters = fromUtf8(text);
    std::ranges::replace_if(
        characters, [](char32_t c) { return isControl(c) && c != U'\n' && c != U'\t'; }, U'\uFFFD');
    fmt::print("{}", toUtf8(characters));
}

void printLine(std::string_view text) {
    fmt::print("{}\n", printable(text.substr(0, text.find_last_not_of(' ') + 1)));
}

void complain(std::string_view cause) {
    // A line that starts with a file's name keeps its letter case.
    const bool startsWithWord = cause.find(' ') < cause.find_first_of("./,:");
    const std::string text = startsWithWord ? capitalized(printable(cause)) : printable(cause);
    const std::string line = "yendor: " + text + (cause.ends_with('.') ? "\n" : ".\n");
    std::fputs(line.c_str(), stderr);
}

} // namespace yendor::cli
