#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

/// The start of a SQLite file, read with no help from SQLite: https://sqlite.org/fileformat.html
namespace yendor {

/// Yendor's own files have pages of this size. Another tool may rewrite one with any other.
inline constexpr std::size_t usualPageSize = 4096;

/// Like `substr`, but empty where that would throw.
inline std::string_view slice(std::string_view bytes, std::size_t at,
                              std::size_t count = std::string_view::npos) {
    return bytes.substr(std::min(at, bytes.size()), count);
}

inline std::uint64_t bigEndian(std::string_view bytes, std::size_t at, std::size_t width) {
    std::uint64_t value = 0;
    for (const char byte : slice(bytes, at, width))
        value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
}

class FileHeader {
public:
    static constexpr std::size_t length = 100;
    /// Each of these bytes is 1 for a file with a rollback journal, and 2 for one with a write-ahead log.
    static constexpr std::size_t writeVersionAt = 18;
    static constexpr std::size_t readVersionAt = 19;

    /// `file` may be any part of a file from its start.
    explicit FileHeader(std::string_view file) : bytes_(file.substr(0, length)) {}

    bool empty() const { return bytes_.empty(); }
    bool whole() const { return bytes_.size() == length; }
    bool looksLikeSqlite() const {
        constexpr std::string_view magic{"SQLite format 3\0", 16};
        return magic.starts_with(slice(bytes_, 0, magic.size()));
    }
    bool usesLog() const { return number(readVersionAt, 1) == 2; }
    std::int64_t applicationId() const { return static_cast<std::int64_t>(number(68, 4)); }
    std::int64_t version() const { return static_cast<std::int64_t>(number(60, 4)); }
    std::uint64_t pageSize() const { return number(16, 2) == 1 ? 65536 : number(16, 2); }
    /// In bytes. SQLite believes it only if it `isSizeCurrent`.
    std::uint64_t fileSize() const { return number(28, 4) * pageSize(); }
    /// Whether the size was written at the file's last change.
    bool isSizeCurrent() const { return number(24, 4) == number(92, 4); }

private:
    std::uint64_t number(std::size_t at, std::size_t width) const { return bigEndian(bytes_, at, width); }

    std::string bytes_;
};

} // namespace yendor
