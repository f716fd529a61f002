#pragma once

#include "engine/store/library.h"
#include "engine/store/profile.h"

#include <optional>

namespace yendor {

/// What the command line asks the window to open. With no file and no pack, the start page.
struct Launch {
    std::filesystem::path save;        ///< A game to resume.
    std::filesystem::path packFile;    ///< A pack to introduce, with Play and Edit.
    std::shared_ptr<const Pack> pack;  ///< A pack to start a game of, at once.
    std::optional<std::uint64_t> seed; ///< For that game, or the start page's; random if unset.
    LevelPlanId level;
    HeroId hero;
    RaceId race;
    std::filesystem::path builtInPacks;
    std::filesystem::path dataFolder;
};

/// Runs the window until it closes, and returns the exit status.
/// Throws Error, before any file is made or changed, if there is no display or the game cannot be opened.
int runWindow(const Launch& launch, char* programName);

} // namespace yendor
