#include "engine/formats/assignments.h"

#include "engine/formats/loose/derived_fields.h"

namespace yendor {
namespace {

[[noreturn]] void refuseField(const TableSchema& table) {
    if (table.single())
        fail("there is no such field in {}", table.name());
    std::string names;
    for (const Field& field : fieldsOf(table)) {
        if (field.name != idField)
            appendListed(names, field.name);
    }
    fail("there is no such field to set; {} have {}", table.name(), names);
}

} // namespace

Import assign(const Pack& pack, const TableSchema& table, std::size_t row,
              std::span<const Assignment> assignments) {
    const FieldNames names = FieldNames::ofCells(table);
    Pack after = pack;
    std::vector<Remark> remarks;
    for (const auto& [written, value] : assignments) {
        try {
            const std::string_view field = names.find(written);
            if (field.empty())
                refuseField(table);
            for (const std::string& flag : setField(after, table, row, field, value, Origin::Verbatim))
                remarks.push_back({Severity::Warning, 0, written, value, ignoredFlagText(flag)});
        } catch (const Error& error) {
            remarks.push_back({Severity::Error, 0, written, value, error.what()});
        }
    }
    return importOf(pack, std::move(after), std::move(remarks));
}

} // namespace yendor
