#include "engine/formats/tables/drawn_tables.h"

#include "engine/base/text.h"
#include "engine/formats/loose/spreadsheet.h"

#include <algorithm>

namespace yendor {
namespace {

constexpr std::string_view markup = "\\`*_[]<>|&~$#";

/// What lies between tabs, or runs of spaces.
std::vector<std::string> chunksOf(std::string_view line) {
    std::string parted = withPlainMarks(line);
    for (std::size_t at = 0; at + 1 < parted.size(); ++at) {
        if (parted[at] == ' ' && parted[at + 1] == ' ')
            parted[at] = '\t';
    }
    std::vector<std::string> chunks;
    for (const std::string_view chunk : split(parted, '\t')) {
        if (!trimmed(chunk).empty())
            chunks.emplace_back(trimmed(chunk));
    }
    return chunks;
}

/// A comma holds a list together, as in `regen, mean`.
void appendWords(std::vector<std::string>& words, std::string_view chunk) {
    bool joins = false;
    for (const std::string_view word : split(chunk, ' ')) {
        if (joins)
            words.back().append(" ").append(word);
        else
            words.emplace_back(word);
        joins = word.ends_with(',');
    }
}

bool isEscape(std::string_view text, std::size_t at) {
    return text[at] == '\\' && at + 1 < text.size() && markup.find(text[at + 1]) != text.npos;
}

/// Without its escapes, or any emphasis round the whole of it.
std::string withoutMarkup(std::string_view cell) {
    cell = trimmed(cell);
    while (cell.size() > 2 && cell.front() == cell.back() &&
           std::string_view("*_`").find(cell.front()) != cell.npos)
        cell = cell.substr(1, cell.size() - 2);
    std::string text;
    for (std::size_t at = 0; at < cell.size(); ++at)
        text += cell[isEscape(cell, at) ? ++at : at];
    return text;
}

} // namespace

std::vector<std::string> alignedHeadings(std::string_view line,
                                         const std::function<bool(std::string_view)>& isKnown) {
    std::vector<std::string> headings;
    for (const std::string& chunk : chunksOf(line)) {
        if (isKnown(chunk) || std::ranges::none_of(split(chunk, ' '), isKnown))
            headings.push_back(chunk);
        else
            appendWords(headings, chunk);
    }
    return headings;
}

std::vector<std::string> alignedCells(std::string_view line, std::size_t count, std::size_t nameColumn) {
    std::vector<std::string> chunks = chunksOf(line);
    if (chunks.size() >= count)
        return chunks;
    std::vector<std::string> words;
    std::size_t endOfName = 0;
    for (const std::string& chunk : chunks) {
        const bool holdsName = words.size() <= nameColumn;
        appendWords(words, chunk);
        endOfName = holdsName ? words.size() : endOfName;
    }
    if (words.size() <= count || nameColumn + words.size() - count >= endOfName)
        return words;
    const auto name = words.begin() + static_cast<std::ptrdiff_t>(nameColumn);
    const auto rest = name + static_cast<std::ptrdiff_t>(words.size() - count + 1);
    // With no gap to end the name, a number in it is more likely a cell too many.
    if (chunks.size() == 1 && std::any_of(name + 1, rest, isDigits))
        return words;
    std::for_each(name + 1, rest, [&](const std::string& word) { name->append(" ").append(word); });
    words.erase(name + 1, rest);
    return words;
}

std::vector<std::string> markdownCells(std::string_view line) {
    line = trimmed(line);
    std::vector<std::string> cells;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (cells.empty() || (line[at] == '|' && at + 1 < line.size()))
            cells.emplace_back();
        if (isEscape(line, at))
            cells.back() += line[at++];
        else if (line[at] == '|')
            continue;
        cells.back() += line[at];
    }
    std::ranges::transform(cells, cells.begin(), withoutMarkup);
    return cells;
}

std::string markdownEscaped(std::string_view text) {
    std::string escaped;
    for (const char c : printable(replaced(text, "\n", " ")))
        escaped.append(markup.find(c) == markup.npos ? 0 : 1, '\\').push_back(c);
    return escaped;
}

bool isRuledLine(std::string_view line) {
    return line.find_first_not_of("-=|:+ \t") == line.npos &&
           (line.find("--") != line.npos || line.find("==") != line.npos);
}

} // namespace yendor
