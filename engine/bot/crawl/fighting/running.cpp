// Getting away. A monster that is no faster than the hero never lands a blow while the hero keeps moving, and
// the hero heals meanwhile.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr int mostRoundsTaken = 3;
constexpr int longestRun = 120;
constexpr int longestExposure = 10;
constexpr int farthestDoorway = 8;
enum class Refuge : std::uint8_t { Exit, Circuit, Corridor, Dark, Narrows, Distance };
constexpr std::size_t refugeCount = static_cast<std::size_t>(Refuge::Distance) + 1;

struct Target {
    Spot spot = 0;
    int steps = 0;
    int merit = -Flood::far;
};

class Runner {
public:
    Runner(Moment& now, const Threat& threat)
        : now_(now), mind_(now.mind), atlas_(now.atlas), threat_(threat) {
        for (const Match& match : threat.matches) {
            speed_ = std::max(speed_, match.speed);
            ranged_ = match.profile->ranged.mean > ranged_.mean ? match.profile->ranged : ranged_;
        }
        beatable_ = riskOf(threat.outlook.loss, mind_.body.maxHp) < tuning::hopeless;
    }

    std::optional<WayOut> choose() {
        if (now_.canWalk())
            survey();
        else if (isExit(now_.here))
            offer(Refuge::Exit, 0, {now_.here, 0, 0});

        double least = threat_.risk + threat_.outlook.harm;
        std::optional<std::pair<Refuge, int>> best;
        for (std::size_t refuge = 0; refuge < refugeCount; ++refuge) {
            for (int rounds = 0; rounds <= mostRoundsTaken; ++rounds) {
                const Target& target = targets_[refuge][static_cast<std::size_t>(rounds)];
                const double cost =
                    target.spot != 0 ? costOf(static_cast<Refuge>(refuge), rounds, target) : least;
                if (cost < least) {
                    least = cost;
                    best = {static_cast<Refuge>(refuge), rounds};
                }
            }
        }
        return best ? std::optional(WayOut{act(best->first, best->second), least,
                                           best->second == 0 && ranged_.most == 0})
                    : std::nullopt;
    }

private:
    Target& targetOf(Refuge refuge, int rounds) {
        return targets_[static_cast<std::size_t>(refuge)][static_cast<std::size_t>(rounds)];
    }

    void offer(Refuge refuge, int rounds, const Target& target) {
        if (Target& best = targetOf(refuge, rounds); target.merit > best.merit)
            best = target;
    }

    bool isExit(Spot spot) const {
        const Quest& quest = mind_.quest;
        if (quest.goal == Goal::ReachPlace)
            return spot != now_.here && std::ranges::count(now_.view.goalPlaces(), atlas_.pointOf(spot)) > 0;
        if (!quest.stairsOpen || !atlas_.has(spot, mark::stairs | mark::chute) || now_.isAloft())
            return false;
        return atlas_.has(spot, mark::stairs) ||
               (quest.way == mark::down && quest.goal == Goal::None && spot != now_.here);
    }

    /// How many rounds of blows the hero takes on the way to a cell.
    int roundsTaken(Spot spot, int steps) const {
        const int theirs = speed_ == 1 ? steps : static_cast<int>(std::min(steps * speed_, 1e6));
        return steps == 0 ? 0 : std::max(theirs - mind_.pursuit.steps(spot) + 1, 0);
    }

    void survey() {
        Flood& pursuit = mind_.pursuit;
        pursuit.reset(atlas_);
        for (const Foe& foe : mind_.foes.all()) {
            const bool follows = !foe.busy && !(*mind_.spoiler)[foe.kind].traits.has(TraitWord::Rooted);
            if (foe.awake && (follows || adjacent(foe.at, now_.at)))
                pursuit.seed(atlas_.spotOf(foe.at));
        }
        pursuit.spread(
            atlas_, [](Spot) { return true; }, [](Spot, int steps) { return steps <= longestRun; });
        atlas_.markLoops(now_.here);

        Flood& wave = mind_.wave;
        wave.reset(atlas_);
        wave.seed(now_.here);
        int steps = 0;
        const auto enters = [&](Spot spot) {
            return !atlas_.has(spot, steps > 1 ? mark::occupied | mark::guarded : mark::occupied) &&
                   !atlas_.has(spot, mark::shut | mark::wet | mark::harmful) &&
                   (!atlas_.has(spot, mark::trap) || isExit(spot)) &&
                   roundsTaken(spot, steps + 1) <= mostRoundsTaken;
        };
        wave.spread(atlas_, enters, [&](Spot spot, int distance) {
            steps = distance;
            rate(spot, distance);
            return distance < longestRun;
        });
    }

    void rate(Spot spot, int steps) {
        const int rounds = roundsTaken(spot, steps);
        const bool narrow = !atlas_.has(spot, mark::floor);
        if (isExit(spot))
            offer(Refuge::Exit, rounds, {spot, steps, -steps});
        if (steps == 0)
            return;
        const int lead = std::min(mind_.pursuit.steps(spot), longestRun);
        offer(Refuge::Distance, rounds, {spot, steps, lead});
        if (narrow && atlas_.has(spot, mark::loop) && speed_ <= 1)
            offer(Refuge::Circuit, rounds, {spot, steps, lead});
        if (const int novelty = atlas_.novelty(spot); novelty > 0 && !now_.is(TraitWord::Blind))
            offer(narrow && !isInMaze(atlas_, atlas_.pointOf(spot)) ? Refuge::Corridor : Refuge::Dark, rounds,
                  {spot, steps, novelty - 2 * steps});
        if (narrow && !threat_.narrow && steps <= farthestDoorway && threat_.matches.size() > 1)
            offer(Refuge::Narrows, rounds, {spot, steps, -steps});
    }

    double costOf(Refuge refuge, int rounds, const Target& target) const {
        const Spread& round = threat_.outlook.round;
        // Running is no defence against what strikes from afar, until that has fallen behind.
        const double exposed = std::min(target.steps, longestExposure);
        const Spread toll{rounds * round.mean + exposed * ranged_.mean,
                          rounds * round.variance + exposed * ranged_.variance,
                          rounds * round.most + exposed * ranged_.most};
        const double hp =
            std::min<double>(now_.hp - toll.mean + target.steps * healingRate(mind_), mind_.body.maxHp);
        const double dying = std::min(riskOf(toll, now_.hp) + rounds * threat_.outlook.roundHarm, 1.0);
        const double after = costAfter(refuge, target, hp);
        return dying + (1 - dying) * (after + tuning::woundCost * toll.mean / mind_.body.maxHp);
    }

    /// The risk of being caught between these monsters and another.
    double onTheWay(double turns) const {
        return (threat_.risk + tuning::sandwich) * turns / (turns + tuning::runTurns);
    }

    double costAfter(Refuge refuge, const Target& target, double hp) const {
        const double harm = threat_.outlook.harm;
        const double fight = riskOf(threat_.outlook.loss, hp) + harm;
        const Quest& quest = mind_.quest;
        switch (refuge) {
        case Refuge::Exit: {
            const bool early = quest.seeking || (!now_.isHurrying() && mind_.doneAt < 0);
            return onTheWay(target.steps) + (quest.bound ? 0.5
                                             : early     ? tuning::leavingEarly
                                                         : 0) *
                                                std::min(tuning::leaveOdds * (threat_.risk + harm), 1.0);
        }
        case Refuge::Circuit: {
            if (quest.goal == Goal::Survive)
                return tuning::circling;
            const double wanted = std::min<double>(mind_.body.maxHp, 2 * threat_.outlook.loss.mean +
                                                                         threat_.outlook.round.most);
            const double turns = std::max(wanted - now_.hp, 0.0) / std::max(healingRate(mind_), 0.001);
            return tuning::circling + harm + onTheWay(turns) +
                   (beatable_ ? 0 : tuning::circlingInVain * threat_.risk);
        }
        case Refuge::Corridor: return tuning::intoCorridor * (fight - harm) + harm + onTheWay(target.steps);
        case Refuge::Dark: return tuning::intoDark * (fight - harm) + harm + onTheWay(target.steps);
        case Refuge::Narrows: {
            std::vector<Match> queue(threat_.matches.begin(), threat_.matches.end());
            for (Match& match : queue)
                match.touching = false;
            return riskOf(outlookOf(queue, true).loss, hp) + harm + 0.01;
        }
        case Refuge::Distance: break;
        }
        return quest.goal == Goal::Survive ? fight * 0.9 : fight + 0.01 + onTheWay(target.steps);
    }

    /// Whether to go now. A way out that costs nothing stays open while the hero stands and fights.
    bool isTime(Refuge refuge, int rounds, const Target& target) const {
        if (threat_.peril > tuning::peril && now_.hp < mind_.body.maxHp)
            return true;
        const double stake = threat_.risk + threat_.outlook.harm;
        const Goal goal = mind_.quest.goal;
        if (goal != Goal::None && (goal == Goal::Survive || refuge == Refuge::Exit))
            return true;
        if (refuge == Refuge::Exit)
            return target.steps > 0 || stake > tuning::hopeless ||
                   threat_.outlook.harm > tuning::leavingEarly;
        if (now_.isImpatient() && !now_.isHurrying())
            return false;
        if (rounds > 0 || refuge == Refuge::Narrows)
            return true;
        const bool healing = now_.hp < tuning::restUntil * mind_.body.restedHp && !now_.isStarving();
        if (refuge == Refuge::Corridor || refuge == Refuge::Dark)
            return stake > tuning::hopeless || (mind_.running && stake > tuning::rallied);
        return healing && (mind_.running ? stake > tuning::rallied : stake > tuning::hopeless);
    }

    Decision act(Refuge refuge, int rounds) {
        const Target& target = targetOf(refuge, rounds);
        if (!isTime(refuge, rounds, target))
            return {.intent = Intent::Fight};
        if (target.steps == 0)
            return now_.takeStairs(Intent::Escape).value_or(Decision{.intent = Intent::Fight});
        mind_.running = refuge != Refuge::Narrows;
        const auto lost = [](const Match& match) { return !match.foe->perceived && !match.foe->isUnseen(); };
        if (refuge == Refuge::Circuit && threat_.narrow && atlas_.has(now_.here, mark::loop) &&
            std::ranges::all_of(threat_.matches, lost))
            return Moment::wait(Intent::Rest);

        const auto merit = [&](Spot spot) {
            return 4 * std::min(mind_.pursuit.steps(spot), longestRun) +
                   (atlas_.has(spot, mark::stood) ? 1 : 0) - (atlas_.has(spot, mark::guarded) ? 6 : 0);
        };
        Spot next = target.spot;
        while (mind_.wave.steps(next) > 1)
            next = mind_.wave.stepBack(atlas_, next, merit);
        const bool standing = refuge == Refuge::Exit || refuge == Refuge::Narrows;
        return now_.step(atlas_.pointOf(next), standing ? Intent::FallBack : Intent::Run);
    }

    Moment& now_;
    Mind& mind_;
    Atlas& atlas_;
    const Threat& threat_;
    double speed_ = 0; ///< Of the fastest.
    Spread ranged_;
    bool beatable_ = false;
    std::array<std::array<Target, mostRoundsTaken + 1>, refugeCount> targets_{};
};

} // namespace

std::optional<WayOut> run(Moment& now, const Threat& threat) {
    return Runner(now, threat).choose();
}

} // namespace yendor::bot::crawl
