// Looking after the hero while nothing threatens.
#include "engine/bot/tactics.h"

namespace yendor::bot {
namespace {

/// Blindness or confusion that has lasted so long may never end, so the hero makes do.
constexpr int longestAffliction = 1000;
constexpr int farthestStairs = 15;

Choice useFor(const Moment& now, Purpose purpose, Intent intent) {
    const Carried* const item = now.kit.find(purpose);
    if (item == nullptr || now.hp < item->profile->row->hpNeeded ||
        (item->is(Purpose::Harm) && purpose != Purpose::Feed))
        return std::nullopt;
    return Moment::use(*item, intent);
}

/// Whether monsters hit the hero more often until it has once shaken off helplessness.
bool needsRousing(const Moment& now) {
    return !now.mind.body.alert && now.pack.rules.idleDefenderBonus > 0;
}

bool isRested(const Moment& now) {
    return now.hp >= tuning::restUntil * now.mind.body.maxHp;
}

Choice mend(Moment& now) {
    const Carried* const weapon = now.kit.worn(SlotRole::Weapon);
    const Carried* const suit = now.kit.worn(SlotRole::Armor);
    Choice choice;
    if (weapon != nullptr && weapon->isGear(SlotRole::Weapon))
        choice = useFor(now, Purpose::EnchantWeapon, Intent::Improve);
    if (!choice && suit != nullptr)
        choice = useFor(now, Purpose::EnchantArmor, Intent::Improve);
    if (!choice && suit != nullptr && !suit->rustproof)
        choice = useFor(now, Purpose::ProtectArmor, Intent::Improve);
    const auto binds = [](const Carried& item) { return item.slot && item.cursed; };
    if (!choice && now.kit.find(Purpose::Uncurse) != nullptr && std::ranges::any_of(now.kit.items(), binds))
        choice = useFor(now, Purpose::Uncurse, Intent::Cure);
    return choice;
}

Choice learn(Moment& now) {
    for (const Carried& scroll : now.kit.items()) {
        const std::vector<int>& classes = scroll.profile->identifies;
        const auto repays = [&](const Carried& item) {
            return &item != &scroll && curiosity(now, item) >= 2 &&
                   (classes.empty() || std::ranges::count(classes, item.guise.itemClass.value) > 0);
        };
        if (scroll.is(Purpose::Identify) && now.hp >= scroll.profile->row->hpNeeded &&
            std::ranges::any_of(now.kit.items(), repays))
            return Moment::use(scroll, Intent::Identify);
    }
    return std::nullopt;
}

Choice survey(Moment& now) {
    const bool lost = now.atlas.stairs().empty() && now.mind.quest.stairsOpen;
    const bool deep = now.mind.menace > 2 * tuning::diveMenace || now.turnsHere() > longestAffliction;
    const Carried* const map = now.kit.find(Purpose::Map);
    return lost && deep && map != nullptr && !now.atlas.isMapped() ? useFor(now, Purpose::Map, Intent::Survey)
                                                                   : std::nullopt;
}

} // namespace

Choice eat(Moment& now) {
    const Hunger hunger = now.senses.hunger();
    if (hunger == Hunger::Fed || now.kit.meals() == 0)
        return std::nullopt;
    // A faint is a cheap way to be roused.
    const bool fasting =
        needsRousing(now) && !now.pack.rules.whenStarving.empty() && !now.isHurrying() &&
        (hunger != Hunger::Fainting || (isRested(now) && now.mind.threats.empty() && now.mind.fasted < 40));
    const bool crowded = now.kit.load() >= now.pack.rules.packLimit || now.isHurrying();
    return !fasting && (hunger != Hunger::Hungry || crowded) ? useFor(now, Purpose::Feed, Intent::Eat)
                                                             : std::nullopt;
}

Choice recover(Moment& now) {
    const bool blind = now.is(TraitWord::Blind);
    if (Choice choice = blind ? useFor(now, Purpose::CureSight, Intent::Cure) : std::nullopt)
        return choice;
    if (Choice choice = now.is(TraitWord::Hallucinating) && now.isHurrying()
                            ? useFor(now, Purpose::CureMind, Intent::Cure)
                            : std::nullopt)
        return choice;
    if (!(blind || now.is(TraitWord::Confused)) ||
        now.view.turn() - now.mind.clearHeadedOn > longestAffliction)
        return std::nullopt;
    if (Choice choice = blind ? experiment(now, true) : std::nullopt)
        return choice;
    return Moment::wait(Intent::Recover);
}

Choice improve(Moment& now) {
    if (!now.kit.hasBoons())
        return std::nullopt;
    Choice choice;
    if (now.mind.body.statsLost > 0)
        choice = useFor(now, Purpose::Restore, Intent::Improve);
    if (!choice)
        choice = useFor(now, Purpose::Strengthen, Intent::Improve);
    // Each level is dearer than the last, so a free one is kept until it is needed.
    if (!choice && now.isHurrying())
        choice = useFor(now, Purpose::GainLevel, Intent::Improve);
    if (!choice && needsRousing(now) && isRested(now))
        choice = useFor(now, Purpose::Nap, Intent::Improve);
    if (!choice && !now.pack.monsters.empty() && now.isHurrying())
        choice = useFor(now, Purpose::Genocide, Intent::WipeOut);
    for (const auto tactic : {mend, learn, survey})
        choice = choice ? choice : tactic(now);
    return choice;
}

Choice rest(Moment& now) {
    Mind& mind = now.mind;
    const double health = static_cast<double>(now.hp) / mind.body.maxHp;
    const double thrift = now.isStarving() && !now.isSheltered() ? 0.5 : 1;
    mind.resting =
        health < thrift * (mind.resting || now.isSheltered() ? tuning::restUntil : tuning::restBelow);
    if (!mind.resting || healingRate(mind) * 2000 < mind.body.maxHp - now.hp ||
        now.turnsHere() > 5 * longestAffliction)
        return std::nullopt;
    if (mind.quest.stairsOpen && !now.atlas.stairs().empty() && !now.atlas.has(now.here, mark::stairs) &&
        !now.isSheltered()) {
        if (Choice choice = mind.route.purpose.intent == Intent::Rest ? keepToRoute(now) : std::nullopt)
            return choice;
        Spot stairs = 0;
        mind.wave.run(now.atlas, now.here, mark::trap | mark::occupied | mark::guarded,
                      [&](Spot spot, int steps) {
                          stairs = now.atlas.has(spot, mark::stairs) ? spot : 0;
                          return stairs == 0 && (steps < farthestStairs || now.isHurrying());
                      });
        if (stairs != 0)
            return setOut(now, stairs, {.intent = Intent::Rest});
    }
    return Moment::wait(Intent::Rest);
}

} // namespace yendor::bot
