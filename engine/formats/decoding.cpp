#include "engine/formats/decoding.h"

#include "engine/base/error.h"

#include <iconv.h>

#include <optional>

namespace yendor {
namespace {

using namespace std::string_view_literals;

void refuseOtherKinds(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 4096);
    const auto holds = [](std::string_view text, std::string_view part) {
        return text.find(part) != text.npos;
    };
    const bool zip = head.starts_with("PK\3\4");
    const bool xmlWorkbook = head.starts_with("<?xml") &&
                             (holds(head, "office:spreadsheet") || holds(head, "opendocument:xmlns:office"));
    if (head.starts_with("\xD0\xCF\x11\xE0") || xmlWorkbook ||
        (zip && (holds(bytes, "xl/") || holds(head, "opendocument.spreadsheet"))))
        fail("this is a workbook; open it in the spreadsheet, choose File > Save As, pick the type CSV "
             "(UTF-8), and import that file");
    if (zip || head.starts_with("\x1F\x8B"))
        fail("this is an archive or a workbook, not text; unpack it, or save it as CSV from the spreadsheet");
    if (head.starts_with("SQLite format 3"))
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

std::optional<std::string> converted(std::string bytes, const char* encoding) {
    iconv_t converter = ::iconv_open("UTF-8", encoding);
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

DecodedText decodeText(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\uFEFF";
    if (bytes.size() > largestImport)
        fail("it is beyond the limit of {} MiB", largestImport >> 20U);
    refuseOtherKinds(bytes);
    const char* const wide = wideEncodingOf(bytes);
    const char* encoding = wide != nullptr ? wide : "UTF-8";
    std::optional<std::string> text = converted(std::string(bytes), encoding);
    if (!text && wide == nullptr && !bytes.starts_with(byteOrderMark)) {
        encoding = "Windows-1252";
        text = converted(std::string(bytes), encoding);
    }
    if (!text)
        fail("it is not text in UTF-8, UTF-16 or Windows-1252");
    if (text->starts_with(byteOrderMark))
        text->erase(0, byteOrderMark.size());
    return {std::move(*text), encoding};
}

} // namespace yendor
