#pragma once

#include "engine/bot/crawl/moment.h"

/// The ways of acting in a dungeon of rooms and corridors. Each gives a decision if it has one to offer.
/// knowledge/mind.h has what they go by, and tuning.h their weights.
namespace yendor::bot::crawl {

/// The hunters that are near, and what they add up to.
struct Threat {
    std::span<const Match> matches; ///< In the order in which to kill them.
    Outlook outlook;
    double risk = 0;  ///< Of dying in a fight to the end.
    double peril = 0; ///< Of dying in the next round.
    int nearest = 0;  ///< In steps.
    bool narrow = false;
};

/// A way out of a fight, and the risk that is left in it.
struct WayOut {
    Decision decision;
    double cost = 1;
    bool free = false; ///< It takes no blows, so any item can still be used if it fails.
};

// tactics.cpp
/// Asks the tactics in order, and takes the first decision that the game would accept.
Decision choose(Moment& now);

// questions.cpp
Decision answer(Moment& now);
/// How much there is to gain by identifying an item.
double curiosity(const Moment& now, const Carried& item);

// fighting/fighting.cpp
Choice confront(Moment& now);

// fighting/running.cpp
std::optional<WayOut> run(Moment& now, const Threat& threat);

// fighting/emergency.cpp
/// An item that leaves less risk than `bestSoFar`.
Choice lastResort(Moment& now, const Threat& threat, double bestSoFar);

// fighting/prudence.cpp
/// Heals or escapes if a bad round could kill, whatever the odds of the whole fight.
Choice takeNoChances(Moment& now, const Threat& threat);
/// Walks up to a monster that would otherwise shoot at leisure.
Choice closeIn(Moment& now, const Threat& threat);
Choice getOutOfFire(Moment& now);
/// Gets the most from what has been saved, when the worst has come.
Choice spareNothing(Moment& now, const Threat& threat);

// fighting/flight.cpp
/// Whether monsters will keep coming however many are killed.
bool isHounded(const Moment& now);
/// The first step of the quickest walk to the way out or to what is sought, which may be a blow at something
/// in the way.
Choice makeHaste(Moment& now);
Choice stepClear(Moment& now);

// fighting/spells.cpp
Choice study(Moment& now);
/// Casts at a monster, if that is better than a blow or a wait.
Choice castAt(Moment& now, const Threat& threat);
/// Whether an item or a spell could do anything to a monster, and not to its user.
bool canAffect(const Moment& now, const ItemProfile& means, const Match& target);

// fighting/hunting.cpp
/// Marks the cells of monsters, and those beside sleepers that are best left alone.
void markFoes(Moment& now);
Choice snipe(Moment& now);
Choice hunt(Moment& now, bool anything);
/// Attacks a monster that bars the way, from afar if that is safer.
Choice dislodge(Moment& now, const Foe& foe);

// fighting/warding.cpp
/// How many whole copies of the ward word are underfoot.
int wardsUnderfoot(const Moment& now);
/// Writes it, unless there are so many copies already.
Choice writeWard(const Moment& now, int copies);
/// Writes it before a decision that leaves the hero open for some turns.
Choice wardBefore(const Moment& now, const Decision& decision);
/// Stays on it while a monster that kills at a touch may come back.
Choice keepWatch(Moment& now);
/// Whether the ward word would keep off the blows of every one of them.
bool canWardOff(const Moment& now, const Threat& threat);
Choice takeCover(Moment& now, const Threat& threat);

// fighting/struggling.cpp
/// Fights from inside whatever has swallowed the hero.
Choice fightFromWithin(Moment& now);
/// Works loose from a trap.
Choice struggle(Moment& now);

// fighting/evading.cpp
/// Whether a monster does much of its harm along straight lines.
bool fires(const Moment& now, const MonsterProfile& profile);
/// The same decision, unless it would needlessly leave the hero in such a monster's line, or open to a round
/// that could kill.
Decision wary(const Moment& now, Decision decision);

// upkeep/care.cpp
Choice eat(Moment& now);
Choice recover(Moment& now);
Choice improve(Moment& now);
Choice rest(Moment& now);

// upkeep/meals.cpp
/// Cures a condition that would kill.
Choice remedy(Moment& now);
/// Eats from the pack, where meals differ and can choke.
Choice dine(Moment& now);
Choice scavenge(Moment& now);
bool fleshCures(const Pack& pack, MonsterId kind, ConditionId condition);
/// Whether a command starts a meal on a stomach that may be too full for it.
bool wouldChoke(const Moment& now, const Command& command);

// upkeep/gear.cpp
Choice wield(Moment& now, ItemId weapon, Intent intent);
Choice dress(Moment& now);
Choice equip(Moment& now);
Choice discard(Moment& now);
/// What an item is worth keeping for, if it weighs nothing.
double worthOf(const Moment& now, const Carried& item);
inline constexpr double priceless = 1e9;

// upkeep/hauling.cpp
/// Drops what the hero cannot move with.
Choice unburden(Moment& now);
/// Picks up what is worth its weight, and drops what is not.
Choice gather(Moment& now);
/// Drops whatever is worth least for its weight.
Choice shed(const Moment& now);
/// Of the whole stack.
double worthCarrying(const Moment& now, const Carried& item);
bool looksWorthCarrying(const Moment& now, const SensedObject& object);

// upkeep/shopping.cpp
/// Opens the level's shop to the hero's walks while something in it is worth buying.
void weighShop(Moment& now);
bool isWorthBuying(const Moment& now, const Carried& goods);
/// Picks up goods that are underfoot, or first sells something toward them.
Decision buy(const Moment& now, const Carried& goods);
/// Pays, or puts back what it cannot pay for.
Choice settleUp(const Moment& now);
/// Whether things are worth carrying just to sell.
bool savesUp(const Moment& now);

// upkeep/experiments.cpp
Choice experiment(Moment& now, bool leaving);
Choice testAtWall(Moment& now);
Choice testAtMonster(Moment& now, const Threat& threat);

// roaming/travel.cpp
/// Sets out for a cell that the mind's wave has reached.
Decision setOut(Moment& now, Spot target, const Decision& purpose);

Choice keepToRoute(Moment& now);
Decision travel(Moment& now);

// roaming/exploring.cpp
/// Goes where most will be seen for each turn spent, if that is more than `leastRate` rooms.
Choice explore(Moment& now, mark::Set shunned, double leastRate = 0);

// roaming/secrets.cpp
bool isInMaze(const Atlas& atlas, Point cell);
/// The chance that a corridor's end hides a way to somewhere new.
double promiseOfDeadEnd(const Moment& now, Point end);
/// Brings the mind's `vacancy` near enough up to date.
void measureVacancy(Moment& now);
/// The middle of the largest part of the map in which rooms could still lie.
std::optional<Point> largestBlank(const Atlas& atlas);
/// Searches where the chance of a find for each turn spent is highest, if it is above `leastRate`.
Choice seekSecrets(Moment& now, double leastRate);

// roaming/fetching.cpp
Choice fetch(Moment& now, mark::Set shunned, bool prizeOnly);

// roaming/lingering.cpp
bool trains(const Moment& now);
bool lingers(const Moment& now);
Choice pitchCamp(Moment& now);

// roaming/digging.cpp
Choice labor(Moment& now);
/// Pushes a bulky item off a cell that has not been trodden, or off any if `anew`.
Choice shove(Moment& now, mark::Set shunned, bool anew);
/// Gets under or past one that cannot be pushed.
Choice forceBoulder(Moment& now);
Choice digDown(Moment& now);
/// Digs toward stairs that cannot be reached, or the largest part of the map that is blank.
Choice tunnel(Moment& now);

// roaming/manners.cpp
/// Whether striking a monster would cost more than it is worth.
bool punishesBlows(const Moment& now, const Foe& foe);
/// The same decision, unless it would strike a friend, or something that punishes a blow.
Decision mannerly(Moment& now, Decision decision);
Choice makeWay(Moment& now);
/// Does what a shop's keeper or a guard expects.
Choice comply(Moment& now);

} // namespace yendor::bot::crawl
