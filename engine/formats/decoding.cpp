#include "engine/formats/decoding.h"

#include "engine/base/error.h"

#include <iconv.h>

#include <algorithm>
#include <bit>
#include <optional>

namespace yendor {
namespace {

using namespace std::string_view_literals;

void refuseOtherKinds(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 4096);
    const bool zip = head.starts_with("PK\3\4");
    // By its root's tag, which no name in a map's XML can hold, since "<" is escaped there.
    const bool xmlWorkbook =
        head.starts_with("<?xml") && (containsText(head, "<office:document") ||
                                      containsText(head, "<Workbook") || containsText(head, "<ss:Workbook"));
    if (head.starts_with("\xD0\xCF\x11\xE0") || xmlWorkbook ||
        (zip && (containsText(bytes, "xl/") || containsText(head, "opendocument.spreadsheet"))))
        fail("this is a workbook; open it in the spreadsheet, choose File > Save As, pick the type CSV "
             "(UTF-8), and import that file");
    if (zip || head.starts_with("\x1F\x8B"))
        fail("this is an archive or a workbook, not text; unpack it, or save it as CSV from the spreadsheet");
    if (head.starts_with("SQLite format 3\0"sv))
        fail("this is not text but a database, such as a pack; export the table from it first");
}

/// By its byte order mark. Without one, text here is mostly ASCII, so UTF-16 shows as zero bytes.
const char* wideEncodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32";
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0'))
        return "UTF-16BE";
    return bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1 ? "UTF-16LE" : nullptr;
}

/// Nothing unless all of it is text in that encoding.
std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
    iconv_t converter = ::iconv_open("UTF-8", encoding);
    if (std::bit_cast<std::intptr_t>(converter) == -1)
        fail("this system cannot read text in {}", encoding);
    constexpr std::size_t mostGrowth = 3; // The euro sign is one byte in Windows-1252, and three in UTF-8.
    std::string text(bytes.size() * (encoding == "UTF-8"sv ? 1 : mostGrowth), '\0');
    char* from = const_cast<char*>(bytes.data()); // NOLINT(*-const-cast): iconv only reads it.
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

DecodedText decodeText(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\uFEFF";
    if (bytes.size() > largestImport)
        fail("it is beyond the limit of {} MiB", largestImport >> 20U);
    refuseOtherKinds(bytes);
    if (std::ranges::all_of(bytes, [](char c) { return c != '\0' && isAscii(c); }))
        return {std::string(bytes), "UTF-8"};
    const char* const wide = wideEncodingOf(bytes);
    const char* encoding = wide != nullptr ? wide : "UTF-8";
    std::optional<std::string> text = converted(bytes, encoding);
    if (!text && wide == nullptr && !bytes.starts_with(byteOrderMark)) {
        encoding = "Windows-1252";
        text = converted(bytes, encoding);
    }
    if (!text)
        fail("it is not text in UTF-8, UTF-16 or Windows-1252");
    if (text->starts_with(byteOrderMark))
        text->erase(0, byteOrderMark.size());
    return {std::move(*text), encoding};
}

std::string_view openingOf(std::string_view bytes) {
    std::size_t size = std::size_t{1} << 20U;
    if (bytes.size() <= size + 1)
        return bytes;
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    if (const char* const wide = wideEncodingOf(bytes)) {
        const bool isSecondOfPair = (byteAt(size + (wide == "UTF-16LE"sv ? 1 : 0)) & 0xFCU) == 0xDC;
        return bytes.substr(0, isSecondOfPair && wide != "UTF-32"sv ? size - 2 : size);
    }
    for (int trailing = 0; trailing < 3 && (byteAt(size) & 0xC0U) == 0x80; ++trailing)
        --size;
    return bytes.substr(0, size);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return isLineEnd(c); }));
    text.remove_prefix(line.size());
    // Two carriage returns come of writing CRLF to a file that Windows has opened as text.
    const std::size_t ending = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(ending, text.size()));
    return line;
}

} // namespace yendor
