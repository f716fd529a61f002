#include "engine/store/pack_collection.h"

#include "engine/store/file_kind.h"
#include "engine/store/pack_file.h"
#include "engine/store/pack_writer.h"

namespace yendor {
namespace {

namespace fs = std::filesystem;

constexpr const char* originName = "origin";

/// Nothing if the file is missing, or is no pack that this release can read.
std::optional<About> aboutOf(const fs::path& path) {
    try {
        return readPackCover(path).about;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

/// A folder that holds a copy of a pack, and the path that it came from.
struct PackCollection::Spare {
    fs::path folder;
    fs::path origin;

    fs::path copy() const {
        return folder / fs::path(origin.filename()).replace_extension(packKind.extension);
    }
    std::string id() const { return aboutOf(copy()).value_or(About{}).id; }
    /// The original, unless it has gone or another pack has taken its name.
    fs::path file() const {
        const std::optional<About> there = aboutOf(origin);
        return there && there->id == id() ? origin : copy();
    }
};

PackCollection::PackCollection(PackLibrary builtIn, const fs::path& dataFolder)
    : builtIn_(std::move(builtIn)), data_(targetOf(dataFolder)) {}

std::vector<PackCollection::Spare> PackCollection::spares() const {
    std::vector<Spare> found;
    for (const fs::path& folder : filesIn(sparesFolder(), "")) {
        try {
            found.push_back({folder, DiskFile::openToRead(folder / originName).pathWithin()});
        } catch (const Error&) {
            // Another window is making or removing it.
        }
    }
    return found;
}

bool PackCollection::isOwn(const fs::path& path) const {
    return path.extension() == packKind.extension && targetOf(path.parent_path()) == targetOf(ownFolder());
}

bool PackCollection::isSpare(const fs::path& path) const {
    return targetOf(path).parent_path().parent_path() == targetOf(sparesFolder());
}

std::vector<PackListing> PackCollection::list() const {
    std::vector<PackListing> others;
    for (const fs::path& path : filesIn(ownFolder(), packKind.extension))
        others.push_back(listingOf(path.filename(), path));
    for (const Spare& spare : spares()) {
        const fs::path file = spare.file();
        if (std::ranges::find(others, file, &PackListing::path) == others.end())
            others.push_back(listingOf(file.filename(), file));
    }
    std::ranges::sort(others, {}, [](const PackListing& pack) {
        return std::tuple(lowered(pack.about.title), pack.about.version, pack.path);
    });
    std::vector<PackListing> packs = builtIn_.list();
    packs.insert(packs.end(), others.begin(), others.end());
    return packs;
}

void PackCollection::remember(const fs::path& path, Twins twins) const {
    const fs::path origin = targetOf(path);
    if (isOwn(path) || isOwn(origin) || isProtected(origin))
        return;
    const std::string image = wholeImageOf(origin);
    const std::string id = aboutOf(origin).value_or(About{}).id;
    const std::vector<Spare> earlier = spares();

    const Spare fresh{sparesFolder() / uniqueId(), origin};
    try {
        makeFolder(fresh.folder);
        DiskFile::create(fresh.copy(), image);
        replaceFile(fresh.folder / originName, origin.string());
    } catch (const Error&) {
        removeFolder(fresh.folder);
        throw;
    }
    // It stands for earlier versions of this file. Another version from another file is listed beside it.
    for (const Spare& spare : earlier) {
        if (spare.id() == id &&
            (spare.origin == origin || (twins == Twins::Merge && wholeImageOf(spare.file()) == image)))
            removeFolder(spare.folder);
    }
}

std::optional<fs::path> PackCollection::forget(const fs::path& path) const {
    builtIn_.requireOutside(path);
    std::optional<fs::path> kept;
    if (isOwn(path) || isSpare(path))
        kept = setAside(wholeImageOf(path), path.stem().string());
    if (std::error_code error; isOwn(path)) {
        if (!fs::remove(path, error))
            fail("{} cannot be removed: {}.", shown(path), causeOf(error.value()));
        removeSideFiles(path);
    }
    for (const Spare& spare : spares()) {
        if (spare.file() == path)
            removeFolder(spare.folder);
    }
    return kept;
}

bool PackCollection::isProtected(const fs::path& path) const {
    return builtIn_.holds(path) || isSpare(path);
}

void PackCollection::requireUnprotected(const fs::path& path) const {
    builtIn_.requireOutside(path);
    if (isSpare(path))
        fail("{} is among Yendor's spare copies, which it may replace; choose another folder.", shown(path));
}

fs::path PackCollection::setAside(std::string_view image, std::string_view stem) const {
    const fs::path folder = data_ / "kept";
    makeFolder(folder);
    return DiskFile::create(freePath(folder, stem, packKind.extension), image).path();
}

} // namespace yendor
