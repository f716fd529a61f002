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

/// Text that gives neither a base nor an id is a list of changes to `start`. Throws Error with the bad lines,
/// up to a thousand, each as `file:line: cause`.
Pack parsePackText(std::span<const PackSource> sources, const BaseLoader& loadBase, const Pack& start = {});

/// Reads every `.txt` file of a folder, in name order. A base is the folder of that name beside it. This is
/// for the built-in packs: store/exchange.h reads a user's.
Pack readPackFolder(const std::filesystem::path& folder);

/// The first line of all that the two below write, by which a later export knows its own files.
inline constexpr std::string_view packTextMark = "# Yendor pack text";

/// The whole pack, with no base. Rows keep their ids and order, and list the cells not at their default.
std::string packText(const Pack& pack);
/// The same as a file for each table that has rows.
std::vector<PackSource> packTextFiles(const Pack& pack);

} // namespace yendor
