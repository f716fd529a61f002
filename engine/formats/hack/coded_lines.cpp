#include "engine/formats/hack/coded_lines.h"

#include "engine/base/text.h"
#include "engine/formats/decoding.h"
#include "engine/formats/loose/spreadsheet.h"

#include <algorithm>

namespace yendor {
namespace {

constexpr int tabWidth = 8;
constexpr std::size_t longestRow = 1024; ///< In bytes. No more of a line is looked at to tell if it is a row.
constexpr std::size_t longestWord = 64;  ///< In bytes. A longer one does not go on, whatever it leaves open.

bool isFigure(std::string_view word) {
    word.remove_prefix(word.size() > 1 && std::string_view("-+dD").find(word.front()) != word.npos ? 1 : 0);
    return isDigit(word.front());
}

/// Whether a word goes on from the one before, as in `< >`, `F, P` or `PS (13%)`.
bool continues(std::string_view before, std::string_view word) {
    if (before.size() > longestWord)
        return false;
    const bool open = std::ranges::count(before, '(') > std::ranges::count(before, ')');
    return (before == "<" && word == ">") || (before.size() > 1 && (before.ends_with(',') || open)) ||
           (word.size() > 1 && word.front() == '(' && isDigit(word[1]));
}

} // namespace

std::vector<CodedLines::Word> CodedLines::wordsOf(std::string_view line) {
    std::vector<Word> parts;
    int column = 0;
    for (const char32_t character : fromUtf8(withPlainMarks(line))) {
        if (character == U' ' || character == U'\t') {
            column += character == U' ' ? 1 : tabWidth - column % tabWidth;
            continue;
        }
        if (parts.empty() || parts.back().end != column)
            parts.push_back({{}, column});
        parts.back().text += toUtf8(character);
        parts.back().end = ++column;
    }
    std::vector<Word> words;
    for (Word& part : parts) {
        if (words.empty() || !continues(words.back().text, part.text)) {
            words.push_back(std::move(part));
            continue;
        }
        words.back().text.append(" ").append(part.text);
        words.back().end = part.end;
    }
    return words;
}

std::optional<CodedLines> CodedLines::under(std::span<const std::string> headings, std::string_view text) {
    const auto eat =
        std::ranges::adjacent_find(headings, [](const std::string& first, const std::string& second) {
            return equalsIgnoringCase(first, "eat") && equalsIgnoringCase(second, "attack");
        });
    if (eat == headings.end() || eat == headings.begin())
        return std::nullopt;
    CodedLines lines;
    lines.eat_ = static_cast<std::size_t>(eat - headings.begin());
    lines.after_ = headings.size() - lines.eat_ - 2;
    std::vector<Word> placed = wordsOf(takeLine(text).substr(0, longestRow));
    const auto isGap = [](const Word& first, const Word& second) { return second.start > first.end + 1; };
    if (placed.size() == headings.size() && std::ranges::adjacent_find(placed, isGap) != placed.end())
        lines.placed_ = std::move(placed);

    // Most of a row is figures, and a sentence has few. A row that has lost some still counts, after a row.
    const auto most = static_cast<std::ptrdiff_t>(headings.size() - 2) / 2 + 1;
    for (int line = 2; !text.empty(); ++line) {
        const std::vector<Word> words = wordsOf(takeLine(text).substr(0, longestRow));
        const auto figures = std::ranges::count_if(words, isFigure, &Word::text);
        const bool brief = words.size() < 2 * headings.size();
        if (brief && (figures >= most || (figures > 1 && line == lines.lineCount_ + 1)))
            lines.lineCount_ = line;
    }
    return lines;
}

/// Nothing unless the row's other words show that it keeps to the headings' columns.
std::optional<bool> CodedLines::isUnderAttack(std::span<const Word> words, std::size_t code) const {
    if (placed_.empty())
        return std::nullopt;
    const auto apart = [](const Word& a, const Word& b) {
        return std::max(a.start - b.end, b.start - a.end);
    };
    if (apart(words[code - 1], placed_[eat_ - 1]) > 0 ||
        (after_ > 0 && apart(words.back(), placed_.back()) > 0))
        return std::nullopt;
    const int fromEat = apart(words[code], placed_[eat_]);
    const int fromAttack = apart(words[code], placed_[eat_ + 1]);
    return (fromEat < 0) == (fromAttack < 0) ? std::nullopt : std::optional(fromAttack < 0);
}

Record CodedLines::read(int line, std::string_view text) const {
    const std::vector<Word> words = wordsOf(text);
    Record record{line, {}};
    for (const Word& word : words)
        record.cells.push_back(word.text);
    std::vector<std::string>& cells = record.cells;
    if (words.size() < eat_ + after_)
        return record;
    const std::size_t end = words.size() - after_;
    std::size_t first = end;
    while (first > eat_ && end - first < 2 && !isFigure(words[first - 1].text))
        --first;

    const std::optional<bool> attack = end - first == 1 ? isUnderAttack(words, first) : false;
    record.undecided = attack ? 0 : eat_;
    cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(attack.value_or(false) ? first : end),
                 2 - (end - first), std::string());
    // The words that are left over belong to the name.
    const auto rest = cells.begin() + static_cast<std::ptrdiff_t>(first - eat_ + 1);
    std::for_each(cells.begin() + 1, rest,
                  [&](const std::string& word) { appendListed(cells.front(), word, " "); });
    cells.erase(cells.begin() + 1, rest);
    return record;
}

} // namespace yendor
