#include "engine/input/activities/vigil.h"

namespace yendor {
namespace {

/// One that flits in and out of sight is news only after so many turns away.
constexpr int turnsToForget = 5;

} // namespace

Alarm Vigil::observe(const HeroView& view, const Safeguards& safeguards) {
    const bool enemy = spotsEnemy(view);
    if (safeguards.lowHealth == 0 || !safeguards.isLow(view.hp(), Senses(view).maxHp())) {
        warnedAt_ = 0;
    } else if (warnedAt_ == 0 || view.hp() <= warnedAt_ / 2) {
        warnedAt_ = view.hp();
        return Alarm::LowHealth;
    }
    return enemy ? Alarm::Enemy : Alarm::None;
}

bool Vigil::spotsEnemy(const HeroView& view) {
    std::erase_if(glimpses_, [&](const Glimpse& old) { return old.turn + turnsToForget < view.turn(); });
    Senses(view).monsters(monsters_);
    bool news = false;
    for (const SensedMonster& monster : monsters_) {
        if (!monster.inSight || !monster.awake || monster.stance != Stance::Hostile || monster.segment)
            continue;
        const auto place = std::ranges::lower_bound(glimpses_, monster.id.value, {},
                                                    [](const Glimpse& each) { return each.enemy.value; });
        if (place != glimpses_.end() && place->enemy == monster.id) {
            place->turn = view.turn();
        } else {
            glimpses_.insert(place, {monster.id, view.turn()});
            news = true;
        }
    }
    return news;
}

} // namespace yendor
