#pragma once

#include "engine/store/library.h"

/// The packs that the start page lists.
namespace yendor {

/// What becomes of another listed file with the very same bytes. A second download is no second pack, but a
/// copy that the user has just saved is.
enum class Twins : std::uint8_t { Merge, Keep };

/// Every pack that a user has: the built-in ones, those in their packs folder, and those that they have
/// opened or saved anywhere else. Failures throw Error.
class PackCollection {
public:
    PackCollection(PackLibrary builtIn, const std::filesystem::path& dataFolder);

    const PackLibrary& builtIn() const { return builtIn_; }
    /// Where a new pack is saved, unless the user chooses otherwise. It may not exist yet.
    std::filesystem::path ownFolder() const { return data_ / "packs"; }
    std::filesystem::path draftsFolder() const { return data_ / "unsaved"; }

    /// The built-in packs, then the rest by title. One of the rest is named by its file's name.
    std::vector<PackListing> list() const;
    /// Lists a pack from now on. A spare copy stands in for it whenever its file is not there.
    void remember(const std::filesystem::path& path, Twins twins = Twins::Merge) const;
    /// Stops listing a pack. If Yendor held the only copy, that is set aside, and this says where.
    std::optional<std::filesystem::path> forget(const std::filesystem::path& path) const;

    /// Whether a file is a built-in pack or a spare copy. Editing either makes a new pack.
    bool isProtected(const std::filesystem::path& path) const;
    void requireUnprotected(const std::filesystem::path& path) const;

    /// Keeps a version that would otherwise be lost, as a new file that Yendor never changes or removes.
    std::filesystem::path setAside(std::string_view image, std::string_view stem) const;

private:
    struct Spare;

    std::vector<Spare> spares() const;
    bool isOwn(const std::filesystem::path& path) const;
    bool isSpare(const std::filesystem::path& path) const;
    std::filesystem::path sparesFolder() const { return data_ / "spares"; }

    PackLibrary builtIn_;
    std::filesystem::path data_;
};

} // namespace yendor
