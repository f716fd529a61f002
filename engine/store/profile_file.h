#pragma once

#include "engine/store/looking.h"

#include <mutex>

/// How the store reaches the profile. Nothing here throws, or waits long.
namespace yendor::profile_file {

/// Long enough for another window's write, and too short to hold up play.
inline constexpr int patienceMs = 250;

/// The first format that has a table.
enum class Needs : std::uint8_t { AnyFormat = 1, SeenThrough = 2, BonesTable = 3 };

/// Held while this process has the profile open. Closing any descriptor of a file drops all of a process's
/// POSIX locks on it, so one thread's reading could otherwise undo the lock under another's writing.
std::unique_lock<std::mutex> takeTurn();

/// Changes the profile in one transaction, making it if there is none. Returns why it could not.
std::string change(const std::filesystem::path& path, Needs needs,
                   const std::function<void(Database&)>& write, int patience = patienceMs);

/// What `read` gives, or nothing if the profile cannot be read.
template <typename Read>
auto consult(const std::filesystem::path& path, const Read& read) {
    std::invoke_result_t<Read, Database&> found;
    try {
        const auto turn = takeTurn();
        look(
            DiskFile::openToRead(path), profileKind, [&](Database& database) { found = read(database); },
            patienceMs);
    } catch (const Error&) {
        // Play goes on without it.
    }
    return found;
}

} // namespace yendor::profile_file
