#include "engine/store/drafts.h"

#include "engine/store/pack_file.h"

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr const char* draftOriginName = "origin";
constexpr const char* savedName = "saved.ypack";
constexpr const char* editedName = "edited.ypack";

/// A cell that cannot be read is left at its default.
std::shared_ptr<const Pack> readableIn(const fs::path& path) {
    try {
        return std::make_shared<Pack>(readPackFile(path));
    } catch (const BadCells& bad) {
        return std::make_shared<Pack>(bad.rest());
    }
}

std::optional<DraftListing> describeIfAbandoned(const fs::path& folder) {
    std::error_code unwritten;
    DraftListing listing{.folder = folder, .written = fs::last_write_time(folder / editedName, unwritten)};
    if (unwritten || !identityOf(folder / draftOriginName))
        return std::nullopt;
    try {
        const DiskFile origin = DiskFile::openToRead(folder / draftOriginName);
        if (origin.hasOtherWriter())
            return std::nullopt;
        listing.file = origin.pathWithin();
        listing.title = readPackAbout(folder / editedName).title;
    } catch (const Error&) {
        // It is offered all the same, and recovering it will say what is wrong.
    }
    return listing;
}

} // namespace

Draft Draft::begin(const fs::path& drafts, const fs::path& file) {
    const fs::path folder = drafts / uniqueId();
    makeFolder(folder);
    try {
        return {folder, DiskFile::create(folder / draftOriginName, file.string())};
    } catch (const Error&) {
        removeFolder(folder);
        throw;
    }
}

Draft Draft::adopt(const fs::path& folder) {
    try {
        return {folder, DiskFile::openToWrite(folder / draftOriginName)};
    } catch (const Error&) {
        if (describeIfAbandoned(folder))
            throw;
        fail("Another window has already dealt with that unsaved work.");
    }
}

fs::path Draft::editedFile() const {
    return folder_ / editedName;
}

void Draft::write(const UnsavedWork& work) {
    if (work.saved != savedAsWritten_) {
        writePackFile(*work.saved, folder_ / savedName);
        savedAsWritten_ = work.saved;
    }
    writePackFile(*work.edited, editedFile());
}

UnsavedWork Draft::read() const {
    return {origin_.pathWithin(), readableIn(folder_ / savedName), readableIn(editedFile())};
}

void Draft::remove() const {
    // First, so that a crash part way leaves nothing to offer.
    std::error_code ignored;
    fs::remove(editedFile(), ignored);
    removeFolder(folder_);
}

std::vector<DraftListing> abandonedDrafts(const fs::path& drafts) {
    std::vector<DraftListing> listings;
    for (const fs::path& folder : filesIn(drafts, "")) {
        if (std::optional<DraftListing> listing = describeIfAbandoned(folder))
            listings.push_back(std::move(*listing));
    }
    std::ranges::sort(listings, std::greater{}, &DraftListing::written);
    return listings;
}

} // namespace yendor
