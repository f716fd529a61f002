#include "engine/generate/ranks.h"

namespace yendor {
namespace {

/// A draw that falls more than this below the depth is made again.
constexpr int tolerance = 4;

} // namespace

std::vector<int> rankedWeights(const Pack& pack, int depth, const Lore& lore) {
    std::vector<std::pair<int, std::size_t>> list; // Rank and row.
    list.reserve(pack.monsters.size());
    for (std::size_t row = 0; const Monster& monster : pack.monsters) {
        if (monster.rank > 0 && !lore.of(monster.id).extinct)
            list.emplace_back(monster.rank, row);
        ++row;
    }
    std::vector<int> weights(pack.monsters.size());
    if (list.empty())
        return weights;
    std::ranges::sort(list);

    const Rules& rules = pack.rules;
    const std::int64_t kinds = std::ssize(list);
    const auto spanWith = [&](int more) -> std::int64_t {
        return std::max(capped(kinds * depth / rules.rankDepths + more), 1);
    };
    const std::int64_t first = spanWith(rules.rankBase);
    const std::int64_t second = spanWith(rules.rankRedraw);
    const std::int64_t tooLow = std::clamp<std::int64_t>(depth - tolerance, 0, first);
    const std::int64_t upper = kinds - kinds / 2;

    // Of the first * second pairs of draws, those that end beyond the list are shared by its upper half.
    const std::int64_t beyond = std::max<std::int64_t>(first - std::max(tooLow, kinds), 0) * second +
                                tooLow * std::max<std::int64_t>(second - kinds, 0);
    const std::int64_t scale = first * second / (largestNumber / 2 / upper) + 1;
    for (std::int64_t place = 0; const auto& [rank, row] : list) {
        const std::int64_t direct =
            (place >= tooLow && place < first ? second : 0) + (place < second ? tooLow : 0);
        const std::int64_t weight = direct * upper + (place >= kinds / 2 ? beyond : 0);
        weights[row] = capped((weight + scale - 1) / scale);
        ++place;
    }
    return weights;
}

} // namespace yendor
