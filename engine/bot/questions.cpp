// Answers to what the game asks.
#include "engine/bot/tactics.h"

namespace yendor::bot {
namespace {

constexpr int depthsAhead = 12;

ItemId mostPuzzling(const Moment& now, const std::vector<ItemId>& offered) {
    ItemId best;
    double most = -largestNumber;
    for (const ItemId id : offered) {
        const Carried* const item = now.kit.find(id);
        if (const double gain = item != nullptr ? curiosity(now, *item) : 0; gain > most) {
            most = gain;
            best = id;
        }
    }
    return best;
}

/// The kind that would do most harm, here and on the depths to come.
MonsterId worstKind(const Moment& now, const std::vector<MonsterId>& offered) {
    const Mind& mind = now.mind;
    const Rules& rules = now.pack.rules;
    const int depth = now.view.depth();
    MonsterId worst;
    double most = -1;
    for (const MonsterId kind : offered) {
        if (rules.victory == Victory::Slay && kind == rules.victoryMonster)
            return kind;
        const Match match = matchWith(mind, kind, depth);
        const Monster& row = *match.profile->row;
        double met = 0;
        for (int ahead = 0; ahead < depthsAhead; ++ahead)
            met += row.depths.contains(depth + (mind.quest.up ? -ahead : ahead)) ? 1 : 0;
        met *= (match.profile->traits.has(TraitWord::Mean) ? 1 : 0.1) + (row.wanders ? 1 : 0);

        for (const Foe& foe : mind.foes.all())
            met += foe.kind == kind && foe.awake && foe.perceived ? 4 * depthsAhead : 0;
        if (const double harm =
                met * (menaceOf(match, now.mind.body.maxHp * 1.5) + match.harm + 1e-4 * match.damage.mean);
            harm > most) {
            most = harm;
            worst = kind;
        }
    }
    return worst;
}

Direction wayToFoe(const Moment& now) {
    for (const Foe& foe : now.mind.foes.all()) {
        if (foe.awake && now.hasShotAt(foe))
            return directionOf(foe.at - now.at);
    }
    return Direction::None;
}

} // namespace

double curiosity(const Moment& now, const Carried& item) {
    if (item.isGear(SlotRole::Accessory))
        return !item.isSure()                          ? tuning::ringCuriosity
               : !item.known && item.profile->plus > 0 ? tuning::ringCuriosity * 0.6
                                                       : 0;
    if (!item.isSure()) {
        const double doubt = 1 - item.certainty;
        return item.spent             ? 0
               : item.use == Use::Zap ? tuning::wandCuriosity * (0.5 + doubt)
                                      : 2 + doubt + tuning::scareCuriosity * item.chance(Purpose::Scare);
    }
    if (item.known || !item.profile->slot)
        return 0;
    if (item.role != SlotRole::Armor)
        return item.id == now.kit.bestWeapon() ? 1 : 0.1;
    const Carried* const best = now.kit.find(now.kit.isSparing() ? now.kit.spared() : now.kit.bestArmor());
    return best == nullptr
               ? 3
               : std::min(1.5 * (Kit::defence(now.pack, item) - Kit::defence(now.pack, *best)) + 1, 5.0);
}

Decision answer(Moment& now) {
    const QuestionView question = now.view.question();
    Decision decision{{CommandKind::Answer}, Intent::Answer};
    if (question.kind == QuestionKind::Identify) {
        decision.item = decision.command.item = mostPuzzling(now, question.items);
    } else if (question.kind == QuestionKind::Genocide) {
        decision.monster = decision.command.monster = worstKind(now, question.monsters);
    } else if (question.kind == QuestionKind::Aim) {
        decision.command.direction = wayToFoe(now);
    }
    return decision;
}

} // namespace yendor::bot
