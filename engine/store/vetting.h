#pragma once

#include "engine/store/database.h"

/// What a file must pass before the store reads a row of it, since it may be a stranger's. docs/safety.md
/// gives the reasons. Each function throws Error, in a sentence that names the file, unless it says
/// otherwise.
namespace yendor {

/// Goes by the header alone. It refuses a file that is empty, cut short, of another kind, or newer than this
/// release.
void requireKind(const DiskFile& file, const FileKind& kind);
/// The same for an open database, whose log may have changed its header, and then `requirePlainSchema`.
/// `name` starts the sentence.
void requireKind(Database& database, const FileKind& kind, const std::string& name);
/// Refuses only a file that is plainly another of Yendor's kinds, or of a newer release.
void requireNoOtherKind(const DiskFile& file, const FileKind& kind);

/// Throws Damage if the schema holds anything that SQLite would work out on Yendor's behalf, and that no
/// setting switches off. It must be the first use of a connection that loads the schema.
void requirePlainSchema(Database& database);

/// Refuses a file larger than any of Yendor's.
void requireSaneSize(const std::filesystem::path& path, std::uint64_t size, const FileKind& kind);
/// All of a file's bytes, if it is of a sane size.
std::string contentsOf(const DiskFile& file, const FileKind& kind);

/// Whether a file's header may be ahead of the rest, and its log in use, because Yendor is writing it.
bool isBeingWritten(const DiskFile& file, const FileKind& kind);

/// For a save, it throws DamagedSave.
[[noreturn]] void failAsDamaged(const FileKind& kind, const std::string& name, std::string_view cause);

} // namespace yendor
