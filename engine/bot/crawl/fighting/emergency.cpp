// Items as a way out of a fight. Each is judged by the risk that it would leave, over all that it may be.
#include "engine/bot/crawl/tactics.h"
#include "engine/play/effects/deliveries.h"

namespace yendor::bot::crawl {
namespace {

constexpr double hastedRounds = 5;

/// An item is missed later only by a hero who lives.
double priced(double risk, double price) {
    return risk + (1 - risk) * price;
}

/// What ends a fight outright is worth far more in the depths than what only helps in one.
double priceOf(const Moment& now, const Carried& item) {
    using enum Purpose;
    if (item.spell)
        return tuning::spellPrice;
    double decisive = 0;
    for (const Purpose purpose : {Teleport, Genocide, Slow, Hold, Banish, Morph})
        decisive += item.chance(purpose);
    const double price = tuning::itemPrice + std::min(decisive, 1.0) * tuning::escapePrice;
    return now.livesOnSupplies() ? price * tuning::plenty : price;
}

class Appraiser {
public:
    Appraiser(Moment& now, const Threat& threat) : now_(now), mind_(now.mind), threat_(threat) {
        const bool exposed = threat.nearest <= 1;
        toll_ = exposed ? threat.outlook.round.mean : 0;
        peril_ = exposed ? threat.peril : 0;
        wasted_ = afterRound(threat.outlook.loss, now.hp);
        pressed_ = (exposed && threat.peril > tuning::peril) ||
                   (threat.nearest <= 2 && threat.risk > tuning::pressedRisk);
        for (const Match& match : threat.matches) {
            const auto weight = [](const Match& each) { return each.damage.mean * each.rounds.mean; };
            if (now.hasShotAt(*match.foe) &&
                (match.foe->perceived || (match.foe->isUnseen() && !match.foe->guessed)) &&
                (target_ == nullptr || weight(match) > weight(*target_)))
                target_ = &match;
        }
    }

    std::optional<WayOut> judge(const Carried& item) const {
        if (item.spent || now_.hp < item.profile->row->hpNeeded || (item.slot && item.cursed) ||
            now_.wouldGarble(item) || (item.spell && !now_.canCast(item)))
            return std::nullopt;
        const std::optional<WayOut> dropped = shelter(item);
        const std::optional<WayOut> used =
            (item.use != Use::None || item.spell) && !item.is(Purpose::Scare) ? use(item) : std::nullopt;
        return dropped && (!used || dropped->cost < used->cost) ? dropped : used;
    }

private:
    std::optional<WayOut> use(const Carried& item) const {
        double risk = wasted_;
        double mostSaved = 0;
        double chances = 0;
        Intent intent = Intent::TryItem;
        for (std::size_t index = 0; index < purposeCount; ++index) {
            const auto purpose = static_cast<Purpose>(index);
            const double chance = item.chance(purpose) * item.charged;
            const double saved = chance > 0.01 ? chance * (wasted_ - riskAfter(purpose, item)) : 0;
            risk -= saved;
            chances += saved > 0 ? chance : 0;
            if (saved > mostSaved && item.isSure())
                intent = intentOf(purpose);
            mostSaved = std::max(mostSaved, saved);
        }
        // An item with several purposes saves the hero only once.
        risk = chances > 1 ? wasted_ - mostSaved : risk;
        const bool aims = (item.use == Use::Zap || item.profile->aimed) && target_ != nullptr;
        WayOut way{
            Moment::use(item, intent, aims ? directionOf(target_->foe->at - now_.at) : Direction::None),
            priced(risk, priceOf(now_, item))};
        way.decision.monster = aims ? target_->foe->kind : MonsterId{};
        return mostSaved > 0 ? std::optional(way) : std::nullopt;
    }

    static Intent intentOf(Purpose purpose) {
        switch (purpose) {
        case Purpose::Heal:
        case Purpose::GainLevel: return Intent::Heal;
        case Purpose::Teleport: return Intent::Teleport;
        case Purpose::Blast:
        case Purpose::Sacrifice: return Intent::Blast;
        case Purpose::Haste:
        case Purpose::Bolster:
        case Purpose::Prime: return Intent::Prepare;
        default: return Intent::Disable;
        }
    }

    std::optional<WayOut> shelter(const Carried& item) const {
        if (item.chance(Purpose::Scare) < 0.05 || threat_.nearest > 2 || item.slot ||
            !now_.senses.canDrop() || now_.isSheltered())
            return std::nullopt;
        return WayOut{Moment::with(CommandKind::Drop, item.id, Intent::Shelter),
                      priced((1 - item.chance(Purpose::Scare)) * wasted_,
                             tuning::scarePrice * item.chance(Purpose::Scare))};
    }

    /// The risk of a fight that starts with a free round for the monsters.
    double afterRound(const Spread& loss, double hp) const {
        const double peril = hp == now_.hp ? peril_ : toll_ > 0 ? riskOf(threat_.outlook.round, hp) : 0;
        return peril + (1 - peril) * riskOf(loss, hp - toll_);
    }

    /// The risk once `change(Match&)` has been made to each foe that an item reaches.
    template <typename Change>
    double riskIf(const Power* power, const Change& change, double hp) const {
        const bool spreads = power != nullptr && !wordOf(power->delivery).aimed;
        const int range = power != nullptr ? rangeOf(*power) : Flood::far;
        std::vector<Match> matches(threat_.matches.begin(), threat_.matches.end());
        bool reached = false;
        for (std::size_t index = 0; index < matches.size(); ++index) {
            if ((spreads || &threat_.matches[index] == target_) && matches[index].steps <= range) {
                change(matches[index]);
                reached = true;
            }
        }
        if (!reached)
            return wasted_;
        const Outlook outlook = outlookOf(matches, threat_.narrow);
        const bool exposed = toll_ > 0;
        const double peril = exposed ? riskOf(outlook.round, hp) : 0;
        return peril + (1 - peril) * riskOf(outlook.loss, hp - (exposed ? outlook.round.mean : 0));
    }

    static auto weakened(double share) {
        return [share](Match& match) {
            match.damage = {match.damage.mean * share, match.damage.variance * share,
                            share > 0 ? match.damage.most : 0};
            match.rounds = share > 0 ? match.rounds : Spread{};
        };
    }

    auto hurtBy(double damage) const {
        return [this, damage](Match& match) {
            match = wounded(mind_, match, damage);
            if (match.hp <= 1)
                weakened(0.2)(match);
        };
    }

    double blast(const Carried& item, const Power* power) const {
        if (power == nullptr)
            return wasted_;
        const double damage = item.profile->meanAt(mind_.body.level) +
                              (power->delivery == Delivery::Touch ? 0 : mind_.body.bonus.damage);
        const double lands = chanceToPass(now_.pack, power->guard, target_ != nullptr ? target_->level : 1);
        const double risk = lands * riskIf(power, hurtBy(damage), now_.hp) + (1 - lands) * wasted_;
        if (power->delivery == Delivery::Ricochet && rebounds(*power))
            return risk + lands * riskOf(spreadOf(item.profile->amount, mind_.body.level), now_.hp - toll_);
        return power->delivery == Delivery::Bolt && rebounds(*power)
                   ? risk +
                         (1 - lands) * chanceToPass(now_.pack, power->guard, mind_.body.level) *
                             (0.1 + riskOf(spreadOf(item.profile->amount, mind_.body.level), now_.hp - toll_))
                   : risk;
    }

    bool rebounds(const Power& bolt) const {
        const Point step = target_ != nullptr ? stepAlong(target_->foe->at - now_.at) : Point{};
        Point cell = now_.at;
        for (int left = std::max(rangeOf(bolt), bolt.farthest) / 2; left > 0; --left) {
            cell = cell + step;
            if (!now_.atlas.has(cell, mark::open) || now_.atlas.has(cell, mark::door))
                return true;
        }
        return false;
    }

    double onEnemy(Purpose purpose, const Carried& item) const {
        const Power* const power = item.profile->serves(purpose) ? item.profile->attack : nullptr;
        const bool fresh = target_ == nullptr || target_->foe->pace >= 100;
        // What is not zapped and may be anything is most likely to spread.
        const Power burst{.delivery = Delivery::Burst, .range = 2};
        const Power* const reach = power != nullptr || item.use == Use::Zap ? power : &burst;
        // What it did not do to this monster the first time, it will not do now.
        if (target_ != nullptr && target_->foe->zappedWith == item.id && purpose != Purpose::Blast &&
            !item.is(Purpose::Morph))
            return wasted_;
        if (power != nullptr &&
            !canAffect(now_, *item.profile, target_ != nullptr ? *target_ : threat_.matches.front()))
            return wasted_;
        switch (purpose) {
        case Purpose::Blast: return blast(item, power);
        case Purpose::Slow: return fresh ? riskIf(reach, weakened(tuning::slowed), now_.hp) : wasted_;
        case Purpose::Confuse:
            return target_ != nullptr && target_->foe->muddled ? wasted_
                                                               : riskIf(reach, weakened(0.3), now_.hp);
        case Purpose::Hold:
        case Purpose::Banish: return pressed_ ? riskIf(reach, weakened(0), now_.hp) + 0.02 : wasted_;
        case Purpose::Morph:
            return tuning::luckyMorph * riskIf(reach, weakened(0), now_.hp) +
                   (1 - tuning::luckyMorph) * wasted_;
        case Purpose::Quicken: return (1 + wasted_) / 2;
        default: return wasted_;
        }
    }

    double bolstered(const Carried& item) const {
        const Condition& boon = now_.pack.conditions[item.profile->boon];
        if (threat_.nearest > 2 || (boon.id ? now_.senses.knowsOf(boon.id) : now_.view.sheet().images > 0))
            return wasted_;
        const double share =
            contains(boon.traits, TraitWord::Invulnerable) ? tuning::invulnerable : tuning::bolstered;
        const Spread& loss = threat_.outlook.loss;
        return afterRound({loss.mean * share, loss.variance * share, loss.most}, now_.hp);
    }

    double healed(const Carried& item) const {
        const double maxHp = mind_.body.maxHp;
        const double amount =
            item.profile->serves(Purpose::Heal) ? item.profile->meanAt(mind_.body.level) : maxHp / 2;
        return pressed_ ? afterRound(threat_.outlook.loss, std::min(now_.hp + amount, maxHp)) : wasted_;
    }

    double riskAfter(Purpose purpose, const Carried& item) const {
        const Spread& loss = threat_.outlook.loss;
        const auto scaled = [&](double share) {
            return Spread{loss.mean * share, loss.variance * share, loss.most};
        };
        const Power everyone{.delivery = Delivery::Level};
        switch (purpose) {
        case Purpose::Heal: return healed(item);
        case Purpose::Teleport:
            return pressed_ && !item.profile->hops && !isHounded(now_) ? tuning::teleportRisk : wasted_;
        case Purpose::Bolster: return bolstered(item);
        case Purpose::Genocide: return riskIf(nullptr, weakened(0), now_.hp);
        case Purpose::Haste: {
            const double rounds = threat_.matches.front().rounds.mean;
            const bool helps = mind_.body.speed <= now_.pack.rules.actionCost && threat_.nearest <= 1;
            return helps ? riskOf(scaled(std::max(0.5, 1 - hastedRounds / rounds)), now_.hp - toll_ / 2)
                         : wasted_;
        }
        case Purpose::Prime: {
            const Match& first = threat_.matches.front();
            const bool helps = !mind_.body.primed && !first.foe->muddled && threat_.nearest <= 3;
            return helps ? afterRound(scaled(threat_.matches.size() > 1 ? 0.75 : 0.5), now_.hp) : wasted_;
        }
        case Purpose::Sacrifice: {
            const double share =
                now_.hp / (item.profile->fullShare ? 1.0 : 2.0) / static_cast<double>(threat_.matches.size());
            return threat_.nearest <= 1 ? riskIf(&everyone, hurtBy(share), now_.hp / 2.0) : wasted_;
        }
        case Purpose::Harm:
        case Purpose::Daze:
        case Purpose::Nap: return (1 + wasted_) / 2;
        default: return purpose >= Purpose::Blast ? onEnemy(purpose, item) : wasted_;
        }
    }

    Moment& now_;
    const Mind& mind_;
    const Threat& threat_;
    const Match* target_ = nullptr; ///< The worst of those in line.
    double toll_ = 0;               ///< Of a round spent on something other than fighting.
    double peril_ = 0;
    double wasted_ = 0;    ///< The risk after such a round.
    bool pressed_ = false; ///< What ends a fight at once is held back until then.
};

} // namespace

Choice lastResort(Moment& now, const Threat& threat, double bestSoFar) {
    if (bestSoFar <=
        (now.kit.spells().empty() && !now.livesOnSupplies() ? tuning::itemPrice : tuning::spellPrice))
        return std::nullopt;
    const Appraiser appraiser(now, threat);
    Choice best;
    const auto consider = [&](const Carried& item) {
        if (const std::optional<WayOut> way = appraiser.judge(item); way && way->cost < bestSoFar) {
            bestSoFar = way->cost;
            best = way->decision;
        }
    };
    std::ranges::for_each(now.kit.items(), consider);
    std::ranges::for_each(now.kit.spells(), consider);
    return best;
}

} // namespace yendor::bot::crawl
