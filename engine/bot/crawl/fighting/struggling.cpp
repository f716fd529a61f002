// Getting out of what holds the hero.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {

Choice fightFromWithin(Moment& now) {
    const std::optional<SensedMonster> holder = now.senses.isEngulfed() ? now.senses.holder() : std::nullopt;
    if (!holder)
        return std::nullopt;
    const Direction way =
        holder->at == now.at ? Direction::East : directionOf(stepAlong(holder->at - now.at));
    const Match match = matchWith(now.mind, holder->kind, now.view.depth());
    const double blows = match.hp / std::max(now.kit.melee().damage.mean, 1.0);
    const int limit = match.profile->row->fatalHold;
    const bool losing =
        (limit > 0 && 1.5 * blows * match.speed > limit) || 2 * match.profile->holding.most >= now.hp;
    for (const Purpose purpose : {Purpose::Dig, Purpose::Teleport, Purpose::Banish, Purpose::Morph}) {
        const Carried* const item = losing ? now.kit.find(purpose) : nullptr;
        if (item != nullptr && item->use != Use::Apply && !now.wouldGarble(*item))
            return Moment::use(*item, Intent::Struggle, item->use == Use::Zap ? way : Direction::None);
    }
    for (const Carried& wand : now.kit.items()) {
        if (losing && wand.is(Purpose::Blast) && wand.use == Use::Zap &&
            spreadOf(wand.profile->amount).mean > now.kit.melee().damage.mean)
            return Moment::use(wand, Intent::Blast, way);
    }
    return Decision{{CommandKind::Step, way}, Intent::Fight, holder->kind};
}

/// A diagonal try always counts.
Choice struggle(Moment& now) {
    if (!now.is(TraitWord::Snared) || now.is(TraitWord::Confused))
        return std::nullopt;
    Choice best;
    int most = 0;
    for (const Point step : allSteps) {
        const Point cell = now.at + step;
        if (!now.atlas.canStep(now.at, cell) || !now.atlas.has(cell, mark::open) ||
            now.atlas.has(cell, mark::occupied) || now.mind.foes.friendAt(cell) != nullptr)
            continue;
        const int merit = (step.x != 0 && step.y != 0 ? 2 : 1) + (now.atlas.has(cell, mark::trap) ? 0 : 2);
        if (merit > std::exchange(most, std::max(most, merit)))
            best = now.step(cell, Intent::Struggle);
    }
    return best;
}

} // namespace yendor::bot::crawl
