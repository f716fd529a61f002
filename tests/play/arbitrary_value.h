#pragma once

#include "engine/base/random.h"
#include "engine/content/cell_value.h"
#include "engine/content/schema.h"

namespace yendor::test {

/// A value of the same type as the old one, which the column may yet refuse.
CellValue arbitraryValue(const Pack& pack, const Column& column, CellValue old, Random& random);

} // namespace yendor::test
