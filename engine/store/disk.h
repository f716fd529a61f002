#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Everything that the store asks of the operating system. Failures throw Error.
namespace yendor {

/// A path as a sentence names it: quoted, and safe to print.
std::string shown(const std::filesystem::path& path);
/// An `errno` as the end of a sentence about a file: "the disk is full".
std::string causeOf(int code);

/// 32 hex digits that no other call, here or anywhere, will give.
std::string uniqueId();

/// Which file a name leads to. It stays with the file through renaming and deletion.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileIdentity&) const = default;
};

std::optional<FileIdentity> identityOf(const std::filesystem::path& path);
/// Goes by the permission bits too, so that marking a file read-only protects it even from root.
bool isReadOnly(const std::filesystem::path& path);
/// The absolute name that a path leads to through any links, whether or not a file has it yet.
std::filesystem::path targetOf(const std::filesystem::path& path);
/// `stem` and `extension` in a folder, with a number between them if that name is taken.
std::filesystem::path freePath(const std::filesystem::path& folder, std::string_view stem,
                               std::string_view extension);

/// The entries of a folder that have an extension, in no order; none if the folder cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder, std::string_view extension);
/// Makes a folder and those above it, if they are missing.
void makeFolder(const std::filesystem::path& folder);
/// With all that it holds, as far as that can be done.
void removeFolder(const std::filesystem::path& folder);

/// An open regular file.
class DiskFile {
public:
    static DiskFile openToRead(const std::filesystem::path& path);
    /// Opens a file as its one writer. The lock admits readers, excludes other writers even within this
    /// process, and dies with the process.
    /// `work` is what would go unsaved if the file were read-only.
    static DiskFile openToWrite(const std::filesystem::path& path, std::string_view work = "play");
    /// The same for a file that must not exist yet. Leaves nothing behind if it fails.
    /// It takes the owner and permissions of any `model`.
    static DiskFile create(const std::filesystem::path& path, std::string_view bytes,
                           const DiskFile* model = nullptr);
    /// The same for a whole new version of a file, which takes its place at one stroke, already locked. Links
    /// to the file and its permissions are kept. A failure leaves the old version, and nothing else.
    static DiskFile replace(const std::filesystem::path& path, std::string_view bytes);

    DiskFile(DiskFile&& other) noexcept;
    DiskFile& operator=(DiskFile&&) = delete;
    ~DiskFile();

    /// As it was given, for messages.
    const std::filesystem::path& path() const { return path_; }
    /// Absolute, with links followed. SQLite keeps its side files beside this.
    const std::filesystem::path& realPath() const { return realPath_; }
    std::filesystem::path sideFile(std::string_view suffix) const;

    FileIdentity identity() const;
    std::uint64_t size() const;
    /// The first bytes, or fewer if the file is shorter.
    std::string head(std::size_t count) const;
    /// All of a file that is known to be small.
    std::string text() const { return head(size()); }
    bool hasOtherWriter() const;
    /// Whether some SQLite connection is in the middle of writing it, or has its write-ahead log open.
    bool hasSqliteWriter() const;
    /// Whether the file is on a kind of volume that may not share memory between processes.
    bool isRemote() const;

    /// Holds or releases a share of SQLite's own read lock. POSIX drops SQLite's whenever this process closes
    /// any descriptor of the file, and another program could then delete the write-ahead log in mid-game.
    void holdDatabaseOpen(bool held) const;

private:
    DiskFile(const std::filesystem::path& path, int flags);
    DiskFile(const std::filesystem::path& path, const std::filesystem::path& realPath, int descriptor);
    void lock() const;
    bool isLocked(int type, std::int64_t from, std::int64_t length) const;

    std::filesystem::path path_;
    std::filesystem::path realPath_;
    int descriptor_ = -1;
};

inline constexpr std::string_view walSuffix = "-wal";
inline constexpr std::string_view journalSuffix = "-journal";

/// Removes what SQLite may have kept beside a file.
void removeSideFiles(const std::filesystem::path& path);

/// `DiskFile::replace`, for whoever has no more to do with the file.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// A private temporary folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace yendor
