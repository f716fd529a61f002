#include "engine/lab/sim/dial.h"

#include "engine/base/error.h"

namespace yendor::sim {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::size_t widestContext = 32;

template <typename... Types>
bool isAnyOf(const CellValue& value) {
    return (std::holds_alternative<Types>(value) || ...);
}

/// Digits in a colour, a glyph, a name or a place measure nothing.
bool holdsAmounts(const CellValue& value) {
    return isAnyOf<int, Dice, Ratio, Depths, HitFormula, std::vector<int>, std::vector<Quality>,
                   std::vector<StartingStat>, std::vector<ItemSpec>, Traits, Effects, Powers>(value);
}

void addDials(std::vector<Dial>& dials, const Place& place, const std::string& text) {
    for (std::size_t end = 0, start = 0;
         (start = text.find_first_of(decimalDigits, end)) != std::string::npos;) {
        end = std::min(text.find_first_not_of(decimalDigits, start), text.size());
        const std::string_view lead = std::string_view(text).substr(0, start);
        if (std::ranges::count(lead, '"') % 2 == 1 || lead.ends_with('#'))
            continue; // Part of a message or a name, or a row's id.
        if (lead == "-" || lead.ends_with(" -"))
            --start;
        if (const std::optional<int> value = parseNumber<int>(text.substr(start, end - start)))
            dials.push_back({place, text.substr(0, start), text.substr(end), *value});
    }
}

} // namespace

std::vector<Dial> dialsOf(const Pack& pack, const TableSchema& table, std::size_t row) {
    std::vector<Dial> dials;
    for (const Column& column : table.columns()) {
        if (holdsAmounts(table.value(pack, row, column)))
            addDials(dials,
                     {table.id(), table.single() ? 0 : table.idAt(pack, row), std::string(column.name)},
                     table.cell(pack, row, column));
    }
    return dials;
}

std::string titleOf(const Dial& dial) {
    const Column* const column = schemaOf(dial.place.table).column(dial.place.column);
    const std::string title = column != nullptr ? column->title() : dial.place.column;
    if (dial.alone())
        return title;
    std::u32string before = fromUtf8(dial.before);
    std::u32string after = fromUtf8(dial.after);
    if (before.size() > widestContext)
        before.replace(0, before.size() - widestContext, U"…");
    if (after.size() > widestContext)
        after.replace(widestContext, after.size(), U"…");
    return fmt::format("{}: {}[{}]{}", title, toUtf8(before), dial.value, toUtf8(after));
}

Pack turned(const Pack& pack, const Dial& dial, int value) {
    const std::optional<CellAt> cell = cellAt(pack, dial.place);
    if (!cell)
        fail("The pack no longer has the field to sweep.");
    // A bonus that passes below zero loses its plus.
    std::string_view before = dial.before;
    before.remove_suffix(value < 0 && before.ends_with('+') ? 1 : 0);
    const std::string text = fmt::format("{}{}{}", before, value, dial.after);
    Pack changed = pack;
    try {
        cell->table.setCell(changed, cell->row, cell->column, text);
    } catch (const Error& error) {
        fail("{} cannot be \"{}\": {}.", capitalized(toText(pack, dial.place)), printable(text),
             error.what());
    }
    return changed;
}

} // namespace yendor::sim
