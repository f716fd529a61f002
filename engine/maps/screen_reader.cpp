// Plain text: a drawing, a terminal's screen, or the levels of a text export.
#include "engine/maps/level_text.h"
#include "engine/maps/readers.h"

#include <set>

namespace yendor {
namespace {

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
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

/// A row of monsters is letters too, but it is in capitals, or repeats itself, or stands between walls.
bool isWords(std::string_view line) {
    line = trimmed(line);
    if (line.ends_with("--More--") || line.starts_with("```"))
        return true;
    const auto isWall = [](char c) { return c == '|' || c == '#' || c == '+' || (c & 0x80) != 0; };
    if (line.empty() || (isWall(line.front()) && isWall(line.back())))
        return false;
    std::set<char> smallLetters;
    std::ranges::copy_if(line, std::inserter(smallLetters, smallLetters.end()),
                         [](char c) { return c >= 'a' && c <= 'z'; });
    const auto written = std::ranges::count_if(line, [](char c) { return isLetter(c) || isDigit(c); });
    return smallLetters.size() >= 3 && written * 3 >= (std::ssize(line) - std::ranges::count(line, ' ')) * 2;
}

bool isCaption(const TextLine& line) {
    return isStatus(line.text) || isWords(line.text);
}

/// Takes the captions from the top and the bottom, with any blank lines beyond them.
TextLines withoutCaptions(TextLines lines, Omissions& omissions) {
    const auto isDrawing = [](const TextLine& line) { return !isBlank(line) && !isCaption(line); };
    const auto top = std::ranges::find_if(lines, isDrawing);
    if (top == lines.end())
        return {};
    // What is typed under a status line, such as a prompt, goes with it.
    const auto status =
        std::find_if(top, lines.end(), [](const TextLine& line) { return isStatus(line.text); });
    const auto bottom = std::find_if(std::reverse_iterator(status), lines.rend(), isDrawing).base();
    auto first = std::find_if(std::reverse_iterator(top), lines.rend(), isCaption).base();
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

std::vector<std::u32string> rowsOf(TextLines lines) {
    requireMapSize(1, std::ssize(lines), lines.front().number);
    std::vector<std::u32string> rows;
    for (const TextLine& line : lines)
        rows.push_back(rowOf(line.text, line.number));
    return rows;
}

char32_t glyphAt(std::span<const std::u32string> rows, Point at) {
    const auto [x, y] = std::pair(static_cast<std::size_t>(at.x), static_cast<std::size_t>(at.y));
    return y < rows.size() && x < rows[y].size() ? rows[y][x] : U' ';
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
    file.legend = netHackStatus ? "nethack" : guessLegend(rows);
    for (Stamp& stamp : map.stamps) {
        if (isOpenDoor(rows, stamp.at))
            stamp.token = file.token({"open door", "door"});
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

} // namespace

bool looksDrawn(TextLines lines) {
    std::ptrdiff_t drawn = 0;
    std::ptrdiff_t written = 0;
    for (const TextLine& line : lines) {
        if (isHeading(line))
            return true;
        if (isBlank(line) || isStatus(line.text))
            continue;
        const auto tabular = std::ranges::count_if(line.text, [](char c) { return c == ',' || c == ';'; });
        ++(isWords(line.text) || (tabular > 0 && std::ranges::any_of(line.text, isDigit)) ? written : drawn);
    }
    return drawn > 0 && drawn >= written;
}

std::string guessLegend(std::span<const std::u32string> rows) {
    std::map<char32_t, int> counts;
    for (const std::u32string& row : rows) {
        for (const char32_t glyph : row)
            ++counts[glyph];
    }
    const auto countOf = [&](std::u32string_view glyphs) {
        int sum = 0;
        for (const char32_t glyph : glyphs)
            sum += counts[glyph];
        return sum;
    };
    if (countOf(U"═║☺") > 0)
        return "pc-rogue";
    // Where `#` is a wall, the odd dash is a wand or a weapon. Where it is a corridor, no floor touches it.
    int hashesByFloor = 0;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[static_cast<std::size_t>(y)]); ++x) {
            const auto isFloor = [&](Point step) { return glyphAt(rows, Point{x, y} + step) == U'.'; };
            hashesByFloor += glyphAt(rows, {x, y}) == U'#' && std::ranges::any_of(straightSteps, isFloor);
        }
    }
    const int lineWalls = countOf(U"-|─│");
    if (lineWalls > hashesByFloor && lineWalls * 20 > countOf(U"#"))
        return countOf(U"<>─│") > 0 ? "nethack" : "rogue";
    return countOf(U".·") > 0 ? "hash" : "maze";
}

void readScreens(MapFile& file, TextLines lines, std::string_view name) {
    const auto first = std::ranges::find_if_not(lines, isBlank);
    if (first != lines.end() && isHeading(*first))
        readHeadedLevels(file, {first, lines.end()});
    else
        readScreen(file, lines, name);
}

} // namespace yendor
