#pragma once

#include "engine/bot/common/brain.h"
#include "engine/bot/crawl/knowledge/foes.h"
#include "engine/bot/crawl/knowledge/itinerary.h"
#include "engine/bot/crawl/knowledge/kit.h"

#include <map>

/// The auto-player's way with a dungeon of rooms and corridors, as in Rogue, Hack and The Crown of Yendor.
/// This folder has what it makes of all that it perceives, and ../tactics.h what it then does.
namespace yendor::bot::crawl {

/// A foe, weighed against the hero. Damage is for each action of the hero's.
struct Match {
    const Foe* foe = nullptr;
    const MonsterProfile* profile = nullptr;
    int armor = 0;
    int level = 0;
    double hp = 0;
    Spread rounds; ///< That killing it takes.
    Spread damage;
    double harm = 0;     ///< Lasting harm, likewise for each action.
    double doom = 0;     ///< The part of that which is sudden death.
    double backlash = 0; ///< The lasting harm in fighting it hand to hand, from the hero's own blows.
    double speed = 1;    ///< As a multiple of the hero's.
    int steps = 0;       ///< From the hero, as the crow flies.
    bool touching = false;
    bool dodged = false; ///< It is slow enough for the hero to strike and step back.
};

/// What the hero is after on this level.
struct Quest {
    bool up = false;
    bool stairsOpen = false; ///< They lead the way that the hero is heading.
    bool seeking = false;    ///< What wins the game, or is needed on the way, is on this level.
    bool bound = false;      ///< And on no other.
    Goal goal = Goal::None;
    mark::Set way = mark::down; ///< By which it would leave.
    bool scouting = false;      ///< A gate that will be wanted later may be on this level.

    bool ascends() const { return way == mark::up || way == mark::back; }
};

/// A walk that is followed for as long as nothing new is learnt.
struct Route {
    std::vector<Spot> steps; ///< The last comes first.
    Decision purpose;
    int revision = -1;
};

/// A cell that may hide a way on.
struct Suspicion {
    Spot spot = 0;
    double chance = 0; ///< Before any search.
};

/// The most food that the hero means to have inside.
inline int stomachOf(const Rules& rules) {
    return std::max(rules.chokesAt > 0 ? std::min(rules.chokesAt, rules.stomachSize) : rules.stomachSize, 1);
}

/// Where monsters of a kind were seen to die.
struct Remains {
    Spot spot = 0;
    MonsterId kind;
    int firstOn = 0; ///< No corpse of that kind there is older.
    int lastOn = 0;
};

/// A wait for someone to get out of the way.
struct Standoff {
    Spot at = 0;
    int since = 0;
    int lastOn = -largestNumber;
    int yieldsUntil = 0; ///< The turn until which the hero backs off to make room.
};

/// What has been learnt of a level by trying things on it.
struct Stay {
    std::vector<Remains> remains;
    std::vector<std::pair<Spot, Direction>>
        jammed; ///< Steps from a cell that a bulky item would not yield to.
    int failedDigs = 0;
    int paidWith = -1;    ///< The gold that was left after it last tried to pay.
    Spot wroteAt = 0;     ///< Where it has written, and done nothing since to rub that out.
    Spot crawlsTo = 0;    ///< The bulky item that the hero is shedding its load to get under.
    Spot crawled = 0;     ///< The last that it got under.
    bool audited = false; ///< A guard has come, so gold is left where it lies.
    Standoff standoff;
    std::pair<Spot, int>
        yields;           ///< Where it last backed off for a friend, and how often it has done so there.
    CreatureId dreaded;   ///< A monster that is awaited on the ward word, rather than met in the dark,
    int dreadedUntil = 0; ///< and until which turn.
    int siege = 0;        ///< Grows while monsters are at hand, and falls when they are not or when one dies.
    int pressingUntil = 0; ///< The turn until which it keeps to a risky way, and is not drawn aside.
    int unjammedOn = 0;    ///< When it last forgot the jammed steps, since what was behind may have gone.
    int shelledUntil = 0;  ///< The turn until which it keeps moving, having been hit from afar.
    int bareUntil = 0;     ///< The turn until which its weapon is kept from something that corrodes.
    int shopping = 0;      ///< Commands given in a shop.
    int haggles = 0;       ///< Goods put back for their price.
    ClassId wares;         ///< The one class that the shop deals in, if any.
    bool keeperBuys = true;
    int tollGoodUntil = 0;
    int baffledOn = 0; ///< When it first had nowhere left to go; 0 until then.
    Point entrance;
    bool doubtsScroll = false; ///< What it has just used is of no known kind.
};

/// All that a bot knows and has in hand.
struct Mind final : Brain {
    explicit Mind(std::shared_ptr<const Pack> pack) : spoiler(std::make_shared<Spoiler>(std::move(pack))) {}

    std::unique_ptr<Brain> clone() const override { return std::make_unique<Mind>(*this); }
    Decision decide(const HeroView& view) override;
    void observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) override;
    /// Whether a monster of this depth has it.
    bool meets(Hazard hazard) const { return hazards.has(hazard); }
    bool resists(ElementId element) const { return std::ranges::count(body.immunities, element) > 0; }
    /// Whether an item is taken for the one that wins the game. Away from where that lies, it is a fake.
    bool isPrize(const HeroView& view, const Carried& item) const;
    /// Changes whenever a route might have to.
    int revision() const { return atlas.revision() + foes.revision() + appraisals; }

    std::shared_ptr<const Spoiler> spoiler;

    Atlas atlas;
    Foes foes;
    Kit kit;
    Physique body;
    Quest quest;
    Stay stay;
    Itinerary itinerary;
    std::vector<ItemId> rejected; ///< What it has dropped, or failed to lift.

    MonsterId standIn;       ///< What a monster that cannot be made out is taken for,
    MonsterId unseenStandIn; ///< and one that cannot be seen.
    std::vector<std::pair<MonsterId, double>> residents; ///< The shares of this depth's monsters.
    double menace = 0;                                   ///< Their mean risk to a rested hero.

    double bounty = 0; ///< The mean experience of those that wander.

    Route route;
    bool running = false;
    bool resting = false;
    bool lingering = false; ///< It is waiting on a sheltered cell for monsters to come.
    CreatureId prey;        ///< The sleeper that is to be shot at,
    Spot perch = 0;         ///< and from where.
    Spot searchSpot = 0;
    int searchesLeft = 0;
    int arrivedOn = 0;
    int firstDepth = 0;
    int idleCommands = 0; ///< In a row, that took no time.
    int clearHeadedOn = 0;
    int fedUntil = 0;       ///< The turn on which the stomach is reckoned to be empty.
    int fasted = 0;         ///< Commands given while faint with hunger.
    int fullUntil = 0;      ///< The latest turn on which it can be empty.
    int doomedOn = 0;       ///< When a fatal condition last began.
    double recentWound = 0; ///< The most that one command has cost of late, fading with each that follows.
    int doneAt = -1;        ///< The revision at which the level had nothing more to offer.

    // Kept only to spare the work of making them again.
    Flood wave;
    Flood pursuit;
    std::vector<Match> threats;
    std::vector<Spot> marked;
    std::vector<SensedItem> underfoot;
    int markedAt = -1;
    bool markedFriends = false;
    std::vector<Suspicion> suspicions;
    std::vector<double> promise;
    int suspectedAt = -1;
    Grid<float> vacancy; ///< From 0 to 1: how much room there is for unseen rooms around each cell.
    int vacancyAt = -1;
    int shoppedAt = -1;
    int weighedAt = -1; ///< The revision at which nothing was worth dropping.

private:
    void arrive(const HeroView& view);
    void openAtlas(const HeroView& view);
    void noteDeaths(const HeroView& view, std::span<const Percept> percepts);
    void noteWounds(const HeroView& view, std::span<const Percept> percepts);
    void noteSetbacks(const HeroView& view, const Command& command, std::span<const Percept> percepts);
    void noteTrade(const HeroView& view, const Command& command, std::span<const Percept> percepts);
    double foodIn(const HeroView& view, const Command& command) const;
    void appraise(const HeroView& view);
    void noteResidents(const HeroView& view);
    void noteHunger(const HeroView& view, const Command& command);
    void noteQuest(const HeroView& view);
    void followItinerary(const HeroView& view, bool climbing);
    void noteErrands(const HeroView& view, std::span<const Percept> percepts);
    void noteShelter(const HeroView& view, const Command& command, std::span<const Percept> percepts);

    /// Decided, and not yet seen played. Deciding moves its timers on, so it is done only once.
    std::optional<Decision> pending;
    WordSet<Hazard> hazards;                          ///< Of all the residents.
    std::map<int, std::shared_ptr<const Atlas>> left; ///< By depth, where levels persist.
    bool sparesArmor = false;
    bool daring = false;
    bool wasSated = false;
    int appraisals = 0;
    int evidence = 0;
    int depth = 0;
    int turn = -1;
    Point position;
};

} // namespace yendor::bot::crawl
