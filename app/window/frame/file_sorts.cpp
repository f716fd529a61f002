#include "app/window/frame/file_sorts.h"

#include "engine/store/disk.h"
#include "engine/store/exchange.h"
#include "engine/store/file_kind.h"

namespace yendor {
namespace {

/// One table can be text or JSON too, but only a whole pack says what it is about.
bool holdsWholePack(const std::filesystem::path& path) {
    const std::string start = DiskFile::openToRead(path).head(std::size_t{1} << 16U);
    return start.find("[about]") != std::string::npos || start.find("\"about\":") != std::string::npos;
}

} // namespace

FileSort sortOf(const std::filesystem::path& path) {
    if (std::error_code missing; std::filesystem::is_directory(path, missing))
        return FileSort::PackText;
    if (isOfKind(path, saveKind))
        return FileSort::SavedGame;
    if (isOfKind(path, resultsKind))
        return FileSort::Results;
    if (isOfKind(path, packKind) || path.extension() == packKind.extension)
        return FileSort::Pack;
    if (path.extension() == saveKind.extension)
        return FileSort::SavedGame;
    return namesPackText(path) && holdsWholePack(path) ? FileSort::PackText : FileSort::Other;
}

std::filesystem::path wholeOf(const std::filesystem::path& packText) {
    return packText.filename() == "about.txt" ? std::filesystem::absolute(packText).parent_path() : packText;
}

} // namespace yendor
