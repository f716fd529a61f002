#pragma once

#include "engine/store/pack_file.h"

#include <filesystem>
#include <memory>

/// Finding packs: the built-in ones by name, and any other by its path.
namespace yendor {

/// What is known of a pack without reading all of it.
struct PackListing {
    std::string name; ///< What `--pack` takes.
    std::filesystem::path path;
    About about;
    std::vector<ScenarioName> scenarios = {};
};

/// One bad file must not hide the rest, so it is listed by its name. Opening it will say what is wrong.
PackListing listingOf(std::string name, const std::filesystem::path& path);

/// A pack to make one's own: the same but for a new id, so that it keeps scores apart from the original.
Pack copyWithNewId(Pack pack);

/// Whether a game whose pack has this id is of that pack, kept apart from a built-in one or not.
bool isPlayedAs(const About& about, std::string_view id);

/// The built-in packs: a folder of `.ypack` files that the build makes, and an installation has too. The
/// folder is read at each call, so any thread may make one.
class PackLibrary {
public:
    explicit PackLibrary(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// In name order, but with packs of scenarios after the plain dungeons.
    std::vector<PackListing> list() const;
    /// A built-in name or a path. Throws Error. The pack may have problems; see `requirePlayable`.
    std::shared_ptr<const Pack> open(std::string_view nameOrPath) const;
    /// Whether a path leads into their folder, where nothing may be written.
    bool holds(const std::filesystem::path& path) const;
    /// Throws Error if it does.
    void requireOutside(const std::filesystem::path& path) const;
    /// The pack to play. One that has a built-in pack's id but not its contents gets an id of its own, the
    /// same each time, so that it keeps its own scores.
    std::shared_ptr<const Pack> keptApart(std::shared_ptr<const Pack> pack) const;

private:
    std::filesystem::path folder_;
};

} // namespace yendor
