#include "engine/generate/by_level.h"

#include "engine/generate/spawn.h"

#include <numeric>

namespace yendor {
namespace {

/// What the weights of a draw add up to, but for rounding.
constexpr std::int64_t wholeWeight = 500'000'000;

/// The kinds of a run of levels that can be drawn.
struct Pool {
    const Pack& pack;
    const KindTest& fits;
    int lowest = 0;
    int highest = 0;

    bool holds(const Monster& kind) const {
        return kind.level >= lowest && kind.level <= highest && !isReserved(kind) && fits(kind);
    }

    /// Those of the highest level, up to a limit, that has any.
    Pool topUpTo(int limit) const {
        Pool top{pack, fits, 1, limit};
        for (const Monster& kind : pack.monsters)
            top.lowest = kind.level > top.lowest && top.holds(kind) ? kind.level : top.lowest;
        top.highest = top.lowest;
        return top;
    }

    /// A few guesses usually spare the walk over the table, and leave the odds even.
    MonsterId draw(Roller& roll) const {
        constexpr int guesses = 4;
        const int rows = static_cast<int>(pack.monsters.size());
        for (int i = 0; i < guesses && rows > 0; ++i) {
            const Monster& kind =
                pack.monsters.row(static_cast<std::size_t>(roll.below(rows, "monster kind")));
            if (holds(kind))
                return kind.id;
        }
        const Monster* const kind = roll.pickWeighted(
            pack.monsters, [&](const Monster& each) { return holds(each) ? 1 : 0; }, "monster kind");
        return kind != nullptr ? kind->id : MonsterId{};
    }

    void share(std::int64_t weight, std::vector<int>& weights) const {
        const std::int64_t kinds =
            std::ranges::count_if(pack.monsters, [&](const Monster& kind) { return holds(kind); });
        for (auto own = weights.begin(); const Monster& kind : pack.monsters)
            *own++ += holds(kind) ? capped((weight + kinds - 1) / kinds) : 0;
    }
};

Pool usualAt(const Pack& pack, int depth, const KindTest& fits) {
    return {pack, fits, std::min(depth, 1), depth};
}

std::int64_t sharesOutOfDepth(const Rules& rules, int depth) {
    return depth > 0 ? std::accumulate(rules.outOfDepthShares.begin(), rules.outOfDepthShares.end(),
                                       std::int64_t{0})
                     : 0;
}

} // namespace

bool isNativeTo(const Monster& kind, const Terrain& ground) {
    if (contains(kind.traits, TraitWord::Aquatic))
        return isWatery(ground);
    return ground.wet ? contains(kind.traits, TraitWord::LivesInWater) : canLiveOn(kind, ground);
}

MonsterId drawByLevel(const Pack& pack, int depth, const KindTest& fits, Roller& roll) {
    const Rules& rules = pack.rules;
    const Pool usual = usualAt(pack, depth, fits);
    if (sharesOutOfDepth(rules, depth) == 0 || !roll.chance(rules.outOfDepthChance, "out of depth"))
        return usual.draw(roll);
    const int* const share =
        roll.pickWeighted(rules.outOfDepthShares, std::identity{}, "levels out of depth");
    return usual.topUpTo(depth + 1 + static_cast<int>(share - rules.outOfDepthShares.data())).draw(roll);
}

std::vector<int> levelWeights(const Pack& pack, int depth, const KindTest& fits) {
    const Rules& rules = pack.rules;
    const Pool usual = usualAt(pack, depth, fits);
    const std::int64_t shares = sharesOutOfDepth(rules, depth);
    const std::int64_t deep = shares > 0 ? rules.outOfDepthChance.of(wholeWeight) : 0;
    std::vector<int> weights(pack.monsters.size());
    usual.share(wholeWeight - deep, weights);
    for (std::size_t beyond = 0; deep > 0 && beyond < rules.outOfDepthShares.size(); ++beyond)
        usual.topUpTo(depth + 1 + static_cast<int>(beyond))
            .share(deep * rules.outOfDepthShares[beyond] / shares, weights);
    return weights;
}

} // namespace yendor
