#include "engine/maps/text_lines.h"

#include "engine/base/error.h"
#include "engine/formats/decoding.h"
#include "engine/maps/map_file.h"

namespace yendor {
namespace {

constexpr std::size_t tabWidth = 8;
constexpr std::size_t mostLines = 2'000'000;
constexpr std::size_t longestLine = std::size_t{64} << 10U; ///< A header can be longer than a row.
constexpr char32_t escape = U'\x1B';
constexpr char32_t endOfFile = U'\x1A';

constexpr std::u32string_view controlPictures = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
constexpr std::u32string_view highPictures =
    U"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
static_assert(controlPictures.size() == ' ' && highPictures.size() == 256 - 0x7F);

/// A run of its wall bytes is not UTF-8, and spells nothing in any other code page.
bool isCodePage437(std::string_view bytes) {
    const auto walls = {"\xCD\xCD", "\xC4\xC4", "\xDB\xDB", "\xB1\xB1\xB1", "\xC9\xCD"};
    return bytes.size() <= largestImport && bytes.find('\0') == std::string_view::npos &&
           std::ranges::any_of(walls, [&](const char* wall) { return containsText(bytes, wall); });
}

/// There, a tab is a ring and a lone carriage return a scroll.
std::string fromCodePage437(std::string_view bytes) {
    std::string text;
    for (const char byte : replaced(bytes, "\r\n", "\n")) {
        const auto code = static_cast<unsigned char>(byte);
        text += toUtf8(code == '\n' || code == escape || code == endOfFile ? code : pictureOfByte(code));
    }
    return text;
}

/// Where the escape sequence that opens a text ends.
std::size_t escapeLength(std::u32string_view text) {
    if (text.size() < 2)
        return 1;
    if (text[1] == U'(' || text[1] == U')')
        return std::min<std::size_t>(3, text.size());
    std::size_t end = 2;
    while (text[1] == U'[' && end < text.size()) {
        if (text[end++] >= U'@')
            break;
    }
    return end;
}

bool isOddSpace(char32_t c) {
    return c == U'\u00A0' || (c >= U'\u2000' && c <= U'\u200A') || c == U'\u202F' || c == U'\u3000';
}

void appendCell(std::u32string& line, char32_t c) {
    if (c == U'\t')
        line.append(tabWidth - line.size() % tabWidth, U' ');
    else if (isOddSpace(c))
        line += U' ';
    else if (c < U' ' && c != endOfFile)
        line += controlPictures[c];
    else if (!isControl(c) && c != U'\uFEFF' && c != U'\u200B')
        line += c;
}

std::string cellsOf(std::string_view line) {
    if (std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= '~'; }))
        return std::string(line);
    const std::u32string text = fromUtf8(line);
    std::u32string cells;
    for (std::u32string_view rest = text; !rest.empty();) {
        if (rest.front() != escape)
            appendCell(cells, rest.front());
        rest.remove_prefix(rest.front() == escape ? escapeLength(rest) : 1);
    }
    return toUtf8(cells);
}

} // namespace

std::vector<TextLine> textLinesOf(std::string_view bytes) {
    const std::string text = isCodePage437(bytes) ? fromCodePage437(bytes) : decodeText(bytes).text;
    std::vector<TextLine> lines;
    std::size_t size = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const int number = static_cast<int>(lines.size()) + 1;
        const std::string_view line = takeLine(rest);
        if (line.size() >= longestLine)
            fail("line {0}: a row of {1} bytes or more is beyond the limit of {2} x {2}", number, longestLine,
                 longestMapSide);
        if (lines.size() == mostLines)
            fail("it is beyond the limit of {} lines", mostLines);
        if (std::string cells = cellsOf(line); !cells.empty() || isLineEnd(text.back()) || !rest.empty()) {
            size += cells.size();
            lines.push_back({number, std::move(cells)});
        }
        if (size > largestImport)
            fail("line {}: with its tabs as spaces, it is beyond the limit of {} MiB", number,
                 largestImport >> 20U);
    }
    return lines;
}

char32_t pictureOfByte(unsigned char byte) {
    return byte < ' ' ? controlPictures[byte] : byte >= 0x7F ? highPictures[byte - 0x7FU] : byte;
}

std::u32string rowOf(std::string_view text, int line) {
    std::u32string row = fromUtf8(text);
    if (row.size() > longestMapSide)
        fail("line {0}: a row of {1} cells is beyond the limit of {2} x {2}", line, row.size(),
             longestMapSide);
    return row;
}

std::vector<std::u32string> rowsOf(TextLines lines) {
    std::vector<std::u32string> rows;
    for (const TextLine& line : lines) {
        if (rows.size() == longestMapSide)
            requireRowCount(lines.size(), lines.front().number);
        rows.push_back(rowOf(line.text, line.number));
    }
    return rows;
}

char32_t glyphAt(std::span<const std::u32string> rows, Point at) {
    const auto [x, y] = std::pair(static_cast<std::size_t>(at.x), static_cast<std::size_t>(at.y));
    return y < rows.size() && x < rows[y].size() ? rows[y][x] : U' ';
}

std::vector<std::u32string> takeMapBlock(TextLines lines, std::size_t& at) {
    const std::size_t first = at + 1;
    for (++at; at < lines.size() && trimmed(lines[at].text) != "MAP"; ++at) {
        if (trimmed(lines[at].text) == "ENDMAP")
            return rowsOf(lines.subspan(first, at - first));
    }
    fail("line {}: this MAP has no ENDMAP", lines[first - 1].number);
}

std::pair<std::string_view, std::string_view> keyAndValue(std::string_view line) {
    const std::size_t colon = line.find(':');
    return {trimmed(line.substr(0, colon)), colon == line.npos ? "" : trimmed(line.substr(colon + 1))};
}

std::string inQuotes(std::string_view text) {
    return '"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

} // namespace yendor
