#include "tests/support/packs.h"

#include "engine/content/pack_text.h"

#include <map>

namespace yendor::test {

std::vector<std::string> allPackNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(YENDOR_SOURCE_DIR "/resources/packs")) {
        if (entry.is_directory())
            names.push_back(entry.path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

std::shared_ptr<const Pack> builtInPack(const std::string& name) {
    static std::map<std::string, std::shared_ptr<const Pack>> packs;
    std::shared_ptr<const Pack>& pack = packs[name];
    if (!pack)
        pack = std::make_shared<Pack>(
            readPackFolder(std::filesystem::path(YENDOR_SOURCE_DIR "/resources/packs") / name));
    return pack;
}

std::shared_ptr<const Pack> changedPack(const std::string& base, const std::string& changes) {
    const std::array sources{PackSource{"base", "[about]\nbase = " + base}, PackSource{"changes", changes}};
    return std::make_shared<Pack>(
        parsePackText(sources, [](const std::string& name) { return *builtInPack(name); }));
}

} // namespace yendor::test
