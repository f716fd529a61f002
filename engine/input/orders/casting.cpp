#include "engine/input/orders/casting.h"

#include "engine/input/orders/needs.h"

namespace yendor {

std::vector<Choice> spellChoices(const HeroView& view) {
    std::vector<Choice> choices;
    for (const SpellEntry& spell : view.spells()) {
        const std::string terms =
            spell.known ? castingTerms(spell, view.pack())
                        : fmt::format("level {}, {} {}", spell.level, spell.mana, view.pack().rules.manaName);
        choices.push_back({.label = spell.name, .note = terms, .barred = !spell.whyNot.empty()});
    }
    return withDistinctKeys(std::move(choices));
}

SpellEntry chosenSpell(const Order& order, const HeroView& view) {
    return order.action == Action::Cast && order.choice ? view.spells().at(*order.choice) : SpellEntry{};
}

std::string castingObstacle(const Order& order, const HeroView& view) {
    if (order.choice)
        return chosenSpell(order, view).whyNot;
    const std::vector<SpellEntry> spells = view.spells();
    if (spells.empty())
        return view.pack().rules.studyTurns > 0
                   ? "You know no spells yet. Study a scroll that you know to learn one."
                   : "You have no gift for magic.";
    if (std::ranges::none_of(spells, &SpellEntry::known))
        return fmt::format("Your first spell comes at level {}.", spells.front().level);
    const auto castable = [](const SpellEntry& spell) { return spell.whyNot.empty(); };
    return std::ranges::any_of(spells, castable) ? "" : spells.front().whyNot;
}

std::string studyObstacle(const Order& order, const HeroView& view) {
    if (order.item)
        return view.whyNot({.kind = CommandKind::Study, .item = order.item});
    return candidates(*itemNeedOf(Action::Study), view).empty()
               ? "You have nothing to study. It takes a scroll that you know, with a spell in it."
               : "";
}

Prompt spellPrompt(const Order& order, const HeroView& view) {
    if (order.action != Action::Cast || order.choice)
        return {};
    return {.kind = PromptKind::Choice, .text = "Cast which spell?", .choices = spellChoices(view)};
}

} // namespace yendor
