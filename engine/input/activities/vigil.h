#pragma once

#include "engine/input/orders/fatal_acts.h"
#include "engine/play/senses.h"

/// Notices danger as it comes. Each watcher has a memory of its own, since each has its own idea of news:
/// a ThreatWatch stops a count or a run at any change, a Vigil interrupts the player only for what is awake
/// and has not just been seen, and a Lookout (lookout.h) judges how near and how dangerous, for long walks.
namespace yendor {

inline bool isEnemyInSight(const SensedMonster& monster) {
    return monster.inSight && monster.stance == Stance::Hostile && !monster.segment;
}

/// Compares the enemies in sight with those at the last look.
class ThreatWatch {
public:
    /// Where one stands that has since appeared, woken or fallen asleep.
    std::optional<Point> observe(const HeroView& view);

private:
    std::vector<std::pair<CreatureId, bool>> seen_; ///< With whether each was awake. In order.
    std::vector<SensedMonster> monsters_;
};

/// What a player has chosen to be saved from.
struct Safeguards {
    int lowHealth = 0; ///< Warn at this percentage of full health; 0 for never.
    Caution caution = Caution::Classic;

    bool isLow(int hp, int maxHp) const {
        return hp > 0 && std::int64_t{hp} * 100 <= std::int64_t{maxHp} * lowHealth;
    }
};

/// Danger that was not there when the player chose the last key. The graver is the greater.
enum class Alarm : std::uint8_t { None, Enemy, LowHealth };

/// Watches a game, command by command, for such danger.
class Vigil {
public:
    /// Health raises an alarm as it becomes low, and again each time that it halves. An enemy does as it
    /// comes into sight awake, or wakes there.
    Alarm observe(const HeroView& view, const Safeguards& safeguards);

private:
    bool spotsEnemy(const HeroView& view);

    struct Glimpse {
        CreatureId enemy;
        int turn = 0;
    };

    std::vector<Glimpse> glimpses_; ///< In order of id.
    std::vector<SensedMonster> monsters_;
    int warnedAt_ = 0; ///< Hit points; 0 while they are not low.
};

} // namespace yendor
