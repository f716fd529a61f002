#pragma once

#include "engine/input/orders/fatal_acts.h"
#include "engine/play/senses.h"

namespace yendor {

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
