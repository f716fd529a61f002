#pragma once

#include "editor/canvas/map_scene.h"
#include "engine/store/history.h"

#include <QString>

class QWidget;

/// The questions that go with making files of a save. Each gives the file, or nothing if the user gave up,
/// and throws Error if it could not be made.
namespace yendor {

std::optional<std::filesystem::path> saveCopyToSend(QWidget* parent, const std::filesystem::path& save);
std::optional<std::filesystem::path> exportStory(QWidget* parent, const History& history);
std::optional<std::filesystem::path> exportMap(QWidget* parent, const MapScene& scene, const QString& stem);

/// This one explains its own failures, and asks again.
void askToRename(QWidget* parent, const std::filesystem::path& save,
                 const std::function<void(const std::filesystem::path&)>& renamed);

} // namespace yendor
