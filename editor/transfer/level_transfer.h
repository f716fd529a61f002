#pragma once

#include "editor/document/pack_document.h"

#include <filesystem>

class QWidget;

/// The dialogs that take maps in and out. Each waits for the user, and explains its own failures. An import
/// is one undo step, and returns the levels that it added or drew again.
namespace yendor {

/// Asks for a file.
std::vector<LevelPlanId> importLevels(QWidget* parent, PackDocument& document);
/// A file that holds no maps goes to the import of the levels' table.
std::vector<LevelPlanId> importLevelFile(QWidget* parent, PackDocument& document,
                                         const std::filesystem::path& path);
/// For a pasted screen, or the text of any file of maps.
std::vector<LevelPlanId> importLevelText(QWidget* parent, PackDocument& document, const QString& text);

/// Asks where, and in which format.
void exportLevel(QWidget* parent, PackDocument& document, LevelPlanId level);

/// By its contents and its name. False if it cannot be read.
bool holdsMaps(const std::filesystem::path& path);

} // namespace yendor
