#include "editor/tables/typed_text.h"

#include "editor/forms/cell_hints.h"
#include "engine/base/text.h"
#include "engine/formats/loose/derived_fields.h"
#include "engine/formats/loose/loose_numbers.h"

#include <cmath>

namespace yendor {
namespace {

constexpr std::size_t mostCompletions = 60;

/// A change such as `*= 1.5`, to be applied to a cell's value.
class Adjustment {
public:
    static bool opens(std::string_view text) {
        return text.size() >= 2 && text[1] == '=' &&
               std::string_view("+-*/").find(text[0]) != std::string::npos;
    }

    explicit Adjustment(std::string_view text) : sign_(text.front()) {
        const std::optional<double> amount = parseNumber<double>(trimmed(text.substr(2)));
        if (!amount || !std::isfinite(*amount))
            fail("a number must follow {}=, such as 2 or 1.5", sign_);
        if (sign_ == '/' && *amount == 0)
            fail("nothing can be divided by 0");
        amount_ = *amount;
    }

    void operator()(int& number) const {
        const double result = sign_ == '+'   ? number + amount_
                              : sign_ == '-' ? number - amount_
                              : sign_ == '*' ? number * amount_
                                             : number / amount_;
        if (std::abs(result) > largestNumber)
            fail("the result is beyond the limit of {}", largestNumber);
        number = static_cast<int>(std::lround(result));
    }
    void operator()(std::vector<int>& numbers) const { std::ranges::for_each(numbers, *this); }
    void operator()(Depths& depths) const {
        for (int* const depth : {&depths.first, &depths.last}) {
            if (*depth > 0) {
                (*this)(*depth);
                *depth = std::max(*depth, 1);
            }
        }
    }
    void operator()(Dice& dice) const {
        if (dice.count > 0 && (sign_ == '*' || sign_ == '/'))
            fail("dice take only += and -=");
        if (!dice.empty()) {
            (*this)(dice.low);
            (*this)(dice.high);
        }
    }
    void operator()(Powers& powers) const {
        for (Power& power : powers)
            (*this)(power.damage);
    }
    void operator()(auto& /*other*/) const { fail("{}= changes only whole numbers, dice and depths", sign_); }

private:
    char sign_;
    double amount_ = 0;
};

/// Gives every blow one roll of dice, or each its own. False if the text is not dice alone.
bool setBlowDice(const Pack& pack, Powers& powers, std::string_view text) {
    const auto diceIn = [](std::string_view part) { return parseDice(diceText(trimmed(part))); };
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.empty() ||
        !std::ranges::all_of(parts, [&](std::string_view part) { return diceIn(part).has_value(); }))
        return false;
    if (parts.size() > 1) {
        powers = withDamage(pack, powers, text);
        return true;
    }
    for (Power& power : powers) {
        if (power.delivery == Delivery::Blow)
            power.damage = diceIn(text).value_or(power.damage);
    }
    return true;
}

std::vector<std::string> entriesOf(const Pack& pack, const CellAt& cell, const CellValue& value) {
    std::vector<std::string> entries;
    const auto addRows = [&](TableId id) {
        const TableSchema& table = schemaOf(id);
        for (std::size_t row = 0; row < table.size(pack); ++row)
            entries.push_back(table.fullNameAt(pack, row));
    };
    std::visit(Overloaded{
                   [&](bool) { entries = {"yes", "no"}; },
                   [&](Reference row) { addRows(row.table); },
                   [&](const References& rows) { addRows(rows.table); },
                   [&](const Traits&) {
                       for (const auto& trait : words<TraitWord>)
                           entries.emplace_back(trait.name);
                   },
                   [&](const auto&) {
                       for (const ChoiceWord& choice : cell.column.choices())
                           entries.emplace_back(choice.name);
                   },
               },
               value);
    return entries;
}

} // namespace

std::string textFromTyping(const Pack& pack, const CellAt& cell, std::string_view typed) {
    CellValue value = cell.table.value(pack, cell.row, cell.column);
    if (!std::holds_alternative<std::string>(value) && Adjustment::opens(trimmed(typed))) {
        std::visit(Adjustment(trimmed(typed)), value);
        return toText(pack, value);
    }
    if (auto* const powers = std::get_if<Powers>(&value);
        powers != nullptr && cell.column.name == "attacks" && setBlowDice(pack, *powers, typed))
        return toText(pack, value);
    if (std::holds_alternative<Ratio>(value) && cell.column.high == 1)
        return cellTextFrom(pack, cell, withPercentSign(typed));
    std::string text = cellTextFrom(pack, cell, typed);
    if (text == trimmed(typed) || !canNameRows(value))
        return text;
    // Only trying can tell whether what looks like loose dice or a typeset mark is part of a row's name.
    Pack trial = pack;
    setField(trial, cell.table, cell.row, cell.column.name, typed, Origin::Spreadsheet);
    return cell.table.cell(trial, cell.row, cell.column);
}

std::string blowDiceIn(const Pack& pack, const CellAt& cell) {
    const CellValue value = cell.table.value(pack, cell.row, cell.column);
    const auto* const powers = std::get_if<Powers>(&value);
    return powers != nullptr ? damageText(*powers) : std::string();
}

std::vector<std::string> completionsFor(const Pack& pack, const CellAt& cell, std::string_view typed) {
    const CellValue value = cell.table.value(pack, cell.row, cell.column);
    const std::size_t comma = std::holds_alternative<Reference>(value) ? std::string::npos : typed.rfind(',');
    const std::string earlier =
        comma == std::string::npos ? "" : fmt::format("{} ", typed.substr(0, comma + 1));
    const std::string last = lowered(trimmed(typed.substr(comma + 1)));

    std::vector<std::string> completions;
    for (const std::string& entry : entriesOf(pack, cell, value)) {
        const std::string lower = lowered(entry);
        const bool fits = lower.starts_with(last) || lower.find('/' + last) != std::string::npos;
        if (fits && lower != last && completions.size() < mostCompletions)
            completions.push_back(earlier + entry);
    }
    return completions;
}

} // namespace yendor
