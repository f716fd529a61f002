#pragma once

#include "engine/store/pack_collection.h"

#include <QString>

#include <optional>

class QWidget;

/// What the user is asked about a pack's file. Each gives nothing if they cancel.
namespace yendor {

enum class Fate : std::uint8_t { Save, Discard };

/// `risk` says what would be lost, and `saveText` is for the button that keeps the work.
std::optional<Fate> askAboutUnsavedWork(QWidget* parent, const QString& risk, const QString& saveText);

/// Suggests a free name beside the pack's `present` file or, if it has none, in the user's packs folder.
std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const PackCollection& packs,
                                                    const std::filesystem::path& present, const About& about);

/// One of the user's packs, or any file, to start a new pack from.
std::optional<std::filesystem::path> askForModel(QWidget* parent, const PackCollection& packs);

/// "my-rogue-5.3": a title as the stem of a file's name.
std::string stemOf(const About& about);

/// A pack's title, or what stands for one, on one short line.
QString titleOf(const About& about);

} // namespace yendor
