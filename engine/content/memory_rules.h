#pragma once

#include "engine/content/cells.h"
#include "engine/content/columns.h"

namespace yendor {

/// The columns of the rules for the fading map, writing and artifacts.
inline constexpr std::array memoryRules{
    field<&Rules::fadeTurns>("fade_turns")
        .section("Memory and crafts")
        .range(0, limit::amount)
        .help("The turns after which a cell that has not been seen again is forgotten, but for stairs and "
              "gates. 0 for never."),
    field<&Rules::blankItem>("blank_item").help("What is written on, and what erasing or soaking leaves."),
    field<&Rules::mapItem>("map_item")
        .help("What a level's map is copied onto. Carried on that level, it keeps what it shows in mind."),
    field<&Rules::writtenClass>("written_class").help("The class whose known kinds can be written."),
    field<&Rules::inkItem>("ink_item").help("If set, writing takes charges from such items."),
    field<&Rules::mapInk>("map_ink").range(0, limit::modifier).help("The ink for a map."),
    field<&Rules::scrollInk>("scroll_ink")
        .range(0, limit::modifier)
        .help("The ink for a kind of average chance. A rarer one takes more in proportion, up to four times "
              "this."),
    field<&Rules::artifactNames>("artifact_names").lines().help("What artifacts are named, one to a line."),
    field<&Rules::artifactTraits>("artifact_traits")
        .help("An artifact gives one of these to whoever has it in use."),
};

} // namespace yendor
