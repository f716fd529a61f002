#include "engine/input/describe/discoveries.h"

namespace yendor {
namespace {

using Suspect = ClassDiscoveries::Suspect;

void addTried(std::vector<Suspect>& suspects, std::string look) {
    if (look.empty())
        return;
    const auto named = std::ranges::find(suspects, look, &Suspect::look);
    (named != suspects.end() ? *named : suspects.emplace_back(Suspect{std::move(look)})).tried = true;
}

} // namespace

std::vector<ClassDiscoveries> discoveriesByClass(const HeroView& view, std::span<const Guise> tried) {
    const Senses senses(view);
    std::map<ClassId, ClassDiscoveries> classes;
    for (Discovery& found : view.discoveries()) {
        ClassDiscoveries& own = classes[found.itemClass];
        if (found.name.empty())
            own.suspects.push_back({std::move(found.look), std::move(found.nickname)});
        else
            own.known.push_back(std::move(found));
    }
    for (const ItemKind& kind : view.pack().items) {
        if (senses.hasDiscovered(kind.id))
            continue;
        // One that has to be identified afresh each time counts once it has been.
        if (ClassDiscoveries& own = classes[kind.itemClass];
            std::ranges::count(own.known, kind.name, &Discovery::name) == 0)
            own.undiscovered.push_back(kind.name);
    }
    for (const Guise& guise : tried) {
        if (const auto own = classes.find(guise.itemClass); own != classes.end())
            addTried(own->second.suspects, senses.nameOfLook(guise));
    }

    std::vector<ClassDiscoveries> ordered;
    for (const ItemClass& itemClass : view.pack().classes) {
        const auto found = classes.find(itemClass.id);
        if (found == classes.end())
            continue;
        ClassDiscoveries& own = ordered.emplace_back(std::move(found->second));
        own.itemClass = itemClass.id;
        std::ranges::sort(own.known, {},
                          [](const Discovery& each) { return std::tie(each.name, each.look); });
        std::ranges::sort(own.suspects, {}, &Suspect::look);
        std::ranges::sort(own.undiscovered);
    }
    return ordered;
}

} // namespace yendor
