#pragma once

#include "engine/content/pack.h"
#include "engine/formats/hack/code_kind.h"

/// What the letters in the Eat and Attack columns of Hack's spoilers stand for.
namespace yendor {

/// One meaning of a code. Of several, the first that suits a monster is taken.
struct CodeMeaning {
    CodeKind kind;
    std::string_view letters;
    std::string_view gist;
    std::string_view cells;         ///< As pack text. The first effect or trait is the sign of the code.
    std::string_view ifNamed = {};  ///< It suits only a monster whose name holds this.
    std::string_view ifBeside = {}; ///< It suits only one that has this code too.
    bool ifHarmless = false;        ///< It suits only one whose blows have no dice.
};

std::span<const CodeMeaning> codeMeanings();

/// The rows that the meanings name, on the spoiler's scales, and a monster for each meaning, in their order.
const Pack& codeLegend();

} // namespace yendor
