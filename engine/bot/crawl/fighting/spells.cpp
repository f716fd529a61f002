// Learning spells from scrolls, and casting them at monsters.
#include "engine/bot/crawl/tactics.h"
#include "engine/play/effects/deliveries.h"

namespace yendor::bot::crawl {
namespace {

/// How far from its middle a ball does harm.
constexpr int blastRadius = 2;
/// A fight that would cost less than this share of the hero's hit points is not worth mana.
constexpr double leastStake = 0.12;

bool isWorthLearning(const ItemProfile& spell) {
    using enum Purpose;
    constexpr WordSet<Purpose> wanted{Heal, Identify, Uncurse, Teleport, Map, Bolster, Blast, Hold, Confuse};
    return std::ranges::any_of(spell.purposes, [&](Purpose purpose) { return wanted.has(purpose); });
}

/// What is kept back for healing.
int manaInReserve(const Moment& now) {
    const auto healing =
        std::ranges::find_if(now.kit.spells(), [](const Carried& spell) { return spell.is(Purpose::Heal); });
    return healing != now.kit.spells().end() ? healing->mana : 0;
}

bool crossesWater(const Moment& now, Point target) {
    const Point step = stepAlong(target - now.at);
    for (int paces = 0; paces <= blastRadius; ++paces) {
        if (now.atlas.has(now.at + Point{step.x * paces, step.y * paces}, mark::wet))
            return true;
    }
    return false;
}

} // namespace

bool canAffect(const Moment& now, const ItemProfile& means, const Match& target) {
    if (means.attack == nullptr)
        return true;
    const auto repels = [&](const Trait& trait) {
        return trait.word == TraitWord::Immune && means.element && trait.subject == means.element.value;
    };
    const bool bursts = (means.attack->delivery == Delivery::Ball && target.steps <= blastRadius) ||
                        (now.pack.elements[means.element].conducted && crossesWater(now, target.foe->at));
    return std::ranges::none_of(target.profile->row->traits, repels) &&
           means.attack->guard.admits(target.profile->traits) && (!bursts || now.mind.resists(means.element));
}

Choice study(Moment& now) {
    if (now.pack.rules.studyTurns == 0 || isHounded(now) || now.atlas.isInShop(now.at))
        return std::nullopt;
    for (const Carried& scroll : now.kit.items()) {
        const Spell& spell = now.pack.spells[scroll.guise.kind ? scroll.profile->row->teaches : SpellId{}];
        if (!spell.id || spell.level > now.mind.body.level ||
            std::ranges::count(now.kit.spells(), spell.id, &Carried::spell) > 0 ||
            !isWorthLearning((*now.mind.spoiler)[spell.id]))
            continue;
        if (Decision decision = Moment::with(CommandKind::Study, scroll.id, Intent::Study);
            now.isAllowed(decision.command))
            return decision;
    }
    return std::nullopt;
}

Choice castAt(Moment& now, const Threat& threat) {
    const Match& match = threat.matches.front();
    if (now.kit.spells().empty() || !match.foe->perceived || !now.hasShotAt(*match.foe) ||
        (threat.outlook.loss.mean < leastStake * now.hp && threat.outlook.harm < tuning::worry))
        return std::nullopt;
    const Carried* best = nullptr;
    double most = match.touching && !now.is(TraitWord::Cowed)
                      ? damageTo(now.mind, match, now.kit.meleeOn(*match.profile))
                      : 0;
    for (const Carried& spell : now.kit.spells()) {
        const ItemProfile& profile = *spell.profile;
        if (!spell.is(Purpose::Blast) || !now.canCast(spell) ||
            now.senses.mana() - spell.mana < manaInReserve(now) || match.steps > rangeOf(*profile.attack) ||
            !canAffect(now, profile, match))
            continue;
        if (const double damage = profile.meanAt(now.mind.body.level); damage > most) {
            most = damage;
            best = &spell;
        }
    }
    return best != nullptr ? Choice(Moment::use(*best, Intent::Blast, directionOf(match.foe->at - now.at)))
                           : std::nullopt;
}

} // namespace yendor::bot::crawl
