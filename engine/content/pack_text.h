#pragma once

#include "engine/content/pack.h"

#include <filesystem>
#include <functional>
#include <span>
#include <string>

/// A pack as reviewable text; docs/packs.md gives the format.
namespace yendor {

struct PackSource {
    std::string fileName; ///< For error messages.
    std::string text;
};

/// Gives the pack that a `base = NAME` line means.
using BaseLoader = std::function<Pack(const std::string& name)>;

/// Throws Error with every bad line, each as `file:line: cause`.
Pack parsePackText(std::span<const PackSource> sources, const BaseLoader& loadBase);

/// Reads every `.txt` file of a folder, in name order. A base is the folder of that name beside it.
Pack readPackFolder(const std::filesystem::path& folder);

} // namespace yendor
