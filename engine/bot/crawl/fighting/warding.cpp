// Standing on the ward word.
#include "engine/bot/crawl/tactics.h"

#include <cmath>

namespace yendor::bot::crawl {
namespace {

/// The word is written over and over, since each blow or step rubs out a few letters at random.
Command engraving(const Rules& rules) {
    Command command{CommandKind::Engrave};
    while (command.text.size() + rules.wardWord.size() <= longestWriting)
        command.text += rules.wardWord;
    return command;
}

bool canWrite(const Moment& now) {
    const Rules& rules = now.pack.rules;
    return !rules.wardWord.empty() && rules.wardWord.size() <= longestWriting &&
           now.isAllowed(engraving(rules));
}

/// What the monsters that can reach the hero before its next action would do.
struct Exposure {
    double peril = 0;
    double harm = 0;
    double loss = 0;
    bool touched = false;
    const Match* deadliest = nullptr;
};

Exposure exposureTo(const Moment& now, const Threat& threat) {
    std::vector<Match> near;
    Exposure exposure;
    for (const Match& match : threat.matches) {
        if (match.steps > std::ceil(match.speed))
            continue;
        near.push_back(match);
        exposure.peril += match.doom;
        exposure.harm += match.harm;
        // A hold goes on whatever is underfoot.
        if (match.profile->holding.most > 0)
            exposure.harm += 1;
        if (match.doom > tuning::dreadedDoom)
            exposure.deadliest = &match;
        exposure.touched = exposure.touched || match.touching;
    }
    const Spread round = outlookOf(near, false).round;
    exposure.loss = round.mean;
    // The tail of a single round is poorly judged by its mean and variance.
    exposure.peril +=
        round.most >= now.hp ? std::max(riskOf(round, now.hp), round.mean / round.most / 20) : 0;
    return exposure;
}

} // namespace

int wardsUnderfoot(const Moment& now) {
    const std::string& word = now.pack.rules.wardWord;
    if (word.empty())
        return 0;
    if (now.is(TraitWord::Blind))
        return now.mind.stay.wroteAt == now.here ? tuning::wardsToStrike : 0;
    const std::string text = now.view.writingUnderfoot();
    int copies = 0;
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + word.size()))
        ++copies;
    return copies;
}

Choice writeWard(const Moment& now, int copies) {
    if (now.pack.rules.wardWord.empty() || now.mind.stay.wroteAt == now.here ||
        wardsUnderfoot(now) >= copies || !canWrite(now))
        return std::nullopt;
    return Decision{engraving(now.pack.rules), Intent::Ward};
}

bool canWardOff(const Moment& now, const Threat& threat) {
    const auto defies = [&](const Match& match) {
        return match.profile->traits.has(TraitWord::Human) ||
               (match.profile->holding.most > 0 &&
                now.senses.holder().value_or(SensedMonster{}).id == match.foe->id && now.mind.body.gripped);
    };
    return !now.pack.rules.wardWord.empty() && std::ranges::none_of(threat.matches, defies) && canWrite(now);
}

/// It fights in the open until the next round could cost too much, and from then on only from the word.
Choice takeCover(Moment& now, const Threat& threat) {
    const Exposure exposure = exposureTo(now, threat);
    const bool dazed = (now.is(TraitWord::Confused) || now.is(TraitWord::Blind)) && threat.nearest <= 1;
    const double health = (now.hp - 2 * exposure.loss) / now.mind.body.maxHp;
    const bool wears =
        exposure.loss > tuning::wearTurns * healingRate(now.mind) && health < tuning::wardHealth;
    if (exposure.deadliest != nullptr) {
        now.mind.stay.dreaded = exposure.deadliest->foe->id;
        now.mind.stay.dreadedUntil = now.view.turn() + tuning::watchTurns;
    }
    const bool faint = now.senses.hunger() == Hunger::Fainting && threat.nearest <= 3;
    if (faint || exposure.peril > tuning::wardPeril || exposure.harm > tuning::wardHarm || dazed || wears) {
        if (Choice choice = writeWard(now, exposure.touched && !dazed ? tuning::wardsToStrike : 1))
            return choice;
    }
    if (wardsUnderfoot(now) == 0)
        return std::nullopt;
    const Hunger hunger = now.senses.hunger();
    if (Choice choice = hunger == Hunger::Weak || hunger == Hunger::Fainting ? eat(now) : std::nullopt)
        return choice;
    return dazed ? recover(now) : std::nullopt;
}

Choice wardBefore(const Moment& now, const Decision& decision) {
    if (!now.knowsWard() || isStep(decision.command))
        return std::nullopt;
    using enum Intent;
    constexpr WordSet<Intent> lengthy{Eat, Feast, TryItem, Rest, Dig, TestAtWall};
    const Carried* const item = now.kit.find(decision.command.item);
    const bool dresses = decision.intent == Equip && item != nullptr && item->profile->row->dressTurns > 0;
    const bool urgent = decision.intent == TryItem && !now.mind.threats.empty();
    return (lengthy.has(decision.intent) || dresses) && !urgent ? writeWard(now, 1) : std::nullopt;
}

Choice keepWatch(Moment& now) {
    if (now.view.turn() >= now.mind.stay.dreadedUntil || now.isStarving() || wardsUnderfoot(now) == 0)
        return std::nullopt;
    return Moment::wait(Intent::Ambush);
}

} // namespace yendor::bot::crawl
