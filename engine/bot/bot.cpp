#include "engine/bot/bot.h"

#include "engine/bot/tactics.h"

namespace yendor {
namespace bot {
namespace {

/// After so many commands that took no time, whatever it is trying cannot be working.
constexpr int mostIdleCommands = 20;

Decision choose(Moment& now) {
    if (now.senses.question() != QuestionKind::None)
        return answer(now);
    if (now.view.helpless())
        return {{CommandKind::Endure}, Intent::Endure};
    if (now.mind.idleCommands > mostIdleCommands)
        return Moment::wait(Intent::Recover);
    markFoes(now);
    for (const auto tactic :
         {confront, eat, snipe, equip, recover, improve, rest, pitchCamp, keepToRoute, discard}) {
        if (Choice choice = tactic(now))
            return *std::move(choice);
    }
    return travel(now);
}

} // namespace

Moment::Moment(Mind& knowing, const HeroView& seen)
    : mind(knowing), view(seen), senses(seen), pack(seen.pack()), atlas(knowing.atlas), kit(knowing.kit),
      at(seen.position()), here(atlas.spotOf(at)), hp(seen.hp()) {}

Choice Moment::takeStairs(Intent intent) const {
    if (!mind.quest.stairsOpen || !atlas.has(here, mark::stairs) || !senses.canTakeStairs(mind.quest.up))
        return std::nullopt;
    return Decision{{mind.quest.up ? CommandKind::Ascend : CommandKind::Descend}, intent};
}

bool Moment::hasShotAt(const Foe& foe) const {
    if (!atlas.isLinedUp(at, foe.at))
        return false;
    const Point step = stepAlong(foe.at - at);
    for (Point cell = at + step; cell != foe.at; cell = cell + step) {
        if (atlas.has(cell, mark::occupied))
            return false;
    }
    return true;
}

} // namespace bot

Bot::Bot(std::shared_ptr<const Pack> pack) : mind_(std::make_unique<bot::Mind>(std::move(pack))) {}
Bot::Bot(const Bot& other) : mind_(std::make_unique<bot::Mind>(*other.mind_)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Bot& Bot::operator=(const Bot& other) {
    return *this = Bot(other);
}

Decision Bot::decide(const HeroView& view) {
    mind_->catchUp(view);
    bot::Moment now(*mind_, view);
    return bot::choose(now);
}

void Bot::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    mind_->observe(view, command, percepts);
}

const Deductions& Bot::deductions() const {
    return mind_->deductions;
}

const Encounters& Bot::encounters() const {
    return mind_->encounters;
}

} // namespace yendor
