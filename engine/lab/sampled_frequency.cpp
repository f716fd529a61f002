#include "engine/lab/sampled_frequency.h"

#include "engine/bot/common/arithmetic.h"
#include "engine/generate/levels.h"

#include <map>
#include <numeric>

namespace yendor {
namespace {

constexpr int mostSampledGames = 250;
constexpr int mostCellsOfGames = 14'000'000;

/// The chance that a draw from a kind's class at a depth gives it. See Spawner::randomKindOf.
double shareInClass(const Pack& pack, const ItemKind& kind, int depth) {
    double undated = 0;
    double dated = 0;
    double due = 0;
    for (const ItemKind& each : pack.items) {
        const int chance = each.itemClass == kind.itemClass ? each.chance : 0;
        (each.foundFrom > 0 ? dated : undated) += chance;
        due += each.foundFrom > 0 && each.foundFrom <= depth ? chance : 0;
    }
    if (kind.chance == 0 || kind.foundFrom > depth)
        return 0;
    if (due == 0 || pack.rules.lateItemsShare)
        return kind.chance / (undated + due);
    return kind.chance / (undated + dated) * (kind.foundFrom > 0 ? dated / due : 1);
}

/// The chance that a draw by level gives a kind. See Spawner::randomKindByLevel.
double shareByLevel(const Pack& pack, const ItemKind& kind, int depth) {
    double all = 0;
    double due = 0;
    for (const ItemKind& each : pack.items) {
        all += each.chance;
        due += each.foundFrom <= depth ? each.chance : 0;
    }
    const double any = bot::realOf(pack.rules.anyItemChance);
    return any * kind.chance / all + (kind.foundFrom <= depth ? (1 - any) * kind.chance / due : 0);
}

/// A pack in which every draw from a class gives one marker, which nothing else does. A draw by level gives
/// the marker of no class.
struct MarkedPack {
    Pack pack;
    std::map<ClassId, ItemKindId> markers;

    explicit MarkedPack(const Pack& source) : pack(source) {
        for (const ItemKind& kind : source.items) {
            if (kind.chance == 0)
                continue;
            pack.items.edit(kind.id).chance = 0;
            if (!markers.contains(kind.itemClass))
                markers[kind.itemClass] = pack.items.add({.itemClass = kind.itemClass, .chance = 1}).id;
        }
        if (source.rules.itemDraw != ItemDraw::ByLevel)
            return;
        pack.rules.itemDraw = ItemDraw::ByClass;
        for (const ItemClass& itemClass : source.classes)
            pack.classes.edit(itemClass.id).chance = 0;
        // With no class to draw, the draw is among the kinds that have none.
        markers[ClassId{}] = pack.items.add({.chance = 1}).id;
    }
};

int countOn(const Level& level, ItemKindId kind) {
    std::ptrdiff_t count = std::ranges::count(level.items, kind, &Item::kind);
    for (const Creature& monster : level.monsters)
        count += std::ranges::count(monster.items, kind, &Item::kind);
    return static_cast<int>(count);
}

/// The item comes once a kind has been drawn more than so many times: itself at all, or one that runs out.
struct Source {
    ItemKindId marker;
    int allowed = 0;
    std::vector<double> shares; ///< Of a draw, by depth from 1.
};

/// The chance of each number of times that a source's kind has been drawn, up to what is allowed.
void drawFrom(std::vector<double>& times, const Source& source, double share) {
    if (std::ssize(times) <= source.allowed)
        times.push_back(0);
    for (std::size_t count = times.size() - 1; count > 0; --count)
        times[count] += share * (times[count - 1] - times[count]);
    times[0] *= 1 - share;
}

std::vector<Source> sourcesOf(const Pack& pack, const MarkedPack& marked, ItemKindId item, int lastDepth) {
    std::vector<Source> sources;
    for (const ItemKind& kind : pack.items) {
        if (kind.chance == 0 || (kind.id != item && (kind.substitute != item || kind.mostPerGame == 0)))
            continue;
        const auto add = [&](ClassId from, const auto& share) {
            Source& source =
                sources.emplace_back(marked.markers.at(from), kind.id == item ? 0 : kind.mostPerGame);
            for (int depth = 1; depth <= lastDepth; ++depth)
                source.shares.push_back(share(pack, kind, depth));
        };
        add(kind.itemClass, shareInClass);
        if (pack.rules.itemDraw == ItemDraw::ByLevel)
            add({}, shareByLevel);
    }
    return sources;
}

/// One game's way down, and the chance that it has not yet met the item.
class Descent {
public:
    Descent(int seed, std::size_t sources) : times_(sources, {1}) {
        state_.seed = static_cast<std::uint64_t>(seed);
    }

    void goTo(const Pack& pack, int depth, ItemKindId item, std::span<const Source> sources) {
        if (missed_ == 0)
            return;
        const Level level = generateLevel(pack, state_, depth).level;
        missed_ = countOn(level, item) > 0 ? 0 : 1;
        for (auto times = times_.begin(); const Source& source : sources) {
            for (int left = countOn(level, source.marker); left > 0; --left)
                drawFrom(*times, source, source.shares[static_cast<std::size_t>(depth - 1)]);
            missed_ *= std::accumulate(times->begin(), times->end(), 0.0);
            ++times;
        }
    }

    double missed() const { return missed_; }

private:
    GameState state_;
    std::vector<std::vector<double>> times_; ///< For each source.
    double missed_ = 1;
};

} // namespace

bool needsSampling(const Pack& pack) {
    const auto bringsItems = [](const Monster& monster) {
        return contains(monster.traits, TraitWord::Hides);
    };
    const auto isDated = [](const ItemKind& kind) { return kind.foundFrom > 1 || kind.placedOn.first > 0; };
    const auto isUnsure = [](const LevelPlan& plan) {
        return std::ranges::any_of(plan.things, [](const Placement& thing) {
            return thing.item.anyOf || !thing.item.chance.certain();
        });
    };
    // The markers need rows of their own.
    return pack.items.size() + pack.classes.size() < mostRows &&
           (pack.rules.layout != RoomLayout::Grid || pack.rules.itemDraw != ItemDraw::ByClass ||
            pack.rules.mazesFrom > 0 || !pack.rooms.empty() || !pack.realms.empty() ||
            std::ranges::any_of(pack.monsters, bringsItems) || std::ranges::any_of(pack.items, isDated) ||
            std::ranges::any_of(pack.levels, isUnsure));
}

std::vector<double> sampledFindingChances(const Pack& pack, ItemKindId item, int lastDepth,
                                          const std::stop_token& stop) {
    const MarkedPack marked(pack);
    const std::vector<Source> sources = sourcesOf(pack, marked, item, lastDepth);
    const int games =
        std::clamp(mostCellsOfGames / (pack.rules.mapWidth * pack.rules.mapHeight) / std::max(lastDepth, 1),
                   1, mostSampledGames);
    std::vector<Descent> descents;
    descents.reserve(static_cast<std::size_t>(games));
    for (int seed = 0; seed < games; ++seed)
        descents.emplace_back(seed, sources.size());

    std::vector<double> chances;
    for (int depth = 1; depth <= lastDepth && !stop.stop_requested(); ++depth) {
        double found = 0;
        for (Descent& descent : descents) {
            if (!isBeyondAll(pack, depth))
                descent.goTo(marked.pack, depth, item, sources);
            found += 1 - descent.missed();
        }
        constexpr double least = 1e-9; // Rounding must not pass for a find.
        chances.push_back(found < least ? 0 : found / games);
    }
    return chances;
}

} // namespace yendor
