#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/folders.h"
#include "app/cli/keys.h"
#include "app/cli/streams.h"
#include "app/window/launch.h"
#include "engine/lab/sim/batch.h"
#include "engine/play/hero/new_hero.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"
#include "engine/store/pack_file.h"
#include "engine/store/session.h"

namespace yendor::cli {
namespace {

constexpr int deepestGenerated = 10'000;
constexpr int mostEffort = 1000;
constexpr int mostTrials = 10'000'000;
constexpr int mostFights = 100'000'000;

LevelPlanId levelOf(const Pack& pack, const Options& options) {
    if (!options.level)
        return {};
    try {
        return pack.levels.row(schemaOf(TableId::Levels).rowNamed(pack, *options.level)).id;
    } catch (const Error& error) {
        fail("--level cannot be used with {}: {}.", shown(given(options.pack)), error.what());
    }
}

/// The id of the role or race that an option names; 0 if it was not given.
int chosenFrom(const Pack& pack, const Options& options, TableId id, const Options::Value& name,
               std::string_view noun) {
    if (!name)
        return 0;
    const TableSchema& table = schemaOf(id);
    if (table.size(pack) == 0)
        fail("--{0} cannot be used with {1}, which has no {0}s.", noun, shown(given(options.pack)));
    try {
        return table.idAt(pack, table.rowNamed(pack, *name));
    } catch (const Error& error) {
        std::string names;
        for (std::size_t row = 0; row < table.size(pack); ++row)
            appendListed(names, printable(table.nameAt(pack, row)));
        fail("--{0} cannot be used with {1}: {2}. Its {0}s are: {3}.", noun, shown(given(options.pack)),
             error.what(), names);
    }
}

HeroId roleFrom(const Pack& pack, const Options& options) {
    return {chosenFrom(pack, options, TableId::Heroes, options.role, "role")};
}

RaceId raceFrom(const Pack& pack, const Options& options) {
    return {chosenFrom(pack, options, TableId::Races, options.race, "race")};
}

/// Whoever names a pack of scenarios and no level may have meant one of them.
void mentionScenarios(const Pack& pack) {
    std::string names;
    for (const LevelPlan& level : pack.levels) {
        if (level.role == LevelRole::Scenario)
            appendListed(names, level.name, ", ");
    }
    if (!names.empty())
        complain(fmt::format("This is the pack's ordinary game. For a scenario, add --level and one of: {}.",
                             names));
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
    return Session::begin(pack,
                          {.seed = seed,
                           .hero = roleFrom(*pack, options),
                           .level = levelOf(*pack, options),
                           .race = raceFrom(*pack, options)},
                          given(options.save));
}

/// As a player would who waits for each run or count to end. Returns whether the journal is left open.
bool pressAll(Session& session, std::u32string_view keys) {
    const auto finishActivity = [&] {
        while (session.busy())
            session.advance();
    };
    finishActivity();
    bool journal = false;
    for (const char32_t code : keys) {
        const bool tab = code == U'\t' && session.keymap().preset() && !session.keymap().meaningOf({code});
        const Request request = session.press({.code = tab ? Key::tab : code});
        if (request == Request::Leave)
            break;
        journal = journal != (request == Request::ShowJournal);
        finishActivity();
    }
    return journal;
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
        launch.hero = roleFrom(*launch.pack, options);
        launch.race = raceFrom(*launch.pack, options);
        if (!launch.level)
            mentionScenarios(*launch.pack);
    }
    return runWindow(launch, options.programName);
}

int runKeys(const Options& options) {
    const std::u32string keys =
        options.keysFile ? keysInFile(*options.keysFile) : keysIn(given(options.keys));
    const std::optional<KeyPreset> preset =
        options.preset ? wordNamed<KeyPreset>(*options.preset) : std::nullopt;
    if (options.preset && !preset)
        fail("There is no preset called \"{}\". The presets are: {}.", printable(*options.preset),
             allNames<KeyPreset>());
    const std::unique_ptr<Session> session = sessionFor(options);
    if (preset)
        session->setKeymap({*preset});
    const bool journal = pressAll(*session, keys);
    session->settle();
    if (!session->saveFailure().empty())
        fail("{} Play stopped at turn {}.", session->saveFailure(), session->view().turn());
    outputFor(options)->game({.view = session->view(),
                              .seed = session->seed(),
                              .digest = session->digest(),
                              .log = session->log(),
                              .messages = session->messages(),
                              .prompt = session->prompt(),
                              .summary = session->summary(),
                              .marks = session->marks(),
                              .journal = journal});
    return done;
}

int generate(const Options& options) {
    const auto [first, last] = seedsFrom(given(options.seeds));
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    const int depth = numberFrom(given(options.depth), "depth", pack->rules.topDepth(), deepestGenerated);
    const std::unique_ptr<Output> output = outputFor(options);
    for (std::uint64_t seed = first;; ++seed) {
        output->level(Game(pack, {.seed = seed, .depth = depth}), seed == first, seed == last);
        if (seed == last) // Tested here, since the last seed may be the largest number there is.
            return done;
    }
}

int solveLevel(const Options& options) {
    SolveOptions search;
    if (options.effort)
        search.effort = numberFrom(*options.effort, "measure of effort", 1, mostEffort);
    if (options.trials)
        search.trials = numberFrom(*options.trials, "number of trials", 1, mostTrials);
    if (options.seed)
        search.seed = seedFrom(*options.seed);
    if (options.jobs)
        search.jobs = numberFrom(*options.jobs, "number of jobs", 1U, sim::mostJobs);
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    const LevelPlanId level = levelOf(*pack, options);
    outputFor(options)->opening(pack->levels[level], solve(pack, level, search).value_or(Opening{}));
    return done;
}

int fightDuels(const Options& options) {
    Duel duel;
    if (options.heroLevel)
        duel.contender.level = numberFrom(*options.heroLevel, "hero's level", 1, highestContenderLevel);
    if (options.depth)
        duel.contender.kitDepth = numberFrom(*options.depth, "depth", 1, deepestDepth);
    if (options.fights)
        duel.fights = numberFrom(*options.fights, "number of fights", 1, mostFights);
    if (options.seed)
        duel.seed = seedFrom(*options.seed);
    const std::shared_ptr<const Pack> pack = playablePack(given(options.pack));
    const std::size_t row =
        rowFrom(*pack, given(options.pack), schemaOf(TableId::Monsters), given(options.name));
    duel.monster = pack->monsters.row(row).id;
    duel.contender.hero = roleOf(*pack, roleFrom(*pack, options)).id;
    duel.contender.race = raceFrom(*pack, options);
    if (duel.contender.level == 0)
        duel.contender.level = pack->heroes[duel.contender.hero].level;
    outputFor(options)->duel(*pack, duel, fight(pack, duel));
    return done;
}

} // namespace yendor::cli
