#include "engine/bot/bot.h"

#include "engine/bot/crawl/tactics.h"
#include "engine/bot/delve/delver.h"

namespace yendor {
namespace bot {
namespace {

/// After so many commands that took no time, whatever it is trying cannot be working.
constexpr int mostIdleCommands = 20;

/// A decision as it should be played; nothing if it would be refused.
Choice polished(Moment& now, Decision decision) {
    decision = wary(now, mannerly(now, std::move(decision)));
    if (wouldChoke(now, decision.command))
        return std::nullopt;
    if (Choice ward = wardBefore(now, decision))
        return ward;
    CommandKind& kind = decision.command.kind;
    if (kind == CommandKind::Step && now.picksUpByChoice())
        kind = CommandKind::StepOver;
    const bool sure = isStep(decision.command) || kind == CommandKind::Search;
    return sure || now.isAllowed(decision.command) ? Choice(std::move(decision)) : std::nullopt;
}

Decision firstOf(Moment& now, std::initializer_list<Choice (*)(Moment&)> tactics) {
    for (const auto tactic : tactics) {
        if (Choice choice = tactic(now)) {
            if (Choice played = polished(now, *std::move(choice)))
                return *std::move(played);
        }
    }
    Choice played = polished(now, travel(now));
    return played ? *std::move(played) : Moment::wait(Intent::Recover);
}

Decision choose(Moment& now) {
    if (now.senses.question() != QuestionKind::None)
        return answer(now);
    if (now.view.helpless())
        return {{CommandKind::Endure}, Intent::Endure};
    if (now.mind.idleCommands > mostIdleCommands)
        return Moment::wait(Intent::Recover);
    markFoes(now);
    // Each tactic costs a little on every turn, so a plain pack is spared those that it has no use for.
    if (now.mind.spoiler->isPlain())
        return firstOf(
            now, {confront, eat, snipe, equip, recover, improve, rest, pitchCamp, keepToRoute, discard});
    weighShop(now);
    now.atlas.setNimble(now.spare >= now.pack.rules.nimbleSpare);
    return firstOf(now, {remedy,  unburden,  fightFromWithin, stepClear,   confront, getOutOfFire,
                         labor,   comply,    scavenge,        eat,         snipe,    equip,
                         recover, keepWatch, gather,          study,       improve,  struggle,
                         rest,    pitchCamp, makeWay,         keepToRoute, discard});
}

} // namespace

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

} // namespace bot

Bot::Bot(std::shared_ptr<const Pack> pack) {
    if (delve::isDelved(pack->rules))
        delver_ = std::make_unique<delve::Delver>(std::move(pack));
    else
        mind_ = std::make_unique<bot::Mind>(std::move(pack));
}

Bot::Bot(const Bot& other)
    : mind_(other.mind_ ? std::make_unique<bot::Mind>(*other.mind_) : nullptr),
      delver_(other.delver_ ? std::make_unique<delve::Delver>(*other.delver_) : nullptr) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Bot& Bot::operator=(const Bot& other) {
    return *this = Bot(other);
}

Decision Bot::decide(const HeroView& view) {
    if (delver_)
        return delver_->decide(view);
    mind_->catchUp(view);
    bot::Moment now(*mind_, view);
    if (mind_->spoiler->isPlain())
        return bot::choose(now);
    std::optional<Decision>& pending = mind_->pending;
    if (!pending || !now.isAllowed(pending->command))
        pending = bot::choose(now);
    return *pending;
}

void Bot::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    if (delver_)
        delver_->observe(view, command, percepts);
    else
        mind_->observe(view, command, percepts);
}

const Deductions& Bot::deductions() const {
    return delver_ ? delver_->deductions : mind_->deductions;
}

const Encounters& Bot::encounters() const {
    return delver_ ? delver_->encounters : mind_->encounters;
}

} // namespace yendor
