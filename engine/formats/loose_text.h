#pragma once

#include "engine/content/schema.h"

namespace yendor {

/// A cell's own text, from what a person or a spreadsheet wrote for it: `1,200`, a Unicode minus, `1D8`,
/// `1x8`, or the guard that an export put before a formula sign. Throws Error, giving only the cause, for
/// what a spreadsheet has mangled. The result may still be refused by `setCell`.
std::string cellTextFrom(const Pack& pack, const CellAt& cell, std::string_view written);

} // namespace yendor
