#include "tests/play/arbitrary_pack.h"

#include "engine/check/pack_check.h"
#include "engine/content/edits.h"
#include "engine/play/narrator.h"
#include "engine/world/geography.h"
#include "tests/play/arbitrary_value.h"
#include "tests/support/packs.h"
#include "tests/support/random_pack.h"

namespace yendor::test {
namespace {

constexpr int mostColumns = 90;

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
    for (int done = 0; done < count; ++done) {
        const auto row = static_cast<std::size_t>((first + done * (rows / count)) % rows);
        const CellValue old = table->value(pack, row, *column);
        if (const CellValue value = arbitraryValue(pack, *column, old, random); value != old)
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
                             toText(pack, arbitraryValue(pack, at->column, old, random))});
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
