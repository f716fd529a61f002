#pragma once

#include "editor/base/setting.h"

#include <QString>

#include <filesystem>
#include <vector>

/// The translations that can be chosen. Each is a gettext file, such as `de.po` or `pt_BR.po`.
namespace yendor {

namespace settings {
/// A Language's code; empty follows the system. It takes effect at the next launch.
inline const Setting<QString> language{"appearance/language", {}};
} // namespace settings

struct Language {
    QString code;
    QString name; ///< In the language itself.
};

/// English, then those in the folders that `useLanguage` was given.
std::vector<Language> languages();

/// Installs the chosen language, from the first folder that has it. Throws Error if its file cannot be read,
/// leaving English in use.
void useLanguage(const std::vector<std::filesystem::path>& folders);

} // namespace yendor
