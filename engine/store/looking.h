#pragma once

#include "engine/store/vetting.h"

#include <functional>

/// Reading a file with no change to it, and nothing left beside it, whether it is closed, is being written,
/// or was left by a writer that died. Each function throws Error.
namespace yendor {

/// Runs `read`, and turns Damage and SQLite's failures into a sentence that starts with `name`.
void reading(const FileKind& kind, const std::string& name, const std::function<void()>& read);

/// Vets a file, and lets `read` see one moment of it. It waits so long for another's lock.
void look(const DiskFile& file, const FileKind& kind, const std::function<void(Database&)>& read,
          int patienceMs = 2000);

/// A file's `user_version`, which may be in its log.
std::int64_t formatOf(const DiskFile& file, const FileKind& kind);
/// The bytes of one file that holds all that this one and its log do.
std::string wholeImageOf(const DiskFile& file, const FileKind& kind);

} // namespace yendor
