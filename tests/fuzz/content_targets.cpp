// Dice, cells, pack text, tables and other games' monsters. Where an input needs a pack, a table or a column,
// its first line names them.
#include "engine/content/pack_text.h"
#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/bestiary.h"
#include "engine/formats/decoding.h"
#include "engine/formats/export.h"
#include "engine/formats/loose/derived_fields.h"
#include "engine/formats/loose/loose_numbers.h"
#include "engine/formats/tables/grid_text.h"
#include "engine/formats/tables/json_tables.h"
#include "engine/play/game.h"
#include "tests/fuzz/targets.h"

#include <set>

namespace yendor::fuzz {
namespace {

const TableSchema& tableNamed(std::string_view name) {
    const TableSchema* const table = schemaNamed(name);
    if (table == nullptr)
        fail("there is no such table");
    return *table;
}

/// The first few lines of a text, as far as they fit in a good seed.
std::string firstLinesOf(const std::string& text) {
    constexpr std::size_t longestSeed = 1500;
    return text.size() <= longestSeed ? text : text.substr(0, text.rfind('\n', longestSeed) + 1);
}

// Dice and ratios

void readDice(std::string_view input) {
    Random random = Random::stream(1, "fuzz");
    for (const bool loosely : {false, true}) {
        if (const std::optional<Dice> dice = parseDice(loosely ? diceText(input) : input)) {
            requireAccepted("dice as written",
                            [&] { require(parseDice(toText(*dice)) == dice, "dice read back"); });
            const int roll = Roller(random).dice(*dice, "fuzz");
            require(roll >= dice->lowest() && roll <= dice->highest(), "dice roll within their bounds");
            require(dice->lowest(largestNumber) <= dice->highest(largestNumber),
                    "dice have bounds at any level");
        }
        if (const std::optional<Ratio> ratio = parseRatio(loosely ? ratioText(input) : input)) {
            requireAccepted("a ratio as written",
                            [&] { require(parseRatio(toText(*ratio)) == ratio, "a ratio reads back"); });
            require(ratio->bottom > 0, "a ratio can be divided out");
        }
    }
}

Inputs writtenDice() {
    return {"2d4",         "1d8+3", "5",   "4..8", "1d8+17..20", "Ld4",
            "1000d1000-7", "35%",   "1/3", "1x8",  "0,35",       "4-8"};
}

// Cells

void readCell(std::string_view input) {
    std::string_view place = takeUpTo('\n', input);
    Pack pack = *packNamed(takeUpTo(' ', place));
    const TableSchema& table = tableNamed(takeUpTo(' ', place));
    const Column* const column = table.column(place);
    if (table.size(pack) == 0 || FieldNames::ofCells(table).find(place) != place || place.empty())
        fail("there is no such cell");
    // A person's text goes through a looser reader first. The length picks one way or the other.
    if (column != nullptr && input.size() % 2 == 0)
        table.setCell(pack, 0, *column, input);
    else
        setField(pack, table, 0, place, input, Origin::Spreadsheet);

    Pack again = pack;
    for (const Column& each : column != nullptr ? std::span(column, 1) : table.columns()) {
        const std::string text = table.cell(pack, 0, each);
        requireAccepted("the cell [" + text + "]", [&] { table.setCell(again, 0, each, text); });
    }
    requireSamePacks(pack, again, "writing and reading a cell");
}

/// Each word that a column holds anywhere is in some seed of the column's.
Inputs writtenCells(bool ofPowers) {
    Inputs inputs;
    std::set<std::string> seen;
    const auto offer = [&](std::string_view name, const Pack& pack, const CellAt& cell) {
        const std::string text = cell.table.cell(pack, cell.row, cell.column);
        const CellValue value = cell.table.value(pack, cell.row, cell.column);
        if (holdsOneOf<Powers, Effects, Traits>(value) != ofPowers)
            return;
        bool isNew = seen.insert(std::to_string(value.index())).second;
        for (const std::string_view word : split(text, ' ')) {
            if (cell.column.type == CellType::Phrase && word.find_first_of("0123456789\",;") == word.npos)
                isNew = seen.insert(fmt::format("{} {}", value.index(), word)).second || isNew;
        }
        if (isNew)
            inputs.push_back(fmt::format("{} {} {}\n{}", name, cell.table.name(), cell.column.name, text));
    };
    for (const std::string_view name : seedPacks) {
        const Pack& pack = *packNamed(name);
        for (const TableSchema* table : allTables()) {
            for (std::size_t row = 0; row < std::min<std::size_t>(table->size(pack), 60); ++row) {
                for (const Column& column : table->columns())
                    offer(name, pack, {*table, row, column});
            }
        }
    }
    return inputs;
}

Inputs writtenAttacks() {
    Inputs inputs = writtenCells(true);
    inputs.emplace_back("rogue-3.6 monsters damage\n1d8/1d8/3d10");
    inputs.emplace_back("rogue-3.6 monsters flags\nISINVIS|ISGREED");
    const Pack& imoria = *packNamed("imoria");
    for (const ImoriaField& field : imoriaFields)
        inputs.push_back(fmt::format("imoria monsters {}\n{}", field.name,
                                     imoriaFieldText(imoria, imoria.monsters.row(150), field.name)));
    return inputs;
}

// Pack text

void readPack(std::string_view input) {
    bool hasBase = false;
    const auto pack = std::make_shared<const Pack>(parsePackText(
        std::array{PackSource{"pack.txt", decodeText(input).text}}, [&](const std::string& name) {
            hasBase = true;
            return *packNamed(name);
        }));
    if (!hasBase) { // Writing out a whole game would take most of the time.
        requireAccepted("pack text as written", [&] {
            const std::array sources{PackSource{"written.txt", packText(*pack)}};
            requireSamePacks(*pack, parsePackText(sources, {}), "pack text");
            requireSamePacks(*pack, packFromJson(packJson(*pack), "written.json"), "JSON");
        });
    }
    if (hasErrors(checkPack(*pack)))
        return;
    Game game(pack, NewGame{.seed = 1});
    for (const CommandKind kind : {CommandKind::Search, CommandKind::Rest})
        game.apply({.kind = kind});
}

Inputs writtenPacks() {
    Inputs inputs;
    for (const std::string_view name : {"rogue-3.6", "hack"}) {
        for (const PackSource& file : packTextFiles(*packNamed(name)))
            inputs.push_back(fmt::format("[about]\nbase = {}\n{}", name, firstLinesOf(file.text)));
    }
    for (const PackSource& file : packTextFiles(*packNamed("crown")))
        inputs.push_back(firstLinesOf(file.text));
    return inputs;
}

// Tables

Import importedTable(const Pack& pack, const TableSchema& table, std::string_view bytes,
                     Unmatched unmatched) {
    const Sheet sheet = readSheet(bytes, table);
    Import import;
    requireAccepted("an import, which has remarks for that,", [&] {
        import = importSheet(pack, table, sheet, guessMapping(sheet.headings, table), unmatched);
    });
    return import;
}

void requireClean(const Import& import) {
    const auto error = std::ranges::find(import.remarks, Severity::Error, &Remark::severity);
    if (error != import.remarks.end())
        throw Error(toText("the source", *error));
}

/// What a source leaves of a table must come back the same through an export.
void readTable(std::string_view input, Format exportedAs) {
    std::string_view place = takeUpTo('\n', input);
    const Pack& pack = *packNamed(takeUpTo(' ', place));
    const TableSchema& table = tableNamed(place);
    const Import import = importedTable(pack, table, input, Unmatched::Remove);
    require(!import.failed() || import.pack == pack, "an import that fails changes nothing");
    requireClean(import);
    requireAccepted("the exported table", [&] {
        const std::string text = exportedText(import.pack, &table, exportedAs);
        const Import again = importedTable(import.pack, table, text, Unmatched::Remove);
        requireClean(again);
        requireSamePacks(import.pack, again.pack, nameOf(exportedAs));
    });
}

/// The first two rows of each table.
Inputs writtenTables(Format format) {
    Inputs inputs;
    for (const TableSchema* table : allTables()) {
        const auto* const name = std::ranges::find_if(
            seedPacks, [&](std::string_view each) { return table->size(*packNamed(each)) > 0; });
        if (name == seedPacks.end())
            continue;
        const Pack& whole = *packNamed(*name);
        Pack pack = whole;
        if (table->size(pack) > 2)
            table->arrange(pack, {0, 1});
        const std::string text = exportedText(pack, table, format);
        inputs.push_back(fmt::format("{} {}\n{}", *name, table->name(), text));
    }
    return inputs;
}

void readDelimited(std::string_view input) {
    readTable(input, input.size() % 2 == 0 ? Format::Csv : Format::Tsv);
}

void readClipboard(std::string_view input) {
    const TextGrid cells = fromClipboardText(input);
    requireAccepted("the clipboard as written", [&] { fromClipboardText(toClipboardText(cells)); });
}

void readJson(std::string_view input) {
    if (input.starts_with('{'))
        packFromJson(input, "pack.json");
    else
        readTable(input, Format::Json);
}

Inputs writtenJson() {
    Inputs inputs = writtenTables(Format::Json);
    Pack pack;
    pack.about = packNamed("hack")->about;
    inputs.push_back(packJson(pack));
    return inputs;
}

Inputs writtenDrawnTables() {
    Inputs inputs{"rogue-3.6 monsters\n" + testFile("formats/notes.txt")};
    for (const TableId id : {TableId::Monsters, TableId::Items, TableId::Rules})
        inputs.push_back(fmt::format(
            "rogue-3.6 {}\n{}", schemaOf(id).name(),
            firstLinesOf(exportedText(*packNamed("rogue-3.6"), &schemaOf(id), Format::Markdown))));
    return inputs;
}

// Other games' monsters

/// Imoria with few monsters, since every import compares them all.
const Pack& smallImoria() {
    static const Pack pack = [] {
        Pack whole = *packNamed("imoria");
        whole.monsters.arrange({0, 1, 150});
        return whole;
    }();
    return pack;
}

Pack importedBestiary(const Pack& pack, const BestiarySource& source, BestiaryFormat format) {
    Import import;
    requireAccepted("an import, which has remarks for that,",
                    [&] { import = importBestiary(pack, source, format, Unmatched::Remove); });
    requireClean(import);
    return std::move(import.pack);
}

/// Imoria's format cannot hold all of a monster, but once written it must stay as it is.
void readBestiary(std::string_view input, BestiaryFormat format) {
    const std::string bytes(takeUpTo(nextFile, input));
    detectBestiary(bytes, "monsters.dat");
    const Pack pack = importedBestiary(
        smallImoria(), {bytes, [&](const std::string&) { return std::string(input); }}, format);
    requireAccepted("monsters.dat as written", [&] {
        const auto written = [](const Pack& each) {
            return exportedText(each, &schemaOf(TableId::Monsters), Format::Imoria);
        };
        exportLosses(pack, Format::Imoria);
        const std::string text = written(pack);
        require(written(importedBestiary(smallImoria(), {text}, BestiaryFormat::Imoria)) == text,
                "monsters.dat is written as it was read");
    });
}

} // namespace

std::vector<Target> contentTargets() {
    return {
        {"dice", "base/dice.cpp formats/loose/loose_numbers.cpp", readDice, writtenDice},
        {"attacks", "content/effect* content/traits.h content/vocabulary_cells*", readCell, writtenAttacks},
        {"cells",
         "content/cells* content/*rows.h content/values.h formats/loose/loose_* formats/loose/spreadsheet*",
         readCell, [] { return writtenCells(false); }},
        {"pack_text", "content/pack_text.cpp", readPack, writtenPacks},
        {"delimited",
         "formats/tables/delimited* formats/sheet* formats/loose/spreadsheet* formats/fields* "
         "formats/loose/loose_*",
         readDelimited, [] { return writtenTables(Format::Csv); }},
        {"json", "formats/tables/json_* formats/fields*", readJson, writtenJson},
        {"drawn_tables",
         "formats/tables/drawn_tables* formats/sheet* formats/fields* formats/loose/derived_fields*",
         readDelimited, writtenDrawnTables},
        {"hack_spoiler", "formats/hack/code* formats/fields*", readDelimited},
        {"imoria_monsters",
         "formats/bestiaries/imoria_reader* formats/bestiaries/imoria_record* "
         "formats/bestiaries/imoria_attacks*",
         [](std::string_view input) { readBestiary(input, BestiaryFormat::Imoria); },
         [] { return Inputs{testFile("formats/bestiaries/monsters.dat")}; }},
        {"angband_monsters", "formats/bestiaries/angband_*",
         [](std::string_view input) { readBestiary(input, BestiaryFormat::Angband); },
         [] {
             return Inputs{testFile("formats/bestiaries/monster.txt") + nextFile +
                           testFile("formats/bestiaries/monster_base.txt")};
         }},
        {"clipboard", "formats/loose/spreadsheet.cpp", readClipboard,
         [] { return Inputs{toClipboardText({{"=1+1", "two\nlines"}, {"\"", "3-Jan"}})}; }},
    };
}

} // namespace yendor::fuzz
