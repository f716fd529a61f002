// The commands that open the window.
#include "app/cli/arguments.h"
#include "app/cli/folders.h"
#include "app/cli/streams.h"
#include "app/window/launch.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"
#include "engine/store/pack_file.h"
#include "engine/store/save_reader.h"

namespace yendor::cli {
namespace {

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
            launch.pack = builtInPacks().keptApart(launch.pack);
        launch.level = levelFrom(*launch.pack, options);
        launch.hero = roleFrom(*launch.pack, options);
        launch.race = raceFrom(*launch.pack, options);
        if (!launch.level)
            mentionScenarios(*launch.pack);
    }
    return runWindow(launch, options.programName);
}

} // namespace yendor::cli
