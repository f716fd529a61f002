#include "app/cli/commands.h"

#include "app/cli/folders.h"
#include "app/cli/keys.h"
#include "app/cli/output.h"
#include "app/window/launch.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"
#include "engine/store/pack_file.h"
#include "engine/store/session.h"

#include <limits>

namespace yendor::cli {
namespace {

constexpr std::uint64_t largestSeed = std::numeric_limits<std::uint64_t>::max();
constexpr int deepestGenerated = 10'000;

/// For a value that the parser has required.
std::string given(const Options::Value& value) {
    return value.value_or("");
}

template <typename Number>
Number numberFrom(std::string_view text, std::string_view noun, Number low, Number high) {
    const std::optional<Number> number = parseNumber<Number>(trimmed(text));
    if (!number || *number < low || *number > high)
        fail("\"{}\" is not a {}: give a whole number from {} to {}.", printable(text), noun, low, high);
    return *number;
}

std::uint64_t seedFrom(std::string_view text) {
    return numberFrom<std::uint64_t>(text, "seed", 0, largestSeed);
}

std::pair<std::uint64_t, std::uint64_t> seedsFrom(std::string_view text) {
    const std::size_t dots = text.find("..");
    const auto first = parseNumber<std::uint64_t>(trimmed(text.substr(0, dots)));
    const auto last =
        dots == std::string_view::npos ? first : parseNumber<std::uint64_t>(trimmed(text.substr(dots + 2)));
    if (!first || !last)
        fail("\"{}\" is not a range of seeds: give A..B, with whole numbers from 0 to {}.", printable(text),
             largestSeed);
    if (*first > *last)
        fail("\"{}\" is not a range of seeds: the smaller comes first.", printable(text));
    return {*first, *last};
}

std::shared_ptr<const Pack> openPack(const std::string& name) {
    return PackLibrary(builtInPacksFolder()).open(name);
}

std::shared_ptr<const Pack> playablePack(const std::string& name) {
    std::shared_ptr<const Pack> pack = openPack(name);
    requirePlayable(*pack, "The pack " + shown(name));
    return pack;
}

LevelPlanId levelOf(const Pack& pack, const Options& options) {
    if (!options.level)
        return {};
    try {
        return pack.levels.row(schemaOf(TableId::Levels).rowNamed(pack, *options.level)).id;
    } catch (const Error& error) {
        fail("--level cannot be used with {}: {}.", shown(given(options.pack)), error.what());
    }
}

std::unique_ptr<Output> outputFor(const Options& options) {
    return options.json ? jsonOutput() : textOutput();
}

Launch startPage() {
    return {.builtInPacks = builtInPacksFolder(), .dataFolder = dataFolder()};
}

int introducePack(const std::filesystem::path& path, char* programName) {
    Launch launch = startPage();
    launch.packFile = path;
    try {
        readPackAbout(path);
    } catch (const BadCells&) {
        // They can be mended in the window.
    }
    try {
        return runWindow(launch, programName);
    } catch (const Error&) {
        // With no window to say what is wrong with the pack, that is said here.
        requirePlayable(readPackFile(path), shown(path));
        throw;
    }
}

std::unique_ptr<Session> sessionFor(const Options& options) {
    if (options.resume)
        return Session::resume(*options.resume);
    if (options.save && options.save->empty())
        fail("--save needs the name of a file, and was given an empty one.");
    const std::uint64_t seed = seedFrom(given(options.seed));
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    return Session::begin(pack, {.seed = seed, .level = levelOf(*pack, options)}, given(options.save));
}

/// As a player would who waits for each run or count to end.
void pressAll(Session& session, std::u32string_view keys) {
    const auto finishActivity = [&] {
        while (session.busy())
            session.advance();
    };
    finishActivity();
    for (const char32_t code : keys) {
        if (session.press({.code = code}) == Request::Leave)
            return;
        finishActivity();
    }
}

} // namespace

int openFile(const Options& options) {
    Launch launch = startPage();
    if (options.file) {
        const std::filesystem::path path = *options.file;
        const bool namedAsPack = path.extension() == packKind.extension;
        if (isOfKind(path, packKind) || (namedAsPack && !isOfKind(path, saveKind)))
            return introducePack(path, options.programName);
        readSave(path); // What is wrong with a file matters more than whether there is a display.
        launch.save = path;
    }
    return runWindow(launch, options.programName);
}

int play(const Options& options) {
    Launch launch = startPage();
    if (options.seed)
        launch.seed = seedFrom(*options.seed);
    if (options.pack) {
        launch.pack = playablePack(*options.pack);
        if (identityOf(*options.pack))
            launch.pack = PackLibrary(launch.builtInPacks).keptApart(launch.pack);
        launch.level = levelOf(*launch.pack, options);
    }
    return runWindow(launch, options.programName);
}

int runKeys(const Options& options) {
    const std::u32string keys =
        options.keysFile ? keysInFile(*options.keysFile) : keysIn(given(options.keys));
    const std::unique_ptr<Session> session = sessionFor(options);
    pressAll(*session, keys);
    session->settle();
    if (!session->saveFailure().empty())
        fail("{} Play stopped at turn {}.", session->saveFailure(), session->view().turn());
    outputFor(options)->game({.view = session->view(),
                              .seed = session->seed(),
                              .digest = session->digest(),
                              .log = session->log(),
                              .messages = session->messages(),
                              .prompt = session->prompt(),
                              .summary = session->summary()});
    return done;
}

int showSave(const Options& options) {
    const std::string path = given(options.file);
    const SavedGame saved = options.turn
                                ? readSaveAtTurn(path, numberFrom(*options.turn, "turn", 0, largestNumber))
                                : readSave(path);
    const GameState& state = saved.game.state();
    const HeroView view(saved.game);
    const bool over = state.status != Status::Playing;
    outputFor(options)->game({.view = view,
                              .seed = state.seed,
                              .digest = digestOf(state),
                              .log = saved.log,
                              .messages = saved.log,
                              .prompt = over ? Prompt{} : Controller().prompt(view),
                              .summary = over ? std::optional(summarize(saved.game)) : std::nullopt});
    return done;
}

int generate(const Options& options) {
    const auto [first, last] = seedsFrom(given(options.seeds));
    const int depth = numberFrom(given(options.depth), "depth", 1, deepestGenerated);
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    const std::unique_ptr<Output> output = outputFor(options);
    for (std::uint64_t seed = first;; ++seed) {
        output->level(Game(pack, {.seed = seed, .depth = depth}), seed == first, seed == last);
        if (seed == last) // Tested here, since the last seed may be the largest number there is.
            return done;
    }
}

int listPacks(const Options& options) {
    const std::vector<PackListing> packs = PackLibrary(builtInPacksFolder()).list();
    if (packs.empty())
        fail("No built-in packs were found in {}.", shown(builtInPacksFolder()));
    outputFor(options)->packs(packs);
    return done;
}

int showTable(const Options& options) {
    const std::shared_ptr<const Pack> pack = openPack(given(options.pack));
    const TableSchema* const table = schemaNamed(given(options.table));
    if (table == nullptr)
        fail("A pack has no table \"{}\"; its tables are {}.", printable(given(options.table)), tableNames());
    outputFor(options)->table(*pack, *table);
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

std::string tableNames() {
    std::string names;
    for (const TableSchema* table : allTables())
        appendListed(names, table->name());
    return names;
}

} // namespace yendor::cli
