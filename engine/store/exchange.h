#pragma once

#include "engine/formats/bestiary.h"
#include "engine/formats/export.h"
#include "engine/formats/import.h"
#include "engine/maps/legend.h"
#include "engine/maps/map_reading.h"
#include "engine/store/library.h"

/// The files that imports read and exports write. Each function throws Error, naming the file.
namespace yendor {

/// The bytes for `readSheet`. A file beyond the limit is refused unread.
std::string readImportFile(const std::filesystem::path& path);

/// The format that a file's name implies for a table, or for the whole pack if `table` is null.
std::optional<Format> formatOfName(const std::filesystem::path& path, const TableSchema* table);

/// Writes a table, or the whole pack if `table` is null, replacing each file at one stroke. It refuses to
/// replace a file of another kind, and in a folder touches only the files that an export wrote.
void exportTo(const std::filesystem::path& path, const Pack& pack, const TableSchema* table, Format format);

/// Throws if the path has the name of a pack, a save, a profile or a workbook.
void requireExportName(const std::filesystem::path& path);

/// Bytes that came from a path, with the way to the files beside it.
MapSource mapSourceOf(const std::filesystem::path& path, std::string bytes);
BestiarySource bestiarySourceOf(const std::filesystem::path& path, std::string bytes);
/// A built-in legend's name, or the path of a legend, each of whose meanings the pack must have.
Legend readLegend(const std::string& nameOrPath, const Pack& pack);
/// It replaces only another legend.
void writeLegend(const std::filesystem::path& path, const Legend& legend);

/// Whether a path names a whole pack as text: a folder, a `.txt` or a `.json`.
bool namesPackText(const std::filesystem::path& path);
/// The same, unless the file is a `.ypack`, which is known by its contents whatever its name.
bool isPackText(const std::filesystem::path& path);
/// Reads such a pack. A base is the folder or `.txt` of that name beside it, else a built-in pack.
Pack readPackText(const std::filesystem::path& path, const PackLibrary& builtIns);

/// What a whole pack as text would do to a pack. Pack text with neither an id nor a base lists changes to it.
/// A whole pack that lacks some of its rows is an error, unless they are to be removed.
Import importPackText(const Pack& pack, const std::filesystem::path& path, const PackLibrary& builtIns,
                      Unmatched unmatched);

} // namespace yendor
