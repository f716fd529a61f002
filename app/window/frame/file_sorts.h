#pragma once

#include <cstdint>
#include <filesystem>

namespace yendor {

enum class FileSort : std::uint8_t { Pack, PackText, SavedGame, Results, Other };

/// What a file is meant to be: by its contents or, if they are spoilt, by its name. Throws Error if it cannot
/// be read.
FileSort sortOf(const std::filesystem::path& path);

/// A file dialog cannot choose a folder of pack text, so its `about.txt` stands for it.
std::filesystem::path wholeOf(const std::filesystem::path& packText);

} // namespace yendor
