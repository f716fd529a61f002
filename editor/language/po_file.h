#pragma once

#include "editor/language/plural_rule.h"

#include <QHash>
#include <QStringList>

#include <filesystem>

namespace yendor {

/// The finished entries of a gettext file.
struct PoFile {
    QHash<QString, QStringList> entries; ///< By their English. One with a count has a form for each plural.
    PluralRule plurals;
};

/// Throws Error, giving the line and the cause.
PoFile parsePo(std::string_view bytes);
/// The same, naming the file too.
PoFile readPoFile(const std::filesystem::path& path);

} // namespace yendor
