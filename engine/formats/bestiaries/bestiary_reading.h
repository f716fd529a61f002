#pragma once

#include "engine/formats/bestiaries/imoria_record.h"
#include "engine/formats/bestiary.h"

/// The first stage of importing a bestiary: each format's reader gives records in Imoria's terms.
namespace yendor {

struct BestiaryEntry {
    int line = 0; ///< Where it starts in the source.
    ImoriaRecord record = {};
    bool boss = false;
    std::string spelling = {}; ///< For `file_record`.
    /// Where a format has none, a matched monster keeps its own.
    std::optional<Color> color = {};
    std::optional<Naming> naming = {};
};

/// Reading stops at the first error, since all that follows may be out of step.
struct BestiaryReading {
    std::vector<BestiaryEntry> entries;
    std::vector<Remark> remarks;
    std::vector<Adaptation> adaptations;
};

/// Takes lines off a text until one that is neither blank nor a comment, and gives that.
std::string_view takeFirstFilledLine(std::string_view& text);

/// By the first word of the name that suggests one, else by the symbol.
Color colorForMonster(std::string_view name, char32_t glyph);

} // namespace yendor
