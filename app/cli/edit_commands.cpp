// The `pack` commands that make or change a pack's file.
#include "app/cli/arguments.h"
#include "app/cli/level_commands.h"
#include "app/cli/streams.h"
#include "engine/formats/assignments.h"
#include "engine/maps/map_reading.h"
#include "engine/store/exchange.h"
#include "engine/store/pack_file.h"
#include "engine/store/pack_writer.h"

#include <set>

namespace yendor::cli {
namespace {

std::string fileFrom(const Options& options) {
    std::string file = given(options.file);
    if (file.empty())
        fail("FILE needs the name of a file, and was given an empty one.");
    if (namesBuiltInPack(file))
        fail("{0} is a built-in pack, and those are never changed; work on a copy, from \"yendor pack new "
             "mine.ypack --from {0}\".",
             printable(file));
    builtInPacks().requireOutside(file);
    return file;
}

/// A pack with errors is saved, so this is only a warning.
void warnOfNewErrors(const Pack& before, const Pack& after) {
    const std::vector<Problem> problems = checkPack(after);
    if (!hasErrors(problems))
        return;
    std::set<std::string> known;
    for (const Problem& problem : checkPack(before))
        known.insert(toText(before, problem));
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error && !known.contains(toText(after, problem)))
            complain("Warning: the pack cannot be played until this is mended: " + toText(after, problem));
    }
}

void write(PackWriter& writer, const Pack& pack, Fingerprint expected) {
    writer.write(pack, expected);
    if (const std::optional<Backup>& backup = writer.backup())
        complain(toText(*backup));
}

/// Makes all of a change or none of it, as the file's one writer. `sourceName` starts each remark.
Import makeChange(const Options& options, const std::string& sourceName,
                  const std::function<Import(const Pack&)>& edit) {
    const std::string file = fileFrom(options);
    std::optional<PackWriter> writer;
    if (!options.dryRun)
        writer.emplace(file);
    const Fingerprint fingerprint = fingerprintOf(file);
    const Pack before = readPackFile(file);
    Import outcome = edit(before);
    for (const Remark& remark : outcome.remarks)
        complain((remark.severity == Severity::Warning ? "Warning: " : "Error: ") +
                 toText(sourceName, remark));
    if (outcome.failed())
        fail("Nothing in {} was changed.", shown(file));
    if (outcome.pack != before) {
        if (writer)
            write(*writer, outcome.pack, fingerprint);
        warnOfNewErrors(before, outcome.pack);
    }
    return outcome;
}

int change(const Options& options, const std::string& sourceName,
           const std::function<Import(const Pack&)>& edit) {
    outputFor(options)->changes(makeChange(options, sourceName, edit), !options.dryRun);
    return done;
}

Assignment assignmentFrom(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        fail("\"{}\" is not FIELD=VALUE, such as level=7.", printable(text));
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

/// A line of a single table is set as `FIELD=VALUE`, or as the row that `pack show` gives: `FIELD
/// value=VALUE`.
Assignment firstLineFrom(const std::string& name, std::vector<Assignment>& rest) {
    if (name.find('=') != std::string::npos)
        return assignmentFrom(name);
    Assignment line = std::move(rest.front());
    rest.erase(rest.begin());
    if (!equalsIgnoringCase(line.field, valueField))
        fail("\"{}\" is not FIELD=VALUE, and this table has no rows to name.", printable(name));
    return {name, std::move(line.value)};
}

/// CSV and text each cover several layouts, which are still detected.
std::optional<Layout> layoutFrom(const std::string& format, const TableSchema& table) {
    if (equalsIgnoringCase(format, "csv") || equalsIgnoringCase(format, "text") ||
        equalsIgnoringCase(format, "txt"))
        return std::nullopt;
    if (const std::optional<Layout> layout =
            equalsIgnoringCase(format, "md") ? Layout::Bars : wordNamed<Layout>(format))
        return layout;
    fail("\"{}\" is not a format to import a table from: give one of {}.", printable(format),
         importFormatNames(table));
}

/// Nothing if the source is to be read as a table.
std::optional<BestiaryFormat> bestiaryFormatFrom(const Options& options, const TableSchema& table,
                                                 std::string_view bytes) {
    const std::optional<BestiaryFormat> format = options.format
                                                     ? wordNamed<BestiaryFormat>(*options.format)
                                                     : detectBestiary(bytes, given(options.source));
    if (!format)
        return std::nullopt;
    if (table.id() != TableId::Monsters)
        fail("{} goes only into the table monsters.", wordOf(*format).help);
    if (options.headerLine || !options.columns.empty() || !options.codes.empty())
        fail("{} has no headings, so it takes no --column, --header-line or --code.", wordOf(*format).help);
    return format;
}

/// A heading may hold an equals sign, and a field cannot.
void correct(Mapping& mapping, const Sheet& sheet, const TableSchema& table, std::string_view correction) {
    const std::size_t equals = correction.rfind('=');
    if (equals == std::string_view::npos)
        fail("--column takes HEADING=FIELD, and was given \"{}\".", printable(correction));
    const std::string_view heading = trimmed(correction.substr(0, equals));
    const std::string_view wanted = trimmed(correction.substr(equals + 1));
    const std::string_view field = FieldNames::ofHeadings(table).find(wanted);
    if (field.empty() && !wanted.empty())
        fail("--column names \"{}\", which is no field of {}.", printable(wanted), table.name());
    const auto column = std::ranges::find_if(
        sheet.headings, [&](const std::string& each) { return equalsIgnoringCase(each, heading); });
    if (column == sheet.headings.end())
        fail("--column names \"{}\", which is not among the headings on line {}.", printable(heading),
             sheet.headerLine);
    mapping[static_cast<std::size_t>(column - sheet.headings.begin())] = field;
}

Sheet sheetFrom(const Options& options, const TableSchema& table, std::string_view bytes,
                const std::string& sourceName) {
    SheetOptions reading;
    if (options.format)
        reading.layout = layoutFrom(*options.format, table);
    if (options.headerLine)
        reading.headerLine = numberFrom(*options.headerLine, "line", 1, largestNumber);
    try {
        return readSheet(bytes, table, reading);
    } catch (const Error& error) {
        fail("Cannot import {}: {}.", printable(sourceName), error.what());
    }
}

/// `--code` names a monster as its line of the source does.
CodeAnswers answersFrom(const Options& options, const Sheet& sheet) {
    CodeAnswers answers;
    for (const std::string_view given : options.codes) {
        const std::size_t equals = given.rfind('=');
        const std::optional<CodeKind> kind = equals == std::string_view::npos
                                                 ? std::nullopt
                                                 : wordNamed<CodeKind>(trimmed(given.substr(equals + 1)));
        if (!kind)
            fail("--code takes MONSTER=eat or MONSTER=attack, and was given \"{}\".", printable(given));
        const std::string_view name = trimmed(given.substr(0, equals));
        const auto row = std::ranges::find_if(sheet.rows, [&](const SheetRow& each) {
            return std::ranges::any_of(each.cells, &SheetCell::undecided) &&
                   equalsIgnoringCase(each.cells.front().text, name);
        });
        if (row == sheet.rows.end())
            fail("--code names \"{}\", and the source has no such monster with a lone code.",
                 printable(name));
        answers[row->line] = *kind;
    }
    return answers;
}

Import withGuessesShown(Import import) {
    for (const LoneCode& lone : import.loneCodes) {
        if (lone.answered)
            continue;
        const bool eaten = lone.taken == CodeKind::Eat;
        const auto next =
            std::ranges::find_if(import.remarks, [&](const Remark& each) { return each.line > lone.line; });
        import.remarks.insert(
            next, {Severity::Warning,
                   lone.line,
                   {},
                   lone.code,
                   fmt::format("the {}'s lone code could be Eat ({}) or Attack ({}), and is taken as {}; if "
                               "that is wrong, give --code \"{}={}\"",
                               lone.monster, lone.ifEaten, lone.ifAttack, eaten ? "Eat" : "Attack",
                               lone.monster, eaten ? "attack" : "eat")});
    }
    return import;
}

} // namespace

int newPack(const Options& options) {
    const std::string file = fileFrom(options);
    const Pack pack = copyWithNewId(*openPack(given(options.pack)));
    DiskFile::create(file, packImage(pack));
    outputFor(options)->created(pack, file);
    return done;
}

int setFields(const Options& options) {
    const TableSchema& table = tableFrom(given(options.table));
    const std::string name = given(options.name);
    std::vector<Assignment> assignments;
    std::ranges::transform(options.assignments, std::back_inserter(assignments), assignmentFrom);
    if (table.single()) {
        Assignment first = firstLineFrom(name, assignments);
        assignments.insert(assignments.begin(), std::move(first));
    } else if (assignments.empty()) {
        fail("Name the {} to change, before \"{}\".", table.rowNoun(), printable(name));
    }
    const std::string place =
        fmt::format("{}, {}{}", given(options.file), table.name(), table.single() ? "" : ", " + name);
    return change(options, place, [&](const Pack& pack) {
        return assign(pack, table, table.single() ? 0 : rowFrom(pack, given(options.file), table, name),
                      assignments);
    });
}

int importTable(const Options& options) {
    const TableSchema* const table = tableOrAllFrom(given(options.table));
    const Unmatched unmatched = options.replace ? Unmatched::Remove : Unmatched::Keep;
    const std::string source = given(options.source);
    if ((options.legend || options.level) && table != &schemaOf(TableId::Levels))
        fail("--legend and --level go only with the table levels.");
    if (table == nullptr) {
        if (options.headerLine || !options.columns.empty() || source == standardStream)
            fail("A whole pack is read from a file or a folder, with no --column or --header-line.");
        if (options.format) // The source itself shows which it is.
            formatFrom(*options.format, nullptr);
        return change(options, source, [&](const Pack& pack) {
            return importPackText(pack, source, builtInPacks(), unmatched);
        });
    }
    const std::string sourceName = source == standardStream ? "standard input" : source;
    const std::string bytes = readStream(source, "The source");
    if (const std::optional<MapFormat> format =
            table->id() == TableId::Levels ? mapFormatFrom(options, bytes) : std::nullopt)
        return change(options, sourceName,
                      [&](const Pack& pack) { return importOfMaps(pack, options, bytes, *format); });
    if (const std::optional<BestiaryFormat> format = bestiaryFormatFrom(options, *table, bytes)) {
        const BestiarySource bestiary =
            source == standardStream ? BestiarySource{bytes} : bestiarySourceOf(source, bytes);
        return change(options, sourceName,
                      [&](const Pack& pack) { return importBestiary(pack, bestiary, *format, unmatched); });
    }
    const Sheet sheet = sheetFrom(options, *table, bytes, sourceName);
    if (table->id() == TableId::Levels && !options.format && options.columns.empty() && !options.headerLine &&
        !isTableOfLevels(bytes))
        complain(fmt::format("{} is read as a table; if it is a drawn map, give --format text.", sourceName));
    Mapping mapping = guessMapping(sheet.headings, *table);
    for (const std::string& correction : options.columns)
        correct(mapping, sheet, *table, correction);
    const CodeAnswers answers = answersFrom(options, sheet);
    return change(options, sourceName, [&](const Pack& pack) {
        return withGuessesShown(importSheet(pack, *table, sheet, mapping, unmatched, answers));
    });
}

int copyBetweenPacks(const Options& options) {
    const TableSchema& table = tableFrom(given(options.table));
    if (!canCopy(table.id()))
        fail("Only monsters and items are copied between packs; for {}, use export and import.",
             table.name());
    if (options.names.empty() && !options.everyRow)
        fail("Name the {} to copy, or give --all.", table.name());
    const std::shared_ptr<const Pack> from = openPack(given(options.pack));
    std::vector<int> ids;
    for (std::size_t row = 0; options.everyRow && row < table.size(*from); ++row)
        ids.push_back(table.idAt(*from, row));
    for (const std::string& name : options.names)
        ids.push_back(table.idAt(*from, rowFrom(*from, given(options.pack), table, name)));

    std::vector<CopyNote> notes;
    const Import outcome = makeChange(options, {}, [&](const Pack& pack) {
        CopiedRows copied = copyRows(*from, pack, table.id(), ids, {options.replace, options.corpses});
        notes = std::move(copied.notes);
        std::vector<Remark> remarks;
        for (const CopyNote& note : notes) {
            if (note.step == CopyStep::Warned)
                remarks.push_back({.severity = Severity::Warning, .text = toText(copied.pack, note)});
        }
        return importOf(pack, std::move(copied.pack), std::move(remarks));
    });
    outputFor(options)->copied(outcome, notes, !options.dryRun);
    return done;
}

} // namespace yendor::cli
