#include "engine/formats/fields.h"

#include "engine/formats/bestiaries/imoria_fields.h"
#include "engine/formats/decoding.h"
#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

struct Synonyms {
    std::string_view field;
    std::string_view keys;
};

/// Each counts only in a table that has the field, and has no field of that name.
constexpr auto synonyms = std::to_array<Synonyms>({
    {"name", "monster creature item rule field setting key"},
    {"value", "val"},
    {"glyph", "symbol sym char character letter"},
    {"color", "col clr"},
    {"level", "lvl lv lev hd hitdice"},
    {"hit_points", "hp hitpts health"},
    {"armor", "ac amr arm armorclass armourclass"},
    {"speed", "spd move mv"},
    {"experience", "xp exp experiencepoints"},
    {"damage", "dmg dam"},
    {"attacks", "attack atk"},
    {"traits", "trait abilities"},
    {"flags", "flag"},
    {"eat_codes", "eat eatcode"},
    {"attack_codes", "attackcode"},
    {"depths", "depth"},
    {"wanders", "wanderer"},
    {"class", "type category"},
    {"chance", "prob probability freq frequency odds"},
    {"worth", "value price cost gold"},
    {"thrown", "hurled"},
    {"launcher", "thrownby"},
    {"use", "effect effects"},
});

/// Lower-case letters and digits, without a unit in brackets.
std::string keyOf(std::string_view written) {
    std::string key = lowered(withPlainMarks(written.substr(0, written.find_first_of("(["))));
    std::erase_if(key, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z') && isAscii(c); });
    return key;
}

std::vector<Field> cellFields(const TableSchema& table) {
    std::vector<Field> fields;
    for (const Column& column : table.columns())
        fields.push_back({column.name, column.title()});
    if (table.id() != TableId::Monsters)
        return fields;
    fields.insert(fields.end(), {{damageField, "Damage"}, {flagsField, "Flags"}});
    for (const ImoriaField& field : imoriaFields)
        fields.push_back({field.name, std::string(field.title)});
    return fields;
}

} // namespace

std::vector<Field> fieldsOf(const TableSchema& table) {
    if (table.single())
        return {{nameField, "Name"}, {valueField, "Value"}};
    std::vector<Field> fields = cellFields(table);
    fields.insert(fields.begin(), {idField, "Id"});
    if (table.id() == TableId::Monsters)
        fields.insert(fields.end(), {{eatCodesField, "Eat codes"}, {attackCodesField, "Attack codes"}});
    return fields;
}

FieldNames FieldNames::ofHeadings(const TableSchema& table) {
    FieldNames names(fieldsOf(table));
    if (!table.single())
        names.fieldsByKey_.emplace_back(table.rowNoun(), nameField);
    return names;
}

FieldNames FieldNames::ofCells(const TableSchema& table) {
    return FieldNames(cellFields(table));
}

FieldNames::FieldNames(const std::vector<Field>& fields) {
    for (const Field& field : fields) {
        fieldsByKey_.emplace_back(keyOf(field.name), field.name);
        fieldsByKey_.emplace_back(keyOf(field.title), field.name);
    }
    for (const auto& [field, keys] : synonyms) {
        if (std::ranges::find(fields, field, &Field::name) == fields.end())
            continue;
        for (const std::string_view key : split(keys, ' '))
            fieldsByKey_.emplace_back(key, field);
    }
}

std::string_view FieldNames::find(std::string_view written) const {
    const std::string key = keyOf(written);
    const auto found =
        std::ranges::find_if(fieldsByKey_, [&](const auto& each) { return each.first == key; });
    return found == fieldsByKey_.end() ? std::string_view() : found->second;
}

Mapping guessMapping(std::span<const std::string> headings, const TableSchema& table) {
    const FieldNames names = FieldNames::ofHeadings(table);
    Mapping mapping;
    for (const std::string& heading : headings)
        mapping.emplace_back(names.find(heading));
    // Beside a column of names, one headed Item or Key is something else.
    const auto isOwnName = [](const std::string& heading) { return keyOf(heading) == nameField; };
    const bool hasOwnName = std::ranges::any_of(headings, isOwnName);
    for (std::size_t column = 0; hasOwnName && column < mapping.size(); ++column) {
        if (mapping[column] == nameField && !isOwnName(headings[column]))
            mapping[column].clear();
    }
    // Beside a column of Eat codes, one headed Attack holds codes too.
    for (std::size_t column = 0; std::ranges::count(mapping, eatCodesField) > 0 && column < mapping.size();
         ++column) {
        if (keyOf(headings[column]) == "attack")
            mapping[column] = attackCodesField;
    }
    return mapping;
}

} // namespace yendor
