#pragma once

#include <filesystem>

namespace yendor::cli {

/// `packs` beside the executable, whatever the working folder and whatever link it was started by.
std::filesystem::path builtInPacksFolder();

/// `yendor` in the XDG data folder. It may not exist yet.
std::filesystem::path dataFolder();

} // namespace yendor::cli
