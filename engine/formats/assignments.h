#pragma once

#include "engine/formats/import.h"

/// Fields of one row that are set by name, as by `yendor pack set`.
namespace yendor {

/// A field, by any name that a heading could give it, and a value as it was typed.
struct Assignment {
    std::string field;
    std::string value;
};

/// Sets fields of one row, in the order given. As in an import, bad input is a remark and changes nothing.
Import assign(const Pack& pack, const TableSchema& table, std::size_t row,
              std::span<const Assignment> assignments);

} // namespace yendor
