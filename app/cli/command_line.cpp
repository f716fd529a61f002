#include "app/cli/command_line.h"

#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/streams.h"
#include "app/cli/usage.h"
#include "app/window/today.h"
#include "engine/base/error.h"
#include "engine/base/text.h"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace yendor::cli {
namespace {

constexpr const char* packHelp = "A built-in pack's name, or the path of a .ypack file";
constexpr const char* packOrTextHelp = "A built-in pack's name, or the path of a .ypack file or of pack text";
constexpr const char* fileHelp = "The .ypack file to change";
constexpr const char* tableOrAllHelp = "A table, such as monsters, or all for the whole pack as text";
constexpr const char* seedHelp = "A whole number from 0 to 18446744073709551615";
constexpr const char* roleHelp = "Which of the pack's heroes to play; the first, unless given";
constexpr const char* raceHelp = "Which of the pack's races to be; the first, unless given";
constexpr const char* levelHelp = "Start on one of the pack's drawn levels";

/// Last first, as CLI11 takes them. It would give an empty `--keys=` the next word for its value.
std::vector<std::string> wordsForParser(std::span<char*> arguments) {
    std::vector<std::string> words;
    for (const std::string_view word : arguments.subspan(1)) {
        const bool isKeys = !words.empty() && words.back() == "--keys";
        if (!isKeys && word.starts_with("--") && word.find('=') == word.size() - 1)
            words.insert(words.end(), {std::string(word.substr(0, word.size() - 1)), ""});
        else
            words.emplace_back(word);
    }
    std::ranges::reverse(words);
    return words;
}

/// Leaves out CLI11's lists of which options exclude which.
class BriefHelp final : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        if (option->get_positional())
            return {};
        return ' ' + option->get_type_name() + (option->get_required() ? " (required)" : "");
    }
};

Usage usageOf(const CLI::App& command) {
    Usage usage{.name = command.get_name(),
                .help = command.get_description(),
                .runsAlone = command.get_require_subcommand_min() == 0};
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr())
            continue;
        const bool takesValue = option->nonpositional() && option->get_items_expected_max() > 0;
        usage.parameters.push_back({.name = option->get_name(),
                                    .valueName = takesValue ? option->get_type_name() : "",
                                    .help = option->get_description(),
                                    .required = option->get_required(),
                                    .repeats = option->get_expected_max() > 1});
    }
    for (const CLI::App* inner : command.get_subcommands({}))
        usage.commands.push_back(usageOf(*inner));
    return usage;
}

/// The first line says whether files would do too, and each of the others is a word.
void print(const Completions& completions) {
    printLine(completions.files ? "files" : "words");
    std::ranges::for_each(completions.words, printLine);
}

/// Declares the commands, and finds out which one is meant.
class Parser {
public:
    Parser() {
        app_.formatter(std::make_shared<BriefHelp>());
        app_.set_version_flag("--version", "yendor " YENDOR_VERSION, "Show the version");
        app_.set_help_flag("-h,--help", "Show this help");
        app_.require_subcommand(0, 1);
        app_.footer("Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.");
        addJson(app_);
        file_ = add(app_, "FILE", options_.file, "", "Resume this .ysave, or play this .ypack, in a window");
        addPlay();
        addRun();
        addGen();
        addPack();
        addSave();
        addSim();
        addDuel();
        addSolve();
    }

    int run(std::span<char*> arguments) {
        // These two serve the shells and the build, so the parser, which would list them, does not have them.
        const std::vector<std::string> words(arguments.begin(), arguments.end());
        if (words.size() > 1 && words[1] == "--complete") {
            print(complete(usageOf(app_), std::span(words).subspan(2)));
            return done;
        }
        if (words.size() == 2 && words[1] == "--manual-page") {
            writeOut(manualPage(usageOf(app_)));
            return done;
        }
        try {
            app_.parse(wordsForParser(arguments));
            requireWholeCommand();
        } catch (const CLI::Success& request) { // For help or the version.
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            complain(fmt::format("{} (see \"{} --help\")", error.what(), commandName()));
            return wrongUsage;
        }
        options_.programName = arguments.front();
        return action_(options_);
    }

private:
    using Action = int (*)(const Options&);

    CLI::App& addCommand(CLI::App& parent, const char* name, Action action, const char* help) {
        return *parent.add_subcommand(name, help)->callback([this, action] { action_ = action; });
    }

    /// Values stay text here. One that makes no sense is bad input, not wrong usage.
    static CLI::Option* add(CLI::App& command, const char* name, std::optional<std::string>& value,
                            const char* valueName, const char* help) {
        const auto keep = [&value](const CLI::results_t& given) {
            value = given.back();
            return true;
        };
        return command.add_option(name, keep, help)->type_name(valueName);
    }

    void addJson(CLI::App& command) {
        command.add_flag_callback("--json", [this] { options_.json = true; }, "Write JSON, for programs");
    }

    CLI::Option* addDaily(CLI::App& command) {
        return command.add_flag_callback(
            "--daily", [this] { options_.seed = std::to_string(todaysSeed()); },
            "In place of --seed: today's, which is the same for everyone");
    }

    void addPlay() {
        CLI::App& command = addCommand(app_, "play", play, "Play in a window");
        CLI::Option* const pack = add(command, "--pack", options_.pack, "PACK", packHelp);
        CLI::Option* const seed = add(command, "--seed", options_.seed, "N", seedHelp);
        addDaily(command)->excludes(seed);
        add(command, "--level", options_.level, "NAME", levelHelp)->needs(pack);
        add(command, "--role", options_.role, "NAME", roleHelp)->needs(pack);
        add(command, "--race", options_.race, "NAME", raceHelp)->needs(pack);
    }

    void addRun() {
        CLI::App& command = addCommand(app_, "run", runKeys, "Play keys with no window, and show the result");
        CLI::Option* const pack = add(command, "--pack", options_.pack, "PACK", packHelp);
        CLI::Option* const seed = add(command, "--seed", options_.seed, "N", seedHelp);
        CLI::Option* const daily = addDaily(command)->excludes(seed);
        CLI::Option* const level = add(command, "--level", options_.level, "NAME", levelHelp);
        CLI::Option* const role = add(command, "--role", options_.role, "NAME", roleHelp);
        CLI::Option* const race = add(command, "--race", options_.race, "NAME", raceHelp);
        CLI::Option* const save =
            add(command, "--save", options_.save, "FILE", "Keep the game in a new file");
        add(command, "--resume", options_.resume, "FILE",
            "Play on in a saved game, in place of the seven above")
            ->excludes(pack, seed, daily, level, role, race, save);
        CLI::Option* const keys = add(command, "--keys", options_.keys, "KEYS", "The pack's keys, as typed");
        add(command, "--keys-file", options_.keysFile, "FILE", "The same from a file; - is standard input")
            ->excludes(keys);
        add(command, "--preset", options_.preset, "NAME",
            "Read the keys as the window does: classic, arrows or laptop");
        addJson(command);
    }

    void addGen() {
        CLI::App& command = addCommand(app_, "gen", generate, "Show generated levels, with nothing hidden");
        add(command, "--pack", options_.pack, "PACK", packHelp)->required();
        add(command, "--seeds", options_.seeds, "A..B", "The first and last seed, or one seed")->required();
        add(command, "--depth", options_.depth, "D", "The depth, from 1; 0 for a town")->required();
        addJson(command);
    }

    CLI::App& addGroup(const char* name, const char* help) {
        CLI::App& group = *app_.add_subcommand(name, help)->require_subcommand(1);
        addJson(group);
        return group;
    }

    void addPack() {
        CLI::App& group = addGroup("pack", "Show, check, compare, change, import and export packs");
        addJson(addCommand(group, "list", listPacks, "List the built-in packs"));

        CLI::App& show = addCommand(group, "show", showTable, "Show one table of a pack");
        add(show, "PACK", options_.pack, "", packOrTextHelp)->required();
        add(show, "TABLE", options_.table, "", ("One of " + tableNames()).c_str())->required();
        addJson(show);

        CLI::App& check = addCommand(group, "check", reportProblems, "Report a pack's errors and warnings");
        add(check, "PACK", options_.pack, "", packOrTextHelp)->required();
        addJson(check);

        CLI::App& diff = addCommand(group, "diff", comparePacks, "Compare two packs, field by field");
        add(diff, "BEFORE", options_.pack, "", packOrTextHelp)->required();
        add(diff, "AFTER", options_.otherPack, "", "Likewise")->required();
        addJson(diff);

        addNew(group);
        addSet(group);
        addImport(group);
        addCopy(group);
        addExport(group);
    }

    void addNew(CLI::App& group) {
        CLI::App& command =
            addCommand(group, "new", newPack, "Copy a pack into a new file, to make it your own");
        add(command, "FILE", options_.file, "", "A .ypack file that does not exist yet")->required();
        add(command, "--from", options_.pack, "PACK", packOrTextHelp)->required();
        addJson(command);
    }

    void addSet(CLI::App& group) {
        CLI::App& command = addCommand(group, "set", setFields, "Change fields of one row, or rules");
        add(command, "FILE", options_.file, "", fileHelp)->required();
        add(command, "TABLE", options_.table, "", ("One of " + tableNames()).c_str())->required();
        add(command, "NAME", options_.name, "", "A row's name or #id; leave it out for rules and about")
            ->required();
        command.add_option("ASSIGNMENTS", options_.assignments, "Each is FIELD=VALUE, such as level=7");
        addJson(command);
    }

    void addImport(CLI::App& group) {
        CLI::App& command = addCommand(group, "import", importTable, "Change and add rows from a file");
        add(command, "FILE", options_.file, "", fileHelp)->required();
        add(command, "TABLE", options_.table, "", tableOrAllHelp)->required();
        add(command, "SOURCE", options_.source, "", "The file to read; - is standard input")->required();
        add(command, "--format", options_.format, "F", importFormatsHelp().c_str());
        add(command, "--legend", options_.legend, "L",
            "For maps: a built-in legend's name, or a legend's file");
        add(command, "--level", options_.level, "NAME", "For maps: take only those with this name");
        command.add_flag("--replace", options_.replace, "Also remove the rows that the source does not have");
        command.add_flag("--dry-run", options_.dryRun, "Show what would change, and change nothing");
        command
            .add_option("--column", options_.columns,
                        "Take a column as a field, or with no FIELD leave it out")
            ->type_name("HEADING=FIELD")
            ->allow_extra_args(false);
        add(command, "--header-line", options_.headerLine, "N", "The line that holds the headings");
        command
            .add_option("--code", options_.codes,
                        "In a spoiler: whether a monster's lone code is eat or attack")
            ->type_name("MONSTER=KIND")
            ->allow_extra_args(false);
        addJson(command);
    }

    void addCopy(CLI::App& group) {
        CLI::App& command = addCommand(group, "copy", copyBetweenPacks,
                                       "Copy monsters or items from another pack, converting their scales");
        add(command, "FILE", options_.file, "", fileHelp)->required();
        add(command, "TABLE", options_.table, "", "monsters or items")->required();
        CLI::Option* const names =
            command.add_option("NAMES", options_.names, "Each is a row's name or #id in the other pack");
        add(command, "--from", options_.pack, "PACK", packOrTextHelp)->required();
        command.add_flag("--all", options_.everyRow, "Copy every row of the table")->excludes(names);
        command.add_flag("--replace", options_.replace,
                         "Overwrite a row of the same name, instead of adding another");
        command.add_flag("--corpses", options_.corpses, "If the pack has no corpses, bring them too");
        command.add_flag("--dry-run", options_.dryRun, "Show what would be done, and change nothing");
        addJson(command);
    }

    void addExport(CLI::App& group) {
        CLI::App& command = addCommand(group, "export", exportTable,
                                       "Write a table or a whole pack as text, or levels as maps");
        add(command, "PACK", options_.pack, "", packOrTextHelp)->required();
        add(command, "TABLE", options_.table, "", tableOrAllHelp)->required();
        add(command, "OUT", options_.out, "", "The file or folder to write; - is standard output")
            ->required();
        add(command, "--format", options_.format, "F", exportFormatsHelp().c_str());
        add(command, "--level", options_.level, "NAME", "Export only this level");
        addJson(command);
    }

    void addSolve() {
        CLI::App& command = addCommand(app_, "solve", solveLevel, "Search a scenario for its best opening");
        add(command, "--pack", options_.pack, "PACK", packHelp)->required();
        add(command, "--level", options_.level, "NAME", "The scenario's name or #id")->required();
        add(command, "--effort", options_.effort, "N", "Search this many times as long; by default, 1");
        add(command, "--trials", options_.trials, "N", "Games that the chance comes from; by default, 2000");
        add(command, "--seed", options_.seed, "N", "By default, 1");
        add(command, "--jobs", options_.jobs, "N", "By default, one for each core");
        addJson(command);
    }

    void addDuel() {
        CLI::App& command =
            addCommand(app_, "duel", fightDuels, "Fight a hero against one monster, many times");
        add(command, "--pack", options_.pack, "PACK", packHelp)->required();
        add(command, "--monster", options_.name, "NAME", "Its name or #id")->required();
        add(command, "--role", options_.role, "NAME", roleHelp);
        add(command, "--race", options_.race, "NAME", raceHelp);
        add(command, "--kit-depth", options_.depth, "D",
            "Give the best plain arms found by this depth, in place of the starting kit's");
        add(command, "--hero-level", options_.heroLevel, "L", "By default, the hero's starting level");
        add(command, "--fights", options_.fights, "N", "By default, 10000");
        add(command, "--seed", options_.seed, "N", "By default, 1");
        addJson(command);
    }

    void addSim() {
        constexpr const char* seedsHelp = "The first and last seed, or one seed";
        constexpr const char* jobsHelp = "Games to play at once; by default, one for each core";
        CLI::App& sim =
            *app_.add_subcommand("sim", "Have the auto-player play many games")->require_subcommand(0, 1);
        sim.preparse_callback([this](std::size_t) { action_ = simulate; });
        const std::array own{
            add(sim, "--pack", options_.pack, "PACK", packHelp),
            add(sim, "--seeds", options_.seeds, "A..B", seedsHelp),
            add(sim, "--role", options_.role, "NAME", roleHelp),
            add(sim, "--race", options_.race, "NAME", raceHelp),
            add(sim, "--jobs", options_.jobs, "N", jobsHelp),
            add(sim, "--out", options_.out, "FILE",
                "Keep the results in a SQLite file, and play only what it lacks"),
            add(sim, "--saves", options_.saves, "DIR", "Keep each game there, as seed-N.ysave")};
        addJson(sim);

        CLI::App& compare =
            addCommand(sim, "compare", compareGames, "Say whether a pack is easier than another");
        add(compare, "BEFORE", options_.pack, "", packHelp)->required();
        add(compare, "AFTER", options_.otherPack, "", "Likewise")->required();
        add(compare, "--seeds", options_.seeds, "A..B", seedsHelp)->required();
        add(compare, "--role", options_.role, "NAME", roleHelp);
        add(compare, "--race", options_.race, "NAME", raceHelp);
        add(compare, "--jobs", options_.jobs, "N", jobsHelp);

        CLI::App& merge = addCommand(sim, "merge", mergeFiles, "Gather results files into one");
        add(merge, "OUT", options_.out, "", "The file to make or add to")->required();
        merge.add_option("FILES", options_.sources, "Results of the same pack and version")->required();

        CLI::App& show = addCommand(sim, "show", showResults, "Report on a results file, playing nothing");
        add(show, "FILE", options_.file, "", "A file from --out or merge")->required();
        add(show, "--seeds", options_.seeds, "A..B", "Only these seeds");
        for (CLI::App* const command : {&compare, &merge, &show}) {
            addJson(*command);
            for (CLI::Option* const option : own)
                command->excludes(option);
        }
    }

    void addSave() {
        CLI::App& group = addGroup("save", "Look at, check, branch and recover saved games");
        CLI::App& show = addCommand(group, "show", showSave, "Show a saved game, changing nothing");
        add(show, "FILE", options_.file, "", "A .ysave file")->required();
        add(show, "--turn", options_.turn, "N", "Show it after the first command that reached this turn");
        addJson(show);

        CLI::App& verify =
            addCommand(group, "verify", verifySave, "Replay a game, and name the first turn that differs");
        add(verify, "FILE", options_.file, "", "A .ysave file")->required();
        addJson(verify);

        CLI::App& fork = addCommand(group, "fork", branchSave, "Start a new game from a turn of a saved one");
        add(fork, "FILE", options_.file, "", "A .ysave file, which is left as it is")->required();
        add(fork, "OUT", options_.out, "", "The new .ysave file")->required();
        add(fork, "--turn", options_.turn, "N", "Branch after the first command that reached this turn")
            ->required();
        add(fork, "--pack", options_.pack, "PACK", "Play on under this pack, in place of the game's own");
        fork.add_flag("--practice", options_.practice, "Let the new game's turns be taken back");
        addJson(fork);

        CLI::App& recover =
            addCommand(group, "recover", recoverSave, "Write what is sound in a damaged game to a new file");
        add(recover, "FILE", options_.file, "", "A .ysave file, which is left as it is")->required();
        add(recover, "OUT", options_.out, "", "The new .ysave file")->required();
        add(recover, "--pack", options_.pack, "PACK", "A copy of the game's pack, should its own be ruined");
        addJson(recover);

        CLI::App& story = addCommand(group, "story", tellStory, "Print a game's story");
        add(story, "FILE", options_.file, "", "A .ysave file")->required();
    }

    /// The rules that CLI11 cannot state.
    void requireWholeCommand() const {
        if (file_->count() > 0 && !app_.get_subcommands().empty())
            throw CLI::ExtrasError(file_->results());
        if (action_ == runKeys && !options_.resume && !(options_.pack && options_.seed))
            throw CLI::RequiredError("Either --resume, or --pack with --seed or --daily,");
        if (action_ == simulate && !(options_.pack && options_.seeds))
            throw CLI::RequiredError(options_.pack ? "--seeds" : "--pack");
        if (action_ == setFields && options_.assignments.empty() &&
            options_.name.value_or("").find('=') == std::string::npos)
            throw CLI::RequiredError("FIELD=VALUE");
        if (action_ == openFile && options_.file && isBareWord(*options_.file))
            throw CLI::ValidationError(fmt::format("\"{}\" is neither a command nor a file", *options_.file));
    }

    static bool isBareWord(const std::string& text) {
        std::error_code missing;
        return text.find_first_of("./") == std::string::npos && !std::filesystem::exists(text, missing);
    }

    std::string commandName() const {
        std::string name = "yendor";
        for (const CLI::App* command = &app_; !command->get_subcommands().empty();) {
            command = command->get_subcommands().front();
            name += ' ' + command->get_name();
        }
        return name;
    }

    CLI::App app_{
        "Yendor: a roguelike and the workshop that makes it. With no arguments, it opens its window.",
        "yendor"};
    Options options_;
    Action action_ = openFile;
    CLI::Option* file_ = nullptr;
};

} // namespace

int runCommandLine(std::span<char*> arguments) {
    try {
        const int status = Parser().run(arguments);
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        return status;
    } catch (const std::exception& error) {
        for (const std::string_view line : split(error.what(), '\n'))
            complain(line);
        return badInput;
    }
}

} // namespace yendor::cli
