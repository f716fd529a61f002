// The columns of the rules: those of each subject in rules/, one after another.
#include "engine/base/members.h"
#include "engine/content/columns.h"

namespace yendor {
namespace {

template <typename... Subjects>
std::vector<Column> columnsOfAll() {
    static_assert(hasMembers<Rules, sizeof...(Subjects)>, "each rule belongs in a struct of rules/");
    std::vector<Column> all;
    for (const std::span<const Column> part : {columnsOf<Subjects>()...})
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

} // namespace

template <>
std::span<const Column> columnsOf<Rules>() {
    static const std::vector<Column> columns =
        columnsOfAll<ActionRules, MonsterRules, ItemRules, ProwessRules, DungeonRules, LandRules,
                     WizardryRules>();
    return columns;
}

} // namespace yendor
