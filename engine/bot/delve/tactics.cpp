#include "engine/bot/delve/tactics.h"

namespace yendor::bot::delve {
namespace {

/// After so many commands that took no time, whatever it is trying cannot be working.
constexpr int mostIdleCommands = 60;

/// Of those at hand the most dangerous, or else the same of all.
MonsterId worstKind(Moment& now, const std::vector<MonsterId>& offered) {
    MonsterId worst;
    double most = -1;
    for (const MonsterId kind : offered) {
        const Monster& row = now.pack.monsters[kind];
        const Match& match = now.mind.matchWith(kind);
        const bool near = std::ranges::count(now.stay.foes, kind, &Foe::kind) > 0;
        const double harm = (near ? 10 : 0) + (row.level <= now.view.depth() ? 2 : 0) + riskOf(match, now.hp);
        if (!contains(row.traits, TraitWord::Good) && harm > most) {
            most = harm;
            worst = kind;
        }
    }
    return worst;
}

Decision answer(Moment& now) {
    const QuestionView question = now.view.question();
    Decision decision{{CommandKind::Answer},
                      question.kind == QuestionKind::Retire ? Intent::Retire : Intent::Answer};
    const auto curiosity = [&](ItemId id) {
        const Belonging* const item = now.outfit.find(id);
        return item != nullptr ? now.outfit.curiosity(*item) : 0;
    };
    if (question.kind == QuestionKind::Identify && !question.items.empty())
        decision.item = decision.command.item = std::ranges::max(question.items, {}, curiosity);
    else if (question.kind == QuestionKind::Genocide)
        decision.monster = decision.command.monster = worstKind(now, question.monsters);
    return now.isAllowed(decision.command) ? decision : Decision{{CommandKind::Answer}, Intent::Answer};
}

} // namespace

double Moment::reliability(const Means& means) const {
    if (!means.spell)
        return means.virtue->aimed && is(TraitWord::Confused) ? 1 - shareOf(pack.rules.confusedAimChance) : 1;
    const Spell& spell = pack.spells[means.spell];
    if (means.mana > senses.mana() || is(TraitWord::Confused) || (spell.book && is(TraitWord::Blind)))
        return 0;
    return 1 - senses.termsOf(spell).value_or(SpellTerms{}).failure / 100.0;
}

Decision Moment::use(const Means& means, Intent intent, const Foe* foe) const {
    Decision decision = with(means.spell ? CommandKind::Cast : CommandKind::Use, means.item, intent);
    decision.command.spell = means.spell;
    if (means.virtue->aimed)
        decision.command.direction = foe != nullptr ? directionOf(foe->at - at) : Direction::North;
    decision.monster = foe != nullptr ? foe->kind : MonsterId{};
    return decision;
}

Choice Moment::invoke(Gift gift, Intent intent) const {
    if (!outfit.offers(gift))
        return std::nullopt;
    const Means* const means = best([&](const Means& each) {
        return !each.virtue->gives(gift) ? 0 : each.spell ? 3 : 1;
    });
    return means != nullptr ? Choice(use(*means, intent)) : std::nullopt;
}

Choice Moment::cure(TraitWord trait) const {
    const auto givesIt = [&](ConditionId condition) {
        return senses.knowsOf(condition) && contains(pack.conditions[condition].traits, trait);
    };
    // The cheapest that will serve.
    const auto merit = [&](const Means& means) {
        const Belonging* const item = outfit.find(means.item);
        return std::ranges::any_of(means.virtue->cures, givesIt)
                   ? 1.0 / (1 + (item != nullptr ? item->row->worth : 0))
                   : 0;
    };
    const Means* const means = is(trait) ? best(merit) : nullptr;
    return means != nullptr ? Choice(use(*means, Intent::Cure)) : std::nullopt;
}

Decision choose(Moment& now) {
    if (now.senses.question() != QuestionKind::None)
        return answer(now);
    if (now.senses.isChampion())
        return {{CommandKind::Quit}, Intent::Retire};
    if (now.view.helpless())
        return {{CommandKind::Endure}, Intent::Endure};
    if (now.mind.idleCommands > mostIdleCommands)
        return Moment::rest(Intent::Recover);
    for (const auto tactic : {confront, remedy, eat, tendLight, equip, recover, sortPack, hunt, keepToRoute,
                              shop, recall, travel}) {
        const Choice choice = tactic(now);
        if (!choice)
            continue;
        const Command& command = choice->command;
        if (isStep(command) ? command.direction != Direction::None
                            : command.kind == CommandKind::Rest || now.isAllowed(command))
            return *choice;
    }
    return Moment::rest(Intent::Recover);
}

} // namespace yendor::bot::delve
