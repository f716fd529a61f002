#include "engine/store/system.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <tuple>
#include <utility>

// Define YENDOR_PLAIN_POSIX to try, on Linux, what other systems get.
#if defined(F_OFD_SETLK) && !defined(YENDOR_PLAIN_POSIX)
#define YENDOR_DESCRIPTOR_LOCKS
#endif
#if defined(YENDOR_DESCRIPTOR_LOCKS) && __has_include(<linux/magic.h>)
#define YENDOR_VOLUME_KINDS
#include <linux/magic.h>
#include <sys/vfs.h>
#endif

namespace yendor {

namespace fs = std::filesystem;

std::optional<FileIdentity> identityOf(const fs::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return FileIdentity{static_cast<std::uint64_t>(status.st_dev), static_cast<std::uint64_t>(status.st_ino)};
}

namespace os {
namespace {

struct ByteRange {
    off_t from = 0;
    off_t length = 0;
};

// SQLite locks the 512 bytes at one gibibyte: https://sqlite.org/fileformat.html#the_lock_byte_page
constexpr ByteRange sqliteWriterByte{0x4000'0001, 1};
constexpr ByteRange sqliteReadersBytes{0x4000'0002, 510};

[[noreturn]] void failWith(int code) {
    throw std::system_error(code, std::generic_category());
}

struct flock lockOn(ByteRange bytes, short type) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_whence = SEEK_SET;
    lock.l_start = bytes.from;
    lock.l_len = bytes.length;
    return lock;
}

/// Whether a lock of this type would meet another's.
bool wouldClash(int descriptor, ByteRange bytes, short type) {
#ifdef YENDOR_DESCRIPTOR_LOCKS
    constexpr int ask = F_OFD_GETLK;
#else
    constexpr int ask = F_GETLK;
#endif
    struct flock lock = lockOn(bytes, type);
    return ::fcntl(descriptor, ask, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool flush(int descriptor) {
#ifdef F_FULLFSYNC // On macOS, fsync() stops at the drive's own cache.
    if (::fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return ::fsync(descriptor) == 0;
}

int flagsFor(OpenFor purpose) {
    constexpr int always = O_CLOEXEC | O_NONBLOCK | O_NOCTTY;
    if (purpose == OpenFor::Reading)
        return always | O_RDONLY;
    return always | O_RDWR | (purpose == OpenFor::Creating ? O_CREAT | O_EXCL : 0);
}

} // namespace

bool mayWrite(const fs::path& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

void flushFolder(const fs::path& folder) {
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        flush(descriptor);
        ::close(descriptor);
    }
}

Descriptor::Descriptor(const fs::path& path, OpenFor purpose) {
    if (path.native().find('\0') != std::string::npos) // The system would take what precedes it for the name.
        failWith(EINVAL);
    number_ = ::open(path.c_str(), flagsFor(purpose), 0666);
    if (number_ < 0)
        failWith(errno);
}

Descriptor::Descriptor(Descriptor&& other) noexcept
    : number_(std::exchange(other.number_, -1)), lockFile_(std::exchange(other.lockFile_, -1)) {}

Descriptor::~Descriptor() {
    for (const int each : {number_, lockFile_}) {
        if (each >= 0)
            ::close(each);
    }
}

FileFacts Descriptor::facts() const {
    struct stat status{};
    ::fstat(number_, &status);
    return {
        .identity = {static_cast<std::uint64_t>(status.st_dev), static_cast<std::uint64_t>(status.st_ino)},
        .size = static_cast<std::uint64_t>(status.st_size),
        .names = static_cast<std::uint64_t>(status.st_nlink),
        .isOrdinary = S_ISREG(status.st_mode),
        .isFolder = S_ISDIR(status.st_mode)};
}

std::string Descriptor::read(std::size_t count) const {
    std::string bytes(count, '\0');
    std::size_t filled = 0;
    while (filled < count) {
        const ssize_t taken = ::pread(number_, &bytes[filled], count - filled, static_cast<off_t>(filled));
        if (taken == 0)
            break;
        if (taken > 0)
            filled += static_cast<std::size_t>(taken);
        else if (errno != EINTR)
            failWith(errno);
    }
    bytes.resize(filled);
    return bytes;
}

void Descriptor::writeDurably(std::string_view bytes) const {
    while (!bytes.empty()) {
        if (const ssize_t written = ::write(number_, bytes.data(), bytes.size()); written >= 0)
            bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            failWith(errno);
    }
    if (!flush(number_))
        failWith(errno);
}

void Descriptor::imitate(const fs::path& model) const {
    struct stat status{};
    if (::stat(model.c_str(), &status) != 0)
        return;
    // Only root can give a file away, so the group is tried alone too.
    if (::fchown(number_, status.st_uid, status.st_gid) != 0)
        std::ignore = ::fchown(number_, static_cast<uid_t>(-1), status.st_gid);
    ::fchmod(number_, status.st_mode & 07777U);
}

bool Descriptor::hasSqliteWriter() const {
    return wouldClash(number_, sqliteWriterByte, F_RDLCK);
}

bool Descriptor::hasSqliteReader() const {
    return wouldClash(number_, sqliteReadersBytes, F_WRLCK);
}

#ifdef YENDOR_DESCRIPTOR_LOCKS

// The writer takes the byte after SQLite's, as every release has. flock() would not do: on NFS it becomes a
// lock on the whole file, which shuts readers out.
constexpr ByteRange writerByte{sqliteReadersBytes.from + sqliteReadersBytes.length, 1};

bool Descriptor::tryLock() {
    struct flock lock = lockOn(writerByte, F_WRLCK);
    if (::fcntl(number_, F_OFD_SETLK, &lock) == 0)
        return true;
    if (errno != EAGAIN && errno != EACCES)
        failWith(errno);
    return false;
}

bool Descriptor::isLockedByAnother() const {
    return wouldClash(number_, writerByte, F_RDLCK);
}

void Descriptor::holdSqliteReadLock(bool held) const {
    struct flock lock = lockOn(sqliteReadersBytes, held ? F_RDLCK : F_UNLCK);
    ::fcntl(number_, F_OFD_SETLK, &lock);
}

#else

// A plain POSIX lock on the file would go whenever this process closed any descriptor of it, and flock() on
// it would shut SQLite out. So flock() is used on an empty file that stands for it. That excludes only the
// writers on this machine.
namespace {

fs::path lockFileFor(FileIdentity file) {
    return fs::path(P_tmpdir) /
           (".yendor-lock-" + std::to_string(file.device) + '-' + std::to_string(file.inode));
}

constexpr int lockFileFlags = O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW;

} // namespace

bool Descriptor::tryLock() {
    if (lockFile_ < 0)
        lockFile_ = ::open(lockFileFor(facts().identity).c_str(), lockFileFlags | O_CREAT, 0444);
    if (lockFile_ >= 0 && ::flock(lockFile_, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno != EWOULDBLOCK)
        failWith(errno);
    ::close(std::exchange(lockFile_, -1));
    return false;
}

bool Descriptor::isLockedByAnother() const {
    const int probe = lockFile_ < 0 ? ::open(lockFileFor(facts().identity).c_str(), lockFileFlags) : -1;
    if (probe < 0)
        return false;
    const bool locked = ::flock(probe, LOCK_SH | LOCK_NB) != 0;
    ::close(probe);
    return locked;
}

void Descriptor::holdSqliteReadLock(bool /*held*/) const {}

#endif

bool Descriptor::supportsLog() const {
#ifdef YENDOR_VOLUME_KINDS
    constexpr auto remoteKinds = std::to_array<std::uint32_t>(
        {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, FUSE_SUPER_MAGIC, V9FS_MAGIC,
         AFS_SUPER_MAGIC, AFS_FS_MAGIC, CEPH_SUPER_MAGIC, CODA_SUPER_MAGIC});
    struct statfs volume{};
    return ::fstatfs(number_, &volume) == 0 &&
           std::ranges::count(remoteKinds, static_cast<std::uint32_t>(volume.f_type)) == 0;
#else
    return false;
#endif
}

} // namespace os
} // namespace yendor
