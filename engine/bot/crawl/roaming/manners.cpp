// Getting along with pets, keepers and guards, and past monsters that are best not struck.
#include "engine/bot/crawl/tactics.h"
#include "engine/input/lookup/ahead.h"

namespace yendor::bot::crawl {
namespace {

constexpr int longestCourtesy = 12; ///< Turns of waiting for a friend before backing off.
constexpr int longestYield = 8;
constexpr int mostYields = 20;
constexpr int longestDread = 12; ///< Turns of waiting before a blow that is punished is struck anyway.
constexpr int longestAwe = 60;   ///< The same, where the death would do harm.
constexpr int forgottenAfter = 4;
constexpr int tollRange = 6;
constexpr int longestShape = 300; ///< Turns of waiting for a form that staggers to wear off.

/// How long the hero has been held up.
int heldUp(Moment& now) {
    Standoff& standoff = now.mind.stay.standoff;
    const int turn = now.view.turn();
    if (turn - forgottenAfter > standoff.lastOn || standoff.at != now.here)
        standoff.since = turn;
    standoff.lastOn = turn;
    standoff.at = now.here;
    return turn - standoff.since;
}

bool isFree(const Moment& now, Spot spot) {
    return !now.atlas.has(spot, mark::occupied | mark::trap) &&
           now.mind.foes.friendAt(now.atlas.pointOf(spot)) == nullptr;
}

/// Another cell from which the route goes on just as well.
Choice sidestep(Moment& now, Decision decision) {
    std::vector<Spot>& steps = now.mind.route.steps;
    if (steps.size() < 2 || steps.back() != now.atlas.spotOf(now.at + stepOf(decision.command.direction)))
        return std::nullopt;
    Spot aside = 0;
    now.atlas.forEachStep(now.here, [&](Spot spot) {
        now.atlas.forEachStep(spot, [&](Spot after) {
            aside = aside == 0 && after == steps[steps.size() - 2] && isFree(now, spot) ? spot : aside;
        });
    });
    if (aside == 0)
        return std::nullopt;
    steps.back() = aside;
    decision.command.direction = directionOf(now.atlas.pointOf(aside) - now.at);
    return decision;
}

/// The toll is paid at the last moment. With too little gold, the hero wades if it can and fights if it must.
Choice crossBridge(Moment& now, const Decision& decision, Point cell) {
    const auto keeps = [&](const SensedMonster& other) {
        return (*now.mind.spoiler)[other.kind].traits.has(TraitWord::TakesTolls) &&
               other.stance == Stance::Peaceful && stepsBetween(other.at, now.at) <= tollRange;
    };
    const auto keeper = std::ranges::find_if(now.mind.foes.friends(), keeps);
    if (keeper == now.mind.foes.friends().end() || now.view.turn() < now.mind.stay.tollGoodUntil ||
        !(cell == keeper->at || now.atlas.has(cell, mark::bridge)))
        return std::nullopt;
    if (const Decision pay{{CommandKind::Pay}, Intent::PayToll, keeper->kind}; now.isAllowed(pay.command))
        return pay;
    if (now.atlas.has(cell, mark::dreaded) || now.atlas.has(now.here, mark::bridge))
        return decision;
    Rect::around(keeper->at, tollRange).forEach([&](Point near) {
        if (now.atlas.has(near, mark::bridge) || near == keeper->at)
            now.atlas.set(now.atlas.spotOf(near), mark::dreaded);
    });
    now.mind.route.steps.clear();
    return Moment::wait(Intent::Wait, keeper->kind);
}

/// Whether a step would be from safe ground into harm that will soon be gone.
bool isWorthWaitingOut(const Moment& now, Point cell) {
    if (!now.atlas.has(cell, mark::harmful) || now.atlas.has(cell, mark::occupied) ||
        now.atlas.has(now.here, mark::harmful) || !now.mind.threats.empty() || isHounded(now))
        return false;
    const Dice& lasts = now.pack.terrain[now.senses.remembered(cell)].lasts;
    return !lasts.empty() && lasts.highest() <= longestCourtesy;
}

Decision passFriend(Moment& now, const Decision& decision, const SensedMonster& other) {
    if (changesPlaces(now.pack.monsters[other.kind]))
        return decision;
    if (Choice choice = sidestep(now, decision))
        return *choice;
    auto& [yieldedAt, yields] = now.mind.stay.yields;
    // A pet that will not pass something cursed can shut the hero in for good.
    if (yieldedAt == now.here && yields > mostYields && other.stance == Stance::Tame)
        return decision;
    if (heldUp(now) >= longestCourtesy) {
        yields = std::exchange(yieldedAt, now.here) == now.here ? yields + 1 : 1;
        now.mind.stay.standoff = {.yieldsUntil = now.view.turn() + longestYield};
        now.mind.route.steps.clear();
    }
    return Moment::wait(Intent::Wait, other.kind);
}

Decision passPunisher(Moment& now, const Decision& decision, const Foe& foe) {
    const MonsterProfile& profile = (*now.mind.spoiler)[foe.kind];
    if (Choice choice = sidestep(now, decision))
        return *choice;
    if (profile.illOmened && heldUp(now) < longestAwe)
        return writeWard(now, 1).value_or(Moment::wait(Intent::Wait, foe.kind));
    if (now.kit.thrown().missile && now.hasShotAt(foe))
        return now.shotAt(foe);
    const int waited = heldUp(now);
    if (profile.corrodes && now.mind.threats.empty()) {
        now.mind.stay.bareUntil = now.view.turn() + forgottenAfter;
        const Carried* const weapon = now.kit.worn(SlotRole::Weapon);
        if (weapon != nullptr && !weapon->cursed && !weapon->rustproof)
            return Moment::with(CommandKind::Unequip, weapon->id, Intent::Equip);
    }
    const bool deadly = profile.deadlyTouch;
    // Whoever is held helpless on the ward word loses only time.
    if (Choice choice = deadly || profile.numbs ? writeWard(now, tuning::wardsToStrike) : std::nullopt)
        return *choice;
    const bool pressed = waited > longestDread || !profile.traits.has(TraitWord::Passive) ||
                         (!profile.numbs && now.hp > 2 * profile.recoil.most);
    return pressed && !deadly ? decision : Moment::wait(Intent::Wait, foe.kind);
}

Choice follow(Moment& now, const SensedMonster& guard) {
    if (now.senses.gold() > 0)
        return Decision{{CommandKind::DropGold}, Intent::Obey, guard.kind};
    const auto isBehind = [&](Spot spot) {
        const Point cell = now.atlas.pointOf(spot);
        return distance2(cell, guard.at) == 1;
    };
    const Spot behind = nearest(now, mark::occupied, isBehind);
    if (behind == 0)
        return std::nullopt;
    const Decision purpose{.intent = Intent::Obey, .monster = guard.kind};
    return behind == now.here ? Moment::wait(Intent::Obey, guard.kind) : setOut(now, behind, purpose);
}

} // namespace

bool punishesBlows(const Moment& now, const Foe& foe) {
    const MonsterProfile& profile = (*now.mind.spoiler)[foe.kind];
    if (profile.deadlyTouch && now.kit.worn(SlotRole::Weapon) == nullptr && !now.is(TraitWord::Gloved))
        return true;
    if ((profile.corrodes && profile.traits.has(TraitWord::Passive)) ||
        (profile.illOmened && profile.traits.has(TraitWord::Shy)))
        return true;
    return profile.backlash > 0 &&
           (profile.recoil.most >= now.hp ||
            matchWith(now.mind, foe, now.view.depth(), now.at).backlash > tuning::backlash);
}

Decision mannerly(Moment& now, Decision decision) {
    if (now.atlas.isRough() && isStep(decision.command) &&
        isWorthWaitingOut(now, now.at + stepOf(decision.command.direction)) && heldUp(now) < longestAwe)
        return Moment::wait(Intent::Recover);
    if (!isStep(decision.command) || (now.mind.foes.all().empty() && now.mind.foes.friends().empty()) ||
        now.senses.isEngulfed())
        return decision;
    const Point cell = now.at + stepOf(decision.command.direction);
    const auto isBeside = [&](const SensedMonster& other) {
        return adjacent(other.at, now.at) && other.stance == Stance::Peaceful;
    };
    if ((now.is(TraitWord::Confused) || (now.is(TraitWord::Erratic) && heldUp(now) < longestShape)) &&
        std::ranges::any_of(now.mind.foes.friends(), isBeside))
        return Moment::wait(Intent::Recover);
    if (Choice choice = crossBridge(now, decision, cell))
        return *choice;
    if (const SensedMonster* const other = now.mind.foes.friendAt(cell))
        return passFriend(now, decision, *other);
    const Foe* const foe = now.mind.foes.at(cell);
    if (now.atlas.has(cell, mark::water) && (foe == nullptr || !foe->perceived))
        return writeWard(now, 1).value_or(Moment::wait(Intent::Ambush));
    return foe != nullptr && punishesBlows(now, *foe) ? passPunisher(now, decision, *foe) : decision;
}

/// It backs off a few steps, so that the friend can get to what it wants, or come out past the hero.
Choice makeWay(Moment& now) {
    int& until = now.mind.stay.standoff.yieldsUntil;
    if (now.view.turn() >= until)
        return std::nullopt;
    const auto isRoomy = [&](Spot spot) {
        int ways = 0;
        now.atlas.forEachStep(spot, [&](Spot beside) { ways += now.atlas.has(beside, mark::floor) ? 1 : 0; });
        return ways >= 5;
    };
    Flood& wave = now.mind.wave;
    Spot refuge = 0;
    wave.reset(now.atlas);
    wave.seed(now.here);
    wave.spread(
        now.atlas, [&](Spot spot) { return isFree(now, spot); },
        [&](Spot spot, int steps) {
            refuge = steps > 0 ? spot : 0;
            return (refuge == 0 || !isRoomy(spot)) && steps < longestYield;
        });
    if (refuge == 0 || wave.steps(refuge) == 1)
        until = 0;
    return refuge != 0 ? Choice(setOut(now, refuge, {.intent = Intent::MakeWay})) : std::nullopt;
}

Choice comply(Moment& now) {
    if (Choice choice = settleUp(now))
        return choice;
    const MonsterId guardKind = now.pack.rules.strongroomGuard;
    const std::span<const SensedMonster> friends = now.mind.foes.friends();
    const auto guard = std::ranges::find(friends, guardKind, &SensedMonster::kind);
    return guardKind && guard != friends.end() && now.mind.stay.audited ? follow(now, *guard) : std::nullopt;
}

} // namespace yendor::bot::crawl
