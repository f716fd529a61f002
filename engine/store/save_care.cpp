#include "engine/store/save_care.h"

#include "engine/store/looking.h"
#include "engine/store/save_list.h"

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr std::array sideSuffixes{walSuffix, journalSuffix};
constexpr std::size_t longestSaveStem = 200; ///< In bytes, leaving room for the side files' names.

std::string imageAt(const fs::path& path) {
    const DiskFile file = DiskFile::openToRead(path);
    requireSaneSize(file.path(), file.size(), saveKind);
    std::string image;
    look(file, saveKind, [&](Database& database) { image = imageOf(database); });
    return image;
}

void requireClosed(const fs::path& path) {
    if (DiskFile::openToRead(path).hasOtherWriter())
        fail("{} is being played. Leave the game first.", shown(path));
}

/// Makes one file of a killed game, so that its parts cannot be parted. What cannot be is left as it is.
void gather(const fs::path& path) {
    requireClosed(path);
    const auto isBeside = [&](std::string_view suffix) {
        return identityOf(sideFileOf(targetOf(path), suffix)).has_value();
    };
    if (std::ranges::none_of(sideSuffixes, isBeside) || isReadOnly(path))
        return;
    try {
        const DiskFile locked = DiskFile::openToWrite(path);
        const fs::file_time_type played = lastWritten(locked.realPath());
        // Only a log that agrees with the file may be written into it.
        look(locked, saveKind, [](Database&) {});
        connect(locked, 0).exec("PRAGMA journal_mode = DELETE");
        fs::last_write_time(path, played);
    } catch (const std::runtime_error&) {
        requireClosed(path);
    }
}

} // namespace

void copySave(const fs::path& from, const fs::path& to) {
    const std::string image = imageAt(from);
    if (!identityOf(to)) {
        DiskFile::create(to, image);
        return;
    }
    if (identityOf(to) == identityOf(from))
        fail("{} is the game's own file. Give the copy another name.", shown(to));
    if (!isOfKind(to, saveKind))
        fail("{} is not a saved game, and is left as it is. Give the copy another name.", shown(to));
    const DiskFile locked = DiskFile::openToWrite(to, "the copy");
    replaceFile(to, image);
}

fs::path duplicateSave(const fs::path& path) {
    fs::path copy = freePath(path.parent_path(), path.stem().string(), saveKind.extension);
    copySave(path, copy);
    return copy;
}

fs::path renameSave(const fs::path& path, std::string_view name) {
    name = trimmed(name);
    if (name.ends_with(saveKind.extension))
        name.remove_suffix(saveKind.extension.size());
    if (name.empty() || name.starts_with('.') || name.find('/') != name.npos || printable(name) != name ||
        name.size() > longestSaveStem)
        fail("\"{}\" cannot name a file. A name has no slash, starts with no dot, and has 1 to {} bytes.",
             printable(name), longestSaveStem);
    fs::path to = (path.parent_path() / name) += saveKind.extension;
    if (to == path)
        return to;
    for (const std::string_view suffix : {std::string_view(), walSuffix, journalSuffix}) {
        if (const fs::path taken = sideFileOf(to, suffix); fs::exists(fs::symlink_status(taken)))
            fail("There is already a file named {}.", shown(taken));
    }
    gather(path);
    std::error_code error;
    fs::rename(path, to, error);
    if (error)
        fail("{} cannot be renamed: {}.", shown(path), causeOf(error.value()));
    for (const std::string_view suffix : sideSuffixes)
        fs::rename(sideFileOf(path, suffix), sideFileOf(to, suffix), error);
    fs::remove(sideFileOf(path, walIndexSuffix), error);
    return to;
}

void discardSave(const fs::path& path, const std::function<bool(const fs::path&)>& discard) {
    gather(path);
    if (!discard(path))
        fail("{} cannot be moved to the trash, and is left where it is.", shown(path));
    for (const std::string_view suffix : sideSuffixes) {
        if (const fs::path side = sideFileOf(path, suffix); identityOf(side) && !discard(side))
            fail("{} cannot be moved to the trash, and is left where it is.", shown(side));
    }
    std::error_code ignored;
    fs::remove(sideFileOf(path, walIndexSuffix), ignored);
}

} // namespace yendor
