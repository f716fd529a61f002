#pragma once

#include "engine/bot/crawl/knowledge/danger.h"
#include "engine/bot/crawl/tuning.h"

/// The bot's ways of acting. Each gives a decision if it has one to offer; bot.cpp asks them in order.
namespace yendor::bot {

using Choice = std::optional<Decision>;

/// What one decision is made from.
struct Moment {
    Moment(Mind& knowing, const HeroView& seen);

    Mind& mind;
    const HeroView& view;
    const Senses senses;
    const Pack& pack;
    Atlas& atlas;
    const Kit& kit;
    const Point at;
    const Spot here;
    const int hp;
    const int spare; ///< Capacity less burden.

    bool is(TraitWord trait) const { return mind.body.traits.has(trait); }
    bool isAloft() const { return is(TraitWord::Levitates) && !is(TraitWord::Soars); }
    bool isSheltered() const { return atlas.has(here, mark::shelter) || is(TraitWord::Scares); }
    /// Whether the hero can step where it means to.
    bool canWalk() const {
        return !mind.body.gripped && !is(TraitWord::Confused) && !is(TraitWord::Stuck) &&
               !is(TraitWord::Rooted) && !is(TraitWord::Snared);
    }
    /// Whether the level is too dangerous, or too bare, to stay on for its own sake.
    bool isHurrying() const {
        return mind.quest.up || mind.quest.goal == Goal::ReachStairs || mind.quest.goal == Goal::ReachPlace ||
               mind.menace > tuning::diveMenace;
    }
    /// Whether it is time to spend what has been saved for the dangerous depths.
    bool isPressed() const { return mind.menace > tuning::pressedMenace; }
    bool isStarving() const { return kit.meals() == 0 && isHungry(senses.hunger()); }
    bool hasWeight() const { return static_cast<bool>(pack.rules.carryingStat); }
    bool knowsWard() const { return !pack.rules.wardWord.empty(); }
    /// Whether there is much to carry and no ward word, so that fights are won by spending what is carried.
    bool livesOnSupplies() const { return hasWeight() && !knowsWard(); }
    bool isUnderFire() const { return view.turn() < mind.stay.shelledUntil; }
    bool picksUpByChoice() const { return pack.rules.itemsPile || hasWeight(); }
    bool isAllowed(const Command& command) const { return view.whyNot(command).empty(); }
    /// Whether confusion may turn an item to some other use.
    bool wouldGarble(const Carried& item) const {
        return is(TraitWord::Confused) && !item.profile->row->confusedUse.empty();
    }
    /// The food in pack and stomach, in meals.
    double reserve() const {
        if (pack.rules.chokesAt > 0)
            return 1.5 * (kit.food() + mind.fedUntil - view.turn()) / stomachOf(pack.rules);
        return kit.meals() + 1.5 * (mind.fedUntil - view.turn()) / std::max(pack.rules.stomachSize, 1);
    }
    /// After so long on one level, it does only what it must, and puts off no fight that bars its way.
    bool isImpatient() const { return turnsHere() > tuning::patience; }
    int turnsHere() const { return view.turn() - mind.arrivedOn; }

    Decision step(Point toward, Intent intent, MonsterId monster = {}) const {
        return {{CommandKind::Step, directionOf(toward - at)}, intent, monster};
    }
    /// A search passes a turn as well as a rest does.
    static Decision wait(Intent intent, MonsterId monster = {}) {
        return {{CommandKind::Search}, intent, monster};
    }
    static Decision with(CommandKind kind, ItemId item, Intent intent,
                         Direction direction = Direction::None) {
        return {.command = {kind, direction, item}, .intent = intent, .item = item};
    }
    static Decision use(const Carried& item, Intent intent, Direction direction = Direction::None) {
        Decision decision =
            with(item.spell ? CommandKind::Cast : CommandKind::Use, item.id, intent, direction);
        decision.command.spell = item.spell;
        return decision;
    }
    bool canCast(const Carried& spell) const {
        return spell.mana <= senses.mana() && !is(TraitWord::Confused);
    }
    /// A spell that serves a purpose and can be cast now, or else an item.
    const Carried* meansFor(Purpose purpose) const;
    Choice takeStairs(Intent intent) const;
    /// Whether nothing known stands between the hero and a foe, in a straight line, and no friend or shop is
    /// beyond.
    bool hasShotAt(const Foe& foe) const;
};

/// Spreads the mind's wave to the nearest cell that passes a test; 0 if there is none.
template <typename Test>
Spot nearest(Moment& now, mark::Set shunned, const Test& wanted) {
    Spot found = 0;
    now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int) {
        found = wanted(spot) ? spot : 0;
        return found == 0;
    });
    return found;
}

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

// questions.cpp
Decision answer(Moment& now);
/// How much there is to gain by identifying an item.
double curiosity(const Moment& now, const Carried& item);

// fighting.cpp, running.cpp, emergency.cpp
Choice confront(Moment& now);
std::optional<WayOut> run(Moment& now, const Threat& threat);
/// An item that leaves less risk than `bestSoFar`.
Choice lastResort(Moment& now, const Threat& threat, double bestSoFar);

// prudence.cpp
/// Heals or escapes if a bad round could kill, whatever the odds of the whole fight.
Choice takeNoChances(Moment& now, const Threat& threat);
/// Walks up to a monster that would otherwise shoot at leisure.
Choice closeIn(Moment& now, const Threat& threat);
Choice getOutOfFire(Moment& now);
/// Gets the most from what has been saved, when the worst has come.
Choice spareNothing(Moment& now, const Threat& threat);

// flight.cpp
/// Whether monsters will keep coming however many are killed.
bool isHounded(const Moment& now);
/// The first step of the quickest walk to the way out or to what is sought, which may be a blow at something
/// in the way.
Choice makeHaste(Moment& now);
Choice stepClear(Moment& now);

// spells.cpp
Choice study(Moment& now);
/// Casts at a monster, if that is better than a blow or a wait.
Choice castAt(Moment& now, const Threat& threat);
/// Whether an item or a spell could do anything to a monster, and not to its user.
bool canAffect(const Moment& now, const ItemProfile& means, const Match& target);

// hunting.cpp
/// Marks the cells of monsters, and those beside sleepers that are best left alone.
void markFoes(Moment& now);
Choice snipe(Moment& now);
Choice hunt(Moment& now, bool anything);
/// Attacks a monster that bars the way, from afar if that is safer.
Choice dislodge(Moment& now, const Foe& foe);

// gear.cpp
Choice wield(Moment& now, ItemId weapon, Intent intent);
Choice dress(Moment& now);
Choice equip(Moment& now);
Choice discard(Moment& now);
/// What an item is worth keeping for, if it weighs nothing.
double worthOf(const Moment& now, const Carried& item);
inline constexpr double priceless = 1e9;

// hauling.cpp
/// Drops what the hero cannot move with.
Choice unburden(Moment& now);
/// Picks up what is worth its weight, and drops what is not.
Choice gather(Moment& now);
/// Drops whatever is worth least for its weight.
Choice shed(const Moment& now);
/// Of the whole stack.
double worthCarrying(const Moment& now, const Carried& item);
bool looksWorthCarrying(const Moment& now, const SensedObject& object);

// meals.cpp
/// Cures a condition that would kill.
Choice remedy(Moment& now);
/// Eats from the pack, where meals differ and can choke.
Choice dine(Moment& now);
Choice scavenge(Moment& now);
bool fleshCures(const Pack& pack, MonsterId kind, ConditionId condition);
/// Whether a command starts a meal on a stomach that may be too full for it.
bool wouldChoke(const Moment& now, const Command& command);

// warding.cpp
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
/// Fights from inside whatever has swallowed the hero.
Choice fightFromWithin(Moment& now);
/// Works loose from a trap.
Choice struggle(Moment& now);

// evading.cpp
/// Whether a monster does much of its harm along straight lines.
bool fires(const Moment& now, const MonsterProfile& profile);
/// The same decision, unless it would needlessly leave the hero in such a monster's line, or open to a round
/// that could kill.
Decision wary(const Moment& now, Decision decision);

// manners.cpp
/// Whether striking a monster would cost more than it is worth.
bool punishesBlows(const Moment& now, const Foe& foe);
/// The same decision, unless it would strike a friend, or something that punishes a blow.
Decision mannerly(Moment& now, Decision decision);
Choice makeWay(Moment& now);
/// Does what a shop's keeper or a guard expects.
Choice comply(Moment& now);

// shopping.cpp
/// Opens the level's shop to the hero's walks while something in it is worth buying.
void weighShop(Moment& now);
bool isWorthBuying(const Moment& now, const Carried& goods);
/// Picks up goods that are underfoot, or first sells something toward them.
Decision buy(const Moment& now, const Carried& goods);
/// Pays, or puts back what it cannot pay for.
Choice settleUp(const Moment& now);
/// Whether things are worth carrying just to sell.
bool savesUp(const Moment& now);

// digging.cpp
Choice labor(Moment& now);
/// Pushes a bulky item off a cell that has not been trodden, or off any if `anew`.
Choice shove(Moment& now, mark::Set shunned, bool anew);
/// Gets under or past one that cannot be pushed.
Choice forceBoulder(Moment& now);
Choice digDown(Moment& now);
/// Digs toward stairs that cannot be reached, or the largest part of the map that is blank.
Choice tunnel(Moment& now);

// care.cpp
Choice eat(Moment& now);
Choice recover(Moment& now);
Choice improve(Moment& now);
Choice rest(Moment& now);

// experiments.cpp
Choice experiment(Moment& now, bool leaving);
Choice testAtWall(Moment& now);
Choice testAtMonster(Moment& now, const Threat& threat);

// fetching.cpp, lingering.cpp
Choice fetch(Moment& now, mark::Set shunned, bool prizeOnly);
bool trains(const Moment& now);
bool lingers(const Moment& now);
Choice pitchCamp(Moment& now);

// exploring.cpp
/// Goes where most will be seen for each turn spent, if that is more than `leastRate` rooms.
Choice explore(Moment& now, mark::Set shunned, double leastRate = 0);

// travel.cpp, secrets.cpp
bool isInMaze(const Atlas& atlas, Point cell);
/// The chance that a corridor's end hides a way to somewhere new.
double promiseOfDeadEnd(const Moment& now, Point end);
/// Brings the mind's `vacancy` near enough up to date.
void measureVacancy(Moment& now);
/// The middle of the largest part of the map in which rooms could still lie.
std::optional<Point> largestBlank(const Atlas& atlas);
/// Sets out for a cell that the mind's wave has reached.
Decision setOut(Moment& now, Spot target, const Decision& purpose);

Choice keepToRoute(Moment& now);
Decision travel(Moment& now);
/// Searches where the chance of a find for each turn spent is highest, if it is above `leastRate`.
Choice seekSecrets(Moment& now, double leastRate);

} // namespace yendor::bot
