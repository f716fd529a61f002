#include "engine/draw/planning.h"

#include "engine/content/edits.h"
#include "engine/content/level_map.h"

#include <set>

namespace yendor {
namespace {

/// The depths at which something may change.
std::set<int> landmarksOf(const Pack& pack) {
    std::set<int> depths{1};
    for (const Stretch& stretch : pack.plan)
        depths.insert({stretch.depths.first, stretch.depths.bottom() + 1});
    for (const ItemKind& kind : pack.items)
        depths.insert(kind.placedFrom);
    const int last = pack.rules.lastDepth > 0 ? pack.rules.lastDepth : deepestDepth;
    std::erase_if(depths, [&](int depth) { return depth < 1 || depth > last; });
    return depths;
}

} // namespace

std::vector<Tier> outlineOf(const Pack& pack) {
    std::vector<Tier> outline;
    for (const int depth : landmarksOf(pack)) {
        const Stretch* const stretch = stretchAt(pack, depth);
        Tier tier{{depth, pack.rules.lastDepth}, stretch != nullptr ? stretch->id : StretchId{}};
        for (const ItemKind& kind : pack.items) {
            if (kind.placedFrom == depth)
                tier.items.push_back(kind.id);
        }
        if (!outline.empty() && outline.back().stretch == tier.stretch && tier.items.empty())
            continue;
        if (!outline.empty())
            outline.back().depths.last = depth - 1;
        outline.push_back(std::move(tier));
    }
    return outline;
}

StretchId planDepths(Pack& pack, Depths depths, std::vector<LevelPlanId> levels) {
    const TableSchema& table = schemaOf(TableId::Plan);
    for (const Stretch& old : Table(pack.plan)) {
        if (old.depths.first == 0 || old.depths.first > depths.bottom() || old.depths.bottom() < depths.first)
            continue;
        const bool above = old.depths.first < depths.first;
        if (old.depths.bottom() > depths.bottom()) {
            const StretchId below =
                above ? StretchId{duplicateRows(pack, table, {{old.id.value}}).front()} : old.id;
            pack.plan.edit(below).depths.first = depths.last + 1;
        } else if (!above) {
            removeRows(pack, table, {{old.id.value}});
        }
        if (above)
            pack.plan.edit(old.id).depths.last = depths.first - 1;
    }
    const std::string name =
        freshName(pack, table, levels.empty() ? "generated" : pack.levels[levels.front()].name);
    return pack.plan.add({.name = name, .depths = depths, .levels = std::move(levels)}).id;
}

LevelPlanId addLevel(Pack& pack, LevelPlan level) {
    level.id = {};
    level.name = freshName(pack, schemaOf(TableId::Levels), level.name);
    return pack.levels.add(std::move(level)).id;
}

} // namespace yendor
