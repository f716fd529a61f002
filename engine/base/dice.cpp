#include "engine/base/dice.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <limits>

namespace yendor {
namespace {

/// A number of dice or of sides. One too long for any type is still a number, and beyond the limit.
std::optional<std::uint64_t> parseCount(std::string_view text) {
    const bool allDigits = !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
    const std::optional<std::uint64_t> count = parseNumber<std::uint64_t>(text);
    return !count && allDigits ? std::numeric_limits<std::uint64_t>::max() : count;
}

bool parseRange(std::string_view text, Dice& dice) {
    const auto dots = text.find("..");
    const auto low = parseNumber<int>(text.substr(0, dots));
    const auto high = dots == std::string_view::npos ? low : parseNumber<int>(text.substr(dots + 2));
    if (!low || !high)
        return false;
    if (*low > *high)
        fail("the range {} runs backwards", text);
    if (*low < -largestAddend || *high > largestAddend)
        fail("{} is beyond the limit of {}", text, largestAddend);
    dice.low = *low;
    dice.high = *high;
    return true;
}

} // namespace

std::optional<Dice> parseDice(std::string_view text) {
    Dice dice;
    const auto d = text.find_first_of("dD");
    if (d == std::string_view::npos)
        return parseRange(text, dice) ? std::optional(dice) : std::nullopt;

    std::string_view countText = text.substr(0, d);
    dice.perLevel = countText.ends_with('L') || countText.ends_with('l');
    if (dice.perLevel)
        countText.remove_suffix(1);
    const auto addend = text.find_first_of("+-", d);
    const auto count = dice.perLevel && countText.empty() ? 1U : parseCount(countText);
    const auto sides = parseCount(text.substr(0, addend).substr(d + 1));
    if (!count || !sides || (addend != std::string_view::npos && !parseRange(text.substr(addend), dice)))
        return std::nullopt;
    if (*count > mostDice || *sides > mostDice)
        fail("{} is beyond the limit of {}d{}", text, mostDice, mostDice);
    dice.count = static_cast<int>(*count);
    dice.sides = static_cast<int>(*sides);
    return dice;
}

std::string toText(Dice dice) {
    std::string range = std::to_string(dice.low);
    if (dice.high != dice.low)
        range += fmt::format("..{}", dice.high);
    const bool hasRange = dice.low != 0 || dice.high != 0;
    if (hasRange && dice.count == 0 && dice.sides == 0 && !dice.perLevel)
        return range;

    std::string text = dice.perLevel && dice.count == 1 ? "" : std::to_string(dice.count);
    text += fmt::format("{}d{}", dice.perLevel ? "L" : "", dice.sides);
    if (hasRange)
        text += (dice.low < 0 ? "" : "+") + range;
    return text;
}

std::optional<Ratio> parseRatio(std::string_view text) {
    const auto slash = text.find('/');
    std::optional<int> bottom = 1;
    std::string_view topText = text.substr(0, slash);
    if (slash != std::string_view::npos) {
        bottom = parseNumber<int>(text.substr(slash + 1));
    } else if (text.ends_with('%')) {
        bottom = 100;
        topText.remove_suffix(1);
    }
    const auto top = parseNumber<int>(topText);
    if (!top || !bottom)
        return std::nullopt;
    if (*bottom < 1)
        fail("{} divides by less than 1", text);
    if (*top < -largestRatioTerm || *top > largestRatioTerm || *bottom > largestRatioTerm)
        fail("{} has a number beyond the limit of {}", text, largestRatioTerm);
    return Ratio{*top, *bottom};
}

std::string toText(Ratio ratio) {
    if (ratio.bottom == 100)
        return fmt::format("{}%", ratio.top);
    return ratio.bottom == 1 ? std::to_string(ratio.top) : fmt::format("{}/{}", ratio.top, ratio.bottom);
}

} // namespace yendor
