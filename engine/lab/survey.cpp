#include "engine/lab/survey.h"

#include "engine/generate/levels.h"
#include "engine/generate/spawn.h"
#include "engine/lab/frequency.h"
#include "engine/play/hero/new_hero.h"

#include <cmath>
#include <map>
#include <numeric>

namespace yendor {
namespace {

constexpr int mostLevels = 1000;
constexpr std::size_t mostCells = 4'000'000;
constexpr int opponents = 40;
constexpr int fightsEach = 25;
constexpr double errorsOfLuck = 3;

class Sample {
public:
    void add(double value) {
        ++count_;
        sum_ += value;
        squares_ += value * value;
    }

    SampleMean estimate() const {
        if (count_ == 0)
            return {};
        const double mean = sum_ / count_;
        return {mean, std::sqrt(std::max(squares_ / count_ - mean * mean, 0.0) / count_)};
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

struct Loot {
    double items = 0;
    double gold = 0;

    void add(const Pack& pack, const std::vector<Item>& found) {
        for (const Item& item : found) {
            if (pack.classOf(item.kind).kept == Keeping::Purse)
                gold += item.count;
            else
                ++items;
        }
    }
};

DepthSurvey surveyLevels(const Pack& pack, int depth, const std::stop_token& stop) {
    std::size_t cells = 0;
    const Shared<Lore> lore(dealAppearances(pack, 0));
    Sample monsters;
    Sample items;
    Sample gold;
    Sample traps;
    for (int seed = 0; seed < mostLevels && cells < mostCells && !stop.stop_requested(); ++seed) {
        GameState state;
        state.seed = static_cast<std::uint64_t>(seed);
        state.lore = lore;
        const Level level = generateLevel(pack, state, depth).level;
        cells += level.map->terrain.cells().size();
        Loot loot;
        loot.add(pack, level.items);
        for (const Creature& monster : level.monsters)
            loot.add(pack, monster.items);
        monsters.add(static_cast<double>(level.monsters.size()));
        items.add(loot.items);
        gold.add(loot.gold);
        traps.add(static_cast<double>(level.traps.size()));
    }
    return {monsters.estimate(), items.estimate(), gold.estimate(), traps.estimate(), {}, {}};
}

/// Evenly spaced through the depth's weights, so that no luck enters the choice.
std::map<MonsterId, int> opponentsAt(const Pack& pack, int depth) {
    std::vector<double> upTo = monsterMixAt(pack, depth);
    std::partial_sum(upTo.begin(), upTo.end(), upTo.begin());
    std::map<MonsterId, int> counts;
    for (int i = 0; i < opponents && !upTo.empty() && upTo.back() > 0; ++i) {
        const auto row = std::ranges::upper_bound(upTo, upTo.back() * (2 * i + 1) / (2 * opponents));
        ++counts[pack.monsters.row(static_cast<std::size_t>(row - upTo.begin())).id];
    }
    return counts;
}

} // namespace

bool SampleMean::differsFrom(const SampleMean& other) const {
    return std::abs(mean - other.mean) > errorsOfLuck * std::hypot(error, other.error);
}

DepthSurvey surveyDepth(const std::shared_ptr<const Pack>& pack, int depth, Contender contender,
                        const std::stop_token& stop) {
    contender = UsualLevels(*pack, contender.hero).suit(contender, depth);
    DepthSurvey survey = surveyLevels(*pack, depth, stop);
    survey.heroLevel.mean = contender.level;
    const DuelTally tally = fightDepth(pack, depth, contender, stop);
    const double wins = tally.shareOf(tally.heroWins);
    survey.wins = {wins, std::sqrt(wins * (1 - wins) * tally.shareOf(1))};
    return survey;
}

DuelTally fightDepth(const std::shared_ptr<const Pack>& pack, int depth, Contender contender,
                     const std::stop_token& stop) {
    contender = UsualLevels(*pack, contender.hero).suit(contender, depth);
    DuelTally tally;
    for (const auto& [monster, count] : opponentsAt(*pack, depth))
        tally += fight(pack, {monster, contender, count * fightsEach}, stop);
    return tally;
}

const Slot* slotSuiting(const Pack& pack, ItemKindId item) {
    const auto slot =
        std::ranges::find_if(pack.slots, [&](const Slot& each) { return suits(pack, each, item); });
    return slot != pack.slots.end() ? &*slot : nullptr;
}

std::shared_ptr<const Pack> equippedWith(const Pack& pack, HeroId hero, ItemKindId item) {
    const Slot* const slot = slotSuiting(pack, item);
    if (slot == nullptr)
        return nullptr;
    auto equipped = std::make_shared<Pack>(pack);
    std::vector<ItemSpec>& kit = equipped->heroes.edit(roleOf(pack, hero).id).kit;
    std::erase_if(kit, [&](const ItemSpec& spec) { return spec.equipped && suits(pack, *slot, spec.kind); });
    kit.insert(kit.begin(), {.kind = item, .known = true, .equipped = true});
    return equipped;
}

} // namespace yendor
