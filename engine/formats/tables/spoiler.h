#pragma once

#include "engine/content/schema.h"

/// Tables for players to read.
namespace yendor {

/// A table as a page of Markdown for players. That of monsters has the columns of the classic spoilers, and a
/// key to the traits in it.
std::string spoilerText(const Pack& pack, const TableSchema& table);

} // namespace yendor
