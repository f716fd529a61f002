#pragma once

#include "engine/bot/decision.h"
#include "engine/bot/encounters.h"
#include "engine/bot/foes.h"
#include "engine/bot/kit.h"

namespace yendor::bot {

/// A foe, weighed against the hero. Damage is for each action of the hero's.
struct Match {
    const Foe* foe = nullptr;
    const MonsterProfile* profile = nullptr;
    int armor = 0;
    int level = 0;
    double hp = 0;
    Spread rounds; ///< That killing it takes.
    Spread damage;
    double harm = 0;  ///< Lasting harm, likewise for each action.
    double speed = 1; ///< As a multiple of the hero's.
    int steps = 0;    ///< From the hero, as the crow flies.
    bool touching = false;
    bool dodged = false; ///< It is slow enough for the hero to strike and step back.
};

/// What the hero is after on this level.
struct Quest {
    bool up = false;
    bool stairsOpen = false; ///< They lead the way that the hero is heading.
    bool seeking = false;    ///< What wins the game is on this level.
    bool bound = false;      ///< And on no other.
    Goal goal = Goal::None;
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

/// All that a bot knows and has in hand.
struct Mind {
    explicit Mind(std::shared_ptr<const Pack> pack) : spoiler(std::make_shared<Spoiler>(std::move(pack))) {}

    /// Takes stock, if it has not followed the game up to this point.
    void catchUp(const HeroView& view);
    void observe(const HeroView& view, const Command& command, std::span<const Percept> percepts);
    /// Whether a monster of this depth has it.
    bool meets(Hazard hazard) const;
    /// Changes whenever a route might have to.
    int revision() const { return atlas.revision() + foes.revision() + appraisals; }

    std::shared_ptr<const Spoiler> spoiler;
    Deductions deductions;
    Encounters encounters;
    Atlas atlas;
    Foes foes;
    Kit kit;
    Physique body;
    Quest quest;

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
    int fedUntil = 0; ///< The turn on which the stomach is reckoned to be empty.
    int fasted = 0;   ///< Commands given while faint with hunger.
    int doneAt = -1;  ///< The revision at which the level had nothing more to offer.

    // Kept only to spare the work of making them again.
    Flood wave;
    Flood pursuit;
    std::vector<Match> threats;
    std::vector<Spot> marked;
    int markedAt = -1;
    std::vector<Suspicion> suspicions;
    std::vector<double> promise;
    int suspectedAt = -1;

private:
    void arrive(const HeroView& view);
    void appraise(const HeroView& view);
    void noteResidents(const HeroView& view);
    void noteHunger(const HeroView& view, const Command& command);
    void noteQuest(const HeroView& view);
    void noteShelter(const HeroView& view, const Command& command, std::span<const Percept> percepts);

    bool sparesArmor = false;
    bool daring = false;
    int appraisals = 0;
    int evidence = 0;
    int depth = 0;
    int turn = -1;
    Point position;
};

} // namespace yendor::bot
