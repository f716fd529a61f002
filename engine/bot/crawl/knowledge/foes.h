#pragma once

#include "engine/bot/crawl/knowledge/flood.h"

namespace yendor::bot::crawl {

/// A monster that is perceived or remembered. One that was hunting when last seen is reckoned to follow.
struct Foe : SensedMonster {
    bool perceived = false;
    bool guessed = false;     ///< It is unseen, and may well be in some other cell.
    bool acted = false;       ///< It moved or struck during the last turn.
    int age = 0;              ///< Turns since it was last perceived or felt.
    int idle = 0;             ///< Turns for which the hero has waited for it in vain.
    int closest = Flood::far; ///< The least distance that it has come to during that wait.
    int grips = 0;
    int swings = 0;    ///< That the hero has taken at it.
    int struckOn = -1; ///< The turn of its last blow at the hero.
    int pace = 100;    ///< Out of 100, as far as the hero knows.
    ItemId zappedWith;

    /// Known only from its blows.
    bool isUnseen() const { return !id; }
};

class Foes {
public:
    void begin(const HeroView& view);
    void observe(const HeroView& view, const Atlas& atlas, Flood& flood, const Command& command,
                 std::span<const Percept> percepts);

    std::span<const Foe> all() const { return foes_; }
    std::span<Foe> all() { return foes_; }
    const Foe* find(CreatureId id) const;
    const Foe* at(Point cell) const;
    /// The pets and the peaceful that are perceived. They are not among the rest.
    std::span<const SensedMonster> friends() const { return friends_; }
    const SensedMonster* friendAt(Point cell) const;
    /// Changes when one appears, goes, wakes or moves.
    int revision() const { return revision_; }

private:
    void noteAim(const Atlas& atlas, const Command& command);
    void notePercept(const Percept& percept, const Command& command);
    void look(const HeroView& view, bool waited);
    void noteFriends();
    void follow(Foe& foe, const HeroView& view, const Atlas& atlas, Flood& flood, bool waited) const;
    void trackUnseen(const HeroView& view, const Atlas& atlas, const Command& command,
                     std::span<const Percept> percepts);
    void narrowDown(const Atlas& atlas, Point hero);

    std::vector<Foe> foes_;
    std::vector<SensedMonster> sensed_;
    std::vector<SensedMonster> friends_;
    std::vector<Point> suspects_; ///< Where the unseen attacker may be, likeliest first.
    int unseenAge_ = 0;
    int hitsOnUnseen_ = 0;
    CreatureId aimedAt_;
    Point hero_;
    Point cameFrom_;
    int turn_ = 0;
    int revision_ = 0;
};

} // namespace yendor::bot::crawl
