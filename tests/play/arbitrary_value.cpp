#include "tests/play/arbitrary_value.h"

#include "tests/support/random_pack.h"

#include <bit>

namespace yendor::test {
namespace {

constexpr int largestBonus = 10'000;
constexpr int mostBlows = 100;

/// Text that would do harm if it were ever taken for a format, a pattern or markup.
constexpr std::array<std::string_view, 12> awkwardTexts{"",
                                                        " ",
                                                        "{}",
                                                        "{0:>999999999}",
                                                        "{",
                                                        "%n%s%s",
                                                        "{actor} {item} {row} {text}",
                                                        "{name}{s} {look} {noun}",
                                                        "<gp> <b>",
                                                        "é漢\U0001F409",
                                                        "a, b; \"c\"",
                                                        "x"};

/// Values for the cells of one column, as likely to be at an end of its range as anywhere within it.
class Inventor {
public:
    Inventor(const Pack& pack, const Column& column, Random& random)
        : pack_(&pack), column_(&column), random_(&random) {}

    CellValue inPlaceOf(CellValue value) {
        std::visit([this](auto& held) { this->change(held); }, value);
        return value;
    }

private:
    bool oneIn(int times) { return random_->below(times) == 0; }

    template <typename Range>
    auto anyOf(const Range& range) {
        return Roller(*random_).pick(range, "value");
    }

    /// Between the ends, each number of digits is as likely as the next.
    int number(int low, int high) {
        if (oneIn(2))
            return oneIn(2) ? low : high;
        const auto widest = static_cast<unsigned>(std::max(std::abs(low), std::abs(high)));
        const int size =
            random_->below(2 << random_->below(std::min(static_cast<int>(std::bit_width(widest)), 30)));
        return std::clamp(low < 0 && oneIn(2) ? -size : std::min(std::max(low, 0) + size, high), low, high);
    }

    Dice dice(int low, int high) {
        low = std::max(low, -largestAddend);
        high = std::min(high, largestAddend);
        const int least = number(low, high);
        if (oneIn(2) || high < 1)
            return Dice::between(least, oneIn(2) ? least : number(least, high));
        const int count = number(1, std::min(mostDice, high));
        const int sides = number(1, std::min(mostDice, high / count));
        const int addend = oneIn(2) ? 0 : std::min(least, high - count * sides);
        return {count, sides, addend, addend, oneIn(4)};
    }

    Ratio ratio(int low, int high) {
        const int bottom = number(1, largestRatioTerm);
        const auto top = [&](int end) {
            return static_cast<int>(
                std::clamp<std::int64_t>(std::int64_t{end} * bottom, -largestRatioTerm, largestRatioTerm));
        };
        return {number(top(low), top(high)), bottom};
    }

    Ratio chance() { return oneIn(2) ? always : ratio(0, 1); }

    int rowOf(TableId table) {
        const TableSchema& schema = schemaOf(table);
        const auto rows = static_cast<int>(schema.size(*pack_));
        return rows == 0 ? 0 : schema.idAt(*pack_, static_cast<std::size_t>(random_->below(rows)));
    }

    void change(int& value) { value = number(column_->low, column_->high); }
    static void change(bool& value) { value = !value; }
    void change(char32_t& glyph) { glyph = anyOf(std::u32string_view(U" @.#{%é漢")); }
    void change(Color& color) { color.rgb = static_cast<std::uint32_t>(random_->below(1 << 24)); }
    void change(Dice& value) { value = oneIn(8) ? Dice{} : dice(column_->low, column_->high); }
    void change(Ratio& value) { value = ratio(column_->low, column_->high); }
    void change(Keyword& keyword) { keyword.word = anyOf(column_->choices()).name; }
    void change(Reference& reference) { reference.id = oneIn(6) ? 0 : rowOf(reference.table); }
    void change(KeyCode& key) { key = {static_cast<char32_t>('!' + random_->below('~' - '!'))}; }
    void change(Look& look) {
        look = {fmt::format("{{}} {}", random_->below(100)), number(-largestPlus, largestPlus)};
    }
    void change(Quality& quality) { quality = {chance(), dice(-largestNumber, largestNumber), oneIn(3)}; }
    void change(StartingStat& stat) {
        stat = {{rowOf(TableId::Stats)}, dice(-largestNumber, largestNumber), chance()};
    }

    void change(std::string& text) {
        std::u32string characters = fromUtf8(text);
        if (!characters.empty() && oneIn(3)) {
            // Only a text that is nearly right makes a map.
            const char32_t copied = anyOf(characters);
            Roller(*random_).pick(characters, "place") = copied;
            text = toUtf8(characters);
            return;
        }
        text = anyOf(awkwardTexts);
        while (column_->type == CellType::Lines && !oneIn(3))
            text.append("\n").append(anyOf(awkwardTexts));
    }

    void change(Depths& depths) {
        if (depths.first > 0 && oneIn(3)) {
            // Some are valid only near to where they are.
            const int shift = random_->below(3);
            depths = {depths.first + shift, depths.endless() ? 0 : depths.last + shift + 1};
            return;
        }
        const int first = oneIn(2) ? 1 + random_->below(30) : number(1, deepestDepth);
        depths = oneIn(8) ? Depths{} : Depths{first, oneIn(3) ? 0 : number(first, deepestDepth)};
    }

    void change(Point& cell) {
        const int farthest = oneIn(4) ? longestMapSide - 1 : 12;
        cell = {number(0, farthest), number(0, farthest)};
    }

    void change(std::optional<Point>& cell) {
        if (oneIn(3))
            cell.reset();
        else
            change(cell.emplace());
    }

    void change(HitFormula& formula) {
        constexpr int heaviest = 1000;
        formula = {number(1, mostDice), number(-heaviest, heaviest), number(-heaviest, heaviest),
                   number(-heaviest, heaviest), number(-largestPlus, largestPlus)};
    }

    void change(ItemSpec& spec) {
        spec = {.kind = {rowOf(TableId::Items)},
                .count = oneIn(2) ? Dice::exactly(1) : dice(1, largestNumber),
                .plus = oneIn(2) ? 0 : number(-largestPlus, largestPlus),
                .damagePlus = oneIn(2) ? 0 : number(-largestPlus, largestPlus),
                .charges = number(-1, largestPlus),
                .cursed = oneIn(4),
                .known = oneIn(2),
                .equipped = oneIn(3),
                .called = oneIn(6) ? "{}" : "",
                .anyOf = {oneIn(5) ? rowOf(TableId::Classes) : 0},
                .chance = chance()};
    }

    void change(Placement& thing) {
        thing = {.at = thing.at,
                 .hp = number(0, largestNumber),
                 .awake = oneIn(2),
                 .found = oneIn(2),
                 .random = oneIn(2) ? Chosen::Nothing : anyOf(words<Chosen>).value,
                 .deeper = number(0, deepestDepth)};
        if (thing.at == Point{})
            change(thing.at);
        if (thing.random != Chosen::Nothing)
            return;
        if (oneIn(2))
            thing.monster = {rowOf(TableId::Monsters)};
        else if (oneIn(2))
            thing.trap = {rowOf(TableId::Traps)};
        else
            change(thing.item);
    }

    void change(Trait& trait) {
        Traits drawn;
        while (drawn.empty())
            drawn = randomTraits(*pack_, *random_);
        trait = drawn.front();
        if (const TraitAmount sort = wordOf(trait.word).amount; sort == TraitAmount::Rate)
            trait.amount = ratio(oneIn(4) ? -largestRatioTerm : 0, largestRatioTerm);
        else if (sort == TraitAmount::Bonus)
            trait.amount = {number(-largestBonus, largestBonus)};
    }

    void change(Effect& effect) {
        Effects drawn;
        while (drawn.empty())
            drawn = randomEffects(*pack_, *random_, 1);
        effect = drawn.front();
        if (!effect.amount.empty())
            effect.amount = dice(oneIn(4) ? -largestNumber : 0, largestNumber);
        if (wordOf(effect.word).takesBonus)
            effect.bonus = number(-largestBonus, largestBonus);
        for (Term& term : effect.terms)
            term.share = {number(1, largestRatioTerm), number(1, largestRatioTerm)};
    }

    void change(Power& power) {
        Powers drawn;
        while (drawn.empty())
            drawn = randomPowers(*pack_, *random_, 1);
        power = drawn.front();
        power.range = number(0, longestMapSide);
        power.farthest = power.range > 0 && oneIn(3) ? number(power.range, longestMapSide) : 0;
        if (power.delivery == Delivery::Blow) {
            power.damage = dice(0, largestNumber);
            power.times = number(1, mostBlows);
        }
        change(power.effects);
    }

    void change(References& references) {
        references.ids.resize(static_cast<std::size_t>(random_->below(5)));
        for (int& id : references.ids)
            id = rowOf(references.table);
    }

    /// Some lists are valid only as a rearrangement, and some only in order, so most of one is usually kept.
    template <typename Entry>
    void change(std::vector<Entry>& list) {
        Roller roll(*random_);
        switch (list.empty() ? 0 : random_->below(6)) {
        case 0:
        case 1:
            for (int left = 1 + random_->below(3); left > 0; --left)
                change(list.emplace_back());
            break;
        case 2: change(roll.pick(list, "entry")); break;
        case 3: std::swap(list.front(), roll.pick(list, "entry")); break;
        case 4: list.resize(static_cast<std::size_t>(random_->below(static_cast<int>(list.size())))); break;
        default:
            for (Entry& entry : list)
                change(entry);
        }
    }

    const Pack* pack_;
    const Column* column_;
    Random* random_;
};

} // namespace

CellValue arbitraryValue(const Pack& pack, const Column& column, CellValue old, Random& random) {
    return Inventor(pack, column, random).inPlaceOf(std::move(old));
}

} // namespace yendor::test
