#pragma once

#include <filesystem>

namespace yendor::cli {

/// `packs` beside the program, as in a build folder, or else where they are installed. Both are found from
/// the program itself, whatever link it was started by, so an installed tree can be moved.
std::filesystem::path builtInPacksFolder();

/// `yendor` in the user's data folder. It may not exist yet.
std::filesystem::path dataFolder();

} // namespace yendor::cli
