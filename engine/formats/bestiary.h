#pragma once

#include "engine/formats/import.h"

#include <functional>

/// Imports another game's file of monsters into a pack of Imoria's kind.
namespace yendor {

enum class BestiaryFormat : std::uint8_t { Imoria, Angband };
template <>
inline constexpr auto words<BestiaryFormat> = std::to_array<Word<BestiaryFormat>>({
    {BestiaryFormat::Imoria, "imoria", "Imoria's monsters.dat"},
    {BestiaryFormat::Angband, "angband", "Angband's monster.txt"},
});

struct BestiarySource {
    std::string bytes;
    /// The bytes of a file in the same folder, or an Error. Empty if the source is in no folder.
    std::function<std::string(const std::string& name)> beside = {};
};

/// By how the text opens. A file named `.dat` that is no table is Imoria's, to be read or refused as that.
std::optional<BestiaryFormat> detectBestiary(std::string_view bytes, std::string_view fileName = {});

/// Matches monsters by name, with repeats in order. Bad input is a remark, never an exception.
Import importBestiary(const Pack& pack, const BestiarySource& source, BestiaryFormat format,
                      Unmatched unmatched);

} // namespace yendor
