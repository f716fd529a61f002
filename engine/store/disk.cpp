#include "engine/store/disk.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <random>

namespace yendor {
namespace {

namespace fs = std::filesystem;

// SQLite locks the 512 bytes at one gigabyte, and its readers share the last 510. Our writer takes the next
// byte. flock() would not do: on NFS it becomes a lock on the whole file, which shuts readers out.
constexpr off_t sqliteWriterByte = 0x4000'0001;
constexpr off_t sqliteReadersFrom = 0x4000'0002;
constexpr off_t sqliteReadersLength = 510;
constexpr off_t writerByte = sqliteReadersFrom + sqliteReadersLength;

struct flock byteRange(int type, off_t from, off_t length) {
    struct flock range{};
    range.l_type = static_cast<short>(type);
    range.l_whence = SEEK_SET;
    range.l_start = from;
    range.l_len = length;
    return range;
}

[[noreturn]] void failToWrite(const fs::path& path, int code) {
    fail("{} cannot be written: {}.", shown(path), causeOf(code));
}

[[noreturn]] void failToOpen(const fs::path& path, int flags, int code) {
    if (code == EEXIST)
        fail("{} already exists, and will not be overwritten.", shown(path));
    if ((flags & O_CREAT) != 0)
        failToWrite(path, code);
    if (code == ENOENT || code == ENOTDIR)
        fail("{} does not exist.", shown(path));
    if (code == EISDIR)
        fail("{} is a folder, not a file.", shown(path));
    fail("{} cannot be opened: {}.", shown(path), causeOf(code));
}

fs::path folderOf(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : fs::path(".");
}

struct stat statusOf(int descriptor) {
    struct stat status{};
    ::fstat(descriptor, &status);
    return status;
}

bool writeDurably(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return ::fsync(descriptor) == 0;
}

/// Only root can give a file away, so the group is tried alone too.
void copyOwnership(const struct stat& from, int descriptor) {
    if (::fchown(descriptor, from.st_uid, from.st_gid) != 0)
        std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), from.st_gid);
    ::fchmod(descriptor, from.st_mode & ALLPERMS);
}

void requireWritableFolder(const fs::path& folder, const fs::path& file) {
    if (isReadOnly(folder))
        fail("{} cannot be written: its folder is read-only.", shown(file));
}

/// Makes a new name survive a power cut, where the file system allows.
void syncFolderOf(const fs::path& path) {
    const int descriptor = ::open(folderOf(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

} // namespace

std::string shown(const fs::path& path) {
    return '"' + printable(path.string()) + '"';
}

std::string uniqueId() {
    std::random_device source;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

std::string causeOf(int code) {
    switch (code) {
    case ENOSPC:
    case EDQUOT: return "the disk is full";
    case EACCES:
    case EPERM: return "permission is denied";
    case EISDIR: return "it is a folder";
    case EROFS: return "the disk is read-only";
    case ENOENT:
    case ENOTDIR: return "its folder does not exist";
    default: break;
    }
    std::string cause = std::generic_category().message(code);
    cause[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(cause[0])));
    return cause;
}

std::optional<FileIdentity> identityOf(const fs::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return FileIdentity{status.st_dev, status.st_ino};
}

bool isReadOnly(const fs::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return false;
    return (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || ::access(path.c_str(), W_OK) != 0;
}

fs::path targetOf(const fs::path& path) {
    constexpr int mostLinks = 40; // As Linux allows.
    std::error_code error;
    fs::path target = fs::absolute(path, error);
    for (int links = 0; links < mostLinks && fs::is_symlink(target, error); ++links)
        target = target.parent_path() / fs::read_symlink(target, error);
    const fs::path plain = fs::weakly_canonical(target, error);
    return error ? target : plain;
}

fs::path freePath(const fs::path& folder, std::string_view stem, std::string_view extension) {
    const auto taken = [](const fs::path& path) {
        std::error_code missing;
        return fs::exists(fs::symlink_status(path, missing));
    };
    for (int number = 1;; ++number) {
        fs::path path = folder / (number == 1 ? fmt::format("{}{}", stem, extension)
                                              : fmt::format("{} {}{}", stem, number, extension));
        if (!taken(path) && !taken(fs::path(path) += walSuffix))
            return path;
    }
}

std::vector<fs::path> filesIn(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().extension() == extension)
            paths.push_back(entry->path());
    }
    return paths;
}

void makeFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        fail("The folder {} cannot be made: {}.", shown(folder),
             error == std::errc::not_a_directory ? "a file is in its way" : causeOf(error.value()));
}

void removeFolder(const fs::path& folder) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

// Without O_NONBLOCK, opening a named pipe would wait for ever.
DiskFile::DiskFile(const fs::path& path, int flags)
    : path_(path), descriptor_(::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666)) {
    if (descriptor_ < 0)
        failToOpen(path, flags, errno);
    std::error_code error;
    realPath_ = fs::canonical(path, error);
    const mode_t mode = statusOf(descriptor_).st_mode;
    if (S_ISREG(mode) && !error)
        return;
    ::close(descriptor_);
    if (S_ISDIR(mode))
        failToOpen(path, flags, EISDIR);
    fail("{} is not an ordinary file.", shown(path));
}

DiskFile::DiskFile(const fs::path& path, const fs::path& realPath, int descriptor)
    : path_(path), realPath_(realPath), descriptor_(descriptor) {}

DiskFile::DiskFile(DiskFile&& other) noexcept
    : path_(std::move(other.path_)), realPath_(std::move(other.realPath_)),
      descriptor_(std::exchange(other.descriptor_, -1)) {}

DiskFile::~DiskFile() {
    if (descriptor_ >= 0)
        ::close(descriptor_);
}

DiskFile DiskFile::openToRead(const fs::path& path) {
    return {path, O_RDONLY};
}

DiskFile DiskFile::openToWrite(const fs::path& path, std::string_view work) {
    const fs::path real = openToRead(path).realPath();
    if (isReadOnly(real))
        fail("{} is read-only, so {} could not be saved in it.", shown(path), work);
    if (isReadOnly(folderOf(real)))
        fail("{} is in a read-only folder, so {} could not be saved in it.", shown(path), work);
    DiskFile file(path, O_RDWR);
    file.lock();
    return file;
}

DiskFile DiskFile::create(const fs::path& path, std::string_view bytes, const DiskFile* model) {
    if (!identityOf(path))
        requireWritableFolder(folderOf(path), path);
    DiskFile file(path, O_RDWR | O_CREAT | O_EXCL);
    try {
        file.lock();
        if (model != nullptr)
            copyOwnership(statusOf(model->descriptor_), file.descriptor_);
        // SQLite would apply the leavings of an earlier file of this name to the new one.
        removeSideFiles(file.realPath());
        if (!writeDurably(file.descriptor_, bytes))
            failToWrite(path, errno);
    } catch (const Error&) {
        ::unlink(path.c_str());
        throw;
    }
    syncFolderOf(path);
    return file;
}

DiskFile DiskFile::replace(const fs::path& path, std::string_view bytes) {
    const fs::path target = targetOf(path);
    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        fail("{} cannot be written: it is {}.", shown(path),
             S_ISDIR(old.st_mode) ? "a folder" : "not an ordinary file");
    if (isReadOnly(target))
        fail("{} cannot be written: it is read-only.", shown(path));
    requireWritableFolder(folderOf(target), path);

    const fs::path draft = folderOf(target) / fmt::format(".yendor-{}.new", uniqueId());
    DiskFile file(path, target, ::open(draft.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file.descriptor_ < 0)
        failToWrite(path, errno);
    try {
        file.lock();
        if (exists)
            copyOwnership(old, file.descriptor_);
        if (!writeDurably(file.descriptor_, bytes))
            failToWrite(path, errno);
        // SQLite would apply the old version's log to the new one.
        removeSideFiles(target);
        if (::rename(draft.c_str(), target.c_str()) != 0)
            failToWrite(path, errno);
    } catch (const Error&) {
        ::unlink(draft.c_str());
        throw;
    }
    syncFolderOf(target);
    return file;
}

void DiskFile::lock() const {
    struct flock range = byteRange(F_WRLCK, writerByte, 1);
    if (::fcntl(descriptor_, F_OFD_SETLK, &range) == 0)
        return;
    if (errno == EAGAIN || errno == EACCES)
        fail("{} is already open in another window or program; close it there first.", shown(path_));
    fail("{} cannot be locked: {}.", shown(path_), causeOf(errno));
}

/// Whether a lock of this type would meet another's.
bool DiskFile::isLocked(int type, std::int64_t from, std::int64_t length) const {
    struct flock range = byteRange(type, from, length);
    return ::fcntl(descriptor_, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

bool DiskFile::hasOtherWriter() const {
    return isLocked(F_RDLCK, writerByte, 1);
}

bool DiskFile::hasSqliteWriter() const {
    // A connection to a log holds its read lock until it closes.
    return isLocked(F_RDLCK, sqliteWriterByte, 1) ||
           (identityOf(sideFile(walSuffix)) && isLocked(F_WRLCK, sqliteReadersFrom, sqliteReadersLength));
}

void DiskFile::holdDatabaseOpen(bool held) const {
    struct flock range = byteRange(held ? F_RDLCK : F_UNLCK, sqliteReadersFrom, sqliteReadersLength);
    ::fcntl(descriptor_, F_OFD_SETLK, &range);
}

fs::path DiskFile::sideFile(std::string_view suffix) const {
    return fs::path(realPath_) += suffix;
}

FileIdentity DiskFile::identity() const {
    const struct stat status = statusOf(descriptor_);
    return {status.st_dev, status.st_ino};
}

std::uint64_t DiskFile::size() const {
    return static_cast<std::uint64_t>(statusOf(descriptor_).st_size);
}

std::string DiskFile::head(std::size_t count) const {
    std::string bytes(count, '\0');
    const ssize_t taken = ::pread(descriptor_, bytes.data(), count, 0);
    if (taken < 0)
        fail("{} cannot be read: {}.", shown(path_), causeOf(errno));
    bytes.resize(static_cast<std::size_t>(taken));
    return bytes;
}

bool DiskFile::isRemote() const {
    constexpr auto remoteKinds = std::to_array<std::uint32_t>(
        {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, FUSE_SUPER_MAGIC, V9FS_MAGIC,
         AFS_SUPER_MAGIC, AFS_FS_MAGIC, CEPH_SUPER_MAGIC, CODA_SUPER_MAGIC});
    struct statfs volume{};
    return ::fstatfs(descriptor_, &volume) != 0 ||
           std::ranges::count(remoteKinds, static_cast<std::uint32_t>(volume.f_type)) > 0;
}

void removeSideFiles(const fs::path& path) {
    for (const std::string_view suffix : {walSuffix, journalSuffix, std::string_view("-shm")})
        ::unlink((fs::path(path) += suffix).c_str());
}

void replaceFile(const fs::path& path, std::string_view bytes) {
    DiskFile::replace(path, bytes);
}

ScratchFolder::ScratchFolder() {
    std::error_code error;
    const fs::path parent = fs::temp_directory_path(error);
    std::string pattern = (error ? fs::path("/tmp") : parent) / "yendor-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr)
        failToWrite(pattern, errno);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    removeFolder(path_);
}

} // namespace yendor
