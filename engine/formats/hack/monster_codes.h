#pragma once

#include "engine/copying/porter.h"
#include "engine/formats/hack/code_kind.h"

/// A spoiler's Eat and Attack codes, as the effects and traits of a pack's monster.
namespace yendor {

/// `PS`, or `PS(13%)`.
struct Code {
    std::string letters;
    std::optional<Ratio> odds = {};
};

/// A list such as `F,P`. Throws Error, giving only the cause.
std::vector<Code> parseCodes(std::string_view text);

/// What a list of codes means in one column; nothing if it cannot be of that kind.
std::optional<std::string> gistOf(std::span<const Code> codes, CodeKind kind);

/// The letters of the codes that a monster's cells amount to.
std::vector<std::string_view> codesOf(const Pack& pack, const Monster& monster, CodeKind kind);

/// Gives a monster just these codes of one kind. A code that it has already keeps its details, apart from
/// odds that are given, and whatever no code speaks of stays. The porter must be from `codeLegend` to the
/// pack. Throws Error, giving only the cause.
void setCodes(Porter& porter, Pack& pack, std::size_t row, CodeKind kind, std::span<const Code> codes);

} // namespace yendor
