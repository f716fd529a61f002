// Plain text: a drawing, a terminal's screen, or the levels of a text export.
#include "engine/formats/decoding.h"
#include "engine/formats/loose/spreadsheet.h"
#include "engine/maps/legend.h"
#include "engine/maps/level_text.h"
#include "engine/maps/map_reading.h"

#include <set>

namespace yendor {
namespace {

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isBlank(const TextLine& line) {
    return trimmed(line.text).empty();
}

/// It has figures under labels, as in `Level: 3  Gold: 120`.
bool isStatus(std::string_view line) {
    int figures = 0;
    for (std::size_t colon = line.find(':', 2); colon != line.npos; colon = line.find(':', colon + 1)) {
        const std::string_view value = trimmed(line.substr(colon + 1, 4));
        figures +=
            isLetter(line[colon - 1]) && isLetter(line[colon - 2]) && !value.empty() && isDigit(value[0]);
    }
    return figures >= 2;
}

bool isWallGlyph(char32_t c) {
    return c == U'|' || c == U'#' || c == U'+' || (c >= U'─' && c <= U'■');
}

bool standsBetweenWalls(std::u32string_view row) {
    return !row.empty() && isWallGlyph(row.front()) && isWallGlyph(row.back());
}

/// Beyond ASCII, any letter of the alphabets or of East Asia.
bool isSmallLetter(char32_t c) {
    return (c >= U'a' && c <= U'z') || (c >= U'\u00C0' && c < U'\u2000') || (c >= U'\u3040' && c < U'\uD7B0');
}

/// A row of monsters is letters too, but it is in capitals, or repeats itself, or stands between walls.
bool isWords(std::string_view line) {
    line = trimmed(line);
    if (line.ends_with("--More--") || line.starts_with("```"))
        return true;
    const std::u32string row = fromUtf8(line);
    if (standsBetweenWalls(row))
        return false;
    std::set<char32_t> smallLetters;
    std::ranges::copy_if(row, std::inserter(smallLetters, smallLetters.end()), isSmallLetter);
    const auto written = std::ranges::count_if(row, [](char32_t c) {
        return isSmallLetter(c) || (c >= U'A' && c <= U'Z') || (c >= U'0' && c <= U'9');
    });
    return smallLetters.size() >= 3 && written * 3 >= (std::ssize(row) - std::ranges::count(row, U' ')) * 2;
}

bool isStatusLine(const TextLine& line) {
    return isStatus(line.text);
}

bool isCaption(const TextLine& line) {
    return isStatus(line.text) || isWords(line.text);
}

bool isDrawing(const TextLine& line) {
    return !isBlank(line) && !isCaption(line);
}

/// A screen's message can be anything, as in `a +1,+1 mace (c)`. It starts at the margin, and a map's top row
/// is mostly walls, floor and corridors.
bool couldBeMessage(const TextLine& line) {
    const std::u32string row = fromUtf8(line.text);
    const auto built = std::ranges::count_if(
        row, [](char32_t c) { return isWallGlyph(c) || c == U'-' || c == U'.' || c == U'·'; });
    return !row.starts_with(U' ') && built * 2 < std::ssize(row) - std::ranges::count(row, U' ');
}

/// Takes the captions from the top and the bottom, with any blank lines beyond them.
TextLines withoutCaptions(TextLines lines, Omissions& omissions) {
    const auto opening = std::ranges::find_if_not(lines, isBlank);
    const bool hasMessage = std::ranges::any_of(lines, isStatusLine) && couldBeMessage(*opening);
    const auto top = std::find_if(opening + (hasMessage ? 1 : 0), lines.end(), isDrawing);
    if (top == lines.end())
        return {};
    // What is typed under a status line, such as a prompt, goes with it.
    const auto status = std::find_if(top, lines.end(), isStatusLine);
    const auto bottom = std::find_if(std::reverse_iterator(status), lines.rend(), isDrawing).base();
    auto first = std::find_if_not(std::reverse_iterator(top), lines.rend(), isBlank).base();
    auto last = std::find_if(bottom, lines.end(), isCaption);
    if (status != lines.end() && first == lines.begin() && first != top)
        ++first; // The message line, with no message.
    for (; status == lines.end() && first->text.empty(); ++first) {
    }
    for (; status == lines.end() && std::prev(last)->text.empty(); --last) {
    }
    for (const TextLines part : {TextLines(lines.begin(), first), TextLines(last, lines.end())}) {
        for (const TextLine& line : part) {
            if (!isBlank(line))
                omissions.add(
                    {fmt::format("a {} line is left out", isStatus(line.text) ? "status" : "message"),
                     line.number});
        }
    }
    return {first, last};
}

/// The lines of the first map. Another starts after a status line, or at a title under a blank line.
TextLines firstScreenOf(TextLines lines) {
    constexpr int fewestRows = 3; // Less than that is a prompt or a note.
    auto end = std::ranges::find_if(lines, isDrawing);
    while (end != lines.end() && !isStatusLine(*end) &&
           !(end != lines.begin() && isBlank(*std::prev(end)) && isWords(end->text)))
        ++end;
    end = std::find_if_not(end, lines.end(), isStatusLine);
    int rows = 0;
    for (auto line = end; line != lines.end() && rows < fewestRows; ++line)
        rows += isDrawing(*line) ? 1 : 0;
    return rows == fewestRows ? TextLines(lines.begin(), end) : lines;
}

/// NetHack draws an open door as a piece of wall that lies across its wall.
bool isOpenDoor(std::span<const std::u32string> rows, Point at) {
    const char32_t glyph = glyphAt(rows, at);
    if (glyph != U'|' && glyph != U'-')
        return false;
    const Point along = glyph == U'|' ? Point{1, 0} : Point{0, 1};
    const auto bothAre = [&](Point step, std::u32string_view glyphs) {
        return glyphs.find(glyphAt(rows, at + step)) != glyphs.npos &&
               glyphs.find(glyphAt(rows, at - step)) != glyphs.npos;
    };
    return bothAre(along, glyph == U'|' ? U"-" : U"|") && bothAre({along.y, along.x}, U".#@");
}

/// People draw a box as `+--+`, though the games have `+` for a door.
bool isCorner(std::span<const std::u32string> rows, Point at) {
    const auto joins = [&](Point step, char32_t wall) {
        return glyphAt(rows, at + step) == wall || glyphAt(rows, at - step) == wall;
    };
    const auto turns = [&] { return joins({0, 1}, U'|') || (joins({0, 1}, U'+') && joins({1, 0}, U' ')); };
    return glyphAt(rows, at) == U'+' && joins({1, 0}, U'-') && turns();
}

void readScreen(MapFile& file, TextLines lines, std::string_view name) {
    SourceMap map{.name = std::string(name)};
    const TextLines drawing = withoutCaptions(lines, map.omissions);
    if (drawing.empty())
        return;
    const std::vector<std::u32string> rows = rowsOf(drawing);
    map.line = drawing.front().number;
    file.draw(map, rows, map.line);
    const bool netHackStatus = std::ranges::any_of(
        lines, [](const TextLine& line) { return line.text.find("Dlvl:") != std::string::npos; });
    if (file.maps.empty())
        file.legend = netHackStatus ? "nethack" : guessLegend(rows);
    for (Stamp& stamp : map.stamps) {
        if (isOpenDoor(rows, stamp.at))
            stamp.token = file.token({"open door", "door"});
        else if (isCorner(rows, stamp.at))
            stamp.token = file.token({"corner", "top wall"});
    }
    file.maps.push_back(std::move(map));
}

bool isHeading(const TextLine& line) {
    return levelNamedBy(line.text).has_value();
}

void readHeadedLevels(MapFile& file, TextLines lines) {
    file.legend = "pack";
    for (auto heading = lines.begin(); heading != lines.end();) {
        const auto next = std::find_if(heading + 1, lines.end(), isHeading);
        TextLines drawing(heading + 1, next);
        while (!drawing.empty() && drawing.back().text.empty())
            drawing = drawing.first(drawing.size() - 1);
        SourceMap map{.name = std::string(levelNamedBy(heading->text).value_or("")), .line = heading->number};
        if (drawing.empty()) {
            file.omissions.add({"an empty map is left out", map.line});
        } else {
            file.draw(map, rowsOf(drawing), map.line + 1);
            file.maps.push_back(std::move(map));
        }
        heading = next;
    }
}

/// Whether text is mostly a drawing, as opposed to words.
bool looksDrawn(TextLines lines) {
    std::ptrdiff_t drawn = 0;
    std::ptrdiff_t written = 0;
    for (const TextLine& line : lines) {
        if (isHeading(line))
            return true;
        if (isBlank(line) || isStatus(line.text))
            continue;
        const bool isFigures = line.text.find_first_of(",;") != std::string::npos &&
                               std::ranges::any_of(line.text, isDigit) &&
                               !standsBetweenWalls(fromUtf8(trimmed(line.text)));
        ++(isFigures || isWords(line.text) ? written : drawn);
    }
    return drawn > 0 && drawn >= written;
}

} // namespace

bool isScreen(const MapOpening& opening) {
    const std::string_view text = trimmed(opening.text);
    const bool isPackText =
        opening.hasLine("[about]") || std::ranges::any_of(opening.lines, [](const TextLine& line) {
            return trimmed(line.text).starts_with("[level");
        });
    const bool isJson =
        (text.starts_with('[') || text.starts_with('{')) && (opening.hasPart("\":") || text == "[]");
    // One heading over a drawing is a title, such as "Level 1".
    return !isPackText && !isJson && looksDrawn(opening.lines) && !isTableOfLevels(opening.bytes, 2);
}

void readScreens(MapFile& file, const MapSource& source) {
    const std::vector<TextLine> all = textLinesOf(source.bytes);
    TextLines lines = all;
    const auto first = std::ranges::find_if_not(lines, isBlank);
    if (first != lines.end() && isHeading(*first))
        return readHeadedLevels(file, {first, lines.end()});
    while (!lines.empty()) {
        const TextLines screen = firstScreenOf(lines);
        readScreen(file, screen, source.name);
        lines = lines.subspan(screen.size());
    }
}

} // namespace yendor
