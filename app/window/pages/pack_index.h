#pragma once

#include <QString>

/// What the program's resources say about the built-in packs, which it knows by their ids.
namespace yendor {

std::string tutorialId();
/// The manual's page for a pack; empty if it has none.
QString guideTo(const std::string& packId);

} // namespace yendor
