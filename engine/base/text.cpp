#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace yendor {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

char lowerLetter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Takes one character off the front of a text that is not empty.
char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return replacementCharacter;
    const std::size_t trailing = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t value = lead & (0x3FU >> trailing);
    for (std::size_t i = 0; i < trailing; ++i) {
        if (text.empty() || (static_cast<unsigned char>(text.front()) & 0xC0U) != 0x80)
            return replacementCharacter;
        value = (value << 6U) | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 4> shortest{0, 0x80, 0x800, 0x10000};
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    return value < shortest[trailing] || value > 0x10FFFF || surrogate ? replacementCharacter : value;
}

/// The text with U+FFFD for each malformed run of bytes, and for each character that is `unwanted`.
template <typename Test>
std::string mended(std::string_view text, const Test& unwanted) {
    std::string result;
    std::size_t copied = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        if (const char32_t character = takeCharacter(rest);
            character == replacementCharacter || unwanted(character)) {
            result.append(text.substr(copied, start - copied)).append(toUtf8(replacementCharacter));
            copied = text.size() - rest.size();
        }
    }
    result += text.substr(copied);
    return result;
}

} // namespace

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowerLetter);
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string capitalized(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    result.reserve(text.size());
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    result += text;
    return result;
}

void appendListed(std::string& list, std::string_view entry, std::string_view separator) {
    list.append(list.empty() ? "" : separator).append(entry);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return (std::to_string(count) + ' ').append(noun).append(count == 1 ? "" : "s");
}

std::string filledIn(std::string_view pattern, std::span<const Blank> blanks) {
    std::string text;
    while (!pattern.empty()) {
        const auto blank =
            std::ranges::find_if(blanks, [&](Blank each) { return pattern.starts_with(each.mark); });
        const bool found = blank != blanks.end();
        text += found ? blank->text : pattern.substr(0, 1);
        pattern.remove_prefix(found ? blank->mark.size() : 1);
    }
    return text;
}

std::string toUtf8(char32_t character) {
    if (character < 0x80)
        return {static_cast<char>(character)};
    const unsigned trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    std::string bytes{static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing)))};
    for (unsigned i = trailing; i-- > 0;)
        bytes += static_cast<char>(0x80U | ((character >> (6 * i)) & 0x3FU));
    return bytes;
}

std::string toUtf8(std::u32string_view text) {
    std::string bytes;
    bytes.reserve(text.size());
    for (const char32_t character : text) {
        if (character < 0x80)
            bytes += static_cast<char>(character);
        else
            bytes += toUtf8(character);
    }
    return bytes;
}

std::u32string fromUtf8(std::string_view text) {
    std::u32string characters(text.size(), U'\0');
    auto end = characters.begin();
    while (!text.empty())
        *end++ = takeCharacter(text);
    characters.erase(end, characters.end());
    return characters;
}

std::string wellFormed(std::string_view text) {
    return mended(text, [](char32_t /*any*/) { return false; });
}

std::size_t characterCount(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count)
        takeCharacter(text);
    return count;
}

std::string_view firstBytes(std::string_view text, std::size_t count) {
    while (count > 0 && count < text.size() && (static_cast<unsigned char>(text[count]) & 0xC0U) == 0x80U)
        --count;
    return text.substr(0, count);
}

bool isControl(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view text) {
    return mended(text, isControl);
}

} // namespace yendor
