#pragma once

#include "engine/content/schema.h"

/// What a source's columns can be taken as, and the names that people give them.
namespace yendor {

inline constexpr std::string_view idField = "id";
inline constexpr std::string_view nameField = "name";
inline constexpr std::string_view valueField = "value";        ///< Of a line of `rules` or `about`.
inline constexpr std::string_view damageField = "damage";      ///< Of monsters: see derived_fields.h.
inline constexpr std::string_view flagsField = "flags";        ///< Likewise.
inline constexpr std::string_view eatCodesField = "eat_codes"; ///< Of monsters: see monster_codes.h.
inline constexpr std::string_view attackCodesField = "attack_codes";

struct Field {
    std::string_view name;
    std::string title;
};

/// `id`, the table's columns and any derived fields. For a single table, `name` and `value`.
std::vector<Field> fieldsOf(const TableSchema& table);

/// Knows a table's fields by name, title or usual abbreviation, whatever the letter case and punctuation.
class FieldNames {
public:
    /// Of a source's columns: those of `fieldsOf`.
    static FieldNames ofHeadings(const TableSchema& table);
    /// Of what can be set in a row: its columns and any derived fields.
    static FieldNames ofCells(const TableSchema& table);

    /// The field's own name; empty if there is none.
    std::string_view find(std::string_view written) const;

private:
    explicit FieldNames(const std::vector<Field>& fields);

    std::vector<std::pair<std::string, std::string_view>> fieldsByKey_; ///< Best first.
};

/// For each of a source's columns, the name of its field, or nothing to leave it out.
using Mapping = std::vector<std::string>;

/// Two headings may get the same field, which an import refuses.
Mapping guessMapping(std::span<const std::string> headings, const TableSchema& table);

} // namespace yendor
