#include "engine/store/migration.h"

#include "engine/store/looking.h"

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view backupExtension = ".bak";
/// In bytes. It leaves room for the rest within the 255 that file systems allow.
constexpr std::size_t longestBackupStem = 220;

std::string stemFor(const DiskFile& file, std::int64_t format) {
    return fmt::format("{}.format-{}", firstBytes(file.realPath().filename().string(), longestBackupStem),
                       format);
}

/// Whether a migration that then failed has left this very backup. A link would change with the original.
bool isBackupOf(const fs::path& path, const DiskFile& file, std::string_view image) {
    std::error_code error;
    return identityOf(path) != file.identity() && fs::file_size(path, error) == image.size() && !error &&
           DiskFile::openToRead(path).head(image.size()) == image;
}

} // namespace

std::string toText(const Backup& backup) {
    return fmt::format("{} is now in this release's format. It is kept as it was in {}.",
                       shown(backup.original.filename()), shown(backup.copy));
}

bool hasOlderFormat(const DiskFile& file, const FileKind& kind) {
    return file.size() > 0 && formatOf(file, kind) < kind.version;
}

std::optional<Backup> backUpIfOlder(const DiskFile& file, const FileKind& kind) {
    if (!hasOlderFormat(file, kind))
        return std::nullopt;
    const fs::path folder = file.realPath().parent_path();
    const std::string stem = stemFor(file, formatOf(file, kind));
    try {
        const std::string image = wholeImageOf(file, kind);
        if (fs::path first = (folder / stem) += backupExtension; isBackupOf(first, file, image))
            return Backup{file.path(), std::move(first)};
        const DiskFile copy = DiskFile::create(freePath(folder, stem, backupExtension), image, &file);
        return Backup{file.path(), copy.path()};
    } catch (const Error& error) {
        fail("{} is in an older format, and is left as it is because it cannot be backed up first. {}",
             shown(file.path()), error.what());
    }
}

} // namespace yendor
