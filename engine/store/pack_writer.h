#pragma once

#include "engine/content/pack.h"
#include "engine/store/migration.h"

/// Changing a pack's file, without losing another program's change to it.
namespace yendor {

/// A digest of all that a pack's file holds, with whatever SQLite keeps beside it. Sizes and times would miss
/// a change that keeps both.
enum class Fingerprint : std::uint64_t { Unknown, Missing };

/// Throws Error if the file is there but cannot be read.
Fingerprint fingerprintOf(const std::filesystem::path& path);

/// The bytes of one file that holds all that a pack's file does, even cells and tables that mean nothing to
/// Yendor. Throws Error.
std::string wholeImageOf(const std::filesystem::path& path);

/// The one writer of a pack's file, for as long as it lives. Readers are not held up.
///
/// To change a file, make its writer, then read it, then write.
class PackWriter {
public:
    /// The file need not exist yet. Throws Error if it has a writer, is read-only, or is anything but a pack
    /// that this release can read.
    explicit PackWriter(std::filesystem::path path);

    const std::filesystem::path& path() const { return path_; }
    /// False once another program has replaced or deleted the file, since the lock stays with the old one.
    bool holdsFile() const;
    /// Replaces the file at one stroke, and waits for the disk. Throws Error, leaving the file as it was.
    /// Programs that know nothing of the lock are guarded against by saying what the file should still hold.
    Fingerprint write(const Pack& pack, Fingerprint expected = Fingerprint::Unknown);
    /// Made by the last `write`, if that found an earlier format. The user must be told.
    const std::optional<Backup>& backup() const { return backup_; }

private:
    void hold();

    std::filesystem::path path_;
    std::optional<DiskFile> file_;
    std::optional<Backup> backup_;
};

} // namespace yendor
