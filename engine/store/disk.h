#pragma once

#include "engine/store/system.h"

#include <vector>

/// Files and folders, whatever they hold. Failures throw Error, as a sentence that names the file.
namespace yendor {

/// A path as a sentence names it: quoted, and safe to print.
std::string shown(const std::filesystem::path& path);
/// An `errno` as the end of a sentence about a file: "the disk is full".
std::string causeOf(int code);

/// 32 hex digits that no other call, here or anywhere, will give.
std::string uniqueId();

/// Goes by the permission bits too, so that marking a file read-only protects it even from root.
bool isReadOnly(const std::filesystem::path& path);
/// The absolute name that a path leads to through any links, whether or not a file has it yet.
std::filesystem::path targetOf(const std::filesystem::path& path);
/// `stem` and `extension` in a folder, with a number between them if that name is taken. Any text will do for
/// the stem: it is cut short, and loses its slashes and control characters.
std::filesystem::path freePath(const std::filesystem::path& folder, std::string_view stem,
                               std::string_view extension);

/// The entries of a folder that have an extension, in no order; none if the folder cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder, std::string_view extension);
/// Makes a folder and those above it, if they are missing.
void makeFolder(const std::filesystem::path& folder);
/// With all that it holds, as far as that can be done.
void removeFolder(const std::filesystem::path& folder);

/// What SQLite adds to the name of a database for the files that it keeps beside it.
inline constexpr std::string_view walSuffix = "-wal";
inline constexpr std::string_view journalSuffix = "-journal";
inline constexpr std::string_view walIndexSuffix = "-shm"; ///< SQLite can make this one again from the log.

std::filesystem::path sideFileOf(std::filesystem::path path, std::string_view suffix);
/// Removes all three, as far as that can be done.
void removeSideFiles(const std::filesystem::path& path);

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

    /// As it was given, for messages.
    const std::filesystem::path& path() const { return path_; }
    /// Absolute, with links followed. SQLite keeps its side files beside this.
    const std::filesystem::path& realPath() const { return realPath_; }
    std::filesystem::path sideFile(std::string_view suffix) const { return sideFileOf(realPath_, suffix); }
    /// Whether there is one, and it is not empty.
    bool hasSideFile(std::string_view suffix) const;
    /// Whether the file alone is the whole database.
    bool standsAlone() const { return !hasSideFile(walSuffix) && !hasSideFile(journalSuffix); }

    FileIdentity identity() const { return descriptor_.facts().identity; }
    std::uint64_t size() const { return descriptor_.facts().size; }
    /// The first bytes, or fewer if the file is shorter.
    std::string head(std::size_t count) const;
    /// What a file that holds only a path says.
    std::filesystem::path pathWithin() const;

    bool hasOtherWriter() const { return descriptor_.isLockedByAnother(); }
    /// Whether some SQLite connection is in the middle of writing it, or has its write-ahead log open.
    bool hasSqliteWriter() const;
    /// Whether a write-ahead log would be safe. A second name for the file would lead to no log, or to
    /// another.
    bool suitsLog() const { return descriptor_.supportsLog() && descriptor_.facts().names == 1; }
    /// Keeps other programs from deleting the log, which they do when they seem to be its last user.
    void holdLog(bool held) const { descriptor_.holdSqliteReadLock(held); }

private:
    DiskFile(const std::filesystem::path& path, os::OpenFor purpose);
    DiskFile(std::filesystem::path path, std::filesystem::path realPath, os::Descriptor descriptor);
    void lock();
    void write(std::string_view bytes) const;

    std::filesystem::path path_;
    std::filesystem::path realPath_;
    os::Descriptor descriptor_;
};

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
