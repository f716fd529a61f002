#include "engine/bot/crawl/moment.h"

namespace yendor::bot::crawl {

Moment::Moment(Mind& knowing, const HeroView& seen)
    : mind(knowing), view(seen), senses(seen), pack(seen.pack()), atlas(knowing.atlas), kit(knowing.kit),
      at(seen.position()), here(atlas.spotOf(at)), hp(seen.hp()),
      spare(hasWeight() ? senses.spare() : largestNumber) {}

Choice Moment::takeStairs(Intent intent) const {
    if (!mind.quest.stairsOpen || !atlas.has(here, mark::stairs) ||
        !senses.canTakeStairs(mind.quest.ascends()))
        return std::nullopt;
    return Decision{{mind.quest.ascends() ? CommandKind::Ascend : CommandKind::Descend}, intent};
}

const Carried* Moment::meansFor(Purpose purpose) const {
    const auto spell = std::ranges::find_if(
        kit.spells(), [&](const Carried& each) { return each.is(purpose) && canCast(each); });
    return spell != kit.spells().end() ? &*spell : kit.find(purpose);
}

bool Moment::hasShotAt(const Foe& foe) const {
    if (!atlas.isLinedUp(at, foe.at))
        return false;
    const Point step = stepAlong(foe.at - at);
    for (Point cell = at + step; cell != foe.at; cell = cell + step) {
        if (atlas.has(cell, mark::occupied))
            return false;
    }
    for (Point cell = at + step; atlas.has(cell, mark::ground); cell = cell + step) {
        if (mind.foes.friendAt(cell) != nullptr || atlas.isInShop(cell))
            return false;
    }
    return true;
}

} // namespace yendor::bot::crawl
