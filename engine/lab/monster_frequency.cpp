#include "engine/generate/spawn.h"
#include "engine/lab/frequency.h"

namespace yendor {
namespace {

constexpr int leastDepthsShown = 10;
constexpr int mostDepthsShown = 60;

double ratioOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

MonsterShare shareAt(const Pack& pack, std::size_t row, int depth) {
    const std::vector<int> weights = monsterWeights(pack, depth);
    std::int64_t all = 0;
    std::int64_t wanderers = 0;
    auto weight = weights.begin();
    for (const Monster& monster : pack.monsters) {
        all += *weight;
        wanderers += monster.wanders ? *weight : 0;
        ++weight;
    }
    return {ratioOf(weights[row], all),
            pack.monsters.row(row).wanders ? ratioOf(weights[row], wanderers) : 0};
}

} // namespace

Depths depthsOfNote(const Pack& pack, int wanted) {
    if (wanted > mostDepthsShown)
        return {wanted - leastDepthsShown, wanted + 2 * leastDepthsShown};
    int last = std::max(leastDepthsShown, wanted);
    for (const Monster& monster : pack.monsters)
        last = std::max({last, monster.depths.first, monster.depths.last});
    for (const ItemKind& kind : pack.items)
        last = std::max(last, kind.placedFrom);
    return {1, std::min(last, mostDepthsShown)};
}

std::vector<MonsterShare> sharesByDepth(const Pack& pack, MonsterId monster, Depths depths) {
    const std::optional<std::size_t> row = pack.monsters.indexOf(monster);
    std::vector<MonsterShare> shares;
    for (int depth = depths.first; depth <= depths.last; ++depth) {
        const bool lives = row && pack.monsters[monster].depths.contains(depth);
        shares.push_back(lives ? shareAt(pack, *row, depth) : MonsterShare{});
    }
    return shares;
}

} // namespace yendor
