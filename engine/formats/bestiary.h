#pragma once

#include "engine/formats/import.h"

#include <functional>

/// Imports another game's file of monsters into a pack of Imoria's kind.
namespace yendor {

struct BestiarySource {
    std::string bytes;
    /// The bytes of a file in the same folder, or an Error. Empty if the source is in no folder.
    std::function<std::string(const std::string& name)> beside = {};
};

struct BestiaryReading; // bestiary_reading.h

// Each format has a test of a file's opening and its name, and a reader.
bool isImoriaFile(std::string_view text, std::string_view fileName);
BestiaryReading readImoriaFile(std::string_view text, const BestiarySource& source);
bool isAngbandFile(std::string_view text, std::string_view fileName);
BestiaryReading readAngbandFile(std::string_view text, const BestiarySource& source);

enum class BestiaryFormat : std::uint8_t { Imoria, Angband };

struct BestiaryFormatEntry {
    BestiaryFormat value;
    std::string_view name; ///< For `--format`.
    std::string_view help;
    std::string_view extension;
    bool (*recognises)(std::string_view text, std::string_view fileName);
    BestiaryReading (*read)(std::string_view text, const BestiarySource& source);
};

/// Of two that recognise a file, the later has it.
template <>
inline constexpr auto words<BestiaryFormat> = std::to_array<BestiaryFormatEntry>({
    {BestiaryFormat::Imoria, "imoria", "Imoria's monsters.dat", ".dat", isImoriaFile, readImoriaFile},
    {BestiaryFormat::Angband, "angband", "Angband's monster.txt", ".txt", isAngbandFile, readAngbandFile},
});

/// Nothing for a table, or for what is not text.
std::optional<BestiaryFormat> detectBestiary(std::string_view bytes, std::string_view fileName = {});

/// Matches monsters by name, with repeats in order. Bad input is a remark, never an exception.
Import importBestiary(const Pack& pack, const BestiarySource& source, BestiaryFormat format,
                      Unmatched unmatched);

} // namespace yendor
