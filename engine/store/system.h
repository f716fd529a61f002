#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// What the store needs of the operating system and the standard library does not offer: locks, flushing,
/// ownership, and the identity of a file. A port to a system that is not POSIX replaces only system.cpp.
namespace yendor {

/// Which file a name leads to. It stays with the file through renaming and deletion.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileIdentity&) const = default;
};

/// Nothing if no file has the name.
std::optional<FileIdentity> identityOf(const std::filesystem::path& path);

namespace os {

/// Whether the system would let this process write a file or a folder.
bool mayWrite(const std::filesystem::path& path);
/// Makes the names in a folder survive a power cut, where the file system allows.
void flushFolder(const std::filesystem::path& folder);

enum class OpenFor : std::uint8_t {
    Reading,
    Writing,
    Creating, ///< The same, for a file that must not exist yet.
};

struct FileFacts {
    FileIdentity identity;
    std::uint64_t size = 0;
    std::uint64_t names = 0; ///< More than one if it has hard links.
    bool isOrdinary = false;
    bool isFolder = false;
};

/// An open file. Failures throw std::system_error, with an `errno`.
class Descriptor {
public:
    /// Never waits, even for a named pipe.
    Descriptor(const std::filesystem::path& path, OpenFor purpose);
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&&) = delete;
    ~Descriptor();

    FileFacts facts() const;
    /// The first bytes, or fewer if the file is shorter.
    std::string read(std::size_t count) const;
    /// Returns once the bytes are on the disk.
    void writeDurably(std::string_view bytes) const;
    /// Takes the owner, group and permissions of another file, as far as this process may.
    void imitate(const std::filesystem::path& model) const;

    /// Takes Yendor's lock for the one writer, or says that another descriptor, in any process, has it. The
    /// lock admits readers, and lasts until the descriptor is closed or the process dies.
    bool tryLock();
    bool isLockedByAnother() const;

    /// Whether some SQLite connection is in a transaction that writes, or in any at all.
    bool hasSqliteWriter() const;
    bool hasSqliteReader() const;
    /// Holds or releases a share of SQLite's own read lock. POSIX drops SQLite's whenever this process closes
    /// any descriptor of the file, and another program could then delete the write-ahead log in mid-game.
    void holdSqliteReadLock(bool held) const;
    /// Whether a write-ahead log is known to be safe here. It needs memory that all of the file's users
    /// share, which a network volume does not give, and it needs `holdSqliteReadLock` to work.
    bool supportsLog() const;

private:
    int number_ = -1;
    int lockFile_ = -1; ///< Bears the writer's lock on a system that cannot put it on the file itself.
};

} // namespace os
} // namespace yendor
