#pragma once

#include "engine/play/senses.h"

namespace yendor {

/// How far the hero has got with one class whose kinds have to be identified.
struct ClassDiscoveries {
    /// A look that has been tried or nicknamed, and is not identified.
    struct Suspect {
        std::string look;
        std::string nickname = {};
        bool tried = false;
    };

    ClassId itemClass;
    std::vector<Discovery> known = {};
    std::vector<Suspect> suspects = {};
    std::vector<std::string> undiscovered = {}; ///< The names of the kinds that are left.
};

/// In the order of the classes, and within each by the alphabet. `tried` is as Deductions gives it.
std::vector<ClassDiscoveries> discoveriesByClass(const HeroView& view, std::span<const Guise> tried);

} // namespace yendor
