// The rules, one column each.
#include "engine/content/action_rules.h"
#include "engine/content/chain_rules.h"
#include "engine/content/chase_rules.h"
#include "engine/content/dungeon_rules.h"
#include "engine/content/harm_rules.h"
#include "engine/content/item_rules.h"
#include "engine/content/memory_rules.h"
#include "engine/content/mind_rules.h"
#include "engine/content/monster_rules.h"
#include "engine/content/prowess_rules.h"
#include "engine/content/river_rules.h"
#include "engine/content/study_rules.h"
#include "engine/content/town_rules.h"

namespace yendor {
namespace {

template <std::size_t... Sizes>
constexpr auto joined(const std::array<Column, Sizes>&... parts) {
    std::array<Column, (Sizes + ...)> all{};
    auto end = all.begin();
    ((end = std::ranges::copy(parts, end).out), ...);
    return all;
}

} // namespace

template <>
std::span<const Column> columnsOf<Rules>() {
    static constexpr auto columns =
        joined(actionRules, monsterRules, itemRules, prowessRules, dungeonRules, chainRules, townRules,
               riverRules, mindRules, harmRules, studyRules, memoryRules, chaseRules);
    static_assert(hasMembers<Rules, columns.size()>, "every rule needs a column");
    return columns;
}

} // namespace yendor
