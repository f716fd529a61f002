#include "engine/input/activities/vigil.h"

namespace yendor {
namespace {

/// One that flits in and out of sight is news only after so many turns away.
constexpr int turnsToForget = 5;

} // namespace

std::optional<Point> ThreatWatch::observe(const HeroView& view) {
    const Senses senses(view);
    const CreatureId engulfer =
        senses.isEngulfed() ? senses.holder().value_or(SensedMonster{}).id : CreatureId{};
    const auto before = std::exchange(seen_, {});
    std::optional<Point> fresh;
    senses.monsters(monsters_);
    for (SensedMonster& monster : monsters_) {
        monster.inSight = monster.inSight || monster.id == engulfer;
        if (isEnemyInSight(monster) &&
            !std::ranges::binary_search(before, seen_.emplace_back(monster.id, monster.awake)))
            fresh = monster.at;
    }
    std::ranges::sort(seen_);
    return fresh;
}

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
        if (!isEnemyInSight(monster) || !monster.awake)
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
