#include "engine/store/disk.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <algorithm>
#include <cerrno>
#include <random>

namespace yendor {
namespace {

namespace fs = std::filesystem;

using os::OpenFor;

/// In bytes. With a number, an extension and a side file's suffix, it makes the 255 that file systems allow.
constexpr std::size_t longestStem = 232;

[[noreturn]] void failToWrite(const fs::path& path, int code) {
    fail("{} cannot be written: {}.", shown(path), causeOf(code));
}

[[noreturn]] void failToOpen(const fs::path& path, OpenFor purpose, int code) {
    if (code == EEXIST)
        fail("{} already exists, and will not be overwritten.", shown(path));
    if (purpose == OpenFor::Creating)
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

/// `name` is what an error calls the file.
os::Descriptor opened(const fs::path& path, OpenFor purpose, const fs::path& name) {
    try {
        return {path, purpose};
    } catch (const std::system_error& failure) {
        failToOpen(name, purpose, failure.code().value());
    }
}

void removeFile(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

void requireWritableFolder(const fs::path& folder, const fs::path& file) {
    if (isReadOnly(folder))
        fail("{} cannot be written: its folder is read-only.", shown(file));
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

bool isReadOnly(const fs::path& path) {
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    return !missing && ((status.permissions() & anyWrite) == fs::perms::none || !os::mayWrite(path));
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
    const std::string safe = replaced(printable(stem), "/", " ");
    const std::string_view name = firstBytes(safe, longestStem);
    for (int number = 1;; ++number) {
        fs::path path = folder / (number == 1 ? fmt::format("{}{}", name, extension)
                                              : fmt::format("{} {}{}", name, number, extension));
        if (!taken(path) && !taken(sideFileOf(path, walSuffix)))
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

fs::path sideFileOf(fs::path path, std::string_view suffix) {
    return path += suffix;
}

void removeSideFiles(const fs::path& path) {
    for (const std::string_view suffix : {walSuffix, journalSuffix, walIndexSuffix})
        removeFile(sideFileOf(path, suffix));
}

DiskFile::DiskFile(const fs::path& path, OpenFor purpose)
    : path_(path), descriptor_(opened(path, purpose, path)) {
    std::error_code error;
    realPath_ = fs::canonical(path, error);
    const os::FileFacts facts = descriptor_.facts();
    if (facts.isFolder)
        failToOpen(path, purpose, EISDIR);
    if (!facts.isOrdinary || error)
        fail("{} is not an ordinary file.", shown(path));
}

DiskFile::DiskFile(fs::path path, fs::path realPath, os::Descriptor descriptor)
    : path_(std::move(path)), realPath_(std::move(realPath)), descriptor_(std::move(descriptor)) {}

DiskFile DiskFile::openToRead(const fs::path& path) {
    return {path, OpenFor::Reading};
}

DiskFile DiskFile::openToWrite(const fs::path& path, std::string_view work) {
    const fs::path real = openToRead(path).realPath();
    if (isReadOnly(real))
        fail("{} is read-only, so {} could not be saved in it.", shown(path), work);
    if (isReadOnly(folderOf(real)))
        fail("{} is in a read-only folder, so {} could not be saved in it.", shown(path), work);
    DiskFile file(path, OpenFor::Writing);
    file.lock();
    return file;
}

DiskFile DiskFile::create(const fs::path& path, std::string_view bytes, const DiskFile* model) {
    if (!identityOf(path))
        requireWritableFolder(folderOf(path), path);
    DiskFile file(path, OpenFor::Creating);
    try {
        file.lock();
        if (model != nullptr)
            file.descriptor_.imitate(model->realPath());
        // SQLite would apply the leavings of an earlier file of this name to the new one.
        removeSideFiles(file.realPath());
        file.write(bytes);
    } catch (const Error&) {
        removeFile(path);
        throw;
    }
    os::flushFolder(folderOf(path));
    return file;
}

DiskFile DiskFile::replace(const fs::path& path, std::string_view bytes) {
    const fs::path target = targetOf(path);
    std::error_code error;
    if (const fs::file_status old = fs::status(target, error); fs::exists(old) && !fs::is_regular_file(old))
        fail("{} cannot be written: it is {}.", shown(path),
             fs::is_directory(old) ? "a folder" : "not an ordinary file");
    if (isReadOnly(target))
        fail("{} cannot be written: it is read-only.", shown(path));
    requireWritableFolder(folderOf(target), path);

    const fs::path draft = folderOf(target) / fmt::format(".yendor-{}.new", uniqueId());
    DiskFile file(path, target, opened(draft, OpenFor::Creating, path));
    try {
        file.lock();
        file.descriptor_.imitate(target);
        file.write(bytes);
        // SQLite would apply the old version's log to the new one.
        removeSideFiles(target);
        fs::rename(draft, target, error);
        if (error)
            failToWrite(path, error.value());
    } catch (const Error&) {
        removeFile(draft);
        throw;
    }
    os::flushFolder(folderOf(target));
    return file;
}

void DiskFile::lock() {
    try {
        if (!descriptor_.tryLock())
            fail("{} is already open in another window or program; close it there first.", shown(path_));
    } catch (const std::system_error& failure) {
        fail("{} cannot be locked: {}.", shown(path_), causeOf(failure.code().value()));
    }
}

void DiskFile::write(std::string_view bytes) const {
    try {
        descriptor_.writeDurably(bytes);
    } catch (const std::system_error& failure) {
        failToWrite(path_, failure.code().value());
    }
}

std::string DiskFile::head(std::size_t count) const {
    try {
        return descriptor_.read(count);
    } catch (const std::system_error& failure) {
        fail("{} cannot be read: {}.", shown(path_), causeOf(failure.code().value()));
    }
}

fs::path DiskFile::pathWithin() const {
    constexpr std::size_t longestPath = 4096;
    return head(longestPath);
}

bool DiskFile::hasSideFile(std::string_view suffix) const {
    std::error_code error;
    return fs::file_size(sideFile(suffix), error) > 0 && !error;
}

bool DiskFile::hasSqliteWriter() const {
    // A connection to a log holds its read lock until it closes.
    return descriptor_.hasSqliteWriter() ||
           (identityOf(sideFile(walSuffix)) && descriptor_.hasSqliteReader());
}

void replaceFile(const fs::path& path, std::string_view bytes) {
    DiskFile::replace(path, bytes);
}

ScratchFolder::ScratchFolder() {
    std::error_code error;
    const fs::path parent = fs::temp_directory_path(error);
    path_ = targetOf(error ? fs::path("/tmp") : parent) / ("yendor-" + uniqueId());
    if (fs::create_directory(path_, error))
        fs::permissions(path_, fs::perms::owner_all, error);
    if (error)
        failToWrite(path_, error.value());
}

ScratchFolder::~ScratchFolder() {
    removeFolder(path_);
}

} // namespace yendor
