#pragma once

#include "engine/content/pack.h"

#include <filesystem>

/// The `.ypack` format; docs/files.md describes it. Every table and column comes from the pack's schema.
namespace yendor {

/// Throws Error, with a line for each cell that cannot be read. The pack may still have problems.
Pack readPackFile(const std::filesystem::path& path);
/// Reads only the `about` table.
About readPackAbout(const std::filesystem::path& path);
/// Replaces the file at one stroke. Throws Error.
void writePackFile(const Pack& pack, const std::filesystem::path& path);

/// The bytes of a pack's file, for a save to hold.
std::string packImage(const Pack& pack);
/// `name` starts each error's sentence.
Pack packFromImage(std::string_view image, const std::string& name);

/// Throws Error, giving the first of a pack's errors, if it has any. `name` starts the sentence.
void requirePlayable(const Pack& pack, const std::string& name);

} // namespace yendor
