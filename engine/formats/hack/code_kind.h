#pragma once

#include "engine/base/words.h"

#include <map>

/// The two kinds of code in Hack's spoilers, and the questions that an import has about them.
namespace yendor {

/// The two columns of codes in a spoiler of Hack's monsters.
enum class CodeKind : std::uint8_t { Eat, Attack };

template <>
inline constexpr auto words<CodeKind> =
    std::to_array<Word<CodeKind>>({{CodeKind::Eat, "eat"}, {CodeKind::Attack, "attack"}});

/// A row's only code, which could be of either kind, and which the pack does not settle.
struct LoneCode {
    int line = 0;
    std::string monster;
    std::string code;
    std::string ifEaten; ///< What it would mean.
    std::string ifAttack;
    CodeKind taken = CodeKind::Eat;
    bool answered = false; ///< Or `taken` is a guess.

    bool operator==(const LoneCode&) const = default;
};

/// The user's word on lone codes, by line.
using CodeAnswers = std::map<int, CodeKind>;

} // namespace yendor
