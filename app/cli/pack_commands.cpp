// The `pack` commands that change no pack.
#include "app/cli/arguments.h"
#include "app/cli/folders.h"
#include "app/cli/level_commands.h"
#include "app/cli/streams.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"
#include "engine/store/pack_file.h"

namespace yendor::cli {
namespace {

Format exportFormat(const Options& options, const TableSchema* table) {
    const std::string out = given(options.out);
    if (options.format)
        return formatFrom(*options.format, table);
    if (out == standardStream)
        return table != nullptr ? Format::Csv : Format::Text;
    if (const std::optional<Format> format = formatOfName(out, table))
        return *format;
    fail("The name {} implies no format: give --format, with one of {}.", shown(out),
         exportFormatNames(table));
}

} // namespace

int listPacks(const Options& options) {
    const std::vector<PackListing> packs = builtInPacks().list();
    if (packs.empty())
        fail("No built-in packs were found in {}.", shown(builtInPacksFolder()));
    outputFor(options)->packs(packs);
    return done;
}

int showTable(const Options& options) {
    const std::shared_ptr<const Pack> pack = openPack(given(options.pack));
    outputFor(options)->table(*pack, tableFrom(given(options.table)));
    return done;
}

int reportProblems(const Options& options) {
    std::shared_ptr<const Pack> pack;
    try {
        pack = openPack(given(options.pack));
    } catch (const BadCells& bad) {
        outputFor(options)->problems(bad.rest(), bad.cells());
        throw;
    }
    const std::vector<Problem> problems = checkPack(*pack);
    outputFor(options)->problems(*pack, problems);
    std::string errors;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error)
            errors += fmt::format("{} has an error: {}\n", shown(given(options.pack)),
                                  printable(toText(*pack, problem)));
    }
    if (!errors.empty())
        fail("{}", trimmed(errors));
    return done;
}

int comparePacks(const Options& options) {
    const std::shared_ptr<const Pack> before = openPack(given(options.pack));
    const std::shared_ptr<const Pack> after = openPack(given(options.otherPack));
    outputFor(options)->differences(diffPacks(*before, *after));
    return done;
}

int exportTable(const Options& options) {
    std::shared_ptr<const Pack> pack = openPack(given(options.pack));
    const TableSchema* const table = tableOrAllFrom(given(options.table));
    const std::string out = given(options.out);
    if (out.empty())
        fail("OUT needs the name of a file, and was given an empty one.");
    if (table == &schemaOf(TableId::Levels)) {
        if (options.level)
            pack = withOneLevel(*pack, options);
        if (exportMaps(*pack, options))
            return done;
    } else if (options.level) {
        fail("--level goes only with the table levels.");
    }
    const Format format = exportFormat(options, table);
    const bool piped = out == standardStream;
    piped ? writeOut(exportedText(*pack, table, format)) : exportTo(out, *pack, table, format);
    const std::vector<Remark> losses = exportLosses(*pack, format);
    for (const Remark& loss : losses)
        complain("Warning: " + toText(piped ? "standard output" : out, loss));
    if (!piped)
        outputFor(options)->exported(*pack, table, out, format, losses);
    return done;
}

} // namespace yendor::cli
