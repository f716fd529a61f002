#pragma once

#include "editor/canvas/map_scene.h"

#include <filesystem>

class QImage;

/// Levels as files for people and other programs. All but text is drawn, so it needs a QGuiApplication.
namespace yendor {

enum class LevelFormat : std::uint8_t { Tmx, Tmj, Png, Text };

struct LevelFormatEntry {
    LevelFormat value;
    std::string_view name;
    std::string_view help;
    std::string_view extension;
};

template <>
inline constexpr auto words<LevelFormat> = std::to_array<LevelFormatEntry>({
    {LevelFormat::Tmx, "tmx", "Tiled map", ".tmx"},
    {LevelFormat::Tmj, "tmj", "Tiled map in JSON", ".tmj"},
    {LevelFormat::Png, "png", "Picture", ".png"},
    {LevelFormat::Text, "text", "Plain text", ".txt"},
});

std::optional<LevelFormat> levelFormatOfName(const std::filesystem::path& path);

/// A level's name, as the stem of a file.
std::string fileStemOf(const LevelPlan& level);

/// The text of some levels, or the picture of the first.
std::string exportedLevels(const Pack& pack, std::span<const LevelPlanId> levels, LevelFormat format);

std::string pngOf(const QImage& picture);
/// The bytes of a picture of a whole map.
std::string pngOf(const MapScene& scene);

/// Writes one level to the path. Several share one text, and otherwise each gets a file named after the path
/// and the level. Given a folder, each gets a file in it. Tiled maps get their tileset's picture beside them.
/// Returns the levels' files. Throws Error, with nothing written, if any would replace a file of another
/// kind.
std::vector<std::filesystem::path> exportLevels(const std::filesystem::path& path, const Pack& pack,
                                                std::span<const LevelPlanId> levels, LevelFormat format);

} // namespace yendor
