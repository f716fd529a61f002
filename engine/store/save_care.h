#pragma once

#include <filesystem>
#include <functional>

/// Saves as files. A killed game's last turns are in a `-wal` beside it, and each of these takes them along.
/// None overwrites anything unless it says so. Failures throw Error.
namespace yendor {

/// Writes one file that holds the whole game, even one that is being played. If `to` exists, it is replaced,
/// but only if it is some other save that is not open.
void copySave(const std::filesystem::path& from, const std::filesystem::path& to);
/// A copy beside it, under a name that is free.
std::filesystem::path duplicateSave(const std::filesystem::path& path);

/// Gives the new path. Like the next, it refuses a game that is open.
std::filesystem::path renameSave(const std::filesystem::path& path, std::string_view name);
/// `discard` takes one file away, as to the trash, and says whether it could.
void discardSave(const std::filesystem::path& path,
                 const std::function<bool(const std::filesystem::path&)>& discard);

} // namespace yendor
