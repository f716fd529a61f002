#pragma once

#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

/// What precedes the first write to a file of an earlier format. Failures throw Error, and change nothing.
namespace yendor {

/// A file as an earlier release left it.
struct Backup {
    std::filesystem::path original;
    std::filesystem::path copy;
};

/// Tells the user of it, in a sentence.
std::string toText(const Backup& backup);

bool hasOlderFormat(const DiskFile& file, const FileKind& kind);

/// Copies a file of an earlier format, with all that its log holds, to `NAME.format-N.bak` beside it. A name
/// that is taken gets a number. Nothing for a file of this release's format.
std::optional<Backup> backUpIfOlder(const DiskFile& file, const FileKind& kind);

} // namespace yendor
