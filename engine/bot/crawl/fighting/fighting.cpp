// Facing the monsters that are awake.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr int longestWait = 3;
/// A hunter that is sensed from farther than this, or was last seen there, can wait.
constexpr int farthestFelt = 7;
/// Wielding a launcher and then a weapon again costs two shots.
constexpr int swapCost = 2;
constexpr int longestApproach = 24;

bool threatens(const Moment& now, const Match& match) {
    const Foe& foe = *match.foe;
    const MonsterProfile& profile = *match.profile;
    const bool aloof = profile.traits.has(TraitWord::Shy) && foe.struckOn < now.view.turn() - longestWait;
    if (foe.segment ||
        ((profile.traits.has(TraitWord::Passive) || aloof || (foe.afraid && !match.touching)) &&
         !now.mind.body.gripped))
        return false;
    // One that is after something else strikes only a hero who is in its way.
    if (match.touching)
        return !foe.busy || foe.acted || now.mind.body.gripped;
    if (foe.busy || foe.idle >= longestWait * 100 / foe.pace ||
        profile.traits.overlaps({TraitWord::Rooted, TraitWord::Aquatic}))
        return false;
    return (foe.perceived && foe.inSight) || match.steps <= farthestFelt || now.mind.running;
}

bool mayGrip(const Moment& now, const Foe& foe) {
    if (now.pack.rules.gripsAreSingle)
        return now.senses.holder().value_or(SensedMonster{}).id == foe.id;
    return adjacent(foe.at, now.at) &&
           (!foe.kind || (*now.mind.spoiler)[foe.kind].hazards.has(Hazard::Grips));
}

Threat assess(Moment& now) {
    std::vector<Match>& matches = now.mind.threats;
    matches.clear();
    for (const Foe& foe : now.mind.foes.all()) {
        // A grip outlasts whatever stills the monster that has it.
        if (!foe.awake && !(now.mind.body.gripped && mayGrip(now, foe)))
            continue;
        if (const Match match = matchWith(now.mind, foe, now.view.depth(), now.at); threatens(now, match))
            matches.push_back(match);
    }
    if (matches.empty())
        return {};
    // A guess at something unseen can share a cell with another foe, and then the list's order decides.
    std::ranges::sort(matches, {}, [&](const Match& match) {
        const bool holds = now.mind.body.gripped &&
                           (now.pack.rules.gripsAreSingle ? mayGrip(now, *match.foe)
                                                          : match.profile->hazards.has(Hazard::Grips));
        const double urgency = (match.damage.mean + match.harm * now.mind.body.maxHp) / match.rounds.mean;
        return std::tuple(!match.touching, !holds, -urgency, match.foe->at.x, match.foe->at.y, match.foe);
    });
    Threat threat{.matches = matches, .nearest = Flood::far, .narrow = !now.atlas.has(now.here, mark::floor)};
    threat.outlook = outlookOf(matches, threat.narrow);
    threat.risk = riskOf(threat.outlook.loss, now.hp);
    threat.peril = riskOf(threat.outlook.round, now.hp);
    for (const Match& match : matches)
        threat.nearest = std::min(threat.nearest, match.steps);
    return threat;
}

/// Armour comes off at once, so it can be saved from a monster that does nothing but rust it.
Choice guardArmor(Moment& now, const Threat& threat) {
    if (now.pack.rules.armorAdds)
        return std::nullopt;
    const auto rusts = [](const Match& match) { return match.profile->hazards.has(Hazard::Rusts); };
    const auto ruster = std::ranges::find_if(threat.matches, rusts);
    const Carried* const suit = now.kit.worn(SlotRole::Armor);
    if (ruster == threat.matches.end()) {
        const bool worthIt = threat.nearest > 2 || threat.matches.front().rounds.mean > 7;
        return suit == nullptr && worthIt && threat.peril == 0 ? dress(now) : std::nullopt;
    }
    const Rules& rules = now.pack.rules;
    if (suit == nullptr || suit->cursed || suit->rustproof || now.is(TraitWord::Rustproof) ||
        now.isSheltered() || ruster->steps > 2 || now.mind.menace > tuning::guardedMenace ||
        threat.outlook.loss.mean > now.hp / 5.0 || threat.outlook.harm > tuning::worry ||
        rules.armorSign() * (now.mind.body.armor - rules.worstArmor) <= 0)
        return std::nullopt;
    Decision decision = Moment::with(CommandKind::Unequip, suit->id, Intent::SaveArmor);
    decision.monster = ruster->foe->kind;
    return decision;
}

/// A slow monster that has just rested is about to act. If the hero steps away, it spends that on following.
Choice dodge(Moment& now, const Threat& threat) {
    const Match& match = threat.matches.front();
    if (threat.matches.size() > 1 || !match.dodged || match.foe->acted || match.foe->idle > 1 ||
        !now.canWalk() || now.isSheltered())
        return std::nullopt;
    Choice best;
    int mostRoom = 0;
    now.atlas.forEachStep(now.here, [&](Spot spot) {
        const Point cell = now.atlas.pointOf(spot);
        if (now.atlas.has(spot, mark::occupied | mark::trap) || now.atlas.canStep(match.foe->at, cell))
            return;
        int room = 1;
        now.atlas.forEachStep(spot, [&](Spot) { ++room; });
        for (Spot ahead = spot; now.atlas.has(ahead, mark::open) && room < longestApproach;
             ahead += spot - now.here)
            ++room;
        if (room > std::exchange(mostRoom, std::max(mostRoom, room)))
            best = now.step(cell, Intent::FallBack, match.foe->kind);
    });
    return best;
}

/// The shots that the hero would get from a cell, after this turn, at a monster that heads straight for it.
int shotsFrom(const Moment& now, Point stand, const Match& match) {
    const int pace = match.speed > 1 || match.profile->traits.has(TraitWord::Flies) ? 2 : 1;
    const auto nearness = [&](Point cell) { return distance2(cell, stand); };
    int shots = 0;
    Point monster = match.foe->at;
    for (int turn = 0; stepsBetween(monster, stand) > 1 && turn < longestApproach; ++turn) {
        shots += turn > 0 && now.atlas.isLinedUp(stand, monster) ? 1 : 0;
        for (int move = 0; move < pace; ++move) {
            const Point from = monster;
            for (const Point step : allSteps)
                monster = nearness(from + step) < nearness(monster) && now.atlas.canStep(from, from + step)
                              ? from + step
                              : monster;
        }
    }
    return shots;
}

/// Spends a turn on whatever brings most missiles to bear on a monster that is not yet in line.
Choice takeAim(Moment& now, const Match& match) {
    const Attack& thrown = now.kit.thrown();
    const Attack& launched = now.kit.launched();
    if (!match.foe->perceived || !now.atlas.has(now.here, mark::floor | mark::door) ||
        (!thrown.missile && !launched.missile))
        return std::nullopt;
    int most = shotsFrom(now, now.at, match);
    if (launched.launcher && !thrown.launcher && (most - 1) * launched.merit() > most * thrown.merit())
        return wield(now, launched.launcher, Intent::TakeAim);
    Choice best;
    if (!now.canWalk() || now.isSheltered() || now.atlas.has(now.here, mark::stairs) || match.steps <= 3)
        return best;
    now.atlas.forEachStep(now.here, [&](Spot spot) {
        const Point cell = now.atlas.pointOf(spot);
        if (!now.atlas.has(spot, mark::floor) ||
            now.atlas.has(spot, mark::trap | mark::occupied | mark::guarded))
            return;
        if (const int shots = shotsFrom(now, cell, match); shots > std::max(most, 1)) {
            most = shots;
            best = now.step(cell, Intent::TakeAim, match.foe->kind);
        }
    });
    return best;
}

Choice shoot(Moment& now, const Threat& threat) {
    const Outlook& outlook = threat.outlook;
    if (outlook.loss.mean < tuning::shootAbove * now.hp && outlook.harm < 0.005 && now.kit.isArmed())
        return std::nullopt;
    const Attack& thrown = now.kit.thrown();
    const Attack& launched = now.kit.launched();
    for (const Match& match : threat.matches) {
        const Foe& foe = *match.foe;
        if (!now.hasShotAt(foe) || (!foe.perceived && foe.idle > 0) || match.profile->illOmened)
            continue;
        const double pace = match.profile->traits.has(TraitWord::Flies) ? 2 : std::max(match.speed, 0.25);
        const double shots = (threat.nearest - 1) / pace;
        if (launched.launcher && !thrown.launcher &&
            std::min<double>(shots - swapCost, launched.shots) * launched.merit() > shots * thrown.merit()) {
            if (Choice choice = wield(now, launched.launcher, Intent::TakeAim))
                return choice;
        }
        if (thrown.missile)
            return now.shotAt(foe);
    }
    return threat.matches.size() == 1 ? takeAim(now, threat.matches.front()) : std::nullopt;
}

Choice strike(Moment& now, const Threat& threat) {
    const Match& match = threat.matches.front();
    if (Choice choice = dodge(now, threat))
        return choice;
    // A confused hero aims better than it steps, and a trapped one cannot step at all.
    const Attack& thrown = now.kit.thrown();
    const bool daunted = match.profile->traits.has(TraitWord::Scares);
    const bool hampered =
        now.is(TraitWord::Stuck) || now.is(TraitWord::Cowed) || daunted ||
        (now.is(TraitWord::Confused) && (now.isSheltered() || 3 * thrown.merit() > now.kit.melee().merit()));
    if (hampered && thrown.missile && (now.mind.foes.friends().empty() || now.hasShotAt(*match.foe)))
        return now.shotAt(*match.foe);
    if (now.is(TraitWord::Confused) && (now.isSheltered() || wardsUnderfoot(now) > 0))
        return Moment::wait(Intent::Recover);
    const bool harmless = threat.outlook.round.most == 0 && threat.outlook.harm == 0;
    if (!now.mind.body.gripped && (daunted || (harmless && match.rounds.mean > 1000)))
        return std::nullopt;
    return now.step(match.foe->at, match.foe->isUnseen() ? Intent::FightUnseen : Intent::Fight,
                    match.foe->kind);
}

Choice engage(Moment& now, const Threat& threat) {
    const Match& first = threat.matches.front();
    if (Choice choice = guardArmor(now, threat))
        return choice;
    if (Choice choice = testAtMonster(now, threat))
        return choice;
    now.mind.stay.bareUntil = 0;
    if (Choice choice = castAt(now, threat))
        return choice;
    if (threat.nearest <= 2 || !now.kit.thrown().launcher) {
        if (Choice choice = wield(now, now.kit.weaponFor(*first.profile), Intent::Equip))
            return choice;
    }
    if (first.touching)
        return strike(now, threat);
    if (Choice choice = now.livesOnSupplies() ? closeIn(now, threat) : std::nullopt)
        return choice;
    if (Choice choice = shoot(now, threat))
        return choice;
    const bool matters = threat.nearest <= 2 || threat.risk > 0.001 || !now.kit.isArmed() ||
                         !now.kit.isDressed() || (now.knowsWard() && threat.nearest <= 4);
    return matters ? Choice(Moment::wait(Intent::Ambush, first.foe->kind)) : std::nullopt;
}

/// Whether the fight would take longer than it is worth.
bool drags(const Moment& now, const Threat& threat) {
    const auto isDire = [](const Match& match) {
        return match.doom > tuning::dreadedDoom && match.steps <= 3;
    };
    const auto breathes = [&](const Match& match) { return fires(now, *match.profile); };
    if (!now.canWalk() || std::ranges::any_of(threat.matches, isDire))
        return false;
    if (now.isUnderFire() || std::ranges::any_of(threat.matches, breathes))
        return !threat.matches.front().touching;
    const double longest = now.reserve() < tuning::shortMeals ? tuning::hungryRounds : tuning::tediousRounds;
    return now.hp >= tuning::siegeHealth * now.mind.body.maxHp &&
           (now.mind.stay.siege > tuning::siege ||
            std::ranges::all_of(threat.matches, [&](const Match& match) {
                return match.foe->swings > tuning::mostSwings ||
                       (match.rounds.mean > longest && match.speed < 1);
            }));
}

/// The word is no defence against what strikes from afar, so that is met with items.
Choice fightFromWard(Moment& now, const Threat& threat) {
    now.mind.running = false;
    const auto outranges = [&](const Match& match) { return fires(now, *match.profile); };
    Choice choice;
    if (std::ranges::any_of(threat.matches, outranges)) {
        choice = now.mind.quest.bound ? choice : now.takeStairs(Intent::Escape);
        choice = choice ? choice : lastResort(now, threat, threat.risk);
    }
    choice = choice ? choice : takeCover(now, threat);
    return choice || drags(now, threat) ? choice : engage(now, threat);
}

/// In a chase it stops only for what bars the way, or would keep up and can soon be killed.
Choice fightOnTheRun(Moment& now, const Threat& threat) {
    const Choice onward = makeHaste(now);
    if (!onward || !isStep(onward->command))
        return onward;
    const Match& first = threat.matches.front();
    if (Choice choice = spareNothing(now, threat))
        return choice;
    const bool barred = onward->intent == Intent::Fight;
    const bool harried = first.touching && first.speed > 1 && first.rounds.mean < tuning::briefFight &&
                         first.foe->swings <= tuning::mostSwings;
    if (Choice choice =
            threat.peril > tuning::peril || barred ? lastResort(now, threat, threat.risk) : std::nullopt)
        return choice;
    if (harried)
        return engage(now, threat);
    const Foe* const foe = barred ? now.mind.foes.at(now.at + stepOf(onward->command.direction)) : nullptr;
    const Choice change = foe != nullptr
                              ? wield(now, now.kit.weaponFor((*now.mind.spoiler)[foe->kind]), Intent::Equip)
                              : std::nullopt;
    return change ? change : onward;
}

/// Whether a fight can be neither won nor lost, as with something that mends as fast as it is hurt.
bool isStalemate(const Moment& now, const Threat& threat) {
    const Match& first = threat.matches.front();
    return now.livesOnSupplies() && threat.risk < tuning::worry &&
           (first.foe->swings > tuning::mostSwings || (now.view.realm() && threat.outlook.round.most == 0));
}

Choice fightOrRun(Moment& now, const Threat& threat) {
    const bool safe = now.isSheltered() && std::ranges::none_of(threat.matches, [&](const Match& match) {
                          return match.profile->ranged.most >= now.hp;
                      });
    const double stake = threat.risk + threat.outlook.harm;
    if (!safe && (stake > tuning::worry || threat.peril > tuning::peril)) {
        const std::optional<WayOut> way = run(now, threat);
        const bool defers = way && way->free && way->decision.intent != Intent::Fight;
        const double left =
            way ? std::min(way->cost * (defers ? tuning::runFirst : 1), threat.risk) : threat.risk;
        if (Choice choice = lastResort(now, threat, left))
            return choice;
        if (way && way->decision.intent != Intent::Fight)
            return way->decision;
    }
    now.mind.running = false;
    return engage(now, threat);
}

Choice respond(Moment& now, const Threat& threat) {
    if (threat.peril < tuning::peril && now.senses.hunger() == Hunger::Fainting) {
        if (Choice choice = eat(now))
            return choice;
    }
    if (canWardOff(now, threat))
        return fightFromWard(now, threat);
    if (Choice choice = now.livesOnSupplies() ? takeNoChances(now, threat) : std::nullopt)
        return now.mind.quest.bound || now.mind.body.gripped
                   ? choice
                   : now.takeStairs(Intent::Escape).value_or(*choice);
    if (Choice choice =
            isHounded(now) || isStalemate(now, threat) ? fightOnTheRun(now, threat) : std::nullopt)
        return choice;
    return fightOrRun(now, threat);
}

} // namespace

Choice confront(Moment& now) {
    const Threat threat = assess(now);
    if (threat.matches.empty()) {
        now.mind.running = false;
        return std::nullopt;
    }
    Choice choice = respond(now, threat);
    if (choice) {
        choice->risk = std::min(static_cast<int>(100 * threat.risk), 99);
        choice->monster = choice->monster ? choice->monster : threat.matches.front().foe->kind;
    }
    return choice;
}

} // namespace yendor::bot::crawl
