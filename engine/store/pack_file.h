#pragma once

#include "engine/check/pack_check.h"

#include <filesystem>

/// The `.ypack` format; docs/files.md describes it. Every table and column comes from the pack's schema.
namespace yendor {

/// A pack's file holds cells that cannot be read. The message has a line for each of the first few.
class BadCells : public Error {
public:
    BadCells(const std::string& message, Pack rest, std::vector<Problem> cells)
        : Error(message), rest_(std::make_shared<Pack>(std::move(rest))), cells_(std::move(cells)) {}

    /// The pack, with those cells at their defaults.
    const Pack& rest() const { return *rest_; }
    const std::vector<Problem>& cells() const { return cells_; }

private:
    std::shared_ptr<const Pack> rest_;
    std::vector<Problem> cells_;
};

/// A drawn level whose role is `scenario`.
struct ScenarioName {
    LevelPlanId id;
    std::string name;
};

/// What a list of packs says of one.
struct PackCover {
    About about;
    std::vector<ScenarioName> scenarios = {};
};

PackCover coverOf(const Pack& pack);

/// Reads a pack of any released format, changing nothing. The file may be a stranger's. Throws Error, or
/// BadCells. The pack may still have problems; see `requirePlayable`.
Pack readPackFile(const std::filesystem::path& path);
/// Reads only the `about` table.
About readPackAbout(const std::filesystem::path& path);
/// The same, with the names of its scenarios. A cell that cannot be read is left at its default.
PackCover readPackCover(const std::filesystem::path& path);
/// Replaces the file at one stroke. Throws Error.
void writePackFile(const Pack& pack, const std::filesystem::path& path);

/// The bytes of a pack's file, for a save to hold.
std::string packImage(const Pack& pack);
/// `name` starts each error's sentence.
Pack packFromImage(std::string image, const std::string& name);

/// Throws Error, giving the first of a pack's errors, if it has any. `name` starts the sentence.
void requirePlayable(const Pack& pack, const std::string& name);

} // namespace yendor
