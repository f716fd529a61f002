#pragma once

#include "engine/base/members.h"
#include "engine/content/phrase.h"

/// The text form of each type that a cell can have, and the way to make a Column of a member.
namespace yendor {

void write(PhraseWriter& out, int value);
void read(PhraseReader& in, int& value);
void write(PhraseWriter& out, bool value);
void read(PhraseReader& in, bool& value);
void write(PhraseWriter& out, char32_t glyph);
void read(PhraseReader& in, char32_t& glyph);
void write(PhraseWriter& out, Dice dice);
void read(PhraseReader& in, Dice& dice);
void write(PhraseWriter& out, Ratio ratio);
void read(PhraseReader& in, Ratio& ratio);
void write(PhraseWriter& out, Point point);
void read(PhraseReader& in, Point& point);
void write(PhraseWriter& out, const std::optional<Point>& point);
void read(PhraseReader& in, std::optional<Point>& point);
void write(PhraseWriter& out, Color color);
void read(PhraseReader& in, Color& color);
void write(PhraseWriter& out, Depths depths);
void read(PhraseReader& in, Depths& depths);
void write(PhraseWriter& out, const HitFormula& formula);
void read(PhraseReader& in, HitFormula& formula);
void write(PhraseWriter& out, const Quality& quality);
void read(PhraseReader& in, Quality& quality);
void write(PhraseWriter& out, const Look& look);
void read(PhraseReader& in, Look& look);
void write(PhraseWriter& out, const StartingStat& stat);
void read(PhraseReader& in, StartingStat& stat);
void write(PhraseWriter& out, const ItemSpec& spec);
void read(PhraseReader& in, ItemSpec& spec);
void write(PhraseWriter& out, const Placement& placement);
void read(PhraseReader& in, Placement& placement);
void write(PhraseWriter& out, const std::vector<KeyCode>& keys);
void read(PhraseReader& in, std::vector<KeyCode>& keys);

void write(PhraseWriter& out, const Trait& trait);
void read(PhraseReader& in, Trait& trait);
void write(PhraseWriter& out, const Effects& effects);
void read(PhraseReader& in, Effects& effects);
void write(PhraseWriter& out, const Power& power);
void read(PhraseReader& in, Power& power);

/// A chance in a form that cannot be mistaken for an amount.
void writeChance(PhraseWriter& out, Ratio chance);

template <Named Enum>
void write(PhraseWriter& out, Enum value) {
    out.word(nameOf(value));
}

template <Named Enum>
void read(PhraseReader& in, Enum& value) {
    value = in.named<Enum>();
}

template <TableId Table, typename Rep>
void write(PhraseWriter& out, RowId<Table, Rep> id) {
    if (id)
        out.reference(Table, id.value, Quoting::Never);
}

template <TableId Table, typename Rep>
void read(PhraseReader& in, RowId<Table, Rep>& id) {
    id.value = in.atEnd() ? Rep{} : static_cast<Rep>(in.reference(Table));
}

/// Entries that hold commas or many words are parted by semicolons. Either mark is read.
template <typename Entry>
inline constexpr bool longEntry = std::is_same_v<Entry, Power> || std::is_same_v<Entry, Placement> ||
                                  std::is_same_v<Entry, ItemSpec> || std::is_same_v<Entry, Point>;

/// What acts in play is kept short, so that no cell can hang a turn.
inline constexpr std::size_t mostWords = 32;
template <typename Entry>
inline constexpr std::size_t mostEntries =
    std::is_same_v<Entry, Power> || std::is_same_v<Entry, Trait> || Named<Entry> ? mostWords : mostRows;

template <typename Entry>
inline constexpr bool isRowId = false;
template <TableId Table, typename Rep>
inline constexpr bool isRowId<RowId<Table, Rep>> = true;

template <typename Entry>
void writeEntry(PhraseWriter& out, const Entry& entry) {
    write(out, entry);
}

/// No row is an empty cell, but in a list it is `#0`, which reads back and which the checks report.
template <TableId Table, typename Rep>
void writeEntry(PhraseWriter& out, RowId<Table, Rep> id) {
    out.reference(Table, id.value, Quoting::Never);
}

template <typename Entry>
void write(PhraseWriter& out, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        if (&entry != entries.data())
            out.raw(longEntry<Entry> ? ";" : ",");
        writeEntry(out, entry);
    }
}

template <typename Entry>
void read(PhraseReader& in, std::vector<Entry>& entries) {
    while (!in.atEnd()) {
        // A stored list of rows can have gaps, as in `emu,, troll`.
        if (isRowId<Entry> && in.take(","))
            continue;
        if (entries.size() == mostEntries<Entry>)
            fail("the list is beyond the limit of {} entries", mostEntries<Entry>);
        read(in, entries.emplace_back());
        if (!in.take(";") && !in.take(","))
            break;
    }
}

/// A cell of plain text, well formed and with Unix line ends. Throws Error for a line break where none may
/// be.
std::string readText(const Column& column, std::string_view text);

template <typename Value>
CellValue cellValueOf(const Value& value) {
    return CellValue(std::in_place_type<Value>, value);
}

template <Named Enum>
CellValue cellValueOf(const Enum& value) {
    return Keyword{nameOf(value)};
}

template <Named Enum>
CellValue cellValueOf(const std::vector<Enum>& values) {
    std::vector<Keyword> choices(values.size());
    std::ranges::transform(values, choices.begin(), [](Enum value) { return Keyword{nameOf(value)}; });
    return choices;
}

template <TableId Table, typename Rep>
CellValue cellValueOf(const RowId<Table, Rep>& id) {
    return Reference{Table, id.value};
}

template <TableId Table, typename Rep>
CellValue cellValueOf(const std::vector<RowId<Table, Rep>>& ids) {
    References rows{Table, std::vector<int>(ids.size())};
    std::ranges::transform(ids, rows.ids.begin(), &RowId<Table, Rep>::value);
    return rows;
}

template <Named Enum>
std::vector<ChoiceWord> choicesOf() {
    std::vector<ChoiceWord> choices(words<Enum>.size());
    std::ranges::transform(words<Enum>, choices.begin(),
                           [](const auto& word) { return ChoiceWord{word.name, word.help}; });
    return choices;
}

/// The types that never name a row, so that no search for references need look at them.
template <typename Value>
inline constexpr bool namesNoRow =
    std::is_scalar_v<Value> || std::is_same_v<Value, std::string> || std::is_same_v<Value, Color> ||
    std::is_same_v<Value, Dice> || std::is_same_v<Value, Ratio> || std::is_same_v<Value, Depths> ||
    std::is_same_v<Value, Point>;
template <typename Entry>
inline constexpr bool namesNoRow<std::vector<Entry>> = namesNoRow<Entry>;

/// The column for a member. Its type decides its text, how it is stored, and what edits it.
template <auto Member>
constexpr Column field(std::string_view name) {
    using Owner = typename MemberTraits<decltype(Member)>::Owner;
    // A rule belongs to one of the bases of Rules, but its column is handed the address of the whole.
    using Row = std::conditional_t<std::is_base_of_v<Owner, Rules>, Rules, Owner>;
    using Value = typename MemberTraits<decltype(Member)>::Type;
    constexpr bool isText = std::is_same_v<Value, std::string>;

    Column column{.name = name};
    column.type = isText                        ? CellType::Text
                  : std::is_same_v<Value, int>  ? CellType::Integer
                  : std::is_same_v<Value, bool> ? CellType::Flag
                                                : CellType::Phrase;
    column.mayRefer = !namesNoRow<Value>;
    if constexpr (Named<Value>)
        column.choices = choicesOf<Value>;
    else if constexpr (requires { requires Named<typename Value::value_type>; })
        column.choices = choicesOf<typename Value::value_type>;
    column.get = [](const void* row) { return cellValueOf(static_cast<const Row*>(row)->*Member); };
    column.write = [](const void* row, PhraseWriter& out) {
        if constexpr (isText)
            out.raw(static_cast<const Row*>(row)->*Member);
        else
            write(out, static_cast<const Row*>(row)->*Member);
    };
    column.read = [](void* row, const Column& self, std::string_view text, const Pack& pack) {
        Value value{};
        if constexpr (isText) {
            value = readText(self, text);
        } else {
            const std::string clean = wellFormed(text);
            PhraseReader in(clean, pack, self);
            read(in, value);
            if (!in.atEnd())
                in.expected("nothing more");
        }
        static_cast<Row*>(row)->*Member = std::move(value);
    };
    return column;
}

/// A row's columns. It does not compile unless every member but the id has one.
template <typename Row, typename... Columns>
constexpr auto describe(Columns... columns) {
    constexpr bool hasRowId = requires { &Row::id; } && requires { &Row::name; };
    static_assert(hasMembers<Row, sizeof...(Columns) + hasRowId>, "every member needs a column");
    return std::array{columns...};
}

} // namespace yendor
