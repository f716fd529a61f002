#include "engine/store/library.h"

#include "engine/store/disk.h"
#include "engine/store/file_kind.h"
#include "engine/store/pack_file.h"

#include <fmt/format.h>

namespace yendor {
namespace {

namespace fs = std::filesystem;

std::string idApart(const About& about) {
    return about.id + ".changed." + about.title;
}

} // namespace

bool isPlayedAs(const About& about, std::string_view id) {
    return id == about.id || id == idApart(about);
}

Pack copyWithNewId(Pack pack) {
    pack.about.id = uniqueId();
    return pack;
}

PackListing listingOf(std::string name, const fs::path& path) {
    PackCover cover;
    try {
        cover = readPackCover(path);
    } catch (const Error&) {
        cover.about.title = printable(path.stem().string());
    }
    return {std::move(name), path, std::move(cover.about), std::move(cover.scenarios)};
}

std::vector<PackListing> PackLibrary::list() const {
    std::vector<PackListing> packs;
    for (const fs::path& path : filesIn(folder_, packKind.extension))
        packs.push_back(listingOf(path.stem(), path));
    std::ranges::sort(packs, {},
                      [](const PackListing& pack) { return std::pair(!pack.scenarios.empty(), pack.name); });
    return packs;
}

std::shared_ptr<const Pack> PackLibrary::open(std::string_view nameOrPath) const {
    std::vector<std::string> names;
    for (const fs::path& path : filesIn(folder_, packKind.extension)) {
        if (equalsIgnoringCase(names.emplace_back(path.stem()), nameOrPath))
            return std::make_shared<Pack>(readPackFile(path));
    }
    const fs::path path(nameOrPath);
    if (path.has_parent_path() || path.extension() == packKind.extension || identityOf(path))
        return std::make_shared<Pack>(readPackFile(path));
    if (names.empty())
        fail("There is no pack called {}, and no built-in packs were found in {}.", shown(path),
             shown(folder_));
    std::ranges::sort(names);
    fail("There is no pack called {}; the built-in packs are {}.", shown(path), fmt::join(names, ", "));
}

bool PackLibrary::holds(const fs::path& path) const {
    return targetOf(path).parent_path() == targetOf(folder_);
}

void PackLibrary::requireOutside(const fs::path& path) const {
    if (holds(path))
        fail("{} is among the built-in packs, which are never changed; work on a copy.", shown(path));
}

std::shared_ptr<const Pack> PackLibrary::keptApart(std::shared_ptr<const Pack> pack) const {
    const auto impersonated = [&](const PackListing& builtIn) {
        return builtIn.about.id == pack->about.id && readPackFile(builtIn.path) != *pack;
    };
    if (std::ranges::none_of(list(), impersonated))
        return pack;
    auto apart = std::make_shared<Pack>(*pack);
    apart->about.id = idApart(pack->about);
    return apart;
}

} // namespace yendor
