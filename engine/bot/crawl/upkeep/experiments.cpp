// Finding out what things are by using them.
#include "engine/bot/crawl/tactics.h"
#include "engine/play/effects/deliveries.h"

namespace yendor::bot::crawl {
namespace {

constexpr int farthestRange = 12;
/// From three paces, the notes' distance, a hasted monster, a slowed one and any other end up in different
/// cells.
constexpr int testingPaces = 3;
constexpr int mostMonsterTrials = 2;

bool isUntestedWand(const Moment& now, const Carried& item) {
    return item.use == Use::Zap && !item.isSure() && !item.spent && item.guise.look &&
           now.hp > item.profile->row->hpNeeded;
}

/// The distance from a wall at which no bolt of a class can bounce back to its user: four paces, for Rogue.
int safePaces(const Pack& pack, ClassId itemClass) {
    int longest = 0;
    for (const ItemKind& kind : pack.items) {
        for (const Power& power : kind.use) {
            if (kind.itemClass == itemClass &&
                (power.delivery == Delivery::Bolt || power.delivery == Delivery::Ricochet))
                longest = std::max({longest, rangeOf(power), power.farthest});
        }
    }
    return std::max(longest / 2 + 1, 4);
}

/// Whether something untried may come back off a wall and strike its user, with no save to speak of.
bool mayRicochet(const Moment& now, const Carried& item) {
    const auto ricochets = [&](const ItemKind& kind) {
        return kind.itemClass == item.guise.itemClass &&
               std::ranges::count(kind.use, Delivery::Ricochet, &Power::delivery) > 0;
    };
    return now.mind.deductions.trials(item.guise.look) == 0 && std::ranges::any_of(now.pack.items, ricochets);
}

/// Whether someone is near who would take offence at a mishap.
bool isWatched(const Moment& now) {
    return std::ranges::count(now.mind.foes.friends(), Stance::Peaceful, &SensedMonster::stance) > 0;
}

/// The way in which a wall is just so many paces off, across empty floor.
Direction wayToWall(const Moment& now, Point from, int paces) {
    for (const Point step : straightSteps) {
        Point cell = from + step;
        int distance = 1;
        for (; distance < paces && now.atlas.has(cell, mark::floor) && !now.atlas.has(cell, mark::occupied) &&
               now.mind.foes.friendAt(cell) == nullptr;
             ++distance)
            cell = cell + step;
        if (distance == paces && now.atlas.has(cell, mark::wall))
            return directionOf(step);
    }
    return Direction::None;
}

} // namespace

Choice experiment(Moment& now, bool leaving) {
    if (!now.kit.hasUnknowns() || now.atlas.isInShop(now.at) ||
        now.hp < tuning::restBelow * now.mind.body.maxHp || now.mind.quest.up || now.view.realm() ||
        now.mind.quest.goal != Goal::None || isWatched(now))
        return std::nullopt;
    const bool full = now.kit.load() >= now.pack.rules.packLimit;
    const auto puzzles = [&](const Carried& item) { return curiosity(now, item) >= 2; };
    const auto riddles = std::ranges::count_if(now.kit.items(), puzzles);
    for (const Carried& item : now.kit.items()) {
        if (item.use == Use::None || item.use == Use::Zap || item.use == Use::Apply ||
            now.wouldGarble(item) || item.isSure() || item.slot || item.profile->row->sealed > 0 ||
            now.hp < item.profile->row->hpNeeded || now.mind.deductions.trials(item.guise.look) > 1)
            continue;
        const bool wasted = item.chance(Purpose::Identify) > 0.1 && riddles - (puzzles(item) ? 1 : 0) == 0;
        const bool rash =
            item.chance(Purpose::Harm) >
            (now.reserve() < tuning::shortMeals || now.isHurrying() ? tuning::rashHarm : tuning::carefulHarm);
        const bool cures = now.is(TraitWord::Blind) && item.chance(Purpose::CureSight) > 0.1;
        if (now.is(TraitWord::Blind)
                ? cures
                : (leaving || (item.use != Use::Read && now.hp >= now.mind.body.restedHp &&
                               now.mind.menace < tuning::eagerMenace)) &&
                      (full || (!wasted && !rash &&
                                (item.count > 1 || item.chance(Purpose::Scare) < tuning::keepScare))))
            return Moment::use(item, Intent::TryItem);
    }
    return std::nullopt;
}

/// The first of the notes' two procedures: with no monster near, zap at a wall.
Choice testAtWall(Moment& now) {
    if (!now.kit.hasUnknowns() || !now.atlas.has(now.here, mark::floor) || now.is(TraitWord::Blind) ||
        now.atlas.isInShop(now.at) || isWatched(now) ||
        (!now.hasWeight() && now.mind.menace < tuning::wallMenace &&
         now.kit.load() < now.pack.rules.packLimit - 1))
        return std::nullopt;
    const auto wand = std::ranges::find_if(now.kit.items(), [&](const Carried& item) {
        return isUntestedWand(now, item) && now.mind.deductions.trials(item.guise.look) == 0;
    });
    const auto near = [&](const Foe& foe) {
        return foe.perceived || stepsBetween(foe.at, now.at) < farthestRange;
    };
    if (wand == now.kit.items().end() || std::ranges::any_of(now.mind.foes.all(), near))
        return std::nullopt;
    const int paces = safePaces(now.pack, wand->guise.itemClass);
    if (const Direction way = wayToWall(now, now.at, paces); way != Direction::None)
        return Moment::use(*wand, Intent::TestAtWall, way);

    Spot stand = 0;
    Flood& wave = now.mind.wave;
    wave.reset(now.atlas);
    wave.seed(now.here);
    const auto enters = [&](Spot spot) {
        return now.atlas.has(spot, mark::floor) && !now.atlas.has(spot, mark::trap);
    };
    wave.spread(now.atlas, enters, [&](Spot spot, int steps) {
        stand = wayToWall(now, now.atlas.pointOf(spot), paces) != Direction::None ? spot : 0;
        return stand == 0 && steps < farthestRange;
    });
    return stand != 0 ? Choice(setOut(now, stand, {.intent = Intent::TestAtWall, .item = wand->id}))
                      : std::nullopt;
}

/// The second: zap a weak monster as it comes, and watch what becomes of it. It may become something far
/// worse, so the hero must have the stairs underfoot.
Choice testAtMonster(Moment& now, const Threat& threat) {
    const Match& match = threat.matches.front();
    const Foe& foe = *match.foe;
    if (!now.kit.hasUnknowns() || threat.matches.size() > 1 || threat.risk > tuning::worry / 4 ||
        now.mind.menace > tuning::testMenace || !foe.kind || !foe.perceived || match.steps > testingPaces ||
        !now.hasShotAt(foe) || now.is(TraitWord::Confused) ||
        match.profile->traits.overlaps({TraitWord::Erratic, TraitWord::Flies}))
        return std::nullopt;
    // One turn of standing still shows its new pace.
    if (const Carried* const tried = foe.zappedWith ? now.kit.find(foe.zappedWith) : nullptr)
        return !match.touching && !tried->isSure() ? Choice(Moment::wait(Intent::TestAtMonster, foe.kind))
                                                   : std::nullopt;
    for (const Carried& item : now.kit.items()) {
        const bool covered =
            now.takeStairs(Intent::Escape) || now.isSheltered() || item.chance(Purpose::Morph) < 0.02;
        const int trials = isUntestedWand(now, item) ? now.mind.deductions.trialsAtMonsters(item.guise.look)
                                                     : mostMonsterTrials;
        // Only a touch is left to find by the second trial.
        if (covered && !foe.zappedWith && trials < mostMonsterTrials && !mayRicochet(now, item) &&
            (trials == 0 || (match.touching && item.chance(Purpose::Blast) > 0.2))) {
            Decision decision = Moment::use(item, Intent::TestAtMonster, directionOf(foe.at - now.at));
            decision.monster = foe.kind;
            return decision;
        }
    }
    return std::nullopt;
}

} // namespace yendor::bot::crawl
