#pragma once

#include "engine/bot/common/brain.h"
#include "engine/bot/delve/chart.h"
#include "engine/bot/delve/outfit.h"
#include "engine/play/counter.h"

/// The auto-player's way with a wide dungeon whose levels are made afresh, under a town.
namespace yendor::bot::delve {

inline bool isDelved(const Rules& rules) {
    return rules.town || rules.layout == RoomLayout::Chained;
}

inline constexpr int longAgo = -largestNumber;

/// A monster that is perceived, or that is likely to be where it last was.
struct Foe : SensedMonster {
    int seenOn = 0;
    int chased = 0; ///< Turns spent on it since the last blow.
    int swings = 0; ///< That the hero has taken at it.
    bool perceived = false;
    bool sacred = false; ///< It is good, or no enemy.
    bool rooted = false; ///< It cannot come to the hero.
};

/// What is known of an attacker that cannot be seen.
struct Prowler {
    int struckOn = longAgo;       ///< The turn of its last blow,
    int castOn = longAgo;         ///< and of its last spell.
    double damage = 0;            ///< Of its worst turn lately.
    std::optional<Point> at = {}; ///< Where the hero last hit it.
    int guesses = 0;
    int probes = 0; ///< Of the cells round the hero, since it last struck.
};

/// A walk that is followed for as long as nothing new is learnt.
struct Route {
    std::vector<Spot> steps; ///< The last comes first.
    Decision purpose;
    mark::Set avoided = 0;
};

struct Stall {
    Spot door = 0;
    std::vector<Quote> stock;
};

/// What has been learnt and settled since the hero came to a level.
struct Stay {
    int arrivedOn = 0;
    std::vector<Foe> foes = {};
    Prowler prowler = {};
    Route route = {};
    std::vector<Spot> marked = {}; ///< For monsters.
    std::vector<Stall> stalls = {};
    std::size_t objects = 0; ///< How many the hero remembered when it last looked.
    int breeders = 0;
    std::optional<Point> litAt = {};
    int ponderedUntil = 0; ///< The turn until which it does not think again of going to town.
    bool leaving = false;  ///< Something here is too dangerous to stay with.
    bool mapped = false;
    bool explored = false;
    bool shopped = false;
    bool homeward = false;
    bool ready = true;    ///< For the next depth.
    bool bored = false;   ///< This one has nothing to teach.
    bool plunges = false; ///< Ready for a steep flight too.
};

/// All that the bot knows and has in hand.
struct Delver final : Brain {
    explicit Delver(std::shared_ptr<const Pack> pack)
        : almanac(std::make_shared<Almanac>(std::move(pack))), outfit(almanac) {}

    std::unique_ptr<Brain> clone() const override { return std::make_unique<Delver>(*this); }
    Decision decide(const HeroView& view) override;
    void observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) override;

    /// A kind that cannot be made out is taken for a typical one.
    const Match& matchWith(MonsterId kind);
    /// Whether killing one wins the game, or meets the level's goal.
    bool isQuarry(const Senses& senses, MonsterId kind) const;
    /// Whether a monster is best not fought at all, if it can be helped.
    bool dreads(const Foe& foe);

    std::shared_ptr<const Almanac> almanac;

    Outfit outfit;
    Chart chart;
    Stay stay;
    MonsterId typical; ///< Of the monsters that the hero now has to reckon with.
    Point cameFrom;
    int deepenedOn = 0;
    int shoppedOn = 0;
    int goldKept = 0;     ///< What it left the town with.
    int idleCommands = 0; ///< In a row, that took no time.
    bool resting = false;
    bool tidy = false; ///< Nothing in the pack is to be used, tried or dropped.

private:
    void arrive(const HeroView& view);
    void appraise(const HeroView& view);
    void weighDepths(const HeroView& view);
    double menaceAt(int depth);
    void noteFoes(const HeroView& view, const Command& command, std::span<const Percept> percepts);
    void noteFoe(const HeroView& view, const SensedMonster& seen);
    void markFoes(const Senses& senses);
    void noteProwler(const HeroView& view, const Command& command, std::span<const Percept> percepts);
    void noteGround(const HeroView& view, const Command& command, std::span<const Percept> percepts);

    std::optional<Decision> pending_; ///< Decided, and not yet seen played.
    std::vector<std::optional<Match>> matches_;
    std::vector<SensedMonster> sensed_;
    std::vector<SensedObject> objects_;
    std::vector<SensedTrap> traps_;
    int appraisedOn_ = 0;
    int deepest_ = -1;
    int depth_ = -1;
    int turn_ = -1;
    Point position_;
};

} // namespace yendor::bot::delve
