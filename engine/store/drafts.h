#pragma once

#include "engine/content/pack.h"
#include "engine/store/disk.h"

#include <memory>

/// Unsaved work on packs, written aside so that it outlasts a crash.
namespace yendor {

struct UnsavedWork {
    std::filesystem::path file; ///< Empty for a pack that has never been saved.
    std::shared_ptr<const Pack> saved;
    std::shared_ptr<const Pack> edited;
};

/// One editor's unsaved work on one pack: a folder, which is locked while this lives. Unless it is removed,
/// it is then among the `abandonedDrafts`. Failures throw Error.
class Draft {
public:
    /// A new one among `drafts`, for work on `file`.
    static Draft begin(const std::filesystem::path& drafts, const std::filesystem::path& file);
    /// Takes up one that was abandoned, if no other editor has.
    static Draft adopt(const std::filesystem::path& folder);

    const std::filesystem::path& folder() const { return folder_; }
    /// An ordinary pack file.
    std::filesystem::path editedFile() const;

    void write(const UnsavedWork& work);
    UnsavedWork read() const;
    void remove() const;

private:
    Draft(std::filesystem::path folder, DiskFile origin)
        : folder_(std::move(folder)), origin_(std::move(origin)) {}

    std::filesystem::path folder_;
    DiskFile origin_; ///< It names the pack's file, and bears the lock.
    std::shared_ptr<const Pack> savedAsWritten_;
};

struct DraftListing {
    std::filesystem::path folder;
    std::filesystem::path file;
    std::string title;
    std::filesystem::file_time_type written;
};

/// Those that no editor holds, latest first.
std::vector<DraftListing> abandonedDrafts(const std::filesystem::path& drafts);

} // namespace yendor
