#include "engine/formats/loose/loose_numbers.h"

#include "engine/base/dice.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/formats/loose/spreadsheet.h"

#include <numeric>

namespace yendor {
namespace {

struct Decimal {
    bool negative = false;
    std::string whole;
    std::string_view fraction; ///< With no zero at its end.
};

std::string_view withoutSign(std::string_view text) {
    return text.starts_with('-') || text.starts_with('+') ? trimmed(text.substr(1)) : text;
}

/// The digits of `1200`, `1,200` or `1'200'000`.
std::optional<std::string> ungrouped(std::string_view text) {
    if (isDigits(text))
        return std::string(text);
    const std::size_t mark = text.find_first_of(",.' ");
    if (mark < 1 || mark > 3 || text.front() == '0')
        return std::nullopt;
    std::string digits;
    for (const std::string_view group : split(text, text[mark])) {
        if (!isDigits(group) || (!digits.empty() && group.size() != 3))
            return std::nullopt;
        digits += group;
    }
    return digits;
}

/// Takes a mark before three digits to part thousands, where it can.
std::optional<Decimal> decimalOf(std::string_view text) {
    const bool negative = text.starts_with('-');
    text = withoutSign(text);
    if (std::optional<std::string> digits = ungrouped(text))
        return Decimal{negative, std::move(*digits), {}};
    const std::size_t point = text.find_last_of(".,");
    if (point == std::string_view::npos || text.find(text[point]) != point)
        return std::nullopt;
    std::optional<std::string> whole = point == 0 ? "0" : ungrouped(text.substr(0, point));
    const std::string_view fraction = text.substr(point + 1);
    if (!whole || !isDigits(fraction))
        return std::nullopt;
    return Decimal{negative, std::move(*whole), fraction.substr(0, fraction.find_last_not_of('0') + 1)};
}

void refuseExponent(std::string_view text) {
    const std::size_t e = text.find_first_of("eE");
    if (e != std::string_view::npos && decimalOf(text.substr(0, e)) &&
        isDigits(withoutSign(text.substr(e + 1))))
        fail("a spreadsheet has rounded this number to a power of ten; write all its digits");
}

std::string withoutSpaces(std::string_view text) {
    std::string rest(text);
    std::erase(rest, ' ');
    return rest;
}

/// `4..8` for `4-8`, `4 to 8` or `4 .. 8`.
std::optional<std::string> rangeOf(std::string_view text) {
    for (const std::string_view mark : {"..", "-", "to"}) {
        const std::size_t at = text.find(mark);
        if (at == std::string_view::npos)
            continue;
        const std::string_view low = trimmed(text.substr(0, at));
        const std::string_view high = trimmed(text.substr(at + mark.size()));
        if (isDigits(low) && isDigits(high))
            return fmt::format("{}..{}", low, high);
    }
    return std::nullopt;
}

bool hasSpaceBetweenDigits(std::string_view text) {
    for (std::size_t at = text.find(' '); at != std::string_view::npos;) {
        const std::size_t next = text.find_first_not_of(' ', at);
        if (at > 0 && isDigit(text[at - 1]) && next != std::string_view::npos && isDigit(text[next]))
            return true;
        at = text.find(' ', next);
    }
    return false;
}

} // namespace

bool hasTwoReadings(std::string_view text) {
    text = withoutSign(text);
    const std::size_t mark = text.find_first_of(".,");
    return mark != std::string_view::npos && mark + 4 == text.size() && ungrouped(text);
}

std::string wholeNumberText(std::string_view text, bool pointsPartThousands) {
    refuseExponent(text);
    const std::optional<Decimal> number = decimalOf(text);
    if (!number)
        return std::string(text);
    if (!number->fraction.empty())
        fail("this is a fraction, and the field takes a whole number");
    const std::string digits = (number->negative ? "-" : "") + number->whole;
    if (!pointsPartThousands && hasTwoReadings(text) && text.find('.') != std::string_view::npos)
        fail("this could be a fraction or {}; write a whole number, with no point", digits);
    return digits;
}

std::string ratioText(std::string_view text) {
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos)
        return fmt::format("{}/{}", trimmed(text.substr(0, slash)), trimmed(text.substr(slash + 1)));
    const bool percent = text.ends_with('%');
    const std::string_view digits = trimmed(text.substr(0, text.size() - (percent ? 1 : 0)));
    refuseExponent(digits);
    const std::optional<Decimal> number = decimalOf(digits);
    if (!number)
        return std::string(text);
    if (hasTwoReadings(digits))
        fail("the mark could part thousands or decimals; write a fraction, such as 6/5, or leave the mark "
             "out");
    const std::string sign = number->negative ? "-" : "";
    if (number->fraction.empty())
        return sign + number->whole + (percent ? "%" : "");

    constexpr std::size_t mostPlaces = 9;
    const std::optional<int> top = parseNumber<int>(number->whole + std::string(number->fraction));
    std::int64_t bottom = percent ? 100 : 1;
    for (std::size_t place = 0; place < std::min(number->fraction.size(), mostPlaces); ++place)
        bottom *= 10;
    const std::int64_t common = std::gcd(std::int64_t{top.value_or(1)}, bottom);
    if (!top || number->fraction.size() > mostPlaces || bottom / common > largestRatioTerm)
        fail("this has too many decimals to be exact; write a fraction, such as 1/3");
    if (100 % (bottom / common) == 0)
        return fmt::format("{}{}%", sign, std::int64_t{*top} * 100 / bottom);
    return fmt::format("{}{}/{}", sign, *top / common, bottom / common);
}

std::string diceText(std::string_view text) {
    if (std::optional<std::string> range = rangeOf(text))
        return std::move(*range);
    if (std::string number = wholeNumberText(text, false); number != text || hasSpaceBetweenDigits(text))
        return number;
    std::string dice = replaced(replaced(lowered(withoutSpaces(text)), "x", "d"), "\u00D7", "d");
    if (dice.starts_with('d'))
        dice.insert(0, 1, '1');
    return parseDice(dice) ? dice : std::string(text);
}

std::string depthsText(std::string_view text) {
    if (text.ends_with('+') || text.ends_with('-'))
        return std::string(trimmed(text.substr(0, text.size() - 1))) + "..";
    return rangeOf(text).value_or(wholeNumberText(text, false));
}

std::string numberListText(std::string_view text) {
    if (text.find(", ") == std::string_view::npos && text.find(';') == std::string_view::npos)
        return std::string(text);
    const std::string entries = replaced(text, ", ", ";");
    std::string list;
    for (const std::string_view entry : split(entries, ';'))
        appendListed(list, wholeNumberText(trimmed(entry), false));
    return list;
}

} // namespace yendor
