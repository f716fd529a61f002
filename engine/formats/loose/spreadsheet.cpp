#include "engine/formats/loose/spreadsheet.h"

#include "engine/base/text.h"
#include "engine/formats/decoding.h"

#include <algorithm>
#include <array>

namespace yendor {
namespace {

constexpr char guard = '\'';

constexpr auto typesetMarks = std::to_array<Blank>(
    {{"\u00A0", " "}, {"\u2007", " "},  {"\u2009", " "},  {"\u202F", " "},  {"\u3000", " "},
     {"\u200B", ""},  {"\u200E", ""},   {"\uFEFF", ""},   {"\u2010", "-"},  {"\u2011", "-"},
     {"\u2012", "-"}, {"\u2013", "-"},  {"\u2014", "-"},  {"\u2212", "-"},  {"\u2018", "'"},
     {"\u2019", "'"}, {"\u201C", "\""}, {"\u201D", "\""}, {"\u201E", "\""}, {"\u2026", ".."}});

/// English, German, French and Spanish. Any three letters or more of a name stand for it.
constexpr std::string_view months =
    " january february march april may june july august september october november december"
    " januar februar märz mrz mai juni juli oktober dezember"
    " janvier février mars avril juin juillet août septembre octobre novembre décembre"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";
constexpr std::string_view truths = " true wahr vrai verdadero vero waar verdadeiro sant prawda ";
constexpr std::string_view falsehoods = " false falsch faux falso onwaar falskt fałsz ";

bool isAsciiLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

template <typename Belongs>
std::vector<std::string_view> runsOf(std::string_view text, const Belongs& belongs) {
    std::vector<std::string_view> runs;
    for (auto at = text.begin(); (at = std::find_if(at, text.end(), belongs)) != text.end();) {
        const auto end = std::find_if_not(at, text.end(), belongs);
        runs.emplace_back(at, end);
        at = end;
    }
    return runs;
}

/// A run with no ASCII letter in it, such as a currency sign, is no word.
std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> found =
        runsOf(text, [](char c) { return isAsciiLetter(c) || !isAscii(c); });
    std::erase_if(found, [](std::string_view word) { return std::ranges::none_of(word, isAsciiLetter); });
    return found;
}

bool isMonth(std::string_view word) {
    return word.size() >= 3 && months.find(' ' + lowered(word)) != std::string_view::npos;
}

bool belongsInDate(std::string_view word) {
    const std::string lower = lowered(word);
    return lower == "am" || lower == "pm" || lower == "t" || isMonth(word);
}

bool isRange(std::string_view text) {
    const std::size_t dots = text.find("..");
    return dots != std::string_view::npos && isDigits(text.substr(0, dots)) &&
           (dots + 2 == text.size() || isDigits(text.substr(dots + 2)));
}

/// Errs towards yes: a needless guard does no harm.
bool mayBeConverted(std::string_view text) {
    const auto fits = [](std::string_view word) {
        return belongsInDate(word) ||
               (word.size() == 1 && std::string_view("eEaApP").find(word) != word.npos);
    };
    return std::ranges::any_of(text, isDigit) && !isRange(text) && std::ranges::all_of(wordsOf(text), fits);
}

bool needsGuard(std::string_view text) {
    const std::optional<int> number = parseNumber<int>(text);
    if (text.empty() || (number && std::to_string(*number) == text))
        return false;
    return std::string_view("=+-@'").find(text.front()) != std::string_view::npos ||
           withoutPadding(text) != text || mayBeConverted(text) || isErrorValue(text) ||
           truthOf(text).has_value();
}

} // namespace

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

std::string guarded(std::string_view text) {
    return std::string(needsGuard(text) ? 1 : 0, guard).append(text);
}

std::optional<std::string_view> unguarded(std::string_view text) {
    if (text.starts_with(guard) && needsGuard(text.substr(1)))
        return text.substr(1);
    return std::nullopt;
}

bool isErrorValue(std::string_view text) {
    if (text.starts_with("Err:") || text.starts_with("Fehler:"))
        return isDigits(text.substr(text.find(':') + 1));
    if (!text.starts_with('#') || text.size() < 3)
        return false;
    constexpr std::string_view unmarked = " #n/a #nv #n/d #n/b ";
    const bool shouted = std::ranges::none_of(text, [](char c) { return c == ' ' || c == '\n'; }) &&
                         !wordsOf(text).empty() && (text.ends_with('?') || text.ends_with('!'));
    return shouted || unmarked.find(' ' + lowered(text) + ' ') != std::string_view::npos ||
           (text.size() > 3 && text.find_first_not_of('#') == std::string_view::npos);
}

bool isDate(std::string_view text) {
    const std::vector<std::string_view> numbers = runsOf(text, isDigit);
    const std::vector<std::string_view> names = wordsOf(text);
    if (numbers.empty() || !std::ranges::all_of(names, belongsInDate))
        return false;
    if (std::ranges::any_of(names, isMonth))
        return true;
    if (numbers.size() < 2 || numbers[1].size() > 2 || !isDigit(text.front()))
        return false;
    const std::string_view mark(numbers[0].end(), numbers[1].begin());
    if (numbers.size() == 2) {
        const bool padded = std::ranges::any_of(numbers, [](auto n) { return n.size() == 2 && n[0] == '0'; });
        return mark == ":" || (padded && (mark == "/" || mark == "-")) ||
               (mark == "." && text.ends_with('.'));
    }
    const bool hasYear = numbers[0].size() == 4 || numbers[2].size() == 4 || numbers[2].size() == 2;
    return hasYear && mark == std::string_view(numbers[1].end(), numbers[2].begin()) &&
           (mark == "/" || mark == "-" || mark == "." || mark == ":");
}

bool isSummaryLabel(std::string_view text) {
    constexpr auto labels =
        std::to_array<std::string_view>({"total", "totals", "subtotal", "grand total", "sum", "average",
                                         "summe", "gesamt", "gesamtergebnis", "mittelwert"});
    text.remove_suffix(text.ends_with(':') ? 1 : 0);
    return std::ranges::any_of(labels,
                               [&](std::string_view label) { return equalsIgnoringCase(text, label); });
}

std::optional<bool> truthOf(std::string_view text) {
    if (text.size() > 12 || text.find(' ') != std::string_view::npos)
        return std::nullopt;
    const std::string word = ' ' + lowered(text) + ' ';
    if (truths.find(word) != std::string_view::npos)
        return true;
    return falsehoods.find(word) != std::string_view::npos ? std::optional(false) : std::nullopt;
}

std::string withPlainMarks(std::string_view text) {
    return std::ranges::all_of(text, isAscii) ? std::string(text) : filledIn(text, typesetMarks);
}

std::string_view withoutPadding(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trimmed(text);
        if (text.empty() || (isAscii(text.front()) && isAscii(text.back())))
            break;
        for (const auto& [mark, plain] : typesetMarks) {
            if (trimmed(plain).empty() && text.starts_with(mark))
                text.remove_prefix(mark.size());
            if (trimmed(plain).empty() && text.ends_with(mark))
                text.remove_suffix(mark.size());
        }
    }
    return text;
}

bool isDayNumber(std::string_view text) {
    constexpr int firstOf2000 = 36'526;
    constexpr int firstOf2100 = 73'051;
    const int day = parseNumber<int>(text).value_or(0);
    return day >= firstOf2000 && day < firstOf2100;
}

} // namespace yendor
