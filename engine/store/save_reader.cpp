#include "engine/store/save_reader.h"

#include "engine/store/chronicle.h"
#include "engine/store/looking.h"

namespace yendor {
namespace {

SavedGame readAt(const DiskFile& file, const std::function<std::int64_t(const Chronicle&)>& command) {
    std::unique_ptr<SavedGame> saved;
    look(file, saveKind, [&](Database& database) {
        const Chronicle chronicle(database, shown(file.path()));
        saved = std::make_unique<SavedGame>(chronicle.savedAt(command(chronicle)));
    });
    return std::move(*saved);
}

} // namespace

SavedGame readSave(const std::filesystem::path& path) {
    return readSave(DiskFile::openToRead(path));
}

SavedGame readSave(const DiskFile& file) {
    return readAt(file, [](const Chronicle& chronicle) { return chronicle.head().command; });
}

SavedGame readSaveAtTurn(const std::filesystem::path& path, int turn) {
    return readAt(DiskFile::openToRead(path),
                  [&](const Chronicle& chronicle) { return chronicle.commandReaching(turn); });
}

} // namespace yendor
