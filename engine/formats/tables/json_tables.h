#pragma once

#include "engine/formats/sheet.h"

/// Tables and whole packs as JSON.
namespace yendor {

/// Whether to add what other cells imply: a monster's `damage` and Imoria's codes, and a level's `width` and
/// `height`.
enum class Derived : std::uint8_t { Omitted, Included };

/// An array of rows; for a single table, of `{name, value}`.
std::string tableJson(const Pack& pack, const TableSchema& table, Derived derived);
/// An object with such an array for each table.
std::string packJson(const Pack& pack);

bool looksLikeJson(std::string_view text);
/// Takes an array of objects or of arrays, an object that holds one, or rows under their names. Throws Error.
Sheet jsonSheet(std::string_view text, const TableSchema& table);
/// One for each table, in the order of TableId. Throws Error.
std::vector<Sheet> jsonSheets(std::string_view text);

} // namespace yendor
