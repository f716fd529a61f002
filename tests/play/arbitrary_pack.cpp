#include "tests/play/arbitrary_pack.h"

#include "engine/check/pack_check.h"
#include "engine/content/edits.h"
#include "engine/play/narrator.h"
#include "engine/world/geography.h"
#include "tests/support/packs.h"
#include "tests/support/random_pack.h"

#include <bit>

namespace yendor::test {
namespace {

constexpr int mostColumns = 90;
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

    /// One of the same type, which the column may yet refuse.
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

/// A new text for one cell.
struct NewCell {
    const TableSchema* table;
    const Column* column;
    std::size_t row;
    std::string text;
};

std::vector<TableColumn> allFields() {
    std::vector<TableColumn> fields;
    for (const TableSchema* const table : allTables()) {
        for (const Column& column : table->columns())
            fields.emplace_back(table, &column);
    }
    return fields;
}

/// For one row, or for many so that play is sure to meet it.
void invent(const Pack& pack, TableColumn field, Random& random, std::vector<NewCell>& changes) {
    constexpr int mostRowsChanged = 40;
    const auto [table, column] = field;
    const auto rows = static_cast<int>(table->size(pack));
    // The last is the one that has been added, if any has.
    const int first = random.below(2) == 0 ? rows - 1 : random.below(rows);
    const int count = std::min(random.below(3) == 0 ? 1 : mostRowsChanged, rows);
    Inventor inventor(pack, *column, random);
    for (int done = 0; done < count; ++done) {
        const auto row = static_cast<std::size_t>((first + done * (rows / count)) % rows);
        const CellValue old = table->value(pack, row, *column);
        if (const CellValue value = inventor.inPlaceOf(old); value != old)
            changes.push_back({table, column, row, toText(pack, value)});
    }
}

/// Takes out of the list whatever a cell refuses.
Pack altered(Pack pack, std::vector<NewCell>& changes) {
    std::erase_if(changes, [&](const NewCell& each) {
        try {
            each.table->setCell(pack, each.row, *each.column, each.text);
            return false;
        } catch (const Error&) {
            return true;
        }
    });
    return pack;
}

/// Takes back what some errors most likely come of: their cells, else their rows or tables, else half of all.
void takeBack(const Pack& pack, const std::vector<Problem>& errors, Random& random,
              std::vector<NewCell>& changes) {
    std::set<std::tuple<TableId, int, std::string_view>> cells;
    std::set<std::pair<TableId, int>> rows;
    std::set<TableId> tables;
    for (const Problem& error : errors) {
        cells.emplace(error.table, error.row, error.column);
        rows.emplace(error.table, error.row);
        tables.insert(error.table);
    }
    const auto idOf = [&](const NewCell& each) { return each.table->idAt(pack, each.row); };
    const std::array<std::function<bool(const NewCell&)>, 4> suspicions{
        [&](const NewCell& each) {
            return cells.contains({each.table->id(), idOf(each), each.column->name});
        },
        [&](const NewCell& each) {
            return rows.contains({each.table->id(), idOf(each)}) &&
                   (!each.table->single() || random.below(4) == 0);
        },
        [&](const NewCell& each) { return tables.contains(each.table->id()); },
        [&](const NewCell&) { return random.below(2) == 0; }};
    for (const auto& isSuspect : suspicions) {
        if (std::erase_if(changes, isSuspect) > 0)
            return;
    }
}

/// The pack with as many of the changes as leave it with no errors; nothing if that is none.
std::optional<Pack> validPack(const Pack& base, Random& random, std::vector<NewCell>& changes) {
    for (;;) {
        Pack pack = altered(base, changes);
        if (changes.empty())
            return std::nullopt;
        std::vector<Problem> errors = checkPack(pack);
        std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
        if (errors.empty())
            return pack;
        takeBack(pack, errors, random, changes);
    }
}

/// With a table emptied or thinned, or given a new row, if that leaves no errors.
Pack reshaped(const Pack& base, const TableSchema& table, Random& random) {
    if (table.single())
        return base;
    Pack pack = base;
    const int oneKeptIn = random.below(3);
    std::vector<int> doomed;
    for (std::size_t row = 0; row < table.size(pack); ++row) {
        if (oneKeptIn == 0 || random.below(oneKeptIn) != 0)
            doomed.push_back(table.idAt(pack, row));
    }
    if (doomed.empty())
        addRow(pack, table);
    else
        removeRows(pack, table, doomed);
    return hasErrors(checkPack(pack)) ? base : pack;
}

/// With a row to spare, for a field that has only one value which will do: a copy of the row that it names,
/// or else of its own table's last. Cells in which two rows may not be alike get new values.
Pack withSpareRow(Pack pack, TableColumn field, Random& random) {
    const auto [table, column] = field;
    const std::size_t last = table->size(pack) - 1;
    const CellValue value = table->value(pack, last, *column);
    const Reference* const named = std::get_if<Reference>(&value);
    const Reference copied = named != nullptr ? *named : Reference{table->id(), table->idAt(pack, last)};
    if (copied.id == 0)
        return pack;
    duplicateRows(pack, schemaOf(copied.table), {&copied.id, 1});
    std::vector<NewCell> cells;
    for (const Problem& problem : checkPack(pack)) {
        if (const std::optional<CellAt> at = cellAt(pack, problem.place());
            at && problem.severity == Severity::Error) {
            const CellValue old = at->table.value(pack, at->row, at->column);
            cells.push_back({&at->table, &at->column, at->row,
                             toText(pack, Inventor(pack, at->column, random).inPlaceOf(old))});
        }
    }
    return altered(std::move(pack), cells);
}

/// Most have a hero who lives long enough to try things.
Pack anyBase(std::size_t number, Random& random) {
    const std::vector<std::string> names = allPackNames();
    const Pack& base = *builtInPack(names[number % names.size()]);
    if (random.below(4) == 0)
        return base;
    Pack sturdy = withSturdyHero(base, random);
    return hasErrors(checkPack(sturdy)) ? base : sturdy;
}

NewGame anyStart(const Pack& pack, Random& random) {
    Roller roll(random);
    const int farthest = farthestDepth(pack) > 0 ? farthestDepth(pack) : deepestDepth;
    const bool isDrawn = !pack.levels.empty() && random.below(3) == 0;
    return {.seed = static_cast<std::uint64_t>(random.below(largestNumber)),
            .hero = roll.pick(pack.heroes, "hero").id,
            .level = isDrawn ? roll.pick(pack.levels, "level").id : LevelPlanId{},
            .depth = random.below(8) == 0 ? farthest : random.below(std::min(farthest, 40) + 1),
            .race = pack.races.empty() ? RaceId{} : roll.pick(pack.races, "race").id};
}

/// False if the pack's generator says that it cannot make the first level.
bool playGame(const std::shared_ptr<const Pack>& pack, Random& random, Coverage& coverage) {
    std::optional<Game> game;
    try {
        game.emplace(pack, anyStart(*pack, random));
    } catch (const Error&) {
        return false;
    }
    if (const std::string broken = brokenInvariant(*pack, game->state()); !broken.empty())
        fail("at the start, {}", broken);
    greeting(*game);

    // A game that is all work, or is on a vast level, has shown what it can in a few commands.
    const auto workDone = [&] { return coverage.draws + 100 * (coverage.events + coverage.turns); };
    const std::int64_t enough = workDone() + 1'000'000;
    const Level& level = *game->state().level;
    const bool isVast =
        level.monsters.size() + level.items.size() + level.map->terrain.cells().size() / 50 > 1000;
    Monkey monkey(std::move(*game), coverage);
    monkey.wildness = 4;
    monkey.forgivesUnmadeLevels = true;
    for (int left = isVast ? 3 : 30; left > 0 && workDone() < enough; --left)
        monkey.play(4);
    return true;
}

std::string listOf(const std::vector<NewCell>& changes) {
    std::string list;
    const Column* last = nullptr;
    for (const NewCell& each : changes) {
        if (std::exchange(last, each.column) != each.column)
            appendListed(
                list, fmt::format("{}.{} = {}", each.table->name(), each.column->name, printable(each.text)),
                "; ");
    }
    return list;
}

} // namespace

void ArbitraryPacks::play(std::uint64_t seed) {
    Random random = Random::stream(seed, "arbitrary pack");
    Roller roll(random);
    Pack base = anyBase(seed, random);
    if (random.below(3) == 0) {
        const auto tables = allTables();
        base = reshaped(base, *roll.pick(tables, "table"), random);
    }
    const std::vector<TableColumn> all = allFields();
    std::vector<TableColumn> fields(
        static_cast<std::size_t>(roll.between(mostColumns / 10, mostColumns, "columns")));
    for (TableColumn& field : fields)
        field = roll.pick(all, "column");
    played_ += tryOut(base, fields, random) ? 1 : 0;
}

std::string ArbitraryPacks::varyTheRest() {
    constexpr std::size_t plainTries = 20;
    constexpr std::size_t tries = 400;
    std::string unvaried;
    for (const TableColumn& field : allFields()) {
        const TableSchema* const table = field.first;
        const Column* const column = field.second;
        if (varied_.contains(column))
            continue;
        std::vector<std::string> bases = allPackNames();
        std::erase_if(bases, [&](const std::string& name) { return table->size(*builtInPack(name)) == 0; });
        Random random = Random::stream(0, column->name);
        for (std::size_t tried = 0; !bases.empty() && tried < tries && !varied_.contains(column); ++tried) {
            const Pack& base = *builtInPack(bases[tried % bases.size()]);
            tryOut(tried < plainTries ? base : withSpareRow(base, field, random), {&field, 1}, random);
        }
        if (!varied_.contains(column))
            appendListed(unvaried, fmt::format("{}.{}", table->name(), column->name));
    }
    return unvaried;
}

bool ArbitraryPacks::tryOut(const Pack& base, std::span<const TableColumn> fields, Random& random) {
    std::vector<NewCell> changes;
    for (const TableColumn& field : fields)
        invent(base, field, random, changes);
    std::optional<Pack> valid = validPack(base, random, changes);
    if (!valid)
        return false;
    const auto pack = std::make_shared<const Pack>(std::move(*valid));
    bool begun = false;
    try {
        for (int games = 2; games > 0; --games)
            begun = playGame(pack, random, coverage_) || begun;
    } catch (const Error& error) {
        fail("{}, in {} with {}", error.what(), base.about.id, listOf(changes));
    }
    for (const NewCell& each : changes) {
        if (begun)
            varied_.insert(each.column);
    }
    return begun;
}

} // namespace yendor::test
