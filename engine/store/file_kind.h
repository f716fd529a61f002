#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string_view>

/// The kinds of file that Yendor keeps, and the version of each.
namespace yendor {

/// One of the four formats, each of them a SQLite database.
struct FileKind {
    std::string_view noun;
    std::string_view extension;
    std::int32_t applicationId = 0;
    int version = 0; ///< The `user_version` that this release writes.
};

inline constexpr FileKind packKind{"pack", ".ypack", 0x5950414B, 5};           // "YPAK"
inline constexpr FileKind saveKind{"saved game", ".ysave", 0x59534156, 6};     // "YSAV"
inline constexpr FileKind profileKind{"profile", ".yprofile", 0x5950524F, 3};  // "YPRO"
inline constexpr FileKind resultsKind{"results file", ".ysim", 0x5953494D, 1}; // "YSIM"
inline constexpr std::array fileKinds{packKind, saveKind, profileKind, resultsKind};

/// Whether a file's header says that it is of this kind. Throws Error if it cannot be read.
bool isOfKind(const std::filesystem::path& path, const FileKind& kind);

} // namespace yendor
