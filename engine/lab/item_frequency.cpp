// Follows generate/grid_stocking.cpp with chances in place of rolls. A test holds the two together.
#include "engine/bot/common/arithmetic.h"
#include "engine/generate/essentials.h"
#include "engine/generate/levels.h"
#include "engine/generate/rooms.h"
#include "engine/generate/spawn.h"
#include "engine/generate/spots.h"
#include "engine/lab/frequency.h"
#include "engine/lab/sampled_frequency.h"

#include <map>
#include <numeric>

namespace yendor {
namespace {

constexpr int mostSampledMaps = 200;
constexpr int mostSampledCells = 2'000'000;
constexpr double negligible = 1e-9;

/// The chance of each count, from 0.
using Counts = std::vector<double>;

/// Adds a share of `from` to `to`, with each count raised by `shift`.
void blend(Counts& to, const Counts& from, double share, std::size_t shift = 0) {
    to.resize(std::max(to.size(), from.size() + shift));
    for (std::size_t i = 0; i < from.size(); ++i)
        to[i + shift] += share * from[i];
}

/// The counts after so many more tries, each of which may add one.
Counts tried(Counts counts, int tries, double chance) {
    for (int i = 0; i < tries; ++i) {
        counts.push_back(0);
        for (std::size_t count = counts.size() - 1; count > 0; --count)
            counts[count] += chance * (counts[count - 1] - counts[count]);
        counts[0] *= 1 - chance;
        if (counts.back() < negligible)
            counts.pop_back();
    }
    return counts;
}

/// The rooms that the generator digs. They are sampled, since nothing else knows their sizes.
struct Layouts {
    std::map<int, double> rooms; ///< The share of levels with so many.
    std::map<int, double> areas; ///< The share of rooms with this area.

    explicit Layouts(const Pack& pack) {
        const int cells = pack.rules.mapWidth * pack.rules.mapHeight;
        const int samples = std::clamp(mostSampledCells / cells, 1, mostSampledMaps);
        Random random = Random::stream(0, "layouts");
        for (int i = 0; i < samples; ++i) {
            const Map map = digRooms(pack, 1, Roller(random));
            const auto count = static_cast<int>(std::ranges::count_if(map.regions, takesThings));
            rooms[count] += 1.0 / samples;
            for (const Region& room : map.regions) {
                if (takesThings(room))
                    areas[room.bounds.width() * room.bounds.height()] += 1.0 / samples / count;
            }
        }
    }
};

/// The treasure rooms that hold one number of items.
struct Hoard {
    double share = 0;
    double guards = 0; ///< Their mean number, times the share.
};

std::map<int, Hoard> hoardsIn(const Layouts& layouts, const Rules& rules) {
    std::map<int, Hoard> hoards;
    for (const auto& [area, share] : layouts.areas) {
        const int spread = std::max(std::min(area - leastTreasure, rules.treasureSpread), 1);
        for (int items = leastTreasure; items < leastTreasure + spread; ++items) {
            // The guards outnumber the items by `leastTreasure`, or by more if a second roll beats the items.
            const int better = std::max(spread - 1 - items, 0);
            const double guards = items + leastTreasure + better * (better + 1) / (2.0 * spread);
            hoards[items].share += share / spread;
            hoards[items].guards += share / spread * std::min<double>(guards, area);
        }
    }
    return hoards;
}

/// The chance that a monster drawn for a depth is given an item.
double carryChance(const Pack& pack, int depth) {
    const std::vector<int> weights = monsterWeights(pack, depth);
    double carrying = 0;
    auto weight = weights.begin();
    for (const Monster& monster : pack.monsters)
        carrying += *weight++ * bot::shareOf(Ratio::percent(monster.carry));
    return carrying > 0 ? carrying / std::accumulate(weights.begin(), weights.end(), 0.0) : 0;
}

/// How many random items a level draws, before and after it counts toward a famine.
struct LevelDraws {
    Counts carried;
    Counts scattered;
};

LevelDraws drawsAt(const Pack& pack, const Layouts& layouts, const std::map<int, Hoard>& hoards, int depth) {
    const Rules& rules = pack.rules;
    const double gold = rules.goldItem ? bot::shareOf(rules.goldChance) : 0;
    const double occupied =
        gold * bot::shareOf(rules.guardChance) + (1 - gold) * bot::shareOf(rules.monsterChance);
    const double carry = carryChance(pack, depth);
    LevelDraws draws;
    for (const auto& [rooms, share] : layouts.rooms)
        blend(draws.carried, tried({1}, rooms, occupied * carry), share);

    const double treasure = bot::shareOf(rules.treasureRoomChance);
    const double guardsCarry = carryChance(pack, depth + 1);
    Counts hoarded{1 - treasure};
    for (const auto& [items, hoard] : hoards) {
        const double guards = hoard.guards / hoard.share;
        const int tries = static_cast<int>(guards) + 1;
        if (treasure > 0)
            blend(hoarded, tried({1}, tries, guardsCarry * guards / tries), treasure * hoard.share,
                  static_cast<std::size_t>(items));
    }
    draws.scattered = tried(std::move(hoarded), rules.itemTries, bot::shareOf(rules.itemChance));
    return draws;
}

/// The games in which a kind has not yet been drawn more than so many times, level by level.
class Watch {
public:
    Watch(const Pack& pack, const ItemKind& kind, int allowed, int lastDepth)
        : lean_(static_cast<std::size_t>(std::min(pack.rules.famineLevels, lastDepth)) + 1),
          mostDrawn_(static_cast<std::size_t>(allowed)), games_(lean_ + 1) {
        const ClassId food = pack.rules.famineClass;
        double classes = 0;
        for (const ItemClass& each : pack.classes)
            classes += each.chance;
        double kinds = 0;
        for (const ItemKind& each : pack.items)
            kinds += each.itemClass == kind.itemClass ? each.chance : 0;
        const auto shareOf = [&](ClassId id) { return classes > 0 ? pack.classes[id].chance / classes : 0; };
        const double inClass = kinds > 0 ? kind.chance / kinds : 0;
        famines_ = static_cast<bool>(food);
        food_ = shareOf(food);
        asFood_ = kind.itemClass == food ? inClass : 0;
        asOther_ = kind.itemClass == food ? 0 : shareOf(kind.itemClass) * inClass;
        games_[0] = {1};
    }

    void pass(const LevelDraws& level) {
        draw(level.carried);
        blend(games_[lean_ - 1], games_[lean_], 1);
        games_.pop_back();
        games_.emplace(games_.begin());
        draw(level.scattered);
    }

    double remaining() const { return totalOf(games_); }

private:
    /// By levels without food, up to a famine, then by how many have been drawn.
    using Games = std::vector<Counts>;

    static double totalOf(const Games& games) {
        return std::accumulate(games.begin(), games.end(), 0.0, [](double sum, const Counts& counts) {
            return std::accumulate(counts.begin(), counts.end(), sum);
        });
    }

    void draw(const Counts& draws) {
        Games drawn = std::exchange(games_, Games(lean_ + 1));
        for (const double share : draws) {
            for (std::size_t i = 0; i <= lean_; ++i)
                blend(games_[i], drawn[i], share);
            drawn = afterOneDraw(drawn);
        }
    }

    Games afterOneDraw(const Games& before) const {
        Games after(before.size());
        for (std::size_t i = 0; i <= lean_; ++i) {
            const bool famine = famines_ && i == lean_;
            const double food = famine ? 1 : food_;
            const double other = famine ? 0 : asOther_;
            blend(after[0], before[i], food * (1 - asFood_));
            blend(after[0], before[i], food * asFood_, 1);
            blend(after[i], before[i], 1 - food - other);
            blend(after[i], before[i], other, 1);
        }
        for (Counts& counts : after) {
            while (counts.size() > mostDrawn_ + 1 || (!counts.empty() && counts.back() < negligible))
                counts.pop_back();
        }
        return after;
    }

    std::size_t lean_; ///< Levels without food that make a famine.
    std::size_t mostDrawn_;
    Games games_;
    bool famines_ = false;
    double food_ = 0;    ///< The chance that a draw is of the famine's class.
    double asFood_ = 0;  ///< The chance that such a draw is the kind.
    double asOther_ = 0; ///< The chance that a draw is the kind, and not of that class.
};

double chanceOfNoGold(const Rules& rules, const Layouts& layouts) {
    double none = 0;
    for (const auto& [rooms, share] : layouts.rooms)
        none += share * tried({1}, rooms, bot::shareOf(rules.goldChance)).front();
    return none;
}

/// The chance that drawn levels and vaults hold none of a kind. Their random items are taken as independent,
/// with no famine and no limit.
class DrawnOdds {
public:
    DrawnOdds(const Pack& pack, const ItemKind& kind) : pack_(pack), kind_(kind) {
        double kinds = 0;
        for (const ItemKind& each : pack.items)
            kinds += each.itemClass == kind.itemClass ? each.chance : 0;
        double classes = 0;
        for (const ItemClass& each : pack.classes)
            classes += each.chance;
        const bool isGold = kind.id == pack.rules.goldItem;
        ofClass_ = isGold ? 1 : kind.chance / std::max(kinds, 1.0);
        ofAny_ = ofClass_ * pack.classes[kind.itemClass].chance / std::max(classes, 1.0);
    }

    double missedOnOneOf(std::span<const LevelPlanId> levels, int depth) const {
        double missed = 0;
        for (const LevelPlanId id : levels)
            missed += missedOn(pack_.levels[id], depth) / static_cast<double>(levels.size());
        return missed;
    }

    double missedInVaults(int depth) const {
        double missed = 1;
        for (const LevelPlan& plan : pack_.levels) {
            if (plan.role != LevelRole::Vault || !plan.vaultDepths.contains(depth))
                continue;
            const double held = bot::shareOf(plan.vaultChance) * (1 - missedOn(plan, depth));
            missed *= held > 0 && whyVaultCannotFit(pack_, plan).empty() ? 1 - held : 1;
        }
        return missed;
    }

private:
    double chanceAt(const Placement& thing, int depth) const {
        switch (thing.random) {
        case Chosen::Nothing: return thing.item.kind == kind_.id ? 1 : 0;
        case Chosen::Gold: return kind_.id == pack_.rules.goldItem ? 1 : 0;
        case Chosen::Monster: return carryChance(pack_, depth + thing.deeper) * ofAny_;
        case Chosen::Item: return !thing.ofClass ? ofAny_ : thing.ofClass == kind_.itemClass ? ofClass_ : 0;
        case Chosen::Trap: break;
        }
        return 0;
    }

    double missedOn(const LevelPlan& plan, int depth) const {
        double missed = 1;
        for (const Placement& thing : plan.things)
            missed *= 1 - chanceAt(thing, depth);
        return missed;
    }

    const Pack& pack_;
    const ItemKind& kind_;
    double ofClass_ = 0; ///< The chance that a random item of its class is the kind.
    double ofAny_ = 0;
};

} // namespace

std::vector<double> findingChances(const Pack& pack, ItemKindId item, int lastDepth,
                                   const std::stop_token& stop) {
    if (needsSampling(pack))
        return sampledFindingChances(pack, item, lastDepth, stop);
    const ItemKind& kind = pack.items[item];
    const Layouts layouts(pack);
    const std::map<int, Hoard> hoards = hoardsIn(layouts, pack.rules);
    // An item also comes in place of any that has run out. Those ways are taken as independent.
    std::vector<Watch> ways{Watch(pack, kind, 0, lastDepth)};
    for (const ItemKind& limited : pack.items) {
        if (limited.substitute == item && limited.mostPerGame > 0 && limited.id != item)
            ways.emplace_back(pack, limited, limited.mostPerGame, lastDepth);
    }

    const double noPile = item == pack.rules.goldItem ? chanceOfNoGold(pack.rules, layouts) : 1;
    const DrawnOdds odds(pack, kind);
    double notPlaced = 1;
    std::vector<double> chances;
    for (int depth = 1; depth <= lastDepth && !stop.stop_requested(); ++depth) {
        if (isBeyondAll(pack, depth)) {
            chances.push_back(chances.back());
            continue;
        }
        const std::span<const LevelPlanId> drawn = drawnLevelsAt(pack, depth);
        const LevelDraws draws = drawn.empty() ? drawsAt(pack, layouts, hoards, depth) : LevelDraws{{1}, {1}};
        notPlaced *= drawn.empty() ? noPile * odds.missedInVaults(depth) : odds.missedOnOneOf(drawn, depth);
        double missed = isDueAt(pack.rules, kind, depth) ? 0 : notPlaced;
        for (Watch& way : ways) {
            way.pass(draws);
            missed *= way.remaining();
        }
        // What was dropped as negligible must not pass for a find.
        constexpr double least = 1e-5;
        chances.push_back(1 - missed < least ? 0 : 1 - missed);
    }
    return chances;
}

} // namespace yendor
