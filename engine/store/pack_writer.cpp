#include "engine/store/pack_writer.h"

#include "engine/store/looking.h"
#include "engine/store/pack_file.h"

#include <xxhash.h>

namespace yendor {
namespace {

namespace fs = std::filesystem;

Fingerprint followedBy(Fingerprint earlier, std::string_view bytes) {
    return Fingerprint{XXH3_64bits_withSeed(bytes.data(), bytes.size(), static_cast<std::uint64_t>(earlier))};
}

} // namespace

Fingerprint fingerprintOf(const fs::path& path) {
    if (!identityOf(path))
        return Fingerprint::Missing;
    const DiskFile file = DiskFile::openToRead(path);
    Fingerprint print = followedBy({}, contentsOf(file, packKind));
    for (const std::string_view suffix : {walSuffix, journalSuffix}) {
        try {
            print = followedBy(print, contentsOf(DiskFile::openToRead(file.sideFile(suffix)), packKind));
        } catch (const Error&) {
            // As a rule there is none, and SQLite may remove one at any moment.
        }
    }
    return print;
}

std::string wholeImageOf(const fs::path& path) {
    return wholeImageOf(DiskFile::openToRead(path), packKind);
}

PackWriter::PackWriter(fs::path path) : path_(std::move(path)) {
    hold();
}

bool PackWriter::holdsFile() const {
    return file_ && file_->identity() == identityOf(path_);
}

void PackWriter::hold() {
    // The last writer may have replaced the file between our opening it and our locking it.
    while (!holdsFile()) {
        file_.reset();
        if (!identityOf(path_))
            return;
        if (const DiskFile file = DiskFile::openToRead(path_); file.size() > 0)
            requireKind(file, packKind);
        file_.emplace(DiskFile::openToWrite(path_, "changes"));
    }
}

Fingerprint PackWriter::write(const Pack& pack, Fingerprint expected) {
    const std::string image = packImage(pack);
    hold();
    // It would go on writing to a file that no longer has a name.
    if (file_ && file_->hasSqliteWriter())
        fail("{} cannot be written: another program has it open for writing; close it there first.",
             shown(path_));
    if (expected != Fingerprint::Unknown && expected != fingerprintOf(path_))
        fail("{} has just been changed by another program.", shown(path_));
    backup_ = file_ ? backUpIfOlder(*file_, packKind) : std::nullopt;
    file_.emplace(DiskFile::replace(path_, image));
    return followedBy({}, image);
}

} // namespace yendor
