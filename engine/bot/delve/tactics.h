#pragma once

#include "engine/bot/delve/delver.h"
#include "engine/bot/delve/tuning.h"

/// The delver's ways of acting. Each gives a decision if it has one to offer; `choose` asks them in order.
namespace yendor::bot::delve {

/// What one decision is made from.
struct Moment {
    Moment(Delver& knowing, const HeroView& seen)
        : mind(knowing), view(seen), senses(seen), pack(seen.pack()), chart(knowing.chart),
          stay(knowing.stay), outfit(knowing.outfit), hero(knowing.outfit.hero()), at(seen.position()),
          here(chart.spotOf(at)), hp(seen.hp()) {}

    Delver& mind;
    const HeroView& view;
    const Senses senses;
    const Pack& pack;
    Chart& chart;
    Stay& stay;
    const Outfit& outfit;
    const Figure& hero;
    const Point at;
    const Spot here;
    const int hp;

    bool is(TraitWord trait) const { return hero.is(trait); }
    bool isInTown() const { return view.depth() == 0; }
    bool isRecalling() const { return senses.knowsOf(mind.almanac->recalling()); }
    /// Whether it must now go deeper, ready or not.
    bool isImpatient() const { return view.turn() - mind.deepenedOn > tuning::patience; }
    /// Whether it is so long overdue that it stops for nothing that it can do without.
    bool isOverdue() const { return view.turn() - mind.deepenedOn > 3 * tuning::patience; }
    /// Whether something unseen has struck or cast within so many turns.
    bool isBeset(int turns) const {
        return view.turn() - std::max(stay.prowler.struckOn, stay.prowler.castOn) <= turns;
    }
    bool isAllowed(const Command& command) const { return view.whyNot(command).empty(); }

    /// A step or a blow. It picks up only what is wanted.
    Decision step(Point toward, Intent intent, MonsterId monster = {}) const {
        const bool gathers = chart.has(toward, mark::loot);
        return {
            {gathers ? CommandKind::Step : CommandKind::StepOver, directionOf(toward - at)}, intent, monster};
    }
    static Decision rest(Intent intent, MonsterId monster = {}) {
        return {{CommandKind::Rest}, intent, monster};
    }
    static Decision with(CommandKind kind, ItemId item, Intent intent) {
        return {.command = {.kind = kind, .item = item}, .intent = intent, .item = item};
    }

    /// The chance that something would work if it were used now; 0 if it cannot be.
    double reliability(const Means& means) const;
    /// Aims it at a foe, if it needs aiming.
    Decision use(const Means& means, Intent intent, const Foe* foe = nullptr) const;
    /// The means that is highest in `merit(const Means&)` times its reliability, if that is above `least`.
    template <typename Merit>
    const Means* best(const Merit& merit, double least = 0) const {
        const Means* found = nullptr;
        for (const Means& means : outfit.means()) {
            const double hoped = merit(means);
            if (const double value = hoped > least ? hoped * reliability(means) : 0; value > least) {
                least = value;
                found = &means;
            }
        }
        return found;
    }
    /// Uses whatever gives something, and a spell sooner than an item.
    Choice invoke(Gift gift, Intent intent) const;
    /// Ends a condition that gives a trait.
    Choice cure(TraitWord trait) const;
};

// tactics.cpp
Decision choose(Moment& now);

// battle.cpp
Choice confront(Moment& now);
/// Attacks what sleeps or stands still, if that is worth its risk.
Choice hunt(Moment& now);
/// Attacks a monster that bars the way, from afar if that is safer.
Decision dislodge(Moment& now, const Foe& foe);

// upkeep.cpp
/// Cures a condition that is close to killing.
Choice remedy(Moment& now);
Choice eat(Moment& now);
Choice tendLight(Moment& now);
Choice equip(Moment& now);
Choice recover(Moment& now);
/// Uses what does lasting good, identifies and tries what is unknown, and makes room in the pack.
Choice sortPack(Moment& now);
/// What an item is worth keeping for, in gold.
double worthOf(const Moment& now, const Belonging& item, bool held);

// town.cpp
/// Sells and buys round the town's shops.
Choice shop(Moment& now);
/// Sets out from the town for the deepest level, or from the dungeon for the town.
Choice recall(Moment& now);

// roaming.cpp
/// As a limit to the cost of a walk.
inline constexpr int anywhere = largestNumber;
/// The cells that no walk enters.
inline constexpr mark::Set forbidden = mark::barred | mark::house;
/// Sets out for a cell that the chart's last survey reached.
Choice setOut(Moment& now, Spot target, const Decision& purpose, mark::Set avoided);
/// Sets out for the nearest cell with one of some marks, if that costs no more than `farthest`.
Choice headFor(Moment& now, mark::Set wanted, mark::Set avoided, int farthest, const Decision& purpose);
/// Goes where most will be seen for each turn spent, but to no cell with one of the `dull` marks.
Choice explore(Moment& now, mark::Set avoided, Intent intent, mark::Set dull = 0);
/// Takes the stairs underfoot, if they lead one of some ways.
Choice takeStairs(const Moment& now, mark::Set ways, Intent intent);
Choice keepToRoute(Moment& now);
Choice travel(Moment& now);

} // namespace yendor::bot::delve
