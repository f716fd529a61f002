// Looking after the hero while nothing threatens.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

/// Blindness or confusion that has lasted so long may never end, so the hero makes do.
constexpr int longestAffliction = 1000;
constexpr int farthestStairs = 15;

bool mayBreakGear(const Moment& now, const Carried& item) {
    const SlotRole role = item.is(Purpose::EnchantWeapon) ? SlotRole::Weapon : SlotRole::Armor;
    return std::ranges::any_of(now.kit.items(), [&](const Carried& gear) {
        return gear.slot && gear.isGear(role) && gear.likelyPlus > item.profile->safePlus;
    });
}

Choice useFor(const Moment& now, Purpose purpose, Intent intent) {
    const Carried* const item = now.meansFor(purpose);
    if (item == nullptr || now.hp < item->profile->row->hpNeeded ||
        (item->is(Purpose::Harm) && purpose != Purpose::Feed) || now.wouldGarble(*item) ||
        mayBreakGear(now, *item) || wouldChoke(now, Moment::use(*item, intent).command))
        return std::nullopt;
    return Moment::use(*item, intent);
}

/// Whether monsters hit the hero more often until it has once shaken off helplessness.
bool needsRousing(const Moment& now) {
    return !now.mind.body.alert && now.pack.rules.idleDefenderBonus > 0;
}

bool isRested(const Moment& now) {
    return now.hp >= tuning::restUntil * now.mind.body.restedHp;
}

double healthWanted(const Moment& now) {
    if (now.isSheltered())
        return tuning::restUntil;
    if (now.livesOnSupplies() && !now.isStarving())
        return now.mind.resting ? tuning::restToLeave : tuning::restHungry;
    if (now.knowsWard()) {
        const double wanted = now.isStarving()                     ? tuning::wardedRestStarving
                              : now.reserve() < tuning::shortMeals ? tuning::wardedRestHungry
                                                                   : tuning::wardedRest;
        return (healingRate(now.mind) > tuning::quickHealing ? tuning::wardedRestQuick : wanted) +
               (now.mind.resting ? 0.1 : 0);
    }
    if (now.isHurrying() && now.mind.body.level > 3)
        return tuning::restHurried + (now.mind.resting ? 0.1 : 0);
    const double wanted = now.mind.resting ? tuning::restUntil : tuning::restBelow;
    return now.isStarving()                     ? wanted / 2
           : now.reserve() < tuning::shortMeals ? wanted * tuning::restHungry
                                                : wanted;
}

Choice mend(Moment& now) {
    const Carried* const weapon = now.kit.worn(SlotRole::Weapon);
    const Carried* const suit = now.kit.worn(SlotRole::Armor);
    Choice choice;
    const bool late = now.hasWeight() || now.mind.menace > tuning::enchantMenace ||
                      now.kit.load() >= now.pack.rules.packLimit;
    if (late && weapon != nullptr && weapon->isGear(SlotRole::Weapon))
        choice = useFor(now, Purpose::EnchantWeapon, Intent::Improve);
    if (!choice && late && suit != nullptr && !now.kit.isSparing())
        choice = useFor(now, Purpose::EnchantArmor, Intent::Improve);
    if (!choice && suit != nullptr && !suit->rustproof && !now.kit.isSparing())
        choice = useFor(now, Purpose::ProtectArmor, Intent::Improve);
    const auto binds = [](const Carried& item) {
        return item.slot && (item.cursed || (item.plus < 0 && !item.loose));
    };
    if (!choice && now.meansFor(Purpose::Uncurse) != nullptr && std::ranges::any_of(now.kit.items(), binds))
        choice = useFor(now, Purpose::Uncurse, Intent::Cure);
    return choice;
}

Choice learn(Moment& now) {
    const Carried* const spell = now.kit.spells().empty() ? nullptr : now.meansFor(Purpose::Identify);
    const auto puzzles = [&](const Carried& item) { return curiosity(now, item) >= 2; };
    if (spell != nullptr && spell->spell && std::ranges::any_of(now.kit.items(), puzzles))
        return Moment::use(*spell, Intent::Identify);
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

Choice recharge(Moment& now) {
    const auto isFlat = [](const Carried& wand) {
        return wand.spent && wand.isSure() && wand.profile->attack != nullptr;
    };
    return now.kit.find(Purpose::Recharge) != nullptr && std::ranges::any_of(now.kit.items(), isFlat)
               ? useFor(now, Purpose::Recharge, Intent::Improve)
               : std::nullopt;
}

/// A spell is spent on any wound, and an item only on one that rest will not mend.
Choice tendWounds(Moment& now) {
    const Physique& body = now.mind.body;
    const Carried* const means = now.hp < body.maxHp ? now.meansFor(Purpose::Heal) : nullptr;
    if (means == nullptr)
        return std::nullopt;
    const bool due = means->spell ? body.restedHp < body.maxHp || now.hp < tuning::restBelow * body.maxHp
                                  : body.restedHp < tuning::restBelow * body.maxHp;
    return due ? useFor(now, Purpose::Heal, Intent::Cure) : std::nullopt;
}

bool isInUnmeasuredDark(const Moment& now) {
    const Layout::Sector& room = now.atlas.layout().at(now.at);
    return now.atlas.isRegular() && now.atlas.has(now.here, mark::floor) && now.senses.reach().width() == 3 &&
           std::ranges::count(room.walled, true) < 3 && room.floor.width() > 1;
}

Choice survey(Moment& now) {
    const bool lost = now.atlas.stairs().empty() && now.mind.quest.stairsOpen;
    Choice choice;
    if (lost && !now.atlas.isMapped() &&
        (now.mind.menace > tuning::mapMenace ||
         (now.atlas.isScattered() && now.turnsHere() > longestAffliction / 2) ||
         now.turnsHere() > 2 * longestAffliction))
        choice = useFor(now, Purpose::Map, Intent::Survey);
    if (!choice && (lost || now.mind.quest.seeking) && now.mind.menace > tuning::lightMenace &&
        isInUnmeasuredDark(now))
        choice = useFor(now, Purpose::Light, Intent::Survey);
    return choice;
}

} // namespace

Choice eat(Moment& now) {
    const Hunger hunger = now.senses.hunger();
    if (now.pack.rules.chokesAt > 0)
        return dine(now);
    if (!isHungry(hunger) || now.kit.meals() == 0 ||
        (now.isSheltered() && now.pack.rules.starvesAt >= 0 && now.mind.lingering))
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
    if (Choice choice = now.mind.body.restedHp < now.mind.body.maxHp || !now.kit.spells().empty()
                            ? tendWounds(now)
                            : std::nullopt)
        return choice;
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
    if (Choice choice = writeWard(now, 1))
        return choice;
    if (Choice choice = blind ? experiment(now, true) : std::nullopt)
        return choice;
    return Moment::wait(Intent::Recover);
}

Choice improve(Moment& now) {
    if (!now.kit.hasBoons())
        return std::nullopt;
    Choice choice;
    // A point gained while drained is lost to the next restoring, so the restoring comes first.
    const int lost = now.mind.body.statsLost;
    const bool late = !now.mind.meets(Hazard::Weakens);
    const Carried* const restorer = now.kit.find(Purpose::Restore);
    if (restorer != nullptr && lost > 0 && (late || restorer->count > 1 || now.mind.body.bonus.damage < 0))
        choice = useFor(now, Purpose::Restore, Intent::Improve);
    if (!choice &&
        (lost == 0 || now.hasWeight() || now.mind.body.bonus.damage < 0 || (late && now.isPressed())))
        choice = useFor(now, Purpose::Strengthen, Intent::Improve);
    // Each level is dearer than the last, so a free one is kept until it is needed.
    if (!choice && (now.isPressed() || now.hasWeight()))
        choice = useFor(now, Purpose::GainLevel, Intent::Improve);
    if (!choice && needsRousing(now) && isRested(now))
        choice = useFor(now, Purpose::Nap, Intent::Improve);
    if (!choice)
        choice = useFor(now, Purpose::Wish, Intent::Wish);
    if (!choice && !now.pack.monsters.empty() && (now.isHurrying() || now.hasWeight()))
        choice = useFor(now, Purpose::Genocide, Intent::WipeOut);
    for (const auto tactic : {mend, learn, recharge, survey})
        choice = choice ? choice : tactic(now);
    return choice;
}

Choice rest(Moment& now) {
    Mind& mind = now.mind;
    const double health = static_cast<double>(now.hp) / mind.body.restedHp;
    mind.resting = health < healthWanted(now);
    if (!mind.resting || now.isUnderFire() || isHounded(now) || now.atlas.has(now.here, mark::harmful) ||
        healingRate(mind) * 2000 < mind.body.maxHp - now.hp || now.turnsHere() > 5 * longestAffliction)
        return std::nullopt;
    if (now.knowsWard())
        return Moment::wait(Intent::Rest);
    if (mind.quest.stairsOpen && !now.atlas.stairs().empty() &&
        !(now.livesOnSupplies() && now.isHurrying()) && !now.atlas.has(now.here, mark::stairs) &&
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

} // namespace yendor::bot::crawl
