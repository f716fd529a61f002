#include "editor/tables/row_filter.h"

#include "editor/tables/row_order.h"
#include "editor/tables/row_texts.h"
#include "engine/base/text.h"
#include "engine/content/phrase.h"
#include "engine/formats/fields.h"
#include "engine/formats/loose/loose_text.h"

#include <cmath>

namespace yendor {
namespace {

using Test = RowFilter::Test;

constexpr std::string_view signMarks = "<>=!:";
constexpr std::size_t mostWordsInAName = 5;

/// The outcomes that a sign such as `>=` accepts.
struct Sign {
    std::string_view text;
    bool less = false;
    bool equal = false;
    bool greater = false;

    bool ranks() const { return less != greater; }
    bool accepts(double value, double wanted) const {
        return value < wanted ? less : value > wanted ? greater : equal;
    }
};

constexpr auto signs = std::to_array<Sign>({{"=", false, true, false},
                                            {"==", false, true, false},
                                            {":", false, true, false},
                                            {"!=", true, false, true},
                                            {"<>", true, false, true},
                                            {"<", true, false, false},
                                            {"<=", true, true, false},
                                            {">", false, false, true},
                                            {">=", false, true, true}});

struct Token {
    std::string text;
    bool isSign = false;
};

std::vector<Token> tokensOf(std::string_view text) {
    std::vector<Token> tokens;
    while (!(text = trimmed(text)).empty()) {
        std::size_t end = 1;
        if (text.front() == '"') {
            end = std::min(text.find('"', 1), text.size());
            tokens.push_back({lowered(text.substr(1, end++ - 1))});
        } else if (signMarks.find(text.front()) != std::string_view::npos) {
            end = text.find_first_not_of(signMarks);
            tokens.push_back({std::string(text.substr(0, end)), true});
        } else {
            end = text.find_first_of(" \t<>=!:");
            std::string word = lowered(text.substr(0, end));
            if (word.ends_with(','))
                word.pop_back();
            if (!word.empty() && (word != "and" || tokens.empty()))
                tokens.push_back({std::move(word)});
        }
        text.remove_prefix(std::min(end, text.size()));
    }
    return tokens;
}

/// By its name, its title or an abbreviation that an import would know.
const Column* columnMeant(const TableSchema& table, std::string_view word) {
    const std::string_view field = FieldNames::ofCells(table).find(word);
    return table.column(field == damageField && table.column(field) == nullptr ? "attacks" : field);
}

/// Takes the name of a column off the end of the words before a sign. Its start will do, as in `exp`.
const Column& takeColumn(const TableSchema& table, std::vector<std::string>& before) {
    for (std::size_t count = std::min(before.size(), mostWordsInAName); count > 0; --count) {
        std::string name;
        for (const std::string& word : std::span(before).last(count))
            appendListed(name, word, " ");
        if (name == "hero wins")
            fail("only the rows in view are fought, so Hero wins cannot be filtered");
        if (const Column* const column = columnMeant(table, name)) {
            before.resize(before.size() - count);
            return *column;
        }
    }
    const auto opens = [&](const Column& column) { return column.name.starts_with(before.back()); };
    if (std::ranges::count_if(table.columns(), opens) != 1) {
        std::string names;
        for (const Column& column : table.columns())
            appendListed(names, column.name);
        fail("'{}' is not a column; use one of {}", printable(before.back()), names);
    }
    const Column& column = *std::ranges::find_if(table.columns(), opens);
    before.pop_back();
    return column;
}

/// Takes the longest run of words that some cell holds whole, so that `name = ice monster` needs no quotes.
std::string takeValue(const Pack& pack, const TableSchema& table, const Column& column, bool whole,
                      std::span<const Token>& rest) {
    std::vector<std::string> runs{rest.front().text};
    while (runs.size() < std::min(rest.size(), mostWordsInAName) && !rest[runs.size()].isSign)
        runs.push_back(runs.back() + ' ' + rest[runs.size()].text);
    std::size_t longest = 0;
    const bool wordy =
        whole && runs.size() > 1 && !parseNumber<int>(runs.front()) && column.type != CellType::Flag;
    for (std::size_t row = 0; wordy && row < table.size(pack); ++row) {
        const auto run = std::ranges::find(runs, lowered(table.cell(pack, row, column)));
        if (run != runs.end())
            longest = std::max(longest, static_cast<std::size_t>(run - runs.begin()));
    }
    rest = rest.subspan(longest + 1);
    return runs[longest];
}

std::optional<double> numberIn(std::string_view text) {
    if (text == "yes" || text == "no")
        return text == "yes" ? 1 : 0;
    if (const std::optional<double> number = parseNumber<double>(replaced(std::string(text), ",", "")))
        return std::isfinite(*number) ? number : std::nullopt;
    if (const std::optional<Ratio> ratio = parseRatio(text))
        return static_cast<double>(ratio->top) / ratio->bottom;
    return std::nullopt;
}

bool hasPhrase(std::string_view text, std::string_view phrase) {
    for (std::size_t at = text.find(phrase); at != std::string_view::npos; at = text.find(phrase, at + 1)) {
        if ((at == 0 || text[at - 1] == ' ') && openingLength(text.substr(at), phrase))
            return true;
    }
    return false;
}

/// A range meets a comparison if any of its depths does, and `!=` if none is that one.
Test depthsTest(const TableSchema& table, const Column& column, Sign sign, double wanted) {
    return [&table, &column, sign, wanted](const Pack& pack, std::size_t row, std::string_view /*text*/) {
        const auto depths = std::get<Depths>(table.value(pack, row, column));
        const int last = depths.endless() ? deepestDepth : depths.last;
        if (!sign.ranks())
            return (depths.first > 0 && depths.first <= wanted && wanted <= last) == sign.equal;
        return depths.first > 0 && sign.accepts(sign.less ? depths.first : last, wanted);
    };
}

Test numberTest(const TableSchema& table, const Column& column, Sign sign, double wanted) {
    return [&table, &column, sign, wanted](const Pack& pack, std::size_t row, std::string_view /*text*/) {
        return sign.accepts(magnitudeOf(pack, {table, row, column}).value_or(0), wanted);
    };
}

/// `:` looks for a part of any cell. `=` wants the whole of a plain cell, or whole words of a list.
Test textTest(const TableSchema& table, const Column& column, Sign sign, std::string value, bool plain) {
    const auto position = static_cast<std::size_t>(&column - table.columns().data());
    return [position, sign, plain, wanted = std::move(value)](const Pack& /*pack*/, std::size_t /*row*/,
                                                              std::string_view rowText) {
        const std::string_view text = cellIn(rowText, position);
        if (sign.text == ":")
            return text.find(wanted) != std::string::npos;
        return (plain || wanted.empty() ? text == wanted : hasPhrase(text, wanted)) == sign.equal;
    };
}

Test comparison(const TableSchema& table, const Column& column, Sign sign, std::string value) {
    Pack blank;
    const CellValue sample = table.value(blank, table.add(blank, 0, "sample"), column);
    const bool sized = holdsOneOf<int, bool, Ratio, Depths, Dice, Powers>(sample);
    const std::optional<double> number = sized ? numberIn(value) : std::nullopt;
    if (number) {
        return holdsOneOf<Depths>(sample) ? depthsTest(table, column, sign, *number)
                                          : numberTest(table, column, sign, *number);
    }
    if (!sized && sign.ranks())
        fail("{} is not a number; compare it with =, != or :", column.name);
    if (holdsOneOf<bool>(sample))
        fail("{} is yes or no, not '{}'", column.name, printable(value));
    if (sign.ranks() || holdsOneOf<int, Ratio>(sample))
        fail("'{} {}' needs a number, not '{}'", column.name, sign.text, printable(value));
    return textTest(table, column, sign, std::move(value),
                    holdsOneOf<std::string, char32_t, Keyword, Reference, Dice, Depths>(sample));
}

} // namespace

RowFilter::RowFilter(const Pack& pack, const TableSchema& table, std::string_view text) {
    const std::vector<Token> tokens = tokensOf(text);
    for (std::span<const Token> rest = tokens; !rest.empty();) {
        const Token& token = rest.front();
        rest = rest.subspan(1);
        // A lone sign is somebody's glyph.
        if (!token.isSign || table.single() || tokens.size() == 1) {
            words_.push_back(token.text);
            continue;
        }
        const auto* const sign = std::ranges::find(signs, token.text, &Sign::text);
        if (sign == signs.end())
            fail("'{}' is not a comparison; use =, !=, <, <=, >, >= or :", token.text);
        if (words_.empty())
            fail("a column must come before '{}'", token.text);
        const Column& column = takeColumn(table, words_);
        if (rest.empty())
            fail("a value must follow '{} {}'", column.name, token.text);
        comparisons_.push_back(
            comparison(table, column, *sign, takeValue(pack, table, column, sign->text != ":", rest)));
    }
}

bool RowFilter::wordsAreIn(std::string_view text) const {
    return std::ranges::all_of(words_,
                               [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

bool RowFilter::comparisonsHold(const Pack& pack, std::size_t row, std::string_view text) const {
    return std::ranges::all_of(comparisons_, [&](const Test& holds) { return holds(pack, row, text); });
}

} // namespace yendor
