#include "app/cli/folders.h"

#include "engine/base/error.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace yendor::cli {
namespace {

namespace fs = std::filesystem;

fs::path folderNamedBy(const char* variable) {
    const char* const value = std::getenv(variable);
    return value == nullptr ? fs::path() : fs::path(value);
}

fs::path homeFolder() {
    if (fs::path home = folderNamedBy("HOME"); !home.empty())
        return fs::absolute(home);
    if (const passwd* const user = ::getpwuid(::getuid()))
        return user->pw_dir;
    fail("There is no home folder to keep games in: set HOME or XDG_DATA_HOME.");
}

} // namespace

fs::path builtInPacksFolder() {
    std::error_code unknown; // Then the working folder is the best guess.
    return fs::read_symlink("/proc/self/exe", unknown).parent_path() / "packs";
}

fs::path dataFolder() {
    // The XDG specification says to ignore a relative path.
    const fs::path chosen = folderNamedBy("XDG_DATA_HOME");
    return (chosen.is_absolute() ? chosen : homeFolder() / ".local/share") / "yendor";
}

} // namespace yendor::cli
