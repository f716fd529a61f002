#include "engine/formats/loose/loose_text.h"

#include "engine/formats/loose/loose_numbers.h"
#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

void refuseDate(std::string_view text) {
    if (isDate(text))
        fail("this is a date or a time, as a spreadsheet makes of 1/3 or 2-11; type the value again after an "
             "apostrophe, as '1/3");
}

bool mayBeMangled(std::string_view written, Origin origin) {
    return origin != Origin::Verbatim && !unguarded(written);
}

std::string flagText(std::string_view text) {
    const std::string word = lowered(text);
    const std::optional<bool> truth = word == "y" || word == "ja"     ? true
                                      : word == "n" || word == "nein" ? false
                                                                      : truthOf(text);
    return truth ? (*truth ? "yes" : "no") : wholeNumberText(text, false);
}

/// Whether the `x` at this place stands for the `d` of dice, as in `1x8`, and not for a count, as in `1d8x2`.
bool isDiceMark(std::string_view text, std::size_t at) {
    if (text[at] != 'x' && text[at] != 'X')
        return false;
    const std::size_t start = text.find_last_of(" ;+", at) + 1;
    return isDigits(text.substr(start, at - start)) && at + 1 < text.size() && isDigit(text[at + 1]);
}

std::string plainWords(std::string_view words) {
    constexpr std::size_t longestCount = 8;
    std::string plain = withPlainMarks(words);
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const std::size_t from = at - std::min(at, longestCount);
        if (isDiceMark(std::string_view(plain).substr(from), at - from))
            plain[at] = 'd';
    }
    return plain;
}

/// What is in quotes is someone's name or message, and stays as it is.
std::string phraseText(std::string_view text) {
    std::string phrase;
    while (!text.empty()) {
        const std::size_t open = std::min(text.find('"'), text.size());
        std::size_t close = open + 1;
        while (close < text.size() && text[close] != '"')
            close += text[close] == '\\' ? 2 : 1;
        close = std::min(close + 1, text.size());
        phrase.append(plainWords(text.substr(0, open))).append(text.substr(open, close - open));
        text.remove_prefix(close);
    }
    return phrase;
}

/// Of a weight or a percentage, which people write either way.
std::string withoutPercentSign(std::string text, const Column& column) {
    constexpr int whole = 100;
    if (text.ends_with('%') && (column.name == "chance" || (column.low == 0 && column.high == whole)))
        return std::string(trimmed(std::string_view(text).substr(0, text.size() - 1)));
    return text;
}

std::string glyphText(std::string_view written, Origin origin) {
    if (fromUtf8(written).size() == 1)
        return std::string(written == " " ? "blank" : written);
    const std::string_view text = bareText(written, origin);
    return std::string(text == "< >" ? "blank" : text); // As spoilers write a space.
}

} // namespace

std::string_view bareText(std::string_view written, Origin origin) {
    if (origin == Origin::Verbatim)
        return written;
    if (const std::optional<std::string_view> text = unguarded(written))
        return *text;
    const std::string_view text = withoutPadding(written);
    if (isErrorValue(text))
        fail("this is a spreadsheet's error in place of the value; type the value again, after an apostrophe "
             "if it starts with = + - or @");
    return unguarded(text).value_or(text);
}

std::string bareNumbers(std::string_view written, Origin origin) {
    std::string text(trimmed(withPlainMarks(bareText(written, origin))));
    if (origin != Origin::Verbatim && text.starts_with('\'')) // Typed out of habit, where none was needed.
        return text.substr(1);
    if (mayBeMangled(written, origin))
        refuseDate(text);
    return text;
}

std::string cellTextFrom(const Pack& pack, const CellAt& cell, std::string_view written, Origin origin) {
    const auto numbers = [&] { return bareNumbers(written, origin); };
    const auto asItStands = [&] { return std::string(bareText(written, origin)); };
    const auto prose = [&] {
        if (cell.table.fillsEarly(cell.column) && mayBeMangled(written, origin))
            refuseDate(withoutPadding(written));
        return asItStands();
    };
    return std::visit(Overloaded{[&](int) {
                                     return wholeNumberText(withoutPercentSign(numbers(), cell.column),
                                                            origin == Origin::ContinentalSpreadsheet);
                                 },
                                 [&](bool) { return flagText(numbers()); },
                                 [&](char32_t) { return glyphText(written, origin); },
                                 [&](const std::string&) { return prose(); },
                                 [&](const Dice&) { return diceText(numbers()); },
                                 [&](const Ratio&) { return ratioText(numbers()); },
                                 [&](const Depths&) { return depthsText(numbers()); },
                                 [&](const std::optional<Point>&) { return numbers(); },
                                 [&](const std::vector<int>&) { return numberListText(numbers()); },
                                 [&](const std::vector<KeyCode>&) { return asItStands(); },
                                 [&](const std::vector<Look>&) { return asItStands(); },
                                 [&](const auto&) { return phraseText(bareText(written, origin)); }},
                      cell.table.value(pack, cell.row, cell.column));
}

} // namespace yendor
